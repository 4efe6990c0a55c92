//! Starting from a save that would take hours to earn.

use anyhow::Result;
use kubb::probe::challenge::Day;
use kubb::probe::saves::{Profile, Saves};
use kubb_desktop::{Console, Headless};
use kubb_script::{Command, DataFolder, Runner};

use crate::{Hand, Player};

impl Player {
    /// At the title screen of a game whose save holds this profile.
    pub fn with_profile(profile: &Profile, hand: Hand) -> Result<Self> {
        let mut console = Console::new(DataFolder::in_memory());
        let mut saves = Box::new(Saves::new());
        saves.save(&mut console, profile, None);
        Self::at(Runner::launch(Headless::new(console.device.data))?, hand, 0)
    }

    /// Quits, and launches again early on that day.
    pub fn wake_on(&mut self, day: Day) -> Result<()> {
        self.runner.host.console.device.set_date(u32::from(day.0) * 86_400 + 3600);
        self.step(Command::Restart)?;
        self.wait(2)
    }
}
