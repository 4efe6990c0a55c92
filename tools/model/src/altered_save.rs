//! Reading a save, and starting from one that would take hours to play for.

use anyhow::Result;
use kubb::probe::saves::{Profile, Saves};
use kubb_desktop::Headless;
use kubb_script::{DataFolder, Runner};

use crate::{Hand, Player};

/// As a launch would load it.
pub fn profile_in(data: DataFolder) -> Box<Profile> {
    let (mut saves, mut profile) = (Box::new(Saves::new()), Box::new(Profile::new()));
    saves.load(&mut Headless::new(data).console, &mut profile);
    profile
}

impl Player {
    /// At the title screen, once `alter` has had its way with the profile in `data`.
    pub fn with_altered_save(data: DataFolder, alter: impl FnOnce(&mut Profile)) -> Result<Self> {
        let (mut saves, mut profile) = (Box::new(Saves::new()), Box::new(Profile::new()));
        let mut console = Headless::new(data).console;
        saves.load(&mut console, &mut profile);
        alter(&mut profile);
        saves.save(&mut console, &profile, None);
        Self::at(Runner::launch(Headless::new(console.device.data))?, Hand::FLAWLESS, 0)
    }
}
