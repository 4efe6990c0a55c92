//! The player: when each note really falls, how hard it is bowed, and what the fingers add.

use crate::sound::abc::{Note, Ornament, Semitones, Tune, TuneTicks};
use crate::sound::signal::Noise;

/// Seconds for a grace note, and for each note of a trill.
const GRACE: f64 = 0.048;
const TRILL: f64 = 0.066;
/// Seconds for the pitch to get most of the way, when a finger drops, slides or falls away.
const FINGER: f64 = 0.004;
const SLIDE: f64 = 0.055;
const FALL: f64 = 0.7;
/// The bow stops for this long as it turns.
const BOW_CHANGE: f64 = 0.016;
const OPEN_STRINGS: [Semitones; 4] = [55.0, 62.0, 69.0, 76.0];

/// What one string does in one bow, or after one pluck. Times are in seconds.
#[derive(Debug)]
pub struct BowStroke {
    pub start: f64,
    pub length: f64,
    /// About 1.
    pub force: f64,
    /// How hard the bow digs in at the start, from 0 to 1.
    pub bite: f64,
    pub is_plucked: bool,
    pub stops: Vec<StoppedNote>,
}

/// A finger on the string.
#[derive(Clone, Copy, Debug)]
pub struct StoppedNote {
    /// From the start of the stroke.
    pub at: f64,
    pub pitch: Semitones,
    pub glide: f64,
    pub vibrato: Semitones,
    pub is_open: bool,
}

/// The time of a place in the score, with the tune's uneven beats.
pub fn seconds_at(tune: &Tune, tick: TuneTicks) -> f64 {
    let Some(bar) = tune.metre.map(|metre| metre.bar()) else {
        return f64::from(tick) * tune.seconds_a_tick;
    };
    let beats = &tune.manner.beats;
    let place = f64::from(tick % bar) * beats.len() as f64 / f64::from(bar);
    let passed =
        beats[..place as usize].iter().sum::<f64>() + beats[place as usize] * place.fract();
    let bars = f64::from(tick / bar) + passed / beats.iter().sum::<f64>();
    bars * f64::from(bar) * tune.seconds_a_tick
}

/// When the foot falls.
pub fn stamps(tune: &Tune) -> Vec<f64> {
    let Some(metre) = tune.metre else { return Vec::new() };
    let in_bar = |start: TuneTicks| {
        let tick = move |beat: &f64| start + ((beat - 1.0) * f64::from(metre.beat)) as TuneTicks;
        tune.manner.stamps.iter().map(move |beat| seconds_at(tune, tick(beat)))
    };
    (0..tune.length()).step_by(metre.bar() as usize).flat_map(in_bar).collect()
}

pub fn strokes(tune: &Tune, notes: &[Note], noise: &mut Noise) -> Vec<BowStroke> {
    let mut strokes: Vec<BowStroke> = Vec::new();
    // The strokes that a slur would carry on, for the upper string and the lower.
    let mut sounding: Vec<usize> = Vec::new();
    let (mut tick, mut is_down_bow) = (0, false);
    for note in notes {
        let start = (seconds_at(tune, tick) + 0.006 * noise.sample()).max(0.0);
        let written = seconds_at(tune, tick + note.length) - start;
        let length = if note.is_staccato { 0.5 * written } else { written - BOW_CHANGE }.max(0.01);
        let stress = stress(tune, tick, note);
        if !note.is_slurred || note.is_plucked {
            sounding.clear();
            // A player finds a down-bow for each strong beat.
            is_down_bow = !is_down_bow || stress >= 1.0;
        }
        sounding.truncate(note.pitches.len());
        for (string, &pitch) in note.pitches.iter().enumerate() {
            if string == sounding.len() {
                let weight = [1.0, 0.5][string] * if is_down_bow { 1.0 } else { 0.9 };
                let force = weight * (0.8 + 0.2 * stress) * (1.0 + 0.06 * noise.sample());
                sounding.push(strokes.len());
                strokes.push(BowStroke {
                    start,
                    length,
                    force: force * libm::exp10(note.decibels / 20.0),
                    bite: (0.25 + 0.4 * stress + 0.3 * f64::from(note.is_staccato)).min(1.0),
                    is_plucked: note.is_plucked,
                    stops: Vec::new(),
                });
            }
            let stroke = &mut strokes[sounding[string]];
            let held = hold(tune, pitch, start - stroke.start, length, noise);
            stroke.length = held.at + length;
            finger(&mut stroke.stops, note, held, length, string == 0);
        }
        tick += note.length;
    }
    strokes
}

/// 1 on the first beat of a bar, and 0 between beats.
fn stress(tune: &Tune, tick: TuneTicks, note: &Note) -> f64 {
    match tune.metre {
        _ if note.is_accented => 1.6,
        Some(metre) if tick.is_multiple_of(metre.bar()) => 1.0,
        Some(metre) if tick.is_multiple_of(metre.beat) => 0.6,
        Some(_) => 0.0,
        None => 0.3,
    }
}

/// An open string is true and still. A stopped one is a few cents out, and a long one shakes.
fn hold(tune: &Tune, pitch: Semitones, at: f64, length: f64, noise: &mut Noise) -> StoppedNote {
    let is_open = OPEN_STRINGS.contains(&pitch);
    let shakes = !is_open && length > 0.28;
    StoppedNote {
        at,
        pitch: pitch + if is_open { 0.0 } else { 0.04 * noise.sample() },
        glide: FINGER,
        vibrato: if shakes { tune.manner.vibrato_cents / 100.0 } else { 0.0 },
        is_open,
    }
}

/// Adds a note with its ornaments. The lower string of two follows only a slide or a fall.
fn finger(
    stops: &mut Vec<StoppedNote>,
    note: &Note,
    held: StoppedNote,
    length: f64,
    is_upper: bool,
) {
    let brief = |at, pitch| StoppedNote { at, pitch, vibrato: 0.0, is_open: false, ..held };
    let mut quick = if is_upper { note.graces.clone() } else { Vec::new() };
    let mut each = GRACE;
    match note.ornament {
        Some(Ornament::Mordent) if is_upper => quick.extend([held.pitch, note.neighbour]),
        Some(Ornament::Trill) if is_upper => {
            let shakes = ((0.35 * length / TRILL) as usize).max(1);
            quick.extend([held.pitch, note.neighbour].repeat(shakes));
            each = TRILL;
        }
        _ => {}
    }
    let each = each.min(0.7 * length / quick.len().max(1) as f64);
    let mut at = held.at;
    for pitch in quick {
        stops.push(brief(at, pitch));
        at += each;
    }
    match note.ornament {
        Some(Ornament::Slide) => stops.extend([
            brief(at, held.pitch - 1.3),
            StoppedNote { at: at + 0.02, glide: SLIDE, ..held },
        ]),
        Some(Ornament::Fall) => stops.extend([
            StoppedNote { at, ..held },
            StoppedNote {
                glide: FALL,
                vibrato: 0.5,
                ..brief(at + 0.2 * length, held.pitch - 14.0)
            },
        ]),
        _ => stops.push(StoppedNote { at, ..held }),
    }
}
