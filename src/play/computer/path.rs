//! The way a computer's piece is shown to fly: from its figure's hand to where it really lands.

use crate::base::space::{Point, Seconds, UP};
use crate::layout::characters::THROWERS_HAND;
use crate::physics::Simulation;
use crate::play::Arena;
use crate::view::{Lens, Trail};

/// The flight is shown in about half its time, which a flatter arc suits, and which keeps it in view.
const ARC_SHARE: f32 = 0.45;
const HAND_HEIGHT: f32 = 0.2;
const TRAIL_STEP: f32 = 0.035;

/// The point near the ground that shows where the figure's hand is.
fn hand(lens: &Lens) -> Point {
    let camera = &lens.camera;
    let slope = (THROWERS_HAND.to_f32() - camera.anchor) / camera.focal_length;
    let ray = lens.forward + lens.right * slope.x + lens.down * slope.y;
    camera.eye + ray * ((HAND_HEIGHT - camera.eye.z) / ray.z.min(-0.05))
}

fn centre(simulation: &Simulation, time: Seconds) -> Point {
    simulation.pose(simulation.thrown(), time).map_or(Point::zero(), |pose| pose.centre)
}

/// Moves the thrown piece and its trail to `share` of the way, for a flight that lasts `landing`.
pub fn show(Arena { stage, simulation }: &mut Arena, share: f32, landing: Seconds) {
    let from = hand(&stage.scene.camera.lens());
    let [start, end] = [0.0, landing].map(|time| centre(simulation, time));
    let at = |share: f32| {
        let rise = centre(simulation, share * landing).z - start.lerp(end, share).z;
        from.lerp(end, share) + UP * rise * ARC_SHARE
    };
    if let Some(pose) = &mut stage.scene.layout[simulation.thrown()] {
        pose.centre = at(share);
    }
    if let Some(trail) = &mut stage.trail {
        *trail =
            Trail(core::array::from_fn(|step| at((share - step as f32 * TRAIL_STEP).max(0.0))));
    }
}
