//! The `star` lines.

use super::file::{GoalDetail, WrittenDuty, WrittenGoal, WrittenLoft, WrittenThing};
use super::kit::{Bulk, LONGEST_NOUN};
use super::lettering::Lettering;
use super::words::{LineWords, unknown};
use anyhow::{Result, bail, ensure};

/// What follows a goal's word.
#[derive(Clone, Copy)]
enum Takes {
    Nothing,
    /// `all`, a count or some pieces.
    Felled,
    Batons,
    Targets,
    Length,
    Loft,
    Piece,
    Pieces,
    Order,
    LengthAndPieces,
    Fixtures,
    /// Pieces, or panes.
    Spared,
}

/// Each word with its variant of `StarGoal`.
const GOALS: &[(&str, (&str, Takes))] = &[
    ("fell", ("Fell", Takes::Felled)),
    ("within", ("Within", Takes::Batons)),
    ("at-once", ("AtOnce", Takes::Targets)),
    ("bank", ("Bank", Takes::Fixtures)),
    ("bank-twice", ("BankTwice", Takes::Nothing)),
    ("through", ("Through", Takes::Fixtures)),
    ("over", ("Over", Takes::Fixtures)),
    ("under", ("Under", Takes::Fixtures)),
    ("skid", ("Skid", Takes::Length)),
    ("strike", ("Strike", Takes::Fixtures)),
    ("drive", ("Drive", Takes::LengthAndPieces)),
    ("untouched", ("Untouched", Takes::Pieces)),
    ("in-order", ("InOrder", Takes::Order)),
    ("first", ("First", Takes::Piece)),
    ("last", ("Last", Takes::Piece)),
    ("spare", ("Spare", Takes::Spared)),
    ("avoid", ("Avoid", Takes::Fixtures)),
    ("no-bounce", ("NoBounce", Takes::Nothing)),
    ("no-miss", ("NoMiss", Takes::Nothing)),
    ("one-at-a-time", ("OneAtATime", Takes::Nothing)),
    ("loft", ("Lofted", Takes::Loft)),
];

/// All that a goal may speak of.
pub(super) struct GoalReader<'a> {
    pub things: &'a [WrittenThing],
    pub batons: u8,
    pub lettering: &'a Lettering,
}

impl GoalReader<'_> {
    pub fn read(&self, words: &mut LineWords) -> Result<WrittenGoal> {
        let (mut variant, takes) = words.choice("the goal", GOALS)?;
        let plain = |variant, detail| Ok(WrittenGoal { variant, detail, noun: String::new() });
        let length = |words: &mut LineWords| words.number("the length", 0.1..=8.0);
        let targets = self.targets().count() as u8;
        let mut far = 0.0;
        match takes {
            Takes::Nothing => return plain(variant, GoalDetail::None),
            Takes::Batons => {
                let count = words.count("the number of batons", 1..=self.batons)?;
                return plain(variant, GoalDetail::Count(count));
            }
            Takes::Targets => {
                let count = words.count("the number of targets", 1..=targets)?;
                ensure!(count > 1, "`at-once` needs two targets or more");
                return plain(variant, GoalDetail::Count(count));
            }
            Takes::Length => return plain(variant, GoalDetail::Length(length(words)?)),
            Takes::Loft => {
                let loft = words.choice("the loft", WrittenLoft::WORDS)?;
                return plain(variant, GoalDetail::Loft(loft));
            }
            Takes::Felled if words.is_at_number() => {
                let count = words.count("the number of targets", 1..=targets)?;
                return plain("FellSome", GoalDetail::Count(count));
            }
            Takes::LengthAndPieces => far = length(words)?,
            _ => {}
        }
        let noun = words.phrase().to_lowercase();
        let noun = noun.strip_prefix("the ").unwrap_or(&noun).to_owned();
        ensure!(!noun.is_empty(), "the goal must say what it is about");
        let detail = match takes {
            Takes::Felled if noun == "all" => return plain("FellAll", GoalDetail::None),
            Takes::Piece => GoalDetail::Piece(self.only(&noun)?.number),
            Takes::Order => GoalDetail::Order(self.in_order(&noun)?),
            Takes::LengthAndPieces => GoalDetail::PiecesAndLength(self.numbers(&noun, false)?, far),
            Takes::Fixtures => GoalDetail::Fixtures(self.passable(variant, &noun)?),
            Takes::Spared if self.called(&noun, true).is_ok() => {
                variant = "Unbroken";
                GoalDetail::Fixtures(self.passable(variant, &noun)?)
            }
            _ => GoalDetail::Pieces(self.numbers(&noun, false)?),
        };
        self.lettering.check_sentence("the name", &noun, LONGEST_NOUN)?;
        Ok(WrittenGoal { variant, detail, noun })
    }

    fn targets(&self) -> impl Iterator<Item = &WrittenThing> {
        self.things.iter().filter(|thing| thing.duty == WrittenDuty::Target)
    }

    /// Those with this name or, failing that, of this kind.
    fn called(&self, noun: &str, are_fixtures: bool) -> Result<Vec<&WrittenThing>> {
        let things = || self.things.iter().filter(|thing| thing.is_fixture() == are_fixtures);
        let mut found: Vec<_> = things().filter(|it| it.noun.as_deref() == Some(noun)).collect();
        if found.is_empty() {
            let ending = |thing: &WrittenThing| noun.strip_prefix(thing.kind.word);
            found.extend(things().filter(|it| matches!(ending(it), Some("" | "s" | "es"))));
        }
        if found.is_empty() {
            let sort = if are_fixtures { "fixture" } else { "piece" };
            let nouns =
                things().flat_map(|it| it.noun.as_deref().into_iter().chain([it.kind.word]));
            let nouns: std::collections::BTreeSet<_> = nouns.collect();
            ensure!(!nouns.is_empty(), "the goal is about a {sort}, and the puzzle has none");
            bail!("no {sort} is called that: {}", unknown(noun, nouns));
        }
        Ok(found)
    }

    fn numbers(&self, noun: &str, are_fixtures: bool) -> Result<Vec<u8>> {
        Ok(self.called(noun, are_fixtures)?.iter().map(|thing| thing.number).collect())
    }

    /// Fixtures, which must be of a kind that lets the goal be met or lost.
    fn passable(&self, variant: &str, noun: &str) -> Result<Vec<u8>> {
        for &WrittenThing { kind, line, lift, .. } in self.called(noun, true)? {
            let word = kind.word;
            match variant {
                "Through" | "Under"
                    if matches!(kind.bulk, Bulk::Block | Bulk::Round) && lift == 0.0 =>
                {
                    bail!("the {word} of line {line} has no opening")
                }
                "Unbroken" if !kind.is_fragile => {
                    bail!("the {word} of line {line} cannot break: write `avoid`")
                }
                _ => {}
            }
        }
        self.numbers(noun, true)
    }

    fn only(&self, noun: &str) -> Result<&WrittenThing> {
        match self.called(noun, false)?[..] {
            [thing] => Ok(thing),
            ref all => bail!("`{noun}` means {} things: name one of them with `as`", all.len()),
        }
    }

    fn in_order(&self, noun: &str) -> Result<Vec<u8>> {
        type Rank = fn(&WrittenThing) -> f32;
        const ORDERS: [(&str, Rank); 5] = [
            ("left to right", |thing| thing.spot[0]),
            ("right to left", |thing| -thing.spot[0]),
            ("near to far", |thing| thing.spot[1]),
            ("far to near", |thing| -thing.spot[1]),
            ("top to bottom", |thing| -thing.lift),
        ];
        let Some((_, rank)) = ORDERS.iter().find(|(name, _)| *name == noun) else {
            return Err(unknown(noun, ORDERS.map(|(name, _)| name)));
        };
        let mut targets: Vec<_> = self.targets().collect();
        targets.sort_by(|first, second| rank(first).total_cmp(&rank(second)));
        let has_tie = targets.windows(2).any(|pair| rank(pair[0]) == rank(pair[1]));
        ensure!(!has_tie, "two targets are level from {noun}, so they have no order");
        Ok(targets.iter().map(|thing| thing.number).collect())
    }
}
