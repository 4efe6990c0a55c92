//! What is true at every moment of every game, worked out apart from the rules' own geometry.

use crate::base::space::{self, Offset, Spot};
use crate::rules::{Game, Phase, PieceRole, Verdict};
use crate::world::pieces::{Kind, Piece, Pose};
use crate::world::pitch::{self, Side};

/// As far as the physics lets resting pieces sink into each other.
const SLOP: f32 = 0.002;

pub fn explained(verdict: &Verdict) {
    for piece in verdict.stood_back.union(verdict.picked_up).iter() {
        assert!(verdict.reasons[piece].is_some(), "{piece:?} was handled without a reason");
    }
}

pub fn hold(game: &Game) {
    let (tally, phase) = (game.tally(), game.phase());
    let count = |role| game.with_role(role).len() as u8;
    for side in Side::BOTH {
        assert_eq!(count(PieceRole::Base(side)), tally.base_kubbs(side));
    }
    assert_eq!(count(PieceRole::Felled), tally.felled());
    assert_eq!(count(PieceRole::Field(game.attacker())), tally.field_kubbs(game.attacker()));
    let thrown = [
        PieceRole::Field(game.defender()),
        PieceRole::InHand,
        PieceRole::RuledOut,
        PieceRole::Punishment,
    ];
    assert_eq!(
        thrown.map(count).iter().sum::<u8>(),
        tally.field_kubbs(game.defender()) + tally.due()
    );
    for kubb in Piece::kubbs() {
        let placed = game.layout()[kubb].is_some();
        match game.role(kubb).unwrap() {
            PieceRole::Base(_) | PieceRole::Field(_) | PieceRole::Felled => {
                assert!(placed, "{kubb:?} is missing")
            }
            PieceRole::InHand | PieceRole::RuledOut | PieceRole::Punishment => {
                assert!(!placed, "{kubb:?} is down")
            }
            PieceRole::OutOfPlay => {}
        }
    }
    if let Phase::Baton { .. } | Phase::TurnOver = phase {
        standing_kubbs_are_in_bounds(game);
        if game.batons().thrown == 0 {
            the_pitch_is_ready(game);
        }
    }
}

fn standing_kubbs_are_in_bounds(game: &Game) {
    for (kubb, pose) in game.layout().placed() {
        if let Some(PieceRole::Base(half) | PieceRole::Field(half)) = game.role(kubb) {
            let spot = half.view(pose.spot());
            let inside = spot.x.abs() < 2.5006 && spot.y > -0.0006 && spot.y < 4.0006;
            assert!(inside, "{kubb:?} stands out of {half:?}'s half at {:?}", pose.spot());
            assert!(pose.long_axis().z.abs() > 0.9, "{kubb:?} is down but not counted");
        }
    }
}

fn the_pitch_is_ready(game: &Game) {
    let mut wood: Vec<[Spot; 4]> = Vec::new();
    for (piece, pose) in game.layout().placed() {
        assert!(pose.long_axis().z.abs() > 0.999, "{piece:?} is not upright");
        assert!((pose.centre.z - piece.kind().half_size().z).abs() < SLOP, "{piece:?} floats");
        let foot = corners(piece.kind(), pose);
        assert!(wood.iter().all(|other| apart(&foot, other)), "{piece:?} overlaps another piece");
        assert!(
            pitch::STAKES.iter().all(|&stake| apart(&foot, &[stake; 4])),
            "{piece:?} is on a stake"
        );
        wood.push(foot);
    }
}

fn corners(kind: Kind, pose: &Pose) -> [Spot; 4] {
    let [x, y, _] = space::axes(&pose.rotation).map(|axis| axis.xy() * kind.half_size().x);
    [x + y, x - y, -x - y, y - x].map(|corner| pose.spot() + corner)
}

/// Whether some edge of either square has all of the other outside it.
fn apart(one: &[Spot; 4], other: &[Spot; 4]) -> bool {
    let beyond_an_edge = |square: &[Spot; 4], points: &[Spot; 4]| {
        (0..4).any(|edge| {
            let outward: Offset = (square[(edge + 1) % 4] - square[edge]).normalize();
            points.iter().all(|&point| (point - square[(edge + 1) % 4]).dot(outward) > -SLOP)
        })
    };
    beyond_an_edge(one, other) || beyond_an_edge(other, one)
}
