//! The knock-out: its entries, its bracket and its champion.

mod bracket;
mod champion;
mod entries;

use super::hand_over::Passing;
use super::menu::Row;
use super::roll_call::{Resolve, RollCall, Unfinished};
use super::{AppScreen, Observation, Request, Route};
use crate::audio::Soundscape;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::career::knock_out::{KnockOut, TeamNumber};
use crate::career::profile::{Gathering, Profile};
use crate::career::session::{Purpose, Session};
use crate::gfx::{Canvas, Font};
use crate::play::Tick;
use crate::save::Saves;

const LEAVE: Request = Request::Go(Route::PassAndPlay);

enum KnockOutPage {
    Entries(RollCall),
    Unfinished(Unfinished),
    Bracket,
    Champion(TeamNumber),
}

pub struct KnockOutScreen {
    page: KnockOutPage,
    passing: Passing,
    /// The place among the saved games of the tie that is due.
    unfinished: Option<usize>,
}

impl KnockOutScreen {
    /// After a tie, or from the title, it asks nothing.
    pub fn enter(
        _: &mut Tick,
        from: Route,
        profile: &mut Profile,
        saves: &mut Saves,
        _: &mut Session,
    ) -> Self {
        let due = profile.knock_out.next_tie();
        let unfinished = due.and_then(|(tie, _)| saves.unfinished(Purpose::KnockOut(tie)));
        let (page, passing) = (KnockOutPage::Unfinished(Unfinished::NEW), Passing::SETTLED);
        let mut screen = Self { page, passing, unfinished };
        entries::prepare(profile);
        if matches!(from, Route::Title | Route::Game) || due.is_none() {
            screen.proceed(profile);
        }
        screen
    }

    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        saves: &mut Saves,
        session: &mut Session,
    ) -> Option<Request> {
        let pressed = self.passing.press(tick);
        match &mut self.page {
            KnockOutPage::Entries(roll) => {
                if !entries::update(roll, tick, profile, saves)? {
                    return Some(LEAVE);
                }
                profile.knock_out.start(profile.setup, tick.seed());
            }
            KnockOutPage::Unfinished(question) => match question.update(tick)? {
                Resolve::CarryOn => {}
                Resolve::StartAfresh => {
                    self.unfinished.take().into_iter().for_each(|place| saves.delete(place));
                    profile.knock_out.end();
                }
                Resolve::Back => return Some(LEAVE),
            },
            page if tick.input.pushed.has(Button::B) => {
                tick.sound(Sound::MenuBack);
                if matches!(page, KnockOutPage::Champion(_)) {
                    profile.knock_out.end();
                }
                return Some(Request::Go(Route::Title));
            }
            _ if !pressed.has(Button::A) => return None,
            KnockOutPage::Bracket => return self.play_on(tick, profile, session),
            KnockOutPage::Champion(_) => {
                tick.sound(Sound::MenuConfirm);
                profile.knock_out.end();
            }
        }
        entries::prepare(profile);
        self.proceed(profile);
        tick.redraw();
        None
    }

    fn proceed(&mut self, profile: &mut Profile) {
        self.passing = Passing::BEGUN;
        self.page = if profile.knock_out.is_under_way() {
            profile.latest = Some(Gathering::KnockOut);
            KnockOutPage::Bracket
        } else {
            KnockOutPage::Entries(RollCall::new(entries::HEADINGS.len()))
        };
    }

    /// To the tie that is due, or to the champion.
    fn play_on(
        &mut self,
        tick: &mut Tick,
        profile: &Profile,
        session: &mut Session,
    ) -> Option<Request> {
        let knock_out = &profile.knock_out;
        let Some((tie, teams)) = knock_out.next_tie() else {
            (self.page, self.passing) =
                (KnockOutPage::Champion(knock_out.champion()?), Passing::BEGUN);
            tick.sound(Sound::Win);
            tick.sound(Sound::Cheer);
            tick.redraw();
            return None;
        };
        tick.sound(Sound::MenuConfirm);
        Some(self.unfinished.map(Request::Resume).unwrap_or_else(|| {
            let (purpose, squads) =
                (Purpose::KnockOut(tie), teams.map(|it| &knock_out.teams()[it]));
            session.start_between(purpose, knock_out.setup(), squads, &profile.people, tick.seed());
            Request::Go(Route::Game)
        }))
    }

    /// The word beside A, on the bracket.
    fn offer(&self, knock_out: &KnockOut) -> &'static str {
        match (knock_out.champion(), self.unfinished) {
            (Some(_), _) => "CHAMPION",
            (_, Some(_)) => "RESUME",
            _ => "PLAY",
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        let knock_out = &profile.knock_out;
        match &self.page {
            KnockOutPage::Entries(roll) => entries::draw(roll, canvas, font, profile),
            KnockOutPage::Unfinished(question) => {
                question.draw(canvas, font, entries::HEADING);
                entries::draw_teams(canvas, font, knock_out, None);
            }
            KnockOutPage::Bracket => bracket::draw(canvas, font, knock_out, self.offer(knock_out)),
            KnockOutPage::Champion(team) => champion::draw(canvas, font, knock_out, *team),
        }
    }

    pub fn observe<'a>(&self, profile: &Profile) -> Observation<'a> {
        let knock_out = &profile.knock_out;
        match &self.page {
            KnockOutPage::Entries(roll) => entries::observe(roll, profile),
            KnockOutPage::Unfinished(question) => question.observe("knock-out unfinished"),
            KnockOutPage::Bracket => {
                let next =
                    knock_out.next_tie().map(|(_, [upper, _])| knock_out.teams()[upper].name());
                let row = Row::setting(self.offer(knock_out), &next.unwrap_or_default());
                Observation::at("knock-out bracket").on(row)
            }
            KnockOutPage::Champion(team) => Observation::at("knock-out champion")
                .on(Row::action(&knock_out.teams()[*team].name())),
        }
    }
}

impl AppScreen for KnockOutScreen {
    fn soundscape(&self) -> Option<Soundscape> {
        Some(match self.page {
            KnockOutPage::Entries(_) | KnockOutPage::Unfinished(_) => Soundscape::Title,
            KnockOutPage::Bracket => Soundscape::Tour,
            KnockOutPage::Champion(_) => Soundscape::Ending,
        })
    }
}
