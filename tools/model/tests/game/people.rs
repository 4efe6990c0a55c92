//! What follows a person from the clubhouse to the pitch: their looks, their way of throwing, and
//! a child's help.

use anyhow::{Context, Result};
use kubb::probe::rules::Phase;
use kubb_model::{Hand, Player};
use kubb_script::{Button, Command};

/// On the page of BO, who is about to play the owner and throws first.
fn on_bos_page() -> Result<Player> {
    let mut player = Player::with_guests(&["BO", "CY"], Hand::FLAWLESS)?;
    player.impatient = true;
    player.pick_teams(&["BO"], &["ASH"])?;
    player.open("PEOPLE")?;
    player.choose("BO")?;
    Ok(player)
}

fn restart_and_play(player: &mut Player) -> Result<()> {
    player.step(Command::Restart)?;
    player.wait(2)?;
    player.open("PASS & PLAY")?;
    player.start_seeded("START", 1)
}

fn value(player: &Player) -> Result<String> {
    Ok(player.observe().row.context("no row")?.1.to_string())
}

#[test]
fn a_picked_face_is_on_the_card_and_one_that_was_only_looked_at_is_not() -> Result<()> {
    let card = |last_press: Option<Button>| {
        let mut player = on_bos_page()?;
        if let Some(button) = last_press {
            player.choose("FACE")?;
            player.set("FACE", "BEARD")?;
            player.press(button)?;
        }
        restart_and_play(&mut player)?;
        player.wait_for(0.5)?;
        anyhow::Ok(player.runner.host.console.screen().clone())
    };
    assert!(card(None)? == card(Some(Button::B))? && card(None)? != card(Some(Button::A))?);
    Ok(())
}

#[test]
fn one_who_prefers_the_buttons_throws_with_them_though_the_crank_is_out() -> Result<()> {
    let mut player = on_bos_page()?;
    player.set("THROWS BY", "BUTTONS")?;
    restart_and_play(&mut player)?;
    player.play_to("aiming")?;
    player.step(Command::Undock)?;
    player.wait(2)?;
    player.step(Command::Hold(Button::A))?;
    player.wait_for(1.2)?;
    player.step(Command::Release(Button::A))?;
    player.wait_for(0.5)?;
    player.press(Button::A)?;
    assert_eq!(player.screen(), "flight");
    Ok(())
}

#[test]
fn a_child_plays_a_whole_game_by_swinging_alone_and_it_counts_head_to_head() -> Result<()> {
    let mut player = on_bos_page()?;
    player.set("CHILD", "YES")?;
    restart_and_play(&mut player)?;
    let childs_end = player.game()?.attacker();
    while player.screen() != "winner" {
        let is_attacking = player.game()?.attacker() == childs_end;
        if let Some(aim) = player.observe().aim.filter(|_| is_attacking) {
            assert!(aim.distance() < 6.5, "{aim:?}");
            player.throw_as_child()?;
        } else {
            let is_called =
                player.is_on_call() && player.observe().row.is_some_and(|it| it.0 == "BO");
            assert!(!is_called || player.game()?.phase() != Phase::Raise);
            player.act()?;
        }
    }
    let expected = if player.game()?.winner() == Some(childs_end) { "0-1" } else { "1-0" };
    player.decline_rematch()?;
    player.open("PEOPLE")?;
    player.choose("ASH")?;
    player.choose("HEAD TO HEAD")?;
    for (other, score) in [("BO", expected), ("CY", "0-0")] {
        player.find(other)?;
        assert_eq!(value(&player)?, score);
    }
    Ok(())
}
