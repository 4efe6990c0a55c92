use super::*;

fn child() -> Bench {
    let mut bench = Bench::new();
    bench.attempt.difficulty = Difficulty::Child;
    bench
}

#[test]
fn a_swing_too_slow_for_anyone_else_throws() {
    let [grown_up, child] = [Bench::new(), child()].map(|mut bench| {
        bench.wind().crank(-1.2, 90);
        bench.throws.len()
    });
    assert_eq!((grown_up, child), (0, 1));
}

#[test]
fn a_hitch_makes_no_helicopter() {
    let [grown_up, child] = [Bench::new(), child()].map(|mut bench| {
        bench.wind().crank(-8.0, 5).crank(6.0, 3).flick();
        bench.only_throw().helicopter
    });
    assert_eq!((grown_up, child), (true, false));
}

#[test]
fn a_wind_back_of_twelve_degrees_too_few_is_in_the_band_and_reaches() {
    let mut bench = child();
    bench.crank(6.0, 14).wait(13).flick();
    assert!(bench.attempt.band().contains(bench.only_throw().power));
    assert_near(bench.only_throw().delivery.to.y, 8.0, 0.1);
}

#[test]
fn docked_any_tap_or_none_throws() {
    for frames_to_tap in [Some(2), Some(26), None] {
        let mut bench = child();
        bench.docked = true;
        bench.wait(2).hold(&[Button::A]).wait(64).hold(&[]).wait(frames_to_tap.unwrap_or(50));
        if frames_to_tap.is_some() {
            bench.hold(&[Button::A]).wait(1);
        }
        bench.only_throw();
    }
}
