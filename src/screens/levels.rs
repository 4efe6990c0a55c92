//! Choosing how well the computer plays.

use super::menu::{self, Choice, Menu, Row};
use super::{Context, Route, Screen, Shown};
use crate::Glance;
use crate::gfx::Canvas;
use crate::hud::Key;
use crate::opponent::Level;
use crate::profile::Profile;
use crate::session::{Purpose, Session};
use crate::sound::Sound;

pub struct Levels(Menu);

fn row(index: usize) -> Row {
    Row::action(Level::ALL[index].name())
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
                let seed = cx.seed();
                cx.session.start_against_computer(
                    Purpose::Friendly,
                    cx.profile.setup,
                    &cx.profile.roster,
                    seed,
                );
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
        let help = match Level::ALL[self.0.selected] {
            Level::Beginner => "Hits one in eight from 8 metres.",
            Level::Garden => "Hits about one in four from 8 metres.",
            Level::Club => "Hits one in three from 8 metres.",
            Level::Tournament => "Hits four in nine from 8 metres.",
            Level::Champion => "Hits three in five from 8 metres.",
        };
        menu::draw_backdrop(
            canvas,
            shown.font,
            "VS PLAYDATE",
            &[(Key::A, "PLAY"), (Key::B, "BACK")],
        );
        self.0.draw_page(canvas, Level::ALL.len(), &row, help);
    }

    fn glance<'a>(&self, _: &Profile, _: &'a Session) -> Glance<'a> {
        Glance::at("VS PLAYDATE").on(row(self.0.selected))
    }
}
