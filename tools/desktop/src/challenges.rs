//! `kubb challenges`: the puzzles and the drills, as tab-separated values.

use std::io::{self, ErrorKind, Write};

use anyhow::Result;
use kubb::probe::challenge::{Challenge, DailyRun};
use kubb::probe::puzzle::Puzzle;

pub fn run() -> Result<()> {
    let puzzles =
        Puzzle::all().map(|it| format!("{}\tpuzzle\t{}\t{}\n", it.id, it.chapter + 1, it.name));
    let drills = Challenge::ALL.iter().map(|it| (it.id, it.name)).chain([(DailyRun::ID, "DAILY")]);
    let drills = drills.map(|(id, name)| format!("{id}\tdrill\t\t{name}\n"));
    let rows: String = puzzles.chain(drills).collect();
    match write!(io::stdout(), "id\tkind\tchapter\tname\n{rows}") {
        // As when it is piped to `head`.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}
