//! The list of drills, with the set-up, the medals and the best of the one that the bar is on.

use crate::art::fonts::{DISPLAY, READING};
use crate::art::{MEDALS, OPEN_PITCH, THEMES};
use crate::base::space::{Magnitude, Metres, Spot};
use crate::base::text;
use crate::base::words::Words;
use crate::career::profile::Profile;
use crate::challenge::{Challenge, Medal};
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, Step, Tone, centre_of, rect};
use crate::hud::{Key, Minimap};
use crate::layout::{
    DRILL_BEST, DRILL_BRIEF, DRILL_LIST, DRILL_MAP, DRILL_MAP_CAPTION, DRILL_MAP_HAND, DRILL_MEDAL,
    DRILL_PICTURE,
};
use crate::rules::Game;
use crate::screens::labels::surface_name;
use crate::screens::menu::{self, Menu, Row};
use crate::world::pitch::{Side, Surface};

pub const HEADING: &str = "PRACTICE";
/// Tufts that decorate the map. One is left out if a piece is near it.
const TUFTS: [(f32, f32); 8] = [
    (-1.7, 6.8),
    (0.3, 6.5),
    (1.8, 6.9),
    (-0.8, 5.4),
    (1.1, 5.3),
    (-1.9, 4.5),
    (-1.3, 3.0),
    (1.5, 2.9),
];
const TUFT_BERTH: Metres = 0.7;

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, profile: &Profile, solo: &Game, menu: &Menu) {
    let (drill, bests) = (&Challenge::ALL[menu.selected], &profile.bests);
    menu::draw_backdrop(canvas, font, HEADING, &[(Key::A, "START"), (Key::B, "BACK")]);
    menu.draw(canvas, DRILL_LIST, Challenge::ALL.len(), &|index| {
        Row::action(Challenge::ALL[index].name)
    });
    for (index, place) in menu.places(DRILL_LIST, Challenge::ALL.len()) {
        let drill = &Challenge::ALL[index];
        if drill.has_medals() {
            let medal = bests.medal(drill);
            draw_pips(
                canvas,
                place,
                medal,
                if index == menu.selected { Tone::White } else { Tone::Black },
            );
        }
    }

    canvas
        .fill(rect(DRILL_BRIEF.min.x, DRILL_BRIEF.min.y - 3, DRILL_BRIEF.width(), 1), Tone::Black);
    for (line, place) in drill.brief.into_iter().zip(downward(DRILL_BRIEF)) {
        canvas.label(line, place, Pen::new(&READING, Tone::Black, Align::Left));
    }
    if !drill.has_medals() {
        canvas.sprite(&OPEN_PITCH, DRILL_PICTURE);
    } else {
        draw_medals(canvas, font, drill, bests.of(drill));
    }
    let surface = drill.surface().unwrap_or(profile.setup.surface);
    draw_set_up(canvas, solo, surface);
    let caption: Words = match drill.rounds() {
        Some(1) => text!("1 ROUND"),
        Some(rounds) => text!("{rounds} ROUNDS"),
        None => text!("{}", surface_name(surface)),
    };
    canvas.label(&caption, DRILL_MAP_CAPTION, Pen::new(font, Tone::Black, Align::Centre));
}

/// At the end of a row: a diamond for each medal won, and a dot for each still to win.
fn draw_pips(canvas: &mut Canvas, row: Rect, won: Option<Medal>, tone: Tone) {
    for (medal, x) in Medal::ALL.into_iter().zip((row.max.x - 31..).step_by(9)) {
        let (centre, size) =
            (Pixel::new(x, centre_of(row).y), if Some(medal) <= won { 4 } else { 2 });
        for way in [Step::new(0, 1), Step::new(0, -1)] {
            canvas.arrowhead(centre + way * (size - 1), way, size, tone);
        }
    }
}

/// A rectangle, and those of its size below it.
fn downward(first: Rect) -> impl Iterator<Item = Rect> {
    (0..).map(move |place| first.translate(Step::new(0, place * first.height())))
}

fn draw_medals(canvas: &mut Canvas, font: &Font, drill: &Challenge, best: Option<u8>) {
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
    canvas.label("BEST", word, pen(font));
    let figure: Words = best.map_or(text!("-"), |best| text!("{best}"));
    canvas.label(&figure, Rect::new(Pixel::new(inner.min.x, word.max.y), inner.max), pen(&DISPLAY));
}

/// The first round from above, with what is in hand laid out in the player's half.
#[inline(never)]
fn draw_set_up(canvas: &mut Canvas, game: &Game, surface: Surface) {
    Minimap::new(Side::A, game.layout(), |_| false, None).draw_at(canvas, DRILL_MAP);
    let pieces = || game.layout().placed().map(|(_, pose)| pose.spot());
    for (spot, tuft) in
        TUFTS.map(Spot::from).into_iter().zip(THEMES[surface as usize].tufts[1].iter().cycle())
    {
        if pieces().all(|piece| (piece - spot).magnitude() > TUFT_BERTH) {
            canvas.sprite(tuft, Minimap::pixel_at(DRILL_MAP, spot));
        }
    }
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
