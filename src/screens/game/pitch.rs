//! Showing the match as the rules have it, and having them judge a throw.

use crate::base::space::Metres;
use crate::base::text;
use crate::career::session::{Purpose, Session};
use crate::hud::{Pips, Rail, Vane};
use crate::rules::Phase;
use crate::screens::Context;
use crate::screens::throwing::{self, Landed, Report};
use crate::world::ground::Ground;
use crate::world::pitch::Side;

/// How the game stood at the throw that is in the pose buffer.
#[derive(Clone, Copy)]
pub struct Thrown {
    pub side: Side,
    pub advantage_line: Option<Metres>,
}

fn rail(session: &Session, side: Side) -> Rail {
    let (pips, count) = throwing::progress(session.game());
    let wind = Vane::new(session.wind, session.game().attacker());
    let name = text!("{}", session.seat(side).name);
    Rail { pennant: session.series.team(side) as u8, name, pips, count, wind }
}

/// Puts the pitch on the stage as the rules have it.
#[inline(never)]
pub fn set_stage(cx: &mut Context) {
    let (game, stage) = (cx.session.game(), &mut *cx.stage);
    let defending = matches!(game.phase(), Phase::Raise | Phase::Punish { .. });
    stage.clear();
    stage.side = game.attacker();
    stage.values.rail =
        Some(rail(cx.session, if defending { game.defender() } else { game.attacker() }));
    show_pieces(cx);
}

pub fn show_pieces(cx: &mut Context) {
    let (scene, surface) = (&mut cx.stage.scene, cx.session.setup.surface);
    scene.ground = match cx.session.purpose {
        Purpose::Tour(rival) => Ground::ALL[rival as usize],
        _ => Ground::for_friendly(surface),
    };
    throwing::show_pieces(scene, cx.session.game());
}

/// Shows whose throw is being replayed, which the rules may have moved on from.
pub fn set_stage_for_replay(cx: &mut Context, thrown: Thrown) {
    (cx.stage.side, cx.stage.scene.advantage_line) = (thrown.side, thrown.advantage_line);
    let Rail { pennant, name, pips, .. } = rail(cx.session, thrown.side);
    let pips = Pips { thrown: 0, total: 0, ..pips };
    cx.stage.values.rail = Some(Rail { pennant, name, pips, count: text!("REPLAY"), wind: None });
}

/// Has the rules judge the finished throw.
#[inline(never)]
pub fn judge(cx: &mut Context, landed: Landed) -> Report {
    let callout = throwing::callout(cx.session.game(), cx.simulation);
    let verdict = cx.session.judge(cx.simulation.outcome());
    cx.session.credit(cx.profile);
    Report::new(cx.stage, landed, callout, &verdict)
}
