//! A rival's three goals, as banners on their page, as marks, and as a list beside the System Menu.

use heapless::Vec;

use super::card::draw_lines;
use crate::art::fonts::READING;
use crate::art::{CAREER_MARKS, GOAL_PICTURES, GOAL_SEAL};
use crate::base::stored::Variants;
use crate::base::words::must_fit;
use crate::career::goals::{GOALS_A_RIVAL, GoalTicks, RivalGoal};
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, Step, Tone, rect};
use crate::hud::GoalCall;
use crate::layout::goals::{
    BANNER, BANNER_PITCH, BANNER_TAILS, MARK_PITCH, NAME, PAUSE_GOAL, PAUSE_MARK, PAUSE_TASK,
    PICTURE, ROPE, SEAL, TASK_LINE,
};
use crate::opponent::Rival;

/// The frame of `art::GOAL_PICTURES`.
fn picture(rival: Rival, place: usize) -> usize {
    usize::from(rival.number()) * GOALS_A_RIVAL + place
}

pub fn call(rival: Rival, place: usize) -> GoalCall {
    let RivalGoal { name, task, .. } = RivalGoal::set_by(rival)[place];
    GoalCall { picture: picture(rival, place) as u8, name, task }
}

/// Three in a row, with the middle one on `middle`.
pub fn draw_marks(canvas: &mut Canvas, ticks: GoalTicks, middle: Pixel) {
    for (place, is_met) in (-1..).zip(ticks) {
        canvas.sprite(&CAREER_MARKS[usize::from(is_met)], middle + MARK_PITCH * place);
    }
}

/// A banner is black until its goal is met, and then white and sealed.
#[inline(never)]
pub fn draw_banners(canvas: &mut Canvas, font: &Font, rival: Rival, ticks: GoalTicks) {
    canvas.fill(ROPE, Tone::White);
    for (place, (goal, is_met)) in RivalGoal::set_by(rival).iter().zip(ticks).enumerate() {
        let along = Step::new(place as i32 * BANNER_PITCH, 0);
        let cloth = if is_met { Tone::White } else { Tone::Black };
        let pen = |font, tone| Pen::new(font, tone, Align::Centre);
        draw_cloth(canvas, BANNER.translate(along), cloth);
        canvas.sprite(&GOAL_PICTURES[picture(rival, place)], PICTURE + along);
        canvas.fill(NAME.translate(along), cloth.contrast());
        canvas.label(goal.name, NAME.translate(along), pen(font, cloth));
        draw_task::<3>(canvas, goal, TASK_LINE.translate(along), pen(&READING, cloth.contrast()));
        if is_met {
            canvas.sprite(&GOAL_SEAL, SEAL + along);
        }
    }
}

/// With loops round the rope, and three points below.
fn draw_cloth(canvas: &mut Canvas, area: Rect, tone: Tone) {
    const POINTS: i32 = 3;
    for x in [area.min.x + 10, area.max.x - 16] {
        canvas.fill(rect(x, ROPE.min.y - 2, 6, area.min.y - ROPE.min.y + 2), Tone::White);
    }
    let half = area.width() / POINTS / 2;
    for (inset, tone) in [(0, Tone::White), (2, tone)] {
        canvas.fill(area.inflate(-inset, -inset), tone);
        for point in 0..POINTS {
            let middle = area.min.x + (2 * point + 1) * half;
            for down in 0..BANNER_TAILS {
                let reach = half - inset - down * half / BANNER_TAILS;
                let y = area.max.y + down - inset;
                canvas.fill(rect(middle - reach, y, 2 * reach, 1), tone);
            }
        }
    }
}

#[inline(never)]
pub fn draw_list(canvas: &mut Canvas, rival: Rival, ticks: GoalTicks) {
    for (place, (goal, is_met)) in (0..).zip(RivalGoal::set_by(rival).iter().zip(ticks)) {
        let down = Step::new(0, place * PAUSE_GOAL.height());
        canvas.fill(PAUSE_GOAL.translate(down), Tone::White);
        canvas.frame(PAUSE_GOAL.translate(down).inflate(1, 0), 1, Tone::Black);
        canvas.sprite(&CAREER_MARKS[usize::from(is_met)], PAUSE_MARK + down);
        let pen = Pen::new(&READING, Tone::Black, Align::Left);
        draw_task::<2>(canvas, goal, PAUSE_TASK.translate(down), pen);
    }
}

fn draw_task<const LINES: usize>(canvas: &mut Canvas, goal: &RivalGoal, middle: Rect, pen: Pen) {
    let mut wrapped = pen.font.wrap(goal.task, middle.width());
    let lines: Vec<&str, LINES> = wrapped.by_ref().take(LINES).collect();
    must_fit!(wrapped.next().is_none(), "{:?} needs over {LINES} lines", goal.task);
    draw_lines(canvas, &lines, middle, pen);
}
