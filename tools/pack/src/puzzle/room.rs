//! The room that things take up: what each stands on, and whether two overlap.

use super::file::WrittenThing;
use super::kit::Bulk;
use anyhow::{Context, Result, bail, ensure};
use std::f32::consts::{FRAC_PI_2, TAU};

/// Pieces may touch, give or take this.
const TOUCHING: f32 = 0.002;
/// Fixtures may run this far into each other, so that two walls can make a corner.
const JOINING: f32 = 0.13;
/// The thickness of a table's top and legs, and how far in from the edge the legs' middles are.
const BOARD: f32 = 0.05;
const LEG_INSET: f32 = 0.06;
/// A piece that lies across two others rests this far out towards each end, as a share.
const BEARING: f32 = 0.8;
/// Nothing stands on a narrower top, such as a fence's.
const NARROWEST_TOP: f32 = 0.05;
/// How far inside the edge of a top the middle of what stands on it must be.
const MARGIN: f32 = 0.005;
const SIDES_OF_A_CIRCLE: usize = 16;

/// A convex outline, anticlockwise, between two heights.
struct Prism {
    corners: Vec<[f32; 2]>,
    low: f32,
    high: f32,
}

impl Prism {
    /// Each side's outward normal, and how far along that the side lies.
    fn sides(&self) -> impl Iterator<Item = ([f32; 2], f32)> {
        self.corners.iter().zip(self.corners.iter().cycle().skip(1)).map(|(from, to)| {
            let (x, y) = (to[1] - from[1], from[0] - to[0]);
            let normal = [x, y].map(|part| part / libm::hypotf(x, y));
            (normal, dot(normal, *from))
        })
    }

    /// How far the deepest of `points` is inside the side that they are least inside.
    fn depth_of(&self, points: &[[f32; 2]]) -> f32 {
        let inside = |(normal, reach): ([f32; 2], f32)| {
            points.iter().map(|&point| reach - dot(normal, point)).fold(f32::MIN, f32::max)
        };
        self.sides().map(inside).fold(f32::MAX, f32::min)
    }

    /// How far they would have to slide apart.
    fn overlap(&self, other: &Self) -> f32 {
        let shared_height = self.high.min(other.high) - self.low.max(other.low);
        let sideways = self.depth_of(&other.corners).min(other.depth_of(&self.corners));
        if shared_height > TOUCHING { sideways } else { 0.0 }
    }
}

fn dot(first: [f32; 2], second: [f32; 2]) -> f32 {
    first[0] * second[0] + first[1] * second[1]
}

impl WrittenThing {
    /// Along its own length, across that, and up.
    fn size(&self) -> [f32; 3] {
        let [length, width, height] = self.kind.size;
        if self.is_lying {
            return [height, length, width];
        }
        let length = self.long.unwrap_or(length);
        let width = if self.kind.bulk == Bulk::Round { length } else { width };
        [length, width, self.high.unwrap_or(height)]
    }

    fn top(&self) -> f32 {
        let [_, width, height] = self.size();
        let bar = if matches!(self.kind.bulk, Bulk::Arch | Bulk::Glazed) { width } else { 0.0 };
        self.lift + height + bar
    }

    /// Where a point of its own frame is on the pitch.
    fn on_pitch(&self, [along, across]: [f32; 2]) -> [f32; 2] {
        let ((sin, cos), [x, y]) = (libm::sincosf(self.turn), self.spot);
        [x + along * cos - across * sin, y + along * sin + across * cos]
    }

    fn block(&self, [x, y]: [f32; 2], [length, width]: [f32; 2], low: f32) -> Prism {
        let corner = |[along, across]: [f32; 2]| [x + along * length, y + across * width];
        let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]].map(corner);
        Prism { corners: corners.map(|at| self.on_pitch(at)).into(), low, high: self.top() }
    }

    /// The first is its top.
    fn prisms(&self) -> Vec<Prism> {
        let [length, width, _] = self.size();
        let whole = |low| self.block([0.0; 2], [length, width], low);
        match self.kind.bulk {
            Bulk::Round if !self.is_lying => {
                let corners = (0..SIDES_OF_A_CIRCLE).map(|side| {
                    let (sin, cos) = libm::sincosf(side as f32 * TAU / SIDES_OF_A_CIRCLE as f32);
                    self.on_pitch([cos, sin].map(|part| part * length / 2.0))
                });
                vec![Prism { corners: corners.collect(), low: self.lift, high: self.top() }]
            }
            Bulk::Block | Bulk::Round => vec![whole(self.lift)],
            Bulk::Legged => {
                let [x, y] = [length, width].map(|side| side / 2.0 - LEG_INSET);
                let leg = |at| self.block(at, [BOARD; 2], self.lift);
                let legs = [[x, y], [-x, y], [x, -y], [-x, -y]].map(leg);
                [whole(self.top() - BOARD)].into_iter().chain(legs).collect()
            }
            Bulk::Arch => {
                let post =
                    |way| self.block([way * (length + width) / 2.0, 0.0], [width; 2], self.lift);
                vec![whole(self.top() - width), post(-1.0), post(1.0)]
            }
            Bulk::Glazed => vec![self.block([0.0; 2], [length + 2.0 * width, width], self.lift)],
        }
    }

    /// Lifts it on to the highest of `earlier` under its middle or, if it is long, under both its
    /// ends.
    pub(super) fn stand_on_top(&mut self, earlier: &[Self]) -> Result<()> {
        let under = |along: f32| {
            let spot = self.on_pitch([along, 0.0]);
            let below = earlier.iter().filter(|it| it.prisms()[0].depth_of(&[spot]) > MARGIN);
            below.max_by(|first, second| first.top().total_cmp(&second.top()))
        };
        let is_long = self.is_lying || (self.is_fixture() && self.kind.bulk == Bulk::Block);
        let reach = if is_long { BEARING * self.size()[0] / 2.0 } else { 0.0 };
        let ends = under(-reach).zip(under(reach));
        let bridged = ends.filter(|(left, right)| (left.top() - right.top()).abs() < TOUCHING);
        let below = bridged.map(|(left, _)| left).or(under(0.0)).with_context(|| {
            let (word, [x, y]) = (self.kind.word, self.spot);
            format!("the {word} stands on nothing: no earlier line puts a top under {x} {y}")
        })?;
        let is_rolling = below.is_lying && below.kind.bulk == Bulk::Round;
        let is_narrow = below.is_fixture() && below.size()[1] < NARROWEST_TOP;
        let (word, line) = (below.kind.word, below.line);
        ensure!(!is_rolling && !is_narrow, "nothing can stand on the {word} of line {line}");
        self.lift = below.top();
        Ok(())
    }

    /// The game puts a piece on any piece that is over its spot, unless a fixture is between them.
    pub(super) fn refuse_piece_overhead(&self, earlier: &[Self]) -> Result<()> {
        let covers = |thing: &&Self| thing.prisms()[0].depth_of(&[self.spot]) > 0.0;
        let overhead = earlier.iter().filter(covers).filter(|it| it.prisms()[0].low > 0.0);
        match overhead.min_by(|first, second| first.top().total_cmp(&second.top())) {
            Some(above) if !above.is_fixture() && !self.is_fixture() => bail!(
                "the {} is under the {} of line {}: write it before that, or add `on top`",
                self.kind.word,
                above.kind.word,
                above.line
            ),
            _ => Ok(()),
        }
    }

    pub(super) fn refuse_overlaps(&self, earlier: &[Self]) -> Result<()> {
        let own = self.prisms();
        for other in earlier {
            let pairs = other.prisms().into_iter();
            let overlaps = pairs.flat_map(|theirs| own.iter().map(move |it| it.overlap(&theirs)));
            let depth = overlaps.fold(0.0, f32::max);
            let joins = self.is_fixture() && other.is_fixture() && self.meets_at_an_edge(other);
            if depth > if joins { JOINING } else { TOUCHING } {
                bail!(
                    "the {} overlaps the {} of line {} by {:.0} cm: move it, or add `on top`",
                    self.kind.word,
                    other.kind.word,
                    other.line,
                    (depth * 100.0).max(1.0)
                );
            }
        }
        Ok(())
    }

    /// Thin fixtures overlap only a little even when one is in the middle of the other.
    fn meets_at_an_edge(&self, other: &Self) -> bool {
        let holds = |outer: &Self, inner: &Self| outer.prisms()[0].depth_of(&[inner.spot]) > 0.0;
        !holds(self, other) && !holds(other, self)
    }
}

/// The turn of a piece that faces along a row.
pub(super) fn facing(from: [f32; 2], to: [f32; 2]) -> f32 {
    libm::atan2f(to[1] - from[1], to[0] - from[0]) - FRAC_PI_2
}
