//! The ground under the scenery: the rough, the pitch and its lines.

use heapless::Vec;

use super::{Lens, Scenery, scenery, turf};
use crate::art::THEMES;
use crate::base::space::{Metres, Point};
use crate::gfx::{Canvas, Convex, SCREEN, ScreenPoint, Step, Stroke, Tone, rect};
use crate::world::ground::Ground;
use crate::world::pitch::{CENTRE_LINE, HALF_WIDTH, LENGTH};

const BOUNDARY: Stroke = Stroke::solid(2, Tone::Black);
const CENTRE: Stroke = Stroke { dashes: (6, 4), ..BOUNDARY };
const ADVANTAGE: Stroke = Stroke { dashes: (2, 2), ..BOUNDARY };
/// Pixels of white between the lines and the rough.
const VERGE: i32 = 3;

const CORNERS: [Point; 4] = [
    Point::new(-HALF_WIDTH, 0.0, 0.0),
    Point::new(HALF_WIDTH, 0.0, 0.0),
    Point::new(HALF_WIDTH, LENGTH, 0.0),
    Point::new(-HALF_WIDTH, LENGTH, 0.0),
];

fn boundary(lens: &Lens) -> impl Iterator<Item = [ScreenPoint; 2]> {
    (0..4).filter_map(|corner| lens.project_line(CORNERS[corner], CORNERS[(corner + 1) % 4]))
}

#[inline(never)]
pub fn draw(canvas: &mut Canvas, shape: &mut Convex, lens: &Lens, ground: Ground) {
    let (pan, horizon) = (scenery::pan(lens), lens.horizon_row());
    let top = Scenery::of(ground).draw(canvas, pan, horizon);
    let rough = &THEMES[ground.surface() as usize].rough;
    canvas.tile(top, SCREEN.max.y, rough, Step::new(pan, horizon & !1));
    let corners: Vec<ScreenPoint, 8> = boundary(lens).flatten().collect();
    canvas.within(rect(0, top, SCREEN.width(), SCREEN.max.y - top), |canvas| {
        shape.set(&corners).fill(canvas, VERGE, Tone::White);
    });
    turf::draw(canvas, lens, ground, top);
}

#[inline(never)]
pub fn draw_lines(canvas: &mut Canvas, lens: &Lens, advantage_line: Option<Metres>) {
    for [from, to] in boundary(lens) {
        canvas.line(from, to, BOUNDARY);
    }
    for (y, stroke) in [(Some(CENTRE_LINE), CENTRE), (advantage_line, ADVANTAGE)] {
        let across =
            |y| lens.project_line(Point::new(-HALF_WIDTH, y, 0.0), Point::new(HALF_WIDTH, y, 0.0));
        if let Some([from, to]) = y.and_then(across) {
            canvas.line(from, to, stroke);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::space::Spot;
    use crate::gfx::Layer;
    use crate::gfx::testing::{is_black, pixels};
    use crate::view::tests::{low_camera, opening_camera};
    use crate::world::pitch::{STAKES, Surface};

    /// Whether a pixel is outside a sideline or the far baseline.
    fn is_off_pitch(lens: &Lens, at: ScreenPoint) -> bool {
        let corners = [0, 4, 5, 1].map(|stake| STAKES[stake].extend(0.0));
        let mut lines = corners.windows(2).filter_map(|ends| lens.project_line(ends[0], ends[1]));
        lines.any(|[from, to]| (to - from).cross(at - from) < 0.0)
    }

    #[test]
    fn the_rough_is_beyond_the_lines_and_never_on_the_pitch() {
        for (camera, ground) in [opening_camera(), low_camera(Spot::new(2.0, 7.5))]
            .into_iter()
            .flat_map(|camera| Surface::ALL.map(|surface| (camera, Ground::for_friendly(surface))))
        {
            let (lens, mut layer, mut marks) = (camera.lens(), Layer::new(), Layer::new());
            let top = lens.horizon_row() + 4;
            draw(&mut layer.canvas(), &mut Convex::new(), &lens, ground);
            marks.canvas().fill(SCREEN, Tone::White);
            turf::draw(&mut marks.canvas(), &lens, ground, top);
            let mut rough = 0;
            for at in pixels(rect(0, top, 400, 240).intersection_unchecked(&SCREEN)) {
                if is_black(layer.frame(), at) && !is_black(marks.frame(), at) {
                    assert!(is_off_pitch(&lens, at.to_f32()), "rough at {at:?}");
                    rough += 1;
                }
            }
            assert!(rough > 100);
        }
    }
}
