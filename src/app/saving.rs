//! When the game is written. A write holds a Playdate up for about 80 ms, so it waits for a
//! moment in which the picture stands still.

use super::App;
use crate::base::platform::{Event, Platform};
use crate::career::session::Session;
use crate::play::{Happening, Tick};
use crate::screens::{Route, Store};
use crate::stage::FrameKind;
use crate::view::Hit;

impl App {
    /// Call once each frame has been played. Says whether a save has used the frame up. One at a hit
    /// does not, since the contact must be shown.
    pub(super) fn save_if_due(&mut self, tick: &mut Tick, platform: &mut dyn Platform) -> bool {
        let in_flight = self.match_on_pitch().is_some_and(|session| session.in_flight.is_some());
        // Save one frame after a throw is judged. The turn may pass in that frame, and one write
        // then covers both.
        let is_judged = core::mem::replace(&mut self.was_in_flight, in_flight) && !in_flight;
        let was_judged = core::mem::replace(&mut self.was_judged, is_judged);
        let chose = !self.is_on_stage() && tick.effects.redraw && tick.input.pushed.any();
        let at_rest = (chose || was_judged || tick.effects.frame_kind == Some(FrameKind::Change))
            && !tick.effects.swinging
            && !in_flight;
        let is_decisive = self.is_decisive_hit();
        let is_due = is_decisive || at_rest || tick.effects.earned;
        if is_due {
            self.save(platform);
        }
        if self.store.saves.take_written() {
            tick.note(Happening::Saved);
        }
        is_due && !is_decisive
    }

    /// The game may never run again, so a throw in the air is counted as far as it can be.
    pub(super) fn save_on(&mut self, event: Event, platform: &mut dyn Platform) {
        self.screens.count_throw_in_air(&mut self.store, event == Event::Terminate);
        self.save(platform);
        if self.store.saves.take_written() {
            _ = self.happenings.push(Happening::Saved);
        }
    }

    pub(super) fn match_on_pitch(&self) -> Option<&Session> {
        (self.screens.route() == Route::Game).then_some(&self.store.session)
    }

    /// Whether this frame shows a hit that ends a game or makes a new best. The
    /// stall passes for part of the burst. A match saves the launch, so it can write at contact; a
    /// best needs the outcome, which the physics may reach some frames later.
    fn is_decisive_hit(&mut self) -> bool {
        let arena = &self.store.arena;
        let is_known = arena.stage.burst.is_some() && arena.simulation.is_finished();
        let was_known = core::mem::replace(&mut self.was_hit_known, is_known);
        match arena.stage.burst {
            Some(burst) if burst.age == 0 && self.match_on_pitch().is_some() => {
                matches!(burst.hit, Hit::King | Hit::EarlyKing)
            }
            _ if is_known && !was_known => self.screens.count_throw_in_air(&mut self.store, false),
            _ => false,
        }
    }

    fn save(&mut self, platform: &mut dyn Platform) {
        let on_pitch = self.match_on_pitch().is_some();
        let Store { profile, session, saves, .. } = &mut self.store;
        profile.review_feats();
        saves.save(platform, profile, on_pitch.then_some(session));
    }
}
