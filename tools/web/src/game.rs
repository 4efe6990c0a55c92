//! The game as the page drives it.

use anyhow::{Context, Result};
use kubb::platform::Channel;
use kubb::probe::Start;
use kubb_host::{Controls, Headless, Housing, Ink, LivePlay, Mirror, Mixer, Screenful, SoundCall};
use kubb_script::{Command, DataFolder, Runner, Script, SystemEvent};
use serde_json::{Value, json};

/// From 1970 to 2000, where the Playdate's calendar starts.
const PLAYDATE_EPOCH: f64 = 946_684_800.0;

/// A path in the data folder, and the file's bytes.
pub type DataFile = (String, Vec<u8>);

/// What the browser says of the world, before each frame.
pub struct PageFacts {
    pub unix_seconds: f64,
    /// Seconds ahead of Greenwich.
    pub zone_offset: i32,
    pub reduces_flashing: bool,
    /// If not, sounds are dropped, so that they do not all come at once later.
    pub is_heard: bool,
}

pub struct PageGame {
    pub controls: Controls,
    pub mixer: Mixer,
    play: Option<LivePlay>,
    shown: Option<Screenful>,
}

impl PageGame {
    pub fn new() -> Self {
        let (controls, mixer) = (Controls::default(), Mixer::with_no_files());
        Self { controls, mixer, play: None, shown: None }
    }

    /// Starts afresh on these files. The game before it is dropped, and saves nothing more.
    pub fn launch(
        &mut self,
        files: &[DataFile],
        mirror: impl Mirror + 'static,
        reduces_flashing: bool,
    ) -> Result<()> {
        let mut data = DataFolder::in_memory();
        for (path, bytes) in files {
            // What the game cannot have written, it will never look for.
            if let Some((folder, _)) = path.rsplit_once('/') {
                _ = data.make_folder(folder);
            }
            _ = data.write(path, bytes);
        }
        self.play = None;
        for channel in Channel::ALL {
            self.mixer.follow(SoundCall::Stream(channel, None));
        }
        let mut host = Headless::new(data);
        host.console.mirror = Some(Box::new(mirror));
        host.console.preferences.reduce_flashing = reduces_flashing;
        let mut play = LivePlay::new(Runner::launch(host)?);
        play.housing = Housing::Page;
        self.play = Some(play);
        Ok(())
    }

    /// As the desktop player's `--open`.
    pub fn open(&mut self, name: &str) -> Result<()> {
        let start = Start::all().find(|start| name.eq_ignore_ascii_case(start.name()));
        let start = start.with_context(|| format!("There is no \"{name}\" to open."))?;
        self.play()?.game.host.app.start_at(start);
        Ok(())
    }

    pub fn advance(&mut self, world: PageFacts) -> Result<()> {
        let play = self.play.as_mut().context(NOT_LAUNCHED)?;
        let console = &mut play.game.host.console;
        console.device.set_date((world.unix_seconds - PLAYDATE_EPOCH) as u32);
        console.device.set_zone_offset(world.zone_offset);
        let reduced = &mut console.preferences.reduce_flashing;
        if std::mem::replace(reduced, world.reduces_flashing) != world.reduces_flashing {
            // A Playdate's settings change only while the game is away, so it looks only then.
            play.game.step(Command::Event(SystemEvent::UNLOCK))?;
        }
        play.advance(&mut self.controls)?;
        self.mixer.is_paused = play.is_paused();
        let calls = play.game.host.console.sounds.drain(..);
        calls
            .filter(|call| world.is_heard || !matches!(call, SoundCall::Play(_)))
            .for_each(|call| self.mixer.follow(call));
        Ok(())
    }

    /// The player has deleted it from the browser's storage.
    pub fn forget_file(&mut self, path: &str) -> Result<()> {
        // It is missing if another tab wrote it.
        _ = self.play()?.game.host.console.device.data.remove(path);
        Ok(())
    }

    pub fn run_script(&mut self, text: &[u8]) -> Result<()> {
        self.play()?.game.play(&Script::parse(text)?)
    }

    /// A byte for each pixel, 1 for white, or none if the picture has not changed.
    pub fn new_picture(&mut self) -> Result<Vec<u8>> {
        let picture = self.play()?.picture();
        if self.shown.as_ref() == Some(&picture) {
            return Ok(Vec::new());
        }
        let inks = self.shown.insert(picture).rows().as_flattened();
        Ok(inks.iter().map(|&ink| u8::from(ink == Ink::White)).collect())
    }

    /// `Status` in `site/game.js`.
    pub fn status(&mut self) -> Result<Value> {
        let play = self.play()?;
        let (device, seen) = (play.device(), play.game.host.app.observe());
        let row = seen.row.as_ref().map(|(label, value)| format!("{label} {value}"));
        let words = [Some(seen.screen), row.as_deref().map(str::trim_end), seen.prompt, seen.tip];
        let caption = words.into_iter().flatten().collect::<Vec<_>>().join(": ");
        Ok(json!({
            "frameMillis": device.frame_micros() as f64 / 1000.0,
            "crankAngle": device.crank_angle(),
            "isDocked": device.is_docked(),
            "caption": if play.is_paused() { "System Menu" } else { &caption },
        }))
    }

    fn play(&mut self) -> Result<&mut LivePlay> {
        self.play.as_mut().context(NOT_LAUNCHED)
    }
}

const NOT_LAUNCHED: &str = "the game has not been launched";
