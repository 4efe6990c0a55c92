//! The card of the team that takes the horse home.

use crate::art::fonts::READING;
use crate::art::{BIG_HORSE, SEASON_CARD};
use crate::base::text;
use crate::base::words::Sentence;
use crate::career::knock_out::{KnockOut, KnockOutTie, TeamNumber, TieSide};
use crate::gfx::{Canvas, Font, Pixel, centre_of, rect};
use crate::hud::{Key, draw_hints};
use crate::layout::party::{CARD_PICTURE, CHAMPION_FACES, CHAMPION_LINE};
use crate::layout::{CARD_HEADING, CARD_HINTS};
use crate::screens::card::draw_heading;
use crate::screens::crops::{draw_face, white};

const WIDEST_FACE: i32 = 64;

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, knock_out: &KnockOut, team: TeamNumber) {
    let (squad, area) = (&knock_out.teams()[team], CHAMPION_FACES);
    let players = squad.members().len() as i32;
    canvas.sprite(&SEASON_CARD, Pixel::zero());
    canvas.sprite(&BIG_HORSE, CARD_PICTURE);
    let kicker = if players == 1 { "CHAMPION" } else { "CHAMPIONS" };
    draw_heading(canvas, kicker, &squad.name(), CARD_HEADING);
    let pitch = (area.width() / players).min(WIDEST_FACE);
    for (number, member) in (0..).zip(squad.members()) {
        let left = centre_of(area).x + (2 * number - players) * pitch / 2;
        let window = rect(left + 1, area.min.y, pitch - 2, area.height());
        draw_face(canvas, member.likeness.portrait(), window);
    }
    for side in knock_out.sides(KnockOutTie::FINAL) {
        if let TieSide::Team(other) = side
            && other != team
        {
            let line: Sentence = text!("Second: {}", knock_out.teams()[other].name());
            canvas.label(&line, CHAMPION_LINE, white(&READING));
        }
    }
    draw_hints(canvas, &[(Key::A, "AGAIN"), (Key::B, "DONE")], CARD_HINTS, white(font));
}
