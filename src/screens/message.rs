//! A card about the save. It covers whatever screen is up, which waits beneath it.

use super::Context;
use super::card::Card;
use crate::art::HANDOFF;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::gfx::{Canvas, Font};
use crate::hud::{Hint, Key};
use crate::save::Trouble;

/// So that a thumb which is hurrying the game along does not put it away unread.
const DEAF_FRAMES: u8 = 15;

pub struct Message {
    trouble: Trouble,
    deaf_frames: u8,
}

impl Message {
    pub const fn new(trouble: Trouble) -> Self {
        Self { trouble, deaf_frames: DEAF_FRAMES }
    }

    /// Plays a frame, and says whether the card has been put away.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        self.deaf_frames = self.deaf_frames.saturating_sub(1);
        let pushed = |button| self.deaf_frames == 0 && cx.input.pushed.has(button);
        if pushed(Button::B) && self.trouble == Trouble::Unreadable {
            cx.saves.set_aside(cx.platform);
        } else if !pushed(Button::A) {
            return false;
        }
        cx.sound(Sound::MenuConfirm);
        true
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
