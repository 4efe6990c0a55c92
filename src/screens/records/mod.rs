//! A person's records: two charts, and a page of results.

mod chart;
mod results;

use super::menu::{self, Choice, Menu, Row};
use super::{AppScreen, Observation, Request, Route};
use crate::base::sound::Sound;
use crate::career::people::Person;
use crate::career::profile::Profile;
use crate::gfx::{Canvas, Font, Pixel, Step, Tone, centre_of};
use crate::hud::Key;
use crate::layout::PAGE_HEADER;
use crate::play::Tick;

const PAGES: [&str; 3] = ["FROM 8 METRES", "KUBBS A BATON", "WON AND LOST"];

/// The owner's, from the clubhouse.
pub struct RecordsScreen(RecordBook);

impl AppScreen for RecordsScreen {}

impl RecordsScreen {
    pub fn enter(_: &mut Tick, _: Route) -> Self {
        Self(RecordBook::FIRST_PAGE)
    }

    pub fn update(&mut self, tick: &mut Tick) -> Option<Request> {
        self.0.update(tick).then_some(Request::Go(Route::Clubhouse))
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        self.0.draw(canvas, font, profile.people.owner());
    }

    pub fn observe<'a>(&self, _: &Profile) -> Observation<'a> {
        self.0.observe()
    }
}

/// The menu's rows are the pages, so every way of moving turns them.
pub struct RecordBook(Menu);

impl RecordBook {
    pub const FIRST_PAGE: Self = Self(Menu::at(0));

    /// Plays a frame, and says whether the book has been shut.
    pub fn update(&mut self, tick: &mut Tick) -> bool {
        let Some(choice) = self.0.update(tick, PAGES.len()) else { return false };
        menu::cycle(&mut self.0.selected, &[0, 1, 2], choice.turn());
        tick.sound(if choice == Choice::Back { Sound::MenuBack } else { Sound::MenuMove });
        choice == Choice::Back
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, person: &Person) {
        let hints = [(Key::Pad, "MORE"), (Key::B, "BACK")];
        menu::draw_backdrop(canvas, font, PAGES[self.0.selected], &hints);
        let middle = centre_of(PAGE_HEADER);
        for way in [-1, 1] {
            let tip = Pixel::new(middle.x + way * 116, middle.y - 1);
            canvas.arrowhead(tip, Step::new(way, 0), 7, Tone::White);
        }
        match [&chart::EIGHT_METRES, &chart::KUBBS_A_BATON].get(self.0.selected) {
            Some(chart) => chart.draw(canvas, font, &person.records),
            None => results::draw(canvas, font, person),
        }
    }

    pub fn observe<'a>(&self) -> Observation<'a> {
        Observation::at("RECORDS").on(Row::action(PAGES[self.0.selected]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::career::records::{Mode, Score};
    use crate::rules::{Rate, Stats};
    use crate::{art::fonts::LABEL, gfx::Layer};

    #[test]
    fn every_page_fits_from_no_games_to_more_than_can_be_counted() {
        let mut profile = Profile::new();
        for (hits, tries) in [(0, 0), (0, 5), (10, 1), (7, 7), (u32::MAX, u32::MAX)].repeat(5) {
            for page in 0..PAGES.len() {
                RecordsScreen(RecordBook(Menu::at(page))).draw(
                    &mut Layer::new().canvas(),
                    &LABEL,
                    &profile,
                );
            }
            let rate = Rate { hits, tries };
            let stats =
                Stats { eight_metres: rate, kubbs_a_baton: rate, king: rate, ..Stats::NONE };
            profile.people.owner_mut().records.add_game(Mode::Quick, true, &stats);
            profile.people.owner_mut().records.scores[Mode::Tour as usize] =
                Score { won: u16::MAX, lost: u16::MAX };
        }
        assert!(profile.people.owner().records.recent.is_full());
    }
}
