//! People's poses, and where a person stands at the far end.

use super::{Actor, Cel, Lens, Plane};
use crate::art::{FarFigure, Looks};
use crate::base::space::Metres;
use crate::gfx::{Canvas, Pixel, Rect, ScreenVector, nearest_pixel};
use crate::layout::characters::FEET_BELOW_HORIZON;
use crate::world::pieces::{Kind, Layout, Piece, Pose};

/// Beyond every piece, whichever way the camera looks.
const FAR_OFF: Metres = 100.0;

/// In the order of a far figure's frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FarPose {
    Wait,
    Fidget,
    Watch,
    Pleased,
    Wince,
    Aghast,
    Laugh,
    Crouch,
    Leap,
    Beaten,
}

impl FarPose {
    pub const fn of(self, figure: &'static FarFigure) -> Cel {
        Cel(&figure[self as usize])
    }
}

/// In the order of a near figure's frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NearPose {
    Ready,
    Sight,
    Wound,
    KubbReady,
    KubbSight,
    KubbWound,
    Loose,
    Follow,
    Pleased,
    Vexed,
    Elated,
    Aghast,
}

impl NearPose {
    pub const fn of(self, looks: &Looks) -> Cel {
        Cel(&looks.near[self as usize])
    }

    /// The same pose with this in the hand.
    pub const fn holding(self, kind: Kind) -> Self {
        match (self, kind) {
            (Self::Ready, Kind::Kubb) => Self::KubbReady,
            (Self::Sight, Kind::Kubb) => Self::KubbSight,
            (Self::Wound, Kind::Kubb) => Self::KubbWound,
            _ => self,
        }
    }
}

/// Somebody behind the far baseline. They keep to a column of the screen, just before the scenery,
/// so that every camera has them in view and at a size that suits their drawing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bystander {
    pub cel: Cel,
    pub column: i32,
}

impl Bystander {
    fn feet(&self, lens: &Lens) -> Pixel {
        Pixel::new(self.column, lens.horizon_row() + FEET_BELOW_HORIZON)
    }
}

impl Actor for Bystander {
    fn plane(&self, _: &Lens) -> Plane {
        Plane::Standing(FAR_OFF)
    }

    fn bounds(&self, lens: &Lens) -> Rect {
        self.cel.0.bounds(self.feet(lens))
    }

    fn draw(&self, canvas: &mut Canvas, lens: &Lens) {
        canvas.sprite(self.cel.0, self.feet(lens));
    }
}

/// The pieces of a layout that `wanted` picks, each as a box on the screen that holds it.
pub fn piece_boxes<'a>(
    lens: &'a Lens,
    layout: &'a Layout,
    wanted: impl Fn(Piece) -> bool + 'a,
) -> impl Iterator<Item = Rect> + 'a {
    let boxed = move |piece: Piece, pose: &Pose| {
        let (centre, scale) = lens.place(pose.centre)?;
        let (half, axis) = (layout.half_size(piece), pose.long_axis());
        let reach = |along| (axis.dot(along).abs() * half.z + half.x * 1.5) * scale;
        let reach = ScreenVector::new(reach(lens.right), reach(lens.down));
        Some(Rect::new(nearest_pixel(centre - reach), nearest_pixel(centre + reach)))
    };
    let picked = layout.placed().filter(move |&(piece, _)| wanted(piece));
    picked.filter_map(move |(piece, pose)| boxed(piece, pose))
}
