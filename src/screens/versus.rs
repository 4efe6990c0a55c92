//! The ways to play the computer, each on a card with its picture, and the options under them.

use super::labels::surface_name;
use super::menu::{self, Row, draw_row};
use super::steps::Notches;
use super::{AppScreen, Observation, Request, Route};
use crate::art::fonts::READING;
use crate::art::{ENDING, SHIELD};
use crate::audio::Soundscape;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::Degrees;
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::profile::Profile;
use crate::gfx::{Align, Canvas, Font, Pen, Rect, Step, Tone, centre_of};
use crate::hud::Key;
use crate::layout::season::SHIELD_CROP;
use crate::layout::versus::{CARD, CARDS, CUP_CROP, NAME, OPTIONS, PICTURE, SUMMARY};
use crate::opponent::Face;
use crate::play::Tick;

const HEADING: &str = "VS PLAYDATE";
const CRANK_A_CARD: Degrees = 40.0;

struct Bill {
    label: &'static str,
    route: Route,
    /// Fills a square of 96 pixels, to which it is clipped. The flag is set on the chosen card.
    picture: fn(&mut Canvas, Rect, &Profile, bool),
    /// Where the player stands in it.
    help: fn(&Profile) -> Sentence,
}

/// There is room for three.
const BILLS: &[Bill] = &[
    Bill {
        label: "THE TOUR",
        route: Route::Tour,
        picture: |canvas, area, profile, chosen| match profile.tour.next() {
            Some(rival) => canvas.sprite(rival.character().portrait(face(chosen)), area.min),
            None => canvas.sprite(&ENDING, area.min - CUP_CROP),
        },
        help: |profile| match profile.tour.next() {
            Some(rival) if rival as usize == 0 => text!("Eight rivals, and the cup of Sweden."),
            Some(rival) => text!("You have beaten {} of the eight rivals.", rival as usize),
            None => text!("The cup is yours. Visit an old rival."),
        },
    },
    Bill {
        label: "SEASON",
        route: Route::Season,
        picture: |canvas, area, _, _| {
            canvas.fill(area, Tone::Black);
            canvas.sprite(&SHIELD, centre_of(area) + SHIELD_CROP);
        },
        help: |profile| super::season::progress(&profile.season),
    },
    Bill {
        label: "FRIENDLY",
        route: Route::Levels,
        picture: |canvas, area, profile, chosen| {
            canvas.sprite(profile.setup.level.character().portrait(face(chosen)), area.min);
        },
        help: |_| text!("A full game, at one of five levels."),
    },
];

const fn face(chosen: bool) -> Face {
    if chosen { Face::Glad } else { Face::Calm }
}

pub struct Versus {
    card: usize,
    /// The bar is on the options, under the cards.
    is_below: bool,
    notches: Notches,
}

impl AppScreen for Versus {
    fn soundscape(&self) -> Option<Soundscape> {
        Some(Soundscape::Title)
    }
}

impl Versus {
    pub fn enter(_: &mut Tick, from: Route) -> Self {
        let card = BILLS.iter().position(|bill| bill.route == from).unwrap_or(0);
        Self { card, is_below: from == Route::Options, notches: Notches::NEW }
    }

    pub fn update(&mut self, tick: &mut Tick) -> Option<Request> {
        let (pushed, before) = (tick.input.pushed, (self.card, self.is_below));
        let across = i32::from(pushed.has(Button::Right)) - i32::from(pushed.has(Button::Left));
        let notches = self.notches.step(tick, CRANK_A_CARD).signum();
        if pushed.has(Button::Up) || pushed.has(Button::Down) {
            self.is_below ^= true;
        } else if across != 0 {
            self.card = (self.card as i32 + across).rem_euclid(BILLS.len() as i32) as usize;
            self.is_below = false;
        } else if notches != 0 {
            // The crank passes through the cards and then the options.
            let now = if self.is_below { BILLS.len() } else { self.card };
            let next = (now as i32 + notches).rem_euclid(BILLS.len() as i32 + 1) as usize;
            (self.card, self.is_below) = (next.min(BILLS.len() - 1), next == BILLS.len());
        }
        if (self.card, self.is_below) != before {
            tick.sound(Sound::MenuMove);
            tick.redraw();
        }
        if pushed.has(Button::A) {
            tick.sound(Sound::MenuConfirm);
            Some(Request::Go(self.chosen().map_or(Route::Options, |bill| bill.route)))
        } else if pushed.has(Button::B) {
            tick.sound(Sound::MenuBack);
            Some(Request::Go(Route::Title))
        } else {
            None
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        menu::draw_backdrop(canvas, font, HEADING, &[(Key::A, "OPEN"), (Key::B, "BACK")]);
        let pitch = CARDS.width() / BILLS.len().max(3) as i32;
        let left = centre_of(CARDS).x - (pitch * (BILLS.len() as i32 - 1) + CARD.width()) / 2;
        for (index, bill) in BILLS.iter().enumerate() {
            let corner = Step::new(left + pitch * index as i32, CARDS.min.y);
            bill.draw(canvas, corner, profile, !self.is_below && index == self.card);
        }
        draw_row(canvas, OPTIONS, &Row::action("OPTIONS"), self.is_below);
        if !self.is_below {
            canvas.frame(OPTIONS, 1, Tone::Black);
        }
        let setup = &profile.setup;
        let summary: Words = text!("ON {}", surface_name(setup.surface));
        let tone = if self.is_below { Tone::White } else { Tone::Black };
        canvas.label(&summary, SUMMARY, Pen::new(font, tone, Align::Right));
        let help = self.chosen().map(|bill| (bill.help)(profile));
        menu::draw_help(canvas, help.as_deref().unwrap_or("The ground, the wind and the rules."));
    }

    pub fn observe<'a>(&self, _: &Profile) -> Observation<'a> {
        Observation::at(HEADING).on(Row::action(self.chosen().map_or("OPTIONS", |it| it.label)))
    }

    fn chosen(&self) -> Option<&'static Bill> {
        BILLS.get(self.card).filter(|_| !self.is_below)
    }
}

impl Bill {
    fn draw(&self, canvas: &mut Canvas, corner: Step, profile: &Profile, chosen: bool) {
        let (card, picture) = (CARD.translate(corner), PICTURE.translate(corner));
        let (paper, ink) =
            if chosen { (Tone::Black, Tone::White) } else { (Tone::White, Tone::Black) };
        canvas.fill(card, paper);
        if chosen {
            canvas.frame(card.inflate(-2, -2), 1, ink);
        } else {
            canvas.frame(card.inflate(-2, -2), 2, ink);
        }
        canvas.fill(picture.inflate(1, 1), ink);
        canvas.within(picture, |canvas| (self.picture)(canvas, picture, profile, chosen));
        canvas.label(self.label, NAME.translate(corner), Pen::new(&READING, ink, Align::Centre));
    }
}
