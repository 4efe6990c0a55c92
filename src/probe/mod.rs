//! All that the tools may use of the game's insides. Nothing here is stable between releases.

#[cfg(not(target_os = "none"))]
pub use crate::art::bundle::FILES as BUNDLE;
pub use crate::base::words::demand_fitting_text;
pub use crate::play::{Guide, Happening, Situation};
pub use crate::screens::{Observation, Start};
pub use crate::stage::FrameKind;

pub mod career {
    pub use crate::career::goals::{GOALS_A_RIVAL, GoalTicks, RivalGoal};
    pub use crate::career::profile::Setup;
    pub use crate::career::rating::Points;
    pub use crate::career::season::{SeasonRound, TieResult};
    pub use crate::career::seat::Occupant;
    pub use crate::career::session::{Purpose, Session};
    pub use crate::career::squad::Squad;
}

pub mod challenge {
    pub use crate::challenge::{Challenge, DailyRun, Day, EndlessRun, Medal, Next, Run};
}

pub mod gfx {
    pub use crate::gfx::Font;
}

pub mod opponent {
    pub use crate::opponent::{
        Character, Level, Opponent, Plan, Planner, Rival, Skill, Tactics, choice_after_toss,
    };
}

pub mod party {
    pub use crate::career::party::{Party, PartyStep, TossLie};
    pub use crate::challenge::stunt::{Go, GoMark, PartyPoints, Stakes, Stunt, StuntKind};
}

pub mod puzzle {
    pub use crate::challenge::puzzle::{
        Arrangement, Called, GoalState, Placed, Puzzle, PuzzleChapter, PuzzleTry, StarGoal, Try,
    };
    pub use crate::world::ground::Ground;
}

pub mod random {
    pub use crate::base::random::Random;
}

pub mod rules {
    pub use crate::rules::{
        Ending, Game, Legality, Opening, Options, PerSide, Phase, PieceRole, Rate, Stats, Target,
        Team, Verdict,
    };

    pub mod sheet {
        pub use crate::rules::sheet::{Cause, SheetError, SheetReader, SheetRow, Warning};
    }
}

pub mod saves {
    pub use crate::career::collection::PRIZES;
    pub use crate::career::profile::Profile;
    pub use crate::save::{Saves, Trouble};
}

pub mod throw {
    pub use crate::throw::{
        Aim, Arm, ArmStage, Attempt, Difficulty, Dud, FULL_WIND, Habit, Lineup, Sensitivity,
        Stance, Stances, Throw, band,
    };
}

pub mod twist {
    pub use crate::challenge::twist::{Deal, Gauntlet, Haul, Knack, RoundClose, Twist};
}

pub mod yard {
    pub use crate::world::fixture_kinds::{FixtureForm, FixtureKind, FixtureShape};
    pub use crate::world::fixtures::{Fixture, FixturePart};
    pub use crate::world::placing::Placing;
    pub use crate::world::props::PropKind;
    pub use crate::world::route::{Against, ThrowRoute, Waypoint};
    pub use crate::world::yard::{
        Breakage, FixtureSet, MOST_FIXTURES, MOST_PATCHES, MOST_PROPS, MOST_YARD_PARTS, Patch,
        PatchKind, Yard,
    };
}
