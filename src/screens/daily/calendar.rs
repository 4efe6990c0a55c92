//! A month of medals, and the totals.

use super::standing::{self, DailyMark};
use crate::art::BIG_FLAME;
use crate::art::fonts::DISPLAY;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::Degrees;
use crate::base::text;
use crate::base::words::Words;
use crate::career::calendar::Calendar;
use crate::career::profile::Profile;
use crate::challenge::Day;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, Step, Tone, centre_of, rect};
use crate::hud::{Hint, Key};
use crate::layout::daily::*;
use crate::play::Tick;
use crate::screens::steps::{Notches, Repeat};
use crate::screens::{Observation, menu};

const CRANK_A_DAY: Degrees = 20.0;
const A_WEEK: i32 = 7;

pub struct CalendarPage {
    /// Its month is the one that is shown.
    cursor: Day,
    notches: Notches,
    repeats: [Repeat; 2],
}

/// A day that was missed cannot be played, so no first run can have been rehearsed here.
fn can_open(day: Day, today: Day, calendar: &Calendar) -> bool {
    day == today || calendar.on(day).is_some()
}

fn first_of_month(day: Day) -> Day {
    Day(day.0 - u16::from(day.date().day - 1))
}

impl CalendarPage {
    pub const fn at(cursor: Day) -> Self {
        Self { cursor, notches: Notches::NEW, repeats: [Repeat::IDLE; 2] }
    }

    /// Gives the day to turn to. B turns to today.
    pub fn update(&mut self, tick: &mut Tick, today: Day, calendar: &Calendar) -> Option<Day> {
        let by = self.repeats[0].step(tick, [Button::Left, Button::Right])
            + self.repeats[1].step(tick, [Button::Up, Button::Down]) * A_WEEK
            + self.notches.step(tick, CRANK_A_DAY).signum();
        if by != 0 {
            self.move_cursor(by, tick, today, calendar);
        }
        let (sound, day) = match tick.input.pushed {
            pushed if pushed.has(Button::B) => (Sound::MenuBack, Some(today)),
            pushed if !pushed.has(Button::A) => return None,
            _ if can_open(self.cursor, today, calendar) => (Sound::MenuConfirm, Some(self.cursor)),
            _ => (Sound::MenuRefuse, None),
        };
        tick.sound(sound);
        day
    }

    /// It keeps to the months from the first day played to the last, and today's.
    fn move_cursor(&mut self, by: i32, tick: &mut Tick, today: Day, calendar: &Calendar) {
        let (first, last) = calendar.span().unwrap_or((today, today));
        let (first, last) = (first_of_month(first.min(today)), last.max(today));
        let end = i32::from(first_of_month(last).0) + i32::from(last.date().days_in_month()) - 1;
        let next = (i32::from(self.cursor.0) + by).clamp(first.0.into(), end.min(u16::MAX.into()));
        if core::mem::replace(&mut self.cursor.0, next as u16) != next as u16 {
            tick.sound(Sound::MenuMove);
            tick.redraw();
        }
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, font: &Font, today: Day, profile: &Profile) {
        let (date, calendar) = (self.cursor.date(), &profile.bests.calendar);
        let heading: Words = text!("{} {}", date.month_name(), date.year);
        let hints: &[Hint] = &[(Key::A, "OPEN"), (Key::Pad, "DAYS"), (Key::B, "BACK")];
        let is_shut = !can_open(self.cursor, today, calendar);
        menu::draw_backdrop(canvas, font, &heading, &hints[usize::from(is_shut)..]);
        for (column, name) in (0..).zip(["MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN"]) {
            let place = WEEKDAY.translate(Step::new(column * WEEKDAY.width(), 0));
            canvas.label(name, place, Pen::new(font, Tone::Black, Align::Centre));
        }
        let (first, days) = (first_of_month(self.cursor), date.days_in_month());
        let weeks = (first.weekday() + days).div_ceil(A_WEEK as u8);
        let height = WEEKS_HEIGHT / i32::from(weeks.max(5));
        let cell = |number: u8| {
            let place = i32::from(first.weekday() + number - 1);
            let corner =
                CELL.min + Step::new(place % A_WEEK * CELL.width(), place / A_WEEK * height);
            rect(corner.x, corner.y, CELL.width() + 1, height + 1)
        };
        for number in 1..=days {
            let day = Day(first.0.saturating_add(u16::from(number) - 1));
            draw_day(canvas, font, cell(number), number, (day, today), calendar);
        }
        canvas.frame(cell(date.day).inflate(2, 2), 3, Tone::Black);
        draw_totals(canvas, font, today, calendar);
    }

    /// The row is the day, and its score if it has one.
    pub fn observe<'a>(&self, calendar: &Calendar) -> Observation<'a> {
        let score = calendar.on(self.cursor).map_or(Words::new(), |best| text!("{}", best.score));
        let row = Some((standing::short_date(self.cursor), score));
        Observation { row, ..Observation::at("calendar") }
    }
}

fn draw_day(
    canvas: &mut Canvas,
    font: &Font,
    cell: Rect,
    number: u8,
    (day, today): (Day, Day),
    calendar: &Calendar,
) {
    canvas.frame(cell, 1, Tone::Black);
    let picture = Pixel::new(cell.max.x - 13, cell.max.y - 14);
    match calendar.on(day) {
        Some(best) => canvas.sprite(standing::medal_picture(best.medal), picture),
        None if day == today => DailyMark::Due.draw(canvas, picture, Tone::Black),
        None => {}
    }
    // Two figures, without the formatter: a month has 31 of these.
    let figures = [b'0' + number / 10, b'0' + number % 10];
    let figures = core::str::from_utf8(&figures[usize::from(number < 10)..]).unwrap_or_default();
    let set =
        canvas.text(figures, cell.min + CELL_NUMBER, Pen::new(font, Tone::Black, Align::Left));
    if day == today {
        canvas.invert(Rect::new(cell.min + Step::new(1, 1), set.max + Step::new(2, 2)));
    }
}

#[inline(never)]
fn draw_totals(canvas: &mut Canvas, font: &Font, today: Day, calendar: &Calendar) {
    let pen = |font| Pen::new(font, Tone::White, Align::Centre);
    canvas.fill(TOTALS, Tone::Black);
    canvas.frame(TOTALS.inflate(-2, -2), 1, Tone::White);
    canvas.sprite(&BIG_FLAME, TOTALS_FLAME);
    let [figure, caption, record] = TOTALS_STREAK;
    let streak: Words = text!("{}", calendar.streak(today));
    canvas.label(&streak, figure, pen(&DISPLAY));
    canvas.label("STREAK", caption, pen(font));
    let longest: Words = text!("BEST {}", calendar.longest_streak());
    canvas.label(&longest, record, pen(font));
    canvas.fill(rect(centre_of(record).x - 34, record.max.y + 2, 68, 1), Tone::White);
    let figures = Pen { align: Align::Right, ..pen(&DISPLAY) };
    standing::draw_medals(canvas, TOTALS_MEDAL, figures, &|medal| calendar.days_with(medal));
}
