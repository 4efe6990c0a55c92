//! What is on the lawn: the pieces, the fixtures, the pitch and the wind.

pub mod fixture_kinds;
pub mod fixtures;
pub mod ground;
pub mod livery;
pub mod pieces;
pub mod pitch;
pub mod placing;
pub mod props;
pub mod route;
pub mod wind;
pub mod yard;
