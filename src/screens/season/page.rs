//! What the season's pages share: the bunting, the contenders' faces and the names of things.

use crate::art::SEASON_PAGE;
use crate::art::fonts::DISPLAY;
use crate::career::likeness::Likeness;
use crate::career::season::{CONTENDERS, Contender, LEAGUE_ROUNDS, Tie};
use crate::gfx::{Canvas, Font, Pixel, Sprite, Step, Tone, centre_of, rect};
use crate::hud::{Hint, draw_hints};
use crate::layout::PAGE_FOOTER;
use crate::layout::season::{HEADER, HEADER_ARROW, PIPS};
use crate::opponent::Face;
pub use crate::screens::crops::{draw_crop, white};

pub fn draw_backdrop(canvas: &mut Canvas, font: &Font, heading: &str, hints: &[Hint]) {
    canvas.sprite(&SEASON_PAGE, Pixel::zero());
    canvas.label(heading, HEADER, white(&DISPLAY));
    for way in [Step::new(-1, 0), Step::new(1, 0)] {
        canvas.arrowhead(centre_of(HEADER) + way * HEADER_ARROW, way, 6, Tone::White);
    }
    draw_hints(canvas, hints, PAGE_FOOTER, white(font));
}

/// A column of pips between two arrows, for a page that up and down leaf through.
pub fn draw_leaves(canvas: &mut Canvas, leaf: usize, leaves: usize) {
    let at = |place: i32| PIPS + Step::new(0, (2 * place + 1 - leaves as i32) * 5);
    for place in 0..leaves {
        let (middle, reach) = (at(place as i32), if place == leaf { 3 } else { 1 });
        canvas.fill(rect(middle.x, middle.y, 1, 1).inflate(reach, reach), Tone::White);
    }
    for (place, way) in [(-1, -1), (leaves as i32, 1)] {
        canvas.arrowhead(at(place) + Step::new(0, 3 * way), Step::new(0, way), 5, Tone::White);
    }
}

pub const fn portrait(
    contender: Contender,
    face: Face,
    owner: Likeness,
) -> &'static Sprite<'static> {
    match contender {
        Contender::Owner => owner.portrait(),
        Contender::Rival(rival) => rival.character().portrait(face),
    }
}

/// How one side of a tie takes it.
pub fn face_in(tie: &Tie, side: usize) -> Face {
    match tie.result {
        None => Face::Calm,
        Some(result) if result.winning_side() == side => Face::Glad,
        Some(_) => Face::Glum,
    }
}

pub const fn short_name(contender: Contender) -> &'static str {
    match contender {
        Contender::Owner => "YOU",
        Contender::Rival(rival) => rival.character().short_name,
    }
}

/// `None` for a round of the league.
pub fn stage_name(round: usize) -> Option<&'static str> {
    ["PLAY-OFF", "SEMI-FINAL", "THE FINAL"].get(round.checked_sub(LEAGUE_ROUNDS)?).copied()
}

/// Of a place that is counted from 1.
pub const fn ordinal(place: u8) -> &'static str {
    const ORDINALS: [&str; CONTENDERS] = ["1ST", "2ND", "3RD", "4TH", "5TH", "6TH", "7TH", "8TH"];
    ORDINALS[place as usize - 1]
}
