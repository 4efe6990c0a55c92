//! Records the scripts in `tests/scripts` again.

use std::fs;

use anyhow::{Result, ensure};
use clap::Parser;
use kubb_model::{RECORDINGS, script_path};

/// Has a model player act out each script again, as is needed after any tuning.
#[derive(Parser)]
struct Arguments {
    /// The scripts to record, without `.play`. All of them if none is named.
    names: Vec<String>,
}

fn main() -> Result<()> {
    let Arguments { names } = Arguments::parse();
    for name in &names {
        ensure!(RECORDINGS.iter().any(|known| known.name == name), "no script is called `{name}`");
    }
    for recording in RECORDINGS {
        if names.is_empty() || names.iter().any(|name| name == recording.name) {
            let script = recording.record()?;
            fs::write(script_path(recording.name), &script)?;
            println!("{}: {} lines", recording.name, script.lines().count());
        }
    }
    Ok(())
}
