//! Prizes and best throws, through the real screens.

use anyhow::Result;
use kubb::probe::saves::Profile;
use kubb_model::{Hand, Player, profile_in, released_folder};
use kubb_script::{Button, Command, Screen};

/// What a launch would find if the power failed now.
fn on_disk(player: &Player) -> Box<Profile> {
    profile_in(player.runner.host.console.device.data.clone())
}

fn row(player: &Player) -> (String, String) {
    let (label, value) = player.observe().row.unwrap_or_default();
    (label.to_string(), value.to_string())
}

fn after_a_game_between_friends(surface: &str, wind: &str) -> Result<Player> {
    let mut player = Player::new(Hand::EXPERT, 3)?;
    player.impatient = true;
    player.set_options(&[("SURFACE", surface), ("WIND", wind)])?;
    player.start_pass_and_play()?;
    player.play_to("winner")?;
    player.leave_pitch()?;
    Ok(player)
}

/// Says whether it was shown.
fn replay(player: &mut Player) -> Result<bool> {
    player.press(Button::A)?;
    player.wait_until(|player| player.screen() == "best throw" || row(player).1 == "OUTDATED")?;
    Ok(player.screen() == "best throw")
}

#[test]
fn a_prize_is_saved_with_its_throw_and_told_once_when_play_is_over() -> Result<()> {
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    player.start_pass_and_play()?;
    player.throw()?;
    player.wait_until(|player| player.screen() != "flight")?;
    player.wait(1)?;
    let saved = on_disk(&player);
    assert!(saved.collection.untold.iter().map(|it| it.name).eq(["WILD STRAWBERRIES"]));
    assert!(saved.best_throws.has_any(saved.people.owner().id()));
    for _ in 0..120 {
        player.wait(1)?;
        assert_eq!(player.observe().prize, None);
    }

    player.runner.power_cycle()?;
    // A notice that is left before it can be read comes again.
    player.wait_until(|player| player.observe().prize == Some("WILD STRAWBERRIES"))?;
    player.open("SETTINGS")?;
    assert_eq!(player.observe().prize, None);
    player.back_to("title")?;
    player.wait(1)?;
    let calm = player.runner.host.console.screen().clone();
    player.wait_until(|player| player.observe().prize.is_some())?;
    player.wait_until(|player| player.observe().prize.is_none())?;
    assert!(*player.runner.host.console.screen() == calm);
    player.step(Command::Restart)?;
    player.wait(70)?;
    assert_eq!(player.observe().prize, None);
    Ok(())
}

#[test]
fn the_computer_earns_nothing() -> Result<()> {
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    player.impatient = true;
    player.choose("QUICK GAME")?;
    while player.screen() != "winner" {
        if player.observe().aim.is_some() { player.throw_away() } else { player.act() }?;
    }
    let saved = on_disk(&player);
    let mishaps = ["HAMMOCK", "SURSTRÖMMING", "PRIVY"];
    assert!(saved.collection.untold.iter().all(|prize| mishaps.contains(&prize.name)));
    assert!(!saved.best_throws.has_any(saved.people.owner().id()));
    Ok(())
}

#[test]
fn an_older_save_is_granted_what_it_proves_and_a_trim_outlasts_a_power_cut() -> Result<()> {
    let mut player = Player::with_altered_save(released_folder("full")?, |_| {})?;
    player.open("COLLECTION")?;
    for (prize, state) in
        [("THREE CROWNS", "NOT EARNED"), ("COFFEE POT", "EARNED"), ("BIRCH LOG", "IN USE")]
    {
        player.find_prize(prize)?;
        player.press(Button::A)?;
        assert_eq!(row(&player).1, state, "{prize}");
    }
    player.wait_until_saved()?;
    assert!(on_disk(&player).collection.livery().batons.is_some());
    Ok(())
}

#[test]
fn trims_change_the_picture_and_no_throw() -> Result<()> {
    let play = |trims: &[&str]| -> Result<(Screen, String)> {
        let mut player = Player::with_altered_save(kubb_script::DataFolder::in_memory(), |it| {
            for prize in kubb::probe::saves::PRIZES.iter().filter(|it| trims.contains(&it.name)) {
                it.collection.grant(prize);
                it.collection.toggle(prize);
            }
        })?;
        player.start_pass_and_play()?;
        player.wait(20)?;
        let aiming = player.runner.host.console.screen().clone();
        player.throw()?;
        player.play_to("aiming")?;
        Ok((aiming, format!("{:?}", player.game()?.layout())))
    };
    let plain = play(&[])?;
    for trim in ["POLKAGRIS", "VIKING HELMET", "ELK SIGN"] {
        let trimmed = play(&[trim])?;
        assert!(trimmed.0 != plain.0 && trimmed.1 == plain.1, "{trim}");
    }
    Ok(())
}

#[test]
fn both_sides_best_throws_replay_after_a_restart_and_go_with_their_thrower() -> Result<()> {
    let mut player = after_a_game_between_friends("SNOW", "BREEZE")?;
    player.step(Command::Restart)?;
    player.step(Command::Dock)?;
    player.wait(1)?;
    player.open("BEST THROWS")?;
    for name in ["ASH", "BIRCH"] {
        for number in 1..=3 {
            assert_eq!(row(&player).0, format!("{name} {number}"));
            assert!(replay(&mut player)?);
            player.press(Button::B)?;
            player.press(Button::Down)?;
        }
        player.press(Button::Right)?;
    }
    let birch = on_disk(&player).people.named("BIRCH").map(|it| it.id());
    player.open("PEOPLE")?;
    ["BIRCH", "DELETE", "DELETE THEM"].into_iter().try_for_each(|row| player.choose(row))?;
    player.wait_until_saved()?;
    assert_eq!(birch.map(|id| on_disk(&player).best_throws.has_any(id)), Some(false));
    Ok(())
}

#[test]
fn a_throw_that_now_ends_otherwise_is_not_shown() -> Result<()> {
    let data = after_a_game_between_friends("GRASS", "OFF")?.runner.host.console.device.data;
    let mut player = Player::with_altered_save(data, |profile| {
        let best = profile.best_throws.of(profile.people.owner().id())[0];
        profile.best_throws.at_mut(best).delivery.to.x += 0.02;
    })?;
    player.open("BEST THROWS")?;
    assert!(!replay(&mut player)?);
    player.press(Button::Down)?;
    assert!(replay(&mut player)?);
    Ok(())
}
