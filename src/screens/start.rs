//! Starting somewhere other than the title, for scripts and bug reports.

use super::{Request, Route, Screens, Store};
use crate::career::session::Purpose;
use crate::challenge::puzzle::Puzzle;
use crate::challenge::{Challenge, DailyRun, EndlessRun};
use crate::play::Tick;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    Lesson,
    QuickGame,
    Daily,
    Endless,
    Challenge(&'static Challenge),
    /// It need not be one of the game's own.
    Puzzle(&'static Puzzle),
}

impl Start {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Lesson, Self::QuickGame, Self::Daily, Self::Endless]
            .into_iter()
            .chain(Challenge::ALL.iter().map(Self::Challenge))
            .chain(Puzzle::all().map(Self::Puzzle))
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Lesson => "lesson",
            Self::QuickGame => "quick-game",
            Self::Daily => DailyRun::ID,
            Self::Endless => EndlessRun::ID,
            Self::Challenge(challenge) => challenge.id,
            Self::Puzzle(puzzle) => puzzle.id,
        }
    }

    /// The request that opens its screen.
    pub(crate) const fn request(self, store: &Store) -> Request {
        match self {
            Self::Lesson => Request::Go(Route::Lesson),
            Self::QuickGame => Request::PlayComputer(Purpose::Quick, store.profile.setup.quick()),
            Self::Daily => Request::Go(Route::Daily),
            Self::Endless => Request::Go(Route::Endless),
            Self::Challenge(_) => Request::Go(Route::Practice),
            Self::Puzzle(_) => Request::Go(Route::Tricks),
        }
    }

    /// Skips that screen's first page, and goes on to the pitch.
    pub(crate) fn begin(self, screens: &mut Screens, tick: &mut Tick, store: &mut Store) {
        let Store { profile, solo, lawn, arena, .. } = store;
        match (self, screens) {
            (Self::Lesson, Screens::Lesson(lesson)) => lesson.begin(tick, profile, solo, arena),
            (Self::Daily, Screens::Daily(daily)) => daily.play(tick, profile, lawn, arena),
            (Self::Endless, Screens::Endless(endless)) => endless.play(tick, profile, lawn, arena),
            (Self::Challenge(challenge), Screens::Practice(practice)) => {
                practice.begin(challenge, tick, profile, solo, arena);
            }
            (Self::Puzzle(puzzle), Screens::Tricks(tricks)) => {
                tricks.play(puzzle, tick, profile, &mut store.puzzle, arena);
            }
            _ => {}
        }
    }
}
