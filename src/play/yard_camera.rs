//! The camera of a throw among fixtures, where the hit may come long after the landing and far
//! from it: off a wall, along the ice, or at the end of a run of dominoes.

use core::ops::Range;

use super::highlight::Highlight;
use super::{Arena, Tick};
use crate::base::math;
use crate::base::space::{Magnitude, Metres, Offset, Point, Seconds};
use crate::base::time::Millis;
use crate::physics::{Against, Impact, Simulation};
use crate::stage::FrameKind;
use crate::view::{Camera, Vantage, framing};
use crate::world::pitch;

/// It looks this far ahead of the picture, to be there in time.
const LEAD: Seconds = 0.22;
const HALF_LIFE: Millis = 110;
/// It follows nothing further than this beyond the lines, or this far from the last hit.
const OUTFIELD: Metres = 0.6;
const CHASE: Metres = 0.6;

/// The first thing that the thrown piece met, be it glass.
fn arrival(simulation: &Simulation) -> Option<(Seconds, Point)> {
    let landing = simulation.landing().map(|it| (it.time, it.point))?;
    let smash = simulation.smashes().first().filter(|it| it.time < landing.0);
    Some(smash.map_or(landing, |it| (it.time, it.point)))
}

/// Where things are happening: at the thrown piece until it has struck another, then at the latest
/// knock of wood on wood, and a little after what that sent flying.
fn action(simulation: &Simulation, time: Seconds) -> Option<Point> {
    let so_far = simulation.impacts().iter().rev().skip_while(|it| it.time > time + LEAD);
    let mut knocks = so_far.filter_map(|it| match it.against {
        Against::Piece(other) => Some((it.point, other)),
        _ => None,
    });
    let Some((point, struck)) = knocks.next() else {
        return Some(simulation.pose(simulation.thrown(), time + LEAD)?.centre);
    };
    let away = simulation.pose(struck, time)?.centre - point;
    Some(point + away.unit_or(away) * (away.magnitude() * 0.6).min(CHASE))
}

fn within_reach(point: Point) -> Point {
    let limit = Point::new(pitch::HALF_WIDTH + OUTFIELD, pitch::LENGTH + OUTFIELD, 3.0);
    point.clamp(Point::new(-limit.x, 0.0, 0.0), limit)
}

fn wood_on_wood(simulation: &Simulation) -> impl Iterator<Item = &Impact> {
    simulation.impacts().iter().filter(|it| matches!(it.against, Against::Piece(_)))
}

pub fn first_hit(simulation: &Simulation) -> Option<Point> {
    wood_on_wood(simulation).next().map(|it| it.point)
}

/// What a replay watches. It depends on the time alone, since the crank runs it both ways: the
/// thrown piece up to its first hit, and then smoothly on to where the last one was.
pub fn ridden(simulation: &Simulation, time: Seconds) -> Point {
    let centre =
        |at| simulation.pose(simulation.thrown(), at).map_or(Point::zero(), |it| it.centre);
    let Some((first, last)) = wood_on_wood(simulation).next().zip(wood_on_wood(simulation).last())
    else {
        return within_reach(centre(time));
    };
    let share = math::ease((time - first.time) / (last.time - first.time + LEAD));
    within_reach(centre(time.min(first.time)).lerp(last.point, share))
}

/// The same place for the whole of a throw: one that shows its hit, or else its landing.
pub fn vantage(simulation: &Simulation, hit: Option<Point>, heading: Offset) -> Option<Vantage> {
    let seen = hit.or(arrival(simulation).map(|(_, point)| point))?;
    (!simulation.yard().is_pitch()).then(|| Vantage::of(simulation.yard(), seen, heading))
}

/// Takes the time from when the camera set off until now.
#[inline(never)]
pub fn follow(
    tick: &mut Tick,
    Arena { stage, simulation }: &mut Arena,
    (aim_camera, heading): (&Camera, Offset),
    highlight: Option<Highlight>,
    Range { start: set_off, end: time }: Range<Seconds>,
) {
    let vantage = vantage(simulation, highlight.map(|it| it.point), heading);
    let piece = stage.scene.layout[simulation.thrown()];
    let (Some(vantage), Some((arrival, first)), Some(piece)) =
        (vantage, arrival(simulation), piece)
    else {
        return tick.frame_kind(FrameKind::Flight);
    };
    if time < arrival {
        let impact = vantage.camera(first);
        let share = (time - set_off) / (arrival - set_off);
        stage.scene.camera = framing::following(aim_camera, &impact, share, piece.centre);
        return tick.frame_kind(FrameKind::Flight);
    }
    let hit = highlight.filter(|it| (time - LEAD..time + 1.5 * LEAD).contains(&it.time));
    let watched = hit.map(|it| it.point).or_else(|| action(simulation, time)).unwrap_or(first);
    stage.scene.camera.chase(&vantage.camera(within_reach(watched)), tick.elapsed, HALF_LIFE);
    tick.frame_kind(FrameKind::Impact);
}
