//! From a puzzle's text to a [`PuzzleFile`].

use super::file::{
    GoalDetail, PuzzleFile, WrittenDuty, WrittenGoal, WrittenLoft, WrittenPatch, WrittenThing,
    WrittenThrow,
};
use super::goals::GoalReader;
use super::kit::{KIT, LONGEST_NAME, MOST_BATONS, MOST_PATCHES};
use super::lettering::Lettering;
use super::things;
use super::words::{self, LineWords, once, read_lines, unknown};
use anyhow::{Context, Result, anyhow, ensure};
use std::fmt;

const SETTINGS: [&str; 11] =
    ["name", "batons", "star", "line", "walk", "wind", "start", "ice", "gust", "idea", "throw"];
/// How far to either side the thrower can stand.
const WALK: f32 = 2.4;
const CENTRE: [f32; 2] = [0.0, 4.0];

/// A file that is partly read.
#[derive(Default)]
struct PuzzleDraft {
    name: Option<String>,
    batons: Option<u8>,
    line: Option<f32>,
    walk: Option<[f32; 2]>,
    wind: Option<[f32; 2]>,
    start: Option<WrittenThrow>,
    things: Vec<WrittenThing>,
    patches: Vec<WrittenPatch>,
    ideas: Vec<WrittenThrow>,
    solution: Vec<WrittenThrow>,
    goals: Vec<WrittenGoal>,
}

impl PuzzleFile {
    /// An error begins with `path` and the line.
    pub fn parse(path: &str, id: &str, text: &str, lettering: &Lettering) -> Result<Self> {
        let mut draft = PuzzleDraft::default();
        read_lines(path, text, |line, word, words| {
            draft.read_set_up(line, word, words, lettering)
        })?;
        let last_line = format!("{path}:{}", words::lines(text).count().max(1));
        let lacks = |what| anyhow!("{last_line}: the file ends with no {what}");
        let name = draft.name.take().ok_or_else(|| lacks("`name` line"))?;
        let batons = draft.batons.ok_or_else(|| lacks("`batons` line"))?;
        if draft.things.iter().all(|thing| thing.duty != WrittenDuty::Target) {
            return Err(lacks("target: add a line such as `kubb 0 5`"));
        }
        // These depend on the set-up, wherever in the file that is.
        let walk = draft.walk.unwrap_or([-WALK, WALK]);
        read_lines(path, text, |_, word, words| {
            draft.read_play(word, words, (batons, walk), lettering)
        })?;
        let stars = draft.goals.len();
        let goals = draft.goals.try_into().ok().with_context(|| {
            format!("{last_line}: the file ends with {stars} `star` lines, and needs three")
        })?;
        let start = draft.start.unwrap_or(WrittenThrow { from: None, at: CENTRE, loft: None });
        let from = start.from.or(Some(0.0_f32.clamp(walk[0], walk[1])));
        Ok(Self {
            id: id.to_owned(),
            name,
            batons,
            line: draft.line.unwrap_or(0.0),
            walk,
            wind: draft.wind.unwrap_or_default(),
            start: WrittenThrow { from, ..start },
            things: draft.things,
            patches: draft.patches,
            goals,
            ideas: draft.ideas,
            solution: draft.solution,
        })
    }
}

impl PuzzleDraft {
    fn read_set_up(
        &mut self,
        line: usize,
        word: &str,
        words: &mut LineWords,
        lettering: &Lettering,
    ) -> Result<()> {
        match word {
            "name" => {
                let name = words.phrase();
                lettering.check_name(&name, LONGEST_NAME)?;
                once(&mut self.name, word, name)
            }
            "batons" => {
                once(&mut self.batons, word, words.count("the number of batons", 1..=MOST_BATONS)?)
            }
            "line" => once(&mut self.line, word, words.number("the line", 0.0..=3.0)?),
            "walk" => {
                let left = words.number("the left end of the walk", -WALK..=WALK)?;
                let right = words.number("the right end of the walk", left..=WALK)?;
                once(&mut self.walk, word, [left, right])
            }
            "wind" => once(&mut self.wind, word, things::speed(words, 9.0)?),
            "ice" | "gust" => {
                let is_full = self.patches.len() == MOST_PATCHES;
                ensure!(!is_full, "too many patches of ice and gusts: the most is {MOST_PATCHES}");
                things::patch(word == "gust", words).map(|patch| self.patches.push(patch))
            }
            "star" | "start" | "idea" | "throw" => words.skip(),
            _ => match KIT.iter().find(|kind| kind.word == word) {
                Some(kind) => things::add(&mut self.things, kind, line, words),
                None => {
                    Err(unknown(word, SETTINGS.into_iter().chain(KIT.iter().map(|it| it.word))))
                }
            },
        }
    }

    fn read_play(
        &mut self,
        word: &str,
        words: &mut LineWords,
        (batons, walk): (u8, [f32; 2]),
        lettering: &Lettering,
    ) -> Result<()> {
        match word {
            "start" => once(&mut self.start, word, read_throw(words, walk)?),
            "idea" => {
                ensure!(self.ideas.len() < batons.into(), "too many ideas for {batons} batons");
                read_throw(words, walk).map(|idea| self.ideas.push(idea))
            }
            // An old solution must not keep a changed puzzle from being solved again.
            "throw" => read_throw(words, [-WALK, WALK]).map(|throw| self.solution.push(throw)),
            "star" => {
                ensure!(self.goals.len() < 3, "too many `star` lines: a puzzle has three");
                let reader = GoalReader { things: &self.things, batons, lettering };
                let goal = reader.read(words)?;
                ensure!(!self.goals.contains(&goal), "that goal is given twice");
                self.mark_spared(&goal)?;
                self.goals.push(goal);
                Ok(())
            }
            _ => words.skip(),
        }
    }

    fn mark_spared(&mut self, goal: &WrittenGoal) -> Result<()> {
        let ("Spare", GoalDetail::Pieces(numbers)) = (goal.variant, &goal.detail) else {
            return Ok(());
        };
        for thing in self.things.iter_mut().filter(|it| !it.is_fixture()) {
            if numbers.contains(&thing.number) {
                let (word, line) = (thing.kind.word, thing.line);
                let is_target = thing.duty == WrittenDuty::Target;
                ensure!(!is_target, "the {word} of line {line} is a target: add `spared` to it");
                thing.duty = WrittenDuty::Spared;
            }
        }
        Ok(())
    }
}

/// `from X at X Y loft LOFT`, in any order. Only `at` is needed.
fn read_throw(words: &mut LineWords, [left, right]: [f32; 2]) -> Result<WrittenThrow> {
    let (mut from, mut at, mut loft) = (None, None, None);
    while let Some(word) = words.next() {
        match word.as_str() {
            "from" => once(&mut from, &word, words.number("the stance", left..=right)?),
            "at" => once(&mut at, &word, words.spot([-2.6..=2.6, 3.5..=8.0], "beyond the aim")?),
            "loft" => once(&mut loft, &word, words.choice("the loft", WrittenLoft::WORDS)?),
            _ => Err(unknown(&word, ["from", "at", "loft"])),
        }?;
    }
    Ok(WrittenThrow { from, at: at.context("the aim point is missing: write `at X Y`")?, loft })
}

impl std::str::FromStr for WrittenThrow {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        read_throw(&mut LineWords::of(text), [-WALK, WALK])
    }
}

impl fmt::Display for WrittenThrow {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(from) = self.from {
            write!(out, "from {from:.2} ")?;
        }
        write!(out, "at {:.2} {:.2}", self.at[0], self.at[1])?;
        let loft = WrittenLoft::WORDS.iter().find(|(_, loft)| Some(*loft) == self.loft);
        loft.map_or(Ok(()), |(word, _)| write!(out, " loft {word}"))
    }
}

/// A puzzle's text with these throws at its end, in place of any that it had.
pub fn with_solution(text: &str, solution: &[WrittenThrow]) -> String {
    let is_throw = |line: &&str| {
        line.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("throw"))
    };
    let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let kept: Vec<_> = words::lines(text).filter(|line| !is_throw(line)).collect();
    let throws: String = solution.iter().map(|throw| format!("throw {throw}{line_end}")).collect();
    format!("{}{line_end}{line_end}{throws}", kept.join(line_end).trim_end())
}
