//! Last time's teams, and the ways to change them before a match on one Playdate.

mod handicaps;
mod picking;
mod team_photo;

use super::menu::{self, Choice, Menu, Row};
use super::{AppScreen, Observation, Request, Route};
use crate::base::sound::Sound;
use crate::career::profile::Profile;
use crate::career::roster::Roster;
use crate::gfx::{Canvas, Font};
use crate::hud::Key;
use crate::layout::pass_and_play::{DOOR_LIST, PHOTOS};
use crate::play::Tick;
use crate::rules::Team;
use crate::save::Saves;
use handicaps::HandicapPage;
use picking::Picking;

const HEADING: &str = "PASS & PLAY";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Gate {
    Start,
    Teams,
    Deal,
    Handicaps,
    To(Route),
}

/// Each with its label, and a sentence about it.
const DOORS: &[(Gate, &str, &str)] = &[
    (Gate::Start, "START", "These two teams play a match."),
    (Gate::Teams, "TEAMS", "Up to six a side: people, or the computer."),
    (Gate::Deal, "DEAL", "Deals these players into fair teams."),
    (Gate::Handicaps, "HANDICAPS", "Kubbs, batons and difficulty for each side."),
    (Gate::To(Route::Options), "OPTIONS", "The ground, the wind and the rules."),
    (Gate::To(Route::Party), "PARTY", "Two to eight, each for themselves."),
    (Gate::To(Route::KnockOut), "KNOCK-OUT", "A cup for up to eight teams."),
];

/// Two players can be dealt only one way.
fn doors(roster: &Roster) -> impl Iterator<Item = (Gate, &'static str, &'static str)> {
    let can_deal = roster.players() > 2;
    DOORS.iter().copied().filter(move |door| can_deal || door.0 != Gate::Deal)
}

/// There is no heap to box the larger one on.
#[allow(clippy::large_enum_variant)]
enum TeamsPage {
    Doors,
    Picking(Picking),
    Handicaps(HandicapPage),
}

pub struct PassAndPlay {
    menu: Menu,
    page: TeamsPage,
}

impl AppScreen for PassAndPlay {}

impl PassAndPlay {
    pub fn enter(_: &mut Tick, from: Route, profile: &mut Profile, _: &mut Saves) -> Self {
        profile.roster.fill(&mut profile.people);
        let place = doors(&profile.roster).position(|door| door.0 == Gate::To(from));
        Self { menu: Menu::at(place.unwrap_or(0)), page: TeamsPage::Doors }
    }

    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        saves: &mut Saves,
    ) -> Option<Request> {
        let is_left = match &mut self.page {
            TeamsPage::Doors => return self.choose(tick, profile),
            TeamsPage::Picking(picking) => picking.update(tick, profile, saves),
            TeamsPage::Handicaps(handicaps) => handicaps.update(tick, profile),
        };
        if is_left {
            tick.sound(Sound::MenuBack);
            profile.roster.fill(&mut profile.people);
            self.page = TeamsPage::Doors;
        }
        None
    }

    fn choose(&mut self, tick: &mut Tick, profile: &mut Profile) -> Option<Request> {
        match self.menu.update(tick, doors(&profile.roster).count())? {
            Choice::Back => {
                tick.sound(Sound::MenuBack);
                return Some(Request::Go(Route::Title));
            }
            Choice::Adjust(_) => return None,
            Choice::Confirm => tick.sound(Sound::MenuConfirm),
        }
        match self.door(profile).0 {
            Gate::Start => return Some(Request::PassAndPlay),
            Gate::To(route) => return Some(Request::Go(route)),
            Gate::Teams => self.page = TeamsPage::Picking(Picking::new()),
            Gate::Deal => profile.roster.deal(&profile.people, tick.now),
            Gate::Handicaps => self.page = TeamsPage::Handicaps(HandicapPage::new()),
        }
        None
    }

    fn door(&self, profile: &Profile) -> (Gate, &'static str, &'static str) {
        doors(&profile.roster).nth(self.menu.selected).unwrap_or(DOORS[0])
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        match &self.page {
            TeamsPage::Doors => self.draw_doors(canvas, font, profile),
            TeamsPage::Picking(picking) => picking.draw(canvas, font, profile),
            TeamsPage::Handicaps(handicaps) => handicaps.draw(canvas, font, profile),
        }
    }

    #[inline(never)]
    fn draw_doors(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        let (roster, (gate, _, help)) = (&profile.roster, self.door(profile));
        let verb = match gate {
            Gate::Start => "START",
            Gate::Deal => "DEAL",
            _ => "OPEN",
        };
        menu::draw_backdrop(canvas, font, HEADING, &[(Key::A, verb), (Key::B, "BACK")]);
        let row = |index| Row::action(doors(roster).nth(index).map_or("", |door| door.1));
        self.menu.draw(canvas, DOOR_LIST, doors(roster).count(), &row);
        for (team, area) in Team::BOTH.into_iter().zip(PHOTOS) {
            team_photo::draw(canvas, font, profile, team, area);
        }
        let is_warned = gate == Gate::Start && roster.has_handicap();
        menu::draw_help(
            canvas,
            if is_warned { "These two teams play, with a handicap." } else { help },
        );
    }

    pub fn observe<'a>(&self, profile: &Profile) -> Observation<'a> {
        match &self.page {
            TeamsPage::Doors => Observation::at(HEADING).on(Row::action(self.door(profile).1)),
            TeamsPage::Picking(picking) => picking.observe(profile),
            TeamsPage::Handicaps(handicaps) => handicaps.observe(profile),
        }
    }
}
