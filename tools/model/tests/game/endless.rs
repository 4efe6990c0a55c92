//! Endless, from its page to the best ten.

use anyhow::{Context, Result};
use kubb::probe::saves::Profile;
use kubb_desktop::{Headless, SystemFont};
use kubb_model::{Hand, Player, Scout, profile_in};
use kubb_script::{Button, Command, DataFolder, Runner};

fn relaunch(player: &mut Player) -> Result<()> {
    player.step(Command::Restart)?;
    player.wait(2)?;
    player.open("ENDLESS")
}

fn saved(player: &Player) -> Box<Profile> {
    profile_in(player.runner.host.console.device.data.clone())
}

#[test]
fn a_run_outlasts_quitting_in_the_air_and_at_a_choice() -> Result<()> {
    let mut host = Headless::new(DataFolder::in_memory());
    host.console.system_font = Some(SystemFont::wider_than(&kubb::art::fonts::LABEL, 1));
    let mut player = Player::at(Runner::launch(host)?, Hand::FLAWLESS, 0)?;
    let scout = &mut Scout::hasty();
    player.impatient = true;
    player.open("ENDLESS")?;
    player.choose("START")?;
    player.throw_as_scouted(scout)?;
    relaunch(&mut player)?;
    player.choose("RESUME")?;
    assert_eq!((player.screen(), player.score_shown()), ("flight", Some(0)));
    player.play_rounds(scout, |player| player.screen() == "twist choice")?;

    // The presses that hurried the throw must not choose.
    (0..6).try_for_each(|_| player.press(Button::A))?;
    assert_eq!(player.screen(), "twist choice");
    player.press(Button::Right)?;
    let offer = player.observe().row;
    relaunch(&mut player)?;
    player.choose("RESUME")?;
    player.press(Button::Right)?;
    assert_eq!(player.observe().row, offer);
    player.press(Button::A)?;
    let deal = player.observe().deal.context("no round")?;
    assert_eq!(Some(deal.twist.name()), offer.as_ref().map(|(name, _)| name.as_str()));
    player.wait(1)?;
    player.runner.power_cycle()?;
    relaunch(&mut player)?;
    player.choose("RESUME")?;
    assert_eq!(player.observe().deal, Some(deal));
    Ok(())
}

#[test]
fn a_baton_that_was_left_in_the_air_counts_before_a_run_is_ended() -> Result<()> {
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    player.open("ENDLESS")?;
    player.choose("START")?;
    player.throw_as_scouted(&mut Scout::hasty())?;
    relaunch(&mut player)?;
    player.choose("END THIS RUN")?;
    player.wait_until(|player| player.screen() == "endless result")?;
    let endless = &saved(&player).endless;
    assert!(endless.best_score() > 0 && endless.unfinished().is_none());
    Ok(())
}

#[test]
fn a_guest_runs_out_of_batons_docked_and_is_in_the_table_once() -> Result<()> {
    let mut profile = Box::new(Profile::new());
    _ = profile.people.add("GÖSTA");
    let mut player = Player::with_profile(&profile, Hand::FLAWLESS)?;
    player.step(Command::Dock)?;
    player.open("ENDLESS")?;
    ["WHO THROWS?", "GÖSTA", "START"].into_iter().try_for_each(|row| player.choose(row))?;
    player.play_rounds(&mut Scout::hasty(), |player| player.score_shown() > Some(0))?;
    player.wait_until(|player| player.screen() == "aiming")?;
    let score = player.score_shown().context("no score")?;
    while player.screen() == "aiming" {
        player.waste_baton()?;
    }
    assert_eq!((player.screen(), player.score_shown()), ("endless result", Some(score)));
    relaunch(&mut player)?;
    player.find("START")?;
    let profile = saved(&player);
    let table = profile.endless.table().iter().map(|it| (it.name(&profile.people), it.score));
    assert_eq!(table.collect::<Vec<_>>(), [("GÖSTA", score)]);
    Ok(())
}
