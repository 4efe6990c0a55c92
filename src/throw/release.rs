//! From an aim and the errors made to a delivery, and what to blame for a miss.

use super::aim::{Aim, HALF_BAND, band};
use super::swing::FULL_WIND;
use crate::base::math;
use crate::base::space::{Degrees, Magnitude, Metres, Offset, Radians, Spot};
use crate::base::stored;
use crate::physics::{Cut, Delivery, Style};
use crate::rules::Legality;
use crate::world::pieces::Kind;
use crate::world::pitch;

/// The rules' limit on a baton's spin.
const HELICOPTER: Degrees = 30.0;
const WOBBLE: Degrees = 10.0;
/// The error of line at which the needle, shown after a throw, reaches the end of its scale.
const NEEDLE_SPAN: Radians = 0.06;
/// An upright baton further than this from a kubb's middle passes it by.
const LINE_TOLERANCE: Metres = pitch::KUBB_SIDE / 2.0 + pitch::BATON_RADIUS;
/// An error of length that is as likely to miss as [`LINE_TOLERANCE`] is.
const LENGTH_TOLERANCE: Metres = 0.3;
/// The shortest throw, as a share of the distance aimed.
const LEAST_REACH: f32 = 0.25;
/// The first degrees outside the band, where the length changes fastest.
const SHOULDER: Degrees = 3.0;
/// A child's arm is steadied more from the one distance to the other, so that a base kubb is about
/// as easy to hit as a field kubb.
const CHILDS_NEAR: Metres = 3.0;
const CHILDS_FAR: Metres = 6.0;

/// What a person's errors cost. Lengths are shares of the distance aimed, for each degree.
struct Response {
    in_band: f32,
    /// A short baton skids on into its kubb, so it must fall well short for the band to matter.
    short_shoulder: f32,
    long_shoulder: f32,
    beyond: f32,
    /// To either side.
    sway: Radians,
}

impl Response {
    const fn of(kind: Kind) -> Self {
        match kind {
            Kind::Kubb => Self {
                in_band: 0.006,
                short_shoulder: 0.011,
                long_shoulder: 0.011,
                beyond: 0.008,
                sway: 0.052,
            },
            _ => Self {
                in_band: 0.005,
                short_shoulder: 0.045,
                long_shoulder: 0.013,
                beyond: 0.008,
                sway: 0.0325,
            },
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
    /// Comes of marking a person as a child, and is on no list of levels.
    Child,
    /// A child whose miss is not handed back, as in a party. Their arm is steady at any range.
    ChildWithOneGo,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub const fn is_childs(self) -> bool {
        matches!(self, Self::Child | Self::ChildWithOneGo)
    }

    /// For a contest in which every baton counts.
    pub const fn with_one_go(self) -> Self {
        if self.is_childs() { Self::ChildWithOneGo } else { self }
    }

    /// Scales errors of length and line alike.
    pub(super) fn strictness(self, kind: Kind, distance: Metres) -> f32 {
        match (self, kind) {
            (Self::Child, Kind::Kubb) => 0.06,
            (Self::Child, _) => {
                let farness = (distance - CHILDS_NEAR) / (CHILDS_FAR - CHILDS_NEAR);
                math::lerp(1.0, 0.45, farness.clamp(0.0, 1.0))
            }
            (Self::ChildWithOneGo, Kind::Kubb) => 0.12,
            (Self::ChildWithOneGo, _) => 0.4,
            (Self::Easy, _) => 0.55,
            (Self::Normal, _) => 1.0,
            (Self::Hard, _) => 1.5,
        }
    }
}

/// How a throw differs from its aim.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Deviation {
    /// To the right.
    pub wide: Radians,
    /// As a share of the distance aimed.
    pub long: f32,
    /// Of a baton's spin, from the vertical.
    pub tilt: Degrees,
    /// Whether the error of line came of throwing late rather than early.
    pub late: bool,
}

impl Deviation {
    /// What comes of a wind-back, and of the sway at `side`, from -1 to 1.
    pub(super) fn of(aim: &Aim, kind: Kind, wind_back: Degrees, side: f32) -> Self {
        let response = Response::of(kind);
        let excess = wind_back - band(aim, kind).middle() * FULL_WIND;
        let within = |reach: Degrees| excess.clamp(-reach, reach);
        let (inner, outer) = (within(HALF_BAND), within(HALF_BAND + SHOULDER));
        let shoulder = if excess < 0.0 { response.short_shoulder } else { response.long_shoulder };
        let long = inner * response.in_band
            + (outer - inner) * shoulder
            + (excess - outer) * response.beyond;
        Self { wide: side * response.sway, long, ..Self::default() }
    }

    /// Where it sends the piece.
    pub(super) fn applied_to(&self, aim: &Aim) -> Spot {
        let from = aim.with_room().from;
        let (meant, (sin, cos)) = (aim.to - from, math::sin_cos(self.wide));
        from + (meant * cos + rightward(meant) * sin) * (1.0 + self.long).max(LEAST_REACH)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThrowFault {
    Short,
    Long,
    Early,
    Late,
    Wobble,
    /// The throw was good, and the aim was to one side.
    WideAim,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Throw {
    pub delivery: Delivery,
    /// An illegal baton throw. A kubb may spin any way.
    pub helicopter: bool,
    /// From 0 to 1.
    pub power: f32,
    /// How far off line it went, from -1 on the left to 1 on the right.
    pub needle: f32,
    /// The swing's worst fault, if it had one that could cost a hit.
    pub fault: Option<ThrowFault>,
    /// The height of the foot of what it was aimed at.
    pub lift: Metres,
}

impl Throw {
    /// A throw with these errors. Its `power` is set to the middle of the band.
    pub fn new(aim: &Aim, kind: Kind, cut: Cut, deviation: Deviation) -> Self {
        let aim = &aim.with_room();
        let (style, tilt) = match kind {
            Kind::Baton => (Style::Baton { tilt: deviation.tilt }, deviation.tilt),
            _ => (Style::Kubb { cut }, 0.0),
        };
        let to = deviation.applied_to(aim);
        let mut throw = Self {
            delivery: Delivery { from: aim.from, to, loft: aim.loft_degrees(kind), style },
            helicopter: tilt > HELICOPTER,
            power: band(aim, kind).middle(),
            needle: (deviation.wide / NEEDLE_SPAN).clamp(-1.0, 1.0),
            fault: None,
            lift: 0.0,
        };
        let (wide, long) = throw.errors(aim.to);
        let in_band = deviation.long.abs() <= HALF_BAND * Response::of(kind).in_band;
        throw.fault = if tilt > WOBBLE {
            Some(ThrowFault::Wobble)
        } else if wide.abs() > 0.5 && (in_band || wide.abs() > long.abs()) {
            Some(if deviation.late { ThrowFault::Late } else { ThrowFault::Early })
        } else {
            (!in_band).then(|| fault_of_length(long))
        };
        throw
    }

    pub const fn legality(&self) -> Legality {
        if self.helicopter { Legality::Helicopter } else { Legality::Legal }
    }

    /// The likeliest reason that this throw missed `target`: the nearest piece to the aim point, so
    /// that a good swing along a bad aim is explained too, or else the aim point itself.
    pub fn cause_of_miss(&self, target: Spot) -> ThrowFault {
        let (wide, long) = self.errors(target);
        let distance = (self.delivery.to - self.delivery.from).magnitude();
        let swayed = self.needle * NEEDLE_SPAN * distance / self.line_tolerance();
        match self.fault {
            Some(ThrowFault::Wobble) => ThrowFault::Wobble,
            _ if long.abs() >= wide.abs() => fault_of_length(long),
            Some(fault) if swayed / wide > 0.4 => fault,
            _ => ThrowFault::WideAim,
        }
    }

    /// How far right of `target` the piece flies and how far past it lands, in tolerances.
    fn errors(&self, target: Spot) -> (f32, f32) {
        let heading = (self.delivery.to - self.delivery.from).unit_or(Offset::new(0.0, 1.0));
        let error = self.delivery.to - target;
        let wide = error.dot(rightward(heading)) / self.line_tolerance();
        (wide, error.dot(heading) / LENGTH_TOLERANCE)
    }

    const fn line_tolerance(&self) -> Metres {
        match self.delivery.style {
            Style::Baton { .. } => LINE_TOLERANCE,
            Style::Kubb { .. } => LENGTH_TOLERANCE / 2.0,
        }
    }
}

fn rightward(forward: Offset) -> Offset {
    Offset::new(forward.y, -forward.x)
}

fn fault_of_length(long: f32) -> ThrowFault {
    if long > 0.0 { ThrowFault::Long } else { ThrowFault::Short }
}

stored!(enum Difficulty { 0 => Easy, 1 => Normal, 2 => Hard, 3 => Child, 4 => ChildWithOneGo });
stored!(enum ThrowFault { 0 => Short, 1 => Long, 2 => Early, 3 => Late, 4 => Wobble, 5 => WideAim });
stored!(struct Throw {
    0: delivery, 1: helicopter, 2: power in 0.0..=1.0, 3: needle in -1.0..=1.0, 4: fault;
    lift = 0.0,
});
