//! How long a quick game lasts, played through the real screens.

use anyhow::Result;
use kubb::probe::throw::Hand;

use super::{Row, Table, Target, Unit, median, percentile};
use crate::Player;

/// From the aim view to the start of the swing, lining up included.
const AIMING_SECONDS: f32 = 5.0;

/// The minutes from the title back to it with nothing skipped.
fn quick_game(player: &mut Player) -> Result<f32> {
    let start = player.seconds();
    player.choose("QUICK GAME")?;
    while player.screen() != "title" {
        if player.observe().aim.is_some() {
            let (plan, ready) = (player.plan()?, player.seconds() + AIMING_SECONDS);
            player.line_up(&plan.aim)?;
            player.wait_until(|player| player.seconds() >= ready)?;
            player.swing(plan.cut)?;
        } else {
            player.act()?;
        }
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
        Row::new("Minutes, median", median(minutes()), Unit::Number, Target::Between(3.0, 5.0)),
        Row::new(
            "Minutes, 90th percentile",
            percentile(minutes(), 0.9),
            Unit::Number,
            Target::None,
        ),
    ];
    Table { title: "A quick game for the practised hand", rows }
}
