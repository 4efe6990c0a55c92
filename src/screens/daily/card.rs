//! The card of a day that is still to play: its ground, its twist and its medals.

use super::standing::{self, DailyMark};
use crate::art::fonts::{DISPLAY, DISPLAY_LARGE, READING};
use crate::art::{ALMANAC_LEAF, TWIST_WOODCUTS};
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::profile::Profile;
use crate::challenge::{DailyRun, Day};
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, SCREEN, Step, Tone, centre_of, rect};
use crate::hud::{Key, draw_hints};
use crate::layout::daily::*;
use crate::screens::labels::ground_name;
use crate::view::Scenery;

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, run: &DailyRun, today: Day, profile: &Profile) {
    let pen = |font| Pen::new(font, Tone::White, Align::Centre);
    let (day, twist) = (run.day(), run.day().twist());
    canvas.fill(SCREEN, Tone::Black);
    draw_ground(canvas, font, day);
    draw_leaf(canvas, font, day);
    canvas.sprite(&TWIST_WOODCUTS[twist.index()], WOODCUT);
    let figures = Pen { align: Align::Right, ..pen(&DISPLAY) };
    standing::draw_medals(canvas, MEDAL, figures, &|medal| twist.score_for(medal).into());
    let streak = profile.bests.calendar.streak(today);
    if streak > 0 {
        let set =
            canvas.label(&standing::days(streak), STREAK.translate(Step::new(7, 0)), pen(font));
        DailyMark::Flame.draw(canvas, Pixel::new(set.min.x - 9, centre_of(set).y - 1), Tone::White);
    }
    canvas.label(twist.name(), NAME, pen(&DISPLAY));
    canvas.label(twist.brief(), BRIEF, pen(&READING));
    canvas.label("3 ROUNDS · +2 A KUBB · +1 A SPARE BATON", SCORING, pen(font));

    let (status, verb): (Sentence, _) = match profile.dailies.unfinished().map(DailyRun::day) {
        Some(begun) if begun == day => {
            (text!("IN ROUND {}, WITH {} SO FAR", run.round(), run.score()), "RESUME")
        }
        Some(begun) => {
            (text!("FINISH {} IN THE CALENDAR, OR IT STANDS", standing::short_date(begun)), "PLAY")
        }
        None => (text!("YOUR FIRST RUN COUNTS"), "PLAY"),
    };
    let set = canvas.label(&status, STATUS, pen(font));
    canvas.invert(set.inflate(7, 3));
    let hints = [(Key::A, verb), (Key::Pad, "↓ CALENDAR"), (Key::B, "BACK")];
    draw_hints(canvas, &hints, FOOTER, pen(font));
}

fn draw_ground(canvas: &mut Canvas, font: &Font, day: Day) {
    canvas.within(VIEW, |canvas| Scenery::of(day.ground()).draw_view(canvas, VIEW.max.y));
    canvas.fill(rect(0, VIEW.max.y - 1, VIEW.width(), 1), Tone::White);
    let name = ground_name(day.ground());
    let mut tab = GROUND_TAB.inflate(6, 0);
    tab.min.x = tab.max.x - font.width(name) - 12;
    canvas.fill(tab.inflate(1, 1), Tone::White);
    canvas.fill(tab, Tone::Black);
    canvas.label(name, GROUND_TAB, Pen::new(font, Tone::White, Align::Right));
}

fn draw_leaf(canvas: &mut Canvas, font: &Font, day: Day) {
    const WEEKDAYS: [&str; 7] =
        ["MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY", "SATURDAY", "SUNDAY"];
    let (date, pen) = (day.date(), |font| Pen::new(font, Tone::Black, Align::Centre));
    canvas.sprite(&ALMANAC_LEAF, LEAF);
    canvas.label(date.month_name(), LEAF_MONTH, Pen { tone: Tone::White, ..pen(font) });
    let number: Words = text!("{}", date.day);
    canvas.label(&number, LEAF_DAY, pen(&DISPLAY_LARGE));
    canvas.label(WEEKDAYS[usize::from(day.weekday())], LEAF_WEEKDAY, pen(font));
}
