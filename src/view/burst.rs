//! The pre-drawn stars that mark a hit: flash, word, break-up.

use super::Lens;
use crate::art::{BURST_DOUBLE, BURST_HIT, BURST_KING};
use crate::base::space::Point;
use crate::gfx::{Canvas, Pixel, Rect, SCREEN, Sprite, Step, Tone, centre_of, nearest_pixel, rect};
use crate::layout::BURST_AREA;

/// Frames at 30 fps.
const FLASH: u8 = 2;
const WORD: u8 = 12;
const BREAK_UP: u8 = 4;
const SECOND_WORD_DELAY: u8 = 3;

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
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Burst {
    pub hit: Hit,
    pub contact: Point,
    /// Frames since the contact.
    pub frame: u8,
    pub reduce_flashing: bool,
}

impl Burst {
    pub const FRAMES: u8 = FLASH + WORD + BREAK_UP;
    /// The frame on which the word appears, and its sound with it.
    pub const WORD_FRAME: u8 = FLASH;

    pub fn inverts_screen(&self) -> bool {
        self.hit == Hit::King && self.frame < FLASH && !self.reduce_flashing
    }

    pub(super) fn sprite(&self) -> Option<&'static Sprite<'static>> {
        let sheet: &[Sprite] = match self.hit {
            Hit::Clean => &BURST_HIT,
            Hit::Double { .. } => &BURST_DOUBLE,
            Hit::King => &BURST_KING,
        };
        let last = sheet.len() - 1;
        match self.frame {
            _ if self.inverts_screen() => None,
            frame if frame < FLASH => sheet.first(),
            frame if frame < FLASH + SECOND_WORD_DELAY => sheet.get(1),
            frame if frame < FLASH + WORD => sheet.get(last - 1),
            frame if frame < Self::FRAMES => sheet.get(last),
            _ => None,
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
        if let Some(age) = self.frame.checked_sub(FLASH + WORD).map(i32::from) {
            for (way, size) in CHIPS {
                let flown = way * (bounds.width() / 3 + 7 * age) / 8 + Step::new(0, age * age);
                let corner = centre_of(bounds) + flown;
                let chip = Rect::new(corner, corner + size);
                canvas.fill(chip.inflate(1, 1), Tone::White);
                canvas.fill(chip, Tone::Black);
            }
        } else if let (Hit::Double { extra }, FLASH..) = (self.hit, self.frame) {
            for pip in 0..i32::from(extra) {
                let kubb = rect(bounds.min.x + 14 + 12 * pip, bounds.max.y - 22, 11, 17);
                canvas.fill(kubb.inflate(1, 1), Tone::White);
                canvas.fill(kubb, Tone::Black);
                canvas.fill(rect(kubb.min.x + 2, kubb.min.y + 2, 5, 13), Tone::White);
            }
        }
    }
}
