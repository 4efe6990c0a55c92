//! The table between rounds. The round's points are counted in, and then the rows change places.

use crate::art::fonts::{DISPLAY, READING};
use crate::art::{PARTY_LANTERNS, PARTY_MARKS};
use crate::base::math;
use crate::base::sound::Sound;
use crate::base::text;
use crate::base::time::Millis;
use crate::base::words::{Words, capitals};
use crate::career::party::{GuestNumber, Party, Standings};
use crate::challenge::stunt::PartyPoints;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, SCREEN, Tone, Tween, centre_of, rect};
use crate::hud::{Hint, Key, draw_hints};
use crate::layout::PAGE_FOOTER;
use crate::layout::party::{
    FACE_COLUMN, GAIN_COLUMN, HONOUR_COLUMN, KUBBS_COLUMN, NAME_COLUMN, PLACE_COLUMN, TABLE,
    TABLE_HEADER, TALLEST_ROW, TOTAL_COLUMN, WIDE_COLUMN,
};
use crate::play::Tick;
use crate::screens::crops::{draw_face, white};

const COUNTING: Tween = Tween::between(300, 1100);
const SORTED_AT: Millis = 1800;
const SORTING: Tween = Tween::between(1300, SORTED_AT);
/// The count moves on in this many steps, each with a tick.
const STEPS: i32 = 8;
/// A row this tall has two lines.
const TWO_LINES: i32 = 36;
const WIDEST_KUBB: i32 = 10;

#[derive(Clone, Copy)]
pub struct Reckoning {
    age: Millis,
}

impl Reckoning {
    pub const BEGUN: Self = Self { age: 0 };

    /// Plays a frame, and says whether all was told before it.
    pub fn update(&mut self, tick: &mut Tick, party: &Party, is_hurried: bool) -> bool {
        if self.is_told() {
            return true;
        }
        let before = self.steps();
        self.age = if is_hurried { SORTED_AT } else { (self.age + tick.elapsed).min(SORTED_AT) };
        if self.is_told() {
            let [was, now] = tables(party);
            let is_turned = party.round() > 1 && !was.leaders().eq(now.leaders());
            tick.sound(if is_turned { Sound::Gasp } else { Sound::Applause });
        } else if self.steps() != before {
            tick.sound(Sound::MenuMove);
        }
        if self.steps() != before || SORTING.linear(self.age) > 0.0 {
            tick.redraw();
        }
        false
    }

    #[inline(never)]
    pub fn draw(self, canvas: &mut Canvas, font: &Font, party: &Party) {
        let ([was, now], round) = (tables(party), party.round());
        let (heading, next): (Words, _) = match party.rounds() - round {
            0 if now.leaders().count() > 1 && self.is_told() => {
                (text!("A DEAD HEAT!"), "SETTLE IT")
            }
            0 => (text!("FINAL TABLE"), "THE WINNER"),
            1 => (text!("AFTER ROUND {round}"), "THE LAST ROUND"),
            _ => (text!("AFTER ROUND {round}"), "NEXT ROUND"),
        };
        let hint = (Key::A, if self.is_told() { next } else { "HURRY" });
        draw_page(canvas, font, &heading, &[hint]);
        let most = party.guests().iter().map(|guest| guest.total(round)).max().unwrap_or(0);
        // Whoever climbs passes in front.
        for row in (0..party.guests().len()).rev() {
            let Some(number) = now.order().nth(row) else { continue };
            let guest = &party.guests()[number];
            let (old, new) = (guest.total(round - 1), guest.total(round));
            let points = old + (i32::from(new - old) * self.steps() / STEPS) as PartyPoints;
            let place = math::lerp(was.row(number) as f32, row as f32, SORTING.eased(self.age));
            let row = GuestRow::at(party, place);
            row.draw(canvas, party, number, if self.is_told() { &now } else { &was });
            row.draw_total(canvas, points);
            row.draw_kubbs(canvas, [old.min(points), points], most);
            let gain: Words = text!("{:+}", new - old);
            canvas.label(&gain, row.cell(GAIN_COLUMN), Pen { align: Align::Right, ..white(font) });
        }
    }

    const fn is_told(self) -> bool {
        self.age == SORTED_AT
    }

    fn steps(self) -> i32 {
        (COUNTING.linear(self.age) * STEPS as f32) as i32
    }
}

#[inline(never)]
pub fn draw_honours(canvas: &mut Canvas, font: &Font, party: &Party) {
    draw_page(canvas, font, "HONOURS", &[(Key::A, "AGAIN"), (Key::B, "DONE")]);
    let (table, honours) = (party.standings(party.rounds()), party.honours());
    for (place, number) in table.order().enumerate() {
        let row = GuestRow::at(party, place as f32);
        row.draw(canvas, party, number, &table);
        row.draw_total(canvas, party.guests()[number].total(party.rounds()));
        let (title, left) =
            (honours[number].name(), |font| Pen { align: Align::Left, ..white(font) });
        match row.lower_line() {
            Some(line) => canvas.label(title, line, left(&READING)),
            None => canvas.label(&capitals::<32>(title), row.cell(HONOUR_COLUMN), left(font)),
        };
    }
}

/// Before and after the round that has just ended.
fn tables(party: &Party) -> [Standings; 2] {
    [party.standings(party.round() - 1), party.standings(party.round())]
}

fn draw_page(canvas: &mut Canvas, font: &Font, heading: &str, hints: &[Hint]) {
    canvas.fill(SCREEN, Tone::Black);
    canvas.sprite(&PARTY_LANTERNS, Pixel::zero());
    canvas.label(heading, TABLE_HEADER, white(&DISPLAY));
    draw_hints(canvas, hints, PAGE_FOOTER, white(font));
}

/// The fewer the guests, the taller it is.
struct GuestRow(Rect);

impl GuestRow {
    /// `place` counts from 0, and is between two while the row moves.
    fn at(party: &Party, place: f32) -> Self {
        let rows = party.guests().len() as i32;
        let pitch = (TABLE.height() / rows).min(TALLEST_ROW);
        let top = centre_of(TABLE).y - rows * pitch / 2 + math::round(place * pitch as f32);
        Self(rect(TABLE.min.x, top, TABLE.width(), pitch))
    }

    fn cell(&self, (left, width): (i32, i32)) -> Rect {
        rect(left, self.0.min.y, width, self.0.height() - 1)
    }

    fn lower_line(&self) -> Option<Rect> {
        let (left, width) = WIDE_COLUMN;
        (self.0.height() >= TWO_LINES).then(|| rect(left, centre_of(self.0).y, width, 17))
    }

    fn draw(&self, canvas: &mut Canvas, party: &Party, number: GuestNumber, table: &Standings) {
        let member = &party.guests()[number].member;
        canvas.fill(self.0, Tone::Black);
        let left = NAME_COLUMN.0;
        canvas.fill(rect(left, self.0.max.y - 2, self.0.max.x - left, 1), Tone::Grey);
        let place = self.cell(PLACE_COLUMN);
        if table.has_crown(number) || table.has_spoon(number) {
            canvas.sprite(&PARTY_MARKS[usize::from(table.has_spoon(number))], centre_of(place));
        } else if table.leaders().count() < party.guests().len() {
            let figure: Words = text!("{}", table.place(number));
            canvas.label(&figure, place, white(&READING));
        }
        draw_face(canvas, member.likeness.portrait(), self.cell(FACE_COLUMN));
        let (area, font) = match self.lower_line() {
            Some(line) => (rect(line.min.x, line.min.y - 20, line.width(), 20), &DISPLAY),
            None => (self.cell(NAME_COLUMN), &READING),
        };
        canvas.label(&member.name, area, Pen::new(font, Tone::White, Align::Left));
    }

    fn draw_total(&self, canvas: &mut Canvas, points: PartyPoints) {
        let (figure, cell): (Words, _) = (text!("{points}"), self.cell(TOTAL_COLUMN));
        canvas.label(&figure, cell, Pen::new(&DISPLAY, Tone::White, Align::Right));
    }

    /// A kubb for each point. Those of the round stand taller than those from before it.
    fn draw_kubbs(&self, canvas: &mut Canvas, [old, all]: [PartyPoints; 2], most: PartyPoints) {
        let area = self.lower_line().unwrap_or(self.cell(KUBBS_COLUMN));
        let most = i32::from(most).max(1);
        let pitch = (area.width() / most).clamp(2, WIDEST_KUBB);
        let shown = |points| i32::from(points) * (area.width() / pitch).min(most) / most;
        let (width, foot) = (pitch - (pitch + 2) / 4, centre_of(area).y + 6);
        for kubb in 0..shown(all) {
            let height = if kubb < shown(old) { 8 } else { 13 };
            canvas.fill(rect(area.min.x + kubb * pitch, foot - height, width, height), Tone::White);
        }
    }
}
