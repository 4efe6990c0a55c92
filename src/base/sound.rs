//! The game's sounds. `assets/sounds` says how each is synthesised.

use core::ffi::CStr;

/// Makes an enum of files in the bundle, and a method that gives each one's path.
macro_rules! bundled {
    (
        $(#[$about:meta])* enum $list:ident;
        $(#[$about_path:meta])* fn $method:ident;
        $($(#[$doc:meta])* $name:ident = $path:literal,)*
    ) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $list {
            $($(#[$doc])* $name,)*
        }

        impl $list {
            /// Every one, in the order of `it as usize`.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            $(#[$about_path])*
            pub const fn $method(self) -> &'static CStr {
                match self {
                    $(Self::$name => $path,)*
                }
            }
        }
    };
}

bundled! {
    /// A short sound, which is loaded at launch.
    enum Sound;
    /// Its `.pda` file in the bundle, without the extension.
    fn path;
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
    StoneSoft = c"sounds/stone_soft",
    StoneHard = c"sounds/stone_hard",
    PlankSoft = c"sounds/plank_soft",
    PlankHard = c"sounds/plank_hard",
    PicketSoft = c"sounds/picket_soft",
    PicketHard = c"sounds/picket_hard",
    BarrelSoft = c"sounds/barrel_soft",
    BarrelHard = c"sounds/barrel_hard",
    StumpSoft = c"sounds/stump_soft",
    StumpHard = c"sounds/stump_hard",
    StrawSoft = c"sounds/straw_soft",
    StrawHard = c"sounds/straw_hard",
    PotSoft = c"sounds/pot_soft",
    PotHard = c"sounds/pot_hard",
    IceSoft = c"sounds/ice_soft",
    IceHard = c"sounds/ice_hard",
    IceScuff = c"sounds/ice_scuff",
    GlassSmash = c"sounds/glass_smash",
    PotSmash = c"sounds/pot_smash",
    /// A piece flies into a gust.
    Gust = c"sounds/gust",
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
    /// The pointer turns at the end of its sway.
    SwayTurn = c"sounds/sway_turn",
    /// The pointer crosses the target.
    SwayBeat = c"sounds/sway_beat",
    /// A swing that throws nothing.
    Dud = c"sounds/dud",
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
    /// The king has fallen too soon.
    EarlyKing = c"sounds/early_king",
    MatchPoint = c"sounds/match_point",
    Cheer = c"sounds/cheer",
    Applause = c"sounds/applause",
    Gasp = c"sounds/gasp",
    Groan = c"sounds/groan",
    Dog = c"sounds/dog",
}

impl Sound {
    /// Whether it is a phrase on the fiddles, for which a tune must make way.
    pub(crate) const fn is_sting(self) -> bool {
        matches!(self, Self::Win | Self::Loss | Self::Medal | Self::EarlyKing | Self::MatchPoint)
    }
}

bundled! {
    /// A loop that is read from disk as it plays: a tune, or the sound of a ground.
    enum Stream;
    /// Its file in the bundle. A file player wants the extension.
    fn file;
    Polska = c"tunes/polska.pda",
    Ganglat = c"tunes/ganglat.pda",
    Schottis = c"tunes/schottis.pda",
    Vals = c"tunes/vals.pda",
    Slangpolska = c"tunes/slangpolska.pda",
    Vallat = c"tunes/vallat.pda",
    Brudmarsch = c"tunes/brudmarsch.pda",
    Orchard = c"grounds/orchard.pda",
    Cottage = c"grounds/cottage.pda",
    Abbey = c"grounds/abbey.pda",
    Beach = c"grounds/beach.pda",
    Clearing = c"grounds/clearing.pda",
    FrozenLake = c"grounds/frozen_lake.pda",
    College = c"grounds/college.pda",
    Final = c"grounds/final.pda",
    HomeLawn = c"grounds/home_lawn.pda",
    PracticeField = c"grounds/practice_field.pda",
}

/// Each plays one [`Stream`] at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Tune,
    Ground,
}

impl Channel {
    pub const ALL: [Self; 2] = [Self::Tune, Self::Ground];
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
    fn the_bundle_has_a_file_for_every_sound_and_stream_and_the_launcher_and_no_other() {
        let sounds = Sound::ALL.iter().map(|sound| sound.path().to_str().unwrap());
        let streams = Stream::ALL.iter().map(|stream| stream.file().to_str().unwrap().to_owned());
        let sounds = sounds.chain(["sounds/launch"]).map(|path| format!("{path}.pda"));
        let mut wanted: Vec<_> = sounds.chain(streams).collect();
        wanted.sort();
        let files = crate::art::bundle::FILES.iter().map(|&(path, _)| path);
        let folders = ["sounds/", "tunes/", "grounds/"];
        let found = files.filter(|path| folders.iter().any(|folder| path.starts_with(folder)));
        assert_eq!(found.collect::<Vec<_>>(), wanted);
    }
}
