//! How strong a person is, on Elo's scale: 200 points are about three games in four.

use crate::base::{math, stored};
use crate::opponent::Level;

pub type Points = u16;

const FIRST: Points = 1000;
const LIMITS: core::ops::RangeInclusive<Points> = 100..=2999;
/// The most that a game can move a rating. A newcomer's moves faster, to find its level in an
/// evening.
const FIRST_STAKE: u16 = 120;
const STAKE_DROP_A_GAME: u16 = 6;
const SETTLED_STAKE: u16 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    points: Points,
    games: u16,
}

/// What one game did to a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub now: Points,
    pub by: i8,
}

impl Rating {
    pub const NEW: Self = Self { points: FIRST, games: 0 };

    pub const fn points(self) -> Points {
        self.points
    }

    pub fn add_game(&mut self, against: Points, won: bool) -> RatingChange {
        let stake = FIRST_STAKE.saturating_sub(self.games.saturating_mul(STAKE_DROP_A_GAME));
        let chance = chance_of_winning(self.points, against);
        let surprise = if won { 1.0 - chance } else { chance };
        let step = math::round(f32::from(stake.max(SETTLED_STAKE)) * surprise) as Points;
        let before = self.points;
        let after = if won { before + step } else { before.saturating_sub(step) };
        self.points = after.clamp(*LIMITS.start(), *LIMITS.end());
        self.games = self.games.saturating_add(1);
        RatingChange { now: self.points, by: (self.points as i16 - before as i16) as i8 }
    }

    /// The computer's level that would give the closest game.
    pub fn suggested_level(self) -> Level {
        self.closest(Level::ALL.map(|level| (level, level.character().rating))).unwrap_or_default()
    }

    /// Whichever of these would give the closest game.
    pub fn closest<T>(self, choices: impl IntoIterator<Item = (T, Points)>) -> Option<T> {
        let nearest = choices.into_iter().min_by_key(|(_, points)| points.abs_diff(self.points));
        nearest.map(|(choice, _)| choice)
    }
}

/// Of one game, from 0 to 1.
pub fn chance_of_winning(own: Points, other: Points) -> f32 {
    const SQUARINGS: u32 = 10;
    // The odds are ten to the power of the gap over 400, worked out by repeated squaring.
    let exponent = f32::from(own.abs_diff(other)) * (core::f32::consts::LN_10 / 400.0);
    let odds = (0..SQUARINGS).fold(1.0 + exponent / (1 << SQUARINGS) as f32, |it, _| it * it);
    if own >= other { odds / (odds + 1.0) } else { 1.0 / (odds + 1.0) }
}

stored!(struct Rating from (Self::NEW) { 0: points in LIMITS, 1: games });
stored!(struct RatingChange { 0: now in LIMITS, 1: by });

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Random;

    #[test]
    fn the_chances_are_elos() {
        for gap in [0, 50, 200, 400, 1500] {
            let elo = 1.0 / (1.0 + 10f32.powf(-f32::from(gap) / 400.0));
            assert!((chance_of_winning(1000 + gap, 1000) - elo).abs() < 0.001, "{gap}");
            assert!((chance_of_winning(1000, 1000 + gap) - (1.0 - elo)).abs() < 0.001, "{gap}");
        }
    }

    #[test]
    fn an_even_game_moves_a_newcomer_by_60_and_a_regular_by_16() {
        let [mut new, mut regular] = [0, 500].map(|games| Rating { games, ..Rating::NEW });
        assert_eq!(new.add_game(1000, true), RatingChange { now: 1060, by: 60 });
        assert_eq!(regular.add_game(1000, false), RatingChange { now: 984, by: -16 });
    }

    #[test]
    fn twenty_games_against_near_opponents_find_a_persons_level() {
        let mut random = Random::new(1);
        for strength in [700, 1100, 1500] {
            let misses = (0..100).map(|_| {
                let mut rating = Rating::NEW;
                for _ in 0..20 {
                    let won = random.between(0.0, 1.0) < chance_of_winning(strength, rating.points);
                    rating.add_game(rating.points, won);
                }
                rating.points.abs_diff(strength)
            });
            let mean = misses.sum::<u16>() / 100;
            assert!(mean < 120, "{mean} from {strength}");
        }
    }

    #[test]
    fn no_run_of_results_leaves_what_a_save_allows() {
        for won in [true, false] {
            let mut rating = Rating::NEW;
            (0..500).for_each(|_| _ = rating.add_game(rating.points, won));
            assert_eq!(stored::round_trip(&rating), Ok(rating));
        }
    }
}
