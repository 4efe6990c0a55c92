//! Plays the game against the clock, in a window and with sound.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use kubb_host::LivePlay;

use crate::audio::Audio;
use crate::signals::QuitSignal;
use crate::wall_clock::WallClock;
use crate::window::Window;

/// After a longer stall, the lost frames are not made up.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(100);

/// However it ends, the game is told, and so saves.
pub fn run(
    play: &mut LivePlay,
    window: &mut Window,
    calendar: WallClock,
    quit: &QuitSignal,
) -> Result<()> {
    let played = play_frames(play, window, calendar, quit);
    played.and(play.end())
}

fn play_frames(
    play: &mut LivePlay,
    window: &mut Window,
    calendar: WallClock,
    quit: &QuitSignal,
) -> Result<()> {
    let mut audio = Audio::start();
    let mut due = Instant::now();
    while !play.is_over() && window.is_open() && !quit.has_come() {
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
