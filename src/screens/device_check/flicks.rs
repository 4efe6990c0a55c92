//! The tester's own swings, reading by reading.

use heapless::HistoryBuf;

use super::throws::THROWS;
use crate::base::math;
use crate::base::sound::Sound;
use crate::screens::Context;
use crate::screens::throwing::Aiming;
use crate::throw::{Pace, Stance, Swing};

pub const FLICKS: usize = 5;
/// A slow swing, and the end of its wind-up.
const READINGS: usize = 40;

pub struct Flicks {
    pub made: usize,
    pub aiming: Aiming,
    stance: Stance,
    last_frame_at: u32,
    /// Milliseconds since the one before, and hundredths of a degree.
    readings: HistoryBuf<(u8, i16), READINGS>,
}

impl Flicks {
    #[inline(never)]
    pub fn begin(cx: &mut Context) -> Self {
        cx.saves.check_file.add(format_args!(
            "\nThe last {READINGS} readings of each flick, as milliseconds:turn.\n"
        ));
        let (aiming, stance) = THROWS[0].set_up(cx);
        Self { made: 0, aiming, stance, last_frame_at: cx.now, readings: HistoryBuf::new() }
    }

    /// Plays a frame, and says whether every flick is written down.
    #[inline(never)]
    pub fn update(&mut self, cx: &mut Context) -> bool {
        let period = cx.now.wrapping_sub(core::mem::replace(&mut self.last_frame_at, cx.now));
        self.readings.write((period.min(255) as u8, (cx.input.crank_change * 100.0) as i16));
        if let Some(swing) = self.aiming.follow(cx, &mut self.stance) {
            self.made += 1;
            self.write_down(cx, &swing);
            cx.sound(Sound::Whoosh);
        }
        self.made == FLICKS
    }

    pub fn aim(&self) -> crate::throw::Aim {
        self.stance.aim(&self.aiming.lineup)
    }

    fn write_down(&self, cx: &mut Context, swing: &Swing) {
        let (what, seconds) = match swing.pace {
            Pace::Cranked { duration } => ("swing", duration),
            Pace::Tapped { late } => ("docked, tap late by", late),
        };
        let [wind_back, time, tilt] =
            [swing.wind_back * 100.0, seconds * 1000.0, swing.tilt * 100.0].map(math::round);
        let (number, file) = (self.made, &mut cx.saves.check_file);
        file.add(format_args!(
            "Flick {number}: wind-back {wind_back}, {what} {time} ms, tilt {tilt}\n "
        ));
        for (period, turn) in self.readings.oldest_ordered() {
            file.add(format_args!(" {period}:{turn}"));
        }
        file.add(format_args!("\n"));
    }
}
