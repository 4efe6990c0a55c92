//! The clock of a computer's turn. The more there is to throw, the brisker each throw is shown.

use super::ThrowTiming;
use crate::base::platform::Button;
use crate::base::time::Millis;
use crate::play::{Situation, Tick};
use crate::rules::{Count, Game, Phase, PieceRole};
use crate::world::pieces::Kind;

/// What is planned for. The rest of 15 s is for the physics of a heap, and a ruling at the end.
const BUDGET: Millis = 12_400;
/// Beyond this a throw could not be followed.
const BRISKEST: f32 = 2.6;
const HURRIED: f32 = 3.0;
const SKIPPING: f32 = 100.0;
/// The game raises and places kubbs this much faster in a computer's turn.
const CHORES: u32 = 3;
const RAISING_TIME: Millis = 120;
/// Kept in hand while match point may yet be called.
const MATCH_POINT_TIME: Millis = 1500;
/// A press this soon was meant for the player's own last throw.
pub const DEAF: Millis = 450;

pub struct ComputerTurn {
    /// The game's turn, or `None` for the toss.
    number: Option<u16>,
    spent: Millis,
    /// How many times faster than its leisure a throw is shown.
    briskness: f32,
    /// A has been pressed in this throw.
    hurried: bool,
    skipping: bool,
}

fn number(game: &Game) -> Option<u16> {
    (!matches!(game.phase(), Phase::Toss { .. })).then(|| game.turn())
}

impl ComputerTurn {
    pub fn begin(game: &Game) -> Self {
        Self { number: number(game), spent: 0, briskness: 1.0, hurried: false, skipping: false }
    }

    pub fn is_of(&self, game: &Game) -> bool {
        self.number == number(game)
    }

    pub const fn lose(&mut self, time: Millis) {
        self.spent += time;
    }

    pub const fn skip(&mut self) {
        self.skipping = true;
    }

    pub const fn is_skipping(&self) -> bool {
        self.skipping
    }

    /// Shares the time that is left among the throws that are left.
    pub fn next_throw(&mut self, game: &Game) {
        let left = |Count { thrown, total }| u32::from(total.saturating_sub(thrown));
        let throws_in = matches!(game.phase(), Phase::ThrowIn { .. });
        let kubbs = if throws_in { left(game.kubbs()) } else { 0 };
        let lying =
            if throws_in { game.with_role(PieceRole::Field(game.defender())).len() } else { 0 };
        let raising = (kubbs + lying as u32) * RAISING_TIME;
        let leisure = kubbs * ThrowTiming::of(Kind::Kubb).whole()
            + left(game.batons()) * ThrowTiming::of(Kind::Baton).whole();
        let base_kubbs = game.with_role(PieceRole::Base(game.defender())).len() as u32;
        let may_reach_king = base_kubbs < left(game.batons()) && !game.is_kings_turn();
        let call = if may_reach_king { MATCH_POINT_TIME } else { 0 };
        let time = BUDGET.saturating_sub(self.spent + raising + call).max(1);
        self.briskness = (leisure as f32 / time as f32).clamp(1.0, BRISKEST);
        self.hurried = false;
    }

    /// Counts a frame, and gives how far the throw's own clock moves in it.
    pub fn advance(&mut self, tick: &Tick) -> Millis {
        if tick.age(&mut self.spent) > DEAF {
            self.skipping |= tick.input.pushed.has(Button::B);
            self.hurried |= tick.input.pushed.has(Button::A) || tick.input.held.has(Button::A);
        }
        let urge = match (self.skipping, self.hurried) {
            (true, _) => SKIPPING,
            (_, true) => HURRIED,
            _ => 1.0,
        };
        (tick.elapsed as f32 * self.briskness * urge) as Millis
    }

    /// Plays a frame of raising or placing that nobody has a hand in.
    pub fn rush<T>(&mut self, tick: &mut Tick, play: impl FnOnce(&mut Tick) -> T) -> T {
        let elapsed = tick.elapsed;
        tick.elapsed = self.advance(tick).max(elapsed * CHORES);
        let result = play(tick);
        tick.elapsed = elapsed;
        result
    }
}
