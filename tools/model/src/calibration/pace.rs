//! How long a quick game lasts and how much of a game is aiming, played through the real screens.

use anyhow::Result;
use kubb_script::{Button, Command};

use super::{Criterion, Measure, Table, Unit, median, percentile};
use crate::Player;
use crate::hand::Hand;

/// From the aim view to the start of the swing, lining up included.
pub(super) const AIMING_SECONDS: f32 = 5.0;
/// Well under half of the 0.75 that a pad with no jump once took.
const MOST_ON_THE_PAD: f32 = 0.33;

/// Does the next thing in a game, and says whether that was a swing.
fn act_unhurried(player: &mut Player) -> Result<bool> {
    if player.observe().aim.is_none() {
        return player.act().map(|()| false);
    }
    let (plan, ready) = (player.plan()?, player.seconds() + AIMING_SECONDS);
    player.line_up(&plan.aim)?;
    player.wait_until(|player| player.seconds() >= ready)?;
    player.swing(plan.cut).map(|()| true)
}

/// What turns a match with no screen into time.
pub struct MatchPace {
    /// With its share of the cards, raising and replays.
    seconds_a_throw: f32,
    seconds_a_computer_turn: f32,
}

impl MatchPace {
    /// From three quick games through the real screens.
    pub fn measure() -> Result<Self> {
        let mut player = Player::new(Hand::PRACTISED, 0)?;
        let (mut throws, mut turns, mut watching, start) = (0, 0, 0.0, player.seconds());
        for _ in 0..3 {
            player.choose("QUICK GAME")?;
            let mut watched = None;
            while player.screen() != "title" {
                let (is_watching, before) = (player.screen() == "computer", player.seconds());
                if is_watching {
                    let turn = player.game()?.turn();
                    turns += u32::from(watched.replace(turn) != Some(turn));
                }
                if act_unhurried(&mut player)? {
                    (throws, watched) = (throws + 1, None);
                }
                watching += if is_watching { player.seconds() - before } else { 0.0 };
            }
        }
        Ok(Self {
            seconds_a_throw: (player.seconds() - start - watching) / throws as f32,
            seconds_a_computer_turn: watching / turns as f32,
        })
    }

    pub fn seconds(&self, throws: u32, computer_turns: u32) -> f32 {
        self.seconds_a_throw * throws as f32 + self.seconds_a_computer_turn * computer_turns as f32
    }
}

/// The minutes from the title back to it with nothing skipped.
fn quick_game(player: &mut Player) -> Result<f32> {
    let start = player.seconds();
    player.choose("QUICK GAME")?;
    while player.screen() != "title" {
        act_unhurried(player)?;
    }
    Ok((player.seconds() - start) / 60.0)
}

/// One player plays them all, since a newcomer's first throws are forgiven.
fn quick_games(count: usize) -> Result<Vec<f32>> {
    let mut player = Player::new(Hand::PRACTISED, 0)?;
    (0..count).map(|_| quick_game(&mut player)).collect()
}

/// 50 games at the usual 500 throws.
pub fn table(throws: usize) -> Table {
    let games = quick_games(throws.div_ceil(10)).expect("a quick game is played to its end");
    let minutes = || games.iter().copied();
    let rows = vec![
        Measure::new(
            "Minutes, median",
            median(minutes()),
            Unit::Number,
            Criterion::Between(3.0, 5.0),
        ),
        Measure::new(
            "Minutes, 90th percentile",
            percentile(minutes(), 0.9),
            Unit::Number,
            Criterion::None,
        ),
    ];
    Table { title: "A quick game for the practised hand", rows }
}

/// Frames on the d-pad, and frames tapping A, for each frame of cranking in whole games.
fn aiming_for_each_cranking(games: usize, jumps: bool) -> Result<[f32; 2]> {
    let (mut aiming, mut cranking) = ([0, 0], 0);
    for seed in 0..games as u32 {
        let mut player = Player::new(Hand::PRACTISED, seed)?;
        player.jumps = jumps;
        player.start_pass_and_play()?;
        while player.screen() != "winner" {
            if player.observe().aim.is_none() {
                player.act()?;
                continue;
            }
            let plan = player.wait(1).and_then(|()| player.plan())?;
            let before = frames_pressing(&player);
            player.line_up(&plan.aim)?;
            let after = frames_pressing(&player);
            aiming = [0, 1].map(|kind| aiming[kind] + after[kind] - before[kind]);
            let before = player.runner.frames();
            player.swing(plan.cut)?;
            cranking += player.runner.frames() - before;
        }
    }
    Ok(aiming.map(|frames| frames as f32 / cranking as f32))
}

/// So far: on the d-pad, with or without B, and tapping A. A tap takes two.
fn frames_pressing(player: &Player) -> [u32; 2] {
    let (mut held, mut frames, mut tapping) = (0, 0, 0);
    for (_, command) in player.runner.recording().lines() {
        match *command {
            Command::Hold(button) => held |= button as u8,
            Command::Release(button) => held &= !(button as u8),
            Command::Press(Button::A) => tapping += 2,
            Command::Press(_) => frames += 2,
            Command::Wait(waited) if held != 0 => frames += waited,
            _ => {}
        }
    }
    [frames, tapping]
}

/// Five games each way at the usual 500 throws.
pub fn controls(throws: usize) -> Table {
    let [[without, _], [with, tapping]] = [false, true].map(|jumps| {
        aiming_for_each_cranking(throws.div_ceil(100), jumps).expect("a game is played to its end")
    });
    let rows = vec![
        Measure::new("On the d-pad, with no jump", without, Unit::Number, Criterion::None),
        Measure::new(
            "On the d-pad, with the jump",
            with,
            Unit::Number,
            Criterion::AtMost(MOST_ON_THE_PAD.min(without / 2.0)),
        ),
        Measure::new("And tapping A to jump", tapping, Unit::Number, Criterion::None),
    ];
    Table { title: "Frames of aiming for each frame on the crank", rows }
}
