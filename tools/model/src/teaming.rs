//! The model player's way of making up teams, and of giving a game up.

use anyhow::{Result, anyhow};
use kubb::probe::rules::Team;
use kubb::probe::saves::Profile;
use kubb_script::Button;

use crate::{Hand, Player};

impl Player {
    /// At the title screen of a save that holds these people besides its owner.
    pub fn with_guests(names: &[&str], hand: Hand) -> Result<Self> {
        let mut profile = Box::new(Profile::new());
        for name in names {
            profile.people.add(name).map_err(|refusal| anyhow!("{name}: {refusal:?}"))?;
        }
        Self::with_profile(&profile, hand)
    }

    /// From any menu to the page of pass and play, with these teams in this order.
    pub fn pick_teams(&mut self, one: &[&str], two: &[&str]) -> Result<()> {
        self.open("PASS & PLAY")?;
        self.choose("TEAMS")?;
        let first = self.observe().row.map(|(name, _)| name);
        loop {
            self.push_name(None)?;
            self.press(Button::Down)?;
            if self.observe().row.map(|(name, _)| name) == first {
                break;
            }
        }
        for (team, names) in Team::BOTH.into_iter().zip([one, two]) {
            names.iter().try_for_each(|name| self.pick_side(name, Some(team)))?;
        }
        self.press(Button::B)
    }

    /// In the list of who plays.
    pub fn pick_side(&mut self, name: &str, team: Option<Team>) -> Result<()> {
        // One name may be part of another.
        self.press_until(Button::Down, |it| it.observe().row.is_some_and(|(row, _)| row == name))?;
        self.push_name(team)
    }

    fn push_name(&mut self, team: Option<Team>) -> Result<()> {
        let column = |words: &str| ["LEFT", "OUT", "RIGHT"].iter().position(|&it| it == words);
        let Some(now) = self.observe().row.and_then(|(_, words)| column(&words)) else {
            return Ok(());
        };
        let wanted = team.map_or(1, |team| 2 * team as usize);
        let way = if wanted < now { Button::Left } else { Button::Right };
        (0..wanted.abs_diff(now)).try_for_each(|_| self.press(way))
    }

    /// From the page of pass and play, and back to it.
    pub fn rename(&mut self, old: &str, new: &str) -> Result<()> {
        ["TEAMS", old, "RENAME"].into_iter().try_for_each(|label| self.choose(label))?;
        self.spell(new)?;
        self.choose("DONE")?;
        self.back_to("PASS & PLAY")
    }

    /// From the page of pass and play, and back to it.
    pub fn set_handicap(&mut self, team: Team, label: &str, value: &str) -> Result<()> {
        self.choose("HANDICAPS")?;
        if team == Team::Two {
            self.find(label)?;
            self.press(Button::Down)?;
        }
        self.set(label, value)?;
        self.press(Button::B)
    }

    /// Through the System Menu, once any throw in the air has come down.
    pub fn ask_to_resign(&mut self) -> Result<()> {
        self.pick_from_system_menu("resign")?;
        self.wait_until(|player| player.screen() == "RESIGN?")
    }

    /// Whether the screen is a card that calls somebody to the device.
    pub fn is_on_call(&self) -> bool {
        matches!(self.screen(), "hand-off" | "hand-over")
    }
}
