//! The title board and its menu.

use super::daily::standing::{DailyMark, DailyStanding};
use super::menu::{Choice, Menu, Row, draw_row};
use super::{AppScreen, Observation, Request, Route};
use crate::art::TITLE;
use crate::audio::Soundscape;
use crate::base::sound::Sound;
use crate::career::profile::{Gathering, Profile};
use crate::career::records::Mode;
use crate::career::session::Purpose;
use crate::challenge::Day;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Tone, rect};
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
    ("DAILY", Route::Daily),
    ("TRICK SHOTS", Route::Tricks),
    ("ENDLESS", Route::Endless),
    ("VS PLAYDATE", Route::Versus),
    ("PASS & PLAY", Route::PassAndPlay),
    ("CLUBHOUSE", Route::Clubhouse),
];
const _: () = assert!(ROWS.len() <= 8, "the panel has room for eight rows");

pub struct Title {
    menu: Menu,
    pub can_resume: bool,
    /// `None` until the first frame.
    today: Option<Day>,
}

impl Title {
    pub const fn new() -> Self {
        Self { menu: Menu::at(0), can_resume: false, today: None }
    }

    fn rows(&self) -> &'static [(&'static str, Route)] {
        &ROWS[usize::from(!self.can_resume)..]
    }
}

/// Right is then a short cut to last time's teams.
fn has_played_friends(profile: &Profile) -> bool {
    profile.people.iter().any(|it| it.records.scores[Mode::PassAndPlay as usize].played() > 0)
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
    pub fn enter(tick: &mut Tick, from: Route, profile: &Profile, saves: &Saves) -> Self {
        let title = Self {
            can_resume: saves.matches() > 0 || profile.gathering_to_resume(false).is_some(),
            today: Some(Day::of(tick.date)),
            ..Self::new()
        };
        let row = title.rows().iter().position(|&(_, route)| route == from);
        Self { menu: Menu::at(row.unwrap_or(0)), ..title }
    }

    pub fn update(&mut self, tick: &mut Tick, profile: &Profile, saves: &Saves) -> Option<Request> {
        if !profile.lesson_offered {
            return Some(Request::Go(Route::Lesson));
        }
        self.follow_the_date(tick, profile);
        let row = match self.menu.update(tick, self.rows().len())? {
            Choice::Confirm => self.menu.selected,
            // The plaque that offers it is on the left.
            Choice::Adjust(-1) if self.daily(profile).streak > 0 => self.row_of(Route::Daily),
            Choice::Adjust(1) if has_played_friends(profile) => self.row_of(Route::PassAndPlay),
            _ => return None,
        };
        tick.sound(Sound::MenuConfirm);
        Some(match self.rows()[row] {
            (RESUME, _) => match profile.gathering_to_resume(saves.matches() > 0) {
                Some(Gathering::Party) => Request::Go(Route::Party),
                Some(Gathering::KnockOut) => Request::Go(Route::KnockOut),
                None => Request::Resume(0),
            },
            (QUICK_GAME, _) => Request::PlayComputer(Purpose::Quick, profile.setup.quick()),
            (_, route) => Request::Go(route),
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        let daily = self.daily(profile);
        canvas.sprite(&TITLE, Pixel::zero());
        if daily.streak > 0 {
            daily.draw_plaque(canvas, font);
        }
        canvas.fill(TITLE_PANEL, Tone::White);
        canvas.frame(TITLE_PANEL.inflate(-1, -1), 3, Tone::Black);
        // Every row shows, so they close up when RESUME joins them.
        let (list, rows) = (TITLE_LIST, self.rows().len() as i32);
        let pitch = list.height() / rows;
        let top = list.min.y + list.height() % rows / 2;
        for (index, (label, _)) in self.rows().iter().enumerate() {
            let place = rect(list.min.x, top + index as i32 * pitch, list.width(), pitch);
            draw_row(canvas, place, &Row::action(label), index == self.menu.selected);
            let tone = if index == self.menu.selected { Tone::White } else { Tone::Black };
            if index == self.row_of(Route::Daily) {
                daily.draw_in_row(canvas, place, tone);
            } else if index == self.row_of(Route::PassAndPlay) && has_played_friends(profile) {
                canvas.label("→", place.inflate(-10, 0), Pen::new(font, tone, Align::Right));
            }
        }
    }

    pub fn observe<'a>(&self, profile: &Profile) -> Observation<'a> {
        let (label, route) = self.rows()[self.menu.selected];
        let value = (route == Route::Daily).then(|| self.daily(profile).words());
        Observation::at("title").on(Row { value, ..Row::action(label) })
    }

    fn daily(&self, profile: &Profile) -> DailyStanding {
        DailyStanding::on(self.today.unwrap_or(Day(0)), profile)
    }

    fn row_of(&self, wanted: Route) -> usize {
        self.rows().iter().position(|&(_, route)| route == wanted).unwrap_or(0)
    }

    /// At launch the bar is on the daily for somebody with a streak to keep up, and no match to
    /// resume.
    fn follow_the_date(&mut self, tick: &mut Tick, profile: &Profile) {
        let before = self.today.replace(Day::of(tick.date));
        if before != self.today {
            let DailyStanding { mark, streak, .. } = self.daily(profile);
            if before.is_none() && !self.can_resume && streak > 0 && mark != DailyMark::Done {
                self.menu.selected = self.row_of(Route::Daily);
            }
            tick.redraw();
        }
    }
}
