//! Units, arithmetic, time, and all that the game asks of a host. Knows nothing of kubb.

pub mod codec;
pub mod math;
pub mod platform;
pub mod random;
pub mod sound;
pub mod space;
pub mod time;
pub mod words;

pub(crate) use words::text;
