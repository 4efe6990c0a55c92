//! Writing part of one row of a frame, a word at a time. Every shape's inner loop is here.

use crate::base::platform::ROW_WORDS;

pub type PixelRow = [u32; ROW_WORDS];

/// A run of pixels on the screen, as its first and last word and their masks.
#[derive(Clone, Copy)]
pub struct Columns {
    pub first: usize,
    pub last: usize,
    pub head: u32,
    pub tail: u32,
}

impl Columns {
    /// `left` must be less than `right`.
    #[inline(always)]
    pub fn new(left: i32, right: i32) -> Self {
        Self {
            first: (left >> 5) as usize,
            last: ((right - 1) >> 5) as usize,
            head: (!0u32 >> (left & 31)).to_be(),
            tail: (!0u32 << (-right & 31)).to_be(),
        }
    }

    /// Replaces the run with `source(place in the row, old word)`.
    #[inline(always)]
    pub fn merge(self, row: &mut PixelRow, source: impl Fn(usize, u32) -> u32) {
        let Self { first, last, head: mut mask, tail } = self;
        if last >= ROW_WORDS {
            return;
        }
        if first < last {
            row[first] ^= (row[first] ^ source(first, row[first])) & mask;
            let mut index = first + 1;
            while index < last {
                row[index] = source(index, row[index]);
                index += 1;
            }
            mask = !0;
        }
        row[last] ^= (row[last] ^ source(last, row[last])) & mask & tail;
    }
}

/// `left` and `right` must be clipped, and may cross.
#[inline(always)]
pub fn fill_row(row: &mut PixelRow, left: i32, right: i32, word: u32) {
    if left < right {
        Columns::new(left, right).merge(row, |_, _| word);
    }
}

/// Where up to 32 pixels of a picture land in a row: in one word, and over into the next.
#[derive(Clone, Copy)]
pub struct Strip {
    shift: u32,
    words: [usize; 2],
    masks: [u32; 2],
}

impl Strip {
    /// Its top bit lands on column `x`. Only `left..right` is drawn on: a part of it, on the screen.
    #[inline(always)]
    pub fn new(x: i32, left: i32, right: i32) -> Self {
        let shift = x as u32 & 31;
        let shown = (!0u32 >> (left - x) & !0u32 << (x + 32 - right)).rotate_right(shift);
        let word = |column: i32| (column >> 5).clamp(0, ROW_WORDS as i32 - 1) as usize;
        Self {
            shift,
            words: [word(x), word(x + 32)],
            masks: [(shown & !0 >> shift).to_be(), (shown & !(!0 >> shift)).to_be()],
        }
    }

    #[inline(always)]
    pub fn draw(self, row: &mut PixelRow, opaque: u32, white: u32) {
        let opaque = opaque.rotate_right(self.shift).to_be();
        let white = white.rotate_right(self.shift).to_be();
        let [first, second] = self.words;
        row[first] ^= (row[first] ^ white) & opaque & self.masks[0];
        row[second] ^= (row[second] ^ white) & opaque & self.masks[1];
    }
}
