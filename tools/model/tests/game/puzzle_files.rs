//! The puzzles' files: the compiler against the game, and each solution at the real screens.

use std::fs;
use std::process::Command;

use kubb::pieces::Kind;
use kubb::probe::Start;
use kubb::probe::puzzle::{Ground, Puzzle};
use kubb::probe::yard::{FixtureKind, PropKind};
use kubb_model::puzzles::{AuthoredPuzzle, TrialLawn, prove};
use kubb_pack::puzzle::{Family, GROUND_WORDS, KIT, TAKEN_IDS};

#[test]
fn the_compiler_knows_the_games_kinds_grounds_and_ids() {
    let mut sizes: Vec<_> = FixtureKind::ALL
        .map(|kind| (kind.name.to_owned(), Family::Fixture, [kind.length, kind.width, kind.height]))
        .into();
    for kind in PropKind::ALL {
        let [thin, wide, tall] = (kind.half_size() * 2.0).to_array();
        sizes.push((format!("{kind:?}"), Family::Prop, [wide, thin, tall]));
    }
    for (kind, family) in [(Kind::Kubb, Family::Kubb), (Kind::King, Family::King)] {
        sizes.push((format!("{kind:?}"), family, (kind.half_size() * 2.0).to_array()));
    }
    for (name, family, size) in sizes {
        let known = KIT.iter().find(|kind| kind.rust == name).map(|kind| (kind.family, kind.size));
        assert_eq!(known, Some((family, size)), "{name} in tools/pack/src/puzzle/kit.rs");
    }
    let grounds = GROUND_WORDS.iter().map(|&(_, name)| name);
    assert_eq!(grounds.collect::<Vec<_>>(), Ground::ALL.map(|ground| format!("{ground:?}")));
    for name in Start::all().filter(|it| !matches!(it, Start::Puzzle(_))).map(Start::name) {
        assert!(TAKEN_IDS.contains(&name), "{name} in tools/pack/src/puzzle/kit.rs");
    }
}

#[test]
fn a_file_read_at_run_time_is_the_puzzle_that_was_built_and_stands_still() {
    let (all, mut lawn) = (AuthoredPuzzle::all().unwrap(), TrialLawn::default());
    assert_eq!(all.len(), Puzzle::all().count());
    for (authored, built) in all.iter().zip(Puzzle::all()) {
        assert_eq!(authored.puzzle, built);
        assert!(lawn.unsteady(built).is_empty(), "something in `{}` falls by itself", built.id);
    }
}

#[test]
fn every_solution_earns_three_stars_by_buttons_and_crank() {
    let all = AuthoredPuzzle::all().unwrap();
    let proofs = all.iter().zip(Puzzle::all()).map(|(file, built)| prove(built, &file.throws));
    let failures: Vec<_> = proofs.filter_map(Result::err).map(|it| format!("{it:#}")).collect();
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn the_authors_tool_solves_a_new_file_and_says_when_it_cannot() {
    let folder = tempfile::tempdir().unwrap();
    let run = |text: &str| {
        let path = folder.path().join("lob.txt");
        fs::write(&path, text).unwrap();
        let mut tool = Command::new(env!("CARGO_BIN_EXE_puzzle"));
        let output = tool.args(["--tries", "5", "--shots"]).arg(folder.path()).arg(&path).output();
        (fs::read_to_string(path).unwrap(), output.unwrap())
    };
    let lob = "name Lob\nbatons 1\nfence 0 4.2\nkubb 0 5.5\nstar fell all\nstar over fence\n";
    let (text, output) = run(&format!("{lob}star loft high\n"));
    assert!(output.status.success() && text.ends_with(" loft high\n"), "{text}{output:?}");
    assert!(text.contains("\nthrow from ") && folder.path().join("lob-solution.png").exists());

    let (text, output) = run(&format!("{lob}star skid 5\nidea from 0 at 0 5.5 loft high\n"));
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && error.contains("Skid in from 5 m"), "{error}");
    assert!(!text.contains("throw"));
}
