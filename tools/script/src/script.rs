//! A whole script: its encoding, lines and comments.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::{error, fmt};

use anyhow::{Context, ensure};

use crate::Command;

const MAX_MEGABYTES: u64 = 16;
/// Over ninety hours at 30 frames a second.
const MAX_TOTAL_FRAMES: u64 = 10_000_000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    lines: Vec<(usize, Command)>,
}

impl Script {
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        let limit = MAX_MEGABYTES << 20;
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
            .with_context(|| format!("cannot read the script {}", path.display()))?;
        ensure!(
            bytes.len() as u64 <= limit,
            "{} is over {MAX_MEGABYTES} MB, too big for a script",
            path.display()
        );
        Self::parse(bytes).with_context(|| path.display().to_string())
    }

    /// Takes UTF-8 or UTF-16 text with any line ends. A comment may be in any encoding.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, ScriptError> {
        let text = decode(text.as_ref()).replace("\r\n", "\n");
        let mut lines = Vec::new();
        let mut frames = 0;
        for (line, content) in (1..).zip(text.split(['\n', '\r'])) {
            let code = content.split('#').next().unwrap_or_default();
            // Joining files leaves a byte-order mark at the start of a later line.
            let code = code.trim_start_matches('\u{feff}').trim();
            if code.is_empty() {
                continue;
            }
            let command: Command = code.parse().map_err(|cause| ScriptError { line, cause })?;
            frames += u64::from(command.frames());
            if frames > MAX_TOTAL_FRAMES {
                let cause = format!("the script runs for over {MAX_TOTAL_FRAMES} frames");
                return Err(ScriptError { line, cause });
            }
            lines.push((line, command));
        }
        Ok(Self { lines })
    }

    /// Each command with its line number, counted from 1.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &Command)> {
        self.lines.iter().map(|(line, command)| (*line, command))
    }

    /// Adds a command, joining it to the last where one line can say both.
    pub fn push(&mut self, command: Command) {
        if let Some((_, last)) = self.lines.last_mut()
            && let Some(joined) = last.joined(&command)
        {
            *last = joined;
        } else {
            let line = self.lines.last().map_or(1, |(line, _)| line + 1);
            self.lines.push((line, command));
        }
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.lines().try_for_each(|(_, command)| writeln!(f, "{command}"))
    }
}

fn decode(bytes: &[u8]) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, odd_byte) = bytes.as_chunks();
        let cut_short = odd_byte.iter().map(|_| char::REPLACEMENT_CHARACTER as u16);
        let units: Vec<u16> = pairs.iter().copied().map(unit).chain(cut_short).collect();
        String::from_utf16_lossy(&units)
    };
    match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScriptError {
    /// Counted from 1.
    pub line: usize,
    pub cause: String,
}

impl fmt::Display for ScriptError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl error::Error for ScriptError {}
