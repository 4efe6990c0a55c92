//! Throwing kubbs in: rounds, second throws, rescues, and who gets punished.

use super::game::{Game, PieceRole};
use super::raising;
use super::tidy::{self, toppled_at};
use super::verdict::{Legality, Reason, Refusal, Verdict};
use crate::world::pieces::{Kind, Outcome, Piece, PieceSet, Pose};

impl Game {
    /// First throws, a rescued kubb's among them, come before second throws.
    pub(super) fn next_in_hand(&self) -> Option<Piece> {
        self.with_role(PieceRole::InHand).iter().min_by_key(|kubb| self.throws[kubb.index()])
    }

    /// Whether a kubb resting in this pose could be raised in the target half.
    pub fn would_be_in(&self, pose: &Pose) -> bool {
        raising::is_in(self.defender(), pose)
    }

    /// Whether a field kubb in the target half is in as it lies now. Later throws may change that.
    pub fn lies_in(&self, kubb: Piece) -> bool {
        self.role(kubb) == Some(PieceRole::Field(self.defender()))
            && self.layout[kubb].is_some_and(|pose| self.would_be_in(&pose))
    }

    /// What a thrown kubb may not fell: all that stands but the target half's field kubbs.
    fn protected_pieces(&self) -> PieceSet {
        self.in_play().without(self.with_role(PieceRole::Field(self.defender())))
    }

    pub(super) fn rule_on_kubb(
        &self,
        kubb: Piece,
        outcome: &Outcome,
        legality: Legality,
    ) -> Verdict {
        let mut verdict = Verdict::NOTHING;
        // A kubb may spin any way.
        if legality == Legality::Foul {
            verdict.reasons[kubb] = Some(Reason::Foul);
            let moved = |piece: &Piece| {
                tidy::rest(outcome, *piece).is_some_and(|pose| Some(pose) != self.layout[*piece])
            };
            for piece in self.on_ground().iter().filter(moved) {
                verdict.stand_back(piece, Reason::Foul);
            }
        } else {
            let base = self.with_role(PieceRole::Base(self.defender())).iter();
            let fallen = base.filter(|&kubb| toppled_at(outcome, kubb).is_some()).collect();
            self.rule_back(fallen, Reason::BatonsOnly, outcome, &mut verdict);
            self.rule_on_own_kubbs(outcome, &mut verdict);
            if self.touched_own_half(outcome) {
                verdict.reasons[kubb] = Some(Reason::TouchedOwnHalf);
            }
        }
        if verdict.reasons[kubb].is_some() {
            verdict.picked_up.insert(kubb);
        }
        if toppled_at(outcome, Piece::KING).is_some() && !self.rule_spared_king(&mut verdict) {
            self.rule_early_king(&mut verdict);
        }
        self.rule_on_survivors(self.protected_pieces(), outcome, &mut verdict);
        verdict
    }

    pub(super) fn apply_kubb(
        &mut self,
        kubb: Piece,
        outcome: &Outcome,
        verdict: &mut Verdict,
    ) -> Result<(), Refusal> {
        if self.throws[kubb.index()] > 0 {
            self.log.throw_in.second_throws += 1;
        } else if !self.rescued.contains(kubb) {
            self.tally.throw_in(1).or(Err(Refusal::WrongPhase))?;
            self.log.throw_in.kubbs += 1;
        }
        self.throws[kubb.index()] += 1;
        self.round_thrown += 1;

        let fixed = self.protected_pieces().without(verdict.counted.without(verdict.stood_back));
        self.roles[kubb.index()] = PieceRole::Field(self.defender());
        self.take_layout(outcome, Some(kubb), fixed, verdict);
        if verdict.picked_up.contains(kubb) {
            self.roles[kubb.index()] = PieceRole::RuledOut;
            self.pick_up(verdict.picked_up);
        }
        if verdict.counted.contains(Piece::KING) {
            self.log.throw_in.king = true;
            self.tally.early_king();
        }
        if self.winner().is_none() && self.next_in_hand().is_none() {
            self.end_round(verdict);
        }
        Ok(())
    }

    /// Rules kubbs out. That waits until the round's last throw, since any throw can knock others
    /// in or out.
    fn end_round(&mut self, verdict: &mut Verdict) {
        let thrown = self
            .with_role(PieceRole::Field(self.defender()))
            .union(self.with_role(PieceRole::RuledOut));
        let out: PieceSet = thrown.iter().filter(|&kubb| !self.lies_in(kubb)).collect();
        for kubb in out.iter() {
            let (role, reason) = match self.throws[kubb.index()] {
                0 => {
                    self.rescued.insert(kubb);
                    self.log.throw_in.rescued += 1;
                    (PieceRole::InHand, Reason::Rescue)
                }
                1 => (PieceRole::InHand, Reason::SecondThrow),
                _ => {
                    self.log.throw_in.punished += 1;
                    (PieceRole::Punishment, Reason::Punishment)
                }
            };
            self.roles[kubb.index()] = role;
            verdict.reasons[kubb].get_or_insert(reason);
        }
        verdict.picked_up = verdict.picked_up.union(out);
        if self.next_in_hand().is_some() {
            self.round_thrown = 0;
            self.pick_up(out);
        } else {
            out.iter().for_each(|kubb| self.layout[kubb] = None);
            self.lay_out_for_raising();
        }
    }

    fn pick_up(&mut self, kubbs: PieceSet) {
        let mut unsettled = PieceSet::EMPTY;
        for kubb in kubbs.iter() {
            let pose = self.layout[kubb].take();
            unsettled = unsettled.union(self.propped_by(kubb, pose));
        }
        self.settle(unsettled, self.protected_pieces());
    }

    /// Sets vertical what landed on end, and brings the rest flat to the ground, lowest first.
    fn lay_out_for_raising(&mut self) {
        let field = self.with_role(PieceRole::Field(self.defender()));
        let lying = |kubb: &Piece| {
            self.layout[*kubb].is_some_and(|pose| !tidy::would_stand(Kind::Kubb, &pose))
        };
        self.to_raise = field.iter().filter(lying).collect();
        self.straighten(self.in_play().without(self.to_raise));
        let mut waiting = self.to_raise;
        while let Some((kubb, pose)) = self.lowest(waiting) {
            self.put_down(
                kubb,
                tidy::flat(Kind::Kubb, &pose),
                self.in_play().without(waiting),
                true,
            );
            waiting.remove(kubb);
        }
    }
}
