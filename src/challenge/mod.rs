//! Drills: their set-ups, scoring and medals. Knows no physics and no pixels.
//!
//! A [`Run`] is one try at a [`Drill`]. It arranges each round on a [`Game`](crate::rules::Game),
//! and counts what the rules make of each throw.

mod bests;
mod daily;
mod drill;
mod round;
mod run;

pub use bests::Bests;
pub use daily::Day;
pub use drill::{Drill, Medal};
pub use round::Round;
pub use run::{Next, RoundEnd, Run};

#[cfg(test)]
mod tests;
