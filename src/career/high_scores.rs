//! Endless as it is saved: the best ten runs, and the one that is under way.

use heapless::Vec;

use super::bookmark::RunBookmark;
use super::people::{People, PersonId};
use super::roster::{Name, is_name};
use crate::base::stored;
use crate::challenge::EndlessRun;
use crate::challenge::twist::Gauntlet;

pub const HIGH_SCORES: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HighScore {
    person: PersonId,
    /// For when the person has been deleted.
    name: Name,
    pub score: u16,
    pub round: u8,
}

impl HighScore {
    pub fn name<'a>(&'a self, people: &'a People) -> &'a str {
        people.get(self.person).map_or(&self.name, |person| person.name())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct HighScores {
    /// The best first. Of two equal scores, the earlier.
    table: Vec<HighScore, HIGH_SCORES>,
    /// Whose run is under way, or next.
    pub thrower: PersonId,
    unfinished: Option<EndlessRun>,
    pub bookmark: RunBookmark,
    runs: u16,
    furthest_round: u8,
}

impl HighScores {
    pub const NONE: Self = Self {
        table: Vec::new(),
        thrower: PersonId::OWNER,
        unfinished: None,
        bookmark: RunBookmark::UNSET,
        runs: 0,
        furthest_round: 0,
    };

    pub fn table(&self) -> &[HighScore] {
        &self.table
    }

    pub const fn unfinished(&self) -> Option<EndlessRun> {
        self.unfinished
    }

    pub fn best_score(&self) -> u16 {
        self.table.first().map_or(0, |best| best.score)
    }

    /// Those that have ended.
    pub const fn runs(&self) -> u16 {
        self.runs
    }

    pub const fn furthest_round(&self) -> u8 {
        self.furthest_round
    }

    /// Keeps the thrower's run as it stands. One that has just ended goes into the table, and its
    /// place there is given, counted from 0.
    pub fn keep(&mut self, run: &EndlessRun, people: &People) -> Option<usize> {
        self.furthest_round = self.furthest_round.max(run.round());
        self.unfinished = Some(*run).filter(|run| !run.is_over());
        if self.unfinished.is_some() {
            return None;
        }
        self.bookmark.clear();
        self.runs = self.runs.saturating_add(1);
        let (person, score) = (self.thrower, run.score());
        let place = self.table.iter().take_while(|better| better.score >= score).count();
        if score == 0 || place == HIGH_SCORES {
            return None;
        }
        self.table.truncate(HIGH_SCORES - 1);
        let name = people.at(person).name().try_into().unwrap_or_default();
        _ = self.table.insert(place, HighScore { person, name, score, round: run.round() });
        Some(place)
    }

    /// Call before a person is deleted. Their scores keep their last name, and a run of theirs ends
    /// as it stands.
    pub(super) fn part_with(&mut self, person: PersonId, people: &People) {
        if self.thrower == person {
            if let Some(mut run) = self.unfinished {
                run.give_up();
                self.keep(&run, people);
            }
            self.thrower = PersonId::OWNER;
        }
        for score in self.table.iter_mut().filter(|score| score.person == person) {
            score.name = people.at(person).name().try_into().unwrap_or_default();
        }
    }
}

stored!(struct HighScore { 0: person, 1: name, 2: score, 3: round } if |it| is_name(&it.name));
stored!(struct HighScores from (Self::NONE) {
    0: table, 1: thrower, 2: unfinished, 3: bookmark, 4: runs, 5: furthest_round,
});

#[cfg(test)]
mod tests {
    use super::*;
    use crate::challenge::twist::Haul;

    fn ended_with(kubbs: u8) -> EndlessRun {
        let mut run = EndlessRun::new(0);
        run.count(Haul { kubbs, by_knack: 0, close: None });
        run.give_up();
        run
    }

    #[test]
    fn the_best_ten_are_kept_and_an_equal_score_goes_below() {
        let (mut scores, people) = (HighScores::NONE, People::new());
        let places = [0, 5, 7, 5].map(|kubbs| scores.keep(&ended_with(kubbs), &people));
        assert_eq!(places, [None, Some(0), Some(0), Some(2)]);
        (10..18).for_each(|kubbs| _ = scores.keep(&ended_with(kubbs), &people));
        assert_eq!(scores.keep(&ended_with(5), &people), None);
        assert!(scores.table().iter().map(|it| it.score / 10).eq((10..18).rev().chain([7, 5])));
    }

    #[test]
    fn a_score_follows_a_change_of_name_and_outlasts_its_person() {
        let (mut scores, mut people) = (HighScores::NONE, People::new());
        scores.thrower = people.add("BO").unwrap();
        scores.keep(&ended_with(1), &people);
        people.rename(scores.thrower, "BOSSE").unwrap();
        assert_eq!(scores.table()[0].name(&people), "BOSSE");
        let person = scores.thrower;
        scores.part_with(person, &people);
        people.delete(person);
        assert_eq!(scores.table()[0].name(&people), "BOSSE");
    }

    #[test]
    fn the_run_of_someone_who_is_deleted_ends_in_their_name() {
        let (mut scores, mut people, mut run) =
            (HighScores::NONE, People::new(), EndlessRun::new(0));
        let person = people.add("BO").unwrap();
        scores.thrower = person;
        run.count(Haul { kubbs: 1, by_knack: 0, close: None });
        scores.keep(&run, &people);
        scores.part_with(person, &people);
        people.delete(person);
        assert_eq!((scores.unfinished(), scores.thrower), (None, PersonId::OWNER));
        assert_eq!((scores.table()[0].name(&people), scores.best_score()), ("BO", 10));
    }
}
