//! What is on the lawn: the pieces, the pitch and the wind.

pub mod ground;
pub mod pieces;
pub mod pitch;
pub mod wind;
