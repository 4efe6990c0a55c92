//! The map of Sweden, the ladder of towns beside it, and who waits at the chosen one.

use super::rival::Visit;
use super::stops::Stop;
use crate::art::fonts::{DISPLAY, DISPLAY_LARGE};
use crate::art::{CAREER_MARKS, MEDALS, TOUR_MAP, TOUR_MARKS};
use crate::base::text;
use crate::base::words::Words;
use crate::career::goals::RivalGoal;
use crate::career::profile::Profile;
use crate::career::tour::Tour;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Sprite, Step, Stroke, Tone, centre_of};
use crate::hud::{Key, draw_hints};
use crate::layout::tour::{
    FOOTER, HEADER, LADDER, LADDER_MARK, LADDER_PIP, PREVIEW, PREVIEW_LINE, PREVIEW_MARKS,
    PREVIEW_MEDAL, PREVIEW_TAG, TOWNS,
};
use crate::opponent::{Face, Rival};
use crate::screens::goals;
use crate::screens::labels::surface_name;
use crate::screens::menu::{Menu, ROW_HEIGHT, Row};

pub const HEADING: &str = "THE TOUR";

/// The frames of `art::TOUR_MARKS`, and the mark of a return match won.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Badge {
    Locked,
    Open,
    Crown,
    Dot,
    Returned,
}

impl Badge {
    pub(super) fn of(tour: &Tour, rival: Rival) -> Self {
        match (tour.has_beaten(rival), tour.has_reached(rival)) {
            _ if tour.has_won_return(rival) => Self::Returned,
            (true, _) => Self::Crown,
            (_, true) => Self::Open,
            _ => Self::Locked,
        }
    }

    pub fn sprite(self) -> &'static Sprite<'static> {
        if self == Self::Returned { &CAREER_MARKS[2] } else { &TOUR_MARKS[self as usize] }
    }
}

/// A champion has one more row, which shows the ending again.
pub fn rows(tour: &Tour) -> usize {
    Rival::ALL.len() + usize::from(tour.next().is_none())
}

pub fn row(index: usize) -> Row {
    Row::action(Rival::ALL.get(index).map_or("THE CUP", |&rival| Stop::of(rival).town))
}

#[inline(never)]
pub fn draw(canvas: &mut Canvas, font: &Font, profile: &Profile, ladder: &Menu) {
    let (tour, chosen) = (&profile.tour, Rival::ALL.get(ladder.selected).copied());
    canvas.sprite(&TOUR_MAP, Pixel::zero());
    canvas.label(HEADING, HEADER, Pen::new(&DISPLAY, Tone::White, Align::Centre));
    draw_route(canvas, tour, chosen);

    let spare = (LADDER.height() - rows(tour) as i32 * ROW_HEIGHT).max(0);
    let list = LADDER.inflate(0, -spare / 2);
    ladder.draw(canvas, list, rows(tour), &row);
    for (index, place) in ladder.places(list, rows(tour)) {
        if let Some(&rival) = Rival::ALL.get(index) {
            canvas.sprite(Badge::of(tour, rival).sprite(), place.min + LADDER_MARK);
            let ticks = tour.with(rival).goals.into_iter().filter(|_| tour.has_reached(rival));
            for (number, is_met) in (0..).zip(ticks) {
                let down = Step::new(0, number * (LADDER_PIP.height() + 1));
                let pip = LADDER_PIP.translate(place.min.to_vector() + down);
                canvas.fill(if is_met { pip } else { pip.inflate(-2, -2) }, Tone::Black);
            }
        }
    }
    draw_preview(canvas, font, profile, chosen);
    let hints = [(Key::A, if chosen.is_some() { "VISIT" } else { "ADMIRE" }), (Key::B, "BACK")];
    let locked = chosen.is_some_and(|rival| !tour.has_reached(rival));
    let pen = Pen::new(font, Tone::White, Align::Centre);
    draw_hints(canvas, &hints[usize::from(locked)..], FOOTER, pen);
}

fn draw_route(canvas: &mut Canvas, tour: &Tour, chosen: Option<Rival>) {
    let town = |rival: Rival| TOWNS[rival.ground() as usize];
    let middle = |rival| town(rival).to_f32() + crate::gfx::ScreenVector::splat(0.5);
    for (&earlier, &rival) in Rival::ALL.iter().zip(&Rival::ALL[1..]) {
        let (from, to) = (middle(earlier), middle(rival));
        if tour.has_reached(rival) && from != to {
            canvas.line(from, to, Stroke::solid(4, Tone::White));
            canvas.line(from, to, Stroke { dashes: (4, 2), ..Stroke::solid(2, Tone::Black) });
        }
    }
    if let Some(rival) = chosen {
        for (radius, tone) in [(12.5, Tone::White), (11.5, Tone::Black), (8.5, Tone::White)] {
            canvas.disc(middle(rival), radius, tone);
        }
    }
    // Where rivals share a town, the last one reached is on top.
    for rival in Rival::ALL.into_iter().filter(|&rival| !tour.has_reached(rival)) {
        canvas.sprite(Badge::Dot.sprite(), town(rival));
    }
    for rival in Rival::ALL.into_iter().filter(|&rival| tour.has_reached(rival)) {
        canvas.sprite(Badge::of(tour, rival).sprite(), town(rival));
    }
}

fn draw_preview(canvas: &mut Canvas, font: &Font, profile: &Profile, chosen: Option<Rival>) {
    let tour = &profile.tour;
    canvas.fill(PREVIEW.inflate(2, 2), Tone::Black);
    let large = Pen::new(&DISPLAY_LARGE, Tone::White, Align::Centre);
    let lines: [Words; 4] = match (chosen, tour.next()) {
        (Some(rival), Some(next)) if rival > next => {
            canvas.frame(PREVIEW.inflate(-3, -3), 1, Tone::White);
            canvas.label("?", PREVIEW, large);
            [
                text!("FIRST BEAT"),
                text!("{}", next.character().short_name),
                Words::new(),
                Words::new(),
            ]
        }
        (Some(rival), _) => {
            canvas.sprite(rival.character().portrait(Face::Calm), PREVIEW.min);
            goals::draw_marks(canvas, tour.with(rival).goals, PREVIEW_MARKS);
            if tour.suggested_return(profile.people.owner().rating) == Some(rival) {
                canvas.fill(PREVIEW_TAG, Tone::Black);
                canvas.label("SUGGESTED", PREVIEW_TAG, Pen::new(font, Tone::White, Align::Centre));
            }
            let standing = match rival as usize + 1 {
                _ if tour.has_won_return(rival) => text!("RETURN WON"),
                _ if tour.is_won() => text!("THE RETURN"),
                _ if rival == super::FINALIST => text!("THE FINAL"),
                round => text!("ROUND {round}"),
            };
            [
                text!("{}", rival.character().short_name),
                standing,
                text!("{}", surface_name(rival.ground().surface())),
                text!("RATED {}", Visit::due(tour, rival).rating()),
            ]
        }
        (None, _) => {
            canvas.frame(PREVIEW.inflate(-3, -3), 1, Tone::White);
            let beaten: Words = text!("{0}/{0}", Rival::ALL.len());
            let area = PREVIEW.translate(Step::new(0, 18)).inflate(0, -20);
            let fits = DISPLAY_LARGE.width(&beaten) <= area.width();
            let font = if fits { &DISPLAY_LARGE } else { &DISPLAY };
            canvas.label(&beaten, area, Pen::new(font, Tone::White, Align::Centre));
            canvas.disc((centre_of(PREVIEW) - PREVIEW_MEDAL).to_f32(), 17.0, Tone::White);
            canvas.sprite(&MEDALS[3], centre_of(PREVIEW) - PREVIEW_MEDAL);
            [
                text!("CHAMPION"),
                text!("OF SWEDEN"),
                text!("GOALS {}/{}", tour.goals_met(), RivalGoal::COUNT),
                text!("RETURNS {}/{}", tour.returns_won(), Rival::ALL.len()),
            ]
        }
    };
    for (number, line) in (0..).zip(&lines) {
        let area = PREVIEW_LINE.translate(Step::new(0, number * PREVIEW_LINE.height()));
        canvas.label(line, area, Pen::new(font, Tone::Black, Align::Centre));
    }
}
