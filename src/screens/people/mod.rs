//! The clubhouse's list of people, and a page for each.

mod face_picker;
mod head_to_head;
mod list;
mod name_picker;
mod page;
mod plaque;

pub use list::{ListChoice, PeopleList};
pub use name_picker::{NamePicker, Naming};
pub use page::PersonPage;

use super::{AppScreen, Observation, Request, Route, menu};
use crate::career::likeness::Likeness;
use crate::career::people::{Person, PersonId};
use crate::career::profile::Profile;
use crate::gfx::{Canvas, Font, Rect, Step, Tone, centre_of};
use crate::play::Tick;
use crate::save::Saves;
use crate::throw::Difficulty;

const HEADING: &str = "PEOPLE";

pub struct PeopleScreen {
    list: PeopleList,
    page: Option<PersonPage>,
}

impl AppScreen for PeopleScreen {}

impl PeopleScreen {
    pub fn enter(_: &mut Tick, _: Route, profile: &mut Profile, _: &mut Saves) -> Self {
        let list = PeopleList::new(HEADING, "OPEN", &profile.people, PersonId::OWNER);
        Self { list, page: None }
    }

    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        saves: &mut Saves,
    ) -> Option<Request> {
        if let Some(page) = &mut self.page {
            if page.update(tick, profile, saves) {
                self.page = None;
                self.list.keep_to(&profile.people);
            }
            return None;
        }
        match self.list.update(tick, &mut profile.people, saves)? {
            ListChoice::Chosen(person) => self.page = Some(PersonPage::new(person)),
            ListChoice::Added(_) => {}
            ListChoice::Back => return Some(Request::Go(Route::Clubhouse)),
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        match &self.page {
            Some(page) => page.draw(canvas, font, profile),
            None => self.list.draw(canvas, font, &profile.people),
        }
    }

    pub fn observe<'a>(&self, profile: &Profile) -> Observation<'a> {
        match &self.page {
            Some(page) => page.observe(profile),
            None => self.list.observe(&profile.people),
        }
    }
}

/// As much of a portrait as fits in `window`, framed for a black ground.
fn draw_face(canvas: &mut Canvas, likeness: Likeness, window: Rect) {
    let portrait = likeness.portrait();
    let corner = centre_of(window) - Step::new(portrait.width.into(), portrait.height.into()) / 2;
    canvas.within(window, |canvas| canvas.sprite(portrait, corner));
    canvas.frame(window.inflate(2, 2), 1, Tone::White);
}

/// Steps a person's difficulty. If it comes to equal the options', it follows the options again.
pub fn turn_difficulty(person: &mut Person, of_options: Difficulty, by: i8) {
    let mut difficulty = person.difficulty.unwrap_or(of_options);
    menu::cycle(&mut difficulty, &Difficulty::ALL, by);
    person.difficulty = (difficulty != of_options).then_some(difficulty);
}
