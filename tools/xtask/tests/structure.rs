//! The shape of the source that docs/architecture.md describes. Tests are exempt from it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// The folders of `src`. Each may use only those after it.
const LAYERS: [&str; 21] = [
    "playdate",
    "probe",
    "app",
    "screens",
    "play",
    "stage",
    "hud",
    "view",
    "audio",
    "save",
    "career",
    "challenge",
    "opponent",
    "throw",
    "rules",
    "physics",
    "world",
    "layout",
    "art",
    "gfx",
    "base",
];

/// A file's path in the checkout, and its code without comments or tests.
type Source = (PathBuf, String);

fn sources(folder: &Path) -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let mut found = Vec::new();
    for entry in fs::read_dir(root.join(folder)).unwrap() {
        let path = folder.join(entry.unwrap().file_name());
        if path.file_stem().is_some_and(|stem| stem == "tests" || stem == "testing") {
            continue;
        }
        if root.join(&path).is_dir() {
            found.extend(sources(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(root.join(&path)).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            let code = lines.map(|line| line.split("//").next().unwrap_or_default());
            found.push((path, code.collect::<Vec<_>>().join("\n")));
        }
    }
    found
}

fn first_word(text: &str) -> &str {
    let ends_word = |letter: char| !letter.is_alphanumeric() && letter != '_';
    text.trim_start().split(ends_word).next().unwrap_or_default()
}

/// What some code names at the root of its crate, from a module this many levels below it.
fn root_names(code: &str, depth: usize) -> Vec<String> {
    let mut is_in_module = false;
    let from_root = |line: &str| {
        // A module that is written inside the file is one level deeper.
        let opens_module = line.starts_with("mod ") || line.starts_with("pub mod ");
        is_in_module = (is_in_module && line != "}") || (opens_module && line.ends_with('{'));
        line.replace(&"super::".repeat(depth + usize::from(is_in_module)), "crate::")
    };
    let code = code.lines().map(from_root).collect::<Vec<_>>().join("\n");
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        names.push(first_word(path));
        let mut open = 0;
        for (at, letter) in path.char_indices() {
            open += i32::from(letter == '{') - i32::from(letter == '}');
            match (open, letter) {
                (..=0, _) => break,
                (1, '{' | ',') => names.push(first_word(&path[at + 1..])),
                _ => {}
            }
        }
    }
    names.into_iter().filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

#[test]
fn every_way_of_naming_the_root_is_read() {
    let code = "use crate::{a::{x, y}, b,};\nuse super::super::c::z;\nuse super::d;\ncrate::e::f()";
    assert_eq!(root_names(code, 2), ["a", "b", "c", "e"]);
    let nested = "mod inner {\n    use super::f;\n    use super::super::g;\n}\nuse super::h;";
    assert_eq!(root_names(nested, 1), ["g", "h"]);
}

#[test]
fn each_folder_uses_only_those_below_it() {
    let layer = |name: &str| LAYERS.iter().position(|layer| *layer == name);
    let mut faults = Vec::new();
    for (path, code) in sources(Path::new("src")) {
        let parts: Vec<_> = path.iter().skip(1).map(|part| part.to_str().unwrap()).collect();
        if parts == ["lib.rs"] {
            continue;
        }
        let own = layer(parts[0]).unwrap_or_else(|| panic!("{} is in no layer", path.display()));
        for name in root_names(&code, parts.len() - usize::from(path.ends_with("mod.rs"))) {
            // What lib.rs exports is in no layer, and must be named by its folder.
            if layer(&name).is_none_or(|used| used < own) {
                faults.push(format!("{} uses crate::{name}", path.display()));
            }
        }
    }
    assert!(faults.is_empty(), "imports must run down {LAYERS:?}: {faults:#?}");
}

#[test]
fn no_two_types_share_a_name() {
    let tools = ["desktop", "emulator", "host", "model", "pack", "script", "web", "xtask"];
    let folders = tools.map(|tool| format!("tools/{tool}/src")).into_iter().chain(["src".into()]);
    let mut places: BTreeMap<String, Vec<PathBuf>> = BTreeMap::new();
    for (path, code) in folders.flat_map(|folder| sources(Path::new(&folder))) {
        for line in code.lines() {
            let mut words = line.split(' ').skip_while(|word| word.starts_with("pub"));
            if let (Some("struct" | "enum" | "trait" | "type"), Some(name)) =
                (words.next(), words.next())
            {
                places.entry(first_word(name).to_owned()).or_default().push(path.clone());
            }
        }
    }
    assert!(places.contains_key("Simulation"), "the source was not read");
    // `kubb::platform` and `kubb_script` each promise a `Button`.
    places.retain(|name, paths| paths.len() > if name == "Button" { 2 } else { 1 });
    assert!(places.is_empty(), "{places:#?}");
}
