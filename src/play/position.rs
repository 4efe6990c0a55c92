//! A game's position, in the terms that the stage and the throw use.

use super::{Contest, Situation};
use crate::base::space::{Magnitude, Spot};
use crate::base::text;
use crate::base::words::Words;
use crate::hud::Pips;
use crate::rules::{Count, Game, Phase, PieceRole, Target};
use crate::stage::Stage;
use crate::throw::Aim;
use crate::view::{Marking, Scene};
use crate::world::pieces::Kind;

/// For the rail: what is left to throw, and what is left to hit.
pub fn progress(game: &Game) -> (Pips, Words) {
    let pips = |kind, Count { thrown, total }| Pips { kind, thrown, total };
    let (batons, left) = (pips(Kind::Baton, game.batons()), game.targets().len());
    let to_do = |count: usize| Pips { kind: Kind::Kubb, thrown: 0, total: count as u8 };
    match game.phase() {
        Phase::Toss { .. } => (batons, text!("TOSS")),
        Phase::ThrowIn { second_throw: false, .. } => {
            (pips(Kind::Kubb, game.kubbs()), text!("THROW"))
        }
        Phase::ThrowIn { .. } => (pips(Kind::Kubb, game.kubbs()), text!("2ND TRY")),
        Phase::Raise => (to_do(game.to_raise().len()), text!("RAISE")),
        Phase::Punish { .. } => {
            (to_do(game.with_role(PieceRole::Punishment).len()), text!("PUNISH"))
        }
        Phase::Baton { target: Target::Field, .. } => (batons, text!("{left} FIELD")),
        Phase::Baton { target: Target::Base, .. } => (batons, text!("{left} BASE")),
        _ => (batons, text!("KING")),
    }
}

/// What a miss is measured from: the target nearest the aim point, or else that point.
pub fn meant(situation: &dyn Situation, aim: &Aim) -> Spot {
    let layout = situation.layout();
    let spots = situation.targets().iter().filter_map(|target| Some(layout[target]?.spot()));
    let off_aim = |spot: &Spot| (*spot - aim.to).magnitude();
    spots.min_by(|a, b| off_aim(a).total_cmp(&off_aim(b))).unwrap_or(aim.to)
}

/// Puts the pitch on the stage as the rules have it, with nothing over it but the rail.
#[inline(never)]
pub fn set_stage(stage: &mut Stage, contest: &dyn Contest) {
    let defending =
        matches!(contest.game().map(Game::phase), Some(Phase::Raise | Phase::Punish { .. }));
    stage.clear();
    stage.side = contest.situation().side();
    stage.ambience.wind = contest.venue().wind;
    stage.values.rail = Some(contest.rail(if defending { stage.side.other() } else { stage.side }));
    show_pieces(&mut stage.scene, contest);
}

pub fn show_pieces(scene: &mut Scene, contest: &dyn Contest) {
    let situation = contest.situation();
    scene.ground = contest.venue().ground;
    scene.layout = *situation.layout();
    scene.down = situation.down();
    scene.flying = None;
    scene.advantage_line = situation.advantage_line();
    scene.marking = Marking::None;
}
