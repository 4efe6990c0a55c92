//! Where a baton or a post touches the ground or another solid.

use super::body::Collider;
use super::contact::{Sink, Touch};
use crate::base::math;
use crate::base::space::{Magnitude, Metres, UP, Vector};

/// Two touches nearer than this along a rod are one.
const DISTINCT: Metres = 0.01;

/// On the ground a baton is a true cylinder: each flat end touches at the lowest point of its rim.
#[inline(never)]
pub fn on_ground(rod: &Collider, margin: Metres, sink: Sink) {
    let axis = rod.axes[2];
    let down = (axis * axis.z - UP).unit_or(rod.axes[0]) * rod.radius;
    let across = axis.cross(down);
    // An end that is nearly flat on the ground needs the rest of its rim to stand on.
    let rim = [down, across, -across, -down];
    let rim = if axis.z.abs() > 0.95 { &rim[..] } else { &rim[..1] };
    for (end, sign) in [(0, 1.0), (4, -1.0)] {
        let middle = rod.centre + axis * (sign * (rod.core[2] + rod.radius));
        for (feature, &spoke) in (end..).zip(rim) {
            let point = middle + spoke;
            if point.z < margin {
                sink(&Touch { point, normal: UP, gap: point.z, feature });
            }
        }
    }
}

/// A rod's centre line in another solid's own axes.
struct Axis<'a> {
    middle: [f32; 3],
    direction: [f32; 3],
    solid: &'a Collider,
}

impl Axis<'_> {
    /// The way out of the solid's core from a place on the line, and the signed distance to it.
    #[inline(never)]
    fn clearance(&self, along: Metres) -> (Vector, Metres) {
        // Spelt out, since the device's build does not unroll a map, and a pile calls this most.
        let ([x, y, z], [dx, dy, dz], core) = (self.middle, self.direction, self.solid.core);
        let place = [x + dx * along, y + dy * along, z + dz * along];
        let beyond = [place[0].abs() - core[0], place[1].abs() - core[1], place[2].abs() - core[2]];
        let outside = Vector::new(
            beyond[0].max(0.0).copysign(place[0]),
            beyond[1].max(0.0).copysign(place[1]),
            beyond[2].max(0.0).copysign(place[2]),
        );
        let distance = outside.magnitude();
        if distance > 1e-6 {
            return (outside * (1.0 / distance), distance);
        }
        let nearest = largest(beyond);
        let mut way = [0.0; 3];
        way[nearest] = 1f32.copysign(place[nearest]);
        (way.into(), beyond[nearest])
    }

    /// The distance is convex along the line, so halving finds its least.
    fn nearest(&self, half_length: Metres) -> Metres {
        let (mut along, mut stride) = (0.0, half_length);
        for _ in 0..10 {
            stride *= 0.5;
            along -= stride.copysign(self.clearance(along).0.dot(self.direction.into()));
        }
        along
    }

    /// The stretch of the line that lies over the face which `way` leaves.
    fn over_face(&self, way: Vector, half_length: Metres) -> (Metres, Metres) {
        let face = largest(way.abs().to_array());
        let (mut from, mut to) = (-half_length, half_length);
        for axis in 0..3 {
            let (half, slope) = (self.solid.core[axis], self.direction[axis]);
            if axis != face && half > 0.0 && slope.abs() > 1e-3 {
                let (middle, spread) = (-self.middle[axis] / slope, half / slope.abs());
                (from, to) = (from.max(middle - spread), to.min(middle + spread));
            }
        }
        (from, to)
    }
}

fn largest(values: [f32; 3]) -> usize {
    let larger = |a: usize, b: usize| if values[a] >= values[b] { a } else { b };
    larger(larger(0, 1), 2)
}

/// Against wood a rod's ends are round. Returns a distance that the two are at least apart.
/// `sense` is 1 for normals towards the rod and -1 for normals towards the solid.
#[inline(never)]
pub fn between(rod: &Collider, solid: &Collider, sense: f32, margin: Metres, sink: Sink) -> Metres {
    let middle = solid.inward(rod.centre - solid.centre);
    let line = Axis { middle, direction: solid.inward(rod.axes[2]), solid };
    let radii = rod.radius + solid.radius;
    let nearest = line.nearest(rod.core[2]);
    let (way, distance) = line.clearance(nearest);
    if distance - radii > margin {
        return distance - radii;
    }
    // A rod that lies along a face rests on both ends of the stretch that is over it.
    let (from, to) = line.over_face(way, rod.core[2]);
    for (feature, along) in (0..).zip([nearest, from, to]) {
        if feature > 0 && (from > to || (along - nearest).abs() < DISTINCT) {
            continue;
        }
        let (way, distance) = line.clearance(along);
        let gap = distance - radii;
        if gap < margin {
            let normal = solid.outward(way.to_array());
            let point = rod.centre + rod.axes[2] * along - normal * rod.radius;
            // Label the contact by its place along the rod, because the nearest point of a flat rod
            // jumps from end to end.
            let feature = (math::round(along * 25.0) + 8) as u8;
            sink(&Touch { point, normal: normal * sense, gap, feature });
        }
    }
    distance - radii
}
