//! Mixes the bundle's own `.pda` files, so a host plays the samples that the device does.

use kubb::platform::{Cue, Sound};

use crate::SoundCall;

/// As on the device. Past this many, a new sound takes the place of the oldest effect.
const VOICES: usize = 8;
/// A stopped sound fades, since a cut would click.
const FADE_SECONDS: f32 = 0.02;
/// Leaves room for sounds that overlap.
const MASTER_VOLUME: f32 = 0.7;

#[derive(Default)]
pub struct Mixer {
    pub is_paused: bool,
    voices: Vec<MixerVoice>,
}

struct MixerVoice {
    cue: Cue,
    clip: Clip,
    /// In the clip's samples.
    position: f64,
    /// Falls from 1 once the sound is stopped.
    fade: Option<f32>,
}

impl Mixer {
    pub fn follow(&mut self, call: SoundCall) {
        match call {
            SoundCall::Play(cue) => {
                let Some(clip) = Clip::of(cue.sound) else { return };
                if self.voices.len() == VOICES {
                    let effect = self.voices.iter().position(|voice| !voice.cue.sound.is_music());
                    self.voices.remove(effect.unwrap_or(0));
                }
                self.voices.push(MixerVoice { cue, clip, position: 0.0, fade: None });
            }
            SoundCall::Stop(sound) => {
                for voice in self.voices.iter_mut().filter(|voice| voice.cue.sound == sound) {
                    voice.fade.get_or_insert(1.0);
                }
            }
        }
    }

    /// The next sample, from -1 to 1, of an output that takes `rate` of them a second.
    pub fn sample(&mut self, rate: f32) -> f32 {
        let mut sum = 0.0;
        if !self.is_paused {
            self.voices.retain_mut(|voice| voice.sample(rate).map(|more| sum += more).is_some());
        }
        (sum * MASTER_VOLUME).clamp(-1.0, 1.0)
    }
}

impl MixerVoice {
    fn sample(&mut self, rate: f32) -> Option<f32> {
        let sample = self.clip.at(self.position)?;
        self.position += f64::from(self.cue.rate * self.clip.rate / rate);
        self.fade = self.fade.map(|fade| fade - 1.0 / (FADE_SECONDS * rate));
        let fade = self.fade.unwrap_or(1.0);
        (fade > 0.0).then_some(sample * self.cue.volume * fade)
    }
}

struct Clip {
    rate: f32,
    samples: &'static [[u8; 2]],
}

impl Clip {
    /// Every sound of the game is 16-bit mono, which is format 2.
    fn of(sound: Sound) -> Option<Self> {
        let path = format!("{}.pda", sound.path().to_str().ok()?);
        let (_, file) = kubb::probe::BUNDLE.iter().find(|(name, _)| *name == path)?;
        let &[low, middle, high, 2, ref data @ ..] = file.strip_prefix(b"Playdate AUD")? else {
            return None;
        };
        let rate = u32::from_le_bytes([low, middle, high, 0]) as f32;
        Some(Self { rate, samples: data.as_chunks().0 })
    }

    /// A Catmull-Rom curve through the samples, since straight lines would add a harsh edge.
    fn at(&self, position: f64) -> Option<f32> {
        let (index, t) = (position as usize, position.fract() as f32);
        let [a, b, c, d] = [index.wrapping_sub(1), index, index + 1, index + 2].map(|index| {
            self.samples.get(index).map_or(0.0, |&bytes| i16::from_le_bytes(bytes).into())
        });
        let bend = 2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a);
        (index < self.samples.len()).then_some((b + 0.5 * t * (c - a + t * bend)) / 32_768.0)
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

    #[test]
    fn every_sound_is_heard() {
        for &sound in Sound::ALL {
            let samples = heard(Cue { rate: 4.0, ..Cue::of(sound) });
            assert!(samples.iter().any(|sample| sample.abs() > 0.05), "{sound:?}");
        }
    }

    #[test]
    fn volume_scales_a_sound_and_rate_shortens_it() {
        let cue = Cue::of(Sound::KingHard);
        let (plain, changed) = (heard(cue), heard(Cue { volume: 0.5, rate: 2.0, ..cue }));
        let expected: Vec<f32> = plain.iter().step_by(2).map(|sample| sample / 2.0).collect();
        assert_eq!(changed, expected);
    }

    #[test]
    fn the_tune_outlasts_a_clatter_waits_through_a_pause_and_fades_when_stopped() {
        let mut mixer = Mixer::default();
        mixer.follow(SoundCall::Play(Cue::of(Sound::TitleTune)));
        (0..100).for_each(|_| mixer.follow(SoundCall::Play(Cue::of(Sound::Ratchet))));
        assert_eq!((mixer.voices.len(), mixer.voices[0].cue.sound), (VOICES, Sound::TitleTune));
        mixer.is_paused = true;
        assert_eq!((mixer.sample(44_100.0), mixer.voices[0].position), (0.0, 0.0));
        mixer.is_paused = false;
        mixer.follow(SoundCall::Stop(Sound::TitleTune));
        mixer.follow(SoundCall::Stop(Sound::Ratchet));
        assert!(drain(&mut mixer).len().abs_diff(882) < 3);
    }
}
