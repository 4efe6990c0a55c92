//! Scripts that crowd the pitch, for the dearest frames.

use anyhow::{Result, ensure};
use kubb::physics::Cut;
use kubb::probe::rules::{Game, Phase, Target};
use kubb::probe::throw::Aim;
use kubb::space::{Offset, Spot};
use kubb_script::{Button, Command};

use super::Recording;
use crate::Player;

/// Plays to the first aim of a turn in which this many kubbs are to be thrown in.
fn grow_field(player: &mut Player, kubbs: u8) -> Result<()> {
    player.set_options(&[("OPENING", "SIX"), ("DIFFICULTY", "EASY")])?;
    player.start_pass_and_play()?;
    player.impatient = true;
    // Nobody takes the king, so the field grows.
    player.arrange(|player| {
        player.play_sparing(
            |player| player.target() == Some(Target::King),
            |player| {
                player.screen() == "aiming"
                    && player.game().is_ok_and(|game| game.kubbs().total >= kubbs)
            },
        )
    })
}

fn is_turn_over(player: &Player) -> bool {
    matches!(player.screen(), "hand-off" | "winner")
}

/// All but the last kubb go into one group.
fn throw_in_group(player: &mut Player) -> Result<()> {
    while player.game()?.kubbs().thrown + 1 < player.game()?.kubbs().total {
        let sixth = player.game()?.kubbs().thrown == 5;
        player.wait(1)?;
        let plan = player.plan()?;
        player.line_up(&plan.aim)?;
        if sixth {
            player.swing_with_shot(plan.cut, "drill")?;
            player.play_to("report")?;
            player.shot_after(0.1, "callout")?;
        } else {
            player.swing(plan.cut)?;
        }
        player.play_to("aiming")?;
    }
    Ok(())
}

/// The last kubb goes short twice, and must be the only one out.
fn throw_in_short(player: &mut Player) -> Result<()> {
    for is_second in [false, true] {
        player.play_to("aiming")?;
        let (aim, game) = (player.plan()?.aim, player.game()?);
        ensure!(
            matches!(game.phase(), Phase::ThrowIn { second_throw, .. } if second_throw == is_second)
        );
        player.line_up(&Aim { to: game.attacker().view(Spot::new(-1.5, 3.5)), ..aim })?;
        player.swing(Cut::Straight)?;
        player.play_to("report")?;
        if is_second {
            player.still_shot("ruling")?;
        }
    }
    player.play_until(|player| matches!(player.screen(), "raising" | "aiming"))?;
    ensure!(player.screen() == "raising", "another kubb was out");
    player.wait_until(|player| player.screen() != "raising" || has_choice_of_ends(player))?;
    player.wait_for(1.0)?;
    ensure!(player.screen() == "raising", "no kubb could be raised on either end");
    Ok(())
}

/// Whether the next kubb to be raised waits for the player.
fn has_choice_of_ends(player: &Player) -> bool {
    let waits = |game: &Game| game.suggest_raising().is_some_and(|it| !game.has_one_way_up(it.0));
    player.game().is_ok_and(waits)
}

fn raise_and_punish(player: &mut Player) -> Result<()> {
    player.shot("raising-start")?;
    player.wait_for(2.0)?;
    player.press(Button::Right)?;
    player.step(Command::Crank { degrees: 6.0, frames: 8 })?;
    ensure!(player.screen() == "raising", "the kubb was up before its picture");
    player.shot("raising")?;
    player.step(Command::Crank { degrees: 6.0, frames: 11 })?;
    player.play_to("punishing")?;
    player.step(Command::Hold(Button::Right))?;
    player.wait_for(0.45)?;
    player.step(Command::Release(Button::Right))?;
    player.still_shot("punishment")
}

pub const PILEUP: Recording = Recording {
    name: "pileup",
    about: "Throws in, raises by hand, places a punishment kubb, and blasts a group of eight or more.",
    act: |player| {
        grow_field(player, 9)?;
        player.impatient = false;
        player.arrange(|player| throw_in_group(player).and_then(|()| throw_in_short(player)))?;
        raise_and_punish(player)?;
        player.play_to("aiming")?;
        player.still_shot("group")?;
        // The closer look at a crowd is the dearest still view.
        for time in [4.0, 1.0] {
            player.press(Button::B)?;
            player.wait_for(time)?;
        }
        player.fell_watched(3, |player| player.burst_shot("klak", "blast"))?;
        player.play_until(is_turn_over)
    },
};

/// The middle of the field kubbs, which must all stand within half a metre of it.
fn middle_of_group(player: &Player) -> Result<Spot> {
    let game = player.game()?;
    let spots: Vec<Spot> =
        game.targets().iter().filter_map(|kubb| Some(game.layout()[kubb]?.spot())).collect();
    let middle = spots.iter().fold(Spot::zero(), |sum, spot| sum + spot.to_vector() / 10.0);
    let grouped = spots.iter().filter(|&&spot| (spot - middle).square_length() < 0.25).count();
    ensure!(grouped == 10, "only {grouped} kubbs are in the group");
    Ok(middle)
}

pub const HEAP: Recording = Recording {
    name: "heap",
    about: "The dearest frames: all ten kubbs in one group, blasted among spent batons.",
    act: |player| {
        grow_field(player, 10)?;
        player.arrange(|player| {
            player.play_until(|player| player.target().is_some())?;
            middle_of_group(player).map(drop)
        })?;
        player.impatient = false;
        let (middle, forward) = (middle_of_group(player)?, player.game()?.attacker().forward());
        let beside = middle + Offset::new(-0.5 * middle.x.signum(), 0.0) - forward * 0.5;
        for _ in 0..3 {
            player.wait(1)?;
            let aim = player.plan()?.aim;
            player.line_up(&Aim { to: beside, ..aim })?;
            player.swing(Cut::Straight)?;
            player.play_to("aiming")?;
        }
        player.fell_watched(2, |player| player.burst_shot("klak", "heap"))?;
        player.play_until(is_turn_over)
    },
};
