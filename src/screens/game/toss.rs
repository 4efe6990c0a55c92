//! The two picks that follow the king toss.

use crate::base::math;
use crate::career::session::Session;
use crate::play::Tick;

use crate::base::space::Vector;
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::gfx::{Canvas, Font};
use crate::hud::Key;
use crate::opponent;
use crate::rules::{Phase, Pick, TossChoice};
use crate::screens::menu::{self, Menu, Row};
use crate::screens::window;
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
    pub fn begin(session: &mut Session) -> Self {
        session.line_up_afresh();
        Self(Menu::at(0))
    }

    /// Says whether the pick has been made.
    pub fn update(&mut self, tick: &mut Tick, session: &mut Session) -> bool {
        let Phase::ChooseAfterToss { chooser, pick } = session.game().phase() else {
            return true;
        };
        let choices = on_offer(session, chooser, pick);
        if self.0.update(tick, choices.len()) != Some(menu::Choice::Confirm) {
            return false;
        }

        session.series.game_mut().choose(choices[self.0.selected]).is_ok()
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, font: &Font, session: &Session) {
        let game = session.game();
        let Phase::ChooseAfterToss { chooser, pick } = game.phase() else { return };
        let heading: Words = text!("{} PICKS", session.bench(chooser).name());
        let gaps = [chooser, chooser.other()].map(|side| game.toss_gap(side).unwrap_or(0.0));
        let [won, lost] = gaps.map(|gap| math::round(gap * 1000.0));
        let help: Sentence = match pick {
            Pick::OrderOrEnd if won < lost => {
                text!("Nearer the king by {}.{} cm.", (lost - won) / 10, (lost - won) % 10)
            }
            Pick::OrderOrEnd => text!("The other throw did not count."),
            _ => text!("The loser gets the other pick."),
        };
        let mut scene = Scene { ground: session.ground(), ..Scene::EMPTY };
        let width = (gaps[0].max(gaps[1]) * 2.0 + 0.7).min(2.0);
        scene.camera = window::looking_at(pitch::CENTRE, Vector::new(0.5, -3.0, 1.2), width);
        scene.camera.anchor.y -= 24.0;
        scene.layout = *game.layout();
        let confirm = if session.is_computer(chooser) { "GO ON" } else { "PICK" };
        menu::draw_backdrop(canvas, font, &heading, &[(Key::A, confirm)]);
        let choices = on_offer(session, chooser, pick);
        let row = |index: usize| Row::action(label(choices[index]));
        self.0.draw_beside(canvas, &scene, choices.len(), &row, &help);
    }
}

/// The choices to list. For the computer, that is only the one that it picks.
fn on_offer(session: &Session, chooser: Side, pick: Pick) -> heapless::Vec<TossChoice, 4> {
    let only = session.is_computer(chooser).then(|| opponent::choice_after_toss(pick));
    pick.choices()
        .iter()
        .copied()
        .filter(|&choice| only.is_none_or(|only| only == choice))
        .collect()
}
