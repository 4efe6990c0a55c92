//! What is on the lawn: the pieces, the fixtures, the pitch and the wind.

pub mod fixtures;
pub mod ground;
pub mod pieces;
pub mod pitch;
pub mod wind;
