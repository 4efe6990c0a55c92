//! Rust's libraries for the device: from rustup, or else compiled from their source.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use wait_timeout::ChildExt;

use crate::process::{Execute, cargo, command, is_on_path};

pub const DEVICE: &str = "thumbv7em-none-eabihf";
/// Behind some proxies rustup neither downloads nor gives up.
const RUSTUP_PATIENCE: Duration = Duration::from_secs(90);

/// Installs the device target if it is missing. Gives a sysroot if rustc's own lacks it still.
pub fn ensure() -> Result<Option<PathBuf>> {
    if has_core(Path::new(&command("rustc --print sysroot").read()?)) {
        return Ok(None);
    }
    let stand_in = cache_folder()?.join(format!("sysroot-{}", rustc_fact("commit-hash")?));
    if !has_core(&stand_in) {
        eprintln!("Installing the {DEVICE} target");
        if rustup_adds_target() {
            return Ok(None);
        }
        eprintln!("rustup could not, so compiling it into {}", stand_in.display());
        compile(&stand_in).with_context(|| {
            format!("the device target is missing: run `rustup target add {DEVICE}`")
        })?;
    }
    Ok(Some(stand_in))
}

/// A line of `rustc -vV`.
pub fn rustc_fact(name: &str) -> Result<String> {
    let facts = command("rustc -vV").read()?;
    let value = facts.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
    Ok(value.with_context(|| format!("`rustc -vV` gives no {name}"))?.to_owned())
}

fn cache_folder() -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("this user has no cache folder")?.join("kubb"))
}

fn libraries(sysroot: &Path) -> PathBuf {
    sysroot.join("lib/rustlib").join(DEVICE).join("lib")
}

fn has_core(sysroot: &Path) -> bool {
    let mut files = fs::read_dir(libraries(sysroot)).into_iter().flatten().flatten();
    files.any(|file| file.file_name().to_string_lossy().starts_with("libcore-"))
}

fn rustup_adds_target() -> bool {
    let Ok(mut rustup) = command("rustup target add").arg(DEVICE).spawn() else { return false };
    if let Ok(Some(status)) = rustup.wait_timeout(RUSTUP_PATIENCE) {
        return status.success();
    }
    _ = rustup.kill();
    _ = rustup.wait();
    false
}

/// Compiles `core` and `alloc` from conda-forge's copy of this rustc's source.
fn compile(sysroot: &Path) -> Result<()> {
    ensure!(is_on_path("micromamba"), "there is no micromamba to fetch Rust's source with");
    fs::create_dir_all(cache_folder()?)?;
    let work = tempfile::tempdir_in(cache_folder()?)?;
    let [source, empty, staged] = ["source", "empty", "staged"].map(|it| work.path().join(it));
    command("micromamba create --yes --quiet --channel conda-forge --no-deps --prefix")
        .arg(&source)
        .arg(format!("rust-src={}", rustc_fact("release")?))
        .run()?;

    fs::create_dir_all(empty.join("src"))?;
    fs::write(empty.join("src/lib.rs"), "#![no_std]")?;
    let manifest = "[package]\nname = \"empty\"\nedition = \"2024\"\n[workspace]\n";
    fs::write(empty.join("Cargo.toml"), manifest)?;
    cargo("build --release -Zbuild-std=core,alloc -Zbuild-std-features=compiler-builtins-mem")
        .args(["--target", DEVICE])
        .current_dir(&empty)
        .env("CARGO_TARGET_DIR", empty.join("target"))
        .env("RUSTC_BOOTSTRAP", "1")
        .env("__CARGO_TESTS_ONLY_SRC_ROOT", source.join("lib/rustlib/src/rust/library"))
        .env(
            "CARGO_ENCODED_RUSTFLAGS",
            format!("-Cembed-bitcode=yes\x1f--remap-path-prefix={}=/rust", source.display()),
        )
        .run()?;

    fs::create_dir_all(libraries(&staged))?;
    for file in fs::read_dir(empty.join("target").join(DEVICE).join("release/deps"))? {
        let file = file?;
        let name = file.file_name().to_string_lossy().into_owned();
        if (name.ends_with(".rlib") || name.ends_with(".rmeta")) && !name.starts_with("libempty") {
            fs::copy(file.path(), libraries(&staged).join(name))?;
        }
    }
    // It appears whole or not at all, and another build may have got there first.
    let moved = fs::rename(&staged, sysroot);
    if has_core(sysroot) { Ok(()) } else { Ok(moved?) }
}
