//! A player's rule of thumb for the wind.

use crate::base::math;
use crate::base::space::{Magnitude, Metres, Offset};
use crate::physics::GRAVITY;
use crate::throw::Aim;
use crate::world::pieces::Kind;

/// How far a piece comes down from the hand to its target.
pub(super) const FALL: Metres = 0.7;

/// The rise for each metre forward as the piece leaves the hand.
pub(super) fn slope(aim: &Aim, kind: Kind) -> f32 {
    let (sin, cos) = math::sin_cos(aim.loft_degrees(kind).to_radians());
    sin / cos
}

/// How far the wind will carry this throw: the change in drag, held over a parabola's time.
pub(super) fn drift(aim: &Aim, kind: Kind, wind: Offset) -> Offset {
    let (line, slope) = (aim.to - aim.with_room().from, slope(aim, kind));
    let time = math::sqrt(2.0 * (FALL + slope * line.magnitude()) / GRAVITY);
    let through_air = line / time - wind;
    let climb_squared = GRAVITY * time * GRAVITY * time / 12.0;
    let push = |air: Offset| air * math::sqrt(air.square_length() + climb_squared);
    let drag = if kind == Kind::Baton { 0.012 } else { 0.019 };
    (push(line / time) - push(through_air)) * (drag * time * time / 2.0)
}
