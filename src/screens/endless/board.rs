//! The board of endless: the best ten, beside its menu or the run that has just ended.

use crate::art::ENDLESS_ROAD;
use crate::art::fonts::{DISPLAY, DISPLAY_LARGE, READING};
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::high_scores::HIGH_SCORES;
use crate::career::profile::Profile;
use crate::challenge::EndlessRun;
use crate::gfx::{Align, Canvas, Font, Pen, Rect, SCREEN, Step, Tone, rect};
use crate::hud::{Hint, Key, draw_hints};
use crate::layout::endless::*;
use crate::screens::menu::{Menu, Row};

#[inline(never)]
pub fn draw_front(
    canvas: &mut Canvas,
    font: &Font,
    profile: &Profile,
    menu: &Menu,
    rows: [&str; 2],
) {
    let help: Sentence = match (profile.endless.unfinished(), menu.selected) {
        (None, 0) => text!("Batons are lives. How far can you get?"),
        (None, _) => text!("Put another name to the next run."),
        (Some(run), 0) => text!("You are in round {}, with {} points.", run.round(), run.score()),
        (Some(run), _) => text!("Stop here, and keep the {} points.", run.score()),
    };
    draw(canvas, font, profile, "ENDLESS", &help, &[(Key::A, "CHOOSE"), (Key::B, "BACK")]);
    menu.draw(canvas, MENU, rows.len(), &|index| Row::action(rows[index]));
}

#[inline(never)]
pub fn draw_result(
    canvas: &mut Canvas,
    font: &Font,
    profile: &Profile,
    run: &EndlessRun,
    place: Option<usize>,
) {
    let (score, best) = (run.score(), profile.endless.best_score());
    let (verdict, help): (Words, Sentence) = match place {
        Some(0) => (text!("A NEW BEST!"), text!("Nobody here has scored more.")),
        Some(place) => (text!("NUMBER {}", place + 1), text!("The score to beat is {best}.")),
        None if best > 0 => (text!("RUN OVER"), text!("The score to beat is {best}.")),
        None => (text!("RUN OVER"), text!("One kubb would put you on the board.")),
    };
    let heading: Words = text!("{score}");
    draw(canvas, font, profile, &heading, &help, &[(Key::A, "AGAIN"), (Key::B, "DONE")]);
    let pen = |font| Pen::new(font, Tone::Black, Align::Centre);
    canvas.label(&verdict, OUTCOME[0], pen(&DISPLAY));
    let reached: Words = text!("IN ROUND {}", run.round());
    canvas.label(&reached, OUTCOME[1], pen(font));
    if let Some(place) = place {
        canvas.invert(row_of(place));
    }
}

fn row_of(place: usize) -> Rect {
    TABLE_ROW.translate(Step::new(0, place as i32 * TABLE_ROW.height()))
}

#[inline(never)]
fn draw(
    canvas: &mut Canvas,
    font: &Font,
    profile: &Profile,
    heading: &str,
    help: &str,
    hints: &[Hint],
) {
    let pen = |font| Pen::new(font, Tone::White, Align::Centre);
    canvas.fill(SCREEN, Tone::Black);
    canvas.sprite(&ENDLESS_ROAD, ROAD);
    PANELS.into_iter().for_each(|panel| canvas.fill(panel, Tone::White));
    canvas.fill(TABLE_HEADING.inflate(4, 2), Tone::Black);
    canvas.label(heading, HEADING, pen(&DISPLAY_LARGE));
    canvas.label(profile.people.at(profile.endless.thrower).name(), THROWER, pen(font));
    canvas.label(help, HELP, pen(&READING));
    draw_hints(canvas, hints, FOOTER, pen(font));
    canvas.label("BEST TEN", TABLE_HEADING, Pen { align: Align::Left, ..pen(font) });
    canvas.label("ROUND · PTS", TABLE_HEADING, Pen { align: Align::Right, ..pen(font) });
    for place in 0..HIGH_SCORES {
        let row = row_of(place);
        canvas.fill(rect(row.min.x + 2, row.max.y - 1, row.width() - 4, 1), Tone::Grey);
        let mut write = |words: &str, column: Rect, align| {
            let cell = column.translate(row.min.to_vector());
            canvas.label(words, cell, Pen::new(font, Tone::Black, align));
        };
        let figure = |number: u16| -> Words { text!("{number}") };
        write(&figure(place as u16 + 1), PLACE, Align::Right);
        if let Some(high) = profile.endless.table().get(place) {
            write(high.name(&profile.people), NAME, Align::Left);
            write(&figure(high.round.into()), ROUND, Align::Right);
            write(&figure(high.score), SCORE, Align::Right);
        }
    }
}
