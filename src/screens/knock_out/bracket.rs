//! The teams down the left, and their ways to the horse on the right.

use crate::art::fonts::{DISPLAY, READING};
use crate::art::{HORSE, SEASON_PAGE};
use crate::base::text;
use crate::base::words::Sentence;
use crate::career::knock_out::{KnockOut, KnockOutTie, MOST_TEAMS, TIES, TeamNumber, TieSide};
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, Sprite, Step, Tone, centre_of, rect};
use crate::hud::{Key, draw_hints};
use crate::layout::PAGE_FOOTER;
use crate::layout::party::{
    BRACKET, BRACKET_HORSE_X, BRACKET_NOTE, PLATE_FACE_WIDTH, TABLE_HEADER, TALLEST_PLATE,
    TEAM_PLATE, THROUGH,
};
use crate::screens::bracket_lines::{draw_way, stepped};
use crate::screens::crops::{draw_face, white};

/// From the middle of what a tie leads to, back to where its two ways join.
const TO_THE_JOIN: i32 = 35;
/// Keeps the first joins clear of the plates.
const STUB: i32 = 13;

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, knock_out: &KnockOut, offer: &'static str) {
    let (due, name) = (knock_out.next_tie(), |team: TeamNumber| knock_out.teams()[team].name());
    let (heading, note): (_, Sentence) = match (due, knock_out.champion()) {
        (Some((tie, [upper, lower])), _) => (
            ["THE FINAL", "SEMI-FINAL", "QUARTER-FINAL"][tie.rounds_to_go()],
            text!("{} against {}", name(upper), name(lower)),
        ),
        (_, champion) => {
            ("KNOCK-OUT", text!("The horse goes to {}.", champion.map(name).unwrap_or_default()))
        }
    };
    canvas.sprite(&SEASON_PAGE, Pixel::zero());
    canvas.label(heading, TABLE_HEADER, white(&DISPLAY));
    canvas.label(&note, BRACKET_NOTE, white(&READING));
    draw_hints(canvas, &[(Key::A, offer), (Key::B, "LATER")], PAGE_FOOTER, white(font));

    let mut plates = plates(knock_out.teams().len() as i32);
    // Where each tie's way onward begins.
    let mut exits = [None; TIES];
    for tie in KnockOutTie::all() {
        let sides = knock_out.sides(tie);
        let starts = match tie.feeders() {
            Some(feeders) => feeders.map(|feeder| exits[feeder.index()]),
            None => sides.map(|side| {
                let TieSide::Team(team) = side else { return None };
                let is_due = due.is_some_and(|(_, teams)| teams.contains(&team));
                Some(draw_plate(canvas, knock_out, team, is_due, plates.next()?))
            }),
        };
        exits[tie.index()] = match starts {
            [Some(upper), Some(lower)] => {
                let is_due = due.is_some_and(|(due, _)| due == tie);
                Some(draw_tie(canvas, knock_out, tie, is_due, [upper, lower]))
            }
            [upper, lower] => {
                upper.or(lower).map(|start| draw_bye(canvas, font, knock_out, tie, start))
            }
        };
    }
}

/// From the top down.
fn plates(teams: i32) -> impl Iterator<Item = Rect> {
    let ((left, width), pitch) =
        (TEAM_PLATE, (BRACKET.height() / teams).min(2 * TALLEST_PLATE - 20));
    let height = (pitch - 1).min(TALLEST_PLATE);
    let top = centre_of(BRACKET).y - ((teams - 1) * pitch + height) / 2;
    (0..MOST_TEAMS as i32).map(move |row| rect(left, top + row * pitch, width, height))
}

fn rounds(knock_out: &KnockOut) -> usize {
    knock_out.teams().len().next_power_of_two().ilog2() as usize
}

/// The middle of what a tie leads to.
fn column(knock_out: &KnockOut, tie: KnockOutTie) -> i32 {
    let room = BRACKET_HORSE_X - TEAM_PLATE.0 - TEAM_PLATE.1 + TO_THE_JOIN - STUB;
    BRACKET_HORSE_X - tie.rounds_to_go() as i32 * room / rounds(knock_out) as i32
}

fn is_out(knock_out: &KnockOut, team: TeamNumber) -> bool {
    let side = TieSide::Team(team);
    KnockOutTie::all().any(|tie| {
        knock_out.sides(tie).contains(&side)
            && ![side, TieSide::Open].contains(&knock_out.through(tie))
    })
}

/// Of the team's first player.
fn portrait(knock_out: &KnockOut, team: TeamNumber) -> &'static Sprite<'static> {
    knock_out.teams()[team].members()[0].likeness.portrait()
}

/// Gives the point from which the team's way leads on.
fn draw_plate(
    canvas: &mut Canvas,
    knock_out: &KnockOut,
    team: TeamNumber,
    is_due: bool,
    plate: Rect,
) -> Pixel {
    let (is_out, ink) = (is_out(knock_out, team), if is_due { Tone::Black } else { Tone::White });
    canvas.fill(plate, ink.contrast());
    canvas.frame(plate, 1, if is_out { Tone::Grey } else { Tone::White });
    let window = rect(plate.min.x, plate.min.y, PLATE_FACE_WIDTH, plate.height());
    draw_face(canvas, portrait(knock_out, team), window);
    let words = Rect::new(Pixel::new(window.max.x + 4, plate.min.y), plate.max);
    let set =
        canvas.label(&knock_out.teams()[team].name(), words, Pen::new(&READING, ink, Align::Left));
    if is_out {
        canvas.fill(rect(set.min.x - 2, centre_of(set).y, set.width() + 4, 1), ink);
    }
    Pixel::new(plate.max.x, centre_of(plate).y)
}

/// Gives the same, for its winner.
fn draw_tie(
    canvas: &mut Canvas,
    knock_out: &KnockOut,
    tie: KnockOutTie,
    is_due: bool,
    starts: [Pixel; 2],
) -> Pixel {
    let (through, middle) = (
        knock_out.through(tie),
        Pixel::new(column(knock_out, tie), (starts[0].y + starts[1].y) / 2),
    );
    for (start, side) in starts.into_iter().zip(knock_out.sides(tie)) {
        let has_won = side == through && side != TieSide::Open;
        draw_way(canvas, stepped(start, middle.x - TO_THE_JOIN, middle), has_won);
    }
    let place = Rect::new(middle - THROUGH / 2, middle + THROUGH / 2);
    match through {
        _ if tie == KnockOutTie::FINAL => canvas.sprite(&HORSE, middle + Step::new(0, -2)),
        TieSide::Team(team) => draw_face(canvas, portrait(knock_out, team), place),
        _ => {
            let ink = if is_due { Tone::Black } else { Tone::White };
            canvas.fill(place, ink.contrast());
            canvas.frame(place, 1, Tone::White);
            canvas.label("?", place, Pen::new(&DISPLAY, ink, Align::Centre));
        }
    }
    Pixel::new(place.max.x, middle.y)
}

/// In a round that nobody plays in it is not shown.
fn draw_bye(
    canvas: &mut Canvas,
    font: &Font,
    knock_out: &KnockOut,
    tie: KnockOutTie,
    start: Pixel,
) -> Pixel {
    if tie.rounds_to_go() >= rounds(knock_out) {
        return start;
    }
    let (x, half) = (column(knock_out, tie), THROUGH.x / 2 - 4);
    let word = rect(x - half, start.y - 7, 2 * half, 14);
    canvas.fill(rect(start.x, start.y, word.min.x - start.x, 1), Tone::White);
    canvas.label("BYE", word, white(font));
    Pixel::new(word.max.x, start.y)
}
