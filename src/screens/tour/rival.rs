//! A rival's card: their ground, their talk, their style, and their figures against the owner.

use super::map::Badge;
use super::stops::{Format, Stop};
use crate::art::GROUNDS;
use crate::art::fonts::{DISPLAY, READING};
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::profile::Profile;
use crate::career::tour::Rivalry;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, SCREEN, Step, Tone, centre_of, rect};
use crate::hud::{Hint, Key, draw_hints};
use crate::layout::PAGE_FOOTER;
use crate::layout::tour::{
    BUBBLE, BUBBLE_LINE, FIGURE, FIGURE_CAPTION, FIGURES, FORMAT, NAME, PLACE, PORTRAIT, STYLE,
    TERMS,
};
use crate::opponent::{Face, Rival};
use crate::screens::card::draw_bubble;
use crate::screens::figures::{self, Scale};
use crate::screens::labels::surface_name;
use crate::world::wind::Wind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Greeting,
    Beaten,
    Victorious,
}

#[inline(never)]
pub fn draw(
    canvas: &mut Canvas,
    font: &Font,
    profile: &Profile,
    rival: Rival,
    mood: Mood,
    resumes: bool,
) {
    let (stop, tour) = (Stop::of(rival), &profile.tour);
    let (talk, hints): (_, &[Hint]) = match mood {
        Mood::Greeting if resumes => (stop.greeting, &[(Key::A, "RESUME"), (Key::B, "MAP")]),
        Mood::Greeting => (stop.greeting, &[(Key::A, "PLAY"), (Key::B, "MAP")]),
        Mood::Beaten => (stop.beaten, &[(Key::A, "ONWARD")]),
        Mood::Victorious => (stop.victorious, &[(Key::A, "REMATCH"), (Key::B, "MAP")]),
    };
    let face = match mood {
        Mood::Greeting => Face::Calm,
        Mood::Beaten => Face::Glum,
        Mood::Victorious => Face::Glad,
    };
    let white = |font, align| Pen::new(font, Tone::White, align);
    canvas.fill(SCREEN, Tone::Black);
    canvas.sprite(&GROUNDS[rival.ground() as usize], Pixel::zero());
    draw_place(canvas, font, stop);
    canvas.fill(PORTRAIT.inflate(4, 4), Tone::Black);
    canvas.fill(PORTRAIT.inflate(2, 2), Tone::White);
    canvas.sprite(rival.character().portrait(face), PORTRAIT.min);

    let name: Words = rival.name().chars().map(crate::career::roster::capital).collect();
    let name = canvas.label(&name, NAME, white(&DISPLAY, Align::Left));
    if tour.has_beaten(rival) {
        let at = Pixel::new(name.max.x + 14, centre_of(name).y);
        canvas.disc(at.to_f32(), 9.5, Tone::White);
        canvas.sprite(Badge::Crown.sprite(), at);
    }
    draw_talk(canvas, talk);
    canvas.label(stop.style, STYLE, white(&READING, Align::Centre));
    draw_figures(canvas, font, tour.with(rival), stop.format);
    canvas.label(&terms(rival), TERMS, white(font, Align::Centre));
    draw_hints(canvas, hints, PAGE_FOOTER, white(font, Align::Centre));
}

fn terms(rival: Rival) -> Sentence {
    let stop = Stop::of(rival);
    let format: Words = match stop.format {
        Format::Short(kubbs) => text!("{kubbs} KUBBS · SHORT GAME"),
        Format::Full(kubbs) => text!("{kubbs} KUBBS · FULL RULES"),
        Format::Final => text!("5 KUBBS · BEST OF THREE"),
    };
    let wind = if stop.wind == Wind::Off { "" } else { " · WIND" };
    text!("{}{wind} · {format}", surface_name(rival.ground().surface()))
}

/// A black tab with a swallow's tail, hung from the top left corner.
fn draw_place(canvas: &mut Canvas, font: &Font, stop: &Stop) {
    let place: Words = text!("{} · {}", stop.town, stop.ground);
    let tab = rect(0, 0, PLACE.min.x + font.width(&place) + 14, PLACE.height());
    canvas.fill(tab.translate(Step::new(0, 1)), Tone::White);
    for y in tab.y_range() {
        let notch = (tab.height() - (2 * y + 1 - tab.height()).abs()) / 3;
        canvas.fill(rect(0, y, tab.width() + 1, 1), Tone::White);
        canvas.fill(rect(0, y, tab.width() - notch, 1), Tone::Black);
    }
    canvas.label(&place, PLACE, Pen::new(font, Tone::White, Align::Left));
}

fn draw_talk(canvas: &mut Canvas, talk: [&str; 2]) {
    draw_bubble(canvas, BUBBLE);
    for (number, line) in (0..).zip(talk) {
        let area = BUBBLE_LINE.translate(Step::new(0, number * BUBBLE_LINE.height()));
        canvas.label(line, area, Pen::new(&READING, Tone::Black, Align::Left));
    }
}

fn draw_figures(canvas: &mut Canvas, font: &Font, rivalry: &Rivalry, format: Format) {
    let Rivalry { score, throwing, .. } = rivalry;
    for y in [FIGURES.min.y, FIGURES.max.y - 1] {
        canvas.fill(rect(FIGURES.min.x, y, FIGURES.width(), 1), Tone::White);
    }
    if score.played() == 0 && throwing.eight_metres.tries == 0 {
        let rule = match format {
            Format::Short(_) => "Here each kubb is thrown back in only once.",
            Format::Full(_) => "Here a kubb is thrown back in every time.",
            Format::Final => "A king toss, then first to two games.",
        };
        canvas.label(rule, FORMAT, Pen::new(&READING, Tone::White, Align::Centre));
        return;
    }
    let cells = [
        (Scale::Percent.show(throwing.eight_metres), "FROM 8 M"),
        (Scale::Ratio.show(throwing.kubbs_a_baton), "PER BATON"),
        (Scale::Percent.show(throwing.thrown_in), "THROW-INS"),
        (Scale::Percent.show(throwing.king), "KING"),
        (figures::score(score.won.min(99), score.lost.min(99)), "YOU-THEM"),
    ];
    for (number, (figure, caption)) in (0..).zip(&cells) {
        let along = Step::new(number * FIGURE.width(), 0);
        let pen = |font| Pen::new(font, Tone::White, Align::Centre);
        canvas.label(figure, FIGURE.translate(along), pen(&DISPLAY));
        canvas.label(caption, FIGURE_CAPTION.translate(along), pen(font));
    }
}
