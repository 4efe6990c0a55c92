//! What a frame was spent on, for the benchmark.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum FrameKind {
    Menu,
    /// The aim view with nothing changing.
    Still,
    /// The same while the computer plans a throw or pauses in its swing.
    Thinking,
    Aiming,
    WindUp,
    CameraMove,
    Flight,
    Impact,
    /// The picture of a throw waits for the physics.
    Stalled,
    Raising,
    Replay,
    /// The first frame of a new screen or turn, or one that is held or used for a save.
    Change,
}

impl FrameKind {
    /// In the order of `kind as usize`.
    pub const ALL: &[Self] = &[
        Self::Menu,
        Self::Still,
        Self::Thinking,
        Self::Aiming,
        Self::WindUp,
        Self::CameraMove,
        Self::Flight,
        Self::Impact,
        Self::Stalled,
        Self::Raising,
        Self::Replay,
        Self::Change,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::Still => "still",
            Self::Thinking => "thinking",
            Self::Aiming => "aiming",
            Self::WindUp => "wind-up",
            Self::CameraMove => "camera move",
            Self::Flight => "flight",
            Self::Impact => "impact",
            Self::Stalled => "stalled",
            Self::Raising => "raising",
            Self::Replay => "replay",
            Self::Change => "change",
        }
    }
}
