//! Mixes the bundle's own `.pda` files, so a host plays the samples that the device does.

use std::collections::BTreeMap;

use kubb::platform::{Channel, Cue, Sound, Stream};

use crate::SoundCall;

/// As on the device. Past this many, a new sound takes the place of the one nearest its end.
const VOICES: usize = 8;
/// A stream's volume takes this long to cross its whole range, since a step would click.
const GLIDE_SECONDS: f32 = 0.05;
/// Leaves room for sounds that overlap.
const MASTER_VOLUME: f32 = 0.7;

/// By their paths in the bundle.
type ClipFiles = BTreeMap<String, &'static [u8]>;

pub struct Mixer {
    pub is_paused: bool,
    files: ClipFiles,
    voices: Vec<MixerVoice>,
    streams: [Option<MixerStream>; Channel::ALL.len()],
}

struct MixerVoice {
    cue: Cue,
    clip: Clip,
    /// In the clip's samples.
    position: f64,
}

struct MixerStream {
    stream: Stream,
    /// `None` until its file has come.
    clip: Option<Clip>,
    position: f64,
    volume: f32,
    wanted_volume: f32,
}

/// It has all the bundle's files, which are then part of the program.
impl Default for Mixer {
    fn default() -> Self {
        let files = kubb::probe::BUNDLE.iter().map(|&(path, file)| (path.to_owned(), file));
        Self { files: files.collect(), ..Self::with_no_files() }
    }
}

impl Mixer {
    /// For a host that fetches them. Until its file comes, a stream waits and a sound is dropped.
    pub fn with_no_files() -> Self {
        let streams = Default::default();
        Self { is_paused: false, files: BTreeMap::new(), voices: Vec::new(), streams }
    }

    /// Says whether it is a sound file.
    pub fn add_file(&mut self, path: &str, file: &'static [u8]) -> bool {
        self.files.insert(path.to_owned(), file);
        for waiting in self.streams.iter_mut().flatten() {
            waiting.clip = Clip::of_stream(waiting.stream, &self.files);
        }
        Clip::read(file).is_some()
    }

    /// The paths of the files that it lacks: those of the streams that wait, then of every sound.
    pub fn missing_files(&self) -> impl Iterator<Item = String> {
        let streams = self.streams.iter().flatten().map(|it| stream_path(it.stream));
        let paths = streams.chain(Sound::ALL.iter().copied().map(sound_path));
        paths.filter(|path| !self.files.contains_key(path))
    }

    pub fn follow(&mut self, call: SoundCall) {
        match call {
            SoundCall::Play(cue) => {
                let Some(clip) = Clip::of_sound(cue.sound, &self.files) else { return };
                if self.voices.len() == VOICES {
                    self.voices.sort_by(|a, b| b.seconds_left().total_cmp(&a.seconds_left()));
                    self.voices.pop();
                }
                self.voices.push(MixerVoice { cue, clip, position: 0.0 });
            }
            SoundCall::Stream(channel, stream) => {
                self.streams[channel as usize] = stream.map(|stream| {
                    let clip = Clip::of_stream(stream, &self.files);
                    MixerStream { stream, clip, position: 0.0, volume: 0.0, wanted_volume: 0.0 }
                });
            }
            SoundCall::StreamVolume(channel, volume) => {
                if let Some(stream) = &mut self.streams[channel as usize] {
                    stream.wanted_volume = volume;
                }
            }
        }
    }

    /// The next sample, from -1 to 1, of an output that takes `rate` of them a second.
    pub fn sample(&mut self, rate: f32) -> f32 {
        if self.is_paused {
            // Nothing is heard, so there is nothing to glide from.
            self.streams.iter_mut().flatten().for_each(|stream| stream.volume = 0.0);
            return 0.0;
        }
        let mut sum: f32 = self.streams.iter_mut().flatten().map(|it| it.sample(rate)).sum();
        self.voices.retain_mut(|voice| voice.sample(rate).map(|more| sum += more).is_some());
        (sum * MASTER_VOLUME).clamp(-1.0, 1.0)
    }
}

impl MixerVoice {
    fn sample(&mut self, rate: f32) -> Option<f32> {
        let position = self.position;
        self.position += f64::from(self.cue.rate * self.clip.rate / rate);
        (position < self.clip.len() as f64).then(|| self.clip.at(position) * self.cue.volume)
    }

    fn seconds_left(&self) -> f64 {
        (self.clip.len() as f64 - self.position) / f64::from(self.cue.rate * self.clip.rate)
    }
}

impl MixerStream {
    fn sample(&mut self, rate: f32) -> f32 {
        let Some(clip) = &self.clip else { return 0.0 };
        let sample = clip.at(self.position);
        self.position = (self.position + f64::from(clip.rate / rate)) % clip.len() as f64;
        let glide = 1.0 / (GLIDE_SECONDS * rate);
        self.volume = self.wanted_volume.clamp(self.volume - glide, self.volume + glide);
        sample * self.volume
    }
}

struct Clip {
    rate: f32,
    samples: Samples,
    is_endless: bool,
}

enum Samples {
    /// Format 2, signed 16-bit mono.
    Wide(&'static [[u8; 2]]),
    /// Format 0, unsigned 8-bit mono.
    Narrow(&'static [u8]),
}

fn sound_path(sound: Sound) -> String {
    format!("{}.pda", sound.path().to_string_lossy())
}

fn stream_path(stream: Stream) -> String {
    stream.file().to_string_lossy().into_owned()
}

impl Clip {
    fn of_sound(sound: Sound, files: &ClipFiles) -> Option<Self> {
        Self::read(files.get(&sound_path(sound))?)
    }

    fn of_stream(stream: Stream, files: &ClipFiles) -> Option<Self> {
        Some(Self { is_endless: true, ..Self::read(files.get(&stream_path(stream))?)? })
    }

    fn read(file: &'static [u8]) -> Option<Self> {
        let (&[low, middle, high, format], data) =
            file.strip_prefix(b"Playdate AUD")?.split_first_chunk()?;
        let samples = match format {
            0 => Samples::Narrow(data),
            2 => Samples::Wide(data.as_chunks().0),
            _ => return None,
        };
        let rate = u32::from_le_bytes([low, middle, high, 0]) as f32;
        Some(Self { rate, samples, is_endless: false }).filter(|clip| clip.len() > 0)
    }

    fn len(&self) -> usize {
        match self.samples {
            Samples::Wide(samples) => samples.len(),
            Samples::Narrow(samples) => samples.len(),
        }
    }

    fn get(&self, index: isize) -> f32 {
        let index = if self.is_endless { index.rem_euclid(self.len() as isize) } else { index };
        let sample = match self.samples {
            Samples::Wide(samples) => {
                samples.get(index as usize).map(|&it| f32::from(i16::from_le_bytes(it)) / 32_768.0)
            }
            Samples::Narrow(samples) => {
                samples.get(index as usize).map(|&it| f32::from(it) / 128.0 - 1.0)
            }
        };
        sample.unwrap_or(0.0)
    }

    /// A Catmull-Rom curve through the samples, since straight lines would add a harsh edge.
    fn at(&self, position: f64) -> f32 {
        let (index, t) = (position as isize, position.fract() as f32);
        let [a, b, c, d] = [-1, 0, 1, 2].map(|offset| self.get(index + offset));
        let bend = 2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a);
        b + 0.5 * t * (c - a + t * bend)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drain(mixer: &mut Mixer) -> Vec<f32> {
        std::iter::from_fn(|| (!mixer.voices.is_empty()).then(|| mixer.sample(44_100.0))).collect()
    }

    fn heard(cue: Cue) -> Vec<f32> {
        let mut mixer = Mixer::default();
        mixer.follow(SoundCall::Play(cue));
        drain(&mut mixer)
    }

    fn streaming(stream: Stream) -> Mixer {
        let mut mixer = Mixer::default();
        mixer.follow(SoundCall::Stream(Channel::Tune, Some(stream)));
        mixer.follow(SoundCall::StreamVolume(Channel::Tune, 1.0));
        mixer
    }

    fn take(mixer: &mut Mixer, count: usize, rate: f32) -> Vec<f32> {
        (0..count).map(|_| mixer.sample(rate)).collect()
    }

    #[test]
    fn every_sound_and_stream_is_heard() {
        let is_heard = |samples: Vec<f32>| samples.iter().any(|sample| sample.abs() > 0.05);
        for &sound in Sound::ALL {
            assert!(is_heard(heard(Cue { rate: 4.0, ..Cue::of(sound) })), "{sound:?}");
        }
        for &stream in Stream::ALL {
            assert!(is_heard(take(&mut streaming(stream), 5000, 500.0)), "{stream:?}");
        }
    }

    #[test]
    fn a_stream_waits_for_its_file_and_then_plays_from_its_start() {
        let mut whole = streaming(Stream::Beach);
        let mut mixer = Mixer { files: ClipFiles::new(), ..streaming(Stream::Beach) };
        let path = mixer.missing_files().next().unwrap();
        assert!(!mixer.add_file(&path, b"<!doctype html>"));
        assert_eq!(take(&mut mixer, 100, 8000.0), [0.0; 100]);
        assert!(mixer.add_file(&path, whole.files["grounds/beach.pda"]));
        assert_eq!(take(&mut mixer, 1000, 8000.0), take(&mut whole, 1000, 8000.0));
        assert_eq!(mixer.missing_files().count(), Sound::ALL.len());
    }

    #[test]
    fn volume_scales_a_sound_and_rate_shortens_it() {
        let cue = Cue::of(Sound::KingHard);
        let (plain, changed) = (heard(cue), heard(Cue { volume: 0.5, rate: 2.0, ..cue }));
        let expected: Vec<f32> = plain.iter().step_by(2).map(|sample| sample / 2.0).collect();
        assert_eq!(changed, expected);
    }

    #[test]
    fn a_sting_outlasts_a_clatter() {
        let mut mixer = Mixer::default();
        mixer.follow(SoundCall::Play(Cue::of(Sound::Win)));
        (0..100).for_each(|_| mixer.follow(SoundCall::Play(Cue::of(Sound::Ratchet))));
        assert_eq!((mixer.voices.len(), mixer.voices[0].cue.sound), (VOICES, Sound::Win));
    }

    #[test]
    fn a_stream_goes_round_with_no_sample_lost_waits_through_a_pause_and_stops() {
        let mut mixer = streaming(Stream::Beach);
        let clip = Clip::of_stream(Stream::Beach, &mixer.files).unwrap();
        let (length, rate) = (clip.len(), clip.rate);
        let first_lap = take(&mut mixer, length, rate);
        mixer.is_paused = true;
        assert_eq!(take(&mut mixer, 3, rate), [0.0; 3]);
        mixer.is_paused = false;
        assert_eq!(take(&mut mixer, 2000, rate)[1000..], first_lap[1000..2000]);
        mixer.follow(SoundCall::Stream(Channel::Tune, None));
        assert_eq!(take(&mut mixer, 3, rate), [0.0; 3]);
    }
}
