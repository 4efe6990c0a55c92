//! Writing the position lines that sit under a turn.

use core::fmt::{self, Write};

use heapless::Vec;

use crate::rules::survey::{HalfPoint, Seen, Sightings};
use crate::world::pieces::KUBBS;
use crate::world::pitch::Side;

/// `tokens` is how many baton tokens the turn's line has, with those for batons not thrown.
#[inline(never)]
pub fn write(out: &mut dyn Write, turn: Sightings, attacker: Side, tokens: usize) -> fmt::Result {
    let defender = attacker.other();
    for half in Side::BOTH {
        let groups: &[_] = match half == attacker {
            true => &[(Seen::OwnHalf, "s")],
            false => &[(Seen::Earlier, "s"), (Seen::ThrownIn, ""), (Seen::Punished, "p")],
        };
        write_standing(out, turn, half, groups)?;
    }
    write_ends(out, turn, defender)?;
    write_batons(out, turn, ('^', attacker), tokens, &[Seen::Baton])?;
    write_batons(out, turn, ('*', defender), tokens, &[Seen::FieldFelled, Seen::BaseFelled])
}

fn write_standing(
    out: &mut dyn Write,
    turn: Sightings,
    half: Side,
    groups: &[(Seen, &str)],
) -> fmt::Result {
    if groups.iter().all(|&(seen, _)| turn.of(seen).next().is_none()) {
        return Ok(());
    }
    write_mark(out, '@', half)?;
    for &(seen, suffix) in groups {
        for (point, _) in sorted(turn, seen) {
            write_point(out, ' ', point)?;
            out.write_str(suffix)?;
        }
    }
    out.write_char('\n')
}

/// A kubb was raised on the end that is nearer to where it stands.
fn write_ends(out: &mut dyn Write, turn: Sightings, half: Side) -> fmt::Result {
    let thrown_in = sorted(turn, Seen::ThrownIn);
    if thrown_in.is_empty() {
        return Ok(());
    }
    write_mark(out, '~', half)?;
    for &(stands, kubb) in &thrown_in {
        let mut ends = turn.of_kubb(Seen::KubbEnd, kubb.into());
        let [mut foot, mut top] = [(); 2].map(|()| ends.next().unwrap_or(stands));
        if stands.square_distance(top) < stands.square_distance(foot) {
            (foot, top) = (top, foot);
        }
        write_point(out, ' ', foot)?;
        write_point(out, '/', top)?;
    }
    out.write_char('\n')
}

/// An entry for each baton token: its points of these kinds, or a dash.
fn write_batons(
    out: &mut dyn Write,
    turn: Sightings,
    (mark, half): (char, Side),
    tokens: usize,
    kinds: &[Seen],
) -> fmt::Result {
    write_mark(out, mark, half)?;
    let mut batons = turn.parts(Seen::Baton);
    for _ in 0..tokens {
        let mut joint = ' ';
        if let Some(baton) = batons.next() {
            for &seen in kinds {
                for (point, _) in sorted(baton, seen) {
                    write_point(out, core::mem::replace(&mut joint, '+'), point)?;
                }
            }
        }
        if joint == ' ' {
            out.write_str(" -")?;
        }
    }
    out.write_char('\n')
}

/// By across and then depth, each with its kubb. The library's sorts need too much stack.
#[inline(never)]
fn sorted(sightings: Sightings, seen: Seen) -> Vec<(HalfPoint, u8), KUBBS> {
    let mut points = Vec::new();
    for (kubb, point) in sightings.of(seen) {
        let place = points.partition_point(|&(other, _)| other <= point);
        _ = points.insert(place, (point, kubb as u8));
    }
    points
}

fn write_mark(out: &mut dyn Write, mark: char, half: Side) -> fmt::Result {
    out.write_char(mark)?;
    out.write_char(['a', 'b'][half as usize])
}

/// Without the formatter: a game has hundreds, and they are written in one frame.
#[inline(never)]
fn write_point(out: &mut dyn Write, before: char, point: HalfPoint) -> fmt::Result {
    let mut text = Vec::<u8, 16>::new();
    for (before, centimetres) in [(before as u8, point.across), (b',', point.depth)] {
        let digit = |worth| b'0' + (centimetres.unsigned_abs() / worth % 10) as u8;
        _ = text.push(before);
        if centimetres < 0 {
            _ = text.push(b'-');
        }
        _ = text.extend_from_slice(&[digit(100), b'.', digit(10), digit(1)]);
    }
    out.write_str(str::from_utf8(&text).or(Err(fmt::Error))?)
}
