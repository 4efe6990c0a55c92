//! What is said under the shelves of the prize that is picked out, and a sample of its trim.

use crate::art::HANGING_PENNANTS;
use crate::art::fonts::{DISPLAY, READING};
use crate::base::space::{self, Point, Vector};
use crate::base::text;
use crate::base::words::Words;
use crate::career::collection::Prize;
use crate::career::profile::Profile;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, ScreenVector, Tone, centre_of, rect};
use crate::layout::collection::{
    PRIZE_LINES, PRIZE_NAME, PROGRESS_BAR, PROGRESS_COUNT, TRIM_SAMPLE,
};
use crate::view::{self, Camera};
use crate::world::livery::{Livery, Trim};
use crate::world::pieces::{Kind, Pose};

/// In pixels to a metre.
const KING_SCALE: f32 = 150.0;
const BATON_SCALE: f32 = 205.0;
const SAMPLE_EYE: Vector = Vector::new(0.5, -3.0, 0.5);
const SAMPLE_SLANT: f32 = 0.8;

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, prize: &Prize, profile: &Profile) {
    let pen = |font| Pen::new(font, Tone::Black, Align::Left);
    let mut lines = PRIZE_LINES;
    if let Some(trim) = prize.trim {
        lines.iter_mut().for_each(|line| line.max.x = TRIM_SAMPLE.min.x);
        draw_sample(canvas, trim);
    }
    canvas.label(prize.name, PRIZE_NAME, pen(&DISPLAY));
    canvas.label(prize.task, lines[0], pen(&READING));
    if profile.collection.has(prize) {
        canvas.label(prize.line, lines[1], pen(&READING));
    } else if let Some((done, needed)) = prize.feat.progress(profile) {
        let inner = PROGRESS_BAR.inflate(-3, -3);
        let width = inner.width() * done as i32 / needed as i32;
        canvas.frame(PROGRESS_BAR, 2, Tone::Black);
        canvas.fill(rect(inner.min.x, inner.min.y, width, inner.height()), Tone::Black);
        let count: Words = text!("{done}/{needed}");
        canvas.label(&count, PROGRESS_COUNT, pen(font));
    }
}

#[inline(never)]
fn draw_sample(canvas: &mut Canvas, trim: Trim) {
    let middle = centre_of(TRIM_SAMPLE);
    let (kind, scale, slant) = match trim {
        Trim::Batons(_) => (Kind::Baton, BATON_SCALE, SAMPLE_SLANT),
        Trim::King(_) => (Kind::King, KING_SCALE, 0.0),
        Trim::Pennant(pennant) => {
            let cloth = &HANGING_PENNANTS[pennant as usize];
            let (width, height) = (i32::from(cloth.width), i32::from(cloth.height));
            let corner = Pixel::new(middle.x - width / 2, middle.y - height / 2);
            canvas.sprite(cloth, corner);
            return canvas.fill(rect(corner.x - 3, corner.y - 3, width + 6, 3), Tone::Black);
        }
    };
    let focus = Point::new(0.0, 0.0, kind.half_size().z);
    let camera = Camera {
        eye: focus + SAMPLE_EYE,
        focus,
        anchor: middle.to_f32() + ScreenVector::new(0.0, 2.0),
        focal_length: scale * -SAMPLE_EYE.y,
        ..Camera::UNSET
    };
    let rotation = space::turn_about(Vector::new(0.0, 1.0, 0.0), slant);
    let pose = Pose { centre: focus, rotation };
    view::draw_sample(canvas, &camera.lens(), kind, &pose, Livery::PLAIN.with(trim));
}
