//! The card that ends a drill.

use heapless::Vec;

use crate::art::{BIG_MEDALS, DRILL};
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::challenge::{Challenge, Medal, Run};
use crate::gfx::{Canvas, Font};
use crate::hud::Key;
use crate::layout::CARD_MEDAL;
use crate::screens::card::Card;

/// What the next medal up takes, if there is one.
pub fn next_medal(drill: &Challenge, score: u8) -> Option<Sentence> {
    let medal = Medal::ALL.into_iter().find(|&medal| Some(medal) > drill.medal(score))?;
    Some(text!("{} takes {}.", medal.name(), drill.score_for(medal)?))
}

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, run: &Run, earlier_best: Option<u8>) {
    let (drill, score) = (run.challenge(), run.score());
    let medal = drill.medal(score);
    let best: Option<Sentence> = earlier_best.map(|best| match best >= score {
        true => text!("Your best is {best}."),
        false => text!("A new best!"),
    });
    let prize = medal.map_or(text!("Only a slice of birch."), |it| text!("{} medal!", it.name()));
    let next = next_medal(drill, score).unwrap_or(text!("Beautifully thrown."));
    let sentences = [Some(prize), Some(next), best];
    let lines: Vec<&str, 3> = sentences.iter().flatten().map(Sentence::as_str).collect();
    let name: Words = text!("SCORE {score}");
    let hints = &[(Key::A, "AGAIN"), (Key::B, "DRILLS")];
    Card { board: &DRILL, kicker: drill.name, name: &name, lines: &lines, hints }
        .draw(canvas, font);
    canvas.sprite(&BIG_MEDALS[medal.map_or(0, |medal| medal as usize)], CARD_MEDAL);
}
