mod closed_forms;
mod fixtures;
mod recording;
mod resting;
mod throws;
mod yard;

use super::*;
use crate::base::space::{Magnitude, Spot, Vector};
use crate::world::pieces::{Kind, Layout, Piece, Pose};

const KUBB: Piece = Piece::kubb(0);
const BATON: Piece = Piece::baton(0);
const HAND: Spot = Spot::new(0.0, 0.0);
const FIELD: Spot = Spot::new(1.0, 5.0);

fn run(layout: &Layout, piece: Piece, launch: &Launch, conditions: Conditions) -> Box<Simulation> {
    let mut simulation = Box::<Simulation>::default();
    simulation.start(layout, piece, launch, conditions);
    simulation.finish();
    simulation
}

fn run_calm(layout: &Layout, piece: Piece, launch: &Launch) -> Box<Simulation> {
    run(layout, piece, launch, Conditions::CALM)
}

/// A piece let go with no spin.
fn pushed(pose: Pose, velocity: Vector) -> Launch {
    Launch { pose, velocity, spin: Vector::zero() }
}

fn baton_at(to: Spot, loft: Loft) -> Launch {
    let loft = loft.degrees(Kind::Baton);
    Launch::of(&Delivery { from: HAND, to, loft, style: Style::Baton { tilt: 0.0 } })
}

fn standing(spots: impl IntoIterator<Item = Spot>) -> Layout {
    let mut layout = Layout::EMPTY;
    for (kubb, spot) in Piece::kubbs().zip(spots) {
        layout[kubb] = Some(Pose::standing(Kind::Kubb, spot, 0.0));
    }
    layout
}

fn rest(simulation: &Simulation, piece: Piece) -> Pose {
    simulation.outcome().rest[piece].unwrap()
}
