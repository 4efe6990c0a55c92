//! Practice: the list of challenges, an attempt at one, and its result.

mod attempt;
mod list;
mod result;

use super::lull::Lull;
use super::menu::{Choice, Menu};
use super::{AppScreen, Observation, Request, Route};
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::text;
use crate::base::words::Words;
use crate::career::profile::Profile;
use crate::challenge::Challenge;
use crate::gfx::{Canvas, Font, Pixel};
use crate::layout::collection::NOTICE_ON_CARD;
use crate::play::{Arena, MenuAction, Tick};
use crate::rules::Game;
use crate::stage::FrameKind;
use attempt::ChallengeAttempt;

#[derive(Clone, Copy, PartialEq, Eq)]
enum PracticePage {
    List,
    Pitch,
    Result(Lull),
}

pub struct Practice {
    page: PracticePage,
    menu: Menu,
    /// On the list, the one whose set-up is shown.
    attempt: ChallengeAttempt,
    /// Leaving or starting again, which waits until a throw in the air has counted.
    wanted: Option<MenuAction>,
}

impl Practice {
    pub fn enter(
        _: &mut Tick,
        _: Route,
        profile: &mut Profile,
        game: &mut Game,
        _: &mut Arena,
    ) -> Self {
        let attempt = ChallengeAttempt::new(&Challenge::ALL[0], profile, game);
        Self { page: PracticePage::List, menu: Menu::at(0), attempt, wanted: None }
    }

    #[inline(never)]
    pub fn begin(
        &mut self,
        challenge: &Challenge,
        tick: &mut Tick,
        profile: &mut Profile,
        game: &mut Game,
        arena: &mut Arena,
    ) {
        self.menu = Menu::at(Challenge::ALL.iter().position(|it| it == challenge).unwrap_or(0));
        self.turn_to(PracticePage::Pitch, tick, profile, game);
        self.attempt.open_round(tick, profile, game, arena);
    }

    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        game: &mut Game,
        arena: &mut Arena,
    ) -> Option<Request> {
        self.wanted = tick.action.filter(|&action| action != MenuAction::Replay).or(self.wanted);
        if self.wanted.is_some() {
            self.attempt.cycle.hurry_flight();
        }
        let wanted = self.wanted.take_if(|_| !self.attempt.cycle.is_in_flight());
        if wanted.is_some() {
            self.count_ahead(profile, game, arena, true);
            tick.earned();
        }
        let challenge = self.attempt.run.challenge();
        let pushed = match &mut self.page {
            PracticePage::Result(lull) => lull.presses(tick),
            _ => tick.input.pushed,
        };
        match (self.page, wanted) {
            (_, Some(MenuAction::Retry)) => self.begin(challenge, tick, profile, game, arena),
            (_, Some(_)) => self.turn_to(PracticePage::List, tick, profile, game),
            (PracticePage::List, _) => return self.choose(tick, profile, game, arena),
            (PracticePage::Pitch, _) => {
                if self.attempt.update(tick, profile, game, arena) {
                    self.show_result(tick);
                }
            }
            (PracticePage::Result(_), _) if pushed.has(Button::A) => {
                tick.sound(Sound::MenuConfirm);
                self.begin(challenge, tick, profile, game, arena);
            }
            (PracticePage::Result(_), _) if pushed.has(Button::B) => {
                tick.sound(Sound::MenuBack);
                self.turn_to(PracticePage::List, tick, profile, game);
            }
            (PracticePage::Result(_), _) => {}
        }
        None
    }

    /// See [`ChallengeAttempt::count_ahead`].
    pub fn count_ahead(
        &self,
        profile: &mut Profile,
        game: &Game,
        arena: &mut Arena,
        is_leaving: bool,
    ) {
        if self.is_on_stage() {
            self.attempt.count_ahead(profile, game, arena, is_leaving);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile, game: &Game) {
        let ChallengeAttempt { run, earlier_best, .. } = &self.attempt;
        match self.page {
            PracticePage::Result(_) => result::draw(canvas, font, run, *earlier_best),
            _ => list::draw(canvas, font, profile, game, &self.menu),
        }
    }

    pub fn observe<'a>(&self, _: &Profile, game: &'a Game) -> Observation<'a> {
        let ChallengeAttempt { run, cycle, earlier_best, .. } = &self.attempt;
        let (seen, score) = match self.page {
            PracticePage::List => (Observation::at(list::HEADING), *earlier_best),
            PracticePage::Pitch => {
                (Observation { game: Some(game), ..Observation::of(cycle) }, Some(run.score()))
            }
            PracticePage::Result(_) => (Observation::at("drill result"), Some(run.score())),
        };
        let score = score.map_or(Words::new(), |score| text!("{score}"));
        Observation { row: Some((text!("{}", run.challenge().name), score)), ..seen }
    }

    /// Arranges the challenge that the bar is on.
    fn turn_to(&mut self, page: PracticePage, tick: &mut Tick, profile: &Profile, game: &mut Game) {
        let challenge = &Challenge::ALL[self.menu.selected];
        (self.page, self.attempt) = (page, ChallengeAttempt::new(challenge, profile, game));
        tick.redraw();
    }

    fn show_result(&mut self, tick: &mut Tick) {
        let run = &self.attempt.run;
        let won_medal = run.challenge().medal(run.score()).is_some();
        tick.sound(if won_medal { Sound::Medal } else { Sound::StandBack });
        tick.redraw();
        tick.frame_kind(FrameKind::Change);
        self.page = PracticePage::Result(Lull::AWAITED);
    }

    fn choose(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        game: &mut Game,
        arena: &mut Arena,
    ) -> Option<Request> {
        let choice = self.menu.update(tick, Challenge::ALL.len());
        let challenge = &Challenge::ALL[self.menu.selected];
        if challenge != self.attempt.run.challenge() {
            self.turn_to(PracticePage::List, tick, profile, game);
        }
        match choice? {
            Choice::Confirm => {
                tick.sound(Sound::MenuConfirm);
                self.begin(challenge, tick, profile, game, arena);
            }
            Choice::Back => {
                tick.sound(Sound::MenuBack);
                return Some(Request::Go(Route::Clubhouse));
            }
            Choice::Adjust(_) => {}
        }
        None
    }
}

impl AppScreen for Practice {
    fn room_for_notice(&self) -> Option<Pixel> {
        matches!(self.page, PracticePage::Result(_)).then_some(NOTICE_ON_CARD)
    }

    fn is_on_stage(&self) -> bool {
        self.page == PracticePage::Pitch
    }

    fn menu_actions(&self) -> &'static [MenuAction] {
        let ChallengeAttempt { run, cycle, .. } = &self.attempt;
        let can_replay = cycle.has_thrown() && cycle.aiming().is_some();
        match (self.page, run.challenge().rounds()) {
            (PracticePage::List, _) => &[],
            (_, None) if can_replay => &[MenuAction::Replay, MenuAction::Leave],
            (_, None) => &[MenuAction::Leave],
            (_, Some(_)) => &[MenuAction::Retry, MenuAction::Leave],
        }
    }
}
