//! What every shipped sound must be like, measured on the samples of its file.

mod effects;
mod loops;

use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::sync::LazyLock;

use super::*;

static SHIPPED: LazyLock<SoundFiles> =
    LazyLock::new(|| compile(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).unwrap());

/// The samples of each file in a folder of the bundle, by name.
fn decoded(folder: &str) -> BTreeMap<&'static str, Vec<f64>> {
    let name = |path: &'static str| path.strip_prefix(folder)?.strip_suffix(".pda");
    SHIPPED.iter().filter_map(|(path, file)| Some((name(path)?, decode(file)))).collect()
}

fn decode(file: &[u8]) -> Vec<f64> {
    let wide = |&bytes| f64::from(i16::from_le_bytes(bytes)) / 32_768.0;
    match file.split_at(16) {
        (b"Playdate AUD\x22\x56\x00\x02", data) => data.as_chunks().0.iter().map(wide).collect(),
        (b"Playdate AUD\x6c\x39\x00\x00" | b"Playdate AUD\x22\x56\x00\x00", data) => {
            data.iter().map(|&byte| f64::from(byte) / 128.0 - 1.0).collect()
        }
        (header, _) => panic!("{header:?} is neither an effect's header nor a loop's"),
    }
}

fn rate_of(file: &[u8]) -> f64 {
    u16::from_le_bytes([file[12], file[13]]).into()
}

fn energy(samples: &[f64]) -> f64 {
    samples.iter().map(|sample| sample * sample).sum()
}

fn peak(samples: &[f64]) -> f64 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// The share of the energy that lies below 400 Hz, by a windowed-sinc filter 130 Hz sharp.
fn share_too_low(samples: &[f64], rate: f64) -> f64 {
    const HALF: usize = 256;
    // What is left is so low that every eighth sample gives its energy.
    const STRIDE: usize = 8;
    let cutoff = 2.0 * 400.0 / rate;
    let taps: Vec<f64> = (0..2 * HALF)
        .map(|index| (index as f64 + 0.5 - HALF as f64) * TAU / 2.0)
        .map(|x| (x * cutoff).sin() / x * (0.5 + 0.5 * (x / HALF as f64).cos()))
        .collect();
    let padded = [&[0.0; 2 * HALF], samples, &[0.0; 2 * HALF]].concat();
    let filter = |window: &[f64]| window.iter().zip(&taps).map(|(a, b)| a * b).sum();
    let low: Vec<f64> = padded.windows(taps.len()).step_by(STRIDE).map(filter).collect();
    energy(&low) * STRIDE as f64 / energy(samples)
}

#[test]
fn the_measures_read_a_known_tone() {
    let tone = |hertz: f64| Signal::from_fn(0.2, |time| (TAU * hertz * time).sin());
    assert!((share_too_low(tone(250.0).samples(), signal::RATE) - 1.0).abs() < 0.03);
    assert!(share_too_low(tone(550.0).samples(), signal::RATE) < 0.01);
}

#[test]
fn nine_tenths_of_every_sound_is_above_400_hertz() {
    for (path, file) in SHIPPED.iter() {
        let lost = share_too_low(&decode(file), rate_of(file));
        assert!(lost < 0.1, "{path} has {:.0}% of its energy too low", lost * 100.0);
    }
}

#[test]
fn the_sounds_keep_to_their_budgets() {
    let bytes = |is_counted: fn(&str) -> bool| -> usize {
        SHIPPED.iter().filter(|(path, _)| is_counted(path)).map(|(_, file)| file.len()).sum()
    };
    let loaded_at_launch = bytes(|path| path.starts_with("sounds/") && !path.contains("launch"));
    assert!(loaded_at_launch < 1_000_000, "{loaded_at_launch}");
    assert!(bytes(|_| true) < 10_000_000);
}
