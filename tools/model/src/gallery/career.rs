//! What takes hours of play to reach: seasons gone by, and the tour after the cup.

use anyhow::{Context, Result};
use kubb::probe::career::TieResult;
use kubb::probe::opponent::Rival;
use kubb::probe::saves::Profile;
use kubb_script::Button;

use super::Gallery;
use super::mishaps::pause;
use crate::{Hand, Player};

/// Wins and losses for the owner, round after round.
const FORM: [bool; 11] = [true, true, false, true, true, true, false, true, true, true, true];
/// Counted from 0.
const FINAL: usize = 9;

/// The pages to picture, each with its shot's name.
type Shots = &'static [(&'static str, &'static str)];

/// Plays until so many seasons are over, and this round has come.
fn season_at(finished: u16, round: usize) -> Result<Player> {
    let mut profile = Box::new(Profile::new());
    let season = &mut profile.season;
    for (number, &first_won) in (0..).zip(FORM.iter().cycle()) {
        if season.finished() >= finished && season.round() >= round {
            break;
        }
        season.begin(number);
        let purpose = season.next_match().context("no match is due")?;
        let mut kubbs = [number as u8 % 4 + 1; 2];
        kubbs[usize::from(!first_won)] = 5;
        season.count(purpose, TieResult { first_won, kubbs });
    }
    let mut player = Player::with_profile(&profile, Hand::FLAWLESS)?;
    player.open("SEASON")?;
    Ok(player)
}

pub(super) fn draw(gallery: &mut Gallery) -> Result<()> {
    let seasons: [(u16, usize, Shots); 4] = [
        (0, 5, &[("season table", "season-table"), ("season fixtures", "season-fixtures")]),
        (0, FINAL, &[("season match", "season-final"), ("season bracket", "season-bracket")]),
        (1, 0, &[("season champion", "season-won")]),
        (5, 0, &[("season roll", "season-roll")]),
    ];
    for (finished, round, shots) in seasons {
        let mut player = season_at(finished, round)?;
        for &(page, shot) in shots {
            player.press_until(Button::Right, |player| player.screen() == page)?;
            player.still_shot(shot)?;
        }
        gallery.add_shots(&player)?;
    }

    let mut profile = Box::new(Profile::new());
    for (place, rivalry) in profile.tour.rivalries.iter_mut().enumerate() {
        rivalry.score.add(true);
        rivalry.goals = [place < 6, place % 3 == 0, place < 3];
        rivalry.returns.won = u16::from([0, 2].contains(&place));
    }
    profile.tour.rivalries[Rival::FarfarAke as usize].returns.lost = 2;
    let mut player = Player::with_profile(&profile, Hand::FLAWLESS)?;
    player.open("THE TOUR")?;
    player.still_shot("tour-returns")?;
    player.choose("VÄXJÖ")?;
    player.still_shot("return-again")?;
    player.press(Button::A)?;
    player.still_shot("goals-met")?;
    player.play_to("aiming")?;
    pause(gallery, &mut player, "pause-goals")?;
    gallery.add_shots(&player)
}
