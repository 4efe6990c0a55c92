//! The two picks that follow the king toss.

use crate::gfx::Canvas;
use crate::hud::{Key, Sentence, Words};
use crate::rules::{Choice, Phase, Pick};
use crate::screens::menu::{self, Menu, Row};
use crate::screens::{Context, Shown};
use crate::sound::Sound;
use crate::text;
use crate::{math, opponent};

#[derive(Default)]
pub struct TossChoice(Menu);

const fn label(choice: Choice) -> &'static str {
    match choice {
        Choice::ThrowFirst => "THROW FIRST",
        Choice::ThrowSecond => "THROW SECOND",
        Choice::KeepEnd => "KEEP THIS END",
        Choice::SwapEnds => "SWAP ENDS",
    }
}

impl TossChoice {
    /// Says whether the pick has been made.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        let Phase::ChooseAfterToss { chooser, pick } = cx.session.game().phase() else {
            return true;
        };
        if cx.session.is_computer(chooser) {
            return cx.session.series.game_mut().choose(opponent::choice_after_toss(pick)).is_ok();
        }
        if self.0.update(cx, pick.choices().len()) != Some(menu::Choice::Confirm) {
            return false;
        }
        cx.sound(Sound::MenuConfirm);
        cx.session.series.game_mut().choose(pick.choices()[self.0.selected]).is_ok()
    }

    pub fn draw(&self, canvas: &mut Canvas, shown: &Shown) {
        let game = shown.session.game();
        let Phase::ChooseAfterToss { chooser, pick } = game.phase() else { return };
        let heading: Words = text!("{}", shown.session.seat(chooser).name);
        let centimetres = |side| game.toss_gap(side).map_or(0, |gap| math::round(gap * 100.0));
        let help: Sentence = match pick {
            Pick::OrderOrEnd => {
                text!(
                    "Toss won: {} cm against {} cm.",
                    centimetres(chooser),
                    centimetres(chooser.other())
                )
            }
            _ => text!("The loser gets the other pick."),
        };
        menu::draw_backdrop(canvas, shown.font, &heading, &[(Key::A, "PICK")]);
        self.0.draw_page(
            canvas,
            pick.choices().len(),
            &|index| Row::action(label(pick.choices()[index])),
            &help,
        );
    }
}
