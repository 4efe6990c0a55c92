//! The pitch from above, with the thrower at the bottom.

use super::Values;
use super::part::Part;
use crate::base::math;
use crate::base::space::{Metres, Spot};
use crate::gfx::{
    Canvas, Font, Pixel, Placement, Rect, ScreenPoint, Step, Stroke, Tone, WidgetPoint,
};
use crate::gfx::{nearest_pixel, rect};
use crate::layout::{MINIMAP, MINIMAP_FRAME};
use crate::world::pieces::{Kind, Layout, PerPiece, Piece};
use crate::world::pitch::{self, Side};

const PIXELS_A_METRE: f32 = 9.0;
/// Places are kept in half pixels, which is fine enough for a map twice the size.
const GRAIN: f32 = 2.0;

/// A place on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell(i8, i8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Symbol {
    Absent,
    Standing(Cell),
    Fallen(Cell),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Minimap {
    side: Side,
    marks: PerPiece<Symbol>,
    advantage_line: Option<Cell>,
    thrower: Option<Cell>,
    aim: Option<Cell>,
}

fn to_map(side: Side, spot: Spot) -> WidgetPoint {
    let seen = side.view(spot);
    WidgetPoint::new(seen.x, pitch::CENTRE_LINE - seen.y) * PIXELS_A_METRE
}

impl Cell {
    /// Whatever lies off the pitch shows at its edge.
    fn of(side: Side, spot: Spot) -> Self {
        let corner = WidgetPoint::new(pitch::HALF_WIDTH, pitch::CENTRE_LINE) * PIXELS_A_METRE;
        let point = to_map(side, spot).clamp(-corner, corner) * GRAIN;
        Self(math::round(point.x) as i8, math::round(point.y) as i8)
    }

    fn on(self, place: Placement) -> ScreenPoint {
        place.to_screen(WidgetPoint::new(self.0.into(), self.1.into()) / GRAIN)
    }
}

impl Minimap {
    pub fn new(
        side: Side,
        layout: &Layout,
        fallen: impl Fn(Piece) -> bool,
        advantage_line: Option<Metres>,
    ) -> Self {
        let mut marks = PerPiece::filled(Symbol::Absent);
        for (piece, pose) in layout.placed() {
            let cell = Cell::of(side, pose.spot());
            marks[piece] =
                if fallen(piece) { Symbol::Fallen(cell) } else { Symbol::Standing(cell) };
        }
        let advantage_line = advantage_line.map(|y| Cell::of(side, Spot::new(0.0, y)));
        Self { side, marks, advantage_line, thrower: None, aim: None }
    }

    /// Where a spot shows on a map with side A at the bottom.
    pub fn pixel_at(place: Placement, spot: Spot) -> Pixel {
        nearest_pixel(place.to_screen(to_map(Side::A, spot)))
    }

    pub fn point_out(&mut self, thrower: Option<Spot>, aim: Option<Spot>) {
        [self.thrower, self.aim] = [thrower, aim].map(|spot| Some(Cell::of(self.side, spot?)));
    }

    /// Draws it at any size, and gives its frame.
    #[inline(never)]
    pub fn draw_at(&self, canvas: &mut Canvas, place: Placement) -> Rect {
        let corners =
            [Spot::new(-pitch::HALF_WIDTH, pitch::LENGTH), Spot::new(pitch::HALF_WIDTH, 0.0)];
        let [min, max] =
            corners.map(|corner| nearest_pixel(place.to_screen(to_map(Side::A, corner))));
        let (ground, size) = (Rect::new(min, max), math::round(place.scale));
        let frame = ground.inflate(2, 2);
        canvas.fill(frame.inflate(1, 1), Tone::White);
        canvas.frame(frame, 2, Tone::Black);
        for (line, dashes) in [(Some(Cell(0, 0)), (3, 2)), (self.advantage_line, (1, 1))] {
            if let Some(y) = line.map(|cell| cell.on(place).y) {
                let [from, to] = [min.x, max.x].map(|x| ScreenPoint::new(x as f32, y));
                canvas.line(from, to, Stroke { width: 1, tone: Tone::Black, dashes });
            }
        }

        // Marks keep a pixel clear of the frame, so that a base kubb does not melt into it.
        let inside = ground.inflate(-size - 1, -size - 1);
        let pixel = |cell: Cell| {
            let point = cell.on(place);
            Pixel::new(math::floor(point.x), math::floor(point.y))
                .clamp(inside.min, inside.max - Step::one())
        };
        let square = |at: Pixel, reach: i32| rect(at.x, at.y, 1, 1).inflate(reach, reach);
        for piece in Piece::all() {
            match (self.marks[piece], piece.kind()) {
                (Symbol::Absent, _) => {}
                (Symbol::Standing(cell) | Symbol::Fallen(cell), Kind::Baton) => {
                    canvas.fill(square(pixel(cell), 0).inflate(size - 1, 0), Tone::Black);
                }
                (Symbol::Fallen(cell), _) => {
                    canvas.frame(square(pixel(cell), size), 1, Tone::Black)
                }
                (Symbol::Standing(cell), Kind::Kubb) => {
                    canvas.fill(square(pixel(cell), size), Tone::Black)
                }
                (Symbol::Standing(cell), Kind::King) => {
                    canvas.fill(square(pixel(cell), 2 * size + 2), Tone::White);
                    for way in [Step::new(0, 1), Step::new(0, -1)] {
                        canvas.arrowhead(
                            pixel(cell) + way * (2 * size + 1),
                            way,
                            2 * size + 2,
                            Tone::Black,
                        );
                    }
                }
            }
        }
        canvas.within(ground, |canvas| {
            if let Some(at) = self.aim.map(pixel) {
                for way in [Step::new(1, 0), Step::new(-1, 0), Step::new(0, 1), Step::new(0, -1)] {
                    let ends = [at + way * (size + 2), at + way * (size + 4)];
                    let tick = Rect::from_points(ends);
                    canvas.fill(Rect::new(tick.min, tick.max + Step::one()), Tone::Black);
                }
            }
            if let Some(at) = self.thrower.map(pixel) {
                let up = Step::new(0, -1);
                canvas.arrowhead(at + up * (size + 6), up, size + 3, Tone::Black);
            }
        });
        frame
    }
}

impl Part for Minimap {
    const STAYS: bool = true;

    fn gives_way(values: &Values) -> bool {
        values.crank_prompt.is_some_and(|prompt| prompt.upside_down)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Font) -> Rect {
        self.draw_at(canvas, MINIMAP);
        MINIMAP_FRAME.inflate(1, 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Layer;

    #[test]
    fn a_spot_shows_on_the_map_as_each_side_sees_it() {
        let spot = Spot::new(1.0, 6.0);
        for (side, expected) in [(Side::A, (37.5, 182.0)), (Side::B, (19.5, 218.0))] {
            let on_screen = MINIMAP.to_screen(to_map(side, spot));
            assert_eq!(on_screen, expected.into());
        }
    }

    #[test]
    fn the_pitch_fills_its_frame_in_the_layout_table() {
        let map = Minimap::new(Side::A, &Layout::EMPTY, |_| false, None);
        assert_eq!(map.draw_at(&mut Layer::new().canvas(), MINIMAP), MINIMAP_FRAME);
    }
}
