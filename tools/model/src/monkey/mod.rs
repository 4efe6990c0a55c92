//! A seeded monkey that does everything a player and a device can. See docs/scripts.md.

mod log;
mod moves;
mod trace;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use anyhow::{Context, Result, anyhow};
use kubb::probe::opponent::Rival;
use kubb::probe::random::Random;
use kubb_desktop::Headless;
use kubb_script::{Button, DataFolder, Runner};

use crate::hand::Hand;
use crate::{Player, Unsaved};
use log::Log;
pub(crate) use moves::{SLOTS, newer_save};
use trace::Antic;
pub use trace::Trace;

/// The steps within screens that a long run must reach, besides every screen.
const STEPS: &[&str] = &[
    "hand-off",
    "hand-over",
    "WHO PLAYS?",
    "HANDICAPS",
    "RESIGN?",
    "throwers",
    "aiming",
    "computer",
    "flight",
    "report",
    "replay",
    "toss choice",
    "raising",
    "punishing",
    "match point",
    "winner",
    "MAKE ROOM",
    "DAMAGED",
    "TOO NEW",
    "NOT OPEN",
    "NOT SAVED",
    "check done",
    "rule",
    "best throw",
    "lesson done",
    "drill result",
    "daily result",
    "calendar",
    "twist choice",
    "endless result",
    "party pass",
    "party table",
    "party honours",
    "knock-out bracket",
    "knock-out champion",
    "letter",
    "arrival",
    "parting",
    "home",
    "rival",
    "rival beaten",
    "rival victorious",
    "goals",
    "goal met",
    "season opening",
    "season match",
    "season table",
    "season fixtures",
    "season bracket",
    "cup",
    "farewell",
];

pub struct Monkey {
    player: Player,
    random: Random,
    log: Rc<RefCell<Log>>,
    /// How often it has tried each row of each menu.
    tried: BTreeMap<(&'static str, String), u32>,
    /// It seldom stays to finish a game.
    is_restless: bool,
    /// It seldom stays to throw, and so sees more of the menus.
    is_browsing: bool,
    breaks_disks: bool,
}

/// What a monkey found on its way.
pub struct Outing {
    pub frames: u64,
    pub seen: BTreeSet<&'static str>,
    pub trace: Option<Trace>,
    pub most_unsaved: Unsaved,
}

impl Monkey {
    /// At a game just launched. The low bits of the seed choose its temper.
    pub fn new(runner: Runner<Headless>, seed: u32) -> Self {
        let log = Rc::new(RefCell::new(Log::default()));
        let hand = [Hand::EXPERT, Hand::NOVICE, Hand::EXPERT][seed as usize % 3];
        let mut player = Player::seated(runner, hand, seed);
        let shared = Rc::clone(&log);
        player
            .drive(move |runner, command| shared.borrow_mut().act(runner, Antic::Command(command)));
        let (breaks_disks, is_restless) = (seed & 1 != 0, seed & 2 != 0);
        let (random, tried) = (Random::new(seed), BTreeMap::new());
        Self { player, random, log, tried, is_restless, is_browsing: seed & 4 != 0, breaks_disks }
    }

    /// Launches the game on a copy of `data`, and keeps a [`Trace`] if asked.
    pub fn launch(data: &DataFolder, seed: u32, traced: bool) -> Result<Self> {
        let monkey = Self::new(Runner::launch(Headless::new(data.clone()))?, seed);
        monkey.log.borrow_mut().trace = traced.then(Trace::default);
        Ok(monkey)
    }

    /// Plays at least this many frames and goes back to the title, or fails at the first fault.
    pub fn roam(mut self, frames: u64) -> Result<Outing> {
        let survived = catch_unwind(AssertUnwindSafe(|| {
            let end = self.frames() + frames;
            while self.frames() < end && self.log.borrow().fault.is_none() {
                _ = self.spell();
            }
            _ = self.go_home();
        }));
        let Log { seen, trace, fault, exposure, .. } = self.log.take();
        let fault = fault.or(survived.err().map(|_| anyhow!("the game panicked")));
        let place = || format!("in frame {}, on `{}`", self.frames(), self.player.screen());
        fault.map_or(Ok(()), Err).with_context(place)?;
        Ok(Outing { frames: self.frames(), seen, trace, most_unsaved: exposure.most })
    }

    fn frames(&self) -> u64 {
        self.player.runner.frames()
    }

    fn act(&mut self, deed: Antic) -> Result<()> {
        self.log.borrow_mut().act(&mut self.player.runner, deed)
    }

    fn blame(&mut self, fault: anyhow::Error) {
        self.log.borrow_mut().fault.get_or_insert(fault);
    }
}

/// One seed's run. If `redrawn`, it is played again with every frame drawn from scratch.
pub fn outing(data: &DataFolder, seed: u32, frames: u64, redrawn: bool) -> Result<Outing> {
    let run = || {
        let mut outing = Monkey::launch(data, seed, redrawn)?.roam(frames)?;
        if let Some(trace) = outing.trace.take() {
            let twin = Headless::new(data.clone());
            trace.replay(twin, |twin| twin.app.set_caching(false)).context("with caching off")?;
        }
        anyhow::Ok(outing)
    };
    run().with_context(|| format!("the monkey of seed {seed}"))
}

/// The data folder of somebody who has won the tour, as no monkey will.
pub fn champions_data() -> Result<DataFolder> {
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    player.impatient = true;
    player.open("THE TOUR")?;
    for _ in Rival::ALL {
        player.press(Button::A)?;
        player.beat_rival()?;
        player.press(Button::A)?;
    }
    Ok(player.runner.host.console.device.data)
}

pub fn screens_missed(seen: &BTreeSet<&str>) -> Vec<&'static str> {
    let (screens, _) = Headless::new(DataFolder::in_memory()).app.screens();
    screens.iter().copied().filter(|screen| !seen.contains(screen)).collect()
}

pub fn steps_missed(seen: &BTreeSet<&str>) -> Vec<&'static str> {
    STEPS.iter().copied().filter(|step| !seen.contains(step)).collect()
}
