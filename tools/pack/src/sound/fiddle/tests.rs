use std::f64::consts::TAU;

use super::*;
use crate::sound::abc::{self, WHOLE_NOTE};
use crate::sound::signal::RATE;

fn tune(lines: &str) -> Tune {
    abc::parse(&format!("L:1/4\nQ:1/4=60\n%%room 0.1\nK:C\n{lines}")).unwrap()
}

fn played(lines: &str) -> Signal {
    play(&tune(lines), 0.0, &mut Noise::seeded_by("test"))
}

/// The amplitude at one frequency, in the tenth of a second from `start`.
fn amplitude(signal: &Signal, start: f64, hertz: f64) -> f64 {
    let samples = &signal.samples()[(start * RATE) as usize..][..2205];
    let sum = |wave: fn(f64) -> f64| -> f64 {
        (0..).zip(samples).map(|(at, it)| it * wave(TAU * hertz * f64::from(at) / RATE)).sum()
    };
    sum(f64::sin).hypot(sum(f64::cos))
}

#[test]
fn an_open_string_is_in_tune_and_rich_in_harmonics() {
    let note = played("A");
    let at = |hertz| amplitude(&note, 0.4, hertz);
    assert!(at(880.0) > 2.0 * at(871.0).max(at(889.0)));
    for harmonic in 2..=7 {
        let hertz = 440.0 * f64::from(harmonic);
        assert!(at(hertz) > 0.04 * at(440.0) && at(hertz) > 4.0 * at(hertz + 220.0), "{hertz}");
    }
}

#[test]
fn no_note_of_the_first_position_drops_out_or_leaps_out() {
    let notes = "G ^G A ^A B c ^c d ^d e f ^f g ^g a ^a b c'".split(' ');
    let levels: Vec<f64> = notes.map(|note| played(&format!("{note}/")).loudness()).collect();
    let range = |fold: fn(f64, f64) -> f64| levels.iter().copied().reduce(fold).unwrap();
    assert!(range(f64::max) < 2.5 * range(f64::min), "{levels:?}");
}

#[test]
fn a_polskas_beats_are_uneven_and_its_bars_are_not() {
    let polska = tune("M:3/4\n%%beats 0.75 1.25 1\n%%stamp 1 3\nABc | ABc |");
    let beats = [0, 1, 2, 3, 4].map(|beat| seconds_at(&polska, beat * WHOLE_NOTE / 4));
    assert_eq!(beats, [0.0, 0.75, 2.0, 3.0, 3.75]);
    let stamps = player::stamps(&polska).into_iter().map(|at| at as f32);
    assert_eq!(stamps.collect::<Vec<_>>(), [0.0, 2.0, 3.0, 5.0]);
}

#[test]
fn a_slur_is_one_stroke_and_a_double_stop_is_two() {
    let stops_in_each = |lines| {
        let tune = tune(lines);
        let strokes = player::strokes(&tune, &tune.parts[0], &mut Noise::seeded_by("test"));
        strokes.iter().map(|stroke| stroke.stops.len()).collect::<Vec<_>>()
    };
    assert_eq!(stops_in_each("(ABc) d z [DA]"), [3, 1, 1, 1]);
    assert_eq!(stops_in_each("{cd}B PB !slide!B"), [3, 3, 2]);
    assert_eq!(stops_in_each("(A z B) \"^pizz.\" (AB)"), [1, 1, 1, 1]);
}
