//! Finds a `memset`, or one of its kin, that can reach itself.
//!
//! The optimiser turns a byte loop into a call to these, even a loop that implements them.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};

/// What compiled code calls unasked, without the underscores that some systems put first.
const IMPLICIT: [&str; 8] =
    ["bcmp", "bzero", "memcmp", "memcpy", "memmove", "memset", "memset_pattern16", "strlen"];

/// For each symbol that the assembly defines, the words in its instructions.
type Mentions<'a> = BTreeMap<&'a str, BTreeSet<&'a str>>;

pub fn check(assembly: &str) -> Result<()> {
    let mentions = read(assembly);
    let named = |names: &'static [&str]| {
        mentions.keys().filter(move |symbol| names.contains(&symbol.trim_start_matches('_')))
    };
    ensure!(named(&["eventHandler"]).next().is_some(), "the assembly has no eventHandler");
    let endless: Vec<_> = named(&IMPLICIT).filter(|it| reaches_itself(it, &mentions)).collect();
    if !endless.is_empty() {
        bail!("it would hang, since these can call themselves: {endless:?}");
    }
    Ok(())
}

fn read(assembly: &str) -> Mentions<'_> {
    let mut mentions = Mentions::new();
    let mut current = "";
    for line in assembly.lines() {
        if let Some(instruction) = line.strip_prefix('\t') {
            if !instruction.starts_with('.') {
                let is_gap = |letter: char| !letter.is_alphanumeric() && !"_.$".contains(letter);
                mentions.entry(current).or_default().extend(instruction.split(is_gap));
            }
        } else if let Some((alias, symbol)) = line.split_once(" = ") {
            // Two functions with the same code become one.
            mentions.entry(alias).or_default().insert(symbol);
        } else if let Some(label) = line.strip_suffix(':')
            && !label.starts_with(['.', 'L'])
        {
            current = label.trim_matches('"');
        }
    }
    mentions
}

fn reaches_itself(function: &str, mentions: &Mentions) -> bool {
    let mut seen = BTreeSet::new();
    let mut waiting = vec![function];
    while let Some(caller) = waiting.pop() {
        waiting.extend(mentions.get(caller).into_iter().flatten().filter(|it| seen.insert(**it)));
    }
    seen.contains(function)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::process::{Execute, command};
    use crate::simulator::{LINUX, MACS, WINDOWS};
    use crate::sysroot;

    const HANDLER: &str = "_eventHandler:\n\tbl\t_memset\n";

    #[test]
    fn a_way_back_through_other_functions_is_found() {
        let assembly = "_memset:\nLBB0_1:\n\tb\t_fill\n_fill:\n\tjmpq\t*___bzero@GOTPCREL(%rip)\n";
        check(&format!("{HANDLER}{assembly}")).unwrap();
        let error = check(&format!("{HANDLER}{assembly}___bzero = _memset\n")).unwrap_err();
        assert!(error.to_string().ends_with(r#"["___bzero", "_memset"]"#), "{error}");
    }

    #[test]
    fn assembly_that_was_not_understood_does_not_pass() {
        assert!(check("").is_err());
    }

    #[test]
    #[ignore = "installs Rust's targets for Windows and macOS"]
    fn a_byte_loop_is_refused_on_every_system_unless_it_stays_a_loop() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let source = folder.path().join("lib.rs");
        for target in [LINUX, WINDOWS, MACS[0], MACS[1]] {
            for (write, hangs) in [("write", true), ("write_volatile", false)] {
                let library = format!(
                    "#![no_std]
                    #[no_mangle] pub fn eventHandler() {{}}
                    #[inline(never)] unsafe fn fill(to: *mut u8, byte: u8, count: usize) {{
                        for at in 0..count {{ to.add(at).{write}(byte) }}
                    }}
                    #[no_mangle] pub unsafe fn memset(to: *mut u8, byte: u8, count: usize) {{
                        fill(to, byte, count)
                    }}"
                );
                fs::write(&source, library)?;
                let mut rustc = command("rustc --crate-type=lib -Copt-level=s --emit=asm=-");
                rustc.args(sysroot::flag(target)?).args(["--target", target]).arg(&source);
                let checked = check(&rustc.current_dir(&folder).read()?);
                let is_refused = checked.is_err_and(|error| error.to_string().contains("memset"));
                assert_eq!(is_refused, hangs, "{target}, {write}");
            }
        }
        Ok(())
    }
}
