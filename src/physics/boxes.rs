//! Where a box touches the ground or another box.

use super::body::Collider;
use super::contact::{Sink, Touch};
use crate::base::math;
use crate::base::space::{Metres, Point, UP, Vector};

/// A face gives several contact points and an edge only one, so an edge is chosen only if it is
/// better by this much.
const FACE_PREFERENCE: Metres = 0.0008;

#[inline(never)]
pub fn on_ground(solid: &Collider, margin: Metres, sink: Sink) {
    // Each corner is one edge from the last, and the edges take turns as in a Gray code.
    let mut edges = [0, 1, 2].map(|axis| solid.axes[axis] * (2.0 * solid.core[axis]));
    let mut point = solid.centre + (edges[0] + edges[1] + edges[2]) * -0.5;
    for feature in 0..8u8 {
        if point.z < margin {
            sink(&Touch { point, normal: UP, gap: point.z, feature });
        }
        let edge = &mut edges[(feature.trailing_ones() as usize).min(2)];
        point += *edge;
        *edge = -*edge;
    }
}

/// Finds the touches by separating axes, and returns a distance that the boxes are at least apart.
#[inline(never)]
pub fn between(first: &Collider, second: &Collider, margin: Metres, sink: Sink) -> Metres {
    let apart = first.centre - second.centre;
    let (mut widest, mut face) = (f32::MIN, 0);
    for index in 0..6 {
        let (own, other) = if index < 3 { (first, second) } else { (second, first) };
        let direction = own.axes[index % 3];
        let gap = apart.dot(direction).abs() - own.core[index % 3] - other.extent(direction);
        if gap > margin {
            return gap;
        }
        // Favour the earlier face, so that two flush faces do not alternate from step to step.
        if gap > widest + 0.0001 {
            (widest, face) = (gap, index);
        }
    }
    let mut edges = None;
    let mut to_beat = widest + FACE_PREFERENCE;
    for index in 0..9 {
        let across = first.axes[index / 3].cross(second.axes[index % 3]);
        let square = across.square_length();
        if square < 0.002 {
            continue;
        }
        let normal = across * (1.0 / math::sqrt(square)).copysign(across.dot(apart));
        let gap = apart.dot(normal) - first.extent(normal) - second.extent(normal);
        if gap > margin {
            return gap;
        }
        if gap > to_beat {
            (to_beat, edges) = (gap, Some((index, normal)));
        }
    }
    if let Some((index, normal)) = edges {
        let point = crossing(first, index / 3, second, index % 3, normal);
        sink(&Touch { point, normal, gap: to_beat, feature: 64 + index as u8 });
        return to_beat;
    }
    let (own, other, sense) = if face < 3 { (first, second, -1.0) } else { (second, first, 1.0) };
    against_face(own, face, other, sense, margin, sink);
    widest
}

/// Where the edge of `first` along one axis passes nearest the edge of `second` along another.
fn crossing(
    first: &Collider,
    along: usize,
    second: &Collider,
    across: usize,
    normal: Vector,
) -> Point {
    let own = edge_middle(first, along, -normal);
    let between = edge_middle(second, across, normal) - own;
    let (direction, other) = (first.axes[along], second.axes[across]);
    let cosine = direction.dot(other);
    let reach = (between.dot(direction) - cosine * between.dot(other)) / (1.0 - cosine * cosine);
    own + direction * reach.max(-first.core[along]).min(first.core[along])
}

#[inline(never)]
fn edge_middle(solid: &Collider, along: usize, towards: Vector) -> Point {
    let lean = solid.inward(towards);
    let mut corner = [0, 1, 2].map(|axis| solid.core[axis].copysign(lean[axis]));
    corner[along] = 0.0;
    solid.centre + solid.outward(corner)
}

/// Cuts the nearest face of `other` to the outline of a face of `own`. Each corner left is a touch.
#[inline(never)]
fn against_face(
    own: &Collider,
    face: usize,
    other: &Collider,
    sense: f32,
    margin: Metres,
    sink: Sink,
) {
    let axis = face % 3;
    let side = 1f32.copysign(own.axes[axis].dot(other.centre - own.centre));
    let outward = own.axes[axis] * side;
    let lean = other.inward(outward);
    let steeper = |a: usize, b: usize| if lean[a].abs() >= lean[b].abs() { a } else { b };
    let facing = steeper(steeper(0, 1), 2);

    let mut outlines = [[[0.0; 3]; 8]; 2];
    let [mut outline, mut spare] = outlines.each_mut();
    for (index, corner) in outline.iter_mut().enumerate().take(4) {
        let mut place = other.core;
        place[facing] *= -1f32.copysign(lean[facing]);
        place[(facing + 1) % 3] *= if index < 2 { 1.0 } else { -1.0 };
        place[(facing + 2) % 3] *= if index == 0 || index == 3 { 1.0 } else { -1.0 };
        *corner = own.inward(other.centre + other.outward(place) - own.centre);
    }
    let mut count = 4;
    for edge in 0..4 {
        let across = (axis + 1 + edge / 2) % 3;
        let sign = if edge % 2 == 0 { 1.0 } else { -1.0 };
        count = cut(&outline[..count], across, sign, own.core[across], spare);
        core::mem::swap(&mut outline, &mut spare);
    }
    for (index, &corner) in outline[..count].iter().enumerate() {
        let gap = corner[axis] * side - own.core[axis];
        if gap < margin {
            let point = own.centre + own.outward(corner);
            sink(&Touch { point, normal: outward * sense, gap, feature: (face * 8 + index) as u8 });
        }
    }
}

/// Keeps the part of an outline where `sign` times the coordinate `axis` is at most `limit`.
#[inline(never)]
fn cut(
    outline: &[[f32; 3]],
    axis: usize,
    sign: f32,
    limit: f32,
    kept: &mut [[f32; 3]; 8],
) -> usize {
    let Some(mut from) = outline.last() else { return 0 };
    let mut count = 0;
    let mut keep = |corner| {
        if let Some(place) = kept.get_mut(count) {
            *place = corner;
            count += 1;
        }
    };
    for to in outline {
        let (before, after) = (from[axis] * sign - limit, to[axis] * sign - limit);
        if (before > 0.0) != (after > 0.0) {
            let share = before / (before - after);
            keep([0, 1, 2].map(|index| math::lerp(from[index], to[index], share)));
        }
        if after <= 0.0 {
            keep(*to);
        }
        from = to;
    }
    count
}
