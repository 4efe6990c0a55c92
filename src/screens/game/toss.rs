//! The two picks that follow the king toss.

use crate::gfx::Canvas;
use crate::hud::Key;
use crate::platform::Button;
use crate::rules::{Choice, Phase, Pick};
use crate::screens::menu::{self, Menu, Row};
use crate::screens::{Context, Shown, window};
use crate::sound::Sound;
use crate::space::Vector;
use crate::text;
use crate::view::Scene;
use crate::words::{Sentence, Words};
use crate::{math, opponent, pitch};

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
    /// The computer's pick is under the bar from the start.
    pub fn begin(cx: &mut Context) -> Self {
        cx.session.landing = None;
        let picked = match cx.session.game().phase() {
            Phase::ChooseAfterToss { chooser, pick } if cx.session.is_computer(chooser) => pick
                .choices()
                .iter()
                .position(|&choice| choice == opponent::choice_after_toss(pick)),
            _ => None,
        };
        Self(Menu::at(picked.unwrap_or(0)))
    }

    /// Says whether the pick has been made.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        let Phase::ChooseAfterToss { chooser, pick } = cx.session.game().phase() else {
            return true;
        };
        let confirmed = if cx.session.is_computer(chooser) {
            cx.input.pushed.has(Button::A)
        } else {
            self.0.update(cx, pick.choices().len()) == Some(menu::Choice::Confirm)
        };
        if !confirmed {
            return false;
        }
        cx.sound(Sound::MenuConfirm);
        cx.session.series.game_mut().choose(pick.choices()[self.0.selected]).is_ok()
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, shown: &Shown) {
        let game = shown.session.game();
        let Phase::ChooseAfterToss { chooser, pick } = game.phase() else { return };
        let heading: Words = text!("{} PICKS", shown.session.seat(chooser).name);
        let gaps = [chooser, chooser.other()].map(|side| game.toss_gap(side).unwrap_or(0.0));
        let [won, lost] = gaps.map(|gap| math::round(gap * 1000.0));
        let help: Sentence = match pick {
            Pick::OrderOrEnd if won < lost => {
                text!(
                    "Won by {}.{} cm: the order, or an end.",
                    (lost - won) / 10,
                    (lost - won) % 10
                )
            }
            Pick::OrderOrEnd => text!("The other throw did not count."),
            _ => text!("The loser gets the other pick."),
        };
        let mut scene = Scene { surface: shown.session.setup.surface, ..Scene::EMPTY };
        let width = (gaps[0].max(gaps[1]) * 2.0 + 0.7).min(2.0);
        scene.camera = window::looking_at(pitch::CENTRE, Vector::new(0.5, -3.0, 1.2), width);
        scene.camera.anchor.y -= 24.0;
        scene.layout = *game.layout();
        let confirm = if shown.session.is_computer(chooser) { "GO ON" } else { "PICK" };
        menu::draw_backdrop(canvas, shown.font, &heading, &[(Key::A, confirm)]);
        self.0.draw_beside(
            canvas,
            &scene,
            pick.choices().len(),
            &|index| Row::action(label(pick.choices()[index])),
            &help,
        );
    }
}
