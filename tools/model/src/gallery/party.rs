//! The later rounds of a party and of a knock-out.

use anyhow::{Context, Result};
use kubb::probe::party::{Go, GoMark, PartyPoints, PartyStep, TossLie};
use kubb::probe::rules::Team;

use super::Gallery;
use crate::{Hand, Player};

/// Each page that is played on to, and the name of its picture.
type PartyShots = &'static [(&'static str, &'static str)];

/// By round and guest. The second and the fifth end level.
const POINTS: [[PartyPoints; 8]; 3] =
    [[3, 8, 0, 5, 2, 7, 4, 1], [4, 7, -2, 0, 4, 4, 7, 4], [4, 6, 0, 2, 15, 8, 2, 4]];

/// Resumed after so many goes. Each of the goes that follow the last round is a toss.
fn party_after(guests: usize, goes: usize) -> Result<Player> {
    let mut profile = Player::profile_at_party(guests, 3)?;
    let party = &mut profile.party;
    let mut left = goes as u16;
    while left > 0 {
        let Some(PartyStep::Go(guest)) = party.step() else {
            party.move_on();
            continue;
        };
        let points = POINTS[party.round() % POINTS.len()][guest];
        let mark = match points {
            ..0 => GoMark::Spoilt,
            7 => GoMark::ClearedWithOne,
            10.. => GoMark::Ransomed,
            _ => GoMark::Plain,
        };
        match party.round() < party.rounds() {
            true => party.count(Go { points, felled: points.clamp(0, 5) as u8, mark }),
            false => party.count_toss(TossLie::Centimetres(17 * left)),
        }
        left -= 1;
    }
    Player::resuming(&profile, Hand::FLAWLESS)
}

fn knock_out_after(people: usize, teams: usize, ties: usize) -> Result<Player> {
    let mut profile = Player::profile_of(people)?;
    let knock_out = &mut profile.knock_out;
    profile.people.iter().for_each(|person| _ = knock_out.enter(person.id(), &profile.people));
    knock_out.deal(teams, &profile.people, 1);
    knock_out.start(profile.setup, 1);
    for played in 0..ties {
        knock_out.count(knock_out.next_tie().context("no tie is due")?.0, Team::BOTH[played % 2]);
    }
    Player::resuming(&profile, Hand::FLAWLESS)
}

pub(super) fn draw(gallery: &mut Gallery) -> Result<()> {
    let parties: [(usize, usize, PartyShots); 7] = [
        (8, 8, &[("party round", "party-trick")]),
        (
            8,
            16,
            &[
                ("party table", "party-table-eight"),
                ("party round", "party-last-round"),
                ("party pass", "party-spoon"),
                ("aiming", "party-ransom"),
            ],
        ),
        (8, 23, &[("party pass", "party-last-go")]),
        (8, 24, &[("party table", "party-dead-heat"), ("party round", "party-toss")]),
        (8, 25, &[("party pass", "party-toss-pass"), ("aiming", "party-toss-aim")]),
        (8, 26, &[("party winner", "party-winner"), ("party honours", "party-honours-eight")]),
        (4, 20, &[("party honours", "party-honours")]),
    ];
    for (guests, goes, shots) in parties {
        let mut player = party_after(guests, goes)?;
        for &(page, shot) in shots {
            player.party_to(page)?;
            player.wait_for(if page == "party table" { 2.0 } else { 0.0 })?;
            player.still_shot(shot)?;
        }
        gallery.add_shots(&player)?;
    }
    let mut profile = Player::profile_at_party(2, 3)?;
    profile.people.iter_mut().for_each(|person| person.is_child = true);
    profile.party.follow(&profile.people);
    let mut player = Player::resuming(&profile, Hand::FLAWLESS)?;
    for (page, shot) in [("party pass", "party-child"), ("aiming", "party-child-aim")] {
        player.party_to(page)?;
        player.still_shot(shot)?;
    }
    gallery.add_shots(&player)?;
    for (people, teams, ties, shot) in
        [(8, 8, 5, "knock-out-eight"), (11, 5, 1, "knock-out-five"), (12, 4, 3, "knock-out-won")]
    {
        let mut player = knock_out_after(people, teams, ties)?;
        player.still_shot(shot)?;
        if ties + 1 == teams {
            player.take_card()?;
            player.still_shot("knock-out-champion")?;
        }
        gallery.add_shots(&player)?;
    }
    Ok(())
}
