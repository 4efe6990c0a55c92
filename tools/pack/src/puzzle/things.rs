//! The lines that put something on the pitch.

use super::file::{WrittenDuty, WrittenPatch, WrittenThing};
use super::kit::{self, Family, KitKind};
use super::room;
use super::words::{LineWords, once, unknown};
use anyhow::{Result, ensure};

const FIXTURE_OPTIONS: [&str; 6] = ["turn", "long", "high", "on", "spared", "as"];
const PIECE_OPTIONS: [&str; 9] =
    ["turn", "lying", "on", "stack", "to", "target", "spared", "loose", "as"];
/// Those that take no value, and so could pass for part of a name.
const LONE_OPTIONS: [&str; 4] = ["lying", "target", "spared", "loose"];

/// The pitch, and a strip of the rough round it.
pub(super) fn spot(words: &mut LineWords) -> Result<[f32; 2]> {
    words.spot([-3.0..=3.0, 1.0..=9.0], "off the pitch")
}

/// The words after a thing's spot.
#[derive(Default)]
struct ThingOptions {
    turn: Option<f32>,
    long: Option<f32>,
    high: Option<f32>,
    lying: Option<()>,
    on_top: Option<()>,
    stack: Option<u8>,
    /// The far end of a row, and how many stand in it.
    row: Option<([f32; 2], u8)>,
    duty: Option<WrittenDuty>,
    noun: Option<String>,
}

impl ThingOptions {
    fn read(kind: &KitKind, words: &mut LineWords) -> Result<Self> {
        let is_fixture = kind.family == Family::Fixture;
        let known: &[&str] = if is_fixture { &FIXTURE_OPTIONS } else { &PIECE_OPTIONS };
        let (mut options, most) = (Self::default(), kit::MOST_LOOSE as u8);
        while let Some(word) = words.next() {
            let Self { turn, long, high, lying, on_top, stack, row, duty, noun } = &mut options;
            match word.as_str() {
                word if !known.contains(&word) => Err(unknown(word, known.iter().copied())),
                "turn" => once(turn, &word, words.number("the turn", -360.0..=360.0)?.to_radians()),
                "long" => once(long, &word, words.number("the length", 0.1..=5.0)?),
                "high" => once(high, &word, words.number("the height", 0.1..=2.0)?),
                "lying" => once(lying, &word, ()),
                "on" => once(on_top, &word, words.choice("the word after `on`", &[("top", ())])?),
                "stack" => once(stack, &word, words.count("the stack", 1..=most)?),
                "to" => {
                    let end = spot(words)?;
                    words.choice("the row's count", &[("count", ())])?;
                    once(row, &word, (end, words.count("the count", 2..=most)?))
                }
                "target" => once(duty, "`target`, `spared` or `loose`", WrittenDuty::Target),
                "spared" => once(duty, "`target`, `spared` or `loose`", WrittenDuty::Spared),
                "loose" => once(duty, "`target`, `spared` or `loose`", WrittenDuty::Loose),
                _ => once(noun, &word, read_noun(words)?),
            }?;
        }
        Ok(options)
    }
}

fn read_noun(words: &mut LineWords) -> Result<String> {
    let noun = words.phrase().to_lowercase();
    ensure!(!noun.is_empty(), "a name is missing after `as`");
    let is_option = |word: &str| word.parse::<f32>().is_ok() || LONE_OPTIONS.contains(&word);
    let has_option = noun.ends_with(" on top") || noun.split(' ').skip(1).any(is_option);
    ensure!(!has_option, "the name `{noun}` has an option in it: put `as` last on the line");
    Ok(noun)
}

/// Adds the thing that a line describes, or its whole row or stack.
pub(super) fn add(
    things: &mut Vec<WrittenThing>,
    kind: &'static KitKind,
    line: usize,
    words: &mut LineWords,
) -> Result<()> {
    let first = spot(words)?;
    let options = ThingOptions::read(kind, words)?;
    let usual_duty = match kind.family {
        _ if kind.is_fragile => WrittenDuty::Spared,
        Family::Kubb | Family::King => WrittenDuty::Target,
        Family::Fixture | Family::Prop => WrittenDuty::Loose,
    };
    let duty = options.duty.unwrap_or(usual_duty);
    ensure!(!kind.is_fragile || duty == usual_duty, "a {} is always spared", kind.word);
    let (last, count) = options.row.unwrap_or((first, 1));
    let along_row = options.row.map(|_| room::facing(first, last));
    for place in 0..count {
        let share = f32::from(place) / f32::from(count - 1).max(1.0);
        for storey in 0..options.stack.unwrap_or(1) {
            let mut thing = WrittenThing {
                kind,
                number: next_number(things, kind.family)?,
                spot: [0, 1].map(|axis| first[axis] + (last[axis] - first[axis]) * share),
                turn: options.turn.or(along_row).unwrap_or(0.0),
                lift: 0.0,
                long: options.long,
                high: options.high,
                is_lying: options.lying.is_some(),
                is_grounded: options.on_top.is_none(),
                duty,
                noun: options.noun.clone(),
                line,
            };
            if storey > 0 {
                thing.stand_on_top(&things[things.len() - 1..])?;
            } else if !thing.is_grounded {
                thing.stand_on_top(things)?;
            }
            thing.refuse_overlaps(things)?;
            if storey == 0 && thing.is_grounded {
                thing.refuse_piece_overhead(things)?;
            }
            things.push(thing);
            let parts: usize = things.iter().map(|thing| thing.kind.parts()).sum();
            ensure!(
                parts <= kit::MOST_PARTS,
                "the fixtures have more than {} parts",
                kit::MOST_PARTS
            );
        }
    }
    Ok(())
}

/// Kubbs take the loose places from the first, and props from the last.
fn next_number(things: &[WrittenThing], family: Family) -> Result<u8> {
    use kit::{MOST_FIXTURES, MOST_LOOSE, MOST_PROPS};
    let count = |family| things.iter().filter(|thing| thing.kind.family == family).count();
    let own = count(family);
    if matches!(family, Family::Kubb | Family::Prop) {
        let loose = count(Family::Kubb) + count(Family::Prop);
        ensure!(loose < MOST_LOOSE, "too many kubbs and props: the most is {MOST_LOOSE} in all");
    }
    Ok(match family {
        Family::Kubb => own as u8,
        Family::Prop => {
            ensure!(own < MOST_PROPS, "too many props: the most is {MOST_PROPS}");
            (MOST_LOOSE - 1 - own) as u8
        }
        Family::King => {
            ensure!(own == 0, "too many kings: there is only one");
            kit::KING
        }
        Family::Fixture => {
            ensure!(own < MOST_FIXTURES, "too many fixtures: the most is {MOST_FIXTURES}");
            own as u8
        }
    })
}

/// `X Y size WIDTH DEPTH`, and for a gust `air X Y`.
pub(super) fn patch(is_gust: bool, words: &mut LineWords) -> Result<WrittenPatch> {
    let centre = spot(words)?;
    words.choice("the size", &[("size", ())])?;
    let size = [words.number("the width", 0.2..=6.0)?, words.number("the depth", 0.2..=8.0)?];
    let air = is_gust.then(|| {
        words.choice("the air", &[("air", ())])?;
        speed(words, 30.0)
    });
    Ok(WrittenPatch { centre, size, air: air.transpose()? })
}

pub(super) fn speed(words: &mut LineWords, most: f32) -> Result<[f32; 2]> {
    let across = words.number("the speed across", -most..=most)?;
    Ok([across, words.number("the speed along", -most..=most)?])
}
