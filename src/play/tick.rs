//! One frame: what it brings to a screen, and the effects that the screen asks for in it.

use heapless::Vec;

use crate::base::platform::{Input, MenuItem, Preferences};
use crate::base::sound::{Cue, Sound};
use crate::base::time::Millis;
use crate::challenge::Medal;
use crate::stage::FrameKind;

/// As many as the device has voices.
const CUES_A_FRAME: usize = 8;

pub struct Tick {
    pub input: Input,
    /// The clock, which may jump or wrap, and stops while the picture is held for a save.
    pub now: Millis,
    /// Since the last frame, and never so long that what moves would leap. Timers count this.
    pub elapsed: Millis,
    /// How long the last frame took to play and draw.
    pub last_work: Millis,
    /// [`Platform::date`](crate::platform::Platform::date), as of the last press.
    pub date: u32,
    pub preferences: Preferences,
    /// The game has been paused or covered, so whatever was held may have been let go.
    pub interrupted: bool,
    /// The crank has not stopped of late, so its motion may belong to the step before.
    pub crank_is_turning: bool,
    /// Just chosen in the System Menu.
    pub action: Option<MenuAction>,
    pub effects: Effects,
}

/// What the app does once the screen has played its frame.
#[derive(Default)]
pub struct Effects {
    pub redraw: bool,
    pub has_new_readout: bool,
    pub swinging: bool,
    pub flying: bool,
    pub has_changed: bool,
    pub earned: bool,
    pub rest: Option<Rest>,
    pub deaf_for: Millis,
    pub frame_kind: Option<FrameKind>,
    pub cues: Vec<Cue, CUES_A_FRAME>,
    pub happenings: Happenings,
}

impl Effects {
    pub const fn wants_top_rate(&self) -> bool {
        self.swinging || self.flying
    }
}

/// When a picture in which all is at rest may be held for a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    Now,
    /// Only for a change that has waited long.
    IfOverdue,
}

/// An item of the System Menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction {
    Replay,
    Retry,
    Skip,
    Leave,
    Resign,
}

pub type Happenings = Vec<Happening, 4>;

/// Something that belongs in a log of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Saved,
    Throw {
        by_computer: bool,
    },
    /// A game has been won. The score is the match's, in games, with the first team's first.
    GameResult {
        score: [u8; 2],
        is_final: bool,
    },
    /// A try at a puzzle is over.
    PuzzleResult {
        id: &'static str,
        stars: u8,
    },
    ChallengeResult {
        id: &'static str,
        score: u16,
        medal: Option<Medal>,
    },
}

impl MenuAction {
    pub const fn item(self) -> MenuItem {
        MenuItem::Action {
            title: match self {
                Self::Replay => c"replay throw",
                Self::Retry => c"start again",
                Self::Skip => c"skip this part",
                Self::Leave => c"leave pitch",
                Self::Resign => c"resign",
            },
        }
    }
}

impl Tick {
    pub fn seconds(&self) -> f32 {
        self.elapsed as f32 * 0.001
    }

    /// It differs from one time to the next, but a script always gets the same one.
    pub const fn seed(&self) -> u32 {
        self.date ^ self.now.rotate_left(16)
    }

    /// Adds this frame to a timer.
    pub const fn age(&self, timer: &mut Millis) -> Millis {
        *timer = timer.saturating_add(self.elapsed);
        *timer
    }

    pub fn play(&mut self, cue: Cue) {
        let _has_a_voice = self.effects.cues.push(cue);
    }

    pub fn sound(&mut self, sound: Sound) {
        self.play(Cue::of(sound));
    }

    pub fn note(&mut self, happening: Happening) {
        let noted = self.effects.happenings.push(happening);
        debug_assert!(noted.is_ok());
    }

    /// Has a board drawn again. The stage finds its own changes.
    pub const fn redraw(&mut self) {
        self.effects.redraw = true;
    }

    /// Drops the presses of the next moment, which were meant to hurry what has just ended.
    pub const fn ignore_presses_for(&mut self, time: Millis) {
        self.effects.deaf_for = time;
    }

    /// Asks for the frame rate at which the crank gives enough samples.
    pub const fn swinging(&mut self) {
        self.effects.swinging = true;
    }

    /// Asks for the same rate for a piece in flight.
    pub const fn flying(&mut self) {
        self.effects.flying = true;
    }

    /// Has the game saved in a still frame. A press that redraws a board, and a frame of
    /// [`FrameKind::Change`], do so unasked.
    pub const fn changed(&mut self) {
        self.effects.has_changed = true;
    }

    /// The same at the very first chance, for a result.
    pub const fn earned(&mut self) {
        (self.effects.has_changed, self.effects.earned) = (true, true);
    }

    /// One motion has ended in this frame's picture, and the next has not begun.
    pub const fn rest(&mut self, rest: Rest) {
        self.effects.rest = Some(rest);
    }

    /// Tells the benchmark what sort of frame this is, where the stage cannot.
    pub const fn frame_kind(&mut self, kind: FrameKind) {
        self.effects.frame_kind = Some(kind);
    }
}
