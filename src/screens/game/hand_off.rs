//! The card that calls somebody to the device: when it shows, and what it takes.

use crate::base::platform::{Button, Buttons};
use crate::base::sound::Sound;
use crate::career::session::Session;
use crate::play::Tick;
use crate::rules::Phase;
use crate::screens::hand_over::Passing;
use crate::world::pitch::Side;

#[derive(Clone, Copy)]
pub struct HandOff {
    passing: Passing,
    /// It is the first card of a turn or a toss, and says how the game stands.
    pub opens_turn: bool,
    /// The team may pick who throws in.
    pub offers_choice: bool,
    pub is_crank_docked: bool,
}

/// Changes with each turn, and each side's toss.
pub fn turn_key(session: &Session) -> (Side, u16) {
    let game = session.game();
    (game.attacker(), if matches!(game.phase(), Phase::Toss { .. }) { 0 } else { game.turn() })
}

impl HandOff {
    pub const OPENING: Self = Self {
        passing: Passing::SETTLED,
        opens_turn: true,
        offers_choice: false,
        is_crank_docked: false,
    };

    /// `None` if play can go straight on.
    pub fn due(tick: &Tick, session: &Session, follows_play: bool) -> Option<Self> {
        let (game, needed) = (session.game(), session.needed());
        let (throws, attackers) = (game.piece_to_throw().is_some(), session.bench(game.attacker()));
        let opens_turn = throws && session.briefed != Some(turn_key(session));
        let offers_choice = opens_turn
            && matches!(game.phase(), Phase::ThrowIn { .. })
            && attackers.size() > 1
            && attackers.has_people();
        let is_called = opens_turn || throws && session.is_resting;
        let is_due = offers_choice || needed.is_some_and(|it| is_called || !session.is_held_by(it));
        is_due.then_some(Self {
            passing: if follows_play { Passing::BEGUN } else { Passing::SETTLED },
            opens_turn,
            offers_choice,
            is_crank_docked: tick.input.docked,
        })
    }

    /// Plays a frame, and gives the press that was meant.
    pub fn update(&mut self, tick: &mut Tick, session: &mut Session) -> Buttons {
        let pushed = if session.is_shared() { self.passing.press(tick) } else { tick.input.pushed };
        if core::mem::replace(&mut self.is_crank_docked, tick.input.docked) != tick.input.docked {
            tick.redraw();
        }
        let step = i8::from(pushed.has(Button::Right)) - i8::from(pushed.has(Button::Left));
        if self.offers_choice && step != 0 {
            session.pick_thrower_in(step);
            tick.sound(Sound::MenuMove);
            tick.redraw();
        }
        pushed
    }

    /// The card has been answered.
    pub fn accept(self, session: &mut Session) {
        (session.holder, session.is_resting) = (session.needed().or(session.holder), false);
        if self.opens_turn {
            session.briefed = Some(turn_key(session));
        }
    }
}
