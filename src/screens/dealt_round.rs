//! A round of the daily or of endless on the pitch. Its screen keeps the score.

use super::Observation;
use super::try_contest::{Scorer, TryContest};
use crate::base::text;
use crate::base::time::Millis;
use crate::base::words::{Sentence, Words};
use crate::career::bookmark::RunBookmark;
use crate::career::people::PersonId;
use crate::career::profile::Profile;
use crate::challenge::puzzle::Try;
use crate::challenge::twist::{Deal, Haul};
use crate::hud::{Notice, Pips, StreakTab};
use crate::physics::{Loft, Simulation};
use crate::play::{Arena, Beat, Contest, Cycle, MenuAction, Tick};
use crate::rules::{Legality, Verdict};
use crate::throw::{Stances, Throw};
use crate::world::pieces::Kind;
use crate::world::pitch::Side;

const TIP_TIME: Millis = 3500;
const CLOSING_TIME: Millis = 1300;
/// A longer score has no room for its unit beside the wind.
const MOST_WITH_UNIT: u16 = 999;

/// What the rail and its tab show of a run.
#[derive(Clone, Copy)]
pub struct RunFigures {
    pub score: u16,
    /// Without them the round's own batons are shown.
    pub lives: Option<u8>,
    pub streak: Option<StreakTab>,
}

pub enum RoundNews {
    Released(Throw),
    /// The screen must answer with [`DealtRound::show`].
    Judged(Haul),
    /// It has been closed, and all is told.
    Over,
    /// Chosen in the System Menu, and any throw that was in the air has counted.
    Asked(MenuAction),
}

pub struct RoundTerms {
    pub deal: Deal,
    /// For the rail.
    pub name: Words,
    pub thrower: PersonId,
    pub figures: RunFigures,
}

struct RoundScorer<'a> {
    terms: &'a RoundTerms,
    lawn: &'a mut Try,
    haul: Option<Haul>,
}

impl Scorer for RoundScorer<'_> {
    fn lawn(&self) -> &Try {
        self.lawn
    }

    fn name(&self) -> &str {
        &self.terms.name
    }

    fn count(&self) -> Words {
        let score = self.terms.figures.score;
        text!("{score}{}", if score > MOST_WITH_UNIT { "" } else { " PTS" })
    }

    fn judge(&mut self, simulation: &Simulation, _: Loft, legality: Legality) -> Verdict {
        let (verdict, haul) = self.terms.deal.judge(self.lawn, simulation.outcome(), legality);
        self.haul = Some(haul);
        verdict
    }

    fn thrower(&self) -> PersonId {
        self.terms.thrower
    }

    fn pips(&self) -> Option<Pips> {
        self.terms.figures.lives.map(|total| Pips { kind: Kind::Baton, thrown: 0, total })
    }
}

pub struct DealtRound {
    pub terms: RoundTerms,
    /// Shown as the player begins to aim the next throw.
    pub tip: Option<Sentence>,
    cycle: Cycle,
    stances: Stances,
    aiming_for: Millis,
    /// Still to be announced.
    closing: Option<Notice>,
    is_closed: bool,
    wanted: Option<MenuAction>,
}

impl DealtRound {
    pub const IDLE: Self = Self {
        terms: RoundTerms {
            deal: Deal::NOTHING,
            name: Words::new(),
            thrower: PersonId::OWNER,
            figures: RunFigures { score: 0, lives: None, streak: None },
        },
        tip: None,
        cycle: Cycle::new(),
        stances: Stances::OPENING,
        aiming_for: 0,
        closing: None,
        is_closed: false,
        wanted: None,
    };

    /// Lays out the round of the `terms`, as far as `bookmark` has it played, and gives any throw
    /// that was left in the air. Call [`begin`](Self::begin) next.
    #[inline(never)]
    pub fn lay_out(&mut self, lawn: &mut Try, bookmark: Option<&RunBookmark>) -> Option<Throw> {
        self.terms.deal.lay_out(lawn);
        self.stances.batons = lawn.arrangement().stance;
        bookmark?.restore(lawn, &mut self.stances.batons)
    }

    #[inline(never)]
    pub fn begin(
        &mut self,
        in_air: Option<Throw>,
        tick: &mut Tick,
        profile: &mut Profile,
        lawn: &mut Try,
        arena: &mut Arena,
    ) {
        self.cycle.start_again();
        (self.cycle.landing, self.closing, self.wanted) = (None, None, None);
        (self.is_closed, self.aiming_for) = (false, 0);
        let scorer = &mut RoundScorer { terms: &self.terms, lawn, haul: None };
        let contest = &mut TryContest { scorer, profile, stances: &mut self.stances };
        self.cycle.cut_in(tick, arena, contest);
        if let Some(throw) = &in_air {
            self.cycle.throw(tick, arena, contest, throw);
        }
        self.show_tip(tick, arena);
    }

    #[inline(never)]
    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        lawn: &mut Try,
        arena: &mut Arena,
    ) -> Option<RoundNews> {
        self.wanted = tick.action.filter(|&action| action != MenuAction::Replay).or(self.wanted);
        if self.wanted.is_some() {
            self.cycle.hurry_flight();
        }
        if let Some(action) = self.wanted.take_if(|_| !self.cycle.is_in_flight()) {
            return Some(RoundNews::Asked(action));
        }
        let scorer = &mut RoundScorer { terms: &self.terms, lawn, haul: None };
        let contest = &mut TryContest { scorer, profile, stances: &mut self.stances };
        if tick.action == Some(MenuAction::Replay) && self.cycle.aiming().is_some() {
            self.cycle.replay(arena, contest);
        }
        let mut news = None;
        match self.cycle.update(tick, arena, contest) {
            None => {}
            Some(Beat::Swung(throw)) => (news, self.tip) = (Some(RoundNews::Released(throw)), None),
            Some(Beat::Judged(_)) => news = scorer.haul.map(RoundNews::Judged),
            Some(Beat::Told { .. } | Beat::Ready) => match self.closing.take() {
                Some(notice) => self.cycle.announce(tick, arena, notice, CLOSING_TIME),
                None if self.is_closed => return Some(RoundNews::Over),
                None => self.cycle.proceed(tick, arena, contest),
            },
        }
        self.show_tip(tick, arena);
        news
    }

    /// Puts the run's new figures on the rail.
    #[inline(never)]
    pub fn show(
        &mut self,
        figures: RunFigures,
        profile: &mut Profile,
        lawn: &mut Try,
        arena: &mut Arena,
    ) {
        self.terms.figures = figures;
        let scorer = &mut RoundScorer { terms: &self.terms, lawn, haul: None };
        let contest = TryContest { scorer, profile, stances: &mut self.stances };
        arena.stage.values.rail = Some(contest.rail(Side::A));
    }

    /// Ends the round with a notice, once the throw has been told.
    pub fn close(&mut self, headline: &str, sentence: &str) {
        (self.closing, self.is_closed) = (Some(Notice::saying(headline, sentence)), true);
    }

    /// Notes where the round stands. A closed one leaves nothing to take up.
    pub fn mark(&self, bookmark: &mut RunBookmark, lawn: &Try, in_air: Option<Throw>) {
        match self.is_closed {
            true => bookmark.clear(),
            false => bookmark.set(lawn, self.stances.batons, in_air),
        }
    }

    pub fn menu_actions(&self) -> &'static [MenuAction] {
        match self.cycle.has_thrown() && self.cycle.aiming().is_some() {
            true => &[MenuAction::Replay, MenuAction::Leave],
            false => &[MenuAction::Leave],
        }
    }

    /// The row is the rail's name and the score.
    pub fn observe<'a>(&self, lawn: &'a Try) -> Observation<'a> {
        let RoundTerms { deal, name, figures, .. } = &self.terms;
        let row = Some((name.clone(), text!("{}", figures.score)));
        Observation { row, deal: Some(*deal), ..Observation::of_try(&self.cycle, lawn) }
    }

    fn show_tip(&mut self, tick: &Tick, arena: &mut Arena) {
        let (aiming, values) = (self.cycle.aiming(), &mut arena.stage.values);
        self.aiming_for = aiming.map_or(0, |_| self.aiming_for.saturating_add(tick.elapsed));
        values.keep(|values| &mut values.streak, aiming.and(self.terms.figures.streak));
        match (aiming, &self.tip) {
            (Some(aiming), _) if aiming.advice().is_some() => {}
            (Some(_), Some(tip)) if self.aiming_for < TIP_TIME => values.keep_saying(tip),
            _ => values.keep(|values| &mut values.tip, None),
        }
    }
}
