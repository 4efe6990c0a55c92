use super::*;
use crate::physics::{Conditions, Launch, Simulation};
use crate::world::pieces::{Layout, Piece, Pose};
use crate::world::pitch::Side;

fn wound_by(excess: Degrees) -> Throw {
    let deviation = Deviation::of(&EIGHT_METRES, Kind::Baton, 96.0 + excess, 0.0);
    Throw::new(&EIGHT_METRES, Kind::Baton, Cut::Straight, deviation)
}

fn fells(simulation: &mut Simulation, throw: &Throw, kubb: Spot) -> bool {
    let mut layout = Layout::EMPTY;
    layout[Piece::kubb(0)] = Some(Pose::standing(Kind::Kubb, kubb, 0.0));
    simulation.start(&layout, Piece::baton(0), &Launch::of(&throw.delivery), Conditions::CALM);
    simulation.finish();
    simulation.outcome().levelled[Piece::kubb(0)].is_some()
}

#[test]
fn from_8_metres_the_band_hits_and_four_degrees_outside_it_misses() {
    let mut simulation = Box::new(Simulation::new());
    for (excess, fault) in [
        (-9.0, Some(ThrowFault::Short)),
        (-4.9, None),
        (0.0, None),
        (4.9, None),
        (9.0, Some(ThrowFault::Long)),
    ] {
        let throw = wound_by(excess);
        assert_eq!(throw.fault, fault);
        assert_eq!(fells(&mut simulation, &throw, EIGHT_METRES.to), fault.is_none(), "{excess}");
    }
}

#[test]
fn left_and_right_are_the_throwers_own() {
    let aim = Aim { from: EIGHT_METRES.to, to: EIGHT_METRES.from, ..EIGHT_METRES };
    let to_the_right = Deviation { wide: 0.02, ..Deviation::default() };
    assert!(Throw::new(&aim, Kind::Baton, Cut::Straight, to_the_right).delivery.to.x < -0.1);
}

#[test]
fn the_arm_is_blamed_only_for_its_own_error() {
    let cause = |wide, x, y| {
        let deviation = Deviation { wide, late: true, ..Deviation::default() };
        Throw::new(&EIGHT_METRES, Kind::Baton, Cut::Straight, deviation)
            .cause_of_miss(Spot::new(x, y))
    };
    assert_eq!([cause(0.0, 0.2, 8.0), cause(0.01, 0.3, 8.0)], [ThrowFault::WideAim; 2]);
    assert_eq!(cause(0.01, 0.0, 8.0), ThrowFault::Late);
    assert_eq!(
        [cause(0.0, 0.02, 9.0), cause(0.0, 0.02, 7.0)],
        [ThrowFault::Short, ThrowFault::Long]
    );
}

#[test]
fn only_a_baton_tilted_past_30_degrees_is_a_helicopter() {
    let tilted = |kind, tilt| {
        Throw::new(&EIGHT_METRES, kind, Cut::Straight, Deviation { tilt, ..Deviation::default() })
    };
    assert!(!tilted(Kind::Baton, 30.0).helicopter && tilted(Kind::Baton, 31.0).helicopter);
    assert_eq!(tilted(Kind::Baton, 15.0).fault, Some(ThrowFault::Wobble));
    assert!(!tilted(Kind::Kubb, 60.0).helicopter);
}

#[test]
fn difficulty_scales_errors() {
    let [easy, normal, hard] = Difficulty::ALL.map(|difficulty| {
        let mut bench = Bench::new();
        bench.attempt.difficulty = difficulty;
        bench.crank(6.5, 16).wait(17).flick().only_throw().delivery.to
    });
    assert!(easy.x < normal.x && normal.x < hard.x && easy.y < normal.y && normal.y < hard.y);
}

#[test]
fn the_band_is_visible_and_clear_of_both_ends_at_every_distance() {
    for (decimetres, kind) in (0..120).flat_map(|far| [(far, Kind::Baton), (far, Kind::Kubb)]) {
        let band =
            band(&Aim { to: Spot::new(0.0, decimetres as f32 / 10.0), ..EIGHT_METRES }, kind);
        assert!(band.low > 0.3 && band.high < 0.97);
        assert!(((band.high - band.low) * FULL_WIND).to_radians() * 27.0 > 4.5);
    }
}

#[test]
fn a_kubb_at_point_blank_range_can_be_felled_from_either_side() {
    let mut simulation = Box::new(Simulation::new());
    for (gap, side) in (1..20).flat_map(|step| Side::BOTH.map(|side| (step as f32 * 0.1, side))) {
        let (from, to) = (side.view(Spot::new(1.0, 4.0 - gap)), side.view(Spot::new(1.0, 4.0)));
        let aim = Aim { from, to, loft: Loft::Middle };
        let throw = Throw::new(&aim, Kind::Baton, Cut::Straight, Deviation::default());
        assert!(side.view(throw.delivery.from).y <= side.view(from).y);
        assert!(fells(&mut simulation, &throw, to), "from {gap} m");
    }
}
