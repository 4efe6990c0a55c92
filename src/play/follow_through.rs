//! The player's arm on the stage: it rises, follows the crank, lets go, and drops away.

use crate::base::math;
use crate::base::space::{Degrees, Seconds};
use crate::base::time::Millis;
use crate::gfx::Tween;
use crate::stage::{Role, Stage};
use crate::view::Forearm;
use crate::world::pieces::Kind;

use super::Arena;

const RISING: Tween = Tween::between(0, 200);
const SWINGING_ON: Tween = Tween::between(0, 160);
const DROPPING: Tween = Tween::between(200, 480);
const FOLLOW_THROUGH: Degrees = -16.0;
/// The share of its time in the air by which a piece is on its true path.
const JOINS_AT: f32 = 0.5;

/// Shows the arm `age` after it took up a piece.
pub fn hold(stage: &mut Stage, kind: Kind, wind: Degrees, age: Millis) {
    let arm = Forearm::holding(kind, wind).painted(stage.scene.livery.batons);
    stage.cast.show(Role::Arm, arm.lowered(1.0 - RISING.eased(age)));
}

/// Shows the open hand `age` after the release, and the piece on its way from there. The camera is
/// far behind the thrower, so the true start of the flight is out of the picture.
#[inline(never)]
pub fn let_go(Arena { stage, simulation }: &mut Arena, time: Seconds, age: Millis) {
    let thrown = simulation.thrown();
    let wind = FOLLOW_THROUGH * SWINGING_ON.eased(age);
    let dropped = DROPPING.eased(age);
    if dropped < 1.0 {
        stage.cast.show(Role::Arm, Forearm::holding(thrown.kind(), wind).opened().lowered(dropped));
    } else {
        stage.cast.hide(Role::Arm);
    }

    let joins = simulation.landing().map_or(simulation.recorded(), |it| it.time) * JOINS_AT;
    let joined = simulation.pose(thrown, joins).filter(|_| time < joins);
    let (Some(joined), Some(pose)) = (joined, &mut stage.scene.layout[thrown]) else { return };
    let held = Forearm::holding(thrown.kind(), 0.0).piece(&stage.scene.camera.lens());
    let path = |time: Seconds| held.centre.lerp(joined.centre, time.max(0.0) / joins);
    pose.centre = path(time);
    pose.rotation = held.rotation.lerp(&pose.rotation, math::ease(time / joins));
    if let Some(trail) = &mut stage.trail {
        for (step, point) in trail.0.iter_mut().enumerate() {
            *point = path(time - step as f32 * super::playback::TRAIL_STEP);
        }
    }
}
