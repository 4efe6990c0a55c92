//! Prints a hash of every frame and sound of each script, to show that a move of code changed
//! nothing: `cargo run --release --example frame_hashes -- SCRIPT...`

use std::hash::{DefaultHasher, Hash, Hasher};

use kubb_desktop::Headless;
use kubb_script::{Command, Script};

fn main() -> anyhow::Result<()> {
    for path in std::env::args().skip(1) {
        let (mut game, mut hasher) = (Headless::start()?, DefaultHasher::new());
        for (_, command) in Script::parse(&std::fs::read_to_string(&path)?)?.lines() {
            let (step, count) = match *command {
                Command::Wait(frames) => (Command::Wait(1), frames),
                Command::Crank { degrees, frames } => {
                    (Command::Crank { degrees, frames: 1 }, frames)
                }
                _ => (command.clone(), 1),
            };
            for _ in 0..count {
                game.step(step.clone())?;
                game.host.console.screen().hash(&mut hasher);
                format!("{:?}", std::mem::take(&mut game.host.console.sounds)).hash(&mut hasher);
            }
        }
        println!("{:016x} {} {path}", hasher.finish(), game.frames());
    }
    Ok(())
}
