//! A walk through the menus.

use kubb_script::Button;

use super::Recording;

pub const MENUS: Recording = Recording {
    name: "menus",
    about: "Every page of the menus, and a first look at each surface.",
    act: |player| {
        player.still_shot("title")?;
        for (row, shot) in [
            ("VS PLAYDATE", "versus"),
            ("FRIENDLY", "levels"),
            ("OPTIONS", "options"),
            ("CLUBHOUSE", "clubhouse"),
        ] {
            player.open(row)?;
            player.still_shot(shot)?;
        }
        player.choose("SETTINGS")?;
        player.still_shot("settings")?;
        player.press(Button::B)?;
        player.choose("RULES")?;
        for card in 1..=10 {
            player.still_shot(&format!("rule-{card:02}"))?;
            player.press(Button::Right)?;
        }
        player.back_to("title")?;
        for (surface, shot) in [("SAND", "sand"), ("SNOW", "snow")] {
            player.set_options(&[("SURFACE", surface)])?;
            player.start_pass_and_play()?;
            player.still_shot(shot)?;
            if surface == "SNOW" {
                player.shot_after(3.4, "crank-prompt")?;
            }
            player.throw_away()?;
            player.play_to("aiming")?;
            player.still_shot(&format!("{shot}-dented"))?;
            player.leave_pitch()?;
        }
        player.set_options(&[("SURFACE", "GRASS"), ("KING TOSS", "ON")])?;
        player.start_pass_and_play()?;
        player.play_to("toss choice")?;
        player.still_shot("toss")?;
        player.play_to("aiming")
    },
};
