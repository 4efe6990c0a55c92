//! The one menu style: a page with a header and hints, and a list with a black bar on it.

use super::steps::{Notches, Repeat};
use crate::art::BACKDROP;
use crate::art::fonts::{DISPLAY, READING};
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::Degrees;
use crate::base::text;
use crate::base::words::Words;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, Step, Tone, centre_of, rect};
use crate::hud::{Hint, draw_hints};
use crate::layout::{PAGE_FOOTER, PAGE_HEADER, PAGE_HELP, PAGE_LIST};
use crate::play::Tick;
use crate::screens::Observation;

pub const ROW_HEIGHT: i32 = 21;
const NOTCH: i32 = 5;
const CRANK_A_ROW: Degrees = 40.0;

/// A line of a list: something to do, or a setting and its value.
pub struct Row {
    pub label: Words,
    pub value: Option<Words>,
}

impl Row {
    pub fn action(label: &str) -> Self {
        Self { label: text!("{label}"), value: None }
    }

    pub fn setting(label: &str, value: &str) -> Self {
        Self { label: text!("{label}"), value: Some(text!("{value}")) }
    }
}

impl Observation<'_> {
    pub(super) fn on(self, row: Row) -> Self {
        Self { row: Some((row.label, row.value.unwrap_or_default())), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Confirm,
    /// Left is -1 and right is 1.
    Adjust(i8),
    Back,
}

impl Choice {
    /// How far this turns a setting: A turns it as right does.
    pub const fn turn(self) -> i8 {
        match self {
            Self::Confirm => 1,
            Self::Adjust(by) => by,
            Self::Back => 0,
        }
    }
}

/// Turns a setting to the next or previous of its values, round and round.
pub fn cycle<T: Copy + PartialEq>(setting: &mut T, values: &[T], by: i8) {
    let now = values.iter().position(|value| value == setting).unwrap_or(0);
    *setting = values[(now as isize + isize::from(by)).rem_euclid(values.len() as isize) as usize];
}

/// The place in a list, moved by the d-pad or the crank.
#[derive(Clone, Copy, Debug, Default)]
pub struct Menu {
    pub selected: usize,
    notches: Notches,
    repeat: Repeat,
}

impl Menu {
    pub const fn at(selected: usize) -> Self {
        Self { selected, notches: Notches::NEW, repeat: Repeat::IDLE }
    }

    /// Moves the bar, and gives what the player chose on its row. The caller plays the sound for
    /// that.
    pub fn update(&mut self, tick: &mut Tick, rows: usize) -> Option<Choice> {
        let input = tick.input;
        let notches = self.notches.step(tick, CRANK_A_ROW);
        let step = self.repeat.step(tick, [Button::Up, Button::Down]) + notches.signum();
        if step != 0 && rows > 1 {
            self.selected = (self.selected as i32 + step).rem_euclid(rows as i32) as usize;
            tick.sound(Sound::MenuMove);
            tick.redraw();
        }
        let choices = [
            (Button::A, Choice::Confirm),
            (Button::B, Choice::Back),
            (Button::Left, Choice::Adjust(-1)),
            (Button::Right, Choice::Adjust(1)),
        ];
        let (_, choice) = choices.into_iter().find(|&(button, _)| input.pushed.has(button))?;
        tick.redraw();
        Some(choice)
    }

    /// The first row in view, scrolled to keep the bar there, and how many fit.
    fn window(&self, area: Rect, rows: usize) -> (usize, usize) {
        let room = (area.height() / ROW_HEIGHT) as usize;
        (self.selected.saturating_sub(room / 2).min(rows.saturating_sub(room)), room)
    }

    /// Each row in view, and where it is drawn.
    pub fn places(&self, area: Rect, rows: usize) -> impl Iterator<Item = (usize, Rect)> {
        let (first, room) = self.window(area, rows);
        let place = move |line| {
            rect(area.min.x, area.min.y + line * ROW_HEIGHT, area.width(), ROW_HEIGHT - 1)
        };
        (first..rows).zip((0..room as i32).map(place))
    }

    /// Draws as many rows as fit in `area`.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, rows: usize, row: &dyn Fn(usize) -> Row) {
        for (index, place) in self.places(area, rows) {
            draw_row(canvas, place, &row(index), index == self.selected);
        }
        self.draw_scroll_marks(canvas, area, rows);
    }

    /// An arrow at each end of `area` beyond which there are more rows.
    pub fn draw_scroll_marks(&self, canvas: &mut Canvas, area: Rect, rows: usize) {
        let (first, room) = self.window(area, rows);
        let bottom = area.min.y + room as i32 * ROW_HEIGHT + 2;
        for (more, y, way) in [(first > 0, area.min.y - 3, -1), (first + room < rows, bottom, 1)] {
            if more {
                canvas.arrowhead(
                    Pixel::new(centre_of(area).x, y),
                    Step::new(0, way),
                    4,
                    Tone::Black,
                );
            }
        }
    }

    /// A whole page: the list, and under it a sentence about the row that the bar is on.
    pub fn draw_page(
        &self,
        canvas: &mut Canvas,
        rows: usize,
        row: &dyn Fn(usize) -> Row,
        help: &str,
    ) {
        self.draw(canvas, PAGE_LIST, rows, row);
        draw_help(canvas, help);
    }
}

/// The sentence at the foot of a page.
pub fn draw_help(canvas: &mut Canvas, help: &str) {
    canvas.fill(rect(PAGE_LIST.min.x, PAGE_HELP.min.y - 2, PAGE_LIST.width(), 1), Tone::Black);
    canvas.label(help, PAGE_HELP, Pen::new(&READING, Tone::Black, Align::Centre));
}

/// The bar has a notched tail and a point, like the pennant. Gives the tone to write on it in.
pub fn draw_bar(canvas: &mut Canvas, area: Rect, selected: bool) -> Tone {
    if selected {
        for y in area.y_range() {
            let slant =
                NOTCH - (2 * (y - area.min.y) + 1 - area.height()).abs() * NOTCH / area.height();
            canvas.fill(rect(area.min.x + slant - 1, y, area.width() - NOTCH + 1, 1), Tone::Black);
        }
    }
    if selected { Tone::White } else { Tone::Black }
}

pub fn draw_row(canvas: &mut Canvas, area: Rect, row: &Row, selected: bool) {
    let tone = draw_bar(canvas, area, selected);
    let inner = area.inflate(-NOTCH - 4, 0);
    let label = canvas.label(&row.label, inner, Pen::new(&READING, tone, Align::Left));
    let Some(value) = &row.value else { return };
    let room = Rect::new(Pixel::new(label.max.x + 14, area.min.y), inner.max - Step::new(10, 0));
    let value = canvas.label(value, room, Pen::new(&READING, tone, Align::Right));
    let middle = centre_of(area).y;
    if selected {
        canvas.arrowhead(Pixel::new(value.min.x - 10, middle), Step::new(-1, 0), 5, tone);
        canvas.arrowhead(Pixel::new(value.max.x + 9, middle), Step::new(1, 0), 5, tone);
    } else {
        for x in (label.max.x + 8..value.min.x - 8).filter(|x| x % 6 == 0) {
            canvas.fill(rect(x, value.max.y - 1, 2, 1), tone);
        }
    }
}

/// The carved frame of every page, with its heading and button hints.
pub fn draw_backdrop(canvas: &mut Canvas, font: &Font, heading: &str, hints: &[Hint]) {
    canvas.sprite(&BACKDROP, Pixel::zero());
    canvas.label(heading, PAGE_HEADER, Pen::new(&DISPLAY, Tone::White, Align::Centre));
    draw_hints(canvas, hints, PAGE_FOOTER, Pen::new(font, Tone::White, Align::Centre));
}
