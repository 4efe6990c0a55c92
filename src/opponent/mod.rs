//! The computer player. It aims as a person would, and knows only what a person can see.
//!
//! A [`Planner`] picks the throw and makes no errors. An [`Opponent`] carries the plan out with
//! errors of its own. See docs/simulation.md.

mod batons;
mod characters;
mod plan;
mod player;
mod skill;
mod throw_in;
mod view;

pub use characters::{Character, Face, Level, Line, Occasion, Rival, Said};
pub use plan::{Plan, Planner};
pub use player::{Opponent, choice_after_toss};
pub use skill::{Skill, Tactics};

#[cfg(test)]
mod tests;
