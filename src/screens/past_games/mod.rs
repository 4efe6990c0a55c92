//! The finished games, latest first, and the score sheet of each.

mod sheet;

use super::figures::draw_kubb;
use super::menu::{self, Choice, Menu, Row};
use super::tour::Badge;
use super::{AppScreen, Observation, Request, Route};
use crate::art::GROUNDS;
use crate::art::fonts::READING;
use crate::base::platform::Platform;
use crate::base::sound::Sound;
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::roster;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, Step, Stroke, Tone, centre_of, rect};
use crate::hud::Key;
use crate::layout::past_games::{
    EMPTY_KUBBS, EMPTY_NOTE, EMPTY_SCENE, ENTRY, ENTRY_NAMES, ENTRY_NUMBER,
};
use crate::play::Tick;
use crate::save::Saves;
use crate::save::archive::SheetSummary;
use crate::world::ground::Ground;
use crate::world::pitch::Side;

const HEADING: &str = "PAST GAMES";
/// Only these are read from the disk, however many there are.
const GAMES_A_PAGE: usize = 6;

enum PastGame {
    Unread,
    /// The file is gone, or is something else.
    NoSheet,
    Game(SheetSummary),
}

pub struct PastGames {
    count: usize,
    games: Menu,
    /// The page that the bar is on.
    page: [PastGame; GAMES_A_PAGE],
    /// Of those games' files, and 0 past the last.
    numbers: [u32; GAMES_A_PAGE],
    /// The open sheet's bar.
    sheet: Option<Menu>,
}

impl PastGames {
    /// Of the list's rows.
    const fn first_on_page(&self) -> usize {
        self.games.selected / GAMES_A_PAGE * GAMES_A_PAGE
    }

    const fn number(&self, row: usize) -> u32 {
        self.numbers[row % GAMES_A_PAGE]
    }

    fn turn_page(&mut self, listed: &[u32]) {
        let mut numbers = listed.iter().rev().skip(self.first_on_page()).copied();
        self.numbers.fill_with(|| numbers.next().unwrap_or(0));
        self.page = [const { PastGame::Unread }; _];
    }

    const fn chosen(&self) -> Option<&SheetSummary> {
        match &self.page[self.games.selected % GAMES_A_PAGE] {
            PastGame::Game(game) => Some(game),
            PastGame::Unread | PastGame::NoSheet => None,
        }
    }

    /// Reads one file, the chosen one first, since a page of them would take more than a frame.
    fn read_on(&mut self, tick: &mut Tick, saves: &mut Saves, disk: &mut dyn Platform) {
        let chosen = self.games.selected % GAMES_A_PAGE;
        let unread = |&place: &usize| matches!(self.page[place], PastGame::Unread);
        let Some(place) = [chosen].into_iter().chain(0..GAMES_A_PAGE).find(unread) else { return };
        let number = self.number(self.first_on_page() + place);
        let summary = (number > 0).then(|| saves.archive.summary(disk, number));
        self.page[place] = summary.flatten().map_or(PastGame::NoSheet, PastGame::Game);
        tick.redraw();
    }

    fn draw_entry(&self, canvas: &mut Canvas, font: &Font, place: usize) {
        let (row, down) =
            (self.first_on_page() + place, Step::new(0, place as i32 * ENTRY.height()));
        let tone = menu::draw_bar(
            canvas,
            ENTRY.translate(down).inflate(0, -1),
            row == self.games.selected,
        );
        if place > 0 {
            draw_dotted_rule(canvas, ENTRY.inflate(-12, 0), ENTRY.min.y + down.y - 1);
        }
        let pen = |align| Pen::new(font, tone, align);
        let number: Words = text!("{}", self.number(row) % 10_000);
        canvas.label(&number, ENTRY_NUMBER.translate(down), pen(Align::Right));
        let names = ENTRY_NAMES.translate(down);
        let game = match &self.page[place] {
            PastGame::Unread => return,
            PastGame::NoSheet => {
                canvas.label("NO SHEET", names, pen(Align::Centre));
                return;
            }
            PastGame::Game(game) => game,
        };
        canvas.label("V", names, pen(Align::Centre));
        let middle = centre_of(names);
        for (side, way, align) in [(Side::A, -1, Align::Right), (Side::B, 1, Align::Left)] {
            let at = Pixel::new(middle.x + way * 14, middle.y - 5);
            let name = canvas.text(&roster::printable(&game.names[side]), at, pen(align));
            if game.winner == Some(side) {
                let x = if way < 0 { name.min.x - 11 } else { name.max.x + 10 };
                canvas.sprite(Badge::Crown.sprite(), Pixel::new(x, middle.y));
            }
        }
    }
}

fn draw_dotted_rule(canvas: &mut Canvas, across: Rect, y: i32) {
    let [from, to] = [across.min.x, across.max.x].map(|x| Pixel::new(x, y).to_f32());
    canvas.line(from, to, Stroke { dashes: (1, 3), ..Stroke::solid(1, Tone::Black) });
}

fn draw_empty(canvas: &mut Canvas) {
    let cottage = &GROUNDS[Ground::Cottage as usize];
    canvas.within(EMPTY_SCENE, |canvas| canvas.sprite(cottage, Pixel::new(0, EMPTY_SCENE.min.y)));
    for number in 0..5 {
        draw_kubb(canvas, Pixel::new(EMPTY_KUBBS.min.x + 10 + number * 32, EMPTY_KUBBS.max.y));
    }
    canvas.fill(rect(EMPTY_KUBBS.min.x, EMPTY_KUBBS.max.y, EMPTY_KUBBS.width(), 2), Tone::Black);
    canvas.label(
        "Nothing has fallen yet.",
        EMPTY_NOTE,
        Pen::new(&READING, Tone::Black, Align::Centre),
    );
    menu::draw_help(canvas, "Each finished game leaves its sheet here.");
}

impl AppScreen for PastGames {}

impl PastGames {
    pub fn enter(tick: &mut Tick, _: Route, saves: &mut Saves, disk: &mut dyn Platform) -> Self {
        _ = saves.archive.list(disk);
        let (listed, page) = (saves.archive.listed(), [const { PastGame::Unread }; _]);
        let mut screen =
            Self { count: listed.len(), games: Menu::at(0), page, numbers: [0; _], sheet: None };
        screen.turn_page(listed);
        screen.read_on(tick, saves, disk);
        screen
    }

    pub fn update(
        &mut self,
        tick: &mut Tick,
        saves: &mut Saves,
        disk: &mut dyn Platform,
    ) -> Option<Request> {
        if let Some(bar) = &mut self.sheet {
            if saves.archive.sheet.read_on() {
                tick.redraw();
            }
            if bar.update(tick, saves.archive.sheet.lines().len())? == Choice::Back {
                tick.sound(Sound::MenuBack);
                self.sheet = None;
            }
            return None;
        }
        let first = self.first_on_page();
        let choice = self.games.update(tick, self.count);
        if let Some(Choice::Adjust(by)) = choice {
            let leap = isize::from(by) * GAMES_A_PAGE as isize;
            let last = self.count.saturating_sub(1);
            self.games.selected = self.games.selected.saturating_add_signed(leap).min(last);
            tick.sound(Sound::MenuMove);
        }
        if self.first_on_page() != first {
            self.turn_page(saves.archive.listed());
        }
        if choice != Some(Choice::Confirm) || self.chosen().is_none() {
            self.read_on(tick, saves, disk);
        }
        match choice? {
            Choice::Confirm => {
                let number = self.number(self.games.selected);
                let opened = self.chosen().is_some() && saves.archive.open(disk, number);
                self.sheet = opened.then_some(Menu::at(0));
                tick.sound(if opened { Sound::MenuConfirm } else { Sound::MenuRefuse });
            }
            Choice::Back => {
                tick.sound(Sound::MenuBack);
                return Some(Request::Go(Route::Clubhouse));
            }
            Choice::Adjust(_) => {}
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, saves: &Saves) {
        if let (Some(bar), Some(game)) = (&self.sheet, self.chosen()) {
            return sheet::draw(canvas, font, saves, game, bar.selected);
        }
        let hints = [(Key::B, "BACK"), (Key::Pad, "PAGE")];
        let hints = &hints[..1 + usize::from(self.count > GAMES_A_PAGE)];
        let read = self.chosen().map(|_| (Key::A, "READ"));
        let hints: heapless::Vec<_, 3> = read.into_iter().chain(hints.iter().copied()).collect();
        menu::draw_backdrop(canvas, font, HEADING, &hints);
        if self.count == 0 {
            return draw_empty(canvas);
        }
        for place in 0..GAMES_A_PAGE.min(self.count - self.first_on_page()) {
            self.draw_entry(canvas, font, place);
        }
        let number = self.number(self.games.selected);
        let help: Sentence = match self.chosen() {
            Some(game) if is_date(&game.date) => text!("Game {number}, {}.", game.date),
            Some(_) => text!("Game {number}."),
            None => text!("This file is no score sheet."),
        };
        menu::draw_help(canvas, &help);
    }

    pub fn observe<'a>(&self, _: &Saves) -> Observation<'a> {
        let (screen, label): (_, Words) = match &self.sheet {
            Some(bar) => ("score sheet", text!("TURN {}", bar.selected + 1)),
            None => (HEADING, text!("GAME {}", self.number(self.games.selected))),
        };
        Observation::at(screen).on(Row::action(&label))
    }
}

/// The owner may have edited the file.
fn is_date(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-')
}
