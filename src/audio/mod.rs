//! Which sound goes with what happens.

pub mod knock;
