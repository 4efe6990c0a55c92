use super::*;
use crate::physics::{Conditions, Launch, Simulation};
use crate::world::pieces::{Layout, Piece, Pose};
use crate::world::pitch::Side;

fn swing(excess: Degrees, duration: f32, tilt: Degrees) -> Swing {
    let wind_back = band(&EIGHT_METRES, Kind::Baton).middle() * FULL_WIND + excess;
    Swing { wind_back, pace: Pace::Cranked { duration }, tilt, cut: Cut::Straight }
}

fn throw_with(swing: Swing, tempo: &mut Tempo) -> Throw {
    Throw::new(&EIGHT_METRES, Kind::Baton, &swing, tempo, Difficulty::Normal)
}

fn throw(excess: Degrees, duration: f32, tilt: Degrees) -> Throw {
    throw_with(swing(excess, duration, tilt), &mut Tempo::settled(0.3))
}

#[test]
fn any_steady_tempo_reaches_the_aim_point() {
    for duration in [0.1, 0.3, 0.6] {
        let mut tempo = Tempo::new();
        for _ in 0..12 {
            let throw = throw_with(swing(0.0, duration, 0.0), &mut tempo);
            assert!((throw.delivery.to - EIGHT_METRES.to).length() < 0.001);
            assert_eq!(throw.fault, None);
        }
    }
}

#[test]
fn each_fault_is_named_and_moves_the_landing_its_way() {
    let (quick, slow) = (throw(0.0, 0.24, 0.0), throw(0.0, 0.38, 0.0));
    assert!(quick.delivery.to.x < -0.1 && quick.needle < 0.0 && quick.delivery.to.y > 8.0);
    assert!(slow.delivery.to.x > 0.1 && slow.needle > 0.0);
    assert_eq!((quick.fault, slow.fault), (Some(Fault::Pulled), Some(Fault::Pushed)));
    assert_eq!(throw(-6.0, 0.3, 0.0).fault, Some(Fault::Short));
    assert_eq!(throw(6.0, 0.3, 0.0).fault, Some(Fault::Long));
    assert_eq!(throw(4.9, 0.3, 0.0).fault, None);
    assert_eq!(throw(0.0, 0.3, 15.0).fault, Some(Fault::Wobble));
}

#[test]
fn left_and_right_are_the_throwers_own() {
    let aim = Aim { from: EIGHT_METRES.to, to: EIGHT_METRES.from, ..EIGHT_METRES };
    let (quick, mut tempo) = (swing(0.0, 0.24, 0.0), Tempo::settled(0.3));
    let throw = Throw::new(&aim, Kind::Baton, &quick, &mut tempo, Difficulty::Normal);
    assert!(throw.delivery.to.x > 0.1 && throw.fault == Some(Fault::Pulled));
}

#[test]
fn a_good_swing_along_a_bad_aim_is_explained() {
    let cause = |x, y| throw(0.0, 0.3, 0.0).cause_of_miss(Spot::new(x, y));
    assert_eq!([cause(0.2, 8.0), cause(-0.2, 8.0)], [Fault::Pulled, Fault::Pushed]);
    assert_eq!([cause(0.02, 9.0), cause(0.02, 7.0)], [Fault::Short, Fault::Long]);
}

#[test]
fn only_a_baton_tilted_past_30_degrees_is_a_helicopter() {
    assert!(!throw(0.0, 0.3, 30.0).helicopter && throw(0.0, 0.3, 31.0).helicopter);
    let (hitched, mut tempo) = (swing(0.0, 0.3, 60.0), Tempo::new());
    let kubb = Throw::new(&EIGHT_METRES, Kind::Kubb, &hitched, &mut tempo, Difficulty::Normal);
    assert!(!kubb.helicopter);
}

#[test]
fn first_throws_are_forgiven_and_the_median_ignores_one_wild_swing() {
    let mut tempo = Tempo::new();
    throw_with(swing(0.0, 0.3, 0.0), &mut tempo);
    let second = throw_with(swing(0.0, 0.24, 0.0), &mut tempo);
    assert_near(second.needle, throw(0.0, 0.24, 0.0).needle / 4.0, 0.001);
    assert_near(tempo.usual().unwrap(), 0.27, 1e-6);
    throw_with(swing(0.0, 0.9, 0.0), &mut tempo);
    assert_near(tempo.usual().unwrap(), 0.3, 1e-6);
    assert_eq!(crate::base::stored::round_trip(&tempo), Ok(tempo));
}

#[test]
fn difficulty_scales_errors() {
    let [easy, normal, hard] = Difficulty::ALL.map(|difficulty| {
        let (swing, mut tempo) = (swing(8.0, 0.35, 0.0), Tempo::settled(0.3));
        Throw::new(&EIGHT_METRES, Kind::Baton, &swing, &mut tempo, difficulty).delivery.to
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
        let wind_back = band(&aim, Kind::Baton).middle() * FULL_WIND;
        let swing = Swing { wind_back, ..swing(0.0, 0.3, 0.0) };
        let throw = Throw::new(&aim, Kind::Baton, &swing, &mut Tempo::new(), Difficulty::Normal);
        assert!(side.view(throw.delivery.from).y <= side.view(from).y);

        let mut layout = Layout::EMPTY;
        layout[Piece::kubb(0)] = Some(Pose::standing(Kind::Kubb, to, 0.0));
        simulation.start(&layout, Piece::baton(0), &Launch::of(&throw.delivery), Conditions::CALM);
        simulation.finish();
        assert!(simulation.outcome().levelled[Piece::kubb(0)].is_some(), "from {gap} m");
    }
}
