//! The tour: a map of eight grounds, a card for each rival, and the ending.

mod ending;
mod map;
mod rival;
mod stops;

use super::menu::{Choice, Menu};
use super::{Context, Route, Screen, Shown};
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::career::profile::Profile;
use crate::career::session::{Purpose, Session};
use crate::gfx::Canvas;
use crate::opponent::Rival;
use crate::rules::Team;
use crate::screens::Observation;
pub use map::Badge;
use rival::Mood;
use stops::Stop;

const FINALIST: Rival = Rival::DrottningSigrid;

#[derive(Clone, Copy)]
enum TourPage {
    Map,
    Rival(Rival, Mood),
    Cup,
    /// The portraits so far, up to this one.
    Farewell(Rival),
}

pub struct TourScreen {
    page: TourPage,
    ladder: Menu,
    /// The place among the saved games of a match with the rival whose card is up.
    unfinished: Option<usize>,
}

impl TourScreen {
    /// The map, with the bar on the next rival to beat.
    fn onward(profile: &Profile) -> Self {
        Self::at(TourPage::Map, profile.tour.next().unwrap_or(FINALIST) as usize)
    }

    const fn at(page: TourPage, row: usize) -> Self {
        Self { page, ladder: Menu::at(row), unfinished: None }
    }

    fn turn_to(&mut self, page: TourPage, cx: &mut Context, sound: Sound) {
        self.page = page;
        cx.sound(sound);
        cx.redraw();
    }

    fn update_map(&mut self, cx: &mut Context) -> Option<Route> {
        match self.ladder.update(cx, map::rows(&cx.profile.tour))? {
            Choice::Confirm => match Rival::ALL.get(self.ladder.selected) {
                Some(&rival) if cx.profile.tour.has_reached(rival) => {
                    self.unfinished = cx.saves.unfinished(Purpose::Tour(rival));
                    self.turn_to(TourPage::Rival(rival, Mood::Greeting), cx, Sound::MenuConfirm)
                }
                Some(_) => cx.sound(Sound::MenuRefuse),
                None => self.turn_to(TourPage::Cup, cx, Sound::Medal),
            },
            Choice::Back => {
                cx.sound(Sound::MenuBack);
                return Some(Route::Title);
            }
            Choice::Adjust(_) => {}
        }
        None
    }
}

impl Screen for TourScreen {
    /// After a match, the rival has the first word.
    fn enter(cx: &mut Context, from: Route) -> Self {
        match (from, cx.session.purpose, cx.session.series.winner()) {
            (Route::Game, Purpose::Tour(rival), Some(winner)) => {
                let mood = if winner == Team::One { Mood::Beaten } else { Mood::Victorious };
                Self::at(TourPage::Rival(rival, mood), rival as usize)
            }
            _ => Self::onward(cx.profile),
        }
    }

    fn update(&mut self, cx: &mut Context) -> Option<Route> {
        let [confirmed, backed] = [Button::A, Button::B].map(|button| cx.input.pushed.has(button));
        match self.page {
            TourPage::Map => return self.update_map(cx),
            _ if !confirmed && !backed => {}
            TourPage::Rival(FINALIST, Mood::Beaten) => {
                self.turn_to(TourPage::Cup, cx, Sound::Medal)
            }
            TourPage::Rival(_, Mood::Beaten) => {
                *self = Self::onward(cx.profile);
                self.turn_to(TourPage::Map, cx, Sound::MenuConfirm);
            }
            _ if backed => self.turn_to(TourPage::Map, cx, Sound::MenuBack),
            TourPage::Rival(rival, _) => {
                cx.sound(Sound::MenuConfirm);
                if self.unfinished.is_some_and(|place| cx.saves.resume(place, cx.session)) {
                    return Some(Route::Game);
                }
                let (setup, seed) = (Stop::of(rival).setup(cx.profile.setup), cx.seed());
                let roster = &cx.profile.roster;
                cx.session.start_against_computer(Purpose::Tour(rival), setup, roster, seed);
                return Some(Route::Game);
            }
            TourPage::Cup => {
                cx.platform.stop(Sound::TitleTune);
                self.turn_to(TourPage::Farewell(Rival::ALL[0]), cx, Sound::TitleTune);
            }
            TourPage::Farewell(rival) => match Rival::ALL.get(rival as usize + 1) {
                Some(&next) => self.turn_to(TourPage::Farewell(next), cx, Sound::MenuMove),
                None => {
                    self.ladder = Menu::at(Rival::ALL.len());
                    self.turn_to(TourPage::Map, cx, Sound::MenuConfirm);
                }
            },
        }
        None
    }

    fn draw(&self, canvas: &mut Canvas, shown: &Shown) {
        match self.page {
            TourPage::Map => map::draw(canvas, shown, &self.ladder),
            TourPage::Rival(rival, mood) => {
                rival::draw(canvas, shown, rival, mood, self.unfinished.is_some())
            }
            TourPage::Cup => ending::draw_cup(canvas, shown),
            TourPage::Farewell(rival) => ending::draw_farewell(canvas, shown, rival),
        }
    }

    fn observe<'a>(&self, _: &Profile, _: &'a Session) -> Observation<'a> {
        match self.page {
            TourPage::Map => Observation::at(map::HEADING).on(map::row(self.ladder.selected)),
            TourPage::Rival(_, Mood::Greeting) => Observation::at("rival"),
            TourPage::Rival(_, Mood::Beaten) => Observation::at("rival beaten"),
            TourPage::Rival(_, Mood::Victorious) => Observation::at("rival victorious"),
            TourPage::Cup => Observation::at("cup"),
            TourPage::Farewell(_) => Observation::at("farewell"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::career::records::Score;
    use crate::rules::Rate;
    use crate::screens::context::draw_for;

    #[test]
    fn every_line_of_every_page_fits_at_every_stage_of_the_tour() {
        let mut profile = Profile::new();
        for (stage, rival) in Rival::ALL.into_iter().enumerate() {
            let rivalry = &mut profile.tour.rivalries[stage];
            rivalry.score = Score { won: u16::MAX, lost: u16::MAX };
            rivalry.throwing.king = Rate { hits: 9, tries: 9 };
            let cards = [Mood::Greeting, Mood::Beaten, Mood::Victorious]
                .map(|mood| (TourPage::Rival(rival, mood), 0));
            let maps = (0..map::rows(&profile.tour)).map(|row| (TourPage::Map, row));
            for (page, row) in
                maps.chain(cards).chain([(TourPage::Cup, 0), (TourPage::Farewell(rival), 0)])
            {
                draw_for(&TourScreen::at(page, row), &profile);
            }
            assert_eq!(profile.tour.next(), Rival::ALL.get(stage + 1).copied());
        }
    }
}
