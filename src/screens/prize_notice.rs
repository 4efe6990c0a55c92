//! The notice of a new prize. It lies over the picture of a calm screen for a moment, and takes no
//! press, so nobody has to wait for it.

use crate::art::PRIZES;
use crate::art::fonts::DISPLAY;
use crate::base::sound::Sound;
use crate::base::text;
use crate::base::time::Millis;
use crate::base::words::Words;
use crate::career::collection::{Collection, Prize, PrizeSet};
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Tone};
use crate::layout::collection::{
    PRIZE_NOTICE, PRIZE_NOTICE_HEADING, PRIZE_NOTICE_NAME, PRIZE_NOTICE_PICTURE,
};
use crate::play::Tick;

/// The screen has this long to itself first, so that a result and its tune come before the prize.
const WAIT: Millis = 1600;
/// One that is left sooner than this is announced again.
const READ: Millis = 900;
const SHOWN_FOR: Millis = 2600;
/// More than this many are announced together.
const MOST_ONE_BY_ONE: usize = 3;

pub struct PrizeNotice {
    /// Where the screen has room, and how long it has had it or has shown the present prize.
    place: Option<Pixel>,
    age: Millis,
    /// With the number that it stands for.
    shown: Option<(&'static Prize, usize)>,
}

impl PrizeNotice {
    pub const NONE: Self = Self { place: None, age: 0, shown: None };

    /// Whether it needs updating.
    pub const fn is_due(&self, collection: &Collection) -> bool {
        self.place.is_some() || !collection.untold.is_empty()
    }

    pub fn name(&self) -> Option<&'static str> {
        self.shown.map(|(prize, _)| prize.name)
    }

    /// `place` is where the screen has room for it, if it is calm.
    #[inline(never)]
    pub fn update(&mut self, tick: &mut Tick, place: Option<Pixel>, collection: &mut Collection) {
        if place != self.place {
            if self.shown.is_some() {
                tick.redraw();
            }
            *self = Self { place, ..Self::NONE };
        }
        if place.is_none() {
            return;
        }
        let age = tick.age(&mut self.age);
        match self.shown {
            Some((prize, 1)) if age >= READ => collection.untold.remove(prize),
            Some(_) if age >= READ => collection.untold = PrizeSet::EMPTY,
            _ => {}
        }
        if age >= if self.shown.is_some() { SHOWN_FOR } else { WAIT } {
            self.show_next(tick, collection);
        }
    }

    fn show_next(&mut self, tick: &mut Tick, collection: &mut Collection) {
        let count = collection.untold.iter().count();
        let together = if count > MOST_ONE_BY_ONE { count } else { 1 };
        (self.shown, self.age) = (collection.untold.iter().last().map(|it| (it, together)), 0);
        tick.redraw();
        if self.shown.is_some() {
            // Wood set down on a shelf. A sting would cut into the result's own.
            tick.sound(Sound::KingSoft);
        } else {
            (*self, collection.untold) = (Self::NONE, PrizeSet::EMPTY);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font) {
        if let Some((middle, (prize, together))) = self.place.zip(self.shown) {
            draw(canvas, font, middle, prize, together);
        }
    }
}

#[inline(never)]
pub(super) fn draw(
    canvas: &mut Canvas,
    font: &Font,
    middle: Pixel,
    prize: &Prize,
    together: usize,
) {
    let [whole, heading, name] = [PRIZE_NOTICE, PRIZE_NOTICE_HEADING, PRIZE_NOTICE_NAME]
        .map(|area| area.translate(middle.to_vector()));
    canvas.fill(whole.inflate(2, 2), Tone::White);
    canvas.frame(whole, 3, Tone::Black);
    canvas.fill(heading, Tone::Black);
    canvas.fill(name, Tone::Black);
    canvas.sprite(&PRIZES[usize::from(prize.id)], PRIZE_NOTICE_PICTURE + middle.to_vector());
    let (above, below): (Words, _) = match together {
        1 => (text!("A PRIZE!"), prize.name),
        _ => (text!("{together} PRIZES!"), "IN THE CLUBHOUSE"),
    };
    canvas.label(&above, heading, Pen::new(&DISPLAY, Tone::White, Align::Centre));
    canvas.label(below, name, Pen::new(font, Tone::White, Align::Centre));
}
