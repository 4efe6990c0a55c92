//! Model players that test and calibrate Kubb through buttons and crank.

mod altered_save;
pub mod calibration;
pub mod gallery;
pub mod monkey;
pub mod puzzles;

mod exposure;
mod hand;
mod partying;
mod planting;
mod player;
mod recordings;
mod scout;
mod teaming;
mod wayfinding;

use std::path::{Path, PathBuf};

use kubb_script::DataFolder;

pub use altered_save::profile_in;
pub use exposure::{Exposure, Unsaved};
pub use hand::Hand;
pub use player::Player;
pub use recordings::{RECORDINGS, Recording, scripts_in, written_scripts};
pub use scout::Scout;

/// A path in the checkout.
pub fn project_path(path: &str) -> PathBuf {
    let mut folders = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors();
    folders.nth(2).expect("the crate is in tools/").join(path)
}

/// A path among what the build makes.
pub fn target_path(path: &str) -> PathBuf {
    let chosen = std::env::var_os("CARGO_TARGET_DIR");
    chosen.map_or_else(|| project_path("target"), PathBuf::from).join(path)
}

/// A copy in memory of one of the data folders that release 0.1.0 wrote.
pub fn released_folder(name: &str) -> anyhow::Result<DataFolder> {
    folder_in_memory(&project_path("tests/fixtures/saves/0.1.0").join(name))
}

/// A copy of the slots and the sheets in a data folder.
pub fn folder_in_memory(path: &Path) -> anyhow::Result<DataFolder> {
    let fixture = DataFolder::on_disk(path)?;
    let sheets = fixture.list("games").unwrap_or_default().into_iter();
    let slots = fixture.list("")?.into_iter().filter(|name| name.starts_with("save-"));
    let mut copy = DataFolder::in_memory();
    copy.make_folder("games")?;
    for path in sheets.map(|sheet| format!("games/{sheet}")).chain(slots) {
        copy.write(&path, &fixture.read(&path)?)?;
    }
    Ok(copy)
}
