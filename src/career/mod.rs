//! What the game remembers: people, their records, the tour, and matches in progress.

pub mod bench;
pub mod best_throws;
pub mod bests;
pub mod bookmark;
pub mod calendar;
pub mod collection;
mod counting;
pub mod dailies;
mod dealing;
pub mod facts;
pub mod goals;
mod hands;
pub mod high_scores;
pub mod likeness;
pub mod people;
pub mod profile;
pub mod purpose;
pub mod rating;
pub mod records;
pub mod roster;
pub mod season;
pub mod seat;
pub mod session;
pub mod squad;
pub mod stars;
pub mod tour;
