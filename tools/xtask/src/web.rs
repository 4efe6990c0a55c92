//! `cargo xtask web`.

use std::io::Write;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use flate2::{Compression, write::GzEncoder};
use kubb_pack::pdx;

use crate::process::{Execute, command, is_on_path, project_root, target_folder};
use crate::{install, sysroot};

const WASM: &str = "wasm32-unknown-unknown";
/// Chromium, by the names that it has on a PATH.
const BROWSERS: [&str; 3] = ["chromium", "google-chrome", "chromium-browser"];

fn output_folder() -> PathBuf {
    target_folder().join("web")
}

fn crate_folder() -> PathBuf {
    project_root().join("tools/web")
}

pub fn build() -> Result<()> {
    let (root, output) = (project_root(), output_folder());
    // A build that fails must not leave an older page to be mistaken for it.
    pdx::remove_folder(&output)?;
    cargo_for_page("rustc --crate-type cdylib")?.args(["--", "-Cstrip=symbols"]).run()?;

    let read = |path: PathBuf| fs::read(&path).with_context(|| format!("{}", path.display()));
    let mut files = pdx::read_folder(&crate_folder().join("site"))?;
    let game = read(target_folder().join(WASM).join("device/kubb_web.wasm"))?;
    files.insert("kubb.wasm.gz".into(), gzip(&game)?);
    files.insert("icon.png".into(), read(root.join("assets/launcher/icon_01.png"))?);
    files.insert("LICENSE.txt".into(), read(root.join("LICENSE"))?);
    let fonts = kubb_pack::web_fonts(&root)?.into_iter();
    files.extend(fonts.map(|(name, font)| (format!("fonts/{name}.ttf"), font)));
    let to_title: usize = files.values().map(Vec::len).sum();
    files.extend(kubb_pack::sound::compile(&root)?);
    pdx::write_folder(&output, &files)?;
    eprintln!(
        "Wrote {}: {} KB before the title, {} KB in all. To play it, serve that folder:\n  \
         python3 -m http.server --directory {0:?}",
        output.display(),
        to_title.div_ceil(1024),
        files.values().map(Vec::len).sum::<usize>().div_ceil(1024),
    );
    Ok(())
}

/// Needs the recorded scripts.
pub fn check() -> Result<()> {
    install::ensure(install::BROWSER_TEST)?;
    let browser = find_browser()?;
    cargo_for_page("clippy")?.args(["--", "-D", "warnings"]).run()?;
    build()?;
    npm("ci --ignore-scripts --no-audit --no-fund").run()?;
    npm("test").env("KUBB_TARGET", target_folder()).env("KUBB_BROWSER", browser).run()
}

/// The page unpacks it, since few servers would compress it themselves.
fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(bytes)?;
    Ok(packed.finish()?)
}

fn cargo_for_page(subcommand: &str) -> Result<Command> {
    let mut cargo = sysroot::cargo_for(subcommand, WASM, sysroot::path_hiding_flags())?;
    cargo.args(["--package", "kubb-web", "--lib", "--profile", "device"]);
    Ok(cargo)
}

fn npm(arguments: &str) -> Command {
    let mut npm = command(&format!("npm {arguments}"));
    npm.current_dir(crate_folder());
    npm
}

/// The one that `KUBB_BROWSER` names, or one on the PATH, or else Debian's.
fn find_browser() -> Result<PathBuf> {
    if let Some(chosen) = env::var_os("KUBB_BROWSER") {
        return Ok(chosen.into());
    }
    if !BROWSERS.into_iter().any(is_on_path) {
        install::ensure(install::BROWSER).context("or set KUBB_BROWSER to Chrome's path")?;
    }
    let folders = env::var_os("PATH").unwrap_or_default();
    let places = |name| env::split_paths(&folders).map(move |folder| folder.join(name));
    BROWSERS.into_iter().flat_map(places).find(|it| it.is_file()).context("there is no Chromium")
}
