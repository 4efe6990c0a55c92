//! Sounds that are played once.

use super::*;
use crate::sound::signal::RATE;

static EFFECTS: LazyLock<BTreeMap<&str, Vec<f64>>> = LazyLock::new(|| decoded("sounds/"));

/// The root-mean-square frequency, from the energy of the differences between samples.
fn brightness(name: &str) -> f64 {
    let samples = &EFFECTS[name];
    let slopes: Vec<f64> = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
    ((energy(&slopes) / energy(samples)).sqrt() / 2.0).asin() * 2.0 * RATE / TAU
}

#[test]
fn no_sound_clips_clicks_or_is_cut_short() {
    for (name, samples) in EFFECTS.iter() {
        let peak = peak(samples);
        assert!((0.15..0.9).contains(&peak), "{name} peaks at {peak}");
        assert_eq!([samples[0], samples[samples.len() - 1]], [0.0; 2], "{name}");
        let offset = samples.iter().sum::<f64>() / samples.len() as f64;
        assert!(offset.abs() < 0.001, "{name} is off centre by {offset}");
        let file = SHIPPED.iter().find(|(path, _)| *path == format!("sounds/{name}.pda"));
        let last_moment = (5000.0 / RATE * rate_of(&file.unwrap().1)) as usize;
        let tail = &samples[samples.len() - (samples.len() / 4).min(last_moment)..];
        assert!(tail.iter().all(|sample| sample.abs() < 0.12 * peak), "{name} is cut short");
    }
}

#[test]
fn a_hard_knock_peaks_within_a_frame_and_is_brighter_than_a_soft_one() {
    let pairs: Vec<_> = EFFECTS.keys().filter_map(|name| name.strip_suffix("_hard")).collect();
    assert_eq!(pairs.len(), 16);
    for pair in pairs {
        let (hard, soft) = (format!("{pair}_hard"), format!("{pair}_soft"));
        assert!(brightness(&hard) > 1.1 * brightness(&soft), "{pair}");
        let onset = &EFFECTS[&*hard][..(0.02 * RATE) as usize];
        assert!(peak(onset) == peak(&EFFECTS[&*hard]), "{pair}");
    }
}

#[test]
fn the_king_is_deeper_and_bigger_than_other_wood() {
    for other in ["baton_kubb_hard", "kubb_kubb_hard", "baton_baton_hard", "stake_hard"] {
        assert!(brightness("king_hard") < 0.8 * brightness(other), "{other}");
        assert!(energy(&EFFECTS["king_hard"]) > 2.0 * energy(&EFFECTS[other]));
    }
}

fn one_layer(layer: &str) -> Result<SoundFiles> {
    follow_recipes(&format!("[sounds.tap]\nseconds = 0.02\nlevel = 1\nlayers = [{{ {layer} }}]"))
}

/// A host whose arithmetic differs fails here.
#[test]
fn every_host_makes_the_same_file() {
    let layer = "kind = 'noise', hertz = 900, to = 2000, q = 2, attack = 0.001, decay = 0.01";
    let (_, file) = one_layer(layer).unwrap().remove(0);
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
        ("kind = 'gong'", "unknown variant `gong`"),
        ("kind = 'thump', hertz = 500, decay = 1, again = [3]", "`again` is 3"),
        ("kind = 'call', song = '900>:80'", "`900>:80` is not a syllable"),
        ("kind = 'call', song = '900:60000'", "a song lasts up to 10 s"),
        ("kind = 'call', song = '900:10', braeth = 1", "unknown field `braeth`"),
        ("kind = 'wash', hertz = 500, q = 1, swells = [], rise = 0", "`swells` needs a level"),
    ] {
        let error = format!("{:#}", one_layer(layer).unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}
