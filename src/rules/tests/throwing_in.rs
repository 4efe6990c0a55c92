//! Rounds of the throw-in.

use super::table::*;

fn inside(place: u8) -> Pose {
    lying(-1.0 + 0.5 * f32::from(place), 5.0, ALONG)
}

fn outside() -> Pose {
    lying(3.0, 5.0, ALONG)
}

fn second_throw_of(kubb: Piece) -> Phase {
    Phase::ThrowIn { kubb, second_throw: true }
}

#[test]
fn case_29_an_out_kubb_lies_there_until_all_are_thrown() {
    let mut table = Table::arranged(5, &[], 3);
    let first = table.land(outside());
    for place in 0..2 {
        assert!(matches!(table.game.phase(), Phase::ThrowIn { second_throw: false, .. }));
        assert_eq!((table.pose(first), table.game.lies_in(first)), (outside(), false));
        assert_eq!(table.game.kubbs(), Count { thrown: place + 1, total: 3 });
        table.land(inside(place));
    }
    assert_eq!(table.game.phase(), second_throw_of(first));
    assert_eq!(table.game.kubbs(), Count { thrown: 0, total: 1 });
}

#[test]
fn case_30_a_kubb_knocked_in_is_in() {
    let mut table = Table::arranged(5, &[], 2);
    let first = table.land(outside());
    table.throw().lands(inside(0)).moves(first, inside(1)).judge();
    assert_eq!((table.game.phase(), table.line().as_str()), (Phase::Raise, "2I"));
}

#[test]
fn case_31_a_kubb_knocked_out_is_thrown_again() {
    let mut table = Table::arranged(5, &[], 2);
    let first = table.land(inside(0));
    let verdict = table.throw().lands(inside(1)).moves(first, outside()).judge();
    assert_eq!((verdict.picked_up, verdict.headline()), (set([first]), Some(Reason::SecondThrow)));
    assert_eq!(table.land(inside(0)), first);
    assert_eq!(table.line(), "2IR");
}

#[test]
fn case_32_a_second_throw_can_give_another_kubb_its_second_throw() {
    let mut table = Table::arranged(5, &[], 2);
    let first = table.land(inside(0));
    table.land(outside());
    table.throw().lands(inside(1)).moves(first, outside()).judge();
    assert_eq!(table.game.phase(), second_throw_of(first));
    table.land(inside(0));
    assert_eq!(table.line(), "2I2R");
}

#[test]
fn case_33_a_twice_thrown_kubb_knocked_out_is_punished() {
    let mut table = Table::arranged(5, &[], 2);
    table.miss();
    table.miss();
    let first = table.land(inside(0));
    let verdict = table.throw().lands(inside(1)).moves(first, outside()).judge();
    assert_eq!(verdict.reasons[first], Some(Reason::Punishment));
    assert_eq!((table.game.phase(), table.line().as_str()), (Phase::Raise, "2I2RP"));
    table.raise_all();
    assert_eq!(table.game.phase(), Phase::Punish { kubb: first });
}

#[test]
fn case_34_a_bad_second_throw_can_still_be_knocked_in() {
    let mut table = Table::arranged(5, &[], 2);
    table.miss();
    table.miss();
    let first = table.land(outside());
    table.throw().lands(inside(0)).moves(first, inside(1)).judge();
    assert_eq!((table.game.to_raise().len(), table.line().as_str()), (2, "2I2R"));
}

fn with_old_kubb(in_hand: u8) -> (Table, Piece) {
    let table = Table::arranged(5, &[(2.3, 5.0)], in_hand);
    let old = table.at(2.3, 5.0);
    (table, old)
}

#[test]
fn case_35_an_old_kubb_knocked_out_is_rescued_with_two_throws() {
    let (mut table, old) = with_old_kubb(1);
    let verdict = table.throw().lands(inside(0)).levels(old).moves(old, outside()).judge();
    assert_eq!((verdict.headline(), table.line().as_str()), (Some(Reason::Rescue), "IQ"));
    assert_eq!(table.game.phase(), Phase::ThrowIn { kubb: old, second_throw: false });
    table.miss();
    assert_eq!(table.game.phase(), second_throw_of(old));
    table.miss();
    assert_eq!(table.line(), "IRPQ");
}

#[test]
fn case_36_an_old_kubb_knocked_over_in_bounds_is_raised_with_the_rest() {
    let (mut table, old) = with_old_kubb(1);
    let verdict = table.throw().lands(inside(0)).fells(old).judge();
    assert_eq!((verdict.counted, table.line().as_str()), (PieceSet::EMPTY, "I"));
    assert_eq!((table.game.to_raise().len(), table.spot(old)), (2, (2300, 5200)));
}

#[test]
fn case_37_an_old_kubb_knocked_out_and_back_is_not_rescued() {
    let (mut table, old) = with_old_kubb(2);
    table.throw().lands(inside(0)).levels(old).moves(old, outside()).judge();
    table.throw().lands(inside(1)).moves(old, inside(2)).judge();
    assert!(table.game.to_raise().contains(old));
    assert_eq!(table.line(), "2I");
}

#[test]
fn case_38_clipping_a_kubb_in_the_own_half_puts_the_throw_out() {
    let mut table = Table::arranged(5, &[(1.0, 3.0)], 1);
    let (own, kubb) = (table.at(1.0, 3.0), table.game.piece_to_throw().unwrap());
    for next in [second_throw_of(kubb), Phase::Punish { kubb }] {
        let verdict = table.throw().lands(inside(0)).touches(own).fells(own).judge();
        assert_eq!((verdict.headline(), table.game.phase()), (Some(Reason::TouchedOwnHalf), next));
        table.assert_stands(own, 1.0, 3.0);
    }
}

#[test]
fn case_39_a_thrown_kubb_cannot_fell_a_base_kubb() {
    let mut table = Table::arranged(5, &[], 1);
    let base = table.at(1.0, 8.0);
    let verdict = table.throw().lands(lying(1.0, 7.7, ALONG)).fells(base).judge();
    assert_eq!((verdict.headline(), table.game.phase()), (Some(Reason::BatonsOnly), Phase::Raise));
    table.assert_stands(base, 1.0, 8.0);
    assert_eq!(table.game.role(base), Some(PieceRole::Base(B)));
}

#[test]
fn case_40_only_the_resting_place_is_judged() {
    let mut table = Table::arranged(5, &[], 1);
    assert!(!table.game.would_be_in(&lying(2.7, 5.0, ALONG)));
    let kubb = table.land(lying(2.45, 5.1, ALONG));
    assert_eq!(table.game.to_raise(), set([kubb]));
}

#[test]
fn case_41_a_thrown_kubb_that_fells_the_king_loses() {
    let mut table = Table::arranged(5, &[], 2);
    table.throw().lands(inside(0)).fells(KING).judge();
    assert_eq!(table.game.phase(), Phase::Over { winner: B, ending: Ending::EarlyKing });
    assert_eq!(table.line(), "IE");
}

#[test]
fn case_42_a_thrown_kubb_may_rock_the_king() {
    let mut table = Table::arranged(5, &[], 1);
    let rocked = Pose::standing(Kind::King, Spot::new(0.01, 4.01), 0.1);
    table.throw().lands(lying(0.3, 4.2, ALONG)).touches(KING).moves(KING, rocked).judge();
    assert_eq!((table.game.phase(), table.pose(KING)), (Phase::Raise, rocked));
}

#[test]
fn a_foul_kubb_is_out_and_what_it_moved_goes_back() {
    let mut table = Table::arranged(5, &[], 2);
    let first = table.land(outside());
    let foul = table.throw().lands(inside(0)).moves(first, inside(1)).ruled(Legality::Foul);
    assert_eq!(foul.judge().picked_up.len(), 2);
    assert_eq!(table.game.phase(), second_throw_of(first));
}

#[test]
fn a_kubb_may_spin_flat() {
    let mut table = Table::arranged(5, &[], 1);
    table.throw().lands(inside(0)).ruled(Legality::Helicopter).judge();
    assert_eq!(table.game.phase(), Phase::Raise);
}

#[test]
fn a_kubb_drops_when_the_out_kubb_under_it_is_picked_up() {
    let mut table = Table::arranged(5, &[], 2);
    table.land(lying(2.55, 5.0, ALONG));
    let mut on_top = lying(2.55, 5.0, ACROSS);
    on_top.centre.z += 0.07;
    let upper = table.land(on_top);
    assert_eq!((table.spot(upper), table.pose(upper).centre.z), ((2550, 5000), 0.035));
}
