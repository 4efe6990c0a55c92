//! A result counts however the game is left. A copy of the folder is what a kill would leave.

use kubb::physics::Cut;
use kubb::probe::Happening;
use kubb::probe::opponent::Plan;
use kubb::space::Spot;
use kubb_script::SystemEvent;

use super::*;

fn owners_record(data: &DataFolder) -> Result<[Value; 2]> {
    let owner = report(data)?["people"][0].take();
    Ok([owner["wins"].clone(), owner["games"].clone()])
}

/// The old fixture's baton, on its way to the king.
fn winning_throw() -> Result<Player> {
    let mut player = launch(&released_folder("full")?)?;
    resume(&mut player)?;
    Ok(player)
}

/// A quick game's first baton, on its way to the king.
fn early_king() -> Result<Player> {
    (0..20)
        .find_map(|seed| {
            let thrown = || {
                let mut player = player(seed)?;
                player.choose("QUICK GAME")?;
                player.play_to("aiming")?;
                player.wait(1)?;
                let Plan { mut aim, .. } = player.plan()?;
                (aim.from.x, aim.to) = (0.0, Spot::new(0.0, 4.0));
                player.line_up(&aim)?;
                player.swing(Cut::Straight)?;
                anyhow::Ok(player)
            };
            let mut trial = thrown().ok()?;
            trial.wait_until(|player| player.screen() != "flight").ok()?;
            trial.game().ok()?.winner().map(|_| thrown())
        })
        .context("the king was never hit")?
}

/// King shots, with the last baton in the air, and the score that the run will end on.
fn last_king_shot() -> Result<(Player, Value)> {
    let thrown = || {
        let mut player = player(1)?;
        player.impatient = false;
        player.open("PRACTICE")?;
        player.choose("KING SHOTS")?;
        (0..7).try_for_each(|_| throw_once(&mut player))?;
        player.play_to("flight").and(Ok(player))
    };
    let mut trial = thrown()?;
    trial.play_to("drill result")?;
    Ok((thrown()?, trial.observe().row.context("no score")?.1.parse()?))
}

fn best(player: &mut Player) -> Result<Value> {
    Ok(report(data(player))?["bests"]["king-shots"].take())
}

#[test]
fn a_win_is_on_the_disk_in_the_frame_after_it_is_judged() -> Result<()> {
    let mut player = winning_throw()?;
    player.wait_until(|player| player.screen() != "flight")?;
    player.wait(1)?;
    assert!(player.runner.host.app.happenings().contains(&Happening::Saved));
    assert_eq!(owners_record(data(&mut player))?, [96, 126]);
    let mut next = launch(data(&mut player))?;
    resume(&mut next)?;
    next.play_until(|player| player.game().is_ok_and(|game| game.winner().is_none()))?;
    assert_eq!(owners_record(data(&mut next))?, [96, 126]);
    Ok(())
}

#[test]
fn an_early_king_is_a_loss_however_the_game_is_left() -> Result<()> {
    let mut left = early_king()?;
    left.leave_pitch()?;
    left.wait_until(|player| player.screen() == "title")?;
    left.wait(5)?;
    assert_eq!(owners_record(data(&mut left))?, [0, 1]);

    let mut quit = early_king()?;
    quit.step(Command::Event(SystemEvent::TERMINATE))?;
    assert_eq!(owners_record(data(&mut quit))?, [0, 1]);

    let mut quit = early_king()?;
    quit.wait_until(|player| player.observe().burst.is_some())?;
    quit.step(Command::Event(SystemEvent::TERMINATE))?;
    assert_eq!(owners_record(data(&mut quit))?, [0, 1]);

    let mut killed = early_king()?;
    killed.wait_until(|player| player.screen() != "flight")?;
    killed.wait(1)?;
    let mut next = launch(data(&mut killed))?;
    resume(&mut next)?;
    next.play_to("winner")?;
    assert_eq!(owners_record(data(&mut next))?, [0, 1]);
    Ok(())
}

#[test]
fn a_best_counts_however_the_challenge_is_left() -> Result<()> {
    let (mut replayed, score) = last_king_shot()?;
    replayed.wait(15)?;
    replayed.press(Button::B)?;
    replayed.wait_until(|player| player.screen() == "replay")?;
    replayed.wait_until_saved()?;
    assert_eq!((replayed.screen(), best(&mut replayed)?), ("replay", score.clone()));

    for event in [SystemEvent::TERMINATE, SystemEvent::LOW_POWER] {
        let mut quit = last_king_shot()?.0;
        quit.step(Command::Event(event))?;
        assert_eq!(best(&mut quit)?, score);
    }

    let mut killed = last_king_shot()?.0;
    killed.wait_until(|player| player.screen() != "flight")?;
    killed.wait(1)?;
    assert_eq!(best(&mut killed)?, score);
    Ok(())
}

#[test]
fn a_medal_in_mid_round_is_kept_by_a_lock_that_never_ends() -> Result<()> {
    for event in [SystemEvent::LOCK, SystemEvent::LOW_POWER] {
        let mut player = player(1)?;
        player.open("PRACTICE")?;
        player.choose("BLASTING")?;
        let mut has_kept_more = false;
        while player.screen() != "drill result" {
            if player.screen() == "aiming" {
                let mut best_after = |event| {
                    player.step(Command::Event(event))?;
                    anyhow::Ok(report(data(&mut player))?["bests"]["blasting"].take())
                };
                let (paused, locked) = (best_after(SystemEvent::PAUSE)?, best_after(event)?);
                assert_eq!(locked, best_after(SystemEvent::TERMINATE)?);
                has_kept_more |= locked != paused;
                player.wait(2)?;
            }
            player.act()?;
        }
        assert!(has_kept_more, "no medal was reached in mid-round");
    }
    Ok(())
}

#[test]
fn a_match_is_never_written_in_a_swing_or_a_flight() -> Result<()> {
    let mut player = game_under_way(1)?;
    while player.screen() != "winner" {
        if player.screen() != "aiming" {
            player.act()?;
            continue;
        }
        player.wait(2)?;
        player.wait_until_saved()?;
        let before = data(&mut player).bytes_written();
        player.throw()?;
        while player.screen() == "flight" {
            assert_eq!(data(&mut player).bytes_written(), before);
            player.wait(1)?;
        }
    }
    Ok(())
}

#[test]
fn the_final_is_taken_up_after_its_toss() -> Result<()> {
    let mut player = launch(&released_folder("full")?)?;
    player.open("THE TOUR")?;
    player.press_until(Button::A, |player| player.observe().game.is_some())?;
    player.play_until(|player| player.screen() != "rule")?;
    assert_eq!(player.screen(), "toss choice");
    Ok(())
}

#[test]
fn a_match_between_its_games_shows_its_score_and_is_not_given_up_unasked() -> Result<()> {
    let mut player = winning_throw()?;
    player.play_to("winner")?;
    player.play_until(|player| player.game().is_ok_and(|game| game.winner().is_none()))?;
    player.leave_pitch()?;
    player.choose("QUICK GAME")?;
    assert_eq!(player.screen(), "MAKE ROOM");
    player.find("QUICK GAME")?;
    look_at(&player, "make-room-score")?;
    assert_eq!(player.observe().row.context("no row")?.1, "TURN 1 · GAMES 1-0");
    Ok(())
}

#[test]
fn a_won_match_is_not_reported_as_in_progress() -> Result<()> {
    let mut player = game_under_way(1)?;
    assert_eq!(report(data(&mut player))?["matches"], 1);
    player.play_to("winner")?;
    assert_eq!(report(data(&mut player))?["matches"], 1, "one game of three");
    player.play_until(|player| row(player) == "REMATCH")?;
    player.wait_until_saved()?;
    assert_eq!(report(data(&mut player))?["matches"], 0);
    Ok(())
}

#[test]
fn a_pause_in_any_frame_of_a_burst_keeps_the_best_that_the_hit_makes() -> Result<()> {
    let last_hit = |seed, frames| {
        let mut player = player(seed)?;
        player.impatient = false;
        player.open("PRACTICE")?;
        player.choose("BLASTING")?;
        let (mut frames_of_burst, mut is_early) = (0, false);
        while player.screen() != "drill result" {
            player.act()?;
            frames_of_burst = player.observe().burst.map_or(0, |_| frames_of_burst + 1);
            if frames_of_burst == frames {
                player.step(Command::Event(SystemEvent::PAUSE))?;
                let kept = report(data(&mut player))?["bests"]["blasting"].take();
                player.wait_until(|player| player.screen() != "flight")?;
                player.wait(1)?;
                assert_eq!(kept, report(data(&mut player))?["bests"]["blasting"]);
                is_early |= kept == json!(player.drill_score());
            }
        }
        anyhow::Ok(is_early)
    };
    for frames in [1, 5] {
        let kept: Result<Vec<_>> = (0..3).map(|seed| last_hit(seed, frames)).collect();
        assert!(kept?.contains(&true), "no hit made a best");
    }
    Ok(())
}
