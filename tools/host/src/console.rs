//! The game's [`Platform`] on a stand-in device. It keeps whatever the game asks for, for a window or a test.

use std::ffi::CStr;

use anyhow::anyhow;
use kubb::platform::{
    Buttons, FileError, Frame, Input, MenuItem, Platform, Preferences, SystemGlyph,
};
use kubb::platform::{Channel, Cue, Stream};
use kubb_script::{DataError, DataFolder, Device, Screen};

use crate::SystemFont;

const MAX_MENU_ITEMS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SoundCall {
    Play(Cue),
    Stream(Channel, Option<Stream>),
    StreamVolume(Channel, f32),
}

/// What a channel is playing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Streaming {
    pub stream: Stream,
    pub volume: f32,
}

/// Keeps a copy of a data folder that is in memory. A change that it refuses fails for the game.
pub trait Mirror: Send {
    /// Replaces a file whole, or leaves it as it was.
    fn put(&mut self, path: &str, bytes: &[u8]) -> Result<(), FileError>;
    fn remove(&mut self, path: &str);
}

pub struct Console {
    pub device: Device,
    pub mirror: Option<Box<dyn Mirror>>,
    pub preferences: Preferences,
    /// With none, the game uses its own label face.
    pub system_font: Option<SystemFont>,
    /// Oldest first. It grows until its reader clears it.
    pub sounds: Vec<SoundCall>,
    /// How many times the game has tried to read a file.
    pub reads: usize,
    pub(crate) menu: Vec<MenuItem>,
    streams: [Option<Streaming>; Channel::ALL.len()],
    pause_image: Option<Screen>,
    frame: Box<Frame>,
    /// The first thing the game did that the device does not allow.
    misuse: Option<anyhow::Error>,
}

impl Console {
    pub fn new(data: DataFolder) -> Self {
        Self {
            device: Device::new(data),
            mirror: None,
            preferences: Preferences::default(),
            system_font: None,
            sounds: Vec::new(),
            menu: Vec::new(),
            streams: [None; _],
            pause_image: None,
            reads: 0,
            frame: junk_frame(),
            misuse: None,
        }
    }

    /// What the display shows: only rows that the game has marked reach it.
    pub fn screen(&self) -> &Screen {
        self.device.screen()
    }

    /// What the game has drawn. A row in which it differs from [`Self::screen`] was not marked.
    pub fn drawn(&self) -> Screen {
        Screen::from_frame(bytemuck::cast_slice(&self.frame[..]))
    }

    /// The sounds played, oldest first.
    pub fn cues(&self) -> impl Iterator<Item = Cue> + '_ {
        self.sounds.iter().filter_map(|call| match call {
            SoundCall::Play(cue) => Some(*cue),
            SoundCall::Stream(..) | SoundCall::StreamVolume(..) => None,
        })
    }

    pub fn streaming(&self, channel: Channel) -> Option<Streaming> {
        self.streams[channel as usize]
    }

    pub fn menu_items(&self) -> &[MenuItem] {
        &self.menu
    }

    pub fn pause_image(&self) -> Option<&Screen> {
        self.pause_image.as_ref()
    }

    /// Drops what belonged to the last launch.
    pub(crate) fn forget_game(&mut self) {
        for channel in Channel::ALL {
            if self.streaming(channel).is_some() {
                self.stream(channel, None);
            }
        }
        self.menu.clear();
        self.pause_image = None;
        self.frame = junk_frame();
    }

    pub(crate) fn send_rows(&mut self) -> usize {
        self.device.send_rows(bytemuck::cast_slice(&self.frame[..]))
    }

    pub(crate) fn check_use(&mut self) -> anyhow::Result<()> {
        self.misuse.take().map_or(Ok(()), Err)
    }

    fn refuse(&mut self, error: anyhow::Error) {
        self.misuse.get_or_insert(error);
    }
}

impl Platform for Console {
    fn input(&mut self) -> Input {
        let buttons = self.device.buttons();
        Input {
            held: Buttons(buttons.held),
            pushed: Buttons(buttons.pushed),
            released: Buttons(buttons.released),
            crank_change: self.device.take_crank_change(),
            crank_angle: self.device.crank_angle(),
            docked: self.device.is_docked(),
        }
    }

    fn clock(&mut self) -> u32 {
        self.device.millis()
    }

    fn date(&mut self) -> u32 {
        self.device.date().saturating_add_signed(self.device.zone_offset())
    }

    fn preferences(&mut self) -> Preferences {
        self.preferences
    }

    fn frame(&mut self) -> &mut Frame {
        &mut self.frame
    }

    fn mark_rows(&mut self, first: u8, last: u8) {
        if let Err(error) = self.device.mark_rows(first.into(), last.into()) {
            self.refuse(error);
        }
    }

    fn set_frame_rate(&mut self, frames_per_second: u8) {
        self.device.set_refresh_rate(frames_per_second.into());
    }

    fn system_glyph(&mut self, letter: char) -> Option<SystemGlyph> {
        self.system_font.as_ref()?.glyphs.get(&letter).copied()
    }

    fn system_kerning(&mut self, left: char, right: char) -> i8 {
        let pair = self.system_font.as_ref().and_then(|font| font.kerning.get(&(left, right)));
        pair.copied().unwrap_or(0)
    }

    fn play(&mut self, cue: Cue) {
        if (0.0..=1.0).contains(&cue.volume) && cue.rate > 0.0 && cue.rate.is_finite() {
            self.sounds.push(SoundCall::Play(cue));
        } else {
            self.refuse(anyhow!("the game played {cue:?}, whose volume or rate is out of range"));
        }
    }

    fn stream(&mut self, channel: Channel, stream: Option<Stream>) {
        self.streams[channel as usize] = stream.map(|stream| Streaming { stream, volume: 0.0 });
        self.sounds.push(SoundCall::Stream(channel, stream));
    }

    fn set_stream_volume(&mut self, channel: Channel, volume: f32) {
        match &mut self.streams[channel as usize] {
            Some(streaming) if (0.0..=1.0).contains(&volume) => {
                streaming.volume = volume;
                self.sounds.push(SoundCall::StreamVolume(channel, volume));
            }
            Some(_) => self.refuse(anyhow!("a stream's volume of {volume} is out of range")),
            None => self.refuse(anyhow!("the game set the volume of {channel:?}, which is idle")),
        }
    }

    fn set_menu(&mut self, items: &[MenuItem]) {
        if items.len() > MAX_MENU_ITEMS {
            self.refuse(anyhow!("the System Menu holds three items, not {}", items.len()));
        }
        self.menu = items.to_vec();
    }

    fn set_pause_image(&mut self, image: &Frame) {
        self.pause_image = Some(Screen::from_frame(bytemuck::cast_slice(image)));
    }

    fn read_file(&mut self, path: &CStr, buffer: &mut [u8]) -> Result<usize, FileError> {
        self.reads += 1;
        let bytes = self.device.data.read(text(path)?).map_err(file_error)?;
        let count = bytes.len().min(buffer.len());
        buffer[..count].copy_from_slice(&bytes[..count]);
        Ok(count)
    }

    fn write_file(&mut self, path: &CStr, bytes: &[u8]) -> Result<(), FileError> {
        if let Some(mirror) = &mut self.mirror {
            mirror.put(text(path)?, bytes)?;
        }
        self.device.data.write(text(path)?, bytes).map_err(file_error)
    }

    fn rename_file(&mut self, from: &CStr, to: &CStr) -> Result<(), FileError> {
        let (from, to) = (text(from)?, text(to)?);
        if let Some(mirror) = &mut self.mirror {
            mirror.put(to, &self.device.data.read(from).map_err(file_error)?)?;
            mirror.remove(from);
        }
        self.device.data.rename(from, to).map_err(file_error)
    }

    fn make_folder(&mut self, path: &CStr) -> Result<(), FileError> {
        self.device.data.make_folder(text(path)?).map_err(file_error)
    }

    fn list_folder(&mut self, path: &CStr, each: &mut dyn FnMut(&str)) -> Result<(), FileError> {
        let names = self.device.data.list(text(path)?).map_err(file_error)?;
        names.iter().for_each(|name| each(name));
        Ok(())
    }
}

fn junk_frame() -> Box<Frame> {
    let mut frame: Box<Frame> = Box::new([0; _]);
    bytemuck::cast_slice_mut(&mut frame[..]).copy_from_slice(&Device::junk_frame());
    frame
}

fn text(path: &CStr) -> Result<&str, FileError> {
    path.to_str().map_err(|_| FileError::Failed)
}

fn file_error(error: DataError) -> FileError {
    match error {
        DataError::Missing => FileError::Missing,
        DataError::Failed(_) => FileError::Failed,
    }
}
