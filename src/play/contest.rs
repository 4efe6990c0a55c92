//! What the throw cycle plays on, and what it asks of whoever is playing.

use super::Situation;
use crate::art::FarFigure;
use crate::base::space::{Metres, Offset};
use crate::hud::Rail;
use crate::opponent::{Character, Line, Occasion, Opponent};
use crate::physics::{Conditions, Simulation};
use crate::rules::{Game, Legality, Verdict};
use crate::stage::Stage;
use crate::throw::{Difficulty, Habit, Stances, Throw};
use crate::world::ground::Ground;
use crate::world::pieces::Piece;
use crate::world::pitch::Side;

const EFFORT_BESIDE_A_PICTURE: u32 = 5000;
/// Each piece beyond a few takes this much of the physics' effort to draw, from close and afar.
const FEW_PIECES: usize = 4;
const EFFORT_A_NEAR_PIECE: u32 = 330;
const EFFORT_A_FAR_PIECE: u32 = 190;
const EFFORT_A_FIXTURE_PART: u32 = 170;
/// The scenery, the people and the HUD of a close view.
const EFFORT_A_CLOSE_VIEW: u32 = 600;
const EFFORT_IN_A_SWING: u32 = 2500;
/// However full the picture is.
const LEAST_EFFORT: u32 = 1000;
const EFFORT_A_BURST: u32 = 1200;

/// The picture and the physics. They are big, so every screen with a pitch borrows the same ones.
pub struct Arena {
    pub stage: Stage,
    pub simulation: Simulation,
}

impl Arena {
    pub const fn new() -> Self {
        Self { stage: Stage::new(), simulation: Simulation::new() }
    }

    /// Runs the physics for what is left of a frame once a close view of the pieces is drawn.
    pub(super) fn run_ahead(&mut self) {
        // Until the landing is known, the camera is still far from it.
        if self.simulation.landing().is_none() {
            return self.run_ahead_from_afar();
        }
        let burst = if self.stage.burst.is_some() { EFFORT_A_BURST } else { 0 };
        self.spend(EFFORT_BESIDE_A_PICTURE - EFFORT_A_CLOSE_VIEW - burst, EFFORT_A_NEAR_PIECE);
    }

    /// The same beside a view from behind the thrower.
    pub(super) fn run_ahead_from_afar(&mut self) {
        self.spend(EFFORT_BESIDE_A_PICTURE, EFFORT_A_FAR_PIECE);
    }

    /// Gets a heap's trial done while the arm is up, so that the piece never waits in the hand.
    pub(super) fn prepare(&mut self, piece: Piece, conditions: Conditions) {
        self.simulation.prepare(&self.stage.scene.layout, piece, conditions, EFFORT_IN_A_SWING);
    }

    fn spend(&mut self, effort: u32, drawing_a_piece: u32) {
        if !self.simulation.is_finished() {
            let crowd = self.stage.scene.layout.placed().count().saturating_sub(FEW_PIECES);
            let yard = self.stage.scene.layout.yard;
            let parts = yard.fixtures().map(|(_, fixture)| u32::from(fixture.part_count()));
            let parts = if yard.is_pitch() { 0 } else { parts.sum() };
            let drawing = drawing_a_piece * crowd as u32 + EFFORT_A_FIXTURE_PART * parts;
            self.simulation.advance(effort.saturating_sub(drawing).max(LEAST_EFFORT));
            self.stage.hurry();
        }
    }
}

/// Where a throw is made.
#[derive(Clone, Copy, Debug)]
pub struct Venue {
    pub ground: Ground,
    pub wind: Offset,
    /// How far in front of the throwing line the thrower stands, or if negative behind it.
    pub head_start: Metres,
}

impl Venue {
    pub const fn calm(ground: Ground) -> Self {
        Self { ground, wind: Offset::new(0.0, 0.0), head_start: 0.0 }
    }

    pub const fn conditions(&self) -> Conditions {
        Conditions { surface: self.ground.surface(), wind: self.wind }
    }
}

pub enum Thrower<'a> {
    Human(HumanThrower<'a>),
    Computer(&'a mut Opponent, &'a Game),
}

impl Thrower<'_> {
    pub const fn is_child(&self) -> bool {
        matches!(self, Self::Human(person) if person.difficulty.is_childs())
    }
}

/// A person with a piece in hand.
pub struct HumanThrower<'a> {
    pub stances: &'a mut Stances,
    pub habit: &'a mut Habit,
    pub difficulty: Difficulty,
    /// And the aim arc.
    pub sees_band: bool,
}

/// A match, a challenge, a puzzle, the lesson or the device check.
pub trait Contest {
    fn situation(&self) -> &dyn Situation;

    /// The same, if it is a game of kubb. Only a game has throwing in, raising and a computer.
    fn game(&self) -> Option<&Game> {
        None
    }

    fn game_mut(&mut self) -> Option<&mut Game> {
        None
    }

    fn venue(&self) -> Venue;

    /// The rail while `side` has something to do.
    fn rail(&self, side: Side) -> Rail;

    /// The same over the last throw, which was by `side`.
    fn rail_of_replay(&self, side: Side) -> Rail {
        self.rail(side)
    }

    /// Whoever throws next.
    fn thrower(&mut self) -> Thrower<'_>;

    /// Of whoever holds the device.
    fn cranks_reversed(&self) -> bool;

    /// Whether whoever throws next uses the buttons, though the crank is out.
    fn prefers_buttons(&self) -> bool {
        false
    }

    /// The person who raises and places the defender's kubbs. With none, the game does.
    fn raiser(&self) -> Option<&str> {
        None
    }

    /// The computer player who is throwing, or else the one who speaks for the other side.
    fn character(&self) -> Option<&'static Character> {
        None
    }

    /// Something that it has not yet said in this game.
    fn take_line(&mut self, _occasion: Occasion) -> Option<&'static Line> {
        None
    }

    /// How many rivals have been beaten, which is what draws onlookers.
    fn fame(&self) -> u8 {
        0
    }

    /// Each of those who stand at the far end while `side` defends, counted from 0.
    fn figure(&self, _side: Side, _number: usize) -> Option<&'static FarFigure> {
        None
    }

    /// A piece has left the hand, and will be judged.
    fn release(&mut self, _throw: &Throw) {}

    /// Counts what a finished throw did.
    fn judge(&mut self, simulation: &Simulation, legality: Legality) -> Verdict;
}
