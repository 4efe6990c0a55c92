//! The tools' one window on the game. Nothing here is promised: it changes as they need.

#[cfg(not(target_os = "none"))]
pub use crate::art::bundle::FILES as BUNDLE;
pub use crate::screens::Glance;
pub use crate::stage::FrameKind;

pub mod challenge {
    pub use crate::challenge::{Day, Drill, Medal, Next, Run};
}

pub mod gfx {
    pub use crate::gfx::Font;
}

pub mod opponent {
    pub use crate::opponent::{Level, Opponent, Plan, Planner, Profile, Rival, Style};
}

pub mod random {
    pub use crate::base::random::Random;
}

pub mod rules {
    pub use crate::rules::{
        Ending, Game, Legality, Opening, Options, PerSide, Phase, Rate, Role, Stats, Target,
        Verdict,
    };

    pub mod sheet {
        pub use crate::rules::sheet::{Cause, Replay, Row, SheetError, Warning};
    }
}

pub mod throw {
    pub use crate::throw::{Aim, Arm, Control, FULL_WIND, Grip, Hand, Pace, Stage, Thrower, band};
}
