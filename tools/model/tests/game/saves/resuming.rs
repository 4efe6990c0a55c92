use std::collections::BTreeSet;

use kubb::physics::Cut;
use kubb_script::SystemEvent;

use super::*;

#[test]
fn terminating_in_every_step_resumes_it() -> Result<()> {
    let mut left: BTreeSet<_> = [
        "hand-off",
        "rule",
        "aiming",
        "flight",
        "report",
        "replay",
        "toss choice",
        "raising",
        "punishing",
        "winner",
    ]
    .into();
    for seed in 0..8 {
        let mut player = player(seed)?;
        (player.hand, player.impatient) = (Hand::PRACTISED, false);
        // Kubbs drilled at the sideline go out.
        player.tactics.throw_in_spot = (2.55, 4.0).into();
        player.set_options(&[("KING TOSS", "ON")])?;
        player.start_pass_and_play()?;
        while !left.is_empty() && player.observe().game.is_some() {
            let step = player.screen();
            if left.remove(step) {
                let mut expected = player.game()?.clone();
                // A report of a turn's last throw gives way to the next turn.
                _ = expected.next_turn();
                restart(&mut player)?;
                assert_eq!(resume(&mut player)?, expected, "{step}");
                assert!(player.screen() == step || ["report", "replay"].contains(&step), "{step}");
            }
            player.act()?;
        }
    }
    assert!(left.is_empty(), "never reached {left:?}");
    Ok(())
}

#[test]
fn one_press_returns_to_the_same_pixels() -> Result<()> {
    let mut player = game_under_way(1)?;
    player.press(Button::Left)?;
    player.press(Button::B)?;
    // The rival's reaction to the last throw passes.
    player.wait_for(2.0)?;
    player.wait_until_still()?;
    let before = player.runner.host.console.screen().clone();
    restart(&mut player)?;
    resume(&mut player)?;
    player.wait_until_still()?;
    // The scenery comes round to where it was.
    player.wait_until(|player| *player.runner.host.console.screen() == before)
}

#[test]
fn quitting_changes_no_throw_of_either_side() -> Result<()> {
    // The game at the player's next turn, after quitting once, so many frames after the release.
    let outcome = |quit_after: Option<u32>| {
        let mut player = game_under_way(2)?;
        player.play_to("flight")?;
        let mut quit_in = "";
        for frame in 0.. {
            if player.game()?.turn() == 3 {
                break;
            }
            if quit_after == Some(frame) {
                quit_in = player.screen();
                restart(&mut player)?;
                resume(&mut player)?;
            }
            if player.screen() == "rule" { player.press(Button::A) } else { player.wait(1) }?;
        }
        anyhow::Ok((player.game()?.clone(), quit_in))
    };
    let (expected, _) = outcome(None)?;
    let mut steps = BTreeSet::new();
    for frame in (0..260).step_by(20) {
        let (found, step) = outcome(Some(frame))?;
        assert_eq!(found, expected, "after quitting in frame {frame}, in `{step}`");
        steps.insert(step);
    }
    assert!(steps.contains("flight") && steps.contains("computer"), "{steps:?}");
    Ok(())
}

#[test]
fn a_reset_loses_no_throw_that_was_judged() -> Result<()> {
    let mut player = game_under_way(3)?;
    let expected = player.game()?.clone();
    assert_eq!(resume(&mut launch(data(&mut player))?)?, expected);
    Ok(())
}

#[test]
fn a_throw_is_written_by_events_alone_and_only_once() -> Result<()> {
    for event in [SystemEvent::PAUSE, SystemEvent::LOCK, SystemEvent::LOW_POWER] {
        let mut player = game_under_way(4)?;
        let before = data(&mut player).bytes_written();
        player.swing(Cut::Straight)?;
        player.wait(5)?;
        assert_eq!((player.screen(), data(&mut player).bytes_written()), ("flight", before));
        player.step(Command::Event(event))?;
        let after = data(&mut player).bytes_written();
        player.step(Command::Event(event))?;
        assert_eq!(data(&mut player).bytes_written(), after);

        let mut next = launch(data(&mut player))?;
        resume(&mut next)?;
        assert_eq!(next.screen(), "flight");
    }
    Ok(())
}

#[test]
fn a_fifth_match_asks_which_to_give_up() -> Result<()> {
    let mut player = player(5)?;
    let mut games = Vec::new();
    for _ in 0..4 {
        player.choose("QUICK GAME")?;
        throw_once(&mut player)?;
        games.insert(0, player.game()?.clone());
        restart(&mut player)?;
    }
    let holds = |player: &mut Player, games: &[Game]| {
        for (index, game) in games.iter().enumerate() {
            let mut player = launch(data(player))?;
            player.choose("CLUBHOUSE")?;
            player.choose("SAVED GAMES")?;
            (0..index).try_for_each(|_| player.press(Button::Down))?;
            player.press(Button::A)?;
            assert_eq!(player.game()?, game, "place {index}");
        }
        anyhow::Ok(())
    };
    player.choose("QUICK GAME")?;
    assert_eq!(player.screen(), "MAKE ROOM");
    look_at(&player, "make-room")?;
    [Button::A, Button::A, Button::B].into_iter().try_for_each(|button| player.press(button))?;
    holds(&mut player, &games)?;

    player.choose("QUICK GAME")?;
    player.press(Button::Up)?;
    player.press(Button::A)?;
    player.choose("DELETE IT")?;
    player.wait_until_saved()?;
    games.remove(2);
    games.insert(0, player.game()?.clone());
    holds(&mut player, &games)?;

    // Nothing was thrown in that one, so nobody is asked about it.
    restart(&mut player)?;
    player.choose("QUICK GAME")?;
    assert!(player.observe().game.is_some());
    player.wait_until_saved()?;
    holds(&mut player, &games)
}
