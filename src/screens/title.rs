//! The title board and its menu.

use super::menu::{Choice, Menu, Row, draw_row};
use super::{AppScreen, Observation, Request, Route};
use crate::art::TITLE;
use crate::audio::Soundscape;
use crate::base::sound::Sound;
use crate::career::profile::Profile;
use crate::career::session::Purpose;
use crate::gfx::{Canvas, Font, Pixel, Tone, rect};
use crate::layout::collection::NOTICE_ON_TITLE;
use crate::layout::{TITLE_LIST, TITLE_PANEL};
use crate::play::Tick;
use crate::save::Saves;

const RESUME: &str = "RESUME";
const QUICK_GAME: &str = "QUICK GAME";

/// A label, and where it leads.
const ROWS: &[(&str, Route)] = &[
    (RESUME, Route::Game),
    (QUICK_GAME, Route::Game),
    ("TRICK SHOTS", Route::Tricks),
    ("VS PLAYDATE", Route::Versus),
    ("PASS & PLAY", Route::PassAndPlay),
    ("CLUBHOUSE", Route::Clubhouse),
];
const _: () = assert!(ROWS.len() <= 8, "the panel has room for eight rows");

pub struct Title {
    menu: Menu,
    pub can_resume: bool,
}

impl Title {
    pub const fn new() -> Self {
        Self { menu: Menu::at(0), can_resume: false }
    }

    fn rows(&self) -> &'static [(&'static str, Route)] {
        &ROWS[usize::from(!self.can_resume)..]
    }
}

impl AppScreen for Title {
    fn room_for_notice(&self) -> Option<Pixel> {
        Some(NOTICE_ON_TITLE)
    }

    fn soundscape(&self) -> Option<Soundscape> {
        Some(Soundscape::Title)
    }
}

impl Title {
    /// The bar stays on the row that the player left by.
    pub fn enter(_: &mut Tick, from: Route, _: &Profile, saves: &Saves) -> Self {
        let title = Self { can_resume: saves.matches() > 0, ..Self::new() };
        let row = title.rows().iter().position(|&(_, route)| route == from);
        Self { menu: Menu::at(row.unwrap_or(0)), ..title }
    }

    pub fn update(&mut self, tick: &mut Tick, profile: &Profile, _: &Saves) -> Option<Request> {
        if !profile.lesson_offered {
            return Some(Request::Go(Route::Lesson));
        }
        if self.menu.update(tick, self.rows().len())? != Choice::Confirm {
            return None;
        }
        tick.sound(Sound::MenuConfirm);
        Some(match self.rows()[self.menu.selected] {
            (RESUME, _) => Request::Resume(0),
            (QUICK_GAME, _) => Request::PlayComputer(Purpose::Quick, profile.setup.quick()),
            (_, route) => Request::Go(route),
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, _: &Font) {
        canvas.sprite(&TITLE, Pixel::zero());
        canvas.fill(TITLE_PANEL, Tone::White);
        canvas.frame(TITLE_PANEL.inflate(-1, -1), 3, Tone::Black);
        // Every row shows, so they close up when RESUME joins them.
        let (list, rows) = (TITLE_LIST, self.rows().len() as i32);
        let pitch = list.height() / rows;
        let top = list.min.y + list.height() % rows / 2;
        for (index, (label, _)) in self.rows().iter().enumerate() {
            let place = rect(list.min.x, top + index as i32 * pitch, list.width(), pitch);
            draw_row(canvas, place, &Row::action(label), index == self.menu.selected);
        }
    }

    pub fn observe<'a>(&self) -> Observation<'a> {
        Observation::at("title").on(Row::action(self.rows()[self.menu.selected].0))
    }
}
