//! `kubb sheet`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use kubb::probe::random::Random;

const SHEET: &str = include_str!("../../../tests/fixtures/sheets/midsummer.txt");
const COUNTS: &str = include_str!("../../../tests/fixtures/sheets/midsummer.tsv");

struct SheetRun {
    accepted: bool,
    out: String,
    errors: String,
}

fn replay_file(path: &Path, flags: &[&str]) -> SheetRun {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kubb"));
    let output = command.arg("sheet").arg(path).args(flags).output().unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{output:?}");
    let [out, errors] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    SheetRun { accepted: output.status.success(), out, errors }
}

fn replay(sheet: impl AsRef<[u8]>, flags: &[&str]) -> SheetRun {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, sheet).unwrap();
    replay_file(file.path(), flags)
}

#[test]
fn the_counts_come_out_as_tab_separated_values() {
    let run = replay(SHEET, &["--tsv"]);
    assert_eq!((run.accepted, run.out.as_str(), run.errors.as_str()), (true, COUNTS, ""));
}

#[test]
fn the_table_reads_the_same_in_every_encoding() {
    let table = replay(SHEET, &[]).out;
    assert!(table.contains("Grå Ekar (B) won by felling the king."), "{table}");
    let eight_metres = table.lines().find(|line| line.contains("8 m")).unwrap();
    assert!(eight_metres.ends_with("4/5  80%"), "{table}");

    let marked = format!("\u{feff}{}", SHEET.replace('\n', "\r\n"));
    for bytes in [
        marked.clone().into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ] {
        assert_eq!(replay(bytes, &[]).out, table);
    }
}

#[test]
fn another_encoding_is_named_as_the_cause() {
    let latin_1: Vec<u8> = SHEET.chars().map(|letter| letter as u8).collect();
    let run = replay(latin_1, &["--tsv"]);
    assert!(run.out == COUNTS && run.errors.contains("save the sheet as UTF-8"), "{}", run.errors);
    let unmarked: Vec<u8> = SHEET.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let run = replay(unmarked, &[]);
    assert!(!run.accepted && run.errors.contains("save it as UTF-8"), "{}", run.errors);
}

#[test]
fn a_sheet_of_the_first_release_prints_as_it_did() {
    let run = replay(include_str!("../../../tests/fixtures/sheets/0.1.0-tour.txt"), &[]);
    assert_eq!(run.out, include_str!("../../../tests/fixtures/sheets/0.1.0-tour.table"));
    assert_eq!(run.errors, "");
}

#[test]
fn throwers_have_rates_of_their_own_and_the_names_that_the_header_gives() {
    let sheet = format!("[Team B Players \"Pär Ek (P), Qi (q); Sub (s)\"]\n{SHEET}");
    let table = replay(sheet.replace("o:- o:-\n4.", "- -\n4."), &[]).out;
    let rows = table.lines().skip_while(|line| !line.starts_with("Team  Thrower")).skip(1);
    let rows: Vec<_> =
        rows.map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    let labels =
        ["A m", "A n", "A Not named", "A o", "B Pär Ek (p)", "B Qi (q)", "B Sub (s)", "B r"];
    assert_eq!(rows.len(), labels.len(), "{table}");
    assert!(rows.iter().zip(labels).all(|(row, label)| row.starts_with(label)), "{table}");
    assert_eq!(rows[4], "B Pär Ek (p) 5/5 100% - - 5/5 100% 1.60 - 6/8 75%");
    assert_eq!(rows[7], "B r 2/5 40% 1/1 100% 0/2 0% - - 1/2 50% -");
}

#[test]
fn a_contradiction_fails_and_a_slip_warns() {
    let run = replay(SHEET.replace("p:5I", "p:4I"), &["--tsv"]);
    assert!(!run.accepted && run.errors.contains("turn 6: 4 kubbs thrown in, 5 due"));
    let run = replay(SHEET.replace(" A p:F", " p:F"), &["--tsv"]);
    assert!(run.accepted && run.errors.starts_with("warning: turn 4: "));
    assert_eq!(run.out, COUNTS);
    let run = replay(SHEET.replace("r:K", "r:="), &[]);
    assert!(run.accepted && run.errors.contains("ends before the game does"));
}

#[test]
fn a_sheet_may_have_a_million_bytes_and_no_more() {
    let padded = |size: usize| SHEET.to_owned() + &" ".repeat(size - SHEET.len());
    assert!(replay(padded(1_000_000), &[]).accepted);
    let run = replay(padded(1_000_001), &[]);
    assert!(!run.accepted && run.out.is_empty() && run.errors.contains("over 1 MB"));
}

#[test]
fn a_missing_file_is_named() {
    let run = replay_file(Path::new("no such sheet.txt"), &[]);
    assert!(!run.accepted && run.errors.contains("cannot read no such sheet.txt"));
}

#[test]
fn damaged_bytes_give_a_table_or_a_reason() {
    let mut random = Random::new(1);
    for _ in 0..60 {
        let mut bytes = SHEET.as_bytes().to_vec();
        for _ in 0..=random.below(3) {
            bytes[random.below(SHEET.len() as u32) as usize] = random.bits() as u8;
        }
        let run = replay(bytes, &[]);
        assert!(if run.accepted {
            run.out.contains("King shots")
        } else {
            run.errors.contains("line") || run.errors.contains("not plain text")
        });
    }
}

/// `KUBB_SHEETS` names a folder with sheets in `consistent/`, and an `expected.tsv` that holds the
/// rows of `--tsv`, each after its sheet's file name. Any in `flawed/` must have a turn named.
#[test]
#[ignore = "needs an archive of sheets, named by KUBB_SHEETS"]
fn an_archive_replays_to_its_expected_counts() {
    let folder = PathBuf::from(std::env::var_os("KUBB_SHEETS").expect("KUBB_SHEETS is not set"));
    let expected = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let mut checked = 0;
    for sheet in fs::read_dir(folder.join("consistent")).unwrap().map(Result::unwrap) {
        let name = format!("{}\t", sheet.file_name().display());
        let rows: Vec<_> = expected.lines().filter_map(|row| row.strip_prefix(&name)).collect();
        let run = replay_file(&sheet.path(), &["--tsv"]);
        assert!(run.accepted, "{name}{}", run.errors);
        assert_eq!(run.out.lines().skip(1).collect::<Vec<_>>(), rows, "{name}");
        checked += rows.len();
    }
    assert_eq!(checked, expected.lines().count() - 1);
    for sheet in fs::read_dir(folder.join("flawed")).into_iter().flatten().map(Result::unwrap) {
        let errors = replay_file(&sheet.path(), &[]).errors;
        assert!(errors.contains("turn "), "{}: {errors}", sheet.path().display());
    }
}
