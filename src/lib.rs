//! Kubb: Throwing Wood. A host implements [`platform::Platform`] and drives an [`App`].
#![cfg_attr(not(test), no_std)]

mod app;
mod codec;
mod frame_kind;
#[cfg(feature = "playdate")]
mod playdate;

pub mod art;
#[cfg(not(target_os = "none"))]
pub mod bundle;

pub mod gfx;

mod glance;
mod hud;
mod knock;
mod layout;
mod profile;
mod records;
mod roster;
mod save;
mod screens;
mod session;
mod tour;
mod view;
mod wind;
mod words;

pub mod math;
pub mod pieces;
pub mod pitch;
pub mod platform;
pub mod random;
pub mod space;

pub mod opponent;

pub mod physics;

pub mod practice;

pub mod rules;

pub mod sound;

pub mod throw;

pub use app::App;
pub use frame_kind::FrameKind;
pub use glance::Glance;
use words::text;
