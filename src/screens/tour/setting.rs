//! What every card at a rival's ground has: the view, the tabs, framed portraits and the terms.

use super::stops::Stop;
use crate::art::GROUNDS;
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::purpose::Purpose;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, SCREEN, Sprite, Tone, rect};
use crate::layout::tour::{PLACE, TERMS};
use crate::opponent::Rival;
use crate::rules::MatchLength;
use crate::screens::labels::surface_name;
use crate::world::wind::Wind;

/// Starts a card, with the place on a tab at the left and `note` on one at the right.
#[inline(never)]
pub fn draw_ground(canvas: &mut Canvas, font: &Font, rival: Rival, note: &str) {
    let stop = Stop::of(rival);
    canvas.fill(SCREEN, Tone::Black);
    canvas.sprite(&GROUNDS[rival.ground() as usize], Pixel::zero());
    let place: Words = text!("{} · {}", stop.town, stop.ground);
    draw_tab(canvas, font, &place, Align::Left);
    draw_tab(canvas, font, note, Align::Right);
}

/// A black tab with a swallow's tail, hung from a top corner.
fn draw_tab(canvas: &mut Canvas, font: &Font, words: &str, corner: Align) {
    let (width, height) = (PLACE.min.x + font.width(words) + 14, PLACE.height());
    let span = |y, width| match corner {
        Align::Right => rect(SCREEN.max.x - width, y, width, 1),
        _ => rect(0, y, width, 1),
    };
    canvas.fill(span(height, width), Tone::White);
    for y in 0..height {
        let notch = (height - (2 * y + 1 - height).abs()) / 3;
        canvas.fill(span(y, width + 1), Tone::White);
        canvas.fill(span(y, width - notch), Tone::Black);
    }
    canvas.label(words, PLACE, Pen::new(font, Tone::White, corner));
}

pub fn draw_portrait(canvas: &mut Canvas, portrait: &Sprite, place: Rect) {
    canvas.frame(place.inflate(4, 4), 2, Tone::Black);
    canvas.frame(place.inflate(2, 2), 2, Tone::White);
    canvas.sprite(portrait, place.min);
}

#[inline(never)]
pub fn draw_terms(canvas: &mut Canvas, font: &Font, purpose: Purpose) {
    let (terms, Some(rival)) = (purpose.terms(), purpose.rival()) else { return };
    let format = match terms.length {
        MatchLength::BestOfThree => "BEST OF THREE",
        MatchLength::OneGame if terms.short_game => "SHORT GAME",
        MatchLength::OneGame => "FULL RULES",
    };
    let wind = match terms.wind {
        Wind::Off => "",
        Wind::Breeze => " · WIND",
        Wind::Strong => " · STRONG WIND",
    };
    let (surface, kubbs) = (surface_name(rival.ground().surface()), terms.base_kubbs);
    let line: Sentence = text!("{surface}{wind} · {kubbs} KUBBS · {format}");
    canvas.label(&line, TERMS, Pen::new(font, Tone::White, Align::Centre));
}
