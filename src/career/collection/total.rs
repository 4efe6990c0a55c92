//! The totals that feats ask for, all read from what the save holds.

use crate::career::profile::Profile;
use crate::career::records::{Mode, Records};
use crate::challenge::{Challenge, Medal};
use crate::opponent::Rival;
use crate::world::pitch::Surface;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Total {
    BatonsThatHit,
    /// Field kubbs felled beyond one for each baton that hit.
    ExtraKubbs,
    GamesWon,
    RivalsBeatenOnSnow,
    /// The most that any one person has played.
    GamesWithFriends,
    PeopleWhoHavePlayed,
    RivalsBeaten,
    GoalsMet,
    ReturnsWon,
    SeasonsPlayed,
    SeasonsWon,
    /// Of anyone, as it stands.
    BestRating,
    DailiesPlayed,
    LongestStreak,
    /// In endless.
    FurthestRound,
    /// Drills with this medal or a better one.
    Drills(Medal),
    Stars,
    PuzzlesSolved,
    /// With all three stars.
    PuzzlesMastered,
}

impl Total {
    #[inline(never)]
    pub(super) fn of(self, profile: &Profile) -> u32 {
        let most = |total: &dyn Fn(&Records) -> u32| {
            profile.people.iter().map(|person| total(&person.records)).max().unwrap_or(0)
        };
        let beaten = Rival::ALL.into_iter().filter(|&rival| profile.tour.has_beaten(rival));
        match self {
            Self::BatonsThatHit => most(&|Records { throwing, .. }| {
                throwing.eight_metres.hits.saturating_add(throwing.field.hits)
            }),
            Self::ExtraKubbs => most(&|Records { throwing, .. }| {
                throwing.kubbs_a_baton.hits.saturating_sub(throwing.field.hits)
            }),
            Self::GamesWon => most(&Records::games_won),
            Self::RivalsBeatenOnSnow => {
                beaten.filter(|rival| rival.ground().surface() == Surface::Snow).count() as u32
            }
            Self::GamesWithFriends => {
                most(&|records| records.scores[Mode::PassAndPlay as usize].played())
            }
            Self::PeopleWhoHavePlayed => {
                profile.people.iter().filter(|it| it.records.games_played() > 0).count() as u32
            }
            Self::RivalsBeaten => beaten.count() as u32,
            Self::GoalsMet => profile.tour.goals_met() as u32,
            Self::ReturnsWon => profile.tour.returns_won() as u32,
            Self::SeasonsPlayed => profile.season.finished().into(),
            Self::SeasonsWon => profile.season.shields().into(),
            Self::BestRating => {
                profile.people.iter().map(|it| it.rating.points()).max().unwrap_or(0).into()
            }
            Self::DailiesPlayed => profile.bests.calendar.played().into(),
            Self::LongestStreak => profile.bests.calendar.longest_streak().into(),
            Self::FurthestRound => profile.endless.furthest_round().into(),
            Self::Stars => profile.stars.total().into(),
            Self::PuzzlesSolved => profile.stars.solved().into(),
            Self::PuzzlesMastered => profile.stars.perfect().into(),
            Self::Drills(medal) => {
                let drills = Challenge::ALL.iter();
                drills.filter(|drill| profile.bests.medal(drill) >= Some(medal)).count() as u32
            }
        }
    }
}
