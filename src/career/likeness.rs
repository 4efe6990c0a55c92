//! The faces and figures that people pick from.

use crate::art::{self, FarFigure, LIKENESSES};
use crate::base::stored;
use crate::gfx::Sprite;

const COUNT: u8 = 12;
/// They come first, and the rest are children.
const GROWN_UPS: u8 = 8;

/// A name and a figure for each frame of [`LIKENESSES`]. Saves keep the place, so only append.
static CAST: [(&str, &FarFigure); COUNT as usize] = [
    ("BOBBLE HAT", &art::FIGURE_BOBBLE),
    ("FRINGE", &art::FIGURE_BOB),
    ("BEARD", &art::FIGURE_BEARD),
    ("CURLS", &art::FIGURE_CURLS),
    ("QUIFF", &art::FIGURE_QUIFF),
    ("SPECTACLES", &art::FIGURE_BUN),
    ("HEADSCARF", &art::FIGURE_SCARF),
    ("MOUSTACHE", &art::FIGURE_WHISKERS),
    ("FLOWERS", &art::FIGURE_WREATH),
    ("CAP", &art::FIGURE_CAP),
    ("BUNCHES", &art::FIGURE_PUFFS),
    ("BEAR CUB", &art::FIGURE_BEAR),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Likeness(u8);

impl Likeness {
    pub const FIRST: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..COUNT).map(Self)
    }

    /// For the `number`th person to join, until they pick one.
    pub(super) const fn given(number: u32, is_child: bool) -> Self {
        let (first, count) = if is_child { (GROWN_UPS, COUNT - GROWN_UPS) } else { (0, GROWN_UPS) };
        Self(first + (number % count as u32) as u8)
    }

    /// So many places on, going round.
    pub const fn turned(self, by: i32) -> Self {
        Self((self.0 as i32 + by).rem_euclid(COUNT as i32) as u8)
    }

    pub const fn name(self) -> &'static str {
        CAST[self.0 as usize].0
    }

    pub const fn portrait(self) -> &'static Sprite<'static> {
        &LIKENESSES[self.0 as usize]
    }

    pub const fn figure(self) -> &'static FarFigure {
        CAST[self.0 as usize].1
    }
}

stored!(struct Likeness(place in 0..COUNT));
