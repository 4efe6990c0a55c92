//! What is said of a go, for whoever holds the device to read out.

use crate::base::sound::Sound;
use crate::career::party::{GuestNumber, Party, TossLie};
use crate::challenge::stunt::{Go, GoMark};

pub struct Quip {
    pub words: &'static str,
    pub cry: Option<Sound>,
}

const NOTHING: &[&str] = &[
    "The grass never saw it coming.",
    "Two warning shots.",
    "The moles have complained.",
    "Not a scratch on them.",
    "Lovely day for it, though.",
    "The sun was in their eyes.",
    "A friend to all wood.",
    "Saving it for later, surely.",
    "The dog wants those back.",
    "It looked good in the air.",
    "Somebody moved the lawn.",
    "A tactical nothing.",
];
const SOMETHING: &[&str] = &[
    "They all count.",
    "Enough for a small fire.",
    "Exactly as planned, they say.",
    "The rest were glued down.",
    "Leaving some for the others.",
    "Grandmother would nod.",
    "Not pretty. Still points.",
    "The others wobbled. Honest.",
    "Worth half a herring.",
];
const PLENTY: &[&str] = &[
    "Timber!",
    "That was heard in Norway.",
    "Firewood for the whole winter.",
    "Somebody has been practising.",
    "Mind the splinters.",
];
const CLEARED: &[&str] = &[
    "Not one left standing.",
    "Tidy. Very tidy.",
    "Who is picking those up?",
    "The first was just for range.",
    "No further questions.",
    "Worth a cinnamon bun.",
    "Swept like a porch.",
    "We shall hear about this all night.",
];
const WITH_ONE: &[&str] = &[
    "One baton. Show-off.",
    "Keep the change.",
    "Somebody check that baton.",
    "Try to look surprised.",
    "Who invited the professional?",
    "Luck. Pure luck.",
    "And not a drop spilt.",
    "There will be no living with them.",
];
const SPOILT: &[&str] = &[
    "That had a heart on it.",
    "Somebody loved that.",
    "You had one thing to miss.",
    "We shall say it was the dog.",
    "That was an heirloom.",
    "Nobody saw. Everybody saw.",
];
const RANSOMED: &[&str] = &[
    "The king pays up.",
    "Long live the... oh.",
    "Treason, and well paid.",
    "A royal flop.",
    "Heavy lies the crown. Flat, too.",
];
const OVERTAKING: &[&str] =
    &["Into the lead! Beat that.", "Out of nowhere: the lead!", "Top of the table, for now."];
/// A child is never teased, and has few words to read.
const FOR_A_CHILD: [&[&str]; 2] = [&["Good try!"], &["Hooray!"]];
const MANY_KUBBS: u8 = 4;

/// For a go that has just been counted. Goes of one kind take their quips in turn.
pub fn on_go(party: &Party, guest: GuestNumber, go: Go, is_child: bool) -> Quip {
    let overtakes = party.is_last_round()
        && go.mark == GoMark::Ransomed
        && party.standings(party.rounds()).has_crown(guest);
    let (lines, cry) = match go.mark {
        _ if is_child && go.points == 0 => (FOR_A_CHILD[0], None),
        _ if is_child => (FOR_A_CHILD[1], Some(Sound::Cheer)),
        _ if overtakes => (OVERTAKING, Some(Sound::Cheer)),
        GoMark::Ransomed => (RANSOMED, Some(Sound::Cheer)),
        GoMark::Spoilt => (SPOILT, Some(Sound::Groan)),
        GoMark::ClearedWithOne => (WITH_ONE, Some(Sound::Cheer)),
        GoMark::Cleared => (CLEARED, Some(Sound::Applause)),
        GoMark::Plain if go.felled == 0 => (NOTHING, Some(Sound::Dog)),
        GoMark::Plain if go.felled < MANY_KUBBS => (SOMETHING, None),
        GoMark::Plain => (PLENTY, Some(Sound::Applause)),
    };
    let kind = |go: &Go| {
        (go.mark, (go.mark == GoMark::Plain).then(|| go.felled.div_ceil(MANY_KUBBS - 1).min(2)))
    };
    let goes = party.guests().iter().flat_map(|guest| guest.goes());
    let alike = goes.filter(|other| kind(other) == kind(&go)).count();
    Quip { words: lines[(usize::from(party.seed as u16) + alike) % lines.len()], cry }
}

pub const fn on_toss(lie: TossLie) -> Quip {
    let (words, cry) = match lie {
        TossLie::Centimetres(..=15) => ("Close enough to whisper.", Some(Sound::Gasp)),
        TossLie::Centimetres(..=60) => ("A respectful distance.", None),
        TossLie::Centimetres(_) => ("The king can barely see it.", Some(Sound::Dog)),
        TossLie::Void => ("That one does not count.", Some(Sound::Groan)),
    };
    Quip { words, cry }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::fonts::READING;
    use crate::layout::NOTICE_DETAIL;

    #[test]
    fn every_quip_fits_the_notice() {
        let all = [NOTHING, SOMETHING, PLENTY, CLEARED, WITH_ONE, SPOILT, RANSOMED, OVERTAKING];
        for words in all.concat() {
            assert!(READING.width(words) <= NOTICE_DETAIL.width(), "{words}");
        }
    }
}
