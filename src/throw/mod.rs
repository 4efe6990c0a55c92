//! From crank samples to a swing, and from a swing to a launch.
//!
//! An [`Arm`] turns each frame's input into a [`Swing`]. A [`Throw`] judges that swing against the
//! [`Aim`] and the player's [`Tempo`]. Neither draws on chance. A [`Thrower`] is a model of the
//! person who makes the input.

mod aim;
mod arm;
mod button;
mod crank;
mod hand;
mod motion;
mod release;
mod slack;
mod stance;
mod swing;
mod tempo;
mod wrong_way;

pub use aim::{Aim, Band, band};
pub use arm::{Arm, Grip, Sensitivity};
pub use hand::{Hand, Thrower};
pub use motion::{Control, Motion};
pub use release::{Difficulty, Fault, Throw};
pub use slack::Slack;
pub use stance::{Lineup, Stance, Stances};
pub use swing::{ArmStage, FULL_WIND, Pace, Swing, held_cut};
pub use tempo::Tempo;

#[cfg(test)]
mod tests;
