//! The one slow beat that all idle motion keeps, and the scenery's part in it.

use super::{Cast, Role};
use crate::base::space::Offset;
use crate::base::time::Millis;
use crate::view::Scenery;
use crate::world::ground::Ground;

/// Just over four frames, so that three in every four are still.
const BEAT: Millis = 140;

pub struct Ambience {
    pub wind: Offset,
    beat: u32,
    into_beat: Millis,
    shown: Option<(Ground, u32, f32)>,
}

impl Ambience {
    pub(super) const fn new() -> Self {
        Self { wind: Offset::new(0.0, 0.0), beat: 0, into_beat: 0, shown: None }
    }

    /// The scenery moves on even beats and people on odd ones, so no frame sends the rows of both.
    pub const fn beat(&self) -> u32 {
        self.beat
    }

    /// The beat that begins in a frame of this length, if it is one of the players'. They and the
    /// onlookers take the odd beats in turn.
    pub fn players_beat(&self, elapsed: Millis) -> Option<u32> {
        self.coming_beat(elapsed).filter(|beat| beat % 4 == 1)
    }

    /// The same for the onlookers, counted in their own beats.
    pub fn onlookers_beat(&self, elapsed: Millis) -> Option<u32> {
        self.coming_beat(elapsed).filter(|beat| beat % 4 == 3).map(|beat| beat / 4)
    }

    fn coming_beat(&self, elapsed: Millis) -> Option<u32> {
        (self.into_beat + elapsed >= BEAT).then(|| self.beat.wrapping_add(1))
    }

    /// Leave it uncalled during a swing, and all stands still.
    pub const fn pass(&mut self, elapsed: Millis) {
        self.into_beat += elapsed;
        if self.into_beat >= BEAT {
            // A late frame must not bring two beats close together.
            self.into_beat %= BEAT;
            self.beat = self.beat.wrapping_add(1);
        }
    }

    pub(super) fn direct(&mut self, cast: &mut Cast, ground: Ground) {
        let now = (ground, self.beat() / 2, self.wind.x);
        let before = self.shown.replace(now);
        let is_same_book = || before.is_some_and(|(was, _, wind)| (was, wind) == (ground, now.2));
        if before != Some(now) && (!is_same_book() || would_show(cast, now)) {
            turn_page(cast, now);
        }
    }
}

/// Whether this page differs from the last in anything that is in view.
#[inline(never)]
fn would_show(cast: &Cast, (ground, page, wind): (Ground, u32, f32)) -> bool {
    (0..).map(Role::Ambient).zip(Scenery::of(ground).motions).any(|(role, motion)| {
        cast.is_in_view(role) && !cast.is_played_by(role, motion.prop(page, wind))
    })
}

#[inline(never)]
fn turn_page(cast: &mut Cast, (ground, page, wind): (Ground, u32, f32)) {
    let motions = Scenery::of(ground).motions;
    debug_assert!(motions.len() <= Role::AMBIENT.into());
    for number in 0..Role::AMBIENT {
        match motions.get(usize::from(number)) {
            Some(motion) => cast.show(Role::Ambient(number), motion.prop(page, wind)),
            None => cast.hide(Role::Ambient(number)),
        }
    }
}
