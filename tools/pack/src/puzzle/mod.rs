//! Compiles `assets/puzzles/`: a folder for each chapter, and a file for each puzzle. See
//! docs/puzzles.md.

mod file;
mod goals;
mod kit;
mod lettering;
mod read;
mod room;
mod rust;
#[cfg(test)]
mod tests;
mod things;
mod words;

pub use file::{
    GoalDetail, PuzzleFile, WrittenDuty, WrittenGoal, WrittenLoft, WrittenPatch, WrittenThing,
    WrittenThrow,
};
pub use kit::{Family, GROUND_WORDS, KIT, KitKind, TAKEN_IDS};
pub use lettering::Lettering;
pub use read::with_solution;

use anyhow::{Context, Result, bail, ensure};
use kit::{LONGEST_ID, LONGEST_IDEA, LONGEST_NAME, MOST_PUZZLES};
use std::collections::BTreeMap;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use words::{once, read_lines, unknown};

pub const FOLDER: &str = "assets/puzzles";
pub const CHAPTER_FILE: &str = "chapter.txt";

/// What a chapter's own file says.
#[derive(Clone, Debug, PartialEq)]
pub struct ChapterFile {
    pub name: String,
    pub idea: String,
    /// The name of a variant of the game's `Ground`.
    pub ground: &'static str,
}

impl ChapterFile {
    /// An error names the file from `root`, if it is in there.
    pub fn read(root: &Path, path: &Path, lettering: &Lettering) -> Result<Self> {
        let (shown, text) = read_text(root, path)?;
        let (mut name, mut idea, mut ground) = (None, None, None);
        read_lines(&shown, &text, |_, word, words| match word {
            "name" => {
                let text = words.phrase();
                lettering.check_name(&text, LONGEST_NAME).and(once(&mut name, word, text))
            }
            "idea" => {
                let text = words.phrase();
                let checked = lettering.check_sentence("the idea", &text, LONGEST_IDEA);
                checked.and(once(&mut idea, word, text))
            }
            "ground" => once(&mut ground, word, words.choice("the ground", GROUND_WORDS)?),
            _ => Err(unknown(word, ["name", "idea", "ground"])),
        })?;
        let last = words::lines(&text).count().max(1);
        let lacks = |word| format!("{shown}:{last}: the file ends with no `{word}` line");
        Ok(Self {
            name: name.with_context(|| lacks("name"))?,
            idea: idea.with_context(|| lacks("idea"))?,
            ground: ground.with_context(|| lacks("ground"))?,
        })
    }
}

impl PuzzleFile {
    /// An error names the file from `root`, if it is in there.
    pub fn read(root: &Path, path: &Path, lettering: &Lettering) -> Result<Self> {
        let (shown, text) = read_text(root, path)?;
        let id = id_of(path).with_context(|| shown.clone())?;
        Self::parse(&shown, &id, &text, lettering)
    }
}

/// The chapters' folders, in the order of their numbers.
pub fn chapters_in(root: &Path) -> Result<Vec<PathBuf>> {
    let entries = entries_of(&root.join(FOLDER))?;
    if let Some(stray) = entries.iter().find(|path| !path.is_dir()) {
        bail!("{}: a puzzle belongs in a chapter's folder", shown(root, stray));
    }
    Ok(entries)
}

/// A chapter's puzzles, in the order of their numbers.
pub fn puzzles_in(chapter: &Path) -> Result<Vec<PathBuf>> {
    let mut entries = entries_of(chapter)?;
    entries.retain(|path| !path.ends_with(CHAPTER_FILE));
    Ok(entries)
}

/// The Rust for the game's list of chapters. An error has a line for each file with a mistake.
pub(crate) fn compile(root: &Path) -> Result<String> {
    let lettering = Lettering::of(root)?;
    let (mut chapters, mut mistakes) = (Vec::new(), Vec::new());
    let mut owners = BTreeMap::new();
    for folder in chapters_in(root)? {
        let (paths, mut puzzles) = (puzzles_in(&folder)?, Vec::new());
        for path in &paths {
            let puzzle = PuzzleFile::read(root, path, &lettering).and_then(|puzzle| {
                let (id, own) = (&puzzle.id, shown(root, path));
                match owners.insert(id.clone(), own.clone()) {
                    Some(other) => bail!("{own}: duplicate id: {other} is `{id}` too"),
                    None => Ok(puzzle),
                }
            });
            puzzles.extend(puzzle.map_err(|error| mistakes.push(format!("{error:#}"))));
        }
        if !(1..=MOST_PUZZLES).contains(&paths.len()) {
            let (folder, count) = (shown(root, &folder), paths.len());
            mistakes
                .push(format!("{folder}: {count} puzzles, and a chapter has 1 to {MOST_PUZZLES}"));
        }
        match ChapterFile::read(root, &folder.join(CHAPTER_FILE), &lettering) {
            Ok(chapter) => chapters.push((chapter, puzzles)),
            Err(error) => mistakes.push(format!("{error:#}")),
        }
    }
    ensure!(mistakes.is_empty(), "{}", mistakes.join("\n"));
    ensure!(!chapters.is_empty(), "{FOLDER}: there is no chapter");
    let most = kit::MOST_CHAPTERS;
    ensure!(chapters.len() <= most, "{FOLDER}: the screen has room for {most} chapters");
    Ok(rust::write(&chapters))
}

/// Without what file managers and editors leave behind.
fn entries_of(folder: &Path) -> Result<Vec<PathBuf>> {
    let cannot = || format!("cannot read {}", folder.display());
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).with_context(cannot)? {
        let name = entry.with_context(cannot)?.file_name();
        let text = name.to_string_lossy();
        let is_litter = text.starts_with(['.', '#'])
            || text.ends_with('~')
            || matches!(&*text, "Thumbs.db" | "desktop.ini");
        if !is_litter {
            names.push((split_number(&text).0, name));
        }
    }
    names.sort();
    Ok(names.into_iter().map(|(_, name)| folder.join(name)).collect())
}

/// The number before a name's first hyphen, and the rest. A name with none goes last.
fn split_number(name: &str) -> (u32, &str) {
    let numbered = name.split_once('-').and_then(|(number, id)| Some((number.parse().ok()?, id)));
    numbered.unwrap_or((u32::MAX, name))
}

/// `03-windfall.txt` is `windfall`, so a puzzle keeps its id when it moves.
fn id_of(path: &Path) -> Result<String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let stem = name.strip_suffix(".txt").context("a puzzle's file is named NUMBER-ID.txt")?;
    let id = split_number(stem).1;
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || letter == '-';
    ensure!(
        id.starts_with(|letter: char| letter.is_ascii_alphanumeric()) && id.chars().all(is_plain),
        "the id `{id}` may have only a to z, digits and hyphens between them: rename the file"
    );
    ensure!(id.len() <= LONGEST_ID, "the id `{id}` is too long: the most is {LONGEST_ID} letters");
    ensure!(!TAKEN_IDS.contains(&id), "`{id}` is the id of a drill or a mode: rename the file");
    Ok(id.to_owned())
}

/// With `/` between folders on every system.
fn shown(root: &Path, path: &Path) -> String {
    path.strip_prefix(root).unwrap_or(path).display().to_string().replace(MAIN_SEPARATOR, "/")
}

/// A file's name for messages, and its text.
fn read_text(root: &Path, path: &Path) -> Result<(String, String)> {
    let shown = shown(root, path);
    let bytes = fs::read(path).with_context(|| format!("cannot read {shown}"))?;
    let place = || {
        let lossy = String::from_utf8_lossy(&bytes);
        let bad =
            words::lines(&lossy).position(|it| it.contains([char::REPLACEMENT_CHARACTER, '\0']));
        format!("{shown}:{}", bad.unwrap_or(0) + 1)
    };
    let text = crate::text(&bytes).with_context(place)?.into_owned();
    Ok((shown, text))
}
