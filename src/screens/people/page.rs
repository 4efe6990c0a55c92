//! One person: their records, their face and name, how they throw, and deleting them.

use super::face_picker::FacePicker;
use super::head_to_head::HeadToHead;
use super::name_picker::NamePicker;
use super::plaque;
use crate::art::fonts::READING;
use crate::base::sound::Sound;
use crate::base::text;
use crate::base::words::Sentence;
use crate::career::people::{People, Person, PersonId};
use crate::career::profile::Profile;
use crate::gfx::{Align, Canvas, Font, Pen, Step, Tone};
use crate::hud::Key;
use crate::layout::people::{ANSWERS, LIST, QUESTION};
use crate::play::Tick;
use crate::save::Saves;
use crate::screens::Observation;
use crate::screens::labels::{difficulty_name, sensitivity_words};
use crate::screens::menu::{self, Choice, Menu, Row};
use crate::screens::records::RecordBook;
use crate::throw::Sensitivity;

/// The harmless answer comes first, so that two presses of A delete nobody.
const ANSWER_LABELS: [&str; 2] = ["KEEP THEM", "DELETE THEM"];

#[derive(Clone, Copy, PartialEq, Eq)]
enum PersonRow {
    Records,
    HeadToHead,
    Face,
    Rename,
    Child,
    Grip,
    Crank,
    Sensitivity,
    Difficulty,
    Delete,
}

/// A sub-page that is shown in place of the page.
enum Errand {
    Records(RecordBook),
    HeadToHead(HeadToHead),
    PickingFace(FacePicker),
    Renaming(NamePicker),
    Deleting(Menu),
}

pub struct PersonPage {
    person: PersonId,
    menu: Menu,
    errand: Option<Errand>,
}

impl PersonRow {
    fn of(person: PersonId, people: &People) -> heapless::Vec<Self, 10> {
        let all = [
            Self::Records,
            Self::HeadToHead,
            Self::Face,
            Self::Rename,
            Self::Child,
            Self::Grip,
            Self::Crank,
            Self::Sensitivity,
            Self::Difficulty,
            Self::Delete,
        ];
        let applies = |row: &Self| match row {
            Self::HeadToHead => people.count() > 1,
            Self::Difficulty => !people.at(person).is_child,
            Self::Delete => person != PersonId::OWNER,
            _ => true,
        };
        all.into_iter().filter(applies).collect()
    }

    /// The row, and a sentence about it.
    fn read(self, person: &Person, profile: &Profile) -> (Row, &'static str) {
        match self {
            Self::Records => {
                (Row::action("RECORDS"), "Games won, and how each kind of throw goes.")
            }
            Self::HeadToHead => (Row::action("HEAD TO HEAD"), "Games against each other person."),
            Self::Face => (Row::action("FACE"), "A face for cards, and a figure for the pitch."),
            Self::Rename => (Row::action("RENAME"), "Records and matches follow the new name."),
            Self::Child if person.is_child => {
                (Row::setting("CHILD", "YES"), "A short throw, help to aim, and pictures.")
            }
            Self::Child => {
                (Row::setting("CHILD", "NO"), "A child gets help in matches and parties.")
            }
            Self::Grip => {
                let (name, help) = match person.docked {
                    None => ("EITHER", "The buttons while the crank is docked."),
                    Some(false) => ("CRANK", "Their card asks for the crank to be out."),
                    Some(true) => ("BUTTONS", "In matches, even with the crank out."),
                };
                (Row::setting("THROWS BY", name), help)
            }
            Self::Crank if person.habit.reversed => {
                (Row::setting("CRANK", "REVERSED"), "Wind away, and flick toward you.")
            }
            Self::Crank => (Row::setting("CRANK", "NORMAL"), "Wind toward you, and flick away."),
            Self::Sensitivity => {
                let (name, help) = sensitivity_words(person.habit.sensitivity);
                (Row::setting("SENSITIVITY", name), help)
            }
            Self::Difficulty => {
                let name = difficulty_name(person.difficulty_or(profile.setup.difficulty));
                (Row::setting("DIFFICULTY", name), "In games against other people.")
            }
            Self::Delete => (Row::action("DELETE"), "You are asked first."),
        }
    }
}

/// Whom to play next: for the owner a level of the computer, and for a guest another person.
fn suggestion(person: &Person, people: &People) -> Option<Sentence> {
    if person.records.games_played() == 0 {
        return None;
    }
    let name = if person.id() == PersonId::OWNER {
        person.rating.suggested_level().character().short_name
    } else {
        let others = people.iter().filter(|other| other.id() != person.id());
        person.rating.closest(others.map(|other| (other.name(), other.rating.points())))?
    };
    Some(text!("For a close game, play {name}."))
}

impl PersonPage {
    pub const fn new(person: PersonId) -> Self {
        Self { person, menu: Menu::at(0), errand: None }
    }

    /// Plays a frame, and says whether the page has been left.
    pub fn update(&mut self, tick: &mut Tick, profile: &mut Profile, saves: &mut Saves) -> bool {
        let is_over = match &mut self.errand {
            None => return self.choose(tick, profile),
            Some(Errand::Records(book)) => book.update(tick),
            Some(Errand::HeadToHead(page)) => page.update(tick, &profile.people),
            Some(Errand::PickingFace(picker)) => {
                picker.update(tick, profile.people.at_mut(self.person))
            }
            Some(Errand::Renaming(picker)) => {
                picker.update(tick, &mut profile.people, saves).is_some()
            }
            Some(Errand::Deleting(answers)) => match answers.update(tick, ANSWER_LABELS.len()) {
                None | Some(Choice::Adjust(_)) => false,
                Some(Choice::Confirm) if answers.selected == 1 => {
                    tick.sound(Sound::MenuConfirm);
                    profile.delete_person(self.person);
                    return true;
                }
                Some(_) => {
                    tick.sound(Sound::MenuBack);
                    true
                }
            },
        };
        if is_over {
            self.errand = None;
        }
        false
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        let people = &profile.people;
        let (person, rows) = (people.at(self.person), PersonRow::of(self.person, people));
        let back = (Key::B, "BACK");
        match &self.errand {
            Some(Errand::Records(book)) => return book.draw(canvas, font, person),
            Some(Errand::HeadToHead(page)) => return page.draw(canvas, font, people, self.person),
            Some(Errand::PickingFace(picker)) => {
                return picker.draw(canvas, font, people, self.person);
            }
            Some(Errand::Renaming(picker)) => return picker.draw(canvas, font, people),
            Some(Errand::Deleting(answers)) => {
                menu::draw_backdrop(canvas, font, person.name(), &[(Key::A, "PICK"), back]);
                let pen = Pen::new(&READING, Tone::Black, Align::Left);
                for (line, words) in (0..).zip(["Delete this person,", "and their records?"]) {
                    let area = QUESTION.translate(Step::new(0, line * QUESTION.height()));
                    canvas.label(words, area, pen);
                }
                let answer = |index: usize| Row::action(ANSWER_LABELS[index]);
                answers.draw(canvas, ANSWERS, ANSWER_LABELS.len(), &answer);
                menu::draw_help(canvas, "Their score sheets and saved games stay.");
            }
            None => {
                let (row, help) = self.row(people).read(person, profile);
                let hint =
                    if row.value.is_some() { (Key::Pad, "CHANGE") } else { (Key::A, "OPEN") };
                menu::draw_backdrop(canvas, font, person.name(), &[hint, back]);
                self.menu.draw(canvas, LIST, rows.len(), &|at| rows[at].read(person, profile).0);
                let suggestion = suggestion(person, people);
                let suggestion =
                    suggestion.as_deref().filter(|_| self.row(people) == PersonRow::Records);
                menu::draw_help(canvas, suggestion.unwrap_or(help));
            }
        }
        plaque::draw(canvas, font, person);
    }

    pub fn observe<'a>(&self, profile: &Profile) -> Observation<'a> {
        match &self.errand {
            Some(Errand::Records(book)) => book.observe(),
            Some(Errand::HeadToHead(page)) => page.observe(&profile.people, self.person),
            Some(Errand::PickingFace(picker)) => picker.observe(),
            Some(Errand::Renaming(picker)) => picker.observe(),
            Some(Errand::Deleting(answers)) => {
                Observation::at("delete person").on(Row::action(ANSWER_LABELS[answers.selected]))
            }
            None => {
                let person = profile.people.at(self.person);
                Observation::at("person").on(self.row(&profile.people).read(person, profile).0)
            }
        }
    }

    fn row(&self, people: &People) -> PersonRow {
        PersonRow::of(self.person, people)[self.menu.selected]
    }

    fn choose(&mut self, tick: &mut Tick, profile: &mut Profile) -> bool {
        let rows = PersonRow::of(self.person, &profile.people);
        let Some(choice) = self.menu.update(tick, rows.len()) else { return false };
        let person = profile.people.at_mut(self.person);
        match (choice, rows[self.menu.selected]) {
            (Choice::Back, _) => {
                tick.sound(Sound::MenuBack);
                return true;
            }
            (_, PersonRow::Child) => person.is_child ^= true,
            (_, PersonRow::Grip) => {
                menu::cycle(&mut person.docked, &[None, Some(false), Some(true)], choice.turn());
            }
            (_, PersonRow::Crank) => person.habit.reversed ^= true,
            (_, PersonRow::Sensitivity) => {
                menu::cycle(&mut person.habit.sensitivity, &Sensitivity::ALL, choice.turn());
            }
            (_, PersonRow::Difficulty) => {
                super::turn_difficulty(person, profile.setup.difficulty, choice.turn());
            }
            (Choice::Adjust(_), _) => return false,
            (_, PersonRow::Records) => self.errand = Some(Errand::Records(RecordBook::FIRST_PAGE)),
            (_, PersonRow::HeadToHead) => self.errand = Some(Errand::HeadToHead(HeadToHead::TOP)),
            (_, PersonRow::Face) => {
                self.errand = Some(Errand::PickingFace(FacePicker::new(person)))
            }
            (_, PersonRow::Rename) => {
                self.errand = Some(Errand::Renaming(NamePicker::new(Some(self.person))));
            }
            (_, PersonRow::Delete) => self.errand = Some(Errand::Deleting(Menu::at(0))),
        }
        tick.sound(if self.errand.is_some() { Sound::MenuConfirm } else { Sound::MenuMove });
        false
    }
}
