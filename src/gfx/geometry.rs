//! The screen's space and a widget's own.

use crate::base::math;
use crate::base::platform::{SCREEN_HEIGHT, SCREEN_WIDTH};

/// Pixels from the screen's top left corner.
#[derive(Clone, Copy, Debug)]
pub enum ScreenSpace {}

/// Pixels from a widget's centre, at its usual size.
#[derive(Clone, Copy, Debug)]
pub enum Widget {}

pub type Pixel = euclid::Point2D<i32, ScreenSpace>;
pub type Step = euclid::Vector2D<i32, ScreenSpace>;
/// `min` is inside and `max` is not.
pub type Rect = euclid::Box2D<i32, ScreenSpace>;
/// Pixel (0, 0) covers the square from here to (1, 1).
pub type ScreenPoint = euclid::Point2D<f32, ScreenSpace>;
pub type ScreenBox = euclid::Box2D<f32, ScreenSpace>;
pub type ScreenVector = euclid::Vector2D<f32, ScreenSpace>;
pub type WidgetPoint = euclid::Point2D<f32, Widget>;

pub const SCREEN: Rect = rect(0, 0, SCREEN_WIDTH as i32, SCREEN_HEIGHT as i32);

pub const fn rect(x: i32, y: i32, width: i32, height: i32) -> Rect {
    Rect::new(Pixel::new(x, y), Pixel::new(x + width, y + height))
}

pub const fn centre_of(area: Rect) -> Pixel {
    Pixel::new((area.min.x + area.max.x) / 2, (area.min.y + area.max.y) / 2)
}

/// Held within a range where sums of coordinates cannot overflow.
pub fn nearest_pixel(point: ScreenPoint) -> Pixel {
    let near = |value: f32| math::round(value).clamp(-16_000, 16_000);
    Pixel::new(near(point.x), near(point.y))
}

/// Where a widget stands, and how large.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub centre: ScreenPoint,
    pub scale: f32,
}

impl Placement {
    pub const fn new(x: f32, y: f32, scale: f32) -> Self {
        Self { centre: ScreenPoint::new(x, y), scale }
    }

    pub fn to_screen(self, point: WidgetPoint) -> ScreenPoint {
        self.centre + point.to_vector().cast_unit() * self.scale
    }
}
