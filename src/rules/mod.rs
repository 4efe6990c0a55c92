//! Tournament kubb. Knows no physics and no pixels.
//!
//! A [`Game`] owns the layout and says through [`Game::phase`] what must happen next. Throws come
//! back to it as an [`Outcome`](crate::world::pieces::Outcome) for [`Game::judge`]. Under it lies a
//! [`Tally`], which only counts, and which also replays score sheets.

mod baton;
mod game;
mod lie;
mod options;
mod outline;
mod position;
mod punishment;
mod raising;
mod record;
mod rota;
mod series;
pub mod sheet;
mod stats;
mod stored;
mod summary;
mod survey;
mod tally;
mod throw_in;
mod tidy;
mod toss;
mod turn;
mod verdict;

pub use game::{Count, Game, Phase, PieceRole};
pub use lie::Lie;
pub use options::{Opening, Options, PerSide};
pub use position::Position;
pub use raising::{End, Footprint};
pub use record::Record;
pub use rota::{MOST_PLAYERS, PlayerNumber, Rota};
pub use series::{Match, MatchLength, Team};
pub use stats::{Rate, Stats};
pub use summary::{Felling, Summary};
pub use survey::Survey;
pub use tally::{Contradiction, Ending, Mark, Tally, Target};
pub use tidy::{toppled_at, would_stand};
pub use toss::{Pick, TossChoice, gap_to_king};
pub use turn::{ThrowIn, Turn};
pub use verdict::{Legality, Reason, Refusal, Verdict};

#[cfg(test)]
mod tests;
