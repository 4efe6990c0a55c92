//! What a match's throws, turns and games amount to. Goals and feats are judged on these alone.

use super::session::Session;
use crate::base::space::{Magnitude, Metres, Offset};
use crate::physics::{Cut, Loft, Style};
use crate::rules::{
    Ending, Game, Lie, Mark, Phase, Pick, PieceRole, PlayerNumber, Rate, Target, Team, Verdict,
};
use crate::throw::Throw;
use crate::world::pieces::{Kind, Outcome, Piece};
use crate::world::pitch::{self, Side};

/// Kubbs whose centres lie this near a thrown one make a pile with it.
const PILED: Metres = 0.3;

/// Something that one team has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fact {
    TossWon,
    Kubb(KubbFact),
    Baton(BatonFact),
    /// Follows every baton.
    TurnSoFar(TurnFact),
    /// Follows the turn's last baton.
    Turn(TurnFact),
    /// Comes last, and to both teams.
    Game(GameFact),
}

/// A kubb thrown in, as it came to rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KubbFact {
    pub lie: Lie,
    pub cut: Cut,
    /// Past the centre line.
    pub depth: Metres,
    /// How many kubbs lie within [`PILED`] of it, itself included.
    pub pile: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BatonFact {
    pub target: Target,
    pub mark: Mark,
    /// With the high loft.
    pub is_lob: bool,
    pub is_helicopter: bool,
    /// From the thrower to where it was sent, with x across the pitch.
    pub reach: Offset,
    pub from_advantage: bool,
    /// The thrower's batons in this game, this one included.
    pub number: u16,
    /// How many of the latest of them hit. 0 if this one missed.
    pub streak: u16,
    /// The turn had no other to spare.
    pub is_last: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnFact {
    /// Batons that felled anything, of those thrown.
    pub hits: Rate,
    pub field_felled: u8,
    pub base_felled: u8,
    /// The batons that it took to fell every field kubb, if there were any and all fell.
    pub cleared_in: Option<u8>,
    pub thrown_in: u8,
    pub second_throws: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameFact {
    pub won: bool,
    pub ending: Ending,
    /// Of both teams together.
    pub turns: u16,
    /// Batons that felled anything, of those thrown.
    pub hits: Rate,
    pub eight_metres: Rate,
    pub their_eight_metres: Rate,
    pub king: Rate,
    pub their_king: Rate,
    /// Kubbs that needed no second throw.
    pub thrown_in: Rate,
    /// The team's own base kubbs that were felled.
    pub base_lost: u8,
    /// The most by which it ever had more base kubbs left to fell than the other team.
    pub worst_deficit: u8,
    /// The other team had an advantage line in some turn.
    pub gave_advantage: bool,
    /// If this game ended the match: the team's games, and the other's.
    pub final_score: Option<[u8; 2]>,
}

/// What must be noted of a throw before the rules tidy the pitch.
#[derive(Clone, Copy)]
pub struct Prelude {
    side: Side,
    phase: Phase,
    throw: Throw,
    kubb: Option<KubbFact>,
    from_advantage: bool,
    is_last: bool,
}

impl Prelude {
    #[inline(never)]
    pub fn of(game: &Game, throw: &Throw, outcome: &Outcome) -> Self {
        let kubb = match (game.phase(), throw.delivery.style) {
            (Phase::ThrowIn { kubb, .. }, Style::Kubb { cut }) => {
                KubbFact::of(game, kubb, cut, outcome)
            }
            _ => None,
        };
        Self {
            side: game.attacker(),
            phase: game.phase(),
            throw: *throw,
            kubb,
            from_advantage: game.tally().has_advantage(),
            is_last: game.tally().batons_left() == 1,
        }
    }

    /// Tells `hear` all that the throw amounts to, once `session` has judged it.
    #[inline(never)]
    pub fn tell(
        &self,
        session: &Session,
        thrower: PlayerNumber,
        verdict: &Verdict,
        hear: &mut dyn FnMut(Team, &Fact),
    ) {
        let (game, series) = (session.game(), &session.series);
        let mut tell = |side, fact| hear(series.team(side), &fact);
        if let Phase::ChooseAfterToss { chooser, pick: Pick::OrderOrEnd } = game.phase() {
            tell(chooser, Fact::TossWon);
        }
        if let Some(kubb) = self.kubb.filter(|_| !verdict.counted.contains(Piece::KING)) {
            tell(self.side, Fact::Kubb(kubb));
        }
        if let (Phase::Baton { target, .. }, Some(mark)) = (self.phase, verdict.mark) {
            tell(self.side, Fact::Baton(self.baton(session, thrower, target, mark)));
            let turn = TurnFact::of(game);
            tell(self.side, Fact::TurnSoFar(turn));
            if matches!(game.phase(), Phase::TurnOver | Phase::Over { .. }) {
                tell(self.side, Fact::Turn(turn));
            }
        }
        for side in Side::BOTH {
            if let Some(fact) = GameFact::of(session, side) {
                tell(side, Fact::Game(fact));
            }
        }
    }

    fn baton(
        &self,
        session: &Session,
        thrower: PlayerNumber,
        target: Target,
        mark: Mark,
    ) -> BatonFact {
        let delivery = &self.throw.delivery;
        let (mut number, mut streak) = (0, 0);
        for mark in session.record.marks_by(self.side, thrower) {
            number += 1;
            streak = if mark.is_hit() { streak + 1 } else { 0 };
        }
        BatonFact {
            target,
            mark,
            is_lob: delivery.loft > Loft::Middle.degrees(Kind::Baton),
            is_helicopter: self.throw.helicopter,
            reach: delivery.to - delivery.from,
            from_advantage: self.from_advantage && target != Target::King,
            number,
            streak,
            is_last: self.is_last,
        }
    }
}

impl KubbFact {
    fn of(game: &Game, kubb: Piece, cut: Cut, outcome: &Outcome) -> Option<Self> {
        let spot = outcome.rest[kubb]?.spot();
        let others = game.with_role(PieceRole::Field(game.defender())).iter();
        let near = others
            .filter_map(|other| outcome.rest[other])
            .filter(|other| (other.spot() - spot).magnitude() < PILED);
        Some(Self {
            lie: game.lie(kubb, &outcome.rest),
            cut,
            depth: game.attacker().view(spot).y - pitch::CENTRE_LINE,
            pile: near.count() as u8 + 1,
        })
    }
}

impl BatonFact {
    /// The kubbs that count. None do with an early king.
    pub const fn kubbs(&self) -> u8 {
        if let Mark::Kubbs { field, base } = self.mark { field + base } else { 0 }
    }

    pub const fn felled_base(&self) -> bool {
        matches!(self.mark, Mark::Kubbs { base: 1.., .. })
    }
}

impl TurnFact {
    fn of(game: &Game) -> Self {
        let turn = game.turn_so_far();
        let mut fact = Self {
            hits: hits_among(turn.marks()),
            field_felled: 0,
            base_felled: 0,
            cleared_in: None,
            thrown_in: turn.throw_in.kubbs,
            second_throws: turn.throw_in.second_throws,
        };
        let is_clear = game.tally().field_kubbs(game.defender()) == 0;
        for (number, mark) in (1..).zip(turn.marks()).filter(|(_, mark)| mark.is_hit()) {
            let (field, base) = mark.kubbs();
            fact.field_felled += field;
            fact.base_felled += base;
            if field > 0 && is_clear {
                fact.cleared_in = Some(number);
            }
        }
        fact
    }
}

impl GameFact {
    /// `None` while the game goes on.
    #[inline(never)]
    fn of(session: &Session, side: Side) -> Option<Self> {
        let (game, series, record) = (session.game(), &session.series, &session.record);
        let (winner, ending) = game.tally().result()?;
        let stats = record.stats();
        let (own, theirs) = (&stats[side], &stats[side.other()]);
        let mut standing = game.options().base_kubbs;
        let (mut worst_deficit, mut gave_advantage) = (0, false);
        for (attacker, turn) in record.turns_by_side() {
            let felled: u8 = turn.marks().map(|mark| mark.kubbs().1).sum();
            standing[attacker.other()] = standing[attacker.other()].saturating_sub(felled);
            worst_deficit =
                standing[side.other()].saturating_sub(standing[side]).max(worst_deficit);
            gave_advantage |= attacker != side && turn.advantage;
        }
        let games = [side, side.other()].map(|side| series.wins(series.team(side)));
        Some(Self {
            won: winner == side,
            ending,
            turns: game.turn(),
            hits: hits_among(record.marks_of(side)),
            eight_metres: own.eight_metres,
            their_eight_metres: theirs.eight_metres,
            king: own.king,
            their_king: theirs.king,
            thrown_in: own.thrown_in,
            base_lost: game.options().base_kubbs[side].saturating_sub(standing[side]),
            worst_deficit,
            gave_advantage,
            final_score: series.winner().map(|_| games),
        })
    }
}

fn hits_among(marks: impl Iterator<Item = Mark>) -> Rate {
    marks.fold(Rate::default(), |Rate { hits, tries }, mark| Rate {
        hits: hits + u32::from(mark.is_hit()),
        tries: tries + 1,
    })
}
