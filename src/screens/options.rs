//! How the next match will be played.

use super::Route;
use super::form::{Field, Fields, Form};
use super::labels::{difficulty_name, opening_name, surface_name};
use super::menu::cycle;
use crate::rules::{MatchLength, Opening};
use crate::throw::Difficulty;
use crate::world::pitch::Surface;
use crate::world::wind::Wind;

pub type OptionsPage = Form<OptionFields>;

pub enum OptionFields {}

impl Fields for OptionFields {
    const HEADING: &str = "OPTIONS";
    const PARENTS: &[Route] = &[Route::Versus, Route::PassAndPlay];
    const FIELDS: &[Field] = &[
        Field {
            label: "SURFACE",
            read: |profile| {
                let help = match profile.setup.surface {
                    Surface::Grass => "Batons bounce, and kubbs dig in.",
                    Surface::Sand => "Everything stops where it lands.",
                    Surface::Snow => "Everything skids a long way.",
                };
                (surface_name(profile.setup.surface), help)
            },
            turn: |profile, by| cycle(&mut profile.setup.surface, &Surface::ALL, by),
        },
        Field {
            label: "OPENING",
            read: |profile| {
                let help = match profile.setup.opening {
                    Opening::TwoFourSix => "Two batons, then four, then six.",
                    Opening::Six => "Six batons from the first turn.",
                };
                (opening_name(profile.setup.opening), help)
            },
            turn: |profile, by| {
                cycle(&mut profile.setup.opening, &[Opening::TwoFourSix, Opening::Six], by)
            },
        },
        Field {
            label: "MATCH",
            read: |profile| match profile.setup.length {
                MatchLength::OneGame => ("ONE GAME", "One fallen king settles it."),
                MatchLength::BestOfThree => ("BEST OF THREE", "Teams swap ends between games."),
            },
            turn: |profile, by| {
                cycle(
                    &mut profile.setup.length,
                    &[MatchLength::OneGame, MatchLength::BestOfThree],
                    by,
                )
            },
        },
        Field {
            label: "DIFFICULTY",
            read: |profile| {
                let help = match profile.setup.difficulty {
                    Difficulty::Easy | Difficulty::Child | Difficulty::ChildWithOneGo => {
                        "A narrow sway, and a forgiving band."
                    }
                    Difficulty::Normal => "A practised flick hits half from 8 m.",
                    Difficulty::Hard => "Every slip of the arm shows.",
                };
                (difficulty_name(profile.setup.difficulty), help)
            },
            turn: |profile, by| cycle(&mut profile.setup.difficulty, &Difficulty::ALL, by),
        },
        Field {
            label: "WIND",
            read: |profile| match profile.setup.wind {
                Wind::Off => ("OFF", "Still air."),
                Wind::Breeze => ("BREEZE", "Watch the pennant, and aim upwind."),
                Wind::Strong => ("STRONG", "From 8 m, aim about three kubbs upwind."),
            },
            turn: |profile, by| cycle(&mut profile.setup.wind, &Wind::ALL, by),
        },
        Field {
            label: "RAISING",
            read: |profile| match profile.setup.raise_by_hand {
                true => ("BY HAND", "The defender tips each kubb up."),
                false => ("AUTOMATIC", "The game raises and places kubbs."),
            },
            turn: |profile, _| profile.setup.raise_by_hand ^= true,
        },
        Field {
            label: "KING TOSS",
            read: |profile| match profile.setup.king_toss {
                true => ("ON", "Nearest the king picks who starts."),
                false => ("OFF", "The first team starts."),
            },
            turn: |profile, _| profile.setup.king_toss ^= true,
        },
        Field {
            label: "EARLY KING",
            read: |profile| match profile.setup.resurrection_king {
                true => ("RISES", "Resurrection: it only ends the turn."),
                false => ("LOSES", "Fell the king too soon, and you lose."),
            },
            turn: |profile, _| profile.setup.resurrection_king ^= true,
        },
        Field {
            label: "SHORT GAME",
            read: |profile| match profile.setup.short_game {
                true => ("ON", "Each kubb is thrown back in only once."),
                false => ("OFF", "All ten kubbs stay in play."),
            },
            turn: |profile, _| profile.setup.short_game ^= true,
        },
    ];
}
