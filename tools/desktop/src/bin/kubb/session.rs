//! Plays the game in real time. All input reaches it as script commands, so a session replays.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use kubb_desktop::Headless;
use kubb_script::{Button, Command, Device, Runner, SystemEvent};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::audio::Audio;
use crate::calendar::Calendar;
use crate::controls::{Change, Control};
use crate::crank::{Crank, Gesture};
use crate::picture::Picture;
use crate::system_menu::SystemMenu;
use crate::window::Window;

/// The game asks for this many frames a second from the start of a wind-up to the release.
const WIND_UP_RATE: f32 = 50.0;
/// After a longer stall, the lost frames are not made up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(100);

pub struct Session<'a> {
    game: &'a mut Runner<Headless>,
    calendar: Calendar,
    audio: Audio,
    crank: Crank,
    menu: Option<SystemMenu>,
    is_over: bool,
}

impl<'a> Session<'a> {
    pub fn new(game: &'a mut Runner<Headless>, calendar: Calendar) -> Self {
        Self {
            game,
            calendar,
            audio: Audio::start(),
            crank: Crank::default(),
            menu: None,
            is_over: false,
        }
    }

    /// However it ends, the game is told, and so saves.
    pub fn run(mut self, window: &mut Window) -> Result<()> {
        let played = self.play(window);
        played.and(self.game.step(Command::Event(SystemEvent::TERMINATE)))
    }

    fn play(&mut self, window: &mut Window) -> Result<()> {
        let is_interrupted = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            // A second signal stops a game that has hung.
            signal_hook::flag::register_conditional_shutdown(signal, 1, is_interrupted.clone())?;
            signal_hook::flag::register(signal, is_interrupted.clone())?;
        }
        let mut due = Instant::now();
        self.frame(Gesture::default())?;
        while !self.is_over && window.is_open() && !is_interrupted.load(Ordering::Relaxed) {
            window.show(match &self.menu {
                Some(menu) => menu.picture(),
                None => Picture::of(self.device().screen()),
            })?;
            due += Duration::from_micros(self.device().frame_micros());
            if due.elapsed() > LONGEST_CATCH_UP {
                due = Instant::now();
            }
            thread::sleep(due.saturating_duration_since(Instant::now()));

            self.calendar.set(&mut self.game.host.console.device);
            let (changes, gesture) = window.read();
            changes.into_iter().try_for_each(|change| self.apply(change))?;
            if self.menu.is_none() && !self.is_over {
                self.frame(gesture)?;
            }
            self.audio.follow(self.game.host.console.sounds.drain(..), self.menu.is_some());
        }
        Ok(())
    }

    fn device(&self) -> &Device {
        &self.game.host.console.device
    }

    fn apply(&mut self, change: Change) -> Result<()> {
        let is_paused = self.menu.is_some();
        match change {
            Change::Down(Control::Button(button)) if is_paused => self.press_in_menu(button),
            Change::Down(Control::Button(button)) => self.game.step(Command::Hold(button)),
            Change::Up(Control::Button(button))
                if self.device().buttons().held & button as u8 != 0 =>
            {
                self.game.step(Command::Release(button))
            }
            Change::Down(Control::Menu) if is_paused => self.press_in_menu(Button::B),
            Change::Down(Control::Menu) => {
                self.crank = Crank::default();
                self.game.step(Command::Event(SystemEvent::PAUSE))?;
                self.menu = Some(SystemMenu::open(&self.game.host.console));
                Ok(())
            }
            Change::Down(Control::Dock) => {
                self.crank = Crank::default();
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

    fn frame(&mut self, gesture: Gesture) -> Result<()> {
        let rate = self.device().refresh_rate();
        let gesture = if self.device().is_docked() { Gesture::default() } else { gesture };
        let turn = self.crank.turn(gesture, 1.0 / rate, rate >= WIND_UP_RATE);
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
