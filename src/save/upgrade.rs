//! Puts what [`format1`](super::format1) reads into today's types.

use super::format1::{OldProfile, OldSession, Reader};
use super::shelf::MatchOutline;
use super::{Contents, Date};
use crate::base::stored::{Blank, Loaded, Malformed, from_bytes, require};
use crate::career::bests::Best;
use crate::career::people::{People, Person, PersonId};
use crate::career::profile::Profile;
use crate::career::roster::{Entrant, is_name};
use crate::career::seat::{DifficultyRule, Occupant};
use crate::career::session::Session;
use crate::career::squad::Member;
use crate::challenge::{Day, Medal};
use crate::throw::Habit;

/// Release 0.1.0 counted past this when it could not read the sheets' folder.
const FALSE_COUNT: u32 = 1 << 20;

/// Fills a fresh profile, archive and shelf, and says whether every match could be read.
#[inline(never)]
pub fn read(
    from: &mut Reader,
    (profile, archive, shelf): Contents,
    session: &mut Session,
) -> Result<bool, Malformed> {
    upgrade_profile(&from.profile().ok_or(Malformed)?, profile)?;
    let sheets = from.sheet_count().ok_or(Malformed)?;
    archive.last_number = if sheets < FALSE_COUNT { sheets } else { 0 };
    let places = from.place_count().ok_or(Malformed)?;
    for _ in 0..places {
        let old = from.place().ok_or(Malformed)?;
        if old.session.is_some_and(|old| upgrade_session(&old, &profile.people, session).is_ok()) {
            let place = shelf.add().ok_or(Malformed)?;
            (place.played, place.filed) = (Date(old.played), old.filed);
            place.session.set(session).or(Err(Malformed))?;
            place.outline = Some(MatchOutline::of(session));
        }
    }
    require(from.is_finished()).and(Ok(shelf.len() == places.into()))
}

#[inline(never)]
fn upgrade_profile(old: &OldProfile, profile: &mut Profile) -> Loaded {
    let Profile { settings, people, .. } = profile;
    (settings.band, settings.sound, settings.music) = (old.band, old.sound, old.music);
    (profile.rules_taught, profile.lesson_offered) = (old.rules_taught, old.lesson_offered);
    from_bytes(old.setup, &mut profile.setup)?;
    from_bytes(old.tour, &mut profile.tour)?;
    for best in old.bests() {
        let medal = Medal::ALL[..best.medal].last().copied();
        profile.bests.keep(best.id, best.day.map(Day), Best { score: best.score, medal });
    }

    let [owner, guest] = &old.entrants;
    people.rename(PersonId::OWNER, owner.name).or(Err(Malformed))?;
    from_bytes(old.records, &mut people.owner_mut().records)?;
    let ids = [PersonId::OWNER, people.add(guest.name).unwrap_or(PersonId::NOBODY)];
    for (side, (entrant, tempo)) in old.entrants.iter().zip(&old.tempos).enumerate() {
        let person = people.at_mut(ids[side]);
        person.habit = Habit::from_swing_times(tempo.durations, tempo.taps);
        from_bytes(entrant.difficulty, &mut person.difficulty)?;
        let new = &mut profile.roster.entrants[side];
        (new.targets, new.batons) = (entrant.targets, entrant.batons);
        new.squad.add(Member::of(Occupant::Person(ids[side]), people));
    }
    // A name that is taken is the owner's or the guest's.
    old.recent_names.iter().for_each(|name| _ = people.add(name));
    // Everyone played with the same crank settings.
    for person in people.iter_mut() {
        person.habit.reversed = old.reversed;
        from_bytes(old.sensitivity, &mut person.habit.sensitivity)?;
    }
    require(profile.roster.entrants.iter().all(Entrant::is_sound))
}

#[inline(never)]
fn upgrade_session(old: &OldSession, people: &People, session: &mut Session) -> Loaded {
    *session = Session::BLANK;
    from_bytes(old.setup, &mut session.setup)?;
    from_bytes(old.series, &mut session.series)?;
    from_bytes(old.record, &mut session.record)?;
    from_bytes(old.wind, &mut session.wind)?;
    from_bytes(old.purpose, &mut session.purpose)?;
    from_bytes(old.in_flight, &mut session.in_flight)?;
    from_bytes(old.holder, &mut session.briefed)?;
    from_bytes(old.landing, &mut session.landing)?;
    session.wind_seed = old.wind_seed;
    let players = players(old, people);
    for ((bench, old), id) in session.benches.iter_mut().zip(&old.seats).zip(players) {
        require(is_name(old.name))?;
        let computer = old.seed.map(|_| session.purpose.computer(&session.setup));
        let occupant = computer.unwrap_or(Occupant::Person(id));
        let member = Member {
            name: old.name.try_into().or(Err(Malformed))?,
            ..Member::of(occupant, people)
        };
        bench.fill(&[member], people, DifficultyRule::Options(session.setup.difficulty));
        let seat = &mut bench.seats_mut()[0];
        seat.reseed(old.seed.unwrap_or(0));
        from_bytes(old.difficulty, &mut seat.difficulty)?;
        from_bytes(old.stances, &mut seat.stances)?;
    }
    session.holder = session.needed();
    require(session.is_sound())
}

/// Matches the seats to people by name. Against the computer, or if its name is unknown, the first
/// seat is the owner's. A second seat with an unknown name belongs to nobody.
fn players(old: &OldSession, people: &People) -> [PersonId; 2] {
    let [one, two] = old.seats.each_ref().map(|seat| people.named(seat.name).map(Person::id));
    match (one, two.unwrap_or(PersonId::NOBODY)) {
        _ if old.seats[1].seed.is_some() => [PersonId::OWNER, PersonId::NOBODY],
        (Some(one), two) => [one, two],
        (None, PersonId::OWNER) => [PersonId::NOBODY, PersonId::OWNER],
        (None, two) => [PersonId::OWNER, two],
    }
}
