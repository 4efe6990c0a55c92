use super::*;
use crate::base::space::Offset;

fn group() -> Layout {
    standing((0..10).map(|n| FIELD + Offset::new((n % 3 - 1) as f32, (n / 3) as f32) * 0.09))
}

#[test]
fn neither_slicing_nor_an_earlier_throw_changes_a_bit() {
    let launch = baton_at(FIELD, Loft::Low);
    let whole = run_calm(&group(), BATON, &launch);
    let mut sliced = run_calm(&group(), BATON, &baton_at(FIELD, Loft::High));
    for effort in [1, 3000, FRAME_EFFORT] {
        sliced.start(&group(), BATON, &launch, Conditions::CALM);
        while !sliced.is_finished() {
            sliced.advance(effort);
            let at = sliced.recorded() - 0.001;
            assert_eq!(sliced.pose(BATON, at), whole.pose(BATON, at));
        }
        assert_eq!((sliced.outcome(), sliced.impacts()), (whole.outcome(), whole.impacts()));
    }
}

#[test]
fn the_recording_runs_without_a_jump_from_the_release_to_the_rest() {
    let launch = baton_at(FIELD, Loft::Middle);
    let simulation = run_calm(&group(), BATON, &launch);
    let (mut before, mut now) = (group(), Layout::EMPTY);
    before[BATON] = Some(launch.pose);
    simulation.layout_at(-1.0, &mut now);
    assert_eq!(now, before);
    for millisecond in 0..(simulation.recorded() * 1000.0) as u32 + 5 {
        simulation.layout_at(millisecond as f32 * 0.001, &mut now);
        for (piece, pose) in now.placed() {
            let earlier = before[piece].unwrap();
            assert!((pose.centre - earlier.centre).magnitude() < 0.012);
            assert!((pose.long_axis() - earlier.long_axis()).magnitude() < 0.1);
        }
        before = now;
    }
    assert_eq!(now, simulation.outcome().rest);
}

#[test]
fn a_fast_rolling_baton_keeps_its_axis_between_keys() {
    let mut pose = Pose::lying(Kind::Baton, FIELD, 0.0);
    pose.centre.z = 3.0;
    let launch = Launch { pose, velocity: Vector::zero(), spin: Vector::new(250.0, 0.0, 8.0) };
    let simulation = run_calm(&Layout::EMPTY, BATON, &launch);
    let axis = |step: u32| simulation.pose(BATON, step as f32 * 0.002).unwrap().long_axis();
    for step in 0..200 {
        assert!(axis(step).cross(axis(step + 1)).magnitude() < 0.03);
    }
}

#[test]
fn knocks_come_in_order_and_resting_makes_none() {
    let simulation = run_calm(&group(), BATON, &baton_at(FIELD, Loft::Low));
    let impacts = simulation.impacts();
    assert_eq!(impacts.first().copied(), simulation.landing());
    assert!(impacts.len() > 5 && impacts.is_sorted_by(|a, b| a.time <= b.time));
    assert!(impacts.iter().all(|impact| impact.time < simulation.recorded() - 0.05));
}

#[test]
fn a_simulation_takes_under_200_kb() {
    assert!(size_of::<Simulation>() < 200_000, "{}", size_of::<Simulation>());
}
