//! Who enters the knock-out, and in which team.

use crate::base::sound::Sound;
use crate::base::text;
use crate::base::words::Words;
use crate::career::knock_out::{KnockOut, MOST_TEAMS, TeamNumber};
use crate::career::profile::Profile;
use crate::gfx::{Align, Canvas, Font, Pen, Step, Tone, rect};
use crate::hud::Key;
use crate::layout::party::{ENTRY, ENTRY_HEAD, ENTRY_NAME, ENTRY_NUMBER, ENTRY_PITCH};
use crate::play::Tick;
use crate::save::Saves;
use crate::screens::Observation;
use crate::screens::menu::{Choice, Row};
use crate::screens::roll_call::{RollCall, RollLine, RollRow};

pub const HEADING: &str = "KNOCK-OUT";

#[derive(Clone, Copy)]
pub enum EntryRow {
    Start,
    Teams,
    Games,
}

pub const HEADINGS: [EntryRow; 3] = [EntryRow::Start, EntryRow::Teams, EntryRow::Games];

/// The first time, the first eight people enter alone.
pub fn prepare(profile: &mut Profile) {
    let Profile { knock_out, people, .. } = profile;
    knock_out.follow(people);
    if knock_out.teams().is_empty() {
        people.iter().take(MOST_TEAMS).for_each(|person| _ = knock_out.enter(person.id(), people));
    }
}

/// Once the page is left, says whether that was to start.
pub fn update(
    roll: &mut RollCall,
    tick: &mut Tick,
    profile: &mut Profile,
    saves: &mut Saves,
) -> Option<bool> {
    let Profile { knock_out, people, .. } = profile;
    let is_done = match roll.update(tick, people, saves)? {
        (_, Choice::Back) => {
            tick.sound(Sound::MenuBack);
            return Some(false);
        }
        (RollRow::Heading(row), choice) => match (HEADINGS[row], choice) {
            (EntryRow::Start, Choice::Confirm) if knock_out.can_start() => {
                tick.sound(Sound::MenuConfirm);
                return Some(true);
            }
            (EntryRow::Start, _) => false,
            (EntryRow::Teams, _) => {
                let by = if let Choice::Adjust(by) = choice { by } else { 0 };
                let (count, counts) = (knock_out.teams().len(), knock_out.team_counts());
                let wanted = count.saturating_add_signed(by.into());
                let count = wanted.max(*counts.start()).min(*counts.end());
                (count == wanted || count != knock_out.teams().len())
                    && knock_out.deal(count, people, tick.seed())
            }
            (EntryRow::Games, _) => {
                knock_out.is_short ^= true;
                true
            }
        },
        (RollRow::Person(person), choice) => match (knock_out.team_of(person), choice) {
            (Some(_), Choice::Adjust(by)) => knock_out.transfer(person, by, people),
            (Some(_), _) => {
                knock_out.withdraw(|other| other == person);
                true
            }
            (None, _) => knock_out.enter(person, people),
        },
    };
    tick.sound(if is_done { Sound::MenuMove } else { Sound::MenuRefuse });
    None
}

fn line(profile: &Profile, row: RollRow) -> RollLine {
    let knock_out = &profile.knock_out;
    let number =
        |label: &str, number: usize| Row { value: Some(text!("{number}")), ..Row::action(label) };
    let (row, hint, help) = match row {
        RollRow::Heading(row) => match HEADINGS[row] {
            EntryRow::Start if knock_out.can_start() => {
                (Row::action("START"), (Key::A, "DRAW"), "The ties and any byes are drawn by lot.")
            }
            EntryRow::Start => (
                Row::action("START"),
                (Key::A, "DRAW"),
                "It takes two. Press down for more people.",
            ),
            EntryRow::Teams => (
                number("TEAMS", knock_out.teams().len()),
                (Key::A, "DEAL AGAIN"),
                "Any change deals fair teams by rating.",
            ),
            EntryRow::Games if knock_out.is_short => (
                Row::setting("GAMES", "SHORT"),
                (Key::Pad, "CHANGE"),
                "One quick game settles each tie.",
            ),
            EntryRow::Games => (
                Row::setting("GAMES", "FULL"),
                (Key::Pad, "CHANGE"),
                "Each tie is played by the options.",
            ),
        },
        RollRow::Person(person) => {
            match (profile.people.at(person).name(), knock_out.team_of(person)) {
                (name, Some(team)) => (
                    number(name, team + 1),
                    (Key::A, "SIT OUT"),
                    "Left and right change their team.",
                ),
                (name, None) => {
                    (Row::setting(name, "-"), (Key::A, "JOIN"), "Press A to enter them.")
                }
            }
        }
    };
    RollLine { row, hint, help }
}

#[inline(never)]
pub fn draw(roll: &RollCall, canvas: &mut Canvas, font: &Font, profile: &Profile) {
    let (people, knock_out) = (&profile.people, &profile.knock_out);
    if roll.draw(canvas, font, (HEADING, people), &|row| line(profile, row)) {
        let chosen = match roll.selected(people) {
            Some(RollRow::Person(person)) => knock_out.team_of(person),
            _ => None,
        };
        draw_teams(canvas, font, knock_out, chosen);
    }
}

/// Each with a mark for every player.
pub fn draw_teams(
    canvas: &mut Canvas,
    font: &Font,
    knock_out: &KnockOut,
    chosen: Option<TeamNumber>,
) {
    for number in 0..MOST_TEAMS {
        let down = Step::new(0, number as i32 * ENTRY_PITCH);
        let ink = if chosen == Some(number) { Tone::Black } else { Tone::White };
        let Some(team) = knock_out.teams().get(number) else {
            let area = ENTRY_NAME.translate(down);
            canvas.fill(rect(area.min.x, area.center().y, area.width(), 1), Tone::Grey);
            continue;
        };
        canvas.fill(ENTRY.translate(down), ink.contrast());
        let figure: Words = text!("{}", number + 1);
        canvas.label(&figure, ENTRY_NUMBER.translate(down), Pen::new(font, ink, Align::Centre));
        canvas.label(&team.name(), ENTRY_NAME.translate(down), Pen::new(font, ink, Align::Left));
        for player in 0..team.members().len() as i32 {
            let corner = ENTRY_HEAD + down + Step::new(-7 * (player % 3), 6 * (player / 3));
            canvas.fill(rect(corner.x, corner.y, 5, 5), ink);
        }
    }
}

pub fn observe<'a>(roll: &RollCall, profile: &Profile) -> Observation<'a> {
    roll.observe(HEADING, &profile.people, &|row| line(profile, row))
}
