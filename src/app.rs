//! The whole game, as a host sees it.

use crate::platform::{Event, Platform};

/// Too big for the device's stack: keep it in a `static`.
pub struct App {
    frames: u32,
}

impl App {
    #[allow(clippy::new_without_default)]
    pub const fn new() -> Self {
        Self { frames: 0 }
    }

    /// Call once, before the first update.
    pub fn launch(&mut self, platform: &mut dyn Platform) {
        platform.set_frame_rate(30);
    }

    /// Plays one frame, and says whether any row was marked.
    pub fn update(&mut self, platform: &mut dyn Platform) -> bool {
        let input = platform.input();
        self.frames += 1 + u32::from(input.held.0);
        platform.frame().fill(self.frames);
        platform.mark_rows(0, 239);
        true
    }

    pub fn handle(&mut self, _event: Event, _platform: &mut dyn Platform) {}
}
