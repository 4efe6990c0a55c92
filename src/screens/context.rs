//! What a screen may read and do in a frame.

use crate::base::platform::{Input, Platform, Preferences};
use crate::base::sound::{Cue, Sound};
use crate::career::profile::Profile;
use crate::career::session::Session;
use crate::gfx::Font;
use crate::physics::Simulation;
use crate::rules::Game;
use crate::save::Saves;
use crate::stage::FrameKind;
use crate::stage::Stage;

/// What a screen asks of the frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Requests {
    pub redraw: bool,
    pub swinging: bool,
    pub frame_kind: Option<FrameKind>,
}

pub struct Context<'a> {
    pub platform: &'a mut dyn Platform,
    pub input: Input,
    /// The millisecond clock.
    pub now: u32,
    /// How long the last frame took to play and draw.
    pub last_work_ms: u32,
    pub preferences: Preferences,
    pub profile: &'a mut Profile,
    pub session: &'a mut Session,
    pub saves: &'a mut Saves,
    /// The game that the lesson and the drills play on, so that they leave the session alone.
    pub solo: &'a mut Game,
    pub stage: &'a mut Stage,
    pub simulation: &'a mut Simulation,
    pub requests: Requests,
}

impl Context<'_> {
    pub fn play(&mut self, cue: Cue) {
        let settings = &self.profile.settings;
        if if cue.sound.is_music() { settings.music } else { settings.sound } {
            self.platform.play(cue);
        }
    }

    pub fn sound(&mut self, sound: Sound) {
        self.play(Cue::of(sound));
    }

    /// Differs from one match to the next, and repeats when a script does.
    pub fn seed(&mut self) -> u32 {
        self.platform.date() ^ self.now.rotate_left(16)
    }

    /// Has a board drawn again. The stage finds its own changes.
    pub const fn redraw(&mut self) {
        self.requests.redraw = true;
    }

    /// Asks for the frame rate at which the crank gives enough samples.
    pub const fn swinging(&mut self) {
        self.requests.swinging = true;
    }

    /// Tells the benchmark what sort of frame this is, where the stage cannot.
    pub const fn frame_kind(&mut self, kind: FrameKind) {
        self.requests.frame_kind = Some(kind);
    }
}

/// What a board may read as it is drawn.
pub struct Shown<'a> {
    /// The label face.
    pub font: &'a Font<'a>,
    pub profile: &'a Profile,
    pub session: &'a Session,
    pub saves: &'a Saves,
    pub solo: &'a Game,
}

/// Draws a board for this owner. `Canvas::label` fails on a line that overflows or lacks a glyph.
#[cfg(test)]
pub fn draw_for(screen: &dyn super::Screen, profile: &Profile) {
    let (session, saves, solo) = (&Session::new(profile.setup), &Saves::new(), &Game::new());
    let shown = Shown { font: &crate::art::fonts::LABEL, profile, session, saves, solo };
    screen.draw(&mut crate::gfx::Layer::new().canvas(), &shown);
}
