//! A walk through the menus.

use kubb::probe::throw::Hand;
use kubb_script::Button;

use super::Recording;

pub const MENUS: Recording = Recording {
    name: "menus",
    about: "Every page of the menus, and a first look at each surface.",
    hand: Hand::EXPERT,
    act: |player| {
        player.shot("title")?;
        for (row, shot) in [("VS PLAYDATE", "levels"), ("·", "options"), ("CLUBHOUSE", "clubhouse")]
        {
            player.choose(row)?;
            player.shot(shot)?;
            player.press(Button::B)?;
        }
        player.choose("CLUBHOUSE")?;
        player.choose("SETTINGS")?;
        player.shot("settings")?;
        player.press(Button::B)?;
        player.choose("RULES")?;
        for card in 1..=10 {
            player.shot(&format!("rule-{card:02}"))?;
            player.press(Button::Right)?;
        }
        player.press(Button::B)?;
        player.press(Button::B)?;
        for (surface, shot) in [("SAND", "sand"), ("SNOW", "snow")] {
            player.set_options(&[("SURFACE", surface)])?;
            player.start_pass_and_play()?;
            player.wait_until_still()?;
            player.shot(shot)?;
            if surface == "SNOW" {
                player.wait(100)?;
                player.shot("crank-prompt")?;
            }
            player.leave_pitch()?;
        }
        player.set_options(&[("SURFACE", "GRASS"), ("KING TOSS", "ON")])?;
        player.start_pass_and_play()?;
        player.play_to("toss choice")?;
        player.shot("toss")?;
        player.play_to("aiming")
    },
};
