//! A 1-bit canvas, with spans, blits, fonts, tweens and flipbooks. Knows nothing of kubb.

mod assets;
mod blit;
mod canvas;
mod convex;
mod damage;
mod flipbook;
mod geometry;
mod label_font;
mod line_edge;
mod qr;
mod row;
mod shapes;
mod text;
mod tween;

#[cfg(test)]
pub(crate) mod testing;

pub use assets::{Font, Glyph, Sprite};
pub use canvas::{Canvas, Layer, Tone};
pub use convex::Convex;
pub use damage::Damage;
pub use flipbook::Flipbook;
pub use geometry::{Pixel, Placement, Rect, SCREEN, ScreenBox, ScreenPoint, ScreenVector, Step};
pub use geometry::{WidgetPoint, centre_of, nearest_pixel, rect};
pub use label_font::LabelFont;
pub use shapes::Stroke;
#[cfg(test)]
pub use text::LINES_SET;
pub use text::{Align, Pen};
pub use tween::Tween;
