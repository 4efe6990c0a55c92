//! The checks made after everything the monkey does.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use kubb::probe::FrameKind;
use kubb_desktop::Headless;
use kubb_script::Runner;

use super::trace::{Antic, Trace};
use crate::Exposure;

/// These steps end by themselves, well within this many frames.
const PASSING: [&str; 6] =
    ["flight", "computer", "report", "check screen", "check throws", "check disk"];
const PATIENCE: u32 = 3000;

#[derive(Default)]
pub struct Log {
    /// The screens, and the steps within them.
    pub seen: BTreeSet<&'static str>,
    pub trace: Option<Trace>,
    /// The game's first fault. Any other error is only the monkey's own clumsiness.
    pub fault: Option<anyhow::Error>,
    pub exposure: Exposure,
    step: &'static str,
    frames_in_step: u32,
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
        if let Antic::Command(command) = &deed
            && frames > 1
        {
            let mut deeds = command.frame_by_frame().into_iter().map(Antic::Command);
            return deeds.try_for_each(|deed| self.try_to(runner, deed));
        }
        let changes = runner.host.console.device.data.changes();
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
        // The device's own watch cannot tell a slow part of a throw from a still picture.
        let has_written = console.device.data.changes() != changes;
        let is_busy = step == "flight"
            || app.observe().burst.is_some()
            || app.frame_kind() == FrameKind::WindUp;
        ensure!(!(is_busy && has_written), "a file was written in a swing or a flight");
        self.exposure.follow(app, &console.device);
        self.seen.extend([step, screens[screen]]);
        self.frames_in_step = if step == self.step { self.frames_in_step + 1 } else { 0 };
        self.step = step;
        ensure!(self.frames_in_step < PATIENCE || !PASSING.contains(&step), "it never ends");
        Ok(())
    }
}
