//! Two people and two handicaps, before a match between people.

use super::figures::{draw_baton, draw_kubb};
use super::labels::difficulty_name;
use super::menu::{self, Choice, Menu, Row, cycle};
use super::people::{self, ListChoice, PeopleList};
use super::{AppScreen, Observation, Request, Route};
use crate::art::PENNANTS;
use crate::base::sound::Sound;
use crate::base::text;
use crate::career::profile::Profile;
use crate::gfx::{Canvas, Font, Pixel, Rect, Step, Tone, rect};
use crate::hud::{Hint, Key};
use crate::layout::pass_and_play::{COLUMNS, DIVIDER, KIT_FOOT, OPTIONS, PENNANT_BADGE, START};
use crate::play::Tick;
use crate::rules::Team;
use crate::save::Saves;

const HEADING: &str = "PASS & PLAY";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Handicap {
    Name,
    Targets,
    Batons,
    Difficulty,
}

const LINES: [Handicap; 4] =
    [Handicap::Name, Handicap::Targets, Handicap::Batons, Handicap::Difficulty];
/// START, each team's column, and OPTIONS.
const ROWS: usize = 2 + 2 * LINES.len();

impl Handicap {
    fn row(self, team: Team, profile: &Profile) -> Row {
        let entrant = &profile.roster.entrants[team as usize];
        let count =
            |label, count: u8| Row { label: text!("{label}"), value: Some(text!("{count}")) };
        match self {
            Self::Name => {
                Row::action(profile.people.at(entrant.squad.members()[0].occupant.person()).name())
            }
            Self::Targets => count("TO FELL", entrant.targets),
            Self::Batons => count("BATONS", entrant.batons),
            Self::Difficulty => {
                let difficulty = profile
                    .people
                    .at(entrant.squad.members()[0].occupant.person())
                    .difficulty_or(profile.setup.difficulty);
                Row::setting("DIFFICULTY", difficulty_name(difficulty))
            }
        }
    }

    const fn help(self) -> &'static str {
        match self {
            Self::Name => "Press A to pick, add or rename someone.",
            Self::Targets => "Fewer base kubbs to fell is a head start.",
            Self::Batons => "Take batons from the stronger side.",
            Self::Difficulty => "EASY forgives a mistimed flick.",
        }
    }

    fn turn(self, team: Team, profile: &mut Profile, by: i8) {
        let (entrant, usual) =
            (&mut profile.roster.entrants[team as usize], profile.setup.difficulty);
        match self {
            Self::Name => {}
            Self::Targets => cycle(&mut entrant.targets, &[1, 2, 3, 4, 5], by),
            Self::Batons => cycle(&mut entrant.batons, &[1, 2, 3, 4, 5, 6], by),
            Self::Difficulty => {
                people::turn_difficulty(
                    profile.people.at_mut(entrant.squad.members()[0].occupant.person()),
                    usual,
                    by,
                );
            }
        }
    }
}

pub struct PassAndPlay {
    menu: Menu,
    /// While a side's person is being picked.
    picker: Option<(Team, PeopleList)>,
}

impl PassAndPlay {
    /// `None` on START and on OPTIONS.
    fn chosen(&self) -> Option<(Team, Handicap)> {
        let index = self.menu.selected.checked_sub(1)?;
        Some((*Team::BOTH.get(index / LINES.len())?, LINES[index % LINES.len()]))
    }

    const fn is_on_options(&self) -> bool {
        self.menu.selected == ROWS - 1
    }

    fn draw_column(&self, canvas: &mut Canvas, profile: &Profile, team: Team, area: Rect) {
        let line = self.chosen().filter(|chosen| chosen.0 == team).map(|(_, line)| line as usize);
        let bar = Menu::at(line.unwrap_or(LINES.len()));
        bar.draw(canvas, area, LINES.len(), &|index| LINES[index].row(team, profile));
        if line != Some(Handicap::Name as usize) {
            canvas.fill(rect(area.min.x + 6, area.min.y + 18, area.width() - 12, 2), Tone::Black);
        }
        let badge = PENNANT_BADGE.translate(area.min.to_vector());
        canvas.fill(badge, Tone::Black);
        canvas.sprite(&PENNANTS[team as usize], badge.min + Step::new(4, 3));
        let entrant = &profile.roster.entrants[team as usize];
        let foot = Pixel::new(area.min.x + 9, KIT_FOOT);
        for kubb in 0..entrant.targets.into() {
            draw_kubb(canvas, foot + Step::new(kubb * 17, 0));
        }
        for baton in 1..=entrant.batons.into() {
            draw_baton(canvas, Pixel::new(area.max.x - 6 - baton * 10, KIT_FOOT));
        }
        canvas.fill(rect(foot.x - 3, KIT_FOOT, area.width() - 12, 2), Tone::Black);
    }
}

impl AppScreen for PassAndPlay {}

impl PassAndPlay {
    pub fn enter(_: &mut Tick, from: Route, profile: &mut Profile, _: &mut Saves) -> Self {
        profile.roster.fill(&mut profile.people);
        Self { menu: Menu::at(if from == Route::Options { ROWS - 1 } else { 0 }), picker: None }
    }

    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        saves: &mut Saves,
    ) -> Option<Request> {
        if let Some((team, list)) = &mut self.picker {
            match list.update(tick, &mut profile.people, saves)? {
                ListChoice::Chosen(id) | ListChoice::Added(id) => {
                    let old = profile.roster.squad(*team).members()[0].occupant;
                    profile.roster.replace(
                        old,
                        crate::career::seat::Occupant::Person(id),
                        &profile.people,
                    );
                }
                ListChoice::Back => {}
            }
            self.picker = None;
            return None;
        }
        let (sound, request) = match (self.menu.update(tick, ROWS)?, self.chosen()) {
            (Choice::Back, _) => (Sound::MenuBack, Some(Request::Go(Route::Title))),
            (Choice::Confirm, None) if self.is_on_options() => {
                (Sound::MenuConfirm, Some(Request::Go(Route::Options)))
            }
            (Choice::Adjust(_), None) => {
                self.menu.selected = ROWS - 1 - self.menu.selected;
                (Sound::MenuMove, None)
            }
            (Choice::Confirm, None) => (Sound::MenuConfirm, Some(Request::PassAndPlay)),
            (Choice::Confirm, Some((team, Handicap::Name))) => {
                let (people, now) =
                    (&profile.people, profile.roster.squad(team).members()[0].occupant.person());
                self.picker = Some((team, PeopleList::new("WHO PLAYS?", "PICK", people, now)));
                (Sound::MenuConfirm, None)
            }
            (Choice::Adjust(by), Some((_, Handicap::Name))) => {
                self.menu.selected = 1 + usize::from(by > 0) * LINES.len();
                (Sound::MenuMove, None)
            }
            (choice, Some((team, line))) => {
                line.turn(team, profile, choice.turn());
                (Sound::MenuMove, None)
            }
        };
        tick.sound(sound);
        request
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        if let Some((_, list)) = &self.picker {
            return list.draw(canvas, font, &profile.people);
        }
        let (hint, help): (Hint, _) = match self.chosen() {
            None if self.is_on_options() => {
                ((Key::A, "OPEN"), "The ground, the wind and the rules.")
            }
            None => ((Key::A, "START"), "Press down for players and handicaps."),
            Some((_, Handicap::Name)) => ((Key::A, "WHO?"), Handicap::Name.help()),
            Some((_, line)) => ((Key::Pad, "CHANGE"), line.help()),
        };
        menu::draw_backdrop(canvas, font, HEADING, &[hint, (Key::B, "BACK")]);
        for (label, place, row) in [("START", START, 0), ("OPTIONS", OPTIONS, ROWS - 1)] {
            menu::draw_row(canvas, place, &Row::action(label), self.menu.selected == row);
            if self.menu.selected != row {
                canvas.frame(place.inflate(-1, 0).translate(Step::new(-1, 0)), 2, Tone::Black);
            }
        }
        canvas.fill(DIVIDER, Tone::Black);
        for (team, area) in Team::BOTH.into_iter().zip(COLUMNS) {
            self.draw_column(canvas, profile, team, area);
        }
        menu::draw_help(canvas, help);
    }

    pub fn observe<'a>(&self, profile: &Profile) -> Observation<'a> {
        match (&self.picker, self.chosen()) {
            (Some((_, list)), _) => list.observe(&profile.people),
            (_, Some((team, line))) => Observation::at(HEADING).on(line.row(team, profile)),
            _ if self.is_on_options() => Observation::at(HEADING).on(Row::action("OPTIONS")),
            _ => Observation::at(HEADING).on(Row::action("START")),
        }
    }
}
