//! `kubb saves`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/saves/0.1.0/full");

fn saves(folder: &Path) -> Result<Value, String> {
    let output =
        Command::new(env!("CARGO_BIN_EXE_kubb")).arg("saves").arg(folder).output().unwrap();
    if output.status.success() {
        Ok(serde_json::from_slice(&output.stdout).unwrap())
    } else {
        Err(String::from_utf8(output.stderr).unwrap())
    }
}

fn files(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let entries = ["", "games"].iter().flat_map(|part| fs::read_dir(folder.join(part)).unwrap());
    let paths = entries.map(|entry| entry.unwrap().path()).filter(|path| path.is_file());
    let mut files: Vec<_> = paths
        .map(|path| (path.strip_prefix(folder).unwrap().to_owned(), fs::read(&path).unwrap()))
        .collect();
    files.sort();
    files
}

fn old_folder() -> TempDir {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    for (path, bytes) in files(FIXTURE.as_ref()) {
        fs::write(folder.path().join(path), bytes).unwrap();
    }
    folder
}

#[test]
fn a_folder_reads_the_same_before_and_after_its_upgrade() {
    let folder = old_folder();
    let report = saves(folder.path()).unwrap();
    assert!(files(folder.path()) == files(FIXTURE.as_ref()));
    assert_eq!(report["people"][0], json!({ "name": "ÅSA", "games": 125, "wins": 95 }));
    assert_eq!(report["people"][1], json!({ "name": "GÖRAN", "games": 0, "wins": 0 }));
    assert_eq!(["rivals_beaten", "matches", "sheets"].map(|key| &report[key]), [7, 4, 4]);
    assert_eq!(
        (&report["bests"]["aisle"], &report["medals"]["aisle"]),
        (&json!(37), &json!("Silver"))
    );

    let script = folder.path().join("games/quit.play");
    fs::write(&script, "wait 2\nevent terminate").unwrap();
    let mut game = Command::new(env!("CARGO_BIN_EXE_kubb"));
    game.arg("--script").arg(script).arg("--data").arg(folder.path());
    assert!(game.output().unwrap().status.success());
    assert_eq!(fs::read(folder.path().join("save-a.dat")).unwrap()[8], 2);
    assert_eq!(saves(folder.path()), Ok(report));

    fs::remove_file(folder.path().join("games/00001.txt")).unwrap();
    assert_eq!(saves(folder.path()).unwrap()["sheets"], 3);
}

#[test]
fn what_is_wrong_with_a_folder_is_named_and_left_as_it_is() {
    let folder = old_folder();
    let missing = folder.path().join("nowhere");
    assert!(saves(&missing).unwrap_err().contains("nowhere") && !missing.exists());
    fs::write(folder.path().join("save-b.dat"), "KUBB").unwrap();
    let before = files(folder.path());
    assert!(saves(folder.path()).unwrap()["trouble"].as_str().unwrap().contains("damaged"));
    assert!(files(folder.path()) == before);
    fs::remove_file(folder.path().join("save-a.dat")).unwrap();
    assert!(saves(folder.path()).unwrap_err().contains("damaged"));
    assert_eq!(saves(tempdir().unwrap().path()).unwrap()["people"][0]["games"], 0);
}

#[test]
fn a_script_that_ends_or_fails_straight_after_a_change_has_saved_it() {
    for ending in ["", "shot lost"] {
        let folder = tempdir().unwrap();
        let (script, data) = (folder.path().join("short.play"), folder.path().join("data"));
        fs::write(&script, format!("wait 2\npress b\nwait 2\npress a\n{ending}")).unwrap();
        let mut kubb = Command::new(env!("CARGO_BIN_EXE_kubb"));
        // No shot can be saved in a folder that is a file.
        kubb.arg("--shots").arg(&script);
        let output = kubb.arg("--script").arg(script).arg("--data").arg(&data).output().unwrap();
        assert_eq!(output.status.success(), ending.is_empty(), "{output:?}");
        assert!(data.join("save-a.dat").is_file());
    }
}
