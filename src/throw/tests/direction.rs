//! Learning which way a person cranks.

use super::*;

#[test]
fn two_wrong_way_swings_turn_the_crank_round_and_say_so() {
    for (reversed, gap) in [(false, 0), (false, 30), (false, 300), (true, 30)] {
        let (mut bench, way) = (Bench::new(), if reversed { -1.0 } else { 1.0 });
        bench.habit.reversed = reversed;
        let swing = |bench: &mut Bench, gap| {
            bench.crank(-4.0 * way, 24).crank(3.0 * way, 2).wait(20).crank(16.0 * way, 8).wait(gap);
        };
        swing(&mut bench, gap);
        swing(&mut bench, 10);
        assert!(bench.throws.is_empty() && bench.duds.contains(&Dud::WrongWay));
        assert_eq!((bench.habit.reversed, bench.arm.dud()), (!reversed, Some(Dud::Reversed)));
        swing(&mut bench, 0);
        bench.only_throw();
    }
}

#[test]
fn wrong_way_swings_of_any_size_never_throw_before_they_are_noticed() {
    let mut random = Random::new(3);
    for _ in 0..500 {
        let mut bench = Bench::new();
        let (wind, winding, flicking) =
            (random.between(70.0, 160.0), 16 + random.below(20), 5 + random.below(5));
        for _ in 0..2 {
            let wind = wind * random.between(0.9, 1.1);
            bench.crank(-wind / winding as f32, winding).wait(random.below(40));
            bench.crank(wind / flicking as f32, flicking + random.below(4));
            bench.wait(10 + random.below(100));
        }
        assert!(bench.throws.is_empty() && bench.habit.reversed, "{:?}", bench.duds);
    }
}

#[test]
fn idle_spinning_reverses_nothing() {
    for (forward, back) in [(60, 60), (45, 71), (70, 38)] {
        let mut bench = Bench::new();
        bench.crank(-12.0, forward).wait(30).crank(12.0, back).wait(30);
        bench.crank(3.2, 20).wait(8).crank(-4.5, 18);
        assert_eq!((bench.wind_back(), bench.habit.reversed), (64.0, false));
    }
}

#[test]
fn a_brisk_wind_up_after_a_change_of_grip_is_not_the_wrong_way() {
    let mut bench = Bench::new();
    for hold in [0, 10, 70, 0] {
        bench.crank(-3.0, 30).wait(10).crank(12.0, 8).wait(hold).flick().wait(20);
    }
    assert_eq!((bench.throws.len(), bench.habit.reversed), (4, false));
    assert!(!bench.duds.contains(&Dud::WrongWay));
}

#[test]
fn a_wind_up_as_quick_as_its_flick_is_learnt_when_the_two_are_one_motion() {
    let mut bench = Bench::new();
    for _ in 0..2 {
        bench.crank(-15.0, 9).crank(15.0, 9).wait(40);
    }
    assert!(bench.throws.is_empty() && bench.habit.reversed, "{:?}", bench.duds);
}

#[test]
fn a_quick_return_after_a_throw_costs_no_throw_and_reverses_nothing() {
    for (parking, winding) in [(0.0, 6.0), (-2.0, 6.0), (-2.0, 12.0), (-3.5, 8.0)] {
        let mut bench = Bench::new();
        bench.habit = Habit::NEW;
        let mut recoil = bench.wind().flick().arm.recoil().expect("a newcomer's throw");
        (0..8).for_each(|_| recoil.follow(14.0, 20, &mut bench.habit));
        assert_ne!(bench.habit.doubt, Habit::NEW.doubt);
        bench.arm = Arm::new();
        bench.wait(10).crank(parking, 25).wait(10);
        bench.crank(winding, (96.0 / winding) as u32).wait(13).flick();
        assert_eq!((bench.throws.len(), bench.habit.reversed), (2, false), "{:?}", bench.duds);
    }
}
