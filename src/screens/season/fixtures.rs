//! One round of the league: who meets whom, and how it went.

use super::page::{self, white};
use crate::art::fonts::{DISPLAY, READING};
use crate::base::text;
use crate::base::words::Words;
use crate::career::profile::Profile;
use crate::career::season::LEAGUE_ROUNDS;
use crate::gfx::{Align, Canvas, Font, Pen, Step, Tone};
use crate::hud::Hint;
use crate::layout::season::{NOSE, TIE, TIE_FACES, TIE_NAMES, TIE_PITCH, TIE_SCORE};
use crate::opponent::Face;

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, profile: &Profile, round: usize, hints: &[Hint]) {
    let (season, owner) = (&profile.season, profile.people.owner().likeness());
    let mut words: Words = text!("ROUND {} OF {LEAGUE_ROUNDS}", round + 1);
    page::draw_backdrop(canvas, font, &words, hints);
    page::draw_leaves(canvas, round, LEAGUE_ROUNDS);
    for (number, tie) in (0..).zip(season.ties(round)) {
        let down = Step::new(0, number * TIE_PITCH);
        let is_owners = tie.owners_opponent().is_some();
        canvas.frame(TIE.translate(down), if is_owners { 3 } else { 1 }, Tone::White);
        for (side, contender) in tie.sides.into_iter().flatten().enumerate() {
            let (face, plate) = (page::face_in(&tie, side), TIE_NAMES[side].translate(down));
            let portrait = page::portrait(contender, face, owner);
            page::draw_crop(canvas, portrait, NOSE, TIE_FACES[side].translate(down));
            let ink = if face == Face::Glad { Tone::Black } else { Tone::White };
            for (x, y) in [(0, -2), (-2, 0)] {
                canvas.fill(plate.inflate(x, y), ink.contrast());
            }
            canvas.label(
                page::short_name(contender),
                plate,
                Pen::new(&READING, ink, Align::Centre),
            );
        }
        words = match tie.result {
            Some(result) => text!("{}-{}", result.kubbs[0], result.kubbs[1]),
            None => text!("VS"),
        };
        canvas.label(&words, TIE_SCORE.translate(down), white(&DISPLAY));
    }
}
