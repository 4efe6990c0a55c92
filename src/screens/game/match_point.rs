//! The banner shown when a side is about to throw at the king.

use crate::base::text;
use crate::base::time::Millis;
use crate::hud::Banner;
use crate::rules::{Match, MatchLength, Phase, Target};

pub const SHOWN_FOR: Millis = 1500;

/// `None` unless the baton in hand could win the game.
pub fn banner(series: &Match) -> Option<Banner> {
    let game = series.game();
    let Phase::Baton { target: Target::King, .. } = game.phase() else { return None };
    let wins_match =
        series.length() == MatchLength::OneGame || series.wins(series.team(game.attacker())) > 0;
    let detail = match game.tally().batons_left() {
        1 => text!("THE LAST BATON"),
        batons => text!("{batons} BATONS AT THE KING"),
    };
    Some(Banner { headline: if wins_match { "MATCH POINT" } else { "GAME POINT" }, detail })
}
