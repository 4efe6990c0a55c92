//! A pitch to try throws on, and the seeded scatter of a thrower who needs no crank.

use kubb::physics::{Conditions, Cut, Delivery, Launch, Loft, Simulation, Style};
use kubb::pieces::{Kind, Layout, Piece, Pose};
use kubb::pitch::{self, Surface};
use kubb::probe::random::Random;
use kubb::probe::throw::Aim;
use kubb::space::{self, Degrees, Metres, Offset, Radians, Seconds, Spot};

pub const BASELINE: Spot = Spot::new(0.0, 0.0);
/// The most that a standing kubb is turned from square.
const SKEW: Radians = 0.4;

/// Standard deviations of a baton's error, as shares of the distance.
#[derive(Clone, Copy)]
pub struct Scatter {
    pub line: f32,
    pub length: f32,
}

impl Scatter {
    pub const NONE: Self = Self { line: 0.0, length: 0.0 };
    /// Assumed for a tournament player: it fells about 45% from 8 m.
    pub const PLAYER: Self = Self { line: 0.011, length: 0.03 };
}

pub struct Lawn {
    pub random: Random,
    pub layout: Layout,
    pub conditions: Conditions,
    pub simulation: Box<Simulation>,
}

impl Lawn {
    pub fn new(seed: u32, surface: Surface) -> Self {
        Self {
            random: Random::new(seed),
            layout: Layout::EMPTY,
            conditions: Conditions::still(surface),
            simulation: Box::default(),
        }
    }

    /// Clears the pitch and stands a kubb on each spot, nearly square to the thrower.
    pub fn stand(&mut self, spots: &[Spot]) {
        self.layout = Layout::EMPTY;
        for (piece, &spot) in Piece::kubbs().zip(spots) {
            let facing = self.random.between(-SKEW, SKEW);
            self.layout[piece] = Some(Pose::standing(Kind::Kubb, spot, facing));
        }
    }

    /// Where field kubbs usually are: just past the centre line.
    pub fn field_spot(&mut self) -> Spot {
        Spot::new(self.random.between(-1.5, 1.5), self.random.between(4.2, 5.2))
    }

    /// Clears the pitch and stands kubbs round `centre`, each a gap within `gaps` from its nearest.
    pub fn stand_group(&mut self, centre: Spot, count: usize, gaps: (Metres, Metres)) {
        self.stand(&[centre]);
        let mut standing = 1;
        while standing < count {
            let beside = self.layout[Piece::kubb(self.random.below(standing as u32) as usize)];
            let reach = pitch::KUBB_SIDE + gaps.1;
            let offset =
                Offset::new(self.random.between(-reach, reach), self.random.between(-reach, reach));
            let spot = beside.map_or(centre, |pose| pose.spot()) + offset;
            let pose = Pose::standing(Kind::Kubb, spot, self.random.between(-SKEW, SKEW));
            let nearest =
                self.layout.placed().map(|(_, other)| gap(&pose, other)).fold(f32::MAX, f32::min);
            if (gaps.0..=gaps.1).contains(&nearest) {
                self.layout[Piece::kubb(standing)] = Some(pose);
                standing += 1;
            }
        }
    }

    /// Where the kubbs are.
    pub fn spots(&self) -> impl Iterator<Item = Spot> {
        Piece::kubbs().filter_map(|kubb| Some(self.layout[kubb]?.spot()))
    }

    /// A baton, with a few degrees of tilt, at `target` give or take the scatter.
    pub fn baton_at(&mut self, from: Spot, target: Spot, loft: Loft, scatter: Scatter) -> Delivery {
        let along = target - from;
        let across = Offset::new(along.y, -along.x);
        let to = target
            + across * (scatter.line * self.random.normal())
            + along * (scatter.length * self.random.normal());
        let tilt: Degrees = 4.0 * self.random.normal();
        let loft = Aim { from, to: target, loft }.loft_degrees(Kind::Baton);
        Delivery { from, to, loft, style: Style::Baton { tilt } }
    }

    pub fn throw_baton(&mut self, from: Spot, target: Spot, loft: Loft, scatter: Scatter) {
        let delivery = self.baton_at(from, target, loft, scatter);
        self.throw(Piece::baton(0), &delivery);
    }

    pub fn throw_in(&mut self, piece: Piece, to: Spot, loft: Loft, cut: Cut) {
        let (from, loft) = (Spot::new(to.x, 0.0), loft.degrees(Kind::Kubb));
        self.throw(piece, &Delivery { from, to, loft, style: Style::Kubb { cut } });
    }

    /// Runs a throw to its end, and leaves `layout` as it was before.
    pub fn throw(&mut self, piece: Piece, delivery: &Delivery) {
        self.simulation.start(&self.layout, piece, &Launch::of(delivery), self.conditions);
        self.simulation.finish();
    }

    pub fn fell(&self, piece: Piece) -> bool {
        self.simulation.outcome().levelled[piece].is_some()
    }

    pub fn felled(&self) -> usize {
        Piece::kubbs().filter(|&kubb| self.fell(kubb)).count()
    }

    pub fn touched_any(&self) -> bool {
        !self.simulation.outcome().touched.is_empty()
    }

    pub fn rest(&self, piece: Piece) -> Pose {
        self.simulation.outcome().rest[piece].expect("the piece is on the pitch")
    }

    /// Where the thrown piece went from its first touch, and how long it took.
    pub fn aftermath(&self) -> (Offset, Seconds) {
        let landing = self.simulation.landing().expect("what is thrown comes down");
        let travel = self.rest(landing.piece).spot() - landing.point.xy();
        (travel, self.simulation.recorded() - landing.time)
    }
}

/// Between two standing kubbs, measured square to a face of either.
fn gap(first: &Pose, second: &Pose) -> Metres {
    let ([a, b, _], [c, d, _]) = (space::axes(&first.rotation), space::axes(&second.rotation));
    let faces = [a, b, c, d];
    let gap = |normal: space::Vector| {
        let widths: f32 = faces.iter().map(|face| face.dot(normal).abs()).sum();
        (first.centre - second.centre).dot(normal).abs() - widths * pitch::KUBB_SIDE / 2.0
    };
    faces.map(gap).into_iter().fold(f32::MIN, f32::max)
}

/// The first `count` trials that give a sample. It gives up after twenty times as many.
pub fn samples<T>(count: usize, mut trial: impl FnMut() -> Option<T>) -> Vec<T> {
    (0..count * 20).filter_map(|_| trial()).take(count).collect()
}
