//! Who comes to the party.

use crate::base::sound::Sound;
use crate::base::text;
use crate::base::words::Words;
use crate::career::party::{FEWEST_GUESTS, MOST_GUESTS, Party};
use crate::career::people::Person;
use crate::career::profile::Profile;
use crate::gfx::{Canvas, Font, Rect, Sprite, Step, Tone};
use crate::hud::Key;
use crate::layout::party::{SEAT, SEAT_PITCH, SEATS_CAPTION};
use crate::play::Tick;
use crate::save::Saves;
use crate::screens::Observation;
use crate::screens::crops::{draw_face, white};
use crate::screens::menu::{Choice, Row};
use crate::screens::roll_call::{RollCall, RollLine, RollRow};

pub const HEADING: &str = "PARTY";
/// START alone.
pub const HEADINGS: usize = 1;

/// The first time, everybody is invited who fits.
pub fn prepare(profile: &mut Profile) {
    let Profile { party, people, .. } = profile;
    party.follow(people);
    if party.invited.is_empty() {
        party.invited.extend(people.iter().map(Person::id).take(MOST_GUESTS));
    }
}

/// Once the page is left, says whether that was to start.
pub fn update(
    roll: &mut RollCall,
    tick: &mut Tick,
    profile: &mut Profile,
    saves: &mut Saves,
) -> Option<bool> {
    let (row, choice) = roll.update(tick, &mut profile.people, saves)?;
    let invited = &mut profile.party.invited;
    let (sound, starts) = match (row, choice) {
        (_, Choice::Back) => (Sound::MenuBack, Some(false)),
        (RollRow::Heading(_), Choice::Adjust(_)) => return None,
        (RollRow::Heading(_), _) if invited.len() < FEWEST_GUESTS => (Sound::MenuRefuse, None),
        (RollRow::Heading(_), _) => (Sound::MenuConfirm, Some(true)),
        (RollRow::Person(person), _) if invited.contains(&person) => {
            invited.retain(|&other| other != person);
            (Sound::MenuBack, None)
        }
        (RollRow::Person(person), _) => {
            (if invited.push(person).is_ok() { Sound::Raise } else { Sound::MenuRefuse }, None)
        }
    };
    tick.sound(sound);
    starts
}

fn line(profile: &Profile, row: RollRow) -> RollLine {
    let invited = &profile.party.invited;
    let RollRow::Person(person) = row else {
        let help = match invited.len() {
            ..FEWEST_GUESTS => "It takes two. Press down for more people.",
            _ => "Same set-ups for all. Most points wins.",
        };
        return RollLine { row: Row::action("START"), hint: (Key::A, "START"), help };
    };
    let (value, verb, help) = match invited.contains(&person) {
        true => ("IN", "SIT OUT", "Each throws at their own difficulty."),
        false if invited.is_full() => ("-", "JOIN", "All eight seats are taken."),
        false => ("-", "JOIN", "Press A to give them a seat."),
    };
    let row = Row::setting(profile.people.at(person).name(), value);
    RollLine { row, hint: (Key::A, verb), help }
}

#[inline(never)]
pub fn draw(roll: &RollCall, canvas: &mut Canvas, font: &Font, profile: &Profile) {
    let (people, invited) = (&profile.people, &profile.party.invited);
    if !roll.draw(canvas, font, (HEADING, people), &|row| line(profile, row)) {
        return;
    }
    let mut faces = invited.iter().map(|&person| people.at(person).likeness().portrait());
    let caption: Words = match invited.len() {
        ..FEWEST_GUESTS => text!("2 TO {MOST_GUESTS} PLAYERS"),
        guests => text!("{guests} PLAY · {} ROUNDS", Party::rounds_for(guests)),
    };
    draw_seats(canvas, font, &mut faces, &caption);
    let is_chosen = |&person: &_| roll.selected(people) == Some(RollRow::Person(person));
    if let Some(chosen) = invited.iter().position(is_chosen) {
        canvas.frame(seat(chosen).inflate(1, 1), 4, Tone::White);
        canvas.frame(seat(chosen).inflate(-3, -3), 1, Tone::Black);
    }
}

/// Those at the party that is under way.
pub fn draw_present(canvas: &mut Canvas, font: &Font, party: &Party) {
    let mut faces = party.guests().iter().map(|guest| guest.member.likeness.portrait());
    draw_seats(canvas, font, &mut faces, &super::cards::round_name(party));
}

fn seat(number: usize) -> Rect {
    const IN_A_ROW: i32 = MOST_GUESTS as i32 / 2;
    let cell = Step::new(number as i32 % IN_A_ROW, number as i32 / IN_A_ROW);
    SEAT.translate(cell.component_mul(SEAT_PITCH))
}

fn draw_seats(
    canvas: &mut Canvas,
    font: &Font,
    faces: &mut dyn Iterator<Item = &'static Sprite<'static>>,
    caption: &str,
) {
    for place in (0..MOST_GUESTS).map(seat) {
        match faces.next() {
            Some(face) => draw_face(canvas, face, place),
            None => canvas.frame(place, 1, Tone::Grey),
        }
    }
    canvas.label(caption, SEATS_CAPTION, white(font));
}

pub fn observe<'a>(roll: &RollCall, profile: &Profile) -> Observation<'a> {
    roll.observe(HEADING, &profile.people, &|row| line(profile, row))
}
