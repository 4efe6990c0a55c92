//! One try at a challenge: its rounds and its score.

use super::terms::{KingPoints, KubbPoints};
use super::{Challenge, Goal};
use crate::base::math;
use crate::base::space::Metres;
use crate::rules::{Ending, Game, Legality, Lie, Phase, Reason, Target, Verdict};
use crate::world::pieces::{Outcome, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundEnd {
    /// With these points for spare batons.
    Cleared { bonus: u8 },
    /// Nothing is left to throw.
    Spent,
    /// The round's points are lost.
    EarlyKing,
}

/// What follows a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    Round,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    challenge: &'static Challenge,
    round: u8,
    score: u16,
    round_score: u8,
    /// The kubbs felled in this round.
    felled: u8,
    /// The kings felled in a row.
    streak: u8,
    batons_thrown: u16,
    round_end: Option<RoundEnd>,
}

impl Run {
    /// Arranges the first round on `game`.
    pub fn start(challenge: &'static Challenge, game: &mut Game) -> Self {
        challenge.round(0, 0).arrange(game);
        Self {
            challenge,
            round: 0,
            score: 0,
            round_score: 0,
            felled: 0,
            streak: 0,
            batons_thrown: 0,
            round_end: None,
        }
    }

    pub const fn challenge(&self) -> &'static Challenge {
        self.challenge
    }

    /// Counted from 1, and out of how many.
    pub const fn round(&self) -> (u8, Option<u8>) {
        (self.round.saturating_add(1), self.challenge.rounds())
    }

    /// Capped at 255, which only the open pitch can reach.
    pub fn score(&self) -> u8 {
        self.score.try_into().unwrap_or(u8::MAX)
    }

    /// The open pitch's count: the pieces felled, and the batons that it took.
    pub const fn felled_and_thrown(&self) -> (u16, u16) {
        (self.score, self.batons_thrown)
    }

    /// How far behind the baseline the next throw is made from.
    pub fn step_back(&self) -> Metres {
        match self.challenge.scoring.king {
            KingPoints::Streak { step_back } => step_back * f32::from(self.streak),
            KingPoints::Each(_) => 0.0,
        }
    }

    /// `None` while the round goes on.
    pub const fn round_end(&self) -> Option<RoundEnd> {
        self.round_end
    }

    /// Has the rules judge a throw, and scores it.
    #[inline(never)]
    pub fn judge(&mut self, game: &mut Game, outcome: &Outcome, legality: Legality) -> Verdict {
        let Ok(preview) = game.preview(outcome, legality) else { return Verdict::NOTHING };
        let Challenge { goal, scoring, .. } = *self.challenge;
        let mut last_kubb = false;
        let points = match game.phase() {
            Phase::ThrowIn { kubb, .. } => {
                last_kubb = goal == Goal::ThrowIn && game.kubbs().thrown + 1 == game.kubbs().total;
                match game.lie(kubb, &outcome.rest) {
                    Lie::Tight => scoring.tight,
                    Lie::First(_) | Lie::Close(_) => scoring.close,
                    Lie::Stray(_) | Lie::Out => 0,
                }
            }
            Phase::Baton { .. } => self.count_baton(game, &preview),
            _ => 0,
        };
        let mut verdict = game.judge(outcome, legality).unwrap_or(Verdict::NOTHING);
        if last_kubb {
            // The challenge gives no second throws, so it must not promise one.
            for kubb in Piece::kubbs() {
                verdict.reasons[kubb].take_if(|reason| *reason == Reason::SecondThrow);
            }
        }

        let cleared = RoundEnd::Cleared { bonus: scoring.spare_baton * spare_batons(game) };
        self.round_end = match game.phase() {
            Phase::Over { ending: Ending::EarlyKing, .. } => Some(RoundEnd::EarlyKing),
            _ if last_kubb => Some(RoundEnd::Spent),
            Phase::Over { .. } => Some(cleared),
            _ if goal == Goal::Kubbs && game.tally().target() == Target::King => Some(cleared),
            Phase::TurnOver => Some(RoundEnd::Spent),
            _ => None,
        };
        match self.round_end {
            Some(RoundEnd::EarlyKing) => self.score -= u16::from(self.round_score),
            Some(RoundEnd::Cleared { bonus }) => self.add(points + bonus),
            _ => self.add(points),
        }
        verdict
    }

    /// Whether the last round has ended, so that the score is final.
    pub fn is_over(&self) -> bool {
        self.is_last_round() && self.round_end.is_some()
    }

    /// Once a round has ended, arranges the next if there is one.
    pub fn next_round(&mut self, game: &mut Game) -> Next {
        if self.is_last_round() {
            return Next::Over;
        }
        self.round = self.round.saturating_add(1);
        self.challenge.round(self.round, self.felled).arrange(game);
        (self.round_score, self.felled, self.round_end) = (0, 0, None);
        Next::Round
    }

    fn is_last_round(&self) -> bool {
        self.challenge.rounds().is_some_and(|rounds| self.round + 1 >= rounds)
    }

    fn add(&mut self, points: u8) {
        self.round_score += points;
        self.score = self.score.saturating_add(points.into());
    }

    fn count_baton(&mut self, game: &Game, verdict: &Verdict) -> u8 {
        let kubbs = Piece::kubbs().filter(|&kubb| verdict.counted.contains(kubb));
        let king = verdict.counted.contains(Piece::KING);
        self.batons_thrown = self.batons_thrown.saturating_add(1);
        self.felled += kubbs.clone().count() as u8;
        self.streak = if king { self.streak.saturating_add(1) } else { 0 };
        let metres = |kubb| game.layout()[kubb].map_or(0, |pose| math::round(pose.centre.y) as u8);
        let scoring = self.challenge.scoring;
        let for_kubbs = match scoring.kubb {
            KubbPoints::Each(points) => kubbs.count() as u8 * points,
            KubbPoints::Metres => kubbs.map(metres).sum(),
        };
        for_kubbs
            + match scoring.king {
                KingPoints::Each(points) => u8::from(king) * points,
                KingPoints::Streak { .. } => self.streak,
            }
    }
}

fn spare_batons(game: &Game) -> u8 {
    game.batons().total - game.batons().thrown
}
