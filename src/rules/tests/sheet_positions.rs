//! Players, thrower ids, position lines and resigning, on the sheets that we write.

use crate::base::stored;
use crate::rules::sheet::{self, Heading, SheetReader};

use super::sheets::rows;
use super::table::*;

fn written_for(table: &Table, players: [&[&str]; 2]) -> String {
    let heading = Heading { teams: PerSide(["1", "2"]), players: PerSide(players), details: &[] };
    let mut text = String::new();
    sheet::write(&mut text, &heading, &table.record, Some(&table.survey)).unwrap();
    text
}

fn written(table: &Table) -> String {
    written_for(table, [&["ASH"], &["BIRCH", "BO"]])
}

fn turns(table: &Table) -> String {
    written(table).split_once("\n\n").unwrap().1.into()
}

/// B has thrown one kubb in, and has two to go.
fn in_the_throw_in() -> Table {
    let mut table = Table::new();
    table.fell(3);
    table.end_turn();
    table.game.name_thrower(1);
    table.land(lying(1.0, 3.5, ACROSS));
    table
}

#[test]
fn each_turn_says_where_its_kubbs_lay_stood_and_fell() {
    let mut table = in_the_throw_in();
    table.land(standing(-2.0, 2.875));
    (0..2).for_each(|_| _ = table.miss());
    table.raise_all();
    table.game.place(Spot::new(0.5, 0.5)).unwrap();
    let [upright, punished] = [table.at(-2.0, 2.875), table.at(0.5, 0.5)];
    table.game.name_thrower(1);
    table.throw().fells(punished).fells(upright).judge();
    table.end_turn();
    table.throw_in_all();
    table.throw().fells(KING).judge();
    assert_eq!(
        turns(&table),
        "1. 0I a:3B a:-
^a 2.50,4.00 2.50,4.00
*b 0.50,4.00+1.50,4.00+2.50,4.00 -
2. bo:3IRP bo:2F b:- b:- b:-
@a 0.50,1.12 3.39,0.50 3.00,3.50p
~a 0.50,1.12/0.50,1.12 3.42,0.50/3.58,0.50
^b 2.50,4.00 2.50,4.00 2.50,4.00 2.50,4.00
*a 0.50,1.12+3.00,3.50 - - -
3. a:2I A a:E X X X X X
@a 3.39,0.50s
@b 3.00,3.00 3.40,3.00
~b 3.00,3.00/3.00,3.00 3.40,3.00/3.40,3.00
^a 2.50,4.00 - - - - -
*b - - - - - -
"
    );
    assert_eq!(stored::round_trip(&table.survey).as_ref(), Ok(&table.survey));
}

#[test]
fn every_player_has_an_id_of_their_own_whatever_their_name() {
    let players: [&[&str]; 2] = [&["ÅSA", "ÅSA", "ASA", "ASA"], &["42", "ÖRJAN", "(A, \"B\")"]];
    let text = written_for(&in_the_throw_in(), players);
    let sheet = SheetReader::new(&text).unwrap();
    assert_eq!(
        Side::BOTH.map(|side| sheet.players(side).unwrap().to_string()),
        ["ÅSA (a), ÅSA (as), ASA (aa), ASA (ab)", "42 (ac), ÖRJAN (o), A \"B\" (ad)"]
    );
}

#[test]
fn resigning_is_a_g_for_the_side_that_gave_up_whenever_it_does() {
    let in_the_toss = || Table::start(Options::TOURNAMENT, None);
    let after_a_baton = || {
        let mut table = Table::new();
        table.fell(1);
        table
    };
    let cases: [(fn() -> Table, _, _); 6] = [
        (in_the_toss, A, "1. 0I G"),
        (in_the_toss, B, "1. 0I X X|2. 0I G"),
        (after_a_baton, A, "1. 0I a:B G"),
        (after_a_baton, B, "1. 0I a:B X|2. 0I G"),
        (in_the_throw_in, B, "1. 0I a:3B a:-|2. bo:I G"),
        (in_the_throw_in, A, "1. 0I a:3B a:-|2. X X X X|3. 0I G"),
    ];
    for (begun, loser, expected) in cases {
        let mut table = begun();
        table.game.resign(loser).unwrap();
        table.record.note(&table.game);
        let text = turns(&table);
        let lines: Vec<_> =
            text.lines().filter(|line| line.starts_with(char::is_numeric)).collect();
        assert_eq!(lines.join("|"), expected);
        let rows = rows(&written(&table)).unwrap();
        assert!(rows.iter().all(|row| row.warnings.is_empty()), "{text}");
        assert_eq!(rows.last().unwrap().tally.result().unwrap().0, loser.other());
    }
}

#[test]
fn a_survey_that_is_full_or_was_begun_late_has_only_whole_turns() {
    let mut table = in_the_throw_in();
    table.survey.clear();
    table.throw_in_all();
    table.raise_all();
    (2..200).for_each(|_| table.end_turn());
    let surveyed: Vec<_> = table.survey.turns().map(|turn| turn.turn().unwrap()).collect();
    assert!(surveyed.len() > 50 && surveyed.iter().copied().eq(3..3 + surveyed.len() as u16));
    assert_eq!(agree_with_their_turns(&table), surveyed.len());
}

/// Holds the position lines to what the notation asks, and says how many turns have them.
pub fn agree_with_their_turns(table: &Table) -> usize {
    let (text, rows) = (turns(table), rows(&written(table)).unwrap());
    let point = |text: &str| -> Spot {
        let (across, depth) = text.trim_end_matches(['s', 'p']).split_once(',').unwrap();
        Spot::new(across.parse().unwrap(), depth.parse().unwrap())
    };
    let lines: Vec<&str> = text.lines().collect();
    let blocks = lines.chunk_by(|_, next| !next.starts_with(char::is_numeric));
    let surveyed = blocks.zip(&rows).filter(|(block, _)| block.len() > 1);
    let checked = surveyed.map(|(block, row)| {
        let entries = |mark: char, half: Side| -> Vec<&str> {
            let start = format!("{mark}{} ", ['a', 'b'][half as usize]);
            let line = block.iter().find_map(|line| line.strip_prefix(&start));
            line.map_or(Vec::new(), |line| line.split(' ').collect())
        };
        let (attacker, ThrowIn { kubbs, punished, rescued, .. }) =
            (row.tally.attacker(), row.throw_in);
        let (half, standing) = (attacker.other(), entries('@', attacker.other()));
        let field_felled: u8 = row.marks.iter().map(|mark| mark.kubbs().0).sum();
        assert_eq!(standing.len(), usize::from(row.tally.field_kubbs(half) + field_felled));
        assert_eq!(entries('@', attacker).len(), row.tally.field_kubbs(attacker).into());
        assert_eq!(standing.iter().filter(|it| it.ends_with('p')).count(), punished.into());
        let thrown: Vec<_> = standing.iter().filter(|it| !it.ends_with(['s', 'p'])).collect();
        assert_eq!(thrown.len(), usize::from(kubbs + rescued - punished), "{block:?}");
        assert_eq!(entries('~', half).len(), thrown.len());
        for (stands, ends) in thrown.into_iter().zip(entries('~', half)) {
            let (foot, top) = ends.split_once('/').unwrap();
            let length = (point(foot) - point(top)).length();
            assert!(length == 0.0 || (length - 0.15).abs() < 0.02, "{block:?}");
            assert!((point(foot) - point(stands)).length() < 0.3, "{block:?}");
        }
        let tokens = row.marks.len() + block[0].matches(" X").count();
        assert_eq!([entries('^', attacker).len(), entries('*', half).len()], [tokens; 2]);
        for (mark, felled) in row.marks.iter().zip(entries('*', half)) {
            let felled: Vec<_> = felled.split('+').filter(|&it| it != "-").map(point).collect();
            let (field, base) = felled.split_at(mark.kubbs().0.into());
            assert!(field.iter().all(|&it| standing.iter().any(|stood| point(stood) == it)));
            assert_eq!(base.len(), mark.kubbs().1.into());
        }
    });
    checked.fold(0, |count, ()| count + 1)
}
