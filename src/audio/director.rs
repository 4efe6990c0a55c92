//! Decides which tune and ambient sound play, and how loudly. A screen only says where the player
//! is.

use crate::base::platform::Platform;
use crate::base::sound::{Channel, Sound, Stream};
use crate::base::time::Millis;
use crate::world::ground::Ground;

/// One volume suits them all, because the files are made equally loud.
const TUNE_VOLUME: f32 = 0.4;
const GROUND_VOLUME: f32 = 0.18;
/// A fade that makes way for another stream or a sting.
const CUT: Millis = 200;
/// A tune's first beat comes this far into its file.
const LEAD_IN: Millis = 150;
/// A fade between a card and the pitch.
const SWELL: Millis = 800;
/// How long the tune stays silent for a sting.
const STING: Millis = 2500;

/// The place that a screen should sound like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Soundscape {
    /// The title, and the menus that lead to a game.
    Title,
    Clubhouse,
    Tour,
    Ending,
    /// A card at a ground: its tune, over its own sound.
    Card(Ground),
    /// Play at a ground: its own sound alone.
    Pitch(Ground),
}

/// The MUSIC and SOUND settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowed {
    pub music: bool,
    pub sound: bool,
}

#[derive(Clone, Copy)]
pub struct SoundFrame {
    pub elapsed: Millis,
    /// A frame with no time for the disk leaves the start of a stream to a later one.
    pub may_open_file: bool,
}

pub struct Director {
    scape: Soundscape,
    tune: Fader,
    ground: Fader,
    sting_left: Millis,
}

impl Director {
    pub const fn new() -> Self {
        Self {
            scape: Soundscape::Title,
            tune: Fader::new(Channel::Tune, TUNE_VOLUME),
            ground: Fader::new(Channel::Ground, GROUND_VOLUME),
            sting_left: 0,
        }
    }

    /// Tell it of each sound that is played, so that the tune can make way for a sting.
    pub const fn hear(&mut self, sound: Sound) {
        if sound.is_sting() {
            self.sting_left = STING;
        }
    }

    /// Call once a frame. With no `scape` the last one goes on, except that `Pitch` becomes `Card`.
    pub fn update(
        &mut self,
        scape: Option<Soundscape>,
        allowed: Allowed,
        frame: SoundFrame,
        platform: &mut dyn Platform,
    ) {
        self.scape = match (scape, self.scape) {
            (Some(scape), _) => scape,
            (None, Soundscape::Pitch(ground)) => Soundscape::Card(ground),
            (None, last) => last,
        };
        let scape = self.scape;
        self.sting_left = self.sting_left.saturating_sub(frame.elapsed);

        let tune = allowed.music.then(|| scape.tune());
        // A tune that is not heard runs on, so that the next card does not start it again.
        let wish = match scape {
            _ if self.sting_left > 0 => Wish::Unheard(CUT),
            Soundscape::Pitch(_) => Wish::Unheard(SWELL),
            _ => Wish::Heard,
        };
        self.tune.follow(tune, wish, frame, platform);
        let ground = scape.ground().filter(|_| allowed.sound).map(sound_of);
        self.ground.follow(ground, Wish::Heard, frame, platform);
    }

    /// Silences both streams while the game is not running. The next updates bring them back.
    pub fn hush(&mut self, platform: &mut dyn Platform) {
        for fader in [&mut self.tune, &mut self.ground] {
            fader.rise = SWELL;
            fader.set_level(0.0, platform);
        }
    }
}

impl Soundscape {
    const fn tune(self) -> Stream {
        match self {
            Self::Title => Stream::Polska,
            Self::Clubhouse => Stream::Vals,
            Self::Tour => Stream::Ganglat,
            Self::Ending => Stream::Brudmarsch,
            Self::Card(ground) | Self::Pitch(ground) => tune_of(ground),
        }
    }

    const fn ground(self) -> Option<Ground> {
        match self {
            Self::Card(ground) | Self::Pitch(ground) => Some(ground),
            _ => None,
        }
    }
}

const fn tune_of(ground: Ground) -> Stream {
    match ground {
        Ground::Orchard | Ground::Beach => Stream::Schottis,
        Ground::Cottage => Stream::Vals,
        Ground::Abbey => Stream::Brudmarsch,
        Ground::Clearing | Ground::Final => Stream::Polska,
        Ground::FrozenLake => Stream::Vallat,
        Ground::College | Ground::PracticeField => Stream::Slangpolska,
        Ground::HomeLawn => Stream::Ganglat,
    }
}

const fn sound_of(ground: Ground) -> Stream {
    match ground {
        Ground::Orchard => Stream::Orchard,
        Ground::Cottage => Stream::Cottage,
        Ground::Abbey => Stream::Abbey,
        Ground::Beach => Stream::Beach,
        Ground::Clearing => Stream::Clearing,
        Ground::FrozenLake => Stream::FrozenLake,
        Ground::College => Stream::College,
        Ground::Final => Stream::Final,
        Ground::HomeLawn => Stream::HomeLawn,
        Ground::PracticeField => Stream::PracticeField,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wish {
    Heard,
    /// It fades out over this long, or waits to start.
    Unheard(Millis),
}

/// Fades one channel. Its stream changes only once it is silent.
struct Fader {
    channel: Channel,
    full_volume: f32,
    stream: Option<Stream>,
    /// From 0 to 1.
    level: f32,
    /// How long it takes to come up.
    rise: Millis,
}

impl Fader {
    const fn new(channel: Channel, full_volume: f32) -> Self {
        Self { channel, full_volume, stream: None, level: 0.0, rise: SWELL }
    }

    fn follow(
        &mut self,
        wanted: Option<Stream>,
        wish: Wish,
        SoundFrame { elapsed, may_open_file }: SoundFrame,
        platform: &mut dyn Platform,
    ) {
        if self.stream != wanted && self.level == 0.0 {
            let next = wanted.filter(|_| wish == Wish::Heard);
            if may_open_file && core::mem::replace(&mut self.stream, next) != next {
                platform.stream(self.channel, next);
                self.rise = LEAD_IN;
            }
        } else if self.stream.is_some() {
            let change = match wish {
                _ if self.stream != wanted => -(elapsed as f32) / CUT as f32,
                Wish::Heard => elapsed as f32 / self.rise as f32,
                Wish::Unheard(fade) => -(elapsed as f32) / fade as f32,
            };
            if change < 0.0 {
                self.rise = SWELL;
            }
            self.set_level((self.level + change).clamp(0.0, 1.0), platform);
        }
    }

    fn set_level(&mut self, level: f32, platform: &mut dyn Platform) {
        if core::mem::replace(&mut self.level, level) != level {
            // Squared, so that the fade sounds even.
            platform.set_stream_volume(self.channel, self.full_volume * level * level);
        }
    }
}
