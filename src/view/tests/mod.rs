//! The numbers of the look, held against real pictures.

mod cameras;
mod yards;

use core::f32::consts::TAU;

use super::*;
use crate::base::random::Random;
use crate::base::space::{self, Magnitude, Offset, Point, Spot, Vector};
use crate::gfx::testing::{is_black, pixels};
use crate::gfx::{Layer, Pixel, Rect, SCREEN, ScreenPoint, Step, nearest_pixel};
use crate::layout::{BASELINE_ROW, BURST_AREA, CLEAR_AREA, HORIZON_ROW};
use crate::world::pitch::{self, CENTRE, Side, Surface};

const KUBB: Piece = Piece::kubb(9);

pub fn opening_camera() -> Camera {
    opening_camera_of(Side::A)
}

pub fn opening_camera_of(side: Side) -> Camera {
    let (mut layout, far) = (Layout::EMPTY, |x| side.view(Spot::new(x, 8.0)));
    for (kubb, x) in Piece::kubbs().zip([-2.0, -1.0, 0.0, 1.0, 2.0]) {
        layout[kubb] = Some(Pose::standing(Kind::Kubb, far(x), 0.0));
    }
    framing::aim(side, side.view(Spot::zero()), &layout, Piece::kubbs().collect(), far(0.0))
}

/// The black pixels of a standing kubb and its shadow, at so many pixels to a metre.
pub fn kubb_ink_at(scale: f32) -> usize {
    let (mut camera, spot) = (opening_camera(), Spot::new(0.0, 7.7));
    let zoom = scale / camera.lens().scale(spot.extend(0.0)).unwrap();
    camera.focal_length *= zoom;
    camera.anchor.y += (130 - foot(&camera, spot).y) as f32;
    ink(camera, KUBB, Pose::standing(Kind::Kubb, spot, 0.0)).len()
}

pub fn low_camera(spot: Spot) -> Camera {
    framing::impact(Kind::Baton, spot, Side::A.forward())
}

fn picture(camera: Camera, pieces: &[(Piece, Pose)]) -> Layer {
    let mut scene = Scene { camera, ..Scene::EMPTY };
    for &(piece, pose) in pieces {
        scene.layout[piece] = Some(pose);
    }
    let mut layer = Layer::new();
    scene.draw(&mut layer.canvas(), &camera.lens());
    layer
}

/// The pixels that a piece turns black.
fn ink(camera: Camera, piece: Piece, pose: Pose) -> Vec<Pixel> {
    let (with, without) = (picture(camera, &[(piece, pose)]), picture(camera, &[]));
    pixels(SCREEN)
        .filter(|&at| is_black(with.frame(), at) && !is_black(without.frame(), at))
        .collect()
}

fn foot(camera: &Camera, spot: Spot) -> Pixel {
    nearest_pixel(camera.lens().project(spot.extend(0.0)).unwrap())
}

#[test]
fn every_point_of_a_ray_from_the_eye_shows_on_one_pixel() {
    let mut random = Random::new(1);
    for camera in [low_camera(CENTRE), framing::overhead(Side::B, CENTRE, 2.0)] {
        let lens = camera.lens();
        for _ in 0..50 {
            let offset = euclid::vec2(random.between(-200.0, 200.0), random.between(-120.0, 120.0));
            let ray =
                lens.forward * camera.focal_length + lens.right * offset.x + lens.down * offset.y;
            let point = camera.eye + ray * (random.between(0.5, 9.0) / camera.focal_length);
            assert!((lens.project(point).unwrap() - (camera.anchor + offset)).magnitude() < 0.01);
        }
    }
}

#[test]
fn pieces_have_their_near_middle_and_far_heights() {
    let (far, middle) = (Spot::new(0.5, 7.8), Spot::new(0.5, 4.1));
    for (camera, spot, kubb, king) in [
        (low_camera(middle), middle, 35, 70),
        (opening_camera(), middle, 17, 37),
        (opening_camera(), far, 12, 26),
    ] {
        for (piece, expected) in [(KUBB, kubb), (Piece::KING, king)] {
            let ink = ink(camera, piece, Pose::standing(piece.kind(), spot, 0.0));
            let height = foot(&camera, spot).y + 1 - ink.iter().map(|at| at.y).min().unwrap();
            assert!(
                (height - expected).abs() <= 1 + expected / 10,
                "{piece:?} is {height} px, not {expected}"
            );
        }
    }
}

#[test]
fn a_standing_kubb_keeps_a_black_side_and_a_shadow_however_it_faces() {
    let mut random = Random::new(3);
    for _ in 0..40 {
        let spot = Spot::new(random.between(-1.6, 1.6), random.between(4.3, 7.7));
        let (camera, facing) = (opening_camera(), random.between(0.0, TAU));
        let (ink, foot) =
            (ink(camera, KUBB, Pose::standing(Kind::Kubb, spot, facing)), foot(&camera, spot));
        let with = picture(camera, &[(KUBB, Pose::standing(Kind::Kubb, spot, facing))]);
        let waist =
            ink.iter().filter(|at| (at.y - (foot.y - 6)).abs() <= 2).max_by_key(|at| at.x).unwrap();
        assert!(
            is_black(with.frame(), *waist - Step::new(1, 0)),
            "no black side at {spot:?}, {facing}"
        );
        assert!(ink.iter().filter(|at| at.x > waist.x + 1).count() >= 6, "no shadow at {spot:?}");
    }
}

#[test]
fn only_a_fallen_kubb_is_grey() {
    let spot = Spot::new(0.4, 6.0);
    let camera = low_camera(spot);
    let grey = |pieces: &[(Piece, Pose)]| {
        let layer = picture(camera, pieces);
        let checker = |corner: Pixel| {
            pixels(Rect::new(corner, corner + Step::new(4, 4)))
                .all(|at| is_black(layer.frame(), at) == ((at.x + at.y) % 2 == 1))
        };
        pixels(SCREEN.inflate(-4, -4)).filter(|&corner| checker(corner)).collect::<Vec<_>>()
    };
    let others = [
        (Piece::KING, Pose::lying(Kind::King, Spot::new(0.0, 6.0), 0.2)),
        (Piece::baton(0), Pose::lying(Kind::Baton, Spot::new(0.8, 6.0), 0.4)),
        (KUBB, Pose::standing(Kind::Kubb, spot, 0.0)),
    ];
    assert_eq!(grey(&others), []);
    let fallen = grey(&[(KUBB, Pose::lying(Kind::Kubb, spot, 0.3))]);
    let near = Rect::new(foot(&camera, spot), foot(&camera, spot)).inflate(25, 25);
    assert!(fallen.len() > 50 && fallen.iter().all(|&at| near.contains(at)));
}

/// How far along a ray it enters a box.
fn entry(eye: Point, ray: Vector, pose: &Pose, half: Vector) -> Option<f32> {
    let (mut near, mut far) = (0.0f32, f32::MAX);
    for (axis, half) in space::axes(&pose.rotation).into_iter().zip(half.to_array()) {
        let (start, speed) = ((eye - pose.centre).dot(axis), ray.dot(axis));
        let [a, b] = [-half, half].map(|face| (face - start) / speed);
        (near, far) = (near.max(a.min(b)), far.min(a.max(b)));
    }
    (near < far).then_some(near)
}

#[test]
fn in_a_pile_each_piece_is_drawn_after_those_it_hides() {
    use crate::physics::{Conditions, Cut, Delivery, Launch, Simulation, Style};
    let (mut random, mut simulation) = (Random::new(4), Box::new(Simulation::new()));
    let (heap, mut layout, mut compared) = (Spot::new(1.0, 5.0), Layout::EMPTY, 0);
    for kubb in Piece::kubbs() {
        let delivery = Delivery {
            from: Spot::zero(),
            to: heap,
            loft: 50.0,
            style: Style::Kubb { cut: Cut::Straight },
        };
        let conditions = Conditions { surface: Surface::Sand, wind: Offset::zero() };
        simulation.start(&layout, kubb, &Launch::of(&delivery), conditions);
        simulation.finish();
        layout = simulation.outcome().rest;
    }
    for _ in 0..30 {
        let lens =
            framing::orbit(&low_camera(heap), random.between(0.0, TAU), random.between(0.0, 2.0))
                .lens();
        let order = order::far_to_near(&layout, &lens);
        for _ in 0..300 {
            let through = heap.extend(0.06)
                + Vector::new(random.normal(), random.normal(), random.normal() / 2.0) * 0.1;
            let (eye, half) = (lens.camera.eye, Kind::Kubb.half_size() * 0.9);
            let entries: Vec<f32> = (order.iter())
                .filter_map(|&thing| match thing {
                    Thing::Piece(piece) => entry(eye, through - eye, &layout[piece]?, half),
                    Thing::Part(..) => None,
                })
                .collect();
            assert!(entries.is_sorted_by(|earlier, later| earlier >= later), "{entries:?}");
            compared += entries.len().saturating_sub(1);
        }
    }
    assert!(compared > 1000, "only {compared} overlaps");
}

fn burst(hit: Hit, frame: u8) -> Burst {
    Burst {
        hit,
        contact: CENTRE.extend(0.1),
        age: u32::from(frame) * 100 / 3,
        reduce_flashing: false,
    }
}

#[test]
fn a_burst_is_two_frames_of_flash_twelve_of_word_and_four_of_break_up() {
    use crate::art::{BURST_DOUBLE, BURST_EARLY_KING, BURST_HIT, BURST_KING};
    let frames = |burst: Burst, sheet: &[crate::gfx::Sprite]| -> String {
        let shown = |frame: u32| {
            Burst { age: frame * 100 / 3, ..burst }.sprite().map(|sprite| sprite.white)
        };
        let number = |frame| sheet.iter().position(|sprite| Some(sprite.white) == shown(frame));
        (0..19)
            .map(|frame| number(frame).map_or('-', |number| char::from(b'0' + number as u8)))
            .collect()
    };
    assert_eq!(frames(burst(Hit::Clean, 0), &BURST_HIT), "001111111111112222-");
    assert_eq!(frames(burst(Hit::Double { extra: 0 }, 0), &BURST_DOUBLE), "001112222222223333-");
    assert_eq!(frames(burst(Hit::King, 0), &BURST_KING), "--1111111111112222-");
    let gentle = Burst { reduce_flashing: true, ..burst(Hit::King, 0) };
    assert_eq!(frames(gentle, &BURST_KING), "001111111111112222-");
    assert_eq!(
        [0, 1, 2].map(|frame| burst(Hit::King, frame).inverts_screen()),
        [true, true, false]
    );
    assert!(!gentle.inverts_screen() && !burst(Hit::Clean, 0).inverts_screen());
    let sizes = [&BURST_HIT[0], &BURST_DOUBLE[0], &BURST_KING[0]]
        .map(|sprite| (sprite.width, sprite.height));
    let edged = |(width, height): (u16, u16)| (width + 10, height + 10);
    assert_eq!(sizes, [(104, 76), (150, 96), (124, 92)].map(edged));
    assert_eq!(frames(burst(Hit::EarlyKing, 0), &BURST_EARLY_KING), "001111111111112222-");
    assert!(!burst(Hit::EarlyKing, 0).inverts_screen());
}

#[test]
fn a_burst_shows_its_whole_shape_over_black() {
    for hit in [Hit::Clean, Hit::Double { extra: 0 }, Hit::King, Hit::EarlyKing] {
        let sprite = burst(hit, 8).sprite().unwrap();
        let [on_white, on_black] = [crate::gfx::Tone::White, crate::gfx::Tone::Black].map(|tone| {
            let mut layer = Layer::new();
            layer.canvas().fill(SCREEN, tone);
            layer.canvas().sprite(sprite, Pixel::new(200, 150));
            layer
        });
        let is_clear = |at| is_black(on_black.frame(), at) != is_black(on_white.frame(), at);
        for at in pixels(SCREEN).filter(|&at| is_black(on_white.frame(), at)) {
            let around = Rect::new(at, at + Step::one()).inflate(2, 2);
            assert!(!pixels(around).any(is_clear), "{hit:?} has no white edge at {at:?}");
        }
    }
}

#[test]
fn a_burst_sits_up_and_left_of_the_contact_and_stays_on_screen() {
    for hit in [Hit::Clean, Hit::Double { extra: 2 }, Hit::King] {
        let burst = burst(hit, 6);
        let sprite = burst.sprite().unwrap();
        let lens = low_camera(CENTRE).lens();
        let contact = nearest_pixel(lens.project(burst.contact).unwrap());
        assert_eq!(burst.place(sprite, &lens), contact);
        let middle = sprite.bounds(contact).center();
        assert!(middle.x < contact.x && middle.y < contact.y);
        for corner in [(0.0, 0.0), (400.0, 0.0), (0.0, 270.0), (420.0, 270.0)] {
            let lens = Camera { anchor: ScreenPoint::from(corner), ..lens.camera }.lens();
            assert!(BURST_AREA.contains_box(&sprite.bounds(burst.place(sprite, &lens))));
        }
    }
}
