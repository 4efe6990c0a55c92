//! What happens in the game, as a JSON object a line. `docs/scripts.md` lists the events.

use std::io::Write;

use anyhow::{Context, Result};
use kubb::probe::Happening;
use serde_json::{Value, json};

pub struct EventLog {
    out: Box<dyn Write + Send>,
    /// Counted from 1, over all launches.
    frame: u64,
    screen: Option<&'static str>,
}

impl EventLog {
    /// Each line is written whole and at once, so that a crash leaves all that led to it.
    pub fn new(out: impl Write + Send + 'static) -> Self {
        Self { out: Box::new(out), frame: 0, screen: None }
    }

    pub(crate) fn note_launch(&mut self) {
        self.screen = None;
    }

    pub(crate) fn note_frame(&mut self, screen: &'static str, events: &[Happening]) -> Result<()> {
        self.frame += 1;
        if self.screen.replace(screen) != Some(screen) {
            self.write("screen", json!({ "name": screen.to_lowercase().replace(' ', "-") }))?;
        }
        self.note(events)
    }

    pub(crate) fn note(&mut self, events: &[Happening]) -> Result<()> {
        events.iter().try_for_each(|&event| match event {
            Happening::Saved => self.write("saved", json!({})),
            Happening::Throw { by_computer } => self
                .write("throw", json!({ "by": if by_computer { "computer" } else { "player" } })),
            Happening::GameResult { score: [score, against], is_final } => self
                .write("result", json!({ "score": score, "against": against, "final": is_final })),
            Happening::PuzzleResult { id, stars } => {
                self.write("result", json!({ "score": stars, "challenge": id, "stars": stars }))
            }
            Happening::ChallengeResult { id, score, medal } => {
                let medal = medal.map(|medal| format!("{medal:?}").to_lowercase());
                self.write("result", json!({ "score": score, "challenge": id, "medal": medal }))
            }
        })
    }

    fn write(&mut self, event: &str, mut line: Value) -> Result<()> {
        line["frame"] = self.frame.into();
        line["event"] = event.into();
        self.out.write_all(format!("{line}\n").as_bytes()).context("cannot write the log")
    }
}
