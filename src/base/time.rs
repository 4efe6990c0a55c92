//! Time as the game counts it, so that the frame rate changes nothing but smoothness.

pub type Millis = u32;
