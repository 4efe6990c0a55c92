//! Many rough throws, each watched for what physics must never do.

use kubb::physics::{Cut, Delivery, Launch, Loft, Simulation, Style};
use kubb::pieces::{BATONS, KUBBS, Kind, Layout, Piece, Pose};
use kubb::pitch::{self, Surface};
use kubb::space::{self, Magnitude, Metres, Offset, Point, Seconds, Spot, Vector};

use super::lawn::{Lawn, Scatter};
use super::{Criterion, Measure, Table, Unit, percentile};

/// The soak makes this many throws for each that another figure rests on.
const THOROUGHNESS: usize = 40;
/// To pass through each other, two pieces must overlap by a baton's radius at least.
const TUNNELLING: Metres = pitch::BATON_RADIUS;
const SUNK: Metres = 0.003;
/// In joules: what lifts a kubb 5 mm. Easing a piece out of the ground may add a little.
const ENERGY_TOLERANCE: f32 = 0.02;
/// The simulation stops whatever still moves after 7 s.
const ENDLESS: Seconds = 6.9;
/// Poses are looked at this often, which at 12 m/s is every 2.5 cm.
const GLANCE: Seconds = 1.0 / 480.0;

/// The worst of one throw.
#[derive(Default)]
struct Findings {
    not_a_number: bool,
    deepest: Metres,
    deepest_at_rest: Metres,
    energy_gained: f32,
    length: Seconds,
}

pub fn table(throws: usize) -> Table {
    let (lawn, mut all) = (&mut Lawn::new(5, Surface::Grass), Vec::new());
    while all.len() < throws * THOROUGHNESS {
        turn(lawn, &mut all);
    }
    all.truncate(throws * THOROUGHNESS);
    let fault = |name, is_fault: fn(&Findings) -> bool| {
        let count = all.iter().filter(|findings| is_fault(findings)).count();
        Measure::new(name, count as f32, Unit::Count, Criterion::AtMost(0.0))
    };
    let longest = percentile(all.iter().map(|findings| findings.length), 1.0);
    let rows = vec![
        Measure::new("Throws", all.len() as f32, Unit::Count, Criterion::None),
        fault("With a NaN", |findings| findings.not_a_number),
        fault("With tunnelling: an overlap of 22 mm at any time", |findings| {
            findings.deepest > TUNNELLING
        }),
        fault("With a gain of energy above 0.02 J", |findings| {
            findings.energy_gained > ENERGY_TOLERANCE
        }),
        fault("With a piece left 3 mm into another or the ground", |findings| {
            findings.deepest_at_rest > SUNK
        }),
        fault("That fail to end by themselves", |findings| findings.length > ENDLESS),
        Measure::new("The longest, from the release", longest, Unit::Seconds, Criterion::None),
    ];
    Table { title: "Soak", rows }
}

/// Up to ten kubbs are thrown into a heap or stood in a group, by the king, a stake or nothing,
/// and six batons are thrown into them.
fn turn(lawn: &mut Lawn, all: &mut Vec<Findings>) {
    lawn.conditions.surface = Surface::ALL[lawn.random.below(3) as usize];
    // Wind does work, so the energy is watched only in still air.
    let wind = if lawn.random.below(5) == 0 { 6.0 } else { 0.0 };
    lawn.conditions.wind =
        Offset::new(lawn.random.between(-wind, wind), lawn.random.between(-wind, wind));
    let by_stake = pitch::STAKES[3] + Offset::new(-0.1, 0.1);
    let by_king = pitch::CENTRE + Offset::new(0.05, 0.2);
    let centre = [by_stake, by_king, lawn.field_spot()][lawn.random.below(3) as usize];
    let count = KUBBS - lawn.random.below(6) as usize;
    let is_thrown_in = lawn.random.below(2) == 0;

    lawn.stand_group(centre, count, (0.0, 0.05));
    for kubb in Piece::kubbs() {
        let is_clear = |pose: &Pose| {
            [pitch::CENTRE, pitch::STAKES[3]]
                .iter()
                .all(|&post| (post - pose.spot()).magnitude() > 0.12)
        };
        lawn.layout[kubb] = lawn.layout[kubb].filter(|pose| !is_thrown_in && is_clear(pose));
    }
    lawn.layout[Piece::KING] = Some(Pose::standing(Kind::King, pitch::CENTRE, 0.0));
    for kubb in Piece::kubbs().take(if is_thrown_in { count } else { 0 }) {
        let to = centre + Offset::new(lawn.random.normal(), lawn.random.normal()) * 0.06;
        let cut = [Cut::Left, Cut::Straight, Cut::Right][lawn.random.below(3) as usize];
        let (from, loft) = (Spot::new(to.x, 0.0), lawn.random.between(25.0, 60.0));
        let delivery = Delivery { from, to, loft, style: Style::Kubb { cut } };
        all.push(watch(lawn, kubb, &Launch::of(&delivery)));
    }
    for baton in (0..BATONS).map(Piece::baton) {
        let kubb = Piece::kubb(lawn.random.below(count as u32) as usize);
        let target = lawn.layout[kubb].map_or(centre, |pose| pose.spot());
        let launch = rough_baton(lawn, target);
        all.push(watch(lawn, baton, &launch));
        if lawn.random.below(4) == 0 {
            lawn.layout[kubb] = None;
        }
    }
}

/// Any loft and tilt, and one throw in three point blank at 12 m/s.
fn rough_baton(lawn: &mut Lawn, target: Spot) -> Launch {
    let from = Spot::new(lawn.random.between(-2.0, 2.0), 0.0);
    let mut delivery = lawn.baton_at(from, target, Loft::Low, Scatter::PLAYER);
    delivery.loft = lawn.random.between(5.0, 50.0);
    delivery.style = Style::Baton { tilt: lawn.random.between(-90.0, 90.0) };
    let mut launch = Launch::of(&delivery);
    if lawn.random.below(3) == 0 {
        launch.pose.centre = (target - Offset::new(0.0, 1.5)).extend(0.5);
        launch.velocity = (target.extend(0.15) - launch.pose.centre).normalize() * 12.0;
    }
    launch
}

fn watch(lawn: &mut Lawn, piece: Piece, launch: &Launch) -> Findings {
    let simulation = &mut *lawn.simulation;
    simulation.start(&lawn.layout, piece, launch, lawn.conditions);
    let mut findings = Findings::default();
    let mut least = f32::INFINITY;
    while !simulation.is_finished() {
        simulation.advance(1);
        let energy = simulation.energy();
        findings.not_a_number |= !energy.is_finite();
        if simulation.recorded() > 0.0 && lawn.conditions.wind == Offset::zero() {
            least = least.min(energy);
            findings.energy_gained = findings.energy_gained.max(energy - least);
        }
    }
    lawn.layout = simulation.outcome().rest;
    findings.length = simulation.recorded();
    findings.deepest_at_rest = deepest_overlap(&lawn.layout, &Layout::EMPTY);
    findings.deepest = deepest_in_motion(simulation);
    findings
}

/// Looks closely for as long as things are fast: the first 0.2 s after the landing.
fn deepest_in_motion(simulation: &Simulation) -> Metres {
    let landing = simulation.landing().map_or(0.0, |impact| impact.time);
    let (mut layout, mut deepest, mut at) = (Layout::EMPTY, 0f32, landing - 0.02);
    while at < simulation.recorded() {
        let before = layout;
        simulation.layout_at(at, &mut layout);
        deepest = deepest.max(deepest_overlap(&layout, &before));
        at += if at < landing + 0.2 { GLANCE } else { 10.0 * GLANCE };
    }
    deepest
}

/// Measured apart from the physics' own geometry, for the pieces that have moved since `before`.
fn deepest_overlap(layout: &Layout, before: &Layout) -> Metres {
    let mut deepest = 0f32;
    for (piece, pose) in layout.placed().filter(|&(piece, _)| before[piece] != layout[piece]) {
        let own = Hull::new(piece, pose);
        deepest = deepest.max(own.extent(space::UP) - pose.centre.z);
        for (other, theirs) in layout.placed() {
            if other != piece && (theirs.centre - pose.centre).square_length() < 0.1 {
                deepest = deepest.max(own.overlap(&Hull::new(other, theirs)));
            }
        }
    }
    deepest
}

struct Hull {
    kind: Kind,
    centre: Point,
    axes: [Vector; 3],
}

impl Hull {
    fn new(piece: Piece, pose: &Pose) -> Self {
        Self { kind: piece.kind(), centre: pose.centre, axes: space::axes(&pose.rotation) }
    }

    fn extent(&self, direction: Vector) -> Metres {
        let (half, along) = (self.kind.half_size(), self.inward(direction).abs());
        match self.kind {
            Kind::Baton => half.x * along.xy().magnitude() + half.z * along.z,
            Kind::Kubb | Kind::King => half.dot(along),
        }
    }

    fn inward(&self, vector: Vector) -> Vector {
        Vector::new(self.axes[0].dot(vector), self.axes[1].dot(vector), self.axes[2].dot(vector))
    }

    /// Negative inside. A baton's ends count as round, as they do against wood.
    fn distance(&self, point: Point) -> Metres {
        let half = self.kind.half_size();
        let radius = if self.kind == Kind::Baton { half.x } else { 0.0 };
        let beyond = self.inward(point - self.centre).abs() - half + Vector::splat(radius);
        beyond.max(Vector::zero()).magnitude() + beyond.x.max(beyond.y).max(beyond.z).min(0.0)
            - radius
    }

    fn overlap(&self, other: &Self) -> Metres {
        match (self.kind, other.kind) {
            (Kind::Baton, _) => (-8..=8)
                .map(|step| self.centre + self.axes[2] * (step as f32 * 0.016))
                .map(|point| pitch::BATON_RADIUS - other.distance(point))
                .fold(f32::MIN, f32::max),
            (_, Kind::Baton) => other.overlap(self),
            _ => {
                let edges = (0..9).map(|index| self.axes[index / 3].cross(other.axes[index % 3]));
                let directions = self.axes.into_iter().chain(other.axes).chain(edges);
                let mut least = f32::MAX;
                for direction in directions.map(|direction| direction.unit_or(space::UP)) {
                    let apart = (self.centre - other.centre).dot(direction).abs();
                    least = least.min(self.extent(direction) + other.extent(direction) - apart);
                    if least < 0.0 {
                        break;
                    }
                }
                least
            }
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_quick_share_of_the_soak_finds_no_fault() {
        let table = super::table(6);
        assert!(table.is_met(), "{table}");
    }
}
