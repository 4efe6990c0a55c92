//! What a baton fells, and what goes back.

use super::table::*;

#[test]
fn case_08_a_base_kubb_felled_before_the_field_is_clear_goes_back() {
    let mut table = Table::arranged(5, &[(1.0, 5.0)], 0);
    let base = table.at(1.0, 8.0);
    let verdict = table.throw().fells(base).judge();
    assert_eq!(
        (verdict.stood_back, verdict.headline()),
        (set([base]), Some(Reason::FieldKubbsFirst))
    );
    table.assert_stands(base, 1.0, 8.0);
    assert_eq!((table.line().as_str(), table.game.batons().thrown), ("0I -", 1));
}

#[test]
fn case_09_the_field_kubb_counts_though_the_base_kubb_does_not() {
    let mut table = Table::arranged(5, &[(1.0, 5.0), (2.0, 5.0)], 0);
    let (field, base) = (table.at(1.0, 5.0), table.at(1.0, 8.0));
    assert_eq!(table.throw().fells(field).fells(base).judge().counted, set([field]));
    table.assert_stands(base, 1.0, 8.0);
    assert_eq!(table.line(), "0I F");
}

#[test]
fn case_10_the_last_field_kubb_and_then_a_base_kubb_both_count() {
    let mut table = Table::arranged(5, &[(1.0, 7.5)], 0);
    let (field, base) = (table.at(1.0, 7.5), table.at(1.0, 8.0));
    assert_eq!(table.throw().fells(field).fells(base).judge().counted, set([field, base]));
    assert_eq!(table.line(), "0I FB");
}

#[test]
fn case_11_a_base_kubb_that_falls_a_moment_too_soon_goes_back() {
    let mut table = Table::arranged(5, &[(1.1, 8.0)], 0);
    let (field, base) = (table.at(1.1, 8.0), table.at(1.0, 8.0));
    table.throw().fells(base).fells(field).judge();
    table.assert_stands(base, 1.0, 8.0);
    assert_eq!(table.line(), "0I F");
}

#[test]
fn case_12_a_baton_on_the_spot_is_shifted_just_clear() {
    let mut table = Table::arranged(5, &[(1.0, 5.0)], 0);
    let base = table.at(1.0, 8.0);
    table.throw().lands(baton_at(1.0, 7.99, ACROSS)).fells(base).judge();
    table.assert_stands(base, 1.0, 8.0);
    assert_eq!(table.spot(Piece::baton(0)), (1000, 8000 - 35 - 22));
}

#[test]
fn case_13_a_punishment_kubb_on_the_baseline_must_fall_first() {
    let mut table = Table::arranged(5, &[], 1);
    table.miss();
    table.miss();
    table.game.place(Spot::new(1.1, 8.0)).unwrap();
    let base = table.at(1.0, 8.0);
    assert_eq!(table.throw().fells(base).judge().stood_back, set([base]));
}

fn lone_target() -> (Table, Piece) {
    let table = Table::arranged(5, &[(1.0, 6.0)], 0);
    let kubb = table.at(1.0, 6.0);
    (table, kubb)
}

#[test]
fn case_14_a_kubb_that_somersaults_onto_its_end_is_down() {
    let (mut table, kubb) = lone_target();
    let verdict = table.throw().levels(kubb).tilts(kubb, 180.0).judge();
    assert_eq!((verdict.counted, verdict.headline()), (set([kubb]), Some(Reason::WentOver)));
    assert!(table.pose(kubb).long_axis().z.abs() < 0.01, "it should be laid flat");
}

#[test]
fn case_15_a_kubb_that_rocks_stays_where_it_settles() {
    let (mut table, kubb) = lone_target();
    let verdict = table.throw().touches(kubb).moves(kubb, standing(1.01, 6.02)).judge();
    assert_eq!((verdict.counted, verdict.headline()), (PieceSet::EMPTY, None));
    table.assert_stands(kubb, 1.01, 6.02);
}

#[test]
fn case_16_a_leaner_past_its_balance_is_down() {
    for degrees in [26.0, 40.0] {
        let (mut table, kubb) = lone_target();
        let verdict = table.throw().tilts(kubb, degrees).judge();
        assert_eq!((verdict.counted, verdict.headline()), (set([kubb]), Some(Reason::Leaner)));
    }
}

#[test]
fn case_17_a_leaner_within_its_balance_stands_and_is_straightened_after_the_turn() {
    for degrees in [10.0, 24.0] {
        let (mut table, kubb) = lone_target();
        let prop = baton_at(0.95, 6.0, ALONG);
        let verdict = table.throw().lands(prop).tilts(kubb, degrees).judge();
        assert_eq!(
            (verdict.counted, verdict.headline()),
            (PieceSet::EMPTY, Some(Reason::StillStanding))
        );
        assert_eq!(table.pose(Piece::baton(0)), prop);
        assert!(table.pose(kubb).long_axis().z < 0.99);
        table.end_turn();
        table.assert_stands(kubb, 1.0, 6.0);
    }
}

#[test]
fn case_18_knocking_a_prop_away_fells_the_leaner() {
    let (mut table, kubb) = lone_target();
    table.throw().lands(baton_at(0.95, 6.0, ALONG)).tilts(kubb, 10.0).judge();
    table.throw().touches(Piece::baton(0)).fells(kubb).judge();
    assert_eq!(table.line(), "0I - F");
}

#[test]
fn case_19_a_base_kubb_shoved_off_its_line_returns_to_it() {
    let mut table = Table::new();
    let base = table.at(0.0, 8.0);
    let verdict = table.throw().moves(base, standing(0.0, 8.06)).judge();
    assert_eq!((verdict.counted, verdict.headline()), (PieceSet::EMPTY, Some(Reason::ShovedOut)));
    table.assert_stands(base, 0.0, 8.0);
}

#[test]
fn case_20_a_kubb_shoved_out_returns_to_where_it_crossed() {
    for (slid_to, crossed_at) in [(6.0, 6.0), (6.2, 6.1)] {
        let mut table = Table::arranged(5, &[(2.4, 6.0)], 0);
        let kubb = table.at(2.4, 6.0);
        table.throw().moves(kubb, standing(2.6, slid_to)).judge();
        table.assert_stands(kubb, 2.5, crossed_at);
    }
}

#[test]
fn case_21_a_spun_base_kubb_keeps_its_facing_and_its_role() {
    let mut table = Table::new();
    let base = table.at(1.0, 8.0);
    let spun = Pose::standing(Kind::Kubb, Spot::new(1.0, 8.0), 45f32.to_radians());
    table.throw().moves(base, spun).judge();
    table.end_turn();
    assert_eq!((table.pose(base), table.game.role(base)), (spun, Some(PieceRole::Base(B))));
}

#[test]
fn case_22_a_kubb_felled_off_the_pitch_counts() {
    let mut table = Table::arranged(5, &[(2.4, 6.0)], 0);
    let kubb = table.at(2.4, 6.0);
    table.throw().levels(kubb).moves(kubb, lying(3.5, 6.0, ACROSS)).judge();
    table.end_turn();
    assert_eq!(table.game.phase(), Phase::ThrowIn { kubb, second_throw: false });
}

#[test]
fn case_23_loose_wood_fells_kubbs_but_is_not_counted_twice() {
    let mut table = Table::arranged(5, &[(1.0, 5.0), (1.0, 5.5)], 0);
    let (front, back) = (table.at(1.0, 5.0), table.at(1.0, 5.5));
    table.throw().fells(front).judge();
    assert_eq!(table.throw().touches(front).fells(front).fells(back).judge().counted, set([back]));
    assert_eq!(table.line(), "0I F F");
}

#[test]
fn case_24_a_helicopter_counts_for_nothing() {
    let mut table = Table::arranged(5, &[(1.0, 5.0), (1.1, 5.0)], 0);
    let (one, other) = (table.at(1.0, 5.0), table.at(1.1, 5.0));
    let verdict = table.throw().fells(one).fells(other).ruled(Legality::Helicopter).judge();
    assert_eq!(
        (verdict.stood_back, verdict.headline()),
        (set([one, other]), Some(Reason::Helicopter))
    );
    table.assert_stands(one, 1.0, 5.0);
    table.assert_stands(other, 1.1, 5.0);
    assert_eq!(table.line(), "0I Z");
}

#[test]
fn case_25_a_baton_may_roll_sideways_once_it_has_landed() {
    let mut table = Table::arranged(5, &[(1.0, 5.0), (1.1, 5.0)], 0);
    let (one, other) = (table.at(1.0, 5.0), table.at(1.1, 5.0));
    table.throw().lands(baton_at(1.05, 5.6, ACROSS)).fells(one).fells(other).judge();
    assert_eq!(table.line(), "0I 2F");
}

#[test]
fn case_26_grazing_a_kubb_in_the_own_half_voids_the_baton() {
    let mut table = Table::arranged(5, &[(1.0, 3.0), (1.0, 5.0)], 0);
    let (own, target) = (table.at(1.0, 3.0), table.at(1.0, 5.0));
    let verdict = table.throw().touches(own).moves(own, standing(1.005, 3.0)).fells(target).judge();
    assert_eq!(verdict.headline(), Some(Reason::TouchedOwnHalf));
    table.assert_stands(own, 1.0, 3.0);
    table.assert_stands(target, 1.0, 5.0);
    assert_eq!(table.line(), "0I A Z");
}

// Case 27, a kubb felled by the wind, cannot arise: nothing moves between throws.

#[test]
fn case_28_a_rebound_onto_an_own_base_kubb_costs_nothing() {
    let (mut table, kubb) = lone_target();
    let own = table.at(0.0, 0.0);
    let verdict = table.throw().fells(kubb).touches(own).fells(own).judge();
    assert_eq!(verdict.reasons[own], Some(Reason::OwnKubb));
    table.assert_stands(own, 0.0, 0.0);
    assert_eq!(table.line(), "0I F");
}

#[test]
fn a_kubb_going_back_yields_to_one_that_slid_onto_its_spot() {
    let mut table = Table::arranged(5, &[(1.0, 7.8)], 0);
    let (field, base) = (table.at(1.0, 7.8), table.at(1.0, 8.0));
    table.throw().fells(base).moves(field, standing(0.98, 8.0)).judge();
    table.assert_stands(field, 0.98, 8.0);
    table.assert_stands(base, 1.05, 8.0);
}

#[test]
fn wood_resting_on_a_kubb_that_goes_back_drops_to_the_ground() {
    let mut table = Table::arranged(5, &[(1.0, 5.0)], 0);
    let base = table.at(1.0, 8.0);
    let mut on_top = baton_at(1.0, 8.2, ACROSS);
    on_top.centre.z += 0.07;
    table.throw().lands(on_top).fells(base).judge();
    assert_eq!(table.pose(Piece::baton(0)).centre.z, 0.022);
}

#[test]
fn straightening_a_leaner_leaves_its_prop_where_it_stands() {
    let mut table = Table::arranged(5, &[(1.08, 6.0), (1.0, 6.0)], 0);
    let (prop, leaner) = (table.at(1.08, 6.0), table.at(1.0, 6.0));
    table.throw().tilts(leaner, 20.0).judge();
    table.end_turn();
    table.assert_stands(prop, 1.08, 6.0);
    table.assert_stands(leaner, 1.0, 6.0);
}

#[test]
fn a_childs_miss_is_handed_back_once_for_each_baton_and_a_grown_ups_never() {
    let mut table = Table::arranged(5, &[], 0);
    for thrown in 0..2 {
        let baton = table.game.piece_to_throw().unwrap();
        table.game.favour_child(true);
        assert_eq!(table.miss().headline(), Some(Reason::AnotherGo));
        assert_eq!((table.game.batons().thrown, table.game.layout()[baton]), (thrown, None));
        table.game.favour_child(true);
        assert_eq!(table.miss().headline(), None);
    }
    assert_eq!(table.miss().headline(), None);
    table.game.favour_child(true);
    table.fell(1);
    assert_eq!(table.line(), "0I - - - B");
}
