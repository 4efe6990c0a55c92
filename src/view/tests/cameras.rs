//! What each camera keeps in view.

use super::*;

#[test]
fn whoever_throws_is_at_the_bottom() {
    for side in Side::BOTH {
        let camera = framing::throw_in(side, side.view(Spot::zero()), &Layout::EMPTY, CENTRE);
        let [near, far, right] =
            [(0.0, 4.0), (0.0, 8.0), (1.0, 4.0)].map(|at| foot(&camera, side.view(at.into())));
        assert!(far.y < near.y && near.x < right.x);
    }
}

#[test]
fn the_opening_view_holds_the_far_corners_and_the_centre_line() {
    let camera = opening_camera();
    assert!(pitch::STAKES[4..].iter().all(|&stake| CLEAR_AREA[0].contains(foot(&camera, stake))));
    assert!(CLEAR_AREA[0].contains(foot(&camera, CENTRE)));
    let throw_in = framing::throw_in(Side::A, Spot::zero(), &Layout::EMPTY, Spot::new(2.0, 4.5));
    assert!(pitch::STAKES[2..].iter().all(|&stake| CLEAR_AREA[0].contains(foot(&throw_in, stake))));
}

#[test]
fn live_targets_stay_in_the_clear_area_and_tall_enough() {
    let mut random = Random::new(2);
    for _ in 0..2000 {
        let side = Side::BOTH[random.below(2) as usize];
        let line = if random.below(3) == 0 { random.between(0.0, 2.5) } else { 0.0 };
        let stance = side.view(Spot::new(random.between(-2.4, 2.4), line));
        let mut anywhere =
            || side.view(Spot::new(random.between(-2.5, 2.5), random.between(4.0, 8.0)));
        let (mut layout, aim) = (Layout::EMPTY, anywhere());
        let spots: Vec<Spot> = (0..10).map(|_| anywhere()).collect();
        let targets: PieceSet = Piece::kubbs().take(1 + random.below(10) as usize).collect();
        for (kubb, &spot) in targets.iter().zip(&spots) {
            layout[kubb] = Some(Pose::standing(Kind::Kubb, spot, 0.0));
        }
        let camera = framing::aim(side, stance, &layout, targets, aim);
        assert!(CLEAR_AREA[0].contains(foot(&camera, aim)));
        for (kubb, pose) in layout.placed() {
            let (half_size, section) = (kubb.kind().half_size(), Section::Square);
            let solid =
                Solid::new(&layout[kubb].unwrap(), half_size, section, &camera.lens()).unwrap();
            let drawn =
                Rect::from_points(solid::silhouette(solid.origin, solid.arms).map(nearest_pixel));
            assert!(CLEAR_AREA[0].contains_box(&drawn), "{pose:?} shows at {drawn:?}");
            assert!(drawn.height() >= 9, "{pose:?} from {stance:?} is {} px", drawn.height());
        }
    }
}

#[test]
fn every_aim_view_has_three_bands_and_all_of_the_king_or_none() {
    let mut random = Random::new(5);
    for round in 0..3000 {
        let side = Side::BOTH[round % 2];
        let line = if random.below(3) == 0 { random.between(0.0, 3.5) } else { 0.0 };
        let stance = side.view(Spot::new(random.between(-2.4, 2.4), line));
        let middle = Spot::new(random.between(-2.5, 2.5), random.between(4.0, 9.0));
        let reach = random.between(0.1, 2.0);
        let mut nearby = || {
            let spot = middle + Offset::new(random.normal(), random.normal()) * reach;
            side.view(spot.clamp(Spot::new(-2.5, 4.0), Spot::new(2.5, 8.0)))
        };
        let (mut layout, aim) = (Layout::EMPTY, nearby());
        layout[Piece::KING] = Some(Pose::standing(Kind::King, CENTRE, 0.0));
        let targets: PieceSet = Piece::kubbs().take(1 + round % 7).collect();
        for kubb in targets.iter() {
            layout[kubb] = Some(Pose::standing(Kind::Kubb, nearby(), 0.0));
        }
        let only_king = [Piece::KING].into_iter().collect();
        let at_king = CENTRE.lerp(aim, 0.4) - side.forward() * 0.5;
        for (view, aim, camera) in [
            ("aim", aim, framing::aim(side, stance, &layout, targets, aim)),
            ("king", at_king, framing::aim(side, stance, &layout, only_king, at_king)),
            ("throw-in", aim, framing::throw_in(side, stance, &layout, aim)),
            ("close", aim, framing::close_look(side, stance, &layout, aim)),
        ] {
            let baseline = foot(&camera, side.view(Spot::new(0.0, pitch::LENGTH))).y;
            assert_eq!(camera.lens().horizon_row(), HORIZON_ROW, "{view} {round}");
            assert!(
                (BASELINE_ROW..SCREEN.center().y).contains(&baseline),
                "{view} {round}: {baseline}"
            );
            assert!(framing::holds(&camera, aim), "{view} {round}");
            let king = aim_view::king_outline(&camera, CENTRE).unwrap();
            assert!(camera.eye.z > 1.0, "{view} {round} is flat: {camera:?}");
            assert!(view != "king" || king.min.y > HORIZON_ROW as f32, "{round}: {king:?}");
            assert!(aim_view::is_whole_or_gone(&king), "{view} {round}: {king:?}");
        }
    }
}

#[test]
fn a_flight_keeps_the_baton_below_the_rail_and_the_scenery_in_sight() {
    for (x, apex) in [(0.0, 0.8), (2.0, 1.6), (-1.0, 2.4), (0.5, 3.6)] {
        let landing = Spot::new(x, 7.9);
        let impact = framing::impact(Kind::Baton, landing, landing.to_vector().normalize());
        for share in (0..=50).map(|step| step as f32 / 50.0) {
            let height = (0.6 + 4.0 * apex * share) * (1.0 - share);
            let baton = Spot::zero().lerp(landing, share).extend(height);
            let lens = framing::following(&opening_camera(), &impact, share, baton).lens();
            let tip = lens.project(baton + space::UP * (pitch::BATON_LENGTH / 2.0)).unwrap();
            assert!(tip.y > 16.0, "row {} at {share} of a flight {apex} m high", tip.y);
            assert!((HORIZON_ROW..SCREEN.max.y).contains(&lens.horizon_row()));
        }
    }
}

#[test]
fn the_way_back_from_a_landing_holds_the_horizon_and_arrives() {
    let throw_in = framing::throw_in(Side::A, Spot::zero(), &Layout::EMPTY, CENTRE);
    for goal in [opening_camera(), throw_in] {
        let mut camera = low_camera(Spot::new(1.5, 4.3));
        for _ in 0..30 {
            let astray = |camera: &Camera| (camera.lens().horizon_row() - HORIZON_ROW).abs();
            let before = astray(&camera);
            camera.chase(&goal, 33, 65);
            assert!(astray(&camera) <= before);
        }
        assert_eq!(camera, goal);
    }
}
