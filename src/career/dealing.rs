//! Dealing players into fair teams.

use core::borrow::BorrowMut;

use heapless::Vec;

use super::people::{MOST_PEOPLE, People};
use super::squad::{Squad, team_rating};
use crate::base::random::Random;
use crate::rules::MOST_PLAYERS;

const MOST_TEAMS: usize = MOST_PEOPLE / MOST_PLAYERS;
/// Teams this near in rating are as good as even, which leaves room for the next deal to differ.
const EVEN_ENOUGH: u32 = 12;
/// A deal weighs about this many exchanges at most, so that it fits in a frame.
const EXCHANGES: usize = 4000;
const SWEEPS: usize = 3;

/// A place in a team, and whose rating has been dealt to it.
#[derive(Clone, Copy)]
struct Berthing {
    team: u8,
    number: u8,
    /// The index of the place that the player came from.
    player: u8,
    rating: u16,
}

type Dealt = Vec<Berthing, MOST_PEOPLE>;

/// Deals everyone in up to eight squads again, into teams whose sizes differ by at most one and
/// whose ratings are near. Another seed gives another fair deal, if there is one.
#[inline(never)]
pub fn deal(squads: &mut [impl BorrowMut<Squad>], people: &People, seed: u32) {
    even_out_sizes(squads);
    let mut trial = Dealt::new();
    for (team, squad) in (0..).zip(squads.iter().take(MOST_TEAMS)) {
        for (number, occupant) in (0..).zip(squad.borrow().occupants()) {
            let (player, rating) = (trial.len() as u8, team_rating([occupant].into_iter(), people));
            _ = trial.push(Berthing { team, number, player, rating });
        }
    }
    let (mut best, mut least, mut random) = (trial.clone(), u32::MAX, Random::new(seed));
    for _ in 0..(2 * EXCHANGES / (SWEEPS * trial.len().pow(2)).max(1)).clamp(1, 24) {
        for last in 1..trial.len() {
            exchange(&mut trial, last, random.below(last as u32 + 1) as usize);
        }
        let spread = level(&mut trial);
        if spread < least {
            least = spread;
            best.copy_from_slice(&trial);
        }
        if least <= EVEN_ENOUGH {
            break;
        }
    }
    carry_out(&best, squads);
}

fn even_out_sizes(squads: &mut [impl BorrowMut<Squad>]) {
    for _ in 0..squads.len() * MOST_PLAYERS {
        let sizes = squads.iter().map(|squad| squad.borrow().members().len()).zip(0..);
        if let (Some((fewest, to)), Some((most, from))) = (sizes.clone().min(), sizes.max())
            && most > fewest + 1
            && let Some(member) = squads[from].borrow_mut().pop()
        {
            squads[to].borrow_mut().add(member);
        }
    }
}

fn exchange(places: &mut [Berthing], one: usize, other: usize) {
    let (first, second) = (places[one], places[other]);
    (places[one].player, places[one].rating) = (second.player, second.rating);
    (places[other].player, places[other].rating) = (first.player, first.rating);
}

/// Makes each exchange that brings two teams nearer, and gives the widest gap that is left.
fn level(places: &mut [Berthing]) -> u32 {
    let (mut sums, mut sizes) = ([0; MOST_TEAMS], [0; MOST_TEAMS]);
    for place in &*places {
        sums[usize::from(place.team)] += i32::from(place.rating);
        sizes[usize::from(place.team)] += 1;
    }
    for _ in 0..SWEEPS {
        for (one, other) in (0..places.len()).flat_map(|one| (0..one).map(move |it| (one, it))) {
            let [a, b] = [one, other].map(|place| usize::from(places[place].team));
            let gain = i32::from(places[other].rating) - i32::from(places[one].rating);
            let gap = |gain: i32| ((sums[a] + gain) * sizes[b] - (sums[b] - gain) * sizes[a]).abs();
            if a != b && gap(gain) < gap(0) {
                exchange(places, one, other);
                (sums[a], sums[b]) = (sums[a] + gain, sums[b] - gain);
            }
        }
    }
    let means = sums.into_iter().zip(sizes).filter_map(|(sum, size)| sum.checked_div(size));
    means.clone().max().unwrap_or(0).abs_diff(means.min().unwrap_or(0))
}

/// Moves each member to the place that they were dealt.
fn carry_out(places: &[Berthing], squads: &mut [impl BorrowMut<Squad>]) {
    for (index, place) in places.iter().enumerate() {
        // Whoever stood in an earlier place has been sent on to where that place's player was.
        let mut from = usize::from(place.player);
        while from < index {
            from = places[from].player.into();
        }
        let [to, from] = [place, &places[from]].map(|it| (it.team.into(), usize::from(it.number)));
        match squads.get_disjoint_mut::<usize, 2>([to.0, from.0]) {
            Ok([one, other]) => core::mem::swap(
                &mut one.borrow_mut().members_mut()[to.1],
                &mut other.borrow_mut().members_mut()[from.1],
            ),
            Err(_) => squads[to.0].borrow_mut().members_mut().swap(to.1, from.1),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::career::seat::Occupant;
    use crate::opponent::{Level, Rival};

    #[test]
    fn a_deal_is_fair_keeps_everyone_and_varies() {
        let people = People::new();
        let everyone = Rival::ALL.map(Occupant::Rival).into_iter();
        let everyone: std::vec::Vec<_> = everyone.chain(Level::ALL.map(Occupant::Level)).collect();
        for (teams, players, widest) in [(2, 7, 40), (2, 12, 15), (4, 12, 60)] {
            let mut firsts = std::collections::BTreeSet::new();
            for seed in 0..20 {
                let mut lopsided = everyone[..players].chunks(MOST_PLAYERS);
                let mut next = || lopsided.next().unwrap_or_default().iter().copied();
                let mut squads: std::vec::Vec<_> =
                    (0..teams).map(|_| Squad::of(next(), &people)).collect();
                deal(&mut squads, &people, seed);
                let places = |it| squads.iter().filter(|squad| squad.has(it)).count();
                assert!(everyone[..players].iter().all(|&it| places(it) == 1));
                assert!(squads.iter().all(|squad| squad.members().len() - players / teams < 2));
                let ratings = squads.iter().map(|squad| squad.rating(&people));
                let gap = ratings.clone().max().unwrap() - ratings.min().unwrap();
                assert!(gap <= widest, "{teams} teams of {players} players: {gap}");
                firsts.insert(format!("{:?}", squads[0]));
            }
            assert!(firsts.len() > 3);
        }
    }
}
