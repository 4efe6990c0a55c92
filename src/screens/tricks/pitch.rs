//! A puzzle on the pitch, from its first baton to its last.

use crate::base::platform::Button;
use crate::base::text;
use crate::base::time::Millis;
use crate::base::words::Words;
use crate::career::profile::Profile;
use crate::challenge::puzzle::{GoalState, Puzzle, PuzzleTry, Try};
use crate::hud::{GoalTab, StarMark};
use crate::physics::{Loft, Simulation};
use crate::play::{Arena, Beat, Contest, Cycle, Happening, Tick};
use crate::rules::{Legality, Verdict};
use crate::screens::try_contest::{Scorer, TryContest};
use crate::throw::{ArmStage, Stance, Stances};
use crate::world::pitch::Side;

/// The goals are spelt out for this long, at first and when one is won or lost.
const READING_TIME: Millis = 3000;
/// A shorter press of B is the tap for a closer look.
const LONG_PRESS: Millis = 250;

impl Scorer for PuzzleTry {
    fn lawn(&self) -> &Try {
        self.lawn()
    }

    fn name(&self) -> &str {
        self.puzzle().name
    }

    fn count(&self) -> Words {
        match self.lawn().left().len() {
            0 => text!("CLEAR"),
            left => text!("{left} LEFT"),
        }
    }

    fn judge(&mut self, simulation: &Simulation, loft: Loft, legality: Legality) -> Verdict {
        self.judge(simulation, loft, legality)
    }
}

pub struct PuzzlePitch {
    pub cycle: Cycle,
    stances: Stances,
    /// How the first baton was last lined up, which is where a retry starts from.
    opening: Stance,
    reading_left: Millis,
    b_held_for: Millis,
}

impl PuzzlePitch {
    pub const fn new() -> Self {
        Self {
            cycle: Cycle::new(),
            stances: Stances::OPENING,
            opening: Stance::FOR_BATONS,
            reading_left: 0,
            b_held_for: 0,
        }
    }

    /// Forgets the last puzzle. One that teaches opens with no words.
    pub const fn turn_to(&mut self, puzzle: &Puzzle, teaches: bool) {
        self.opening = puzzle.arrangement.stance;
        self.reading_left = if teaches { 0 } else { READING_TIME };
        self.cycle.landing = None;
    }

    /// Puts the first baton of a try that has just started in hand.
    #[inline(never)]
    pub fn begin(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        attempt: &mut PuzzleTry,
        arena: &mut Arena,
    ) {
        self.cycle.start_again();
        (self.stances.batons, self.b_held_for) = (self.opening, 0);
        let contest = &mut TryContest { scorer: attempt, profile, stances: &mut self.stances };
        self.cycle.cut_in(tick, arena, contest);
        self.show_goals(tick, attempt, arena);
    }

    pub fn replay(&mut self, profile: &mut Profile, attempt: &mut PuzzleTry, arena: &mut Arena) {
        let contest = TryContest { scorer: attempt, profile, stances: &mut self.stances };
        self.cycle.replay(arena, &contest);
    }

    /// Plays a frame, and says whether the try is over and told.
    #[inline(never)]
    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        attempt: &mut PuzzleTry,
        arena: &mut Arena,
    ) -> bool {
        let (before, is_over) = (marks(attempt), attempt.is_over());
        let is_first = attempt.lawn().batons_thrown() == 0;
        let contest = &mut TryContest { scorer: attempt, profile, stances: &mut self.stances };
        match self.cycle.update(tick, arena, contest) {
            None => {}
            Some(Beat::Swung(_)) => {
                self.reading_left = 0;
                if is_first {
                    self.opening = self.stances.batons;
                }
            }
            Some(Beat::Judged(_)) => {
                arena.stage.values.rail = Some(contest.rail(Side::A));
                if bank(attempt.puzzle(), attempt.earned(), profile) {
                    tick.earned();
                }
                if attempt.is_over() {
                    tick.note(Happening::PuzzleResult {
                        id: attempt.puzzle().id,
                        stars: attempt.stars(),
                    });
                } else if marks(attempt) != before {
                    self.reading_left = READING_TIME;
                }
            }
            Some(Beat::Told { .. } | Beat::Ready) if is_over => return true,
            Some(Beat::Told { .. } | Beat::Ready) => self.cycle.proceed(tick, arena, contest),
        }
        self.show_goals(tick, attempt, arena);
        false
    }

    /// Keeps the stars that the throw in the air is bound to earn.
    pub fn count_ahead(&self, profile: &mut Profile, attempt: &PuzzleTry, arena: &mut Arena) {
        let Some(throw) = self.cycle.throw_in_air() else { return };
        arena.simulation.finish();
        let goals = attempt.foresee(&arena.simulation, self.stances.batons.loft, throw.legality());
        bank(attempt.puzzle(), goals, profile);
    }

    fn show_goals(&mut self, tick: &Tick, attempt: &PuzzleTry, arena: &mut Arena) {
        let Some(aiming) = self.cycle.aiming() else { return };
        let is_resting = aiming.arm.stage() == ArmStage::Resting;
        // Holding B to walk or to set the loft would have the words in the way.
        let is_b_alone = tick.input.held.0 == Button::B as u8;
        self.b_held_for = match tick.input.held.has(Button::B) {
            true if is_b_alone => self.b_held_for.saturating_add(tick.elapsed),
            _ => 0,
        };
        self.reading_left =
            if is_resting { self.reading_left.saturating_sub(tick.elapsed) } else { 0 };
        let tab = GoalTab {
            puzzle: attempt.puzzle(),
            marks: marks(attempt),
            is_open: self.reading_left > 0 || self.b_held_for > LONG_PRESS,
            offers_retry: self.cycle.has_thrown(),
        };
        arena.stage.values.keep(|values| &mut values.goals, Some(tab));
    }
}

/// How each goal stands in the middle of a try.
pub fn marks(attempt: &PuzzleTry) -> [StarMark; 3] {
    let (states, earned) = (attempt.states(), attempt.earned());
    [0, 1, 2].map(|goal| match states[goal] {
        GoalState::Lost if !earned[goal] => StarMark::Lost,
        state => StarMark::won_if(earned[goal] || state == GoalState::Met),
    })
}

/// Says whether the stars are new. A puzzle that is still being written has none kept.
fn bank(puzzle: &Puzzle, goals: [bool; 3], profile: &mut Profile) -> bool {
    Puzzle::with_id(puzzle.id).is_some() && profile.stars.keep(puzzle.id, goals)
}
