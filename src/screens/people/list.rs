//! A list to choose a person from, in which people can also be added and renamed.

use super::name_picker::{NamePicker, Naming};
use super::plaque;
use crate::base::sound::Sound;
use crate::base::text;
use crate::base::words::Sentence;
use crate::career::people::{MOST_PEOPLE, People, Person, PersonId};
use crate::gfx::{Canvas, Font};
use crate::hud::{Hint, Key};
use crate::layout::people::LIST;
use crate::play::Tick;
use crate::save::Saves;
use crate::screens::Observation;
use crate::screens::menu::{self, Choice, Menu, Row};

pub enum ListChoice {
    Chosen(PersonId),
    Added(PersonId),
    Back,
}

/// Everyone, and then a row that adds someone.
pub struct PeopleList {
    heading: &'static str,
    /// What A does to a person.
    verb: &'static str,
    menu: Menu,
    picker: Option<NamePicker>,
}

fn row(people: &People, index: usize) -> Row {
    Row::action(people.iter().nth(index).map_or("+ ADD SOMEONE", Person::name))
}

impl PeopleList {
    pub fn new(heading: &'static str, verb: &'static str, people: &People, at: PersonId) -> Self {
        let menu = Menu::at(people.iter().position(|person| person.id() == at).unwrap_or(0));
        Self { heading, verb, menu, picker: None }
    }

    /// Keeps the bar on a person after one has been deleted.
    pub fn keep_to(&mut self, people: &People) {
        self.menu.selected = self.menu.selected.min(people.count() - 1);
    }

    pub fn update(
        &mut self,
        tick: &mut Tick,
        people: &mut People,
        saves: &mut Saves,
    ) -> Option<ListChoice> {
        if let Some(picker) = &mut self.picker {
            let naming = picker.update(tick, people, saves)?;
            self.picker = None;
            return if let Naming::Added(id) = naming { Some(ListChoice::Added(id)) } else { None };
        }
        let choice = self.menu.update(tick, people.count() + 1)?;
        let (sound, chosen) = match (choice, self.selected(people).map(Person::id)) {
            (Choice::Back, _) => (Sound::MenuBack, Some(ListChoice::Back)),
            (Choice::Confirm, Some(id)) => (Sound::MenuConfirm, Some(ListChoice::Chosen(id))),
            (Choice::Confirm, None) if people.count() == MOST_PEOPLE => (Sound::MenuRefuse, None),
            (Choice::Confirm, person @ None) | (Choice::Adjust(1), person @ Some(_)) => {
                self.picker = Some(NamePicker::new(person));
                (Sound::MenuConfirm, None)
            }
            (Choice::Adjust(_), _) => return None,
        };
        tick.sound(sound);
        chosen
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, font: &Font, people: &People) {
        if let Some(picker) = &self.picker {
            return picker.draw(canvas, font, people);
        }
        let (person, back) = (self.selected(people), (Key::B, "BACK"));
        let (hints, help): (&[Hint], Sentence) = match person {
            Some(person) => {
                (&[(Key::A, self.verb), (Key::Pad, "RIGHT: RENAME"), back], introduce(person))
            }
            None if people.count() == MOST_PEOPLE => {
                (&[back], text!("All {MOST_PEOPLE} places are taken."))
            }
            None => (&[(Key::A, "ADD"), back], text!("Each keeps their own records and swing.")),
        };
        menu::draw_backdrop(canvas, font, self.heading, hints);
        self.menu.draw(canvas, LIST, people.count() + 1, &|index| row(people, index));
        match person {
            Some(person) => plaque::draw(canvas, font, person),
            None => plaque::draw_free_places(canvas, font, people.count()),
        }
        menu::draw_help(canvas, &help);
    }

    pub fn observe<'a>(&self, people: &People) -> Observation<'a> {
        match &self.picker {
            Some(picker) => picker.observe(),
            None => Observation::at(self.heading).on(row(people, self.menu.selected)),
        }
    }

    fn selected<'a>(&self, people: &'a People) -> Option<&'a Person> {
        people.iter().nth(self.menu.selected)
    }
}

fn introduce(person: &Person) -> Sentence {
    match person.id() {
        PersonId::OWNER if person.is_unnamed() => text!("This is you. Press right to pick a name."),
        PersonId::OWNER => text!("This is you: the tour and medals are yours."),
        _ if person.is_unnamed() => text!("A guest. Press right to pick a name."),
        _ => text!("A guest on this Playdate."),
    }
}
