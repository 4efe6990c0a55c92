//! Kubb: Throwing Wood. A host implements [`platform::Platform`] and drives an [`App`].
//!
//! docs/architecture.md says what is promised from one release to the next.

#![cfg_attr(not(test), no_std)]

mod app;
pub mod art;
mod audio;
mod base;
mod career;
mod challenge;
mod gfx;
mod hud;
mod layout;
mod opponent;
pub mod physics;
mod play;
#[cfg(feature = "playdate")]
mod playdate;
#[doc(hidden)]
pub mod probe;
mod rules;
mod save;
mod screens;
mod stage;
mod throw;
mod view;
mod world;

pub use app::App;
pub use base::{platform, space};
pub use world::{pieces, pitch};
