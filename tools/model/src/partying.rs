//! The model player's way through a party and a knock-out.

use anyhow::{Context, Result, bail};
use kubb::physics::Cut;
use kubb::probe::saves::Profile;
use kubb_script::Button;

use crate::{Hand, Player};

/// No party takes this many decisions.
const MOST_DECISIONS: usize = 40_000;
/// Longer than a card waits for the device to come to rest, in seconds.
const AT_REST: f32 = 0.4;

impl Player {
    /// At the title screen, with so many people in the save.
    pub fn among(people: usize, hand: Hand) -> Result<Self> {
        Self::with_profile(&*Self::profile_of(people)?, hand)
    }

    pub fn profile_of(people: usize) -> Result<Box<Profile>> {
        const NAMES: [&str; 12] = [
            "ASH",
            "MORMOR",
            "BO",
            "MAXIMILIAN",
            "ÅSA",
            "GÖSTA",
            "LEA",
            "NILS",
            "IDA",
            "PER",
            "SAGA",
            "TOVE",
        ];
        let mut profile = Box::new(Profile::new());
        for number in 1..people {
            let name = NAMES.get(number).map_or(format!("GUEST {number}"), |&name| name.into());
            profile.people.add(&name).ok().context("no room for another person")?;
        }
        Ok(profile)
    }

    /// Everyone is at a party that has just begun.
    pub fn profile_at_party(guests: usize, seed: u32) -> Result<Box<Profile>> {
        let mut profile = Self::profile_of(guests)?;
        profile.party.invited.extend(profile.people.iter().map(|person| person.id()));
        profile.party.start(&profile.people, seed);
        Ok(profile)
    }

    /// Past the title's RESUME, in a game whose save holds this profile.
    pub fn resuming(profile: &Profile, hand: Hand) -> Result<Self> {
        let mut player = Self::with_profile(profile, hand)?;
        player.choose("RESUME")?;
        Ok(player)
    }

    /// From the first round's card to the honours.
    pub fn is_at_party(&self) -> bool {
        let (screens, screen) = self.runner.host.app.screens();
        screens[screen] == "Party"
            && !["PARTY", "name", "party unfinished"].contains(&self.screen())
    }

    /// Leaves the device alone for a moment, as a card wants, and presses A.
    pub fn take_card(&mut self) -> Result<()> {
        self.wait_for(AT_REST)?;
        self.press(Button::A)
    }

    /// Does the next thing at a party. It trusts the aim that each baton opens with.
    pub fn act_at_party(&mut self) -> Result<()> {
        match self.screen() {
            "aiming" => self.wait(1).and_then(|()| self.swing(Cut::Straight)),
            "flight" | "report" if self.impatient => self.press(Button::Up),
            "flight" | "report" => self.wait(1),
            "replay" => self.press(Button::B),
            _ => self.take_card(),
        }
    }

    pub fn party_until(&mut self, done: impl Fn(&Self) -> bool) -> Result<()> {
        for _ in 0..MOST_DECISIONS {
            if done(self) {
                return Ok(());
            } else if !self.is_at_party() {
                break;
            }
            self.act_at_party()?;
        }
        bail!("the party went astray, at `{}`", self.screen())
    }

    pub fn party_to(&mut self, screen: &str) -> Result<()> {
        self.party_until(|player| player.screen() == screen)
    }

    /// From the bracket, and back to it.
    pub fn play_tie(&mut self) -> Result<()> {
        self.take_card()?;
        self.play_to("knock-out bracket")
    }
}
