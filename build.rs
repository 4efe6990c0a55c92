//! Compiles `assets/` and `Source/` into `kubb::art`, the puzzles and the bundle.

use std::{env, error::Error, fmt::Write, fs, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets");
    println!("cargo::rerun-if-changed=Source");
    println!("cargo::rustc-check-cfg=cfg(own_panic_handler)");
    let folder = |name| env::var_os(name).map(PathBuf::from).ok_or("run this through cargo");
    let output = folder("OUT_DIR")?;
    let compiled = match kubb_pack::compile(&folder("CARGO_MANIFEST_DIR")?) {
        Ok(compiled) => compiled,
        Err(error) => {
            format!("{error:#}").lines().for_each(|line| println!("cargo::error={line}"));
            return Ok(());
        }
    };
    for warning in &compiled.warnings {
        println!("cargo::warning={warning}");
    }
    fs::write(output.join("art.rs"), compiled.rust)?;
    fs::write(output.join("puzzles.rs"), compiled.puzzles)?;

    let mut files = String::new();
    for (number, (path, bytes)) in compiled.files.iter().enumerate() {
        fs::write(output.join(format!("{number}.bin")), bytes)?;
        writeln!(files, "({path:?}, include_bytes!(\"{number}.bin\")),")?;
    }
    Ok(fs::write(output.join("bundle.rs"), format!("&[{files}]"))?)
}
