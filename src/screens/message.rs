//! A card about the save. It covers whatever screen is up, which waits beneath it.

use super::card::Card;
use crate::art::HANDOFF;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::time::Millis;
use crate::gfx::{Canvas, Font};
use crate::hud::{Hint, Key};
use crate::play::Tick;
use crate::save::Trouble;

/// Presses are ignored for this long, so that one meant for the game does not dismiss the card
/// unread.
const DEAF_AT_FIRST: Millis = 450;

pub struct Message {
    trouble: Trouble,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    PlayOn,
    SetAside,
}

impl Message {
    pub const fn new(trouble: Trouble, tick: &mut Tick) -> Self {
        tick.ignore_presses_for(DEAF_AT_FIRST);
        tick.redraw();
        Self { trouble }
    }

    /// Plays a frame, and gives the answer that puts the card away.
    pub fn update(&self, tick: &mut Tick) -> Option<Answer> {
        let pushed = tick.input.pushed;
        let sets_aside = pushed.has(Button::B) && self.trouble == Trouble::Unreadable;
        let answer = if sets_aside {
            Answer::SetAside
        } else {
            pushed.has(Button::A).then_some(Answer::PlayOn)?
        };
        tick.sound(Sound::MenuConfirm);
        tick.redraw();
        Some(answer)
    }

    pub const fn heading(&self) -> &'static str {
        match self.trouble {
            Trouble::Damaged { .. } | Trouble::MatchDamaged => "DAMAGED",
            Trouble::Newer => "TOO NEW",
            Trouble::Unreadable => "NOT OPEN",
            Trouble::NotWritten => "NOT SAVED",
        }
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, font: &Font) {
        const KEPT: &str = "The file is kept aside.";
        let lines: &[&str] = match self.trouble {
            Trouble::Damaged { rescued: true } => &[KEPT, "A good copy is loaded."],
            Trouble::Damaged { rescued: false } => &[KEPT, "The game starts afresh."],
            Trouble::MatchDamaged => &[KEPT, "One match is left out."],
            Trouble::Newer => &["A later version made it.", KEPT],
            Trouble::Unreadable => &["Saving is off for now.", "Relaunch to try again."],
            Trouble::NotWritten => &["The disk may be full.", "Play on: it keeps trying."],
        };
        let hints: &[Hint] = match self.trouble {
            Trouble::Unreadable => &[(Key::A, "PLAY"), (Key::B, "KEEP ASIDE")],
            _ => &[(Key::A, "PLAY")],
        };
        let kicker = match self.trouble {
            Trouble::NotWritten => "YOUR GAME IS",
            Trouble::Unreadable => "A SAVE WILL",
            _ => "A SAVE IS",
        };
        Card { board: &HANDOFF, kicker, name: self.heading(), lines, hints }.draw(canvas, font);
    }
}
