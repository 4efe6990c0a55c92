//! Rigid bodies, contacts and turf. Knows no rules and no pixels. See docs/simulation.md.

mod body;
mod boxes;
mod breaking;
mod clock;
mod contact;
mod cylinders;
mod detect;
mod fixed;
mod impact;
mod launch;
mod passing;
mod rods;
mod simulation;
mod solver;
#[cfg(test)]
mod tests;
mod track;
mod trial;
mod turf;
mod world;

pub use crate::world::route::Against;
pub use breaking::Smash;
pub use impact::Impact;
pub use launch::{Cut, Delivery, Launch, Loft, Style};
pub use simulation::{FRAME_EFFORT, Simulation};
pub use turf::Conditions;

/// In m/s².
pub const GRAVITY: f32 = 9.81;
