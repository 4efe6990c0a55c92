//! Tells when a player is thinking, from their input and not from what the game says of a frame.

use kubb_desktop::Headless;

use crate::watched::Moment;

/// The camera has settled this long after the last input.
const SETTLING_MICROS: u64 = 2_000_000;

#[derive(Default)]
pub(crate) struct Idleness {
    crank_angle: f32,
    micros: u64,
}

impl Idleness {
    /// Call it after everything that the game is asked to do.
    pub fn is_thinking(&mut self, game: &Headless, moment: Moment) -> bool {
        let device = &game.console.device;
        let is_idle = moment == Moment::Update
            && game.app.observe().aim.is_some()
            && device.buttons() == Default::default()
            && device.crank_angle() == self.crank_angle;
        self.crank_angle = device.crank_angle();
        self.micros = if is_idle { self.micros + device.frame_micros() } else { 0 };
        self.micros > SETTLING_MICROS
    }
}
