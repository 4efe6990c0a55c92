//! The picture beside the System Menu, which covers its right half.

use super::goals;
use super::standing::{PLATE_HEIGHT, draw_pitch, stage_of};
use crate::art::TITLE;
use crate::art::fonts::{DISPLAY, DISPLAY_LARGE};
use crate::base::text;
use crate::base::words::Words;
use crate::career::session::Session;
use crate::career::tour::Tour;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, SCREEN, Tone, rect};
use crate::hud::{Minimap, Rail};
use crate::layout::{self, PAUSE_FOOTER, PAUSE_HEADER, PAUSE_MAP, PAUSE_SCORES};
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

/// A rival's goals take the lower half, in a match in which they count.
#[inline(never)]
pub fn draw_match(canvas: &mut Canvas, font: &Font, session: &Session, tour: &Tour, saved: bool) {
    let (series, game, host) = (&session.series, session.game(), session.purpose.host());
    let (map, scores, figures) = match host {
        Some(_) => (layout::goals::PAUSE_MAP, layout::goals::PAUSE_SCORES, &DISPLAY),
        None => (PAUSE_MAP, PAUSE_SCORES, &DISPLAY_LARGE),
    };
    canvas.fill(SCREEN, Tone::Black);
    canvas.label(&stage_of(session), PAUSE_HEADER, pen(&DISPLAY));
    draw_pitch(canvas, font, session, map);
    let mut score = |area: Rect, count: u8, noun: &str| {
        let figure: Words = text!("{count}");
        let (x, y, width) = (area.min.x, area.min.y, area.width());
        let figure_height = area.height() - PLATE_HEIGHT;
        canvas.label(&figure, rect(x, y, width, figure_height), pen(figures));
        canvas.label(noun, rect(x, y + figure_height, width, PLATE_HEIGHT), pen(font));
    };
    let sides: [Side; 2] = [game.defender(), game.attacker()];
    for (side, [left, right]) in sides.into_iter().zip(scores) {
        score(left, game.tally().base_kubbs(side), "BASE");
        match series.length() {
            MatchLength::BestOfThree => score(right, series.wins(series.team(side)), "WON"),
            MatchLength::OneGame => score(right, game.tally().field_kubbs(side), "FIELD"),
        }
    }
    if let Some(rival) = host {
        goals::draw_list(canvas, rival, tour.with(rival).goals);
    }
    canvas.label(if saved { "GAME SAVED" } else { "NOT SAVED" }, PAUSE_FOOTER, pen(font));
}
