//! The cup, what became of everyone, and the homecoming.

use super::stops::Stop;
use super::story::HOMECOMING;
use crate::art::fonts::{DISPLAY, READING};
use crate::art::{ENDING, HOME, SMALL_KEEPSAKES};
use crate::base::text;
use crate::base::words::Sentence;
use crate::career::profile::Profile;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, SCREEN, Step, Tone, centre_of};
use crate::hud::{Key, draw_hints};
use crate::layout::PAGE_FOOTER;
use crate::layout::tour::{
    FAREWELL_HEADER, FAREWELL_LINE, FAREWELL_PORTRAIT, HOME_LINE, SHELF_PLACE,
};
use crate::opponent::{Face, Rival};
use crate::screens::card::{Card, draw_lines};

const PORTRAITS_A_ROW: i32 = 4;
const PORTRAITS_A_PAGE: usize = 8;

#[inline(never)]
pub fn draw_cup(canvas: &mut Canvas, font: &Font, profile: &Profile) {
    let rivalries = &profile.tour.rivalries;
    let tally: Sentence = match rivalries.iter().map(|with| u32::from(with.score.lost)).sum() {
        0u32 => text!("Not one match lost."),
        1 => text!("Only one match lost."),
        lost => text!("{lost} matches lost."),
    };
    Card {
        board: &ENDING,
        kicker: "CHAMPION",
        name: profile.people.owner().name(),
        lines: &["Every ground, every rival.", &tally, "All Sweden knows your arm."],
        hints: &[(Key::A, "NEXT")],
    }
    .draw(canvas, font);
}

/// The rivals gather one at a time, up to `latest`, and a full page gives way to the next.
#[inline(never)]
pub fn draw_farewell(canvas: &mut Canvas, font: &Font, latest: Rival) {
    let white = |font, align| Pen::new(font, Tone::White, align);
    canvas.fill(SCREEN, Tone::Black);
    canvas.label("TACK FÖR I DAG!", FAREWELL_HEADER, white(&DISPLAY, Align::Left));
    let hint = (Key::A, if latest == super::FINALIST { "GO HOME" } else { "NEXT" });
    draw_hints(canvas, &[hint], FAREWELL_HEADER, white(font, Align::Right));
    let first = latest as usize / PORTRAITS_A_PAGE * PORTRAITS_A_PAGE;
    for (number, &rival) in (0..).zip(&Rival::ALL[first..]).take(PORTRAITS_A_PAGE) {
        let cell = Step::new(number % PORTRAITS_A_ROW, number / PORTRAITS_A_ROW);
        let place = FAREWELL_PORTRAIT.translate(cell * FAREWELL_PORTRAIT.width());
        if rival <= latest {
            canvas.sprite(rival.character().portrait(Face::Glad), place.min);
            canvas.frame(place, 2, Tone::Black);
        } else {
            for way in [Step::new(0, 1), Step::new(0, -1)] {
                canvas.arrowhead(centre_of(place) + way * 5, way, 6, Tone::White);
            }
        }
        canvas.frame(place.inflate(-1, -1), if rival == latest { 3 } else { 1 }, Tone::White);
    }
    canvas.label(Stop::of(latest).farewell, FAREWELL_LINE, white(&READING, Align::Centre));
}

/// Mormor's lawn, over a shelf of all that the trip has gathered.
#[inline(never)]
pub fn draw_home(canvas: &mut Canvas, font: &Font, passage: usize) {
    let white = |font| Pen::new(font, Tone::White, Align::Centre);
    canvas.sprite(&HOME, Pixel::zero());
    for (number, keepsake) in (0..).zip(&SMALL_KEEPSAKES) {
        canvas
            .sprite(keepsake, centre_of(SHELF_PLACE) + Step::new(number * SHELF_PLACE.width(), 0));
    }
    draw_lines(canvas, &HOMECOMING[passage], HOME_LINE, white(&READING));
    let hint = (Key::A, if passage + 1 < HOMECOMING.len() { "NEXT" } else { "THE END" });
    draw_hints(canvas, &[hint], PAGE_FOOTER, white(font));
}
