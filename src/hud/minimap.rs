//! The pitch from above, with the thrower at the bottom. Spent batons are left off.

use heapless::Vec;

use super::part::Part;
use super::{Values, yard_map};
use crate::base::math;
use crate::base::space::{Metres, Spot};
use crate::gfx::{
    Canvas, Font, Pixel, Placement, Rect, ScreenPoint, ScreenVector, Step, Stroke, Tone,
    WidgetPoint,
};
use crate::gfx::{nearest_pixel, rect};
use crate::layout::{MINIMAP, MINIMAP_FRAME};
use crate::world::pieces::{KUBBS, Kind, Layout, PerPiece, Piece};
use crate::world::pitch::{self, Side};
use crate::world::yard::Yard;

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
    Prop(Cell),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Minimap {
    side: Side,
    yard: &'static Yard,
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
        for (piece, pose) in layout.placed().filter(|(piece, _)| piece.kind() != Kind::Baton) {
            let cell = Cell::of(side, pose.spot());
            marks[piece] = if layout.yard.prop(piece).is_some() {
                Symbol::Prop(cell)
            } else if fallen(piece) {
                Symbol::Fallen(cell)
            } else {
                Symbol::Standing(cell)
            };
        }
        let advantage_line = advantage_line.map(|y| Cell::of(side, Spot::new(0.0, y)));
        Self { side, yard: layout.yard, marks, advantage_line, thrower: None, aim: None }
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
        if !self.yard.is_pitch() {
            let at = |spot| place.to_screen(to_map(self.side, spot));
            canvas.within(ground, |canvas| yard_map::draw(canvas, self.yard, &at));
        }

        // Marks keep a pixel clear of the frame, so that a base kubb does not melt into it.
        let inside = ground.inflate(-size - 1, -size - 1);
        let pixel = |cell: Cell| {
            let point = cell.on(place);
            Pixel::new(math::floor(point.x), math::floor(point.y))
                .clamp(inside.min, inside.max - Step::one())
        };
        self.draw_marks(canvas, &pixel, inside, size);
        canvas.within(ground, |canvas| {
            if let Some(at) = self.thrower.map(pixel) {
                let up = Step::new(0, -1);
                canvas.arrowhead(at + up * (size + 6), up, size + 3, Tone::Black);
            }
        });
        frame
    }

    fn draw_marks(
        &self,
        canvas: &mut Canvas,
        pixel: &dyn Fn(Cell) -> Pixel,
        inside: Rect,
        size: i32,
    ) {
        let square = |at: Pixel, reach: i32| rect(at.x, at.y, 1, 1).inflate(reach, reach);
        if let Some(at) = self.aim.map(pixel) {
            // A ring, under the marks, so that a kubb in the sights stays a plain square.
            let centre = at.to_f32() + ScreenVector::splat(0.5);
            canvas.within(inside.inflate(size + 1, size + 1), |canvas| {
                canvas.disc(centre, size as f32 + 5.0, Tone::White);
                canvas.disc(centre, size as f32 + 4.0, Tone::Black);
                canvas.disc(centre, size as f32 + 3.0, Tone::White);
            });
        }
        if let Symbol::Standing(cell) = self.marks[Piece::KING] {
            canvas.fill(square(pixel(cell), 0).inflate(2 * size + 3, size), Tone::White);
            for way in [Step::new(0, 1), Step::new(0, -1)] {
                canvas.arrowhead(
                    pixel(cell) + way * (2 * size + 1),
                    way,
                    2 * size + 2,
                    Tone::Black,
                );
            }
        }
        for piece in self.yard.prop_pieces().iter() {
            if let Symbol::Prop(cell) = self.marks[piece] {
                canvas.fill(square(pixel(cell), size), Tone::Black);
                canvas.fill(square(pixel(cell), size - 1), Tone::White);
            }
        }
        let mut taken: Vec<Pixel, KUBBS> = Vec::new();
        let pitch = 2 * size + 2;
        for kubb in Piece::kubbs() {
            if let Symbol::Standing(cell) = self.marks[kubb] {
                let at = free_place(pixel(cell), &taken, pitch, inside);
                canvas.fill(square(at, size + 1), Tone::White);
                canvas.fill(square(at, size), Tone::Black);
                let _has_room = taken.push(at);
            }
        }
        // What lies is a dash, and only where it muddles nothing.
        for piece in Piece::all() {
            if let Symbol::Fallen(cell) = self.marks[piece]
                && is_free(pixel(cell), &taken, pitch)
            {
                canvas.fill(square(pixel(cell), size + 1), Tone::White);
                canvas.fill(square(pixel(cell), 0).inflate(size, size - 1), Tone::Black);
                let _has_room = taken.push(pixel(cell));
            }
        }
    }
}

fn is_free(at: Pixel, taken: &[Pixel], pitch: i32) -> bool {
    taken.iter().all(|other| (at.x - other.x).abs().max((at.y - other.y).abs()) >= pitch)
}

/// The nearest place to `at` that is beside the marks so far, so that a group can be counted.
fn free_place(at: Pixel, taken: &[Pixel], pitch: i32, inside: Rect) -> Pixel {
    if is_free(at, taken, pitch) {
        return at;
    }
    let ways = [Step::new(1, 0), Step::new(-1, 0), Step::new(0, 1), Step::new(0, -1)];
    let (mut best, mut least) = (at, i32::MAX);
    for place in taken.iter().flat_map(|&mark| ways.map(|way| mark + way * pitch)) {
        let distance = (place - at).square_length();
        if distance < least && inside.contains(place) && is_free(place, taken, pitch) {
            (best, least) = (place, distance);
        }
    }
    best
}

impl Part for Minimap {
    const STAYS: bool = true;

    fn gives_way(values: &Values) -> bool {
        values.cameo.is_some()
            || values.goal.is_some()
            || values.crank_prompt.is_some_and(|prompt| prompt.upside_down)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Font) -> Rect {
        self.draw_at(canvas, MINIMAP);
        MINIMAP_FRAME.inflate(1, 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::space::Offset;
    use crate::gfx::Layer;
    use crate::gfx::testing::{is_black, pixels};
    use crate::world::pieces::Pose;

    #[test]
    fn a_spot_shows_on_the_map_as_each_side_sees_it() {
        let spot = Spot::new(1.0, 6.0);
        for (side, expected) in [(Side::A, (37.5, 182.0)), (Side::B, (19.5, 218.0))] {
            let on_screen = MINIMAP.to_screen(to_map(side, spot));
            assert_eq!(on_screen, expected.into());
        }
    }

    #[test]
    fn every_kubb_of_a_tight_group_has_a_square_of_its_own_and_a_baton_has_none() {
        let ink = |layout: &Layout| {
            let mut layer = Layer::new();
            Minimap::new(Side::A, layout, |_| false, None).draw_at(&mut layer.canvas(), MINIMAP);
            pixels(MINIMAP_FRAME).filter(|&at| is_black(layer.frame(), at)).count()
        };
        let mut layout = Layout::EMPTY;
        for (step, piece) in (0u8..).zip(Piece::kubbs().chain([Piece::baton(0)])) {
            let spot =
                Spot::new(2.4, 7.9) - Offset::new((step % 3).into(), (step / 3).into()) * 0.1;
            layout[piece] = Some(Pose::standing(piece.kind(), spot, 0.0));
        }
        assert_eq!(ink(&layout) - ink(&Layout::EMPTY), KUBBS * 9);
    }

    #[test]
    fn the_pitch_fills_its_frame_in_the_layout_table() {
        let map = Minimap::new(Side::A, &Layout::EMPTY, |_| false, None);
        assert_eq!(map.draw_at(&mut Layer::new().canvas(), MINIMAP), MINIMAP_FRAME);
    }
}
