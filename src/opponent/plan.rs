//! Choosing the next throw. The tactics work in the thrower's view, where it throws along +y.

use super::batons::Search;
use super::skill::Skill;
use super::throw_in;
use crate::base::space::{Metres, Spot};
use crate::physics::{Conditions, Cut, Loft};
use crate::rules::{Game, Phase};
use crate::throw::Aim;
use crate::world::pieces::Kind;
use crate::world::pitch;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    /// With the allowance for wind made.
    pub aim: Aim,
    pub kind: Kind,
    pub cut: Cut,
}

/// Plans a throw over a few calls. It draws on no chance: the same game gives the same plan.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Planner {
    search: Search,
}

impl Planner {
    /// No plan takes more calls of [`think`](Self::think) than this.
    pub const MOST_CALLS: usize = Search::MOST_STEPS;

    pub const fn new() -> Self {
        Self { search: Search::NEW }
    }

    /// Does one frame's planning for the attacker. The game must not change until a plan is
    /// returned, after which the planner is ready for the next throw. Always `None` in a phase with
    /// no throw.
    pub fn think(&mut self, game: &Game, skill: &Skill, air: Conditions) -> Option<Plan> {
        let (seen, kind, cut) = match game.phase() {
            Phase::Toss { .. } => (toss(air), Kind::Baton, Cut::Straight),
            Phase::ThrowIn { second_throw, .. } => {
                let (aim, cut) = throw_in::choose(game, &skill.tactics, air.surface, second_throw);
                (aim, Kind::Kubb, cut)
            }
            Phase::Baton { .. } => (self.search.step(game, skill)?, Kind::Baton, Cut::Straight),
            _ => return None,
        };
        *self = Self::new();
        let side = game.attacker();
        let mut aim = Aim { from: side.view(seen.from), to: side.view(seen.to), loft: seen.loft };
        aim.to -= aim.drift(kind, air.wind);
        Some(Plan { aim, kind, cut })
    }

    /// Plans in one call. `None` in a phase with no throw.
    pub fn plan(game: &Game, skill: &Skill, air: Conditions) -> Option<Plan> {
        let mut planner = Self::new();
        (0..Self::MOST_CALLS).find_map(|_| planner.think(game, skill, air))
    }
}

/// A lob that runs up beside the king, so that too much length does not fell it.
fn toss(air: Conditions) -> Aim {
    const BESIDE: Metres = 0.22;
    let run = match air.surface {
        pitch::Surface::Grass | pitch::Surface::Sand => 0.07,
        pitch::Surface::Snow => 0.21,
    };
    let to = Spot::new(BESIDE, pitch::CENTRE_LINE - run);
    Aim { from: Spot::new(BESIDE, 0.0), to, loft: Loft::High }
}
