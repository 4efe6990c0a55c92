//! The draw order and the picture of fixtures, held against rays from the eye.

use core::f32::consts::TAU;

use super::*;
use crate::base::random::Random;
use crate::base::space::{Offset, Spot, UP};
use crate::gfx::testing::{is_black, pixels};
use crate::gfx::{Layer, Rect, SCREEN, nearest_pixel};
use crate::view::tests::low_camera;
use crate::view::{Camera, Scene, framing};
use crate::world::fixture_kinds::FixtureKind;
use crate::world::fixtures::Fixture;
use crate::world::pieces::{Kind, Pose};
use crate::world::yard::{MOST_FIXTURES, Yard};

const MIDDLE: Spot = Spot::new(0.0, 4.0);

/// Walls at all angles, stumps and stakes on a grid, with a kubb on each of the first stumps and
/// the batons at the ends of walls.
fn yard(count: usize, random: &mut Random) -> Layout {
    let fixtures = (0..count).map(|number| {
        let place = Offset::new((number % 5) as f32 - 2.0, (number / 5) as f32 - 2.0);
        let kind = [FixtureKind::WALL, FixtureKind::STUMP, FixtureKind::WALL, FixtureKind::STAKE];
        Fixture::new(kind[number % 4], MIDDLE + place * 1.25).turned(random.between(0.0, TAU))
    });
    let mut layout = Layout::EMPTY;
    layout.yard = Yard::leaked(&fixtures.collect::<std::vec::Vec<_>>());
    let of_kind = |kind| {
        let all = layout.yard.fixtures().map(|(_, fixture)| fixture);
        all.filter(move |fixture| fixture.kind == kind)
    };
    let (stumps, walls) = (of_kind(FixtureKind::STUMP), of_kind(FixtureKind::WALL).skip(6));
    for (kubb, stump) in Piece::kubbs().zip(stumps) {
        let mut pose = Pose::standing(Kind::Kubb, stump.spot + Offset::new(0.05, 0.1), 0.3);
        pose.centre.z += stump.top();
        layout[kubb] = Some(pose);
    }
    for (baton, wall) in (0..6).map(Piece::baton).zip(walls) {
        let [along, across, _] = wall.whole().axes();
        let spot = wall.spot + (along * 0.45 + across * 0.1).xy();
        layout[baton] = Some(Pose::standing(Kind::Baton, spot, 0.0));
    }
    layout
}

/// How far along a ray it enters the box that fits inside a thing.
fn entry(eye: Point, ray: Vector, extent: &Extent) -> Option<f32> {
    let inside = if extent.section == Section::Round { 0.7 } else { 1.0 };
    let half = extent.half_size.component_mul(Vector::new(inside, inside, 1.0));
    let (mut near, mut far) = (0.0f32, f32::MAX);
    for (axis, half) in extent.axes.into_iter().zip(half.to_array()) {
        let (start, speed) = ((eye - extent.centre).dot(axis), ray.dot(axis));
        let [a, b] = [-half, half].map(|face| (face - start) / speed);
        (near, far) = (near.max(a.min(b)), far.min(a.max(b)));
    }
    (near < far).then_some(near)
}

/// From outside the yard, with all of it in view.
fn onlooker(heading: f32, height: Metres) -> Camera {
    let (sin, cos) = math::sin_cos(heading);
    Camera {
        eye: (MIDDLE + Offset::new(cos, sin) * 11.0).extend(height),
        focus: MIDDLE.extend(0.0),
        anchor: SCREEN.to_f32().center(),
        focal_length: 100.0,
        ground_beyond: 20.0,
        ..Camera::UNSET
    }
}

#[test]
fn many_fixtures_and_the_pieces_among_them_are_each_drawn_after_those_they_hide() {
    let (mut random, mut compared) = (Random::new(7), 0);
    for count in [MOST_FIXTURES - 4, MOST_FIXTURES].into_iter().cycle().take(40) {
        let layout = yard(count, &mut random);
        let lens = onlooker(random.between(0.0, TAU), random.between(0.3, 2.5)).lens();
        let order = far_to_near(&layout, &lens);
        assert_eq!(order.len(), count + layout.placed().count());
        let extents: std::vec::Vec<_> =
            order.iter().filter_map(|&thing| Extent::of(thing, &layout)).collect();
        for target in extents.iter().cycle().take(1000) {
            let stray = Vector::new(random.normal(), random.normal(), random.normal());
            let ray = target.centre + stray * (target.half_size.x / 2.0) - lens.camera.eye;
            let entries = extents.iter().filter_map(|extent| entry(lens.camera.eye, ray, extent));
            let entries: std::vec::Vec<f32> = entries.collect();
            assert!(entries.is_sorted_by(|earlier, later| earlier >= later), "{entries:?}");
            compared += entries.len().saturating_sub(1);
        }
    }
    assert!(compared > 10_000, "only {compared} overlaps");
}

fn picture(camera: Camera, layout: &Layout) -> Layer {
    let mut layer = Layer::new();
    Scene { camera, layout: *layout, ..Scene::EMPTY }.draw(&mut layer.canvas(), &camera.lens());
    layer
}

#[test]
fn a_wall_hides_the_kubb_behind_it_and_not_the_one_before_it() {
    let camera = Camera { focal_length: 1500.0, ..onlooker(-TAU / 4.0, 1.5) };
    let mut layout = Layout::EMPTY;
    layout.yard = Yard::leaked(&[Fixture::new(FixtureKind::WALL, MIDDLE)]);
    let bare = picture(camera, &layout);
    for (offset, shows) in [(0.2, false), (-0.2, true)] {
        let pose = Pose::standing(Kind::Kubb, MIDDLE + Offset::new(0.3, offset), 0.0);
        layout[Piece::kubb(0)] = Some(pose);
        assert_eq!(picture(camera, &layout).frame() != bare.frame(), shows);
    }
}

#[test]
fn a_fixture_is_drawn_where_the_physics_has_it() {
    let camera = Camera { focal_length: 1500.0, ..onlooker(-1.0, 4.0) };
    let mut layout = Layout::EMPTY;
    layout.yard = Yard::leaked(&[]);
    let bare = picture(camera, &layout);
    for kind in [FixtureKind::WALL, FixtureKind::STUMP, FixtureKind::STAKE] {
        let fixture = Fixture::new(kind, MIDDLE + Offset::new(0.0, 0.5)).turned(0.6).raised(0.1);
        layout.yard = Yard::leaked(&[fixture]);
        let with = picture(camera, &layout);
        let inked = |&at: &_| is_black(with.frame(), at) && !is_black(bare.frame(), at);
        let ink = Rect::from_points(pixels(SCREEN).filter(inked));
        let lens = camera.lens();
        let extent = Extent::of(Thing::Part(0, 0), &layout).unwrap();
        let at = |point| nearest_pixel(lens.project(point).unwrap());
        let left = at(extent.centre - lens.right * extent.reach(lens.right)).x;
        assert!((ink.min.x - left).abs() <= 4, "{kind:?}: {ink:?}, not from {left}");
        assert!(ink.min.y <= at(extent.centre + UP * extent.half_size.z).y + 1, "{kind:?}");
    }
}

#[test]
fn the_camera_may_pass_through_fixtures() {
    let layout = yard(MOST_FIXTURES, &mut Random::new(1));
    for step in 0..60 {
        let camera =
            framing::orbit(&low_camera(MIDDLE), step as f32 * 0.1, (step % 3) as f32 * 0.4);
        let layer = picture(camera, &layout);
        assert!(pixels(SCREEN).any(|at| !is_black(layer.frame(), at)), "all black at step {step}");
    }
}
