//! A day's result, beside a ticket with the code of its first run.

use super::standing;
use crate::art::fonts::{DISPLAY, DISPLAY_LARGE, LABEL, READING};
use crate::art::{BATON_SIGNS, BIG_MEDALS, DAILY_RIBBON, DAILY_TICKET, TEETH};
use crate::base::text;
use crate::base::words::{Sentence, Words, capitals};
use crate::career::bests::Best;
use crate::career::profile::Profile;
use crate::challenge::{DailyRun, Day};
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, SCREEN, Step, Tone, centre_of};
use crate::hud::{Key, draw_hints};
use crate::layout::daily::*;
use crate::screens::card::draw_rule;

#[inline(never)]
pub fn draw(
    canvas: &mut Canvas,
    font: &Font,
    day: Day,
    today: Day,
    practice: Option<&DailyRun>,
    profile: &Profile,
) {
    let pen = |font| Pen::new(font, Tone::White, Align::Centre);
    canvas.fill(SCREEN, Tone::Black);
    canvas.sprite(&DAILY_RIBBON, Pixel::zero());
    canvas.sprite(&TEETH, RESULT_TEETH);
    draw_rule(canvas, RESULT_RULE);
    let Some(first) = profile.bests.calendar.on(day) else { return };
    let shown = practice.map_or(first, |run| Best { score: run.score(), medal: run.medal() });
    let run = practice.or(profile.dailies.on(day));
    draw_score(canvas, font, shown, run);
    draw_ticket(canvas, font, day, &profile.dailies.code(day, first));
    let line: Sentence = match profile.bests.calendar.streak(today) {
        _ if practice.is_some() => text!("Only practice. Your first run scored {}.", first.score),
        _ if day != today => text!("Show a friend the code, and compare."),
        streak @ 2.. => text!("{streak} days running. A new one tomorrow."),
        _ => text!("Show a friend. A new one tomorrow."),
    };
    canvas.label(&line, RESULT_LINE, pen(&READING));
    let hints = [(Key::A, "PRACTISE"), (Key::Pad, "↓ CALENDAR"), (Key::B, "BACK")];
    draw_hints(canvas, &hints, FOOTER, pen(font));
}

/// Of a day long past, or of an earlier release's daily, only the score and the medal are known.
#[inline(never)]
fn draw_score(
    canvas: &mut Canvas,
    font: &Font,
    Best { score, medal }: Best,
    run: Option<&DailyRun>,
) {
    let pen = |font| Pen::new(font, Tone::White, Align::Centre);
    canvas.sprite(&BIG_MEDALS[medal.map_or(0, |medal| medal as usize)], RESULT_MEDAL);
    canvas.label(run.map_or("DAILY", |run| run.day().twist().name()), RESULT_TWIST, pen(font));
    let figure: Words = text!("{score}");
    canvas.label(&figure, RESULT_SCORE, pen(&DISPLAY_LARGE));
    let verdict: Words = capitals(medal.map_or("No medal", |medal| medal.name()));
    canvas.label(&verdict, RESULT_VERDICT, pen(&DISPLAY));
    let Some(run) = run else { return };
    for (round, (points, signs)) in (0..).zip(run.rounds()) {
        let row = RESULT_ROUND.translate(Step::new(0, round * RESULT_ROUND.height()));
        for (baton, &sign) in (0..).zip(signs) {
            let at = Pixel::new(row.min.x + baton * RESULT_SIGN_PITCH + 7, centre_of(row).y);
            canvas.sprite(&BATON_SIGNS[sign as usize], at);
        }
        let points: Words = text!("{points}");
        canvas.label(&points, row, Pen { align: Align::Right, ..pen(&READING) });
    }
    if let Some((next, needed)) = run.day().twist().next_medal(score) {
        let words: Words = text!("{} AT {needed}", capitals::<8>(next.name()));
        canvas.label(&words, RESULT_NEXT_MEDAL, pen(font));
    }
}

fn draw_ticket(canvas: &mut Canvas, font: &Font, day: Day, code: &str) {
    let pen = Pen::new(font, Tone::Black, Align::Centre);
    let heading: Words = text!("FIRST RUN · {}", standing::short_date(day));
    canvas.sprite(&DAILY_TICKET, TICKET);
    canvas.label(&heading, TICKET_HEADING, pen);
    canvas.qr_code(code, TICKET_QR, TICKET_QR_MODULE);
    // The system's face may be wider than the game's own, for which the ticket is cut.
    let fits = font.width(code) <= TICKET_CODE.width();
    canvas.label(code, TICKET_CODE, if fits { pen } else { Pen { font: &LABEL, ..pen } });
}
