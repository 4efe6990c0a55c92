//! What decides the line can be seen and heard, and is read finely.

use super::*;

fn after_pause(frames: u32) -> Throw {
    Bench::new().crank(6.0, 16).wait(frames).flick().only_throw()
}

#[test]
fn a_flick_is_straight_on_every_pass_of_the_middle_and_early_or_late_between() {
    for (pass, leftward) in [(13, -1.0), (48, 1.0), (83, -1.0)] {
        let [early, on_time, late] = [pass - 4, pass, pass + 4].map(after_pause);
        assert_near(on_time.delivery.to.x, 0.0, 0.01);
        assert!(early.delivery.to.x * leftward > 0.08 && late.delivery.to.x * leftward < -0.08);
        let faults = [early, on_time, late].map(|throw| throw.fault);
        assert_eq!(faults, [Some(ThrowFault::Early), None, Some(ThrowFault::Late)]);
    }
}

#[test]
fn the_piece_goes_where_the_arm_was_last_seen_to_point() {
    for pause in 0..40 {
        let mut bench = Bench::new();
        let shown = bench.crank(6.5, 16).wait(pause).crank(-8.0, 12).arm.heading_for();
        assert_eq!(Some(bench.flick().only_throw().delivery.to), shown);
    }
}

#[test]
fn a_tick_sounds_in_the_frame_nearest_the_middle_and_a_tock_at_each_side() {
    let (mut bench, mut heard) = (Bench::new(), Vec::new());
    bench.crank(6.0, 16);
    for _ in 0..100 {
        let side = bench.wait(1).arm.sway().unwrap();
        match bench.arm.cue() {
            Some(ArmCue::SwayCentred) => assert!(side.abs() < 0.05),
            Some(ArmCue::SwayTurned) => assert!(side.abs() > 0.99),
            _ => continue,
        }
        heard.push(side.round());
    }
    assert_eq!(heard, [-1.0, 0.0, 1.0, 0.0, -1.0, 0.0]);
}

#[test]
fn any_steady_beat_becomes_straight_and_first_throws_are_forgiven() {
    for pause in [0, 15, 60] {
        let mut bench = Bench::new();
        bench.habit = Habit::NEW;
        for _ in 0..6 {
            bench.crank(6.0, 16).wait(pause).flick().wait(30);
        }
        assert!(bench.throws[0].delivery.to.x.abs() < 0.057);
        assert!(bench.throws[1..].iter().all(|throw| throw.delivery.to.x.abs() < 0.001));
        bench.crank(6.0, 16).wait(pause + 15).flick().wait(30);
        bench.crank(6.0, 16).wait(pause).flick();
        assert!(bench.throws[6].delivery.to.x > 0.2 && bench.throws[7].fault.is_none());
    }
}

#[test]
fn the_sensor_adds_little_to_the_line_at_any_rate() {
    let ease = |share: f32| crate::base::math::ease(share);
    let crank_at = |ms: f32| 96.0 * ease(ms / 400.0) - 186.0 * ease((ms - 600.0) / 200.0);
    for rate in [50.0, 88.0, 1000.0] {
        let (mut random, mut bench, period) = (Random::new(5), Bench::new(), 1000.0 / rate);
        for _ in 0..100 {
            let (start, phase) = (random.between(0.0, 20.0), random.between(0.0, period));
            let read = |frame: u32| {
                let tick = ((frame as f32 * 20.0 - phase) / period).floor() * period + phase;
                crank_at(tick - start)
            };
            (0..70).for_each(|frame| bench.frame(read(frame + 1) - read(frame)));
        }
        let widest = bench.throws[10..].iter().map(|throw| throw.delivery.to.x.abs());
        assert_eq!(bench.throws.len(), 100);
        assert!(widest.fold(0.0, f32::max) < 0.02, "at {rate} readings a second");
    }
}

#[test]
fn the_docked_throw_sways_too_and_is_straight_at_the_bottom() {
    let tapped_after = |frames| {
        let mut bench = Bench::new();
        bench.docked = true;
        bench.hold(&[Button::A]).wait(64).hold(&[]).wait(frames);
        assert!(bench.arm.sway().is_some());
        bench.hold(&[Button::A]).wait(1).only_throw()
    };
    assert_eq!(
        [22, 26, 30].map(|at| tapped_after(at).fault),
        [Some(ThrowFault::Early), None, Some(ThrowFault::Late)]
    );
    assert!((tapped_after(26).delivery.to - EIGHT_METRES.to).length() < 0.001);
}
