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
    /// Wide, low marks, such as ripples or drifts: three near, three middle and three far.
    pub swathes: [Sprite<'static>; 9],
}

/// The sheets of one person. docs/art.md names the frames.
#[derive(Debug)]
pub struct Looks {
    pub faces: &'static [Sprite<'static>; 5],
    /// Waiting at the far end.
    pub far: &'static FarFigure,
    /// Throwing from the near end.
    pub near: &'static [Sprite<'static>; 12],
}

pub type FarFigure = [Sprite<'static>; 10];

include!(concat!(env!("OUT_DIR"), "/art.rs"));
