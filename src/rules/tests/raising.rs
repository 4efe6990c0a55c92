//! Footprints, and the defender's choice between them.

use super::table::*;

/// The standing spot of each end in millimetres, or why it may not be used.
type Ends = [Result<(i32, i32), Refusal>; 2];

fn ends(table: &Table, kubb: Piece) -> Ends {
    let footprints = table.game.footprints(kubb).unwrap();
    footprints.map(|end| end.allowed.map(|()| millimetres(end.standing.spot())))
}

fn thrown(pose: Pose) -> (Table, Piece) {
    let mut table = Table::arranged(5, &[], 1);
    let kubb = table.land(pose);
    (table, kubb)
}

fn allowed_spots(pose: Pose) -> Vec<(i32, i32)> {
    let (table, kubb) = thrown(pose);
    ends(&table, kubb).into_iter().flatten().collect()
}

fn is_out(pose: Pose) -> bool {
    let (table, kubb) = thrown(pose);
    table.game.phase() == Phase::ThrowIn { kubb, second_throw: true }
}

#[test]
fn case_43_the_defender_picks_between_two_good_ends() {
    for (end, y) in [(End::Near, 4.89), (End::Far, 5.11)] {
        let (mut table, kubb) = thrown(lying(1.0, 5.0, ALONG));
        table.game.raise(kubb, end).unwrap();
        table.assert_stands(kubb, 1.0, y);
    }
}

#[test]
fn case_44_a_kubb_short_of_the_line_is_in_if_a_footprint_is() {
    let (mut table, kubb) = thrown(lying(1.0, 3.92, ALONG));
    assert_eq!(ends(&table, kubb), [Err(Refusal::OutOfBounds), Ok((1000, 4030))]);
    assert_eq!(table.game.raise(kubb, End::Near), Err(Refusal::OutOfBounds));
}

#[test]
fn case_45_a_footprint_centred_on_the_line_is_in() {
    assert_eq!(allowed_spots(lying(1.0, 3.89, ALONG)), [(1000, 4000)]);
}

#[test]
fn case_46_a_footprint_just_short_is_out() {
    assert!(is_out(lying(1.0, 3.88, ALONG)));
    assert!(is_out(lying(1.0, 3.889, ALONG)));
}

#[test]
fn case_47_a_kubb_beyond_the_sideline_is_in_if_a_footprint_is() {
    assert_eq!(allowed_spots(lying(2.6, 6.0, ACROSS)), [(2490, 6000)]);
}

#[test]
fn case_48_wood_over_the_sideline_is_not_enough() {
    assert!(is_out(lying(2.52, 6.0, ALONG)));
}

#[test]
fn case_49_a_kubb_across_a_corner_can_be_out_with_its_centre_in() {
    assert!(is_out(lying(2.45, 4.05, 45.0)));
}

#[test]
fn case_50_a_kubb_that_lands_upright_is_not_touched() {
    let (mut table, kubb) = thrown(standing(0.0, 6.0));
    assert_eq!(table.game.raise(kubb, End::Far), Err(Refusal::NothingToRaise));
    assert_eq!((table.game.targets(), table.pose(kubb)), (set([kubb]), standing(0.0, 6.0)));
}

#[test]
fn case_51_an_upright_kubb_has_only_its_own_footprint() {
    assert!(is_out(standing(1.0, 3.98)));
}

#[test]
fn case_52_the_king_blocks_an_end_but_keeps_no_distance() {
    let (table, kubb) = thrown(lying(0.0, 4.16, ALONG));
    assert_eq!(ends(&table, kubb), [Err(Refusal::Blocked), Ok((0, 4270))]);
}

#[test]
fn case_53_with_both_ends_blocked_it_stands_against_either_blocker() {
    let mut table = Table::arranged(5, &[(1.0, 4.87), (1.0, 5.13)], 1);
    let kubb = table.land(lying(1.0, 5.0, ALONG));
    assert_eq!(ends(&table, kubb), [Ok((1000, 4940)), Ok((1000, 5060))]);
}

#[test]
fn case_54_an_only_footprint_on_a_stake_gives_way_within_bounds() {
    let (mut table, kubb) = thrown(lying(2.47, 3.91, ALONG));
    assert_eq!(ends(&table, kubb), [Err(Refusal::OutOfBounds), Ok((2455, 4020))]);
    table.raise_all();
}

#[test]
fn case_55_no_kubb_may_take_the_only_footprint_of_another() {
    let mut table = Table::arranged(5, &[], 2);
    let short = table.land(lying(1.0, 3.92, ALONG));
    let other = table.land(lying(1.0, 4.15, ALONG));
    assert_eq!(ends(&table, other), [Err(Refusal::ForcesOut), Ok((1000, 4260))]);
    table.raise_all();
    table.assert_stands(short, 1.0, 4.03);
}

#[test]
fn case_56_a_kubb_on_top_of_others_is_brought_down_beside_them() {
    let mut table = Table::arranged(5, &[], 3);
    table.land(lying(0.96, 5.0, ALONG));
    table.land(lying(1.04, 5.0, ALONG));
    let mut on_top = lying(1.0, 5.02, ACROSS);
    on_top.centre.z += 0.07;
    let upper = table.land(on_top);
    assert_eq!((table.spot(upper), table.pose(upper).centre.z), ((1000, 5110), 0.035));
    table.raise_all();
    assert_eq!(table.game.targets().len(), 3);
}

#[test]
fn case_57_an_end_once_begun_is_final() {
    let (mut table, kubb) = thrown(lying(1.0, 5.0, ALONG));
    table.game.begin_raising(kubb, End::Near).unwrap();
    assert_eq!(table.game.raise(kubb, End::Far), Err(Refusal::RaisingBegun));
    table.raise_all();
    table.assert_stands(kubb, 1.0, 4.89);
}

#[test]
fn an_end_that_only_a_lying_kubb_blocks_is_still_the_defenders_to_choose() {
    let mut table = Table::arranged(5, &[], 2);
    let [first, second] = [5.0, 5.16].map(|y| table.land(lying(1.0, y, ALONG)));
    assert_eq!(ends(&table, first)[End::Far as usize], Err(Refusal::Blocked));
    assert_eq!(ends(&table, second)[End::Near as usize], Err(Refusal::Blocked));
    assert!(table.game.has_choice_of_ends() && !table.game.has_one_way_up(first));
    table.game.raise(second, End::Far).unwrap();
    assert!(ends(&table, first).iter().all(Result::is_ok));

    let (table, on_the_line) = thrown(lying(1.0, 3.92, ALONG));
    assert!(table.game.has_one_way_up(on_the_line) && !table.game.has_choice_of_ends());
}

#[test]
fn near_means_near_the_centre_line_in_either_half() {
    let mut table = Table::new();
    table.fell(1);
    table.end_turn();
    let kubb = table.land(lying(1.0, 3.0, ALONG));
    assert_eq!(ends(&table, kubb), [Ok((1000, 3110)), Ok((1000, 2890))]);
}

#[test]
fn tipping_runs_from_flat_to_standing_with_an_edge_on_the_ground() {
    let (table, kubb) = thrown(lying(1.0, 5.0, 30.0));
    for end in table.game.footprints(kubb).unwrap() {
        for (share, pose) in [(0.0, end.flat), (1.0, end.standing)] {
            assert!((end.tipped(share).centre - pose.centre).length() < 1e-5);
            assert!((end.tipped(share).long_axis() - pose.long_axis()).length() < 1e-5);
        }
        let edge = |pose: Pose| {
            pose.centre + pose.rotation.transform_vector3d((0.035, 0.0, -0.075).into())
        };
        assert!((edge(end.tipped(0.4)) - edge(end.flat)).length() < 1e-5);
        assert!(edge(end.flat).z.abs() < 1e-5);
    }
}

#[test]
fn the_game_raises_kubbs_apart() {
    let mut table = Table::arranged(5, &[], 2);
    let left = table.land(lying(0.8, 5.0, ACROSS));
    let right = table.land(lying(1.2, 5.0, ACROSS));
    table.raise_all();
    assert_eq!([left, right].map(|kubb| table.spot(kubb)), [(690, 5000), (1310, 5000)]);
}

#[test]
fn any_heap_can_be_raised_in_any_order() {
    let mut random = crate::base::random::Random::new(7);
    for heap in 0..600 {
        let (x, y) = [(2.45, 4.05), (0.0, 4.1), (-2.45, 7.95), (0.0, 7.95)][heap % 4];
        let mut table = Table::arranged(1, &[], 8);
        while table.game.piece_to_throw().is_some_and(|piece| piece.kind() == Kind::Kubb) {
            let mut near = |centre: f32| centre + random.between(-0.15, 0.15);
            let mut pose = lying(near(x), near(y), random.between(0.0, 360.0));
            pose.centre.z += random.between(0.0, 0.1);
            table.land(pose);
        }
        while table.game.phase() == Phase::Raise {
            let lying = table.game.to_raise();
            let kubb = lying.iter().nth(random.below(lying.len() as u32) as usize).unwrap();
            let end = End::BOTH[random.below(2) as usize];
            table.game.raise(kubb, end).or_else(|_| table.game.raise(kubb, end.other())).unwrap();
        }
        while let Phase::Punish { .. } = table.game.phase() {
            table.game.place(table.game.nearest_legal(Spot::new(x, y))).unwrap();
        }
        super::invariants::hold(&table.game);
        assert_eq!(table.game.targets().len(), 8);
    }
}
