//! `kubb saves`: what a data folder of any version holds, as JSON.

use std::io::{ErrorKind, Write};
use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result, bail};
use kubb::probe::opponent::Rival;
use kubb::probe::saves::{Profile, Saves, Trouble};
use kubb_host::Console;
use kubb_script::DataFolder;
use serde_json::{Map, Value, json};

const SLOTS: [&str; 2] = ["save-a.dat", "save-b.dat"];
const SHEETS: &str = "games";

pub fn run(folder: &Path) -> Result<()> {
    let report = report(copy_of(folder)?).with_context(|| folder.display().to_string())?;
    Ok(writeln!(io::stdout(), "{report:#}")?)
}

/// Loading may upgrade a save or set one aside, so the game is given a copy in memory.
fn copy_of(folder: &Path) -> Result<DataFolder> {
    let cannot_read = |path: &Path| format!("cannot read {}", path.display());
    fs::read_dir(folder).with_context(|| format!("{} as a data folder", cannot_read(folder)))?;
    let mut copy = DataFolder::in_memory();
    for slot in SLOTS {
        match fs::read(folder.join(slot)) {
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            bytes => copy.write(slot, &bytes.with_context(|| cannot_read(&folder.join(slot)))?)?,
        }
    }
    if let Ok(sheets) = fs::read_dir(folder.join(SHEETS)) {
        copy.make_folder(SHEETS)?;
        for sheet in sheets.flatten() {
            let path = format!("{SHEETS}/{}", sheet.file_name().display());
            // A name that the device could not hold is no sheet's.
            _ = copy.write(&path, &fs::read(sheet.path()).unwrap_or_default());
        }
    }
    Ok(copy)
}

/// Loads the folder as a launch would.
pub fn report(data: DataFolder) -> Result<Value> {
    let has_sheets = data.is_folder(SHEETS);
    let (console, mut saves) = (&mut Console::new(data), Box::new(Saves::new()));
    let mut profile = Box::new(Profile::new());
    let loaded = saves.load(console, &mut profile);
    let trouble = match saves.take_trouble() {
        None => None,
        Some(Trouble::Newer) if !loaded => bail!("a later version of the game made this save"),
        Some(_) if !loaded => bail!("the save is damaged, and has no whole copy"),
        Some(Trouble::Newer) => Some("a later version made one slot; this is the other"),
        Some(Trouble::MatchDamaged) => Some("a damaged match is left out"),
        Some(_) => Some("one slot is damaged; this is the other"),
    };
    // Files any sheet that waits in the save.
    saves.save(console, &profile, None);
    let sheets = match saves.archive.list(console) {
        Ok(()) if has_sheets => saves.archive.listed().len(),
        _ => saves.archive.last_number() as usize,
    };
    let people = profile.people.iter().map(|person| {
        let records = &person.records;
        json!({ "name": person.name(), "games": records.games_played(), "wins": records.games_won() })
    });
    let bests = || profile.bests.all().map(|(id, best)| (id.to_owned(), best));
    let medals = bests().filter_map(|(id, best)| Some((id, best.medal?.name().into())));
    Ok(json!({
        "people": people.collect::<Value>(),
        "rivals_beaten": Rival::ALL.iter().filter(|&&rival| profile.tour.has_beaten(rival)).count(),
        "matches": saves.matches_in_progress(),
        "sheets": sheets,
        "bests": bests().map(|(id, best)| (id, best.score.into())).collect::<Map<_, _>>(),
        "medals": medals.collect::<Map<_, _>>(),
        "stars": profile.stars.all().map(|(id, stars)| (id.to_owned(), stars.into())).collect::<Map<_, _>>(),
        "trouble": trouble,
    }))
}
