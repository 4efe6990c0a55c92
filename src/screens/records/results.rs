//! Games won and lost in each way of playing, and the rates that have no chart.

use crate::art::fonts::{DISPLAY, READING};
use crate::base::text;
use crate::base::words::Sentence;
use crate::career::people::Person;
use crate::gfx::{Align, Canvas, Font, Pen, Step, Tone, rect};
use crate::layout::records::{MODE, MODE_BAR, MODE_SCORE, RATE, RATE_CAPTION};
use crate::screens::figures::{self, Scale};
use crate::screens::menu::draw_help;

/// By [`Mode`](crate::career::records::Mode).
const MODES: [&str; 4] = ["QUICK GAME", "VS PLAYDATE", "THE RIVALS", "PASS & PLAY"];

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, person: &Person) {
    let records = &person.records;
    let pen = |font, align| Pen::new(font, Tone::Black, align);
    for (line, (name, score)) in (0..).zip(MODES.into_iter().zip(records.scores)) {
        let down = Step::new(0, line * MODE.height());
        canvas.label(name, MODE.translate(down), pen(&READING, Align::Left));
        let figure = figures::score(score.won.min(999), score.lost.min(999));
        canvas.label(&figure, MODE_SCORE.translate(down), pen(&DISPLAY, Align::Right));
        // A baton, black for the share that was won.
        let bar = MODE_BAR.translate(down);
        let inside = bar.inflate(-2, -2);
        canvas.fill(bar.inflate(0, -2), Tone::Black);
        canvas.fill(bar.inflate(-1, 0), Tone::Black);
        let won = (u32::from(score.won) * inside.width() as u32).checked_div(score.played());
        canvas.fill(inside, if won.is_some() { Tone::Hatched } else { Tone::White });
        canvas.fill(
            rect(inside.min.x, inside.min.y, won.unwrap_or(0) as i32, inside.height()),
            Tone::Black,
        );
    }
    let throwing = &records.throwing;
    let rates = [
        (throwing.field, "FIELD"),
        (throwing.from_advantage, "ADVANTAGE"),
        (throwing.thrown_in, "THROW-INS"),
        (throwing.king, "KING"),
    ];
    canvas.fill(rect(RATE.min.x, RATE.min.y - 5, RATE.width() * 4, 46), Tone::Black);
    for (number, (rate, caption)) in (0..).zip(rates) {
        let along = Step::new(number * RATE.width(), 0);
        let white = |font| Pen::new(font, Tone::White, Align::Centre);
        canvas.label(&Scale::Percent.show(rate), RATE.translate(along), white(&DISPLAY));
        canvas.label(caption, RATE_CAPTION.translate(along), white(font));
    }
    let (name, won) = (person.name(), records.games_won());
    let summary: Sentence = match records.games_played() {
        0 => text!("No king has fallen yet."),
        played => text!("{name} has won {won} of {played}."),
    };
    draw_help(canvas, &summary);
}
