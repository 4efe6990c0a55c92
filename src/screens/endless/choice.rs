//! The fork in the road: one of two twists for the next rounds.

use crate::art::fonts::{DISPLAY, READING};
use crate::art::{SIGNPOST, TEETH, TWIST_WOODCUTS, UPRIGHT_BATON};
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::Degrees;
use crate::base::text;
use crate::base::words::Words;
use crate::challenge::{Bargain, EndlessRun};
use crate::gfx::{Align, Canvas, Font, Pen, SCREEN, Step, Tone};
use crate::hud::{Key, draw_hints};
use crate::layout::endless::*;
use crate::play::Tick;
use crate::screens::Observation;
use crate::screens::lull::Lull;
use crate::screens::menu::Row;
use crate::screens::steps::Notches;

const CRANK_A_CARD: Degrees = 60.0;

pub struct TwistChoice {
    bargains: [Bargain; 2],
    selected: usize,
    notches: Notches,
    lull: Lull,
}

fn terms(bargain: &Bargain) -> Words {
    match bargain.batons {
        0 => text!("POINTS X{}", bargain.worth),
        batons => text!("+{batons} BATON"),
    }
}

impl TwistChoice {
    pub const fn between(bargains: [Bargain; 2]) -> Self {
        Self { bargains, selected: 0, notches: Notches::NEW, lull: Lull::AWAITED }
    }

    /// Gives the bargain that is taken, or `Some(None)` if the player leaves it for later.
    pub fn update(&mut self, tick: &mut Tick) -> Option<Option<Bargain>> {
        let (pushed, turned) = (tick.input.pushed, self.notches.step(tick, CRANK_A_CARD));
        let selected = match () {
            () if pushed.has(Button::Left) || turned < 0 => 0,
            () if pushed.has(Button::Right) || turned > 0 => 1,
            () => self.selected,
        };
        if core::mem::replace(&mut self.selected, selected) != selected {
            // Whoever steers has seen the page, and is not mashing A to hurry the throw.
            self.lull = if pushed.any() { Lull::OVER } else { self.lull };
            tick.sound(Sound::MenuMove);
            tick.redraw();
        }
        let pushed = self.lull.presses(tick);
        let taken = pushed.has(Button::A).then_some(self.bargains[selected]);
        (taken.is_some() || pushed.has(Button::B)).then(|| {
            tick.sound(if taken.is_some() { Sound::MenuConfirm } else { Sound::MenuBack });
            taken
        })
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, font: &Font, run: &EndlessRun) {
        let pen = |font| Pen::new(font, Tone::White, Align::Centre);
        canvas.fill(SCREEN, Tone::Black);
        canvas.sprite(&SIGNPOST, SIGNPOST_PLACE);
        CHOICE_TEETH.into_iter().for_each(|at| canvas.sprite(&TEETH, at));
        canvas.label("PICK A TWIST", CHOICE_HEADING, pen(&DISPLAY));
        for baton in 0..i32::from(run.batons()) {
            canvas.sprite(&UPRIGHT_BATON, CHOICE_BATONS + Step::new(baton * CHOICE_BATON_PITCH, 0));
        }
        let score: Words = text!("{} PTS", run.score());
        canvas.label(&score, CHOICE_SCORE, Pen { align: Align::Right, ..pen(font) });
        for (place, bargain) in self.bargains.iter().enumerate() {
            let shift = CARD_PITCH * place as i32;
            let tone = if place == self.selected { Tone::White } else { Tone::Black };
            let (card, ink) = (CARD.translate(shift), tone.contrast());
            canvas.fill(card, tone);
            canvas.frame(card, 1, Tone::White);
            canvas.frame(card.inflate(-2, -2), 1, ink);
            canvas.sprite(&TWIST_WOODCUTS[bargain.twist.index()], CARD_WOODCUT + shift);
            let pen = |font| Pen::new(font, ink, Align::Centre);
            canvas.label(bargain.twist.name(), CARD_NAME.translate(shift), pen(&DISPLAY));
            let set = canvas.label(&terms(bargain), CARD_TERMS.translate(shift), pen(font));
            canvas.invert(set.inflate(7, 3));
        }
        canvas.label(self.bargains[self.selected].twist.brief(), CHOICE_BRIEF, pen(&READING));
        let hints = [(Key::Pad, "← →"), (Key::A, "TAKE IT"), (Key::B, "LATER")];
        draw_hints(canvas, &hints, FOOTER, pen(font));
    }

    pub fn observe<'a>(&self) -> Observation<'a> {
        let bargain = &self.bargains[self.selected];
        Observation::at("twist choice").on(Row::setting(bargain.twist.name(), &terms(bargain)))
    }
}
