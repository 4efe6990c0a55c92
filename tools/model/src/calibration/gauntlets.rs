//! The model hands at the daily and at endless.

use anyhow::Result;
use kubb::physics::Cut;
use kubb::probe::challenge::{DailyRun, Day, EndlessRun, Medal};
use kubb::probe::puzzle::Try;
use kubb::probe::twist::{Gauntlet, Haul, RoundClose, Twist};
use kubb_script::Button;

use super::pace::AIMING_SECONDS;
use super::{Criterion, Measure, Table, Unit, median, percentile, share};
use crate::Player;
use crate::hand::{Hand, HandMemory};
use crate::scout::Scout;

const HANDS: [(&str, Hand); 3] =
    [("novice", Hand::NOVICE), ("practised", Hand::PRACTISED), ("expert", Hand::EXPERT)];
/// 2026-01-01.
const FIRST_DAY: u16 = 9497;
const RUNS_A_DAY: u32 = 3;
const SECONDS_A_CHOICE: f32 = 5.0;
/// A run of endless is stopped after this many seconds, which is far past the target.
const LONGEST_RUN: f32 = 1800.0;

/// Plays one round, or as much of it as the run lasts. With no hand, every throw is true.
fn play_round(
    run: &mut impl Gauntlet,
    scout: &mut Scout,
    mut by: Option<(&Hand, &mut HandMemory)>,
) -> Vec<Haul> {
    let (deal, mut lawn, mut hauls) = (run.deal(), Try::new(), Vec::<Haul>::new());
    deal.lay_out(&mut lawn);
    while !run.is_over() && hauls.last().is_none_or(|haul| haul.close.is_none()) {
        let aim = scout.aim(&lawn, &deal);
        let by = by.as_mut().map(|(hand, thrower)| (*hand, &mut **thrower));
        let haul = scout.throw(&mut lawn, &deal, &aim, by);
        run.count(haul);
        hauls.push(haul);
    }
    hauls
}

/// Whether true throws clear all three rounds. A round with more kubbs than batons may need more
/// than the first throw that fells one.
pub fn can_be_cleared(day: Day) -> bool {
    let cleared = |mut run: DailyRun, mut scout: Scout| {
        let close = play_round(&mut run, &mut scout, None).last().and_then(|haul| haul.close);
        matches!(close, Some(RoundClose::Cleared { .. })).then_some(run)
    };
    let next = |run, _| cleared(run, Scout::hasty()).or_else(|| cleared(run, Scout::default()));
    (0..DailyRun::ROUNDS).try_fold(DailyRun::on(day), next).is_some()
}

/// The score, and every baton's haul.
fn daily_run(day: Day, scout: &mut Scout, hand: &Hand, number: u32) -> (u8, Vec<Haul>) {
    let (mut run, mut hauls) = (DailyRun::on(day), Vec::new());
    let mut thrower = HandMemory::new(u32::from(day.0) * RUNS_A_DAY + number);
    while !run.is_over() {
        hauls.extend(play_round(&mut run, scout, Some((hand, &mut thrower))));
    }
    (run.score(), hauls)
}

/// At the usual 500 throws, every day of ten years.
pub fn days(throws: usize) -> Table {
    let count = (throws * 3653).div_ceil(500).min(usize::from(Day::LAST.0 - FIRST_DAY));
    let days = (FIRST_DAY..).take(count).map(Day);
    let failed: Vec<_> = days.filter(|&day| !can_be_cleared(day)).collect();
    let named = failed.iter().map(|day| format!(", {} {}", day.0, day.twist().name()));
    let name = format!("Not cleared, of {count} days{}", named.take(20).collect::<String>());
    let row = Measure::new(name, failed.len() as f32, Unit::Count, Criterion::AtMost(0.0));
    Table { title: "Dailies that true throws clear", rows: vec![row] }
}

/// At the usual 500 throws it plays 160 days, which is every twist on every ground.
pub fn daily(throws: usize) -> Table {
    let days = (FIRST_DAY..).take(throws.div_ceil(50) * usize::from(Twist::COUNT)).map(Day);
    let (scout, mut rows) = (&mut Scout::default(), Vec::new());
    let mut batons = HANDS.map(|_| Vec::new());
    for twist in Twist::all() {
        let days: Vec<Day> = days.clone().filter(|day| day.twist() == twist).collect();
        let mut below = Vec::new();
        for ((name, hand), medal) in HANDS.iter().zip(Medal::ALL) {
            let tries = days.iter().flat_map(|&day| (0..RUNS_A_DAY).map(move |it| (day, it)));
            let runs: Vec<_> = tries.map(|(day, it)| daily_run(day, scout, hand, it)).collect();
            let hauls = || runs.iter().flat_map(|(_, hauls)| hauls);
            let name = format!(
                "{}, {name}: {} for {} (median {}, {:.0}% of batons hit, {:.0}% by the knack)",
                twist.name(),
                twist.score_for(medal),
                medal.name().to_lowercase(),
                median(runs.iter().map(|(score, _)| f32::from(*score))),
                100.0 * share(hauls().map(|haul| haul.kubbs > 0)),
                100.0 * share(hauls().map(|haul| haul.by_knack > 0)),
            );
            batons[medal as usize - 1].push(hauls().count() as f32 / runs.len() as f32);
            let scores: Vec<u8> = runs.iter().map(|(score, _)| *score).collect();
            let earned =
                |scores: &[u8]| share(scores.iter().map(|&it| twist.medal(it) >= Some(medal)));
            rows.push(Measure::new(name, earned(&scores), Unit::Share, Criterion::AtLeast(0.25)));
            if !below.is_empty() {
                let name = format!("{}: the same medal, by the hand below", twist.name());
                rows.push(Measure::new(name, earned(&below), Unit::Share, Criterion::AtMost(0.5)));
            }
            below = scores;
        }
    }
    let pace = seconds_a_baton().expect("a daily is played to its end");
    rows.extend(HANDS.iter().zip(batons).map(|((name, _), batons)| {
        let minutes = median(batons) * pace / 60.0;
        Measure::new(
            format!("Minutes, {name}"),
            minutes,
            Unit::Number,
            Criterion::Between(1.0, 5.0),
        )
    }));
    Table { title: "Dailies in which each hand earns its own medal", rows }
}

/// Of two dailies through the real screens, unhurried and with nothing skipped.
pub(super) fn seconds_a_baton() -> Result<f32> {
    let (mut player, scout) = (Player::new(Hand::PRACTISED, 0)?, &mut Scout::default());
    let (mut seconds, mut batons) = (0.0, 0.0);
    for day in (FIRST_DAY..).take(2).map(Day) {
        player.wake_on(day)?;
        player.open("DAILY")?;
        player.press(Button::A)?;
        let start = player.seconds();
        while player.screen() == "aiming" {
            let ready = player.seconds() + AIMING_SECONDS;
            player.line_up_as_scouted(scout)?;
            player.wait_until(|player| player.seconds() >= ready)?;
            player.swing(Cut::Straight)?;
            player.play_rounds(scout, |player| player.screen() == "aiming")?;
            batons += 1.0;
        }
        seconds += player.seconds() - start;
    }
    Ok(seconds / batons)
}

/// The run at its end, and its minutes. `choice` is the bargain that it always takes.
fn endless_run(
    scout: &mut Scout,
    hand: &Hand,
    pace: f32,
    seed: u32,
    choice: usize,
) -> (EndlessRun, f32) {
    let (mut run, mut thrower, mut seconds) = (EndlessRun::new(seed), HandMemory::new(seed), 0.0);
    while !run.is_over() && seconds < LONGEST_RUN {
        if let Some(bargains) = run.bargains() {
            run.take(bargains[choice]);
            seconds += SECONDS_A_CHOICE;
        }
        let batons = play_round(&mut run, scout, Some((hand, &mut thrower))).len();
        seconds += pace * batons as f32;
    }
    (run, seconds / 60.0)
}

/// At the usual 500 throws each hand plays 20 runs with each way of choosing. It takes the plainest
/// throw that works, since searching for the best would take an hour.
pub fn endless(throws: usize) -> Table {
    let pace = seconds_a_baton().expect("a daily is played to its end");
    let scout = &mut Scout::hasty();
    let mut rows =
        vec![Measure::new("A baton, at the real screens", pace, Unit::Seconds, Criterion::None)];
    for (name, hand) in &HANDS {
        let mut scores = Vec::new();
        for (choice, takes) in ["the baton", "the points"].into_iter().enumerate() {
            let seeds = 0..throws.div_ceil(25) as u32;
            let runs: Vec<_> =
                seeds.map(|seed| endless_run(scout, hand, pace, seed, choice)).collect();
            let minutes = |rank| percentile(runs.iter().map(|(_, minutes)| *minutes), rank);
            let score = median(runs.iter().map(|(run, _)| f32::from(run.score())));
            let name = format!(
                "Minutes, {name}, taking {takes} ({:.1} to {:.1} in 4 of 5; round {}, score {score})",
                minutes(0.1),
                minutes(0.9),
                median(runs.iter().map(|(run, _)| f32::from(run.round()))),
            );
            rows.push(Measure::new(
                name,
                minutes(0.5),
                Unit::Number,
                Criterion::Between(2.0, 10.0),
            ));
            scores.push(score);
        }
        let name = format!("Score, {name}: always the points over always the baton");
        let ratio = scores[1] / scores[0];
        rows.push(Measure::new(name, ratio, Unit::Number, Criterion::Between(0.5, 2.0)));
    }
    Table { title: "The median run of endless", rows }
}
