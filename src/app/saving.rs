//! Writes the game: a file at a time in still frames, or all at once when it may never run again.

use super::App;
use crate::base::platform::{Event, Platform};
use crate::career::session::Session;
use crate::play::{Happening, Tick};
use crate::screens::{Route, Store};
use crate::stage::FrameKind;

impl App {
    /// Call once each frame has been played, to ask for a save if it may have changed anything.
    pub(super) fn notice_changes(&mut self, tick: &Tick) {
        let effects = &tick.effects;
        let chose = effects.redraw && tick.input.pushed.any() && !self.is_on_stage();
        if chose || effects.has_changed || effects.frame_kind == Some(FrameKind::Change) {
            self.ask_for_save(tick);
        }
    }

    /// Call once each frame has been painted or held.
    pub(super) fn save_if_still(
        &mut self,
        tick: &mut Tick,
        platform: &mut dyn Platform,
        has_moved: bool,
    ) {
        if self.save_timing.allows(tick, self.ticker.touch, has_moved) {
            self.write_one_file(tick, platform);
        }
    }

    /// The game may never run again, so a throw in the air is counted as far as it can be.
    pub(super) fn save_on(&mut self, event: Event, platform: &mut dyn Platform) {
        self.screens.count_throw_in_air(&mut self.store, event);
        let on_pitch = self.match_on_pitch().is_some();
        let Store { profile, session, saves, .. } = &mut self.store;
        profile.review_feats();
        saves.save(platform, profile, on_pitch.then_some(session));
        self.save_timing.note_chance(false, false);
        if saves.take_written() {
            _ = self.happenings.push(Happening::Saved);
        }
    }

    pub(super) fn match_on_pitch(&self) -> Option<&Session> {
        (self.screens.route() == Route::Game).then_some(&self.store.session)
    }

    #[inline(never)]
    fn ask_for_save(&mut self, tick: &Tick) {
        self.save_timing.ask();
        if self.match_on_pitch().is_some() {
            self.store.saves.note_start(&self.store.session, tick.date);
        }
        // A board may show prizes. The pitch has no time to look for them.
        if !self.is_on_stage() {
            self.store.profile.review_feats();
        }
    }

    #[inline(never)]
    fn write_one_file(&mut self, tick: &mut Tick, platform: &mut dyn Platform) {
        let on_pitch = self.match_on_pitch().is_some();
        let Store { profile, session, saves, .. } = &mut self.store;
        profile.review_feats();
        let progress = saves.save_a_file(platform, profile, on_pitch.then_some(session));
        self.save_timing.note_chance(progress.has_written, progress.has_more);
        self.ticker.has_stalled = progress.has_written;
        self.frame_kind = FrameKind::Change;
        if saves.take_written() {
            tick.note(Happening::Saved);
        }
    }
}
