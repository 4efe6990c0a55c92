//! The game's best thrower, on the card that ends it.

use crate::art::fonts::{DISPLAY, READING};
use crate::career::session::Session;
use crate::gfx::{Align, Canvas, Font, Pen, Rect, Tone};
use crate::layout::match_cards::{BEST_CAPTION, BEST_FACE, BEST_NAME};
use crate::opponent::Face;
use crate::rules::Team;
use crate::screens::card::{draw_captioned_plate, draw_framed_portrait};

/// In a game of teams: their face in the wreath, and their name under it.
#[inline(never)]
pub fn draw_in_wreath(canvas: &mut Canvas, font: &Font, session: &Session) {
    let Some(seat) = session.best_thrower().map(|best| session.seat(best)) else { return };
    draw_framed_portrait(canvas, seat.portrait(Face::Glad), BEST_FACE);
    draw_captioned_plate(canvas, font, "BEST THROWER", BEST_CAPTION, BEST_NAME);
    let font = if DISPLAY.width(&seat.name) <= BEST_NAME.width() { &DISPLAY } else { &READING };
    canvas.label(&seat.name, BEST_NAME, Pen::new(font, Tone::White, Align::Centre));
}

/// One against one: words in the `gap` between the two names, which point to the better.
pub fn draw_pointer(canvas: &mut Canvas, font: &Font, session: &Session, gap: Rect) {
    let wordings = match session.best_thrower().map(|best| best.team) {
        Some(Team::One) => ["← BEST THROWER", "← BEST", "←"],
        Some(Team::Two) => ["BEST THROWER →", "BEST →", "→"],
        None => return,
    };
    if let Some(words) = wordings.into_iter().find(|words| font.width(words) + 8 <= gap.width()) {
        canvas.fill(gap.inflate(-2, -1), Tone::Black);
        canvas.label(words, gap, Pen::new(font, Tone::White, Align::Centre));
    }
}
