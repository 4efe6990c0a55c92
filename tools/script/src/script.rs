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

    /// Takes UTF-8, or UTF-16 with a byte-order mark, and any line ends. A comment may hold any
    /// bytes.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, ScriptError> {
        let text = encoding_rs::UTF_8.decode(text.as_ref()).0.replace("\r\n", "\n");
        let mut lines = Vec::new();
        let mut frames = 0;
        for (line, content) in (1..).zip(text.split(['\n', '\r'])) {
            let code = content.split('#').next().unwrap_or_default();
            // Joining files leaves a byte-order mark at the start of a later line.
            let code = code.trim_start_matches('\u{feff}').trim();
            if code.is_empty() {
                continue;
            }
            if code.contains('\0') {
                return Err(ScriptError { line, cause: "not plain text: save it as UTF-8".into() });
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
