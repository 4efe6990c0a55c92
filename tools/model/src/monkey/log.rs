//! The checks made after everything the monkey does.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use kubb::probe::FrameKind;
use kubb_desktop::Headless;
use kubb_script::{Command, Runner};

use super::trace::{Antic, Trace};

/// These steps end by themselves, well within this many frames.
const PASSING: [&str; 4] = ["flight", "computer", "report", "check throws"];
const PATIENCE: u32 = 3000;

#[derive(Default)]
pub struct Log {
    /// The screens, and the steps within them.
    pub seen: BTreeSet<&'static str>,
    pub trace: Option<Trace>,
    /// The game's first fault. Any other error is only the monkey's own clumsiness.
    pub fault: Option<anyhow::Error>,
    step: &'static str,
    frames_in_step: u32,
    has_written_in_burst: bool,
}

impl Log {
    pub fn act(&mut self, runner: &mut Runner<Headless>, deed: Antic) -> Result<()> {
        if self.fault.is_none() {
            self.fault = self.try_to(runner, deed).err();
        }
        ensure!(self.fault.is_none(), "the game is at fault");
        Ok(())
    }

    fn try_to(&mut self, runner: &mut Runner<Headless>, deed: Antic) -> Result<()> {
        let frames = if let Antic::Command(command) = &deed { command.frames() } else { 0 };
        if frames > 1 {
            return frame_by_frame(&deed)
                .into_iter()
                .try_for_each(|deed| self.try_to(runner, deed));
        }
        let written = runner.host.console.device.data.bytes_written();
        deed.apply(runner)?;
        let Headless { app, console, .. } = &mut runner.host;
        console.sounds.clear();
        if let Some(trace) = &mut self.trace {
            trace.push(deed, console.screen());
        }
        if frames == 0 {
            return Ok(());
        }
        ensure!(*console.screen() == console.drawn(), "a row was drawn and not sent");
        let (step, (screens, screen)) = (app.observe().screen, app.screens());
        // A hit that earns something is written once in its burst, and that frame is held.
        let has_burst = app.observe().burst.is_some();
        let has_written = console.device.data.bytes_written() != written;
        let may_write = has_burst && !self.has_written_in_burst;
        self.has_written_in_burst = has_burst && (self.has_written_in_burst || has_written);
        let busy = step == "flight" && !may_write || app.frame_kind() == FrameKind::WindUp;
        ensure!(!(busy && has_written), "a file was written in a swing or a flight");
        self.seen.extend([step, screens[screen]]);
        self.frames_in_step = if step == self.step { self.frames_in_step + 1 } else { 0 };
        self.step = step;
        ensure!(self.frames_in_step < PATIENCE || !PASSING.contains(&step), "it never ends");
        Ok(())
    }
}

fn frame_by_frame(deed: &Antic) -> Vec<Antic> {
    let commands = match *deed {
        Antic::Command(Command::Press(button)) => {
            let frame = Command::Wait(1);
            vec![Command::Hold(button), frame.clone(), Command::Release(button), frame]
        }
        Antic::Command(Command::Crank { degrees, frames }) => {
            vec![Command::Crank { degrees, frames: 1 }; frames as usize]
        }
        Antic::Command(ref wait) => vec![Command::Wait(1); wait.frames() as usize],
        _ => Vec::new(),
    };
    commands.into_iter().map(Antic::Command).collect()
}
