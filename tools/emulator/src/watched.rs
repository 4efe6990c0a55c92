//! Looks in on a host after each thing that a script has it do.

use anyhow::Result;
use kubb_script::{Device, Host, Runner, Script, SystemEvent};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moment {
    Launch,
    Update,
    Event,
    /// Between a menu item's callback and the resume.
    MenuItem,
}

struct WatchedHost<H, F> {
    host: H,
    watch: F,
}

/// Launches the game and plays the script. An error from `watch` ends it, naming line and frame.
pub(crate) fn play<H: Host>(
    host: H,
    script: &Script,
    shot_folder: Option<&std::path::Path>,
    watch: impl FnMut(&mut H, Moment) -> Result<()>,
) -> Result<H> {
    let mut runner = Runner::launch(WatchedHost { host, watch })?;
    if let Some(folder) = shot_folder {
        runner.save_shots_in(folder);
    }
    runner.play(script)?;
    Ok(runner.host.host)
}

impl<H: Host, F: FnMut(&mut H, Moment) -> Result<()>> Host for WatchedHost<H, F> {
    fn device(&mut self) -> &mut Device {
        self.host.device()
    }

    fn launch(&mut self) -> Result<()> {
        self.host.launch()?;
        (self.watch)(&mut self.host, Moment::Launch)
    }

    fn update(&mut self) -> Result<()> {
        self.host.update()?;
        (self.watch)(&mut self.host, Moment::Update)
    }

    fn event(&mut self, event: SystemEvent) -> Result<()> {
        self.host.event(event)?;
        (self.watch)(&mut self.host, Moment::Event)
    }

    fn menu(&mut self, index: u8, value: Option<u8>) -> Result<()> {
        self.host.menu(index, value)?;
        (self.watch)(&mut self.host, Moment::MenuItem)
    }
}
