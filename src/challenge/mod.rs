//! Challenges as data: their set-ups, goals, scoring and medals. Knows no physics and no pixels.
//!
//! A [`Run`] is one try at a [`Challenge`]. It arranges each round on a
//! [`Game`](crate::rules::Game), and counts what the rules make of each throw. The daily and
//! endless deal their rounds from the [`twist`]s.

mod daily;
mod drills;
mod endless;
mod medal;
pub mod puzzle;
mod round;
mod run;
pub mod stunt;
mod terms;
pub mod twist;

pub use daily::{DailyRun, Day};
pub use endless::{Bargain, EndlessRun};
pub use medal::Medal;
pub use round::Round;
pub use run::{Next, RoundEnd, Run};
pub use terms::{Challenge, Goal};

#[cfg(test)]
mod tests;
