//! Plays the game against the clock, in a window and with sound.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use kubb_host::LivePlay;
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::audio::Audio;
use crate::calendar::Calendar;
use crate::window::Window;

/// After a longer stall, the lost frames are not made up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(100);

/// However it ends, the game is told, and so saves.
pub fn run(play: &mut LivePlay, window: &mut Window, calendar: Calendar) -> Result<()> {
    let played = play_frames(play, window, calendar);
    played.and(play.end())
}

fn play_frames(play: &mut LivePlay, window: &mut Window, calendar: Calendar) -> Result<()> {
    let is_interrupted = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        // A second signal stops a game that has hung.
        signal_hook::flag::register_conditional_shutdown(signal, 1, is_interrupted.clone())?;
        signal_hook::flag::register(signal, is_interrupted.clone())?;
    }
    let mut audio = Audio::start();
    let mut due = Instant::now();
    while !play.is_over() && window.is_open() && !is_interrupted.load(Ordering::Relaxed) {
        calendar.set(&mut play.game.host.console.device);
        play.advance(&mut window.read())?;
        let is_paused = play.is_paused();
        audio.follow(play.game.host.console.sounds.drain(..), is_paused);
        window.show(play.picture())?;

        due += Duration::from_micros(play.device().frame_micros());
        if due.elapsed() > LONGEST_CATCH_UP {
            due = Instant::now();
        }
        thread::sleep(due.saturating_duration_since(Instant::now()));
    }
    Ok(())
}
