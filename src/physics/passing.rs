//! Whether a piece went through a fixture, or over it.

use crate::base::space::Point;
use crate::world::route::{ThrowRoute, Waypoint};
use crate::world::yard::Yard;

/// Notes each fixture whose long middle line is crossed in one step of the thrown piece's middle.
#[inline(never)]
pub fn note(route: &mut ThrowRoute, yard: &Yard, from: Point, to: Point) {
    for (number, fixture) in yard.fixtures() {
        let whole = fixture.whole();
        let (before, after) = (whole.offset_of(from.xy()), whole.offset_of(to.xy()));
        if (before.y < 0.0) == (after.y < 0.0) {
            continue;
        }
        let crossing = from.lerp(to, before.y / (before.y - after.y));
        let out = whole.offset_of(crossing.xy()).x.abs();
        if crossing.z > whole.top() && out < whole.half_size.x {
            route.reach(Waypoint::Over(number));
        } else if out < fixture.length / 2.0
            && (crossing.z > fixture.lift) == (fixture.part_count() > 1)
        {
            route.reach(Waypoint::Through(number));
        }
    }
}
