//! What moves in a scene that otherwise holds still.

use super::{Lens, scenery};
use crate::base::space::{Metres, Spot};
use crate::gfx::{Canvas, Pixel, Rect, SCREEN, Sprite, Step, nearest_pixel, rect};
use crate::layout::RAIL;

/// An actor's place in the draw order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plane {
    /// Over the backdrop, and behind all that stands.
    Scenery,
    /// Among the pieces, this far from the eye.
    Standing(Metres),
    /// Before the pieces and the aim line, and under the effects and the HUD.
    Front,
}

/// A value that says all about its picture, so that equal actors look the same through one lens.
pub trait Actor {
    fn plane(&self, lens: &Lens) -> Plane;
    /// All that it draws on. It is clipped to this.
    fn bounds(&self, lens: &Lens) -> Rect;
    fn draw(&self, canvas: &mut Canvas, lens: &Lens);
}

/// A frame of a sheet, compared by its address rather than by its pixels.
#[derive(Clone, Copy, Debug)]
pub struct Cel(pub &'static Sprite<'static>);

impl PartialEq for Cel {
    fn eq(&self, other: &Self) -> bool {
        core::ptr::eq(self.0, other.0)
    }
}

/// A part of the scenery, such as smoke or a gull. It pans with it, and the ground hides it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prop {
    pub cel: Cel,
    /// From the panorama's pivot to its own.
    pub offset: Step,
}

impl Actor for Prop {
    fn plane(&self, _: &Lens) -> Plane {
        Plane::Scenery
    }

    fn bounds(&self, lens: &Lens) -> Rect {
        let sky = rect(0, RAIL.max.y, SCREEN.width(), lens.horizon_row() - RAIL.max.y);
        self.cel.0.bounds(scenery::place(lens, self.offset)).intersection(&sky).unwrap_or_default()
    }

    fn draw(&self, canvas: &mut Canvas, lens: &Lens) {
        canvas.sprite(self.cel.0, scenery::place(lens, self.offset));
    }
}

/// A person or an animal, with the pivot on a spot of the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub cel: Cel,
    pub spot: Spot,
}

impl Figure {
    fn foot(&self, lens: &Lens) -> Option<Pixel> {
        lens.project(self.spot.extend(0.0)).map(nearest_pixel)
    }
}

impl Actor for Figure {
    fn plane(&self, lens: &Lens) -> Plane {
        Plane::Standing(lens.depth(self.spot.extend(0.0)))
    }

    fn bounds(&self, lens: &Lens) -> Rect {
        self.foot(lens).map_or(Rect::zero(), |foot| self.cel.0.bounds(foot))
    }

    fn draw(&self, canvas: &mut Canvas, lens: &Lens) {
        if let Some(foot) = self.foot(lens) {
            canvas.sprite(self.cel.0, foot);
        }
    }
}

/// A picture in front of the scene, fixed to the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Overlay {
    pub cel: Cel,
    pub at: Pixel,
}

impl Actor for Overlay {
    fn plane(&self, _: &Lens) -> Plane {
        Plane::Front
    }

    fn bounds(&self, _: &Lens) -> Rect {
        self.cel.0.bounds(self.at)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Lens) {
        canvas.sprite(self.cel.0, self.at);
    }
}
