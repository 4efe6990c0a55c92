//! What a frame was spent on, for the benchmark.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum FrameKind {
    Menu,
    Card,
    /// The aim view with nothing changing.
    Still,
    Aiming,
    WindUp,
    CameraMove,
    Flight,
    Impact,
    Raising,
    Replay,
    /// The first frame of a new screen or turn.
    Change,
}

impl FrameKind {
    /// In the order of `kind as usize`.
    pub const ALL: &[Self] = &[
        Self::Menu,
        Self::Card,
        Self::Still,
        Self::Aiming,
        Self::WindUp,
        Self::CameraMove,
        Self::Flight,
        Self::Impact,
        Self::Raising,
        Self::Replay,
        Self::Change,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::Card => "card",
            Self::Still => "still",
            Self::Aiming => "aiming",
            Self::WindUp => "wind-up",
            Self::CameraMove => "camera move",
            Self::Flight => "flight",
            Self::Impact => "impact",
            Self::Raising => "raising",
            Self::Replay => "replay",
            Self::Change => "change",
        }
    }
}
