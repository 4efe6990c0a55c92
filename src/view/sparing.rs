//! The heart over whatever must not be hit, and the splinters when it is.

use super::fixture::scatter;
use super::{Lens, Scene};
use crate::art::HEART;
use crate::base::math;
use crate::base::space::{Metres, Point, Seconds, UP, Vector};
use crate::gfx::{Canvas, Convex, ScreenVector, Step, Tone, nearest_pixel};
use crate::physics::GRAVITY;
use crate::world::fixture_kinds::FixtureForm;
use crate::world::props::PropKind;

/// From the middle of a pot to the top of its flower.
const FLOWER: Metres = 0.23;
/// In pixels, from the top of a thing to the middle of its heart.
const HOVER: i32 = 10;
const SPLINTERS: u32 = 10;

#[inline(never)]
pub fn draw_hearts(canvas: &mut Canvas, lens: &Lens, scene: &Scene) {
    let (layout, yard) = (&scene.layout, scene.layout.yard);
    let mut draw = |point: Point, hover: i32, is_broken: bool| {
        if let Some(at) = lens.project(point).filter(|_| !lens.is_beyond_horizon(point)) {
            canvas.sprite(&HEART[usize::from(is_broken)], nearest_pixel(at) - Step::new(0, hover));
        }
    };
    for (number, fixture) in yard.fixtures().filter(|(_, fixture)| fixture.is_spared) {
        let is_broken = layout.broken.has_fixture(number);
        match fixture.kind.form {
            FixtureForm::Pane => draw(fixture.spot.extend(fixture.top()), 0, is_broken),
            _ => draw(fixture.spot.extend(fixture.top()), HOVER, is_broken),
        }
    }
    for (piece, pose) in layout.placed().filter(|(piece, _)| yard.spares(*piece)) {
        let is_broken = layout.broken.has_piece(piece) || scene.shows_fallen(piece);
        let has_flower = yard.prop(piece) == Some(PropKind::Pot) && !is_broken;
        let rise = if has_flower { FLOWER } else { layout.half_size(piece).z * 1.2 };
        draw(pose.centre + UP * rise, HOVER, is_broken);
    }
}

/// What flies from a pane or a pot as it breaks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Splinters {
    pub from: Point,
    pub age: Seconds,
    pub are_glass: bool,
}

impl Splinters {
    /// By then all have come down.
    pub const LIFE: Seconds = 0.8;

    #[inline(never)]
    pub(super) fn draw(&self, canvas: &mut Canvas, shape: &mut Convex, lens: &Lens) {
        for number in 0..SPLINTERS {
            let [x, y, z, turn] = [0, 1, 2, 3].map(|part| scatter(number, part));
            let fall = GRAVITY * self.age / 2.0;
            let point = self.from + Vector::new(x * 1.6, y * 1.2, 1.5 + z * 1.3 - fall) * self.age;
            let Some((at, scale)) = lens.place(point).filter(|_| point.z > 0.0) else { continue };
            let (sin, cos) = math::rough_sin_cos(turn * (3.0 + 20.0 * self.age));
            let long = ScreenVector::new(cos, sin) * (0.04 * scale);
            let wide = ScreenVector::new(-long.y, long.x) * 0.5;
            let splinter = shape.set(&[at + long, at - long + wide, at - long * 0.5 - wide]);
            splinter.fill(canvas, 1, Tone::White);
            if self.are_glass {
                splinter.outline(canvas, 1);
            } else {
                splinter.fill(canvas, 0, Tone::Black);
            }
        }
    }
}
