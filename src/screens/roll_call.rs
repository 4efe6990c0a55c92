//! The page on which people are picked for a party or a knock-out.

use super::Observation;
use super::menu::{self, Choice, Menu, Row};
use super::people::{NamePicker, Naming};
use crate::base::sound::Sound;
use crate::career::people::{MOST_PEOPLE, People, PersonId};
use crate::gfx::{Canvas, Font, Tone};
use crate::hud::{Hint, Key};
use crate::layout::party::{ROLL_LIST, ROLL_PANEL, UNFINISHED_ANSWERS};
use crate::play::Tick;
use crate::save::Saves;

/// For somebody who wants to play now, and pick a name later.
const TREES: [&str; 16] = [
    "BIRCH", "ROWAN", "ELM", "HAZEL", "OAK", "WILLOW", "PINE", "ASPEN", "ALDER", "MAPLE", "HOLLY",
    "LARCH", "YEW", "LINDEN", "CEDAR", "JUNIPER",
];

/// A row that its owner gives a meaning to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RollRow {
    /// One of those above the people.
    Heading(usize),
    Person(PersonId),
}

/// What a row says, and what the page says while the bar is on it.
pub struct RollLine {
    pub row: Row,
    pub hint: Hint,
    pub help: &'static str,
}

pub type RollLines<'a> = &'a dyn Fn(RollRow) -> RollLine;

/// Its owner's rows, everybody, and two rows that add somebody.
pub struct RollCall {
    headings: usize,
    menu: Menu,
    picker: Option<NamePicker>,
}

impl RollCall {
    pub const fn new(headings: usize) -> Self {
        Self { headings, menu: Menu::at(0), picker: None }
    }

    /// `None` on the rows that add somebody.
    pub fn selected(&self, people: &People) -> Option<RollRow> {
        self.row_at(self.menu.selected, people)
    }

    /// What was chosen, and on which row. Somebody new comes back as confirmed.
    pub fn update(
        &mut self,
        tick: &mut Tick,
        people: &mut People,
        saves: &mut Saves,
    ) -> Option<(RollRow, Choice)> {
        if let Some(picker) = &mut self.picker {
            let naming = picker.update(tick, people, saves)?;
            self.picker = None;
            let Naming::Added(person) = naming else { return None };
            return Some(self.welcome(person, people));
        }
        let rows = self.rows(people);
        match (self.menu.update(tick, rows)?, self.selected(people)) {
            (Choice::Back, _) => return Some((RollRow::Heading(0), Choice::Back)),
            (choice, Some(row)) => return Some((row, choice)),
            (Choice::Adjust(_), None) => {}
            (_, None) if self.is_quick(self.menu.selected, people) => {
                let tree = free_tree(people).and_then(|name| people.add(name).ok());
                return tree.map(|person| self.welcome(person, people));
            }
            (_, None) => {
                tick.sound(Sound::MenuConfirm);
                self.picker = Some(NamePicker::new(None));
            }
        }
        None
    }

    /// Says whether the panel is there, empty, for the owner to fill.
    #[inline(never)]
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        font: &Font,
        (heading, people): (&str, &People),
        lines: RollLines,
    ) -> bool {
        if let Some(picker) = &self.picker {
            picker.draw(canvas, font, people);
            return false;
        }
        let RollLine { hint, help, .. } = self.line(self.menu.selected, people, lines);
        draw_page(canvas, font, heading, hint, help);
        let row = |index| self.line(index, people, lines).row;
        self.menu.draw(canvas, ROLL_LIST, self.rows(people), &row);
        true
    }

    pub fn observe<'a>(
        &self,
        screen: &'static str,
        people: &People,
        lines: RollLines,
    ) -> Observation<'a> {
        match &self.picker {
            Some(picker) => picker.observe(),
            None => Observation::at(screen).on(self.line(self.menu.selected, people, lines).row),
        }
    }

    /// The bar keeps to the row that added them, unless that has gone.
    fn welcome(&mut self, person: PersonId, people: &People) -> (RollRow, Choice) {
        self.menu.selected = (self.menu.selected + 1).min(self.rows(people) - 1);
        (RollRow::Person(person), Choice::Confirm)
    }

    fn rows(&self, people: &People) -> usize {
        let adders = if people.count() < MOST_PEOPLE {
            1 + usize::from(free_tree(people).is_some())
        } else {
            0
        };
        self.headings + people.count() + adders
    }

    fn is_quick(&self, index: usize, people: &People) -> bool {
        index > self.headings + people.count()
    }

    fn row_at(&self, index: usize, people: &People) -> Option<RollRow> {
        match index.checked_sub(self.headings) {
            None => Some(RollRow::Heading(index)),
            Some(place) => people.iter().nth(place).map(|person| RollRow::Person(person.id())),
        }
    }

    fn line(&self, index: usize, people: &People, lines: RollLines) -> RollLine {
        let (label, help) = match self.row_at(index, people) {
            Some(row) => return lines(row),
            None if self.is_quick(index, people) => {
                ("+ QUICK GUEST", "Somebody new, with the name of a tree.")
            }
            None => ("+ ADD SOMEONE", "Each keeps their own records and swing."),
        };
        RollLine { row: Row::action(label), hint: (Key::A, "ADD"), help }
    }
}

fn free_tree(people: &People) -> Option<&'static str> {
    TREES.into_iter().find(|name| people.named(name).is_none())
}

fn draw_page(canvas: &mut Canvas, font: &Font, heading: &str, hint: Hint, help: &str) {
    menu::draw_backdrop(canvas, font, heading, &[hint, (Key::B, "BACK")]);
    menu::draw_help(canvas, help);
    canvas.fill(ROLL_PANEL, Tone::Black);
}

/// Stands in for the roll call while a party or a knock-out is not over.
pub struct Unfinished(Menu);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Resolve {
    CarryOn,
    StartAfresh,
    Back,
}

impl Unfinished {
    pub const NEW: Self = Self(Menu::at(0));
    const ANSWERS: [(&str, &str); 2] = [
        ("CARRY ON", "This one is not over yet."),
        ("START AFRESH", "This one is given up, with no winner."),
    ];

    pub fn update(&mut self, tick: &mut Tick) -> Option<Resolve> {
        let resolve = match self.0.update(tick, Self::ANSWERS.len())? {
            Choice::Confirm => [Resolve::CarryOn, Resolve::StartAfresh][self.0.selected],
            Choice::Back => Resolve::Back,
            Choice::Adjust(_) => return None,
        };
        tick.sound(if resolve == Resolve::Back { Sound::MenuBack } else { Sound::MenuConfirm });
        Some(resolve)
    }

    /// It leaves the panel empty.
    pub fn draw(&self, canvas: &mut Canvas, font: &Font, heading: &str) {
        draw_page(canvas, font, heading, (Key::A, "CHOOSE"), Self::ANSWERS[self.0.selected].1);
        let row = |index: usize| Row::action(Self::ANSWERS[index].0);
        self.0.draw(canvas, UNFINISHED_ANSWERS, Self::ANSWERS.len(), &row);
    }

    pub fn observe<'a>(&self, screen: &'static str) -> Observation<'a> {
        Observation::at(screen).on(Row::action(Self::ANSWERS[self.0.selected].0))
    }
}
