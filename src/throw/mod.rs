//! From a hand to a delivery. See docs/simulation.md.
//!
//! An [`Arm`] takes each frame's input, and gives a [`Throw`] at the release. The wind-back sets its
//! length, and the moment of the flick, against a sway that the player sees and hears, sets its line.
//! Nothing here draws on chance.

mod aim;
mod arm;
mod button;
mod crank;
mod habit;
mod path;
mod release;
mod slack;
mod stance;
mod stroke;
mod sway;
mod swing;
mod wrong_way;

pub use aim::{Aim, Band, band};
pub use arm::{Arm, ArmCue, Attempt};
pub use habit::{Habit, Sensitivity};
pub use release::{Deviation, Difficulty, Throw, ThrowFault};
pub use slack::{Slack, Stillness};
pub use stance::{Lineup, Stance, Stances};
pub use swing::{ArmStage, Dud, FULL_WIND, held_cut};
pub use wrong_way::{LONGEST_HOLD, Recoil, WIND_TRAVEL};

#[cfg(test)]
mod tests;
