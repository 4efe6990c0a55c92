//! The throw, acted out over and over by a large crank and gauge.

use core::ops::Range;

use crate::art::fonts::{DISPLAY, READING};
use crate::art::{BURST_HIT, LESSON};
use crate::base::math;
use crate::base::space::Degrees;
use crate::base::time::Millis;
use crate::career::profile::Profile;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, ScreenVector, Stroke, Tone};
use crate::hud::{Gauge, Key, draw_hints};
use crate::layout::{
    LESSON_BURST, LESSON_BUTTON_A, LESSON_CAPTION, LESSON_CRANK, LESSON_GAUGE, LESSON_HEADING,
    LESSON_HINTS,
};
use crate::throw::FULL_WIND;

/// When each part of the motion begins.
const WIND: Millis = 330;
const HOLD: Millis = 1470;
const SECOND_CAPTION: Millis = 1870;
const SWING: Millis = 2000;
const TAP: Range<Millis> = 2170..2330;
const SWUNG: Millis = 2300;
const HIT: Millis = 2600;
const RETURN: Millis = 3470;
const END: Millis = 3800;

const WOUND: Degrees = 90.0;
const FOLLOW_THROUGH: Degrees = -60.0;
const HALF_BAND: Degrees = 12.0;
const CRANK_LENGTH: f32 = 44.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Demonstration {
    age: Millis,
    docked: bool,
}

impl Demonstration {
    pub const fn new(docked: bool) -> Self {
        Self { age: 0, docked }
    }

    /// Plays a frame, and says whether the picture changed.
    pub fn advance(&mut self, elapsed: Millis, docked: bool) -> bool {
        let look = |it: &Self| (math::round(it.angle()), it.caption(), it.presses_a(), it.hits());
        let before = look(self);
        *self = Self { age: (self.age + elapsed) % END, docked };
        look(self) != before
    }

    /// Back from 6 o'clock.
    fn angle(self) -> Degrees {
        let share = |from: Millis, to: Millis| (self.age - from) as f32 / (to - from) as f32;
        match self.age {
            ..WIND => 0.0,
            WIND..HOLD => WOUND * math::ease(share(WIND, HOLD)),
            HOLD..SWING => WOUND,
            SWING..RETURN => math::lerp(WOUND, FOLLOW_THROUGH, math::ease(share(SWING, SWUNG))),
            _ => math::lerp(FOLLOW_THROUGH, 0.0, math::ease(share(RETURN, END))),
        }
    }

    fn caption(self) -> &'static str {
        match (self.docked, self.age < SECOND_CAPTION) {
            (false, true) => "Wind the crank back to the grey band.",
            (false, false) => "Then flick it forward.",
            (true, true) => "Hold A to wind back to the grey band.",
            (true, false) => "Let go, then tap A at the bottom.",
        }
    }

    fn hits(self) -> bool {
        (HIT..RETURN).contains(&self.age)
    }

    fn presses_a(self) -> bool {
        self.docked && ((WIND..SWING).contains(&self.age) || TAP.contains(&self.age))
    }

    #[inline(never)]
    pub fn draw(self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        let pen = |font| Pen::new(font, Tone::White, Align::Centre);
        canvas.sprite(&LESSON, Pixel::zero());
        canvas.label("LEARN TO THROW", LESSON_HEADING, pen(&DISPLAY));
        canvas.label(self.caption(), LESSON_CAPTION, pen(&READING));
        let leave = if profile.lesson_offered { "BACK" } else { "SKIP" };
        let hints = [(Key::A, "TRY IT"), (Key::B, leave), (Key::Crank, "UNDOCK TO CRANK")];
        draw_hints(canvas, &hints[..2 + usize::from(self.docked)], LESSON_HINTS, pen(font));
        if self.hits() {
            canvas.sprite(&BURST_HIT[1], LESSON_BURST);
        }
        let band = ((WOUND - HALF_BAND) / FULL_WIND, (WOUND + HALF_BAND) / FULL_WIND);
        Gauge::new(self.angle().max(0.0), Some(band)).draw_at(canvas, LESSON_GAUGE);
        if !self.docked {
            draw_crank(
                canvas,
                if profile.people.owner().habit.reversed { -self.angle() } else { self.angle() },
            );
        } else if self.presses_a() {
            for (radius, tone) in [(15.0, Tone::Black), (13.0, Tone::White), (10.0, Tone::Black)] {
                canvas.disc(LESSON_BUTTON_A, radius, tone);
            }
            let corner = LESSON_BUTTON_A - ScreenVector::new(0.0, 6.0);
            canvas.text("A", corner.to_i32(), pen(&READING));
        }
    }
}

fn draw_crank(canvas: &mut Canvas, angle: Degrees) {
    let (sin, cos) = math::rough_sin_cos(angle.to_radians());
    let handle = LESSON_CRANK + ScreenVector::new(-sin, cos) * CRANK_LENGTH;
    for (edge, tone) in [(2.0, Tone::White), (0.0, Tone::Black)] {
        canvas.line(LESSON_CRANK, handle, Stroke::solid(9 + 2 * edge as i32, tone));
        canvas.disc(LESSON_CRANK, 8.0 + edge, tone);
        canvas.disc(handle, 12.0 + edge, tone);
    }
    canvas.disc(LESSON_CRANK, 3.0, Tone::White);
    canvas.disc(handle, 8.5, Tone::White);
    canvas.disc(handle + ScreenVector::new(1.5, 1.5), 7.5, Tone::Black);
}
