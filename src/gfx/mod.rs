//! A 1-bit canvas, with spans, blits and fonts. Knows nothing of kubb.

mod assets;

pub use assets::{Font, Glyph, Sprite};
