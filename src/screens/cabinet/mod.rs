//! The clubhouse's cabinet of prizes, where their trims are also chosen.

mod label;
mod shelves;

use super::menu::{self, Row};
use super::steps::{Notches, Repeat};
use super::{AppScreen, Observation, Request, Route};
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::Degrees;
use crate::base::text;
use crate::base::words::Words;
use crate::career::collection::{PRIZES, Prize, PrizeSet};
use crate::career::profile::Profile;
use crate::gfx::{Canvas, Font};
use crate::hud::{Hint, Key};
use crate::layout::collection::{PER_SHELF, SHELVES_SHOWN};
use crate::play::Tick;
use crate::world::livery::Trim;

const HEADING: &str = "COLLECTION";
const CRANK_A_PLACE: Degrees = 30.0;

pub struct Cabinet {
    /// A place in [`PRIZES`].
    selected: usize,
    top_shelf: usize,
    across: Repeat,
    down: Repeat,
    notches: Notches,
}

impl AppScreen for Cabinet {}

impl Cabinet {
    /// Opens at the first prize that has not been looked at.
    pub fn enter(_: &mut Tick, _: Route, profile: &mut Profile) -> Self {
        let (across, down, notches) = (Repeat::IDLE, Repeat::IDLE, Notches::NEW);
        let mut cabinet = Self { selected: 0, top_shelf: 0, across, down, notches };
        let unseen = profile.collection.unseen;
        cabinet.select(PRIZES.iter().position(|prize| unseen.contains(prize)).unwrap_or(0));
        profile.collection.untold = PrizeSet::EMPTY;
        cabinet
    }

    pub fn update(&mut self, tick: &mut Tick, profile: &mut Profile) -> Option<Request> {
        let (collection, pushed) = (&mut profile.collection, tick.input.pushed);
        if pushed.has(Button::B) {
            collection.unseen.remove(self.prize());
            tick.sound(Sound::MenuBack);
            return Some(Request::Go(Route::Clubhouse));
        }
        if pushed.has(Button::A) && collection.toggle(self.prize()) {
            collection.unseen.remove(self.prize());
            let is_in_use = collection.uses(self.prize());
            tick.sound(if is_in_use { Sound::MenuConfirm } else { Sound::MenuBack });
            tick.redraw();
        }
        let step = self.across.step(tick, [Button::Left, Button::Right])
            + self.notches.step(tick, CRANK_A_PLACE).signum()
            + self.down.step(tick, [Button::Up, Button::Down]) * PER_SHELF as i32;
        if step != 0 {
            collection.unseen.remove(self.prize());
            self.select((self.selected as i32 + step).rem_euclid(PRIZES.len() as i32) as usize);
            tick.sound(Sound::MenuMove);
            tick.redraw();
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, font: &Font, profile: &Profile) {
        let (collection, prize) = (&profile.collection, self.prize());
        let heading: Words = text!("{HEADING} {}/{}", collection.count(), PRIZES.len());
        let action = match prize.trim.filter(|_| collection.has(prize)) {
            None => None,
            Some(_) if collection.uses(prize) => Some("PUT AWAY"),
            Some(Trim::Batons(_)) => Some("PAINT BATONS"),
            Some(Trim::King(_)) => Some("DRESS KING"),
            Some(Trim::Pennant(_)) => Some("HANG PENNANT"),
        };
        let first: Hint = action.map_or((Key::Pad, "LOOK"), |action| (Key::A, action));
        menu::draw_backdrop(canvas, font, &heading, &[first, (Key::B, "BACK")]);
        shelves::draw(canvas, collection, self.top_shelf, self.selected);
        label::draw(canvas, font, prize, profile);
    }

    pub fn observe<'a>(&self, profile: &Profile) -> Observation<'a> {
        let (collection, prize) = (&profile.collection, self.prize());
        let state = match (collection.has(prize), collection.uses(prize)) {
            (false, _) => "NOT EARNED",
            (true, false) => "EARNED",
            (true, true) => "IN USE",
        };
        Observation::at(HEADING).on(Row::setting(prize.name, state))
    }

    fn prize(&self) -> &'static Prize {
        &PRIZES[self.selected]
    }

    /// The shelves move no further than they must.
    fn select(&mut self, place: usize) {
        let shelf = place / PER_SHELF;
        self.selected = place;
        self.top_shelf = self.top_shelf.clamp(shelf.saturating_sub(SHELVES_SHOWN - 1), shelf);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::fonts::LABEL;
    use crate::gfx::Layer;
    use crate::layout::collection::NOTICE_ON_CARD;
    use crate::screens::prize_notice;

    /// Text that overflows its place fails the test that draws it.
    #[test]
    fn every_prize_has_a_page_of_its_own_earned_or_not() {
        let (mut profile, mut pages) = (Profile::new(), std::collections::HashSet::new());
        let (across, down, notches) = (Repeat::IDLE, Repeat::IDLE, Notches::NEW);
        let mut cabinet = Cabinet { selected: 0, top_shelf: 0, across, down, notches };
        for (place, prize) in PRIZES.iter().enumerate() {
            cabinet.select(place);
            let mut layer = Layer::new();
            for _ in 0..2 {
                cabinet.draw(&mut layer.canvas(), &LABEL, &profile);
                assert!(pages.insert(layer.frame().to_vec()), "{}", prize.name);
                profile.collection.grant(prize);
            }
            prize_notice::draw(
                &mut layer.canvas(),
                &LABEL,
                NOTICE_ON_CARD,
                prize,
                1 + place % 2 * 40,
            );
        }
    }
}
