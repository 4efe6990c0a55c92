//! The stand-in Playdate's buttons, crank, clocks and display.

use crate::{Button, DataFolder, FRAME_BYTES, Screen};

/// Seconds after 2000-01-01.
const FIRST_DATE: u32 = 820_540_800;
const DEFAULT_RATE: f32 = 30.0;
const MAX_RATE: f32 = 50.0;

/// Sets of [`Button`] bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ButtonState {
    pub held: u8,
    /// Went down since the last frame.
    pub pushed: u8,
    /// Came up since the last frame.
    pub released: u8,
}

/// All that a game can see of the hardware, apart from its frame buffer.
#[derive(Clone, Debug)]
pub struct Device {
    pub data: DataFolder,
    buttons: ButtonState,
    crank_angle: f32,
    crank_change: f32,
    docked: bool,
    clock_micros: u64,
    date_micros: u64,
    zone_offset: i32,
    refresh_rate: f32,
    marked: [bool; Screen::HEIGHT],
    screen: Screen,
}

impl Device {
    pub fn new(data: DataFolder) -> Self {
        Self {
            data,
            buttons: ButtonState::default(),
            crank_angle: 180.0,
            crank_change: 0.0,
            docked: false,
            clock_micros: 0,
            date_micros: u64::from(FIRST_DATE) * 1_000_000,
            zone_offset: 0,
            refresh_rate: DEFAULT_RATE,
            marked: [false; Screen::HEIGHT],
            screen: Screen::from_frame(&Self::junk_frame()),
        }
    }

    /// What the frame buffer and the display hold at launch, so that a pixel never drawn shows.
    pub fn junk_frame() -> Vec<u8> {
        let junk = |index: u32| (index.wrapping_mul(index).wrapping_mul(0x9e37_79b9) >> 24) as u8;
        (0..FRAME_BYTES as u32).map(junk).collect()
    }

    /// Readies it for a launch. The crank, held buttons, date and files stay as they are.
    pub fn reboot(&mut self) {
        self.buttons = ButtonState { held: self.buttons.held, ..ButtonState::default() };
        self.crank_change = 0.0;
        self.clock_micros = 0;
        self.refresh_rate = DEFAULT_RATE;
        self.marked.fill(false);
        self.screen = Screen::from_frame(&Self::junk_frame());
        self.data.restore_power();
    }

    pub fn buttons(&self) -> ButtonState {
        self.buttons
    }

    pub fn hold(&mut self, button: Button) {
        self.buttons.pushed |= button as u8 & !self.buttons.held;
        self.buttons.held |= button as u8;
    }

    pub fn release(&mut self, button: Button) {
        self.buttons.released |= button as u8 & self.buttons.held;
        self.buttons.held &= !(button as u8);
    }

    pub fn turn_crank(&mut self, degrees: f32) {
        self.crank_change += degrees;
        // A tiny negative angle rounds up to 360, which the device never reports.
        self.crank_angle = (self.crank_angle + degrees).rem_euclid(360.0) % 360.0;
    }

    pub fn crank_angle(&self) -> f32 {
        self.crank_angle
    }

    /// What [`Self::take_crank_change`] would give.
    pub fn crank_change(&self) -> f32 {
        self.crank_change
    }

    /// The turn since this was last called, as `getCrankChange` gives it.
    pub fn take_crank_change(&mut self) -> f32 {
        std::mem::take(&mut self.crank_change)
    }

    pub fn is_docked(&self) -> bool {
        self.docked
    }

    pub fn set_docked(&mut self, docked: bool) {
        self.docked = docked;
    }

    /// Microseconds since launch.
    pub fn micros(&self) -> u64 {
        self.clock_micros
    }

    /// Milliseconds since launch, wrapping as the device's do.
    pub fn millis(&self) -> u32 {
        (self.clock_micros / 1000) as u32
    }

    pub fn set_micros(&mut self, micros: u64) {
        self.clock_micros = micros;
    }

    /// Makes the millisecond clock jump.
    pub fn set_millis(&mut self, millis: u32) {
        self.clock_micros = u64::from(millis) * 1000;
    }

    /// Seconds since 2000-01-01 in Greenwich, as `getSecondsSinceEpoch` gives them.
    pub fn date(&self) -> u32 {
        (self.date_micros / 1_000_000) as u32
    }

    pub fn set_date(&mut self, seconds: u32) {
        self.date_micros = u64::from(seconds) * 1_000_000;
    }

    /// Seconds by which local time is ahead of Greenwich, as `getTimezoneOffset` gives them.
    pub fn zone_offset(&self) -> i32 {
        self.zone_offset
    }

    pub fn set_zone_offset(&mut self, seconds: i32) {
        self.zone_offset = seconds;
    }

    pub fn refresh_rate(&self) -> f32 {
        self.refresh_rate
    }

    /// 0, which means uncapped, and anything over 50 run at 50.
    pub fn set_refresh_rate(&mut self, rate: f32) {
        self.refresh_rate = if rate > 0.0 { rate.min(MAX_RATE) } else { MAX_RATE };
    }

    /// Microseconds from one frame to the next.
    pub fn frame_micros(&self) -> u64 {
        (1e6 / f64::from(self.refresh_rate)).round() as u64
    }

    /// Both ends are included.
    pub fn mark_rows(&mut self, first: i32, last: i32) -> anyhow::Result<()> {
        anyhow::ensure!(
            0 <= first && first <= last && last < Screen::HEIGHT as i32,
            "the game marked rows {first} to {last}, which are not a range within 0 to 239"
        );
        self.marked[first as usize..=last as usize].fill(true);
        Ok(())
    }

    /// Sends the marked rows of a frame buffer of [`FRAME_BYTES`] bytes to the display, and counts
    /// them. A host calls it after an update that asks for its frame to be sent.
    pub fn send_rows(&mut self, frame: &[u8]) -> usize {
        let mut sent = 0;
        for (y, marked) in self.marked.iter_mut().enumerate() {
            if std::mem::take(marked) {
                self.screen.copy_row(frame, y);
                sent += 1;
            }
        }
        sent
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    /// Advances the clocks by one period of the refresh rate, and forgets pushes and releases.
    pub fn end_frame(&mut self) {
        let period = self.frame_micros();
        self.clock_micros = self.clock_micros.wrapping_add(period);
        self.date_micros = self.date_micros.wrapping_add(period);
        self.buttons.pushed = 0;
        self.buttons.released = 0;
    }
}
