//! The toss, the first turns, and the games of a match.

use super::table::*;

/// A baton lying across the pitch, `gap` from the king on the thrower's side.
fn lag(side: Side, gap: f32) -> Pose {
    baton_at(0.0, 4.0 - side.forward().y * (0.045 + 0.022 + gap), ACROSS)
}

fn toss() -> Table {
    Table::start(Options::TOURNAMENT, None)
}

fn toss_won_by(chooser: Side) -> Phase {
    Phase::ChooseAfterToss { chooser, pick: Pick::OrderOrEnd }
}

#[test]
fn case_01_a_toss_may_touch_the_king() {
    let mut table = toss();
    table.throw().lands(lag(A, 0.0)).touches(KING).judge();
    table.land(lag(B, 0.05));
    assert_eq!(table.game.phase(), toss_won_by(A));
    assert!((table.game.toss_gap(B).unwrap() - 0.05).abs() < 0.001);
}

#[test]
fn case_02_felling_the_king_loses_only_the_toss() {
    let mut table = toss();
    let verdict = table.throw().lands(lag(A, 0.01)).touches(KING).fells(KING).judge();
    assert_eq!(verdict.headline(), Some(Reason::TossKing));
    table.land(lag(B, 2.0));
    assert_eq!(table.game.phase(), toss_won_by(B));
    table.assert_stands(KING, 0.0, 4.0);
}

#[test]
fn case_03_a_king_felled_after_both_struck_it_is_tossed_for_again() {
    let mut table = toss();
    table.throw().lands(lag(A, 0.01)).touches(KING).judge();
    let verdict = table.throw().lands(lag(B, 0.3)).touches(KING).fells(KING).judge();
    assert_eq!(verdict.headline(), Some(Reason::TossAgain));
    assert_eq!(table.game, toss().game);
}

#[test]
fn case_04_the_loser_of_the_toss_gets_the_other_pick() {
    let mut table = toss();
    table.land(lag(A, 0.1));
    table.land(lag(B, 0.2));
    table.game.choose(TossChoice::KeepEnd).unwrap();
    assert_eq!(table.game.phase(), Phase::ChooseAfterToss { chooser: B, pick: Pick::Order });
    assert_eq!(table.game.choose(TossChoice::SwapEnds), Err(Refusal::WrongPhase));
    table.game.choose(TossChoice::ThrowFirst).unwrap();
    assert_eq!(table.game, Table::start(Options::TOURNAMENT, Some(B)).game);
}

#[test]
fn case_05_the_batons_go_two_four_six() {
    let mut table = Table::new();
    table.fell(1);
    table.fell(1);
    assert_eq!(table.game.phase(), Phase::TurnOver);
    table.end_turn();
    assert_eq!(table.game.kubbs(), Count { thrown: 0, total: 2 });
    table.throw_in_all();
    assert_eq!((table.game.attacker(), table.game.batons().total), (B, 4));
    table.end_turn();
    assert_eq!((table.game.attacker(), table.game.batons().total), (A, 6));
}

#[test]
fn case_06_with_nothing_felled_there_is_no_throw_in() {
    let mut table = Table::new();
    table.end_turn();
    assert_eq!(table.game.phase(), Phase::Baton { baton: Piece::baton(0), target: Target::Base });
    assert_eq!(table.game.batons(), Count { thrown: 0, total: 4 });
}

/// Plays the match's current game, which the side throwing first wins.
fn first_side_wins(series: &mut Match) {
    let mut table = Table { game: series.game().clone(), ..Table::new() };
    table.fell(5);
    table.fell(1);
    *series.game_mut() = table.game;
}

#[test]
fn case_07_the_next_game_swaps_ends_and_order() {
    let mut series = Match::new();
    series.start(Options::TOURNAMENT, MatchLength::BestOfThree, Some(Team::One));
    first_side_wins(&mut series);
    series.next_game().unwrap();
    assert_eq!(series.side(Team::One), B);
    assert_eq!(series.team(series.game().attacker()), Team::Two);
    assert!(matches!(series.game().phase(), Phase::Baton { .. }));
    assert_eq!(series.game().batons().total, 2);
}

#[test]
fn a_match_goes_to_the_first_team_with_two_games() {
    let mut series = Match::new();
    series.start(Options::TOURNAMENT, MatchLength::BestOfThree, Some(Team::Two));
    assert_eq!(series.next_game(), Err(Refusal::WrongPhase));
    for (game, wins) in [(1, [0, 1]), (2, [1, 1]), (3, [1, 2])] {
        assert_eq!((series.game_number(), series.winner()), (game, None));
        first_side_wins(&mut series);
        assert_eq!(Team::BOTH.map(|team| series.wins(team)), wins);
        assert_eq!(series.next_game().is_ok(), game < 3);
    }
    assert_eq!(series.winner(), Some(Team::Two));
}

#[test]
fn every_pair_of_choices_is_honoured_and_handicaps_follow_their_teams() {
    let options =
        Options { base_kubbs: PerSide([2, 4]), batons: PerSide([3, 5]), ..Options::TOURNAMENT };
    let orders = [TossChoice::ThrowFirst, TossChoice::ThrowSecond];
    let ends = [TossChoice::KeepEnd, TossChoice::SwapEnds];
    for (order, end) in orders.into_iter().flat_map(|order| ends.map(|end| (order, end))) {
        for (choices, picks_order) in [([order, end], Team::Two), ([end, order], Team::One)] {
            let mut table = Table::start(options, None);
            table.land(lag(A, 0.5));
            table.land(lag(B, 0.2));
            choices.into_iter().try_for_each(|choice| table.game.choose(choice)).unwrap();
            let mut series = Match::new();
            *series.game_mut() = table.game;
            let (game, one) = (series.game(), series.side(Team::One));
            assert_eq!(one == B, end == TossChoice::SwapEnds);
            assert_eq!(
                series.team(game.attacker()) == picks_order,
                order == TossChoice::ThrowFirst
            );
            assert_eq!(
                (game.with_role(PieceRole::Base(one)).len(), game.options().batons[one]),
                (2, 3)
            );
        }
    }
}

#[test]
fn a_tied_toss_is_repeated_and_a_helicopter_loses_it() {
    let mut table = toss();
    table.land(lag(A, 0.25));
    assert_eq!(table.throw().lands(lag(B, 0.25)).judge().headline(), Some(Reason::TossAgain));
    table.throw().lands(lag(A, 0.01)).ruled(Legality::Helicopter).judge();
    table.land(lag(B, 1.0));
    assert_eq!(table.game.phase(), toss_won_by(B));
}

#[test]
fn the_toss_is_measured_from_the_nearest_wood() {
    let mut table = toss();
    table.land(baton_at(0.0, 3.7, ALONG));
    table.land(baton_at(0.0, 4.2, ACROSS));
    assert_eq!(table.game.phase(), toss_won_by(A));
}
