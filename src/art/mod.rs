//! The fonts, boards and sheets that `build.rs` compiles from `assets/`. docs/art.md maps them.

#[cfg(not(target_os = "none"))]
pub(crate) mod bundle;

use crate::gfx::Sprite;

/// How a playing surface looks.
#[derive(Debug)]
pub struct Theme {
    /// Near, middle and far, each in three variations. The pivot is the bottom centre.
    pub tufts: [[Sprite<'static>; 3]; 3],
    /// The rows of an 8 x 8 tile. The top bit is the leftmost pixel; 1 is ink.
    pub rough: [u8; 8],
    /// Tiles from left to right. The pivot is the bottom left pixel.
    pub horizon: Sprite<'static>,
}

include!(concat!(env!("OUT_DIR"), "/art.rs"));
