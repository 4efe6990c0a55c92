//! A game as bytes, and what must hold of one before it is played on.

use super::game::{Game, PieceRole};
use super::raising::End;
use crate::base::stored;
use crate::world::pieces::{KUBBS, Piece};
use crate::world::pitch::Side;

stored!(enum End { 0 => Near, 1 => Far });
stored!(enum PieceRole {
    0 => Base(side), 1 => Field(side), 2 => Felled, 3 => InHand,
    4 => RuledOut, 5 => Punishment, 6 => OutOfPlay,
});
stored!(struct Game {
    0: tally, 1: layout, 2: roles, 3: throws, 4: round_thrown in 0..=2 * KUBBS as u8, 5: rescued,
    6: to_raise, 7: begun, 8: toss, 9: first, 10: ends_swapped, 11: log, 12: is_second_go;
    is_childs_throw = false,
} if |game| game.counts_agree() && game.can_go_on());

impl Game {
    fn counts_agree(&self) -> bool {
        let (tally, attacker) = (&self.tally, self.tally.attacker());
        let count = |role| self.with_role(role).len();
        let unthrown = self.with_role(PieceRole::InHand).without(self.rescued).iter();
        let due = unthrown.filter(|kubb| self.throws[kubb.index()] == 0).count();
        let at_target_half = [
            PieceRole::Field(attacker.other()),
            PieceRole::InHand,
            PieceRole::RuledOut,
            PieceRole::Punishment,
        ];
        [
            (tally.base_kubbs(Side::A), count(PieceRole::Base(Side::A))),
            (tally.base_kubbs(Side::B), count(PieceRole::Base(Side::B))),
            (tally.field_kubbs(attacker), count(PieceRole::Field(attacker))),
            (
                tally.field_kubbs(attacker.other()),
                at_target_half.into_iter().map(count).sum::<usize>() - due,
            ),
            (tally.due(), due),
            (tally.felled(), count(PieceRole::Felled)),
            (tally.batons_thrown(), self.log.marks().count()),
        ]
        .into_iter()
        .all(|(counted, found)| usize::from(counted) == found)
    }

    fn can_go_on(&self) -> bool {
        let none = |role| self.with_role(role).is_empty();
        let unplayed = self.turn() == 1 && self.tally.batons_thrown() == 0;
        let most_throws =
            |kubb: Piece| if self.role(kubb) == Some(PieceRole::InHand) { 1 } else { 2 };
        self.in_play().without(self.on_ground()).is_empty()
            && self.to_raise.without(self.with_role(PieceRole::Field(self.defender()))).is_empty()
            && self.begun.is_none_or(|(kubb, _)| self.to_raise.contains(kubb))
            && Piece::kubbs().all(|kubb| self.throws[kubb.index()] <= most_throws(kubb))
            && (none(PieceRole::RuledOut) || !none(PieceRole::InHand) || self.winner().is_some())
            && (self.to_raise.is_empty() || none(PieceRole::InHand))
            && (self.toss.is_none()
                || unplayed && none(PieceRole::InHand) && self.winner().is_none())
    }
}
