//! Endless: its page with the best ten, who throws, a run, and the choices in it.

mod board;
mod choice;

use super::dealt_round::{DealtRound, RoundNews, RoundTerms, RunFigures};
use super::lull::Lull;
use super::menu::{Choice, Menu, Row};
use super::people::{ListChoice, PeopleList};
use super::{AppScreen, Observation, Request, Route};
use crate::audio::Soundscape;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::text;
use crate::base::words::Sentence;
use crate::career::people::PersonId;
use crate::career::profile::Profile;
use crate::challenge::EndlessRun;
use crate::challenge::puzzle::Try;
use crate::challenge::twist::{Gauntlet, Haul, RoundClose};
use crate::gfx::{Canvas, Font, Pixel};
use crate::hud::StreakTab;
use crate::layout::collection::NOTICE_ON_CARD;
use crate::play::{Arena, Happening, MenuAction, Tick};
use crate::save::Saves;
use crate::stage::FrameKind;
use crate::throw::Throw;
use choice::TwistChoice;

enum EndlessPage {
    Front(Menu),
    Throwers(PeopleList),
    Pitch,
    Choice(TwistChoice),
    Result(Lull),
}

pub struct EndlessScreen {
    page: EndlessPage,
    run: EndlessRun,
    /// Among the best ten, of the run that has just ended.
    place: Option<usize>,
    round: DealtRound,
    /// The run is to end once the baton that was left in the air has landed.
    is_ending: bool,
}

fn rows(profile: &Profile) -> [&'static str; 2] {
    match profile.endless.unfinished() {
        Some(_) => ["RESUME", "END THIS RUN"],
        None => ["START", "WHO THROWS?"],
    }
}

impl EndlessScreen {
    pub fn enter(
        _: &mut Tick,
        _: Route,
        profile: &mut Profile,
        _: &mut Saves,
        _: &mut Try,
        _: &mut Arena,
    ) -> Self {
        if profile.people.get(profile.endless.thrower).is_none() {
            profile.endless.thrower = PersonId::OWNER;
        }
        let page = EndlessPage::Front(Menu::at(0));
        Self {
            page,
            run: EndlessRun::new(0),
            place: None,
            round: DealtRound::IDLE,
            is_ending: false,
        }
    }

    /// Takes up the run that is under way, or starts one.
    pub fn play(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        lawn: &mut Try,
        arena: &mut Arena,
    ) {
        let seed = tick.seed();
        self.run = profile.endless.unfinished().unwrap_or(EndlessRun::new(seed));
        (self.place, self.round.tip) = (None, None);
        self.go_on(true, tick, profile, lawn, arena);
    }

    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        saves: &mut Saves,
        lawn: &mut Try,
        arena: &mut Arena,
    ) -> Option<Request> {
        match &mut self.page {
            EndlessPage::Pitch => {
                let news = self.round.update(tick, profile, lawn, arena)?;
                self.hear(news, tick, profile, lawn, arena);
            }
            EndlessPage::Front(menu) => match (menu.update(tick, 2)?, menu.selected) {
                (Choice::Back, _) => {
                    tick.sound(Sound::MenuBack);
                    return Some(Request::Go(Route::Title));
                }
                (Choice::Confirm, 0) => {
                    tick.sound(Sound::MenuConfirm);
                    self.play(tick, profile, lawn, arena);
                }
                (Choice::Confirm, _) if profile.endless.bookmark.has_throw_in_air() => {
                    self.play(tick, profile, lawn, arena);
                    self.is_ending = true;
                }
                (Choice::Confirm, _) => self.choose_second_row(tick, profile),
                (Choice::Adjust(_), _) => {}
            },
            EndlessPage::Throwers(list) => {
                if let ListChoice::Chosen(person) | ListChoice::Added(person) =
                    list.update(tick, &mut profile.people, saves)?
                {
                    profile.endless.thrower = person;
                }
                self.show_front(tick);
            }
            EndlessPage::Choice(choice) => match choice.update(tick)? {
                Some(bargain) => {
                    self.run.take(bargain);
                    profile.endless.keep(&self.run, &profile.people);
                    self.go_on(true, tick, profile, lawn, arena);
                }
                None => self.show_front(tick),
            },
            EndlessPage::Result(lull) => match lull.presses(tick) {
                pushed if pushed.has(Button::A) => {
                    tick.sound(Sound::MenuConfirm);
                    self.play(tick, profile, lawn, arena);
                }
                pushed if pushed.has(Button::B) => {
                    tick.sound(Sound::MenuBack);
                    self.show_front(tick);
                }
                _ => {}
            },
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile, _: &Try) {
        match &self.page {
            EndlessPage::Front(menu) => {
                board::draw_front(canvas, font, profile, menu, rows(profile))
            }
            EndlessPage::Throwers(list) => list.draw(canvas, font, &profile.people),
            EndlessPage::Choice(choice) => choice.draw(canvas, font, &self.run),
            _ => board::draw_result(canvas, font, profile, &self.run, self.place),
        }
    }

    /// The row of a result is the thrower and the score.
    pub fn observe<'a>(&self, profile: &Profile, lawn: &'a Try) -> Observation<'a> {
        match &self.page {
            EndlessPage::Front(menu) => {
                Observation::at("endless").on(Row::action(rows(profile)[menu.selected]))
            }
            EndlessPage::Throwers(list) => list.observe(&profile.people),
            EndlessPage::Pitch => self.round.observe(lawn),
            EndlessPage::Choice(choice) => choice.observe(),
            EndlessPage::Result(_) => {
                let thrower = profile.people.at(profile.endless.thrower).name();
                let row = Some((text!("{thrower}"), text!("{}", self.run.score())));
                Observation { row, ..Observation::at("endless result") }
            }
        }
    }

    fn show_front(&mut self, tick: &mut Tick) {
        self.page = EndlessPage::Front(Menu::at(0));
        tick.redraw();
    }

    #[inline(never)]
    fn choose_second_row(&mut self, tick: &mut Tick, profile: &mut Profile) {
        if let Some(run) = profile.endless.unfinished() {
            self.run = run;
            self.run.give_up();
            self.keep(tick, profile);
            return self.show_result(tick);
        }
        let list = PeopleList::new("WHO THROWS?", "PICK", &profile.people, profile.endless.thrower);
        self.page = EndlessPage::Throwers(list);
        tick.sound(Sound::MenuConfirm);
    }

    fn show_result(&mut self, tick: &mut Tick) {
        self.page = EndlessPage::Result(Lull::AWAITED);
        tick.sound(match self.place {
            Some(0) => Sound::Win,
            Some(_) => Sound::Medal,
            None => Sound::StandBack,
        });
        tick.frame_kind(FrameKind::Change);
        tick.redraw();
    }

    /// To whatever comes between two rounds. `briefs` has the twist explained on the pitch.
    fn go_on(
        &mut self,
        briefs: bool,
        tick: &mut Tick,
        profile: &mut Profile,
        lawn: &mut Try,
        arena: &mut Arena,
    ) {
        if self.run.is_over() {
            self.show_result(tick);
        } else if let Some(bargains) = self.run.bargains() {
            self.page = EndlessPage::Choice(TwistChoice::between(bargains));
            tick.frame_kind(FrameKind::Change);
            tick.redraw();
        } else {
            self.page = EndlessPage::Pitch;
            self.set_terms(profile.endless.thrower, briefs);
            let in_air = self.round.lay_out(lawn, Some(&profile.endless.bookmark));
            self.round.begin(in_air, tick, profile, lawn, arena);
        }
    }

    fn figures(&self) -> RunFigures {
        let (run, (hits, needed)) = (&self.run, self.run.streak());
        let streak =
            Some(StreakTab { worth: run.worth(), miss_cost: run.miss_cost(), hits, needed });
        RunFigures { score: run.score(), lives: Some(run.batons()), streak }
    }

    #[inline(never)]
    fn set_terms(&mut self, thrower: PersonId, briefs: bool) {
        let (deal, name) = (self.run.deal(), text!("ROUND {}", self.run.round()));
        self.round.terms = RoundTerms { deal, name, thrower, figures: self.figures() };
        if briefs {
            self.round.tip = Some(text!("{}", deal.twist.brief()));
        }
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
            RoundNews::Released(throw) => self.mark(tick, profile, lawn, Some(throw)),
            RoundNews::Judged(haul) => {
                self.count(haul);
                self.mark(tick, profile, lawn, None);
                self.round.show(self.figures(), profile, lawn, arena);
                tick.earned();
            }
            RoundNews::Over => self.go_on(false, tick, profile, lawn, arena),
            RoundNews::Asked(_) if self.run.is_over() => self.show_result(tick),
            RoundNews::Asked(_) => self.show_front(tick),
        }
    }

    fn mark(&mut self, tick: &mut Tick, profile: &mut Profile, lawn: &Try, in_air: Option<Throw>) {
        self.round.mark(&mut profile.endless.bookmark, lawn, in_air);
        self.keep(tick, profile);
    }

    fn keep(&mut self, tick: &mut Tick, profile: &mut Profile) {
        self.place = profile.endless.keep(&self.run, &profile.people);
        if self.run.is_over() {
            let (id, score) = (EndlessRun::ID, self.run.score());
            tick.note(Happening::ChallengeResult { id, score, medal: None });
        }
    }

    #[inline(never)]
    fn count(&mut self, haul: Haul) {
        let (before, twist) = (self.run.batons(), self.round.terms.deal.twist);
        let cost = self.run.miss_cost();
        self.run.count(haul);
        if core::mem::take(&mut self.is_ending) {
            self.run.give_up();
        }
        let left = self.run.batons();
        let news: Option<Sentence> = match left.checked_sub(before) {
            Some(2) => Some(text!("A double and a streak: two batons back!")),
            Some(1) if haul.kubbs > 1 => Some(text!("A double: a baton back!")),
            Some(1) => Some(text!("A streak: a baton back!")),
            Some(_) => twist.praise(haul).map(|praise| text!("{praise}")),
            None if left == 1 => Some(text!("Your last baton.")),
            None if cost > 1 => Some(text!("That cost you {cost} batons.")),
            None => None,
        };
        match (haul.close, news) {
            _ if left == 0 => self.round.close("OUT OF BATONS", "That is the end of the run."),
            (None, news) => self.round.tip = news,
            (Some(close), _) if self.run.miss_cost() > cost => {
                let warning: Sentence = text!("A miss now costs {} batons.", self.run.miss_cost());
                self.round.close(close.name(), &warning)
            }
            (Some(RoundClose::Spent), _) => {
                self.round.close("ROUND OVER", "Six throws, and on you go.")
            }
            (Some(close @ RoundClose::Spoilt), _) => {
                self.round.close(close.name(), "That costs you.")
            }
            (Some(close), news) => {
                let onward: Sentence = text!("On to round {}.", self.run.round());
                self.round.close(close.name(), &news.unwrap_or(onward));
            }
        }
    }
}

impl AppScreen for EndlessScreen {
    fn is_on_stage(&self) -> bool {
        matches!(self.page, EndlessPage::Pitch)
    }

    fn soundscape(&self) -> Option<Soundscape> {
        Some(match self.page {
            EndlessPage::Choice(_) => Soundscape::Card(self.run.deal().ground),
            _ => Soundscape::Title,
        })
    }

    fn room_for_notice(&self) -> Option<Pixel> {
        matches!(self.page, EndlessPage::Result(_)).then_some(NOTICE_ON_CARD)
    }

    fn menu_actions(&self) -> &'static [MenuAction] {
        if self.is_on_stage() { self.round.menu_actions() } else { &[] }
    }
}
