//! Checks of the bundle that `cargo pdx` last built. `cargo xtask ci` builds it and runs them.

use anyhow::{Context, Result};
use kubb::platform::Preferences;
use kubb_emulator::{
    Bundle, Emulator, Measurements, Reference, Setup, compare_hosts, project_scripts, targets,
};
use kubb_script::{Host, Runner, Script, SystemEvent};

#[test]
#[ignore = "needs `cargo pdx`"]
fn every_script_plays_the_same_on_every_host() -> Result<()> {
    let bundle = Bundle::last_built()?;
    for path in project_scripts()? {
        let usage = compare_hosts(&bundle, &Script::load(&path)?);
        println!("{}: {}", path.display(), usage.with_context(|| path.display().to_string())?);
    }
    Ok(())
}

#[test]
#[ignore = "needs `cargo pdx`"]
fn every_frame_meets_its_target() -> Result<()> {
    let (bundle, scripts) = (Bundle::last_built()?, project_scripts()?);
    // Only the wind-up is held against the baseline, which is slow to run, so a few scripts do.
    let few: Vec<_> = scripts
        .iter()
        .filter(|path| path.ends_with("first-throw.play") || path.ends_with("replay.play"))
        .cloned()
        .collect();
    let [game, baseline] = Measurements::with_baseline(&bundle, &few)?;
    let mut missed = targets(&game, &baseline);
    missed.extend(targets(&Measurements::of(&bundle, &scripts, false)?, &baseline));
    missed.retain(|target| !target.is_met());
    assert!(missed.is_empty(), "`cargo xtask bench` has the profiles of {missed:#?}");
    Ok(())
}

#[test]
#[ignore = "needs `cargo pdx`"]
fn modelling_the_caches_changes_no_pixel() -> Result<()> {
    let script = Script::parse(include_str!("../../../tests/scripts/first-throw.play"))?;
    let setup = Setup { models_caches: true, ..Setup::default() };
    Reference::record(&script, &setup)?.check_arm(&Bundle::last_built()?, setup).map(drop)
}

#[test]
#[ignore = "needs `cargo pdx`"]
fn a_panic_stops_the_device_on_its_file_and_line() -> Result<()> {
    let bundle = Bundle::last_built()?;
    let emulator = Emulator::new(&bundle, Setup { misaligns_frame: true, ..Setup::default() })?;
    let error = Runner::launch(emulator).and_then(|mut game| game.host.update()).unwrap_err();

    let mut shell = include_str!("../../../src/playdate/shell.rs").lines();
    let line = 1 + shell.position(|line| line.contains("frame.is_aligned()")).unwrap();
    let message = error.root_cause().to_string().replace('\\', "/");
    assert!(message.starts_with("the game stopped with \"panic"), "{message}");
    assert!(message.ends_with(&format!("src/playdate/shell.rs:{line}\"")), "{message}");
    Ok(())
}

#[test]
#[ignore = "needs `cargo pdx`"]
fn any_two_events_are_safe_before_and_after_the_first_update() -> Result<()> {
    let codes = || (0..=12).chain([255, u32::MAX]);
    let pairs = codes().flat_map(|first| codes().map(move |second| (first, second)));
    let events: String =
        pairs.map(|(first, second)| format!("event {first}\nevent {second}\n")).collect();
    let script = Script::parse(format!("{events}wait 2\n{events}press a\nrestart\nwait 2"))?;
    compare_hosts(&Bundle::last_built()?, &script).map(drop)
}

#[test]
#[ignore = "needs `cargo pdx`"]
fn events_before_launch_are_ignored() -> Result<()> {
    let bundle = Bundle::last_built()?;
    let mut emulator = Emulator::new(&bundle, Setup::default())?;
    (1..=12).try_for_each(|code| emulator.event(SystemEvent(code)))?;
    assert_eq!(emulator.device().data.bytes_written(), 0);
    Ok(())
}

#[test]
#[ignore = "needs `cargo pdx`"]
fn the_owners_preferences_reach_the_game() -> Result<()> {
    let bundle = Bundle::last_built()?;
    let script = Script::parse("wait 5\npress a\nwait 30\npress a\nwait 30\ndock\nwait 60")?;
    for (upside_down, reduce_flashing) in [(true, false), (false, true)] {
        let preferences = Preferences { upside_down, reduce_flashing };
        let setup = Setup { preferences, ..Setup::default() };
        Reference::record(&script, &setup)?.check_arm(&bundle, setup)?;
    }
    Ok(())
}

#[test]
#[ignore = "needs `cargo pdx`"]
fn the_monkey_plays_the_same_on_arm_within_its_stack() -> Result<()> {
    println!("monkey: {}", kubb_emulator::run_monkey(&Bundle::last_built()?, 2, 10_000)?);
    Ok(())
}
