//! How a match stands, in white on black: the pause image, and the picture of a saved game.

use crate::art::PENNANTS;
use crate::art::fonts::{DISPLAY, DISPLAY_LARGE};
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Placement, Rect, SCREEN, Tone, centre_of, rect};
use crate::hud::{Minimap, Words};
use crate::layout::{PAUSE_FOOTER, PAUSE_HEADER, PAUSE_MAP, PAUSE_SCORES};
use crate::pitch::Side;
use crate::rules::{MatchLength, Phase, Role};
use crate::session::Session;
use crate::text;

const PLATE_HEIGHT: i32 = 14;
const PENNANT_ROOM: i32 = 15;

/// Such as `TURN 3`.
pub fn stage_of(session: &Session) -> Words {
    match session.game().phase() {
        Phase::Toss { .. } | Phase::ChooseAfterToss { .. } => text!("KING TOSS"),
        Phase::Over { .. } => text!("KING DOWN"),
        _ => text!("TURN {}", session.game().turn()),
    }
}

/// The pitch with the thrower at the bottom, and each team's name at its end.
#[inline(never)]
pub fn draw_pitch(canvas: &mut Canvas, font: &Font, session: &Session, place: Placement) {
    let game = session.game();
    let down = game.with_role(Role::Felled).union(game.with_role(Role::OutOfPlay));
    let fallen = |piece| down.contains(piece);
    let map = Minimap::new(game.attacker(), game.layout(), fallen, game.advantage_line());
    let frame = map.draw_at(canvas, place);
    for (side, y) in
        [(game.defender(), frame.min.y - PLATE_HEIGHT - 3), (game.attacker(), frame.max.y + 3)]
    {
        let name = &session.seat(side).name;
        let width = font.width(name);
        let left = centre_of(frame).x - (width + PENNANT_ROOM) / 2;
        canvas.sprite(&PENNANTS[session.series.team(side) as usize], Pixel::new(left, y + 2));
        let plate = rect(left + PENNANT_ROOM, y, width, PLATE_HEIGHT);
        canvas.label(name, plate, Pen::new(font, Tone::White, Align::Left));
    }
}

/// The System Menu covers the right half.
#[inline(never)]
pub fn draw_pause_image(canvas: &mut Canvas, font: &Font, session: &Session, saved: bool) {
    let pen = |font| Pen::new(font, Tone::White, Align::Centre);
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
