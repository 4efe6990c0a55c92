//! Showing and sounding a moment of the pose buffer, live or in a replay.

use super::{Arena, Tick};
use crate::audio::knock::Struck;
use crate::base::sound::{Cue, Sound};
use crate::base::space::{Magnitude, Offset, Seconds};
use crate::physics::{Against, Simulation, Smash};
use crate::view::{Splinters, Touchdown, Trail};
use crate::world::pieces::{Kind, Piece};
use crate::world::pitch;

pub const TRAIL_STEP: Seconds = 0.028;
/// A piece cuts a furrow for this long after it lands, or until it is knocked off its line.
const PLOUGHING: Seconds = 0.6;
/// More knocks than this in one frame are a blur, and would take every voice.
const KNOCKS_A_FRAME: usize = 3;
/// A baton is spent, and so black, once it is down and slower than this, in metres a second.
const SPENT_SPEED: f32 = 0.6;

/// Puts every piece where it is at `time`.
pub fn show(Arena { stage, simulation }: &mut Arena, time: Seconds) {
    simulation.layout_at(time, &mut stage.scene.layout);
    // Once a kubb has gone level it stays grey, however it tumbles.
    for kubb in Piece::kubbs() {
        match simulation.outcome().levelled[kubb] {
            Some(fell) if fell <= time => stage.scene.down.insert(kubb),
            Some(_) => stage.scene.down.remove(kubb),
            None => {}
        }
    }
    let smash = simulation.smashes().iter().rev().find(|smash| smash.time <= time);
    let is_flying =
        |smash: &&Smash| time < (smash.time + Splinters::LIFE).min(simulation.recorded());
    stage.scene.splinters = smash.filter(is_flying).map(|smash| Splinters {
        from: smash.point,
        age: time - smash.time,
        are_glass: matches!(smash.what, Against::Fixture(_)),
    });
    let thrown = simulation.thrown();
    let centre =
        |back: Seconds| simulation.pose(thrown, (time - back).max(0.0)).map(|pose| pose.centre);
    let airborne = simulation.landing().is_none_or(|landing| time < landing.time);
    let lively = centre(0.0).zip(centre(0.1)).is_some_and(|(now, before)| {
        now.z > pitch::BATON_LENGTH / 3.0 && time < simulation.recorded()
            || (now - before).magnitude() > SPENT_SPEED * 0.1
    });
    stage.traces.show(thrown, touchdown(simulation, time));
    stage.scene.flying = (airborne || lively).then_some(thrown);
    stage.trail = centre(0.0).filter(|_| airborne && thrown.kind() == Kind::Baton).map(|head| {
        Trail(core::array::from_fn(|step| centre(step as f32 * TRAIL_STEP).unwrap_or(head)))
    });
}

/// The thrown piece's first touch of the ground, as it looks at `time`.
fn touchdown(simulation: &Simulation, time: Seconds) -> Option<Touchdown> {
    let thrown = simulation.thrown();
    let mut so_far = simulation.impacts().iter().take_while(|impact| impact.time <= time);
    let first = so_far.find(|it| it.piece == thrown && it.against == Against::Ground)?;
    if simulation.yard().is_icy(first.point.xy()) {
        return None;
    }
    let spot = |time| simulation.pose(thrown, time).map(|pose| pose.spot());
    let knock = so_far.find(|it| it.piece == thrown && it.against != Against::Ground);
    let until = knock.map_or(time, |knock| knock.time).min(first.time + PLOUGHING);
    let skid = spot(until)? - spot(first.time)?;
    // The picture may stop before a puff would have settled.
    let age = if time < simulation.recorded() { time - first.time } else { Seconds::MAX };
    Some(Touchdown { at: first.point.xy(), skid, age })
}

/// Sounds the knocks after `from` and up to `to`.
pub fn sound(tick: &mut Tick, Arena { stage, simulation }: &Arena, from: Seconds, to: Seconds) {
    let (surface, yard) = (stage.scene.ground.surface(), simulation.yard());
    if !yard.is_pitch() {
        sound_yard(tick, simulation, from, to);
    }
    let impacts = simulation.impacts();
    let first = impacts.partition_point(|impact| impact.time <= from);
    for index in
        first..impacts.partition_point(|impact| impact.time <= to).min(first + KNOCKS_A_FRAME)
    {
        let impact = simulation.impacts()[index];
        let struck = match impact.against {
            Against::Piece(piece) => {
                let prop = yard.prop(piece).or(yard.prop(impact.piece));
                prop.map_or(Struck::Piece(piece.kind()), Struck::Prop)
            }
            Against::Fixture(number) => Struck::Fixture(yard.fixture(number).kind.sounds),
            Against::Ground if yard.is_icy(impact.point.xy()) => Struck::Ice,
            Against::Ground => Struck::Ground(surface),
        };
        if let Some(cue) =
            Cue::knock(impact.piece.kind(), struck, impact.speed, impact.time.to_bits())
        {
            tick.play(cue);
        }
    }

    // A scuff lasts a fifth of a second, so one starts each time the clock passes a fifth.
    let thrown = simulation.thrown();
    if (to * 5.0) as i32 > (from * 5.0) as i32
        && let Some((now, before)) = simulation.pose(thrown, to).zip(simulation.pose(thrown, from))
        && now.centre.z < thrown.kind().half_size().x * 2.0
        && let Some(cue) = Cue::scuff(
            thrown.kind(),
            surface,
            (now.centre - before.centre).magnitude() / (to - from),
            to.to_bits(),
        )
    {
        let is_icy = yard.is_icy(now.spot());
        tick.play(if is_icy { Cue { sound: Sound::IceScuff, ..cue } } else { cue });
    }
}

/// Sounds what breaks, and the gust that the thrown piece flies into.
#[inline(never)]
fn sound_yard(tick: &mut Tick, simulation: &Simulation, from: Seconds, to: Seconds) {
    for smash in simulation.smashes().iter().filter(|it| from < it.time && it.time <= to) {
        let is_glass = matches!(smash.what, Against::Fixture(_));
        tick.sound(if is_glass { Sound::GlassSmash } else { Sound::PotSmash });
    }
    let is_blown = |time| {
        let pose = simulation.pose(simulation.thrown(), time);
        pose.is_some_and(|pose| simulation.yard().gust_at(pose.spot()) != Offset::zero())
    };
    let is_airborne = simulation.landing().is_none_or(|landing| to < landing.time);
    if from < to && is_airborne && is_blown(to) && !is_blown(from) {
        tick.sound(Sound::Gust);
    }
}
