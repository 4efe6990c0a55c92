//! How far the owner has come on the tour, and what each rival has shown.

use crate::base::stored;
use crate::base::stored::{Blank, Decoder, Encoder, Loaded, Stored, Variants, Written};
use crate::career::facts::Fact;
use crate::career::goals::{GoalTicks, RivalGoal};
use crate::career::rating::Rating;
use crate::career::records::Score;
use crate::opponent::Rival;
use crate::rules::Stats;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rivalry {
    /// The owner's matches against this rival.
    pub score: Score,
    /// The rival's own throwing in them.
    pub throwing: Stats,
    /// The owner won and took a rematch, so the parting has still to be shown.
    pub parting_due: bool,
    pub goals: GoalTicks,
    /// The owner's return matches.
    pub returns: Score,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tour {
    /// By rival.
    pub rivalries: [Rivalry; Rival::ALL.len()],
}

impl Tour {
    pub const fn new() -> Self {
        Self { rivalries: Blank::BLANK }
    }

    pub const fn with(&self, rival: Rival) -> &Rivalry {
        &self.rivalries[rival as usize]
    }

    pub const fn has_beaten(&self, rival: Rival) -> bool {
        self.with(rival).score.won > 0
    }

    /// The first rival still to beat. `None` once the tour is won.
    pub fn next(&self) -> Option<Rival> {
        Rival::ALL.into_iter().find(|&rival| !self.has_beaten(rival))
    }

    pub fn parting_due(&self) -> Option<Rival> {
        Rival::ALL.into_iter().find(|&rival| self.with(rival).parting_due)
    }

    pub const fn set_parting_due(&mut self, rival: Rival, is_due: bool) {
        self.rivalries[rival as usize].parting_due = is_due;
    }

    pub fn has_reached(&self, rival: Rival) -> bool {
        self.next().is_none_or(|next| rival <= next)
    }

    /// Whether the cup is won, which opens the return matches.
    pub fn is_won(&self) -> bool {
        self.next().is_none()
    }

    pub const fn has_won_return(&self, rival: Rival) -> bool {
        self.with(rival).returns.won > 0
    }

    pub fn returns_won(&self) -> usize {
        Rival::ALL.into_iter().filter(|&rival| self.has_won_return(rival)).count()
    }

    /// Of the return matches still to win, the one that is closest for this rating.
    pub fn suggested_return(&self, rating: Rating) -> Option<Rival> {
        let open = Rival::ALL.into_iter().filter(|&it| self.is_won() && !self.has_won_return(it));
        rating.closest(open.map(|rival| (rival, rival.return_rating())))
    }

    pub fn goals_met(&self) -> usize {
        self.rivalries.iter().flat_map(|rivalry| rivalry.goals).filter(|&met| met).count()
    }

    /// Ticks off the rival's goals that something done by the owner meets, and marks in `news`
    /// those that it is the first to.
    pub(super) fn tick_goals(&mut self, rival: Rival, fact: &Fact, news: &mut GoalTicks) {
        let ticks = &mut self.rivalries[rival as usize].goals;
        for (place, goal) in RivalGoal::set_by(rival).iter().enumerate() {
            if !ticks[place] && (goal.is_met_by)(fact) {
                (ticks[place], news[place]) = (true, true);
            }
        }
    }
}

stored!(struct Rivalry { 0: score, 1: throwing, 2: parting_due, 3: goals, 4: returns });

impl Blank for Tour {
    const BLANK: Self = Self::new();
}

/// Stored by each rival's own number, so that a new one can join anywhere on the ladder.
impl Stored for Tour {
    fn store(&self, out: &mut Encoder) -> Written {
        stored::store_fields(out, &Rival::ALL.map(|rival| (rival.number(), self.with(rival) as _)))
    }

    fn load(&mut self, from: &mut Decoder) -> Loaded {
        let rivalries = Rival::ALL.iter().zip(&mut self.rivalries);
        let mut fields: heapless::Vec<(u8, &mut dyn Stored), { Rival::ALL.len() }> =
            rivalries.map(|(rival, rivalry)| (rival.number(), rivalry as _)).collect();
        stored::load_fields(from, &mut fields)
    }
}
