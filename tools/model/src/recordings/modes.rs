//! Scripts for the tour, names and handicaps, the wind and the records.

use anyhow::{Result, ensure};
use kubb::physics::Cut;
use kubb::pitch;
use kubb::probe::rules::Team;
use kubb::probe::throw::Aim;
use kubb::space::Spot;
use kubb_script::{Button, Command};

use super::Recording;
use crate::Player;

impl Player {
    /// In the name picker, up to but not including DONE. The crank turns the letters unless docked.
    pub fn spell(&mut self, name: &str) -> Result<()> {
        for letter in name.chars().map(String::from) {
            for turns in 0.. {
                ensure!(turns < 64, "no letter `{letter}` on the screen `{}`", self.screen());
                if self.observe().row.is_some_and(|(chosen, _)| chosen == letter.as_str()) {
                    break;
                }
                if self.runner.host.console.device.is_docked() {
                    self.press(Button::Right)?;
                } else {
                    self.step(Command::Crank { degrees: 15.0, frames: 1 })?;
                }
            }
            self.press(Button::A)?;
        }
        Ok(())
    }

    /// In a list of people.
    pub fn add_person(&mut self, name: &str) -> Result<()> {
        self.choose("ADD SOMEONE")?;
        self.spell(name)?;
        self.choose("DONE")
    }

    /// From a rival's card, through the match, to what they say after it.
    pub fn play_rival(&mut self) -> Result<()> {
        self.press_until(Button::A, |player| player.observe().game.is_some())?;
        self.play_until(|player| player.screen().starts_with("rival"))
    }

    /// From a rival's card, with rematches, to their words of defeat.
    pub fn beat_rival(&mut self) -> Result<()> {
        for _ in 0..8 {
            self.play_rival()?;
            if self.screen() == "rival beaten" {
                return Ok(());
            }
        }
        anyhow::bail!("eight matches lost to one rival")
    }
}

pub const TOUR: Recording = Recording {
    name: "tour",
    about: "The whole tour and its ending, then the records and score sheets that it leaves.",
    act: |player| {
        player.impatient = true;
        player.open("THE TOUR")?;
        player.still_shot("tour-start")?;
        for round in 1..=8 {
            if round == 6 {
                player.still_shot("tour-map")?;
                player.press(Button::Down)?;
                player.still_shot("tour-locked")?;
                player.press(Button::Up)?;
            }
            player.press(Button::A)?;
            if round == 1 {
                player.still_shot("letter")?;
                player.press(Button::A)?;
            }
            player.still_shot(&format!("arrival-{round}"))?;
            player.press(Button::A)?;
            player.still_shot(&format!("rival-{round}"))?;
            player.press(Button::A)?;
            player.still_shot(&format!("goals-{round}"))?;
            player.play_to("aiming")?;
            player.still_shot(&format!("ground-{round}"))?;
            player.think()?;
            if round == 1 {
                player.play_to("goal met")?;
                player.shot_after(0.2, "goal-met")?;
            }
            player.beat_rival()?;
            if round == 3 || round == 8 {
                player.still_shot(&format!("rival-{round}-beaten"))?;
            }
            player.press(Button::A)?;
            player.still_shot(&format!("parting-{round}"))?;
            player.press(Button::A)?;
        }
        player.still_shot("cup")?;
        (0..6).try_for_each(|_| player.press(Button::A))?;
        player.still_shot("farewell")?;
        player.press_until(Button::A, |player| player.screen() == "home")?;
        player.still_shot("home")?;
        player.press_until(Button::A, |player| player.screen() != "home")?;
        player.still_shot("tour-won")?;
        player.choose("KIVIK")?;
        player.still_shot("return")?;
        player.back_to("title")?;

        player.choose("CLUBHOUSE")?;
        player.choose("RECORDS")?;
        for shot in ["records-8m", "records-field", "records-results"] {
            player.still_shot(shot)?;
            player.press(Button::Right)?;
        }
        player.press(Button::B)?;
        player.choose("PAST GAMES")?;
        player.still_shot("past-games")?;
        player.press(Button::A)?;
        player.settle()?;
        player.find("TURN 3")?;
        player.still_shot("score-sheet")
    },
};

pub const EARLY_KING: Recording = Recording {
    name: "early-king",
    about: "Fells the king too soon, and hears what the first rival has to say.",
    act: |player| {
        player.open("THE TOUR")?;
        player.choose("KIVIK")?;
        player.press(Button::A)?;
        player.play_to("aiming")?;
        player.still_shot("orchard")?;
        player.arrange(|player| {
            let to = pitch::CENTRE + player.nudge;
            let at_king = Aim { from: Spot::zero(), to, ..player.plan()?.aim };
            player.line_up(&at_king)?;
            player.still_shot("mind-king")?;
            player.swing(Cut::Straight)?;
            player.burst_shot("oh no", "oh-no")?;
            player.watch_throw()?;
            ensure!(player.game()?.winner().is_some(), "the king still stands");
            Ok(())
        })?;
        player.play_to("winner")?;
        player.still_shot("early-king")?;
        player.play_to("rival victorious")?;
        player.still_shot("rival-victorious")
    },
};

pub const NAMES: Recording = Recording {
    name: "names",
    about: "Empty records, people and a handicap for pass and play in a strong wind, and their pages.",
    act: |player| {
        player.choose("CLUBHOUSE")?;
        for (door, shot) in [("RECORDS", "records-empty"), ("PAST GAMES", "past-games-empty")] {
            player.choose(door)?;
            player.still_shot(shot)?;
            player.press(Button::B)?;
        }
        player.press(Button::B)?;
        player.set_options(&[("WIND", "STRONG")])?;
        player.choose("PASS & PLAY")?;
        player.still_shot("pass-and-play")?;
        player.rename("ASH", "MORMOR")?;
        player.choose("TEAMS")?;
        player.still_shot("who-plays")?;
        player.pick_side("BIRCH", None)?;
        player.find("ADD SOMEONE")?;
        player.still_shot("add-someone")?;
        player.press(Button::A)?;
        player.still_shot("name-blank")?;
        player.spell("GÖST")?;
        player.still_shot("name")?;
        player.spell("A")?;
        player.find("DONE")?;
        player.still_shot("name-done")?;
        player.press(Button::A)?;
        player.press(Button::B)?;
        player.set_handicap(Team::One, "BATONS", "4")?;
        player.set_handicap(Team::Two, "TO FELL", "3")?;
        player.choose("HANDICAPS")?;
        player.still_shot("handicap")?;
        player.press(Button::B)?;
        player.choose("START")?;
        player.play_to("aiming")?;
        player.still_shot("wind")?;
        player.play_to("hand-off")?;
        player.still_shot("wind-hand-off")?;
        player.play_to("aiming")?;
        player.still_shot("wind-other-end")?;
        player.leave_pitch()?;
        player.choose("CLUBHOUSE")?;
        for (row, shot) in [("PEOPLE", "people"), ("BIRCH", "person"), ("DELETE", "person-delete")]
        {
            player.choose(row)?;
            player.still_shot(shot)?;
        }
        player.choose("DELETE THEM")
    },
};
