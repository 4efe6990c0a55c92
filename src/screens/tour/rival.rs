//! A rival's card: their ground, their talk, their style, and their figures against the owner.

use super::map::Badge;
use super::returns::ReturnTalk;
use super::setting::{draw_ground, draw_portrait, draw_terms};
use super::stops::Stop;
use crate::art::fonts::{DISPLAY, READING};
use crate::base::text;
use crate::base::words::Words;
use crate::career::profile::Profile;
use crate::career::purpose::{MatchTerms, Purpose};
use crate::career::records::Score;
use crate::career::tour::{Rivalry, Tour};
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Step, Tone, centre_of, rect};
use crate::hud::{Hint, Key, draw_hints};
use crate::layout::PAGE_FOOTER;
use crate::layout::tour::{
    BUBBLE, BUBBLE_LINE, FIGURE, FIGURE_CAPTION, FIGURES, FORMAT, NAME, PORTRAIT, PORTRAIT_MARKS,
    RETURN_HEADING, RETURN_SCORE, STYLE,
};
use crate::opponent::{Face, Rival};
use crate::screens::card::draw_bubble;
use crate::screens::figures::{self, Scale};
use crate::screens::goals;

/// One of the two matches that a rival offers at their ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    pub rival: Rival,
    pub is_return: bool,
}

impl Visit {
    pub const fn first(rival: Rival) -> Self {
        Self { rival, is_return: false }
    }

    /// The return match while that is open and not yet won.
    pub fn due(tour: &Tour, rival: Rival) -> Self {
        Self { rival, is_return: tour.is_won() && !tour.has_won_return(rival) }
    }

    pub const fn purpose(self) -> Purpose {
        if self.is_return { Purpose::Return(self.rival) } else { Purpose::Tour(self.rival) }
    }

    pub const fn rating(self) -> u16 {
        if self.is_return { self.rival.return_rating() } else { self.rival.character().rating }
    }

    fn talk(self, mood: Mood) -> [&'static str; 2] {
        let (stop, again) = (Stop::of(self.rival), ReturnTalk::of(self.rival));
        let [first, second] = match mood {
            Mood::Greeting => [stop.greeting, again.greeting],
            Mood::Beaten => [stop.beaten, again.beaten],
            Mood::Victorious => [stop.victorious, again.victorious],
        };
        if self.is_return { second } else { first }
    }
}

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
    visit: Visit,
    mood: Mood,
    resumes: bool,
) {
    let (rival, tour) = (visit.rival, &profile.tour);
    let play = (Key::A, if resumes { "RESUME" } else { "PLAY" });
    let other = (Key::Pad, if visit.is_return { "FIRST MATCH" } else { "RETURN MATCH" });
    let hints: &[Hint] = match mood {
        Mood::Greeting if tour.is_won() => &[play, other, (Key::B, "MAP")],
        Mood::Greeting => &[play, (Key::B, "MAP")],
        Mood::Beaten => &[(Key::A, "ONWARD")],
        Mood::Victorious => &[(Key::A, "REMATCH"), (Key::B, "MAP")],
    };
    let face = match mood {
        Mood::Greeting if visit.is_return => Face::Cross,
        Mood::Greeting => Face::Calm,
        Mood::Beaten => Face::Glum,
        Mood::Victorious => Face::Glad,
    };
    let white = |font, align| Pen::new(font, Tone::White, align);
    let mut words: Words = text!("RATED {}", visit.rating());
    draw_ground(canvas, font, rival, &words);
    draw_portrait(canvas, rival.character().portrait(face), PORTRAIT);
    goals::draw_marks(canvas, tour.with(rival).goals, PORTRAIT_MARKS);

    words = rival.name().chars().map(crate::career::roster::capital).collect();
    let name = canvas.label(&words, NAME, white(&DISPLAY, Align::Left));
    if tour.has_beaten(rival) {
        let at = Pixel::new(name.max.x + 14, centre_of(name).y);
        if !tour.has_won_return(rival) {
            canvas.disc(at.to_f32(), 9.5, Tone::White);
        }
        canvas.sprite(Badge::of(tour, rival).sprite(), at);
    }
    draw_talk(canvas, visit.talk(mood));
    for y in [FIGURES.min.y, FIGURES.max.y - 1] {
        canvas.fill(rect(FIGURES.min.x, y, FIGURES.width(), 1), Tone::White);
    }
    if visit.is_return {
        canvas.label(ReturnTalk::of(rival).twist, STYLE, white(&READING, Align::Centre));
        draw_return(canvas, font, tour.with(rival).returns);
    } else {
        canvas.label(Stop::of(rival).style, STYLE, white(&READING, Align::Centre));
        draw_figures(canvas, font, tour.with(rival), &visit.purpose().terms());
    }
    draw_terms(canvas, font, visit.purpose());
    draw_hints(canvas, hints, PAGE_FOOTER, white(font, Align::Centre));
}

/// The page between the card and the match.
#[inline(never)]
pub fn draw_goals(canvas: &mut Canvas, font: &Font, tour: &Tour, rival: Rival) {
    let ticks = tour.with(rival).goals;
    let met: Words = text!("GOALS {}/{}", ticks.iter().filter(|&&met| met).count(), ticks.len());
    draw_ground(canvas, font, rival, &met);
    goals::draw_banners(canvas, font, rival, ticks);
    let pen = Pen::new(font, Tone::White, Align::Centre);
    draw_hints(canvas, &[(Key::A, "PLAY"), (Key::B, "BACK")], PAGE_FOOTER, pen);
}

fn draw_return(canvas: &mut Canvas, font: &Font, score: Score) {
    let pen = |font| Pen::new(font, Tone::Black, Align::Centre);
    canvas.fill(FIGURES, Tone::White);
    let middle = centre_of(FIGURES).y;
    for (x, way) in [(FIGURES.min.x + 13, 1), (FIGURES.max.x - 14, -1)] {
        canvas.arrowhead(Pixel::new(x, middle), Step::new(way, 0), 14, Tone::Black);
    }
    canvas.label("THE RETURN MATCH", RETURN_HEADING, pen(&DISPLAY));
    let record: Words = match score.played() {
        0 => text!("AFTER A WINTER OF PRACTICE"),
        _ => text!("WON {} · LOST {}", score.won, score.lost),
    };
    canvas.label(&record, RETURN_SCORE, pen(font));
}

fn draw_talk(canvas: &mut Canvas, talk: [&str; 2]) {
    draw_bubble(canvas, BUBBLE);
    for (number, line) in (0..).zip(talk) {
        let area = BUBBLE_LINE.translate(Step::new(0, number * BUBBLE_LINE.height()));
        canvas.label(line, area, Pen::new(&READING, Tone::Black, Align::Left));
    }
}

fn draw_figures(canvas: &mut Canvas, font: &Font, rivalry: &Rivalry, terms: &MatchTerms) {
    let Rivalry { score, throwing, .. } = rivalry;
    if score.played() == 0 && throwing.eight_metres.tries == 0 {
        let rule = match terms {
            MatchTerms { short_game: true, .. } => "Here each kubb is thrown back in only once.",
            MatchTerms { king_toss: false, .. } => "Here a kubb is thrown back in every time.",
            _ => "A king toss, then first to two games.",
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
