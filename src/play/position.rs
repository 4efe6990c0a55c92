//! A game's position, in the terms that the stage and the throw use.

use super::Contest;
use crate::base::space::{Magnitude, Spot};
use crate::base::text;
use crate::base::words::Words;
use crate::hud::Pips;
use crate::physics::Simulation;
use crate::rules::{Count, Game, Legality, Phase, PieceRole, Target};
use crate::stage::Stage;
use crate::throw::{Aim, Lineup};
use crate::view::{Marking, Scene};
use crate::world::pieces::{Kind, Piece, PieceSet};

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

pub fn lineup(game: &Game, piece: Piece) -> Lineup {
    let side = game.attacker();
    let line = side.view(Spot::new(0.0, game.throwing_line())).y;
    Lineup { side, piece, line, targets: game.targets() }
}

/// What a miss is measured from: the target nearest the aim point, or else that point.
pub fn meant(game: &Game, aim: &Aim) -> Spot {
    let spots = game.targets().iter().filter_map(|target| Some(game.layout()[target]?.spot()));
    let off_aim = |spot: &Spot| (*spot - aim.to).magnitude();
    spots.min_by(|a, b| off_aim(a).total_cmp(&off_aim(b))).unwrap_or(aim.to)
}

/// What a throw fells, as far as its outcome is known.
pub fn falling(game: &Game, legality: Legality, simulation: &Simulation) -> PieceSet {
    let outcome = simulation.outcome();
    if simulation.is_finished() {
        return game.preview(outcome, legality).map_or(PieceSet::EMPTY, |verdict| verdict.counted);
    }
    let counts = matches!(game.phase(), Phase::Baton { .. }) && legality == Legality::Legal;
    let candidates = game.targets().iter().chain([Piece::KING]);
    candidates.filter(|&piece| counts && outcome.levelled[piece].is_some()).collect()
}

/// Puts the pitch on the stage as the rules have it, with nothing over it but the rail.
#[inline(never)]
pub fn set_stage(stage: &mut Stage, contest: &dyn Contest) {
    let game = contest.game();
    let defending = matches!(game.phase(), Phase::Raise | Phase::Punish { .. });
    stage.clear();
    stage.side = game.attacker();
    stage.ambience.wind = contest.venue().wind;
    stage.values.rail = Some(contest.rail(if defending { game.defender() } else { stage.side }));
    show_pieces(&mut stage.scene, contest);
}

pub fn show_pieces(scene: &mut Scene, contest: &dyn Contest) {
    let game = contest.game();
    scene.ground = contest.venue().ground;
    scene.layout = *game.layout();
    scene.down = game.down();
    scene.flying = None;
    scene.advantage_line = game.advantage_line();
    scene.marking = Marking::None;
}

pub fn is_kings_turn(game: &Game) -> bool {
    matches!(game.phase(), Phase::Baton { target: Target::King, .. })
}
