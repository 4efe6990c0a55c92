//! One person's games won and lost against each of the others.

use crate::art::fonts::{DISPLAY, DISPLAY_LARGE, READING};
use crate::base::sound::Sound;
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::people::{People, Person, PersonId};
use crate::career::records::Score;
use crate::gfx::{Align, Canvas, Font, Pen, Tone};
use crate::hud::Key;
use crate::layout::people::{DUEL_CAPTION, DUEL_FACES, DUEL_SCORE, LIST};
use crate::play::Tick;
use crate::screens::menu::{self, Choice, Menu, Row};
use crate::screens::{Observation, figures};

const HEADING: &str = "HEAD TO HEAD";
/// Between a bar's ends and the words on it.
const MARGIN: i32 = 9;

pub struct HeadToHead(Menu);

fn others(people: &People, person: PersonId) -> impl Iterator<Item = &Person> {
    people.iter().filter(move |other| other.id() != person)
}

fn in_figures(score: Score) -> Words {
    figures::score(score.won.min(999), score.lost.min(999))
}

impl HeadToHead {
    pub const TOP: Self = Self(Menu::at(0));

    /// Plays a frame, and says whether the page has been left.
    pub fn update(&mut self, tick: &mut Tick, people: &People) -> bool {
        let is_left = self.0.update(tick, people.count() - 1) == Some(Choice::Back);
        if is_left {
            tick.sound(Sound::MenuBack);
        }
        is_left
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, font: &Font, people: &People, person: PersonId) {
        menu::draw_backdrop(canvas, font, HEADING, &[(Key::Pad, "OTHERS"), (Key::B, "BACK")]);
        let other = |index| others(people, person).nth(index).unwrap_or(people.owner());
        let rows = people.count() - 1;
        self.0.draw(canvas, LIST, rows, &|index| Row::action(other(index).name()));
        for (index, place) in self.0.places(LIST, rows) {
            let tone = if index == self.0.selected { Tone::White } else { Tone::Black };
            let score = in_figures(people.score_against(person, other(index).id()));
            canvas.label(&score, place.inflate(-MARGIN, 0), Pen::new(&READING, tone, Align::Right));
        }

        let pair = [people.at(person), other(self.0.selected)];
        let score = people.score_against(person, pair[1].id());
        super::plaque::draw_ground(canvas);
        for (person, place) in pair.into_iter().zip(DUEL_FACES) {
            super::draw_face(canvas, person.likeness(), place);
        }
        let (figures, pen) = (in_figures(score), |font| Pen::new(font, Tone::White, Align::Centre));
        let fits = DISPLAY_LARGE.width(&figures) <= DUEL_SCORE.width();
        canvas.label(&figures, DUEL_SCORE, pen(if fits { &DISPLAY_LARGE } else { &DISPLAY }));
        canvas.label("GAMES WON", DUEL_CAPTION, pen(font));
        let [own, theirs] = pair.map(Person::name);
        let help: Sentence = match score.won.cmp(&score.lost) {
            _ if score.played() == 0 => text!("{own} has yet to play {theirs}."),
            core::cmp::Ordering::Equal => text!("{own} is level with {theirs}."),
            core::cmp::Ordering::Greater => text!("{own} leads {theirs}."),
            core::cmp::Ordering::Less => text!("{own} trails {theirs}."),
        };
        menu::draw_help(canvas, &help);
    }

    pub fn observe<'a>(&self, people: &People, person: PersonId) -> Observation<'a> {
        let other = others(people, person).nth(self.0.selected).unwrap_or(people.owner());
        let score = in_figures(people.score_against(person, other.id()));
        Observation::at(HEADING).on(Row::setting(other.name(), &score))
    }
}
