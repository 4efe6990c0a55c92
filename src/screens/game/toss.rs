//! The two picks that follow the king toss.

use crate::base::math;
use crate::base::sound::Sound;
use crate::base::space::Vector;
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::session::Session;
use crate::gfx::Canvas;
use crate::hud::Key;
use crate::opponent;
use crate::rules::{Phase, Pick, TossChoice};
use crate::screens::menu::{self, Menu, Row};
use crate::screens::{Context, Shown, window};
use crate::view::Scene;
use crate::world::pitch;
use crate::world::pitch::Side;

pub struct TossPicks(Menu);

const fn label(choice: TossChoice) -> &'static str {
    match choice {
        TossChoice::ThrowFirst => "THROW FIRST",
        TossChoice::ThrowSecond => "THROW SECOND",
        TossChoice::KeepEnd => "KEEP THIS END",
        TossChoice::SwapEnds => "SWAP ENDS",
    }
}

impl TossPicks {
    pub fn begin(cx: &mut Context) -> Self {
        cx.session.line_up_afresh();
        Self(Menu::at(0))
    }

    /// Says whether the pick has been made.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        let Phase::ChooseAfterToss { chooser, pick } = cx.session.game().phase() else {
            return true;
        };
        let choices = on_offer(cx.session, chooser, pick);
        if self.0.update(cx, choices.len()) != Some(menu::Choice::Confirm) {
            return false;
        }
        cx.sound(Sound::MenuConfirm);
        cx.session.series.game_mut().choose(choices[self.0.selected]).is_ok()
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
                text!("Nearer the king by {}.{} cm.", (lost - won) / 10, (lost - won) % 10)
            }
            Pick::OrderOrEnd => text!("The other throw did not count."),
            _ => text!("The loser gets the other pick."),
        };
        let ground = crate::world::ground::Ground::for_friendly(shown.session.setup.surface);
        let mut scene = Scene { ground, ..Scene::EMPTY };
        let width = (gaps[0].max(gaps[1]) * 2.0 + 0.7).min(2.0);
        scene.camera = window::looking_at(pitch::CENTRE, Vector::new(0.5, -3.0, 1.2), width);
        scene.camera.anchor.y -= 24.0;
        scene.layout = *game.layout();
        let confirm = if shown.session.is_computer(chooser) { "GO ON" } else { "PICK" };
        menu::draw_backdrop(canvas, shown.font, &heading, &[(Key::A, confirm)]);
        let choices = on_offer(shown.session, chooser, pick);
        let row = |index: usize| Row::action(label(choices[index]));
        self.0.draw_beside(canvas, &scene, choices.len(), &row, &help);
    }
}

/// For the computer, only what it picks.
fn on_offer(session: &Session, chooser: Side, pick: Pick) -> heapless::Vec<TossChoice, 4> {
    let only = session.is_computer(chooser).then(|| opponent::choice_after_toss(pick));
    pick.choices()
        .iter()
        .copied()
        .filter(|&choice| only.is_none_or(|only| only == choice))
        .collect()
}
