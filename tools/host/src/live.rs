//! The game as a person plays it. All input reaches it as script commands, so that play replays.

use anyhow::Result;
use kubb_script::{Button, Command, Device, Runner, SystemEvent};

use crate::controls::{Binding, Controls, KeyChange};
use crate::crank::{CrankGesture, VirtualCrank};
use crate::system_menu::StandInMenu;
use crate::{Headless, Housing, Screenful};

/// Its caller shows [`Self::picture`], waits [`Device::frame_micros`], and calls [`Self::advance`].
pub struct LivePlay {
    pub game: Runner<Headless>,
    pub housing: Housing,
    crank: VirtualCrank,
    menu: Option<StandInMenu>,
    is_over: bool,
}

impl LivePlay {
    pub fn new(game: Runner<Headless>) -> Self {
        let housing = Housing::Window;
        Self { game, housing, crank: VirtualCrank::default(), menu: None, is_over: false }
    }

    /// Takes what the player has done since the last call, and plays a frame unless paused.
    pub fn advance(&mut self, controls: &mut Controls) -> Result<()> {
        let (changes, gesture) = controls.take();
        changes.into_iter().try_for_each(|change| self.apply(change))?;
        if self.is_paused() || self.is_over { Ok(()) } else { self.frame(gesture) }
    }

    pub fn picture(&self) -> Screenful {
        match &self.menu {
            Some(menu) => menu.picture(),
            None => Screenful::of(self.device().screen()),
        }
    }

    /// Whether the System Menu is open.
    pub fn is_paused(&self) -> bool {
        self.menu.is_some()
    }

    /// Whether the player has chosen to quit. The caller then calls [`Self::end`].
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Tells the game that play has ended, so that it saves.
    pub fn end(&mut self) -> Result<()> {
        self.game.step(Command::Event(SystemEvent::TERMINATE))
    }

    pub fn device(&self) -> &Device {
        &self.game.host.console.device
    }

    fn apply(&mut self, change: KeyChange) -> Result<()> {
        let is_paused = self.is_paused();
        match change {
            KeyChange::Down(Binding::Button(button)) if is_paused => self.press_in_menu(button),
            KeyChange::Down(Binding::Button(button)) => self.game.step(Command::Hold(button)),
            KeyChange::Up(Binding::Button(button))
                if self.device().buttons().held & button as u8 != 0 =>
            {
                self.game.step(Command::Release(button))
            }
            KeyChange::Down(Binding::Menu) if is_paused => self.press_in_menu(Button::B),
            KeyChange::Down(Binding::Menu) => {
                self.crank = VirtualCrank::default();
                self.game.step(Command::Event(SystemEvent::PAUSE))?;
                self.menu = Some(StandInMenu::open(&self.game.host.console, self.housing));
                Ok(())
            }
            KeyChange::Down(Binding::Dock) => {
                self.crank = VirtualCrank::default();
                let is_docked = self.device().is_docked();
                self.game.step(if is_docked { Command::Undock } else { Command::Dock })
            }
            _ => Ok(()),
        }
    }

    fn press_in_menu(&mut self, button: Button) -> Result<()> {
        if let Some(closed) = self.menu.as_mut().and_then(|menu| menu.press(button)) {
            self.menu = None;
            self.is_over = closed.quits;
            closed.commands.into_iter().try_for_each(|command| self.game.step(command))?;
        }
        Ok(())
    }

    fn frame(&mut self, gesture: CrankGesture) -> Result<()> {
        let rate = self.device().refresh_rate();
        let gesture = if self.device().is_docked() { CrankGesture::default() } else { gesture };
        let arm = self.game.host.app.observe().arm;
        let turn = self.crank.turn(gesture, 1.0 / rate, arm.as_ref());
        // Hundredths keep a recording readable, and no real crank turns further in a frame.
        let degrees = ((turn * 100.0).round() / 100.0).clamp(-180.0, 180.0);
        let is_still = degrees == 0.0;
        self.game.step(if is_still {
            Command::Wait(1)
        } else {
            Command::Crank { degrees, frames: 1 }
        })
    }
}
