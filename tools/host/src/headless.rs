//! The game on a [`Console`], with no window: what scripts, tests and model players drive.

use anyhow::{Context, Result, bail};
use kubb::App;
use kubb::platform::{Event, MenuItem};
use kubb::probe::Start;
use kubb_script::{DataFolder, Device, Host, Runner, SystemEvent};

use crate::{Console, EventLog, WriteWatch};

/// ```
/// use kubb_host::Headless;
/// use kubb_script::{Button, Command};
///
/// let mut game = Headless::start()?;
/// game.step(Command::Press(Button::A))?;
/// assert_eq!(game.host.console.screen(), &game.host.console.drawn());
/// assert_eq!(game.recording().to_string(), "press a\n");
/// # anyhow::Ok(())
/// ```
pub struct Headless {
    pub app: Box<App>,
    pub console: Console,
    /// Where the next launch begins, if not at the title.
    pub opens_at: Option<Start>,
    pub log: Option<EventLog>,
    /// With one, a frame fails if it writes when it should not.
    pub write_watch: Option<WriteWatch>,
    rows_sent: usize,
}

impl Headless {
    /// Not yet launched: set up its console, then hand it to [`Runner::launch`].
    pub fn new(data: DataFolder) -> Self {
        Self {
            app: fresh_app(),
            console: Console::new(data),
            opens_at: None,
            log: None,
            write_watch: None,
            rows_sent: 0,
        }
    }

    /// Launches the game on an empty data folder in memory.
    pub fn start() -> Result<Runner<Self>> {
        Runner::launch(Self::new(DataFolder::in_memory()))
    }

    /// How many rows the last frame sent to the display.
    pub fn rows_sent(&self) -> usize {
        self.rows_sent
    }

    fn handle(&mut self, event: Event) -> Result<()> {
        self.write_watch.iter_mut().for_each(WriteWatch::note_event);
        let logged = self.app.happenings().len();
        self.app.handle(event, &mut self.console);
        if let Some(log) = &mut self.log {
            log.note(&self.app.happenings()[logged..])?;
        }
        self.console.check_use()
    }
}

/// An `App` is larger than some threads' stacks. Optimised, this builds it on the heap.
fn fresh_app() -> Box<App> {
    Box::write(Box::new_uninit(), const { App::new() })
}

impl Host for Headless {
    fn device(&mut self) -> &mut Device {
        &mut self.console.device
    }

    fn launch(&mut self) -> Result<()> {
        self.app = fresh_app();
        self.console.forget_game();
        self.write_watch.iter_mut().for_each(WriteWatch::note_event);
        self.app.launch(&mut self.console);
        if let Some(start) = self.opens_at.take() {
            self.app.start_at(start);
        }
        if let Some(log) = &mut self.log {
            log.note_launch();
        }
        self.console.check_use()
    }

    fn update(&mut self) -> Result<()> {
        if let Some(watch) = &mut self.write_watch {
            watch.begin_frame(&self.console.device);
        }
        let is_sent = self.app.update(&mut self.console);
        self.rows_sent = if is_sent { self.console.send_rows() } else { 0 };
        if let Some(watch) = &mut self.write_watch {
            watch.end_frame(&self.console.device, self.rows_sent)?;
        }
        if let Some(log) = &mut self.log {
            log.note_frame(self.app.observe().screen, self.app.happenings())?;
        }
        self.console.check_use()
    }

    fn event(&mut self, event: SystemEvent) -> Result<()> {
        Event::from_code(event.0).map_or(Ok(()), |event| self.handle(event))
    }

    fn menu(&mut self, index: u8, value: Option<u8>) -> Result<()> {
        let count = self.console.menu.len();
        let item = self.console.menu.get_mut(usize::from(index)).with_context(|| {
            format!(
                "the System Menu has no item {index}: the game has {count} here, counted from 0"
            )
        })?;
        let value = match (item, value) {
            (MenuItem::Action { .. }, _) => 0,
            (MenuItem::Checkmark { .. }, Some(value @ 2..)) => {
                bail!("item {index} is a checkmark, whose value is 0 or 1, not {value}")
            }
            (MenuItem::Checkmark { checked, .. }, value) => {
                *checked = value.map_or(!*checked, |value| value == 1);
                u8::from(*checked)
            }
        };
        self.handle(Event::Menu { index, value })
    }
}
