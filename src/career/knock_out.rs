//! A knock-out between two to eight teams: who has entered, the draw, and who has gone through.

use heapless::Vec;

use super::people::{People, PersonId};
use super::profile::Setup;
use super::seat::Occupant;
use super::squad::{self, Member, Squad};
use crate::base::random::Random;
use crate::base::stored;
use crate::rules::{MOST_PLAYERS, MatchLength, Team};

pub const FEWEST_TEAMS: usize = 2;
pub const MOST_TEAMS: usize = 8;
pub const TIES: usize = MOST_TEAMS - 1;
const FIRST_TIES: usize = MOST_TEAMS / 2;
/// The lots, from the top of the bracket down. The highest are left out when there are fewer teams,
/// so byes go to alternate halves, and nobody has one after their first round.
const LOTS: [usize; MOST_TEAMS] = [0, 7, 3, 4, 1, 6, 2, 5];

/// A place in the list of teams.
pub type TeamNumber = usize;

/// Four quarter-finals, two semi-finals and the final, in the order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnockOutTie(u8);

impl KnockOutTie {
    pub const FINAL: Self = Self(TIES as u8 - 1);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..TIES as u8).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The final's is 0.
    pub const fn rounds_to_go(self) -> usize {
        (TIES - self.index()).ilog2() as usize
    }

    /// The two whose winners meet in it.
    pub fn feeders(self) -> Option<[Self; 2]> {
        let first = 2 * self.0.checked_sub(FIRST_TIES as u8)?;
        Some([Self(first), Self(first + 1)])
    }
}

/// One side of a tie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieSide {
    Team(TeamNumber),
    /// It waits on an earlier tie.
    Open,
    /// The other side has a bye.
    Empty,
}

#[derive(Clone, Debug, PartialEq)]
pub struct KnockOut {
    teams: Vec<Squad, MOST_TEAMS>,
    /// Whether the next draw is for single short games, or follows the options.
    pub is_short: bool,
    /// The team that drew each lot. There are none between knock-outs.
    draw: Vec<u8, MOST_TEAMS>,
    winners: [Option<Team>; TIES],
    /// As it was at the draw, so that every tie is played alike.
    setup: Setup,
}

impl KnockOut {
    pub const NONE: Self = Self {
        teams: Vec::new(),
        is_short: true,
        draw: Vec::new(),
        winners: [None; _],
        setup: Setup::STANDARD,
    };

    pub fn teams(&self) -> &[Squad] {
        &self.teams
    }

    pub const fn setup(&self) -> Setup {
        self.setup
    }

    pub fn is_under_way(&self) -> bool {
        !self.draw.is_empty()
    }

    /// Takes up any new names and looks. Someone who has been deleted plays on until it is over.
    pub fn follow(&mut self, people: &People) {
        self.teams.iter_mut().for_each(|team| team.follow(people));
        if !self.is_under_way() {
            self.withdraw(|person| people.get(person).is_none());
        }
    }

    pub fn team_of(&self, person: PersonId) -> Option<TeamNumber> {
        self.teams.iter().position(|team| team.has(Occupant::Person(person)))
    }

    /// As a team of one while everyone is that and there is room, and else in the smallest team.
    /// Says whether there was a place.
    pub fn enter(&mut self, person: PersonId, people: &People) -> bool {
        if self.teams.iter().all(|team| team.members().len() == 1) {
            _ = self.teams.push(Squad::EMPTY);
        }
        let smallest = self.teams.iter_mut().min_by_key(|team| team.members().len());
        smallest.is_some_and(|team| team.add(Member::of(Occupant::Person(person), people)))
    }

    /// A team that is left with nobody goes too.
    pub fn withdraw(&mut self, leaves: impl Fn(PersonId) -> bool) {
        self.teams.iter_mut().for_each(|team| team.retain(|it| !leaves(it.person())));
        self.teams.retain(|team| !team.members().is_empty());
    }

    /// To the next team up or down that has room. Says whether there was one.
    pub fn transfer(&mut self, person: PersonId, by: i8, people: &People) -> bool {
        let (Some(from), count) = (self.team_of(person), self.teams.len()) else { return false };
        let mut others =
            (1..count).map(|step| (from + if by > 0 { step } else { count - step }) % count);
        let Some(to) = others.find(|&team| !self.teams[team].is_full()) else { return false };
        self.teams[from].retain(|it| it.person() != person);
        self.teams[to].add(Member::of(Occupant::Person(person), people))
    }

    /// How many teams those who have entered can be dealt into.
    pub fn team_counts(&self) -> core::ops::RangeInclusive<usize> {
        let players: usize = self.teams.iter().map(|team| team.members().len()).sum();
        players.div_ceil(MOST_PLAYERS).max(FEWEST_TEAMS)..=players.min(MOST_TEAMS)
    }

    /// Deals everyone into so many fair teams, and says whether that can be done.
    #[inline(never)]
    pub fn deal(&mut self, count: usize, people: &People, seed: u32) -> bool {
        if !self.team_counts().contains(&count) {
            return false;
        }
        while self.teams.len() > count
            && let Some(dissolved) = self.teams.pop()
        {
            for member in dissolved.members() {
                _ = self.teams.iter_mut().any(|team| team.add(member.clone()));
            }
        }
        _ = self.teams.resize(count, Squad::EMPTY);
        squad::deal(&mut self.teams, people, seed);
        true
    }

    pub fn can_start(&self) -> bool {
        self.teams.iter().filter(|team| !team.members().is_empty()).count() >= FEWEST_TEAMS
    }

    /// Draws lots, if there are enough teams.
    pub fn start(&mut self, options: Setup, seed: u32) {
        if !self.can_start() {
            return;
        }
        self.withdraw(|_| false);
        self.end();
        let mut random = Random::new(seed);
        for team in 0..self.teams.len() as u8 {
            _ = self.draw.insert(random.below(u32::from(team) + 1) as usize, team);
        }
        let short = Setup { length: MatchLength::OneGame, ..options.quick() };
        self.setup = if self.is_short { short } else { options };
    }

    pub fn end(&mut self) {
        self.draw.clear();
        self.winners = [None; _];
    }

    /// The upper side is the match's first team.
    pub fn sides(&self, tie: KnockOutTie) -> [TieSide; 2] {
        let drawn = |side: usize| self.draw.get(LOTS[2 * tie.index() + side]);
        match tie.feeders() {
            Some(feeders) => feeders.map(|feeder| self.through(feeder)),
            None => {
                [0, 1].map(|it| drawn(it).map_or(TieSide::Empty, |&it| TieSide::Team(it.into())))
            }
        }
    }

    /// Who goes on from a tie.
    pub fn through(&self, tie: KnockOutTie) -> TieSide {
        match (self.sides(tie), self.winners[tie.index()]) {
            ([side, TieSide::Empty] | [TieSide::Empty, side], _) => side,
            (sides, Some(winner)) => sides[winner as usize],
            (_, None) => TieSide::Open,
        }
    }

    pub fn next_tie(&self) -> Option<(KnockOutTie, [TeamNumber; 2])> {
        KnockOutTie::all().find_map(|tie| match (self.sides(tie), self.winners[tie.index()]) {
            ([TieSide::Team(upper), TieSide::Team(lower)], None) => Some((tie, [upper, lower])),
            _ => None,
        })
    }

    /// Only the tie that is due counts.
    pub fn count(&mut self, tie: KnockOutTie, winner: Team) {
        if self.next_tie().is_some_and(|(due, _)| due == tie) {
            self.winners[tie.index()] = Some(winner);
        }
    }

    pub fn champion(&self) -> Option<TeamNumber> {
        if let TieSide::Team(team) = self.through(KnockOutTie::FINAL) { Some(team) } else { None }
    }

    fn is_sound(&self) -> bool {
        let is_drawn = self.draw.len() == self.teams.len()
            && self.teams.len() >= FEWEST_TEAMS
            && self.teams.iter().all(|team| !team.members().is_empty())
            && (0..self.teams.len() as u8).all(|team| self.draw.contains(&team));
        let mut members = self.teams.iter().flat_map(Squad::occupants);
        let teams_of = |it| self.teams.iter().filter(|team| team.has(it)).count();
        (is_drawn || !self.is_under_way())
            && members.all(|it| it.character().is_none() && teams_of(it) == 1)
    }
}

stored!(struct KnockOutTie(number in 0..TIES as u8));
stored!(struct KnockOut from (Self::NONE) {
    0: teams, 1: is_short, 2: draw, 3: winners, 4: setup,
} if Self::is_sound);

#[cfg(test)]
mod tests {
    use super::*;

    fn entered(players: usize) -> (KnockOut, People) {
        let (mut knock_out, mut people) = (KnockOut::NONE, People::new());
        (1..players).for_each(|number| _ = people.add(&format!("P{number}")));
        people.iter().for_each(|person| _ = knock_out.enter(person.id(), &people));
        (knock_out, people)
    }

    #[test]
    fn any_number_of_teams_finds_a_champion_and_the_byes_fall_evenly_by_lot() {
        const DRAWS: usize = 400;
        for count in FEWEST_TEAMS..=MOST_TEAMS {
            let (mut knock_out, _) = entered(count);
            let rounds = count.next_power_of_two().ilog2() as usize;
            let mut byes = [0; MOST_TEAMS];
            for seed in 0..DRAWS as u32 {
                knock_out.start(Setup::STANDARD, seed);
                let (mut played, mut first_round) = (0, [None; MOST_TEAMS]);
                while let Some((tie, teams)) = knock_out.next_tie() {
                    _ = teams.map(|team| *first_round[team].get_or_insert(tie.rounds_to_go()));
                    knock_out.count(tie, Team::BOTH[(seed >> played) as usize & 1]);
                    played += 1;
                }
                assert!(played == count - 1 && knock_out.champion().is_some());
                for team in 0..count {
                    let skipped = rounds - 1 - first_round[team].unwrap();
                    assert!(skipped <= 1);
                    byes[team] += skipped;
                }
            }
            let fair = DRAWS * (count.next_power_of_two() - count) / count;
            assert!(byes[..count].iter().all(|had| had.abs_diff(fair) < 35), "{byes:?}");
        }
    }

    #[test]
    fn everyone_who_enters_is_dealt_into_any_number_of_teams_that_holds_them() {
        for (players, counts) in [(2, 2..=2), (5, 2..=5), (13, 3..=8), (48, 8..=8)] {
            let (mut knock_out, people) = entered(players);
            assert_eq!(knock_out.team_counts(), counts);
            assert!(!knock_out.deal(counts.start() - 1, &people, 0));
            for count in counts.clone().chain(counts.rev()) {
                assert!(knock_out.deal(count, &people, 1) && knock_out.is_sound());
                assert!(people.iter().all(|it| knock_out.team_of(it.id()).is_some()));
                assert!(knock_out.teams.iter().all(|it| it.members().len() - players / count < 2));
            }
        }
    }

    #[test]
    fn a_bracket_outlives_its_people_and_counts_a_tie_once() {
        let (mut knock_out, mut people) = entered(3);
        knock_out.start(Setup::STANDARD, 4);
        let (tie, _) = knock_out.next_tie().unwrap();
        [Team::Two, Team::One].into_iter().for_each(|winner| knock_out.count(tie, winner));
        people.delete(people.named("P1").unwrap().id());
        people.rename(PersonId::OWNER, "BO").unwrap();
        knock_out.follow(&people);

        let mut knock_out = stored::round_trip(&knock_out).unwrap();
        assert_eq!(knock_out.through(tie), knock_out.sides(tie)[1]);
        assert!(knock_out.teams.iter().map(Squad::name).eq(["BO", "P1", "P2"]));
        knock_out.end();
        knock_out.follow(&people);
        assert!(knock_out.teams.iter().map(Squad::name).eq(["BO", "P2"]));
    }
}
