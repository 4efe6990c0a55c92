//! The screens, and the ways between them.
//!
//! A screen is handed only the parts of the [`Store`] that its row in `route` names. Besides
//! implementing [`AppScreen`] it has four functions, which take those parts as their last
//! arguments:
//!
//! - `enter(tick, from, ..) -> Self`
//! - `update(&mut self, tick, ..) -> Option<Request>` plays a frame.
//! - `draw(&self, canvas, font, ..)` draws the whole board, on arrival and after `tick.redraw()`.
//! - `observe(&self, ..) -> Observation`

mod best_throws;
mod bracket_lines;
mod cabinet;
mod card;
mod clubhouse;
mod crops;
mod daily;
mod dealt_round;
mod device_check;
mod endless;
mod figures;
mod form;
mod game;
mod goals;
mod hand_over;
mod knock_out;
mod labels;
mod lesson;
mod levels;
mod lull;
mod menu;
mod message;
mod observation;

mod options;
mod party;
mod pass_and_play;
mod past_games;
pub mod pause;
mod people;
mod practice;
mod prize_notice;
mod records;
mod roll_call;
mod route;
mod rule_cards;
mod saved_games;
mod season;
mod settings;
mod solo;
mod standing;
mod start;
mod steps;
mod title;
mod tour;
mod tricks;
mod try_contest;
mod versus;
mod window;

pub use message::{Answer, Message};
pub use observation::Observation;
pub use prize_notice::PrizeNotice;
pub use route::{Route, Screens};
pub use start::Start;

use crate::audio::Soundscape;
use crate::career::profile::{Profile, Setup};
use crate::career::session::{Purpose, Session};
use crate::challenge::puzzle::{PuzzleTry, Try};
use crate::gfx::Pixel;
use crate::play::{Arena, MenuAction};
use crate::rules::Game;
use crate::save::Saves;

/// All that outlives a screen.
pub struct Store {
    pub profile: Profile,
    pub session: Session,
    pub saves: Saves,
    /// The game for the lesson, the challenges and the device check, so that they leave the session
    /// alone.
    pub solo: Game,
    pub puzzle: PuzzleTry,
    /// The round of the daily or of endless.
    pub lawn: Try,
    pub arena: Arena,
}

impl Store {
    pub const fn new() -> Self {
        Self {
            profile: Profile::new(),
            session: Session::new(Setup::STANDARD),
            saves: Saves::new(),
            solo: Game::new(),
            puzzle: PuzzleTry::new(),
            lawn: Try::new(),
            arena: Arena::new(),
        }
    }
}

/// What a screen wants done as it leaves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    Go(Route),
    PlayComputer(Purpose, Setup),
    PassAndPlay,
    /// The match that has just ended, again.
    Rematch,
    /// The next game of the match, once the last one's sheet has been taken.
    NextGame,
    /// The saved match at this place, counted from the last played.
    Resume(usize),
}

pub trait AppScreen {
    /// Whether the stage fills the screen. If not, `draw` does.
    fn is_on_stage(&self) -> bool {
        false
    }

    /// What is heard behind a board. With none, what was playing goes on. The stage has its own.
    fn soundscape(&self) -> Option<Soundscape> {
        None
    }

    /// Where the notice of a new prize may lie, while nothing is in play or still to be told.
    fn room_for_notice(&self) -> Option<Pixel> {
        None
    }

    /// For the System Menu: at most three. The readout's switch shows while there is room for it.
    fn menu_actions(&self) -> &'static [MenuAction] {
        &[]
    }
}
