//! From a swing to a delivery: wind-back gives the length, and tempo the line.

use super::aim::{Aim, HALF_BAND, band};
use super::swing::{FULL_WIND, Swing};
use super::tempo::Tempo;
use crate::base::math;
use crate::base::space::{Degrees, Magnitude, Metres, Offset, Radians, Spot};
use crate::base::stored;
use crate::physics::{Delivery, Style};
use crate::rules::Legality;
use crate::world::pieces::Kind;
use crate::world::pitch;

/// The rules' limit on a baton's spin.
const HELICOPTER: Degrees = 30.0;
const WOBBLE: Degrees = 10.0;
/// The tempo error at the needle's end.
const NEEDLE_SPAN: f32 = 0.4;
const GREATEST_TEMPO_ERROR: f32 = 0.8;
/// An upright baton further than this from a kubb's middle passes it by.
const LINE_TOLERANCE: Metres = pitch::KUBB_SIDE / 2.0 + pitch::BATON_RADIUS;
/// An error of length that is as likely to miss as [`LINE_TOLERANCE`] is.
const LENGTH_TOLERANCE: Metres = 0.3;

/// What each error costs. Lengths are shares of the distance aimed.
struct Response {
    length_per_degree_in_band: f32,
    length_per_degree_outside: f32,
    length_per_tempo: f32,
    line_per_tempo: Radians,
}

const BATON: Response = Response {
    length_per_degree_in_band: 0.005,
    length_per_degree_outside: 0.010,
    length_per_tempo: 0.06,
    line_per_tempo: 0.09,
};

const KUBB: Response = Response {
    length_per_degree_in_band: 0.007,
    length_per_degree_outside: 0.012,
    length_per_tempo: 0.06,
    line_per_tempo: 0.13,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// Scales errors of length and line alike.
    const fn strictness(self) -> f32 {
        match self {
            Self::Easy => 0.55,
            Self::Normal => 1.0,
            Self::Hard => 1.5,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Short,
    Long,
    Pulled,
    Pushed,
    Wobble,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Throw {
    pub delivery: Delivery,
    /// An illegal baton throw. A kubb may spin any way.
    pub helicopter: bool,
    /// From 0 to 1.
    pub power: f32,
    /// From -1 for a quick swing, which pulls left, to 1 for a slow one, which pushes right.
    pub needle: f32,
    /// The swing's worst fault, if it had one that is likely to cost a hit.
    pub fault: Option<Fault>,
}

impl Throw {
    pub const fn legality(&self) -> Legality {
        if self.helicopter { Legality::Helicopter } else { Legality::Legal }
    }

    /// Also adds the swing to the player's tempo.
    pub fn new(
        aim: &Aim,
        kind: Kind,
        swing: &Swing,
        tempo: &mut Tempo,
        difficulty: Difficulty,
    ) -> Self {
        let aim = &aim.with_room();
        let (response, style, tilt) = match kind {
            Kind::Baton => (&BATON, Style::Baton { tilt: swing.tilt }, swing.tilt),
            _ => (&KUBB, Style::Kubb { cut: swing.cut }, 0.0),
        };
        let slowness = tempo.judge(swing.pace).clamp(-GREATEST_TEMPO_ERROR, GREATEST_TEMPO_ERROR);
        let excess = swing.wind_back - band(aim, kind).middle() * FULL_WIND;
        let in_band = excess.clamp(-HALF_BAND, HALF_BAND);
        let long = in_band * response.length_per_degree_in_band
            + (excess - in_band) * response.length_per_degree_outside
            - slowness * response.length_per_tempo;
        let reach = (1.0 + long * difficulty.strictness()).max(0.25);
        let (sin, cos) =
            math::sin_cos(slowness * response.line_per_tempo * difficulty.strictness());
        let meant = aim.to - aim.from;
        let to = aim.from + (meant * cos + rightward(meant) * sin) * reach;

        let mut throw = Self {
            delivery: Delivery { from: aim.from, to, loft: aim.loft_degrees(kind), style },
            helicopter: tilt > HELICOPTER,
            power: swing.wind_back / FULL_WIND,
            needle: (slowness / NEEDLE_SPAN).clamp(-1.0, 1.0),
            fault: None,
        };
        let (wide, long) = throw.errors(aim.to);
        let off_length = excess != in_band && excess * long > 0.0;
        throw.fault = if tilt > WOBBLE {
            Some(Fault::Wobble)
        } else if wide.abs() > 1.0 {
            Some(larger_fault(wide, if off_length { long } else { 0.0 }))
        } else {
            off_length.then(|| larger_fault(0.0, long))
        };
        throw
    }

    /// The likeliest reason that this throw missed `target`: the nearest piece to the aim point, so
    /// that a good swing along a bad aim is explained too, or else the aim point itself.
    pub fn cause_of_miss(&self, target: Spot) -> Fault {
        if self.fault == Some(Fault::Wobble) {
            return Fault::Wobble;
        }
        let (wide, long) = self.errors(target);
        larger_fault(wide, long)
    }

    /// How far right of `target` the piece flies and how far past it lands, in tolerances.
    fn errors(&self, target: Spot) -> (f32, f32) {
        let heading = (self.delivery.to - self.delivery.from).unit_or(Offset::new(0.0, 1.0));
        let error = self.delivery.to - target;
        let line_tolerance = match self.delivery.style {
            Style::Baton { .. } => LINE_TOLERANCE,
            Style::Kubb { .. } => LENGTH_TOLERANCE / 2.0,
        };
        (error.dot(rightward(heading)) / line_tolerance, error.dot(heading) / LENGTH_TOLERANCE)
    }
}

fn rightward(forward: Offset) -> Offset {
    Offset::new(forward.y, -forward.x)
}

fn larger_fault(wide: f32, long: f32) -> Fault {
    match (wide.abs() > long.abs(), wide > 0.0, long > 0.0) {
        (true, true, _) => Fault::Pushed,
        (true, false, _) => Fault::Pulled,
        (false, _, true) => Fault::Long,
        (false, _, false) => Fault::Short,
    }
}

stored!(enum Difficulty { 0 => Easy, 1 => Normal, 2 => Hard });
stored!(enum Fault { 0 => Short, 1 => Long, 2 => Pulled, 3 => Pushed, 4 => Wobble });
stored!(struct Throw { 0: delivery, 1: helicopter, 2: power in 0.0..=1.0, 3: needle in -1.0..=1.0, 4: fault });
