//! What the throw cycle reads of whatever is being played: a game of kubb, or a try at an
//! arrangement.

use crate::base::space::{Metres, Spot};
use crate::challenge::puzzle::Try;
use crate::physics::Simulation;
use crate::rules::{Game, Legality, Phase, Target};
use crate::throw::Lineup;
use crate::world::pieces::{Layout, Piece, PieceSet};
use crate::world::pitch::{self, Side};

const KING: PieceSet = PieceSet::of(&[Piece::KING]);
/// The least and the greatest x at which anybody throws.
pub const WHOLE_LINE: [Metres; 2] = [0.1 - pitch::HALF_WIDTH, pitch::HALF_WIDTH - 0.1];

pub trait Situation {
    fn layout(&self) -> &Layout;

    /// What has been counted, and lies where it fell.
    fn down(&self) -> PieceSet;

    /// What the next baton is for.
    fn targets(&self) -> PieceSet;

    /// What it would be a blunder to fell.
    fn forbidden(&self) -> PieceSet;

    /// The flag for that blunder.
    fn blunder(&self) -> &'static str;

    /// The next throw, if a throw comes next.
    fn lineup(&self) -> Option<Lineup>;

    /// What a throw fells that is worth a burst, as far as its outcome is known.
    fn falling(&self, legality: Legality, simulation: &Simulation) -> PieceSet;

    /// The end that is thrown from.
    fn side(&self) -> Side {
        Side::A
    }

    fn advantage_line(&self) -> Option<Metres> {
        None
    }

    /// The stretch of the line on which the thrower may stand.
    fn walk(&self) -> [Metres; 2] {
        WHOLE_LINE
    }

    fn is_kings_turn(&self) -> bool {
        self.targets() == KING && self.forbidden().intersection(KING).is_empty()
    }
}

impl Situation for Game {
    fn layout(&self) -> &Layout {
        self.layout()
    }

    fn down(&self) -> PieceSet {
        self.down()
    }

    fn targets(&self) -> PieceSet {
        self.targets()
    }

    fn forbidden(&self) -> PieceSet {
        let is_due = matches!(self.phase(), Phase::Baton { target: Target::King, .. });
        if is_due { PieceSet::EMPTY } else { KING }
    }

    fn blunder(&self) -> &'static str {
        "TOO SOON"
    }

    fn lineup(&self) -> Option<Lineup> {
        self.piece_to_throw().map(|piece| lineup(self, piece))
    }

    fn falling(&self, legality: Legality, simulation: &Simulation) -> PieceSet {
        let outcome = simulation.outcome();
        if simulation.is_finished() {
            let verdict = self.preview(outcome, legality);
            return verdict.map_or(PieceSet::EMPTY, |verdict| verdict.counted);
        }
        let counts = matches!(self.phase(), Phase::Baton { .. }) && legality == Legality::Legal;
        let candidates = self.targets().union(KING).iter();
        candidates.filter(|&piece| counts && outcome.levelled[piece].is_some()).collect()
    }

    fn side(&self) -> Side {
        self.attacker()
    }

    fn advantage_line(&self) -> Option<Metres> {
        self.advantage_line()
    }
}

pub fn lineup(game: &Game, piece: Piece) -> Lineup {
    let side = game.attacker();
    let line = side.view(Spot::new(0.0, game.throwing_line())).y;
    Lineup { side, piece, line, targets: game.targets() }
}

impl Situation for Try {
    fn layout(&self) -> &Layout {
        self.layout()
    }

    fn down(&self) -> PieceSet {
        self.down()
    }

    fn targets(&self) -> PieceSet {
        self.left()
    }

    fn forbidden(&self) -> PieceSet {
        self.spared().without(self.left())
    }

    fn blunder(&self) -> &'static str {
        "NOT THAT"
    }

    fn lineup(&self) -> Option<Lineup> {
        self.lineup()
    }

    fn falling(&self, legality: Legality, simulation: &Simulation) -> PieceSet {
        let (outcome, is_known) = (simulation.outcome(), simulation.is_finished());
        let falls = |&piece: &Piece| {
            (is_known || outcome.levelled[piece].is_some())
                && legality == Legality::Legal
                && self.felled_at(outcome, piece).is_some()
        };
        self.left().union(self.spared()).iter().filter(falls).collect()
    }

    fn walk(&self) -> [Metres; 2] {
        self.arrangement().walk.map(|x| x.clamp(WHOLE_LINE[0], WHOLE_LINE[1]))
    }
}
