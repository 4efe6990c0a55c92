use core::f32::consts::TAU;

use super::*;
use crate::base::random::Random;
use crate::base::space::{self, Metres, Offset, Point, UP};
use crate::world::fixture_kinds::{FixtureKind, FixtureShape};
use crate::world::fixtures::{Fixture, FixturePart};
use crate::world::pitch::KUBB_HEIGHT;
use crate::world::yard::{MOST_FIXTURES, Yard};

const WALL: Fixture = Fixture::new(FixtureKind::WALL, FIELD);
const STUMP: Fixture = Fixture::new(FixtureKind::STUMP, FIELD);
/// Thinner than a piece moves in a step, and higher than the open air.
const THIN: &FixtureKind = &FixtureKind { width: 0.004, ..*FixtureKind::WALL };
const SHEET: Fixture = Fixture::new(THIN, FIELD).long(1.5).high(1.5);
const BARREL: &FixtureKind = FixtureKind::BARREL;

fn among(fixtures: &[Fixture]) -> Layout {
    let mut layout = Layout::EMPTY;
    layout.yard = Yard::leaked(fixtures);
    layout
}

fn lifted(mut pose: Pose, height: Metres) -> Pose {
    pose.centre.z += height;
    pose
}

fn kubb_on(fixture: Fixture, offset: Offset) -> Layout {
    let mut layout = among(&[fixture]);
    layout[KUBB] =
        Some(lifted(Pose::standing(Kind::Kubb, fixture.spot + offset, 0.4), fixture.top()));
    layout
}

/// An upright baton flies level at a fixture. Gives its velocity over the ground just after.
fn rebound(fixture: Fixture, aside: Metres, velocity: Offset) -> Offset {
    let start = fixture.spot + Offset::new(aside, 0.0) - velocity * 0.06;
    let pose = lifted(Pose::standing(Kind::Baton, start, 0.0), 0.12);
    let simulation = run_calm(&among(&[fixture]), BATON, &pushed(pose, velocity.extend(0.0)));
    let landing = simulation.landing().unwrap();
    assert_eq!(landing.against, Against::Fixture(0));
    let spot = |after| simulation.pose(BATON, landing.time + after).unwrap().spot();
    (spot(0.05) - spot(0.02)) / 0.03
}

#[test]
fn a_baton_bounces_off_a_wall_as_its_material_says() {
    for kind in [FixtureKind::WALL, FixtureKind::PLANK_WALL, FixtureKind::FENCE, BARREL] {
        let back = rebound(Fixture::new(kind, FIELD), 0.0, Offset::new(0.0, 8.0));
        let expected = Offset::new(0.0, -8.0 * kind.material.restitution);
        assert!((back - expected).magnitude() < 0.3, "{kind:?}: {back:?}");
    }
}

#[test]
fn a_turned_wall_and_the_flank_of_a_cylinder_bank_a_baton_to_the_side() {
    let barrel = Fixture::new(BARREL, FIELD);
    for side in [-1.0, 1.0] {
        for (fixture, aside) in [(WALL.turned(side * TAU / 8.0), 0.0), (barrel, side * 0.171)] {
            let after = rebound(fixture, aside, Offset::new(0.0, 8.0));
            // Both meet it at 45 degrees, and friction takes about an eighth of the glancing speed.
            let leaving = after.dot(Offset::new(side, -1.0)) / 8.0;
            let glancing = after.dot(Offset::new(side, 1.0)) / 8.0;
            assert!((leaving - fixture.kind.material.restitution).abs() < 0.08, "{after:?}");
            assert!((0.8..0.95).contains(&glancing), "{after:?}");
        }
    }
}

#[test]
fn a_lob_clears_a_wall_that_stops_a_low_throw() {
    let target = FIELD + Offset::new(0.15, 0.75);
    let mut layout = among(&[WALL]);
    layout[KUBB] = Some(Pose::standing(Kind::Kubb, target, 0.0));
    for (loft, met) in [(Loft::Low, Against::Fixture(0)), (Loft::High, Against::Piece(KUBB))] {
        let simulation = run_calm(&layout, BATON, &baton_at(target, loft));
        assert_eq!(simulation.landing().unwrap().against, met);
        assert_eq!(simulation.outcome().rest.yard, layout.yard);
    }
}

#[test]
fn a_baton_passes_under_what_is_raised() {
    let pose = lifted(Pose::lying(Kind::Baton, FIELD - Offset::new(0.0, 0.5), 0.0), 0.1);
    for fixture in [WALL.raised(0.2), STUMP.raised(0.2)] {
        let simulation =
            run_calm(&among(&[fixture]), BATON, &pushed(pose, Vector::new(0.0, 8.0, 0.0)));
        assert_eq!(simulation.landing().unwrap().against, Against::Ground);
    }
}

#[test]
fn a_kubb_stands_on_a_stump_or_a_wall_until_it_is_knocked_off() {
    for (fixture, offset) in [(STUMP, 0.0), (STUMP, 0.185), (WALL, 0.3)] {
        let layout = kubb_on(fixture, Offset::new(offset, 0.0));
        let missed = run_calm(&layout, BATON, &baton_at(Spot::new(-1.5, 3.0), Loft::Middle));
        assert_eq!(missed.outcome().rest[KUBB], layout[KUBB]);

        let start = FIELD + Offset::new(offset, -0.4);
        let pose = lifted(Pose::lying(Kind::Baton, start, 0.0), fixture.top() + KUBB_HEIGHT * 0.6);
        let hit = run_calm(&layout, BATON, &pushed(pose, Vector::new(0.0, 6.0, 0.0)));
        assert_eq!(hit.landing().unwrap().against, Against::Piece(KUBB));
        assert!(hit.outcome().levelled[KUBB].is_some() && rest(&hit, KUBB).centre.z < 0.08);
    }
}

#[test]
fn a_kubb_whose_centre_is_past_the_rim_falls() {
    for step in 0..12 {
        let (sin, cos) = (step as f32 * 0.5).sin_cos();
        for (distance, stays) in [(0.19, true), (0.207, false)] {
            let pose = kubb_on(STUMP, Offset::new(cos, sin) * distance)[KUBB].unwrap();
            let simulation = run_calm(&among(&[STUMP]), KUBB, &pushed(pose, Vector::zero()));
            assert_eq!(rest(&simulation, KUBB).centre.z > STUMP.top(), stays, "{step}, {distance}");
        }
    }
}

#[test]
fn what_is_put_down_on_a_stump_comes_to_rest_on_its_top() {
    for piece in [KUBB, BATON, Piece::KING] {
        for offset in [0.0, 0.1, 0.15] {
            let lying = Pose::lying(piece.kind(), FIELD + Offset::new(offset, 0.0), 0.5);
            let pose = lifted(lying, STUMP.top() + 0.02);
            let launch = Launch { spin: pose.long_axis() * 2.0, ..pushed(pose, Vector::zero()) };
            let simulation = run_calm(&among(&[STUMP]), piece, &launch);
            let height = rest(&simulation, piece).centre.z - lying.centre.z;
            assert!((height - STUMP.top()).abs() < 0.002, "{piece:?} at {offset}: {height}");
            assert!(
                simulation.recorded() < 1.5,
                "{piece:?} at {offset}: {}",
                simulation.recorded()
            );
        }
    }
}

/// How deep a point is inside a fixture.
fn depth(fixture: &FixturePart, point: Point) -> Metres {
    let [x, y, z] = fixture.axes().map(|axis| axis.dot(point - fixture.centre()).abs());
    let half = fixture.half_size;
    let sideways = match fixture.shape {
        FixtureShape::Box => (half.x - x).min(half.y - y),
        _ => half.x - x.hypot(y),
    };
    sideways.min(half.z - z)
}

/// Points all over a piece. A baton's ends are round against fixtures.
fn hull(kind: Kind, pose: &Pose) -> impl Iterator<Item = (Point, Metres)> {
    let (half, [x, y, z]) = (kind.half_size(), space::axes(&pose.rotation));
    let (width, radius) = if kind == Kind::Baton { (0.0, half.x) } else { (half.x, 0.0) };
    let centre = pose.centre;
    (0..3 * 3 * 9).map(move |number| {
        let [a, b, c] =
            [number % 3 * 4, number / 3 % 3 * 4, number / 9].map(|n| n as f32 / 4.0 - 1.0);
        (centre + (x * a + y * b) * width + z * (c * (half.z - radius)), radius)
    })
}

fn tumbling(random: &mut Random, target: Point, direction: Vector, speed: f32) -> Launch {
    let mut any = || Vector::new(random.normal(), random.normal(), random.normal());
    let rotation = space::turn_about(any().unit_or(UP), any().x * 2.0);
    let pose = Pose { centre: target - direction * 0.9, rotation };
    Launch { pose, velocity: direction * speed, spin: any() * 10.0 }
}

#[test]
fn nothing_passes_through_a_thin_sheet() {
    let (mut random, layout) = (Random::new(1), among(&[SHEET]));
    for piece in [KUBB, BATON].into_iter().cycle().take(200) {
        let target = FIELD.extend(random.between(0.3, 1.2));
        let direction = Vector::new(random.between(-0.4, 0.4), 1.0, 0.0).unit_or(UP);
        let speed = random.between(6.0, 16.0);
        let simulation = run_calm(&layout, piece, &tumbling(&mut random, target, direction, speed));
        assert!(rest(&simulation, piece).centre.y < FIELD.y, "{piece:?} at {speed} m/s");
    }
}

#[test]
fn nothing_sinks_into_a_fixture_gains_energy_from_it_or_stays_restless_on_it() {
    const THROWS: usize = 600;
    let (mut random, mut simulation) = (Random::new(2), Box::<Simulation>::default());
    let fixtures = [WALL.turned(0.5), STUMP, Fixture::new(BARREL, FIELD), STUMP.raised(0.4)];
    let (layouts, mut knocks) = (fixtures.map(|fixture| among(&[fixture])), 0);
    for throw in 0..THROWS {
        let (piece, layout) = ([KUBB, BATON, Piece::KING][throw % 3], &layouts[throw % 4]);
        let fixture = layout.yard.fixture(0);
        let aside = Offset::new(random.normal(), random.normal()) * 0.12;
        let target = (FIELD + aside).extend(fixture.top() * random.between(0.7, 1.1));
        let direction =
            Vector::new(random.normal() * 0.2, 1.0, -random.between(0.05, 2.0)).unit_or(UP);
        let speed = random.between(1.0, 13.0);
        simulation.start(
            layout,
            piece,
            &tumbling(&mut random, target, direction, speed),
            Conditions::CALM,
        );
        simulation.advance(1);
        let brought = simulation.energy();
        while !simulation.is_finished() {
            simulation.advance(1);
            assert!(simulation.energy() < brought * 1.01, "throw {throw} gained energy");
        }
        assert!(simulation.recorded() < 6.0, "throw {throw} never rested");
        knocks += usize::from(simulation.landing().unwrap().against == Against::Fixture(0));
        let sunk = |at| {
            let pose = simulation.pose(piece, at).unwrap();
            hull(piece.kind(), &pose)
                .flat_map(|(point, radius)| {
                    fixture.parts().map(move |part| depth(&part, point) + radius * 0.55)
                })
                .fold(0.0, f32::max)
        };
        let deepest = (0..90).map(|frame| sunk(frame as f32 / 60.0)).fold(0.0, f32::max);
        // As deep as two pieces may overlap for a moment in a hard knock.
        assert!(deepest < 0.02, "throw {throw} sank {deepest} m");
        assert!(sunk(7.0) < 0.002, "throw {throw} rests {} m deep", sunk(7.0));
    }
    assert!(knocks > THROWS / 2, "only {knocks} throws met the fixture");
}

#[test]
fn each_of_many_fixtures_is_there() {
    let spot = |number: u8| Spot::new(f32::from(number % 8), f32::from(number / 8)) * 1.5;
    let kinds = [FixtureKind::WALL, FixtureKind::STUMP, FixtureKind::STAKE];
    let fixtures = (0..MOST_FIXTURES as u8)
        .map(|number| Fixture::new(kinds[usize::from(number % 3)], spot(number)));
    let layout = among(&fixtures.collect::<Vec<_>>());
    for number in 0..MOST_FIXTURES as u8 {
        let pose =
            lifted(Pose::lying(Kind::Baton, spot(number) - Offset::new(0.0, 0.7), 0.0), 0.12);
        let simulation = run_calm(&layout, BATON, &pushed(pose, Vector::new(0.0, 8.0, 0.0)));
        assert_eq!(simulation.landing().unwrap().against, Against::Fixture(number));
    }
}
