//! Each person's rating and what the game did to it, at the foot of the result card's picture.

use crate::art::PENNANTS;
use crate::art::fonts::{DISPLAY, READING};
use crate::base::text;
use crate::base::words::Words;
use crate::career::rating::RatingChange;
use crate::career::session::Session;
use crate::gfx::{Align, Canvas, Font, Pen, Step, Tone};
use crate::layout::match_cards::{
    RATING_CAPTION, RATING_CHANGE, RATING_LINE, RATING_PENNANT, RATING_POINTS,
};
use crate::screens::card::draw_captioned_plate;

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, session: &Session) {
    let rated = session.benches.each_ref().map(|bench| bench.seats().first()?.rated);
    let lines = rated.iter().flatten().count() as i32;
    if lines == 0 {
        return;
    }
    let up = |lines: i32| Step::new(0, -lines * RATING_LINE.height());
    let caption = RATING_CAPTION.translate(up(lines - 1));
    let heading = if lines == 1 { "YOUR RATING" } else { "RATINGS" };
    draw_captioned_plate(canvas, font, heading, caption, RATING_LINE);
    let rated = rated.iter().zip(&PENNANTS).filter_map(|(it, flag)| Some(((*it)?, flag)));
    for (line, (RatingChange { now, by }, pennant)) in (1..).zip(rated) {
        let (shift, pen) = (up(lines - line), |font, align| Pen::new(font, Tone::White, align));
        canvas.sprite(pennant, RATING_PENNANT + shift);
        let (now, by): (Words, Words) = (text!("{now}"), text!("{by:+}"));
        canvas.label(&now, RATING_POINTS.translate(shift), pen(&DISPLAY, Align::Left));
        canvas.label(&by, RATING_CHANGE.translate(shift), pen(&READING, Align::Right));
    }
}
