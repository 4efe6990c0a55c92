//! The list of drills, with the set-up, the medals and the best of the one that the bar is on.

use crate::art::MEDALS;
use crate::art::fonts::{DISPLAY, READING};
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, Step, Tone, centre_of, rect};
use crate::hud::{Key, Minimap, Words};
use crate::layout::{
    DRILL_BEST, DRILL_BRIEF, DRILL_LIST, DRILL_MAP, DRILL_MAP_CAPTION, DRILL_MAP_HAND, DRILL_MEDAL,
};
use crate::pitch::Side;
use crate::practice::{Day, Drill, Medal};
use crate::screens::Shown;
use crate::screens::menu::{self, Menu, Row};
use crate::screens::options::surface_name;
use crate::text;

pub const HEADING: &str = "PRACTICE";

#[inline(never)]
pub fn draw(canvas: &mut Canvas, shown: &Shown, menu: &Menu, day: Day) {
    let (drill, bests) = (Drill::ALL[menu.selected], &shown.profile.bests);
    menu::draw_backdrop(canvas, shown.font, HEADING, &[(Key::A, "START"), (Key::B, "BACK")]);
    menu.draw(canvas, DRILL_LIST, Drill::ALL.len(), &|index| Row::action(Drill::ALL[index].name()));
    for (index, place) in menu.places(DRILL_LIST, Drill::ALL.len()) {
        let drill = Drill::ALL[index];
        if let Some(medal) = bests.of(drill, day).and_then(|best| drill.medal(best)) {
            let centre = Pixel::new(place.max.x - 19, centre_of(place).y);
            canvas.sprite(&MEDALS[medal as usize], centre);
        }
    }

    canvas
        .fill(rect(DRILL_BRIEF.min.x, DRILL_BRIEF.min.y - 3, DRILL_BRIEF.width(), 1), Tone::Black);
    for (line, place) in drill.brief().into_iter().zip(downward(DRILL_BRIEF)) {
        canvas.label(line, place, Pen::new(&READING, Tone::Black, Align::Left));
    }
    draw_medals(canvas, shown.font, drill, day, bests.of(drill, day));
    draw_set_up(canvas, shown);
    let surface = drill.surface(day).unwrap_or(shown.profile.setup.surface);
    let pen = Pen::new(shown.font, Tone::Black, Align::Centre);
    canvas.label(surface_name(surface), DRILL_MAP_CAPTION, pen);
}

/// A rectangle, and those of its size below it.
fn downward(first: Rect) -> impl Iterator<Item = Rect> {
    (0..).map(move |place| first.translate(Step::new(0, place * first.height())))
}

fn draw_medals(canvas: &mut Canvas, font: &Font, drill: Drill, day: Day, best: Option<u8>) {
    for (medal, place) in Medal::ALL.into_iter().rev().zip(downward(DRILL_MEDAL)) {
        let Some(score) = drill.score_for(medal) else { return };
        let sprite = &MEDALS[medal as usize];
        canvas.sprite(
            sprite,
            Pixel::new(place.min.x + i32::from(sprite.pivot.0), centre_of(place).y),
        );
        let figure: Words = text!("{score}");
        canvas.label(&figure, place, Pen::new(&DISPLAY, Tone::Black, Align::Right));
    }
    canvas.fill(DRILL_BEST, Tone::Black);
    canvas.frame(DRILL_BEST.inflate(-2, -2), 1, Tone::White);
    let (inner, pen) =
        (DRILL_BEST.inflate(-4, -4), |font| Pen::new(font, Tone::White, Align::Centre));
    let word = Rect::new(inner.min, Pixel::new(inner.max.x, inner.min.y + 14));
    let heading: Words =
        if drill == Drill::Daily { text!("{} BEST", day.weekday()) } else { text!("BEST") };
    canvas.label(&heading, word, pen(font));
    let figure: Words = best.map_or(text!("-"), |best| text!("{best}"));
    canvas.label(&figure, Rect::new(Pixel::new(inner.min.x, word.max.y), inner.max), pen(&DISPLAY));
}

/// The first round from above, with what is in hand laid out in the player's half.
#[inline(never)]
fn draw_set_up(canvas: &mut Canvas, shown: &Shown) {
    let game = shown.solo;
    Minimap::new(Side::A, game.layout(), |_| false, None).draw_at(canvas, DRILL_MAP);
    let middle = centre_of(DRILL_MAP_HAND).x;
    let mut row = |count: u8, (width, height), pitch: i32, top| {
        let left = middle - ((i32::from(count) - 1) * pitch + width) / 2;
        for number in 0..i32::from(count) {
            canvas.fill(rect(left + number * pitch, top, width, height), Tone::Black);
        }
    };
    row(game.kubbs().total, (6, 11), 9, DRILL_MAP_HAND.min.y);
    row(game.batons().total, (3, 20), 8, DRILL_MAP_HAND.max.y - 20);
}
