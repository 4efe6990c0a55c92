use std::collections::HashSet;

use super::*;
use crate::base::space::Spot;
use crate::rules::{Game, Legality, Reason, Verdict};
use crate::world::pieces::{Outcome, Piece, Pose};

fn named(id: &str) -> &'static Challenge {
    Challenge::with_id(id).unwrap()
}

struct Try {
    run: Run,
    game: Game,
}

impl Try {
    fn at(drill: &'static Challenge) -> Self {
        let mut game = Game::new();
        Self { run: Run::start(drill, &mut game), game }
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
        assert_eq!(Try::at(drill).finish(a_baton), most, "{drill:?}");
        assert_eq!(drill.medal(most), Some(Medal::Gold), "{drill:?}");
        assert_eq!(Try::at(drill).finish(0), 0, "{drill:?}");
    }
}

#[test]
fn a_missed_king_starts_the_streak_again() {
    let mut attempt = Try::at(named("king-shots"));
    for count in [1, 1, 1, 0, 1] {
        attempt.fell(count);
        attempt.run.next_round(&mut attempt.game);
    }
    assert_eq!(attempt.run.score(), 1 + 2 + 3 + 1);
    assert_eq!(attempt.run.step_back(), 0.5);
}

#[test]
fn an_early_king_loses_that_round_alone() {
    let mut attempt = Try::at(named("blasting"));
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
    let mut attempt = Try::at(named("inkasting"));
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
        let mut attempt = Try::at(named("inkasting"));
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
    let mut attempt = Try::at(named("open-pitch"));
    [1, 0, 1, 0, 0, 0].into_iter().for_each(|count| attempt.fell(count));
    assert_eq!(attempt.run.next_round(&mut attempt.game), Next::Round);
    assert_eq!(attempt.game.kubbs().total, 2);
    assert_eq!(attempt.run.felled_and_thrown(), (2, 6));
    assert!((0..300).all(|_| attempt.run.next_round(&mut attempt.game) == Next::Round));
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
