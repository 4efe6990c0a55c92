//! How much a crash or a reset could lose: what happens between a change and its save.

use std::fmt;

use kubb::App;
use kubb::probe::Happening;
use kubb_script::Device;

/// What has gone by while a change waited.
#[derive(Clone, Copy, Debug, Default)]
pub struct Unsaved {
    pub seconds: f32,
    pub persons_throws: u32,
    pub computers_throws: u32,
}

impl Unsaved {
    /// The most of each.
    pub fn max(self, other: Self) -> Self {
        Self {
            seconds: self.seconds.max(other.seconds),
            persons_throws: self.persons_throws.max(other.persons_throws),
            computers_throws: self.computers_throws.max(other.computers_throws),
        }
    }
}

impl fmt::Display for Unsaved {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { seconds, persons_throws, computers_throws } = self;
        write!(
            f,
            "{seconds:.1} s, {persons_throws} of a person's throws and {computers_throws} of the \
             computer's"
        )
    }
}

#[derive(Default)]
pub struct Exposure {
    pub most: Unsaved,
    now: Unsaved,
}

impl Exposure {
    /// Call after every frame. A throw counts from its release.
    pub fn follow(&mut self, app: &App, device: &Device) {
        let has_thrown = |by_computer| app.happenings().contains(&Happening::Throw { by_computer });
        if app.is_save_due() {
            self.now.seconds += device.frame_micros() as f32 / 1e6;
        } else if self.now.seconds > 0.0 || app.observe().aim.is_some() {
            self.now = Unsaved::default();
        }
        self.now.persons_throws += u32::from(has_thrown(false));
        self.now.computers_throws += u32::from(has_thrown(true));
        self.most = self.most.max(self.now);
    }
}
