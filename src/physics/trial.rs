//! Before a throw, whatever is not flat on the ground is let go, to see whether it stays.

use super::clock::{STEP, Ticks};
use super::track::KEY_INTERVAL;
use super::turf::Conditions;
use super::world::World;
use crate::base::space::{Magnitude, Metres};
use crate::world::pieces::{Layout, Piece, PieceSet};

/// The longest that leaning pieces are let go for.
const LENGTH: Ticks = 18 * STEP;
/// A piece that shifts farther than this had lost its support.
const SLIPPED: Metres = 0.003;

/// It does not depend on the throw, so it can be run during the wind-up.
pub struct Trial {
    /// Without the piece that is to be thrown.
    layout: Layout,
    /// `None` before the first trial.
    conditions: Option<Conditions>,
    time: Ticks,
    /// What lost its support, once the trial is over.
    pub slipped: Option<PieceSet>,
}

impl Trial {
    pub const fn new() -> Self {
        Self { layout: Layout::EMPTY, conditions: None, time: 0, slipped: None }
    }

    /// Begins the trial for a throw of `thrown`, unless that very trial is begun or done.
    #[inline(never)]
    pub fn take_up(
        &mut self,
        world: &mut World,
        layout: &Layout,
        thrown: Piece,
        conditions: Conditions,
    ) {
        let before = core::mem::replace(&mut self.layout[thrown], layout[thrown]);
        if before.is_some() || self.conditions != Some(conditions) || self.layout != *layout {
            self.layout.clone_from(layout);
            self.conditions = None;
        }
        self.layout[thrown] = None;
        if self.conditions.replace(conditions).is_none() {
            self.begin(world, conditions);
        }
    }

    fn begin(&mut self, world: &mut World, conditions: Conditions) {
        (self.time, self.slipped) = (0, None);
        world.reset(&self.layout, conditions);
        for piece in world.present.iter() {
            if !world.is_flat_on_ground(piece) {
                world.wake(piece);
            }
        }
        // Trying a tower would keep the picture waiting.
        if !self.layout.yard.is_pitch() {
            let steady = world.present.without(world.awake);
            world.awake = world.awake.without(self.layout.seated_on(steady));
        }
    }

    /// Returns the effort spent. Its steps are long, since it needs less care than a throw.
    #[inline(never)]
    pub fn step(&mut self, world: &mut World) -> u32 {
        if world.awake.is_empty() || self.time >= LENGTH {
            let slipped = self.layout.placed().filter(|&(piece, pose)| {
                let now = world.pose(piece);
                let swung = (now.long_axis() - pose.long_axis()).magnitude();
                (now.centre - pose.centre).magnitude() + swung * world.builds[piece].reach > SLIPPED
            });
            self.slipped = Some(slipped.map(|(piece, _)| piece).collect());
            return 0;
        }
        let step = world.detect(KEY_INTERVAL - self.time % KEY_INTERVAL);
        let passes = world.accelerate(step);
        let effort = world.effort(passes);
        world.travel(step);
        self.time += step;
        effort
    }
}
