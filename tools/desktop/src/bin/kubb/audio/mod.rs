//! Plays the game's cues. Where there is no sound device it says so once and stays silent.

#[cfg(not(any(windows, target_os = "macos")))]
mod alsa;
#[cfg(any(windows, target_os = "macos"))]
mod cpal;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use kubb_host::{Mixer, SoundCall};

#[cfg(not(any(windows, target_os = "macos")))]
use self::alsa::AlsaOutput as Output;
#[cfg(any(windows, target_os = "macos"))]
use self::cpal::CpalOutput as Output;

pub struct Audio {
    mixer: SharedMixer,
    output: Option<Output>,
}

#[derive(Clone, Default)]
struct SharedMixer(Arc<Mutex<Mixer>>);

impl SharedMixer {
    fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Audio {
    pub fn start() -> Self {
        let mixer = SharedMixer::default();
        let output = Output::open(mixer.clone()).inspect_err(report_silence).ok();
        Self { mixer, output }
    }

    pub fn follow(&mut self, calls: impl Iterator<Item = SoundCall>, is_paused: bool) {
        if self.output.is_some() {
            let mut mixer = self.mixer.lock();
            mixer.is_paused = is_paused;
            calls.for_each(|call| mixer.follow(call));
        }
    }
}

fn report_silence(cause: &anyhow::Error) {
    eprintln!("kubb: playing with no sound: {cause:#}");
}
