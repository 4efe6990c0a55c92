//! The black plaque beside a list of people: one person's rating and results at a glance.

use crate::art::fonts::DISPLAY_LARGE;
use crate::base::text;
use crate::base::words::Words;
use crate::career::people::{MOST_PEOPLE, Person};
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Tone, rect};
use crate::layout::people::{CAPTION, FIGURE, FOOTNOTE, PLAQUE, WINDOW};
use crate::screens::figures::{draw_baton, draw_block, draw_kubb};

const GAMES_SHOWN: usize = 6;
const PEGS_A_ROW: usize = 16;

fn draw_frame(canvas: &mut Canvas, font: &Font, figure: u32, caption: &str, footnote: &str) {
    canvas.fill(PLAQUE, Tone::Black);
    canvas.frame(PLAQUE.inflate(-2, -2), 1, Tone::White);
    canvas.fill(WINDOW, Tone::White);
    let (figure, pen): (Words, _) =
        (text!("{}", figure.min(9999)), |font| Pen::new(font, Tone::White, Align::Centre));
    canvas.label(&figure, FIGURE, pen(&DISPLAY_LARGE));
    canvas.label(caption, CAPTION, pen(font));
    canvas.label(footnote, FOOTNOTE, pen(font));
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
    draw_frame(canvas, font, person.rating.points().into(), "RATING", &footnote);
    let (ground, pitch) = (WINDOW.max.y - 11, (WINDOW.width() - 4) / GAMES_SHOWN as i32);
    for place in 0..GAMES_SHOWN {
        let left = WINDOW.min.x + 3 + place as i32 * pitch;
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
    draw_frame(canvas, font, (MOST_PEOPLE - taken) as u32, "PLACES FREE", &footnote);
    for place in 0..MOST_PEOPLE {
        let (column, row) = ((place % PEGS_A_ROW) as i32, (place / PEGS_A_ROW) as i32);
        let peg = rect(WINDOW.min.x + 4 + column * 8, WINDOW.min.y + 5 + row * 13, 6, 10);
        canvas.fill(peg, if place < taken { Tone::Black } else { Tone::White });
        canvas.frame(peg, 1, Tone::Black);
    }
}
