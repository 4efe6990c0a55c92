//! The rules as cards: all of them in the clubhouse, and each in a match when it first matters.

mod pictures;

use super::menu::{Choice, Menu};
use super::{AppScreen, Observation, Request, Route};
use crate::art::fonts::{DISPLAY, READING};
use crate::base::sound::Sound;
use crate::base::text;
use crate::base::words::Words;
use crate::career::profile::Profile;
use crate::career::session::Session;
use crate::gfx::{Align, Canvas, Font, Pen, Step, Tone, rect};
use crate::hud::{Hint, Key, draw_hints};
use crate::layout::{
    PAGE_FOOTER, RULE_FIRST_LINE, RULE_HEADING, RULE_NUMBER, RULE_PANEL, RULE_PICTURE,
};
use crate::play::Tick;
use crate::rules::{Phase, Target};

/// The numbers are bits of the saved profile, so they never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Game = 0,
    Aiming = 1,
    Swing = 2,
    ThrowIn = 3,
    Raising = 4,
    FieldFirst = 5,
    Punishment = 6,
    Advantage = 7,
    King = 8,
    Toss = 9,
}

impl Rule {
    const ALL: [Self; 10] = [
        Self::Game,
        Self::Aiming,
        Self::Swing,
        Self::ThrowIn,
        Self::Raising,
        Self::FieldFirst,
        Self::Punishment,
        Self::Advantage,
        Self::King,
        Self::Toss,
    ];

    /// The rule that a person at this match needs now, and has never been shown.
    pub fn to_teach(session: &Session, profile: &Profile) -> Option<Self> {
        let game = session.game();
        let advantage = game.advantage_line().map(|_| Self::Advantage);
        let matters = match game.phase() {
            Phase::Toss { .. } => [Some(Self::Toss), None],
            Phase::ThrowIn { .. } => [Some(Self::ThrowIn), None],
            Phase::Raise if session.raiser().is_some() => [Some(Self::Raising), None],
            Phase::Punish { .. } => [Some(Self::Punishment), None],
            Phase::Baton { target: Target::Base, .. } => [Some(Self::Game), advantage],
            Phase::Baton { target: Target::Field, .. } => [Some(Self::FieldFirst), advantage],
            Phase::Baton { target: Target::King, .. } => [Some(Self::King), None],
            _ => [None; 2],
        };
        // A child cannot read it, so it waits for somebody who can.
        if session.needed().is_some_and(|id| session.seat(id).is_child()) {
            return None;
        }
        matters.into_iter().flatten().find(|&rule| profile.rules_taught & 1 << rule as u16 == 0)
    }

    pub const fn mark_taught(self, profile: &mut Profile) {
        profile.rules_taught |= 1 << self as u16;
    }

    const fn words(self) -> (&'static str, [&'static str; 3]) {
        match self {
            Self::Game => (
                "THE GAME",
                [
                    "Topple the base kubbs on the far line.",
                    "Then topple the king, and you win.",
                    "Topple him any sooner, and you lose.",
                ],
            ),
            Self::Aiming => (
                "AIMING",
                [
                    "The d-pad aims. Tap A to jump, B to look closer.",
                    "B with left or right walks along the line.",
                    "B with up or down changes the loft.",
                ],
            ),
            Self::Swing => (
                "THE FLICK",
                [
                    "Wind back to the band, and the pointer sways.",
                    "Flick as it crosses the ring, on the high tick.",
                    "No crank: hold A, let go, and tap A at the bottom.",
                ],
            ),
            Self::ThrowIn => (
                "THROWING IN",
                [
                    "Throw your toppled kubbs past the centre line.",
                    "Group them tightly: they are your next targets.",
                    "Hold A or B in the flick to cut right or left.",
                ],
            ),
            Self::Raising => (
                "RAISING",
                [
                    "The defender tips each kubb onto an end.",
                    "It must stand at least half in bounds.",
                    "Raise them apart, so that each needs a baton.",
                ],
            ),
            Self::FieldFirst => (
                "FIELD KUBBS",
                [
                    "Raised kubbs must fall before any base kubb.",
                    "A base kubb toppled too soon is stood up again.",
                    "Line two up, and one baton can take both.",
                ],
            ),
            Self::Punishment => (
                "PUNISHMENT",
                [
                    "A kubb that lands out gets one more throw.",
                    "Out again, the defender stands it anywhere.",
                    "It stays a baton length from king and stakes.",
                ],
            ),
            Self::Advantage => (
                "ADVANTAGE LINE",
                [
                    "A field kubb left standing helps the other team.",
                    "They throw their batons from beside it.",
                    "Kubbs and king shots still go from the baseline.",
                ],
            ),
            Self::King => (
                "THE KING",
                [
                    "With every kubb down, go for the king.",
                    "Each baton you have left is one try.",
                    "If he stands, the game goes on.",
                ],
            ),
            Self::Toss => (
                "KING TOSS",
                [
                    "Each team throws one baton toward the king.",
                    "The nearer picks who starts, or an end.",
                    "Topple him, and you lose the toss.",
                ],
            ),
        }
    }

    #[inline(never)]
    pub fn draw(self, canvas: &mut Canvas, font: &Font, hints: &[Hint]) {
        canvas.within(RULE_PICTURE, |canvas| pictures::draw(canvas, font, self));
        let width = RULE_PANEL.width();
        canvas.fill(
            rect(0, RULE_PICTURE.max.y, width, RULE_PANEL.min.y - RULE_PICTURE.max.y),
            Tone::White,
        );
        canvas.fill(RULE_PANEL, Tone::Black);
        let (heading, lines) = self.words();
        let pen = |font| Pen::new(font, Tone::White, Align::Centre);
        let set = canvas.label(heading, RULE_HEADING, pen(&DISPLAY));
        for left in [set.min.x - 52, set.max.x + 12] {
            canvas.fill(rect(left, set.center().y - 1, 40, 3), Tone::White);
        }
        for (line, row) in lines.iter().zip(0..) {
            let place = RULE_FIRST_LINE.translate(Step::new(0, row * RULE_FIRST_LINE.height()));
            canvas.label(line, place, pen(&READING));
        }
        draw_hints(canvas, hints, PAGE_FOOTER, pen(font));
    }
}

/// All the cards, turned by the d-pad or the crank.
pub struct RuleBook(Menu);

impl AppScreen for RuleBook {}

impl RuleBook {
    pub fn enter(_: &mut Tick, _: Route) -> Self {
        Self(Menu::at(0))
    }

    pub fn update(&mut self, tick: &mut Tick) -> Option<Request> {
        let choice = self.0.update(tick, Rule::ALL.len())?;
        if choice == Choice::Back {
            tick.sound(Sound::MenuBack);
            return Some(Request::Go(Route::Clubhouse));
        }
        let page = self.0.selected + Rule::ALL.len();
        self.0.selected = page.saturating_add_signed(choice.turn().into()) % Rule::ALL.len();
        tick.sound(Sound::MenuMove);
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font) {
        Rule::ALL[self.0.selected].draw(canvas, font, &[(Key::Pad, "TURN"), (Key::B, "BACK")]);
        let number: Words = text!("{}/{}", self.0.selected + 1, Rule::ALL.len());
        canvas.label(&number, RULE_NUMBER, Pen::new(font, Tone::White, Align::Right));
    }

    pub fn observe<'a>(&self) -> Observation<'a> {
        Observation::at("RULES")
    }
}
