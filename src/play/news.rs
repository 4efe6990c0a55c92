//! What a throw amounts to, for the people who react to it.

use crate::rules::{Lie, Mark, Reason, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// A toss, or a kubb thrown in with nothing to be said for or against it.
    Routine,
    /// A kubb thrown in against its group.
    Tight,
    /// A kubb thrown out, with a second throw to come.
    Out,
    Miss,
    Hit,
    Double,
    /// A foul, a kubb out twice, or a king that is felled too soon and stood up again.
    Blunder,
    Win,
    /// The thrower has lost the game by it.
    Disaster,
}

impl News {
    pub fn of(verdict: &Verdict, lie: Option<Lie>) -> Self {
        match (verdict.mark, verdict.headline()) {
            (Some(Mark::King), _) => Self::Win,
            (_, Some(Reason::EarlyKing)) => Self::Disaster,
            (_, Some(Reason::KingRises | Reason::TossKing | Reason::Punishment))
            | (Some(Mark::Illegal), _) => Self::Blunder,
            (_, Some(Reason::AnotherGo)) => Self::Miss,
            (Some(_), _) => [Self::Miss, Self::Hit, Self::Double][verdict.counted.len().min(2)],
            _ => match lie {
                Some(Lie::Out) => Self::Out,
                Some(Lie::Tight) => Self::Tight,
                _ => Self::Routine,
            },
        }
    }
}
