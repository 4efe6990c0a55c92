//! The wind on the rail: a windsock that streams across the pitch, and an arrow along it.

use crate::base::math;
use crate::base::space::{Offset, Spot};
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::gfx::{Align, Canvas, Font, Pen, Tone, rect};
use crate::layout::{RAIL_CROSSWIND, RAIL_HEADWIND, RAIL_VANE};
use crate::world::pitch::Side;

/// Metres a second, as the thrower faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vane {
    rightward: i32,
    forward: i32,
}

impl Vane {
    /// `None` in still air.
    pub fn new(wind: Offset, thrower: Side) -> Option<Self> {
        let seen = thrower.view(wind.to_point()) - thrower.view(Spot::zero());
        let [rightward, forward] = seen.to_array().map(|speed| math::round(speed).clamp(-9, 9));
        (rightward != 0 || forward != 0).then_some(Self { rightward, forward })
    }

    /// For the card before a turn.
    pub fn in_words(self) -> Sentence {
        let (speed, way) = match (self.rightward, self.forward) {
            (across, along) if along.abs() <= across.abs() => {
                (across, if across < 0 { "to the left" } else { "to the right" })
            }
            (_, along) => (along, if along < 0 { "in your face" } else { "at your back" }),
        };
        text!("Wind: {} m/s {way}.", speed.abs())
    }

    pub(super) fn draw(self, canvas: &mut Canvas, font: &Font) {
        let (area, speed) = (RAIL_VANE, self.rightward.abs());
        // A light wind leaves it short and drooping.
        let length = (9 + speed).min(area.width() - 3);
        let droop = (4 - speed).max(0);
        let left = area.max.x - length - 3;
        let column = |out: i32| if self.rightward < 0 { area.max.x - 1 - out } else { left + out };
        for out in 0..2 {
            canvas.fill(rect(column(out), area.min.y, 1, area.height()), Tone::White);
        }
        // Its stripes tell it from the teams' pennants.
        for out in (0..length).filter(|out| out % 4 != 0) {
            let depth = 7 - 2 * (out * 3 / length);
            let top = area.min.y + (7 - depth) / 2 + droop * out * 2 / length;
            canvas.fill(rect(column(out + 2), top, 1, depth), Tone::White);
        }
        let pen = Pen::new(font, Tone::White, Align::Left);
        let across: Words = text!("{speed}");
        canvas.label(&across, RAIL_CROSSWIND, pen);
        if self.forward != 0 {
            let arrow = if self.forward > 0 { '↑' } else { '↓' };
            let along: Words = text!("{arrow}{}", self.forward.abs());
            canvas.label(&along, RAIL_HEADWIND, pen);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_two_ends_see_the_wind_from_opposite_ways() {
        let wind = Offset::new(3.0, -1.0);
        assert_eq!(Vane::new(wind, Side::A), Some(Vane { rightward: 3, forward: -1 }));
        assert_eq!(Vane::new(wind, Side::B), Some(Vane { rightward: -3, forward: 1 }));
        assert_eq!(Vane::new(Offset::zero(), Side::B), None);
    }
}
