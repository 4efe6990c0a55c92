//! Trick shots: the chapters, a chapter's puzzles, a try at one, and its result.

mod chapters;
mod goal_list;
mod list;
mod pitch;
mod result;

pub use list::{draw_banner, draw_picture, pose};

use super::lull::Lull;
use super::steps::{Notches, Repeat};
use super::{AppScreen, Observation, Request, Route};
use crate::base::platform::{Button, Buttons, Input};
use crate::base::sound::Sound;
use crate::base::space::Degrees;
use crate::base::text;
use crate::base::time::Millis;
use crate::base::words::{Sentence, capitals};
use crate::career::profile::Profile;
use crate::career::stars::Stars;
use crate::challenge::puzzle::{GoalState, Puzzle, PuzzleChapter, PuzzleTry};
use crate::gfx::{Canvas, Font};
use crate::hud::{GoalTab, Hint, Key, Notice, StarMark};
use crate::play::{Arena, MenuAction, Tick};
use crate::stage::FrameKind;
use crate::throw::ArmStage;
use pitch::PuzzlePitch;
use result::Stamping;

const CRANK_A_STEP: Degrees = 40.0;
/// A press this soon after a failure was meant to hurry the throw.
const DEAF_AFTER_FAILING: Millis = 150;
const RETRY_FIRST: &[Hint] = &[(Key::A, "RETRY"), (Key::Pad, "NEXT →"), (Key::B, "PUZZLES")];
const NEXT_FIRST: &[Hint] = &[(Key::A, "NEXT"), (Key::Pad, "← RETRY"), (Key::B, "PUZZLES")];

#[derive(Clone, Copy, PartialEq, Eq)]
enum TricksPage {
    Chapters,
    Puzzles,
    Pitch,
    /// The pitch stays up, to show what went wrong.
    Failed,
    Cleared(Stamping, Lull),
}

/// The chosen puzzle is the one that the try was last started on.
pub struct TrickShots {
    page: TricksPage,
    chapter: usize,
    notches: Notches,
    repeats: [Repeat; 2],
    pitch: PuzzlePitch,
    /// As the try began: the puzzle's stars, and all stars.
    earlier: (u8, u16),
    /// Leaving or starting again, which waits until a throw in the air has counted.
    wanted: Option<MenuAction>,
}

impl TrickShots {
    pub fn enter(
        tick: &mut Tick,
        _: Route,
        profile: &mut Profile,
        attempt: &mut PuzzleTry,
        arena: &mut Arena,
    ) -> Self {
        let mut screen = Self {
            page: TricksPage::Chapters,
            chapter: 0,
            notches: Notches::NEW,
            repeats: [Repeat::IDLE; 2],
            pitch: PuzzlePitch::new(),
            earlier: (0, 0),
            wanted: None,
        };
        if let Some(puzzle) = profile.stars.last_played() {
            screen.list(puzzle, tick, &profile.stars, attempt, arena);
        }
        screen
    }

    /// Goes to the pitch, whether the puzzle's chapter is open or not.
    pub fn play(
        &mut self,
        puzzle: &'static Puzzle,
        tick: &mut Tick,
        profile: &mut Profile,
        attempt: &mut PuzzleTry,
        arena: &mut Arena,
    ) {
        self.chapter = puzzle.chapter.into();
        self.pitch.turn_to(puzzle, self.place_of(puzzle) == Some(0));
        profile.stars.note_playing(puzzle);
        self.start_try(puzzle, tick, profile, attempt, arena);
    }

    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        attempt: &mut PuzzleTry,
        arena: &mut Arena,
    ) -> Option<Request> {
        let pushed = match &mut self.page {
            TricksPage::Chapters => {
                return self.choose_chapter(tick, &profile.stars, attempt, arena);
            }
            TricksPage::Puzzles => {
                self.choose_puzzle(tick, profile, attempt, arena);
                return None;
            }
            TricksPage::Cleared(stamping, lull) => {
                stamping.update(tick, attempt.stars());
                // Only a mashed A or B needs the wait.
                let mashable = Button::A as u8 | Button::B as u8;
                Buttons(lull.presses(tick).0 | tick.input.pushed.0 & !mashable)
            }
            TricksPage::Failed => tick.input.pushed,
            TricksPage::Pitch => Buttons(0),
        };
        self.wanted = tick
            .action
            .or(self.asks_to_retry(&tick.input).then_some(MenuAction::Retry))
            .or(self.wanted);
        if self.wanted.is_some() {
            self.pitch.cycle.hurry_flight();
        }
        let (by_a, puzzle) = (pushed.has(Button::A), attempt.puzzle());
        let is_perfect = attempt.stars() == 3;
        let by_button = match () {
            () if pushed.has(Button::Left) || by_a && !is_perfect => Some(MenuAction::Retry),
            () if pushed.has(Button::Right) || by_a => Some(MenuAction::Skip),
            () => pushed.has(Button::B).then_some(MenuAction::Leave),
        };
        match self.wanted.take_if(|_| !self.pitch.cycle.is_in_flight()).or(by_button) {
            Some(MenuAction::Retry) => {
                tick.sound(Sound::Raise);
                self.start_try(puzzle, tick, profile, attempt, arena);
            }
            Some(MenuAction::Skip) => self.go_on(tick, profile, attempt, arena),
            Some(MenuAction::Leave) => {
                tick.sound(Sound::MenuBack);
                self.list(puzzle, tick, &profile.stars, attempt, arena);
            }
            Some(MenuAction::Replay) => {
                self.page = TricksPage::Pitch;
                self.pitch.replay(profile, attempt, arena);
            }
            None | Some(MenuAction::Resign) => {
                if self.page == TricksPage::Pitch
                    && self.pitch.update(tick, profile, attempt, arena)
                {
                    self.show_result(tick, attempt, arena);
                }
            }
        }
        None
    }

    /// See [`PuzzlePitch::count_ahead`].
    pub fn count_ahead(&self, profile: &mut Profile, attempt: &PuzzleTry, arena: &mut Arena) {
        if self.page == TricksPage::Pitch {
            self.pitch.count_ahead(profile, attempt, arena);
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        font: &Font,
        profile: &Profile,
        attempt: &PuzzleTry,
        arena: &Arena,
    ) {
        let stars = &profile.stars;
        match (self.page, PuzzleChapter::all().get(self.chapter)) {
            (TricksPage::Cleared(stamping, _), _) => {
                let hints = if attempt.stars() == 3 { NEXT_FIRST } else { RETRY_FIRST };
                stamping.draw(canvas, font, attempt, &self.news(stars, attempt), hints);
            }
            (TricksPage::Puzzles, Some(chapter)) => {
                list::draw_picture(canvas, &arena.stage.scene);
                list::draw_words(canvas, font, stars, chapter, attempt.puzzle());
            }
            _ => chapters::draw(canvas, font, stars, self.chapter),
        }
    }

    /// The row is the chapter or the puzzle, and its stars: on a list the best, and else the try's.
    pub fn observe<'a>(
        &self,
        profile: &Profile,
        attempt: &'a PuzzleTry,
        _: &Arena,
    ) -> Observation<'a> {
        let puzzle = attempt.puzzle();
        let (seen, name, stars) = match self.page {
            TricksPage::Chapters => {
                let chapter = &PuzzleChapter::all()[self.chapter];
                (
                    Observation::at(chapters::HEADING),
                    chapter.name,
                    profile.stars.in_chapter(chapter),
                )
            }
            TricksPage::Puzzles => {
                (Observation::at("puzzles"), puzzle.name, profile.stars.of(puzzle.id).into())
            }
            TricksPage::Pitch => (
                Observation::of_try(&self.pitch.cycle, attempt.lawn()),
                puzzle.name,
                attempt.stars().into(),
            ),
            TricksPage::Failed => (Observation::at("puzzle failed"), puzzle.name, 0),
            TricksPage::Cleared(..) => {
                (Observation::at("puzzle result"), puzzle.name, attempt.stars().into())
            }
        };
        Observation { row: Some((capitals(name), text!("{stars}"))), ..seen }
    }

    fn puzzles(&self) -> &'static [Puzzle] {
        PuzzleChapter::all().get(self.chapter).map_or(&[], |chapter| chapter.puzzles)
    }

    fn place_of(&self, puzzle: &Puzzle) -> Option<usize> {
        self.puzzles().iter().position(|other| other.id == puzzle.id)
    }

    /// A and B together, at any time after the first throw but in a swing.
    fn asks_to_retry(&self, Input { held, pushed, .. }: &Input) -> bool {
        let (cycle, both) = (&self.pitch.cycle, [Button::A, Button::B]);
        both.iter().any(|&button| pushed.has(button))
            && both.iter().all(|&button| held.has(button) || pushed.has(button))
            && cycle.has_thrown()
            && cycle.aiming().is_none_or(|aiming| aiming.arm.stage() != ArmStage::Swinging)
    }

    fn start_try(
        &mut self,
        puzzle: &'static Puzzle,
        tick: &mut Tick,
        profile: &mut Profile,
        attempt: &mut PuzzleTry,
        arena: &mut Arena,
    ) {
        attempt.start(puzzle);
        (self.page, self.earlier) =
            (TricksPage::Pitch, (profile.stars.of(puzzle.id), profile.stars.total()));
        self.pitch.begin(tick, profile, attempt, arena);
    }

    /// Shows a puzzle among those of its chapter, or the chapters if that one is not open.
    #[inline(never)]
    fn list(
        &mut self,
        puzzle: &'static Puzzle,
        tick: &mut Tick,
        stars: &Stars,
        attempt: &mut PuzzleTry,
        arena: &mut Arena,
    ) {
        self.chapter = usize::from(puzzle.chapter).min(PuzzleChapter::all().len() - 1);
        let is_listed = stars.has_opened(self.chapter) && self.place_of(puzzle).is_some();
        self.page = if is_listed { TricksPage::Puzzles } else { TricksPage::Chapters };
        attempt.start(puzzle);
        list::pose(&mut arena.stage.scene, attempt.lawn());
        tick.redraw();
    }

    /// To the next puzzle, or from a chapter's last to the next chapter's woodcut.
    fn go_on(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        attempt: &mut PuzzleTry,
        arena: &mut Arena,
    ) {
        tick.sound(Sound::MenuConfirm);
        match self.place_of(attempt.puzzle()).and_then(|place| self.puzzles().get(place + 1)) {
            Some(next) => self.play(next, tick, profile, attempt, arena),
            None => {
                self.chapter = (self.chapter + 1).min(PuzzleChapter::all().len() - 1);
                self.page = TricksPage::Chapters;
                tick.redraw();
            }
        }
    }

    /// Moves a place round `count` by the d-pad or the crank, with `columns` to a row.
    fn step(&mut self, tick: &mut Tick, place: usize, count: usize, columns: usize) -> usize {
        let across = self.repeats[0].step(tick, [Button::Left, Button::Right]);
        let down = self.repeats[1].step(tick, [Button::Up, Button::Down]);
        let by = across + down * columns as i32 + self.notches.step(tick, CRANK_A_STEP).signum();
        let next = (place as i32 + by).rem_euclid(count as i32) as usize;
        if next != place {
            tick.sound(Sound::MenuMove);
            tick.redraw();
        }
        next
    }

    fn choose_chapter(
        &mut self,
        tick: &mut Tick,
        stars: &Stars,
        attempt: &mut PuzzleTry,
        arena: &mut Arena,
    ) -> Option<Request> {
        self.chapter = self.step(tick, self.chapter, PuzzleChapter::all().len(), chapters::COLUMNS);
        if tick.input.pushed.has(Button::B) {
            tick.sound(Sound::MenuBack);
            return Some(Request::Go(Route::Title));
        }
        if tick.input.pushed.has(Button::A) {
            let last = stars.last_played().filter(|last| self.place_of(last).is_some());
            let neediest = self.puzzles().iter().min_by_key(|puzzle| stars.of(puzzle.id));
            match last.or(neediest).filter(|_| stars.has_opened(self.chapter)) {
                Some(puzzle) => {
                    tick.sound(Sound::MenuConfirm);
                    self.list(puzzle, tick, stars, attempt, arena);
                }
                None => tick.sound(Sound::MenuRefuse),
            }
        }
        None
    }

    fn choose_puzzle(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        attempt: &mut PuzzleTry,
        arena: &mut Arena,
    ) {
        let (puzzles, puzzle) = (self.puzzles(), attempt.puzzle());
        let place = self.place_of(puzzle).unwrap_or(0);
        let next = self.step(tick, place, puzzles.len(), 1);
        if tick.input.pushed.has(Button::A) {
            tick.sound(Sound::MenuConfirm);
            self.play(puzzle, tick, profile, attempt, arena);
        } else if tick.input.pushed.has(Button::B) {
            tick.sound(Sound::MenuBack);
            self.page = TricksPage::Chapters;
            tick.redraw();
        } else if next != place {
            self.list(&puzzles[next], tick, &profile.stars, attempt, arena);
        }
    }

    #[inline(never)]
    fn show_result(&mut self, tick: &mut Tick, attempt: &PuzzleTry, arena: &mut Arena) {
        tick.frame_kind(FrameKind::Change);
        arena.stage.clear();
        if attempt.stars() > 0 {
            self.page = TricksPage::Cleared(Stamping::BEGUN, Lull::AWAITED);
            return tick.redraw();
        }
        self.page = TricksPage::Failed;
        tick.sound(Sound::StandBack);
        tick.ignore_presses_for(DEAF_AFTER_FAILING);
        let is_spoilt = attempt.states()[0] == GoalState::Lost;
        let headline = if is_spoilt { "NOT LIKE THAT" } else { "OUT OF BATONS" };
        // No other goal counts without the first.
        let mut marks = pitch::marks(attempt)
            .map(|mark| if mark == StarMark::Won { StarMark::Hollow } else { mark });
        marks[0] = StarMark::Lost;
        let values = &mut arena.stage.values;
        values.notice = Some(Notice::offering(text!("{headline}"), RETRY_FIRST));
        values.goals =
            Some(GoalTab { puzzle: attempt.puzzle(), marks, is_open: true, offers_retry: false });
    }

    /// What the try has changed, if anything.
    fn news(&self, stars: &Stars, attempt: &PuzzleTry) -> Sentence {
        let (best, total) = self.earlier;
        let is_new =
            |&(number, _): &(usize, _)| total < Stars::to_open(number) && stars.has_opened(number);
        match PuzzleChapter::all().iter().enumerate().rfind(is_new) {
            Some((_, chapter)) => text!("{} IS OPEN", capitals::<32>(chapter.name)),
            None if best > attempt.stars() => text!("YOUR BEST IS {best} STARS"),
            None if (1..attempt.stars()).contains(&best) => text!("A NEW BEST"),
            None => Sentence::new(),
        }
    }
}

impl AppScreen for TrickShots {
    fn is_on_stage(&self) -> bool {
        matches!(self.page, TricksPage::Pitch | TricksPage::Failed)
    }

    fn menu_actions(&self) -> &'static [MenuAction] {
        match self.page {
            TricksPage::Chapters | TricksPage::Puzzles => &[],
            TricksPage::Pitch => &[MenuAction::Retry, MenuAction::Leave],
            TricksPage::Failed | TricksPage::Cleared(..) => {
                &[MenuAction::Replay, MenuAction::Leave]
            }
        }
    }
}
