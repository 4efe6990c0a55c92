//! The computer lines up and swings where the player can see it.

use super::{Aiming, Contest, Thrower, Tick};
use crate::base::platform::{Button, Input};
use crate::hud::{Flag, Key};
use crate::layout::SKIP_FLAG;
use crate::stage::{FrameKind, Stage};
use crate::throw::{self, Lineup, Stances, Throw};

/// Its swing is shown at twice the speed: the throw is the same, and the wait shorter.
const PACE: u32 = 2;
const HURRIED_PACE: u32 = 16;

/// Whether the player wants the computer's turn over with.
pub fn hurried(input: &Input) -> bool {
    input.held.has(Button::A) || input.pushed.has(Button::A)
}

pub struct ComputerAiming {
    pub aiming: Aiming,
    framed: bool,
}

impl ComputerAiming {
    pub fn begin(stage: &mut Stage, lineup: Lineup) -> Self {
        let stance = Stances::OPENING.of(lineup.piece.kind());
        Self { aiming: Aiming::begin(stage, lineup, stance), framed: false }
    }

    /// Plays a frame, and gives the throw once the piece is away.
    #[inline(never)]
    pub fn update(
        &mut self,
        tick: &mut Tick,
        stage: &mut Stage,
        contest: &mut dyn Contest,
    ) -> Option<Throw> {
        tick.frame_kind(FrameKind::Thinking);
        let conditions = contest.venue().conditions();
        let Thrower::Computer(opponent, game) = contest.thrower() else { return None };
        stage.values.prompt = Some(Flag::new(&SKIP_FLAG, "SKIP").with_key(Key::A));
        let plan = opponent.think(game, conditions)?;
        let pace = if hurried(&tick.input) { HURRIED_PACE } else { PACE };
        let throw = opponent.swing(tick.elapsed * pace);

        if !core::mem::replace(&mut self.framed, true) {
            self.aiming.aim = plan.aim;
            self.aiming.frame(stage, false);
        }
        let band = throw::band(&plan.aim, plan.kind);
        self.aiming.show(
            tick,
            stage,
            opponent.wind_up() * band.middle() * throw::FULL_WIND,
            Some(band),
        );
        throw
    }
}
