//! The pitch as the thrower stands on it.

use crate::base::space::{Metres, Spot};
use crate::rules::Game;
use crate::world::pieces::PieceSet;
use crate::world::pitch;

/// The feet stay this far inside the sidelines.
pub(super) const WIDEST_STANCE: Metres = pitch::HALF_WIDTH - 0.15;

/// Where these pieces are in the attacker's view.
pub(super) fn seen(game: &Game, pieces: PieceSet) -> impl Iterator<Item = Spot> + Clone {
    let side = game.attacker();
    pieces.iter().filter_map(move |piece| Some(side.view(game.layout()[piece].as_ref()?.spot())))
}
