//! All that the game asks of a host. The Playdate shell and the desktop player implement it.

use core::ffi::CStr;

pub use crate::base::sound::{Channel, Cue, Sound, Stream};
use crate::base::space::Degrees;
use crate::base::time::Millis;

/// For dividing [`Platform::date`] into days.
pub(crate) const SECONDS_A_DAY: u32 = 86_400;

pub const SCREEN_WIDTH: usize = 400;
pub const SCREEN_HEIGHT: usize = 240;
/// A row is 52 bytes, of which 50 show.
pub const ROW_WORDS: usize = 13;

/// The frame buffer, laid out as the device's: in memory order the leftmost pixel is bit 0x80 of
/// the first byte, and 1 is white.
pub type Frame = [u32; ROW_WORDS * SCREEN_HEIGHT];

pub trait Platform {
    /// Called once a frame.
    fn input(&mut self) -> Input;
    /// Milliseconds since launch. It may jump or wrap.
    fn clock(&mut self) -> Millis;
    /// Local time, in seconds since 2000-01-01. The owner, or a change of zone, may set it back.
    fn date(&mut self) -> u32;
    fn preferences(&mut self) -> Preferences;

    fn frame(&mut self) -> &mut Frame;
    /// Sends these rows to the screen after this frame. Both ends are included.
    fn mark_rows(&mut self, first: u8, last: u8);
    fn set_frame_rate(&mut self, frames_per_second: u8);

    /// A glyph of the system's label font, where there is one. Asked at launch only.
    fn system_glyph(&mut self, letter: char) -> Option<SystemGlyph>;
    /// The system label font's change of advance between two letters. Asked at launch only.
    fn system_kerning(&mut self, left: char, right: char) -> i8;

    /// Plays a sound once, over whatever else is playing.
    fn play(&mut self, cue: Cue);
    /// Loops a stream from its start, at a volume of 0, in place of what the channel had.
    fn stream(&mut self, channel: Channel, stream: Option<Stream>);
    /// From 0 to 1.
    fn set_stream_volume(&mut self, channel: Channel, volume: f32);

    /// Replaces the game's items in the System Menu: at most three.
    fn set_menu(&mut self, items: &[MenuItem]);
    /// The picture beside the System Menu. Its left 200 pixels stay in view.
    fn set_pause_image(&mut self, image: &Frame);

    /// Reads a file in the data folder until it ends or `buffer` is full, and gives the count.
    fn read_file(&mut self, path: &CStr, buffer: &mut [u8]) -> Result<usize, FileError>;
    /// Replaces a file in the data folder. On failure part of it may have been written.
    fn write_file(&mut self, path: &CStr, bytes: &[u8]) -> Result<(), FileError>;
    fn rename_file(&mut self, from: &CStr, to: &CStr) -> Result<(), FileError>;
    /// Succeeds if the folder is already there.
    fn make_folder(&mut self, path: &CStr) -> Result<(), FileError>;
    /// Calls `each` with the name of everything in a folder, in any order.
    fn list_folder(&mut self, path: &CStr, each: &mut dyn FnMut(&str)) -> Result<(), FileError>;
}

/// The values are the device's bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left = 1,
    Right = 2,
    Up = 4,
    Down = 8,
    B = 16,
    A = 32,
}

/// A set of [`Button`] bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Buttons(pub u8);

impl Buttons {
    pub const fn has(self, button: Button) -> bool {
        self.0 & button as u8 != 0
    }

    pub const fn any(self) -> bool {
        self.0 != 0
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    pub held: Buttons,
    /// Went down since the last frame. A quick tap is in `pushed` and `released` but not `held`.
    pub pushed: Buttons,
    pub released: Buttons,
    /// Turned since the last frame, clockwise as seen from the device's right side.
    pub crank_change: Degrees,
    pub crank_angle: Degrees,
    pub docked: bool,
}

/// The owner's system settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub upside_down: bool,
    pub reduce_flashing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    Lock,
    Unlock,
    Pause,
    Resume,
    Terminate,
    LowPower,
    /// An item of the last [`Platform::set_menu`] was chosen or changed. It comes before `Resume`.
    Menu {
        index: u8,
        value: u8,
    },
}

impl Event {
    /// The event with this number in the device's `PDSystemEvent`, if the game cares for it.
    pub const fn from_code(code: u32) -> Option<Self> {
        Some(match code {
            2 => Self::Lock,
            3 => Self::Unlock,
            4 => Self::Pause,
            5 => Self::Resume,
            6 => Self::Terminate,
            9 => Self::LowPower,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    Action { title: &'static CStr },
    Checkmark { title: &'static CStr, checked: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SystemGlyph {
    /// From the top of the font's cell. The top bit is the leftmost pixel, and 1 is ink.
    pub rows: [u16; 16],
    /// Pixels to the next letter, before kerning and the font's tracking of 1.
    pub advance: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    Missing,
    /// Any other failure: a full disk, a short write, a file that is there but will not open.
    Failed,
}
