//! Each player's share of a game that has ended, a team to a page.

use crate::art::PENNANTS;
use crate::art::fonts::READING;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::bench::SeatId;
use crate::career::rating::RatingChange;
use crate::career::session::Session;
use crate::gfx::{Align, Canvas, Font, Pen, Rect, Step, Tone, rect};
use crate::hud::Key;
use crate::layout::match_cards::{THROWER_COLUMNS, THROWERS_CAPTIONS, THROWERS_LINE};
use crate::play::Tick;
use crate::rules::{Summary, Team};
use crate::screens::menu;

pub struct ThrowersPage(Team);

impl ThrowersPage {
    /// On the best thrower's team.
    pub fn of(session: &Session) -> Self {
        Self(session.best_thrower().map_or(Team::One, |best| best.team))
    }

    /// Plays a frame, and says whether the page has been left.
    pub fn update(&mut self, tick: &mut Tick) -> bool {
        let pushed = tick.input.pushed;
        let is_left = pushed.has(Button::A) || pushed.has(Button::B);
        if pushed.any() {
            tick.sound(if is_left { Sound::MenuBack } else { Sound::MenuMove });
            tick.redraw();
            self.0 = self.0.other();
        }
        is_left
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, font: &Font, session: &Session) {
        let (team, best) = (self.0, session.best_thrower());
        let (bench, side) = (&session.benches[team as usize], session.series.side(team));
        let hints = [(Key::Pad, "OTHER TEAM"), (Key::B, "BACK")];
        menu::draw_backdrop(canvas, font, &bench.name(), &hints);
        canvas.fill(THROWERS_CAPTIONS, Tone::Black);
        canvas.sprite(&PENNANTS[team as usize], THROWERS_CAPTIONS.min + Step::new(8, 3));
        let captions = ["", "HITS", "KUBBS", "RATING", ""];
        draw_line(canvas, THROWERS_CAPTIONS, captions, font, Tone::White);
        for (number, seat) in (0..).zip(bench.seats()) {
            let line = THROWERS_LINE.translate(Step::new(0, i32::from(number) * menu::ROW_HEIGHT));
            let tone = menu::draw_bar(canvas, line, best == Some(SeatId { team, number }));
            let Summary { hits, kubbs_felled, .. } = Summary::by(&session.record, side, number);
            let [now, by]: [Words; 2] = match seat.rated {
                Some(RatingChange { now, by }) => [text!("{now}"), text!("{by:+}")],
                None => [text!("-"), text!("")],
            };
            let [hits, kubbs]: [Words; 2] =
                [text!("{}/{}", hits.hits, hits.tries), text!("{kubbs_felled}")];
            draw_line(canvas, line, [&seat.name, &hits, &kubbs, &now, &by], &READING, tone);
        }
        let help: Sentence = match best {
            Some(best) => text!("{} felled the most for each baton.", session.seat(best).name),
            None => text!("Nobody felled a thing."),
        };
        menu::draw_help(canvas, &help);
    }
}

fn draw_line(canvas: &mut Canvas, line: Rect, cells: [&str; 5], font: &Font, tone: Tone) {
    for (number, (cell, (left, width))) in cells.into_iter().zip(THROWER_COLUMNS).enumerate() {
        let align = if number == 0 { Align::Left } else { Align::Right };
        canvas.label(
            cell,
            rect(left, line.min.y, width, line.height()),
            Pen::new(font, tone, align),
        );
    }
}
