//! A page of settings, each a row that left and right turn.

use core::marker::PhantomData;

use super::menu::{self, Choice, Menu, Row};
use super::{Context, Route, Screen, Shown};
use crate::base::sound::Sound;
use crate::career::profile::Profile;
use crate::career::session::Session;
use crate::gfx::Canvas;
use crate::hud::Key;
use crate::screens::Observation;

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
    /// A last row: its label, where it leads, and a sentence about that.
    const DOOR: Option<(&str, Route, &str)> = None;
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

impl<F: Fields> Form<F> {
    const ROWS: usize = F::FIELDS.len() + F::DOOR.is_some() as usize;

    fn door(index: usize) -> Option<(&'static str, Route, &'static str)> {
        F::DOOR.filter(|_| index == F::FIELDS.len())
    }

    fn row(index: usize, profile: &Profile) -> Row {
        Self::door(index).map_or_else(|| F::FIELDS[index].row(profile), |door| Row::action(door.0))
    }
}

impl<F: Fields> Screen for Form<F> {
    fn enter(_: &mut Context, from: Route) -> Self {
        let came_back = F::DOOR.is_some_and(|(_, route, _)| route == from);
        Self { menu: Menu::at(if came_back { F::FIELDS.len() } else { 0 }), fields: PhantomData }
    }

    fn update(&mut self, cx: &mut Context) -> Option<Route> {
        let choice = self.menu.update(cx, Self::ROWS)?;
        if choice == Choice::Back {
            cx.sound(Sound::MenuBack);
            return Some(F::PARENT);
        }
        if let Some((_, route, _)) = Self::door(self.menu.selected) {
            return (choice == Choice::Confirm)
                .then(|| cx.sound(Sound::MenuConfirm))
                .and(Some(route));
        }
        (F::FIELDS[self.menu.selected].turn)(cx.profile, choice.turn());
        if !cx.profile.settings.music {
            cx.platform.stop(Sound::TitleTune);
        }
        cx.sound(Sound::MenuMove);
        None
    }

    fn draw(&self, canvas: &mut Canvas, shown: &Shown) {
        let (hint, help) = match Self::door(self.menu.selected) {
            Some((.., help)) => ((Key::A, "OPEN"), help),
            None => ((Key::Pad, "CHANGE"), (F::FIELDS[self.menu.selected].read)(shown.profile).1),
        };
        menu::draw_backdrop(canvas, shown.font, F::HEADING, &[hint, (Key::B, "DONE")]);
        self.menu.draw_page(canvas, Self::ROWS, &|index| Self::row(index, shown.profile), help);
    }

    fn observe<'a>(&self, profile: &Profile, _: &'a Session) -> Observation<'a> {
        Observation::at(F::HEADING).on(Self::row(self.menu.selected, profile))
    }
}
