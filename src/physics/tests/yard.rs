//! What trick shots are made of, met by real throws.

use core::f32::consts::FRAC_PI_2;

use super::*;
use crate::base::random::Random;
use crate::base::space::Offset;
use crate::world::fixture_kinds::FixtureKind;
use crate::world::fixtures::Fixture;
use crate::world::placing::Placing;
use crate::world::props::PropKind;
use crate::world::route::Waypoint::{Over, Through, Touch};
use crate::world::yard::{Patch, Yard};

const AHEAD: Spot = Spot::new(0.0, 5.0);

fn laid_out(yard: Yard, pieces: &[(Piece, Placing)]) -> Layout {
    let mut layout = Layout::EMPTY;
    layout.yard = Box::leak(Box::new(yard));
    for &(piece, placing) in pieces {
        layout.put(piece, placing);
    }
    layout
}

fn with(fixture: Fixture, pieces: &[(Piece, Placing)]) -> Layout {
    laid_out(Yard::new(vec![fixture].leak(), &[], &[]), pieces)
}

/// As a player's throw is, for the height that the aim has climbed to.
fn aimed(layout: &Layout, to: Spot, loft: Loft) -> Launch {
    let (loft, style) = (loft.degrees(Kind::Baton), Style::Baton { tilt: 0.0 });
    Launch::onto(&Delivery { from: HAND, to, loft, style }, layout.aim_height(to))
}

fn throw_at(layout: &Layout, to: Spot, loft: Loft) -> Box<Simulation> {
    run_calm(layout, BATON, &aimed(layout, to, loft))
}

fn tower(kind: &'static FixtureKind, storeys: usize) -> Layout {
    let kubbs = Piece::kubbs().take(storeys).map(|kubb| (kubb, Placing::standing(AHEAD)));
    with(Fixture::new(kind, AHEAD), &kubbs.collect::<Vec<_>>())
}

#[test]
fn a_kubb_on_top_of_anything_is_hit_by_aiming_at_it() {
    for kind in [FixtureKind::STUMP, FixtureKind::TABLE, FixtureKind::BARREL, FixtureKind::BALE] {
        let layout = tower(kind, 1);
        assert!((layout.aim_height(AHEAD) - kind.height).abs() < 1e-5);
        assert_eq!(layout.aim_height(AHEAD + Offset::new(0.4, 0.0)), 0.0);
        for loft in [Loft::Low, Loft::Middle] {
            let simulation = throw_at(&layout, AHEAD, loft);
            assert_eq!(simulation.landing().unwrap().against, Against::Piece(KUBB), "{kind:?}");
            assert!(simulation.outcome().levelled[KUBB].is_some(), "{kind:?}, {loft:?}");
        }
    }
}

#[test]
fn a_tower_sleeps_until_it_is_touched_and_then_nothing_is_left_in_the_air() {
    for (kind, storeys) in [(FixtureKind::STUMP, 6), (FixtureKind::TABLE, 4)] {
        let layout = tower(kind, storeys);
        let mut missed = Box::<Simulation>::default();
        missed.start(
            &layout,
            BATON,
            &aimed(&layout, Spot::new(2.0, 4.0), Loft::Low),
            Conditions::CALM,
        );
        missed.advance(FRAME_EFFORT / 4);
        assert!(missed.recorded() > 1.0 / 30.0, "the picture would wait");
        missed.finish();
        assert!(Piece::kubbs().all(|kubb| missed.outcome().rest[kubb] == layout[kubb]));

        let hit = throw_at(&layout, AHEAD, Loft::Middle);
        assert!(hit.recorded() < 6.0);
        let shift = |kubb| rest(&hit, kubb).centre - layout[kubb].unwrap().centre;
        let left = Piece::kubbs().take_while(|&kubb| shift(kubb).length() < 0.01).count();
        assert!(left <= 1, "{left} storeys stand");
        for kubb in Piece::kubbs().take(storeys).skip(left) {
            assert!(shift(kubb).z < -0.03, "{kubb:?} hangs at {:?}", rest(&hit, kubb).centre);
        }
    }
}

#[test]
fn a_kubb_lies_across_two_others_and_falls_when_one_is_taken_away() {
    let leg = |number, x| (Piece::kubb(number), Placing::standing(AHEAD + Offset::new(x, 0.0)));
    let pieces = [leg(1, -0.06), leg(2, 0.06), (KUBB, Placing::lying(AHEAD))];
    let mut layout = laid_out(Yard::new(&[], &[], &[]), &pieces);
    let height = |layout: &Layout| rest(&throw_at(layout, FIELD, Loft::Low), KUBB).centre.z;
    assert!((height(&layout) - 0.185).abs() < 1e-4);
    layout[Piece::kubb(1)] = None;
    assert!(height(&layout) < 0.12);
}

#[test]
fn a_run_of_dominoes_falls_to_its_end() {
    for spacing in [0.15, 0.2, 0.25, 0.3] {
        let at = |number| Placing::standing(AHEAD + Offset::new(0.0, number as f32 * spacing));
        let run: Vec<_> = (0..8).map(|number| (Piece::prop(number), at(number))).collect();
        let layout = laid_out(Yard::new(&[], &[PropKind::Domino; 8], &[]), &run);
        let simulation = throw_at(&layout, AHEAD + Offset::new(0.0, 0.3), Loft::Middle);
        let rises = run.iter().map(|&(piece, _)| rest(&simulation, piece).long_axis().z);
        assert!(rises.clone().all(|rise| rise.abs() < 0.6), "{:?}", rises.collect::<Vec<_>>());
        assert!(simulation.recorded() < 6.0, "{spacing} m apart, they never rest");
    }
}

#[test]
fn a_wall_banks_a_tumbling_baton_as_a_mirror_would() {
    for (kind, most_error) in [(FixtureKind::PLANK_WALL, 3.5), (FixtureKind::WALL, 8.0)] {
        let wall = Fixture::new(kind, Spot::new(1.5, 5.0)).turned(FRAC_PI_2).long(4.0).high(2.0);
        let layout = with(wall, &[]);
        for (step, loft) in (0..18).zip([Loft::Low, Loft::Middle].into_iter().cycle()) {
            let to = Spot::new(2.5, 6.2 + 0.1 * step as f32);
            let simulation = throw_at(&layout, to, loft);
            let landing = simulation.landing().unwrap();
            let spot = |after| simulation.pose(BATON, landing.time + after).unwrap().spot();
            let (came, left) = (spot(-0.02) - spot(-0.08), spot(0.1) - spot(0.04));
            let error = (came.x.atan2(came.y) + left.x.atan2(left.y)).to_degrees();
            assert!(error.abs() < most_error, "{} at {to:?}: {error} degrees", kind.name);
            assert!(left.magnitude() > 0.85 * came.magnitude());
        }
    }
}

#[test]
fn a_bale_stops_a_baton_dead() {
    let simulation = throw_at(&with(Fixture::new(FixtureKind::BALE, AHEAD), &[]), AHEAD, Loft::Low);
    assert!((rest(&simulation, BATON).spot() - AHEAD).magnitude() < 0.7);
}

#[test]
fn the_route_tells_through_from_over_and_what_came_first() {
    let target = AHEAD + Offset::new(0.0, 0.8);
    let layout = with(
        Fixture::new(FixtureKind::GATE, AHEAD).high(0.6),
        &[(KUBB, Placing::standing(target))],
    );
    let (low, high) = (
        throw_at(&layout, target, Loft::Low),
        throw_at(&layout, target + Offset::new(0.0, 0.6), Loft::High),
    );
    let route = &low.outcome().route;
    assert_eq!(route.iter().take(2).collect::<Vec<_>>(), [Through(0), Touch(Against::Piece(KUBB))]);
    assert!(!route.before(Touch(Against::Ground), Touch(Against::Piece(KUBB))));
    assert_eq!(high.outcome().route.iter().next(), Some(Over(0)));
    let post = throw_at(&layout, AHEAD + Offset::new(0.385, 0.0), Loft::Low);
    assert!(post.outcome().struck.contains(0) && !low.outcome().struck.contains(0));
}

#[test]
fn a_kubb_under_a_table_can_be_hit() {
    let under = [(KUBB, Placing::standing(AHEAD).on_ground())];
    let layout = with(Fixture::new(FixtureKind::TABLE, AHEAD), &under);
    assert!(throw_at(&layout, AHEAD, Loft::Low).outcome().levelled[KUBB].is_some());
}

#[test]
fn a_pane_breaks_when_it_is_hit_and_lets_the_baton_through() {
    let layout = with(Fixture::new(FixtureKind::PANE, AHEAD), &[]);
    let simulation = throw_at(&layout, AHEAD + Offset::new(0.0, 0.4), Loft::Low);
    let &[smash] = simulation.smashes() else { panic!("{:?}", simulation.smashes()) };
    assert!((smash.point.y - AHEAD.y).abs() < 0.04 && rest(&simulation, BATON).centre.y > AHEAD.y);
    let mut shown = layout;
    for (after, is_broken) in [(0.001, true), (-0.001, false)] {
        simulation.layout_at(smash.time + after, &mut shown);
        assert_eq!(shown.broken.has_fixture(0), is_broken);
    }
    let again = throw_at(&simulation.outcome().rest, AHEAD + Offset::new(0.0, 0.4), Loft::Low);
    assert!(again.smashes().is_empty() && again.outcome().rest.broken.has_fixture(0));
    assert!(throw_at(&layout, FIELD, Loft::Low).outcome().rest.broken.is_empty());
}

#[test]
fn a_pot_breaks_only_when_it_is_hit() {
    let pot = Piece::prop(0);
    let layout =
        laid_out(Yard::new(&[], &[PropKind::Pot], &[]), &[(pot, Placing::standing(AHEAD))]);
    for (to, breaks) in [(AHEAD, true), (FIELD, false)] {
        assert_eq!(
            throw_at(&layout, to, Loft::Middle).outcome().rest.broken.has_piece(pot),
            breaks
        );
    }
}

#[test]
fn a_baton_slides_far_and_straight_on_ice() {
    const ICE: Yard =
        Yard::new(&[], &[], &[Patch::ice(Spot::new(0.0, 8.0), Offset::new(5.0, 10.0))]);
    for loft in Loft::ALL {
        let to = Spot::new(0.5, 4.0);
        let slid = throw_at(&laid_out(ICE, &[]), to, loft);
        let run = rest(&slid, BATON).spot() - to;
        let on_grass = rest(&throw_at(&Layout::EMPTY, to, loft), BATON).spot() - to;
        assert!(run.y > 4.0 && run.y > 2.0 * on_grass.y, "{loft:?}: {run:?}, {on_grass:?}");
        assert!((run.x / run.y - to.x / to.y).abs() < 0.02, "{loft:?}: {run:?}");
        let landed = slid.landing().unwrap().time;
        let heights =
            (0..30).map(|step| slid.pose(BATON, landed + step as f32 / 30.0).unwrap().centre.z);
        let highest = heights.fold(0.0, f32::max);
        assert!(highest < 0.25, "{loft:?}: it hops {highest} m");
    }
}

#[test]
fn a_gust_carries_what_flies_through_it_and_leaves_kubbs_standing() {
    const GUST: Yard = Yard::new(
        &[],
        &[],
        &[Patch::gust(Spot::new(0.0, 4.0), Offset::new(2.0, 2.0), Offset::new(18.0, 0.0))],
    );
    let layout = laid_out(GUST, &[(KUBB, Placing::standing(Spot::new(-0.5, 4.0)))]);
    let blown = throw_at(&layout, Spot::new(0.0, 8.0), Loft::Middle);
    assert!((0.25..0.6).contains(&blown.landing().unwrap().point.x), "{:?}", blown.landing());
    assert_eq!(blown.outcome().rest[KUBB], layout[KUBB]);
    let beside = Spot::new(2.6, 6.0);
    assert_eq!(
        throw_at(&layout, beside, Loft::Low).landing(),
        throw_at(&Layout::EMPTY, beside, Loft::Low).landing()
    );
}

#[test]
fn in_a_full_yard_nothing_gains_energy_or_sinks_and_slicing_changes_no_bit() {
    const PATCHES: &[Patch] = &[Patch::ice(Spot::new(1.0, 5.0), Offset::new(1.5, 2.0))];
    let spot = |number: usize| AHEAD + Offset::new((number % 5) as f32 - 2.0, (number / 5) as f32);
    let kinds = FixtureKind::ALL.into_iter().enumerate();
    let fixtures = kinds.map(|(n, kind)| Fixture::new(kind, spot(n)).long(kind.length.min(0.7)));
    let yard = Yard::new(fixtures.collect::<Vec<_>>().leak(), &PropKind::ALL, PATCHES);
    let placings = (0..10).map(|n| {
        Placing::standing(spot(5 + n % 4) - Offset::new(0.0, if n < 7 { 0.0 } else { 0.5 }))
    });
    let layout = laid_out(yard, &Piece::kubbs().zip(placings).collect::<Vec<_>>());
    let (mut random, mut sliced) = (Random::new(3), Box::<Simulation>::default());
    for (throw, loft) in (0..120).zip(Loft::ALL.into_iter().cycle()) {
        let to = spot(throw % 10) + Offset::new(random.normal() * 0.1, random.normal() * 0.3);
        let launch = aimed(&layout, to, loft);
        sliced.start(&layout, BATON, &launch, Conditions::CALM);
        let mut most = f32::MAX;
        while !sliced.is_finished() {
            sliced.advance(1 + random.below(2000));
            assert!(sliced.energy() < most, "throw {throw} gained energy");
            if sliced.energy() > 0.0 {
                most = most.min(sliced.energy() + 0.3);
            }
        }
        let (outcome, yard) = (sliced.outcome(), layout.yard);
        assert_eq!(outcome, run_calm(&layout, BATON, &launch).outcome(), "throw {throw}");
        for (piece, pose) in outcome.rest.placed() {
            let mut parts = yard.fixtures().flat_map(|(_, fixture)| fixture.parts());
            let is_inside = parts.any(|part| {
                part.half_size.y > 0.01
                    && part.is_within(0.0, pose.spot())
                    && (part.lift..part.top()).contains(&pose.centre.z)
            });
            assert!(pose.centre.z > 0.01 && !is_inside, "throw {throw}: {piece:?} at {pose:?}");
        }
    }
}
