//! Placing punishment kubbs. They are stood square to the lines.

use super::game::{Game, Phase, PieceRole};
use super::outline::{self, Outline, SLACK};
use super::verdict::Refusal;
use crate::base::math;
use crate::base::space::{Magnitude, Metres, Offset, Spot};
use crate::world::pieces::{Kind, Piece, Pose};
use crate::world::pitch;

const HALF_KUBB: Metres = pitch::KUBB_SIDE / 2.0;

/// Ground on which a punishment kubb's centre may not be: all that is nearer than `margin` to a
/// square. That makes a square with rounded corners, `half_side + margin` from centre to edge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zone {
    pub centre: Spot,
    pub half_side: Metres,
    pub margin: Metres,
    pub refusal: Refusal,
}

impl Zone {
    pub fn contains(&self, spot: Spot) -> bool {
        let beyond = (spot - self.centre).abs() - Offset::splat(self.half_side);
        let margin = self.margin - SLACK;
        beyond.max(Offset::zero()).square_length() < margin * margin
    }

    /// The nearest spot on its edge.
    fn edge(&self, spot: Spot) -> Spot {
        let apart = spot - self.centre;
        let core = apart.clamp(Offset::splat(-self.half_side), Offset::splat(self.half_side));
        if (apart - core).magnitude() > SLACK {
            return self.centre + core + (apart - core).unit_or(apart) * self.margin;
        }
        let reach = self.half_side + self.margin;
        if apart.x.abs() > apart.y.abs() {
            Spot::new(self.centre.x + reach.copysign(apart.x), spot.y)
        } else {
            Spot::new(spot.x, self.centre.y + reach.copysign(apart.y))
        }
    }
}

impl Game {
    /// Around the king, the defender's four stakes, and each kubb in the defender's half.
    pub fn forbidden_zones(&self) -> impl Iterator<Item = Zone> + Clone {
        let half = self.defender();
        let stakes = pitch::STAKES.into_iter().filter(move |&stake| outline::is_in(half, stake));
        let stakes = stakes.map(|centre| Zone {
            centre,
            half_side: HALF_KUBB,
            margin: pitch::BATON_LENGTH + pitch::STAKE_RADIUS,
            refusal: Refusal::NearStake,
        });
        let matters = move |&(piece, pose): &(Piece, &Pose)| {
            let beyond = pose.spot() - outline::held_in(half, pose.spot());
            piece == Piece::KING || beyond.y.abs() < 2.0 * pitch::KUBB_SIDE
        };
        let wood = self.layout.placed().filter(matters).map(|(piece, pose)| {
            let (margin, refusal) = match piece.kind() {
                Kind::King => (pitch::BATON_LENGTH, Refusal::NearKing),
                _ => (4.0 * SLACK, Refusal::Blocked),
            };
            let half_side =
                Outline::of(piece.kind(), pose).reach(Offset::new(1.0, 0.0)) + HALF_KUBB;
            Zone { centre: pose.spot(), half_side, margin, refusal }
        });
        stakes.chain(wood)
    }

    /// Whether a punishment kubb may stand here.
    pub fn check(&self, spot: Spot) -> Result<(), Refusal> {
        if !outline::is_in(self.defender(), spot) {
            return Err(Refusal::OutOfBounds);
        }
        self.forbidden_zones()
            .find(|zone| zone.contains(spot))
            .map_or(Ok(()), |zone| Err(zone.refusal))
    }

    /// Where a cursor at `spot` snaps to.
    pub fn nearest_legal(&self, spot: Spot) -> Spot {
        const WAYS: u8 = 16;
        const STEP: Metres = 0.04;
        const RINGS: u8 = 50;
        let half = self.defender();
        let spot = outline::held_in(half, if spot.is_finite() { spot } else { pitch::CENTRE });
        let zones: heapless::Vec<Zone, 21> = self.forbidden_zones().collect();
        let Some(zone) = zones.iter().find(|zone| zone.contains(spot)) else { return spot };
        let is_legal = |at: Spot| {
            !zone.contains(at) && outline::is_in(half, at) && !zones.iter().any(|z| z.contains(at))
        };
        if is_legal(zone.edge(spot)) {
            return zone.edge(spot);
        }
        let ways: [Offset; WAYS as usize] = core::array::from_fn(|way| {
            let (sin, cos) = math::sin_cos(way as f32 * core::f32::consts::TAU / f32::from(WAYS));
            Offset::new(sin, cos)
        });
        let along = |way: Offset, distance: Metres| outline::held_in(half, spot + way * distance);
        let drawn_in = |way: Offset, mut clear: Metres| {
            for halving in 1..=5 {
                let nearer = clear - STEP / f32::from(1u8 << halving);
                if is_legal(along(way, nearer)) {
                    clear = nearer;
                }
            }
            along(way, clear)
        };
        let in_ring = |ring: u8| {
            let distance = f32::from(ring) * STEP;
            let open = ways.into_iter().filter(|&way| is_legal(along(way, distance)));
            let far = |at: &Spot| (*at - spot).square_length();
            open.map(|way| drawn_in(way, distance)).min_by(|a, b| far(a).total_cmp(&far(b)))
        };
        (1..=RINGS).find_map(in_ring).unwrap_or(spot)
    }

    /// Stands the punishment kubb that [`Phase::Punish`] names.
    pub fn place(&mut self, spot: Spot) -> Result<(), Refusal> {
        let Phase::Punish { kubb } = self.phase() else { return Err(Refusal::WrongPhase) };
        self.check(spot)?;
        self.layout[kubb] = Some(Pose::standing(Kind::Kubb, spot, 0.0));
        self.roles[kubb.index()] = PieceRole::Field(self.defender());
        Ok(())
    }

    /// A sensible defender's choice: behind the king, where a miss can lose the game, unless other
    /// kubbs are near or the attacker throws from close by. Otherwise deep, and far from the rest.
    pub fn suggest_spot(&self) -> Spot {
        // Midway between base kubbs, so that no baton takes one of those as well.
        const DEEP_PLACES: [Metres; 6] = [-1.5, 1.5, -0.5, 0.5, -2.1, 2.1];
        let king = self.layout[Piece::KING].map_or(pitch::CENTRE, |pose| pose.spot());
        let behind = self.nearest_legal(king + self.attacker().forward() * pitch::BATON_LENGTH);
        let crowding = |spot: &Spot| self.crowding(Piece::KING, *spot);
        if self.advantage_line().is_none() && crowding(&behind) < 0.1 {
            return behind;
        }
        let deep = DEEP_PLACES.map(|x| Spot::new(x, self.defender().baseline()));
        let costs = deep.into_iter().map(|spot| (spot, crowding(&spot)));
        let best = costs.min_by(|a, b| a.1.total_cmp(&b.1));
        best.map_or(behind, |(spot, _)| self.nearest_legal(spot))
    }
}
