//! The knock-out, from the play-offs at the edges in to the final under the shield.

use super::page::{self, white};
use crate::art::SMALL_SHIELD;
use crate::art::fonts::{DISPLAY_LARGE, READING};
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::likeness::Likeness;
use crate::career::profile::Profile;
use crate::career::season::{Contender, LEAGUE_ROUNDS, ROUNDS, Season, Tie};
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, SCREEN, Step, Tone, centre_of, rect};
use crate::hud::Hint;
use crate::layout::season::{
    BRACKET_CAPTION, BRACKET_NOTE, BRACKET_SHIELD, BRACKET_TAG, FINALIST, NOSE, PLAY_OFF,
    SEMI_FINAL,
};
use crate::opponent::Face;
use crate::screens::bracket_lines::{draw_way, stepped};

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, profile: &Profile, hints: &[Hint]) {
    let (season, owner) = (&profile.season, profile.people.owner().likeness());
    page::draw_backdrop(canvas, font, "KNOCK-OUT", hints);
    let stages = [(PLAY_OFF, SEMI_FINAL[1]), (SEMI_FINAL, FINALIST)];
    for (round, (places, onward)) in (LEAGUE_ROUNDS..).zip(stages) {
        for (half, tie) in season.ties(round).enumerate() {
            for (side, place) in places.into_iter().enumerate() {
                let has_won = page::face_in(&tie, side) == Face::Glad;
                draw_path(canvas, place, onward, half, has_won);
                draw_side(canvas, font, owner, &tie, side, in_half(place, half));
            }
        }
    }
    for tie in season.ties(ROUNDS - 1) {
        for side in 0..2 {
            let (from, has_won) = (centre_of(FINALIST), page::face_in(&tie, side) == Face::Glad);
            let corner = Pixel::new(from.x, FINALIST.min.y - 8);
            let ends = [from, corner, Pixel::new(BRACKET_SHIELD.x, corner.y), BRACKET_SHIELD];
            draw_line(canvas, ends, side, has_won);
            draw_side(canvas, font, owner, &tie, side, in_half(FINALIST, side));
        }
    }
    canvas.sprite(&SMALL_SHIELD, BRACKET_SHIELD);
    canvas.label("THE FINAL", BRACKET_CAPTION, white(font));
    canvas.label(&note(season), BRACKET_NOTE, white(&READING));
}

fn note(season: &Season) -> Sentence {
    match (season.ending().map(|ending| ending.champion), season.round()) {
        (Some(Contender::Owner), _) => text!("The shield is yours."),
        (Some(Contender::Rival(rival)), _) => text!("{} has the shield.", rival.name()),
        (None, ..LEAGUE_ROUNDS) => text!("If the league ended today."),
        (None, _) => {
            let rival = season.next_match().and_then(|purpose| purpose.rival());
            text!("You meet {}.", rival.map_or("", |rival| rival.name()))
        }
    }
}

/// The right half mirrors the left.
const fn in_half(area: Rect, half: usize) -> Rect {
    let (width, height) = (area.max.x - area.min.x, area.max.y - area.min.y);
    if half == 0 { area } else { rect(SCREEN.max.x - area.max.x, area.min.y, width, height) }
}

fn draw_path(canvas: &mut Canvas, from: Rect, to: Rect, half: usize, is_taken: bool) {
    let (start, end, x) = (centre_of(from).y, centre_of(to).y, (from.max.x + to.min.x) / 2);
    let corners = stepped(Pixel::new(from.max.x, start), x, Pixel::new(to.min.x - 1, end));
    draw_line(canvas, corners, half, is_taken);
}

/// Through these points of the left half.
fn draw_line(canvas: &mut Canvas, corners: [Pixel; 4], half: usize, is_bold: bool) {
    draw_way(canvas, corners.map(|at| in_half(rect(at.x, at.y, 1, 1), half).min), is_bold);
}

fn draw_side(
    canvas: &mut Canvas,
    font: &Font,
    owner: Likeness,
    tie: &Tie,
    side: usize,
    place: Rect,
) {
    let Some(contender) = tie.sides[side] else {
        canvas.fill(place, Tone::Black);
        canvas.frame(place, 1, Tone::White);
        canvas.label("?", place, white(&DISPLAY_LARGE));
        return;
    };
    page::draw_crop(
        canvas,
        page::portrait(contender, page::face_in(tie, side), owner),
        NOSE,
        place,
    );
    if let Some(result) = tie.result {
        let tag = BRACKET_TAG.translate(Step::new(centre_of(place).x, place.max.y));
        let ink = if result.winning_side() == side { Tone::Black } else { Tone::White };
        canvas.fill(tag.translate(Step::new(1, -1)), Tone::Black);
        canvas.fill(tag, ink.contrast());
        canvas.frame(tag, 1, Tone::White);
        let kubbs: Words = text!("{}", result.kubbs[side]);
        canvas.label(&kubbs, tag, Pen::new(font, ink, Align::Centre));
    }
}
