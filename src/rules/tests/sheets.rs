//! Reading and writing score sheets.

use crate::base::random::Random;
use crate::rules::sheet::{self, Heading, SheetReader, SheetRow, Warning};

use super::table::*;

const MIDSUMMER: &str = include_str!("../../../tests/fixtures/sheets/midsummer.txt");

pub fn rows(text: &str) -> Result<Vec<SheetRow>, String> {
    SheetReader::new(text).and_then(Iterator::collect).map_err(|error| error.to_string())
}

fn written(record: &Record, name: &str) -> String {
    let (teams, players) = (PerSide([name, "Ekar"]), PerSide([&[][..]; 2]));
    let heading = Heading { teams, players, details: &[("Surface", "Grass")] };
    let mut text = String::new();
    sheet::write(&mut text, &heading, record, None).unwrap();
    text
}

pub fn replays_as_recorded(record: &Record) -> Vec<SheetRow> {
    let text = written(record, "Björkar");
    let rows = rows(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert!(rows.iter().map(|row| row.turn().unwrap()).eq(record.turns()), "{text}");
    assert!(rows.iter().all(|row| row.warnings.is_empty()), "{text}");
    let mut stats = PerSide::<Stats>::default();
    rows.iter().for_each(|row| stats[row.tally.attacker()] += row.stats);
    assert_eq!(stats, record.stats());
    rows
}

fn short_game() -> Table {
    let mut table = Table::start(Options { batons: PerSide([6, 5]), ..Options::QUICK }, Some(B));
    table.fell(2);
    table.end_turn();
    table.miss();
    table.throw_in_all();
    table.fell(1);
    table.throw().ruled(Legality::Helicopter).judge();
    table.end_turn();
    table.fell(1);
    table.miss();
    table.fell(1);
    table
}

#[test]
fn a_game_is_written_in_version_2() {
    let table = short_game();
    let expected = r#"[Notation "2"]
[Surface "Grass"]
[Base kubbs "3"]
[Batons "6"]
[Opening "2-4-6"]
[Team A "Björkar"]
[Team B "Ekar"]
[First "Team B"]
[Win "Team B"]
[Kubb:batons "6-5"]
[Kubb:short game "Yes"]

1. 0I 2B -
2. 2IR F Z - -
3. 0I A B = K X X
"#;
    assert_eq!(written(&table.record, "Björkar"), expected);
    assert_eq!(replays_as_recorded(&table.record)[2].tally, *table.game.tally());
}

#[test]
fn any_name_is_safe_in_a_header() {
    let record = short_game().record;
    for (name, read) in [
        ("x\"]\n[Win \"Team A", Some("x\"] [Win \"Team A")),
        (r#"The "Best""#, Some(r#"The "Best""#)),
        (r#"\"\\n\"#, Some(r#"\"\\n\"#)),
        ("a'] (b”]", Some("a'] (b”]")),
        ("Team B", Some("Team B")),
        ("#1 (Å’s)\r\0\u{2028}”", Some("#1 (Å’s)   ”")),
        ("", None),
    ] {
        let text = written(&record, name);
        let name = SheetReader::new(&text).unwrap().team_name(A).map(|name| name.to_string());
        assert_eq!(name.as_deref(), read);
        assert_eq!(rows(&text).unwrap(), replays_as_recorded(&record));
    }
}

#[test]
fn every_turn_is_kept_until_the_game_is_called() {
    let mut table = Table::new();
    (1..Game::MOST_TURNS).for_each(|_| table.end_turn());
    while table.game.winner().is_none() {
        table.throw().judge();
    }
    assert_eq!(table.game.phase(), Phase::Over { winner: B, ending: Ending::Awarded });
    assert_eq!((table.record.turns().len(), table.record.winner()), (500, Some(B)));
    let text = written(&table.record, "");
    assert_eq!(rows(&text).unwrap().last().map(|row| &row.tally), Some(table.game.tally()));

    table.game.start(Options::QUICK, None);
    table.record.note(&table.game);
    assert_eq!((table.record.turns().len(), table.record.winner()), (0, None));
}

#[test]
fn a_game_left_in_the_throw_in_still_has_a_sound_sheet() {
    let mut table = Table::new();
    table.fell(2);
    table.end_turn();
    table.miss();
    assert_eq!(replays_as_recorded(&table.record).len(), 1);
}

#[test]
fn the_throwers_shares_add_up_to_their_turn_however_they_are_named() {
    let text = "1. JT:B p: B\n2. a2i b:0I q2f b -\n3 m:2IR n:IP m:3F X";
    let (mut sheet, mut ids) = (SheetReader::new(text).unwrap(), Vec::new());
    let mut sum = Stats::default();
    while let Some(row) = sheet.next_with_throwers(&mut |id, share| {
        ids.push((id, share.thrown_in.hits, share.thrown_in.tries));
        sum += share;
    }) {
        assert_eq!(core::mem::take(&mut sum), row.unwrap().stats);
    }
    let batons = |ids: &[&'static str]| ids.iter().map(|&id| (id, 0, 0)).collect::<Vec<_>>();
    let second = [vec![("a", 2, 2)], batons(&["q", "", ""])].concat();
    let third = vec![("m", 1, 2), ("n", 0, 1), ("m", 0, 0)];
    assert_eq!(ids, [batons(&["JT", "p"]), second, third].concat());
}

#[test]
fn hit_rates_go_by_what_each_baton_was_thrown_at() {
    let mut stats = Stats::default();
    rows(MIDSUMMER).unwrap().iter().skip(1).step_by(2).for_each(|row| stats += row.stats);
    let Stats { eight_metres, from_advantage, field, kubbs_a_baton, king, thrown_in } = stats;
    let rates = [eight_metres, from_advantage, field, kubbs_a_baton, king, thrown_in];
    assert_eq!(
        rates.map(|rate| (rate.hits, rate.tries)),
        [(4, 5), (0, 4), (5, 5), (8, 5), (1, 2), (6, 8)]
    );
}

#[test]
fn a_sheet_reads_the_same_however_it_is_typed() {
    let replace = |from: &str, to: &str| MIDSUMMER.replace(from, to);
    let unnumbered =
        (1..=6).fold(MIDSUMMER.to_owned(), |text, turn| text.replace(&format!("{turn}. "), ""));
    let (header, turns) = MIDSUMMER.split_once("\n\n").unwrap();
    let in_turns = |from: &str, to: &str| format!("{header}\n{}", turns.replace(from, to));
    for text in [
        replace("\n", "\r\n"),
        replace("\n", "\r"),
        replace("\n", " \n\n\t"),
        format!("\u{feff}{MIDSUMMER}\u{1a}"),
        format!("Midsummer, game 2\n{MIDSUMMER}"),
        replace("\"]\n", "\"] rätt # see [1]\n"),
        MIDSUMMER.to_lowercase(),
        MIDSUMMER.to_uppercase(),
        replace("\"", "”"),
        replace("-", "–"),
        replace(" ", "\u{a0}"),
        replace(":", ""),
        replace(":", ": "),
        replace(":F", ":1F"),
        replace(". ", ") "),
        replace(". ", " "),
        replace(". ", "."),
        replace("p:5I", "5"),
        replace("p:5I", "p:2I q:3I"),
        replace("2I2RP", "P2R2I"),
        replace("3IRQ", "4IQRYN"),
        replace("3IRQ", "2Y IRQ"),
        replace("2I2RP", "IRPIR"),
        replace("2I2RP", "IP q:IR"),
        replace("\n4.", "\n(rain) 4."),
        replace("[First", "(by toss) [First"),
        replace("r:=", "r:= (so\r\n\n# close) (and\nyet)"),
        replace("\n4.", " # :(\n(a long\nbreak)\n4."),
        replace("[Event", "[Team A's colour “red”]\n[Source \"C:\\\"]\n[Event"),
        format!("19.6.2026\n1. Runde\nFinal:\n{MIDSUMMER}"),
        format!("Saturday's game\n{turns}"),
        format!("Game 2 - A v B\n{}", unnumbered.split_once("\n\n").unwrap().1),
        in_turns(" ", " | "),
        in_turns(" ", "|").replace("\n1.", "\n| Turn | In | 1 | 2 |\n|---|:-:|\n| 1"),
        replace(" A p", " 2.5A p"),
        replace(" A p", " MA p"),
        replace("r:=", "r:- (so close (again))"),
        replace("r:K", "r:K X -"),
        replace("\n4.", "\n@b 1,2 2.50,0.25\n*b 1\n# a note\n4."),
        replace("[Win \"Team B\"]", "[Win \"Grå Ekar\"]"),
        in_turns(" ", ", "),
        in_turns(" ", "/"),
        turns.to_owned(),
        unnumbered.replace("m:3IR ", "3 m:R ").replace("p:5I", "5"),
    ] {
        assert_eq!(rows(&text), rows(MIDSUMMER), "{text}");
    }
    assert_eq!(rows(MIDSUMMER).unwrap().len(), 6);
}

#[test]
fn a_contradiction_names_its_turn_and_cause() {
    for (from, to, message) in [
        ("m:3IR ", "m:2IR ", "turn 3: 2 kubbs thrown in, 3 due (line 11)"),
        ("m:2F", "m:4F", "turn 3: 4 field kubbs felled, 3 standing"),
        ("m:2F", "m:2FB", "turn 3: a base kubb counted with 1 field kubb standing"),
        ("r:B\n", "r:5B\n", "turn 2: 5 base kubbs felled, 4 standing"),
        ("m:B n:-", "m:B n:- -", "turn 1: more than the 2 batons allowed"),
        ("n:Z", "n:K", "turn 3: a king shot with 5 kubbs standing"),
        ("r:K", "r:E", "turn 6: an early king with no kubb standing"),
        ("r:K", "r:K\n7. 7I F", "turn 7: play goes on after the game is over"),
        ("p:I ", "p:I2R ", "turn 2: more second throws (2) than kubbs (1)"),
        ("p:I ", "p:I2P ", "turn 2: more punishment kubbs (2) than kubbs (1)"),
        ("p:I ", "p:IQ ", "turn 2: more kubbs rescued (1) than were left standing (0)"),
        ("p:I ", "p:I A ", "turn 2: an A with no field kubb"),
        ("p:I p:F", "p:F p:I", "turn 2: the throw-in `p:I` comes after a baton"),
        ("n:Z", "n:\u{1b}V", "turn 3: `n:?V` is not in the notation"),
        ("n:Z", "n:999F", "turn 3: `n:999F` is not in the notation"),
        ("n:Z", "(n:Z", "turn 3: a ( with no )"),
        ("\n3.", "\n4.", "turn 3: numbered `4`"),
        ("Win \"Team B", "Win \"Team A", "turn 6: team B wins here"),
        ("r:K", "r:K\n[Event \"Next\"]", "turn 7: a header after the turns"),
        ("]\n[First", "] [First", "line 4: `[Team B"),
        ("]\n\n1.", "] 1.", "line 7: `[Opening"),
        ("2-4-6", "2-0-6", "line 7: Opening is `2-0-6`; expected the batons"),
        ("\"2\"]", "\"3\"]", "line 1: Notation is `3`; expected 1 or 2"),
        ("p:5I", "p:2I2Y", "turn 6: 4 kubbs thrown in, 5 due"),
        ("p:5I", "0I", "turn 6: 0 kubbs thrown in, 5 due"),
        ("First \"Team A", "First \"Us", "line 5: First is `Us`"),
        ("Notation \"2\"]", "Batons \"25\"]", "line 1: Batons is `25`"),
        ("\"2\"]", "2", "line 1: `[Notation 2` is not"),
    ] {
        let error = rows(&MIDSUMMER.replacen(from, to, 1)).unwrap_err();
        assert!(error.starts_with(message), "{error}");
    }
    assert_eq!(rows(" \n").unwrap_err(), "the sheet has no turns");
}

#[test]
fn a_dropped_miss_or_advantage_draws_a_warning() {
    let rows = rows(&MIDSUMMER.replace(" A p:F p:FB q:-", " p:F p:FB")).unwrap();
    let few = Warning::FewBatons { listed: 5, allowed: 6 };
    assert_eq!(rows[3].warnings[..], [Warning::MissingAdvantage, few]);
    assert_eq!(rows[3].turn().unwrap().to_string(), "2I2RP A F FB - - - -");
}

#[test]
fn every_ending_is_read() {
    for (last, winner, ending) in [
        ("IE", A, Ending::EarlyKing),
        ("2I F !", A, Ending::EarlyKing),
        ("2I 2FE X X X", A, Ending::EarlyKing),
        ("G", A, Ending::Awarded),
        ("2I F W", B, Ending::Awarded),
    ] {
        let rows = rows(&format!("B B\n{last}")).unwrap();
        assert_eq!((rows[1].tally.result(), rows[1].warnings.len()), (Some((winner, ending)), 0));
    }
}

#[test]
fn the_opening_is_read_from_the_first_two_turns() {
    for (text, opening) in [
        ("- -\n- - - -", Opening::TwoFourSix),
        ("- - X X X X\n- - - - X X", Opening::TwoFourSix),
        ("- -\n- - - - -", Opening::Six),
        ("- - - - - -", Opening::Six),
    ] {
        assert_eq!(SheetReader::new(text).unwrap().tally().options().opening, opening);
    }
}

#[test]
fn mangled_sheets_are_refused_or_add_up() {
    let scraps: Vec<&str> = "0|1|2|9|10|255|256|I|R|P|Q|Y|\\|E|F|B|K|A|X|W|G|Z|f|q|=|-|!|.|:|(|)|#|[|]|\"| |\n|\r|å|–|\u{feff}\
        |[Batons \"24\"]\n|[Base kubbs \"10\"]\n|[Short game \"Yes\"]\n|[Resurrection king \"Yes\"]\n|[Base kubbs \"1-5\"]\n"
        .split('|')
        .collect();
    let mut random = Random::new(1);
    let (mut accepted, mut refused) = (0, 0);
    for _ in 0..20_000 {
        let mut letters: Vec<char> = MIDSUMMER.chars().collect();
        for _ in 0..=random.below(4) {
            let at = random.below(letters.len() as u32) as usize;
            let end = letters.len().min(at + random.below(3) as usize);
            letters.splice(at..end, scraps[random.below(scraps.len() as u32) as usize].chars());
        }
        let text: String = letters.into_iter().collect();
        match rows(&text) {
            Ok(rows) => {
                accepted += 1;
                for SheetRow { tally, .. } in
                    rows.iter().filter(|row| !row.tally.options().short_game)
                {
                    let up =
                        Side::BOTH.map(|side| tally.base_kubbs(side) + tally.field_kubbs(side));
                    let kubbs: u8 = tally.options().base_kubbs.0.iter().sum();
                    assert_eq!(up[0] + up[1] + tally.felled() + tally.due(), kubbs, "{text}");
                }
            }
            Err(message) => {
                refused += 1;
                assert!(
                    message.contains("line ") && !message.contains(char::is_control),
                    "{message}"
                );
            }
        }
    }
    assert!(accepted > 1000 && refused > 1000, "{accepted} accepted, {refused} refused");
}
