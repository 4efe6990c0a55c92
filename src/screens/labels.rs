//! What the pages call each value of an option.

use crate::rules::Opening;
use crate::throw::{Difficulty, Sensitivity};
use crate::world::ground::Ground;
use crate::world::pitch::Surface;

pub const fn surface_name(surface: Surface) -> &'static str {
    match surface {
        Surface::Grass => "GRASS",
        Surface::Sand => "SAND",
        Surface::Snow => "SNOW",
    }
}

pub const fn ground_name(ground: Ground) -> &'static str {
    match ground {
        Ground::Orchard => "THE ORCHARD",
        Ground::Cottage => "THE COTTAGE",
        Ground::Abbey => "THE ABBEY",
        Ground::Beach => "THE BEACH",
        Ground::Clearing => "THE CLEARING",
        Ground::FrozenLake => "THE FROZEN LAKE",
        Ground::College => "THE COLLEGE",
        Ground::Final => "THE STANDS AT RONE",
        Ground::HomeLawn => "THE HOME LAWN",
        Ground::PracticeField => "THE PRACTICE FIELD",
    }
}

pub const fn opening_name(opening: Opening) -> &'static str {
    match opening {
        Opening::TwoFourSix => "2-4-6",
        Opening::Six => "SIX",
    }
}

pub const fn difficulty_name(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Child | Difficulty::ChildWithOneGo => "CHILD",
        Difficulty::Easy => "EASY",
        Difficulty::Normal => "NORMAL",
        Difficulty::Hard => "HARD",
    }
}

/// The name, and a sentence about it.
pub const fn sensitivity_words(sensitivity: Sensitivity) -> (&'static str, &'static str) {
    match sensitivity {
        Sensitivity::Low => ("LOW", "A long wind, for fine control."),
        Sensitivity::Normal => ("NORMAL", "The arm turns as the crank does."),
        Sensitivity::High => ("HIGH", "A short wind gives full power."),
    }
}

pub const fn on_off(on: bool) -> &'static str {
    if on { "ON" } else { "OFF" }
}
