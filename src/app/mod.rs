//! The whole game, as a host sees it: input, then state, then pixels and sounds.

mod dressing;
mod save_timing;
mod saving;
mod system_menu;
mod ticker;

use crate::art::fonts::LABEL;
use crate::audio::{Allowed, Director, SoundFrame, Soundscape};
use crate::base::platform::{Event, Input, Platform};
use crate::base::time::Millis;
use crate::base::{math, text};
use crate::gfx::{Canvas, LabelFont, Layer};
use crate::hud::{Readout, Values};
use crate::play::{Happenings, Tick};
use crate::screens::{
    Answer, Message, Observation, PrizeNotice, Request, Route, Screens, Start, Store, pause,
};
use crate::stage::FrameKind;
use crate::view::Hit;
use save_timing::SaveTiming;
use system_menu::MenuOffer;
use ticker::Ticker;

const FRAME_RATE: u8 = 30;
/// The screen's top rate. It reads the crank more finely in a swing, and makes a flight smooth.
const TOP_FRAME_RATE: u8 = 50;

/// What a frame did to the picture.
#[derive(Default)]
struct Shown {
    is_marked: bool,
    /// It differs from `is_marked` with caching off, and for a view that shows a frame late.
    has_moved: bool,
    /// The whole pitch was drawn, which leaves no time for more.
    is_full: bool,
}

/// Too big for the device's stack: keep it in a `static`.
pub struct App {
    screens: Screens,
    /// A card about the save. The screen beneath it is not updated while it shows.
    message: Option<Message>,
    notice: PrizeNotice,
    store: Store,
    ticker: Ticker,
    menu: MenuOffer,
    director: Director,
    labels: LabelFont,
    pause_image: Layer,
    frame_rate: u8,
    frame_kind: FrameKind,
    happenings: Happenings,
    start: Option<Start>,
    save_timing: SaveTiming,
    /// The last frame went on setting up the pitch, which this one is to show.
    has_view_to_show: bool,
}

impl App {
    #[allow(clippy::new_without_default)]
    pub const fn new() -> Self {
        Self {
            screens: Screens::FIRST,
            message: None,
            notice: PrizeNotice::NONE,
            store: Store::new(),
            ticker: Ticker::new(),
            menu: MenuOffer::new(),
            director: Director::new(),
            labels: LabelFont::new(&LABEL),
            pause_image: Layer::new(),
            frame_rate: FRAME_RATE,
            frame_kind: FrameKind::Change,
            happenings: Happenings::new(),
            start: None,
            save_timing: SaveTiming::NEW,
            has_view_to_show: false,
        }
    }

    /// Call once, before the first update.
    pub fn launch(&mut self, platform: &mut dyn Platform) {
        self.store.saves.check_file.launch.begun = platform.clock();
        platform.set_frame_rate(FRAME_RATE);
        self.labels.borrow_from_system(platform);
        self.ticker.preferences = platform.preferences();
        self.store.saves.load(platform, &mut self.store.profile);
        self.store.profile.review_feats();
        if self.store.saves.matches() > 0 || self.store.profile.gathering_to_resume(false).is_some()
        {
            self.screens.offer_resume();
        }
        self.menu.offer(self.screens.menu_actions(), platform);
        self.store.saves.check_file.launch.loaded = platform.clock();
    }

    /// Plays one frame, and says whether any row was marked.
    pub fn update(&mut self, platform: &mut dyn Platform) -> bool {
        let tick = &mut self.ticker.begin(platform);
        let shown = if self.save_timing.holds(self.ticker.touch) {
            self.ticker.leave_out();
            self.frame_kind = FrameKind::Change;
            if self.has_view_to_show { self.paint(platform, tick) } else { Shown::default() }
        } else {
            self.play_and_paint(tick, platform)
        };
        self.sound(tick, platform, &shown);
        self.save_if_still(tick, platform, shown.has_moved);
        self.ticker.end(tick, platform);
        self.store.saves.check_file.launch.drawn.get_or_insert_with(|| platform.clock());
        self.happenings = core::mem::take(&mut tick.effects.happenings);
        shown.is_marked
    }

    fn play_and_paint(&mut self, tick: &mut Tick, platform: &mut dyn Platform) -> Shown {
        let was_on_stage = self.is_on_stage();
        self.play(tick, platform);
        self.notice_changes(tick);
        if tick.effects.frame_kind.is_some() {
            self.dress_stage();
        }
        if self.notice.is_due(&self.store.profile.collection) {
            let room = self.screens.room_for_notice().filter(|_| self.message.is_none());
            self.notice.update(tick, room, &mut self.store.profile.collection);
        }

        let frame_rate = if tick.effects.wants_top_rate() { TOP_FRAME_RATE } else { FRAME_RATE };
        if core::mem::replace(&mut self.frame_rate, frame_rate) != frame_rate {
            platform.set_frame_rate(frame_rate);
        }
        self.menu.offer(self.screens.menu_actions(), platform);
        let values = &self.store.arena.stage.values;
        if self.menu.readout || values.readout.is_some() {
            self.update_readout(tick);
        }
        if self.is_on_stage() && !was_on_stage {
            // The pitch's set-up, a whole HUD and the picture are too much for one frame.
            self.store.arena.stage.prepare(&self.labels.font());
            (self.has_view_to_show, self.frame_kind) = (true, FrameKind::Change);
            return Shown { has_moved: true, ..Shown::default() };
        }
        self.paint(platform, tick)
    }

    #[inline(never)]
    fn update_readout(&mut self, tick: &mut Tick) {
        // Its flicker must not keep a save waiting.
        let is_idle = self.save_timing.is_due() && tick.effects.frame_kind.is_none();
        if !is_idle || tick.crank_is_turning || tick.interrupted {
            let now = self.menu.readout.then(|| readout(tick.last_work, &tick.input));
            self.store.arena.stage.values.readout = now;
            tick.effects.has_new_readout = true;
        }
    }

    pub fn handle(&mut self, event: Event, platform: &mut dyn Platform) {
        self.director.hush(platform);
        match event {
            Event::Menu { index, value } => self.menu.pick(index.into(), value),
            Event::Resume | Event::Unlock => self.ticker.preferences = platform.preferences(),
            Event::Pause => {
                self.save_on(event, platform);
                self.offer_pause_image(platform);
            }
            Event::Lock | Event::LowPower | Event::Terminate => self.save_on(event, platform),
        }
        self.ticker.interrupted = true;
    }

    #[inline(never)]
    fn play(&mut self, tick: &mut Tick, platform: &mut dyn Platform) {
        if let Some(message) = &self.message {
            let Some(answer) = message.update(tick) else { return };
            if answer == Answer::SetAside {
                self.store.saves.set_aside();
                tick.changed();
            }
            (self.message, self.ticker.interrupted) = (None, true);
        } else if let Some(trouble) = self.store.saves.take_trouble() {
            self.message = Some(Message::new(trouble, tick));
        } else if let Some(start) = self.start.take() {
            self.grant(start.request(&self.store), tick, platform);
            start.begin(&mut self.screens, tick, &mut self.store);
        } else {
            tick.action = self.menu.chosen.take();
            if let Some(request) = self.screens.update(tick, &mut self.store, platform) {
                self.grant(request, tick, platform);
            }
        }
    }

    #[inline(never)]
    fn grant(&mut self, request: Request, tick: &mut Tick, platform: &mut dyn Platform) {
        let Store { profile, session, saves, .. } = &mut self.store;
        if self.screens.route() == Route::Game {
            saves.leave(platform, session);
        }
        let seed = tick.seed();
        let route = match request {
            Request::Go(route) => route,
            Request::PlayComputer(purpose, setup) => {
                session.start_against_computer(purpose, setup, &profile.people, seed);
                Route::Game
            }
            Request::PassAndPlay => {
                session.start_pass_and_play(profile, seed);
                Route::Game
            }
            Request::Rematch => {
                session.start_again(seed);
                Route::Game
            }
            Request::NextGame if session.start_next_game() => Route::Game,
            Request::Resume(place) if saves.resume(place, session) => Route::Game,
            Request::NextGame | Request::Resume(_) => return,
        };
        let needs_room = route == Route::Game && !saves.admit(session);
        let route = if needs_room { Route::SavedGames } else { route };
        profile.latest.take_if(|_| route == Route::Game);
        self.screens.go(route, tick, &mut self.store, platform);
        tick.frame_kind(FrameKind::Change);
    }

    #[inline(never)]
    fn sound(&mut self, tick: &Tick, platform: &mut dyn Platform, shown: &Shown) {
        let settings = &self.store.profile.settings;
        let allowed = Allowed { music: settings.music, sound: settings.sound };
        for &cue in tick.effects.cues.iter().filter(|_| allowed.sound) {
            self.director.hear(cue.sound);
            platform.play(cue);
        }
        let scape = if self.screens.is_on_stage() {
            Some(Soundscape::Pitch(self.store.arena.stage.scene.ground))
        } else {
            self.screens.soundscape()
        };
        let moment = SoundFrame { elapsed: tick.elapsed, may_open_file: !shown.is_full };
        self.director.update(scape, allowed, moment, platform);
    }

    /// Every pause sets a picture, because the API has no way to remove the last one.
    #[inline(never)]
    fn offer_pause_image(&mut self, platform: &mut dyn Platform) {
        let (font, in_match) = (self.labels.font(), self.match_on_pitch().is_some());
        let Store { profile, session, saves, arena, .. } = &self.store;
        let canvas = &mut self.pause_image.canvas();
        match &*arena.stage.values {
            _ if in_match => {
                pause::draw_match(canvas, &font, session, &profile.tour, !saves.is_failing())
            }
            Values { rail: Some(rail), minimap: Some(map), .. } if self.screens.is_on_stage() => {
                pause::draw_practice(canvas, &font, rail, map)
            }
            _ => pause::draw_title(canvas),
        }
        platform.set_pause_image(self.pause_image.frame());
    }

    fn is_on_stage(&self) -> bool {
        self.screens.is_on_stage() && self.message.is_none()
    }

    #[inline(never)]
    fn paint(&mut self, platform: &mut dyn Platform, tick: &Tick) -> Shown {
        let (font, mut canvas) = (self.labels.font(), Canvas::new(platform.frame()));
        let on_stage = self.is_on_stage();
        self.has_view_to_show = false;
        if tick.interrupted || !on_stage {
            self.store.arena.stage.invalidate();
        }
        let painted = if on_stage {
            // While the crank prompt shows, it is the one thing that moves.
            if !tick.effects.swinging && self.store.arena.stage.values.crank_prompt.is_none() {
                self.store.arena.stage.ambience.pass(tick.elapsed);
            }
            self.store.arena.stage.paint(&mut canvas, &font)
        } else {
            let redraw = tick.interrupted || tick.effects.redraw;
            match &self.message {
                _ if !redraw => {}
                Some(message) => message.draw(&mut canvas, &font),
                None => {
                    self.screens.draw(&mut canvas, &font, &self.store);
                    self.notice.draw(&mut canvas, &font);
                }
            }
            if let Some(readout) = &self.store.arena.stage.values.readout
                && (redraw || tick.effects.has_new_readout)
            {
                readout.draw_over(&mut canvas, &font);
            }
            if redraw { FrameKind::Menu } else { FrameKind::Still }
        };
        self.frame_kind = match (tick.effects.frame_kind, painted) {
            (_, FrameKind::Aiming | FrameKind::Still) if tick.effects.swinging => FrameKind::WindUp,
            (Some(FrameKind::Thinking), painted) if painted != FrameKind::Still => painted,
            (Some(FrameKind::Raising | FrameKind::Replay), FrameKind::Still) => painted,
            (kind, _) => kind.unwrap_or(painted),
        };
        let rows = canvas.touched();
        let marks = rows.runs().inspect(|&(first, last)| platform.mark_rows(first, last));
        let is_marked = marks.count() > 0;
        Shown {
            is_marked,
            has_moved: if on_stage { painted != FrameKind::Still } else { is_marked },
            is_full: painted == FrameKind::CameraMove,
        }
    }
}

/// For the tools, with the types in `probe`. None of it is promised.
#[doc(hidden)]
impl App {
    /// Opens the game at `start` in the next frame, rather than at the title.
    pub const fn start_at(&mut self, start: Start) {
        self.start = Some(start);
    }

    pub fn observe(&self) -> Observation<'_> {
        let (stage, seen) = (&self.store.arena.stage, self.screens.observe(&self.store));
        let burst =
            stage.burst.filter(|_| self.screens.is_on_stage()).map(|burst| match burst.hit {
                Hit::Clean => "tok",
                Hit::Double { .. } => "klak",
                Hit::King => "king",
                Hit::EarlyKing => "oh no",
            });
        let tip = stage.values.tip.as_ref().filter(|_| self.screens.is_on_stage());
        let remark = stage.values.remark.filter(|_| self.screens.is_on_stage());
        let remark = remark.map(|remark| remark.words.unwrap_or(remark.speaker.short_name));
        match &self.message {
            Some(message) => Observation { game: seen.game, ..Observation::at(message.heading()) },
            None => Observation {
                prompt: stage.values.prompt.map(|flag| flag.label),
                burst,
                remark,
                prize: self.notice.name(),
                tip: tip.map(|tip| tip.sentence.as_str()),
                ..seen
            },
        }
    }

    /// What happened in the last frame and in any events since, for the log.
    pub const fn happenings(&self) -> &Happenings {
        &self.happenings
    }

    /// The names of all the screens, and the index of the current one.
    pub const fn screens(&self) -> (&'static [&'static str], usize) {
        (Screens::NAMES, self.screens.route() as usize)
    }

    /// What sort of frame the last one was.
    pub const fn frame_kind(&self) -> FrameKind {
        self.frame_kind
    }

    /// Whether a change may be waiting for a still frame.
    pub const fn is_save_due(&self) -> bool {
        self.save_timing.is_due()
    }

    /// With caching off every frame is drawn from scratch, to the same pixels.
    pub const fn set_caching(&mut self, caching: bool) {
        self.store.arena.stage.caching = caching;
    }
}

fn readout(work: Millis, input: &Input) -> Readout {
    let tenths = math::round(input.crank_change.clamp(-999.0, 999.0) * 10.0);
    let sign = if tenths < 0 { '-' } else { '+' };
    let (angle, whole, tenth) =
        (math::round(input.crank_angle), tenths.abs() / 10, tenths.abs() % 10);
    Readout(text!("{} MS · CRANK {angle}° {sign}{whole}.{tenth}°", work.min(999)))
}
