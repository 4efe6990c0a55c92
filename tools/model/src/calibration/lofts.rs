//! Where each loft is the best choice, for the practised hand.

use std::f32::consts::FRAC_PI_2;

use kubb::physics::{Cut, Loft};
use kubb::pieces::{Kind, Piece, Pose};
use kubb::pitch::{self, Surface};
use kubb::probe::throw::{Aim, Attempt, Habit};
use kubb::probe::yard::{Fixture, FixtureKind, Yard};
use kubb::space::{Metres, Offset, Spot};

use super::lawn::Lawn;
use super::{Criterion, Measure, Table, Unit};
use crate::hand::{Control, Hand, HandMemory};

/// The best loft must be this many times as good as the next.
const CLEARLY: f32 = 1.04;
const WALL_LINE: Metres = 6.0;
static WALL: Yard =
    Yard::new(&[Fixture::new(FixtureKind::WALL, Spot::new(0.0, WALL_LINE))], &[], &[]);

/// A name, a surface, the loft that should win clearly if one does, and one try, which gives a score.
type LoftCase = (&'static str, Surface, Option<Loft>, fn(&mut LoftTrial) -> f32);

const SITUATIONS: &[LoftCase] = &[
    ("A base kubb from 8 m", Surface::Grass, None, |it| it.fell_one(pitch::LENGTH)),
    ("Into a group of five", Surface::Grass, Some(Loft::Low), LoftTrial::blast),
    ("The same on sand", Surface::Sand, Some(Loft::Low), LoftTrial::blast),
    ("Over a fallen kubb", Surface::Grass, None, LoftTrial::clear_fallen),
    ("0.5 m behind the king", Surface::Grass, Some(Loft::High), |it| it.clear_king(0.5)),
    ("0.7 m behind a wall", Surface::Grass, Some(Loft::High), |it| it.clear_wall(0.7)),
    ("1.1 m behind a wall", Surface::Grass, Some(Loft::Middle), |it| it.clear_wall(1.1)),
    ("Throwing in, straight", Surface::Grass, None, |it| it.group(Cut::Straight)),
    ("Throwing in, cut, on sand", Surface::Sand, Some(Loft::High), |it| it.group(Cut::Right)),
    ("The same on snow", Surface::Snow, Some(Loft::Low), |it| it.group(Cut::Right)),
];

pub fn table(throws: usize) -> Table {
    let rows = SITUATIONS.iter().map(|&(name, surface, best, attempt)| {
        let scores = Loft::ALL.map(|loft| {
            let (lawn, thrower) = (Lawn::new(1, surface), HandMemory::new(1));
            let practice = &mut LoftTrial { lawn, thrower, habit: Habit::SETTLED, loft };
            (0..throws).map(|_| attempt(practice)).sum::<f32>() / throws as f32
        });
        let mut ranked = Loft::ALL;
        ranked.sort_by(|&a, &b| scores[b as usize].total_cmp(&scores[a as usize]));
        let ([low, middle, high], shown) = (scores, best.unwrap_or(ranked[0]));
        let next = scores[ranked[usize::from(ranked[0] == shown)] as usize];
        let name = format!("{name}: {shown:?} (of {low:.2}, {middle:.2} and {high:.2})");
        let target = best.map_or(Criterion::None, |_| Criterion::AtLeast(next * CLEARLY));
        Measure::new(name, scores[shown as usize], Unit::Number, target)
    });
    Table { title: "Kubbs felled, or thrown in tight, for each throw", rows: rows.collect() }
}

struct LoftTrial {
    lawn: Lawn,
    thrower: HandMemory,
    habit: Habit,
    loft: Loft,
}

impl LoftTrial {
    fn throw(&mut self, piece: Piece, to: Spot, cut: Cut) {
        let aim = Aim { from: Spot::new(to.x, 0.0), to, loft: self.loft };
        let (hand, attempt) = (&Hand::PRACTISED, &Attempt::plain(aim, piece.kind()));
        let throw = (0..10)
            .find_map(|_| self.thrower.throw(hand, attempt, cut, Control::Crank, &mut self.habit));
        self.lawn.throw(piece, &throw.expect("the practised hand throws").delivery);
    }

    /// Nothing counts if the king falls too.
    fn baton_at(&mut self, to: Spot) -> f32 {
        self.throw(Piece::baton(0), to, Cut::Straight);
        if self.lawn.fell(Piece::KING) { 0.0 } else { self.lawn.felled() as f32 }
    }

    fn stand_one(&mut self, distance: Metres) -> Spot {
        let spot = Spot::new(0.0, distance);
        self.lawn.stand(&[spot]);
        spot
    }

    fn fell_one(&mut self, distance: Metres) -> f32 {
        let kubb = self.stand_one(distance);
        self.baton_at(kubb)
    }

    fn clear_fallen(&mut self) -> f32 {
        let kubb = self.stand_one(pitch::LENGTH);
        let in_front = Pose::lying(Kind::Kubb, kubb - Offset::new(0.0, 0.2), FRAC_PI_2);
        self.lawn.layout[Piece::kubb(1)] = Some(in_front);
        self.throw(Piece::baton(0), kubb, Cut::Straight);
        f32::from(self.lawn.fell(Piece::kubb(0)))
    }

    fn clear_wall(&mut self, behind: Metres) -> f32 {
        let kubb = self.stand_one(WALL_LINE + behind);
        self.lawn.layout.yard = &WALL;
        self.baton_at(kubb)
    }

    fn clear_king(&mut self, behind: Metres) -> f32 {
        let kubb = self.stand_one(pitch::CENTRE_LINE + behind);
        self.lawn.layout[Piece::KING] = Some(Pose::standing(Kind::King, pitch::CENTRE, 0.0));
        self.baton_at(kubb)
    }

    fn blast(&mut self) -> f32 {
        self.lawn.stand_group(Spot::new(0.0, 5.5), 5, (0.0, 0.05));
        let middle = self.lawn.spots().map(|spot| spot.x).sum::<f32>() / 5.0;
        let front = self.lawn.spots().map(|spot| spot.y).fold(f32::MAX, f32::min);
        self.baton_at(Spot::new(middle, front) + Offset::new(0.0, 0.05))
    }

    /// Two kubbs at one spot, which score if they stop within a baton's length of each other.
    fn group(&mut self, cut: Cut) -> f32 {
        self.lawn.stand(&[]);
        for kubb in Piece::kubbs().take(2) {
            self.throw(kubb, Spot::new(1.5, 4.6), cut);
            self.lawn.layout = self.lawn.simulation.outcome().rest;
        }
        let [first, second] = [0, 1].map(|kubb| self.lawn.rest(Piece::kubb(kubb)).spot());
        f32::from((first - second).length() < pitch::BATON_LENGTH)
    }
}
