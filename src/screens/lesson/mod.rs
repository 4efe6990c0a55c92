//! The lesson: a demonstration, then six short chapters that are learned by throwing.

mod advice;
mod chapters;
mod course;
mod demonstration;

use super::card::Card;
use super::{AppScreen, Observation, Request, Route};
use crate::art::WINNER;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::text;
use crate::career::profile::Profile;
use crate::gfx::{Canvas, Font};
use crate::hud::Key;
use crate::play::{Arena, MenuAction, Tick};
use crate::rules::Game;
use crate::stage::FrameKind;
use chapters::Chapter;
use course::Course;
use demonstration::Demonstration;

/// There is no heap to box the course on.
#[allow(clippy::large_enum_variant)]
enum LessonPage {
    Offer(Demonstration),
    Pitch(Course),
    Done,
}

pub struct Lesson {
    page: LessonPage,
    back: Route,
}

impl Lesson {
    pub fn enter(
        tick: &mut Tick,
        from: Route,
        _: &mut Profile,
        _: &mut Game,
        _: &mut Arena,
    ) -> Self {
        Self { page: LessonPage::Offer(Demonstration::new(tick.input.docked)), back: from }
    }

    pub fn begin(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        game: &mut Game,
        arena: &mut Arena,
    ) {
        profile.lesson_offered = true;
        self.open(Some(Chapter::Flick), tick, profile, game, arena);
    }

    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        game: &mut Game,
        arena: &mut Arena,
    ) -> Option<Request> {
        let (a, b) = (tick.input.pushed.has(Button::A), tick.input.pushed.has(Button::B));
        match &mut self.page {
            _ if tick.action == Some(MenuAction::Leave) => return Some(Request::Go(self.back)),
            LessonPage::Pitch(course) => {
                let next = course.chapter.next();
                if tick.action == Some(MenuAction::Skip)
                    || course.update(tick, profile, game, arena)
                {
                    self.open(next, tick, profile, game, arena);
                }
            }
            LessonPage::Offer(_) if a => {
                tick.sound(Sound::MenuConfirm);
                self.begin(tick, profile, game, arena);
            }
            LessonPage::Offer(_) if b => {
                profile.lesson_offered = true;
                tick.sound(Sound::MenuBack);
                return Some(Request::Go(self.back));
            }
            LessonPage::Offer(demonstration) => {
                if demonstration.advance(tick.elapsed, tick.input.docked) {
                    tick.redraw();
                }
            }
            LessonPage::Done if a || b => {
                tick.sound(Sound::MenuConfirm);
                return Some(Request::Go(Route::Title));
            }
            LessonPage::Done => {}
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile, _: &Game) {
        if let LessonPage::Offer(demonstration) = &self.page {
            return demonstration.draw(canvas, font, profile);
        }
        let lines = &["You can throw.", "Now try a quick game."];
        let hints = &[(Key::A, "DONE")];
        Card { board: &WINNER, kicker: "THE LESSON", name: "PASSED", lines, hints }
            .draw(canvas, font);
    }

    pub fn observe<'a>(&self, _: &Profile, game: &'a Game) -> Observation<'a> {
        match &self.page {
            LessonPage::Offer(_) => Observation::at("lesson offer"),
            LessonPage::Done => Observation::at("lesson done"),
            LessonPage::Pitch(course) => {
                let row = Some((text!("{}", course.chapter.name()), text!("")));
                Observation { row, game: Some(game), ..Observation::of(&course.cycle) }
            }
        }
    }

    #[inline(never)]
    fn open(
        &mut self,
        chapter: Option<Chapter>,
        tick: &mut Tick,
        profile: &mut Profile,
        game: &mut Game,
        arena: &mut Arena,
    ) {
        self.page = chapter.map_or(LessonPage::Done, |it| LessonPage::Pitch(Course::at(it)));
        if let LessonPage::Pitch(course) = &mut self.page {
            return course.arrange(tick, profile, game, arena);
        }
        tick.sound(Sound::Win);
        tick.frame_kind(FrameKind::Change);
        tick.redraw();
    }
}

impl AppScreen for Lesson {
    fn is_on_stage(&self) -> bool {
        matches!(self.page, LessonPage::Pitch(_))
    }

    fn menu_actions(&self) -> &'static [MenuAction] {
        if self.is_on_stage() { &[MenuAction::Skip, MenuAction::Leave] } else { &[] }
    }
}
