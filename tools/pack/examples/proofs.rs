//! Checks the art and writes each compiled frame as a PNG: `proofs [PROJECT] [OUTPUT]`.

use anyhow::Result;
use std::{env, fs, path::PathBuf};

fn main() -> Result<()> {
    let mut arguments = env::args_os().skip(1).map(PathBuf::from);
    let project = arguments.next().unwrap_or_else(|| ".".into());
    let output = arguments.next().unwrap_or_else(|| project.join("target/proofs"));
    for (path, png) in kubb_pack::proofs(&project)? {
        let file = output.join(&path);
        fs::create_dir_all(file.parent().unwrap_or(&output))?;
        fs::write(&file, png)?;
        println!("{}", file.display());
    }
    Ok(())
}
