use std::collections::HashSet;

use super::*;
use crate::base::space::Spot;
use crate::rules::{Game, Legality, Phase, Reason, Verdict};
use crate::world::pieces::{Outcome, Piece, Pose};
use crate::world::pitch::{self, Surface};

const DAY: Day = Day(9497);

fn named(id: &str) -> &'static Challenge {
    Challenge::with_id(id).unwrap()
}

struct Try {
    run: Run,
    game: Game,
}

impl Try {
    fn at(drill: &'static Challenge, day: Day) -> Self {
        let mut game = Game::new();
        Self { run: Run::start(drill, day, &mut game), game }
    }

    /// Throws the piece in hand to `spot`, and lays these pieces flat.
    fn throw(&mut self, spot: Spot, fallen: impl IntoIterator<Item = Piece>) -> Verdict {
        let thrown = self.game.piece_to_throw().unwrap();
        let mut outcome = Outcome { rest: *self.game.layout(), ..Outcome::NOTHING };
        outcome.rest[thrown] = Some(Pose::lying(thrown.kind(), spot, 1.57));
        for piece in fallen {
            let spot = outcome.rest[piece].unwrap().spot();
            outcome.rest[piece] = Some(Pose::lying(piece.kind(), spot, 1.57));
            outcome.levelled[piece] = Some(1.0);
        }
        self.run.judge(&mut self.game, &outcome, Legality::Legal)
    }

    fn fell(&mut self, count: usize) {
        self.throw(Spot::new(0.0, 9.5), self.game.targets().iter().take(count));
    }

    /// Fells this many targets with every baton, and gives the score.
    fn finish(mut self, count: usize) -> u8 {
        loop {
            self.fell(count);
            if self.run.round_end().is_some() && self.run.next_round(&mut self.game) == Next::Over {
                return self.run.score();
            }
        }
    }
}

#[test]
fn perfect_play_scores_the_most_and_misses_score_nothing() {
    for (drill, a_baton, most) in [
        (named("eight-metres"), 1, 12),
        (named("blasting"), 7, 15 + 18),
        (named("king-shots"), 1, 36),
        (named("aisle"), 1, 60),
        (named("in-the-red"), 1, 14),
        (named("punishment"), 1, 6),
        (named("doubles"), 2, 30),
        (named("wall"), 2, 18 + 6),
    ] {
        assert_eq!(Try::at(drill, DAY).finish(a_baton), most, "{drill:?}");
        assert_eq!(drill.medal(most), Some(Medal::Gold), "{drill:?}");
        assert_eq!(Try::at(drill, DAY).finish(0), 0, "{drill:?}");
    }
}

#[test]
fn a_missed_king_starts_the_streak_again() {
    let mut attempt = Try::at(named("king-shots"), DAY);
    for count in [1, 1, 1, 0, 1] {
        attempt.fell(count);
        attempt.run.next_round(&mut attempt.game);
    }
    assert_eq!(attempt.run.score(), 1 + 2 + 3 + 1);
    assert_eq!(attempt.run.step_back(), 0.5);
}

#[test]
fn an_early_king_loses_that_round_alone() {
    let mut attempt = Try::at(named("blasting"), DAY);
    attempt.fell(3);
    assert_eq!(attempt.run.round_end(), Some(RoundEnd::Cleared { bonus: 6 }));
    attempt.run.next_round(&mut attempt.game);
    attempt.fell(2);
    assert_eq!(attempt.run.score(), 11);
    attempt.throw(Spot::new(0.0, 9.5), [Piece::KING]);
    assert_eq!((attempt.run.round_end(), attempt.run.score()), (Some(RoundEnd::EarlyKing), 9));
}

#[test]
fn inkasting_scores_each_lie_and_promises_no_second_throw() {
    let mut attempt = Try::at(named("inkasting"), DAY);
    for (beyond, score) in [(-0.1, 3), (-0.3, 4), (1.0, 4), (5.0, 4)] {
        let pair = attempt.game.layout().placed().find(|(piece, _)| *piece != Piece::KING);
        let spot = pair.unwrap().1.spot();
        let verdict = attempt.throw(Spot::new(spot.x, spot.y + beyond), []);
        assert_eq!(attempt.run.score(), score);
        assert_ne!(verdict.headline(), Some(Reason::SecondThrow));
        assert_eq!(attempt.run.next_round(&mut attempt.game), Next::Round);
    }
}

#[test]
fn no_one_throw_repeated_earns_a_medal_at_inkasting() {
    for (across, along) in (-24..=24).flat_map(|x| (41..70).map(move |y| (x, y))) {
        let mut attempt = Try::at(named("inkasting"), DAY);
        let spot = Spot::new(across as f32 / 10.0, along as f32 / 10.0);
        for _ in 0..8 {
            attempt.throw(spot, []);
            attempt.run.next_round(&mut attempt.game);
        }
        assert!(attempt.run.is_over() && named("inkasting").medal(attempt.run.score()).is_none());
    }
}

#[test]
fn the_open_pitch_hands_back_what_fell_and_never_ends() {
    let mut attempt = Try::at(named("open-pitch"), DAY);
    [1, 0, 1, 0, 0, 0].into_iter().for_each(|count| attempt.fell(count));
    assert_eq!(attempt.run.next_round(&mut attempt.game), Next::Round);
    assert_eq!(attempt.game.kubbs().total, 2);
    assert_eq!(attempt.run.felled_and_thrown(), (2, 6));
    assert!((0..300).all(|_| attempt.run.next_round(&mut attempt.game) == Next::Round));
}

#[test]
fn every_day_is_legal_clear_of_the_king_and_unlike_any_other() {
    let (mut seen, mut game) = (HashSet::new(), Game::new());
    for day in (0..=Day::of(u32::MAX).0).map(Day) {
        for round in [day.round(0), day.round(1)] {
            round.arrange(&mut game);
            assert!(matches!(game.phase(), Phase::Baton { .. }));
            assert_eq!(round.field_kubbs().len() + usize::from(round.base), 4);
            let across = 0.5..pitch::HALF_WIDTH - 0.2;
            assert!(round.field_kubbs().iter().all(|spot| across.contains(&spot.x.abs())));
        }
        assert!(seen.insert(day.round(0).field_kubbs()[0].to_array().map(f32::to_bits)), "{day:?}");
    }
}

#[test]
fn every_day_can_be_cleared_without_a_double_on_a_surface_of_its_own() {
    let days = || (DAY.0..DAY.0 + 365).map(Day);
    assert!(days().all(|day| Try::at(named("daily"), day).finish(1) == 14));
    assert!(days().all(
        |day| named("daily").medal(Try::at(named("daily"), day).finish(2)) == Some(Medal::Gold)
    ));
    assert!(Surface::ALL.iter().all(|&surface| days().any(|day| day.surface() == surface)));
}

#[test]
fn a_day_runs_from_midnight_to_midnight() {
    let new_year = 820_540_800;
    assert_eq!([new_year, new_year + 86_399].map(Day::of), [DAY; 2]);
    assert_eq!(Day::of(new_year + 86_400), Day(DAY.0 + 1));
    assert_eq!(DAY.weekday(), "THU");
}

#[test]
fn medals_rise_and_no_two_challenges_share_an_id() {
    for challenge in Challenge::ALL.iter().filter(|challenge| challenge.has_medals()) {
        let scores = Medal::ALL.map(|medal| challenge.score_for(medal).unwrap());
        assert_eq!(scores.map(|score| challenge.medal(score)), Medal::ALL.map(Some));
        assert_eq!(challenge.medal(scores[0] - 1), None);
    }
    let ids: HashSet<_> = Challenge::ALL.iter().map(|challenge| challenge.id).collect();
    assert_eq!(ids.len(), Challenge::ALL.len());
}
