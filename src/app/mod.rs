//! The whole game, as a host sees it: input, then state, then pixels and sounds.

use heapless::Vec;

use crate::art::fonts::LABEL;
use crate::base::math;
use crate::base::platform::{Event, Input, MenuItem, Platform, Preferences};
use crate::base::text;
use crate::career::profile::{Profile, Setup};
use crate::career::session::Session;
use crate::gfx::{Canvas, LabelFont, Layer};
use crate::hud::{Readout, Values};
use crate::physics::Simulation;
use crate::rules::Game;
use crate::save::Saves;
use crate::screens::Observation;
use crate::screens::{Command, Context, Message, Requests, Route, Screens, Shown, pause};
use crate::stage::FrameKind;
use crate::stage::Stage;
use crate::view::Hit;

const FRAME_RATE: u8 = 30;
/// In a swing only the gauge changes, and the crank needs the samples.
const SWING_FRAME_RATE: u8 = 50;

/// Too big for the device's stack: keep it in a `static`.
pub struct App {
    screens: Screens,
    message: Option<Message>,
    profile: Profile,
    session: Session,
    saves: Saves,
    solo: Game,
    stage: Stage,
    simulation: Simulation,
    labels: LabelFont,
    pause_image: Layer,

    preferences: Preferences,
    frame_rate: u8,
    frame_kind: FrameKind,
    /// The screen no longer shows what was last drawn on it.
    stale: bool,
    /// The crank may have moved while the game was not running.
    distrust_crank: bool,
    /// What the System Menu offers, before the readout's switch.
    commands: Option<&'static [Command]>,
    /// Chosen in the System Menu, and obeyed in the next frame.
    chosen: Option<Command>,
    readout: bool,
    last_work_ms: u32,
}

impl App {
    #[allow(clippy::new_without_default)]
    pub const fn new() -> Self {
        Self {
            screens: Screens::FIRST,
            message: None,
            profile: Profile::new(),
            session: Session::new(Setup::STANDARD),
            saves: Saves::new(),
            solo: Game::new(),
            stage: Stage::new(),
            simulation: Simulation::new(),
            labels: LabelFont::new(&LABEL),
            pause_image: Layer::new(),
            preferences: Preferences { upside_down: false, reduce_flashing: false },
            frame_rate: FRAME_RATE,
            frame_kind: FrameKind::Change,
            stale: true,
            distrust_crank: true,
            commands: None,
            chosen: None,
            readout: false,
            last_work_ms: 0,
        }
    }

    /// Call once, before the first update.
    pub fn launch(&mut self, platform: &mut dyn Platform) {
        platform.set_frame_rate(FRAME_RATE);
        self.labels.borrow_from_system(platform);
        self.preferences = platform.preferences();
        self.saves.load(platform, &mut self.profile);
        if self.saves.matches() > 0 {
            self.screens.offer_resume();
        }
        self.offer_commands(platform);
    }

    /// Plays one frame, and says whether any row was marked.
    pub fn update(&mut self, platform: &mut dyn Platform) -> bool {
        let (mut input, now) = (platform.input(), platform.clock());
        if core::mem::take(&mut self.distrust_crank) || !input.crank_change.is_finite() {
            input.crank_change = 0.0;
        }
        if self.message.is_none()
            && let Some(trouble) = self.saves.take_trouble()
        {
            self.screens.interrupt();
            (self.message, self.stale) = (Some(Message::new(trouble)), true);
        }
        let requests = self.play(platform, input, now);

        let frame_rate = if requests.swinging { SWING_FRAME_RATE } else { FRAME_RATE };
        if core::mem::replace(&mut self.frame_rate, frame_rate) != frame_rate {
            platform.set_frame_rate(frame_rate);
        }
        self.offer_commands(platform);
        self.stage.values.readout = self.readout.then(|| readout(self.last_work_ms, &input));
        let marked = self.paint(platform, requests);
        if self.is_time_to_save(&input, requests) {
            self.save(platform);
        }
        self.last_work_ms = platform.clock().wrapping_sub(now);
        marked
    }

    pub fn handle(&mut self, event: Event, platform: &mut dyn Platform) {
        match event {
            Event::Menu { index, value } => {
                let commands = self.commands.unwrap_or_default();
                self.chosen = commands.get(usize::from(index)).copied().or(self.chosen);
                if usize::from(index) == commands.len() {
                    self.readout = value != 0;
                }
            }
            Event::Resume | Event::Unlock => self.preferences = platform.preferences(),
            Event::Pause => {
                self.save(platform);
                self.offer_pause_image(platform);
            }
            Event::Lock | Event::LowPower | Event::Terminate => self.save(platform),
        }
        self.screens.interrupt();
        (self.stale, self.distrust_crank) = (true, true);
    }

    pub fn observe(&self) -> Observation<'_> {
        let burst = self.stage.burst.map(|burst| match burst.hit {
            Hit::Clean => "tok",
            Hit::Double { .. } => "klak",
            Hit::King => "king",
        });
        let seen = self.screens.observe(&self.profile, &self.session);
        let game = seen.game.or(self.screens.is_solo().then_some(&self.solo));
        let tip = self.stage.values.tip.as_ref().filter(|_| self.screens.is_on_stage());
        match &self.message {
            Some(message) => Observation { game, ..Observation::at(message.heading()) },
            None => Observation { burst, game, tip: tip.map(|tip| tip.sentence.as_str()), ..seen },
        }
    }

    /// The names of all the screens, and the place among them of the one that is up.
    #[doc(hidden)]
    pub const fn screens(&self) -> (&'static [&'static str], usize) {
        (Screens::NAMES, self.screens.route() as usize)
    }

    /// What sort of frame the last one was.
    pub const fn frame_kind(&self) -> FrameKind {
        self.frame_kind
    }

    /// With caching off every frame is drawn from scratch, to the same pixels.
    pub const fn set_caching(&mut self, caching: bool) {
        self.stage.caching = caching;
    }

    #[inline(never)]
    fn play(&mut self, platform: &mut dyn Platform, input: Input, now: u32) -> Requests {
        let cx = &mut Context {
            platform,
            input,
            now,
            last_work_ms: self.last_work_ms,
            preferences: self.preferences,
            profile: &mut self.profile,
            session: &mut self.session,
            saves: &mut self.saves,
            solo: &mut self.solo,
            stage: &mut self.stage,
            simulation: &mut self.simulation,
            requests: Requests::default(),
        };
        if let Some(message) = &mut self.message {
            if message.update(cx) {
                (self.message, self.stale) = (None, true);
            }
            return cx.requests;
        }
        let obeyed: Option<Route> =
            self.chosen.take().and_then(|command| self.screens.obey(command, cx));
        if let Some(route) = obeyed.or_else(|| self.screens.update(cx)) {
            if self.screens.route() == Route::Game {
                cx.saves.leave(cx.platform, cx.profile, cx.session);
            }
            let needs_room = route == Route::Game && !cx.saves.admit(cx.session);
            self.screens.go(if needs_room { Route::SavedGames } else { route }, cx);
            cx.frame_kind(FrameKind::Change);
        }
        cx.requests
    }

    /// On a change of step or screen, and after a choice on a board.
    fn is_time_to_save(&self, input: &Input, requests: Requests) -> bool {
        let in_flight = self.match_on_pitch().is_some_and(|session| session.in_flight.is_some());
        let chose = self.frame_kind == FrameKind::Menu && input.pushed.any();
        (chose || self.frame_kind == FrameKind::Change) && !requests.swinging && !in_flight
    }

    fn match_on_pitch(&self) -> Option<&Session> {
        (self.screens.route() == Route::Game).then_some(&self.session)
    }

    fn save(&mut self, platform: &mut dyn Platform) {
        let on_pitch = self.match_on_pitch().is_some();
        self.saves.save(platform, &self.profile, on_pitch.then_some(&self.session));
    }

    /// There is always one, since the manual gives no way to take a picture back.
    #[inline(never)]
    fn offer_pause_image(&mut self, platform: &mut dyn Platform) {
        let (font, in_match) = (self.labels.font(), self.match_on_pitch().is_some());
        let canvas = &mut self.pause_image.canvas();
        match &self.stage.values {
            _ if in_match => {
                pause::draw_match(canvas, &font, &self.session, !self.saves.is_failing())
            }
            Values { rail: Some(rail), minimap: Some(map), .. } if self.screens.is_on_stage() => {
                pause::draw_practice(canvas, &font, rail, map)
            }
            _ => pause::draw_title(canvas),
        }
        platform.set_pause_image(self.pause_image.frame());
    }

    #[inline(never)]
    fn paint(&mut self, platform: &mut dyn Platform, requests: Requests) -> bool {
        let stale = core::mem::take(&mut self.stale);
        let (font, mut canvas) = (self.labels.font(), Canvas::new(platform.frame()));
        let painted = if self.screens.is_on_stage() && self.message.is_none() {
            if stale {
                self.stage.invalidate();
            }
            self.stage.paint(&mut canvas, &font)
        } else {
            self.stage.invalidate();
            if stale || requests.redraw {
                let Self { profile, session, saves, solo, .. } = &*self;
                match &self.message {
                    Some(message) => message.draw(&mut canvas, &font),
                    None => self
                        .screens
                        .draw(&mut canvas, &Shown { font: &font, profile, session, saves, solo }),
                }
            }
            if let Some(readout) = &self.stage.values.readout {
                readout.draw_over(&mut canvas, &font);
            }
            if stale || requests.redraw { FrameKind::Menu } else { FrameKind::Still }
        };
        self.frame_kind = match (requests.frame_kind, painted) {
            (_, FrameKind::Aiming | FrameKind::Still) if requests.swinging => FrameKind::WindUp,
            (Some(FrameKind::Thinking), painted) if painted != FrameKind::Still => painted,
            (kind, _) => kind.unwrap_or(painted),
        };
        let rows = canvas.touched();
        rows.runs().inspect(|&(first, last)| platform.mark_rows(first, last)).count() > 0
    }

    fn offer_commands(&mut self, platform: &mut dyn Platform) {
        let commands = self.screens.commands();
        if self.commands.replace(commands) != Some(commands) {
            let readout = MenuItem::Checkmark { title: c"readout", checked: self.readout };
            let items: Vec<MenuItem, 3> =
                commands.iter().map(|command| command.item()).chain([readout]).collect();
            platform.set_menu(&items);
        }
    }
}

fn readout(milliseconds: u32, input: &Input) -> Readout {
    let tenths = math::round(input.crank_change.clamp(-999.0, 999.0) * 10.0);
    let sign = if tenths < 0 { '-' } else { '+' };
    let (angle, whole, tenth) =
        (math::round(input.crank_angle), tenths.abs() / 10, tenths.abs() % 10);
    Readout(text!("{} MS · CRANK {angle}° {sign}{whole}.{tenth}°", milliseconds.min(999)))
}
