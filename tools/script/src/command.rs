//! One line of a script, read and written.

use std::fmt;
use std::str::FromStr;

/// Over nine hours at 30 frames a second.
const MAX_FRAMES: u32 = 1_000_000;
/// Ten turns in one frame.
const MAX_DEGREES: f32 = 3600.0;
const LAST_MENU_ITEM: u32 = 2;
const MAX_NAME_LENGTH: usize = 64;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    Wait(u32),
    /// Down for one frame, up for one.
    Press(Button),
    Hold(Button),
    Release(Button),
    /// Each of the frames turns the crank by `degrees`.
    Crank {
        degrees: f32,
        frames: u32,
    },
    Dock,
    Undock,
    Event(SystemEvent),
    /// With no value, a checkmark changes state.
    Menu {
        index: u8,
        value: Option<u8>,
    },
    Restart,
    Shot(ShotName),
}

impl Command {
    /// The same input, in commands of at most one frame.
    pub fn frame_by_frame(&self) -> Vec<Self> {
        match *self {
            Self::Press(button) => {
                vec![Self::Hold(button), Self::Wait(1), Self::Release(button), Self::Wait(1)]
            }
            Self::Crank { degrees, frames } => {
                vec![Self::Crank { degrees, frames: 1 }; frames as usize]
            }
            Self::Wait(frames) => vec![Self::Wait(1); frames as usize],
            _ => vec![self.clone()],
        }
    }

    /// How many frames pass while it runs.
    pub fn frames(&self) -> u32 {
        match *self {
            Self::Wait(frames) | Self::Crank { frames, .. } => frames,
            Self::Press(_) => 2,
            _ => 0,
        }
    }

    /// The one command that does the same as this one and then `next`, if there is one.
    pub(crate) fn joined(&self, next: &Self) -> Option<Self> {
        let frames = self.frames().saturating_add(next.frames());
        match (self, next) {
            _ if frames > MAX_FRAMES => None,
            (Self::Wait(_), Self::Wait(_)) => Some(Self::Wait(frames)),
            (&Self::Crank { degrees, .. }, &Self::Crank { degrees: more, .. })
                if degrees.to_bits() == more.to_bits() =>
            {
                Some(Self::Crank { degrees, frames })
            }
            _ => None,
        }
    }
}

impl FromStr for Command {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let mut words = line.split_whitespace();
        let verb = words.next().ok_or("the line has no command")?;
        let mut needed = |what: &str| words.next().ok_or_else(|| format!("`{verb}` needs {what}"));
        let command = match verb.to_ascii_lowercase().as_str() {
            "wait" => Self::Wait(frame_count(needed("a number of frames")?)?),
            "press" => Self::Press(needed("a button")?.parse()?),
            "hold" => Self::Hold(needed("a button")?.parse()?),
            "release" => Self::Release(needed("a button")?.parse()?),
            "crank" => Self::Crank {
                degrees: degrees(needed("a number of degrees")?)?,
                frames: words.next().map_or(Ok(1), frame_count)?,
            },
            "dock" => Self::Dock,
            "undock" => Self::Undock,
            "event" => Self::Event(needed("an event")?.parse()?),
            "menu" => Self::Menu {
                index: whole(needed("an item's number")?, "a menu item", LAST_MENU_ITEM)? as u8,
                value: match words.next() {
                    Some(word) => Some(whole(word, "a menu value", u8::MAX.into())? as u8),
                    None => None,
                },
            },
            "restart" => Self::Restart,
            "shot" => Self::Shot(needed("a name")?.parse()?),
            _ => {
                return Err(format!(
                    "{} is not a command: use wait, press, hold, release, crank, dock, undock, \
                     event, menu, restart or shot",
                    quoted(verb)
                ));
            }
        };
        match words.next() {
            Some(extra) => Err(format!("unexpected {} after `{command}`", quoted(extra))),
            None => Ok(command),
        }
    }
}

/// Reading this text back gives the same command, to the bit.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Wait(frames) => write!(f, "wait {frames}"),
            Self::Press(button) => write!(f, "press {button}"),
            Self::Hold(button) => write!(f, "hold {button}"),
            Self::Release(button) => write!(f, "release {button}"),
            Self::Crank { degrees, frames: 1 } => write!(f, "crank {degrees}"),
            Self::Crank { degrees, frames } => write!(f, "crank {degrees} {frames}"),
            Self::Dock => f.write_str("dock"),
            Self::Undock => f.write_str("undock"),
            Self::Event(event) => write!(f, "event {event}"),
            Self::Menu { index, value: None } => write!(f, "menu {index}"),
            Self::Menu { index, value: Some(value) } => write!(f, "menu {index} {value}"),
            Self::Restart => f.write_str("restart"),
            Self::Shot(name) => write!(f, "shot {name}"),
        }
    }
}

fn frame_count(word: &str) -> Result<u32, String> {
    whole(word, "a number of frames", MAX_FRAMES)
}

fn whole(word: &str, what: &str, most: u32) -> Result<u32, String> {
    let number = word.parse().ok().filter(|&number| number <= most);
    number.ok_or_else(|| {
        format!("{} is not {what}: use a whole number from 0 to {most}", quoted(word))
    })
}

fn degrees(word: &str) -> Result<f32, String> {
    // Word processors and web pages turn a hyphen into a minus sign or a dash.
    let number = word.replace(['\u{2212}', '\u{2013}'], "-").parse::<f32>().ok();
    number.filter(|number| number.abs() <= MAX_DEGREES).ok_or_else(|| {
        format!(
            "{} is not a turn of the crank: use degrees from -{MAX_DEGREES} to {MAX_DEGREES}, \
             such as -12.5",
            quoted(word)
        )
    })
}

/// A word of the user's, cut short and safe to print on a terminal.
fn quoted(word: &str) -> String {
    const SHOWN: usize = 32;
    let start: String = word.chars().take(SHOWN).flat_map(char::escape_debug).collect();
    format!("`{start}{}`", if word.chars().nth(SHOWN).is_some() { "..." } else { "" })
}

/// The values are the device's bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left = 1,
    Right = 2,
    Up = 4,
    Down = 8,
    B = 16,
    A = 32,
}

impl Button {
    pub const ALL: [Self; 6] = [Self::Left, Self::Right, Self::Up, Self::Down, Self::B, Self::A];

    fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
            Self::B => "b",
            Self::A => "a",
        }
    }
}

impl FromStr for Button {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let button = Self::ALL.into_iter().find(|button| word.eq_ignore_ascii_case(button.name()));
        button.ok_or_else(|| {
            format!("{} is not a button: use a, b, up, down, left or right", quoted(word))
        })
    }
}

impl fmt::Display for Button {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A number of the device's `PDSystemEvent`. Later firmware may send any number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SystemEvent(pub u32);

impl SystemEvent {
    pub const LOCK: Self = Self(2);
    pub const UNLOCK: Self = Self(3);
    pub const PAUSE: Self = Self(4);
    pub const RESUME: Self = Self(5);
    pub const TERMINATE: Self = Self(6);
    pub const LOW_POWER: Self = Self(9);

    const NAMED: [(Self, &str); 6] = [
        (Self::PAUSE, "pause"),
        (Self::RESUME, "resume"),
        (Self::LOCK, "lock"),
        (Self::UNLOCK, "unlock"),
        (Self::LOW_POWER, "lowpower"),
        (Self::TERMINATE, "terminate"),
    ];
}

impl FromStr for SystemEvent {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let named = Self::NAMED.into_iter().find(|(_, name)| word.eq_ignore_ascii_case(name));
        named.map(|(event, _)| event).or_else(|| word.parse().ok().map(Self)).ok_or_else(|| {
            format!(
                "{} is not an event: use pause, resume, lock, unlock, lowpower, terminate or a \
                 whole number",
                quoted(word)
            )
        })
    }
}

impl fmt::Display for SystemEvent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match Self::NAMED.iter().find(|(event, _)| event == self) {
            Some((_, name)) => f.write_str(name),
            None => write!(f, "{}", self.0),
        }
    }
}

/// A name that is safe as a file's on Linux, macOS and Windows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShotName(String);

impl ShotName {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for ShotName {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let is_plain = word.starts_with(|first: char| first.is_alphanumeric() || first == '_')
            && word.chars().all(|letter| letter.is_alphanumeric() || "-_.".contains(letter));
        if !is_plain || word.len() > MAX_NAME_LENGTH {
            return Err(format!(
                "{} is not a name for a shot: start with a letter or digit, and use up to \
                 {MAX_NAME_LENGTH} letters, digits, `-`, `_` and `.`",
                quoted(word)
            ));
        }
        let stem = word.split('.').next().unwrap_or(word).to_ascii_lowercase();
        if let b"con"
        | b"prn"
        | b"aux"
        | b"nul"
        | [b'c', b'o', b'm', b'0'..=b'9']
        | [b'l', b'p', b't', b'0'..=b'9'] = stem.as_bytes()
        {
            return Err(format!("{} cannot name a file on Windows: choose another", quoted(word)));
        }
        Ok(Self(word.to_owned()))
    }
}

impl fmt::Display for ShotName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
