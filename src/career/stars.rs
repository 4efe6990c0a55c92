//! The stars won at each puzzle, the chapters that they open, and the puzzle last played.

use heapless::{String, Vec};

use crate::base::stored;
use crate::base::text;
use crate::challenge::puzzle::{Puzzle, PuzzleChapter};

const MOST_PUZZLES: usize = 128;

type PuzzleId = String<{ Puzzle::LONGEST_ID }>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stars {
    /// A bit for each goal that was met in the best try.
    by_id: Vec<(PuzzleId, u8), MOST_PUZZLES>,
    last: PuzzleId,
}

impl Stars {
    pub const NONE: Self = Self { by_id: Vec::new(), last: String::new() };

    /// Which goals the best try met.
    pub fn goals(&self, id: &str) -> [bool; 3] {
        let bits = self.by_id.iter().find(|(known, _)| known == id).map_or(0, |&(_, bits)| bits);
        [0, 1, 2].map(|goal| bits >> goal & 1 == 1)
    }

    pub fn of(&self, id: &str) -> u8 {
        self.goals(id).into_iter().map(u8::from).sum()
    }

    /// Each puzzle that has a star, by id.
    pub fn all(&self) -> impl Iterator<Item = (&str, u8)> {
        self.by_id.iter().map(|(id, bits)| (id.as_str(), (bits & 0b111).count_ones() as u8))
    }

    pub fn total(&self) -> u16 {
        self.all().map(|(_, stars)| u16::from(stars)).sum()
    }

    pub fn solved(&self) -> u16 {
        self.by_id.len() as u16
    }

    /// The puzzles that have all three.
    pub fn perfect(&self) -> u16 {
        self.all().filter(|&(_, stars)| stars == 3).count() as u16
    }

    pub fn in_chapter(&self, chapter: &PuzzleChapter) -> u16 {
        chapter.puzzles.iter().map(|puzzle| u16::from(self.of(puzzle.id))).sum()
    }

    /// Keeps the goals of a try if it has more stars than any before, and says whether it has.
    pub fn keep(&mut self, id: &str, goals: [bool; 3]) -> bool {
        let bits = (0..3).fold(0u8, |bits, goal| bits | u8::from(goals[goal]) << goal);
        if bits.count_ones() <= self.of(id).into() {
            return false;
        }
        match self.by_id.iter_mut().find(|(known, _)| known == id) {
            Some((_, best)) => *best = bits,
            None => return self.by_id.push((text!("{id}"), bits)).is_ok(),
        }
        true
    }

    /// One star on four in five of the earlier puzzles is enough, so none has to be solved.
    pub fn to_open(chapter: usize) -> u16 {
        let earlier = PuzzleChapter::all().iter().take(chapter).map(|it| it.puzzles.len());
        (earlier.sum::<usize>() * 4 / 5) as u16
    }

    pub fn has_opened(&self, chapter: usize) -> bool {
        self.total() >= Self::to_open(chapter)
    }

    pub fn last_played(&self) -> Option<&'static Puzzle> {
        Puzzle::with_id(&self.last)
    }

    pub fn note_playing(&mut self, puzzle: &Puzzle) {
        self.last = text!("{}", puzzle.id);
    }
}

stored!(struct Stars { 0: by_id, 1: last });

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_puzzle_has_room() {
        assert!(Puzzle::all().count() <= MOST_PUZZLES);
        assert!(Puzzle::all().all(|puzzle| puzzle.id.len() <= Puzzle::LONGEST_ID));
    }

    #[test]
    fn stars_only_rise() {
        let mut stars = Stars::NONE;
        let tries = [[false; 3], [true, false, true], [true, true, false], [true, false, false]];
        assert_eq!(tries.map(|goals| stars.keep("a", goals)), [false, true, false, false]);
        assert!(stars.keep("b", [true; 3]));
        assert_eq!(stars.goals("a"), tries[1]);
        assert_eq!((stars.total(), stars.solved(), stars.perfect()), (5, 2, 1));
    }

    #[test]
    fn a_chapter_opens_with_a_puzzle_of_each_before_it_skipped() {
        let mut stars = Stars::NONE;
        for (number, chapter) in PuzzleChapter::all().iter().enumerate() {
            assert!(stars.has_opened(number), "{}", chapter.name);
            chapter.puzzles[1..].iter().for_each(|it| _ = stars.keep(it.id, [true, false, false]));
        }
    }
}
