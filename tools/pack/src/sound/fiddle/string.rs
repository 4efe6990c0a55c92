//! A string's pull on the bridge. Under a bow it sticks and slips once a period: a sawtooth.

use std::f64::consts::{PI, TAU};

use super::player::BowStroke;
use crate::sound::signal::{Noise, RATE, Signal};
use crate::sound::wave::{Oscillator, ease};

/// Pitch, level and tone are worked out once in this many samples.
const BLOCK: usize = 48;
const BLOCK_SECONDS: f64 = BLOCK as f64 / RATE;
/// Seconds to fall to 1/e once the bow has left a stopped string or an open one, or after a pluck.
const STOPPED_RING: f64 = 0.028;
const OPEN_RING: f64 = 0.075;
const PLUCKED_RING: f64 = 0.11;
/// The hiss of the rosin against the tone, in a steady note and as the bow first grips.
const HISS: f64 = 0.07;
const SCRATCH: f64 = 0.55;

/// The state of the bow in one block.
struct BowTouch {
    level: f64,
    /// Above this the harmonics fall away.
    bright_hertz: f64,
    hiss: f64,
    /// In semitones: a string that is pressed hard or plucked starts out of tune.
    bend: f64,
}

pub fn sound(stroke: &BowStroke, noise: &mut Noise) -> Signal {
    let ring = match stroke.stops.last() {
        _ if stroke.is_plucked => PLUCKED_RING,
        Some(stop) if stop.is_open => OPEN_RING,
        _ => STOPPED_RING,
    };
    let held = if stroke.is_plucked { 0.0 } else { stroke.length };
    let mut signal = Signal::silence(held + 6.0 * ring);
    let mut string = Oscillator::default();
    let vibrato_hertz = 5.8 + 0.5 * noise.sample();
    let (mut stop, mut pitch) = (0, stroke.stops[0].pitch);
    let (mut level, mut smoothed, mut drift, mut waver) = (0.0, 0.0, 0.0, 0.0);
    for (index, block) in signal.samples_mut().chunks_mut(BLOCK).enumerate() {
        let time = index as f64 * BLOCK_SECONDS;
        while stroke.stops.get(stop + 1).is_some_and(|next| next.at <= time) {
            stop += 1;
        }
        let finger = stroke.stops[stop];
        pitch += (finger.pitch - pitch) * BLOCK_SECONDS / (BLOCK_SECONDS + finger.glide);
        // No hand is steady, and a perfectly steady note sounds like an organ.
        drift += 0.04 * (0.25 * noise.sample() - drift);
        waver += 0.02 * (0.9 * noise.sample() - waver);
        let since = time - finger.at;
        let vibrato =
            finger.vibrato * ease((since - 0.1) / 0.25) * libm::sin(TAU * vibrato_hertz * since);
        let touch = if stroke.is_plucked { plucked(time) } else { bowed(stroke, time, ring) };
        let hertz = 440.0 * libm::exp2((pitch + vibrato + drift + touch.bend - 69.0) / 12.0);

        // The string loses a little as each finger lands on it.
        let dip =
            if stop > 0 && finger.glide < 0.01 { 0.7 + 0.3 * ease(since / 0.03) } else { 1.0 };
        let step = (stroke.force * touch.level * dip * (1.0 + waver) - level) / BLOCK as f64;
        let follow = 1.0 - libm::exp(-TAU * touch.bright_hertz / RATE);
        for sample in block {
            let saw = string.sawtooth(hertz);
            // The hiss comes in pulses, loudest round each slip.
            let pull = saw + touch.hiss * noise.sample() * (0.4 + saw * saw);
            smoothed += follow * (pull - smoothed);
            level += step;
            *sample = smoothed * level;
        }
    }
    signal
}

fn bowed(stroke: &BowStroke, time: f64, ring: f64) -> BowTouch {
    let attack = (0.06 - 0.04 * stroke.bite).min(0.4 * stroke.length);
    let grip = stroke.bite / (1.0 + time * time / 0.0009);
    let on_string = time.min(stroke.length);
    // A long bow swells in its middle; a short one is loudest at its start.
    let swell = 0.3 * ease(stroke.length / 1.2) * libm::sin(PI * on_string / stroke.length);
    let accent = 0.45 * stroke.bite / (1.0 + on_string / 0.09);
    let left = if time > on_string { libm::exp((on_string - time) / ring) } else { 1.0 };
    // The bow slows before it turns, which parts one note from the next.
    let slowing = 0.55 + 0.45 * ease((stroke.length - on_string) / (0.3 * stroke.length).min(0.06));
    let pressure = (0.75 + swell + accent) * slowing * left;
    BowTouch {
        level: ease(time / attack) * pressure,
        bright_hertz: 900.0 + 3200.0 * pressure * stroke.force * ease(0.3 + time / attack),
        hiss: (HISS + SCRATCH * grip) * left,
        bend: -0.14 * grip,
    }
}

fn plucked(time: f64) -> BowTouch {
    let left = libm::exp(-time / PLUCKED_RING);
    let snap = left * left * left;
    BowTouch { level: 1.9 * left, bright_hertz: 350.0 + 1900.0 * snap, hiss: 0.0, bend: 0.1 * snap }
}
