//! A solution played at the real screens, by buttons and crank, as `--open ID` begins.

use anyhow::{Context, Result, bail};
use kubb::physics::Cut;
use kubb::probe::puzzle::Puzzle;
use kubb::probe::throw::{Aim, Stance};
use kubb::probe::{Happening, Start};
use kubb::space::Spot;
use kubb_desktop::Headless;
use kubb_script::{DataFolder, Runner, Screen, Script};

use crate::Player;
use crate::hand::{Hand, HandMemory};

/// The d-pad moves in steps and the crank's readings are noisy, so not every take works.
const TAKES: u32 = 60;
/// No throw lasts this many frames.
const LONGEST_THROW: usize = 900;
/// The goals are spelt out for less than this.
const READING_SECONDS: f32 = 3.5;
/// How far through a throw each picture of it is taken.
const MOMENTS: [f32; 3] = [0.4, 0.62, 0.92];

pub struct Proof {
    pub script: Script,
    /// For each baton: as it is aimed, then three moments of its throw.
    pub strips: Vec<[Screen; 4]>,
}

/// On an empty data folder, with the first baton in hand.
fn open(puzzle: &'static Puzzle, seed: u32) -> Result<Player> {
    let mut host = Headless::new(DataFolder::in_memory());
    host.opens_at = Some(Start::Puzzle(puzzle));
    let mut player = Player::seated(Runner::launch(host)?, Hand::FLAWLESS, seed);
    player.wait_until(|player| player.observe().aim.is_some())?;
    player.wait(1)?;
    Ok(player)
}

fn picture(player: &Player) -> Screen {
    player.runner.host.console.screen().clone()
}

/// What a player first sees, and the same once the goals have folded away.
pub fn aim_views(puzzle: &'static Puzzle) -> Result<[Screen; 2]> {
    let mut player = open(puzzle, 0)?;
    player.settle()?;
    let first = picture(&player);
    player.wait_for(READING_SECONDS)?;
    Ok([first, picture(&player)])
}

/// The first take that ends with three stars. After the very first, the aim is a pixel or so off.
pub fn prove(puzzle: &'static Puzzle, throws: &[Stance]) -> Result<Proof> {
    for seed in 0..TAKES {
        let taken =
            take(puzzle, throws, seed).with_context(|| format!("puzzle `{}`", puzzle.id))?;
        if let Some(proof) = taken {
            return Ok(proof);
        }
    }
    bail!("the solution of `{}` earned three stars in none of {TAKES} takes", puzzle.id)
}

fn take(puzzle: &'static Puzzle, throws: &[Stance], seed: u32) -> Result<Option<Proof>> {
    let (mut player, mut eye) = (open(puzzle, seed)?, HandMemory::new(seed));
    let (mut strips, mut stars) = (Vec::new(), None);
    for &Stance { across, aim: to, loft, .. } in throws {
        let meant = Aim { from: Spot::new(across, puzzle.arrangement.line), to, loft };
        player.line_up(&if seed == 0 { meant } else { eye.sight(&Hand::EXPERT, &meant) })?;
        player.settle()?;
        let (aimed, mut frames) = (picture(&player), Vec::new());
        player.swing(Cut::Straight)?;
        while stars.is_none() && (frames.is_empty() || player.observe().aim.is_none()) {
            anyhow::ensure!(frames.len() < LONGEST_THROW, "stuck at `{}`", player.screen());
            frames.push(picture(&player));
            player.wait(1)?;
            stars = player.runner.host.app.happenings().iter().find_map(|event| match event {
                Happening::PuzzleResult { stars, .. } => Some(*stars),
                _ => None,
            });
        }
        let [early, middle, late] =
            MOMENTS.map(|share| frames[(share * frames.len() as f32) as usize].clone());
        strips.push([aimed, early, middle, late]);
        if stars.is_some() {
            break;
        }
        // The arm takes no reading in its first frame.
        player.wait(1)?;
    }
    if stars != Some(3) {
        return Ok(None);
    }
    player.still_shot(puzzle.id)?;
    Ok(Some(Proof { script: player.runner.recording().clone(), strips }))
}
