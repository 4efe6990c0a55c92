//! Plays commands on a host, and records them.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::{Command, Device, Screen, Script, ShotName, SystemEvent};

/// Something that runs the game against a [`Device`].
pub trait Host {
    fn device(&mut self) -> &mut Device;

    /// Starts the game from fresh memory. The runner has already rebooted the device.
    fn launch(&mut self) -> Result<()>;

    /// Runs one update, then [`Device::send_rows`] if the game asks for it. The runner ends the
    /// frame.
    fn update(&mut self) -> Result<()>;

    fn event(&mut self, event: SystemEvent) -> Result<()>;

    /// Sets an item of the System Menu and calls it. With no value, a checkmark changes state. It
    /// fails if there is no such item. The runner sends the pause before and the resume after.
    fn menu(&mut self, index: u8, value: Option<u8>) -> Result<()>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shot {
    pub name: ShotName,
    pub screen: Screen,
}

/// A launched game, ready for commands.
pub struct Runner<H> {
    pub host: H,
    frames: u64,
    shots: Vec<Shot>,
    shot_folder: Option<PathBuf>,
    recording: Script,
}

impl<H: Host> Runner<H> {
    pub fn launch(host: H) -> Result<Self> {
        let recording = Script::default();
        let mut runner = Self { host, frames: 0, shots: Vec::new(), shot_folder: None, recording };
        runner.power_cycle().context("at launch")?;
        Ok(runner)
    }

    /// From now on, writes each shot to this folder as it is taken.
    pub fn save_shots_in(&mut self, folder: impl Into<PathBuf>) {
        self.shot_folder = Some(folder.into());
    }

    /// An error names the script's line.
    pub fn play(&mut self, script: &Script) -> Result<()> {
        script.lines().try_for_each(|(line, command)| {
            self.step(command.clone()).with_context(|| format!("line {line}: `{command}`"))
        })
    }

    pub fn step(&mut self, command: Command) -> Result<()> {
        self.recording.push(command.clone());
        match command {
            Command::Wait(frames) => (0..frames).try_for_each(|_| self.frame())?,
            Command::Press(button) => {
                self.host.device().hold(button);
                self.frame()?;
                self.host.device().release(button);
                self.frame()?;
            }
            Command::Hold(button) => self.host.device().hold(button),
            Command::Release(button) => self.host.device().release(button),
            Command::Crank { degrees, frames } => {
                for _ in 0..frames {
                    self.host.device().turn_crank(degrees);
                    self.frame()?;
                }
            }
            Command::Dock => self.host.device().set_docked(true),
            Command::Undock => self.host.device().set_docked(false),
            Command::Event(event) => self.host.event(event)?,
            Command::Menu { index, value } => {
                self.host.event(SystemEvent::PAUSE)?;
                self.host.menu(index, value)?;
                self.host.event(SystemEvent::RESUME)?;
            }
            Command::Restart => {
                self.host.event(SystemEvent::TERMINATE)?;
                self.power_cycle()?;
            }
            Command::Shot(name) => self.take_shot(name)?,
        }
        Ok(())
    }

    /// Launches again with no warning to the game, as after a flat battery. No command does this,
    /// so it is not recorded.
    pub fn power_cycle(&mut self) -> Result<()> {
        self.host.device().reboot();
        self.host.launch()
    }

    /// Frames played, over all launches.
    pub fn frames(&self) -> u64 {
        self.frames
    }

    /// In the order taken.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The last shot with this name.
    pub fn shot(&self, name: &str) -> Option<&Screen> {
        self.shots.iter().rfind(|shot| shot.name.as_str() == name).map(|shot| &shot.screen)
    }

    /// Every command so far. Its `to_string()` is a script that plays them again.
    pub fn recording(&self) -> &Script {
        &self.recording
    }

    fn frame(&mut self) -> Result<()> {
        self.frames += 1;
        self.host.update().with_context(|| format!("frame {}", self.frames))?;
        self.host.device().end_frame();
        Ok(())
    }

    fn take_shot(&mut self, name: ShotName) -> Result<()> {
        let screen = self.host.device().screen().clone();
        if let Some(folder) = &self.shot_folder {
            screen.save_png(&folder.join(format!("{name}.png")))?;
        }
        self.shots.push(Shot { name, screen });
        Ok(())
    }
}
