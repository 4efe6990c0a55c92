//! A 1-bit canvas, with spans, blits and fonts. Knows nothing of kubb.

mod assets;
mod blit;
mod canvas;
mod convex;
mod geometry;
mod label_font;
mod shapes;
mod text;

#[cfg(test)]
pub(crate) mod testing;

pub use assets::{Font, Glyph, Sprite};
pub(crate) use canvas::{Canvas, Layer, Tone};
pub(crate) use convex::Convex;
pub(crate) use geometry::{
    Pixel, Placement, Rect, SCREEN, ScreenBox, ScreenPoint, ScreenVector, Step,
};
pub(crate) use geometry::{WidgetPoint, centre_of, nearest_pixel, rect};
pub(crate) use label_font::LabelFont;
pub(crate) use shapes::Stroke;
#[cfg(test)]
pub(crate) use text::LINES_SET;
pub(crate) use text::{Align, Pen};
