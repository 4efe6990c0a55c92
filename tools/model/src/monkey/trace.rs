//! What the monkey did and saw, so that another host can be held to it.

use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use kubb_script::{Command, Fault, Host, Runner, Screen};

/// A script's command, or a mishap that no script can hold.
#[derive(Clone, Debug)]
pub enum Antic {
    Command(Command),
    SetClock(u32),
    SetDate(u32),
    Disk(Option<Fault>),
    /// Replaces a file behind the game's back.
    Tamper {
        path: &'static str,
        bytes: Vec<u8>,
    },
    PowerCycle,
}

impl Antic {
    pub(super) fn apply<H: Host>(&self, runner: &mut Runner<H>) -> Result<()> {
        let device = runner.host.device();
        match self {
            Self::Command(command) => runner.step(command.clone())?,
            Self::SetClock(millis) => device.set_millis(*millis),
            Self::SetDate(seconds) => device.set_date(*seconds),
            Self::Disk(fault) => device.data.set_fault(*fault),
            // On a failing disk the tampering fails too.
            Self::Tamper { path, bytes } => _ = device.data.write(path, bytes),
            Self::PowerCycle => runner.power_cycle()?,
        }
        Ok(())
    }
}

#[derive(Default)]
pub struct Trace(Vec<(Antic, Rc<Screen>)>);

impl Trace {
    pub(super) fn push(&mut self, deed: Antic, screen: &Screen) {
        let unchanged = self.0.last().map(|(_, last)| last).filter(|&last| **last == *screen);
        let screen = unchanged.cloned().unwrap_or_else(|| Rc::new(screen.clone()));
        self.0.push((deed, screen));
    }

    /// Launches `host` on the data folder that the monkey began with, and fails at the first screen that differs.
    /// `prepare` is called before each deed.
    pub fn replay<H: Host>(&self, host: H, mut prepare: impl FnMut(&mut H)) -> Result<H> {
        let mut runner = Runner::launch(host)?;
        for (deed, expected) in &self.0 {
            prepare(&mut runner.host);
            deed.apply(&mut runner).with_context(|| format!("at {deed:?}"))?;
            let frame = runner.frames();
            let found = runner.host.device().screen();
            if found != &**expected {
                let folder = crate::project_path("target/mismatch");
                found.save_png(&folder.join("found.png"))?;
                expected.save_png(&folder.join("monkey.png"))?;
            }
            ensure!(found == &**expected, "frame {frame} differs: see target/mismatch");
        }
        Ok(runner.host)
    }
}
