//! The black rail: who throws, what is left to throw, the score, and what is left to hit.

use super::part::Part;
use super::{Scoreboard, Vane};
use crate::art::PENNANTS;
use crate::base::words::Words;
use crate::gfx::{Align, Canvas, Font, Pen, Rect, Tone, centre_of, rect};
use crate::layout::{
    PENNANT, RAIL, RAIL_COUNT, RAIL_COUNT_IN_WIND, RAIL_MATCH_PIPS, RAIL_NAME, RAIL_NAME_ALONE,
    RAIL_PIPS, RAIL_SCORE,
};
use crate::world::pieces::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pips {
    pub kind: Kind,
    pub thrown: u8,
    pub total: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rail {
    /// Which team's pennant: 0 or 1.
    pub pennant: u8,
    pub name: Words,
    pub pips: Pips,
    /// Only a match has one.
    pub score: Option<Scoreboard>,
    pub count: Words,
    /// `None` in still air.
    pub wind: Option<Vane>,
}

impl Pips {
    fn draw(self, canvas: &mut Canvas, middle: i32, room: i32) {
        let (width, height, pitch) = if self.kind == Kind::Kubb { (5, 6, 10) } else { (3, 8, 7) };
        let pitch = pitch.min(room / i32::from(self.total.max(1)));
        let left = middle - ((i32::from(self.total) - 1) * pitch + width) / 2;
        for number in 0..self.total {
            let pip =
                rect(left + i32::from(number) * pitch, RAIL_PIPS.y + 8 - height, width, height);
            canvas.fill(pip, Tone::White);
            if number < self.thrown {
                canvas.fill(pip.inflate(-1, -1), Tone::Black);
            } else if number == self.thrown {
                canvas.fill(rect(pip.min.x - 1, pip.max.y + 1, width + 2, 2), Tone::White);
            }
        }
    }
}

impl Part for Rail {
    const STAYS: bool = true;

    fn draw(&self, canvas: &mut Canvas, font: &Font) -> Rect {
        let edged = rect(0, 0, RAIL.width(), RAIL.height() + 1);
        canvas.fill(edged, Tone::White);
        canvas.fill(RAIL, Tone::Black);
        canvas.sprite(&PENNANTS[usize::from(self.pennant)], PENNANT);
        let name = if self.score.is_some() { RAIL_NAME } else { RAIL_NAME_ALONE };
        canvas.label(&self.name, name, Pen::new(font, Tone::White, Align::Left));
        if let Some(score) = self.score {
            self.pips.draw(canvas, centre_of(RAIL_MATCH_PIPS).x, RAIL_MATCH_PIPS.width());
            score.draw_at(canvas, RAIL_SCORE, 1);
        } else {
            self.pips.draw(canvas, RAIL_PIPS.x, RAIL.width());
        }
        let count = if self.wind.is_some() { RAIL_COUNT_IN_WIND } else { RAIL_COUNT };
        canvas.label(&self.count, count, Pen::new(font, Tone::White, Align::Right));
        if let Some(vane) = self.wind {
            vane.draw(canvas, font);
        }
        edged
    }
}
