//! The chapters, each with its woodcut.

use super::goal_list::draw_starred;
use crate::art::fonts::{DISPLAY, READING};
use crate::art::{CHAPTER_BARRED, CHAPTER_WOODCUTS};
use crate::base::text;
use crate::base::words::{Sentence, Words, capitals};
use crate::career::stars::Stars;
use crate::challenge::puzzle::{Puzzle, PuzzleChapter};
use crate::gfx::{Align, Canvas, Font, Pen, SCREEN, Sprite, Step, Tone};
use crate::hud::{Hint, Key, StarMark, draw_hints};
use crate::layout::tricks::{
    CHAPTER_LINE, FOOTER, HEADER, WOODCUT, WOODCUT_CAPTION, WOODCUT_PITCH,
};
use crate::world::ground::Ground;

pub const HEADING: &str = "TRICK SHOTS";
pub const COLUMNS: usize = 3;

fn woodcut(ground: Ground) -> &'static Sprite<'static> {
    &CHAPTER_WOODCUTS[match ground {
        Ground::Cottage | Ground::HomeLawn => 1,
        Ground::Abbey | Ground::College => 2,
        Ground::Clearing => 3,
        Ground::Beach => 4,
        Ground::FrozenLake => 5,
        Ground::Orchard | Ground::Final | Ground::PracticeField => 0,
    }]
}

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, stars: &Stars, selected: usize) {
    let pen = |font, align| Pen::new(font, Tone::White, align);
    canvas.fill(SCREEN, Tone::Black);
    canvas.label(HEADING, HEADER, pen(&DISPLAY, Align::Left));
    let total: Words = text!("{}/{}", stars.total(), 3 * Puzzle::all().count());
    draw_starred(canvas, StarMark::Won, &total, HEADER, pen(&DISPLAY, Align::Right));
    for (number, chapter) in PuzzleChapter::all().iter().enumerate() {
        let (column, row) = ((number % COLUMNS) as i32, (number / COLUMNS) as i32);
        let shift = Step::new(column * WOODCUT_PITCH.x, row * WOODCUT_PITCH.y);
        let (picture, caption) = (WOODCUT.translate(shift), WOODCUT_CAPTION.translate(shift));
        canvas.sprite(woodcut(chapter.ground), picture.min);
        if !stars.has_opened(number) {
            canvas.sprite(&CHAPTER_BARRED, picture.min);
        }
        canvas.frame(picture, 1, Tone::White);
        let name: Words = capitals(chapter.name.trim_start_matches("The "));
        canvas.label(&name, caption.translate(Step::new(0, 1)), pen(font, Align::Centre));
        if number == selected {
            canvas.invert(caption);
            canvas.frame(picture, 2, Tone::Black);
            canvas.frame(picture.union(&caption).inflate(3, 3), 3, Tone::White);
        }
    }

    let Some(chapter) = PuzzleChapter::all().get(selected) else { return };
    let (words, hints): (Sentence, &[Hint]) =
        match Stars::to_open(selected).saturating_sub(stars.total()) {
            0 => (text!("{}", chapter.idea), &[(Key::A, "OPEN"), (Key::B, "BACK")]),
            1 => (text!("One more star opens it."), &[(Key::B, "BACK")]),
            more => (text!("{more} more stars open it."), &[(Key::B, "BACK")]),
        };
    canvas.label(&words, CHAPTER_LINE, pen(&READING, Align::Centre));
    draw_hints(canvas, hints, FOOTER, pen(font, Align::Centre));
    let won: Words = text!("{}/{}", stars.in_chapter(chapter), 3 * chapter.puzzles.len());
    draw_starred(canvas, StarMark::Won, &won, FOOTER.inflate(-6, 0), pen(font, Align::Right));
}
