//! Where a piece touches an upright cylinder with flat ends.

use super::body::{Collider, ZERO};
use super::contact::{SKIN, Sink, Touch};
use crate::base::math;
use crate::base::space::{Magnitude, Metres, Offset, Point, UP, Vector};

/// A line that rises less than this for each metre may be lying on the top.
const LEVEL: f32 = 0.05;
/// Along a line, the distance changes by less than this for each metre where it is least.
const FLAT: f32 = 0.002;

pub struct Drum {
    pub centre: Point,
    pub radius: Metres,
    pub half_height: Metres,
}

/// Collects the touches of one cylinder, and passes them to the sink.
struct Touches<'a> {
    drum: &'a Drum,
    /// How far the piece's wood reaches beyond the lines that are tried.
    thickness: Metres,
    margin: Metres,
    sink: Sink<'a>,
}

impl Drum {
    /// The way out from a point, and the signed distance to the surface.
    #[inline(never)]
    fn clearance(&self, point: Point) -> (Vector, Metres) {
        let place = point - self.centre;
        let outward = place.xy().unit_or(Offset::new(1.0, 0.0)).extend(0.0);
        let upward = UP * 1f32.copysign(place.z);
        let (beside, above) = (place.dot(outward) - self.radius, place.z.abs() - self.half_height);
        if beside > 0.0 && above > 0.0 {
            let from_rim = outward * beside + upward * above;
            (from_rim.unit_or(upward), from_rim.magnitude())
        } else if beside > above {
            (outward, beside)
        } else {
            (upward, above)
        }
    }

    /// The distance is convex along a line, so halving finds its least.
    fn nearest(&self, from: Point, line: Vector) -> Point {
        let (mut share, mut stride) = (0.5, 0.5);
        for _ in 0..10 {
            stride *= 0.5;
            share -= f32::copysign(stride, self.clearance(from + line * share).0.dot(line));
        }
        from + line * share
    }

    /// The shares of a line at which it passes over the rim.
    fn crossings(&self, from: Point, line: Vector) -> Option<[f32; 2]> {
        let (start, run) = ((from - self.centre).xy(), line.xy());
        let middle = -start.dot(run) / run.square_length();
        let within = self.radius * self.radius - (start + run * middle).square_length();
        let spread = (within > 0.0).then(|| math::sqrt(within / run.square_length()))?;
        Some([middle - spread, middle + spread])
    }
}

impl Touches<'_> {
    fn offer(&mut self, place: Point, (normal, distance): (Vector, Metres), feature: u8) {
        let gap = distance - self.thickness;
        if gap < self.margin {
            (self.sink)(&Touch { point: place - normal * self.thickness, normal, gap, feature });
        }
    }

    /// Tests one point, and returns the direction that leads out of the cylinder from it.
    fn point(&mut self, place: Point, feature: u8) -> Vector {
        let clearance = self.drum.clearance(place);
        self.offer(place, clearance, feature);
        clearance.0
    }

    /// Tests the line between two tested points, each with its outward direction. It uses three
    /// feature numbers.
    #[inline(never)]
    fn line(&mut self, [(from, first), (to, last)]: [(Point, Vector); 2], feature: u8) {
        let (drum, line) = (self.drum, to - from);
        let length = line.magnitude();
        if first.dot(line) < -FLAT * length && last.dot(line) > FLAT * length {
            let place = drum.nearest(from, line);
            // At a line's nearest point the normal is perpendicular to it, on either side of the
            // rim.
            let (way, distance) = drum.clearance(place);
            let square = way - line * (way.dot(line) / (length * length));
            self.offer(place, (square.unit_or(way), distance), feature);
        }
        // A line that lies on the top rests on both ends of the stretch that is over it.
        if line.z.abs() < LEVEL * length {
            for (feature, share) in
                (feature + 1..).zip(drum.crossings(from, line).into_iter().flatten())
            {
                let place = from + line * share;
                let above = place.z - drum.centre.z - drum.half_height;
                if (0.0..=1.0).contains(&share) && above - self.thickness > -2.0 * SKIN {
                    self.offer(place, (UP, above), feature);
                }
            }
        }
    }

    /// The point of the rim that reaches farthest towards a face, if it is that face which it meets.
    #[inline(never)]
    fn face(&mut self, solid: &Collider, axis: usize, side: f32, feature: u8) {
        let (drum, inward) = (self.drum, solid.axes[axis] * -side);
        let outward = inward.xy().extend(0.0).unit_or(ZERO) * drum.radius;
        // A nearly upright face meets the whole side, so test it against the top rim.
        let rise = drum.half_height.copysign(inward.z + LEVEL);
        let point = drum.centre + outward + UP * rise;
        let place = solid.inward(point - solid.centre);
        let gap = place[axis] * side - solid.core[axis];
        let is_met = [1, 2].into_iter().all(|step| {
            let across = (axis + step) % 3;
            place[across].abs() - solid.core[across] < gap.min(0.0)
        });
        if is_met {
            self.offer(point, (inward, gap), feature);
        }
    }
}

/// The normals point towards the piece. Returns a distance that the two are at least apart.
#[inline(never)]
pub fn between(piece: &Collider, drum: &Drum, margin: Metres, sink: Sink) -> Metres {
    let reach = Vector::from(piece.core).magnitude() + piece.radius;
    let distance = drum.clearance(piece.centre).1 - reach;
    if distance > margin {
        return distance;
    }
    let touches = &mut Touches { drum, thickness: piece.radius, margin, sink };
    if piece.is_round() {
        let ends = [(0, -1.0), (1, 1.0)].map(|(feature, sign)| {
            let end = piece.centre + piece.axes[2] * (sign * piece.core[2]);
            (end, touches.point(end, feature))
        });
        touches.line(ends, 2);
    } else {
        of_box(piece, touches);
    }
    distance
}

/// Corners, then edges, then faces. Bit `axis` of a corner's number is its side on that axis.
fn of_box(solid: &Collider, touches: &mut Touches) {
    let side = |corner: usize, axis: usize| if corner >> axis & 1 == 1 { 1.0 } else { -1.0 };
    let corners: [(Point, Vector); 8] = core::array::from_fn(|corner| {
        let place = [0, 1, 2].map(|axis| solid.core[axis] * side(corner, axis));
        let point = solid.centre + solid.outward(place);
        (point, touches.point(point, corner as u8))
    });
    for axis in 0..3 {
        for corner in (0..8).filter(|&corner| side(corner, axis) < 0.0) {
            let feature = 8 + 3 * (8 * axis + corner);
            touches.line([corners[corner], corners[corner | 1 << axis]], feature as u8);
        }
        for (feature, side) in (80 + 2 * axis as u8..).zip([-1.0, 1.0]) {
            touches.face(solid, axis, side, feature);
        }
    }
}
