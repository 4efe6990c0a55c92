//! A box as the camera sees it: its faces and its silhouette.

use super::Lens;
use crate::base::space::{self, Magnitude, UP, Vector};
use crate::gfx::{SCREEN, ScreenPoint, ScreenVector, nearest_pixel};
use crate::world::pieces::{Layout, Piece, Pose};

/// Each box is drawn as if seen from this far to its right, so that it shows its black side
/// wherever it stands. A true projection shows none from straight on, and looks like a wireframe.
const SHEAR: f32 = 0.42;
/// From this height in pixels, outlines are 2 px.
const HEAVY_OUTLINE: f32 = 24.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Square,
    Round,
}

impl Section {
    pub fn of(piece: Piece, layout: &Layout) -> Self {
        if layout.is_round(piece) { Self::Round } else { Self::Square }
    }
}

pub struct Solid {
    /// Half the box along each of its own axes, on the screen.
    pub arms: [ScreenVector; 3],
    pub origin: ScreenPoint,
    /// Pixels to a metre.
    pub scale: f32,
    /// For each axis, 1 or -1: which of its two faces shows.
    pub facing: [f32; 3],
    /// For each axis, whether the face that shows is in the light.
    pub lit: [bool; 3],
    /// How tall it would be, standing here.
    pub height: f32,
}

/// The six corners of the flat shape that three arms sweep out round `origin`.
pub fn silhouette(origin: ScreenPoint, arms: [ScreenVector; 3]) -> [ScreenPoint; 6] {
    let mut arms = arms.map(|arm| if (arm.y, arm.x) < (0.0, 0.0) { -arm } else { arm });
    for (first, second) in [(0, 1), (1, 2), (0, 1)] {
        if arms[first].cross(arms[second]) < 0.0 {
            arms.swap(first, second);
        }
    }
    let [a, b, c] = arms;
    let half = [-a - b - c, a - b - c, a + b - c];
    core::array::from_fn(
        |corner| if corner < 3 { origin + half[corner] } else { origin - half[corner - 3] },
    )
}

impl Solid {
    /// `None` if neither it nor its shadow can be on the screen.
    #[inline(never)]
    pub fn new(pose: &Pose, half_size: Vector, section: Section, lens: &Lens) -> Option<Self> {
        let (centre, scale) = lens.place(pose.centre)?;
        let reach = half_size.z * 3.0 * scale;
        let below = pose.centre.z * scale;
        let swept = euclid::Box2D::new(centre, centre + ScreenVector::new(0.0, below))
            .inflate(reach, reach);
        if !swept.intersects(&SCREEN.to_f32()) {
            return None;
        }
        // It fades from above, where footprints must line up with the wood, and from low down,
        // where the camera already stands to the right.
        let level = ((0.8 + lens.forward.z) * 3.0).clamp(0.0, 1.0)
            * (0.2 + 0.3 * lens.camera.eye.z).min(1.0);
        let shear = level * if section == Section::Square { SHEAR } else { SHEAR / 3.0 };
        let across = lens.right + lens.along * shear;
        let down = lens.down
            - lens.forward * ((centre.y - lens.camera.anchor.y) / lens.camera.focal_length);
        let to_eye = down.cross(across);
        let to_light = UP * 0.9 - lens.right - lens.along * 0.55;

        let axes = space::axes(&pose.rotation);
        let halves = [axes[0] * half_size.x, axes[1] * half_size.y, axes[2] * half_size.z];
        let facing = axes.map(|axis| 1f32.copysign(axis.dot(to_eye)));
        // The face that shows most is always lit, or a tumbling piece would flash to a black blot.
        let shown = |axis: usize| (axes[axis].dot(to_eye) / half_size.to_array()[axis]).abs();
        let is_largest = |axis| (0..3).all(|other| shown(other) <= shown(axis));
        Some(Self {
            arms: halves.map(|half| ScreenVector::new(half.dot(across), half.dot(down)) * scale),
            // On a whole pixel, so that like pieces are drawn alike and a slow one does not shimmer.
            origin: nearest_pixel(centre).to_f32(),
            scale,
            facing,
            lit: core::array::from_fn(|axis| {
                axes[axis].dot(to_light) * facing[axis] > -0.35 || is_largest(axis)
            }),
            height: half_size.z * 2.0 * scale,
        })
    }

    pub fn weight(&self) -> i32 {
        if self.height >= HEAVY_OUTLINE { 2 } else { 1 }
    }

    /// A point of the box, each coordinate from -1 to 1.
    pub fn at(&self, [x, y, z]: [f32; 3]) -> ScreenPoint {
        self.origin + self.arms[0] * x + self.arms[1] * y + self.arms[2] * z
    }

    /// A point on the face of `axis` that shows. On a long face, `along` runs along the piece.
    pub fn on_face(&self, axis: usize, across: f32, along: f32) -> ScreenPoint {
        let out = self.facing[axis];
        self.at(match axis {
            0 => [out, across, along],
            1 => [across, out, along],
            _ => [across, along, out],
        })
    }

    /// A band round the face of `axis`, from `from` to `to` along it.
    pub fn band(&self, axis: usize, from: f32, to: f32) -> [ScreenPoint; 4] {
        [(-1.0, from), (1.0, from), (1.0, to), (-1.0, to)]
            .map(|(across, along)| self.on_face(axis, across, along))
    }

    /// How many pixels wide a long face shows.
    pub fn face_width(&self, axis: usize) -> f32 {
        2.0 * self.arms[1 - axis].cross(self.arms[2].unit_or(ScreenVector::zero())).abs()
    }
}
