//! The `kubb` binary with no display.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use kubb_desktop::Headless;
use kubb_script::Script;

/// Gives the standard output on success, and the standard error on a plain failure.
fn kubb(folder: &Path, arguments: &[&str]) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kubb"));
    let output = command
        .current_dir(folder)
        .env("XDG_DATA_HOME", folder)
        .env_remove("DISPLAY")
        .args(arguments)
        .output()
        .unwrap();
    match output.status.code() {
        Some(0) => Ok(String::from_utf8(output.stdout).unwrap()),
        Some(1) => Err(String::from_utf8(output.stderr).unwrap()),
        _ => panic!("{output:?}"),
    }
}

#[test]
fn a_script_saves_the_same_shots_as_the_library() {
    let folder = tempfile::tempdir().unwrap();
    let script = "wait 3\npress a\ncrank 5 4\nrestart\nwait 2\nshot end\n";
    fs::write(folder.path().join("a b.play"), script).unwrap();
    let said = kubb(folder.path(), &["--script", "a b.play", "--shots", "new/shots"]);
    assert_eq!(said.unwrap().trim(), "Frames played: 11. Shots saved in new/shots: 1");

    let mut game = Headless::start().unwrap();
    game.play(&Script::parse(script).unwrap()).unwrap();
    let saved = fs::read(folder.path().join("new/shots/end.png")).unwrap();
    assert!(saved == game.shot("end").unwrap().png());
}

#[test]
fn a_bad_script_is_refused_with_its_line_before_anything_is_played() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("bad.play"), "shot early\n\npress start\n").unwrap();
    let error = kubb(folder.path(), &["--script", "bad.play", "--data", "data"]).unwrap_err();
    assert!(error.starts_with("kubb: bad.play: line 3: `start` is not a button"), "{error}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_bad_path_is_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("file"), "shot one").unwrap();
    for (arguments, cause) in [
        (&["--script", "absent"][..], "cannot read the script absent"),
        (&["--script", "file", "--data", "file"], "cannot use file as the data folder"),
        (&["--script", "file", "--shots", "file"], "line 1: `shot one`: cannot write file"),
    ] {
        let error = kubb(folder.path(), arguments).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_points_to_scripts() {
    let error = kubb(tempfile::tempdir().unwrap().path(), &[]).unwrap_err();
    assert!(error.contains("no display") && error.contains("--script"), "{error}");
}

#[test]
fn a_data_folder_has_one_game_at_a_time_and_a_crash_frees_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("long.play"), "shot begun\n".to_owned() + &"wait 1000000\n".repeat(9)).unwrap();
    fs::write(path("short.play"), "wait 1").unwrap();
    fs::write(path("kept.play"), "press a").unwrap();
    let mut first = Command::new(env!("CARGO_BIN_EXE_kubb"));
    first.current_dir(&folder).args(["--script", "long.play", "--data", "data"]);
    let mut first = first.spawn().unwrap();
    while !path("begun.png").exists() && first.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(5));
    }
    let script = ["--script", "short.play", "--data", "./data/"];
    let window = ["--record", "kept.play", "--data", "data"];
    let refused = [script, window].map(|arguments| kubb(folder.path(), &arguments));
    first.kill().unwrap();
    first.wait().unwrap();

    for error in refused.map(Result::unwrap_err) {
        assert!(error.contains("the game is already open"), "{error}");
    }
    assert_eq!(fs::read_to_string(path("kept.play")).unwrap(), "press a");
    kubb(folder.path(), &script).unwrap();
}

#[test]
#[ignore = "needs strace"]
fn every_saved_file_and_its_folder_are_synced() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().canonicalize().unwrap();
    fs::write(home.join("save.play"), "wait 2\npress b\nwait 2\npress a\nwait 9\nrestart").unwrap();
    let traced = Command::new("strace")
        .args(["-y", "-e", "trace=fsync", env!("CARGO_BIN_EXE_kubb")])
        .args(["--script", "save.play", "--data", "data"])
        .current_dir(&home)
        .output();
    let calls = String::from_utf8(traced.expect("strace is installed").stderr).unwrap();
    let synced = |call: &str| Some(Path::new(call.split(['<', '>']).nth(1)?).to_owned());
    let synced: Vec<_> = calls.lines().filter_map(synced).collect();
    let data = home.join("data");
    assert_eq!(synced.first(), Some(&home), "{calls}");
    // A save is written under a draft's name, and then renamed.
    let [.., file, folder] = &synced[..] else { panic!("{calls}") };
    assert_eq!((file.parent(), folder), (Some(data.as_path()), &data), "{calls}");
}
