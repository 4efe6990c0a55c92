//! Setting a name in wood type: the crank turns a ring of letters, and recent names wait below.

use super::menu;
use super::steps::{Notches, Repeat};
use super::{Observation, Request, Route, Screen};
use crate::art::fonts::{DISPLAY, DISPLAY_LARGE};
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::Degrees;
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::people::{NameRefusal, People, Person, PersonId};
use crate::career::profile::Profile;
use crate::career::roster::{self, LETTERS, Name};
use crate::gfx::{Align, Canvas, Font, Pen, Rect, Step, Tone, centre_of, rect};
use crate::hud::{Hint, Key};
use crate::layout::names::{LETTER, NAME, RING, RING_PITCH, SHELF_PLACE};
use crate::play::Tick;
use crate::rules::Team;

const CRANK_A_LETTER: Degrees = 15.0;
/// The shelf holds DONE, and then recent names.
const SHELF_COLUMNS: i32 = 3;
const SHELF_PLACES: usize = 6;

fn letter(index: i32) -> char {
    let count = LETTERS.chars().count() as i32;
    LETTERS.chars().nth(index.rem_euclid(count) as usize).unwrap_or(' ')
}

pub struct NamePicker {
    /// `None` renames the owner.
    team: Option<Team>,
    name: Name,
    /// Counts round the ring from A.
    letter: i32,
    /// `None` while the ring has the controls.
    shelf_place: Option<i32>,
    notches: Notches,
    repeat: Repeat,
}

impl NamePicker {
    pub fn new(team: Option<Team>) -> Self {
        let (name, repeat) = (Name::new(), Repeat::default());
        Self { team, name, letter: 0, shelf_place: None, notches: Notches::NEW, repeat }
    }

    fn shelf<'a>(&self, people: &'a People) -> impl Iterator<Item = &'a str> + use<'a> {
        let recent = people.iter().map(Person::name).take(self.team.map_or(0, |_| SHELF_PLACES));
        core::iter::once("DONE").chain(recent).take(SHELF_PLACES)
    }

    /// Plays a frame, and says whether the player has finished.
    pub fn update(&mut self, tick: &mut Tick, profile: &mut Profile) -> bool {
        self.steer(tick, profile);
        let pushed = tick.input.pushed;
        let (sound, finished) = match self.shelf_place {
            Some(place) if pushed.has(Button::A) => {
                if let Some(recent) = self.shelf(&profile.people).nth(place as usize)
                    && place > 0
                {
                    self.name = text!("{recent}");
                }
                match (self.team, &mut profile.people) {
                    (None, people) => _ = people.rename(PersonId::OWNER, &self.name),
                    (Some(team), people) => {
                        if let Ok(id) | Err(NameRefusal::Taken(id)) = people.add(&self.name) {
                            profile.roster.pick(team, id);
                        }
                    }
                }
                (Sound::MenuConfirm, true)
            }
            None if pushed.has(Button::A) => {
                let added = roster::extend(&mut self.name, letter(self.letter));
                (if added { Sound::Raise } else { Sound::MenuRefuse }, false)
            }
            _ if pushed.has(Button::B) => (Sound::MenuBack, self.name.pop().is_none()),
            _ => return false,
        };
        tick.sound(sound);
        tick.redraw();
        finished
    }

    fn steer(&mut self, tick: &mut Tick, profile: &mut Profile) {
        let (input, before) = (tick.input, (self.letter, self.shelf_place));
        let across = self.repeat.step(tick, [Button::Left, Button::Right]);
        let down =
            i32::from(input.pushed.has(Button::Down)) - i32::from(input.pushed.has(Button::Up));
        let notches = self.notches.step(tick, CRANK_A_LETTER);
        let last = self.shelf(&profile.people).count() as i32 - 1;
        match self.shelf_place {
            None if down != 0 => self.shelf_place = Some(0),
            // The crank always turns the letters, so it takes the controls back from the shelf.
            Some(_) if notches != 0 => self.shelf_place = None,
            None => {
                let count = LETTERS.chars().count() as i32;
                self.letter = (self.letter + across + notches % count).rem_euclid(count);
            }
            Some(place) => {
                let moved = (place + across).clamp(0, last) + down * SHELF_COLUMNS;
                self.shelf_place = (moved >= 0).then_some(moved.min(last));
            }
        }
        if before != (self.letter, self.shelf_place) {
            tick.sound(Sound::MenuMove);
            tick.redraw();
        }
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        let people = &profile.people;
        let erase = (Key::B, if self.name.is_empty() { "BACK" } else { "ERASE" });
        let hints: [Hint; 3] = match self.shelf_place {
            None => [(Key::Crank, "TURN"), (Key::A, "ADD"), erase],
            Some(_) => [(Key::Pad, "MOVE"), (Key::A, "CHOOSE"), erase],
        };
        let heading = if self.team != Some(Team::Two) { "YOUR NAME" } else { "THEIR NAME" };
        menu::draw_backdrop(canvas, font, heading, &hints);

        let is_full = !roster::extend(&mut self.name.clone(), letter(self.letter));
        let set =
            canvas.label(&self.name, NAME, Pen::new(&DISPLAY_LARGE, Tone::Black, Align::Centre));
        if !is_full || self.name.is_empty() {
            let gap = if self.name.is_empty() { -10 } else { 4 };
            canvas.fill(rect(set.max.x + gap, set.max.y - 4, 20, 4), Tone::Black);
        }
        self.draw_ring(canvas);
        for place in 0..SHELF_PLACES as i32 {
            let cell = Step::new(place % SHELF_COLUMNS, place / SHELF_COLUMNS);
            let pitch = SHELF_PLACE.size().to_vector() + Step::splat(2);
            let area = SHELF_PLACE.translate(cell.component_mul(pitch));
            let Some(name) = self.shelf(people).nth(place as usize) else {
                canvas.frame(area, 1, Tone::Hatched);
                continue;
            };
            let tone = if self.shelf_place == Some(place) { Tone::Black } else { Tone::White };
            canvas.fill(area, tone);
            canvas.frame(area, if place == 0 { 2 } else { 1 }, Tone::Black);
            canvas.label(name, area, Pen::new(font, tone.contrast(), Align::Centre));
        }
        let help: Sentence = match self.shelf_place {
            Some(0) if self.name.is_empty() => text!("Leave it as it is."),
            Some(0) => text!("Play as {}.", self.name.trim_end()),
            Some(_) => text!("A name from before."),
            None if self.name.is_empty() => text!("Turn the crank, or press left and right."),
            None if is_full => text!("No room for that. Press down for DONE."),
            None => text!("Press down for DONE."),
        };
        menu::draw_help(canvas, &help);
    }

    fn draw_ring(&self, canvas: &mut Canvas) {
        let sort = |canvas: &mut Canvas, offset: i32, area: Rect, pen: Pen| match letter(
            self.letter + offset,
        ) {
            ' ' => {
                let gap = rect(centre_of(area).x - 7, centre_of(area).y + 3, 14, 5);
                canvas.fill(gap, pen.tone);
                canvas.fill(gap.inflate(-2, 0).translate(Step::new(0, -2)), pen.tone.contrast());
            }
            letter => _ = canvas.label(letter.encode_utf8(&mut [0; 4]), area, pen),
        };
        canvas.fill(RING, Tone::Black);
        for y in [RING.min.y + 2, RING.max.y - 3] {
            canvas.fill(rect(RING.min.x, y, RING.width(), 1), Tone::White);
        }
        let small = Pen::new(&DISPLAY, Tone::White, Align::Centre);
        let line =
            |middle| rect(middle - RING_PITCH / 2, RING.min.y + 2, RING_PITCH, RING.height() - 2);
        for offset in (-5..=5_i32).filter(|&offset| offset != 0) {
            let middle = centre_of(RING).x + offset * RING_PITCH + offset.signum() * 16;
            sort(canvas, offset, line(middle), small);
        }
        if self.shelf_place.is_some() {
            return sort(canvas, 0, line(centre_of(RING).x), small);
        }
        canvas.fill(LETTER.inflate(1, 1), Tone::White);
        canvas.frame(LETTER, 3, Tone::Black);
        // Set low, to leave room for an accent.
        let face = Rect::new(LETTER.min + Step::new(0, 5), LETTER.max);
        sort(canvas, 0, face, Pen::new(&DISPLAY_LARGE, Tone::Black, Align::Centre));
    }

    /// The row is the letter or the place on the shelf, and its value is the name so far.
    pub fn observe<'a>(&self, people: &People) -> Observation<'a> {
        let label: Words = match self.shelf_place {
            Some(place) => text!("{}", self.shelf(people).nth(place as usize).unwrap_or("")),
            None => text!("{}", letter(self.letter)),
        };
        Observation::at("name").on(menu::Row::setting(&label, &self.name))
    }
}

/// The owner's name, from the clubhouse.
pub struct OwnersName(NamePicker);

impl Screen for OwnersName {}

impl OwnersName {
    pub fn enter(_: &mut Tick, _: Route, _: &mut Profile) -> Self {
        Self(NamePicker::new(None))
    }

    pub fn update(&mut self, tick: &mut Tick, profile: &mut Profile) -> Option<Request> {
        self.0.update(tick, profile).then_some(Request::Go(Route::Clubhouse))
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        self.0.draw(canvas, font, profile);
    }

    pub fn observe<'a>(&self, profile: &Profile) -> Observation<'a> {
        self.0.observe(&profile.people)
    }
}
