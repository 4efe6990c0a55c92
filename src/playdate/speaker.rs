//! Every sound, loaded at launch, and the players that share them.

use core::ffi::c_int;

use crankstart_sys::{AudioSample, SamplePlayer, playdate_sound_sampleplayer};

use super::api::{Api, call};
use crate::base::sound::{Cue, Sound};

const VOICES: usize = 8;
/// 0 would loop for ever.
const ONCE: c_int = 1;

pub struct Speaker {
    api: &'static playdate_sound_sampleplayer,
    /// `None` where the bundle lacks the file.
    samples: [Option<Sample>; Sound::ALL.len()],
    voices: heapless::Vec<Voice, VOICES>,
}

#[derive(Clone, Copy)]
struct Sample {
    handle: *mut AudioSample,
    length_ms: f32,
}

struct Voice {
    player: *mut SamplePlayer,
    started_at_ms: u32,
    length_ms: u32,
}

impl Voice {
    fn remaining_ms(&self, now_ms: u32) -> u32 {
        self.length_ms.saturating_sub(now_ms.wrapping_sub(self.started_at_ms))
    }
}

impl Speaker {
    pub fn open(api: &Api) -> Self {
        let load = |index: usize| {
            // SAFETY: the path ends in a NUL, and a null sample is not measured.
            unsafe {
                let handle = call!(api.sample, load(Sound::ALL[index].path().as_ptr().cast()));
                let length_ms = || 1000.0 * call!(api.sample, getLength(handle));
                (!handle.is_null()).then(|| Sample { handle, length_ms: length_ms() })
            }
        };
        let voices = (0..VOICES)
            // SAFETY: it takes no arguments.
            .map(|_| unsafe { call!(api.player, newPlayer()) })
            .filter(|player| !player.is_null())
            .map(|player| Voice { player, started_at_ms: 0, length_ms: 0 });
        Self { api: api.player, samples: core::array::from_fn(load), voices: voices.collect() }
    }

    /// With every voice busy it cuts off the one nearest its end, so a run of knocks does not cut
    /// off a sting.
    pub fn play(&mut self, cue: Cue, now_ms: u32) {
        let Some(sample) = self.samples[cue.sound as usize] else { return };
        let Some(voice) = self.voices.iter_mut().min_by_key(|voice| voice.remaining_ms(now_ms))
        else {
            return;
        };
        voice.started_at_ms = now_ms;
        voice.length_ms = (sample.length_ms / cue.rate) as u32;
        // SAFETY: neither the player nor the sample is null, or ever freed.
        unsafe {
            call!(self.api, stop(voice.player));
            call!(self.api, setSample(voice.player, sample.handle));
            call!(self.api, setVolume(voice.player, cue.volume, cue.volume));
            call!(self.api, play(voice.player, ONCE, cue.rate));
        }
    }
}
