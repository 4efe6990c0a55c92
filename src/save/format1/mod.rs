//! Reads format 1, which release 0.1.0 wrote. It is frozen, and knows none of the game's types.
//!
//! Values that have the same fields in format 2 come out as an [`OldPart`], and the rest as plain
//! values.

mod reader;
mod shapes;

pub use reader::Reader;

/// A value in format 2's notation, with its fields numbered from 0 in format 1's order.
pub type OldPart<'a> = &'a [u8];

/// Each drill's id and its scores for bronze, silver and gold, in the order of the bests.
const DRILLS: [(&str, &[u8]); 10] = [
    ("open-pitch", &[]),
    ("daily", &[7, 12, 16]),
    ("eight-metres", &[3, 6, 10]),
    ("blasting", &[15, 22, 25]),
    ("inkasting", &[9, 13, 16]),
    ("king-shots", &[7, 16, 36]),
    ("kast-and-blast", &[3, 6, 8]),
    ("aisle", &[18, 37, 60]),
    ("in-the-red", &[2, 7, 14]),
    ("punishment", &[2, 4, 6]),
];

pub struct OldProfile<'a> {
    pub reversed: bool,
    pub sensitivity: OldPart<'a>,
    pub band: bool,
    pub sound: bool,
    pub music: bool,
    pub setup: OldPart<'a>,
    pub rules_taught: u16,
    /// The owner's, and the guest's.
    pub tempos: [OldTempo; 2],
    pub entrants: [OldEntrant<'a>; 2],
    pub recent_names: heapless::Vec<&'a str, 6>,
    pub tour: OldPart<'a>,
    pub records: OldPart<'a>,
    scores: [Option<u8>; 16],
    day_of_daily: u16,
    pub lesson_offered: bool,
}

pub struct OldTempo {
    /// In milliseconds, newest first, and 0 where there was no swing yet.
    pub durations: [u16; 9],
    pub taps: u8,
}

pub struct OldEntrant<'a> {
    pub name: &'a str,
    pub targets: u8,
    pub batons: u8,
    pub difficulty: OldPart<'a>,
}

pub struct OldBest {
    pub id: &'static str,
    /// For the daily.
    pub day: Option<u16>,
    pub score: u8,
    /// From 0 for none to 3 for gold.
    pub medal: usize,
}

pub struct OldPlace<'a> {
    pub played: u32,
    pub filed: u8,
    /// `None` if it is malformed.
    pub session: Option<OldSession<'a>>,
}

pub struct OldSession<'a> {
    pub setup: OldPart<'a>,
    pub series: OldPart<'a>,
    pub record: OldPart<'a>,
    pub seats: [OldSeat<'a>; 2],
    pub wind: OldPart<'a>,
    pub wind_seed: u32,
    pub purpose: OldPart<'a>,
    pub in_flight: OldPart<'a>,
    pub holder: OldPart<'a>,
    pub landing: OldPart<'a>,
}

pub struct OldSeat<'a> {
    pub name: &'a str,
    /// The computer's random state. `None` for a person.
    pub seed: Option<u32>,
    pub difficulty: OldPart<'a>,
    pub stances: OldPart<'a>,
}

impl OldProfile<'_> {
    pub fn bests(&self) -> impl Iterator<Item = OldBest> {
        DRILLS.iter().zip(self.scores).filter_map(|(&(id, medals), score)| {
            let (score, day) = (score?, (id == "daily").then_some(self.day_of_daily));
            let medal = medals.iter().filter(|&&least| score >= least).count();
            Some(OldBest { id, day, score, medal })
        })
    }
}

/// A save is a profile, the count of sheets, the count of places, and then each place, the last
/// played last. Ask for them in that order.
impl<'a> Reader<'a> {
    #[inline(never)]
    pub fn profile(&mut self) -> Option<OldProfile<'a>> {
        self.within_length(|from| {
            Some(OldProfile {
                reversed: from.bool()?,
                sensitivity: from.part(&shapes::CHOICE)?,
                band: from.bool()?,
                sound: from.bool()?,
                music: from.bool()?,
                setup: from.part(&shapes::SETUP)?,
                rules_taught: from.u16()?,
                tempos: [from.tempo()?, from.tempo()?],
                entrants: [from.entrant("ASH")?, from.entrant("BIRCH")?],
                recent_names: from.list(Self::text)?,
                tour: from.part(&shapes::TOUR)?,
                records: from.part(&shapes::RECORDS)?,
                scores: from.array(|from| from.option(Self::u8))?,
                day_of_daily: from.u16()?,
                lesson_offered: from.bool()?,
            })
        })?
    }

    pub fn sheet_count(&mut self) -> Option<u32> {
        self.u32()
    }

    pub fn place_count(&mut self) -> Option<u8> {
        self.u8()
    }

    #[inline(never)]
    pub fn place(&mut self) -> Option<OldPlace<'a>> {
        let (played, filed) = (self.u32()?, self.u8()?);
        let session = self.within_length(|from| {
            Some(OldSession {
                setup: from.part(&shapes::SETUP)?,
                series: from.part(&shapes::MATCH)?,
                record: from.part(&shapes::Shape::Record)?,
                seats: [from.seat()?, from.seat()?],
                wind: from.part(&shapes::SPOT)?,
                wind_seed: from.u32()?,
                purpose: from.part(&shapes::PURPOSE)?,
                in_flight: from.part(&shapes::IN_FLIGHT)?,
                holder: from.part(&shapes::HOLDER)?,
                landing: from.part(&shapes::LANDING)?,
            })
        })?;
        Some(OldPlace { played, filed, session })
    }

    fn tempo(&mut self) -> Option<OldTempo> {
        Some(OldTempo { durations: self.array(Self::u16)?, taps: self.u8()? })
    }

    fn entrant(&mut self, unless_named: &'a str) -> Option<OldEntrant<'a>> {
        Some(OldEntrant {
            name: Some(self.text()?).filter(|name| !name.is_empty()).unwrap_or(unless_named),
            targets: self.u8()?,
            batons: self.u8()?,
            difficulty: self.part(&shapes::CHOSEN_DIFFICULTY)?,
        })
    }

    fn seat(&mut self) -> Option<OldSeat<'a>> {
        Some(OldSeat {
            name: self.text()?,
            seed: self.option(Self::opponents_seed)?,
            difficulty: self.part(&shapes::CHOICE)?,
            stances: self.part(&shapes::STANCES)?,
        })
    }

    /// Keeps only an opponent's random state. Its skill and the state of its arm are no longer
    /// stored.
    fn opponents_seed(&mut self) -> Option<u32> {
        let (_skill, seed, _drift, _tempo) =
            (self.bytes(39)?, self.u32()?, self.bytes(4)?, self.tempo()?);
        Some(seed)
    }
}
