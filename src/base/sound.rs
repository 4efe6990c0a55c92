//! The game's sounds. `assets/sounds` says how each is synthesised.

use core::ffi::CStr;

macro_rules! sounds {
    ($($(#[$doc:meta])* $sound:ident = $path:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Sound {
            $($(#[$doc])* $sound,)*
        }

        impl Sound {
            /// Every sound, in the order of `sound as usize`.
            pub const ALL: &[Self] = &[$(Self::$sound,)*];

            /// Its `.pda` file in the bundle, without the extension.
            pub const fn path(self) -> &'static CStr {
                match self {
                    $(Self::$sound => $path,)*
                }
            }
        }
    };
}

sounds! {
    BatonKubbSoft = c"sounds/baton_kubb_soft",
    BatonKubbHard = c"sounds/baton_kubb_hard",
    KubbKubbSoft = c"sounds/kubb_kubb_soft",
    KubbKubbHard = c"sounds/kubb_kubb_hard",
    BatonBatonSoft = c"sounds/baton_baton_soft",
    BatonBatonHard = c"sounds/baton_baton_hard",
    KingSoft = c"sounds/king_soft",
    KingHard = c"sounds/king_hard",
    StakeSoft = c"sounds/stake_soft",
    StakeHard = c"sounds/stake_hard",
    GrassSoft = c"sounds/grass_soft",
    GrassHard = c"sounds/grass_hard",
    SandSoft = c"sounds/sand_soft",
    SandHard = c"sounds/sand_hard",
    SnowSoft = c"sounds/snow_soft",
    SnowHard = c"sounds/snow_hard",
    GrassScuff = c"sounds/grass_scuff",
    SandScuff = c"sounds/sand_scuff",
    SnowScuff = c"sounds/snow_scuff",
    /// The swing, at the release.
    Whoosh = c"sounds/whoosh",
    /// One tooth of the wind-up.
    Ratchet = c"sounds/ratchet",
    /// The wind-up enters the band.
    BandTick = c"sounds/band_tick",
    MenuMove = c"sounds/menu_move",
    MenuConfirm = c"sounds/menu_confirm",
    MenuBack = c"sounds/menu_back",
    MenuRefuse = c"sounds/menu_refuse",
    /// The game puts a piece back where it stood.
    StandBack = c"sounds/stand_back",
    /// A kubb is tipped up on its end.
    Raise = c"sounds/raise",
    /// One baton has felled more than one kubb.
    Double = c"sounds/double",
    Win = c"sounds/win",
    Loss = c"sounds/loss",
    Medal = c"sounds/medal",
    TitleTune = c"sounds/title_tune",
}

impl Sound {
    /// Whether the music setting, rather than the sound setting, silences it.
    pub const fn is_music(self) -> bool {
        matches!(self, Self::TitleTune)
    }
}

/// One playing of a sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    /// From 0 to 1.
    pub volume: f32,
    /// Playback speed: 2 is an octave up.
    pub rate: f32,
}

impl Cue {
    /// The sound as it was made. The files are already balanced against each other.
    pub const fn of(sound: Sound) -> Self {
        Self { sound, volume: 1.0, rate: 1.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bundle_has_a_file_for_every_sound_and_the_launcher_and_no_other() {
        let paths = Sound::ALL.iter().map(|sound| sound.path().to_str().unwrap());
        let mut wanted: Vec<_> = paths.chain(["sounds/launch"]).collect();
        let files =
            crate::art::bundle::FILES.iter().filter_map(|(path, _)| path.strip_suffix(".pda"));
        let mut found: Vec<_> = files.filter(|path| path.starts_with("sounds/")).collect();
        wanted.sort();
        found.sort();
        assert_eq!(found, wanted);
    }
}
