//! The computer lines up and swings where the player can see it.

use crate::base::platform::{Button, Input};
use crate::hud::{Flag, Key};
use crate::layout::SKIP_FLAG;
use crate::physics::Conditions;
use crate::screens::Context;
use crate::screens::throwing::Aiming;
use crate::stage::FrameKind;
use crate::throw::{self, Aim, Throw};

/// Its swing is shown at about twice the speed: the throw is the same, and the wait shorter.
const SWING_MS_A_FRAME: u32 = 60;

/// Whether the player wants the computer's turn over with.
pub fn hurried(input: &Input) -> bool {
    input.held.has(Button::A) || input.pushed.has(Button::A)
}

pub struct Computer {
    aiming: Aiming,
    framed: bool,
}

impl Computer {
    pub const fn new(aiming: Aiming) -> Self {
        Self { aiming, framed: false }
    }

    /// Plays a frame, and gives the throw and its aim once the piece is away.
    #[inline(never)]
    pub fn update(&mut self, cx: &mut Context) -> Option<(Throw, Aim)> {
        cx.frame_kind(FrameKind::Thinking);
        let session = &mut *cx.session;
        let conditions = Conditions { surface: session.setup.surface, wind: session.wind };
        let team = session.series.team(self.aiming.lineup.side);
        let opponent = session.seats[team as usize].opponent.as_mut()?;
        cx.stage.values.prompt = Some(Flag::new(&SKIP_FLAG, "SKIP").with_key(Key::A));
        let plan = opponent.think(session.series.game(), conditions)?;
        let throw = opponent.swing(SWING_MS_A_FRAME * if hurried(&cx.input) { 8 } else { 1 });
        let arm = opponent.arm().angle();

        if !core::mem::replace(&mut self.framed, true) {
            self.aiming.frame(cx, &plan.aim, false);
        }
        self.aiming.show(cx, &plan.aim, arm, Some(throw::band(&plan.aim, plan.kind)));
        Some((throw?, plan.aim))
    }
}
