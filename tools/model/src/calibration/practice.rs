//! The lesson's first hit, and the model hands' scores at each drill.

use anyhow::{Result, bail};
use kubb::physics::Cut;
use kubb::pieces::Kind;
use kubb::pitch::Surface;
use kubb::probe::challenge::{Challenge, Medal, Next, Run};
use kubb::probe::opponent::{Level, Planner, Tactics};
use kubb::probe::rules::{Game, Legality, PieceRole};
use kubb::probe::throw::{Aim, Attempt, Habit};
use kubb::space::{Metres, Offset, Spot};
use kubb_script::Button;

use super::lawn::Lawn;
use super::{Criterion, Measure, Table, Unit, median, share};
use crate::Player;
use crate::hand::{Control, Hand, HandMemory};
use crate::player::joining_the_group;

/// Assumed for a newcomer, in frames: two turns of the demonstration, and five seconds before
/// each swing.
const WATCHING: u32 = 228;
const THINKING: u32 = 150;
const MOST_SWINGS: usize = 12;
/// About as many as a drill takes.
const THROWS_A_RUN: usize = 10;
/// A kubb that lands on top of the group bounces away, so it is aimed to roll in.
const SHORT_OF_GROUP: Metres = 0.08;

/// Seconds from first launch until a kubb is down, for a player who takes the lesson, skips
/// nothing and never touches the d-pad.
pub fn first_hit(player: &mut Player) -> Result<f32> {
    player.wait(WATCHING)?;
    player.press(Button::A)?;
    for _ in 0..MOST_SWINGS {
        player.wait(THINKING)?;
        player.swing(Cut::Straight)?;
        player.wait_until(|player| player.screen() != "flight")?;
        if !player.game()?.with_role(PieceRole::Felled).is_empty() {
            return Ok(player.runner.host.console.device.millis() as f32 / 1000.0);
        }
        player.wait_until(|player| player.screen() == "aiming")?;
    }
    bail!("no hit in {MOST_SWINGS} swings")
}

pub fn lesson(throws: usize) -> Table {
    let mut rows = Vec::new();
    for (how, docked, reversed) in
        [("crank", false, false), ("cranking the other way", false, true), ("docked", true, false)]
    {
        let time = |seed| {
            let mut player = Player::newcomer(Hand::NOVICE, seed)?;
            player.cranks_reversed = reversed;
            if docked {
                player.step(kubb_script::Command::Dock)?;
            }
            first_hit(&mut player)
        };
        let runs = throws.div_ceil(THROWS_A_RUN) as u32;
        let times: Vec<f32> = (0..runs).map(|seed| time(seed).unwrap_or(f32::INFINITY)).collect();
        let in_time = share(times.iter().map(|&time| time <= 60.0));
        rows.push(Measure::new(
            format!("Within 60 s, {how}"),
            in_time,
            Unit::Share,
            Criterion::AtLeast(0.9),
        ));
        rows.push(Measure::new(
            format!("Median, {how}"),
            median(times),
            Unit::Seconds,
            Criterion::None,
        ));
    }
    Table { title: "The novice hand's first kubb, from first launch", rows }
}

pub fn medals(throws: usize) -> Table {
    let hands = [Hand::NOVICE, Hand::PRACTISED, Hand::EXPERT];
    let runs = throws.div_ceil(THROWS_A_RUN) as u16;
    let mut rows = Vec::new();
    for drill in Challenge::ALL.iter().filter(|drill| drill.has_medals()) {
        let scores =
            hands.map(|hand| (0..runs).map(|seed| score(drill, hand, seed)).collect::<Vec<_>>());
        for (place, medal) in Medal::ALL.into_iter().enumerate() {
            let earned = |scores: &[u8]| {
                share(scores.iter().map(|&score| drill.medal(score) >= Some(medal)))
            };
            let below = place.checked_sub(1).map_or(String::new(), |below| {
                format!(" (the hand below: {:.0}%)", 100.0 * earned(&scores[below]))
            });
            let name = format!("{}: {}{below}", drill.name, medal.name().to_lowercase());
            rows.push(Measure::new(
                name,
                earned(&scores[place]),
                Unit::Share,
                Criterion::AtLeast(0.25),
            ));
        }
    }
    Table {
        title: "Runs in which the novice earns bronze, the practised silver, the expert gold",
        rows,
    }
}

/// One run, from crank samples to the rules, with no screen.
fn score(drill: &'static Challenge, hand: Hand, seed: u16) -> u8 {
    let mut game = Game::new();
    let mut run = Run::start(drill, &mut game);
    let mut lawn = Lawn::new(0, drill.surface().unwrap_or(Surface::Grass));
    let (mut thrower, mut habit) = (HandMemory::new(seed.into()), Habit::SETTLED);
    // A drill gives nothing for hugging the lines, as a tournament player does.
    let throw_in_spot = Spot::new(1.5, 4.5);
    let tactics = Tactics { throw_in_spot, cuts: true, ..Level::Tournament.skill().tactics };
    while run.round_end().is_none() || run.next_round(&mut game) == Next::Round {
        let profile = hand.skill(joining_the_group(&game, tactics));
        if let Some((piece, plan)) =
            game.piece_to_throw().zip(Planner::plan(&game, &profile, lawn.conditions))
        {
            let from = plan.aim.from - Offset::new(0.0, run.step_back());
            let joins = plan.kind == Kind::Kubb
                && !game.with_role(PieceRole::Field(game.defender())).is_empty();
            let to = plan.aim.to - Offset::new(0.0, if joins { SHORT_OF_GROUP } else { 0.0 });
            let attempt = Attempt::plain(Aim { from, to, ..plan.aim }, plan.kind);
            let throw = thrower.throw(&hand, &attempt, plan.cut, Control::Crank, &mut habit);
            let Some(throw) = throw else { continue };
            lawn.layout = *game.layout();
            lawn.throw(piece, &throw.delivery);
            let legality = if throw.helicopter { Legality::Helicopter } else { Legality::Legal };
            run.judge(&mut game, lawn.simulation.outcome(), legality);
        } else if let Some((kubb, end)) = game.suggest_raising() {
            game.raise(kubb, end).expect("the rules' own suggestion");
        } else {
            game.place(game.suggest_spot()).expect("the rules' own suggestion");
        }
    }
    run.score()
}
