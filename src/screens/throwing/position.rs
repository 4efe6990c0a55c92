//! A game's position, in the terms that the stage and the throw use.

use crate::base::math;
use crate::base::space::{Magnitude, Metres, Spot};
use crate::base::text;
use crate::base::words::Words;
use crate::hud::Pips;
use crate::rules::{Count, Footprint, Game, Legality, Phase, Role, Target};
use crate::stage::Stage;
use crate::throw::{Aim, Lineup};
use crate::view::{Marking, Scene, framing};
use crate::world::pieces::{Kind, Outcome, Piece, PieceSet};

/// How fast a kubb goes up by itself, and how wide a view it is watched in.
pub const RISE_A_FRAME: f32 = 1.0 / 7.0;
pub const WIDE_VIEW: Metres = 2.0;

/// For the rail: what is left to throw, and what is left to hit.
pub fn progress(game: &Game) -> (Pips, Words) {
    let pips = |kind, Count { thrown, total }| Pips { kind, thrown, total };
    let (batons, left) = (pips(Kind::Baton, game.batons()), game.targets().len());
    let to_do = |count: usize| Pips { kind: Kind::Kubb, thrown: 0, total: count as u8 };
    match game.phase() {
        Phase::Toss { .. } => (batons, text!("KING TOSS")),
        Phase::ThrowIn { second_throw: false, .. } => {
            (pips(Kind::Kubb, game.kubbs()), text!("THROW IN"))
        }
        Phase::ThrowIn { .. } => (pips(Kind::Kubb, game.kubbs()), text!("SECOND THROW")),
        Phase::Raise => (to_do(game.to_raise().len()), text!("RAISE")),
        Phase::Punish { .. } => {
            (to_do(game.with_role(Role::Punishment).len()), text!("PUNISHMENT"))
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
pub fn meant(game: &Game, targets: PieceSet, aim: &Aim) -> Spot {
    let spots = targets.iter().filter_map(|target| Some(game.layout()[target]?.spot()));
    let off_aim = |spot: &Spot| (*spot - aim.to).magnitude();
    spots.min_by(|a, b| off_aim(a).total_cmp(&off_aim(b))).unwrap_or(aim.to)
}

/// What a throw fells, as far as its outcome is known.
pub fn falling(game: &Game, legality: Legality, outcome: &Outcome, finished: bool) -> PieceSet {
    if finished {
        return game.preview(outcome, legality).map_or(PieceSet::EMPTY, |verdict| verdict.counted);
    }
    let counts = matches!(game.phase(), Phase::Baton { .. }) && legality == Legality::Legal;
    let candidates = game.targets().iter().chain([Piece::KING]);
    candidates.filter(|&piece| counts && outcome.levelled[piece].is_some()).collect()
}

/// Shows a kubb on its way up, from lying at 0 to standing at 1, in a view `width` across.
pub fn show_rising(stage: &mut Stage, kubb: Piece, end: &Footprint, tipped: f32, width: Metres) {
    stage.scene.layout[kubb] = Some(end.tipped(math::ease(tipped)));
    stage.scene.camera.ease_to(&framing::overhead(stage.side, end.flat.spot(), width), 0.3);
}

pub fn show_pieces(scene: &mut Scene, game: &Game) {
    scene.layout = *game.layout();
    scene.down = game.down();
    scene.flying = None;
    scene.advantage_line = game.advantage_line();
    scene.marking = Marking::None;
}
