//! The season: the next match, and beside it the table, the fixtures, the bracket and the roll.

mod bracket;
mod cards;
mod fixtures;
mod page;
mod poster;
mod roll;
mod table;

use super::menu::{self, Choice, Menu, Row};
use super::{AppScreen, Observation, Request, Route};
use crate::audio::Soundscape;
use crate::base::sound::Sound;
use crate::base::text;
use crate::base::words::Sentence;
use crate::career::profile::Profile;
use crate::career::purpose::Purpose;
use crate::career::season::{Contender, LEAGUE_ROUNDS, Season};
use crate::gfx::{Canvas, Font};
use crate::hud::{Hint, Key};
use crate::opponent::Rival;
use crate::play::Tick;
use crate::save::Saves;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SeasonPage {
    /// Before the first throw of a season.
    Opening,
    /// The next match, or the champion once there is none.
    Front,
    Table,
    Fixtures,
    Bracket,
    Roll,
}

pub struct SeasonScreen {
    page: SeasonPage,
    /// The round of the fixtures, or the part of the roll.
    leaf: Menu,
    /// The place among the saved games of the match that is due.
    unfinished: Option<usize>,
    is_over: bool,
    /// The match that ended the season has just been left, so the champion is news.
    crowning_due: bool,
}

impl AppScreen for SeasonScreen {
    fn soundscape(&self) -> Option<Soundscape> {
        Some(if self.is_over { Soundscape::Ending } else { Soundscape::Tour })
    }
}

impl SeasonScreen {
    /// After a match it opens on what that has changed, and otherwise on what comes next.
    pub fn enter(tick: &mut Tick, from: Route, profile: &mut Profile, saves: &mut Saves) -> Self {
        let season = &mut profile.season;
        if season.number() == 0 {
            season.begin(tick.seed());
        }
        let unfinished = season.next_match().and_then(|purpose| saves.unfinished(purpose));
        let page = match season.ending() {
            _ if season.round() == 0 && unfinished.is_none() => SeasonPage::Opening,
            _ if from != Route::Game => SeasonPage::Front,
            _ if season.played_knock_out() => SeasonPage::Bracket,
            _ => SeasonPage::Table,
        };
        let is_over = season.ending().is_some();
        let crowning_due = is_over && from == Route::Game;
        Self { page, leaf: Menu::at(0), unfinished, is_over, crowning_due }
    }

    pub fn update(
        &mut self,
        tick: &mut Tick,
        profile: &mut Profile,
        _: &mut Saves,
    ) -> Option<Request> {
        let season = &mut profile.season;
        let leaves = match self.page {
            SeasonPage::Fixtures => LEAGUE_ROUNDS,
            SeasonPage::Roll => roll::leaves(season),
            _ => 1,
        };
        let (page, sound) = match (self.leaf.update(tick, leaves)?, self.page) {
            (Choice::Back, _) => {
                tick.sound(Sound::MenuBack);
                return Some(Request::Go(Route::Versus));
            }
            (Choice::Adjust(by), mut page) => {
                menu::cycle(&mut page, Self::pages(season), by);
                (page, Sound::MenuMove)
            }
            (Choice::Confirm, SeasonPage::Front) => {
                if let Some(purpose) = season.next_match() {
                    tick.sound(Sound::MenuConfirm);
                    let fresh = Request::PlayComputer(purpose, purpose.setup(profile.setup));
                    return Some(self.unfinished.map_or(fresh, Request::Resume));
                }
                season.begin(tick.seed());
                self.is_over = false;
                (SeasonPage::Opening, Sound::MenuConfirm)
            }
            (Choice::Confirm, _) => (SeasonPage::Front, Sound::MenuConfirm),
        };
        let crowns = page == SeasonPage::Front && core::mem::take(&mut self.crowning_due);
        let has_won = season.ending().is_some_and(|it| it.champion == Contender::Owner);
        tick.sound(if crowns && has_won { Sound::Medal } else { sound });
        self.turn_to(page, season);
        None
    }

    /// Those that left and right turn between.
    fn pages(season: &Season) -> &'static [SeasonPage] {
        use SeasonPage::*;
        let all = &[Front, Table, Fixtures, Bracket, Roll];
        &all[..all.len() - usize::from(season.roll().is_empty())]
    }

    fn turn_to(&mut self, page: SeasonPage, season: &Season) {
        let latest = season.round().clamp(1, LEAGUE_ROUNDS) - 1;
        self.leaf = Menu::at(if page == SeasonPage::Fixtures { latest } else { 0 });
        self.page = page;
    }

    /// The word beside A.
    const fn offer(&self) -> &'static str {
        match self.page {
            SeasonPage::Opening => "BEGIN",
            SeasonPage::Front if self.is_over => "NEW SEASON",
            SeasonPage::Front if self.unfinished.is_some() => "RESUME",
            SeasonPage::Front => "PLAY",
            _ if self.is_over => "CHAMPION",
            _ => "NEXT MATCH",
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        let (season, leaf) = (&profile.season, self.leaf.selected);
        let is_front = matches!(self.page, SeasonPage::Opening | SeasonPage::Front);
        let more = (Key::Pad, if is_front { "TABLE" } else { "MORE" });
        let hints: &[Hint] = &[(Key::A, self.offer()), more, (Key::B, "BACK")];
        match (self.page, season.ending()) {
            (SeasonPage::Opening, _) => cards::draw_opening(canvas, font, season, &hints[..2]),
            (SeasonPage::Front, Some(ending)) => {
                cards::draw_champion(canvas, font, profile, ending, &hints[..2]);
            }
            (SeasonPage::Front, None) => poster::draw(canvas, font, profile, hints),
            (SeasonPage::Table, _) => table::draw(canvas, font, profile, hints),
            (SeasonPage::Fixtures, _) => fixtures::draw(canvas, font, profile, leaf, hints),
            (SeasonPage::Bracket, _) => bracket::draw(canvas, font, profile, hints),
            (SeasonPage::Roll, _) => roll::draw(canvas, font, profile, leaf, hints),
        }
    }

    pub fn observe<'a>(&self, _: &Profile) -> Observation<'a> {
        let name = match self.page {
            SeasonPage::Opening => "season opening",
            SeasonPage::Front if self.is_over => "season champion",
            SeasonPage::Front => "season match",
            SeasonPage::Table => "season table",
            SeasonPage::Fixtures => "season fixtures",
            SeasonPage::Bracket => "season bracket",
            SeasonPage::Roll => "season roll",
        };
        Observation::at(name).on(Row::action(self.offer()))
    }
}

/// Where the owner stands, in a sentence.
pub fn progress(season: &Season) -> Sentence {
    let (round, rival) = (season.round(), season.next_match().and_then(Purpose::rival));
    match (rival.map(Rival::name), round) {
        (None, 0) => text!("A league, and a knock-out for the shield."),
        (None, _) => text!("Season {} is over. Another awaits.", season.number()),
        (Some(name), ..LEAGUE_ROUNDS) => text!("Round {}: you meet {name}.", round + 1),
        (Some(name), _) => text!("The knock-out: you meet {name}."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::fonts::LABEL;
    use crate::base::random::Random;
    use crate::career::people::PersonId;
    use crate::career::season::TieResult;
    use crate::gfx::{Layer, testing::widened};

    #[test]
    fn every_page_fits_after_every_match_of_many_seasons() {
        let (mut profile, font, mut luck) = (Profile::new(), widened(&LABEL), Random::new(5));
        profile.people.rename(PersonId::OWNER, "WWWWWWWW").unwrap();
        while profile.season.finished() < 12 {
            match profile.season.next_match() {
                Some(purpose) => {
                    let first_won = luck.below(12) < profile.season.number().into();
                    let kubbs = if first_won { [5, 0] } else { [0, 5] };
                    profile.season.count(purpose, TieResult { first_won, kubbs });
                }
                None => profile.season.begin(luck.bits()),
            }
            let (season, leaf) = (&profile.season, Menu::at(0));
            let (page, is_over) = (SeasonPage::Opening, season.ending().is_some());
            let mut screen =
                SeasonScreen { page, leaf, unfinished: None, is_over, crowning_due: false };
            for &page in [page].iter().chain(SeasonScreen::pages(season)) {
                screen.turn_to(page, season);
                screen.draw(&mut Layer::new().canvas(), &font, &profile);
            }
        }
    }
}
