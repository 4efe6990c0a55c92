//! The king toss, thrown by A and then by B, and the two choices that follow it.

use super::game::{Game, Phase};
use super::options::PerSide;
use super::outline::Outline;
use super::tally::Tally;
use super::tidy::toppled_at;
use super::verdict::{Legality, Reason, Refusal, Verdict};
use crate::base::math;
use crate::base::space::Metres;
use crate::base::stored;
use crate::world::pieces::{Layout, Outcome, Piece};
use crate::world::pitch::Side;

/// What is left to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// The winner's pick.
    OrderOrEnd,
    Order,
    End,
}

impl Pick {
    pub const fn choices(self) -> &'static [TossChoice] {
        match self {
            Self::OrderOrEnd => &[
                TossChoice::ThrowFirst,
                TossChoice::ThrowSecond,
                TossChoice::KeepEnd,
                TossChoice::SwapEnds,
            ],
            Self::Order => &[TossChoice::ThrowFirst, TossChoice::ThrowSecond],
            Self::End => &[TossChoice::KeepEnd, TossChoice::SwapEnds],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TossChoice {
    ThrowFirst,
    ThrowSecond,
    KeepEnd,
    SwapEnds,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lag {
    struck_king: bool,
    felled_king: bool,
    foul: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Toss {
    Throwing {
        by_a: Option<Lag>,
    },
    /// The teams keep the ends they tossed from until both choices are made.
    Choosing {
        winner: Side,
        winners_choice: Option<TossChoice>,
    },
}

impl Toss {
    pub const START: Self = Self::Throwing { by_a: None };

    pub fn actor(&self) -> Side {
        match *self {
            Self::Throwing { by_a: None } => Side::A,
            Self::Throwing { .. } => Side::B,
            Self::Choosing { winner, winners_choice: None } => winner,
            Self::Choosing { winner, .. } => winner.other(),
        }
    }

    pub fn phase(&self) -> Phase {
        let Self::Choosing { winners_choice, .. } = self else {
            return Phase::Toss { baton: baton_of(self.actor()) };
        };
        let pick = match winners_choice {
            None => Pick::OrderOrEnd,
            Some(TossChoice::ThrowFirst | TossChoice::ThrowSecond) => Pick::End,
            Some(TossChoice::KeepEnd | TossChoice::SwapEnds) => Pick::Order,
        };
        Phase::ChooseAfterToss { chooser: self.actor(), pick }
    }
}

fn baton_of(side: Side) -> Piece {
    Piece::baton(side as usize)
}

/// Wood to wood, as a toss is measured.
pub fn gap_to_king(layout: &Layout, baton: Piece) -> Option<Metres> {
    let outline = |piece: Piece| Some(Outline::of(piece.kind(), &layout[piece]?));
    Some(outline(baton)?.gap(&outline(Piece::KING)?))
}

impl Game {
    /// From a side's toss baton to the king, wood to wood, while the toss lies on the ground.
    pub fn toss_gap(&self, side: Side) -> Option<Metres> {
        self.toss.and(gap_to_king(&self.layout, baton_of(side)))
    }

    pub(super) fn rule_on_toss(
        &self,
        baton: Piece,
        outcome: &Outcome,
        legality: Legality,
    ) -> Verdict {
        let mut verdict = Verdict::NOTHING;
        verdict.reasons[baton] = legality.fault();
        let mut kubbs = self.in_play();
        kubbs.remove(Piece::KING);
        self.rule_back(kubbs, Reason::NotByAThrow, outcome, &mut verdict);
        if toppled_at(outcome, Piece::KING).is_some() {
            verdict.stand_back(Piece::KING, Reason::TossKing);
        }
        verdict
    }

    pub(super) fn apply_toss(
        &mut self,
        baton: Piece,
        outcome: &Outcome,
        legality: Legality,
        verdict: &mut Verdict,
    ) {
        let felled_king = verdict.stood_back.contains(Piece::KING);
        let struck_king = felled_king || outcome.touched.contains(Piece::KING);
        let lag = Lag { struck_king, felled_king, foul: legality != Legality::Legal };
        self.take_layout(outcome, Some(baton), self.in_play(), verdict);
        let Some(Toss::Throwing { by_a: Some(by_a) }) = self.toss else {
            self.toss = Some(Toss::Throwing { by_a: Some(lag) });
            return;
        };
        if let Some(winner) = self.toss_winner(PerSide([by_a, lag])) {
            self.toss = Some(Toss::Choosing { winner, winners_choice: None });
        } else {
            verdict.reasons[baton] = Some(Reason::TossAgain);
            self.start(*self.options(), None);
        }
    }

    fn toss_winner(&self, lags: PerSide<Lag>) -> Option<Side> {
        if lags.0.iter().all(|lag| lag.struck_king) && lags.0.iter().any(|lag| lag.felled_king) {
            return None;
        }
        let [a, b] = Side::BOTH.map(|side| {
            let counts = !lags[side].felled_king && !lags[side].foul;
            let gap = self.toss_gap(side).filter(|_| counts);
            gap.map_or(i32::MAX, |gap| math::round(gap * 1000.0))
        });
        (a != b).then_some(if a < b { Side::A } else { Side::B })
    }

    /// Makes one of the [`Pick::choices`]. After the second, the game begins.
    pub fn choose(&mut self, choice: TossChoice) -> Result<(), Refusal> {
        let (Some(Toss::Choosing { winner, winners_choice }), Phase::ChooseAfterToss { pick, .. }) =
            (self.toss, self.phase())
        else {
            return Err(Refusal::WrongPhase);
        };
        if !pick.choices().contains(&choice) {
            return Err(Refusal::WrongPhase);
        }
        let Some(winners_choice) = winners_choice else {
            self.toss = Some(Toss::Choosing { winner, winners_choice: Some(choice) });
            return Ok(());
        };
        let winner_starts =
            winners_choice == TossChoice::ThrowFirst || choice == TossChoice::ThrowSecond;
        self.ends_swapped =
            winners_choice == TossChoice::SwapEnds || choice == TossChoice::SwapEnds;
        self.first = if winner_starts != self.ends_swapped { winner } else { winner.other() };
        let options = *self.options();
        let options = if self.ends_swapped { options.with_ends_swapped() } else { options };
        self.tally = Tally::new(options, self.first);
        self.toss = None;
        self.set_up(options.base_kubbs);
        Ok(())
    }
}

stored!(enum TossChoice { 0 => ThrowFirst, 1 => ThrowSecond, 2 => KeepEnd, 3 => SwapEnds });
stored!(struct Lag { 0: struck_king, 1: felled_king, 2: foul });
stored!(enum Toss { 0 => Throwing { by_a }, 1 => Choosing { winner, winners_choice } });
