//! The tour: a map of eight grounds, an arrival, a rival and a parting at each, and the ending.

mod ending;
mod journey;
mod map;
mod returns;
mod rival;
mod setting;
mod stops;
mod story;

use super::menu::{Choice, Menu};
use super::{AppScreen, Observation, Request, Route};
use crate::audio::Soundscape;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::time::Millis;
use crate::career::profile::Profile;
use crate::career::session::{Purpose, Session};
use crate::gfx::{Canvas, Font};
use crate::layout::tour::TOWNS;
use crate::opponent::Rival;
use crate::play::Tick;
use crate::rules::Team;
use crate::save::Saves;
pub use map::Badge;
use rival::{Mood, Visit};
pub use setting::{draw_ground, draw_portrait, draw_terms};

const FIRST_RIVAL: Rival = Rival::ALL[0];
const FINALIST: Rival = Rival::ALL[Rival::ALL.len() - 1];

// Only the tour's grounds have a town, a ride, a keepsake and a story.
const _: () = {
    let mut place = 0;
    while place < Rival::ALL.len() {
        let is_on_map = (Rival::ALL[place].ground() as usize) < TOWNS.len();
        assert!(is_on_map, "a rival must play on one of the tour's grounds");
        place += 1;
    }
};

#[derive(Clone, Copy)]
enum TourPage {
    Map,
    Letter,
    /// With the time since it came up.
    Arrival(Rival, Millis),
    Rival(Visit, Mood),
    Goals(Visit),
    Parting(Rival),
    Cup,
    /// The portraits so far, up to this one.
    Farewell(Rival),
    /// A passage of the homecoming.
    Home(usize),
}

impl TourPage {
    /// The map, unless a parting that a rematch put off comes first.
    fn towards_map(profile: &Profile) -> Self {
        profile.tour.parting_due().map_or(Self::Map, Self::Parting)
    }
}

pub struct TourScreen {
    page: TourPage,
    ladder: Menu,
    /// The place among the saved games of a match with the rival whose card is up.
    unfinished: Option<usize>,
}

impl TourScreen {
    /// The way to the map, with the bar on the next rival to beat, or the return match that the
    /// owner's rating suggests.
    fn onward(profile: &Profile) -> Self {
        let (tour, rating) = (&profile.tour, profile.people.owner().rating);
        let next = tour.next().or(tour.suggested_return(rating)).unwrap_or(FINALIST);
        Self::at(TourPage::towards_map(profile), next as usize)
    }

    const fn at(page: TourPage, row: usize) -> Self {
        Self { page, ladder: Menu::at(row), unfinished: None }
    }

    fn turn_to(&mut self, page: TourPage, tick: &mut Tick, sound: Sound) {
        self.page = page;
        tick.sound(sound);
        tick.redraw();
    }

    fn update_map(
        &mut self,
        tick: &mut Tick,
        profile: &Profile,
        saves: &mut Saves,
    ) -> Option<Request> {
        match self.ladder.update(tick, map::rows(&profile.tour))? {
            Choice::Confirm => match Rival::ALL.get(self.ladder.selected) {
                Some(&rival) if profile.tour.has_reached(rival) => {
                    let visit = Visit::due(&profile.tour, rival);
                    self.unfinished = saves.unfinished(visit.purpose());
                    let has_been = profile.tour.with(rival).score.played() > 0;
                    let page = match rival {
                        _ if has_been || self.unfinished.is_some() => {
                            TourPage::Rival(visit, Mood::Greeting)
                        }
                        FIRST_RIVAL => TourPage::Letter,
                        _ => TourPage::Arrival(rival, 0),
                    };
                    self.turn_to(page, tick, Sound::MenuConfirm)
                }
                Some(_) => tick.sound(Sound::MenuRefuse),
                None => self.turn_to(TourPage::Cup, tick, Sound::Medal),
            },
            Choice::Back => {
                tick.sound(Sound::MenuBack);
                return Some(Request::Go(Route::Versus));
            }
            Choice::Adjust(_) => {}
        }
        None
    }
}

impl AppScreen for TourScreen {
    fn soundscape(&self) -> Option<Soundscape> {
        Some(match self.page {
            TourPage::Map | TourPage::Letter => Soundscape::Tour,
            TourPage::Arrival(rival, _)
            | TourPage::Rival(Visit { rival, .. }, _)
            | TourPage::Goals(Visit { rival, .. })
            | TourPage::Parting(rival) => Soundscape::Card(rival.ground()),
            TourPage::Cup | TourPage::Farewell(_) | TourPage::Home(_) => Soundscape::Ending,
        })
    }
}

impl TourScreen {
    /// Opens on the rival's card after a match, and otherwise on the map.
    pub fn enter(
        _: &mut Tick,
        from: Route,
        session: &Session,
        profile: &mut Profile,
        _: &mut Saves,
    ) -> Self {
        match (from, session.purpose.host(), session.series.winner()) {
            (Route::Game, Some(rival), Some(winner)) => {
                let visit = Visit { rival, is_return: session.purpose == Purpose::Return(rival) };
                let mood = if winner == Team::One { Mood::Beaten } else { Mood::Victorious };
                Self::at(TourPage::Rival(visit, mood), rival as usize)
            }
            _ => Self::onward(profile),
        }
    }

    pub fn update(
        &mut self,
        tick: &mut Tick,
        _: &Session,
        profile: &mut Profile,
        saves: &mut Saves,
    ) -> Option<Request> {
        let [confirmed, backed] =
            [Button::A, Button::B].map(|button| tick.input.pushed.has(button));
        let turned = [Button::Left, Button::Right, Button::Up, Button::Down]
            .into_iter()
            .any(|way| tick.input.pushed.has(way));
        match self.page {
            TourPage::Map => return self.update_map(tick, profile, saves),
            TourPage::Arrival(_, ref mut age) if !confirmed && !backed => {
                if *age < journey::RIDING_IN {
                    tick.age(age);
                    tick.redraw();
                }
            }
            TourPage::Rival(mut visit, Mood::Greeting) if turned && profile.tour.is_won() => {
                visit.is_return ^= true;
                self.unfinished = saves.unfinished(visit.purpose());
                self.turn_to(TourPage::Rival(visit, Mood::Greeting), tick, Sound::MenuMove)
            }
            _ if !confirmed && !backed => {}
            TourPage::Rival(Visit { is_return: true, .. }, Mood::Beaten) => {
                *self = Self::onward(profile);
                self.turn_to(self.page, tick, Sound::MenuConfirm);
            }
            TourPage::Goals(visit) if backed => {
                self.turn_to(TourPage::Rival(visit, Mood::Greeting), tick, Sound::MenuBack)
            }
            TourPage::Rival(Visit { rival, .. }, Mood::Beaten) => {
                self.turn_to(TourPage::Parting(rival), tick, Sound::MenuConfirm)
            }
            TourPage::Parting(rival) => {
                profile.tour.set_parting_due(rival, false);
                if rival == FINALIST {
                    self.turn_to(TourPage::Cup, tick, Sound::Medal);
                } else {
                    *self = Self::onward(profile);
                    self.turn_to(self.page, tick, Sound::MenuConfirm);
                }
            }
            _ if backed => self.turn_to(TourPage::towards_map(profile), tick, Sound::MenuBack),
            TourPage::Letter => {
                self.turn_to(TourPage::Arrival(FIRST_RIVAL, 0), tick, Sound::MenuConfirm)
            }
            TourPage::Arrival(rival, _) => self.turn_to(
                TourPage::Rival(Visit::first(rival), Mood::Greeting),
                tick,
                Sound::MenuConfirm,
            ),
            TourPage::Rival(visit, _) if self.unfinished.is_none() => {
                self.turn_to(TourPage::Goals(visit), tick, Sound::MenuConfirm)
            }
            TourPage::Rival(visit, _) | TourPage::Goals(visit) => {
                tick.sound(Sound::MenuConfirm);
                let purpose = visit.purpose();
                let fresh = Request::PlayComputer(purpose, purpose.setup(profile.setup));
                return Some(self.unfinished.map_or(fresh, Request::Resume));
            }
            TourPage::Cup => {
                self.turn_to(TourPage::Farewell(FIRST_RIVAL), tick, Sound::MenuConfirm);
            }
            TourPage::Farewell(rival) => match Rival::ALL.get(rival as usize + 1) {
                Some(&next) => self.turn_to(TourPage::Farewell(next), tick, Sound::MenuMove),
                None => self.turn_to(TourPage::Home(0), tick, Sound::MenuConfirm),
            },
            TourPage::Home(passage) if passage + 1 < story::HOMECOMING.len() => {
                self.turn_to(TourPage::Home(passage + 1), tick, Sound::MenuMove)
            }
            TourPage::Home(_) => {
                self.ladder = Menu::at(Rival::ALL.len());
                self.turn_to(TourPage::Map, tick, Sound::MenuConfirm);
            }
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        match self.page {
            TourPage::Map => map::draw(canvas, font, profile, &self.ladder),
            TourPage::Rival(visit, mood) => {
                rival::draw(canvas, font, profile, visit, mood, self.unfinished.is_some())
            }
            TourPage::Goals(visit) => rival::draw_goals(canvas, font, &profile.tour, visit.rival),
            TourPage::Letter => journey::draw_letter(canvas, font),
            TourPage::Arrival(rival, age) => journey::draw_arrival(canvas, font, rival, age),
            TourPage::Parting(rival) => journey::draw_parting(canvas, font, rival),
            TourPage::Home(passage) => ending::draw_home(canvas, font, passage),
            TourPage::Cup => ending::draw_cup(canvas, font, profile),
            TourPage::Farewell(rival) => ending::draw_farewell(canvas, font, rival),
        }
    }

    pub fn observe<'a>(&self, _: &Profile) -> Observation<'a> {
        match self.page {
            TourPage::Map => Observation::at(map::HEADING).on(map::row(self.ladder.selected)),
            TourPage::Goals(_) => Observation::at("goals"),
            TourPage::Rival(Visit { is_return: true, .. }, Mood::Greeting) => {
                Observation::at("rival returning")
            }
            TourPage::Rival(_, Mood::Greeting) => Observation::at("rival"),
            TourPage::Rival(_, Mood::Beaten) => Observation::at("rival beaten"),
            TourPage::Rival(_, Mood::Victorious) => Observation::at("rival victorious"),
            TourPage::Letter => Observation::at("letter"),
            TourPage::Arrival(..) => Observation::at("arrival"),
            TourPage::Parting(_) => Observation::at("parting"),
            TourPage::Home(_) => Observation::at("home"),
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
    use crate::{art::fonts::LABEL, gfx::Layer};

    #[test]
    fn every_line_of_every_page_fits_at_every_stage_of_the_tour() {
        let (mut profile, font) = (Profile::new(), crate::gfx::testing::widened(&LABEL));
        for (stage, rival) in Rival::ALL.into_iter().enumerate() {
            let rivalry = &mut profile.tour.rivalries[stage];
            rivalry.score = Score { won: u16::MAX, lost: u16::MAX };
            rivalry.throwing.king = Rate { hits: 9, tries: 9 };
            (rivalry.returns, rivalry.goals) = (rivalry.score, [true, false, true]);
            let cards =
                [Mood::Greeting, Mood::Beaten, Mood::Victorious].into_iter().flat_map(|mood| {
                    [false, true]
                        .map(|is_return| (TourPage::Rival(Visit { rival, is_return }, mood), 0))
                });
            let maps = (0..map::rows(&profile.tour)).map(|row| (TourPage::Map, row));
            let story = [
                TourPage::Letter,
                TourPage::Goals(Visit::first(rival)),
                TourPage::Arrival(rival, 0),
                TourPage::Parting(rival),
                TourPage::Cup,
                TourPage::Farewell(rival),
                TourPage::Home(stage % story::HOMECOMING.len()),
            ];
            for (page, row) in maps.chain(cards).chain(story.map(|page| (page, 0))) {
                TourScreen::at(page, row).draw(&mut Layer::new().canvas(), &font, &profile);
            }
            assert_eq!(profile.tour.next(), Rival::ALL.get(stage + 1).copied());
        }
    }
}
