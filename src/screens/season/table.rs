//! The league table. Each rival's eyes say how their last game went.

use super::page::{self, white};
use crate::art::fonts::{DISPLAY, READING};
use crate::base::text;
use crate::base::words::Words;
use crate::career::likeness::Likeness;
use crate::career::profile::Profile;
use crate::career::season::{Contender, LEAGUE_ROUNDS, QUALIFIERS, SEEDED, TableRow};
use crate::gfx::{Align, Canvas, Font, Pen, Rect, Step, Tone, centre_of, rect};
use crate::hud::Hint;
use crate::layout::season::{
    CAPTIONS, CLIMB, EYES, GAME, MARGIN, NAME, PLACE, ROW, ROW_PITCH, STRIP, WINS,
};
use crate::opponent::Face;

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, profile: &Profile, hints: &[Hint]) {
    let (season, owner) = (&profile.season, profile.people.owner().name());
    let played = season.round().min(LEAGUE_ROUNDS);
    page::draw_backdrop(canvas, font, "THE TABLE", hints);
    canvas.label("TOP SIX GO ON", CAPTIONS, Pen { align: Align::Left, ..white(font) });
    for (caption, column) in [("WON", WINS), ("+/-", MARGIN)] {
        let area = rect(column.min.x, CAPTIONS.min.y, column.width(), CAPTIONS.height());
        canvas.label(caption, area, white(font));
    }
    let before = season.table(played.saturating_sub(1));
    for (place, row) in season.table(played).iter().enumerate() {
        let down = Step::new(0, place as i32 * ROW_PITCH);
        let is_owner = row.contender == Contender::Owner;
        let name = if is_owner { owner } else { page::short_name(row.contender) };
        let ink = if is_owner { Tone::Black } else { Tone::White };
        if is_owner {
            canvas.fill(ROW.translate(down), Tone::White);
        } else if place > 0 {
            let rule = rect(NAME.min.x, ROW.min.y - 1, ROW.max.x - NAME.min.x, 1);
            canvas.fill(rule.translate(down), Tone::Grey);
        }
        if place == QUALIFIERS {
            canvas.fill(
                rect(0, ROW.min.y - 1, ROW.max.x + ROW.min.x, 1).translate(down),
                Tone::White,
            );
        }
        draw_place(canvas, PLACE.translate(down), place, ink);
        let was = before.iter().position(|earlier| earlier.contender == row.contender);
        if let Some(was) = was.filter(|&was| was != place && played > 1) {
            let way = Step::new(0, if place < was { -1 } else { 1 });
            canvas.arrowhead(CLIMB + down + way * 2, way, 5, ink);
        }
        let fits = READING.width(name) <= NAME.width();
        let pen = Pen::new(if fits { &READING } else { font }, ink, Align::Left);
        canvas.label(name, NAME.translate(down), pen);
        draw_results(canvas, profile.people.owner().likeness(), row, played, down, ink);
    }
}

/// A full disc goes straight to the semi-finals, and a ring to the play-offs.
fn draw_place(canvas: &mut Canvas, area: Rect, place: usize, ink: Tone) {
    let middle = area.to_f32().center();
    if place < QUALIFIERS {
        canvas.disc(middle, 9.5, ink);
    }
    if (SEEDED..QUALIFIERS).contains(&place) {
        canvas.disc(middle, 8.4, ink.contrast());
    }
    let number: Words = text!("{}", place + 1);
    let tone = if place < SEEDED { ink.contrast() } else { ink };
    canvas.label(&number, area, Pen::new(&READING, tone, Align::Centre));
}

/// A kubb stands for each game won, and lies for each one lost.
fn draw_results(
    canvas: &mut Canvas,
    owner: Likeness,
    row: &TableRow,
    played: usize,
    down: Step,
    ink: Tone,
) {
    let face = match played.checked_sub(1) {
        None => Face::Calm,
        Some(last) if row.won_round(last) => Face::Calm,
        Some(_) => Face::Cross,
    };
    page::draw_crop(
        canvas,
        page::portrait(row.contender, face, owner),
        EYES,
        STRIP.translate(down),
    );
    for round in 0..LEAGUE_ROUNDS {
        let cell = GAME.translate(down + Step::new(round as i32 * GAME.width(), 0));
        let (x, foot) = (centre_of(cell).x, cell.max.y);
        match round {
            _ if round >= played => canvas.fill(rect(x - 1, foot - 2, 2, 2), ink),
            _ if row.won_round(round) => canvas.fill(rect(x - 4, foot - 14, 8, 14), ink),
            _ => canvas.frame(rect(x - 5, foot - 6, 11, 6), 1, ink),
        }
    }
    let pen = |font| Pen::new(font, ink, Align::Centre);
    let mut figure: Words = text!("{}", row.wins());
    canvas.label(&figure, WINS.translate(down), pen(&DISPLAY));
    figure = if row.margin == 0 { text!("0") } else { text!("{:+}", row.margin) };
    canvas.label(&figure, MARGIN.translate(down), pen(&READING));
}
