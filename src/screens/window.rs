//! A page whose list has a framed view of the pitch beside it.

use super::menu::{self, Menu, Row};
use crate::base::space::{Metres, Spot, Vector};
use crate::gfx::{Canvas, ScreenVector, Tone, centre_of};
use crate::layout::{PAGE_LIST_BESIDE_WINDOW, PAGE_WINDOW};
use crate::view::{Camera, Scene};

/// A low view of `spot` from `eye`, which is relative to it, with `width` metres across the window.
pub fn looking_at(spot: Spot, eye: Vector, width: Metres) -> Camera {
    let focus = spot.extend(0.0);
    Camera {
        eye: focus + eye,
        focus,
        anchor: centre_of(PAGE_WINDOW).to_f32()
            + ScreenVector::new(0.0, PAGE_WINDOW.height() as f32 / 3.0),
        focal_length: PAGE_WINDOW.width() as f32 * eye.y.abs() / width,
        ground_beyond: 3.0,
        far_share: 1.0,
    }
}

pub fn draw(canvas: &mut Canvas, scene: &Scene) {
    canvas.within(PAGE_WINDOW, |canvas| scene.draw(canvas, &scene.camera.lens()));
    canvas.frame(PAGE_WINDOW, 4, Tone::White);
    canvas.frame(PAGE_WINDOW, 3, Tone::Black);
}

impl Menu {
    pub fn draw_beside(
        &self,
        canvas: &mut Canvas,
        scene: &Scene,
        rows: usize,
        row: &dyn Fn(usize) -> Row,
        help: &str,
    ) {
        draw(canvas, scene);
        self.draw(canvas, PAGE_LIST_BESIDE_WINDOW, rows, row);
        menu::draw_help(canvas, help);
    }
}
