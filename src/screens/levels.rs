//! Choosing how well the computer plays.

use super::figures::{draw_block, draw_kubb};
use super::menu::{self, Choice, Menu, Row};
use super::{AppScreen, Observation, Request, Route};
use crate::art::fonts::DISPLAY;
use crate::base::sound::Sound;
use crate::base::text;
use crate::base::words::Words;
use crate::career::profile::Profile;
use crate::career::rating::Rating;
use crate::career::session::Purpose;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Step, Tone, centre_of, rect};
use crate::hud::Key;
use crate::layout::levels::{CAPTION, KUBBS, LIST, NAME, OWN_RATING, PANEL, PORTRAIT, RATED};
use crate::opponent::{Character, Face, Level};
use crate::play::Tick;

const HEADING: &str = "FRIENDLY";
/// A level's skill is shown as hits in this many throws. Every level's rate is close to a whole
/// number of ninths.
const THROWS: i32 = 9;

pub struct Levels(Menu);

fn row(index: usize) -> Row {
    Row::action(Level::ALL[index].name())
}

/// Its hits from 8 m in [`THROWS`], and a sentence about it.
const fn billing(level: Level) -> (i32, &'static str) {
    match level {
        Level::Beginner => (1, "Has just found out which end to hold."),
        Level::Garden => (2, "Plays every midsummer, after the herring."),
        Level::Club => (3, "The treasurer. As good as an average team."),
        Level::Tournament => (4, "Groups tightly, and clears the field."),
        Level::Champion => (5, "Leave him nothing. He will take the rest."),
    }
}

/// A row of kubbs, of which `hits` lie felled.
fn draw_tally(canvas: &mut Canvas, hits: i32) {
    let mut foot = Pixel::new(KUBBS.min.x + 2, KUBBS.max.y);
    canvas.fill(rect(KUBBS.min.x, KUBBS.max.y, KUBBS.width(), 2), Tone::Black);
    for number in 0..THROWS {
        if number < hits {
            draw_block(canvas, rect(foot.x, foot.y - 8, 16, 8), Tone::Grey);
        } else {
            draw_kubb(canvas, foot + Step::new(3, 0));
        }
        foot.x += KUBBS.width() / THROWS;
    }
}

impl AppScreen for Levels {}

/// A framed portrait over a name plate.
fn draw_player(canvas: &mut Canvas, font: &Font, character: &Character, is_suggested: bool) {
    canvas.fill(PANEL, Tone::Black);
    canvas.fill(PORTRAIT.inflate(2, 2), Tone::White);
    canvas.sprite(character.portrait(Face::Calm), PORTRAIT.min);
    canvas.frame(PANEL.inflate(-2, -2), 1, Tone::White);
    canvas.label(character.short_name, NAME, Pen::new(&DISPLAY, Tone::White, Align::Centre));
    let caption = if is_suggested { "SUGGESTED ·" } else { "RATED" };
    let rated: Words = text!("{caption} {}", character.rating);
    canvas.label(&rated, RATED, Pen::new(font, Tone::White, Align::Centre));
}

/// A tag with the owner's rating, which points at the level that is nearest it.
fn draw_own_rating(canvas: &mut Canvas, font: &Font, rating: Rating, selected: Level) {
    let level = rating.suggested_level();
    let tag = OWN_RATING.translate(Step::new(0, level as i32 * menu::ROW_HEIGHT));
    let tone = if level == selected { Tone::White } else { Tone::Black };
    canvas.fill(tag, tone);
    canvas.arrowhead(Pixel::new(tag.min.x - 7, centre_of(tag).y), Step::new(-1, 0), 7, tone);
    let words: Words = text!("YOU {}", rating.points());
    canvas.label(&words, tag, Pen::new(font, tone.contrast(), Align::Centre));
}

impl Levels {
    pub fn enter(_: &mut Tick, _: Route, profile: &mut Profile) -> Self {
        Self(Menu::at(profile.setup.level as usize))
    }

    pub fn update(&mut self, tick: &mut Tick, profile: &mut Profile) -> Option<Request> {
        match self.0.update(tick, Level::ALL.len())? {
            Choice::Confirm => {
                tick.sound(Sound::MenuConfirm);
                profile.setup.level = Level::ALL[self.0.selected];
                Some(Request::PlayComputer(Purpose::Friendly, profile.setup))
            }
            Choice::Back => {
                tick.sound(Sound::MenuBack);
                Some(Request::Go(Route::Versus))
            }
            Choice::Adjust(_) => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        let (level, rating) = (Level::ALL[self.0.selected], profile.people.owner().rating);
        let (hits, help) = billing(level);
        menu::draw_backdrop(canvas, font, HEADING, &[(Key::A, "PLAY"), (Key::B, "BACK")]);
        self.0.draw(canvas, LIST, Level::ALL.len(), &row);
        draw_own_rating(canvas, font, rating, level);
        draw_player(canvas, font, level.character(), level == rating.suggested_level());
        draw_tally(canvas, hits);
        let caption: Words = text!("HITS {hits} IN {THROWS} FROM 8 M");
        canvas.label(&caption, CAPTION, Pen::new(font, Tone::Black, Align::Centre));
        menu::draw_help(canvas, help);
    }

    pub fn observe<'a>(&self, _: &Profile) -> Observation<'a> {
        Observation::at(HEADING).on(row(self.0.selected))
    }
}
