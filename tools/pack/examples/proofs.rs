//! Checks the art and writes each compiled frame as a PNG: `proofs [PROJECT] [OUTPUT]`.

use anyhow::{Context, Result};
use std::{env, fs, path::PathBuf, process::ExitCode};

fn main() -> ExitCode {
    match write_proofs() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn write_proofs() -> Result<()> {
    let mut arguments = env::args_os().skip(1).map(PathBuf::from);
    let project = arguments.next().unwrap_or_else(|| ".".into());
    let output = arguments.next().unwrap_or_else(|| project.join("target/proofs"));
    let proofs = kubb_pack::proofs(&project)?;
    for (path, png) in &proofs.files {
        let file = output.join(path);
        fs::create_dir_all(file.parent().unwrap_or(&output))
            .and_then(|()| fs::write(&file, png))
            .with_context(|| file.display().to_string())?;
    }
    proofs.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    println!("{} pictures in {}", proofs.files.len(), output.display());
    Ok(())
}
