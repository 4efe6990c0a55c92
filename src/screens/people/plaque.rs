//! The black plaque beside a list of people: one person's looks, rating and results at a glance.

use crate::art::fonts::{DISPLAY, DISPLAY_LARGE};
use crate::base::text;
use crate::base::words::Words;
use crate::career::people::{MOST_PEOPLE, Person};
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Tone, centre_of, rect};
use crate::layout::people::{
    CAPTION, FACE, FIGURE, FOOTNOTE, FORM, PLAQUE, RATING, RATING_CAPTION, STAND, WINDOW,
};
use crate::screens::figures::{draw_baton, draw_block, draw_kubb};
use crate::view::FarPose;

const GAMES_SHOWN: usize = 6;
const PEGS_A_ROW: usize = 16;

pub fn draw_ground(canvas: &mut Canvas) {
    canvas.fill(PLAQUE, Tone::Black);
    canvas.frame(PLAQUE.inflate(-2, -2), 1, Tone::White);
}

fn pen<'a>(font: &'a Font) -> Pen<'a> {
    Pen::new(font, Tone::White, Align::Centre)
}

/// The window shows a standing kubb for each recent win, a fallen one for each loss, and a baton
/// for each game not yet played.
#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, person: &Person) {
    let records = &person.records;
    let latest = &records.recent[records.recent.len().saturating_sub(GAMES_SHOWN)..];
    let footnote: Words = match records.games_played().min(999) {
        0 => text!("NO GAMES YET"),
        played => text!("WON {} OF {played}", records.games_won().min(played)),
    };
    let rating: Words = text!("{}", person.rating.points().min(9999));
    draw_ground(canvas);
    super::draw_face(canvas, person.likeness(), FACE);
    canvas.label(&rating, RATING, pen(&DISPLAY));
    canvas.label("RATING", RATING_CAPTION, pen(font));
    canvas.fill(STAND, Tone::White);
    let feet = Pixel::new(centre_of(STAND).x - 1, STAND.max.y - 3);
    canvas.sprite(FarPose::Wait.of(person.likeness().figure()).0, feet);
    canvas.fill(FORM, Tone::White);
    canvas.label(&footnote, FOOTNOTE, pen(font));
    let (ground, pitch) = (FORM.max.y - 4, (FORM.width() - 4) / GAMES_SHOWN as i32);
    for place in 0..GAMES_SHOWN {
        let left = FORM.min.x + 3 + place as i32 * pitch;
        match latest.get(place) {
            Some(game) if game.won => draw_kubb(canvas, Pixel::new(left + 4, ground)),
            Some(_) => draw_block(canvas, rect(left, ground - 8, 16, 8), Tone::Grey),
            None => draw_baton(canvas, Pixel::new(left + 6, ground)),
        }
        canvas.fill(rect(left, ground, pitch - 3, 2), Tone::Black);
    }
}

/// In the window is a peg for each place, black where it is taken.
#[inline(never)]
pub fn draw_free_places(canvas: &mut Canvas, font: &Font, taken: usize) {
    let footnote: Words = text!("{taken} OF {MOST_PEOPLE} TAKEN");
    let free: Words = text!("{}", MOST_PEOPLE - taken);
    draw_ground(canvas);
    canvas.label(&free, FIGURE, pen(&DISPLAY_LARGE));
    canvas.label("PLACES FREE", CAPTION, pen(font));
    canvas.fill(WINDOW, Tone::White);
    canvas.label(&footnote, FOOTNOTE, pen(font));
    for place in 0..MOST_PEOPLE {
        let (column, row) = ((place % PEGS_A_ROW) as i32, (place / PEGS_A_ROW) as i32);
        let peg = rect(WINDOW.min.x + 4 + column * 8, WINDOW.min.y + 5 + row * 13, 6, 10);
        canvas.fill(peg, if place < taken { Tone::Black } else { Tone::White });
        canvas.frame(peg, 1, Tone::Black);
    }
}
