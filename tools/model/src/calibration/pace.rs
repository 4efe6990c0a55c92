//! How long a quick game lasts, played through the real screens.

use anyhow::Result;
use kubb::throw::Hand;

use super::{Row, Table, Target, Unit, median, percentile, share};
use crate::Player;

/// From the aim view to the start of the swing, lining up included.
const AIMING_SECONDS: f32 = 5.0;

/// The minutes from the title to the winner's card with nothing skipped, and whether it was won.
fn quick_game(seed: u32) -> Result<(f32, bool)> {
    let mut player = Player::new(Hand::PRACTISED, seed)?;
    // The match's own seed comes from the clock.
    player.wait(seed + 1)?;
    player.choose("QUICK GAME")?;
    let start = player.seconds();
    loop {
        player.play_until(|player| player.glance().aim.is_some() || player.screen() == "winner")?;
        if player.screen() == "winner" {
            let won = player.game()?.winner() == Some(kubb::pitch::Side::A);
            return Ok(((player.seconds() - start) / 60.0, won));
        }
        let (plan, ready) = (player.plan()?, player.seconds() + AIMING_SECONDS);
        player.line_up(&plan.aim)?;
        player.wait_until(|player| player.seconds() >= ready)?;
        player.swing(plan.cut)?;
    }
}

/// 50 games at the usual 500 throws.
pub fn table(throws: usize) -> Table {
    let games: Result<Vec<_>> = (0..throws.div_ceil(10) as u32).map(quick_game).collect();
    let games = games.expect("a quick game is played to its end");
    let minutes = || games.iter().map(|game| game.0);
    let rows = vec![
        Row::new("Minutes, median", median(minutes()), Unit::Number, Target::Between(3.0, 5.0)),
        Row::new(
            "Minutes, 90th percentile",
            percentile(minutes(), 0.9),
            Unit::Number,
            Target::None,
        ),
        Row::new("Games won", share(games.iter().map(|game| game.1)), Unit::Share, Target::None),
    ];
    Table { title: "A quick game for the practised hand", rows }
}
