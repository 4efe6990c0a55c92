//! The champions of past seasons, the latest first, and how the owner did in each.

use super::page::{self, white};
use crate::art::SMALL_SHIELD;
use crate::art::fonts::READING;
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::likeness::Likeness;
use crate::career::profile::Profile;
use crate::career::season::{Finish, PastSeason, Season};
use crate::gfx::{Align, Canvas, Font, Pen, Step, Tone, centre_of};
use crate::hud::Hint;
use crate::layout::season::{
    NOSE, ROLL_FINISH, ROLL_NAME, ROLL_NUMBER, ROLL_PITCH, ROLL_PORTRAIT, ROLL_TOTAL,
};
use crate::opponent::Face;

const SEASONS_A_LEAF: usize = 4;

pub fn leaves(season: &Season) -> usize {
    season.roll().len().div_ceil(SEASONS_A_LEAF)
}

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, profile: &Profile, leaf: usize, hints: &[Hint]) {
    let (season, owner) = (&profile.season, profile.people.owner().likeness());
    page::draw_backdrop(canvas, font, "CHAMPIONS", hints);
    let mut past = season.roll().iter().rev().skip(leaf * SEASONS_A_LEAF);
    for place in 0..SEASONS_A_LEAF as i32 {
        let along = Step::new(place * ROLL_PITCH, 0);
        match past.next() {
            Some(past) => draw_season(canvas, font, owner, past, along),
            None => {
                canvas.frame(ROLL_PORTRAIT.translate(along), 2, Tone::Grey);
                canvas.sprite(&SMALL_SHIELD, centre_of(ROLL_PORTRAIT) + along);
            }
        }
    }
    let total: Sentence = text!("You have won {} of {}.", season.shields(), season.finished());
    let set = canvas.label(&total, ROLL_TOTAL, white(&READING));
    if leaves(season) > 1 {
        let way = Step::new(0, if leaf == 0 { 1 } else { -1 });
        let beside = centre_of(set) + Step::new(set.width() / 2 + 14, 0);
        canvas.arrowhead(beside + way * 3, way, 6, Tone::White);
    }
}

fn draw_season(canvas: &mut Canvas, font: &Font, owner: Likeness, past: &PastSeason, along: Step) {
    let mut words: Words = text!("SEASON {}", past.number.min(999));
    canvas.label(&words, ROLL_NUMBER.translate(along), white(font));
    let portrait = page::portrait(past.champion, Face::Glad, owner);
    page::draw_crop(canvas, portrait, NOSE, ROLL_PORTRAIT.translate(along));
    let (name, plate) = (page::short_name(past.champion), ROLL_NAME.translate(along));
    canvas.fill(plate, Tone::White);
    canvas.label(name, plate, Pen::new(&READING, Tone::Black, Align::Centre));
    words = text!("YOU: {}", page::ordinal(past.place));
    let finish = match past.finish {
        Finish::League => "WENT HOME",
        Finish::PlayOff => "PLAY-OFF",
        Finish::SemiFinal => "SEMI-FINAL",
        Finish::Final => "FINALIST",
        Finish::Champion => "CHAMPION",
    };
    for (line, words) in (0..).zip([words.as_str(), finish]) {
        let area = ROLL_FINISH.translate(along + Step::new(0, line * ROLL_FINISH.height()));
        canvas.label(words, area, white(font));
    }
}
