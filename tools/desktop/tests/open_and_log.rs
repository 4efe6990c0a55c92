//! `--open` and `--log`.

use std::fs;
use std::path::Path;
use std::process::{Command, Output};

use kubb::probe::Start;
use serde_json::{Value, json};

const THROW: &str = "wait 20\ncrank 3 24\nwait 5\ncrank -9 10\nwait 160\n";

fn kubb(folder: &Path, arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_kubb")).current_dir(folder).args(arguments).output().unwrap()
}

fn log_in(folder: &Path, script: &str, flags: &[&str]) -> Vec<Value> {
    fs::write(folder.join("a.play"), script).unwrap();
    let output = kubb(folder, &[&["--script", "a.play", "--log", "log"], flags].concat());
    assert!(output.status.success(), "{output:?}");
    let log = fs::read_to_string(folder.join("log")).unwrap();
    let log: Vec<Value> = log.lines().map(|line| line.parse().unwrap()).collect();
    assert!(log.is_sorted_by_key(|line| line["frame"].as_u64().unwrap()));
    log
}

fn log_of(name: &str, script: &str) -> Vec<Value> {
    log_in(tempfile::tempdir().unwrap().path(), script, &["--open", name])
}

fn values<'a>(log: &'a [Value], event: &str, key: &str) -> Vec<&'a Value> {
    log.iter().filter(|line| line["event"] == event).map(|line| &line[key]).collect()
}

#[test]
fn every_name_opens_in_play_and_a_restart_launches_as_usual() {
    for name in Start::all().map(Start::name) {
        let log = log_of(name, "wait 2\nrestart\nwait 1");
        let screens = log.iter().filter(|line| line["event"] == "screen");
        let is_usual = |line: &Value| line["name"] == "title" || line["name"] == "lesson-offer";
        let screens: Vec<_> =
            screens.map(|line| (line["frame"].as_u64(), is_usual(line))).collect();
        assert_eq!(screens.first(), Some(&(Some(1), false)), "{name}: {log:?}");
        assert_eq!(screens.last(), Some(&(Some(3), true)), "{name}: {log:?}");
    }
}

#[test]
fn an_unknown_name_lists_the_known_ones() {
    let output = kubb(Path::new("."), &["--open", "nowhere"]);
    let error = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && error.contains("nowhere"), "{error}");
    assert!(Start::all().all(|start| error.contains(start.name())), "{error}");
}

#[test]
fn each_release_is_logged_once_with_its_thrower() {
    let log = log_of("open-pitch", &format!("{THROW}event pause\nevent resume\n").repeat(3));
    assert_eq!(values(&log, "throw", "by"), ["player"; 3]);
    let log = log_of("quick-game", &format!("press a\n{THROW}").repeat(6));
    let throwers = values(&log, "throw", "by");
    assert!(["player", "computer"].iter().all(|by| throwers.contains(&&json!(by))), "{log:?}");
}

#[test]
fn a_result_has_the_score_that_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let flags = ["--open", "eight-metres", "--data", "data"];
    let log = log_in(folder.path(), &THROW.repeat(32), &flags);
    let [score] = values(&log, "result", "score")[..] else { panic!("{log:?}") };
    let result_at = values(&log, "result", "frame")[0].as_u64().unwrap();
    let mut saves_at = values(&log, "saved", "frame").into_iter().filter_map(Value::as_u64);
    assert!(saves_at.any(|frame| (result_at + 1..result_at + 30).contains(&frame)), "{log:?}");
    let saves: Value =
        serde_json::from_slice(&kubb(folder.path(), &["saves", "data"]).stdout).unwrap();
    assert!(
        score.is_u64() && *score == saves["bests"].get("eight-metres").cloned().unwrap_or(0.into())
    );
}

#[test]
fn a_listed_puzzle_opens_and_its_stars_are_logged_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let table = String::from_utf8(kubb(folder.path(), &["challenges"]).stdout).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().map(|line| line.split('\t').collect()).collect();
    assert_eq!(rows[0], ["id", "kind", "chapter", "name"]);
    assert!(rows.contains(&vec!["blasting", "drill", "", "BLASTING"]));
    let [id, "puzzle", "1", _] = rows[1][..] else { panic!("{table}") };
    let log = log_in(folder.path(), &THROW.repeat(4), &["--open", id, "--data", "data"]);
    let [stars] = values(&log, "result", "stars")[..] else { panic!("{log:?}") };
    let saves: Value =
        serde_json::from_slice(&kubb(folder.path(), &["saves", "data"]).stdout).unwrap();
    assert_eq!(*stars, saves["stars"].get(id).cloned().unwrap_or(0.into()));
}

#[test]
fn opening_anything_on_a_full_shelf_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (data, old) = (folder.path().join("data"), "../../tests/fixtures/saves/0.1.0/full");
    fs::create_dir(&data).unwrap();
    for file in fs::read_dir(old).unwrap().map(Result::unwrap).filter(|file| file.path().is_file())
    {
        fs::copy(file.path(), data.join(file.file_name())).unwrap();
    }
    let saved = || {
        let json = kubb(folder.path(), &["saves", "data"]).stdout;
        let saves: Value = serde_json::from_slice(&json).unwrap();
        ["people", "rivals_beaten", "matches", "bests"].map(|key| saves[key].clone())
    };
    let before = saved();
    for name in Start::all().map(Start::name) {
        let log = log_in(folder.path(), "wait 9\nrestart", &["--open", name, "--data", "data"]);
        assert_eq!(values(&log, "screen", "name")[0] == "make-room", name == "quick-game");
        assert_eq!(saved(), before, "{name}");
    }
}

#[test]
fn the_log_never_replaces_the_script() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.play"), "wait 1").unwrap();
    for (log, cause) in [("./a.play", "the log needs a file of its own"), ("no/log", "no/log")] {
        let output = kubb(folder.path(), &["--script", "a.play", "--log", log]);
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause)
        );
    }
    assert_eq!(fs::read_to_string(folder.path().join("a.play")).unwrap(), "wait 1");
}
