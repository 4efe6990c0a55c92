//! A motion that throws nothing says why, and the next one throws.

use super::*;

#[track_caller]
fn assert_dud(bench: &mut Bench, dud: Dud) {
    assert_eq!((&bench.throws[..], &bench.duds[..]), (&[][..], &[dud][..]));
    assert_eq!(bench.arm.dud(), Some(dud));
}

#[test]
fn each_failed_crank_is_named_at_once() {
    type CrankTurns = fn(&mut Bench) -> &mut Bench;
    let motions: [(CrankTurns, Dud); 7] = [
        (|bench| bench.flick(), Dud::Unwound),
        (|bench| bench.crank(2.0, 9).flick(), Dud::BarelyWound),
        (|bench| bench.crank(40.0, 2).crank(-30.0, 4), Dud::Knock),
        (|bench| bench.wind().crank(-1.2, 80), Dud::TooSlow),
        (|bench| bench.wind().crank(-0.5, 160), Dud::TooSlow),
        (|bench| bench.wind().crank(-8.0, 6).wait(7), Dud::StoppedShort),
        (|bench| bench.crank(12.0, 50).wait(13), Dud::Spun),
    ];
    for (motion, dud) in motions {
        let mut bench = Bench::new();
        assert_dud(motion(&mut bench), dud);
        bench.wait(150);
        assert_eq!(bench.arm.dud(), None);
        bench.wind().flick().only_throw();
    }
}

#[test]
fn nudges_and_knocks_never_throw() {
    let mut random = Random::new(2);
    for _ in 0..1000 {
        let (out, back) = (1 + random.below(30), 1 + random.below(30));
        let (nudge, mut bench) = (random.between(-23.0, 23.0), Bench::new());
        bench.crank(nudge / out as f32, out).wait(random.below(20));
        bench.crank(-nudge / back as f32, back).wait(80);
        let knock = random.between(0.0, 170.0);
        bench.crank(knock / 2.0, 2).crank(-knock / 3.0, 4).wait(80);
        assert!(bench.throws.is_empty());
        assert_eq!(bench.arm.stage(), ArmStage::Resting);
    }
}

#[test]
fn an_interruption_in_any_frame_cancels_the_swing() {
    let interruptions: [fn(&mut Bench); 6] = [
        |bench| bench.arm.cancel(),
        |bench| bench.now += 300,
        |bench| bench.now -= 100,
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
            assert!(bench.flick().throws.is_empty());
            assert_eq!(bench.arm.dud(), Some(Dud::Interrupted));
            assert_eq!(bench.wait(15).wind().flick().wind_back(), 96.0);
        }
    }
}

#[test]
fn turning_that_began_before_the_throw_winds_nothing_until_it_stops() {
    let mut bench = Bench::new();
    bench.arm = Arm::after_turning();
    assert_dud(bench.crank(6.0, 16).flick().crank(6.0, 16).flick(), Dud::StillTurning);
    assert_eq!(bench.wait(10).wind().flick().wind_back(), 96.0);
}

#[test]
fn each_failed_docked_throw_is_named_at_once() {
    let docked = |hold, wait, then: &[Button]| {
        let mut bench = Bench::new();
        bench.docked = true;
        bench.hold(&[Button::A]).wait(hold).hold(&[]).wait(wait).hold(then).wait(1);
        bench
    };
    assert_dud(&mut docked(13, 1, &[]), Dud::BarelyHeld);
    assert_dud(&mut docked(60, 4, &[Button::A]), Dud::TappedTooSoon);
    assert_dud(&mut docked(60, 45, &[]), Dud::NoTap);
    let let_down = docked(60, 10, &[Button::B]);
    assert_eq!((let_down.arm.stage(), let_down.throws.len()), (ArmStage::Resting, 0));
}
