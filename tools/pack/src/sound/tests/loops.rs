//! Tunes and grounds, which stream round and round.

use super::*;
use crate::sound::pda::LOOP_RATE;

const LEAST_STEP: f64 = 1.0 / 128.0;

static TUNES: LazyLock<BTreeMap<&str, Vec<f64>>> = LazyLock::new(|| decoded("tunes/"));
static GROUNDS: LazyLock<BTreeMap<&str, Vec<f64>>> = LazyLock::new(|| decoded("grounds/"));

/// How badly the middle of `samples` is foretold by a predictor that learns as it
/// goes, against the worst anywhere else. A click, a lost sample or a cut-off echo is a surprise.
fn surprise_in_the_middle(samples: &[f64]) -> f64 {
    const ORDER: usize = 48;
    let mut weights = [0.0; ORDER];
    let mut foretell = |window: &[f64]| {
        let (past, now) = (&window[..ORDER], window[ORDER]);
        let error = now - past.iter().zip(weights).map(|(a, b)| a * b).sum::<f64>();
        let step = 0.2 * error / (energy(past) + 1e-4);
        weights.iter_mut().zip(past).for_each(|(weight, sample)| *weight += step * sample);
        error
    };
    let errors: Vec<f64> = samples.windows(ORDER + 1).map(&mut foretell).collect();
    let middle = samples.len() / 2 - ORDER;
    let elsewhere = [&errors[middle / 2..middle - 4], &errors[middle + ORDER..]].concat();
    peak(&errors[middle - 4..middle + ORDER]) / peak(&elsewhere).max(LEAST_STEP)
}

/// The last samples of a loop, and then its first.
fn across_the_join(samples: &[f64], count: usize) -> Vec<f64> {
    [&samples[samples.len() - count..], &samples[..count]].concat()
}

#[test]
fn there_are_six_tunes_of_45_seconds_and_all_are_equally_loud() {
    assert!(TUNES.len() >= 6);
    for (name, samples) in TUNES.iter() {
        assert!(samples.len() as f64 / LOOP_RATE >= 45.0, "{name}");
        let loudness = (energy(samples) / samples.len() as f64).sqrt();
        assert!((loudness / TUNE_LOUDNESS - 1.0).abs() < 0.03, "{name} is {loudness}");
    }
}

#[test]
fn every_loop_joins_without_a_click_or_a_gap_and_never_clips() {
    for (name, samples) in TUNES.iter().chain(GROUNDS.iter()) {
        let surprise = surprise_in_the_middle(&across_the_join(samples, 2000));
        assert!(surprise < 1.3, "{name} clicks: {surprise}");
        let join = across_the_join(samples, 300);
        let level = |part| energy(part).max(300.0 * LEAST_STEP * LEAST_STEP);
        let step = 10.0 * (level(&join[300..]) / level(&join[..300])).log10();
        assert!(step.abs() < 5.0, "{name} jumps by {step} dB");
        assert!(peak(samples) < 0.95, "{name} peaks at {}", peak(samples));
    }
}

#[test]
fn the_measure_finds_a_join_that_is_a_millisecond_out() {
    // The others join in or near a rest.
    for name in ["polska", "ganglat", "vals", "slangpolska", "brudmarsch"] {
        let samples = &TUNES[name];
        let cut = |lost| across_the_join(&samples[..samples.len() - lost], 2000);
        let worst = (10..20).map(|lost| surprise_in_the_middle(&cut(lost))).fold(0.0, f64::max);
        assert!(worst > 1.3, "{name}: {worst}");
    }
}

#[test]
fn a_loop_is_what_playing_on_and_on_would_give() {
    let mut noise = Noise::seeded_by("any");
    let mut lap = Signal::from_fn(3.0, |time| noise.sample() * f64::from(time < 1.0));
    room::add_echo(&mut lap, 1.5, 1.0);
    let mut laps = Signal::silence(4.0);
    (0..4).for_each(|start| laps.add(&lap, start.into()));
    let looped = lap.wrapped(1.0);
    let third_lap = &laps.samples()[2 * looped.samples().len()..];
    assert!(looped.samples().iter().zip(third_lap).all(|(a, b)| (a - b).abs() < 1e-9));
}

#[test]
fn encoding_a_loop_keeps_a_tone_to_the_last_bit_all_the_way_round() {
    let tone = |time: f64| 0.8 * (TAU * 1234.0 * time + 1.0).sin();
    let samples = decode(&pda::endless(&Signal::from_fn(1.0, tone)));
    assert_eq!(samples.len() as f64, LOOP_RATE);
    for (index, sample) in samples.iter().enumerate() {
        assert!((sample - tone(index as f64 / LOOP_RATE)).abs() < 0.6 * LEAST_STEP, "at {index}");
    }
    let too_high = Signal::from_fn(1.0, |time| 0.8 * (TAU * 8500.0 * time).sin());
    assert!(peak(&decode(&pda::endless(&too_high))) < 0.01);
}

#[test]
fn no_ground_falls_silent_where_eight_bits_would_crackle() {
    for (name, samples) in GROUNDS.iter() {
        let quietest = samples.chunks_exact(1470).map(energy).fold(f64::MAX, f64::min);
        assert!((quietest / 1470.0).sqrt() > 0.6 * LEAST_STEP, "{name}");
    }
}
