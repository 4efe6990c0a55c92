//! Each side's kubbs to fell, batons and difficulty.

use crate::art::PENNANTS;
use crate::art::fonts::READING;
use crate::base::sound::Sound;
use crate::base::text;
use crate::career::people::Person;
use crate::career::profile::Profile;
use crate::gfx::{Align, Canvas, Font, Pen, Pixel, Rect, Step, Tone, rect};
use crate::hud::Key;
use crate::layout::pass_and_play::{COLUMNS, DIVIDER, KIT_FOOT, PENNANT_BADGE, TEAM_NAME};
use crate::play::Tick;
use crate::rules::Team;
use crate::screens::figures::{draw_baton, draw_kubb};
use crate::screens::labels::difficulty_name;
use crate::screens::menu::{self, Choice, Menu, Row, cycle};
use crate::screens::{Observation, people};

const HEADING: &str = "HANDICAPS";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Handicap {
    Targets,
    Batons,
    Difficulty,
}

/// Children are left out, since their help takes the place of a difficulty.
fn people_of(team: Team, profile: &Profile) -> impl Iterator<Item = &Person> {
    let people =
        profile.roster.squad(team).occupants().filter_map(|it| profile.people.get(it.person()));
    people.filter(|person| !person.is_child)
}

impl Handicap {
    /// The computer's players have no difficulty.
    fn of(team: Team, profile: &Profile) -> &'static [Self] {
        let all = &[Self::Targets, Self::Batons, Self::Difficulty];
        &all[..all.len() - usize::from(people_of(team, profile).next().is_none())]
    }

    fn row(self, team: Team, profile: &Profile) -> Row {
        let entrant = &profile.roster.entrants[team as usize];
        let count =
            |label, count: u8| Row { label: text!("{label}"), value: Some(text!("{count}")) };
        match self {
            Self::Targets => count("TO FELL", entrant.targets),
            Self::Batons => count("BATONS", entrant.batons),
            Self::Difficulty => {
                let usual = profile.setup.difficulty;
                let mut each = people_of(team, profile).map(|person| person.difficulty_or(usual));
                let shared = each.next().filter(|&first| each.all(|other| other == first));
                Row::setting("DIFFICULTY", shared.map_or("MIXED", difficulty_name))
            }
        }
    }

    fn help(self, team: Team, profile: &Profile) -> &'static str {
        match self {
            Self::Targets => "Fewer base kubbs to fell is a head start.",
            Self::Batons => "Take batons from the stronger side.",
            Self::Difficulty if people_of(team, profile).count() > 1 => {
                "Sets it for all. Each has their own in TEAMS."
            }
            Self::Difficulty => "EASY forgives a mistimed flick.",
        }
    }

    fn turn(self, team: Team, profile: &mut Profile, by: i8) {
        let (entrant, usual) =
            (&mut profile.roster.entrants[team as usize], profile.setup.difficulty);
        match self {
            Self::Targets => cycle(&mut entrant.targets, &[1, 2, 3, 4, 5], by),
            Self::Batons => cycle(&mut entrant.batons, &[1, 2, 3, 4, 5, 6], by),
            Self::Difficulty => {
                let mut turned = None;
                for occupant in entrant.squad.occupants().filter(|it| it.character().is_none()) {
                    let person = profile.people.at_mut(occupant.person());
                    if !person.is_child {
                        people::turn_difficulty(person, usual, by);
                        person.difficulty = *turned.get_or_insert(person.difficulty);
                    }
                }
            }
        }
    }
}

pub struct HandicapPage(Menu);

/// Down the first team's column, and then the second's.
fn lines(profile: &Profile) -> impl Iterator<Item = (Team, Handicap)> {
    let of_team = |team| Handicap::of(team, profile).iter().map(move |&line| (team, line));
    Team::BOTH.into_iter().flat_map(of_team)
}

impl HandicapPage {
    pub const fn new() -> Self {
        Self(Menu::at(0))
    }

    fn chosen(&self, profile: &Profile) -> (Team, Handicap) {
        lines(profile).nth(self.0.selected).unwrap_or((Team::One, Handicap::Targets))
    }

    /// Plays a frame, and says whether the page has been left.
    pub fn update(&mut self, tick: &mut Tick, profile: &mut Profile) -> bool {
        let choice = self.0.update(tick, lines(profile).count());
        if let Some(choice) = choice.filter(|&choice| choice != Choice::Back) {
            let (team, line) = self.chosen(profile);
            line.turn(team, profile, choice.turn());
            tick.sound(Sound::MenuMove);
        }
        choice == Some(Choice::Back)
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        menu::draw_backdrop(canvas, font, HEADING, &[(Key::Pad, "CHANGE"), (Key::B, "DONE")]);
        canvas.fill(DIVIDER, Tone::Black);
        for (team, area) in Team::BOTH.into_iter().zip(COLUMNS) {
            self.draw_column(canvas, profile, team, area);
        }
        let (team, line) = self.chosen(profile);
        menu::draw_help(canvas, line.help(team, profile));
    }

    fn draw_column(&self, canvas: &mut Canvas, profile: &Profile, team: Team, area: Rect) {
        let (entrant, lines) =
            (&profile.roster.entrants[team as usize], Handicap::of(team, profile));
        let [name, badge] = [TEAM_NAME, PENNANT_BADGE].map(|it| it.translate(area.min.to_vector()));
        canvas.label(&entrant.squad.name(), name, Pen::new(&READING, Tone::Black, Align::Left));
        canvas.fill(rect(area.min.x + 6, name.max.y, area.width() - 12, 2), Tone::Black);
        canvas.fill(badge, Tone::Black);
        canvas.sprite(&PENNANTS[team as usize], badge.min + Step::new(4, 3));
        let chosen = lines.iter().position(|&line| (team, line) == self.chosen(profile));
        let bar = Menu::at(chosen.unwrap_or(lines.len()));
        bar.draw(canvas, area, lines.len(), &|index| lines[index].row(team, profile));
        let foot = Pixel::new(area.min.x + 9, KIT_FOOT);
        for kubb in 0..entrant.targets.into() {
            draw_kubb(canvas, foot + Step::new(kubb * 17, 0));
        }
        for baton in 1..=entrant.batons.into() {
            draw_baton(canvas, Pixel::new(area.max.x - 6 - baton * 10, KIT_FOOT));
        }
        canvas.fill(rect(foot.x - 3, KIT_FOOT, area.width() - 12, 2), Tone::Black);
    }

    pub fn observe<'a>(&self, profile: &Profile) -> Observation<'a> {
        let (team, line) = self.chosen(profile);
        Observation::at(HEADING).on(line.row(team, profile))
    }
}
