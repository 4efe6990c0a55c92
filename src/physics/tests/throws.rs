use super::*;
use crate::base::space::{Offset, Point};
use crate::world::pitch::{self, Surface};

#[test]
fn a_baton_aimed_at_a_kubb_strikes_it_first_and_fells_it() {
    for loft in Loft::ALL {
        for spot in [(0.0, 1.5), (0.0, 4.3), (2.0, 6.0), (-2.0, 8.0), (0.0, -8.0)].map(Spot::from) {
            let simulation = run_calm(&standing([spot]), BATON, &baton_at(spot, loft));
            let (landing, outcome) = (simulation.landing().unwrap(), simulation.outcome());
            assert_eq!(
                (landing.piece, landing.against),
                (BATON, Against::Piece(KUBB)),
                "{loft:?} at {spot:?}"
            );
            assert!(outcome.touched.contains(KUBB));
            // A lob from close by drops on the kubb's top, which only drives it into the ground.
            let is_on_top = landing.point.z > pitch::KUBB_HEIGHT - 0.002 && spot.y.abs() < 2.0;
            let fell = outcome.levelled[KUBB] > Some(landing.time);
            assert!(fell || is_on_top, "{loft:?} at {spot:?}");
        }
    }
}

#[test]
fn a_thrown_kubb_lands_where_it_is_aimed_and_kicks_to_its_side() {
    for (from, forward) in [(HAND, 1.0), (Spot::new(0.0, pitch::LENGTH), -1.0)] {
        for (cut, side) in [(Cut::Left, -1.0), (Cut::Straight, 0.0), (Cut::Right, 1.0)] {
            for step in 0..18 {
                let to = from + Offset::new(0.0, forward * (4.0 + 0.2 * step as f32));
                let loft = Loft::ALL[step % 3].degrees(Kind::Kubb);
                let launch = Launch::of(&Delivery { from, to, loft, style: Style::Kubb { cut } });
                let simulation = run_calm(&Layout::EMPTY, KUBB, &launch);
                let landing = simulation.landing().unwrap().point.xy();
                assert!((landing - to).magnitude() < 0.08, "{cut:?} at {to:?} met {landing:?}");
                let kick = (rest(&simulation, KUBB).centre.x - landing.x) * forward;
                assert!(cut == Cut::Straight || kick * side > 0.0, "{cut:?} at {to:?}: {kick}");
            }
        }
    }
}

#[test]
fn a_baton_at_12_m_a_second_passes_through_neither_kubb_nor_stake() {
    for (spot, against) in [(FIELD, Against::Piece(KUBB)), (pitch::STAKES[3], Against::Fixture(3))]
    {
        for step in 0..60 {
            let start = spot - Offset::new(0.0, 0.5 + 0.0017 * step as f32);
            let mut pose = Pose::lying(Kind::Baton, start, step as f32 * 0.3);
            pose.centre.z = 0.09;
            let launch = pushed(pose, Vector::new(0.0, 12.0, 0.0));
            let landing = run_calm(&standing([FIELD]), BATON, &launch).landing().unwrap();
            assert_eq!(landing.against, against, "step {step}");
            assert!(landing.point.y < spot.y + 0.002 && landing.speed > 2.0, "{landing:?}");
        }
    }
}

#[test]
fn every_stake_is_there() {
    for (number, stake) in (0..).zip(pitch::STAKES) {
        let mut pose = Pose::lying(Kind::Baton, stake, 0.0);
        pose.centre.z = 0.5;
        let landing =
            run_calm(&Layout::EMPTY, BATON, &pushed(pose, Vector::zero())).landing().unwrap();
        assert_eq!(landing.against, Against::Fixture(number));
        assert!(
            (landing.point - Point::new(stake.x, stake.y, pitch::STAKE_HEIGHT)).magnitude() < 0.005
        );
    }
}

#[test]
fn one_kubb_knocks_over_the_next() {
    let layout = standing([FIELD, FIELD + Offset::new(0.0, 0.11)]);
    let mut pose = Pose::lying(Kind::Baton, FIELD - Offset::new(0.0, 0.1), 0.0);
    pose.centre.z = 0.135;
    let simulation = run_calm(&layout, BATON, &pushed(pose, Vector::new(0.0, 2.5, 0.0)));
    let outcome = simulation.outcome();
    assert!(!outcome.touched.contains(Piece::kubb(1)));
    assert!(outcome.levelled[Piece::kubb(1)].is_some());
}

#[test]
fn wind_carries_a_throw() {
    let conditions = Conditions { surface: Surface::Grass, wind: Offset::new(4.0, 0.0) };
    let launch = baton_at(Spot::new(0.0, 8.0), Loft::High);
    let drift = run(&Layout::EMPTY, BATON, &launch, conditions).landing().unwrap().point.x;
    assert!((0.15..0.4).contains(&drift), "{drift}");
}

#[test]
fn any_aim_and_loft_gives_a_throw_that_ends() {
    for style in [Style::Baton { tilt: 200.0 }, Style::Kubb { cut: Cut::Left }] {
        for (distance, loft) in [(0.0, -30.0), (0.0, 90.0), (1e6, 30.0), (8.0, 0.0), (8.0, 90.0)] {
            let launch =
                Launch::of(&Delivery { from: HAND, to: Spot::new(0.0, distance), loft, style });
            let piece = if matches!(style, Style::Baton { .. }) { BATON } else { KUBB };
            let simulation = run_calm(&Layout::EMPTY, piece, &launch);
            assert!(simulation.recorded() < 6.0 && rest(&simulation, piece).centre.z < 0.16);
        }
    }
}

#[test]
fn a_fast_rolling_baton_lands_on_sand_without_sinking() {
    for step in 0..200 {
        let lean = crate::base::space::turn_about(
            Vector::new(1.0, 0.0, 0.0),
            0.1 + 0.06 * (step % 20) as f32,
        );
        let pose = Pose { centre: FIELD.extend(0.17), rotation: lean };
        let velocity = Vector::new(0.0, (step / 20) as f32 - 5.0, 0.0);
        let launch = Launch { pose, velocity, spin: pose.long_axis() * 150.0 };
        let simulation = run(&Layout::EMPTY, BATON, &launch, Conditions::still(Surface::Sand));
        for frame in 0..30 {
            let pose = simulation.pose(BATON, frame as f32 / 60.0).unwrap();
            assert!(pose.centre.z - pose.long_axis().z.abs() * 0.15 > -0.005, "step {step}");
        }
    }
}
