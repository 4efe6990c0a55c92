//! The cards that open and close a season.

use super::page;
use crate::art::{SEASON_CARD, SHIELD, SMALL_SHIELD};
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::profile::Profile;
use crate::career::season::{CONTENDERS, Contender, Finish, PastSeason, Season};
use crate::gfx::{Canvas, Font};
use crate::hud::Hint;
use crate::layout::season::{CARD_PORTRAIT, CARD_SHIELD, CARD_SMALL_SHIELD};
use crate::opponent::Face;
use crate::screens::card::Card;
use crate::screens::tour::draw_portrait;

const PLACES: [&str; CONTENDERS] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "last"];

#[inline(never)]
pub fn draw_opening(canvas: &mut Canvas, font: &Font, season: &Season, hints: &[Hint]) {
    let kicker: Words = text!("SEASON {}", season.number());
    let referee: Sentence = match season.referee() {
        Some(rival) => text!("{} referees.", rival.name()),
        None => Sentence::new(),
    };
    let lines = &["A league of seven matches.", "The top six fight for the shield.", &referee];
    Card { board: &SEASON_CARD, kicker: &kicker, name: "THE SHIELD", lines, hints }
        .draw(canvas, font);
    canvas.sprite(&SHIELD, CARD_SHIELD);
}

#[inline(never)]
pub fn draw_champion(
    canvas: &mut Canvas,
    font: &Font,
    profile: &Profile,
    ending: &PastSeason,
    hints: &[Hint],
) {
    let name = match ending.champion {
        Contender::Owner => profile.people.owner().name(),
        rival => page::short_name(rival),
    };
    let won: Sentence = text!("Season {} is over.", ending.number);
    let place: Sentence =
        text!("You came {} in the league.", PLACES[usize::from(ending.place) - 1]);
    let finish = match ending.finish {
        Finish::League => "Only the top six went on.",
        Finish::PlayOff => "You went out in the play-off.",
        Finish::SemiFinal => "You reached the semi-final.",
        Finish::Final => "You were one match away.",
        Finish::Champion => "Your name goes on the shield.",
    };
    Card { board: &SEASON_CARD, kicker: "CHAMPION", name, lines: &[&won, &place, finish], hints }
        .draw(canvas, font);
    let portrait = page::portrait(ending.champion, Face::Glad, profile.people.owner().likeness());
    draw_portrait(canvas, portrait, CARD_PORTRAIT);
    canvas.sprite(&SMALL_SHIELD, CARD_SMALL_SHIELD);
}
