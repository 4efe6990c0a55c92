//! What the monkey does with its hands, and what befalls the device.

use anyhow::{Result, anyhow};
use kubb::platform::MenuItem;
use kubb::probe::FrameKind;
use kubb::probe::rules::Phase;
use kubb_script::{Button, Command, Fault, SystemEvent};

use super::Monkey;
use super::trace::Antic;
use crate::Scout;

pub const SLOTS: [&str; 2] = ["save-a.dat", "save-b.dat"];

/// Whole, and from a later version.
pub fn newer_save() -> Vec<u8> {
    let contents = [9; 64];
    [&b"KUBB"[..], &crc32fast::hash(&contents).to_le_bytes(), &contents].concat()
}

/// Every screen is fewer tries than this from the title.
const WAYS_HOME: u32 = 200;
/// Longer than a flight and its replay.
const SECONDS_TO_SAVE: f32 = 30.0;

impl Monkey {
    fn one_in(&mut self, count: u32) -> bool {
        self.random.below(count) == 0
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.random.below(items.len() as u32) as usize]
    }

    pub(super) fn spell(&mut self) -> Result<()> {
        if self.player.runner.host.app.is_save_due() && self.one_in(8) {
            return self.await_save();
        }
        let in_play = self.player.observe().game.is_some();
        match self.random.below(100) {
            0..4 => self.mishap(),
            4..16 => self.mash(),
            16..20 => self.flick(),
            20 if self.one_in(if self.is_restless { 1 } else { 12 }) => self.go_home(),
            // Thirty swings with no mishap would be too much luck.
            28..50 if self.player.screen().starts_with("check ") => self.finish_check(),
            20..60 if self.is_browsing && (in_play || self.player.observe().aim.is_some()) => {
                self.go_home()
            }
            21..28 if (in_play || self.player.observe().deal.is_some()) && self.is_restless => {
                self.go_home()
            }
            21..28 if self.player.is_at_party() && self.is_restless => self.go_home(),
            _ if self.player.is_at_party() => self.play_party(),
            28..80 if self.player.screen() == "knock-out bracket" => self.player.take_card(),
            _ if self.player.observe().deal.is_some() => self.play_rounds(),
            _ if self.player.screen() == "WHO PLAYS?" && !self.one_in(3) => self.pick_teams(),
            // Eight pages with no B among them would be too much luck.
            28..80 if self.player.screen() == "farewell" => {
                self.player.press_until(Button::A, |player| player.screen() != "farewell")
            }
            _ if self.player.screen() == "RESIGN?" => self.explore(),
            _ if self.player.screen() == "winner" && self.one_in(3) => {
                self.player.read_result().and(self.player.press(Button::Right))
            }
            _ if self.player.observe().row.is_some() && !in_play => self.explore(),
            _ if self.player.observe().aim.is_some() && !in_play => self.flick(),
            _ if in_play => self.play(),
            _ => {
                let button = self.pick(&[Button::A, Button::A, Button::B, Button::Right]);
                self.player.wait(self.random.below(12)).and(self.player.press(button))
            }
        }
    }

    /// Tries the row of a menu that it has tried least, or goes back.
    fn explore(&mut self) -> Result<()> {
        // Some choices stand side by side.
        if self.one_in(3) {
            self.player.press(Button::Right)?;
        }
        let mut rows = Vec::new();
        while let Some((label, _)) = self.player.observe().row
            && !rows.contains(&label)
            && rows.len() < 12
        {
            rows.push(label);
            self.player.press(Button::Down)?;
        }
        let screen = self.player.screen();
        let choices = rows.iter().map(|label| label.to_string()).chain([String::new()]);
        let tries = |label: &String| {
            let tried = self.tried.get(&(screen, label.clone())).copied().unwrap_or(0);
            // It goes back only once it has tried the other rows.
            (tried + u32::from(label.is_empty())) * 4 + self.random.below(6)
        };
        let label = choices.min_by_key(tries).unwrap_or_default();
        *self.tried.entry((screen, label.clone())).or_default() += 1;
        if label.is_empty() { self.player.press(Button::B) } else { self.player.choose(&label) }
    }

    /// Pushes names left and right, and starts a match between whoever is left in.
    fn pick_teams(&mut self) -> Result<()> {
        for _ in 0..self.random.below(40) {
            let button = self.pick(&[Button::Down, Button::Down, Button::Left, Button::Right]);
            self.player.press(button)?;
        }
        self.player.press(Button::B)?;
        self.player.choose("START")?;
        // Such matches are few and long, so hardly any would reach their last cards otherwise.
        if self.one_in(2) {
            self.play()?;
            self.player.pick_from_system_menu("resign")?;
        }
        Ok(())
    }

    /// Plays properly for a while, or no game would end.
    fn play(&mut self) -> Result<()> {
        self.let_go()?;
        self.player.impatient = !self.one_in(4);
        let until = self.frames() + u64::from(self.random.below(300));
        while self.frames() <= until && self.player.observe().game.is_some() {
            self.player.act()?;
        }
        Ok(())
    }

    /// The same in the daily and endless.
    fn play_rounds(&mut self) -> Result<()> {
        self.let_go()?;
        self.player.impatient = !self.one_in(4);
        let until = self.frames() + u64::from(self.random.below(300));
        self.player.play_rounds(&mut Scout::hasty(), |player| player.runner.frames() > until)
    }

    fn play_party(&mut self) -> Result<()> {
        self.let_go()?;
        self.player.impatient = !self.one_in(4);
        let until = self.frames() + u64::from(self.random.below(300));
        self.player.party_until(|player| player.runner.frames() > until)
    }

    /// Left alone, every screen must come to a still frame, however it is animated.
    fn await_save(&mut self) -> Result<()> {
        self.let_go()?;
        let end = self.player.seconds() + SECONDS_TO_SAVE;
        while self.player.seconds() < end {
            let app = &self.player.runner.host.app;
            // An arm that is left up sways until it is let down.
            if !app.is_save_due() || app.frame_kind() == FrameKind::WindUp {
                return Ok(());
            }
            self.player.wait(1)?;
        }
        self.blame(anyhow!("the game is never saved"));
        Ok(())
    }

    fn finish_check(&mut self) -> Result<()> {
        self.let_go()?;
        self.player.step(Command::Undock)?;
        for _ in 0..40 {
            let is_passing =
                |screen| ["check screen", "check throws", "check disk"].contains(&screen);
            self.player.wait_until(|player| !is_passing(player.screen()))?;
            if self.player.screen() == "check flicks" {
                self.player.swing_for_check()?;
            }
        }
        Ok(())
    }

    fn mash(&mut self) -> Result<()> {
        for _ in 0..self.random.below(30) {
            let button = self.pick(&Button::ALL);
            let command = match self.random.below(8) {
                0 | 1 => Command::Hold(button),
                2..5 => Command::Release(button),
                5 => Command::Press(button),
                6 => Command::Wait(self.random.below(20)),
                _ => {
                    let reach = self.pick(&[0.6, 0.6, 15.0, 180.0, 3600.0]);
                    Command::Crank { degrees: self.random.between(-reach, reach), frames: 1 }
                }
            };
            self.player.step(command)?;
        }
        self.player.wait(1).and(self.let_go())
    }

    /// A swing of any length and pace, which a mishap may cut short.
    fn flick(&mut self) -> Result<()> {
        if self.player.runner.host.console.device.is_docked() {
            self.player.step(Command::Hold(Button::A))?;
            self.player.wait(self.random.below(60))?;
            self.player.step(Command::Release(Button::A))?;
            return self.player.wait(self.random.below(25)).and(self.player.press(Button::A));
        }
        let wind_back = self.random.between(10.0, 150.0);
        for (turn, frames) in [(wind_back, 12), (-wind_back - 20.0, 2 + self.random.below(24))] {
            for _ in 0..frames {
                let degrees = turn / frames as f32 + self.random.between(-1.5, 1.5);
                self.player.step(Command::Crank { degrees, frames: 1 })?;
                if self.one_in(150) {
                    self.mishap()?;
                }
            }
        }
        Ok(())
    }

    fn let_go(&mut self) -> Result<()> {
        Button::ALL.into_iter().try_for_each(|button| self.player.step(Command::Release(button)))
    }

    fn mishap(&mut self) -> Result<()> {
        let bits = self.random.bits();
        match self.random.below(if self.breaks_disks { 14 } else { 10 }) {
            0 => self.player.step(if bits.is_multiple_of(3) {
                Command::Dock
            } else {
                Command::Undock
            }),
            1..4 => (0..=bits % 4).try_for_each(|_| {
                // Any but the one that launches the game.
                let event = SystemEvent(1 + self.random.below(13));
                self.player.step(Command::Event(event))
            }),
            4 | 5 => {
                let items = self.player.runner.host.console.menu_items().len() as u32;
                let index = (bits % items) as u8;
                self.player.step(Command::Menu { index, value: None })?;
                // The device keeps the old items until the next frame.
                self.player.wait(1)
            }
            6 => {
                let millis = self.pick(&[0, bits, u32::MAX - bits % 2000]);
                self.act(Antic::SetClock(millis))
            }
            7 => {
                let date = self.pick(&[0, bits, u32::MAX - 86_400]);
                self.act(Antic::SetDate(date))
            }
            8 | 9 => self.restart(),
            10 | 11 => {
                let after = bits as usize % 3000;
                let fault = self.pick(&[
                    None,
                    None,
                    Some(Fault::DiskFull { after }),
                    Some(Fault::ShortWrite { after }),
                    Some(Fault::PowerCut { after }),
                    Some(Fault::Unreadable),
                ]);
                self.act(Antic::Disk(fault))?;
                if fault == Some(Fault::Unreadable) { self.restart() } else { Ok(()) }
            }
            12 => self.act(Antic::PowerCycle),
            _ => self.tamper(),
        }
    }

    fn tamper(&mut self) -> Result<()> {
        let path = self.pick(&SLOTS);
        let mut bytes = self.player.runner.host.console.device.data.read(path).unwrap_or_default();
        if self.one_in(3) {
            bytes = newer_save();
        } else {
            bytes.truncate(self.random.below(bytes.len() as u32 + 1) as usize);
        }
        self.act(Antic::Tamper { path, bytes }).and(self.act(Antic::PowerCycle))
    }

    /// On a sound disk, a match must come back as it was left, and a party must come back.
    fn restart(&mut self) -> Result<()> {
        let (screens, screen) = self.player.runner.host.app.screens();
        let on_pitch = screens[screen] == "Game" && !self.breaks_disks;
        let before = self.player.observe().game.filter(|_| on_pitch).cloned();
        let was_at_party = self.player.is_at_party() && !self.breaks_disks;
        let was_throwing = matches!(self.player.screen(), "flight" | "computer");
        self.let_go()?;
        self.player.step(Command::Restart)?;
        if self.one_in(4) {
            let event = self.pick(&[SystemEvent::PAUSE, SystemEvent::RESUME, SystemEvent::LOCK]);
            self.player.step(Command::Event(event))?;
        }
        if was_at_party {
            self.player.wait(1).and(self.player.press(Button::A))?;
            if !self.player.is_at_party() {
                self.blame(anyhow!("a restart lost the party"));
            }
        }
        let Some(before) = before else { return Ok(()) };
        self.player.wait(1)?;
        self.player.step(Command::Hold(Button::A))?;
        self.player.wait(1)?;
        let after = self.player.observe().game.cloned();
        // Quitting counts a throw in the air that ends the game.
        let is_decided = was_throwing && after.as_ref().is_some_and(|it| it.winner().is_some());
        if !is_decided
            && after.is_none_or(|after| after != before && before.phase() != Phase::TurnOver)
        {
            self.blame(anyhow!("a restart lost the game, at {:?}", before.phase()));
        }
        self.let_go()
    }

    pub(super) fn go_home(&mut self) -> Result<()> {
        self.let_go()?;
        for tries in 0..WAYS_HOME {
            // A result waits for the presses to stop.
            self.player.wait(if tries % 8 == 4 { 15 } else { 1 })?;
            if self.player.screen() == "title" {
                return Ok(());
            }
            let items = self.player.runner.host.console.menu_items().iter();
            let leaves = |item: &MenuItem| matches!(item, MenuItem::Action { title } if title.to_bytes().starts_with(b"leave"));
            match items.clone().position(leaves) {
                Some(index) if tries % 4 == 0 => {
                    self.player.step(Command::Menu { index: index as u8, value: None })?;
                }
                _ => self.player.press(if tries % 4 == 3 { Button::A } else { Button::B })?,
            }
        }
        self.blame(anyhow!("there is no way back to the title"));
        Ok(())
    }
}
