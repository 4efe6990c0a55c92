//! Compiles crankstart with some of its attributes switched off, since it has no features for that.
//!
//! Cargo runs this program in place of rustc, and it hands rustc the crate's root without them.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, ExitStatus, Stdio};
use std::sync::OnceLock;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

/// For every crate of such a build. Cargo cannot see the edits, so rename it when they change.
pub const FLAG: &str = "--cfg=own_panic_handler";
const IS_WRAPPER: &str = "KUBB_WRAPS_RUSTC";

/// Each attribute to drop, and the start of the line below it.
const DROPPED: [(&str, &str); 3] = [
    // It never reads a panic's message. src/playdate/panic.rs does.
    ("#[panic_handler]", "fn panic("),
    // It needs the heap to say that the heap is full. Rust's own is a panic.
    ("#[alloc_error_handler]", "fn alloc_error("),
    // On macOS `memset` and its kin are byte loops, which the optimiser turns into calls to
    // themselves. With their names mangled, the system's are used.
    ("#[no_mangle]", "pub unsafe extern \"C\" fn "),
];

/// Noted at the start, since Linux loses the path once a build replaces the file.
static THIS_PROGRAM: OnceLock<PathBuf> = OnceLock::new();

pub fn wrap_rustc(cargo: &mut Command) -> Result<()> {
    let wrapper = THIS_PROGRAM.get().context("cannot find this program's own file")?;
    cargo.env("RUSTC_WRAPPER", wrapper).env(IS_WRAPPER, "1");
    Ok(())
}

/// Call it first. It gives an exit code if Cargo ran this program as rustc.
pub fn serve_as_rustc() -> Option<ExitCode> {
    if env::var_os(IS_WRAPPER).is_none() {
        _ = env::current_exe().map(|path| THIS_PROGRAM.set(path));
        return None;
    }
    let status = run_rustc(&env::args_os().skip(1).collect::<Vec<_>>());
    let status = status.inspect_err(|error| eprintln!("error: {error:#}"));
    Some(if status.is_ok_and(|it| it.success()) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn run_rustc(words: &[OsString]) -> Result<ExitStatus> {
    let (program, arguments) = words.split_first().context("Cargo named no compiler")?;
    let mut rustc = Command::new(program);
    if !arguments.windows(2).any(|pair| pair == ["--crate-name", "crankstart"]) {
        return rustc.args(arguments).status().context("cannot start rustc");
    }
    let root = arguments.iter().map(Path::new).find(|word| word.ends_with("src/lib.rs"));
    let root = root.context("Cargo named no source for crankstart")?;
    let source = without_attributes(&fs::read_to_string(root)?)?;
    rustc.args(arguments.iter().map(|word| if word == root { "-".as_ref() } else { &**word }));
    // The modules of a root that is piped in are looked for in the working folder.
    rustc.current_dir(root.with_file_name(""));
    let mut rustc = rustc.stdin(Stdio::piped()).spawn().context("cannot start rustc")?;
    rustc.stdin.take().context("no pipe to rustc")?.write_all(source.as_bytes())?;
    Ok(rustc.wait()?)
}

fn without_attributes(source: &str) -> Result<String> {
    DROPPED.iter().try_fold(source.to_owned(), |source, (attribute, item)| {
        let marked = format!("{attribute}\n{item}");
        ensure!(source.contains(&marked), "this crankstart has no `{attribute} {item}`");
        Ok(source.replace(&marked, &format!("\n{item}")))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_listed_attributes_go_and_no_line_moves() {
        let kept = "#[no_mangle]\npub extern \"C\" fn kept";
        let marked = DROPPED.map(|(attribute, item)| format!("{attribute}\n{item}\n")).concat();
        let bare = DROPPED.map(|(_, item)| format!("\n{item}\n")).concat();
        assert_eq!(without_attributes(&(marked + kept)).unwrap(), bare + kept);
        let error = without_attributes(kept).unwrap_err().to_string();
        assert!(error.contains("#[panic_handler]"), "{error}");
    }
}
