//! Six against six, and two friends against the rivals.

use anyhow::Result;
use kubb::probe::rules::Phase;
use kubb_script::{Button, Command};

use super::Gallery;
use crate::{Hand, Player};

const GUESTS: [&str; 11] = [
    "MORMOR",
    "GÖSTA",
    "MAXIMILIAN",
    "TUVA",
    "PELLE",
    "LINNÉA",
    "OSKAR",
    "MAJA",
    "FARFAR",
    "SAGA",
    "VIGGO",
];

pub(super) fn draw(gallery: &mut Gallery) -> Result<()> {
    gallery.add_shots(&six_a_side()?)?;
    gallery.add_shots(&against_the_rivals()?)
}

fn six_a_side() -> Result<Player> {
    let mut player = Player::with_guests(&GUESTS, Hand::FLAWLESS)?;
    player.impatient = true;
    player.pick_teams(&[&["ASH"], &GUESTS[..5]].concat(), &GUESTS[5..])?;
    player.find("START")?;
    player.still_shot("six-a-side")?;
    player.press(Button::A)?;
    player.play_to("aiming")?;
    player.still_shot("six-a-side-pitch")?;
    // Kubbs that are thrown at the sideline go out.
    let usual = std::mem::replace(&mut player.tactics.throw_in_spot, (3.2, 4.0).into());
    let punishes =
        |it: &Player| it.game().is_ok_and(|it| matches!(it.phase(), Phase::Punish { .. }));
    player.play_until(|player| player.is_on_call() && punishes(player))?;
    player.still_shot("pass-to-punish")?;
    player.tactics.throw_in_spot = usual;
    player.play_until(|player| player.is_on_call() && player.is_in_turn(3))?;
    player.step(Command::Dock)?;
    player.still_shot("pass-crank-out")?;
    player.step(Command::Undock)?;
    player.play_to("winner")?;
    player.still_shot("six-a-side-winner")?;
    player.read_result()?;
    player.press(Button::Right)?;
    player.still_shot("six-a-side-throwers")?;
    Ok(player)
}

fn against_the_rivals() -> Result<Player> {
    let mut player = Player::with_guests(&["TUVA"], Hand::FLAWLESS)?;
    player.impatient = true;
    player.pick_teams(&["ASH", "TUVA"], &["BJÖRN", "LEILA", "NISSE"])?;
    player.start_seeded("START", 0)?;
    player.play_to("aiming")?;
    player.still_shot("rivals-team-pitch")?;
    player.play_until(|player| player.is_on_call() && player.is_in_turn(3))?;
    player.ask_to_resign()?;
    player.choose("RESIGN")?;
    player.still_shot("rivals-team-resigned")?;
    Ok(player)
}
