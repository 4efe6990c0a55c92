//! The fixed throws, and what their frames cost.

use core::fmt::Arguments;

use crate::base::math;
use crate::base::space::{Degrees, Metres, Spot};
use crate::base::time::Millis;
use crate::challenge::Round;
use crate::physics::{Cut, Delivery, Loft, Simulation, Style};
use crate::play::Tick;
use crate::save::CheckFile;
use crate::throw::{Aim, Throw};
use crate::world::pieces::{KUBBS, Kind, Piece};

pub struct Fixed {
    name: &'static str,
    pub kind: Kind,
    /// How many kubbs stand, in rows of three behind `target`.
    kubbs: usize,
    pub target: Spot,
}

const GROUP: Spot = Spot::new(1.2, 4.5);
const KUBB_SPACING: Metres = 0.11;
/// Two seconds, if the device keeps up.
pub const FULL_SCREENS: u32 = 100;
/// Periods beyond which a frame has missed 30 and 50 a second, with a little for the clock's rounding.
const LATE: Millis = 35;
const LATE_AT_TOP_RATE: Millis = 21;

pub const EIGHT_METRES: Fixed =
    Fixed { name: "8 metres", kind: Kind::Baton, kubbs: 1, target: Spot::new(1.0, 8.0) };
pub const SHORT: Fixed = Fixed { name: "short", target: Spot::new(1.6, 4.5), ..EIGHT_METRES };
pub const THROWS: [&Fixed; 3] = [
    &EIGHT_METRES,
    &Fixed { name: "throw-in", kind: Kind::Kubb, kubbs: 5, target: GROUP },
    &Fixed { name: "blast", kind: Kind::Baton, kubbs: KUBBS, target: GROUP },
];

impl Fixed {
    pub fn round(&self) -> Round {
        let bare = Round::of(1).in_hand((self.kind == Kind::Kubb).into());
        (0..self.kubbs).fold(bare, |round, kubb| {
            let (across, back) = ([0.0, -1.0, 1.0][kubb % 3], (kubb / 3) as f32);
            round.kubb((self.target.x + across * KUBB_SPACING, self.target.y + back * KUBB_SPACING))
        })
    }

    pub fn throw(&self) -> Throw {
        let (from, to) = (Spot::zero(), self.target);
        let loft = Aim { from, to, loft: Loft::Low }.loft_degrees(self.kind);
        let style = match self.kind {
            Kind::Kubb => Style::Kubb { cut: Cut::Right },
            _ => Style::Baton { tilt: 0.0 },
        };
        let delivery = Delivery { from, to, loft, style };
        Throw { delivery, helicopter: false, power: 0.7, needle: 0.0, fault: None, lift: 0.0 }
    }

    #[inline(never)]
    pub fn write_down(&self, file: &mut CheckFile, simulation: &Simulation, timing: Timing) {
        let (name, outcome) = (self.name, simulation.outcome());
        let felled = Piece::all().filter(|&piece| outcome.levelled[piece].is_some()).count();
        let rest = outcome.rest[simulation.thrown()].map_or(Spot::zero(), |pose| pose.spot());
        let [x, y] = [rest.x, rest.y].map(|metres| math::round(metres * 1000.0));
        timing.write_down(
            file,
            format_args!("Throw, {name}: {felled} felled, at rest at {x} {y} mm"),
        );
    }
}

/// The frames that were asked for at one rate.
#[derive(Clone, Copy, Default)]
struct Punctuality {
    frames: u32,
    late: u32,
}

/// What a run of frames has cost.
#[derive(Clone, Copy, Default)]
pub struct Timing {
    last_frame_at: Option<Millis>,
    /// The last frame asked for the top rate.
    is_at_top_rate: bool,
    at_top_rate: Punctuality,
    at_usual_rate: Punctuality,
    time: Millis,
    work: Millis,
    worst_work: Millis,
    worst_period: Millis,
    /// The largest reading from a crank that nobody is turning.
    tremor: Degrees,
}

impl Timing {
    pub fn add_frame(&mut self, tick: &Tick) {
        // Do not count a pause as a slow frame.
        if let Some(before) = self.last_frame_at.replace(tick.now).filter(|_| !tick.interrupted) {
            let period = tick.now.wrapping_sub(before);
            let (count, limit) = match self.is_at_top_rate {
                true => (&mut self.at_top_rate, LATE_AT_TOP_RATE),
                false => (&mut self.at_usual_rate, LATE),
            };
            count.frames += 1;
            count.late += u32::from(period > limit);
            self.time = self.time.saturating_add(period);
            self.worst_period = self.worst_period.max(period);
            self.work = self.work.saturating_add(tick.last_work);
            self.worst_work = self.worst_work.max(tick.last_work);
            self.tremor = self.tremor.max(tick.input.crank_change.abs());
        }
    }

    pub const fn frames(&self) -> u32 {
        self.at_top_rate.frames + self.at_usual_rate.frames
    }

    /// Call once the frame has been played.
    pub const fn note_rate(&mut self, tick: &Tick) {
        self.is_at_top_rate = tick.effects.wants_top_rate();
    }

    #[inline(never)]
    pub fn write_down(&self, file: &mut CheckFile, heading: Arguments) {
        let Self { time, work, worst_work, worst_period, .. } = *self;
        let (frames, top, usual) = (self.frames(), self.at_top_rate, self.at_usual_rate);
        let tremor = math::round(self.tremor.min(360.0) * 100.0);
        file.note(heading);
        file.note(format_args!(
            "  {frames} frames in {time} ms, longest {worst_period} ms; late: {} of {} at 50 fps, {} of {} at 30",
            top.late, top.frames, usual.late, usual.frames
        ));
        file.note(format_args!(
            "  work {work} ms in all, {worst_work} ms at most; crank tremor {}.{:02} degrees",
            tremor / 100,
            tremor % 100
        ));
    }
}
