//! The whole game, as a host sees it: input, then state, then pixels and sounds.

use heapless::Vec;

use crate::art::fonts::LABEL;
use crate::gfx::{Canvas, LabelFont};
use crate::hud::Readout;
use crate::physics::Simulation;
use crate::platform::{Event, Input, MenuItem, Platform, Preferences};
use crate::profile::{Profile, Setup};
use crate::screens::{Command, Context, Requests, Route, Screens, Shown, Stage};
use crate::session::Session;
use crate::view::Hit;
use crate::{FrameKind, Glance, math, text};

const FRAME_RATE: u8 = 30;
/// In a swing only the gauge changes, and the crank needs the samples.
const SWING_FRAME_RATE: u8 = 50;

/// Too big for the device's stack: keep it in a `static`.
pub struct App {
    screens: Screens,
    profile: Profile,
    session: Session,
    stage: Stage,
    simulation: Simulation,
    labels: LabelFont,

    preferences: Preferences,
    frame_rate: u8,
    frame_kind: FrameKind,
    /// The screen no longer shows what was last drawn on it.
    spoiled: bool,
    /// The crank may have moved while the game was not running.
    distrust_crank: bool,
    /// What the System Menu offers, before the readout's switch.
    commands: Option<&'static [Command]>,
    /// Chosen in the System Menu, and obeyed in the next frame.
    chosen: Option<Command>,
    /// While the readout is on, the milliseconds that the last frame's work took.
    readout: Option<u32>,
}

impl App {
    #[allow(clippy::new_without_default)]
    pub const fn new() -> Self {
        Self {
            screens: Screens::FIRST,
            profile: Profile::new(),
            session: Session::new(Setup::STANDARD),
            stage: Stage::new(),
            simulation: Simulation::new(),
            labels: LabelFont::new(&LABEL),
            preferences: Preferences { upside_down: false, reduce_flashing: false },
            frame_rate: FRAME_RATE,
            frame_kind: FrameKind::Change,
            spoiled: true,
            distrust_crank: true,
            commands: None,
            chosen: None,
            readout: None,
        }
    }

    /// Call once, before the first update.
    pub fn launch(&mut self, platform: &mut dyn Platform) {
        platform.set_frame_rate(FRAME_RATE);
        self.labels.borrow_from_system(platform);
        self.preferences = platform.preferences();
        self.offer_commands(platform);
    }

    /// Plays one frame, and says whether any row was marked.
    pub fn update(&mut self, platform: &mut dyn Platform) -> bool {
        let (mut input, now) = (platform.input(), platform.clock());
        if core::mem::take(&mut self.distrust_crank) || !input.crank_change.is_finite() {
            input.crank_change = 0.0;
        }
        let requests = self.play(platform, input, now);

        let frame_rate = if requests.swinging { SWING_FRAME_RATE } else { FRAME_RATE };
        if core::mem::replace(&mut self.frame_rate, frame_rate) != frame_rate {
            platform.set_frame_rate(frame_rate);
        }
        self.offer_commands(platform);
        self.stage.values.readout = self.readout.map(|milliseconds| readout(milliseconds, &input));
        let marked = self.paint(platform, requests);
        if let Some(milliseconds) = &mut self.readout {
            *milliseconds = platform.clock().wrapping_sub(now);
        }
        marked
    }

    pub fn handle(&mut self, event: Event, platform: &mut dyn Platform) {
        match event {
            Event::Menu { index, value } => {
                let commands = self.commands.unwrap_or_default();
                self.chosen = commands.get(usize::from(index)).copied().or(self.chosen);
                if usize::from(index) == commands.len() {
                    self.readout = (value != 0).then_some(0);
                }
            }
            Event::Resume | Event::Unlock => self.preferences = platform.preferences(),
            Event::Pause | Event::Lock | Event::LowPower | Event::Terminate => {}
        }
        self.screens.interrupt();
        (self.spoiled, self.distrust_crank) = (true, true);
    }

    pub fn glance(&self) -> Glance<'_> {
        let burst = self.stage.burst.map(|burst| match burst.hit {
            Hit::Clean => "tok",
            Hit::Double { .. } => "klak",
            Hit::King => "king",
        });
        Glance { burst, ..self.screens.glance(&self.profile, &self.session) }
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
            preferences: self.preferences,
            profile: &mut self.profile,
            session: &mut self.session,
            stage: &mut self.stage,
            simulation: &mut self.simulation,
            requests: Requests::default(),
        };
        let obeyed: Option<Route> =
            self.chosen.take().and_then(|command| self.screens.obey(command, cx));
        if let Some(route) = obeyed.or_else(|| self.screens.update(cx)) {
            self.screens.go(route, cx);
            cx.frame_kind(FrameKind::Change);
        }
        cx.requests
    }

    #[inline(never)]
    fn paint(&mut self, platform: &mut dyn Platform, requests: Requests) -> bool {
        let spoiled = core::mem::take(&mut self.spoiled);
        let (font, mut canvas) = (self.labels.font(), Canvas::new(platform.frame()));
        let painted = if self.screens.is_on_stage() {
            if spoiled {
                self.stage.spoil();
            }
            self.stage.paint(&mut canvas, &font)
        } else {
            self.stage.spoil();
            if spoiled || requests.redraw {
                self.screens.draw(
                    &mut canvas,
                    &Shown { font: &font, profile: &self.profile, session: &self.session },
                );
            }
            if let Some(readout) = &self.stage.values.readout {
                readout.draw_over(&mut canvas, &font);
            }
            if spoiled || requests.redraw { FrameKind::Menu } else { FrameKind::Still }
        };
        self.frame_kind = match (requests.frame_kind, painted) {
            (_, FrameKind::Aiming | FrameKind::Still) if requests.swinging => FrameKind::WindUp,
            (kind, _) => kind.unwrap_or(painted),
        };
        let rows = canvas.touched();
        rows.runs().inspect(|&(first, last)| platform.mark_rows(first, last)).count() > 0
    }

    fn offer_commands(&mut self, platform: &mut dyn Platform) {
        let commands = self.screens.commands();
        if self.commands.replace(commands) != Some(commands) {
            let readout =
                MenuItem::Checkmark { title: c"readout", checked: self.readout.is_some() };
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
