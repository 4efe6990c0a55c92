use super::*;

#[test]
fn the_arm_follows_at_once_and_stops_at_full_power() {
    let mut bench = Bench::new();
    assert_eq!(bench.crank(5.0, 1).arm.angle(), 5.0);
    assert_eq!(bench.arm.stage(), ArmStage::Winding);
    assert_eq!(bench.crank(10.0, 30).arm.power(), 1.0);
    assert_eq!(bench.crank(-10.0, 1).arm.angle(), 110.0);
    assert_eq!((bench.arm.stage(), bench.arm.power()), (ArmStage::Swinging, 1.0));
    assert!(bench.crank(-10.0, 10).swings.is_empty());
    assert_eq!(bench.crank(-10.0, 1).only_swing().wind_back, FULL_WIND);
    assert_eq!(bench.arm.stage(), ArmStage::Resting);
}

#[test]
fn a_steady_swing_is_timed_exactly_however_long_the_pause() {
    for pause in [0, 5, 500] {
        let swing = Bench::new().wind().wait(pause).flick().only_swing();
        assert_eq!((swing.wind_back, swing.tilt), (90.0, 0.0));
        assert_near(duration(swing), 0.3, 0.001);
    }
}

#[test]
fn a_flick_of_100_ms_throws_sensibly() {
    let swing = Bench::new().wind().crank(-19.0, 8).only_swing();
    assert_eq!(swing.wind_back, 90.0);
    assert_near(duration(swing), 0.095, 0.002);
}

#[test]
fn repeated_readings_are_no_fault() {
    let mut bench = Bench::new();
    bench.wind();
    for _ in 0..10 {
        bench.wait(1).crank(-12.0, 1);
    }
    assert_eq!((bench.only_swing().wind_back, bench.only_swing().tilt), (90.0, 0.0));
    assert_near(duration(bench.only_swing()), 0.3, 0.01);
}

#[test]
fn easing_forward_takes_power_off_or_lets_the_arm_down() {
    for (step, frames) in [(-0.5, 60), (-1.5, 20), (-3.0, 10)] {
        let swing = Bench::new().wind().crank(step, frames).wait(8).flick().only_swing();
        assert_eq!((swing.wind_back, swing.tilt), (60.0, 0.0));
        assert_near(duration(swing), 0.2, 0.001);
    }
    for step in [-0.5, -1.0, -1.4, -1.9] {
        let mut bench = Bench::new();
        assert!(bench.wind().crank(step, 200).swings.is_empty());
        assert_eq!(bench.arm.stage(), ArmStage::Resting);
    }
}

#[test]
fn a_hitch_tilts_the_spin_and_a_fresh_wind_up_does_not() {
    let tilt = |back: f32, frames| {
        let mut bench = Bench::new();
        bench.wind().crank(-6.0, 7).crank(back / frames as f32, frames).flick().only_swing().tilt
    };
    assert_eq!(tilt(2.0, 2), 0.0);
    assert_near(tilt(6.0, 2), 14.0, 0.01);
    assert_near(tilt(12.0, 3), 38.0, 0.01);
    assert_eq!(tilt(30.0, 20), 0.0);
}

#[test]
fn jitter_never_stirs_the_arm() {
    let (mut random, mut bench, mut was) = (Random::new(1), Bench::new(), 0.0);
    for _ in 0..50_000 {
        let reading = random.between(-1.2, 1.2);
        assert_eq!(bench.crank(reading - was, 1).arm.stage(), ArmStage::Resting);
        was = reading;
    }
    bench.wind();
    for _ in 0..50_000 {
        let reading = random.between(-1.2, 1.2);
        assert_eq!(bench.crank(reading - was, 1).arm.stage(), ArmStage::Winding);
        was = reading;
    }
    assert!(bench.swings.is_empty());
}

#[test]
fn nudges_and_knocks_never_throw() {
    let mut random = Random::new(2);
    for _ in 0..2000 {
        let (out, back) = (1 + random.below(30), 1 + random.below(30));
        let (nudge, mut bench) = (random.between(-23.0, 23.0), Bench::new());
        bench.crank(nudge / out as f32, out).wait(random.below(20));
        bench.crank(-nudge / back as f32, back).wait(80);
        let knock = random.between(0.0, 170.0);
        bench.crank(knock / 2.0, 2).crank(-knock / 3.0, 4).wait(80);
        assert!(bench.swings.is_empty());
        assert_eq!(bench.arm.stage(), ArmStage::Resting);
    }
}

#[test]
fn an_interruption_in_any_frame_cancels_the_swing() {
    let interruptions: [fn(&mut Bench); 6] = [
        |bench| bench.arm.cancel(),
        |bench| bench.now_ms += 300,
        |bench| bench.now_ms -= 100,
        |bench| bench.frame(-174.0),
        |bench| bench.frame(f32::NAN),
        |bench| {
            bench.docked = true;
            bench.frame(0.0);
            bench.docked = false;
        },
    ];
    for interrupt in interruptions {
        for frames in 0..15 {
            let mut bench = Bench::new();
            interrupt(bench.wind().crank(-6.0, frames));
            assert!(bench.flick().swings.is_empty());
            assert_eq!(bench.wait(15).wind().flick().only_swing().wind_back, 90.0);
        }
    }
}

#[test]
fn the_reading_after_a_cancel_is_discarded() {
    let mut bench = Bench::new();
    bench.arm.cancel();
    assert_eq!(bench.crank(80.0, 1).arm.angle(), 0.0);
}

#[test]
fn the_same_motion_gives_the_same_swing_even_as_the_clock_wraps() {
    let swing = |start| Bench::starting_at(start).wind().flick().only_swing();
    assert_eq!(swing(0), swing(u32::MAX - 950));
}

#[test]
fn cranking_the_wrong_way_is_noticed_and_never_throws() {
    let mut random = Random::new(3);
    for _ in 0..500 {
        let mut bench = Bench::new();
        for _ in 0..4 {
            let (wind, winding) = (random.between(50.0, 120.0), 22 + random.below(20));
            let flicking = 5 + random.below(12);
            bench.crank(-wind / winding as f32, winding).wait(random.below(40));
            bench.crank(wind / flicking as f32, flicking + 3).wait(random.below(60));
            assert!(bench.swings.is_empty() && bench.arm.seems_reversed());
        }
    }
}

#[test]
fn a_follow_through_or_a_change_of_grip_is_not_the_wrong_way() {
    let mut bench = Bench::new();
    bench.wind().crank(-6.0, 30).crank(12.0, 8).flick();
    bench.wait(20).crank(-3.0, 30).wait(10).crank(2.5, 36).flick();
    bench.wait(20).crank(-3.0, 30).wait(70).crank(12.0, 8).flick();
    assert_eq!((bench.swings.len(), bench.arm.seems_reversed()), (4, false));
}

#[test]
fn the_grip_reverses_and_scales_the_crank() {
    let mut bench = Bench::new();
    bench.grip = Grip { reverse: true, sensitivity: Sensitivity::High };
    let swing = bench.crank(-3.0, 20).wait(5).crank(4.0, 20).only_swing();
    assert_eq!(swing, Bench::new().wind().flick().only_swing());
}

#[test]
fn a_cut_must_be_held_through_the_flick() {
    let cut = |first: &[Button], then: &[Button]| {
        Bench::new().wind().hold(first).crank(-6.0, 7).hold(then).flick().only_swing().cut
    };
    assert_eq!(cut(&[Button::A], &[Button::A]), Cut::Right);
    assert_eq!(cut(&[Button::B], &[Button::B]), Cut::Left);
    assert_eq!(cut(&[Button::A], &[]), Cut::Straight);
    assert_eq!(cut(&[], &[Button::B]), Cut::Straight);
}

fn docked_and_wound(frames: u32) -> Bench {
    let mut bench = Bench::new();
    bench.docked = true;
    bench.hold(&[Button::A]).wait(frames);
    bench
}

#[test]
fn the_docked_throw_is_hold_let_go_and_tap() {
    let mut bench = docked_and_wound(60);
    assert_eq!(bench.hold(&[]).wait(26).arm.stage(), ArmStage::Swinging);
    let swing = bench.wait(2).hold(&[Button::A, Button::Left]).wait(30).only_swing();
    assert_near(swing.wind_back, 90.0, 0.01);
    assert!(matches!(swing.pace, Pace::Tapped { late } if (late - 0.04).abs() < 1e-6));
    assert_eq!((swing.cut, bench.arm.stage()), (Cut::Left, ArmStage::Resting));
}

#[test]
fn a_docked_swing_is_let_down_by_a_short_press_no_tap_or_b() {
    for (frames, then, wait) in [(5, &[][..], 26), (60, &[], 50), (60, &[Button::B], 26)] {
        let mut bench = docked_and_wound(frames);
        assert_eq!(bench.hold(then).wait(wait).arm.stage(), ArmStage::Resting);
        assert!(bench.hold(&[Button::A]).wait(1).swings.is_empty());
    }
}

#[test]
fn wild_input_gives_only_swings_that_make_sense() {
    let (mut random, mut bench) = (Random::new(4), Bench::new());
    for _ in 0..100_000 {
        bench.docked ^= random.below(50) == 0;
        bench.held = random.below(64) as u8;
        bench.now_ms = bench.now_ms.wrapping_sub(20 * u32::from(random.below(9) == 0));
        bench.crank(random.normal() * 12.0, 1 + random.below(8));
        assert!((0.0..=FULL_WIND).contains(&bench.arm.angle()));
    }
    assert!(bench.swings.len() > 1000);
    let mut tempo = Tempo::new();
    for swing in &bench.swings {
        let throw = Throw::new(&EIGHT_METRES, Kind::Baton, swing, &mut tempo, Difficulty::Hard);
        assert!(throw.delivery.to.x.abs() < 1.5 && (1.9..12.0).contains(&throw.delivery.to.y));
    }
}
