//! A script as an animated GIF.

use std::fs::File;
use std::path::Path;

use anyhow::Result;
use kubb_desktop::Headless;
use kubb_script::{Command, Screen, Script};

/// Ink and paper, close to the device's screen.
const PALETTE: [u8; 6] = [0x31, 0x2f, 0x28, 0xd7, 0xd4, 0xcc];
/// In hundredths of a second.
const LAST_FRAME_HOLD: u16 = 100;

/// Every frame from the first aim on, each for as long as the game showed it.
pub fn film(script: &Script, path: &Path) -> Result<()> {
    let mut game = Headless::start()?;
    let mut frames: Vec<(Screen, u64)> = Vec::new();
    for (_, command) in script.lines() {
        let (single, count) = match *command {
            Command::Wait(frames) => (Command::Wait(1), frames),
            Command::Crank { degrees, frames } => (Command::Crank { degrees, frames: 1 }, frames),
            _ => (command.clone(), 1),
        };
        for _ in 0..count {
            game.step(single.clone())?;
            let screen = game.host.console.screen();
            let rolling = !frames.is_empty() || game.host.app.observe().aim.is_some();
            if rolling && frames.last().is_none_or(|(last, _)| last != screen) {
                frames.push((screen.clone(), game.host.console.device.micros()));
            }
        }
    }

    let (width, height) = (Screen::WIDTH as u16, Screen::HEIGHT as u16);
    let mut encoder = gif::Encoder::new(File::create(path)?, width, height, &PALETTE)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    for (index, (screen, began)) in frames.iter().enumerate() {
        let pixels = (0..Screen::HEIGHT)
            .flat_map(|y| (0..Screen::WIDTH).map(move |x| u8::from(screen.is_white(x, y))));
        let mut frame =
            gif::Frame::from_indexed_pixels(width, height, pixels.collect::<Vec<_>>(), None);
        let next = frames.get(index + 1);
        frame.delay =
            next.map_or(LAST_FRAME_HOLD, |(_, ended)| (ended / 10_000 - began / 10_000) as u16);
        encoder.write_frame(&frame)?;
    }
    Ok(())
}
