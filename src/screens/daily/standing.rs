//! The streak, and whether today's is done, as the title and the daily's pages show them.

use crate::art::fonts::READING;
use crate::art::{BUTTONS, DAILY_MARKS, MEDALS};
use crate::base::text;
use crate::base::words::Words;
use crate::career::profile::Profile;
use crate::challenge::{Day, Medal};
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, Sprite, Step, Tone, centre_of};
use crate::hud::Key;
use crate::layout::daily::{ROW_MARK, TITLE_PLAQUE, TITLE_PLAQUE_LINES, TITLE_PLAQUE_PICTURE};

/// In the order of the frames of [`DAILY_MARKS`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DailyMark {
    Due,
    Begun,
    Done,
    Flame,
}

impl DailyMark {
    pub fn draw(self, canvas: &mut Canvas, at: Pixel, tone: Tone) {
        canvas.silhouette(&DAILY_MARKS[self as usize], at, [u32::MAX; 2], tone);
    }
}

pub struct DailyStanding {
    pub mark: DailyMark,
    medal: Option<Medal>,
    pub streak: u16,
}

impl DailyStanding {
    pub fn on(today: Day, Profile { dailies, bests, .. }: &Profile) -> Self {
        let played = bests.calendar.on(today);
        let mark = match dailies.result(today, bests) {
            Some(_) => DailyMark::Done,
            None if played.is_some() => DailyMark::Begun,
            None => DailyMark::Due,
        };
        Self { mark, medal: played.and_then(|it| it.medal), streak: bests.calendar.streak(today) }
    }

    /// For whoever cannot see the marks.
    pub fn words(&self) -> Words {
        text!("{}, {}", if self.mark == DailyMark::Done { "DONE" } else { "DUE" }, self.streak)
    }

    /// At the end of the title's row.
    #[inline(never)]
    pub fn draw_in_row(&self, canvas: &mut Canvas, row: Rect, tone: Tone) {
        let at = Pixel::new(row.max.x, centre_of(row).y) + ROW_MARK;
        self.mark.draw(canvas, at, tone);
        if self.streak > 0 {
            let (days, room): (Words, _) =
                (text!("{}", self.streak), Rect::new(row.min, Pixel::new(at.x - 12, row.max.y)));
            let set = canvas.label(&days, room, Pen::new(&READING, tone, Align::Right));
            DailyMark::Flame.draw(canvas, Pixel::new(set.min.x - 8, at.y), tone);
        }
    }

    /// On the title's picture, for somebody with a streak to keep up.
    #[inline(never)]
    pub fn draw_plaque(&self, canvas: &mut Canvas, font: &Font) {
        canvas.fill(TITLE_PLAQUE.inflate(1, 1), Tone::White);
        canvas.fill(TITLE_PLAQUE, Tone::Black);
        canvas.frame(TITLE_PLAQUE.inflate(-2, -2), 1, Tone::White);
        let (picture, heading) = match self.mark {
            DailyMark::Done => (medal_picture(self.medal), "DAILY DONE"),
            DailyMark::Begun => (&BUTTONS[Key::Pad as usize], "← FINISH DAILY"),
            _ => (&BUTTONS[Key::Pad as usize], "← NEW DAILY"),
        };
        canvas.sprite(picture, TITLE_PLAQUE_PICTURE);
        let (pen, [above, below]) = (Pen::new(font, Tone::White, Align::Left), TITLE_PLAQUE_LINES);
        canvas.label(heading, above, pen);
        let streak: Words = text!("STREAK {}", self.streak);
        canvas.label(&streak, below, pen);
    }
}

/// A slice of birch stands for none.
pub fn medal_picture(medal: Option<Medal>) -> &'static Sprite<'static> {
    &MEDALS[medal.map_or(0, |medal| medal as usize)]
}

/// White, from gold down to bronze, each with a number.
pub fn draw_medals(canvas: &mut Canvas, first: Rect, pen: Pen, number: &dyn Fn(Medal) -> u16) {
    for (row, medal) in (0..).zip(Medal::ALL.into_iter().rev()) {
        let place = first.translate(Step::new(0, row * first.height()));
        canvas.sprite(medal_picture(Some(medal)), Pixel::new(place.min.x + 12, centre_of(place).y));
        let figure: Words = text!("{}", number(medal));
        canvas.label(&figure, place, pen);
    }
}

pub fn days(count: u16) -> Words {
    text!("{count} DAY{}", if count == 1 { "" } else { "S" })
}

/// Such as `31 DEC`.
pub fn short_date(day: Day) -> Words {
    let date = day.date();
    text!("{} {}", date.day, &date.month_name()[..3])
}
