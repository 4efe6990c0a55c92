//! Plain drawings for entries that have no file, so that the game always plays.

use crate::bitmap::{Bitmap, Shade};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Fallback {
    /// White inside a black rule.
    #[default]
    Plaque,
    /// Black with a white rule.
    Card,
    /// White between a black header and footer.
    Page,
    Star,
    /// A ring with a bar that turns from frame to frame.
    Dial,
    Pennant,
    Tuft,
    Dashes,
    Hedge,
}

impl Fallback {
    pub fn draw(self, [width, height]: [usize; 2], frame: usize) -> Bitmap {
        let ink_on = |paper: Shade, inked: bool| if inked { Shade::Black } else { paper };
        Bitmap::from_fn(width, height, |x, y| {
            let rise = height - 1 - y;
            let inset = x.min(y).min(width - 1 - x).min(rise);
            // From -1 to 1 across the frame.
            let u = (2 * x + 1) as f32 / width as f32 - 1.0;
            let v = (2 * y + 1) as f32 / height as f32 - 1.0;
            let radius = (u * u + v * v).sqrt();
            match self {
                Self::Plaque => ink_on(Shade::White, inset < 2),
                Self::Card => ink_on(Shade::White, !(4..7).contains(&inset)),
                Self::Page => ink_on(Shade::White, y < 34 || rise < 18 || inset < 3),
                Self::Star => {
                    let (across, along) = (u.abs().min(v.abs()), u.abs().max(v.abs()));
                    ink_on(
                        Shade::Clear,
                        along + 2.0 * across < 1.0 || 3.0 * along - 2.0 * across < 0.9,
                    )
                }
                Self::Dial if radius > 1.0 => Shade::Clear,
                Self::Dial => {
                    let off_bar = [u, (u + v) * 0.7, v, (u - v) * 0.7][frame % 4].abs();
                    ink_on(Shade::White, radius > 0.8 || (off_bar < 0.15 && radius < 0.6))
                }
                Self::Pennant => {
                    let cloth =
                        if frame.is_multiple_of(2) { u + 2.0 * v.abs() < 1.0 } else { v < 0.3 };
                    if x == 0 || cloth { Shade::White } else { Shade::Clear }
                }
                Self::Tuft => {
                    let spread = x.abs_diff(width / 2);
                    ink_on(Shade::Clear, spread == 0 || (spread == 1 + rise / 2 && y > frame))
                }
                Self::Dashes => ink_on(Shade::White, x < 2 && y == 0),
                Self::Hedge => ink_on(Shade::Clear, rise < 6 + (x % 16).abs_diff(8)),
            }
        })
    }
}
