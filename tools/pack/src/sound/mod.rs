//! Synthesises the sounds that `assets/sounds/sounds.toml` describes. See `docs/sound.md`.
//!
//! Every function beyond arithmetic comes from `libm`, so each host makes the same bytes.

mod bar;
mod notes;
mod recipe;
mod signal;
#[cfg(test)]
mod tests;
mod voices;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use bar::Bar;
use recipe::{Recipe, Recipes, within};
use signal::{Noise, RATE, Signal};

const FOLDER: &str = "assets/sounds";
const RECIPES: &str = "assets/sounds/sounds.toml";
/// The speaker cannot play what lies lower, so it would only use up headroom.
const LOWEST_HERTZ: f64 = 280.0;
/// 1 dB below full scale, which leaves room for the device's resampling.
const FULL_LEVEL: f64 = 0.89;
/// Twelve bits in sixteen: the noise is 72 dB down, and the zip is smaller.
const SAMPLE_STEP: f64 = 16.0;
const PDA_MONO_16_BIT: u8 = 2;

/// A `sounds/NAME.pda` file for each recipe. An error names the file, the sound and the cause.
pub fn compile(project_root: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    if !project_root.join(FOLDER).exists() {
        return Ok(Vec::new());
    }
    let text = std::fs::read_to_string(project_root.join(RECIPES)).context(RECIPES)?;
    let sounds = synthesise(&text).context(RECIPES)?;
    Ok(sounds.iter().map(|(name, signal)| (format!("sounds/{name}.pda"), pda(signal))).collect())
}

fn synthesise(text: &str) -> Result<BTreeMap<String, Signal>> {
    let Recipes { bars, sounds } = toml::from_str(text)?;
    for (name, bar) in &bars {
        bar.check().with_context(|| format!("bar `{name}`"))?;
    }
    let sounds = sounds.into_iter().map(|(name, recipe)| {
        let signal = mix(&name, &recipe, &bars).with_context(|| format!("sound `{name}`"))?;
        Ok((name, signal))
    });
    sounds.collect()
}

fn mix(name: &str, recipe: &Recipe, bars: &BTreeMap<String, Bar>) -> Result<Signal> {
    let is_plain = |letter| matches!(letter, 'a'..='z' | '0'..='9' | '_');
    ensure!(!name.is_empty() && name.chars().all(is_plain), "a name has only a-z, 0-9 and _");
    let seconds = within("seconds", recipe.seconds, 0.01..=30.0)?;
    let mut noise = Noise::seeded_by(name);
    let mut mix = Signal::silence(seconds);
    for (number, layer) in (1..).zip(&recipe.layers) {
        let mut add = || {
            let at = within("at", layer.at, 0.0..=seconds)?;
            let mut voice = voices::render(&layer.voice, seconds - at, bars, &mut noise)?;
            voice.set_peak(within("gain", layer.gain, 0.0..=10.0)?);
            mix.add(&voice, at);
            anyhow::Ok(())
        };
        add().with_context(|| format!("layer {number}"))?;
    }
    ensure!(mix.peak() > 0.0, "it is silent");
    mix.saturate(within("drive", recipe.drive, 0.01..=5.0)?);
    mix.cut_below(LOWEST_HERTZ);
    mix.fade_ends();
    mix.set_peak(FULL_LEVEL * within("level", recipe.level, 0.0..=1.0)?);
    Ok(mix)
}

fn pda(signal: &Signal) -> Vec<u8> {
    let mut file = b"Playdate AUD".to_vec();
    file.extend(&(RATE as u32).to_le_bytes()[..3]);
    file.push(PDA_MONO_16_BIT);
    for sample in signal.samples() {
        let steps = libm::round(sample * f64::from(i16::MAX) / SAMPLE_STEP);
        file.extend(((steps * SAMPLE_STEP) as i16).to_le_bytes());
    }
    file
}
