//! One player's place in a match.

use super::likeness::Likeness;
use super::people::{People, Person, PersonId};
use super::rating::{Points, RatingChange};
use super::roster::{self, Name};
use crate::art::FarFigure;
use crate::base::{stored, text};
use crate::gfx::Sprite;
use crate::opponent::{Character, Face, Level, Opponent, Rival, Skill};
use crate::throw::{Difficulty, Stances};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Person(PersonId),
    Level(Level),
    Rival(Rival),
    /// A rival in their return match.
    Returning(Rival),
}

impl Occupant {
    /// `None` for a person.
    pub const fn character(self) -> Option<&'static Character> {
        match self {
            Self::Person(_) => None,
            Self::Level(level) => Some(level.character()),
            Self::Rival(rival) | Self::Returning(rival) => Some(rival.character()),
        }
    }

    /// `None` for a person.
    pub fn skill(self) -> Option<Skill> {
        match self {
            Self::Returning(rival) => Some(rival.return_skill()),
            _ => self.character().map(|character| character.skill),
        }
    }

    /// [`PersonId::NOBODY`] for the computer.
    pub const fn person(self) -> PersonId {
        if let Self::Person(id) = self { id } else { PersonId::NOBODY }
    }

    /// `None` for someone who has been deleted.
    pub fn rating(self, people: &People) -> Option<Points> {
        match self {
            Self::Person(id) => people.get(id).map(|person| person.rating.points()),
            Self::Returning(rival) => Some(rival.return_rating()),
            _ => self.character().map(|character| character.rating),
        }
    }
}

/// Whose difficulty counts in a match. A child has their help under either.
#[derive(Clone, Copy)]
pub enum DifficultyRule {
    /// Alone against the computer, it is the option's.
    Options(Difficulty),
    /// In company, it is each person's own, if they have one.
    OwnOr(Difficulty),
}

impl DifficultyRule {
    pub fn of(self, person: &Person) -> Difficulty {
        match self {
            Self::Options(usual) if !person.is_child => usual,
            Self::Options(usual) | Self::OwnOr(usual) => person.difficulty_or(usual),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub occupant: Occupant,
    /// A copy, so that the match can still name someone who has been deleted.
    pub name: Name,
    /// Copies too. Neither means anything for the computer.
    pub likeness: Likeness,
    pub prefers_docked: Option<bool>,
    /// `None` for a person.
    pub opponent: Option<Opponent>,
    pub difficulty: Difficulty,
    pub stances: Stances,
    /// What the last game to end did to their rating.
    pub rated: Option<RatingChange>,
    /// Whether the crank was docked for their last throw of this match.
    pub was_docked: Option<bool>,
}

impl Seat {
    pub const EMPTY: Self = Self {
        occupant: Occupant::Person(PersonId::NOBODY),
        name: Name::new(),
        likeness: Likeness::FIRST,
        prefers_docked: None,
        opponent: None,
        difficulty: Difficulty::Normal,
        stances: Stances::OPENING,
        rated: None,
        was_docked: None,
    };

    /// Gives a computer player fresh luck.
    pub fn reseed(&mut self, seed: u32) {
        self.opponent = self.occupant.skill().map(|skill| Opponent::new(skill, seed));
    }

    /// Takes up any change to the person but their difficulty, which a match keeps unless they
    /// become a child or stop being one. Someone who has been deleted stays as they were.
    pub fn follow(&mut self, people: &People, rule: DifficultyRule) {
        self.look_up_character();
        if let Some(person) = people.get(self.person()) {
            self.name = text!("{}", person.name());
            (self.likeness, self.prefers_docked) = (person.likeness(), person.docked);
            if person.is_child != self.is_child() {
                self.difficulty = rule.of(person);
            }
        }
    }

    /// [`PersonId::NOBODY`] for the computer.
    pub const fn person(&self) -> PersonId {
        self.occupant.person()
    }

    pub fn figure(&self) -> &'static FarFigure {
        self.occupant.character().map_or(self.likeness.figure(), |it| it.looks.far)
    }

    /// A person has one face for every mood.
    pub fn portrait(&self, face: Face) -> &'static Sprite<'static> {
        self.occupant.character().map_or(self.likeness.portrait(), |it| it.portrait(face))
    }

    pub const fn is_child(&self) -> bool {
        self.difficulty.is_childs()
    }

    pub const fn is_computer(&self) -> bool {
        !matches!(self.occupant, Occupant::Person(_))
    }

    /// A computer player's name and skill are looked up on loading, so that a saved match follows
    /// any retuning.
    fn look_up_character(&mut self) {
        if let Some(character) = self.occupant.character() {
            self.name = text!("{}", character.short_name);
        }
        if let (Some(opponent), Some(skill)) = (&mut self.opponent, self.occupant.skill()) {
            opponent.play_as(skill);
        }
    }
}

stored!(enum Occupant { 0 => Person(id), 1 => Level(level), 2 => Rival(rival), 3 => Returning(rival) });
stored!(struct Seat from (Self::EMPTY) {
    0: occupant, 1: name, 2: opponent, 3: difficulty, 4: stances, 5: rated, 7: was_docked,
    8: likeness, 9: prefers_docked,
} then (Self::look_up_character) if |seat| {
    roster::is_name(&seat.name) && seat.opponent.is_some() == seat.occupant.skill().is_some()
});
