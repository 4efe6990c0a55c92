//! What true throws do, in words and as a map, for an author who asks why.

use std::fmt::Write;

use kubb::physics::Loft;
use kubb::pieces::Piece;
use kubb::probe::puzzle::{GoalState, Puzzle, PuzzleTry};
use kubb::probe::throw::Stance;
use kubb::probe::yard::{Against, Waypoint};
use kubb::space::{Metres, Spot};
use kubb_pack::puzzle::KIT;

use super::loading::written;
use super::trial::{TrialLawn, fresh, reachable};
use crate::hand::{Hand, HandMemory};

/// The map's steps to each side of its middle, and their length: across, then along.
const MAP_ACROSS: (i8, Metres) = (12, 0.05);
const MAP_ALONG: (i8, Metres) = (8, 0.15);

/// For each throw: what the baton met, and what fell. Then the goals that are missed.
pub fn account(lawn: &mut TrialLawn, puzzle: &'static Puzzle, throws: &[Stance]) -> String {
    let (mut attempt, mut text) = (fresh(puzzle), String::new());
    for stance in throws {
        if attempt.is_over() {
            break;
        }
        let before = attempt.lawn().down();
        lawn.throw_true(&mut attempt, stance);
        let met = listed(lawn.route().iter().map(|waypoint| waypoint_words(puzzle, waypoint)));
        let felled = attempt.lawn().down().without(before);
        let felled = listed(felled.iter().map(|piece| piece_words(puzzle, piece)));
        let _ = writeln!(text, "  {}\n    meets: {met}\n    fells: {felled}", written(stance));
    }
    let goals = attempt.states().into_iter().enumerate();
    let missed = goals.filter(|(_, state)| matches!(state, GoalState::Open | GoalState::Lost));
    let missed = listed(missed.map(|(goal, _)| puzzle.goal_words(goal).to_string()));
    format!("{text}  leaves {} standing, and misses: {missed}", attempt.lawn().left().len())
}

/// How many stars each hand earns by just these throws.
pub fn odds(
    lawn: &mut TrialLawn,
    puzzle: &'static Puzzle,
    throws: &[Stance],
    tries: u32,
) -> String {
    let rows =
        [("practised hand", Hand::PRACTISED), ("expert", Hand::EXPERT)].map(|(name, hand)| {
            let mut counts = [0; 4];
            for seed in 0..tries {
                let (mut attempt, mut thrower) = (fresh(puzzle), HandMemory::new(seed));
                for stance in throws {
                    lawn.throw_by_hand(&mut attempt, stance, (&hand, &mut thrower));
                }
                counts[usize::from(attempt.stars())] += 1;
            }
            let shares = listed(counts.iter().map(|count| format!("{}%", 100 * count / tries)));
            format!("  0 to 3 stars for the {name}: {shares}")
        });
    rows.join("\n")
}

/// What a true throw does at each aim point round the last of `throws`, at each loft.
pub fn map(lawn: &mut TrialLawn, puzzle: &'static Puzzle, throws: &[Stance]) -> String {
    let (middle, earlier) = throws.split_last().unwrap_or((&puzzle.arrangement.stance, &[]));
    let mut attempt = fresh(puzzle);
    earlier.iter().for_each(|stance| lawn.throw_true(&mut attempt, stance));
    let steps = |(count, step): (i8, Metres)| (-count..=count).map(move |it| f32::from(it) * step);
    let (Spot { x, y, .. }, width) = (middle.aim, steps(MAP_ACROSS).count());
    let mut text = format!(
        "Baton {} from {:.2}. The middle column is x {x:.2}, and each is {} m.\n     ",
        earlier.len() + 1,
        middle.across,
        MAP_ACROSS.1
    );
    text.extend(Loft::ALL.map(|loft| format!(" {:^width$} ", format!("{loft:?}"))));
    for along in steps(MAP_ALONG).rev().map(|past| y + past) {
        let stance = |x, loft| reachable(puzzle, middle.across, Spot::new(x, along), loft);
        if (stance(x, middle.loft).aim.y - along).abs() > MAP_ALONG.1 / 2.0 {
            continue;
        }
        let _ = write!(text, "\n{along:.2}");
        for loft in Loft::ALL {
            text.push_str("  ");
            text.extend(steps(MAP_ACROSS).map(|it| mark(lawn, &attempt, &stance(x + it, loft))));
        }
    }
    text + "\n# is three stars. A digit is targets felled, and a, b, c... the same with a goal lost."
}

fn mark(lawn: &mut TrialLawn, before: &PuzzleTry, stance: &Stance) -> char {
    let mut after = before.clone();
    lawn.throw_true(&mut after, stance);
    match before.lawn().left().without(after.lawn().left()).len() as u8 {
        _ if after.stars() == 3 => '#',
        0 => '.',
        felled if after.states().contains(&GoalState::Lost) => char::from(b'a' + felled - 1),
        felled => char::from(b'0' + felled.min(9)),
    }
}

fn listed(words: impl Iterator<Item = String>) -> String {
    words.reduce(|all, word| format!("{all}, {word}")).unwrap_or_else(|| "nothing".to_owned())
}

fn waypoint_words(puzzle: &Puzzle, waypoint: Waypoint) -> String {
    let fixture = |number| {
        let fixture = puzzle.arrangement.yard.fixture(number);
        thing_words(fixture.kind.name, fixture.spot)
    };
    match waypoint {
        Waypoint::Touch(Against::Ground) => "ground".to_owned(),
        Waypoint::Touch(Against::Piece(piece)) => piece_words(puzzle, piece),
        Waypoint::Touch(Against::Fixture(number)) => fixture(number),
        Waypoint::Through(number) => format!("through {}", fixture(number)),
        Waypoint::Over(number) => format!("over {}", fixture(number)),
    }
}

fn piece_words(puzzle: &Puzzle, piece: Piece) -> String {
    let placed = puzzle.arrangement.pieces.iter().find(|placed| placed.piece == piece);
    let Some(placed) = placed else { return "a spent baton".to_owned() };
    let prop = puzzle.arrangement.yard.prop(piece);
    let kind = prop.map_or_else(|| format!("{:?}", piece.kind()), |prop| format!("{prop:?}"));
    thing_words(&kind, placed.placing.spot)
}

/// As the file has it.
fn thing_words(rust_name: &str, spot: Spot) -> String {
    let word = KIT.iter().find(|kind| kind.rust == rust_name).map_or(rust_name, |kind| kind.word);
    format!("{word} {:.2} {:.2}", spot.x, spot.y)
}
