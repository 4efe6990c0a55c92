//! The daily: a day's card, its run, its result, and the calendar.

mod calendar;
mod card;
mod result;
pub mod standing;

use super::dealt_round::{DealtRound, RoundNews, RoundTerms, RunFigures};
use super::lull::Lull;
use super::{AppScreen, Observation, Request, Route};
use crate::audio::Soundscape;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::text;
use crate::base::words::{Sentence, Words};
use crate::career::people::PersonId;
use crate::career::profile::Profile;
use crate::challenge::puzzle::Try;
use crate::challenge::twist::{Gauntlet, Haul, RoundClose};
use crate::challenge::{DailyRun, Day};
use crate::gfx::{Canvas, Font, Pixel};
use crate::layout::collection::NOTICE_ON_CARD;
use crate::play::{Arena, Happening, MenuAction, Tick};
use crate::stage::FrameKind;
use crate::throw::Throw;
use calendar::CalendarPage;

#[derive(Clone, Copy, PartialEq, Eq)]
enum DailyPage {
    /// A day that is still to play or to finish.
    Card,
    Pitch,
    /// Of the first run, or of the practice that has just ended.
    Result(Lull),
    Calendar,
}

pub struct DailyScreen {
    page: DailyPage,
    today: Day,
    /// Its day is the one that is shown.
    run: DailyRun,
    is_practice: bool,
    /// The day was opened from the calendar, so B goes back there.
    is_browsing: bool,
    calendar: CalendarPage,
    round: DealtRound,
}

impl DailyScreen {
    pub fn enter(
        tick: &mut Tick,
        _: Route,
        profile: &mut Profile,
        _: &mut Try,
        _: &mut Arena,
    ) -> Self {
        let today = Day::of(tick.date);
        Self {
            page: Self::front_page(today, profile),
            today,
            run: Self::first_run(today, profile),
            is_practice: false,
            is_browsing: false,
            calendar: CalendarPage::at(today),
            round: DealtRound::IDLE,
        }
    }

    /// Starts the day that is shown, or takes its first run up again.
    #[inline(never)]
    pub fn play(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        lawn: &mut Try,
        arena: &mut Arena,
    ) {
        let day = self.run.day();
        self.is_practice = profile.dailies.result(day, &profile.bests).is_some();
        self.run = if self.is_practice { DailyRun::on(day) } else { Self::first_run(day, profile) };
        self.round.tip = Some(text!("{}", day.twist().brief()));
        self.open_round(tick, profile, lawn, arena);
    }

    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        lawn: &mut Try,
        arena: &mut Arena,
    ) -> Option<Request> {
        if self.follow_the_date(tick, profile) {
            return None;
        }
        let pushed = match &mut self.page {
            DailyPage::Pitch => {
                let news = self.round.update(tick, profile, lawn, arena)?;
                self.hear(news, tick, profile, lawn, arena);
                return None;
            }
            DailyPage::Calendar => {
                let day = self.calendar.update(tick, self.today, &profile.bests.calendar)?;
                self.is_browsing = day != self.today;
                self.turn_to(day, tick, profile);
                return None;
            }
            DailyPage::Result(lull) => lull.presses(tick),
            DailyPage::Card => tick.input.pushed,
        };
        if pushed.has(Button::A) {
            tick.sound(Sound::MenuConfirm);
            self.play(tick, profile, lawn, arena);
        } else if pushed.has(Button::B) && !self.is_browsing {
            tick.sound(Sound::MenuBack);
            return Some(Request::Go(Route::Title));
        } else if pushed.has(Button::B) || pushed.has(Button::Down) {
            tick.sound(Sound::MenuMove);
            tick.redraw();
            (self.page, self.calendar) = (DailyPage::Calendar, CalendarPage::at(self.run.day()));
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile, _: &Try) {
        match self.page {
            DailyPage::Calendar => self.calendar.draw(canvas, font, self.today, profile),
            DailyPage::Result(_) => {
                let practice = Some(&self.run).filter(|_| self.is_practice);
                result::draw(canvas, font, self.run.day(), self.today, practice, profile);
            }
            _ => card::draw(canvas, font, &self.run, self.today, profile),
        }
    }

    /// The row of a card is its twist, and that of a result the code. Each has the score.
    pub fn observe<'a>(&self, profile: &Profile, lawn: &'a Try) -> Observation<'a> {
        let (day, mut score) = (self.run.day(), self.run.score());
        let (screen, label) = match (self.page, profile.bests.calendar.on(day)) {
            (DailyPage::Pitch, _) => return self.round.observe(lawn),
            (DailyPage::Calendar, _) => return self.calendar.observe(&profile.bests.calendar),
            (DailyPage::Result(_), Some(first)) => {
                score = if self.is_practice { score } else { first.score };
                ("daily result", text!("{}", profile.dailies.code(day, first)))
            }
            _ => ("daily", text!("{}", day.twist().name())),
        };
        Observation { row: Some((label, text!("{score}"))), ..Observation::at(screen) }
    }

    fn front_page(day: Day, profile: &Profile) -> DailyPage {
        let result = profile.dailies.result(day, &profile.bests);
        result.map_or(DailyPage::Card, |_| DailyPage::Result(Lull::OVER))
    }

    fn first_run(day: Day, profile: &Profile) -> DailyRun {
        profile.dailies.on(day).copied().unwrap_or(DailyRun::on(day))
    }

    fn turn_to(&mut self, day: Day, tick: &mut Tick, profile: &Profile) {
        (self.page, self.run) = (Self::front_page(day, profile), Self::first_run(day, profile));
        self.is_practice = false;
        tick.redraw();
    }

    /// A run belongs to the day on which it began. Any other page of today's turns over at
    /// midnight, and this says so, for the press that found it out was meant for the old one.
    fn follow_the_date(&mut self, tick: &mut Tick, profile: &Profile) -> bool {
        let before = core::mem::replace(&mut self.today, Day::of(tick.date));
        if before == self.today || self.page == DailyPage::Pitch {
            return false;
        }
        match self.page {
            DailyPage::Calendar => self.calendar = CalendarPage::at(self.today),
            _ if self.is_browsing => {}
            _ => self.turn_to(self.today, tick, profile),
        }
        tick.redraw();
        true
    }

    fn figures(&self) -> RunFigures {
        RunFigures { score: self.run.score().into(), lives: None, streak: None }
    }

    fn open_round(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        lawn: &mut Try,
        arena: &mut Arena,
    ) {
        self.page = DailyPage::Pitch;
        self.set_terms();
        let is_begun = !self.is_practice && profile.dailies.unfinished() == Some(&self.run);
        let in_air = self.round.lay_out(lawn, is_begun.then_some(&profile.dailies.bookmark));
        self.round.begin(in_air, tick, profile, lawn, arena);
    }

    #[inline(never)]
    fn set_terms(&mut self) {
        let kind = if self.is_practice { "PRACTICE" } else { "DAILY" };
        let name: Words = text!("{kind} {}/{}", self.run.round(), DailyRun::ROUNDS);
        let (deal, figures) = (self.run.deal(), self.figures());
        self.round.terms = RoundTerms { deal, name, thrower: PersonId::OWNER, figures };
    }

    #[inline(never)]
    fn hear(
        &mut self,
        news: RoundNews,
        tick: &mut Tick,
        profile: &mut Profile,
        lawn: &mut Try,
        arena: &mut Arena,
    ) {
        match news {
            RoundNews::Released(throw) => self.keep(profile, lawn, Some(throw)),
            RoundNews::Judged(haul) => {
                self.count(haul, tick);
                self.keep(profile, lawn, None);
                self.round.show(self.figures(), profile, lawn, arena);
            }
            RoundNews::Over if self.run.is_over() => {
                self.page = DailyPage::Result(Lull::AWAITED);
                tick.sound(if self.run.medal().is_some() {
                    Sound::Medal
                } else {
                    Sound::StandBack
                });
                tick.frame_kind(FrameKind::Change);
                tick.redraw();
            }
            RoundNews::Over => self.open_round(tick, profile, lawn, arena),
            RoundNews::Asked(MenuAction::Retry) => self.play(tick, profile, lawn, arena),
            RoundNews::Asked(_) => self.turn_to(self.run.day(), tick, profile),
        }
    }

    /// A first run is on the calendar from its first baton, so there can be no second.
    fn keep(
        &self,
        Profile { dailies, bests, .. }: &mut Profile,
        lawn: &Try,
        in_air: Option<Throw>,
    ) {
        if !self.is_practice {
            dailies.keep(&self.run, bests);
            self.round.mark(&mut dailies.bookmark, lawn, in_air);
        }
    }

    #[inline(never)]
    fn count(&mut self, haul: Haul, tick: &mut Tick) {
        let (before, twist) = (self.run.medal(), self.run.day().twist());
        self.run.count(haul);
        let (score, medal) = (self.run.score(), self.run.medal());
        self.round.tip = match (medal.filter(|_| medal > before), twist.next_medal(score)) {
            (Some(won), Some((next, needed))) => {
                Some(text!("{}! {} takes {needed}.", won.name(), next.name()))
            }
            (Some(won), None) => Some(text!("{}!", won.name())),
            (None, _) => twist.praise(haul).map(|praise| text!("{praise}")),
        };
        if let Some(close) = haul.close {
            let sentence: Sentence = match close {
                RoundClose::Cleared { spare: 0 } => text!("With the very last baton."),
                RoundClose::Cleared { spare } => {
                    text!("+{} for batons to spare.", DailyRun::bonus(spare))
                }
                RoundClose::Spent | RoundClose::Spoilt => {
                    text!("What you have felled still counts.")
                }
            };
            self.round.close(close.name(), &sentence);
        }
        if !self.is_practice {
            tick.earned();
        }
        if self.run.is_over() {
            tick.note(Happening::ChallengeResult { id: DailyRun::ID, score: score.into(), medal });
        }
    }
}

impl AppScreen for DailyScreen {
    fn is_on_stage(&self) -> bool {
        self.page == DailyPage::Pitch
    }

    fn soundscape(&self) -> Option<Soundscape> {
        Some(Soundscape::Card(self.run.day().ground()))
    }

    fn room_for_notice(&self) -> Option<Pixel> {
        matches!(self.page, DailyPage::Result(_)).then_some(NOTICE_ON_CARD)
    }

    fn menu_actions(&self) -> &'static [MenuAction] {
        match self.page {
            DailyPage::Pitch if self.is_practice => &[MenuAction::Retry, MenuAction::Leave],
            DailyPage::Pitch => self.round.menu_actions(),
            _ => &[],
        }
    }
}
