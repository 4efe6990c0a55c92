//! A page of settings, each a row that left and right turn.

use core::marker::PhantomData;

use super::menu::{self, Choice, Menu, Row};
use super::{Context, Route, Screen, Shown};
use crate::Glance;
use crate::gfx::Canvas;
use crate::hud::Key;
use crate::profile::Profile;
use crate::session::Session;
use crate::sound::Sound;

pub struct Field {
    pub label: &'static str,
    /// Its value, and a sentence that says what that value does.
    pub read: fn(&Profile) -> (&'static str, &'static str),
    pub turn: fn(&mut Profile, i8),
}

pub trait Fields {
    const HEADING: &str;
    const PARENT: Route;
    const FIELDS: &[Field];
}

pub struct Form<F> {
    menu: Menu,
    fields: PhantomData<F>,
}

impl Field {
    fn row(&self, profile: &Profile) -> Row {
        Row::setting(self.label, (self.read)(profile).0)
    }
}

impl<F: Fields> Screen for Form<F> {
    fn enter(_: &mut Context, _: Route) -> Self {
        Self { menu: Menu::at(0), fields: PhantomData }
    }

    fn update(&mut self, cx: &mut Context) -> Option<Route> {
        let choice = self.menu.update(cx, F::FIELDS.len())?;
        if choice == Choice::Back {
            cx.sound(Sound::MenuBack);
            return Some(F::PARENT);
        }
        (F::FIELDS[self.menu.selected].turn)(cx.profile, choice.turn());
        if !cx.profile.settings.music {
            cx.platform.stop(Sound::TitleTune);
        }
        cx.sound(Sound::MenuMove);
        None
    }

    fn draw(&self, canvas: &mut Canvas, shown: &Shown) {
        menu::draw_backdrop(
            canvas,
            shown.font,
            F::HEADING,
            &[(Key::Pad, "CHANGE"), (Key::B, "DONE")],
        );
        let (_, help) = (F::FIELDS[self.menu.selected].read)(shown.profile);
        self.menu.draw_page(
            canvas,
            F::FIELDS.len(),
            &|index| F::FIELDS[index].row(shown.profile),
            help,
        );
    }

    fn glance<'a>(&self, profile: &Profile, _: &'a Session) -> Glance<'a> {
        Glance::at(F::HEADING).on(F::FIELDS[self.menu.selected].row(profile))
    }
}
