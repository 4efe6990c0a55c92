//! Cameras and pictures among fixtures.

use super::*;
use crate::base::space::UP;
use crate::layout::RAIL;
use crate::physics::{Conditions, Launch, Loft, Simulation};
use crate::throw::{Aim, Throw};
use crate::world::fixture_kinds::FixtureKind;
use crate::world::fixtures::Fixture;
use crate::world::placing::Placing;
use crate::world::props::PropKind;
use crate::world::yard::{Breakage, Patch, Yard};

const TARGET: Piece = Piece::kubb(0);

fn kubb_by(fixture: Fixture, spot: Spot) -> Layout {
    let mut layout = Layout::EMPTY;
    layout.yard = Yard::leaked(&[fixture]);
    layout.put(TARGET, Placing::standing(spot));
    layout
}

fn aim_camera(layout: &Layout, aim: Spot) -> Camera {
    framing::aim(Side::A, Spot::zero(), layout, [TARGET].into_iter().collect(), aim)
}

fn painted(camera: Camera, layout: &Layout) -> Layer {
    let mut layer = Layer::new();
    Scene { camera, layout: *layout, ..Scene::EMPTY }.draw(&mut layer.canvas(), &camera.lens());
    layer
}

#[test]
fn the_aim_view_holds_a_kubb_on_top_of_anything_anywhere() {
    let mut random = Random::new(4);
    for kind in FixtureKind::ALL.into_iter().cycle().take(200) {
        let spot = Spot::new(random.between(-2.3, 2.3), random.between(3.5, 8.0));
        let layout = kubb_by(Fixture::new(kind, spot).turned(random.between(0.0, TAU)), spot);
        let aim = Spot::new(random.between(-2.0, 2.0), random.between(3.5, 8.0));
        let (lens, centre) = (aim_camera(&layout, aim).lens(), layout[TARGET].unwrap().centre);
        let (top, scale) = lens.place(centre + UP * 0.075).unwrap();
        assert!(
            CLEAR_AREA[0].to_f32().contains(top) && top.y > RAIL.max.y as f32 + 10.0,
            "{top:?}"
        );
        assert!(scale * pitch::KUBB_HEIGHT > 8.0, "{} at {spot:?}: {scale}", kind.name);
    }
}

#[test]
fn a_kubb_behind_a_wall_is_outlined_and_its_fall_is_watched_from_where_it_shows() {
    for (kind, turn) in [FixtureKind::WALL, FixtureKind::PLANK_WALL, FixtureKind::BALE]
        .into_iter()
        .flat_map(|kind| [-0.5, 0.0, 0.5].map(|turn| (kind, turn)))
    {
        let spot = Spot::new(0.0, 6.0);
        let layout = kubb_by(Fixture::new(kind, Spot::new(0.0, 5.55)).turned(turn), spot);
        let targets = [TARGET].into_iter().collect();
        let far_aim = aim_camera(&layout, Spot::new(0.0, 3.5));
        assert_eq!(hidden_targets(&far_aim.lens(), &layout, targets), targets, "{}", kind.name);
        let hit = spot.extend(0.1);
        let camera = Vantage::of(layout.yard, hit, Side::A.forward()).camera(hit);
        assert!(hidden_targets(&camera.lens(), &layout, targets).is_empty(), "{}", kind.name);
    }
}

#[test]
fn what_is_broken_looks_it() {
    const YARD: &Yard =
        &Yard::new(&[Fixture::new(FixtureKind::PANE, CENTRE)], &[PropKind::Pot], &[]);
    let mut layout = Layout::EMPTY;
    layout.yard = YARD;
    layout.put(Piece::prop(0), Placing::standing(Spot::new(1.0, 4.0)));
    let camera = aim_camera(&layout, CENTRE);
    let whole = painted(camera, &layout);
    for broken in [Breakage::of_fixture(0), Breakage::of_piece(Piece::prop(0))] {
        layout.broken = broken;
        let after = painted(camera, &layout);
        let changed =
            pixels(SCREEN).filter(|&at| is_black(after.frame(), at) != is_black(whole.frame(), at));
        assert!(changed.count() > 200);
    }
}

#[test]
fn the_aim_arc_bends_as_far_as_a_gust_carries_the_baton() {
    const GUST: Patch =
        Patch::gust(Spot::new(0.0, 3.5), Offset::new(5.0, 2.0), Offset::new(14.0, 0.0));
    let (mut layout, mut simulation) = (Layout::EMPTY, Box::<Simulation>::default());
    layout.yard = const { &Yard::new(&[], &[], &[GUST]) };
    for loft in Loft::ALL {
        let aim = Aim { from: Spot::zero(), to: Spot::new(0.0, 7.0), loft };
        let throw =
            Throw::new(&aim, Kind::Baton, crate::physics::Cut::Straight, Default::default());
        simulation.start(&layout, Piece::baton(0), &Launch::of(&throw.delivery), Conditions::CALM);
        simulation.finish();
        let (shown, real) =
            (aim.gust_drift(Kind::Baton, layout.yard).x, simulation.landing().unwrap().point.x);
        assert!((shown / real - 1.0).abs() < 0.15, "{loft:?}: {shown} m, not {real}");
    }
}
