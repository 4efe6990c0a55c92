//! The jump of the aim ring to beside another target.

use crate::base::math;
use crate::base::space::{Magnitude, Metres, Offset, Spot};
use crate::throw::{Lineup, Stance};
use crate::world::pieces::Layout;

/// The ring is on any target that is this near.
const ON_TARGET: Metres = 0.2;
/// A thrower this far to one side of a target is not facing it.
const ASKEW: Metres = 0.6;
/// The ring stops between this far to the side, where a true throw just misses.
const LEFT_TO_DO: (Metres, Metres) = (0.062, 0.088);

/// The targets as the thrower sees them.
pub struct Targets<'a> {
    pub lineup: &'a Lineup,
    pub layout: &'a Layout,
}

impl Targets<'_> {
    pub fn has_one_at(&self, ring: Spot) -> bool {
        self.spots().any(|spot| is_on(ring, spot))
    }

    /// Whether the ring is on a target, and the thrower far to one side of it.
    pub fn is_askew(&self, stance: &Stance) -> bool {
        self.has_one_at(stance.aim) && (stance.across - stance.aim.x).abs() > ASKEW
    }

    /// From empty grass the nearest, and from a target the next to the right, going round.
    pub fn after(&self, ring: Spot) -> Option<Spot> {
        let is_on_one = self.has_one_at(ring);
        let rank = |spot: &Spot| match is_on_one {
            true => (spot.x < ring.x, spot.x),
            false => (false, (*spot - ring).magnitude()),
        };
        let others = self.spots().filter(|&spot| !is_on(ring, spot));
        let order = |a: (bool, f32), b: (bool, f32)| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1));
        others.min_by(|a, b| order(rank(a), rank(b)))
    }

    fn spots(&self) -> impl Iterator<Item = Spot> {
        let Lineup { side, targets, .. } = *self.lineup;
        targets.iter().filter_map(move |target| Some(side.view(self.layout[target]?.spot())))
    }
}

/// Where a jump from `ring` to `target` ends. The gap varies, so that no count of taps closes it.
pub fn beside(target: Spot, ring: Spot) -> Spot {
    let scramble = (target.x + ring.x * 0.618 + target.y) * 37.0;
    let gap = math::lerp(LEFT_TO_DO.0, LEFT_TO_DO.1, scramble - math::floor(scramble) as f32);
    // Towards the middle of the pitch, where there is always room.
    target - Offset::new(gap.copysign(target.x), 0.0)
}

fn is_on(ring: Spot, target: Spot) -> bool {
    (ring - target).magnitude() < ON_TARGET
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::pieces::{Kind, Piece, Pose};
    use crate::world::pitch::Side;

    #[test]
    fn jumps_go_round_the_targets_from_the_nearest_and_never_land_on_one() {
        for side in Side::BOTH {
            let mut layout = Layout::EMPTY;
            for (kubb, x) in Piece::kubbs().zip([2.0, -2.0, 0.0, 1.0]) {
                layout[kubb] = Some(Pose::standing(Kind::Kubb, side.view(Spot::new(x, 8.0)), 0.0));
            }
            let (piece, targets) = (Piece::baton(0), Piece::kubbs().take(3).collect());
            let targets =
                Targets { lineup: &Lineup { side, piece, line: 0.0, targets }, layout: &layout };
            let mut ring = Spot::new(0.9, 6.0);
            for x in [0.0, 2.0, -2.0, 0.0] {
                ring = beside(targets.after(ring).unwrap(), ring);
                assert!((0.061..0.089).contains(&(ring.x - x).abs()) && ring.y == 8.0, "{ring:?}");
            }
        }
    }
}
