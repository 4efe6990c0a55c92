//! The game's sounds.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    MenuTick,
}

impl Sound {
    /// Every sound, in the order of `sound as usize`.
    pub const ALL: &[Self] = &[Self::MenuTick];

    /// Its `.pda` file in the bundle, without the extension.
    pub const fn path(self) -> &'static core::ffi::CStr {
        match self {
            Self::MenuTick => c"sounds/menu_tick",
        }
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
