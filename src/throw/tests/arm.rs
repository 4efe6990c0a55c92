use super::*;

#[test]
fn the_arm_follows_the_crank_degree_for_degree_either_way() {
    let mut bench = Bench::new();
    assert_eq!(bench.crank(5.0, 1).arm.angle(), 5.0);
    assert_eq!(bench.crank(5.0, 29).arm.angle(), 150.0);
    assert_eq!(bench.crank(-10.0, 1).arm.angle(), 140.0);
    assert_eq!(bench.arm.stage(), ArmStage::Swinging);
    assert_eq!(bench.crank(-10.0, 20).arm.angle(), -60.0);
    assert_eq!((bench.only_throw().power, bench.arm.stage()), (1.0, ArmStage::Resting));
    assert_eq!(bench.wait(15).arm.angle(), 0.0);
    assert_eq!(bench.crank(-2.0, 20).arm.angle(), -40.0);
}

#[test]
fn a_flick_a_slow_swing_and_a_whirl_all_throw() {
    for (step, frames) in [(-19.0, 8), (-2.0, 60), (-45.0, 9)] {
        assert_eq!(Bench::new().wind().crank(step, frames).wind_back(), 96.0);
    }
}

#[test]
fn a_flick_that_stops_just_short_of_the_bottom_throws() {
    assert_eq!(Bench::new().wind().crank(-11.0, 7).wait(1).wind_back(), 96.0);
}

#[test]
fn turning_the_crank_to_a_comfortable_place_first_is_normal() {
    let mut bench = Bench::new();
    bench.crank(-2.0, 20).wait(10).crank(4.0, 22).wait(5).crank(-7.0, 16);
    assert_eq!((bench.wind_back(), &bench.duds[..]), (88.0, &[][..]));
}

#[test]
fn repeated_readings_are_no_fault() {
    let mut bench = Bench::new();
    bench.wind();
    for _ in 0..10 {
        bench.wait(1).crank(-16.0, 1);
    }
    assert_eq!((bench.wind_back(), bench.only_throw().fault), (96.0, None));
}

#[test]
fn easing_forward_takes_power_off() {
    for (step, frames) in [(-0.5, 60), (-1.5, 20), (-3.0, 10)] {
        assert_eq!(Bench::new().wind().crank(step, frames).wait(8).flick().wind_back(), 66.0);
    }
    let mut overwound = Bench::new();
    overwound.crank(12.0, 14).crank(-8.0, 9).wait(8).flick();
    assert_eq!((overwound.wind_back(), &overwound.duds[..]), (96.0, &[][..]));
}

#[test]
fn cocking_the_wrist_changes_nothing() {
    let mut bench = Bench::new();
    bench.wind().wait(10).crank(3.0, 3).flick();
    assert_eq!(bench.wind_back(), 96.0);
    assert_eq!(bench.only_throw().delivery.style, Style::Baton { tilt: 0.0 });
}

#[test]
fn a_hitch_tilts_the_spin_and_a_fresh_wind_up_does_not() {
    let style = |back: f32, frames| {
        let mut bench = Bench::new();
        bench.wind().crank(-6.0, 7).crank(back / frames as f32, frames).flick();
        bench.only_throw().delivery.style
    };
    for (back, frames, tilt) in [(2.0, 2, 0.0), (6.0, 2, 14.0), (12.0, 3, 38.0), (30.0, 20, 0.0)] {
        assert_eq!(style(back, frames), Style::Baton { tilt });
    }
}

#[test]
fn jitter_never_stirs_the_arm() {
    let (mut random, mut bench, mut was) = (Random::new(1), Bench::new(), 0.0);
    let mut tremble = |bench: &mut Bench| {
        let reading = random.between(-1.2, 1.2);
        bench.frame(reading - core::mem::replace(&mut was, reading));
    };
    for _ in 0..20_000 {
        tremble(&mut bench);
        assert_eq!((bench.arm.stage(), bench.arm.angle()), (ArmStage::Resting, 0.0));
    }
    bench.wind();
    for _ in 0..20_000 {
        tremble(&mut bench);
        assert_eq!(bench.arm.stage(), ArmStage::Winding);
    }
    assert!(bench.throws.is_empty() && bench.duds.is_empty());
}

#[test]
fn the_reading_after_a_cancel_is_discarded() {
    let mut bench = Bench::new();
    bench.arm.cancel();
    assert_eq!(bench.crank(80.0, 1).arm.angle(), 0.0);
}

#[test]
fn the_same_motion_gives_the_same_throw_even_as_the_clock_wraps() {
    let throw = |start| Bench::starting_at(start).wind().flick().only_throw();
    assert_eq!(throw(0), throw(u32::MAX - 950));
}

#[test]
fn the_settings_reverse_and_scale_the_crank() {
    let mut bench = Bench::new();
    (bench.habit.reversed, bench.habit.sensitivity) = (true, Sensitivity::High);
    let throw = bench.crank(-4.0, 16).wait(13).crank(16.0 / 3.0, 18).only_throw();
    assert_eq!(throw, Bench::new().wind().flick().only_throw());
}

#[test]
fn a_cut_must_be_held_through_the_flick() {
    use Button::{A, B};
    for (first, then, cut) in [
        (&[A][..], &[A][..], Cut::Right),
        (&[B], &[B], Cut::Left),
        (&[A], &[], Cut::Straight),
        (&[], &[B], Cut::Straight),
    ] {
        let mut bench = Bench::new();
        bench.attempt.kind = Kind::Kubb;
        bench.wind().hold(first).crank(-6.0, 7).hold(then).flick();
        assert_eq!(bench.only_throw().delivery.style, Style::Kubb { cut });
    }
}

#[test]
fn wild_input_gives_only_throws_that_make_sense() {
    let (mut random, mut bench) = (Random::new(4), Bench::new());
    bench.attempt.difficulty = Difficulty::Hard;
    for _ in 0..50_000 {
        bench.docked ^= random.below(50) == 0;
        bench.held = random.below(64) as u8;
        bench.now = bench.now.wrapping_sub(20 * u32::from(random.below(9) == 0));
        bench.crank(random.normal() * 12.0, 1 + random.below(8));
        assert!(bench.arm.angle().abs() <= 180.0);
    }
    assert!(bench.throws.len() > 500);
    for throw in &bench.throws {
        assert!(throw.delivery.to.x.abs() < 1.0 && (1.9..12.0).contains(&throw.delivery.to.y));
    }
}
