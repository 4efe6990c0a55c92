//! Choosing how well the computer plays.

use super::figures::{draw_block, draw_kubb};
use super::menu::{self, Choice, Menu, Row};
use super::{Context, Route, Screen, Shown};
use crate::art::LEVELS;
use crate::base::sound::Sound;
use crate::base::text;
use crate::base::words::Words;
use crate::career::profile::Profile;
use crate::career::session::{Purpose, Session};
use crate::gfx::{Align, Canvas, Pen, Pixel, Tone, rect};
use crate::hud::Key;
use crate::layout::levels::{CAPTION, KUBBS, LIST, PORTRAIT};
use crate::opponent::Level;
use crate::screens::Observation;

const HEADING: &str = "VS PLAYDATE";
/// The levels' rates from 8 m are close to whole numbers of ninths.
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
        Level::Club => (3, "As good as the average tournament team."),
        Level::Tournament => (4, "Groups tightly, and clears the field."),
        Level::Champion => (5, "Leave it nothing. It will take the rest."),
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
            draw_kubb(canvas, foot + crate::gfx::Step::new(3, 0));
        }
        foot.x += KUBBS.width() / THROWS;
    }
}

impl Screen for Levels {
    fn enter(cx: &mut Context, _: Route) -> Self {
        Self(Menu::at(cx.profile.setup.level as usize))
    }

    fn update(&mut self, cx: &mut Context) -> Option<Route> {
        match self.0.update(cx, Level::ALL.len())? {
            Choice::Confirm => {
                cx.sound(Sound::MenuConfirm);
                cx.profile.setup.level = Level::ALL[self.0.selected];
                let (setup, seed) = (cx.profile.setup, cx.seed());
                let roster = &cx.profile.roster;
                cx.session.start_against_computer(Purpose::Friendly, setup, roster, seed);
                Some(Route::Game)
            }
            Choice::Back => {
                cx.sound(Sound::MenuBack);
                Some(Route::Title)
            }
            Choice::Adjust(_) => None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shown: &Shown) {
        let (hits, help) = billing(Level::ALL[self.0.selected]);
        menu::draw_backdrop(canvas, shown.font, HEADING, &[(Key::A, "PLAY"), (Key::B, "BACK")]);
        self.0.draw(canvas, LIST, Level::ALL.len(), &row);
        canvas.sprite(&LEVELS[self.0.selected], PORTRAIT);
        draw_tally(canvas, hits);
        let caption: Words = text!("HITS {hits} IN {THROWS} FROM 8 M");
        canvas.label(&caption, CAPTION, Pen::new(shown.font, Tone::Black, Align::Centre));
        menu::draw_help(canvas, help);
    }

    fn observe<'a>(&self, _: &Profile, _: &'a Session) -> Observation<'a> {
        Observation::at(HEADING).on(row(self.0.selected))
    }
}
