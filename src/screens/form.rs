//! A page of settings, each a row that left and right turn.

use core::marker::PhantomData;

use super::menu::{self, Choice, Menu, Row};
use super::{AppScreen, Observation, Request, Route};
use crate::base::sound::Sound;
use crate::career::profile::Profile;
use crate::gfx::{Canvas, Font};
use crate::hud::Key;
use crate::play::Tick;

pub struct Field {
    pub label: &'static str,
    /// Its value, and a sentence that says what that value does.
    pub read: fn(&Profile) -> (&'static str, &'static str),
    pub turn: fn(&mut Profile, i8),
}

pub trait Fields {
    const HEADING: &str;
    /// The pages that lead here. It goes back to the one that it came from, or else the first.
    const PARENTS: &[Route];
    const FIELDS: &[Field];
    /// A last row: its label, where it leads, and a sentence about that.
    const DOOR: Option<(&str, Route, &str)> = None;
}

pub struct Form<F> {
    menu: Menu,
    parent: Route,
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

impl<F: Fields> AppScreen for Form<F> {}

impl<F: Fields> Form<F> {
    pub fn enter(_: &mut Tick, from: Route, _: &mut Profile) -> Self {
        let came_back = F::DOOR.is_some_and(|(_, route, _)| route == from);
        let menu = Menu::at(if came_back { F::FIELDS.len() } else { 0 });
        let parent = if F::PARENTS.contains(&from) { from } else { F::PARENTS[0] };
        Self { menu, parent, fields: PhantomData }
    }

    pub fn update(&mut self, tick: &mut Tick, profile: &mut Profile) -> Option<Request> {
        let choice = self.menu.update(tick, Self::ROWS)?;
        if choice == Choice::Back {
            tick.sound(Sound::MenuBack);
            return Some(Request::Go(self.parent));
        }
        if let Some((_, route, _)) = Self::door(self.menu.selected) {
            return (choice == Choice::Confirm)
                .then(|| tick.sound(Sound::MenuConfirm))
                .and(Some(Request::Go(route)));
        }
        (F::FIELDS[self.menu.selected].turn)(profile, choice.turn());
        tick.sound(Sound::MenuMove);
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        let (hint, help) = match Self::door(self.menu.selected) {
            Some((.., help)) => ((Key::A, "OPEN"), help),
            None => ((Key::Pad, "CHANGE"), (F::FIELDS[self.menu.selected].read)(profile).1),
        };
        menu::draw_backdrop(canvas, font, F::HEADING, &[hint, (Key::B, "DONE")]);
        self.menu.draw_page(canvas, Self::ROWS, &|index| Self::row(index, profile), help);
    }

    pub fn observe<'a>(&self, profile: &Profile) -> Observation<'a> {
        Observation::at(F::HEADING).on(Self::row(self.menu.selected, profile))
    }
}
