//! The left of a card that calls one player among several: their face, their job and their team.

use crate::art::PENNANTS;
use crate::career::bench::SeatId;
use crate::career::session::Session;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, Step, Tone, centre_of, rect};
use crate::layout::match_cards::{CALLED_FACE, CALLED_JOB, CALLED_PANEL, CALLED_TEAM};
use crate::opponent::Face;
use crate::rules::{Phase, PieceRole};
use crate::screens::card::draw_framed_portrait;
use crate::screens::figures::{draw_baton, draw_block, draw_kubb};

/// No more of one thing fit side by side.
const MOST_DRAWN: usize = 7;
const PENNANT_ROOM: i32 = 15;

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, session: &Session, called: SeatId) {
    let portrait = session.seat(called).portrait(Face::Calm);
    canvas.fill(CALLED_PANEL, Tone::Black);
    draw_framed_portrait(canvas, portrait, CALLED_FACE);
    canvas.fill(CALLED_JOB, Tone::White);
    canvas.frame(CALLED_JOB.inflate(-2, -2), 1, Tone::Black);
    draw_job(canvas, session, CALLED_JOB);
    let room = Rect::new(CALLED_TEAM.min + Step::new(PENNANT_ROOM, 0), CALLED_TEAM.max);
    let name = session.benches[called.team as usize].name();
    let set = canvas.label(&name, room, Pen::new(font, Tone::White, Align::Centre));
    let corner = Pixel::new(set.min.x - PENNANT_ROOM, centre_of(set).y - 5);
    canvas.sprite(&PENNANTS[called.team as usize], corner);
}

/// One piece for each that they will handle.
fn draw_job(canvas: &mut Canvas, session: &Session, area: Rect) {
    let game = session.game();
    let (count, pitch, draw): (usize, i32, fn(&mut Canvas, Pixel)) = match game.phase() {
        Phase::ThrowIn { .. } => (game.with_role(PieceRole::InHand).len(), 15, draw_kubb),
        Phase::Raise => (game.to_raise().len().min(4), 26, draw_lying_kubb),
        Phase::Punish { .. } => (game.with_role(PieceRole::Punishment).len(), 15, draw_kubb),
        Phase::Baton { .. } => (session.batons_in_hand().into(), 12, draw_baton),
        _ => (1, 12, draw_baton),
    };
    let (count, ground) = (count.min(MOST_DRAWN) as i32, area.max.y - 10);
    let left = centre_of(area).x - count * pitch / 2 + 2;
    (0..count).for_each(|number| draw(canvas, Pixel::new(left + number * pitch, ground)));
    canvas.fill(rect(area.min.x + 7, ground, area.width() - 14, 2), Tone::Black);
}

/// With an arrow over it, for the way that it must go.
fn draw_lying_kubb(canvas: &mut Canvas, foot: Pixel) {
    draw_block(canvas, rect(foot.x, foot.y - 9, 17, 9), Tone::Grey);
    canvas.arrowhead(foot + Step::new(10, -29), Step::new(0, -1), 6, Tone::Black);
    canvas.fill(rect(foot.x + 9, foot.y - 23, 3, 7), Tone::Black);
}
