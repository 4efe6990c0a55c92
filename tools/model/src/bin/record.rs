//! Writes every script to `target/scripts`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use kubb::probe::puzzle::Puzzle;
use kubb_model::puzzles::{AuthoredPuzzle, prove};
use kubb_model::{RECORDINGS, Recording, scripts_in, target_path, written_scripts};

/// Has a model player act out each script into target/scripts, and copies tests/scripts there.
/// With no name, it also plays each puzzle's solution into target/scripts/solutions.
#[derive(Parser)]
struct RecordArguments {
    /// The scripts to record, without `.play`. All of them if none is named.
    #[arg(value_parser = |name: &str| Recording::named(name))]
    names: Vec<&'static Recording>,
    /// Only plays the puzzles' solutions
    #[arg(long, conflicts_with = "names")]
    solutions: bool,
}

fn main() -> Result<()> {
    let RecordArguments { names: mut chosen, solutions } = RecordArguments::parse();
    let folder = target_path("scripts");
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let mut failures = 0;
    if chosen.is_empty() {
        failures += record_solutions(&folder.join("solutions"))?;
        if solutions {
            ensure!(failures == 0, "{failures} solutions could not be recorded");
            return Ok(());
        }
        // The bench plays all that it finds here, so nothing stale may stay.
        scripts_in(&folder)?.iter().try_for_each(fs::remove_file)?;
        chosen.extend(RECORDINGS);
    }
    for path in written_scripts()? {
        write(&folder.join(path.file_name().unwrap_or_default()), &fs::read_to_string(&path)?)?;
    }
    for recording in chosen {
        match recording.record() {
            Ok(script) => write(&folder.join(format!("{}.play", recording.name)), &script)?,
            Err(error) => {
                eprintln!("error: {error:#}");
                failures += 1;
            }
        }
    }
    ensure!(failures == 0, "{failures} scripts could not be recorded");
    Ok(())
}

/// Gives the number that failed.
fn record_solutions(folder: &Path) -> Result<usize> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    scripts_in(folder)?.iter().try_for_each(fs::remove_file)?;
    let mut failures = 0;
    for AuthoredPuzzle { puzzle, throws, .. } in AuthoredPuzzle::all()? {
        let id = puzzle.id;
        let built = Puzzle::with_id(id).with_context(|| format!("`{id}` is not built yet"))?;
        match prove(built, &throws) {
            Ok(proof) => {
                let about =
                    format!("# Three stars at {}. Play it with `--open {id}`.", puzzle.name);
                write(&folder.join(format!("{id}.play")), &format!("{about}\n{}", proof.script))?;
            }
            Err(error) => {
                eprintln!("error: {error:#}");
                failures += 1;
            }
        }
    }
    Ok(failures)
}

fn write(path: &Path, script: &str) -> Result<()> {
    fs::write(path, script).with_context(|| format!("cannot write {}", path.display()))?;
    println!("{}: {} lines", path.display(), script.lines().count());
    Ok(())
}
