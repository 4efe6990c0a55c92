//! Fiddles that play a tune: a player's strokes drive strings, which sound through a wooden body.

mod body;
mod player;
mod string;
#[cfg(test)]
mod tests;

use super::abc::Tune;
use super::room;
use super::signal::{Noise, Resonance, Signal};
pub use player::seconds_at;

/// Each fiddle's loudness, and the pitch of its body's resonances, against the first's.
const FIDDLES: [(f64, f64); 3] = [(1.0, 1.0), (0.55, 0.95), (0.7, 1.04)];
/// A heel on a board floor, raised into the speaker's range.
const STAMP: [Resonance; 3] = [
    Resonance { hertz: 330.0, amplitude: 0.5, decay: 0.016 },
    Resonance { hertz: 520.0, amplitude: 0.4, decay: 0.011 },
    Resonance { hertz: 870.0, amplitude: 0.25, decay: 0.006 },
];
/// The echo's level against the fiddles', for each second that it lasts.
const ECHO: f64 = 0.2;

/// The first beat falls `lead_in` seconds in, and the strings and the room ring on after the last.
pub fn play(tune: &Tune, lead_in: f64, noise: &mut Noise) -> Signal {
    let seconds = lead_in + seconds_at(tune, tune.length()) + 0.3 + tune.manner.room;
    let mut band = Signal::silence(seconds);
    for (notes, (gain, body_pitch)) in tune.parts.iter().zip(FIDDLES) {
        let mut bridge = Signal::silence(seconds);
        for stroke in player::strokes(tune, notes, noise) {
            bridge.add(&string::sound(&stroke, noise), lead_in + stroke.start);
        }
        body::resonate(&mut bridge, body_pitch, gain);
        band.add(&bridge, 0.0);
    }
    let loudness = band.loudness();
    for at in player::stamps(tune) {
        let force = 3.4 * loudness * (1.0 + 0.2 * noise.sample());
        for mode in STAMP {
            band.ring(Resonance { amplitude: mode.amplitude * force, ..mode }, lead_in + at);
        }
    }
    room::add_echo(&mut band, tune.manner.room, ECHO * tune.manner.room);
    band
}
