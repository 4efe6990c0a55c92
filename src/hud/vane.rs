//! The wind on the rail: a gust that blows across the pitch, and an arrow along it.

use crate::base::math;
use crate::base::space::{Offset, Spot};
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Step, Tone, centre_of, rect};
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
        let (way, middle) = (if self.rightward < 0 { -1 } else { 1 }, centre_of(area).y);
        let tip = if way < 0 { area.min.x } else { area.max.x - 2 };
        canvas.arrowhead(Pixel::new(tip, middle), Step::new(way, 0), 5, Tone::White);
        // A stronger wind trails longer streaks.
        for (down, shorter) in [(-3, 2), (0, 0), (3, 2)] {
            let length = (4 + speed).min(area.width() - 7) - shorter;
            let left = if way < 0 { tip + 6 } else { tip - 5 - length };
            canvas.fill(rect(left, middle + down, length, 1), Tone::White);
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
