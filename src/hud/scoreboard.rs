//! Both teams' scores: each fills a row of pips from its own pennant toward the king.

use crate::gfx::{Canvas, Pixel, Rect, Tone, rect};

/// In units from the middle.
const INNERMOST_PIP: i32 = 7;
const PIP_PITCH: i32 = 5;

/// The right half of the crown, and the two pennants, as rows with the leftmost pixel on top.
const CROWN: [u8; 8] = [0x80, 0x88, 0xc8, 0xd8, 0xf8, 0xf8, 0x00, 0xf8];
const PENNANTS: [[u8; 8]; 2] = [
    [0xc0, 0xf0, 0xfc, 0xf0, 0xc0, 0x80, 0x80, 0x80],
    [0xc0, 0xb0, 0x8c, 0xb0, 0xc0, 0x80, 0x80, 0x80],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TeamScore {
    /// Base kubbs.
    pub felled: u8,
    pub standing: u8,
    /// It has won a game of this match.
    pub has_a_game: bool,
}

/// By team, with the first on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoreboard(pub [TeamScore; 2]);

impl Scoreboard {
    /// On black, at most 83 by 12 units about `centre`, with a unit of `scale` pixels.
    #[inline(never)]
    pub fn draw_at(&self, canvas: &mut Canvas, centre: Pixel, scale: i32) {
        for ((score, pennant), way) in self.0.iter().zip(&PENNANTS).zip([-1, 1]) {
            // Each half is drawn outward from the middle column, and the left one is mirrored.
            let mut fill = |area: Rect, tone| {
                let left = if way < 0 { 1 - area.max.x } else { area.min.x };
                let area = rect(left, area.min.y, area.width(), area.height()).scale(scale, scale);
                canvas.fill(area.translate(centre.to_vector()), tone);
            };
            let total = i32::from(score.felled + score.standing);
            let edge = INNERMOST_PIP + total * PIP_PITCH + 1;
            let pole = edge + 3;
            fill(rect(0, -5, edge, 10), Tone::White);
            fill(rect(0, -6, edge - 1, 12), Tone::White);
            for (rows, from, tone) in [(&CROWN, 0, Tone::Black), (pennant, pole, Tone::White)] {
                for (y, row) in (-4..).zip(rows) {
                    for x in (0..6).filter(|x| row & 0x80 >> x != 0) {
                        fill(rect(from + x, y - i32::from(from > 0), 1, 1), tone);
                    }
                }
            }
            if score.has_a_game {
                fill(rect(pole + 2, 2, 4, 4), Tone::White);
            }
            for pip in 0..total {
                let x = INNERMOST_PIP + (total - 1 - pip) * PIP_PITCH;
                let is_felled = pip < score.felled.into();
                fill(
                    if is_felled { rect(x, -4, 4, 8) } else { rect(x + 1, -1, 2, 2) },
                    Tone::Black,
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Layer;
    use crate::gfx::testing::picture;

    #[test]
    fn each_team_fills_its_pips_toward_the_king() {
        let score = |felled, standing| TeamScore { felled, standing, has_a_game: false };
        let mut layer = Layer::new();
        Scoreboard([score(2, 3), score(1, 2)]).draw_at(&mut layer.canvas(), Pixel::new(50, 7), 1);
        assert_eq!(
            picture(layer.frame(), rect(18, 7, 55, 1)),
            ["..####.####..##...##...##...#########...##...##..####.."]
        );
    }
}
