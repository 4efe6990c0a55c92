//! The matches in progress. It also comes up when a new match finds every place taken.

use heapless::Vec;

use super::menu::{self, Choice, Menu, Row};
use super::{Context, Route, Screen, Shown, standing};
use crate::art::fonts::READING;
use crate::gfx::{Align, Canvas, Pen, Tone};
use crate::hud::{Hint, Key, Sentence, Words};
use crate::layout::{PAGE_HELP, PAGE_LIST, SAVED_LIST, SAVED_MAP, SAVED_PANEL};
use crate::profile::Profile;
use crate::save::{Date, PLACES};
use crate::session::Session;
use crate::sound::Sound;
use crate::{Glance, text};

/// The harmless answer comes first, so that two presses of A delete nothing.
const ANSWERS: [&str; 2] = ["KEEP IT", "DELETE IT"];

pub struct SavedGames {
    menu: Menu,
    labels: Vec<Words, PLACES>,
    played: Option<Date>,
    /// While the player is asked whether to delete the selected match.
    question: Option<Menu>,
    /// The session holds a new match, which starts once another has been given up.
    making_room: bool,
}

impl SavedGames {
    #[inline(never)]
    fn list(&mut self, cx: &mut Context) {
        self.labels.clear();
        for index in 0..cx.saves.matches() {
            cx.saves.look_at(index);
            _ = self.labels.push(text!("VS {}", cx.saves.preview().seats[1].name));
        }
        self.menu = Menu::at(self.menu.selected.min(self.labels.len().saturating_sub(1)));
        self.played = cx.saves.look_at(self.menu.selected);
    }

    fn answer(&mut self, cx: &mut Context, delete: bool) -> Option<Route> {
        self.question = None;
        cx.sound(if delete { Sound::MenuConfirm } else { Sound::MenuBack });
        if delete {
            cx.saves.delete(self.menu.selected);
            self.list(cx);
        }
        (delete && self.making_room).then_some(Route::Game)
    }

    const fn heading(&self) -> &'static str {
        if self.making_room { "MAKE ROOM" } else { "SAVED GAMES" }
    }

    fn row(&self, index: usize) -> Row {
        Row::action(if self.question.is_some() { ANSWERS[index] } else { &self.labels[index] })
    }

    fn hints(&self) -> &'static [Hint] {
        match self.question {
            _ if self.labels.is_empty() => &[(Key::B, "BACK")],
            Some(_) => &[(Key::A, "PICK"), (Key::B, "BACK")],
            None if self.making_room => &[(Key::A, "DELETE"), (Key::B, "CANCEL")],
            None => &[(Key::A, "RESUME"), (Key::Pad, "RIGHT: DELETE"), (Key::B, "BACK")],
        }
    }
}

impl Screen for SavedGames {
    fn enter(cx: &mut Context, from: Route) -> Self {
        let making_room = from != Route::Clubhouse;
        let menu = Menu::at(if making_room { PLACES - 1 } else { 0 });
        let mut screen =
            Self { menu, labels: Vec::new(), played: None, question: None, making_room };
        screen.list(cx);
        screen
    }

    fn update(&mut self, cx: &mut Context) -> Option<Route> {
        if let Some(question) = &mut self.question {
            let choice = question.update(cx, ANSWERS.len())?;
            let delete = choice == Choice::Confirm && question.selected == 1;
            return if matches!(choice, Choice::Adjust(_)) {
                None
            } else {
                self.answer(cx, delete)
            };
        }
        let before = self.menu.selected;
        let choice = self.menu.update(cx, self.labels.len());
        if self.menu.selected != before {
            self.played = cx.saves.look_at(self.menu.selected);
        }
        match choice? {
            Choice::Back => {
                cx.sound(Sound::MenuBack);
                Some(if self.making_room { Route::Title } else { Route::Clubhouse })
            }
            _ if self.labels.is_empty() => None,
            Choice::Confirm if !self.making_room => {
                cx.sound(Sound::MenuConfirm);
                cx.saves.resume(self.menu.selected, cx.session).then_some(Route::Game)
            }
            Choice::Confirm | Choice::Adjust(1) => {
                cx.sound(Sound::MenuMove);
                self.question = Some(Menu::at(0));
                None
            }
            Choice::Adjust(_) => None,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shown: &Shown) {
        menu::draw_backdrop(canvas, shown.font, self.heading(), self.hints());
        let pen = Pen::new(&READING, Tone::Black, Align::Centre);
        let Some(played) = self.played else {
            canvas.label("No game is in progress.", PAGE_LIST, pen);
            canvas.label("Leave a game, and it will wait here.", PAGE_HELP, pen);
            return;
        };
        let session = shown.saves.preview();
        let help: Sentence = match self.question {
            Some(_) => text!("A deleted game cannot be brought back."),
            None if self.making_room => text!("All {PLACES} places are taken. Give one up?"),
            None => text!("{} · {played}", standing::stage_of(session)),
        };
        let (menu, rows) = match &self.question {
            Some(question) => (question, ANSWERS.len()),
            None => (&self.menu, self.labels.len()),
        };
        menu.draw(canvas, SAVED_LIST, rows, &|index| self.row(index));
        menu::draw_help(canvas, &help);
        canvas.fill(SAVED_PANEL, Tone::Black);
        standing::draw_pitch(canvas, shown.font, session, SAVED_MAP);
    }

    fn glance<'a>(&self, _: &Profile, _: &'a Session) -> Glance<'a> {
        let glance = Glance::at(self.heading());
        match self.question {
            _ if self.labels.is_empty() => glance,
            question => glance.on(self.row(question.unwrap_or(self.menu).selected)),
        }
    }
}
