//! Sound sheets that say less, or more, than ours do. ` / ` is a new line.

use super::sheets::rows;
use super::table::*;
use crate::rules::sheet::SheetRow;

fn last_row(sheet: &str) -> SheetRow {
    let mut rows = rows(&sheet.replace(" / ", "\n")).unwrap_or_else(|error| panic!("{error}"));
    assert!(rows.iter().all(|row| row.warnings.is_empty()), "{sheet}");
    rows.pop().unwrap()
}

fn refusal(sheet: &str) -> String {
    rows(&sheet.replace(" / ", "\n")).unwrap_err()
}

#[test]
fn a_failed_rescue_is_a_kubb_thrown_whether_or_not_the_scorer_counts_it() {
    let start = "1. B B B - - - / 2. 3I 3F B B B B - / 3. 7I 6F - - - - - / 4. 6I A 6F B - - - -";
    for throw_in in ["p:2Y q:2Y p:3I4R", "7I4R4Y", "p:2I2Y q:2Y p:3I4R"] {
        let row = last_row(&format!("{start} / 5. {throw_in} 4F 4F - - - -"));
        assert_eq!(row.throw_in.to_string(), "7I4R");
    }
}

#[test]
fn a_punishment_kubb_implies_its_second_throw() {
    for throw_in in ["2IP", "2ip", "p2ip", "2I R P", "IIP"] {
        let start = format!("1. B B - - - - / 2. {throw_in} F F - - - -");
        assert_eq!(last_row(&start).throw_in.to_string(), "2IRP", "{throw_in}");
        let end = last_row(&format!("{start} / 3. 2I 2F B B B K X"));
        assert_eq!(end.tally.result(), Some((A, Ending::King)));
    }
}

#[test]
fn a_throw_in_that_is_not_recorded_is_what_was_due_and_has_no_hit_rate() {
    for sheet in ["1. B B B / 2. 3F - -", "1 B B B / 2 3F - -", "B B B / 3F - -"] {
        let row = last_row(&format!("[Batons \"3\"] / {sheet}"));
        assert_eq!((row.throw_in.kubbs, row.stats.thrown_in.tries), (3, 0));
    }
    assert!(refusal("B B B - - - / 2 2F - - - - -").starts_with("turn 2: 2 kubbs thrown in"));
}

#[test]
fn a_title_needs_no_header_but_a_mistyped_turn_is_no_title() {
    assert_eq!(last_row("Saturday's game / 1. B B B B B K").tally.result().unwrap().0, A);
    for sheet in ["1. B V / 2. - - - -", "Final / B V / - - - -", "B miss - - - - / - - - - - -"] {
        assert!(refusal(sheet).starts_with("turn 1: `"), "{sheet}");
    }
    assert!(refusal("First \"Team B\"] / 1. B B").contains("line 1"));
}

#[test]
fn bars_separate_tokens() {
    let row = last_row("1. | B | B | - | - | - | -");
    assert_eq!(row.turn().unwrap().to_string(), "0I B B - - - -");
}

#[test]
fn an_opening_may_be_any_batons() {
    let sheet = "[Opening \"3-1-4\"] / - - - / - / - - - - / - - - - - -";
    assert_eq!(last_row(sheet).number, 4);
    assert!(refusal("[Opening \"3-6\"] / - - - -").contains("more than the 3 batons"));
}

#[test]
fn a_game_may_be_bigger_than_ours() {
    let row = last_row(
        "[Base kubbs \"10\"] / [Batons \"8\"] / 9B - - - - - - - / 9I 9F 9B - - - - - - / \
         18I 18FB = = = = = = K",
    );
    assert_eq!((row.tally.result(), row.marks.len()), (Some((A, Ending::King)), 8));
    assert_eq!((row.marks[0].to_string().as_str(), row.turn()), ("18FB", None));
}

#[test]
fn the_first_release_s_keys_keep_their_meaning() {
    let header = "[Opening \"6\"] / [Base kubbs \"5-3\"] / [Batons \"2-4\"] / \
                  [Resurrection king \"Yes\"] / [Short game \"Yes\"]";
    let expected = Options {
        opening: Opening::Six,
        resurrection_king: true,
        short_game: true,
        base_kubbs: PerSide([5, 3]),
        batons: PerSide([2, 4]),
    };
    assert_eq!(
        *last_row(&format!("{header} / 1. 0I E X / 2. 0I - - - -")).tally.options(),
        expected
    );
}
