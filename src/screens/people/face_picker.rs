//! Picking a face and its figure: the crank turns a frieze of portraits, over the whole line-up.

use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::Degrees;
use crate::base::text;
use crate::base::words::Sentence;
use crate::career::likeness::Likeness;
use crate::career::people::{People, Person, PersonId};
use crate::gfx::{Canvas, Font, Step, Tone, centre_of, rect};
use crate::hud::Key;
use crate::layout::people::{FIRST_FEET, FRIEZE, LINE_UP_PITCH, NEIGHBOUR, PICKED_FACE};
use crate::play::Tick;
use crate::screens::Observation;
use crate::screens::menu::{self, Row};
use crate::screens::steps::{Notches, Repeat};
use crate::view::FarPose;

const CRANK_A_FACE: Degrees = 40.0;

pub struct FacePicker {
    shown: Likeness,
    notches: Notches,
    repeat: Repeat,
}

impl FacePicker {
    pub const fn new(person: &Person) -> Self {
        Self { shown: person.likeness(), notches: Notches::NEW, repeat: Repeat::IDLE }
    }

    /// Plays a frame, and says whether the picker has been left.
    pub fn update(&mut self, tick: &mut Tick, person: &mut Person) -> bool {
        let by = self.repeat.step(tick, [Button::Left, Button::Right])
            + self.notches.step(tick, CRANK_A_FACE).signum();
        let (sound, is_left) = match tick.input.pushed {
            pushed if pushed.has(Button::A) => {
                person.pick_likeness(self.shown);
                (Sound::MenuConfirm, true)
            }
            pushed if pushed.has(Button::B) => (Sound::MenuBack, true),
            _ if by == 0 => return false,
            _ => (Sound::MenuMove, false),
        };
        self.shown = self.shown.turned(by);
        tick.sound(sound);
        tick.redraw();
        is_left
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, font: &Font, people: &People, person: PersonId) {
        let hints = [(Key::Pad, "CHANGE"), (Key::A, "PICK"), (Key::B, "BACK")];
        menu::draw_backdrop(canvas, font, people.at(person).name(), &hints);
        canvas.fill(FRIEZE, Tone::Black);
        for way in [-1, 1] {
            let window = NEIGHBOUR.translate(Step::new(way * FRIEZE.width() / 3, 0));
            super::draw_face(canvas, self.shown.turned(way), window);
            let tip = centre_of(PICKED_FACE) + Step::new(way * (PICKED_FACE.width() / 2 + 24), 0);
            canvas.arrowhead(tip, Step::new(way, 0), 11, Tone::White);
        }
        super::draw_face(canvas, self.shown, PICKED_FACE);
        for (place, likeness) in (0..).zip(Likeness::all()) {
            let feet = FIRST_FEET + Step::new(place * LINE_UP_PITCH, 0);
            let is_shown = likeness == self.shown;
            if is_shown {
                let (left, top) = (feet.x - LINE_UP_PITCH / 2, FRIEZE.max.y);
                canvas.fill(rect(left, top, LINE_UP_PITCH + 1, feet.y + 4 - top), Tone::Black);
            }
            let pose = if is_shown { FarPose::Pleased } else { FarPose::Wait };
            canvas.sprite(pose.of(likeness.figure()).0, feet);
        }
        let twin = people.iter().find(|it| it.id() != person && it.likeness() == self.shown);
        let help: Sentence = match twin {
            Some(twin) => text!("{} looks like this too.", twin.name()),
            None => text!("Nobody else here looks like this."),
        };
        menu::draw_help(canvas, &help);
    }

    pub fn observe<'a>(&self) -> Observation<'a> {
        Observation::at("face").on(Row::setting("FACE", self.shown.name()))
    }
}
