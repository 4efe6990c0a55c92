//! The pose buffer: one piece's path as keyframes.

use super::body;
use super::clock::{STEP, TICK, TIME_LIMIT, Ticks};
use crate::base::math;
use crate::base::space::{self, Magnitude, Metres, Rotation, Seconds, Vector};
use crate::world::pieces::Pose;
use crate::world::pitch;

/// Every moving piece gets a key this often, and one more at each knock.
pub const KEY_INTERVAL: Ticks = 2 * STEP;
const MOST_KEYS: usize = 640;
/// The unit of a stored position. In 16 bits it reaches 19 m from the king.
const GRAIN: Metres = 0.0006;
const QUATERNION_SCALE: f32 = 32_000.0;

#[derive(Clone, Copy)]
#[repr(align(16))]
struct Keyframe {
    time: Ticks,
    centre: [i16; 3],
    rotation: [i16; 4],
}

impl Keyframe {
    fn new(time: Ticks, pose: &Pose) -> Self {
        let pack = |value: f32| (value + 0.5f32.copysign(value)) as i16;
        let centre = (pose.centre - pitch::CENTRE.extend(0.0)) * (1.0 / GRAIN);
        let turn = &pose.rotation;
        let rotation = [turn.i, turn.j, turn.k, turn.r].map(|part| pack(part * QUATERNION_SCALE));
        Self { time, centre: centre.to_array().map(pack), rotation }
    }

    fn rotation(&self) -> Rotation {
        let [i, j, k, r] = self.rotation.map(|part| f32::from(part) * (1.0 / QUATERNION_SCALE));
        space::quaternion(i, j, k, r)
    }

    fn towards(&self, next: &Self, share: f32) -> Pose {
        let centre =
            [0, 1, 2].map(|i| math::lerp(self.centre[i].into(), next.centre[i].into(), share));
        Pose {
            centre: pitch::CENTRE.extend(0.0) + Vector::from(centre) * GRAIN,
            rotation: blend(&self.rotation(), &next.rotation(), share),
        }
    }
}

fn blend(from: &Rotation, to: &Rotation, share: f32) -> Rotation {
    /// The cosine of half the largest turn that a straight blend follows well.
    const SMALL_TURN: f32 = 0.98;
    let part = |rotation: &Rotation| Vector::new(rotation.i, rotation.j, rotation.k);
    let cosine = part(from).dot(part(to)) + from.r * to.r;
    let (earlier, later) = (1.0 - share, share.copysign(cosine));
    let straight =
        body::normalised(part(from) * earlier + part(to) * later, from.r * earlier + to.r * later);
    if cosine.abs() > SMALL_TURN {
        return straight;
    }
    // A rolling baton can turn right round between two keys, which would swing its blended axis.
    let [first, last, axis] = [from, to, &straight].map(|rotation| space::axes(rotation)[2]);
    let wanted = first.lerp(last, share).unit_or(axis);
    body::turned(&straight, axis.cross(wanted))
}

pub struct Track(heapless::Vec<Keyframe, MOST_KEYS>);

impl Track {
    pub const fn new() -> Self {
        Self(heapless::Vec::new())
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    #[inline(never)]
    pub fn record(&mut self, time: Ticks, pose: &Pose) {
        // Extra keys, at knocks, must leave room for all the regular keys still to come.
        let beats_left = usize::from(TIME_LIMIT.saturating_sub(time) / KEY_INTERVAL) + 2;
        let has_room = time.is_multiple_of(KEY_INTERVAL) || self.0.len() + beats_left < MOST_KEYS;
        if has_room && self.0.last().is_none_or(|last| last.time < time) {
            let _ = self.0.push(Keyframe::new(time, pose));
        }
    }

    /// `None` until the piece first moves.
    pub fn pose(&self, at: Seconds) -> Option<Pose> {
        let ticks = at * (1.0 / TICK);
        let passed = self.0.partition_point(|key| f32::from(key.time) < ticks);
        let before = self.0.get(passed.checked_sub(1)?)?;
        let after = self.0.get(passed).unwrap_or(before);
        let span = f32::from((after.time - before.time).max(1));
        Some(before.towards(after, ((ticks - f32::from(before.time)) / span).min(1.0)))
    }
}
