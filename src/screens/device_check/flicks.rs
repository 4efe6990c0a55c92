//! The tester's own swings, reading by reading.

use heapless::HistoryBuf;

use crate::base::math;
use crate::physics::Style;
use crate::play::Tick;
use crate::save::CheckFile;
use crate::throw::{FULL_WIND, Throw};

pub const FLICKS: usize = 5;
/// Enough for a slow swing and the end of its wind-up.
const READINGS: usize = 40;

/// Milliseconds since the one before, and hundredths of a degree.
#[derive(Default)]
pub struct Readings(HistoryBuf<(u8, i16), READINGS>);

impl Readings {
    pub fn write_heading(file: &mut CheckFile) {
        file.add(format_args!(
            "\nThe last {READINGS} readings of each flick, as milliseconds:turn.\n"
        ));
    }

    pub fn add_frame(&mut self, tick: &Tick) {
        self.0.write((tick.elapsed as u8, (tick.input.crank_change * 100.0) as i16));
    }

    #[inline(never)]
    pub fn write_down(&self, file: &mut CheckFile, number: usize, throw: &Throw) {
        let tilt = if let Style::Baton { tilt } = throw.delivery.style { tilt } else { 0.0 };
        let [wind_back, needle, tilt] =
            [throw.power * FULL_WIND, throw.needle, tilt].map(|it| math::round(it * 100.0));
        file.add(format_args!(
            "Flick {number}: wind-back {wind_back}, needle {needle}%, tilt {tilt}\n "
        ));
        for (period, turn) in self.0.oldest_ordered() {
            file.add(format_args!(" {period}:{turn}"));
        }
        file.add(format_args!("\n"));
    }
}
