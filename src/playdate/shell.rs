//! [`Platform`] on a Playdate.

use core::ffi::{CStr, c_int};
use core::ptr::null_mut;

use crankstart::display::Display;
use crankstart::graphics::Graphics;
use crankstart::system::System;
use crankstart_sys::{LCDBitmap, LCDSolidColor, PDButtons};

use super::api::{Api, answer, call};
use super::font::FirmwareFont;
use super::menu::{Callback, SystemMenu};
use super::speaker::Speaker;
use super::streams::FilePlayers;
use super::{bitmap::Pixels, files};
use crate::base::platform::{
    Buttons, FileError, Frame, Input, MenuItem, Platform, Preferences, ROW_WORDS, SCREEN_HEIGHT,
    SCREEN_WIDTH, SystemGlyph,
};
use crate::base::sound::{Channel, Cue, Stream};

pub struct Shell {
    pub menu: SystemMenu,
    api: Api,
    speaker: Speaker,
    file_players: FilePlayers,
    font: FirmwareFont,
    /// Null if the system had no memory for it.
    pause_image: *mut LCDBitmap,
    /// The system's clock starts at no set time.
    launched_at: u32,
}

impl Shell {
    /// Makes everything that needs memory, so that play needs none.
    pub fn open(api: Api, on_menu_item: Callback) -> Self {
        let (width, height) = (SCREEN_WIDTH as c_int, SCREEN_HEIGHT as c_int);
        let white = LCDSolidColor::kColorWhite as usize;
        Self {
            launched_at: system_clock(),
            menu: SystemMenu::new(api.system, on_menu_item),
            api,
            speaker: Speaker::open(&api),
            file_players: FilePlayers::open(&api),
            font: FirmwareFont::load(api.graphics),
            // SAFETY: a solid colour is passed as its number.
            pause_image: unsafe { call!(api.graphics, newBitmap(width, height, white)) },
        }
    }

    fn fill_pause_image(&mut self, image: &Frame) -> Option<*mut LCDBitmap> {
        // SAFETY: the bitmap is ours and never freed, and no other view of it is alive.
        let pixels = unsafe { Pixels::of(self.api.graphics, self.pause_image) }?;
        let rows = pixels.colour.chunks_exact_mut(pixels.row_bytes);
        for (row, words) in rows.zip(image.chunks_exact(ROW_WORDS)) {
            for (bytes, word) in row.chunks_mut(4).zip(words) {
                bytes.iter_mut().zip(word.to_ne_bytes()).for_each(|(byte, new)| *byte = new);
            }
        }
        Some(self.pause_image)
    }
}

fn system_clock() -> u32 {
    answer(System::get().get_current_time_milliseconds()) as u32
}

impl Platform for Shell {
    fn input(&mut self) -> Input {
        // Room for a whole word each, whatever size the firmware gives its enums.
        let mut words = [0u32; 3];
        let [held, pushed, released] =
            words.each_mut().map(|word| (&raw mut *word).cast::<PDButtons>());
        // SAFETY: the three pointers are to `words`.
        unsafe { call!(self.api.system, getButtonState(held, pushed, released)) };
        let [held, pushed, released] = words.map(|word| Buttons(word as u8));
        let system = System::get();
        Input {
            held,
            pushed,
            released,
            crank_change: answer(system.get_crank_change()),
            crank_angle: answer(system.get_crank_angle()),
            docked: answer(system.is_crank_docked()),
        }
    }

    fn clock(&mut self) -> u32 {
        system_clock().wrapping_sub(self.launched_at)
    }

    fn date(&mut self) -> u32 {
        let system = self.api.system;
        // SAFETY: the pointer for the milliseconds may be null, and the offset takes no arguments.
        unsafe {
            let greenwich = call!(system, getSecondsSinceEpoch(null_mut()));
            greenwich.saturating_add_signed(call!(system, getTimezoneOffset()))
        }
    }

    fn preferences(&mut self) -> Preferences {
        // SAFETY: they take no arguments.
        unsafe {
            Preferences {
                upside_down: call!(self.api.system, getFlipped()) != 0,
                reduce_flashing: call!(self.api.system, getReduceFlashing()) != 0,
            }
        }
    }

    fn frame(&mut self) -> &mut Frame {
        // SAFETY: it takes no arguments.
        let frame = unsafe { call!(self.api.graphics, getFrame()) }.cast::<Frame>();
        assert!(!frame.is_null(), "there is no frame buffer");
        assert!(frame.is_aligned(), "the frame buffer's address % 4 is {}", frame.addr() % 4);
        // SAFETY: it is 240 rows of 52 bytes, which the system leaves alone while the shell is
        // borrowed.
        unsafe { &mut *frame }
    }

    fn mark_rows(&mut self, first: u8, last: u8) {
        let last = last.min(SCREEN_HEIGHT as u8 - 1);
        if first <= last {
            answer(Graphics::get().mark_updated_rows(first.into()..=last.into()));
        }
    }

    fn set_frame_rate(&mut self, frames_per_second: u8) {
        answer(Display::get().set_refresh_rate(frames_per_second.into()));
    }

    fn system_glyph(&mut self, letter: char) -> Option<SystemGlyph> {
        self.font.glyph(letter)
    }

    fn system_kerning(&mut self, left: char, right: char) -> i8 {
        self.font.kerning(left, right)
    }

    fn play(&mut self, cue: Cue) {
        let now = self.clock();
        self.speaker.play(cue, now);
    }

    fn stream(&mut self, channel: Channel, stream: Option<Stream>) {
        self.file_players.stream(channel, stream);
    }

    fn set_stream_volume(&mut self, channel: Channel, volume: f32) {
        self.file_players.set_volume(channel, volume);
    }

    fn set_menu(&mut self, items: &[MenuItem]) {
        self.menu.set(items);
    }

    fn set_pause_image(&mut self, image: &Frame) {
        let Some(bitmap) = self.fill_pause_image(image) else { return };
        // SAFETY: the bitmap is 400 x 240 and never freed.
        unsafe { call!(self.api.system, setMenuImage(bitmap, 0)) };
    }

    fn read_file(&mut self, path: &CStr, buffer: &mut [u8]) -> Result<usize, FileError> {
        files::read(self.api.file, path, buffer)
    }

    fn write_file(&mut self, path: &CStr, bytes: &[u8]) -> Result<(), FileError> {
        files::write(self.api.file, path, bytes)
    }

    fn rename_file(&mut self, from: &CStr, to: &CStr) -> Result<(), FileError> {
        files::rename(self.api.file, from, to)
    }

    fn make_folder(&mut self, path: &CStr) -> Result<(), FileError> {
        files::make_folder(self.api.file, path)
    }

    fn list_folder(&mut self, path: &CStr, each: &mut dyn FnMut(&str)) -> Result<(), FileError> {
        files::list(self.api.file, path, each)
    }
}
