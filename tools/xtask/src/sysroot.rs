//! Rust's libraries for another target: from rustup, from conda-forge, or compiled from source.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wait_timeout::ChildExt;

use crate::process::{Execute, cargo, command, is_on_path, target_folder};

pub const DEVICE: &str = "thumbv7em-none-eabihf";
/// Behind some proxies rustup neither downloads nor gives up.
const RUSTUP_PATIENCE: Duration = Duration::from_secs(90);

/// Cargo for a target, which is installed if it is missing. `flags` are added for rustc.
pub fn cargo_for(arguments: &str, target: &str, mut flags: Vec<String>) -> Result<Command> {
    flags.extend(flag(target)?);
    let flags = toml::Value::from(flags);
    let mut cargo = cargo(arguments);
    cargo.args(["--target", target, "--config", &format!("target.{target}.rustflags={flags}")]);
    // Either would replace these flags, and those in .cargo/config.toml.
    cargo.env_remove("RUSTFLAGS").env_remove("CARGO_ENCODED_RUSTFLAGS");
    Ok(cargo)
}

/// Panic messages hold paths, which must not depend on whose machine this is.
pub fn path_hiding_flags() -> Vec<String> {
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let cargo_home = cargo_home.or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = cargo_home.and_then(|home| fs::read_dir(home.join("registry/src")).ok());
    let mut prefixes: Vec<_> =
        registries.into_iter().flatten().flatten().map(|it| it.path()).collect();
    prefixes.sort();
    prefixes.push(target_folder());
    prefixes.iter().map(|path| format!("--remap-path-prefix={}=", path.display())).collect()
}

/// What rustc needs to find a target, which is installed if it is missing.
pub fn flag(target: &str) -> Result<Option<String>> {
    Ok(ensure(target)?.map(|path| format!("--sysroot={}", path.display())))
}

/// Installs a target if it is missing. Gives a sysroot if rustc's own lacks it still.
pub fn ensure(target: &str) -> Result<Option<PathBuf>> {
    if has_core(&own_sysroot()?, target) {
        return Ok(None);
    }
    let stand_in = cache_folder()?.join(format!("{target}-{}", rustc_fact("commit-hash")?));
    if !has_core(&stand_in, target) {
        eprintln!("Installing the {target} target");
        if rustup_adds(target) && has_core(&own_sysroot()?, target) {
            return Ok(None);
        }
        eprintln!("rustup could not, so putting it in {}", stand_in.display());
        install(&stand_in, target)
            .with_context(|| format!("a target is missing: run `rustup target add {target}`"))?;
    }
    Ok(Some(stand_in))
}

/// A line of `rustc -vV`.
pub fn rustc_fact(name: &str) -> Result<String> {
    let facts = command("rustc -vV").read()?;
    let value = facts.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
    Ok(value.with_context(|| format!("`rustc -vV` gives no {name}"))?.to_owned())
}

fn own_sysroot() -> Result<PathBuf> {
    Ok(command("rustc --print sysroot").read()?.into())
}

fn cache_folder() -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("this user has no cache folder")?.join("kubb"))
}

fn libraries(sysroot: &Path, target: &str) -> PathBuf {
    sysroot.join("lib/rustlib").join(target).join("lib")
}

fn has_core(sysroot: &Path, target: &str) -> bool {
    let mut files = fs::read_dir(libraries(sysroot, target)).into_iter().flatten().flatten();
    files.any(|file| file.file_name().to_string_lossy().starts_with("libcore-"))
}

/// Once rustup has hung, it is not asked for the next target.
fn rustup_adds(target: &str) -> bool {
    static HAS_HUNG: AtomicBool = AtomicBool::new(false);
    if HAS_HUNG.load(Relaxed) {
        return false;
    }
    let Ok(mut rustup) = command("rustup target add").arg(target).spawn() else { return false };
    if let Ok(Some(status)) = rustup.wait_timeout(RUSTUP_PATIENCE) {
        return status.success();
    }
    HAS_HUNG.store(true, Relaxed);
    _ = rustup.kill();
    _ = rustup.wait();
    false
}

fn install(sysroot: &Path, target: &str) -> Result<()> {
    ensure!(is_on_path("micromamba"), "there is no micromamba to fetch it with instead");
    fs::create_dir_all(cache_folder()?)?;
    let work = tempfile::tempdir_in(cache_folder()?)?;
    let empty = work.path().join("empty");
    fs::create_dir_all(empty.join("src"))?;
    fs::write(empty.join("src/lib.rs"), "#![no_std]")?;
    let manifest = "[package]\nname = \"empty\"\nedition = \"2024\"\n[workspace]\n";
    fs::write(empty.join("Cargo.toml"), manifest)?;

    let mut staged = work.path().join("fetched");
    // conda-forge has few targets for each version, and rustc takes only its own build's.
    let is_usable = fetch(&format!("rust-std-{target}"), &staged).is_ok()
        && rustc_for(target, &staged).arg("src/lib.rs").current_dir(&empty).succeeds();
    if !is_usable {
        let source = work.path().join("source");
        staged = work.path().join("compiled");
        fetch("rust-src", &source)?;
        compile(&source, &empty, &staged, target)?;
    }
    // It appears whole or not at all, and another build may have got there first.
    let moved = fs::rename(&staged, sysroot);
    if has_core(sysroot, target) { Ok(()) } else { Ok(moved?) }
}

/// Unpacks conda-forge's package for this version of rustc.
fn fetch(package: &str, folder: &Path) -> Result<()> {
    command("micromamba create --yes --quiet --channel conda-forge --no-deps --prefix")
        .arg(folder)
        .arg(format!("{package}={}", rustc_fact("release")?))
        .read()?;
    ensure!(folder.is_dir(), "conda-forge has no {package} for this version of Rust");
    Ok(())
}

fn rustc_for(target: &str, sysroot: &Path) -> Command {
    let mut rustc = command("rustc --crate-type=lib --emit=obj --target");
    rustc.args([target, "--sysroot"]).arg(sysroot);
    rustc
}

/// Compiles the libraries as the dependencies of an empty crate.
fn compile(source: &Path, empty: &Path, sysroot: &Path, target: &str) -> Result<()> {
    let library = source.join("lib/rustlib/src/rust/library");
    let crates = match target {
        DEVICE => "-Zbuild-std=core,alloc -Zbuild-std-features=compiler-builtins-mem",
        _ => "-Zbuild-std=std,panic_abort",
    };
    cargo(&format!("build --release --target {target} {crates}"))
        .current_dir(empty)
        .env("CARGO_TARGET_DIR", empty.join("target"))
        .env("RUSTC_BOOTSTRAP", "1")
        .env("__CARGO_TESTS_ONLY_SRC_ROOT", &library)
        .env(
            "CARGO_ENCODED_RUSTFLAGS",
            format!("-Cembed-bitcode=yes\x1f--remap-path-prefix={}=/rust", source.display()),
        )
        .run()?;

    let libraries = libraries(sysroot, target);
    fs::create_dir_all(&libraries)?;
    for file in fs::read_dir(empty.join("target").join(target).join("release/deps"))? {
        let file = file?;
        let name = file.file_name().to_string_lossy().into_owned();
        if (name.ends_with(".rlib") || name.ends_with(".rmeta")) && !name.starts_with("libempty") {
            fs::copy(file.path(), libraries.join(name))?;
        }
    }
    if target.ends_with("windows-gnu") {
        // rustc links every program between these two objects.
        for object in ["rsbegin", "rsend"] {
            rustc_for(target, sysroot)
                .arg(library.join(format!("rtstartup/{object}.rs")))
                .arg("-o")
                .arg(libraries.join(format!("{object}.o")))
                .env("RUSTC_BOOTSTRAP", "1")
                .run()?;
        }
    }
    Ok(())
}
