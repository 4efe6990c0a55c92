//! What takes the place of the sentences on a match's cards, for a child.

use heapless::Vec;

use crate::art::fonts::DISPLAY_LARGE;
use crate::base::text;
use crate::base::words::Words;
use crate::career::session::Session;
use crate::gfx::{Align, Canvas, Pen, Step, Tone};
use crate::hud::{Sign, draw_signs};
use crate::layout::match_cards::{
    BEST_FACE, CRANK_SIGN, HAUL_COUNT, HAUL_KING, HAUL_KUBB, JOB_SIGNS, NAMES,
};
use crate::opponent::Face;
use crate::rules::{Phase, Summary, Target, Team};
use crate::screens::card::draw_framed_portrait;

/// No more fit beside the baton.
const MOST_TARGETS: usize = 3;

/// What is thrown, and at what.
#[inline(never)]
pub fn draw_job(canvas: &mut Canvas, session: &Session, needs_crank: bool) {
    let game = session.game();
    let (thrown, target, count) = match game.phase() {
        Phase::ThrowIn { .. } => (Sign::Kubb, Sign::FarHalf, 1),
        Phase::Baton { target: Target::Field | Target::Base, .. } => {
            (Sign::Baton, Sign::Kubb, game.targets().len().min(MOST_TARGETS))
        }
        _ => (Sign::Baton, Sign::King, 1),
    };
    let signs: Vec<Sign, { 2 + MOST_TARGETS }> =
        [thrown, Sign::Throw].into_iter().chain(core::iter::repeat_n(target, count)).collect();
    let rise = if needs_crank { CRANK_SIGN.height() / 2 } else { 0 };
    draw_signs(canvas, &signs, JOB_SIGNS.translate(Step::new(0, -rise)));
    if needs_crank {
        draw_signs(canvas, &[Sign::CrankOut], CRANK_SIGN);
    }
}

/// Under each team's name the kubbs that it felled, and under the winner's the king.
#[inline(never)]
pub fn draw_hauls(canvas: &mut Canvas, session: &Session) {
    let summaries = Summary::of(&session.record);
    for team in Team::BOTH {
        let (side, along) =
            (session.series.side(team), Step::new(team as i32 * NAMES.width() / 2, 0));
        let felled: Words = text!("{}", summaries[side].kubbs_felled.min(99));
        draw_signs(canvas, &[Sign::FallenKubb], HAUL_KUBB.translate(along));
        let pen = Pen::new(&DISPLAY_LARGE, Tone::White, Align::Left);
        canvas.label(&felled, HAUL_COUNT.translate(along), pen);
        if session.game().winner() == Some(side) {
            draw_signs(canvas, &[Sign::FallenKing, Sign::Yes], HAUL_KING.translate(along));
        }
    }
}

/// In the wreath, if it is a person.
pub fn draw_winner(canvas: &mut Canvas, session: &Session) {
    if let Some((_, seat)) =
        session.game().winner().and_then(|it| session.bench(it).people().next())
    {
        draw_framed_portrait(canvas, seat.portrait(Face::Glad), BEST_FACE);
    }
}
