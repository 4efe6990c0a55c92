//! The title board and its menu.

use super::menu::{Choice, Menu, Row, draw_row};
use super::{AppScreen, Observation, Request, Route};
use crate::art::TITLE;
use crate::audio::Soundscape;
use crate::base::sound::Sound;
use crate::career::profile::Profile;
use crate::career::session::Purpose;
use crate::gfx::{Canvas, Font, Pixel, Tone, rect};
use crate::layout::{TITLE_LIST, TITLE_PANEL};
use crate::play::Tick;
use crate::save::Saves;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TitleItem {
    Resume,
    QuickGame,
    Tour,
    VsPlaydate,
    PassAndPlay,
    Practice,
    Options,
    Clubhouse,
}

const ITEMS: [TitleItem; 8] = [
    TitleItem::Resume,
    TitleItem::QuickGame,
    TitleItem::Tour,
    TitleItem::VsPlaydate,
    TitleItem::PassAndPlay,
    TitleItem::Practice,
    TitleItem::Options,
    TitleItem::Clubhouse,
];

impl TitleItem {
    fn row(self) -> Row {
        Row::action(match self {
            Self::Resume => "RESUME",
            Self::QuickGame => "QUICK GAME",
            Self::Tour => "THE TOUR",
            Self::VsPlaydate => "VS PLAYDATE",
            Self::PassAndPlay => "PASS & PLAY",
            Self::Practice => "PRACTICE",
            Self::Options => "OPTIONS",
            Self::Clubhouse => "CLUBHOUSE",
        })
    }

    const fn route(self) -> Route {
        match self {
            Self::Resume | Self::QuickGame => Route::Game,
            Self::Tour => Route::Tour,
            Self::PassAndPlay => Route::PassAndPlay,
            Self::VsPlaydate => Route::Levels,
            Self::Practice => Route::Practice,
            Self::Options => Route::Options,
            Self::Clubhouse => Route::Clubhouse,
        }
    }
}

pub struct Title {
    menu: Menu,
    pub can_resume: bool,
}

impl Title {
    pub const fn new() -> Self {
        Self { menu: Menu::at(0), can_resume: false }
    }

    fn items(&self) -> &'static [TitleItem] {
        &ITEMS[usize::from(!self.can_resume)..]
    }
}

impl AppScreen for Title {
    fn soundscape(&self) -> Option<Soundscape> {
        Some(Soundscape::Title)
    }
}

impl Title {
    /// The bar stays on the row that the player left by.
    pub fn enter(_: &mut Tick, from: Route, _: &Profile, saves: &Saves) -> Self {
        let title = Self { can_resume: saves.matches() > 0, ..Self::new() };
        let row = title.items().iter().position(|item| item.route() == from);
        Self { menu: Menu::at(row.unwrap_or(0)), ..title }
    }

    pub fn update(&mut self, tick: &mut Tick, profile: &Profile, _: &Saves) -> Option<Request> {
        if !profile.lesson_offered {
            return Some(Request::Go(Route::Lesson));
        }
        if self.menu.update(tick, self.items().len())? != Choice::Confirm {
            return None;
        }
        tick.sound(Sound::MenuConfirm);
        Some(match self.items()[self.menu.selected] {
            TitleItem::Resume => Request::Resume(0),
            TitleItem::QuickGame => Request::PlayComputer(Purpose::Quick, profile.setup.quick()),
            item => Request::Go(item.route()),
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, _: &Font) {
        canvas.sprite(&TITLE, Pixel::zero());
        canvas.fill(TITLE_PANEL, Tone::White);
        canvas.frame(TITLE_PANEL.inflate(-1, -1), 3, Tone::Black);
        // Every row shows, so they close up when RESUME joins them.
        let (list, rows) = (TITLE_LIST, self.items().len() as i32);
        let pitch = list.height() / rows;
        let top = list.min.y + list.height() % rows / 2;
        for (index, item) in self.items().iter().enumerate() {
            let place = rect(list.min.x, top + index as i32 * pitch, list.width(), pitch);
            draw_row(canvas, place, &item.row(), index == self.menu.selected);
        }
    }

    pub fn observe<'a>(&self) -> Observation<'a> {
        Observation::at("title").on(self.items()[self.menu.selected].row())
    }
}
