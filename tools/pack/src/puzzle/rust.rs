//! Writes chapters as the Rust that the game's table of puzzles includes.

use super::ChapterFile;
use super::file::{
    GoalDetail, PuzzleFile, WrittenDuty, WrittenGoal, WrittenLoft, WrittenPatch, WrittenThing,
    WrittenThrow,
};

/// Whichever of these the puzzles happen to use.
const IMPORTS: &str = "#[allow(unused_imports)]
use crate::{
    base::space::{Offset, Spot},
    challenge::puzzle::{Arrangement, Called, Placed, Puzzle, PuzzleChapter, StarGoal},
    physics::Loft,
    throw::Stance,
    world::{fixture_kinds::FixtureKind, fixtures::Fixture, ground::Ground, placing::Placing},
    world::{pieces::{Piece, PieceSet}, props::PropKind, yard::{FixtureSet, Patch, Yard}},
};";

pub(super) fn write(chapters: &[(ChapterFile, Vec<PuzzleFile>)]) -> String {
    let chapters = list(chapters.iter().enumerate(), |(number, (chapter, puzzles))| {
        let ChapterFile { name, idea, ground } = chapter;
        let puzzles = list(puzzles, |file| puzzle(file, number, ground));
        format!(
            "\nPuzzleChapter {{ name: {name:?}, idea: {idea:?}, ground: Ground::{ground}, \
             puzzles: &[{puzzles}] }}"
        )
    });
    // A turn of 90 degrees is written as a number.
    let allowed = "#[allow(clippy::approx_constant)]";
    format!("{IMPORTS}\n{allowed}\npub static CHAPTERS: &[PuzzleChapter] = &[{chapters}];\n")
}

fn list<T>(items: impl IntoIterator<Item = T>, write: impl Fn(T) -> String) -> String {
    items.into_iter().map(write).collect::<Vec<_>>().join(", ")
}

fn pair(kind: &str, [x, y]: [f32; 2]) -> String {
    format!("{kind}::new({x:?}, {y:?})")
}

fn puzzle(file: &PuzzleFile, chapter: usize, ground: &str) -> String {
    let PuzzleFile { id, name, batons, line, walk, start, .. } = file;
    let fixtures = list(file.fixtures(), fixture);
    let props = list(file.props(), |prop| format!("PropKind::{}", prop.kind.rust));
    let patches = list(&file.patches, patch);
    let spared = file.pieces().filter(|thing| thing.duty == WrittenDuty::Spared);
    let spared = list(spared, |thing| piece(&thing.number));
    let (pieces, goals) = (list(file.pieces(), placed), list(&file.goals, goal));
    let (wind, first_throw) = (pair("Offset", file.wind), file.solution.first().unwrap_or(start));
    let (start, first_throw) = (stance(start), stance(first_throw));
    format!(
        "\nPuzzle {{ id: {id:?}, name: {name:?}, chapter: {chapter}, goals: [{goals}],
    first_throw: {first_throw},
    arrangement: Arrangement {{
        ground: Ground::{ground}, wind: {wind}, batons: {batons}, line: {line:?}, walk: {walk:?},
        stance: {start},
        yard: &Yard::new(&[{fixtures}], &[{props}], &[{patches}]).sparing(PieceSet::of(&[{spared}])),
        pieces: &[{pieces}],
    }} }}"
    )
}

fn stance(&WrittenThrow { from, at, loft }: &WrittenThrow) -> String {
    let (across, loft) = (from.unwrap_or(0.0), loft.unwrap_or(WrittenLoft::Middle));
    let aim = pair("Spot", at);
    format!("Stance {{ across: {across:?}, loft: Loft::{loft:?}, ..Stance::aimed_at({aim}) }}")
}

fn fixture(thing: &WrittenThing) -> String {
    let WrittenThing { kind, turn, lift, .. } = thing;
    let (length, height) = (thing.long.unwrap_or(kind.size[0]), thing.high.unwrap_or(kind.size[2]));
    let spared = if thing.duty == WrittenDuty::Spared { ".spared()" } else { "" };
    format!(
        "Fixture::new(FixtureKind::{}, {}).turned({turn:?}).raised({lift:?})\
         .long({length:?}).high({height:?}){spared}",
        kind.rust,
        pair("Spot", thing.spot)
    )
}

fn patch(&WrittenPatch { centre, size, air }: &WrittenPatch) -> String {
    let (centre, size) = (pair("Spot", centre), pair("Offset", size));
    match air {
        Some(air) => format!("Patch::gust({centre}, {size}, {})", pair("Offset", air)),
        None => format!("Patch::ice({centre}, {size})"),
    }
}

fn piece(index: &u8) -> String {
    format!("Piece::from_index({index}).unwrap()")
}

fn placed(thing: &WrittenThing) -> String {
    let WrittenThing { number, turn, is_lying, is_grounded, .. } = thing;
    format!(
        "Placed {{ piece: {}, is_target: {}, placing: Placing {{ spot: {}, heading: {turn:?}, \
         is_lying: {is_lying}, is_beneath: {is_grounded} }} }}",
        piece(number),
        thing.duty == WrittenDuty::Target,
        pair("Spot", thing.spot)
    )
}

fn goal(WrittenGoal { variant, detail, noun }: &WrittenGoal) -> String {
    let called = |what: String| format!("Called({what}, {noun:?})");
    let set = |pieces: &[u8]| called(format!("PieceSet::of(&[{}])", list(pieces, piece)));
    let detail = match detail {
        GoalDetail::None => return format!("StarGoal::{variant}"),
        GoalDetail::Count(count) => count.to_string(),
        GoalDetail::Length(length) => format!("{length:?}"),
        GoalDetail::Loft(loft) => format!("Loft::{loft:?}"),
        GoalDetail::Piece(index) => called(piece(index)),
        GoalDetail::Pieces(pieces) => set(pieces),
        GoalDetail::Order(pieces) => called(format!("&[{}]", list(pieces, piece))),
        GoalDetail::PiecesAndLength(pieces, length) => format!("{}, {length:?}", set(pieces)),
        GoalDetail::Fixtures(numbers) => called(format!("FixtureSet::of(&{numbers:?})")),
    };
    format!("StarGoal::{variant}({detail})")
}
