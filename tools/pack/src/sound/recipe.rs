//! The shape of a file of recipes. Times are in seconds and frequencies in hertz.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::bar::Bar;
use super::signal::HIGHEST_HERTZ;
use super::throat::ThroatCall;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipes {
    #[serde(default)]
    pub bars: BTreeMap<String, Bar>,
    #[serde(default)]
    pub sounds: BTreeMap<String, Recipe>,
    #[serde(default)]
    pub loops: BTreeMap<String, Recipe>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub seconds: f64,
    /// From 0 to 1: a sound's peak, or the loudness of a loop's loudest moment.
    pub level: f64,
    /// How far the peaks are rounded off, which makes a knock louder at the same level.
    pub drive: Option<f64>,
    /// The time for an echo to fall by 60 dB.
    pub room: Option<f64>,
    pub layers: Vec<SoundLayer>,
}

#[derive(Deserialize)]
pub struct SoundLayer {
    #[serde(default)]
    pub at: f64,
    /// Later starts, each a little softer by chance.
    #[serde(default)]
    pub again: Vec<f64>,
    /// At each start: so many blows, so far apart, dying away.
    pub roll: Option<(u8, f64)>,
    /// Without it, the layer runs to the end of the recipe.
    pub lasts: Option<f64>,
    /// The layer's peak, against the others'.
    #[serde(default = "one")]
    pub gain: f64,
    #[serde(flatten)]
    pub voice: Instrument,
}

/// A `decay` is the time to fall to 1/e.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Instrument {
    /// A bar rings. A longer `contact` is a softer blow; `place` runs from end (0) to end (1).
    Strike { bar: String, contact: f64, place: f64 },
    /// One damped tone: the air that a stopping block pushes aside, or the ground's thud.
    Thump { hertz: f64, decay: f64 },
    /// A band of noise that glides `to` another, in `grains` a second if it crunches.
    Noise { hertz: f64, to: Option<f64>, q: f64, attack: f64, decay: f64, grains: Option<f64> },
    /// Tuned wooden bars. `step` is the time of a note of length 1, and `decay` that of A5.
    Notes { step: f64, decay: f64, notes: String },
    /// A cast bell whose strike note is `hertz`.
    Bell { hertz: f64, decay: f64 },
    /// Wind or water: noise that passes through the levels in `swells` and back to the first. At a
    /// level of 1 it is `rise` octaves higher.
    Wash { hertz: f64, q: f64, swells: Vec<f64>, rise: f64 },
    /// A bird, a beast or a crowd.
    Call(ThroatCall),
    /// People talking.
    Chatter { throats: u8 },
}

fn one() -> f64 {
    1.0
}

pub fn audible(name: &str, hertz: f64) -> Result<f64> {
    within(name, hertz, 20.0..=HIGHEST_HERTZ)
}

pub fn within(name: &str, value: f64, range: RangeInclusive<f64>) -> Result<f64> {
    let (low, high) = (range.start(), range.end());
    ensure!(range.contains(&value), "`{name}` is {value}, but must be from {low} to {high}");
    Ok(value)
}
