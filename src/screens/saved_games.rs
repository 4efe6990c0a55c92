//! The matches in progress. It also comes up when a new match finds every place taken.

use heapless::Vec;

use super::menu::{self, Choice, Menu, Row};
use super::{AppScreen, Observation, Request, Route, standing};
use crate::base::sound::Sound;
use crate::base::text;
use crate::base::words::Words;
use crate::career::session::Purpose;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Step, Tone, centre_of, rect};
use crate::hud::{Hint, Key, Minimap};
use crate::layout::{SAVED_ANSWERS, SAVED_DETAIL, SAVED_MAP, SAVED_PANEL, SAVED_PITCH, SAVED_ROW};
use crate::play::Tick;
use crate::rules::Team;
use crate::save::PLACES;
use crate::save::Saves;
use crate::world::pieces::Layout;
use crate::world::pitch::Side;

/// The harmless answer comes first, so that two presses of A delete nothing.
const ANSWERS: [&str; 2] = ["KEEP IT", "DELETE IT"];

struct SavedGame {
    label: Words,
    detail: Words,
}

pub struct SavedGames {
    menu: Menu,
    entries: Vec<SavedGame, PLACES>,
    /// While the player is asked whether to delete the selected match.
    question: Option<Menu>,
    /// The session holds a new match, which starts once another has been given up.
    making_room: bool,
    /// Reading the matches fills a frame, so they are drawn in the next.
    is_just_listed: bool,
}

impl SavedGames {
    #[inline(never)]
    fn list(&mut self, saves: &mut Saves) {
        self.entries.clear();
        self.is_just_listed = true;
        while let Some(played) = saves.look_at(self.entries.len()) {
            let session = saves.preview();
            let other = session.benches[Team::Two as usize].name();
            let label = match session.purpose {
                Purpose::Quick => text!("QUICK GAME"),
                Purpose::Return(_) => text!("RETURN: {other}"),
                Purpose::Season(..) => text!("SEASON: {other}"),
                Purpose::KnockOut(_) => text!("KNOCK-OUT"),
                _ => text!("VS {other}"),
            };
            let [won, lost] = Team::BOTH.map(|team| session.series.wins(team));
            let detail = match won + lost {
                0 => text!("{} · {played}", standing::stage_of(session)),
                _ => text!("{} · GAMES {won}-{lost}", standing::stage_of(session)),
            };
            _ = self.entries.push(SavedGame { label, detail });
        }
        let last = self.entries.len().saturating_sub(1);
        self.menu = Menu::at(self.menu.selected.min(last));
        if self.menu.selected != last {
            saves.look_at(self.menu.selected);
        }
    }

    fn answer(&mut self, tick: &mut Tick, saves: &mut Saves, delete: bool) -> Option<Request> {
        self.question = None;
        tick.sound(if delete { Sound::MenuConfirm } else { Sound::MenuBack });
        if delete {
            saves.delete(self.menu.selected);
            self.list(saves);
        }
        (delete && self.making_room).then_some(Request::Go(Route::Game))
    }

    const fn heading(&self) -> &'static str {
        if self.making_room { "MAKE ROOM" } else { "SAVED GAMES" }
    }

    fn row(&self, index: usize) -> Row {
        Row::action(if self.question.is_some() {
            ANSWERS[index]
        } else {
            &self.entries[index].label
        })
    }

    fn draw_entry(&self, canvas: &mut Canvas, font: &Font, index: usize, line: usize) {
        let down = Step::new(0, line as i32 * SAVED_PITCH);
        let (row, detail) = (SAVED_ROW.translate(down), SAVED_DETAIL.translate(down));
        let pen = Pen::new(font, Tone::Black, Align::Left);
        let Some(entry) = self.entries.get(index) else {
            let place = row.union(&detail).inflate(-4, -3);
            canvas.frame(place, 1, Tone::Grey);
            canvas.label("FREE", place, Pen::new(font, Tone::Black, Align::Centre));
            return;
        };
        let selected = index == self.menu.selected && self.question.is_none();
        menu::draw_row(canvas, row, &Row::action(&entry.label), selected);
        canvas.label(&entry.detail, detail, pen);
        let bullet = Pixel::new(detail.min.x - 6, centre_of(detail).y);
        canvas.arrowhead(bullet, Step::new(1, 0), 4, Tone::Black);
        if line + 1 < PLACES {
            canvas.fill(rect(row.min.x + 4, detail.max.y + 1, row.width() - 8, 1), Tone::Grey);
        }
    }

    fn hints(&self) -> &'static [Hint] {
        match self.question {
            _ if self.entries.is_empty() => &[(Key::B, "BACK")],
            Some(_) => &[(Key::A, "PICK"), (Key::B, "BACK")],
            None if self.making_room => &[(Key::A, "DELETE"), (Key::B, "CANCEL")],
            None => &[(Key::A, "RESUME"), (Key::Pad, "RIGHT: DELETE"), (Key::B, "BACK")],
        }
    }
}

impl AppScreen for SavedGames {}

impl SavedGames {
    pub fn enter(_: &mut Tick, from: Route, saves: &mut Saves) -> Self {
        let making_room = from != Route::Clubhouse;
        let menu = Menu::at(if making_room { PLACES - 1 } else { 0 });
        let mut screen =
            Self { menu, entries: Vec::new(), question: None, making_room, is_just_listed: false };
        screen.list(saves);
        screen
    }

    pub fn update(&mut self, tick: &mut Tick, saves: &mut Saves) -> Option<Request> {
        if core::mem::take(&mut self.is_just_listed) {
            tick.redraw();
        }
        if let Some(question) = &mut self.question {
            let choice = question.update(tick, ANSWERS.len())?;
            let delete = choice == Choice::Confirm && question.selected == 1;
            return if matches!(choice, Choice::Adjust(_)) {
                None
            } else {
                self.answer(tick, saves, delete)
            };
        }
        let before = self.menu.selected;
        let choice = self.menu.update(tick, self.entries.len());
        if self.menu.selected != before {
            saves.look_at(self.menu.selected);
        }
        match choice? {
            Choice::Back => {
                tick.sound(Sound::MenuBack);
                Some(Request::Go(if self.making_room { Route::Title } else { Route::Clubhouse }))
            }
            _ if self.entries.is_empty() => None,
            Choice::Confirm if !self.making_room => {
                tick.sound(Sound::MenuConfirm);
                Some(Request::Resume(self.menu.selected))
            }
            Choice::Confirm | Choice::Adjust(1) => {
                tick.sound(Sound::MenuMove);
                self.question = Some(Menu::at(0));
                None
            }
            Choice::Adjust(_) => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, saves: &Saves) {
        if self.is_just_listed {
            return;
        }
        menu::draw_backdrop(canvas, font, self.heading(), self.hints());
        let help = match &self.question {
            Some(question) => {
                self.draw_entry(canvas, font, self.menu.selected, 0);
                question.draw(canvas, SAVED_ANSWERS, ANSWERS.len(), &|index| self.row(index));
                "A deleted game cannot be brought back."
            }
            None => {
                (0..PLACES).for_each(|index| self.draw_entry(canvas, font, index, index));
                match self.entries.len() {
                    0 => "Leave a game, and it will wait here.",
                    _ if self.making_room => "Every place is taken. Give one up?",
                    _ => "Each goes on from where you left it.",
                }
            }
        };
        menu::draw_help(canvas, help);
        canvas.fill(SAVED_PANEL, Tone::Black);
        if self.entries.is_empty() {
            Minimap::new(Side::A, &Layout::EMPTY, |_| false, None).draw_at(canvas, SAVED_MAP);
        } else {
            standing::draw_pitch(canvas, font, saves.preview(), SAVED_MAP);
        }
    }

    pub fn observe<'a>(&self, _: &Saves) -> Observation<'a> {
        let seen = Observation::at(self.heading());
        match self.question {
            _ if self.entries.is_empty() => seen,
            Some(question) => seen.on(self.row(question.selected)),
            None => {
                let entry = &self.entries[self.menu.selected];
                seen.on(Row::setting(&entry.label, &entry.detail))
            }
        }
    }
}
