//! Puts the collection's livery on the stage, whichever screen has the pitch.

use super::App;
use crate::career::people::PersonId;
use crate::screens::Screens;

impl App {
    /// Call when the stage may have been set for another thrower.
    #[inline(never)]
    pub(super) fn dress_stage(&mut self) {
        let is_owner = match &self.screens {
            Screens::Game(_) => {
                self.store.session.bench(self.store.arena.stage.side).has(PersonId::OWNER)
            }
            Screens::BestThrows(screen) => screen.person() == PersonId::OWNER,
            _ => true,
        };
        let livery = self.store.profile.collection.livery();
        self.store.arena.stage.dress(if is_owner { livery } else { livery.for_others() });
    }
}
