//! What the screen shows, as data for model players.

use crate::challenge::puzzle::Try;
use crate::challenge::twist::Deal;
use crate::physics::Conditions;
use crate::play::Cycle;
use crate::rules::Game;
use crate::throw::{Aim, Arm};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Observation<'a> {
    /// The screen, or the step of a game, such as `title` or `aiming`.
    pub screen: &'static str,
    /// The label of the row that a menu's bar is on, and its value if it has one.
    pub row: Option<(heapless::String<32>, heapless::String<32>)>,
    pub game: Option<&'a Game>,
    /// In place of a game, on an arrangement.
    pub lawn: Option<&'a Try>,
    /// What the lawn was laid out from, in the daily and endless.
    pub deal: Option<Deal>,
    /// The ground, and the wind that the rail shows.
    pub conditions: Conditions,
    /// While a player, and not the computer, is lining up.
    pub aim: Option<Aim>,
    /// The arm, at the same times as `aim`.
    pub arm: Option<Arm>,
    /// The words on the prompt flag.
    pub prompt: Option<&'static str>,
    /// The burst on the screen: `tok`, `klak`, `king` or `oh no`.
    pub burst: Option<&'static str>,
    /// The sentence under the rail.
    pub tip: Option<&'a str>,
    /// What the computer player is saying, or its name as it steps up.
    pub remark: Option<&'static str>,
    /// The prize whose notice is up.
    pub prize: Option<&'static str>,
}

impl Observation<'_> {
    pub(super) fn of(cycle: &Cycle) -> Self {
        let (aim, arm) = cycle.aiming().map(|aiming| (aiming.aim, aiming.arm)).unzip();
        Self { aim, arm, ..Self::at(cycle.step_name()) }
    }

    pub(super) fn of_try<'a>(cycle: &Cycle, lawn: &'a Try) -> Observation<'a> {
        let arrangement = lawn.arrangement();
        let conditions =
            Conditions { surface: arrangement.ground.surface(), wind: arrangement.wind };
        Observation { lawn: Some(lawn), conditions, ..Observation::of(cycle) }
    }

    pub(crate) const fn at(screen: &'static str) -> Self {
        Self {
            screen,
            row: None,
            game: None,
            lawn: None,
            deal: None,
            conditions: Conditions::CALM,
            aim: None,
            arm: None,
            prompt: None,
            burst: None,
            tip: None,
            remark: None,
            prize: None,
        }
    }
}
