//! Punishment kubbs, and the advantage line that leftover kubbs give.

use super::table::*;

fn punishing(field: &[(f32, f32)]) -> Table {
    let mut table = Table::arranged(5, field, 1);
    table.miss();
    table.miss();
    table
}

#[test]
fn case_58_a_baton_length_from_the_king_is_wood_to_wood() {
    let mut table = punishing(&[]);
    assert_eq!(table.game.place(Spot::new(0.0, 4.3)), Err(Refusal::NearKing));
    assert_eq!(table.game.check(Spot::new(0.0, 4.379)), Err(Refusal::NearKing));
    assert_eq!(millimetres(table.game.nearest_legal(Spot::new(0.0, 4.3))), (0, 4380));
    assert_eq!(table.game.place(Spot::new(0.0, 4.38)), Ok(()));
}

#[test]
fn case_59_centre_stakes_keep_their_distance_too() {
    assert_eq!(punishing(&[]).game.place(Spot::new(2.45, 4.1)), Err(Refusal::NearStake));
}

#[test]
fn case_60_a_kubb_placed_on_the_baseline_is_a_field_kubb() {
    let mut table = punishing(&[]);
    table.game.place(Spot::new(0.5, 8.0)).unwrap();
    assert_eq!(table.game.role(table.at(0.5, 8.0)), Some(PieceRole::Field(B)));
}

#[test]
fn case_61_the_defender_places_only_in_its_own_half() {
    assert_eq!(punishing(&[]).game.place(Spot::new(0.0, 3.0)), Err(Refusal::OutOfBounds));
}

#[test]
fn a_cursor_snaps_to_nearly_the_nearest_legal_spot() {
    let game = punishing(&[(0.0, 4.42), (0.1, 4.4), (2.12, 4.05)]).game;
    let grid = |centre: Spot, steps: i32, step: f32| {
        let steps = move || (-steps..=steps).map(move |index| index as f32 * step);
        steps().flat_map(move |x| steps().map(move |y| Spot::new(centre.x + x, centre.y + y)))
    };
    let corners = [(0.0, 4.2), (2.3, 4.2), (-2.3, 7.8)].into_iter();
    for cursor in corners.flat_map(|centre| grid(centre.into(), 3, 0.09)) {
        let snapped = game.nearest_legal(cursor);
        assert_eq!(game.check(snapped), Ok(()), "{cursor:?} snaps to {snapped:?}");
        let legal = grid(cursor, 25, 0.02).filter(|&spot| game.check(spot).is_ok());
        let nearest = legal.map(|spot| (spot - cursor).length()).fold(f32::MAX, f32::min);
        assert!((snapped - cursor).length() < nearest + 0.03, "{cursor:?} snaps to {snapped:?}");
    }
    assert_eq!(game.check(game.nearest_legal(Spot::new(f32::NAN, 1e30))), Ok(()));
}

#[test]
fn the_game_hides_a_kubb_behind_the_king_or_deep_and_apart() {
    assert_eq!(millimetres(punishing(&[(2.0, 4.5)]).game.suggest_spot()), (0, 4380));
    assert_eq!(
        millimetres(punishing(&[(0.2, 4.5), (-1.4, 7.8)]).game.suggest_spot()),
        (1500, 8000)
    );
}

#[test]
fn case_62_the_foremost_leftover_gives_a_line_for_batons_only() {
    let mut table = Table::arranged(3, &[(0.0, 5.0), (1.0, 5.2), (-1.0, 6.5)], 0);
    table.fell(1);
    table.end_turn();
    assert_eq!(table.game.throwing_line(), 8.0);
    table.throw_in_all();
    assert_eq!(table.game.throwing_line(), 5.2);
    table.fell(1);
    assert!(matches!(table.game.phase(), Phase::Baton { target: Target::Base, .. }));
    assert_eq!(table.game.throwing_line(), 5.2);
}

#[test]
fn case_63_leftovers_join_the_next_throw_in() {
    let mut table = Table::arranged(3, &[0.5, 1.0, 1.5, 2.0, 2.4].map(|x| (x, 5.0)), 0);
    table.fell(3);
    table.end_turn();
    table.throw_in_all();
    table.fell(3);
    table.fell(1);
    table.end_turn();
    assert_eq!(table.game.kubbs().total, 4);
    table.throw_in_all();
    assert_eq!(table.game.targets().len(), 6);
    table.fell(5);
    assert!(matches!(table.game.phase(), Phase::Baton { target: Target::Field, .. }));
}

#[test]
fn case_64_the_line_drops_back_as_leftovers_fall() {
    let mut table = Table::arranged(3, &[(1.0, 5.2), (-1.0, 6.5)], 0);
    table.end_turn();
    table.fell(1);
    table.end_turn();
    table.throw_in_all();
    let targets = table.game.targets().without(set([table.at(-1.0, 6.5)]));
    targets.iter().fold(table.throw(), StagedThrow::fells).judge();
    table.end_turn();
    assert_eq!(table.game.advantage_line(), Some(6.5));
}

#[test]
fn case_65_a_leftover_on_the_baseline_gains_nothing() {
    let mut table = Table::arranged(5, &[(0.5, 8.0)], 0);
    table.end_turn();
    assert_eq!((table.game.advantage_line(), table.game.throwing_line()), (Some(8.0), 8.0));
}

#[test]
fn case_66_both_sides_can_have_a_line() {
    let mut table = Table::arranged(5, &[(1.0, 2.5), (1.0, 6.0)], 0);
    for line in [2.5, 6.0, 2.5] {
        assert_eq!(table.game.throwing_line(), line);
        table.end_turn();
    }
}
