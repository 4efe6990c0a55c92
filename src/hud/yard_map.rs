//! A yard's fixtures, ice and gusts, on the minimap.

use crate::base::space::{Magnitude, Offset, Spot};
use crate::gfx::{Canvas, Rect, ScreenPoint, Step, Stroke, Tone, nearest_pixel};
use crate::world::fixture_kinds::{Carving, FixtureForm, FixtureShape};
use crate::world::yard::{PatchKind, Yard};

const THIN: Stroke = Stroke::solid(1, Tone::Black);
const THICK: Stroke = Stroke::solid(2, Tone::Black);

/// `at` gives the place of a spot on the map.
#[inline(never)]
pub fn draw(canvas: &mut Canvas, yard: &Yard, at: &dyn Fn(Spot) -> ScreenPoint) {
    for patch in yard.patches() {
        let area = Rect::from_points([-1.0, 1.0].map(|way| nearest_pixel(at(patch.at(way, way)))));
        let PatchKind::Gust(air) = patch.kind else {
            canvas.fill(area, Tone::Hatched);
            canvas.frame(area, 1, Tone::Black);
            continue;
        };
        let (middle, way) = (at(patch.centre), at(patch.centre + air) - at(patch.centre));
        let step = if way.x.abs() > way.y.abs() {
            Step::new(way.x.signum() as i32, 0)
        } else {
            Step::new(0, way.y.signum() as i32)
        };
        canvas.fill(area, Tone::Barred);
        for (ahead, size, tone) in [(4, 6, Tone::White), (2, 4, Tone::Black)] {
            canvas.arrowhead(nearest_pixel(middle) + step * ahead, step, size, tone);
        }
    }
    for (_, fixture) in yard.fixtures() {
        let whole = fixture.whole();
        let half: Offset = whole.axes()[0].xy() * whole.half_size.x;
        let (from, to) = (at(whole.spot - half), at(whole.spot + half));
        match fixture.kind.form {
            FixtureForm::Gate | FixtureForm::Pane => {
                for post in [from, to] {
                    canvas.disc(post, 1.2, Tone::Black);
                }
                if fixture.kind.form == FixtureForm::Pane {
                    canvas.line(from, to, THIN);
                }
            }
            _ if whole.shape != FixtureShape::Box => {
                canvas.disc(
                    at(whole.spot),
                    ((to - from).magnitude() / 2.0).max(0.5) + 0.5,
                    Tone::Black,
                );
            }
            _ if whole.half_size.y > 0.1 => {
                let corners = whole.corners().map(at);
                (0..4).for_each(|side| canvas.line(corners[side], corners[(side + 1) % 4], THIN));
            }
            _ if whole.carving == Carving::Pickets => {
                canvas.line(from, to, Stroke { dashes: (1, 1), ..THICK });
            }
            _ => canvas.line(from, to, THICK),
        }
    }
}
