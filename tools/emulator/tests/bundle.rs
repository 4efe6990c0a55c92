//! Checks of the bundle that `cargo pdx` last built. `cargo xtask ci` builds it and runs them.

use anyhow::{Context, Result, ensure};
use kubb::platform::Preferences;
use kubb_desktop::Headless;
use kubb_emulator::{
    Budget, Bundle, Emulator, Measurements, Reference, Rig, compare_hosts, in_time,
    project_scripts, targets,
};
use kubb_model::puzzles::AuthoredPuzzle;
use kubb_model::{Hand, Player, folder_in_memory, project_path, released_folder};
use kubb_pack::pdx::Program;
use kubb_script::{Button, Command, Host, Runner, Script, SystemEvent};
use object::{Object, ObjectSection};
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};

#[test]
#[ignore = "needs `cargo pdx`"]
fn every_script_plays_as_on_the_desktop_and_every_frame_meets_its_target() -> Result<()> {
    let (bundle, scripts) = (Bundle::last_built()?, project_scripts()?);
    let [game, baseline] = Measurements::with_baseline(&bundle, &scripts)?;
    let mut missed = targets(&game, &baseline);
    println!("{}\n{missed:#?}", game.usage);
    missed.retain(|target| !target.is_met());
    assert!(missed.is_empty(), "`cargo xtask bench` has the profiles of {missed:#?}");
    Ok(())
}

#[test]
#[ignore = "needs `cargo pdx`"]
fn no_frame_is_late_or_waits_in_any_puzzle() -> Result<()> {
    let bundle = Bundle::last_built()?;
    AuthoredPuzzle::all()?.par_iter().try_for_each(|puzzle| {
        let targets = in_time(&Measurements::of_puzzle(&bundle, puzzle)?);
        ensure!(targets.iter().all(Budget::is_met), "{}: {targets:#?}", puzzle.puzzle.id);
        Ok(())
    })
}

#[test]
#[ignore = "needs `cargo pdx`"]
fn a_well_used_save_opens_and_resumes_in_time() -> Result<()> {
    let bundle = Bundle::last_built()?;
    let script = Script::parse("wait 5\npress a\nwait 60\npress a\nwait 120")?;
    for entry in project_path("tests/fixtures/saves/0.2.0").read_dir()? {
        let path = entry?.path();
        if path.is_dir() {
            let mut data = folder_in_memory(&path)?;
            data.write("save-b.dat", &data.read("save-a.dat")?)?;
            let targets = in_time(&Measurements::with_saves(&bundle, data, &path, &script)?);
            println!("{}: {targets:?}", path.display());
            assert!(targets.iter().all(Budget::is_met));
        }
    }
    Ok(())
}

#[test]
#[cfg(unix)]
#[ignore = "needs `cargo pdx`"]
fn every_script_plays_the_same_on_the_simulator_library() -> Result<()> {
    let bundle = Bundle::last_built()?;
    project_scripts()?.iter().try_for_each(|path| {
        let checked =
            Reference::record(&Script::load(path)?, &Rig::default())?.check_simulator(&bundle);
        checked.with_context(|| path.display().to_string())
    })
}

#[test]
#[ignore = "needs `cargo pdx`"]
fn a_panic_stops_the_device_on_its_message_file_and_line() -> Result<()> {
    let bundle = Bundle::last_built()?;
    let emulator = Emulator::new(&bundle, Rig { misaligns_frame: true, ..Rig::default() })?;
    let error = Runner::launch(emulator).and_then(|mut game| game.host.update()).unwrap_err();

    let mut shell = include_str!("../../../src/playdate/shell.rs").lines();
    let line = 1 + shell.position(|line| line.contains("frame.is_aligned()")).unwrap();
    let message = error.root_cause().to_string().replace('\\', "/");
    let text = format!("panic: the frame buffer's address % 4 is 1 @ src/playdate/shell.rs:{line}");
    assert_eq!(message, format!("the game stopped with \"{text}\""));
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
    let mut emulator = Emulator::new(&bundle, Rig::default())?;
    (1..=12).try_for_each(|code| emulator.event(SystemEvent(code)))?;
    assert_eq!(emulator.device().data.bytes_written(), 0);
    Ok(())
}

#[test]
#[ignore = "needs `cargo pdx`"]
fn the_owners_preferences_reach_the_game() -> Result<()> {
    let bundle = Bundle::last_built()?;
    let crank_prompt = Script::parse("wait 5\npress a\nwait 30")?;
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    player.open("PRACTICE")?;
    player.choose("KING SHOTS")?;
    player.play_until(|player| player.observe().burst == Some("king"))?;
    player.wait(2)?;
    let winning_king = player.runner.recording().clone();
    for (script, upside_down, reduce_flashing) in
        [(crank_prompt, true, false), (winning_king, false, true)]
    {
        let preferences = Preferences { upside_down, reduce_flashing };
        let rig = Rig { preferences, ..Rig::default() };
        let reference = Reference::record(&script, &rig)?;
        reference.check_arm(&bundle, rig)?;
        assert!(
            reference.check_arm(&bundle, Rig::default()).is_err(),
            "{preferences:?} shows nowhere"
        );
    }
    Ok(())
}

#[test]
#[ignore = "needs `cargo pdx`"]
fn the_time_zone_reaches_the_game() -> Result<()> {
    let bundle = Bundle::last_built()?;
    // A saved match holds the time at which it was played.
    let script = Script::parse("wait 2\npress b\nwait 2\npress a\nwait 9\nrestart")?;
    let california = Rig { zone_offset: -8 * 3600, ..Rig::default() };
    let reference = Reference::record(&script, &california)?;
    reference.check_arm(&bundle, california)?;
    reference.check_simulator(&bundle)?;
    assert!(reference.check_arm(&bundle, Rig::default()).is_err(), "the zone shows nowhere");
    Ok(())
}

#[test]
#[ignore = "needs `cargo pdx`"]
fn the_packer_refuses_a_double_and_an_unsafe_relocation() -> Result<()> {
    let good = std::fs::read(Bundle::output_folder().join("pdex.elf"))?;
    let elf = object::File::parse(&good[..])?;
    let start = |name| Some(elf.section_by_name(name)?.file_range()?.0 as usize);
    let refusal = |at: usize, bytes: &[u8]| {
        let mut bad = good.clone();
        bad[at..][..bytes.len()].copy_from_slice(bytes);
        format!("{:#}", Program::from_elf(&bad).expect_err("it is refused"))
    };
    Program::from_elf(&good)?;
    let vadd_f64 = [0x30, 0xee, 0x01, 0x0b];
    let entry = start(".text").context("no code")? + (elf.entry() as usize & !1);
    assert!(refusal(entry, &vadd_f64).contains("in eventHandler: a double-precision"));
    let thumb_movw_absolute = [47];
    let first_type = start(".rel.text").context("no relocations")? + 4;
    assert!(refusal(first_type, &thumb_movw_absolute).contains("a relocation of type 47"));
    Ok(())
}

#[test]
#[ignore = "needs `cargo pdx`"]
fn the_monkey_plays_the_same_on_arm_within_its_stack() -> Result<()> {
    println!("monkey: {}", kubb_emulator::run_monkey(&Bundle::last_built()?, 2, 10_000)?);
    Ok(())
}

/// Scripts start with no saves, so none of them runs the reader of format 1.
#[test]
#[ignore = "needs `cargo pdx`"]
fn an_old_folder_is_upgraded_to_the_same_bytes_on_arm_within_the_stack() -> Result<()> {
    let desktop = Runner::launch(Headless::new(released_folder("full")?))?;
    let mut player = Player::at(desktop, Hand::EXPERT, 0)?;
    player.choose("RESUME")?;
    player.play_to("winner")?;
    player.step(Command::Restart)?;
    player.wait(2)?;
    player.choose("CLUBHOUSE")?;
    for door in ["PAST GAMES", "SAVED GAMES"] {
        player.choose(door)?;
        player.press(Button::B)?;
    }
    player.choose("PEOPLE")?;
    player.add_person("AB")?;

    let bundle = Bundle::last_built()?;
    let mut emulator = Emulator::new(&bundle, Rig::default())?;
    emulator.device().data = released_folder("full")?;
    let mut arm = Runner::launch(emulator)?;
    arm.play(player.runner.recording())?;
    for file in ["save-a.dat", "save-b.dat", "games/00005.txt"] {
        let [found, expected] = [arm.host.device(), player.runner.host.device()];
        assert!(found.data.read(file)? == expected.data.read(file)?, "{file}");
    }
    println!("{}", arm.host.usage());
    arm.host.usage().check()
}
