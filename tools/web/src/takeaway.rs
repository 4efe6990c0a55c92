//! What a player can take out of the browser: score sheets, and the whole data folder.

use std::io::{Cursor, Write};

use anyhow::Result;
use kubb::pitch::Side;
use kubb::probe::rules::sheet::SheetReader;
use serde_json::{Value, json};
use zip::write::SimpleFileOptions;

use crate::game::DataFile;

/// `SheetHeading` in `site/game.js`, or null if it is no sheet.
pub fn heading(sheet: &[u8]) -> Value {
    let text = String::from_utf8_lossy(sheet);
    let Ok(sheet) = SheetReader::new(&text) else { return Value::Null };
    let team = |side| sheet.team_name(side).map(|name| name.chars().collect::<String>());
    json!({
        "teams": Side::BOTH.map(|side| team(side).unwrap_or_default()),
        "winner": sheet.named_winner().and_then(team),
        "date": sheet.header("Start").map(|start| start.chars().take(10).collect::<String>()),
    })
}

pub fn zip(files: &[DataFile]) -> Result<Vec<u8>> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        archive.start_file(path, SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
