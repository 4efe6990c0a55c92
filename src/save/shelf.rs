//! The matches in progress, the last played first.

use heapless::Vec;

use super::Date;
use super::snapshot::Snapshot;
use crate::base::stored;
use crate::base::stored::{Decoder, Encoder, Loaded, Malformed, Stored, Written};
use crate::career::session::{Purpose, Session};
use crate::rules::Survey;

pub const PLACES: usize = 4;
/// Room for a match that runs to the limit of turns.
pub const LONGEST_MATCH: usize = 22 * 1024 + Survey::LONGEST_STORED;

pub struct Place {
    pub played: Date,
    /// Of the game that is being played. `None` if an earlier release began it.
    pub started: Option<Date>,
    /// How many of the match's games the archive has taken.
    pub filed: u8,
    pub session: Snapshot<LONGEST_MATCH>,
    /// `None` until the match is saved.
    pub outline: Option<MatchOutline>,
}

/// What is asked of every saved match in one frame, when there is no time to load them all.
#[derive(Clone, Copy)]
pub struct MatchOutline {
    pub purpose: Purpose,
    pub has_begun: bool,
    pub is_won: bool,
}

impl MatchOutline {
    pub fn of(session: &Session) -> Self {
        let is_won = session.series.winner().is_some();
        Self { purpose: session.purpose, has_begun: session.has_begun(), is_won }
    }
}

pub struct Shelf {
    places: [Place; PLACES],
    /// Indices of the places in use, the last played first. The places themselves are too big to
    /// move.
    order: Vec<usize, PLACES>,
}

impl Shelf {
    pub const fn new() -> Self {
        Self { places: stored::Blank::BLANK, order: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.order.len()
    }

    pub fn get(&self, index: usize) -> Option<&Place> {
        Some(&self.places[*self.order.get(index)?])
    }

    pub fn get_mut(&mut self, index: usize) -> Option<&mut Place> {
        Some(&mut self.places[*self.order.get(index)?])
    }

    /// Each saved match, with its index.
    pub fn outlines(&self) -> impl DoubleEndedIterator<Item = (usize, MatchOutline)> {
        (0..self.len()).filter_map(|index| Some((index, self.get(index)?.outline?)))
    }

    /// Puts an empty place first, if one is free.
    pub fn add(&mut self) -> Option<&mut Place> {
        let free = (0..PLACES).find(|place| !self.order.contains(place))?;
        self.order.insert(0, free).ok()?;
        let place = &mut self.places[free];
        (place.filed, place.started, place.outline) = (0, None, None);
        place.session.clear();
        Some(place)
    }

    pub fn bring_forward(&mut self, index: usize) {
        for later in (1..=index).rev() {
            self.order.swap(later - 1, later);
        }
    }

    pub fn remove(&mut self, index: usize) {
        if index < self.len() {
            self.order.remove(index);
        }
    }

    pub fn clear(&mut self) {
        self.order.clear();
    }

    /// Tries each match in `trial`, leaves out those that do not load, and says whether all did.
    pub fn weed(&mut self, trial: &mut Session) -> bool {
        let count = self.len();
        self.order.retain(|&place| {
            let Place { session, outline, .. } = &mut self.places[place];
            *outline = session.restore(trial).ok().map(|()| MatchOutline::of(trial));
            outline.is_some()
        });
        self.len() == count
    }
}

stored!(struct Place { 0: played, 1: filed, 3: started, 2: session; outline = None });

/// Stored with the last played at the end. A place whose match is not yet saved is left out.
impl Stored for Shelf {
    fn store(&self, out: &mut Encoder) -> Written {
        let places = self.order.iter().rev().map(|&place| &self.places[place]);
        let mut filled = places.filter(|place| !place.session.is_empty());
        out.array(filled.clone().count() as u64)?;
        filled.try_for_each(|place| place.store(out))
    }

    fn load(&mut self, from: &mut Decoder) -> Loaded {
        self.clear();
        (0..stored::length(from)?).try_for_each(|_| self.add().ok_or(Malformed)?.load(from))
    }
}
