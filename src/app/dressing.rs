//! Puts the collection's livery on the stage, whichever screen has the pitch.

use super::App;
use crate::career::people::PersonId;
use crate::screens::Screens;

impl App {
    /// Call when the stage may have been set for another thrower.
    #[inline(never)]
    pub(super) fn dress_stage(&mut self) {
        let thrower = match &self.screens {
            Screens::Game(_) => self.store.session.seat(self.store.arena.stage.side).person(),
            Screens::BestThrows(screen) => screen.person(),
            _ => PersonId::OWNER,
        };
        let livery = self.store.profile.collection.livery();
        let is_owner = thrower == PersonId::OWNER;
        self.store.arena.stage.dress(if is_owner { livery } else { livery.for_others() });
    }
}
