use super::*;

fn swing_of(mut motion: Motion, frame_ms: u32) -> Option<Swing> {
    let (mut arm, mut now_ms, mut swing, mut held) = (Arm::new(), 0, None, Buttons(0));
    while let Some(input) = motion.next(frame_ms) {
        now_ms += frame_ms;
        held = input.held;
        assert_eq!(format!("{:.2}", input.crank_change).parse(), Ok(input.crank_change));
        swing = swing.or(arm.update(&input, now_ms, Grip::STANDARD));
    }
    assert!(!held.any());
    swing
}

fn mean_and_deviation(values: &[f32]) -> (f32, f32) {
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    let squares: f32 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, (squares / values.len() as f32).sqrt())
}

#[test]
fn a_flawless_hand_gets_its_power_and_cut_at_any_frame_rate() {
    let mut thrower = Thrower::new(1);
    for control in [Control::Crank, Control::Docked] {
        for (frame_ms, cut) in [(20, Cut::Left), (33, Cut::Right), (7, Cut::Straight)] {
            for percent in 35..=95 {
                let power = percent as f32 / 100.0;
                let motion = thrower.motion(&Hand::FLAWLESS, power, cut, control);
                let swing = swing_of(motion, frame_ms).unwrap();
                assert_near(swing.wind_back, power * FULL_WIND, 3.5);
                assert_eq!((swing.cut, swing.tilt), (cut, 0.0));
            }
        }
    }
}

#[test]
fn the_fitted_tempo_does_not_depend_on_the_wind_back() {
    let mut thrower = Thrower::new(2);
    for power in [0.45, 0.6, 0.9] {
        let mut motion = || thrower.motion(&Hand::FLAWLESS, power, Cut::Straight, Control::Crank);
        let fitted: Vec<f32> =
            (0..300).map(|_| duration(swing_of(motion(), 20).unwrap())).collect();
        let (mean, deviation) = mean_and_deviation(&fitted);
        assert_near(mean, Thrower::TEMPO.usual().unwrap(), 0.005);
        assert!(deviation / mean < 0.03, "the sensor alone spreads tempo by {}", deviation / mean);
    }
}

#[test]
fn the_hands_have_their_stated_errors_on_crank_and_button() {
    for hand in [Hand::NOVICE, Hand::PRACTISED, Hand::EXPERT] {
        for control in [Control::Crank, Control::Docked] {
            let (mut thrower, mut tempo) = (Thrower::new(3), Thrower::TEMPO);
            let baton = (Kind::Baton, Cut::Straight);
            let (winds, lines): (Vec<f32>, Vec<f32>) = (0..8000)
                .filter_map(|_| thrower.throw(&hand, &EIGHT_METRES, baton, control, &mut tempo))
                .map(|throw| (throw.power * FULL_WIND, throw.delivery.to.x))
                .unzip();
            assert!(winds.len() >= 7920, "only {} attempts threw", winds.len());
            assert_near(mean_and_deviation(&winds).1 / hand.wind_back, 1.0, 0.15);
            let (bias, spread) = mean_and_deviation(&lines);
            assert_near(bias, 0.0, 0.015);
            assert_near(spread / hand.tempo, 0.76, 0.12);
        }
    }
}
