//! A rate over the last games, as a row of kubbs cut to height, beside the marks of real play.

use crate::art::fonts::{DISPLAY_LARGE, READING};
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::records::{Records, Showing};
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, Step, Stroke, Tone, centre_of, rect};
use crate::layout::records::{
    EMPTY_NOTE, LEGEND, MARK_LABEL, MARKS_HEADING, PLOT, TOTAL, TOTAL_CAPTION,
};
use crate::rules::{Rate, Stats};
use crate::screens::figures::{Scale, draw_block};
use crate::screens::menu::draw_help;
use crate::screens::tour::Badge;

/// The trend compares this many games with those before them.
const LATELY: usize = 4;

/// Heights of the faint placeholder bars on an empty chart. A rising trend is added to them.
const GHOSTS: [i32; 5] = [18, 30, 14, 34, 24];

const REAL_PLAY: Stroke = Stroke { dashes: (2, 2), ..Stroke::solid(1, Tone::Black) };

pub struct Chart {
    in_game: fn(&Showing) -> Rate,
    overall: fn(&Stats) -> Rate,
    scale: Scale,
    /// The least that the plot's height stands for, and the most, in hundredths.
    tops: [u32; 2],
    /// From 150 scored games, nearly all in tournaments: see docs/calibration.md.
    marks: &'static [(&'static str, u32)],
}

pub const EIGHT_METRES: Chart = Chart {
    in_game: |game| game.eight_metres,
    overall: |stats| stats.eight_metres,
    scale: Scale::Percent,
    tops: [85, 100],
    marks: &[("LOW", 23), ("MEAN", 33), ("TOP", 44)],
};

pub const KUBBS_A_BATON: Chart = Chart {
    in_game: |game| game.kubbs_a_baton,
    overall: |stats| stats.kubbs_a_baton,
    scale: Scale::Ratio,
    tops: [225, 400],
    marks: &[("MEAN", 116)],
};

impl Chart {
    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, font: &Font, records: &Records) {
        let pen = |font, align| Pen::new(font, Tone::Black, align);
        let best = records.recent.iter().filter_map(|game| (self.in_game)(game).percent()).max();
        let top = best.unwrap_or(0).clamp(self.tops[0], self.tops[1]);
        let level = |value: u32| PLOT.max.y - (value.min(top) * PLOT.height() as u32 / top) as i32;

        let pitch = PLOT.width() / Records::RECENT as i32;
        for (x, slot) in (PLOT.min.x..).step_by(pitch as usize).zip(0..Records::RECENT) {
            let game = records.recent.get(slot);
            let y = game.and_then(|game| (self.in_game)(game).percent()).map(level);
            match y {
                Some(y) => {
                    let face = rect(x + 1, y, pitch - 6, PLOT.max.y + 1 - y);
                    canvas.fill(face.inflate(1, 0), Tone::White);
                    draw_block(canvas, face, Tone::White);
                }
                None if records.recent.is_empty() => {
                    // A faint climb, to show what will stand here.
                    let y = PLOT.max.y - GHOSTS[slot % GHOSTS.len()] - slot as i32 * 3;
                    canvas.fill(rect(x + 1, y, pitch - 5, PLOT.max.y - y), Tone::Hatched);
                }
                None => canvas.fill(rect(x + 4, PLOT.max.y - 2, 4, 2), Tone::Black),
            }
            if game.is_some_and(|game| game.won) {
                let at = Pixel::new(x + pitch / 2, y.unwrap_or(PLOT.max.y) - 10);
                canvas.sprite(Badge::Crown.sprite(), at);
            }
        }
        canvas.fill(rect(PLOT.min.x - 2, PLOT.max.y, PLOT.width() + 6, 3), Tone::Black);

        self.draw_marks(canvas, font, &level);

        let overall = (self.overall)(&records.throwing);
        if records.recent.is_empty() {
            canvas.label(
                "No games yet. Each will stand here as a kubb.",
                EMPTY_NOTE,
                pen(&READING, Align::Centre),
            );
        } else {
            draw_legend(canvas, font);
        }
        if overall.tries > 0 {
            canvas.label(&self.scale.show(overall), TOTAL, pen(&DISPLAY_LARGE, Align::Centre));
            canvas.label("IN ALL", TOTAL_CAPTION, pen(font, Align::Centre));
        }
        draw_help(canvas, &self.trend(&records.recent));
    }

    fn draw_marks(&self, canvas: &mut Canvas, font: &Font, level: &dyn Fn(u32) -> i32) {
        for &(name, value) in self.marks {
            let [from, to] =
                [PLOT.min.x, PLOT.max.x + 4].map(|x| Pixel::new(x, level(value)).to_f32());
            canvas.line(from, to, REAL_PLAY);
            let label: Words = text!("{name} {}", self.scale.hundredths(value));
            let area = MARK_LABEL.translate(Step::new(0, level(value)));
            canvas.label(&label, area, Pen::new(font, Tone::Black, Align::Left));
        }
        let highest = self.marks.last().map_or(0, |mark| level(mark.1));
        let heading = MARKS_HEADING.translate(Step::new(0, highest));
        canvas.fill(heading, Tone::Black);
        canvas.label("REAL PLAY", heading, Pen::new(font, Tone::White, Align::Centre));
    }

    fn pooled(&self, games: &[Showing]) -> Option<u32> {
        let sum = |part: fn(Rate) -> u32| {
            games.iter().map(self.in_game).map(part).fold(0, u32::saturating_add)
        };
        Rate { hits: sum(|rate| rate.hits), tries: sum(|rate| rate.tries) }.percent()
    }

    fn trend(&self, games: &[Showing]) -> Sentence {
        let count = LATELY.min(games.len() / 2);
        let (earlier, lately) = games.split_at(games.len() - count);
        let (Some(before), Some(now)) = (self.pooled(earlier), self.pooled(lately)) else {
            return match games.len() {
                0 => text!("Finish a game, and see how you compare."),
                _ => text!("Play on, and a trend will show."),
            };
        };
        let games: Words = if count == 1 { text!("game") } else { text!("{count} games") };
        let [shown_now, shown_before] = [now, before].map(|value| self.scale.hundredths(value));
        match now.cmp(&before) {
            core::cmp::Ordering::Equal => text!("Last {games}: steady at {shown_now}."),
            core::cmp::Ordering::Greater => {
                text!("Last {games}: {shown_now}, up from {shown_before}.")
            }
            core::cmp::Ordering::Less => {
                text!("Last {games}: {shown_now}, down from {shown_before}.")
            }
        }
    }
}

fn draw_legend(canvas: &mut Canvas, font: &Font) {
    let [game, won, real] = LEGEND;
    let key = |entry: Rect| Pixel::new(entry.min.x - 11, centre_of(entry).y);
    draw_block(canvas, rect(key(game).x - 3, key(game).y - 3, 6, 9), Tone::White);
    canvas.sprite(Badge::Crown.sprite(), key(won) - Step::new(0, 1));
    let [from, to] = [-8, 8].map(|x| (key(real) + Step::new(x, 0)).to_f32());
    canvas.line(from, to, REAL_PLAY);
    for (words, entry) in ["A GAME, NEWEST LAST", "WON", "REAL PLAY"].into_iter().zip(LEGEND) {
        canvas.label(words, entry, Pen::new(font, Tone::Black, Align::Left));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_trend_pools_the_batons_of_the_last_games_against_those_before() {
        let games = [(1, 10), (3, 10), (0, 0), (1, 1), (2, 9), (0, 0)].map(|(hits, tries)| {
            let rate = Rate { hits, tries };
            Showing { won: false, eight_metres: rate, kubbs_a_baton: rate }
        });
        assert_eq!(EIGHT_METRES.trend(&games), "Last 3 games: 30%, up from 20%.");
        assert_eq!(KUBBS_A_BATON.trend(&games[3..5]), "Last game: 0.22, down from 1.00.");
        assert_eq!(EIGHT_METRES.trend(&games[..3]), "Play on, and a trend will show.");
    }
}
