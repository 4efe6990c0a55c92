//! A match between teams.

use kubb::probe::rules::{Phase, Team};
use kubb_script::Button;

use super::Recording;

pub const TEAMS: Recording = Recording {
    name: "teams",
    about: "Three people and a computer player are dealt into teams, pass the Playdate round, and one team resigns.",
    act: |player| {
        player.choose("PASS & PLAY")?;
        player.choose("TEAMS")?;
        player.add_person("ERIK")?;
        player.pick_side("NISSE", Some(Team::Two))?;
        player.still_shot("teams-picking")?;
        player.press(Button::B)?;
        player.choose("DEAL")?;
        player.still_shot("teams-dealt")?;
        player.pick_teams(&["ASH", "ERIK"], &["BIRCH", "NISSE"])?;
        player.choose("START")?;
        player.play_to("aiming")?;
        player.still_shot("teams-pitch")?;
        player.impatient = true;
        player.fell(1)?;
        player.play_to("hand-over")?;
        player.still_shot("teams-pass")?;
        player.fell(1)?;
        player.play_to("hand-off")?;
        player.still_shot("teams-who-throws-in")?;
        player.arrange(|player| {
            player.play_to("hand-over")?;
            anyhow::ensure!(player.game()?.phase() == Phase::Raise, "nobody is called to raise");
            player.still_shot("teams-pass-to-raise")
        })?;
        player.play_until(|player| player.target().is_some())?;
        player.throw()?;
        player.play_to("aiming")?;
        player.ask_to_resign()?;
        player.find("RESIGN")?;
        player.still_shot("resign")?;
        player.press(Button::A)?;
        player.still_shot("teams-winner")?;
        player.read_result()?;
        player.press(Button::Right)?;
        player.still_shot("teams-throwers")
    },
};
