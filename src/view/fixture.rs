//! Fixtures. They can be metres long, so each corner is projected, which a piece's are not.

use core::f32::consts::TAU;

use heapless::Vec;

use super::solid::{Section, Solid};
use super::{Lens, blocks, shadow};
use crate::base::math;
use crate::base::space::{Magnitude, Metres, Offset, Point, Spot, UNTURNED};
use crate::gfx::{Canvas, Convex, SCREEN, ScreenPoint, Tone};
use crate::world::fixture_kinds::FixtureShape;
use crate::world::fixtures::FixturePart;
use crate::world::pieces::Pose;

/// The sides with which a cylinder is drawn.
const FACETS: usize = 16;
/// A longer shadow would be a black blot.
const LONGEST_SHADOW: Metres = 0.07;
/// In pixels: from this height outlines are 2 px, and lines nearer than that run together.
const HEAVY_OUTLINE: f32 = 24.0;

/// Whether it or its shadow can be on the screen.
pub fn may_show(fixture: &FixturePart, lens: &Lens) -> bool {
    let centre = fixture.centre();
    let reach = 3.0 * fixture.half_size.magnitude() + fixture.lift;
    match lens.place(centre) {
        Some((at, scale)) => SCREEN.to_f32().inflate(reach * scale, reach * scale).contains(at),
        None => true,
    }
}

#[inline(never)]
pub fn draw_shadow(canvas: &mut Canvas, shape: &mut Convex, fixture: &FixturePart, lens: &Lens) {
    match Prism::of(fixture, lens) {
        Some(prism) => prism.draw_shadow(canvas, shape),
        None => {
            shadow::draw(canvas, shape, &pose(fixture), (fixture.half_size, Section::Round), lens)
        }
    }
}

#[inline(never)]
pub fn draw(canvas: &mut Canvas, shape: &mut Convex, fixture: &FixturePart, lens: &Lens) {
    let half_size = fixture.half_size;
    if let Some(prism) = Prism::of(fixture, lens) {
        prism.draw(canvas, shape);
    } else if let Some(solid) = Solid::new(&pose(fixture), half_size, Section::Round, lens) {
        blocks::draw_post(canvas, shape, &solid, half_size.x);
    }
}

fn pose(post: &FixturePart) -> Pose {
    Pose { centre: post.centre(), rotation: UNTURNED }
}

/// A box or a cylinder. Its corners count anticlockwise, and side `n` starts at corner `n`.
struct Prism<'a> {
    fixture: &'a FixturePart,
    lens: &'a Lens,
    sides: usize,
}

impl<'a> Prism<'a> {
    fn of(fixture: &'a FixturePart, lens: &'a Lens) -> Option<Self> {
        let sides = match fixture.shape {
            FixtureShape::Box => 4,
            FixtureShape::Cylinder => FACETS,
            FixtureShape::Post => return None,
        };
        Some(Self { fixture, lens, sides })
    }

    #[inline(never)]
    fn corner(&self, number: usize) -> Spot {
        let (y, x) = if self.sides == FACETS {
            math::rough_sin_cos(number as f32 * (TAU / FACETS as f32))
        } else {
            [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)][number % 4]
        };
        let ([along, across, _], half) = (self.fixture.axes(), self.fixture.half_size);
        self.fixture.spot + (along * (x * half.x) + across * (y * half.y)).xy()
    }

    fn outward(&self, side: usize) -> Offset {
        let edge = self.corner(side + 1) - self.corner(side);
        Offset::new(edge.y, -edge.x).unit_or(Offset::zero())
    }

    fn faces_eye(&self, side: usize) -> bool {
        self.outward(side).dot(self.lens.camera.eye.xy() - self.corner(side)) > 0.0
    }

    /// The light is to the viewer's left.
    fn is_lit(&self, side: usize) -> bool {
        self.outward(side).dot(self.lens.right.xy()) < 0.72
    }

    /// Pixels to a metre.
    fn scale(&self) -> f32 {
        self.lens.scale(self.fixture.centre()).unwrap_or(self.lens.camera.focal_length)
    }

    /// Makes `shape` the part of a polygon that is in front of the camera.
    #[inline(never)]
    fn trace<'s>(
        &self,
        shape: &'s mut Convex,
        count: usize,
        corner: &dyn Fn(usize) -> Point,
    ) -> &'s Convex {
        let mut outline: Vec<ScreenPoint, { 2 * FACETS + 2 }> = Vec::new();
        let mut from = corner(count - 1);
        for to in (0..count).map(corner) {
            for end in self.lens.project_line(from, to).into_iter().flatten() {
                if outline.last() != Some(&end) {
                    let _has_room = outline.push(end);
                }
            }
            from = to;
        }
        shape.set(&outline)
    }

    /// Sides `first` to `first + count`, from foot to top.
    fn panel<'s>(&self, shape: &'s mut Convex, first: usize, count: usize) -> &'s Convex {
        self.trace(shape, 2 * (count + 1), &|index| match index.checked_sub(count + 1) {
            None => self.corner(first + index).extend(self.fixture.lift),
            Some(back) => self.corner(first + count - back).extend(self.fixture.top()),
        })
    }

    /// The outline of an end, at a share of its size.
    fn end<'s>(&self, shape: &'s mut Convex, height: Metres) -> &'s Convex {
        let corner = |number| self.corner(number).extend(height);
        self.trace(shape, self.sides, &corner)
    }

    #[inline(never)]
    fn draw_shadow(&self, canvas: &mut Canvas, shape: &mut Convex) {
        let length = (self.fixture.half_size.z * 2.0).min(LONGEST_SHADOW);
        let cast = (self.lens.right * 0.8 - self.lens.along * 0.55).xy() * length;
        let corner = |index: usize| {
            let falls = self.outward(index / 2).dot(cast) > 0.0;
            (self.corner(index.div_ceil(2)) + cast * f32::from(u8::from(falls))).extend(0.0)
        };
        self.trace(shape, 2 * self.sides, &corner).fill(canvas, 0, Tone::Black);
    }

    #[inline(never)]
    fn draw(&self, canvas: &mut Canvas, shape: &mut Convex) {
        let (fixture, sides) = (self.fixture, self.sides);
        let weight = if fixture.half_size.z * 2.0 * self.scale() >= HEAVY_OUTLINE { 2 } else { 1 };
        let eye = self.lens.camera.eye.z;
        let end = [(eye > fixture.top(), fixture.top()), (eye < fixture.lift, fixture.lift)];
        let end = end.into_iter().find_map(|(shows, height)| shows.then_some(height));
        if let Some(height) = end {
            self.end(shape, height).fill(canvas, weight + 1, Tone::White);
        }
        let starts = |&side: &usize| self.faces_eye(side) && !self.faces_eye(side + sides - 1);
        if let Some(first) = (0..sides).find(starts) {
            let count = (first..first + sides).take_while(|&side| self.faces_eye(side)).count();
            self.panel(shape, first, count)
                .fill(canvas, weight, Tone::White)
                .outline(canvas, weight);
            (first..first + count).for_each(|side| self.draw_side(canvas, shape, side));
        }
        let Some(height) = end else { return };
        self.end(shape, height).fill(canvas, 0, Tone::White).outline(canvas, weight);
    }

    #[inline(never)]
    fn draw_side(&self, canvas: &mut Canvas, shape: &mut Convex, side: usize) {
        let is_lit = self.is_lit(side);
        if !is_lit {
            self.panel(shape, side, 1).fill(canvas, 0, Tone::Black);
        } else if self.sides < FACETS {
            self.panel(shape, side, 1).outline(canvas, 1);
        }
    }
}
