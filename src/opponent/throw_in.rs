//! Throwing kubbs in: the first goes to a favourite spot, and the rest into the group.

use super::skill::Tactics;
use super::view::{WIDEST_STANCE, seen};
use crate::base::space::{Magnitude, Metres, Offset, Spot};
use crate::physics::{Cut, Loft};
use crate::rules::{Game, PieceRole};
use crate::throw::Aim;
use crate::world::pitch::{self, Surface};

/// Kubbs this close together are a group.
const GROUP_RADIUS: Metres = 0.4;
/// No group is built nearer the king than this.
const KING_BERTH: Metres = 1.0;
/// How far a group may lie from the favourite spot for each kubb that it already has.
const DETOUR_PER_KUBB: Metres = 0.6;
/// How much nearer the lines than the favourite spot it will aim to join a group.
const DARING: Metres = 0.08;
/// A second throw must stay in, so it goes this much further from both lines.
const CAUTION: Metres = 0.18;

pub(super) fn choose(
    game: &Game,
    tactics: &Tactics,
    surface: Surface,
    second_throw: bool,
) -> (Aim, Cut) {
    let favourite = tactics.throw_in_spot;
    let group = best_group(game, favourite).unwrap_or(favourite);
    let margin = if second_throw { CAUTION } else { -DARING };
    let widest = favourite.x.abs().max(pitch::HALF_WIDTH - 0.5) - margin;
    let rest = Spot::new(group.x.clamp(-widest, widest), group.y.max(favourite.y + margin));
    let cut = match (tactics.cuts, rest.x > 0.0) {
        (false, _) => Cut::Straight,
        (true, true) => Cut::Right,
        (true, false) => Cut::Left,
    };
    let to = rest - travel(surface, tactics.throw_in_loft, cut);
    let from = Spot::new(to.x.clamp(-WIDEST_STANCE, WIDEST_STANCE), 0.0);
    (Aim { from, to, loft: tactics.throw_in_loft }, cut)
}

/// The middle of the group most worth joining, if any is.
fn best_group(game: &Game, favourite: Spot) -> Option<Spot> {
    let in_bounds = |spot: &Spot| spot.y > pitch::CENTRE_LINE && spot.x.abs() < pitch::HALF_WIDTH;
    let kubbs = seen(game, game.with_role(PieceRole::Field(game.defender()))).filter(in_bounds);
    let mut best = (0.0, None);
    for kubb in kubbs.clone() {
        let near = kubbs.clone().filter(|&other| (other - kubb).magnitude() < GROUP_RADIUS);
        let (count, sum) = near
            .fold((0.0, Offset::zero()), |(count, sum), spot| (count + 1.0, sum + (spot - kubb)));
        let middle = kubb + sum / count;
        let worth = count * DETOUR_PER_KUBB - (middle - favourite).magnitude();
        if worth > best.0 && (middle - pitch::CENTRE).magnitude() > KING_BERTH {
            best = (worth, Some(middle));
        }
    }
    best.1
}

/// How far a lone kubb goes on from where it is aimed, as a player learns it from practice.
pub(super) fn travel(surface: Surface, loft: Loft, cut: Cut) -> Offset {
    // For each loft: a straight kubb's run, a cut one's run, and its kick.
    let (straight, run, kick) = match surface {
        Surface::Grass => [(-0.08, 0.17, 0.22), (-0.07, 0.03, 0.19), (-0.08, 0.03, 0.19)],
        Surface::Sand => [(-0.09, 0.03, 0.11), (-0.08, -0.01, 0.09), (-0.08, -0.01, 0.08)],
        Surface::Snow => [(0.21, 0.56, 0.22), (0.01, 0.25, 0.29), (-0.07, 0.19, 0.43)],
    }[loft as usize];
    match cut {
        Cut::Left => Offset::new(-kick, run),
        Cut::Straight => Offset::new(0.0, straight),
        Cut::Right => Offset::new(kick, run),
    }
}
