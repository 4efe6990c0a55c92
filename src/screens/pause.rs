//! The picture beside the System Menu, which covers its right half.

use super::standing::{PLATE_HEIGHT, draw_pitch, stage_of};
use crate::art::TITLE;
use crate::art::fonts::{DISPLAY, DISPLAY_LARGE};
use crate::base::text;
use crate::base::words::Words;
use crate::career::session::Session;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, SCREEN, Tone, rect};
use crate::hud::{Minimap, Rail};
use crate::layout::{PAUSE_FOOTER, PAUSE_HEADER, PAUSE_MAP, PAUSE_SCORES};
use crate::rules::MatchLength;
use crate::world::pitch::Side;

const fn pen<'a>(font: &'a Font<'a>) -> Pen<'a> {
    Pen::new(font, Tone::White, Align::Centre)
}

pub fn draw_title(canvas: &mut Canvas) {
    canvas.sprite(&TITLE, Pixel::zero());
}

/// For the lesson, the drills and the puzzles, whose rail holds their name and score.
#[inline(never)]
pub fn draw_practice(canvas: &mut Canvas, font: &Font, rail: &Rail, map: &Minimap) {
    canvas.fill(SCREEN, Tone::Black);
    let fits = DISPLAY.width(&rail.name) <= PAUSE_HEADER.width();
    canvas.label(&rail.name, PAUSE_HEADER, pen(if fits { &DISPLAY } else { font }));
    map.draw_at(canvas, PAUSE_MAP);
    canvas.label(&rail.count, PAUSE_FOOTER, pen(font));
}

#[inline(never)]
pub fn draw_match(canvas: &mut Canvas, font: &Font, session: &Session, saved: bool) {
    let (series, game) = (&session.series, session.game());
    canvas.fill(SCREEN, Tone::Black);
    canvas.label(&stage_of(session), PAUSE_HEADER, pen(&DISPLAY));
    draw_pitch(canvas, font, session, PAUSE_MAP);
    let mut score = |area: Rect, count: u8, noun: &str| {
        let figure: Words = text!("{count}");
        let (x, y, width) = (area.min.x, area.min.y, area.width());
        let figure_height = area.height() - PLATE_HEIGHT;
        canvas.label(&figure, rect(x, y, width, figure_height), pen(&DISPLAY_LARGE));
        canvas.label(noun, rect(x, y + figure_height, width, PLATE_HEIGHT), pen(font));
    };
    let sides: [Side; 2] = [game.defender(), game.attacker()];
    for (side, [left, right]) in sides.into_iter().zip(PAUSE_SCORES) {
        score(left, game.tally().base_kubbs(side), "BASE");
        match series.length() {
            MatchLength::BestOfThree => score(right, series.wins(series.team(side)), "WON"),
            MatchLength::OneGame => score(right, game.tally().field_kubbs(side), "FIELD"),
        }
    }
    canvas.label(if saved { "GAME SAVED" } else { "NOT SAVED" }, PAUSE_FOOTER, pen(font));
}
