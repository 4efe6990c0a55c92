//! The pre-drawn stars that mark a hit: flash, word, break-up.

use super::Lens;
use crate::art::{BURST_DOUBLE, BURST_EARLY_KING, BURST_HIT, BURST_KING};
use crate::base::space::Point;
use crate::base::time::Millis;
use crate::gfx::{
    Canvas, Flipbook, Pixel, Rect, SCREEN, Sprite, Step, Tone, centre_of, nearest_pixel, rect,
};
use crate::layout::BURST_AREA;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Flash,
    FirstWord,
    /// Only a double has two, and the others keep their first.
    LastWord,
    BreakUp,
}

const PAGES: Flipbook<Page> = Flipbook::new(&[
    (Page::Flash, Burst::WORD_AT),
    (Page::FirstWord, 100),
    (Page::LastWord, 300),
    (Page::BreakUp, BREAK_UP),
]);
const BREAK_UP: Millis = 134;
/// The chips jump outward this often.
const CHIP_STEP: Millis = 33;

/// Each chip's way out from the star's centre, in eighths, and its size.
const CHIPS: [(Step, Step); 6] = [
    (Step::new(-8, -3), Step::new(6, 3)),
    (Step::new(-3, -6), Step::new(3, 5)),
    (Step::new(4, -6), Step::new(4, 4)),
    (Step::new(8, -1), Step::new(6, 3)),
    (Step::new(1, 6), Step::new(3, 4)),
    (Step::new(-6, 4), Step::new(5, 3)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hit {
    Clean,
    /// Two kubbs, and `extra` more.
    Double {
        extra: u8,
    },
    King,
    /// The king, while a kubb still stands.
    EarlyKing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Burst {
    pub hit: Hit,
    pub contact: Point,
    /// Since the contact, by the clock and not in slow motion.
    pub age: Millis,
    pub reduce_flashing: bool,
}

impl Burst {
    pub const DURATION: Millis = PAGES.duration();
    /// The age at which the word appears, and its sound with it.
    pub const WORD_AT: Millis = 66;

    pub fn inverts_screen(&self) -> bool {
        self.hit == Hit::King && self.age < Self::WORD_AT && !self.reduce_flashing
    }

    pub(super) fn sprite(&self) -> Option<&'static Sprite<'static>> {
        let sheet: &[Sprite] = match self.hit {
            Hit::Clean => &BURST_HIT,
            Hit::Double { .. } => &BURST_DOUBLE,
            Hit::King => &BURST_KING,
            Hit::EarlyKing => &BURST_EARLY_KING,
        };
        let last = sheet.len() - 1;
        match PAGES.once(self.age)? {
            Page::Flash => sheet.first().filter(|_| !self.inverts_screen()),
            Page::FirstWord => sheet.get(1),
            Page::LastWord => sheet.get(last - 1),
            Page::BreakUp => sheet.get(last),
        }
    }

    /// Where the sprite's pivot goes: on the contact, or as near as keeps the whole on screen.
    pub(super) fn place(&self, sprite: &Sprite, lens: &Lens) -> Pixel {
        let contact = lens.project(self.contact).map_or(centre_of(SCREEN), nearest_pixel);
        let bounds = sprite.bounds(contact);
        contact
            + (BURST_AREA.min - bounds.min).max(Step::zero())
            + (BURST_AREA.max - bounds.max).min(Step::zero())
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens) {
        let Some(sprite) = self.sprite() else { return };
        let at = self.place(sprite, lens);
        canvas.sprite(sprite, at);
        let bounds = sprite.bounds(at);
        if let Some(age) = self.age.checked_sub(Self::DURATION - BREAK_UP) {
            let age = (age / CHIP_STEP) as i32;
            for (way, size) in CHIPS {
                let flown = way * (bounds.width() / 3 + 7 * age) / 8 + Step::new(0, age * age);
                let corner = centre_of(bounds) + flown;
                let chip = Rect::new(corner, corner + size);
                canvas.fill(chip.inflate(1, 1), Tone::White);
                canvas.fill(chip, Tone::Black);
            }
        } else if let (Hit::Double { extra }, Self::WORD_AT..) = (self.hit, self.age) {
            for pip in 0..i32::from(extra) {
                let kubb = rect(bounds.min.x + 19 + 12 * pip, bounds.max.y - 27, 11, 17);
                canvas.fill(kubb.inflate(1, 1), Tone::White);
                canvas.fill(kubb, Tone::Black);
                canvas.fill(rect(kubb.min.x + 2, kubb.min.y + 2, 5, 13), Tone::White);
            }
        }
    }
}
