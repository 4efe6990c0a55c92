//! The pages between matches: the letter that starts the trip, each arrival and each parting.

use super::stops::Stop;
use super::story::{LETTER, Leg};
use crate::art::fonts::{DISPLAY, READING};
use crate::art::{GROUNDS, HANDOFF, KEEPSAKES, PARTING, RIDES};
use crate::base::math;
use crate::base::time::Millis;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, SCREEN, Step, Tone, Tween, rect};
use crate::hud::{Key, draw_hints};
use crate::layout::PAGE_FOOTER;
use crate::layout::tour::{ARRIVAL_LINE, KEEPSAKE, RIDE, ROAD, SIGN, SIGN_GROUND, SIGN_TOWN};
use crate::opponent::Rival;
use crate::screens::card::{Card, draw_lines};

/// How long the ride takes to pull up at the sign.
pub const RIDING_IN: Millis = 1100;

#[inline(never)]
pub fn draw_letter(canvas: &mut Canvas, font: &Font) {
    let hints = &[(Key::A, "SET OFF"), (Key::B, "MAP")];
    Card { board: &HANDOFF, kicker: "FROM YOUR GRAN", name: "MORMOR", lines: &LETTER, hints }
        .draw(canvas, font);
}

#[inline(never)]
pub fn draw_arrival(canvas: &mut Canvas, font: &Font, rival: Rival, age: Millis) {
    let white = |font| Pen::new(font, Tone::White, Align::Centre);
    canvas.fill(SCREEN, Tone::Black);
    canvas.sprite(&GROUNDS[rival.ground() as usize], Pixel::zero());
    canvas.fill(ROAD, Tone::White);
    draw_sign(canvas, font, Stop::of(rival));

    let ride = &RIDES[rival.ground() as usize];
    let to_go = 1.0 - Tween::between(0, RIDING_IN).linear(age);
    let behind = to_go * to_go * (RIDE.x + i32::from(ride.width) / 2) as f32;
    canvas.sprite(ride, RIDE - Step::new(math::round(behind), 0));
    draw_lines(canvas, &Leg::to(rival).arrival, ARRIVAL_LINE, white(&READING));
    draw_hints(canvas, &[(Key::A, "ARRIVE"), (Key::B, "MAP")], PAGE_FOOTER, white(font));
}

fn draw_sign(canvas: &mut Canvas, font: &Font, stop: &Stop) {
    for x in [SIGN.min.x + 22, SIGN.max.x - 26] {
        canvas.fill(rect(x, SIGN.max.y + 1, 4, ROAD.min.y - SIGN.max.y), Tone::White);
    }
    for (x, y) in [(0, -2), (-1, -1), (-2, 0)] {
        canvas.fill(SIGN.inflate(x, y), Tone::White);
    }
    canvas.frame(SIGN.inflate(-3, -3), 2, Tone::Black);
    let black = |font| Pen::new(font, Tone::Black, Align::Centre);
    canvas.label(stop.town, SIGN_TOWN, black(&DISPLAY));
    canvas.label(stop.ground, SIGN_GROUND, black(font));
}

#[inline(never)]
pub fn draw_parting(canvas: &mut Canvas, font: &Font, rival: Rival) {
    let (name, lines) = (Stop::of(rival).town, &Leg::to(rival).parting);
    Card { board: &PARTING, kicker: "LEAVING", name, lines, hints: &[(Key::A, "ONWARD")] }
        .draw(canvas, font);
    canvas.sprite(&KEEPSAKES[rival.ground() as usize], KEEPSAKE);
}
