//! What every shipped sound must be like, measured on its samples.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use super::*;

const SHIPPED_TEXT: &str = include_str!("../../../../assets/sounds/sounds.toml");
static SHIPPED: LazyLock<BTreeMap<String, Signal>> =
    LazyLock::new(|| synthesise(SHIPPED_TEXT).unwrap());

fn energy(samples: &[f64]) -> f64 {
    samples.iter().map(|sample| sample * sample).sum()
}

/// The share of the energy that lies below `hertz`, by a windowed-sinc filter 130 Hz sharp.
fn share_below(signal: &Signal, hertz: f64) -> f64 {
    const HALF: usize = 256;
    // What is left is so low that every eighth sample gives its energy.
    const STRIDE: usize = 8;
    let cutoff = 2.0 * hertz / RATE;
    let taps: Vec<f64> = (0..2 * HALF)
        .map(|index| (index as f64 + 0.5 - HALF as f64) * TAU / 2.0)
        .map(|x| (x * cutoff).sin() / x * (0.5 + 0.5 * (x / HALF as f64).cos()))
        .collect();
    let padded = [&[0.0; 2 * HALF], signal.samples(), &[0.0; 2 * HALF]].concat();
    let filter = |window: &[f64]| window.iter().zip(&taps).map(|(a, b)| a * b).sum();
    let low: Vec<f64> = padded.windows(taps.len()).step_by(STRIDE).map(filter).collect();
    energy(&low) * STRIDE as f64 / energy(signal.samples())
}

/// The root-mean-square frequency, from the energy of the differences between samples.
fn brightness(name: &str) -> f64 {
    let samples = SHIPPED[name].samples();
    let slopes: Vec<f64> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
    ((energy(&slopes) / energy(samples)).sqrt() / 2.0).asin() * 2.0 * RATE / TAU
}

#[test]
fn the_measures_read_a_known_tone() {
    let tone = |hertz: f64| Signal::from_fn(0.2, |time| (TAU * hertz * time).sin());
    assert!((share_below(&tone(250.0), 400.0) - 1.0).abs() < 0.03);
    assert!(share_below(&tone(550.0), 400.0) < 0.01);
}

#[test]
fn nine_tenths_of_every_sound_is_above_400_hertz() {
    for (name, signal) in SHIPPED.iter() {
        let lost = share_below(signal, 400.0);
        assert!(lost < 0.1, "{name} has {:.0}% of its energy too low", lost * 100.0);
    }
}

#[test]
fn no_sound_clips_clicks_or_is_cut_short() {
    for (name, signal) in SHIPPED.iter() {
        let (samples, peak) = (signal.samples(), signal.peak());
        assert!((0.15..0.9).contains(&peak), "{name} peaks at {peak}");
        assert_eq!([samples[0], samples[samples.len() - 1]], [0.0; 2], "{name}");
        let offset = samples.iter().sum::<f64>() / samples.len() as f64;
        assert!(offset.abs() < 0.001, "{name} is off centre by {offset}");
        let tail = &samples[samples.len() - (samples.len() / 4).min(5000)..];
        assert!(tail.iter().all(|sample| sample.abs() < 0.12 * peak), "{name} is cut short");
    }
}

#[test]
fn a_hard_knock_peaks_within_a_frame_and_is_brighter_than_a_soft_one() {
    let pairs: Vec<_> = SHIPPED.keys().filter_map(|name| name.strip_suffix("_hard")).collect();
    assert_eq!(pairs.len(), 8);
    for pair in pairs {
        let (hard, soft) = (format!("{pair}_hard"), format!("{pair}_soft"));
        assert!(brightness(&hard) > 1.1 * brightness(&soft), "{pair}");
        let onset = &SHIPPED[&hard].samples()[..(0.02 * RATE) as usize];
        assert!(onset.iter().any(|sample| sample.abs() == SHIPPED[&hard].peak()), "{pair}");
    }
}

#[test]
fn the_king_is_deeper_and_bigger_than_other_wood() {
    for other in ["baton_kubb_hard", "kubb_kubb_hard", "baton_baton_hard", "stake_hard"] {
        assert!(brightness("king_hard") < 0.8 * brightness(other), "{other}");
        assert!(energy(SHIPPED["king_hard"].samples()) > 2.0 * energy(SHIPPED[other].samples()));
    }
}

#[test]
fn the_sounds_keep_to_their_budget() {
    let bytes = |name: &String| pda(&SHIPPED[name]).len();
    let effects = SHIPPED.keys().filter(|name| !["title_tune", "launch"].contains(&name.as_str()));
    assert!(effects.map(bytes).sum::<usize>() < 400_000);
    assert!((10.0..15.0).contains(&(SHIPPED["title_tune"].samples().len() as f64 / RATE)));
}

fn one_layer(layer: &str) -> Result<BTreeMap<String, Signal>> {
    synthesise(&format!("[sounds.tap]\nseconds = 0.02\nlevel = 1\nlayers = [{{ {layer} }}]"))
}

/// A host whose arithmetic differs fails here.
#[test]
fn every_host_makes_the_same_file() {
    let layer = "kind = 'noise', hertz = 900, to = 2000, q = 2, attack = 0.001, decay = 0.01";
    let file = pda(&one_layer(layer).unwrap()["tap"]);
    assert_eq!(file[..16], *b"Playdate AUD\x22\x56\x00\x02");
    assert_eq!(file.len(), 16 + 2 * 441);
    let mut checksum = flate2::Crc::new();
    checksum.update(&file);
    assert_eq!(checksum.sum(), 3_032_283_496);
}

#[test]
fn a_bad_recipe_is_refused_with_its_cause() {
    for (layer, cause) in [
        ("kind = 'thump', hertz = 0, decay = 1", "sound `tap`: layer 1: `hertz` is 0, but must"),
        ("kind = 'thump', hertz = 500, decay = nan", "`decay` is NaN"),
        ("kind = 'thump', hertz = 500, decay = 1, at = 2", "`at` is 2"),
        ("kind = 'thump', hertz = 500, decay = 1, gain = 0", "it is silent"),
        ("kind = 'thump', hertz = 500, decay = 1, gian = 1", "unknown field `gian`"),
        ("kind = 'strike', bar = 'oak', contact = 1, place = 0", "there is no bar `oak`"),
        ("kind = 'notes', step = 1, decay = 1, notes = 'A4:1 A4:1'", "after the sound has ended"),
        ("kind = 'bell'", "unknown variant `bell`"),
    ] {
        let error = format!("{:#}", one_layer(layer).unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}
