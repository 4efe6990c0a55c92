//! What a baton counts for.

use super::game::{Game, Phase, PieceRole};
use super::tally::{Mark, Target};
use super::tidy::{self, toppled_at};
use super::verdict::{Legality, Reason, Refusal, Verdict};
use crate::world::pieces::{Outcome, Piece, PieceSet};

impl Game {
    pub(super) fn rule_on_baton(
        &self,
        baton: Piece,
        outcome: &Outcome,
        legality: Legality,
    ) -> Verdict {
        let mut verdict = Verdict::NOTHING;
        let own_half = self.touched_own_half(outcome);
        let fault = if own_half { Some(Reason::TouchedOwnHalf) } else { legality.fault() };
        let king_shot = self.tally.target() == Target::King;

        let (field, base) = if let Some(fault) = fault {
            verdict.reasons[baton] = Some(fault);
            self.rule_back(self.in_play(), fault, outcome, &mut verdict);
            (0, 0)
        } else {
            self.rule_on_own_kubbs(outcome, &mut verdict);
            self.count_kubbs(outcome, &mut verdict)
        };
        let king_fell = toppled_at(outcome, Piece::KING).is_some()
            && (king_shot || !self.rule_spared_king(&mut verdict));
        verdict.mark = Some(if king_fell && !king_shot && !own_half {
            self.rule_early_king(&mut verdict);
            Mark::EarlyKing { field, base }
        } else if fault.is_some() {
            Mark::Illegal
        } else if king_fell {
            count(Piece::KING, outcome, &mut verdict);
            Mark::King
        } else if king_shot {
            Mark::KingMissed
        } else {
            Mark::Kubbs { field, base }
        });
        self.rule_on_survivors(self.in_play(), outcome, &mut verdict);
        if self.gives_another_go(outcome) {
            (verdict.mark, verdict.reasons[baton]) = (None, Some(Reason::AnotherGo));
            verdict.picked_up.insert(baton);
        }
        verdict
    }

    /// Whether this is a child's first go with a baton, and it fells nothing.
    pub(super) fn gives_another_go(&self, outcome: &Outcome) -> bool {
        self.is_childs_throw
            && !self.is_second_go
            && matches!(self.phase(), Phase::Baton { .. })
            && self.in_play().iter().all(|piece| toppled_at(outcome, piece).is_none())
    }

    /// The pitch is left as after any miss, but for the baton.
    #[inline(never)]
    pub(super) fn hand_back(&mut self, baton: Piece, outcome: &Outcome, verdict: &Verdict) {
        self.is_second_go = true;
        self.take_layout(outcome, Some(baton), self.in_play(), verdict);
        let pose = self.layout[baton].take();
        self.settle(self.propped_by(baton, pose), self.in_play());
    }

    /// Returns the field kubbs and base kubbs that count.
    fn count_kubbs(&self, outcome: &Outcome, verdict: &mut Verdict) -> (u8, u8) {
        let (mut field, mut base) = (0, 0);
        let mut cleared_at = Some(f32::MIN);
        for kubb in self.with_role(PieceRole::Field(self.defender())).iter() {
            let time = toppled_at(outcome, kubb);
            cleared_at = cleared_at.zip(time).map(|(others, time)| others.max(time));
            if time.is_some() {
                field += 1;
                count(kubb, outcome, verdict);
                if self.options().short_game {
                    verdict.reasons[kubb].get_or_insert(Reason::FelledTwice);
                }
            }
        }
        for kubb in self.with_role(PieceRole::Base(self.defender())).iter() {
            let Some(time) = toppled_at(outcome, kubb) else { continue };
            if cleared_at.is_some_and(|cleared| cleared <= time) {
                base += 1;
                count(kubb, outcome, verdict);
            } else {
                verdict.stand_back(kubb, Reason::FieldKubbsFirst);
            }
        }
        (field, base)
    }

    pub(super) fn touched_own_half(&self, outcome: &Outcome) -> bool {
        !outcome.touched.intersection(self.with_role(PieceRole::Field(self.attacker()))).is_empty()
    }

    /// The attacker gains nothing by moving its own half's field kubbs, or felling its base kubbs.
    pub(super) fn rule_on_own_kubbs(&self, outcome: &Outcome, verdict: &mut Verdict) {
        let base = self.with_role(PieceRole::Base(self.attacker())).iter();
        let fallen: PieceSet = base.filter(|&kubb| toppled_at(outcome, kubb).is_some()).collect();
        let own = fallen.union(self.with_role(PieceRole::Field(self.attacker())));
        self.rule_back(own, Reason::OwnKubb, outcome, verdict);
    }

    /// Stands a king who fell too soon back if this throw spares him, and says whether it does.
    pub(super) fn rule_spared_king(&self, verdict: &mut Verdict) -> bool {
        if self.is_childs_throw {
            verdict.stand_back(Piece::KING, Reason::KingSpared);
        }
        self.is_childs_throw
    }

    pub(super) fn rule_early_king(&self, verdict: &mut Verdict) {
        verdict.counted.insert(Piece::KING);
        if self.options().resurrection_king {
            verdict.stand_back(Piece::KING, Reason::KingRises);
        } else {
            verdict.stood_back.remove(Piece::KING);
            verdict.reasons[Piece::KING] = Some(Reason::EarlyKing);
        }
    }

    pub(super) fn apply_baton(
        &mut self,
        baton: Piece,
        outcome: &Outcome,
        verdict: &Verdict,
    ) -> Result<(), Refusal> {
        let mark = verdict.mark.ok_or(Refusal::WrongPhase)?;
        self.tally.baton(mark).or(Err(Refusal::WrongPhase))?;
        self.log.push(mark);
        self.is_second_go = false;
        let down = verdict.counted.without(verdict.stood_back);
        let fixed = self.in_play().without(down);
        for kubb in Piece::kubbs().filter(|&kubb| down.contains(kubb)) {
            let leaves =
                self.options().short_game && matches!(self.role(kubb), Some(PieceRole::Field(_)));
            self.roles[kubb.index()] =
                if leaves { PieceRole::OutOfPlay } else { PieceRole::Felled };
        }
        self.take_layout(outcome, Some(baton), fixed, verdict);
        // A piece that is down must not look like a target.
        let looks_up = |piece: &Piece| {
            self.layout[*piece].is_some_and(|pose| tidy::would_stand(piece.kind(), &pose))
        };
        self.settle(down.iter().filter(looks_up).collect(), fixed);
        Ok(())
    }
}

/// Counts a toppled piece, and gives a reason to show if it does not look fallen.
fn count(piece: Piece, outcome: &Outcome, verdict: &mut Verdict) {
    verdict.counted.insert(piece);
    if outcome.levelled[piece].is_none() {
        verdict.reasons[piece] = Some(Reason::Leaner);
    } else if tidy::rest(outcome, piece).is_some_and(|pose| tidy::would_stand(piece.kind(), &pose))
    {
        verdict.reasons[piece] = Some(Reason::WentOver);
    }
}
