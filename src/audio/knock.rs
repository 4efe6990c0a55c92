//! Which sound a knock or a scuff makes.

use crate::base::math;
use crate::base::random::Random;
use crate::base::sound::{Cue, Sound};
use crate::world::pieces::Kind;
use crate::world::pitch::Surface;
use crate::world::props::PropKind;

// Speeds in metres a second.
const QUIETEST_KNOCK: f32 = 0.25;
const HARD_KNOCK: f32 = 2.5;
const LOUDEST_KNOCK: f32 = 8.0;
const QUIETEST_SCUFF: f32 = 0.5;
const LOUDEST_SCUFF: f32 = 6.0;

/// What a moving piece ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Struck {
    Piece(Kind),
    /// With the sounds of its kind.
    Fixture([Sound; 2]),
    Prop(PropKind),
    Ground(Surface),
    Ice,
}

impl Cue {
    /// The sound of an impact at this closing speed, unless it is too gentle to hear. Any number
    /// serves as `variation`: it detunes the knock a little, and the same number gives the same cue.
    pub(crate) fn knock(
        piece: Kind,
        against: Struck,
        speed_m_per_s: f32,
        variation: u32,
    ) -> Option<Self> {
        use {Kind::*, Sound::*};

        let force = force(speed_m_per_s, QUIETEST_KNOCK, LOUDEST_KNOCK)?;
        let (soft, hard) = match (piece, against) {
            (King, Struck::Piece(_)) | (_, Struck::Piece(King)) => (KingSoft, KingHard),
            (Kubb, Struck::Piece(Kubb)) => (KubbKubbSoft, KubbKubbHard),
            (Baton, Struck::Piece(Baton)) => (BatonBatonSoft, BatonBatonHard),
            (_, Struck::Piece(_)) => (BatonKubbSoft, BatonKubbHard),
            (_, Struck::Fixture([soft, hard])) => (soft, hard),
            (_, Struck::Prop(PropKind::Pot)) => (PotSoft, PotHard),
            (_, Struck::Prop(PropKind::Domino)) => (PlankSoft, PlankHard),
            (_, Struck::Prop(PropKind::Log)) => (StumpSoft, StumpHard),
            (_, Struck::Ice) => (IceSoft, IceHard),
            (_, Struck::Ground(Surface::Grass)) => (GrassSoft, GrassHard),
            (_, Struck::Ground(Surface::Sand)) => (SandSoft, SandHard),
            (_, Struck::Ground(Surface::Snow)) => (SnowSoft, SnowHard),
        };
        // A pair of pieces has its own file; against anything else, size sets the pitch.
        let pitch = if matches!(against, Struck::Piece(_)) { 1.0 } else { pitch_of(piece) };
        let mut random = Random::new(variation);
        Some(Self {
            sound: if speed_m_per_s < HARD_KNOCK { soft } else { hard },
            volume: (0.2 + 0.8 * force) * random.between(0.92, 1.0),
            rate: pitch * (0.97 + 0.06 * force) * random.between(0.95, 1.05),
        })
    }

    /// A fifth of a second of a piece sliding or rolling at this speed over the ground.
    pub(crate) fn scuff(
        piece: Kind,
        surface: Surface,
        speed_m_per_s: f32,
        variation: u32,
    ) -> Option<Self> {
        let force = force(speed_m_per_s, QUIETEST_SCUFF, LOUDEST_SCUFF)?;
        Some(Self {
            sound: match surface {
                Surface::Grass => Sound::GrassScuff,
                Surface::Sand => Sound::SandScuff,
                Surface::Snow => Sound::SnowScuff,
            },
            volume: 0.2 + 0.8 * force,
            rate: pitch_of(piece)
                * (0.85 + 0.3 * force)
                * Random::new(variation).between(0.93, 1.07),
        })
    }
}

/// From 0 to 1, rising fastest at first as loudness does. `None` below `quietest`, and for NaN.
fn force(speed: f32, quietest: f32, loudest: f32) -> Option<f32> {
    (speed >= quietest).then(|| math::sqrt(((speed - quietest) / (loudest - quietest)).min(1.0)))
}

const fn pitch_of(piece: Kind) -> f32 {
    match piece {
        Kind::Baton => 1.12,
        Kind::Kubb => 1.0,
        Kind::King => 0.8,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STAKE: Struck = Struck::Fixture([Sound::StakeSoft, Sound::StakeHard]);
    const KINDS: [Kind; 3] = [Kind::Kubb, Kind::Baton, Kind::King];

    fn impacts() -> impl Iterator<Item = (Kind, Struck)> {
        let struck = KINDS.map(Struck::Piece).into_iter().chain(Surface::ALL.map(Struck::Ground));
        struck.chain([STAKE]).flat_map(|struck| KINDS.map(|kind| (kind, struck)))
    }

    #[test]
    fn a_harder_knock_is_louder_and_higher_and_stays_in_range() {
        for (variation, (piece, against)) in (0..).zip(impacts()) {
            let cues = [0.25, 1.0, 3.0, 8.0, f32::INFINITY]
                .map(|speed| Cue::knock(piece, against, speed, variation).unwrap());
            assert!(cues[..4].is_sorted_by(|a, b| a.volume < b.volume && a.rate < b.rate));
            assert!(cues.iter().all(|cue| cue.volume <= 1.0 && (0.7..1.25).contains(&cue.rate)));
            assert!(cues[1].sound.path().to_bytes().ends_with(b"_soft"));
            assert!(cues[2].sound.path().to_bytes().ends_with(b"_hard"));
        }
    }

    #[test]
    fn a_touch_is_silent() {
        for speed in [0.2, 0.0, -3.0, f32::NAN] {
            assert_eq!(Cue::knock(Kind::Baton, STAKE, speed, 0), None);
            assert_eq!(Cue::scuff(Kind::Baton, Surface::Sand, speed, 0), None);
        }
    }

    #[test]
    fn a_pair_sounds_the_same_whichever_piece_moved() {
        let knock = |piece, other| Cue::knock(piece, Struck::Piece(other), 4.0, 7);
        for (piece, other) in KINDS.into_iter().flat_map(|piece| KINDS.map(|other| (piece, other)))
        {
            assert_eq!(knock(piece, other), knock(other, piece));
        }
    }

    #[test]
    fn variation_detunes_a_knock() {
        let rate = |variation| Cue::knock(Kind::Kubb, STAKE, 4.0, variation).unwrap().rate;
        assert!(rate(1) != rate(2) && (rate(1) / rate(2) - 1.0).abs() < 0.11);
    }
}
