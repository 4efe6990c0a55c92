//! Synthesises the recipes and plays the tunes in `assets/sounds`. See `docs/art.md`.
//!
//! Every function beyond arithmetic comes from `libm`, so each host makes the same bytes.

mod abc;
mod bar;
mod fiddle;
mod mix;
mod notes;
mod pda;
mod recipe;
mod room;
mod signal;
#[cfg(test)]
mod tests;
mod throat;
mod voices;
mod wave;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use recipe::{Recipes, within};
use signal::{Noise, Signal};

const FOLDER: &str = "assets/sounds";
/// The speaker cannot play what lies lower, so it would only use up headroom.
const LOWEST_HERTZ: f64 = 280.0;
/// 1 dB below full scale, which leaves room for the device's resampling.
const FULL_LEVEL: f64 = 0.89;
/// The root mean square of every tune: loud, to stand well above the noise of eight bits.
const TUNE_LOUDNESS: f64 = 0.18;
/// That of the loudest tenth of a second of a sting, and of a loop at level 1.
const LOUDEST_MOMENT: f64 = 0.25;
/// Seconds before a tune's first beat, in which the game fades it in.
const TUNE_LEAD_IN: f64 = 0.15;
/// Seconds for which a loop's last sounds may ring on into its start.
const OVERHANG: f64 = 10.0;

/// Paths in the bundle, and their bytes.
type SoundFiles = Vec<(String, Vec<u8>)>;

/// A `.pda` file for each recipe, sting and tune. An error names the file, the place and the cause.
pub fn compile(project_root: &Path) -> Result<SoundFiles> {
    let mut files = SoundFiles::new();
    let mut add = |folder: &str, extension: &str, make: fn(&str, &str) -> Result<SoundFiles>| {
        for name in names_in(&project_root.join(folder), extension).context(folder.to_owned())? {
            let path = format!("{folder}/{name}{extension}");
            let made = || make(&name, &fs::read_to_string(project_root.join(&path))?);
            files.extend(made().context(path.clone())?);
        }
        anyhow::Ok(())
    };
    add(FOLDER, ".toml", |_, text| follow_recipes(text))?;
    add(&format!("{FOLDER}/stings"), ".abc", |name, text| {
        Ok(vec![(path_of("sounds", name)?, pda::effect(&play_sting(name, text)?))])
    })?;
    add(&format!("{FOLDER}/tunes"), ".abc", |name, text| {
        Ok(vec![(path_of("tunes", name)?, pda::endless(&play_tune(name, text)?))])
    })?;
    Ok(files)
}

/// Sorted, and without the extension. A missing folder has none.
fn names_in(folder: &Path, extension: &str) -> Result<Vec<String>> {
    let mut names = Vec::new();
    if folder.exists() {
        for entry in fs::read_dir(folder)? {
            let file = entry?.file_name().to_string_lossy().into_owned();
            // Editors and file managers leave hidden files behind.
            let name = file.strip_suffix(extension).filter(|name| !name.starts_with('.'));
            names.extend(name.map(str::to_owned));
        }
    }
    names.sort();
    Ok(names)
}

fn path_of(folder: &str, name: &str) -> Result<String> {
    let is_plain = |letter| matches!(letter, 'a'..='z' | '0'..='9' | '_');
    ensure!(!name.is_empty() && name.chars().all(is_plain), "a name has only a-z, 0-9 and _");
    Ok(format!("{folder}/{name}.pda"))
}

fn follow_recipes(text: &str) -> Result<SoundFiles> {
    let Recipes { bars, sounds, loops } = toml::from_str(text)?;
    for (name, bar) in &bars {
        bar.check().with_context(|| format!("bar `{name}`"))?;
    }
    let mut files = SoundFiles::new();
    for (name, recipe) in &sounds {
        let make = || {
            within("seconds", recipe.seconds, 0.01..=30.0)?;
            let mut signal = mix::mix(recipe, 0.0, &bars, &mut Noise::seeded_by(name))?;
            signal.saturate(within("drive", recipe.drive.unwrap_or(0.01), 0.01..=5.0)?);
            signal.cut_below(LOWEST_HERTZ);
            signal.fade_ends();
            signal.set_peak(FULL_LEVEL * within("level", recipe.level, 0.0..=1.0)?);
            anyhow::Ok((path_of("sounds", name)?, pda::effect(&signal)))
        };
        files.push(make().with_context(|| format!("sound `{name}`"))?);
    }
    for (name, recipe) in &loops {
        let make = || {
            within("seconds", recipe.seconds, 1.0..=60.0)?;
            ensure!(recipe.drive.is_none(), "a loop has no `drive`");
            let signal = mix::mix(recipe, OVERHANG, &bars, &mut Noise::seeded_by(name))?;
            let mut signal = close_loop(signal, recipe.seconds);
            let level = LOUDEST_MOMENT * within("level", recipe.level, 0.0..=1.0)?;
            signal.amplify(level / signal.loudest_moment(), FULL_LEVEL);
            Ok((path_of("grounds", name)?, pda::endless(&signal)))
        };
        files.push(make().with_context(|| format!("loop `{name}`"))?);
    }
    Ok(files)
}

fn play_sting(name: &str, text: &str) -> Result<Signal> {
    let tune = abc::parse(text)?;
    let seconds = within("seconds", fiddle::seconds_at(&tune, tune.length()), 0.1..=5.0)?;
    let mut signal = Signal::silence(seconds + 0.45);
    signal.add(&fiddle::play(&tune, 0.0, &mut Noise::seeded_by(name)), 0.0);
    signal.cut_below(LOWEST_HERTZ);
    signal.fade_ends();
    signal.amplify(LOUDEST_MOMENT / signal.loudest_moment(), FULL_LEVEL);
    Ok(signal)
}

fn play_tune(name: &str, text: &str) -> Result<Signal> {
    let tune = abc::parse(text)?;
    let seconds = within("seconds", fiddle::seconds_at(&tune, tune.length()), 1.0..=300.0)?;
    let played = fiddle::play(&tune, TUNE_LEAD_IN, &mut Noise::seeded_by(name));
    let mut signal = close_loop(played, seconds);
    signal.amplify(TUNE_LOUDNESS / signal.loudness(), FULL_LEVEL);
    Ok(signal)
}

/// Filters first: all that has a memory must be done before the end is laid over the start.
fn close_loop(mut signal: Signal, seconds: f64) -> Signal {
    signal.cut_below(LOWEST_HERTZ);
    signal.wrapped(seconds)
}
