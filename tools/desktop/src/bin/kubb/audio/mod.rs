//! Plays the game's cues. Where there is no sound device it says so once and stays silent.

#[cfg_attr(any(windows, target_os = "macos"), path = "cpal.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "alsa.rs")]
mod device;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use kubb_host::{Mixer, SoundCall};

pub struct Audio {
    mixer: SharedMixer,
    output: Option<device::Output>,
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
        let output = device::Output::open(mixer.clone()).inspect_err(report_silence).ok();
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
