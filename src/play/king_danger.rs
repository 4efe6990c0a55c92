//! Whether a throw, or a likely miss of it, could fell the king.

use crate::base::space::{Magnitude, Metres, Offset, Spot};
use crate::physics::Conditions;
use crate::throw::Aim;
use crate::world::pieces::Kind;
use crate::world::pitch::{KING_HEIGHT, Surface};

/// Wood that lands this near him may strike him, whichever way it bounces.
const SCATTER: Metres = 0.35;
/// Half the lane in which a piece touches him, and how far a likely miss strays for each metre.
const LANE: Metres = 0.09;
const STRAY: f32 = 0.026;
/// Likely errors of length, as shares of the distance.
const SHORTEST: f32 = 0.85;
const LONGEST: f32 = 1.06;
/// How far the end of a tumbling piece hangs below its middle.
const OVERHANG: Metres = 0.15;

pub fn threatens(aim: &Aim, kind: Kind, conditions: Conditions, king: Spot) -> bool {
    let aim = aim.with_room();
    let path = aim.to + aim.drift(kind, conditions.wind) - aim.from;
    let (heading, to_king) = (path.unit_or(Offset::zero()), king - aim.from);
    let (along, length) = (heading.dot(to_king), path.magnitude());
    let in_lane = heading.cross(to_king).abs() < LANE + STRAY * along;
    let short = Aim { to: aim.from + path * SHORTEST, ..aim };
    let too_low = short.height_at(kind, along / short.distance()) < KING_HEIGHT + OVERHANG;
    let run = match conditions.surface {
        Surface::Sand => 0.6,
        Surface::Grass => 1.1,
        Surface::Snow => 2.5,
    } * if kind == Kind::Baton { 1.0 } else { 0.3 };
    let in_reach = (0.0..length * LONGEST + run).contains(&along);
    (to_king - path).magnitude() < SCATTER || in_lane && in_reach && too_low
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::physics::{Cut, Launch, Loft, Simulation};
    use crate::throw::{Deviation, Throw};
    use crate::world::pieces::{Layout, Piece, Pose};
    use crate::world::pitch::CENTRE;

    fn warns(aim: &Aim) -> bool {
        threatens(aim, Kind::Baton, Conditions::CALM, CENTRE)
    }

    #[test]
    fn a_clear_path_is_no_threat() {
        for (from, x, y) in [(0.0, 0.0, 8.0), (0.0, 0.4, 3.5), (1.0, 1.0, 4.5), (2.0, 0.0, 5.0)] {
            let (from, to) = (Spot::new(from, 0.0), Spot::new(x, y));
            assert!(Loft::ALL.iter().all(|&loft| !warns(&Aim { from, to, loft })), "{to:?}");
        }
    }

    #[test]
    fn every_likely_throw_that_fells_him_was_warned_of() {
        let (mut simulation, mut layout) = (Box::new(Simulation::new()), Layout::EMPTY);
        layout[Piece::KING] = Some(Pose::standing(Kind::King, CENTRE, 0.0));
        let mut felled = 0;
        for (step, loft) in (0..45).flat_map(|step| Loft::ALL.map(|loft| (step, loft))) {
            let to = Spot::new((step % 3) as f32 * 0.08, 3.5 + step as f32 * 0.07);
            let aim = Aim { from: Spot::zero(), to, loft };
            for (wide, long) in [(0.0, 0.0), (-0.02, -0.12), (-0.02, 0.05)] {
                let deviation = Deviation { wide, long, ..Deviation::default() };
                let throw = Throw::new(&aim, Kind::Baton, Cut::Straight, deviation);
                let launch = Launch::of(&throw.delivery);
                simulation.start(&layout, Piece::baton(0), &launch, Conditions::CALM);
                simulation.finish();
                if simulation.outcome().levelled[Piece::KING].is_some() {
                    assert!(warns(&aim), "{aim:?}");
                    felled += 1;
                }
            }
        }
        assert!(felled > 20);
    }
}
