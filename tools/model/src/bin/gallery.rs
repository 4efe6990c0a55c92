//! Redraws the pictures in the docs from the real game.

use std::fmt::Write;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use kubb_desktop::Headless;
use kubb_model::{Hand, Player, RECORDINGS, Recording, project_path};
use kubb_script::{Command, Fault, Screen, Script, SystemEvent};

/// Ink and paper, close to the device's screen.
const PALETTE: [u8; 6] = [0x31, 0x2f, 0x28, 0xd7, 0xd4, 0xcc];
const FILMED: &str = "first-throw";
/// In hundredths of a second.
const LAST_FRAME_HOLD: u16 = 100;

/// Saves every shot of every script, a page that shows them, and a film of a throw.
#[derive(Parser)]
struct Arguments {
    /// Where to write. It is `docs/gallery` if not given.
    #[arg(long)]
    into: Option<PathBuf>,
    /// The script to film, without `.play`.
    #[arg(long, default_value = FILMED)]
    film: String,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let folder = arguments.into.unwrap_or_else(|| project_path("docs/gallery"));
    fs::create_dir_all(&folder).with_context(|| format!("creating {}", folder.display()))?;
    let mut page = String::from(
        "# Gallery\n\nEvery picture is a frame of the real game, redrawn by `cargo xtask gallery`.\n\n\
         ![A throw](throw.gif)\n",
    );
    for recording in RECORDINGS {
        let mut game = Headless::start()?;
        game.save_shots_in(&folder);
        game.play(&recording.script()?)?;
        let names = game.shots().iter().map(|shot| shot.name.as_str());
        writeln!(page, "\n## `{}.play`\n\n{}\n", recording.name, recording.about)?;
        for name in names {
            writeln!(page, "![{name}]({name}.png)")?;
        }
    }
    page += "\n## Out of a script's reach\n\nThe pause image, and a card about the save.\n\n\
             ![pause](pause.png)\n![not-saved](not-saved.png)\n";
    draw_mishaps(&folder)?;
    fs::write(folder.join("README.md"), page)?;
    film(&Recording::named(&arguments.film)?.script()?, &folder.join("throw.gif"))
}

fn draw_mishaps(folder: &Path) -> Result<()> {
    let mut player = Player::new(Hand::EXPERT, 0)?;
    player.choose("QUICK GAME")?;
    player.play_until(|player| player.game().is_ok_and(|game| game.turn() == 2))?;
    player.step(Command::Event(SystemEvent::PAUSE))?;
    let image = player.runner.host.console.pause_image().context("no pause image")?;
    image.save_png(&folder.join("pause.png"))?;
    player.step(Command::Event(SystemEvent::RESUME))?;
    player.runner.host.console.device.data.set_fault(Some(Fault::DiskFull { after: 0 }));
    player.play_to("NOT SAVED")?;
    player.runner.host.console.screen().save_png(&folder.join("not-saved.png"))
}

/// Every frame from the first aim on, each for as long as the game showed it.
fn film(script: &Script, path: &Path) -> Result<()> {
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
