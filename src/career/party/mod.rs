//! The party game: who is at it, what each has scored, and what comes next.

mod honours;
mod standings;

pub use standings::Standings;

use heapless::{String, Vec};

use super::bookmark::RunBookmark;
use super::people::{People, PersonId};
use super::seat::Occupant;
use super::squad::Member;
use crate::base::random::Random;
use crate::base::{stored, text};
use crate::challenge::puzzle::Puzzle;
use crate::challenge::stunt::{Go, PartyPoints, Stunt, StuntKind};

pub const FEWEST_GUESTS: usize = 2;
pub const MOST_GUESTS: usize = 8;
const MOST_ROUNDS: usize = 6;
/// Before the last round: a drill to warm up on, and then mostly trick shots.
const PROGRAMME: [StuntKind; MOST_ROUNDS - 1] =
    [StuntKind::Drill, StuntKind::Trick, StuntKind::Trick, StuntKind::Drill, StuntKind::Trick];
/// About the most that the last round's kubbs give in a go.
const KUBBS_WORTH: PartyPoints = 10;

/// A place in the list of guests.
pub type GuestNumber = usize;

/// How a baton lies in the king toss. The least is the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TossLie {
    Centimetres(u16),
    /// It felled the king, or was no legal throw.
    Void,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Guest {
    /// A copy, so that the table can still show someone who has been deleted.
    pub member: Member,
    goes: Vec<Go, MOST_ROUNDS>,
    /// In the latest toss that they threw in.
    toss: Option<TossLie>,
    has_lost_toss: bool,
}

impl Guest {
    pub fn goes(&self) -> &[Go] {
        &self.goes
    }

    pub const fn toss(&self) -> Option<TossLie> {
        self.toss
    }

    /// Over the first so many rounds, as far as they have thrown.
    pub fn total(&self, rounds: usize) -> PartyPoints {
        self.goes.iter().take(rounds).map(|go| go.points).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartyStep {
    /// The card that shows everyone the next set-up.
    Briefing,
    Go(GuestNumber),
    /// A round has ended.
    Table,
    Won(GuestNumber),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Party {
    /// For the next party. Changing it leaves the one that is under way alone.
    pub invited: Vec<PersonId, MOST_GUESTS>,
    /// In the order of the first round. There are none between parties.
    guests: Vec<Guest, MOST_GUESTS>,
    /// Round by round. They are kept afterwards, so that the next party has others.
    stunts: Vec<String<{ Puzzle::LONGEST_ID }>, MOST_ROUNDS>,
    /// The rounds whose table has been seen.
    tabled: u8,
    is_briefed: bool,
    pub seed: u32,
    /// Of the go that is being thrown.
    pub bookmark: RunBookmark,
}

impl Party {
    pub const NONE: Self = Self {
        invited: Vec::new(),
        guests: Vec::new(),
        stunts: Vec::new(),
        tabled: 0,
        is_briefed: false,
        seed: 0,
        bookmark: RunBookmark::UNSET,
    };

    /// As many as keep so many guests under ten minutes.
    pub const fn rounds_for(guests: usize) -> usize {
        match guests {
            ..=3 => MOST_ROUNDS,
            4 => 5,
            5 | 6 => 4,
            _ => 3,
        }
    }

    /// With those who are invited, if they are enough. It replaces any that is under way.
    #[inline(never)]
    pub fn start(&mut self, people: &People, seed: u32) {
        self.follow(people);
        if self.invited.len() < FEWEST_GUESTS {
            return;
        }
        self.end();
        let random = &mut Random::new(seed);
        for &person in &self.invited {
            let member = Member::of(Occupant::Person(person), people);
            let guest = Guest { member, goes: Vec::new(), toss: None, has_lost_toss: false };
            _ = self.guests.insert(random.below(self.guests.len() as u32 + 1) as usize, guest);
        }
        let kinds = PROGRAMME.into_iter().take(Self::rounds_for(self.guests.len()) - 1);
        let mut drawn = Vec::<&Stunt, MOST_ROUNDS>::new();
        for kind in kinds.chain([StuntKind::Ransom]) {
            let was_played = |stunt: &Stunt| self.stunts.iter().any(|id| id == stunt.id);
            let fitting = Stunt::ALL.iter().filter(|it| it.kind() == kind && !drawn.contains(it));
            if let Some(stunt) = fitting.min_by_key(|stunt| (was_played(stunt), random.bits())) {
                _ = drawn.push(stunt);
            }
        }
        self.stunts.clear();
        self.stunts.extend(drawn.iter().map(|stunt| text!("{}", stunt.id)));
        self.seed = seed;
    }

    pub fn end(&mut self) {
        self.guests.clear();
        self.bookmark.clear();
        (self.tabled, self.is_briefed) = (0, false);
    }

    /// Takes up any new names and looks, and strikes the deleted off the next party's list.
    pub fn follow(&mut self, people: &People) {
        self.invited.retain(|&person| people.get(person).is_some());
        self.guests.iter_mut().for_each(|guest| guest.member.follow(people));
    }

    pub fn is_under_way(&self) -> bool {
        !self.guests.is_empty()
    }

    pub fn guests(&self) -> &[Guest] {
        &self.guests
    }

    pub fn rounds(&self) -> usize {
        self.stunts.len()
    }

    /// How many everyone has thrown in, and so the one being played, counted from 0.
    pub fn round(&self) -> usize {
        self.guests.iter().map(|guest| guest.goes.len()).min().unwrap_or(0)
    }

    pub fn is_last_round(&self) -> bool {
        self.round() + 1 == self.rounds()
    }

    /// The first stunt stands in for one that this release does not have.
    pub fn stunt(&self) -> &'static Stunt {
        let known = |id: &String<_>| Stunt::with_id(id).unwrap_or(&Stunt::ALL[0]);
        self.stunts.get(self.round()).map_or(Stunt::TOSS, known)
    }

    /// What the king pays in the last round: enough to take the last guest past the first, even
    /// if the first then does well among the kubbs.
    pub fn ransom(&self) -> PartyPoints {
        let totals = || self.guests.iter().map(|guest| guest.total(self.rounds() - 1));
        totals().max().unwrap_or(0) - totals().min().unwrap_or(0) + KUBBS_WORTH
    }

    /// What a guest must add to what they have, to be alone in the lead as the table stands.
    pub fn needed_by(&self, number: GuestNumber) -> PartyPoints {
        let totals = self.guests.iter().map(|guest| guest.total(MOST_ROUNDS)).enumerate();
        let best = totals.filter(|&(other, _)| other != number).map(|(_, total)| total).max();
        best.unwrap_or(0) + 1 - self.guests[number].total(MOST_ROUNDS)
    }

    /// The same, with a margin for what those who throw after them are likely to add.
    pub fn wanted_by(&self, number: GuestNumber) -> PartyPoints {
        self.needed_by(number) + if self.to_throw().len() > 1 { KUBBS_WORTH } else { 0 }
    }

    /// Those who have yet to throw in this round or toss, in order. The leader shows the others how
    /// it is done, but in the last round throws last, knowing what is needed.
    pub fn to_throw(&self) -> Vec<GuestNumber, MOST_GUESTS> {
        let (round, standings) = (self.round(), self.standings(self.round()));
        if round == self.rounds() {
            return standings.leaders().filter(|&it| self.guests[it].toss.is_none()).collect();
        }
        let mut order: Vec<_, _> =
            standings.order().filter(|&it| self.guests[it].goes.len() == round).collect();
        if self.is_last_round() {
            order.reverse();
        }
        order
    }

    /// `None` between parties.
    pub fn step(&self) -> Option<PartyStep> {
        let (round, standings) = (self.round(), self.standings(MOST_ROUNDS));
        let leader = standings.leaders().next()?;
        Some(match self.to_throw().first() {
            _ if usize::from(self.tabled) < round => PartyStep::Table,
            _ if round == self.rounds() && standings.leaders().count() == 1 => {
                PartyStep::Won(leader)
            }
            Some(&next) if self.is_briefed => PartyStep::Go(next),
            Some(_) => PartyStep::Briefing,
            None => PartyStep::Won(leader),
        })
    }

    /// Goes on from the briefing or the table.
    pub fn move_on(&mut self) {
        self.is_briefed = self.step() == Some(PartyStep::Briefing);
        self.tabled = self.round() as u8;
    }

    /// For whoever is throwing.
    pub fn count(&mut self, go: Go) {
        if let Some(PartyStep::Go(number)) = self.step().filter(|_| self.round() < self.rounds()) {
            _ = self.guests[number].goes.push(go);
            self.bookmark.clear();
        }
    }

    /// Once all who are level have tossed, the nearest wins. Any who are level again toss again.
    pub fn count_toss(&mut self, lie: TossLie) {
        let Some(PartyStep::Go(number)) = self.step() else { return };
        self.guests[number].toss = Some(lie);
        self.bookmark.clear();
        let standings = self.standings(MOST_ROUNDS);
        let Some(nearest) = standings.leaders().map(|it| self.guests[it].toss).min().flatten()
        else {
            return;
        };
        let level = standings.leaders().filter(|&it| self.guests[it].toss == Some(nearest)).count();
        for number in standings.leaders() {
            let guest = &mut self.guests[number];
            guest.has_lost_toss = guest.toss != Some(nearest);
            guest.toss.take_if(|lie| *lie == nearest && level > 1);
        }
        self.is_briefed = false;
    }

    fn is_sound(&self) -> bool {
        let is_playable = self.guests.len() >= FEWEST_GUESTS && self.rounds() > 1;
        (is_playable || !self.is_under_way())
            && self.guests.iter().all(|guest| guest.goes.len() <= self.rounds())
    }
}

stored!(enum TossLie { 0 => Centimetres(gap), 1 => Void });
stored!(struct Guest { 0: member, 1: goes, 2: toss, 3: has_lost_toss });
stored!(struct Party from (Self::NONE) {
    0: invited, 1: guests, 2: stunts, 3: tabled, 4: is_briefed, 5: seed, 6: bookmark,
} if Self::is_sound);

#[cfg(test)]
mod tests;
