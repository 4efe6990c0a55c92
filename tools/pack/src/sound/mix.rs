//! Adds up a recipe's layers.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::bar::Bar;
use super::recipe::{Recipe, SoundLayer, within};
use super::signal::{Noise, Signal};
use super::{room, voices};

/// The echo's level against the sound's.
const ECHO: f64 = 0.45;

/// The layers, unscaled. What rings on past the recipe's `seconds` is kept for `overhang` more.
pub fn mix(
    recipe: &Recipe,
    overhang: f64,
    bars: &BTreeMap<String, Bar>,
    noise: &mut Noise,
) -> Result<Signal> {
    let mut mix = Signal::silence(recipe.seconds + overhang);
    for (number, layer) in (1..).zip(&recipe.layers) {
        add_layer(&mut mix, layer, recipe.seconds, bars, noise)
            .with_context(|| format!("layer {number}"))?;
    }
    ensure!(mix.peak() > 0.0, "it is silent");
    if let Some(seconds) = recipe.room {
        room::add_echo(&mut mix, within("room", seconds, 0.1..=3.0)?, ECHO);
    }
    Ok(mix)
}

fn add_layer(
    mix: &mut Signal,
    layer: &SoundLayer,
    seconds: f64,
    bars: &BTreeMap<String, Bar>,
    noise: &mut Noise,
) -> Result<()> {
    let gain = within("gain", layer.gain, 0.0..=10.0)?;
    let (times, every) = layer.roll.unwrap_or((1, 0.0));
    within("roll", every, 0.0..=seconds)?;
    for (index, &at) in [layer.at].iter().chain(&layer.again).enumerate() {
        within(if index == 0 { "at" } else { "again" }, at, 0.0..=seconds)?;
        let lasts = layer.lasts.map_or(Ok(seconds - at), |it| within("lasts", it, 0.001..=10.0))?;
        let gain = gain * if index == 0 { 1.0 } else { 1.0 - 0.4 * noise.chance() };
        for blow in 0..times {
            let mut voice = voices::render(&layer.voice, lasts, bars, noise)?;
            if layer.lasts.is_some() {
                voice.fade_ends();
            }
            voice.set_peak(gain * (1.0 - 0.6 * f64::from(blow) / f64::from(times)));
            mix.add(&voice, at + f64::from(blow) * every);
        }
    }
    Ok(())
}
