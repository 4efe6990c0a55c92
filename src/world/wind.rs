//! The wind of a match: one prevailing direction, and a small shift each turn.

use crate::base::random::Random;
use crate::base::space::Offset;
use crate::base::stored;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wind {
    Off,
    Breeze,
    Strong,
}

impl Wind {
    pub const ALL: [Self; 3] = [Self::Off, Self::Breeze, Self::Strong];

    /// The air in a turn of a match. Each part is a whole number of metres a second, so the rail
    /// tells the player all there is to know.
    pub fn in_turn(self, seed: u32, turn: u16) -> Offset {
        let (across, most_along) = match self {
            Self::Off => return Offset::zero(),
            Self::Breeze => (2, 1),
            Self::Strong => (5, 3),
        };
        let mut prevailing = Random::new(seed);
        let way = prevailing.below(2) as i32 * 2 - 1;
        let along = prevailing.below(2 * most_along + 1) as i32 - most_along as i32;
        let mut shifts = Random::new(prevailing.bits().wrapping_add(turn.into()));
        let mut shifted = |speed: i32| (speed + shifts.below(3) as i32 - 1) as f32;
        Offset::new(shifted(way * across), shifted(along))
    }
}

stored!(enum Wind { 0 => Off, 1 => Breeze, 2 => Strong });

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_keeps_its_wind_and_a_turn_shifts_it_a_little() {
        let mut from_the_left = 0;
        for (seed, wind) in (0..200).zip([Wind::Breeze, Wind::Strong].into_iter().cycle()) {
            let turns: Vec<Offset> = (1..20).map(|turn| wind.in_turn(seed, turn)).collect();
            for air in &turns {
                assert!(air.x * turns[0].x > 0.0, "the crosswind dropped or turned round");
                assert!((*air - turns[0]).abs().to_array().iter().all(|&shift| shift <= 2.0));
            }
            assert!(turns.iter().any(|air| *air != turns[0]));
            from_the_left += usize::from(turns[0].x > 0.0);
            assert_eq!(Wind::Off.in_turn(seed, 1), Offset::zero());
        }
        assert!((70..130).contains(&from_the_left));
    }
}
