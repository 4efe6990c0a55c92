//! A score sheet for reading: a line a turn, a box a baton, and the chosen turn in words.

use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::roster;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, Step, Tone, centre_of, rect};
use crate::hud::Key;
use crate::layout::past_games::{BASE_LEFT, BATON, BATONS, LINE, NAME, NUMBER, THROWN_IN};
use crate::rules::{Mark, Turn};
use crate::save::Saves;
use crate::save::SheetLine;
use crate::save::archive::SheetSummary;
use crate::screens::{menu, tour};

const LINES: usize = 7;

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, saves: &Saves, game: &SheetSummary, chosen: usize) {
    let heading: Words = match game.winner {
        Some(side) => text!("{} WON", roster::printable(&game.names[side])),
        None => text!("UNFINISHED"),
    };
    menu::draw_backdrop(canvas, font, &heading, &[(Key::Crank, "SCROLL"), (Key::B, "BACK")]);
    let pen = |align| Pen::new(font, Tone::Black, align);
    let up = Step::new(0, -LINE.height());
    // The column has room for two digits.
    let turn: Words = if chosen < 99 { text!("TURN") } else { text!("TURN {}", chosen + 1) };
    canvas.label(&turn, NUMBER.union(&NAME).translate(up), pen(Align::Left));
    canvas.label("IN", THROWN_IN.translate(up), pen(Align::Centre));
    draw_key(canvas, font, BATONS.translate(up));
    canvas.label("LEFT", BASE_LEFT.translate(up), pen(Align::Centre));
    canvas.fill(rect(LINE.min.x, LINE.min.y - 2, LINE.width(), 2), Tone::Black);

    let lines = saves.archive.sheet.lines();
    let turns = lines.len();
    let first = chosen.saturating_sub(LINES / 2).min(turns.saturating_sub(LINES));
    for (index, line) in lines.iter().enumerate().skip(first).take(LINES) {
        let down = Step::new(0, (index - first) as i32 * LINE.height());
        super::draw_dotted_rule(canvas, LINE, LINE.max.y + down.y - 1);
        let bar = NUMBER.union(&NAME).translate(down).inflate(5, 0);
        let tone = menu::draw_bar(canvas, bar, index == chosen);
        let help: Sentence = match *line {
            SheetLine::Turn { side, turn, left } => {
                let mut put = |words: Words, area: Rect, pen| {
                    canvas.label(&words, area.translate(down), pen);
                };
                let on_bar = |align| Pen { tone, ..pen(align) };
                put(text!("{}", (index + 1) % 100), NUMBER, on_bar(Align::Right));
                put(text!("{}", roster::printable(&game.names[side])), NAME, on_bar(Align::Left));
                if turn.throw_in.kubbs > 0 {
                    put(text!("{}", turn.throw_in.kubbs), THROWN_IN, pen(Align::Centre));
                }
                put(text!("{left}"), BASE_LEFT, pen(Align::Centre));
                for (number, mark) in (0..).zip(turn.marks()) {
                    let along = Step::new(number * (BATON.width() + 2), 0);
                    draw_mark(canvas, font, mark, BATON.translate(down + along));
                }
                in_words(&turn)
            }
            SheetLine::TooBig => text!("This game is too big to show."),
            SheetLine::Fault(line) => {
                canvas.label("DAMAGED", NAME.translate(down), Pen { tone, ..pen(Align::Left) });
                text!("Line {line} of the file does not add up.")
            }
        };
        if index == chosen {
            menu::draw_help(canvas, &help);
        }
    }
    let bottom = LINE.min.y + LINES as i32 * LINE.height();
    for (more, y, way) in [(first > 0, LINE.min.y + 5, -1), (first + LINES < turns, bottom - 7, 1)]
    {
        if more {
            canvas.arrowhead(Pixel::new(LINE.max.x - 4, y), Step::new(0, way), 5, Tone::Black);
        }
    }
}

fn draw_key(canvas: &mut Canvas, font: &Font, area: Rect) {
    let mut left = area.min.x;
    for (tone, word) in [(Tone::White, "FIELD"), (Tone::Black, "BASE")] {
        let swatch = rect(left, centre_of(area).y - 5, 8, 10);
        canvas.fill(swatch, tone);
        canvas.frame(swatch, 1, Tone::Black);
        let rest = Rect::new(Pixel::new(left + 11, area.min.y), area.max);
        left = canvas.label(word, rest, Pen::new(font, Tone::Black, Align::Left)).max.x + 7;
    }
}

fn draw_mark(canvas: &mut Canvas, font: &Font, mark: Mark, cell: Rect) {
    let ((field, base), middle) = (mark.kubbs(), centre_of(cell));
    let pen = |tone| Pen::new(font, tone, Align::Centre);
    match mark {
        Mark::King => canvas.sprite(tour::Badge::Crown.sprite(), middle),
        Mark::EarlyKing { .. } => _ = canvas.label("K!", cell, pen(Tone::Black)),
        Mark::Illegal => _ = canvas.label("X", cell, pen(Tone::Black)),
        Mark::MISS | Mark::KingMissed => {
            canvas.fill(rect(middle.x - 3, middle.y - 1, 6, 2), Tone::Black)
        }
        Mark::Kubbs { .. } => {
            let tone = if base > 0 { Tone::Black } else { Tone::White };
            canvas.fill(cell, tone);
            canvas.frame(cell, 1, Tone::Black);
            let felled: Words = text!("{}", field + base);
            canvas.label(&felled, cell, pen(tone.contrast()));
        }
    }
}

fn in_words(turn: &Turn) -> Sentence {
    let [field, base] =
        turn.marks().map(Mark::kubbs).fold([0, 0], |[f, b], (field, base)| [f + field, b + base]);
    let felled: Words = match (field, base) {
        (0, 0) => text!("nothing"),
        (_, 0) => text!("{field} field"),
        (0, _) => text!("{base} base"),
        _ => text!("{field} field, {base} base"),
    };
    match turn.marks().last() {
        Some(Mark::King) if field + base == 0 => text!("Felled the king."),
        Some(Mark::King) => text!("Felled {felled} and the king."),
        _ if turn.felled_king() => text!("Felled the king too soon."),
        _ if turn.advantage => text!("With advantage, felled {felled}."),
        _ if turn.throw_in.punished > 0 => {
            text!("{} punished. Felled {felled}.", turn.throw_in.punished)
        }
        Some(Mark::KingMissed) => text!("Felled {felled}; missed the king."),
        _ => text!("Felled {felled}."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sheet::SheetReader;

    #[test]
    fn each_turn_of_a_sheet_reads_as_a_sentence() {
        let sheet = SheetReader::new(include_str!("../../../tests/fixtures/sheets/midsummer.txt"));
        let rows = sheet.unwrap().map(|row| in_words(&row.unwrap().turn().unwrap()));
        assert_eq!(
            rows.collect::<Vec<_>>(),
            [
                "Felled 1 base.",
                "Felled 1 field, 2 base.",
                "Felled 2 field.",
                "With advantage, felled 2 field, 1 base.",
                "Felled 4 field, 1 base.",
                "Felled 5 field, 2 base and the king.",
            ]
        );
    }
}
