//! Compiled art, as `build.rs` lays it out.

/// A 1-bit picture.
#[derive(Clone, Copy, Debug)]
pub struct Sprite<'a> {
    pub width: u16,
    pub height: u16,
    /// The pixel that lands on the point where the sprite is drawn.
    pub pivot: (i16, i16),
    /// Row by row, a word for each 32 pixels. The top bit is the leftmost pixel.
    pub white: &'a [u32],
    /// Laid out as `white` is, with 1 for opaque. A sprite with no clear pixel has none.
    pub mask: Option<&'a [u32]>,
}

#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    pub letter: char,
    /// Pixels to the next letter, tracking included.
    pub advance: u8,
    /// From the pen to the bitmap's left edge.
    pub left: i8,
    /// From the top of the capitals down to the bitmap's top edge; negative for an accent.
    pub top: i8,
    pub width: u8,
    pub height: u8,
    /// Where its rows start in [`Font::ink`].
    pub offset: u16,
}

#[derive(Clone, Copy, Debug)]
pub struct Font<'a> {
    pub capital_height: u8,
    /// Sorted by letter.
    pub glyphs: &'a [Glyph],
    /// Changes of advance, sorted by the pair.
    pub kerning: &'a [(char, char, i8)],
    /// Each glyph row is `width.div_ceil(32)` words. The top bit is the leftmost pixel; 1 is ink.
    pub ink: &'a [u32],
}
