use super::*;
use crate::base::space::{self, Offset};

const UPPER: Piece = Piece::kubb(1);

fn wide_miss() -> Launch {
    baton_at(Spot::new(-1.5, 3.0), Loft::Middle)
}

/// One kubb lying across another.
fn stack() -> Layout {
    let mut layout = Layout::EMPTY;
    let mut upper = Pose::lying(Kind::Kubb, FIELD, 1.3);
    upper.centre.z += 0.07;
    (layout[KUBB], layout[UPPER]) = (Some(Pose::lying(Kind::Kubb, FIELD, 0.0)), Some(upper));
    layout
}

/// A kubb let fall against a lying one, and left as it settles.
fn leaner() -> Layout {
    let mut layout = Layout::EMPTY;
    layout[KUBB] = Some(Pose::lying(Kind::Kubb, FIELD - Offset::new(0.0, 0.07), 0.0));
    let rotation = space::turn_about(Vector::new(1.0, 0.0, 0.0), 0.5);
    let pose = Pose { centre: (FIELD + Offset::new(0.0, 0.005)).extend(0.083), rotation };
    let layout = run_calm(&layout, UPPER, &pushed(pose, Vector::zero())).outcome().rest;
    assert!((0.5..0.9).contains(&layout[UPPER].unwrap().long_axis().z));
    layout
}

#[test]
fn leaners_and_stacks_that_nothing_touches_never_stir() {
    for layout in [stack(), leaner()] {
        let simulation = run_calm(&layout, BATON, &wide_miss());
        for kubb in [KUBB, UPPER] {
            assert_eq!(simulation.pose(kubb, 0.1), layout[kubb]);
            assert_eq!(simulation.outcome().rest[kubb], layout[kubb]);
        }
    }
}

#[test]
fn a_piece_whose_support_was_picked_up_falls_at_the_release() {
    for mut layout in [stack(), leaner()] {
        layout[KUBB] = None;
        let simulation = run_calm(&layout, BATON, &wide_miss());
        assert!((rest(&simulation, UPPER).centre.z - 0.035).abs() < 0.001);
        assert_eq!(simulation.landing().unwrap().piece, BATON);
    }
}

#[test]
fn preparing_for_this_throw_or_another_changes_neither_it_nor_the_last_one() {
    let mut unsupported = leaner();
    unsupported[KUBB] = None;
    let layouts = [stack(), leaner(), unsupported];
    let mut simulation = run_calm(&stack(), BATON, &wide_miss());
    for (prepared, thrown, effort) in
        (0..27).map(|it| (it % 3, it / 3 % 3, [1, 3000, u32::MAX][it / 9]))
    {
        let before = (simulation.outcome().clone(), simulation.pose(UPPER, 0.1));
        simulation.prepare(&layouts[prepared], BATON, Conditions::CALM, effort);
        assert_eq!((simulation.outcome().clone(), simulation.pose(UPPER, 0.1)), before);
        simulation.start(&layouts[thrown], BATON, &wide_miss(), Conditions::CALM);
        simulation.finish();
        assert_eq!(simulation.outcome(), run_calm(&layouts[thrown], BATON, &wide_miss()).outcome());
    }
}

#[test]
fn a_piece_falls_when_its_support_is_knocked_away() {
    let pose = Pose::lying(Kind::King, FIELD - Offset::new(0.4, 0.0), 0.0);
    let mut launch = pushed(pose, Vector::new(5.0, 0.0, 0.0));
    launch.pose.centre.z += 0.001;
    let simulation = run_calm(&stack(), Piece::KING, &launch);
    assert!(rest(&simulation, UPPER).centre.z < 0.08);
}

#[test]
fn overlapping_pieces_are_eased_apart_and_stay_up() {
    for overlap in [0.008, 0.015, 0.03] {
        let mut layout = standing([FIELD, FIELD + Offset::new(0.07 - overlap, 0.0)]);
        layout[KUBB].as_mut().unwrap().centre.z -= 0.002;
        let simulation = run_calm(&layout, BATON, &wide_miss());
        let [left, right] = [KUBB, UPPER].map(|kubb| rest(&simulation, kubb));
        assert!((0.068..0.08).contains(&(right.centre.x - left.centre.x)), "{overlap}");
        assert!(left.long_axis().z > 0.999 && right.long_axis().z > 0.999);
    }
}

#[test]
fn a_kubb_that_only_rocks_is_not_levelled_whichever_end_is_up() {
    for angle in [0.0, core::f32::consts::PI] {
        let mut layout = standing([FIELD]);
        layout[KUBB].as_mut().unwrap().rotation =
            space::turn_about(Vector::new(1.0, 0.0, 0.0), angle);
        let mut pose = Pose::lying(Kind::Baton, FIELD - Offset::new(0.0, 0.062), 0.0);
        pose.centre.z = 0.12;
        let simulation = run_calm(&layout, BATON, &pushed(pose, Vector::new(0.0, 0.35, 0.0)));
        assert!(simulation.outcome().touched.contains(KUBB));
        assert_eq!(simulation.outcome().levelled[KUBB], None);
    }
}

#[test]
fn a_baton_that_rolls_slowly_on_a_kubb_stops_there() {
    let mut layout = Layout::EMPTY;
    layout[KUBB] = Some(Pose::lying(Kind::Kubb, FIELD, 0.0));
    let mut pose = Pose::lying(Kind::Baton, FIELD, 0.0);
    pose.centre.z += 0.07;
    let rolling = Launch { spin: pose.long_axis() * 4.0, ..pushed(pose, Vector::zero()) };
    let simulation = run_calm(&layout, BATON, &rolling);
    assert!(rest(&simulation, BATON).centre.z > 0.08, "it rolled off");
    assert!(simulation.recorded() < 1.0, "{}", simulation.recorded());
}
