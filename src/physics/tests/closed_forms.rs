use super::super::body::Build;
use super::super::turf::Turf;
use super::*;
use crate::base::space::{self, UP};
use crate::world::pitch::Surface;

#[test]
fn a_drop_through_the_air_follows_the_law_of_quadratic_drag() {
    let mut pose = Pose::standing(Kind::Kubb, FIELD, 0.0);
    pose.centre.z = 8.0;
    let simulation = run_calm(&Layout::EMPTY, KUBB, &pushed(pose, Vector::zero()));
    let drag = Build::of(Kind::Kubb).drag;
    for time in [0.2, 0.5, 0.9, 1.2] {
        let expected = (time * (GRAVITY * drag).sqrt()).cosh().ln() / drag;
        let fallen = 8.0 - simulation.pose(KUBB, time).unwrap().centre.z;
        assert!((fallen - expected).abs() < 0.002 + 0.003 * expected, "{fallen} m in {time} s");
    }
}

#[test]
fn a_wobbling_kubb_precesses_about_its_angular_momentum() {
    let mut pose = Pose::standing(Kind::Kubb, FIELD, 0.0);
    pose.centre.z = 8.0;
    let spin = Vector::new(6.0, 0.0, 20.0);
    let simulation =
        run_calm(&Layout::EMPTY, KUBB, &Launch { pose, velocity: Vector::zero(), spin });
    let (across, about) = Build::of(Kind::Kubb).inertia;
    let precession = Vector::new(spin.x, 0.0, spin.z * about / across);
    let expected = space::turn_about(precession.unit_or(UP), precession.magnitude());
    let axis = simulation.pose(KUBB, 1.0).unwrap().long_axis();
    assert!((axis - space::axes(&expected)[2]).magnitude() < 0.01);
}

#[test]
fn blocks_tip_once_their_centre_is_past_the_edge() {
    for (piece, degrees) in [(KUBB, 25.0f32), (Piece::KING, 16.7)] {
        for (error, falls) in [(-0.5, false), (0.5, true)] {
            let (half, angle) = (piece.kind().half_size(), (degrees + error).to_radians());
            let pose = Pose {
                centre: FIELD.extend(half.z * angle.cos() + half.x * angle.sin()),
                rotation: space::turn_about(Vector::new(1.0, 0.0, 0.0), angle),
            };
            let simulation = run_calm(&Layout::EMPTY, piece, &pushed(pose, Vector::zero()));
            let rise = rest(&simulation, piece).long_axis().z.abs();
            assert!(if falls { rise < 0.01 } else { rise > 0.999 }, "{piece:?} at {error}: {rise}");
        }
    }
}

#[test]
fn a_lying_kubb_slides_as_far_as_friction_allows() {
    for surface in Surface::ALL {
        let (speed, turf) = (2.0, Turf::of(surface));
        let launch = pushed(Pose::lying(Kind::Kubb, FIELD, 0.0), Vector::new(-speed, 0.0, 0.0));
        let simulation = run(&Layout::EMPTY, KUBB, &launch, Conditions::still(surface));
        // The integral of v dv / (friction g + drag v²).
        let drag = turf.cover_drag + Build::of(Kind::Kubb).drag;
        let expected = (drag * speed * speed / (turf.friction * GRAVITY)).ln_1p() / (2.0 * drag);
        // Each step moves at the speed that it ends with, which loses half a step in all.
        let lost = speed * clock::seconds(clock::STEP) / 2.0;
        let slid = FIELD.x - rest(&simulation, KUBB).centre.x + lost;
        assert!((slid / expected - 1.0).abs() < 0.03, "{surface:?}: {slid} for {expected}");
    }
}

#[test]
fn each_reach_just_holds_its_piece() {
    for kind in [Kind::Kubb, Kind::Baton, Kind::King] {
        let mut corner = kind.half_size();
        corner.y *= f32::from(kind != Kind::Baton);
        assert!((0.0..0.0002).contains(&(Build::of(kind).reach - corner.magnitude())), "{kind:?}");
    }
}
