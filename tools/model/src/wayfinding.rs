//! The model player's way through the menus, so that no test need know where a mode lives.

use anyhow::Result;
use kubb_script::Button;

use crate::Player;

const ON_THE_TITLE: [&str; 8] = [
    "RESUME",
    "QUICK GAME",
    "DAILY",
    "TRICK SHOTS",
    "ENDLESS",
    "VS PLAYDATE",
    "PASS & PLAY",
    "CLUBHOUSE",
];
/// These stand side by side.
const VERSUS_CARDS: [&str; 3] = ["THE TOUR", "SEASON", "FRIENDLY"];

impl Player {
    /// From any menu, opens the mode or page that has this label, wherever it lives.
    pub fn open(&mut self, label: &str) -> Result<()> {
        self.back_to("title")?;
        if VERSUS_CARDS.contains(&label) {
            self.choose("VS PLAYDATE")?;
            self.press_until(Button::Right, |player| {
                player.observe().row.is_some_and(|(card, _)| card == label)
            })?;
        } else if label == "OPTIONS" {
            self.choose("VS PLAYDATE")?;
        } else if ["PARTY", "KNOCK-OUT"].contains(&label) {
            self.choose("PASS & PLAY")?;
        } else if !ON_THE_TITLE.contains(&label) {
            self.choose("CLUBHOUSE")?;
        }
        self.choose(label)
    }

    /// Chooses a row that starts a match. The clocks seed the match, so they are set first, and
    /// it does not matter how long the way through the menus was.
    pub fn start_seeded(&mut self, label: &str, seed: u32) -> Result<()> {
        self.find(label)?;
        let device = &mut self.runner.host.console.device;
        device.set_millis(0);
        device.set_date(seed);
        self.press(Button::A)
    }
}
