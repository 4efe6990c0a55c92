//! The bill for the owner's next match.

use super::page::{self, white};
use crate::art::VERSUS_BATONS;
use crate::art::fonts::{DISPLAY, READING};
use crate::base::text;
use crate::base::words::Words;
use crate::career::profile::Profile;
use crate::career::purpose::Purpose;
use crate::career::season::{Contender, LEAGUE_ROUNDS};
use crate::gfx::{Align, Canvas, Font, Pen, Step, Tone};
use crate::hud::{Hint, draw_hints};
use crate::layout::PAGE_FOOTER;
use crate::layout::season::{BUBBLE, BUBBLE_TAIL, FORM, NAMES, PORTRAITS, STAGE, VERSUS};
use crate::opponent::{Face, Rival};
use crate::screens::tour::{draw_ground, draw_portrait, draw_terms};

/// What a rival says: from above the owner in the table or before it means anything, from below,
/// and in the knock-out.
const TALK: [[&str; 3]; Rival::ALL.len()] = [
    [
        "I drew the table myself. I am at the top.",
        "Tables are for eating at, anyway.",
        "I am allowed to stay up for this one!",
    ],
    [
        "It is a long summer. Sit down a moment.",
        "I am saving myself for September.",
        "I have ironed the cap.",
    ],
    [
        "I do not look at the table. Much.",
        "The last shall be first. I have it in writing.",
        "Many are called, but few are chosen.",
    ],
    [
        "Nice view from up here in the tower.",
        "I always come in with the tide.",
        "Sink or swim, friend. I am off duty.",
    ],
    ["Tall trees get the sun.", "Roots first. Then up.", "One of us is firewood."],
    [
        "You may follow in my tracks.",
        "I like a target with a head start.",
        "One shot each. How restful.",
    ],
    [
        "I have already calculated the final table.",
        "The sample is still far too small.",
        "A single trial? Most unscientific.",
    ],
    [
        "We have kept you a place. Lower down.",
        "We are letting you warm our seat.",
        "The shield would go well with our eyes.",
    ],
];

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, profile: &Profile, hints: &[Hint]) {
    let (season, owner) = (&profile.season, profile.people.owner());
    let Some(purpose @ Purpose::Season(rival, _)) = season.next_match() else { return };
    let (round, sides) = (season.round(), [Contender::Owner, Contender::Rival(rival)]);
    let places = sides.map(|contender| season.place_of(contender, round));
    let (face, talk) = match round {
        LEAGUE_ROUNDS.. => (Face::Cross, 2),
        1.. if places[0] < places[1] => (Face::Calm, 1),
        1.. => (Face::Glad, 0),
        0 => (Face::Calm, 0),
    };
    let mut words: Words = text!("SEASON {}", season.number());
    draw_ground(canvas, font, rival, &words);
    canvas.sprite(&VERSUS_BATONS, VERSUS);
    words = text!("ROUND {} OF {LEAGUE_ROUNDS}", round + 1);
    canvas.label(page::stage_name(round).unwrap_or(&words), STAGE, white(&DISPLAY));

    let names = [owner.name(), rival.character().short_name];
    let ratings = [owner.rating.points(), rival.character().rating];
    for (side, align) in [Align::Left, Align::Right].into_iter().enumerate() {
        draw_portrait(canvas, page::portrait(sides[side], face, owner.likeness()), PORTRAITS[side]);
        canvas.label(names[side], NAMES[side], Pen::new(&DISPLAY, Tone::White, align));
        words = match round {
            0 => text!("RATED {}", ratings[side]),
            _ => text!("{} · RATED {}", page::ordinal(places[side]), ratings[side]),
        };
        canvas.label(&words, FORM[side], Pen::new(font, Tone::White, align));
    }
    for (x, y) in [(0, -3), (-1, -1), (-3, 0)] {
        canvas.fill(BUBBLE.inflate(x, y), Tone::White);
    }
    canvas.arrowhead(BUBBLE_TAIL, Step::new(0, -1), 7, Tone::White);
    canvas.label(
        TALK[rival as usize][talk],
        BUBBLE,
        Pen::new(&READING, Tone::Black, Align::Centre),
    );
    draw_terms(canvas, font, purpose);
    draw_hints(canvas, hints, PAGE_FOOTER, white(font));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_fits_the_bubble() {
        for line in TALK.as_flattened() {
            assert!(READING.width(line) <= BUBBLE.width() - 12, "{line}");
        }
    }
}
