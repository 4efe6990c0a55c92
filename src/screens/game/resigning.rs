//! The question before a game is given up.

use crate::base::sound::Sound;
use crate::base::text;
use crate::career::profile::Profile;
use crate::career::session::Session;
use crate::gfx::{Canvas, Font, Tone};
use crate::hud::Key;
use crate::layout::match_cards::RESIGN_ANSWERS;
use crate::layout::{SAVED_MAP, SAVED_PANEL};
use crate::play::Tick;
use crate::rules::{MatchLength, Team};
use crate::screens::menu::{self, Choice, Menu, Row};
use crate::screens::{Observation, standing};

const HEADING: &str = "RESIGN?";

pub struct Resigning(Menu);

/// The harmless answer comes first, and then the team that has the device.
fn answers(session: &Session) -> impl Iterator<Item = Option<Team>> {
    let first = session.holder.map_or(Team::One, |holder| holder.team);
    let teams = [first, first.other()].into_iter();
    [None]
        .into_iter()
        .chain(teams.filter(|&it| session.benches[it as usize].has_people()).map(Some))
}

fn row(session: &Session, index: usize) -> Row {
    let Some(team) = answers(session).nth(index).flatten() else { return Row::action("PLAY ON") };
    let bench = &session.benches[team as usize];
    let ending = if bench.size() == 1 { "S" } else { "" };
    Row { label: text!("{} RESIGN{ending}", bench.name()), value: None }
}

impl Resigning {
    pub const ASKED: Self = Self(Menu::at(0));

    /// Plays a frame, and says whether the question has been answered.
    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        session: &mut Session,
    ) -> bool {
        let choice = self.0.update(tick, answers(session).count());
        let answer = answers(session).nth(self.0.selected).flatten();
        match (choice, answer) {
            (None | Some(Choice::Adjust(_)), _) => return false,
            (Some(Choice::Confirm), Some(team)) => session.resign(team, profile),
            _ => tick.sound(Sound::MenuBack),
        }
        true
    }

    #[inline(never)]
    pub fn draw(&self, canvas: &mut Canvas, font: &Font, session: &Session) {
        menu::draw_backdrop(canvas, font, HEADING, &[(Key::A, "PICK"), (Key::B, "BACK")]);
        self.0.draw(canvas, RESIGN_ANSWERS, answers(session).count(), &|index| row(session, index));
        canvas.fill(SAVED_PANEL, Tone::Black);
        standing::draw_pitch(canvas, font, session, SAVED_MAP);
        let series = &session.series;
        let help = match answers(session).nth(self.0.selected).flatten() {
            None => "A game that is given up counts as a loss.",
            Some(team)
                if series.length() == MatchLength::BestOfThree
                    && series.wins(team.other()) == 0 =>
            {
                "This game is lost, and the match goes on."
            }
            Some(_) => "This game is lost, and the match with it.",
        };
        menu::draw_help(canvas, help);
    }

    pub fn observe<'a>(&self, session: &Session) -> Observation<'a> {
        Observation::at(HEADING).on(row(session, self.0.selected))
    }
}
