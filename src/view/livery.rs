//! The marks on a flying baton, and what the king wears.

use super::solid::{Section, Solid};
use super::{Lens, baton, blocks};
use crate::base::space::Magnitude;
use crate::gfx::{Canvas, Convex, ScreenPoint, ScreenVector, Tone};
use crate::world::livery::{BatonPaint, KingDress, Livery};
use crate::world::pieces::{Kind, Pose};

/// Four corners: across a piece and along it, each from -1 to 1 on the wood itself.
type Daub = [(f32, f32); 4];

/// Round the wood, with one side `slant` further along than the other.
const fn band(from: f32, to: f32, slant: f32) -> Daub {
    [(-1.0, from - slant), (1.0, from + slant), (1.0, to + slant), (-1.0, to - slant)]
}

const fn diamond(at: f32) -> Daub {
    [(0.0, at - 0.3), (0.8, at), (0.0, at + 0.3), (-0.8, at)]
}

/// A dash in from one side, as on birch bark.
const fn scar(side: f32, at: f32) -> Daub {
    [(side, at - 0.09), (side, at + 0.09), (-0.3 * side, at + 0.03), (-0.3 * side, at - 0.03)]
}

/// Each leaves most of the baton white, which is what tells a flying one from a spent one.
pub const fn baton_marks(paint: Option<BatonPaint>) -> &'static [Daub] {
    const PLAIN: &[Daub] = &[band(-0.7, -0.44, 0.0), band(0.44, 0.7, 0.0)];
    const CANDY: &[Daub] = &[
        band(-0.78, -0.6, 0.15),
        band(-0.32, -0.14, 0.15),
        band(0.14, 0.32, 0.15),
        band(0.6, 0.78, 0.15),
    ];
    const BARK: &[Daub] =
        &[scar(1.0, -0.7), scar(-1.0, -0.36), scar(1.0, 0.0), scar(-1.0, 0.36), scar(1.0, 0.7)];
    const ADDER: &[Daub] = &[diamond(-0.56), diamond(0.0), diamond(0.56)];
    const TAR: &[Daub] = &[
        [(-1.0, -1.0), (1.0, -1.0), (1.0, -0.5), (-1.0, -0.66)],
        [(-1.0, 1.08), (1.0, 1.08), (1.0, 0.66), (-1.0, 0.5)],
    ];
    match paint {
        None => PLAIN,
        Some(BatonPaint::Candy) => CANDY,
        Some(BatonPaint::Bark) => BARK,
        Some(BatonPaint::Adder) => ADDER,
        Some(BatonPaint::Tar) => TAR,
    }
}

/// The right one of each pair. Like the crown, they always face the viewer.
const HORN: &[Daub] = &[
    [(0.9, 0.2), (2.3, 0.34), (1.85, 0.6), (0.9, 0.5)],
    [(2.3, 0.34), (2.95, 0.7), (2.45, 1.25), (1.85, 0.6)],
];
const WHISKER: &[Daub] = &[
    [(0.0, -0.26), (0.7, -0.2), (1.7, -0.48), (0.8, -0.6)],
    [(0.8, -0.6), (1.2, -0.38), (2.5, -0.14), (1.9, -0.54)],
];
/// Left of the middle, clear of his black side.
const EYES: [Daub; 2] = [
    [(-0.62, -0.08), (-0.3, -0.08), (-0.3, 0.12), (-0.62, 0.12)],
    [(-0.05, -0.08), (0.27, -0.08), (0.27, 0.12), (-0.05, 0.12)],
];
const SCARF: Daub = [(-1.25, -0.04), (1.25, -0.04), (1.25, 0.3), (-1.25, 0.3)];
const SCARF_TAIL: Daub = [(-1.0, 0.26), (-3.5, 0.0), (-3.2, -0.38), (-1.0, -0.04)];
const SCARF_STRIPES: &[Daub] = &[
    [(-0.3, -0.04), (0.3, -0.04), (0.3, 0.3), (-0.3, 0.3)],
    [(-1.3, 0.22), (-1.9, 0.16), (-1.8, -0.16), (-1.3, -0.08)],
    [(-2.7, 0.08), (-3.5, 0.0), (-3.2, -0.38), (-2.5, -0.27)],
];
const JERSEY_STRIPES: [f32; 3] = [-0.76, -0.42, -0.08];
const JERSEY_STRIPE: f32 = 0.16;

/// Whether it takes the place of the king's ring and diamond.
pub const fn covers_front(dress: KingDress) -> bool {
    matches!(dress, KingDress::Moustache | KingDress::Jersey)
}

/// Over the king's body. His crown and collar stay as they are, so that he is still known by them.
#[inline(never)]
pub fn dress_king(canvas: &mut Canvas, shape: &mut Convex, solid: &Solid, dress: KingDress) {
    let [x, y, z] = solid.arms;
    let up = z.unit_or(ScreenVector::new(0.0, -1.0));
    let sideways = ScreenVector::new(-up.y, up.x);
    let across = sideways * (x.dot(sideways).abs() + y.dot(sideways).abs());
    let place = |daub: &Daub, side: f32| -> [ScreenPoint; 4] {
        daub.map(|(out, along)| solid.origin + across * (out * side) + z * along)
    };
    let mut pair = |daubs: &[Daub], edge: i32, tone: Tone| {
        for (daub, side) in daubs.iter().flat_map(|daub| [(daub, -1.0), (daub, 1.0)]) {
            shape.set(&place(daub, side)).fill(canvas, edge, tone);
        }
    };
    match dress {
        KingDress::Horns => {
            pair(&HORN[1..], 1, Tone::White);
            pair(HORN, 0, Tone::Black);
        }
        KingDress::Moustache => {
            pair(WHISKER, 1, Tone::White);
            pair(WHISKER, 0, Tone::Black);
            for eye in &EYES {
                shape.set(&place(eye, 1.0)).fill(canvas, 0, Tone::Black);
            }
        }
        KingDress::Scarf => {
            for cloth in [&SCARF_TAIL, &SCARF] {
                shape.set(&place(cloth, 1.0)).block(canvas, 1, Tone::White);
            }
            for stripe in SCARF_STRIPES {
                shape.set(&place(stripe, 1.0)).fill(canvas, 0, Tone::Black);
            }
        }
        KingDress::Jersey => {
            for axis in (0..2).filter(|&axis| solid.lit[axis]) {
                for from in JERSEY_STRIPES {
                    let stripe = solid.band(axis, from, from + JERSEY_STRIPE);
                    shape.set(&stripe).fill(canvas, 0, Tone::Black);
                }
            }
        }
    }
}

/// The king or a flying baton, with no ground under it.
#[inline(never)]
pub fn draw_sample(canvas: &mut Canvas, lens: &Lens, kind: Kind, pose: &Pose, livery: Livery) {
    let section = if kind == Kind::King { Section::Square } else { Section::Round };
    let Some(solid) = &Solid::new(pose, kind.half_size(), section, lens) else { return };
    let shape = &mut const { Convex::new() };
    if kind == Kind::King {
        blocks::draw_king(canvas, shape, solid, livery.king);
    } else {
        baton::draw(canvas, shape, solid, true, livery.batons);
    }
}
