//! Setting a name in wood type: the crank turns a ring of letters.

use crate::art::fonts::{DISPLAY, DISPLAY_LARGE};
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::Degrees;
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::people::{NameRefusal, People, PersonId};
use crate::career::roster::{self, LETTERS, Name};
use crate::gfx::{Align, Canvas, Font, Pen, Rect, Step, Tone, centre_of, rect};
use crate::hud::{Hint, Key};
use crate::layout::names::{DONE, LETTER, NAME, RING, RING_PITCH};
use crate::play::Tick;
use crate::save::Saves;
use crate::screens::Observation;
use crate::screens::menu::{self, Menu, Row};
use crate::screens::steps::{Notches, Repeat};

const CRANK_A_LETTER: Degrees = 15.0;

fn letter(index: i32) -> char {
    let count = LETTERS.chars().count() as i32;
    LETTERS.chars().nth(index.rem_euclid(count) as usize).unwrap_or(' ')
}

pub enum Naming {
    Added(PersonId),
    Renamed,
    GivenUp,
}

pub struct NamePicker {
    /// `None` for someone new.
    person: Option<PersonId>,
    name: Name,
    /// Counts round the ring from A.
    letter: i32,
    /// Whether DONE is selected, rather than the ring of letters.
    on_done: bool,
    notches: Notches,
    repeat: Repeat,
}

impl NamePicker {
    pub fn new(person: Option<PersonId>) -> Self {
        let (name, repeat) = (Name::new(), Repeat::default());
        Self { person, name, letter: 0, on_done: false, notches: Notches::NEW, repeat }
    }

    pub fn update(
        &mut self,
        tick: &mut Tick,
        people: &mut People,
        saves: &mut Saves,
    ) -> Option<Naming> {
        self.steer(tick);
        let (sound, naming) = match tick.input.pushed {
            pushed if pushed.has(Button::A) && self.on_done => match self.finish(people, saves) {
                Ok(naming) => (Sound::MenuConfirm, Some(naming)),
                Err(NameRefusal::NoName) => (Sound::MenuBack, Some(Naming::GivenUp)),
                Err(_) => (Sound::MenuRefuse, None),
            },
            pushed if pushed.has(Button::A) => {
                let added = roster::extend(&mut self.name, letter(self.letter));
                (if added { Sound::Raise } else { Sound::MenuRefuse }, None)
            }
            pushed if pushed.has(Button::B) => {
                (Sound::MenuBack, self.name.pop().is_none().then_some(Naming::GivenUp))
            }
            _ => return None,
        };
        tick.sound(sound);
        tick.redraw();
        naming
    }

    fn finish(&self, people: &mut People, saves: &mut Saves) -> Result<Naming, NameRefusal> {
        let Some(person) = self.person else { return people.add(&self.name).map(Naming::Added) };
        people.rename(person, &self.name)?;
        saves.follow_names(people);
        Ok(Naming::Renamed)
    }

    fn steer(&mut self, tick: &mut Tick) {
        let (input, before) = (tick.input, (self.letter, self.on_done));
        let across = self.repeat.step(tick, [Button::Left, Button::Right]);
        let notches = self.notches.step(tick, CRANK_A_LETTER);
        if input.pushed.has(Button::Down) || input.pushed.has(Button::Up) {
            self.on_done ^= true;
        } else if self.on_done {
            // Turning selects the ring again.
            self.on_done = across == 0 && notches == 0;
        } else {
            let count = LETTERS.chars().count() as i32;
            self.letter = (self.letter + across + notches % count).rem_euclid(count);
        }
        if before != (self.letter, self.on_done) {
            tick.sound(Sound::MenuMove);
            tick.redraw();
        }
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, font: &Font, people: &People) {
        let erase = (Key::B, if self.name.is_empty() { "BACK" } else { "ERASE" });
        let hints: [Hint; 3] = match self.on_done {
            false => [(Key::Crank, "TURN"), (Key::A, "ADD"), erase],
            true => [(Key::Pad, "LETTERS"), (Key::A, "DONE"), erase],
        };
        let heading = if self.person == Some(PersonId::OWNER) { "YOUR NAME" } else { "THEIR NAME" };
        menu::draw_backdrop(canvas, font, heading, &hints);

        let is_full = !roster::extend(&mut self.name.clone(), letter(self.letter));
        let set =
            canvas.label(&self.name, NAME, Pen::new(&DISPLAY_LARGE, Tone::Black, Align::Centre));
        if !is_full || self.name.is_empty() {
            let gap = if self.name.is_empty() { -10 } else { 4 };
            canvas.fill(rect(set.max.x + gap, set.max.y - 4, 20, 4), Tone::Black);
        }
        self.draw_ring(canvas);
        Menu::at(usize::from(!self.on_done)).draw(canvas, DONE, 1, &|_| Row::action("DONE"));
        if !self.on_done {
            canvas.frame(DONE.translate(Step::new(-2, 0)), 2, Tone::Black);
        }
        let name = self.name.trim_end();
        let is_taken = people.named(name).is_some_and(|other| Some(other.id()) != self.person);
        let help: Sentence = match (self.on_done, self.person) {
            (true, _) if is_taken => text!("Someone else has that name."),
            (true, Some(id)) if name.is_empty() => text!("Stay {}.", people.at(id).name()),
            (true, None) if name.is_empty() => text!("Add nobody."),
            (true, _) => text!("Play as {name}."),
            _ if name.is_empty() => text!("Turn the crank, or press left and right."),
            _ if is_full => text!("No room for that. Press down for DONE."),
            _ => text!("Press down for DONE."),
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
        if self.on_done {
            return sort(canvas, 0, line(centre_of(RING).x), small);
        }
        canvas.fill(LETTER.inflate(1, 1), Tone::White);
        canvas.frame(LETTER, 3, Tone::Black);
        // Set low, to leave room for an accent.
        let face = Rect::new(LETTER.min + Step::new(0, 5), LETTER.max);
        sort(canvas, 0, face, Pen::new(&DISPLAY_LARGE, Tone::Black, Align::Centre));
    }

    /// The row is the letter or DONE, and its value is the name so far.
    pub fn observe<'a>(&self) -> Observation<'a> {
        let label: Words =
            if self.on_done { text!("DONE") } else { text!("{}", letter(self.letter)) };
        Observation::at("name").on(Row::setting(&label, &self.name))
    }
}
