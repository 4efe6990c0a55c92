//! Requests to quit that come from outside the window.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

/// Ctrl-C, `kill`, or the terminal closing.
pub struct QuitSignal(Arc<AtomicBool>);

impl QuitSignal {
    pub fn listen() -> Result<Self> {
        let (has_come, was_interrupted) = (Arc::default(), Arc::default());
        for signal in [SIGINT, SIGTERM] {
            // A second one stops a game that has hung.
            flag::register_conditional_shutdown(signal, 1, Arc::clone(&was_interrupted))?;
            flag::register(signal, Arc::clone(&was_interrupted))?;
            flag::register(signal, Arc::clone(&has_come))?;
        }
        // A closing terminal sends two of these, so the second must not cut the save short.
        #[cfg(unix)]
        flag::register(signal_hook::consts::SIGHUP, Arc::clone(&has_come))?;
        Ok(Self(has_come))
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
