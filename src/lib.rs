//! Kubb: Throwing Wood. A host implements [`platform::Platform`] and drives an [`App`].
#![cfg_attr(not(test), no_std)]

mod app;

pub mod art;
#[cfg(not(target_os = "none"))]
pub mod bundle;

pub mod gfx;

pub mod math;
pub mod pieces;
pub mod pitch;
pub mod platform;
pub mod random;
pub mod space;

pub mod opponent;

pub mod physics;

pub mod rules;

pub mod sound;

pub mod throw;

pub use app::App;
