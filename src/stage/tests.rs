//! Actors: their order, their damage, and that the caches change no pixel.

use super::*;
use crate::art::fonts::LABEL;
use crate::base::random::Random;
use crate::base::space::Spot;
use crate::gfx::testing::{is_black, pixels};
use crate::gfx::{Pixel, Sprite, Step};
use crate::view::{Actor, Cel, Figure, Overlay, Prop, framing};
use crate::world::pieces::{Kind, Layout, Piece, Pose};
use crate::world::pitch::CENTRE;

const fn slab(white: &'static [u32; 60]) -> Sprite<'static> {
    Sprite { width: 32, height: 60, pivot: (16, 59), white, mask: None }
}

static SLABS: [Sprite; 2] = [slab(&[0; 60]), slab(&[0xf0f0_f0f0; 60])];

fn king_alone() -> Box<Stage> {
    let mut stage = Box::new(Stage::new());
    stage.scene.layout[Piece::KING] = Some(Pose::standing(Kind::King, CENTRE, 0.0));
    stage.scene.camera = framing::throw_in(Side::A, Spot::zero(), &Layout::EMPTY, CENTRE);
    stage
}

/// The runs of rows that a frame sends.
fn paint(stage: &mut Stage, screen: &mut Layer) -> Vec<(u8, u8)> {
    let mut canvas = screen.canvas();
    stage.paint(&mut canvas, &LABEL);
    canvas.touched().runs().collect()
}

#[test]
fn a_figure_hides_the_king_only_from_in_front() {
    for (along, hidden) in [(0.2, false), (-0.2, true)] {
        let (mut stage, mut screen) = (king_alone(), Layer::new());
        paint(&mut stage, &mut screen);
        let figure = Figure { cel: Cel(&SLABS[0]), spot: Spot::new(CENTRE.x, CENTRE.y + along) };
        stage.cast.show(Role::Rival(0), figure);
        paint(&mut stage, &mut screen);
        let mut covered = pixels(figure.bounds(&stage.scene.camera.lens()));
        assert_eq!(covered.all(|at| is_black(screen.frame(), at)), hidden);
    }
}

#[test]
fn only_the_rows_of_an_actor_that_changed_are_sent() {
    let (mut stage, mut screen) = (king_alone(), Layer::new());
    let arm = |cel: usize| Overlay { cel: Cel(&SLABS[cel]), at: Pixel::new(200, 209) };
    stage.cast.show(Role::Arm, arm(0));
    assert_eq!(paint(&mut stage, &mut screen), [(0, 239)]);
    for (cel, rows) in [(0, &[][..]), (1, &[(150, 209)]), (1, &[])] {
        stage.cast.show(Role::Arm, arm(cel));
        assert_eq!(paint(&mut stage, &mut screen), rows);
    }
    stage.cast.hide(Role::Arm);
    assert_eq!(paint(&mut stage, &mut screen), [(150, 209)]);
}

#[test]
fn the_caches_change_no_pixel_whatever_the_actors_do() {
    let mut random = Random::new(5);
    let mut stages = [true, false].map(|caching| {
        let mut stage = king_alone();
        stage.caching = caching;
        (stage, Layer::new())
    });
    for frame in 0..400 {
        let dice = random.bits();
        for (stage, screen) in &mut stages {
            let mut random = Random::new(dice);
            if frame % 20 == 0 {
                scatter(stage, &mut random, frame % 40 == 0);
            }
            for _ in 0..random.below(12) {
                move_an_actor(stage, &mut random);
            }
            paint(stage, screen);
        }
        assert!(stages[0].1.frame() == stages[1].1.frame(), "frame {frame} differs");
    }
}

fn near_the_king(random: &mut Random) -> Spot {
    Spot::new(CENTRE.x + random.between(-1.0, 1.0), CENTRE.y + random.between(-1.0, 1.0))
}

fn scatter(stage: &mut Stage, random: &mut Random, close: bool) {
    for piece in Piece::all() {
        let mut pose =
            Pose::standing(piece.kind(), near_the_king(random), random.between(0.0, 6.0));
        pose.centre.z += random.between(-1.0, 0.5).max(0.0);
        stage.scene.layout[piece] = Some(pose);
    }
    stage.sight = Some(Sight::on_ground(Some(Spot::zero()), near_the_king(random)));
    stage.scene.camera = if close {
        framing::impact(Kind::Baton, CENTRE, Side::A.forward())
    } else {
        framing::throw_in(Side::A, Spot::zero(), &Layout::EMPTY, CENTRE)
    };
}

fn move_an_actor(stage: &mut Stage, random: &mut Random) {
    let (cel, number) = (Cel(&SLABS[random.below(2) as usize]), random.below(4) as u8);
    let role = [Role::Ambient(number), Role::Onlooker(number), Role::Rival(0), Role::Arm]
        [random.below(4) as usize];
    let at = Pixel::new(random.below(400) as i32, random.below(260) as i32);
    match random.below(4) {
        0 => stage.cast.show(role, Prop { cel, offset: at.to_vector() / 2 - Step::new(100, 60) }),
        1 => stage.cast.show(role, Figure { cel, spot: near_the_king(random) }),
        2 => stage.cast.show(role, Overlay { cel, at }),
        _ => stage.cast.hide(role),
    }
}

#[test]
fn every_view_moves_in_at_most_one_frame_of_four_and_sixty_rows() {
    use crate::world::ground::Ground;
    for (ground, side) in Ground::ALL.into_iter().flat_map(|it| Side::BOTH.map(|by| (it, by))) {
        let (mut stage, mut screen) = (king_alone(), Layer::new());
        stage.scene.ground = ground;
        stage.scene.camera =
            framing::throw_in(side, side.view(Spot::zero()), &Layout::EMPTY, CENTRE);
        let rows = (0..122).map(|_| {
            stage.ambience.pass(33);
            let mut canvas = screen.canvas();
            stage.paint(&mut canvas, &crate::art::fonts::LABEL);
            canvas.touched().runs().map(|(first, last)| last - first + 1).sum::<u8>()
        });
        let rows: Vec<u8> = rows.skip(2).collect();
        let moved = rows.iter().filter(|&&rows| rows > 0).count();
        // The other half of the beats is for people.
        assert!((10..=rows.len() / 8).contains(&moved), "{ground:?} {side:?}: {moved} frames");
        assert!(rows.iter().all(|&rows| rows <= 60), "{ground:?} {side:?}: {rows:?}");
    }
}
