//! A chapter's puzzles in a row, under a picture of the chosen one.

use super::goal_list;
use crate::art::fonts::DISPLAY;
use crate::art::{SMALL_STARS, UPRIGHT_BATON};
use crate::base::space::{Metres, Point, Spot, Vector};
use crate::base::text;
use crate::base::words::{Words, capitals};
use crate::career::stars::Stars;
use crate::challenge::puzzle::{Puzzle, PuzzleChapter, Try};
use crate::gfx::{
    Align, Canvas, Font, Pen, Pixel, Rect, ScreenBox, ScreenPoint, Step, Tone, centre_of, rect,
};
use crate::hud::{Key, StarMark, draw_hints};
use crate::layout::tricks::{
    FOOTER, NAME_BANNER, PANEL, PICTURE, PUZZLE_BATONS, PUZZLE_BATONS_CAPTION, PUZZLE_GOAL,
    PUZZLE_ROW, SUBJECT,
};
use crate::view::{Camera, Scene};
use crate::world::pieces::Layout;
use crate::world::pitch;

/// From the middle of the set-up: to one side, so that what hides a target from the thrower does
/// not hide it here.
const EYE: Vector = Vector::new(2.4, -6.0, 1.7);
/// Any longer, and a lone kubb would fill the picture.
const LONGEST_LENS: f32 = 1500.0;
const BEYOND_BASELINE: Metres = 1.0;
const WIDEST_PLACE: i32 = 39;
const BATON_PITCH: i32 = 15;

/// Sets the scene for the picture of a try that has just started.
#[inline(never)]
pub fn pose(scene: &mut Scene, lawn: &Try) {
    *scene = const { Scene::EMPTY };
    scene.layout.clone_from(lawn.layout());
    scene.ground = lawn.arrangement().ground;
    let (mut least, mut most) = (Spot::splat(Metres::MAX), Spot::splat(Metres::MIN));
    visit_extremes(&scene.layout, &mut |point| {
        (least, most) = (least.min(point.xy()), most.max(point.xy()))
    });
    let focus = least.lerp(most, 0.5).extend(0.0);
    let camera = Camera {
        eye: focus + EYE,
        focus,
        anchor: ScreenPoint::zero(),
        focal_length: LONGEST_LENS,
        ground_beyond: pitch::LENGTH - focus.y + BEYOND_BASELINE,
        far_share: 1.0,
    };
    let (lens, mut seen) = (camera.lens(), ScreenBox::zero());
    visit_extremes(&scene.layout, &mut |point| {
        let at = lens.project(point).unwrap_or_default();
        seen = ScreenBox::new(seen.min.min(at), seen.max.max(at));
    });
    let room = SUBJECT.to_f32();
    let zoom = (room.width() / seen.width()).min(room.height() / seen.height()).min(1.0);
    let anchor =
        ScreenPoint::new(room.center().x - seen.center().x * zoom, room.max.y - seen.max.y * zoom);
    scene.camera = Camera { anchor, focal_length: LONGEST_LENS * zoom, ..camera };
}

/// The feet and the tops of the pieces and the fixtures, and the middles of the patches.
fn visit_extremes(layout: &Layout, visit: &mut dyn FnMut(Point)) {
    let mut upright =
        |spot: Spot, top: Metres| [0.0, top].into_iter().for_each(|z| visit(spot.extend(z)));
    for (piece, pose) in layout.placed() {
        upright(pose.spot(), pose.centre.z + layout.half_size(piece).z);
    }
    for (_, fixture) in layout.yard.fixtures().filter(|_| !layout.yard.is_pitch()) {
        fixture.whole().corners().into_iter().for_each(|spot| upright(spot, fixture.top()));
    }
    layout.yard.patches().iter().for_each(|patch| upright(patch.centre, 0.0));
}

#[inline(never)]
pub fn draw_picture(canvas: &mut Canvas, scene: &Scene) {
    canvas.within(PICTURE, |canvas| scene.draw(canvas, &scene.camera.lens()));
}

#[inline(never)]
pub fn draw_words(
    canvas: &mut Canvas,
    font: &Font,
    stars: &Stars,
    chapter: &PuzzleChapter,
    puzzle: &Puzzle,
) {
    let pen = Pen::new(font, Tone::White, Align::Centre);
    draw_banner(canvas, &capitals::<32>(puzzle.name));
    canvas.fill(PANEL.inflate(0, 1), Tone::White);
    canvas.fill(PANEL, Tone::Black);
    let count = chapter.puzzles.len() as i32;
    let pitch = (PUZZLE_ROW.width() / count.max(1)).min(WIDEST_PLACE);
    let left = centre_of(PUZZLE_ROW).x - count * pitch / 2;
    for (number, other) in (0..).zip(chapter.puzzles) {
        let place =
            rect(left + number * pitch + 1, PUZZLE_ROW.min.y, pitch - 2, PUZZLE_ROW.height());
        draw_place(canvas, place, number + 1, stars.of(other.id), other.id == puzzle.id);
    }
    goal_list::draw(canvas, puzzle, stars.goals(puzzle.id).map(StarMark::won_if), PUZZLE_GOAL);
    let batons = i32::from(puzzle.arrangement.batons);
    for number in 0..batons {
        let shift = Step::new((2 * number + 1 - batons) * BATON_PITCH / 2, 0);
        canvas.sprite(&UPRIGHT_BATON, centre_of(PUZZLE_BATONS) + shift);
    }
    let caption: Words = text!("{batons} BATON{}", if batons == 1 { "" } else { "S" });
    canvas.label(&caption, PUZZLE_BATONS_CAPTION, pen);
    draw_hints(canvas, &[(Key::A, "PLAY"), (Key::B, "CHAPTERS")], FOOTER, pen);
}

/// With a swallow's tail, like the pennant.
pub fn draw_banner(canvas: &mut Canvas, name: &str) {
    const PADDING: i32 = 8;
    let (height, width) = (NAME_BANNER.height(), DISPLAY.width(name) + 2 * PADDING);
    canvas.fill(rect(0, height, width + height / 3 + 2, 1), Tone::White);
    for y in 0..height {
        let length = width + (2 * y + 1 - height).abs() / 3;
        canvas.fill(rect(length, y, 2, 1), Tone::White);
        canvas.fill(rect(0, y, length, 1), Tone::Black);
    }
    canvas.label(
        name,
        NAME_BANNER.inflate(-PADDING, 0),
        Pen::new(&DISPLAY, Tone::White, Align::Left),
    );
}

fn draw_place(canvas: &mut Canvas, place: Rect, number: i32, stars: u8, is_chosen: bool) {
    let figure: Words = text!("{number}");
    let (pen, middle) = (Pen::new(&DISPLAY, Tone::White, Align::Centre), centre_of(place).x);
    canvas.text(&figure, Pixel::new(middle, place.min.y + 4), pen);
    for star in 0..3 {
        let at = Pixel::new(middle + (i32::from(star) - 1) * 8, place.max.y - 7);
        canvas.sprite(&SMALL_STARS[usize::from(star < stars)], at);
    }
    if is_chosen {
        canvas.invert(place);
        canvas.arrowhead(Pixel::new(middle, place.min.y - 4), Step::new(0, -1), 4, Tone::White);
    } else {
        canvas.frame(place, 1, Tone::White);
    }
}
