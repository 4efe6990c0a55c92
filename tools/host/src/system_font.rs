//! A stand-in for the Playdate's label font, which no PC has.

use std::collections::BTreeMap;

use kubb::platform::SystemGlyph;
use kubb::probe::gfx::Font;

/// The row of the system font's cell in which its capitals start.
const CAPITALS_TOP: i32 = 2;

#[derive(Clone, Debug, Default)]
pub struct SystemFont {
    pub glyphs: BTreeMap<char, SystemGlyph>,
    pub kerning: BTreeMap<(char, char), i8>,
}

impl SystemFont {
    /// A face set `extra` pixels a letter wider. Like the device's font, it has only ASCII.
    pub fn wider_than(font: &Font, extra: u8) -> Self {
        let glyphs = font.glyphs.iter().filter(|glyph| glyph.letter.is_ascii()).map(|glyph| {
            let stride = usize::from(glyph.width.div_ceil(32));
            let rows = std::array::from_fn(|row| {
                let y = row as i32 - CAPITALS_TOP - i32::from(glyph.top);
                if stride == 0 || !(0..glyph.height.into()).contains(&y) {
                    return 0;
                }
                let ink = font.ink[usize::from(glyph.offset) + y as usize * stride];
                (ink >> 16 >> glyph.left.clamp(0, 16)) as u16
            });
            // The system adds its tracking of 1 to this advance.
            (glyph.letter, SystemGlyph { rows, advance: (glyph.advance + extra).saturating_sub(1) })
        });
        let kerning = font.kerning.iter().map(|&(left, right, change)| ((left, right), change));
        Self { glyphs: glyphs.collect(), kerning: kerning.collect() }
    }
}
