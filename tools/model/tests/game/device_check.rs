//! The device check, from the settings to what `kubb swings` makes of its file.

use anyhow::{Context, Result};
use kubb::physics::Cut;
use kubb::probe::throw::Difficulty;
use kubb_model::{Hand, Player, Recording, target_path};
use kubb_script::{Button, Command, Fault, SystemEvent};

fn at_the_swings(mut player: Player) -> Result<Player> {
    player.open("SETTINGS")?;
    player.choose("DEVICE CHECK")?;
    player.press(Button::A)?;
    player.wait_until(|player| player.screen() == "check flicks")?;
    Ok(player)
}

fn file(player: &Player) -> Result<String> {
    Ok(String::from_utf8(player.runner.host.console.device.data.read("device-check.txt")?)?)
}

fn outcomes(file: &str) -> Vec<&str> {
    let rows = file.lines().filter(|line| line.starts_with("owner\t"));
    rows.filter_map(|row| row.rsplit('\t').next()).collect()
}

/// For each row, `thrown`, `wide_cm`, `long_cm` and `felled`.
fn thrown_again(file: &str) -> Result<Vec<Vec<f32>>> {
    let saved = tempfile::NamedTempFile::new()?;
    std::fs::write(&saved, file)?;
    let report = kubb_desktop::swings::report_on(saved.path(), 8.0, Difficulty::Normal)?;
    let numbers = |row: &str| row.split('\t').skip(1).map(|cell| Ok(cell.parse()?)).collect();
    report.lines().skip(1).map(numbers).collect()
}

fn assert_same_outcomes(file: &str) -> Result<()> {
    let thrown: Vec<_> = thrown_again(file)?.iter().map(|row| row[0] == 1.0).collect();
    let expected: Vec<_> = outcomes(file).iter().map(|&it| it == "Thrown").collect();
    assert_eq!(thrown, expected, "{file}");
    Ok(())
}

fn crank(player: &mut Player, turns: &[(f32, u32)]) -> Result<()> {
    turns.iter().try_for_each(|&(degrees, frames)| player.step(Command::Crank { degrees, frames }))
}

#[test]
fn one_file_has_the_timings_and_thirty_swings_that_throw_again_as_they_did() -> Result<()> {
    let text = file(&Recording::named("device-check")?.act_out()?)?;
    std::fs::write(target_path("device-check.txt"), &text)?;
    let notes = |start| text.lines().filter(|line| line.starts_with(start)).count();
    let kinds = ["# Launch: ", "# Full screen", "# Throw, ", "# Save: ", "# Write: ", "# Read: "];
    assert_eq!(kinds.map(notes), [1, 1, 3, 3, 1, 2], "{text}");
    assert!(text.contains("#   100 frames in 2000 ms, longest 20 ms; late: 0 of 100 "), "{text}");
    // The slow motion is not late for running at 30.
    let on_time = ["late: 0 of ", "fps, 0 of "].map(|words| text.matches(words).count());
    assert_eq!(on_time, [4, 4], "{text}");
    assert!(text.contains("8 metres: 1 felled") && !text.contains("blast: 0 felled"));
    let asked = ["AS USUAL", "SHORT", "GENTLE", "HARD"];
    assert_eq!(asked.map(|kind| text.matches(&format!("\t{kind}\t")).count()), [12, 8, 5, 5]);
    assert_eq!(outcomes(&text), [&["BarelyWound"][..], &["Thrown"; 29]].concat());
    assert_same_outcomes(&text)?;
    let rows = thrown_again(&text)?;
    assert!(rows[1..].iter().all(|row| row[2].abs() < 15.0), "a flawless length: {rows:?}");
    Ok(())
}

#[test]
fn a_novices_swings_fit_whichever_way_round_and_however_the_crank_is_set() -> Result<()> {
    for (seed, setting) in (0..).zip(["none", "backwards", "CRANK", "SENSITIVITY"]) {
        let mut player = Player::new(Hand::NOVICE, seed)?;
        player.cranks_reversed = ["backwards", "CRANK"].contains(&setting);
        if seed >= 2 {
            player.open("SETTINGS")?;
            player.find(setting)?;
            player.press(Button::Right)?;
        }
        let mut player = at_the_swings(player)?;
        while player.screen() == "check flicks" {
            player.wait_for(1.2)?;
            if player.screen() == "check flicks" {
                player.swing_for_check()?;
            }
        }
        player.wait_until(|player| player.screen() == "check done")?;
        let text = file(&player)?;
        assert_eq!(outcomes(&text).len(), 30, "{setting}");
        assert!(outcomes(&text)[4..].iter().all(|&it| it == "Thrown"), "{setting}: {text}");
        assert_same_outcomes(&text)?;
    }
    Ok(())
}

#[test]
fn fidgets_a_pause_and_docking_are_no_swings_and_a_long_hold_is_one() -> Result<()> {
    let mut player = at_the_swings(Player::new(Hand::FLAWLESS, 0)?)?;
    crank(&mut player, &[(0.4, 1), (-0.4, 1)].repeat(100))?;
    crank(&mut player, &[(3.0, 4), (0.0, 150)])?;
    Button::ALL.into_iter().try_for_each(|button| player.press(button))?;
    for (stop, go) in [
        (Command::Dock, Command::Undock),
        (Command::Event(SystemEvent::PAUSE), Command::Event(SystemEvent::RESUME)),
    ] {
        crank(&mut player, &[(6.0, 16)])?;
        player.step(stop)?;
        player.wait(20)?;
        player.step(go)?;
        player.wait(20)?;
    }
    crank(&mut player, &[(6.0, 16), (0.0, 500), (-12.0, 10), (0.0, 200)])?;
    let text = file(&player)?;
    assert_eq!(outcomes(&text), ["Thrown"]);
    let readings = text.lines().last().and_then(|row| row.split('\t').nth(2)).context("no row")?;
    assert!(readings.starts_with("33:6 20:6 ") || readings.starts_with("34:6 20:6 "), "{readings}");
    assert_same_outcomes(&text)
}

#[test]
fn an_arm_that_is_wound_again_after_a_dud_may_be_held() -> Result<()> {
    let mut player = at_the_swings(Player::new(Hand::FLAWLESS, 0)?)?;
    crank(&mut player, &[(0.0, 5), (4.0, 4), (-12.0, 4), (0.0, 12)])?;
    assert_eq!(player.observe().screen, "check flicks");
    crank(&mut player, &[(6.0, 16), (0.0, 100), (-12.0, 10)])?;
    assert_eq!(player.screen(), "flight");
    player.step(Command::Restart)?;
    assert_eq!(outcomes(&file(&player)?), ["Thrown"]);
    assert_same_outcomes(&file(&player)?)
}

#[test]
fn a_slow_wind_up_the_wrong_way_round_stays_in_its_row() -> Result<()> {
    let mut player = at_the_swings(Player::new(Hand::FLAWLESS, 0)?)?;
    for _ in 0..4 {
        player.wait_until(|player| player.screen() == "check flicks")?;
        crank(&mut player, &[(0.0, 10), (-4.0, 24), (0.0, 15), (16.0, 8), (0.0, 60)])?;
    }
    player.step(Command::Restart)?;
    assert_eq!(outcomes(&file(&player)?), ["WrongWay", "Reversed", "Thrown", "Thrown"]);
    assert_same_outcomes(&file(&player)?)
}

#[test]
fn thirty_long_swings_by_a_trembling_hand_all_fit() -> Result<()> {
    let mut player = at_the_swings(Player::new(Hand::FLAWLESS, 0)?)?;
    while player.screen() == "check flicks" {
        crank(&mut player, &[(0.0, 3), (2.4, 40)])?;
        crank(&mut player, &[(0.3, 1), (-0.3, 1)].repeat(60))?;
        crank(&mut player, &[(-12.0, 10)])?;
        player.wait_until(|player| !["flight", "report"].contains(&player.screen()))?;
    }
    player.wait_until(|player| player.screen() == "check done")?;
    assert_eq!(outcomes(&file(&player)?), ["Thrown"; 30]);
    Ok(())
}

#[test]
fn a_swing_too_long_to_record_is_asked_for_again() -> Result<()> {
    let mut player = at_the_swings(Player::new(Hand::FLAWLESS, 0)?)?;
    crank(&mut player, &[(6.0, 16)])?;
    crank(&mut player, &[(0.3, 1), (-0.3, 1)].repeat(200))?;
    crank(&mut player, &[(-12.0, 10)])?;
    player.wait_until(|player| player.screen() == "check flicks")?;
    assert_eq!(player.observe().tip, Some("Too long to record. Once more."));
    player.swing_for_check()?;
    player.wait_until_saved()?;
    assert_eq!(outcomes(&file(&player)?), ["Thrown"]);
    Ok(())
}

#[test]
fn stopping_midway_keeps_every_swing_even_the_one_in_the_air() -> Result<()> {
    for way in ["quit", "leave pitch", "skip this part"] {
        let mut player = at_the_swings(Player::new(Hand::FLAWLESS, 0)?)?;
        (0..3).try_for_each(|_| player.swing_for_check())?;
        player.wait(2)?;
        crank(&mut player, &[(6.0, 16), (-12.0, 9)])?;
        assert_eq!(player.screen(), "flight");
        match way {
            "quit" => player.step(Command::Restart)?,
            item => player.pick_from_system_menu(item)?,
        }
        player.wait_for(3.0)?;
        let text = file(&player)?;
        assert_eq!(outcomes(&text), ["Thrown"; 4], "{way}");
        assert!(text.contains("# Save: "));
        assert_eq!(text.contains("# Read: "), player.screen() == "check done", "{way}");
        assert_same_outcomes(&text)?;
    }
    Ok(())
}

#[test]
fn a_disk_that_fills_keeps_the_file_as_it_last_was_and_says_so() -> Result<()> {
    let mut player = at_the_swings(Player::new(Hand::FLAWLESS, 0)?)?;
    player.swing_for_check()?;
    player.wait_until_saved()?;
    player.runner.host.console.device.data.set_fault(Some(Fault::DiskFull { after: 10 }));
    player.swing(Cut::Straight)?;
    player.pick_from_system_menu("skip this part")?;
    player.wait_until(|player| player.screen() == "check not saved")?;
    assert_eq!(outcomes(&file(&player)?), ["Thrown"]);
    Ok(())
}

#[test]
fn a_full_disk_is_told_before_the_swings_and_quitting_tries_it_again() -> Result<()> {
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    player.open("SETTINGS")?;
    player.choose("DEVICE CHECK")?;
    player.wait_until_saved()?;
    player.runner.host.console.device.data.set_fault(Some(Fault::DiskFull { after: 10 }));
    player.press(Button::A)?;
    player.wait_until(|player| ["check not saved", "check flicks"].contains(&player.screen()))?;
    assert_eq!(player.screen(), "check not saved");
    player.runner.host.console.device.data.set_fault(None);
    player.step(Command::Restart)?;
    assert!(file(&player)?.contains("# Full screen"));
    Ok(())
}
