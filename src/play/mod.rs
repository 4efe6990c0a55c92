//! The one throw cycle: aim, swing, flight, report and replay, and the raising between throws.
//!
//! A screen with a pitch owns a [`Cycle`], and supplies a [`Contest`]: the layout, the thrower and
//! the meaning of an outcome.

mod aiming;
mod banter;
mod computer;
mod contest;
mod crowd;
mod cycle;
mod flight;
mod follow_through;
mod guide;
mod highlight;
mod king_danger;
mod news;
mod next_target;
mod pad;
mod people;
mod playback;
mod position;
mod prompts;
mod punishing;
mod raising;
mod replay;
mod report;
mod rerun;
mod result_flag;
mod situation;
mod tick;
mod waiting;
mod yard_camera;

pub use aiming::Aiming;
pub use contest::{Arena, Contest, HumanThrower, Thrower, Venue};
pub use cycle::{Beat, Cycle, Judged};
pub use guide::Guide;
pub use position::{meant, progress};
pub use rerun::{Rerun, RerunEnd};
pub use situation::Situation;
pub use tick::{Effects, Happening, Happenings, MenuAction, Rest, Tick};
