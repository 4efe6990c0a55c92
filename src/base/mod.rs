//! Units, arithmetic, time, and all that the game asks of a host. Knows nothing of kubb.

pub mod math;
#[cfg(any(test, feature = "playdate"))]
pub mod panic_text;
pub mod platform;
pub mod random;
pub mod sound;
pub mod space;
pub mod stored;
pub mod time;
pub mod watched;
pub mod words;

pub(crate) use stored::macros::stored;
pub(crate) use words::text;
