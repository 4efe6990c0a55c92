//! A full cabinet, and each of its trims in play, from an arranged save.

use anyhow::Result;
use kubb::physics::Cut;
use kubb::probe::saves::PRIZES;
use kubb_script::{Button, DataFolder};

use super::Gallery;
use crate::Player;

/// Each has batons, a king and a pennant.
const LIVERIES: [[&str; 3]; 4] = [
    ["THREE CROWNS", "POLKAGRIS", "FALSE MOUSTACHE"],
    ["ELK SIGN", "VIKING HELMET", "BIRCH LOG"],
    ["JOLLY ROGER", "CLUB SCARF", "ADDER"],
    ["FLAGPOLE", "SAILOR'S JERSEY", "TAR POT"],
];

pub(super) fn draw(gallery: &mut Gallery) -> Result<()> {
    let mut player = Player::with_altered_save(DataFolder::in_memory(), |profile| {
        PRIZES.iter().for_each(|prize| profile.collection.grant(prize));
    })?;
    player.wait_until(|player| player.observe().prize.is_some())?;
    player.still_shot("prize-notice-many")?;
    player.open("COLLECTION")?;
    PRIZES.iter().try_for_each(|_| player.press(Button::Right))?;
    for (number, livery) in (1..).zip(LIVERIES) {
        player.open("COLLECTION")?;
        for prize in livery {
            player.find_prize(prize)?;
            player.press(Button::A)?;
        }
        player.still_shot(&format!("cabinet-full-{number}"))?;
        player.open("PRACTICE")?;
        player.choose("KING SHOTS")?;
        player.play_to("aiming")?;
        player.shot_after(3.2, &format!("livery-{number}"))?;
        player.swing(Cut::Straight)?;
        player.shot_after(0.55, &format!("livery-{number}-flight"))?;
        player.play_to("aiming")?;
        player.leave_pitch()?;
    }
    gallery.add_shots(&player)
}
