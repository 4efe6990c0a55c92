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

    /// The odd beat that begins in a frame of this length, if one does.
    pub fn peoples_beat(&self, elapsed: Millis) -> Option<u32> {
        (self.into_beat + elapsed >= BEAT && self.beat.is_multiple_of(2)).then(|| self.beat + 1)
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
        if self.shown.replace(now) != Some(now) {
            turn_page(cast, now);
        }
    }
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
