//! The player's own arm, which rises from the foot of the screen and turns as the crank does.

use core::f32::consts::FRAC_PI_2;

use super::{Actor, Lens, Plane};
use crate::art::{ARM, ARM_BATONS, ARM_OPEN};
use crate::base::math;
use crate::base::space::{self, Degrees, Magnitude, Radians, UP};
use crate::gfx::{Canvas, Pixel, Rect, ScreenVector, Sprite, Step};
use crate::layout::{ARM_AREA, ARM_ELBOW};
use crate::world::livery::BatonPaint;
use crate::world::pieces::{Kind, Pose};

/// Clockwise from straight up. At the release it points along the aim line.
const AT_RELEASE: Degrees = 35.0;
/// It would leave the picture beyond these. The manifest turns the art through the same range.
const WIND_SHOWN: (Degrees, Degrees) = (-40.0, 122.0);
/// The elbow comes up by this many pixels over the last of the swing, as in an underarm throw.
const LIFT: (f32, Degrees) = (14.0, 45.0);
/// And by this many from this far back, so that a fully wound arm stays in the picture.
const LIFT_BEHIND: (f32, Degrees) = (22.0, 55.0);
const CLEAR_OF_MINIMAP: f32 = 22.0;

/// Where the art has a piece: pixels from the elbow to its middle, its slant, and pixels a metre.
const fn held(kind: Kind) -> (f32, Degrees, f32) {
    match kind {
        Kind::Kubb => (62.0, -32.0, 215.0),
        _ => (63.0, 5.0, 175.0),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forearm {
    kind: Kind,
    /// Whole degrees back from the release. A follow-through is negative.
    wind: i16,
    is_open: bool,
    paint: Option<BatonPaint>,
    /// Pixels by which it has dropped out of the picture.
    sunk: i16,
}

impl Forearm {
    pub fn holding(kind: Kind, wind: Degrees) -> Self {
        let wind = math::round(wind.clamp(WIND_SHOWN.0, WIND_SHOWN.1)) as i16;
        Self { kind, wind, is_open: false, paint: None, sunk: 0 }
    }

    /// For a baton that is still in the hand.
    pub const fn painted(self, paint: Option<BatonPaint>) -> Self {
        Self { paint, ..self }
    }

    pub fn opened(self) -> Self {
        Self { is_open: true, ..self }
    }

    /// From in place at 0 to out of sight at 1.
    pub fn lowered(self, share: f32) -> Self {
        Self { sunk: math::round(share * ARM_AREA.height() as f32) as i16, ..self }
    }

    /// The pose in which a real piece would cover the one in the hand.
    pub fn piece(&self, lens: &Lens) -> Pose {
        let (reach, slant, scale) = held(self.kind);
        let (sin, cos) = math::rough_sin_cos(self.turn());
        let middle = self.elbow().to_f32() + ScreenVector::new(sin, -cos) * reach;
        let slope = (middle - lens.camera.anchor) / lens.camera.focal_length;
        let ray = lens.forward + lens.right * slope.x + lens.down * slope.y;
        // Under a long lens the right size would be underground.
        let above_ground = (lens.camera.eye.z - 0.3) / (-ray.z).max(0.01);
        let centre = lens.camera.eye + ray * (lens.camera.focal_length / scale).min(above_ground);

        let (sin, cos) = math::rough_sin_cos(self.turn() + slant.to_radians());
        let axis = lens.right * sin - lens.down * cos;
        let hinge = UP.cross(axis);
        let tilt = FRAC_PI_2 - math::atan2(axis.z, hinge.magnitude());
        Pose { centre, rotation: space::turn_about(hinge.unit_or(lens.right), tilt) }
    }

    fn turn(&self) -> Radians {
        (AT_RELEASE - f32::from(self.wind)).to_radians()
    }

    fn elbow(&self) -> Pixel {
        let wind = f32::from(self.wind);
        // Far forward it sinks again, so that the end of the sleeve stays out of sight.
        let settling = 2.0 * (1.0 - wind / WIND_SHOWN.0);
        let behind = (wind - LIFT_BEHIND.1).max(0.0) / (WIND_SHOWN.1 - LIFT_BEHIND.1);
        let lift = math::round(
            LIFT.0 * math::ease((1.0 - wind / LIFT.1).min(settling))
                + LIFT_BEHIND.0 * behind * behind,
        );
        let inward = math::round(CLEAR_OF_MINIMAP * math::ease(behind * 1.5));
        ARM_ELBOW + Step::new(inward, i32::from(self.sunk) - lift)
    }

    fn sprite(&self) -> &'static Sprite<'static> {
        let (sheet, furthest_back): (&[Sprite], _) =
            if self.is_open { (&ARM_OPEN, 0) } else { (&ARM, WIND_SHOWN.1 as i16) };
        let run = sheet.len() / 2;
        let turned = ((furthest_back - self.wind).max(0) as usize).min(run - 1);
        &sheet[run * usize::from(self.kind == Kind::Kubb) + turned]
    }
}

impl Actor for Forearm {
    fn plane(&self, _: &Lens) -> Plane {
        Plane::Front
    }

    fn bounds(&self, _: &Lens) -> Rect {
        let bounds = self.sprite().bounds(self.elbow());
        bounds.intersection(&ARM_AREA).unwrap_or_default()
    }

    fn draw(&self, canvas: &mut Canvas, _: &Lens) {
        canvas.sprite(self.sprite(), self.elbow());
        if let Some(paint) = self.paint.filter(|_| self.kind == Kind::Baton) {
            let turned = (WIND_SHOWN.1 as i16 - self.wind) as usize;
            canvas.sprite(&ARM_BATONS[ARM.len() / 2 * paint as usize + turned], self.elbow());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::space::Spot;
    use crate::gfx::testing::{is_black, pixels};
    use crate::gfx::{Layer, SCREEN, Tone};
    use crate::layout::TARGET_AREA;
    use crate::view::framing;
    use crate::world::pieces::Layout;
    use crate::world::pitch::Side;

    fn lens(aim: Spot) -> Lens {
        framing::throw_in(Side::A, Spot::zero(), &Layout::EMPTY, aim).lens()
    }

    #[test]
    fn every_degree_shows_and_none_reaches_the_targets() {
        let (lens, mut before) = (lens(Spot::new(1.0, 4.5)), Layer::new());
        for (kind, wind) in [Kind::Baton, Kind::Kubb]
            .into_iter()
            .flat_map(|kind| (-40..=120).map(move |wind| (kind, wind)))
        {
            let mut layer = Layer::new();
            layer.canvas().fill(SCREEN, Tone::White);
            Forearm::holding(kind, wind as f32).draw(&mut layer.canvas(), &lens);
            assert!(layer.frame() != before.frame(), "{kind:?} at {wind}");
            assert!(
                !pixels(TARGET_AREA).any(|it| is_black(layer.frame(), it)),
                "{kind:?} at {wind}"
            );
            before = layer;
        }
    }

    #[test]
    fn a_released_piece_starts_on_the_held_one_and_above_the_ground() {
        for (kind, aim) in [(Kind::Baton, Spot::new(0.0, 8.0)), (Kind::Kubb, Spot::new(2.0, 4.2))] {
            let (arm, lens) = (Forearm::holding(kind, 0.0), lens(aim));
            let centre = arm.piece(&lens).centre;
            let from_elbow = lens.project(centre).unwrap() - arm.elbow().to_f32();
            assert!((from_elbow.magnitude() - held(kind).0).abs() < 1.0 && centre.z > 0.2);
        }
    }
}
