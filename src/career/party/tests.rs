use std::collections::BTreeSet;

use super::honours::Honour;
use super::*;
use crate::challenge::puzzle::Try;
use crate::challenge::stunt::{GoMark, Stakes};

fn started(guests: usize) -> (Party, People) {
    let (mut party, mut people) = (Party::NONE, People::new());
    (1..guests).for_each(|number| _ = people.add(&format!("P{number}")));
    party.invited.extend(people.iter().map(|person| person.id()));
    party.start(&people, 7);
    (party, people)
}

/// Plays a round and passes its table, and gives the order of throwing. The points are by guest.
fn play_round(party: &mut Party, points: &[PartyPoints]) -> std::vec::Vec<GuestNumber> {
    assert_eq!(party.step(), Some(PartyStep::Briefing));
    party.move_on();
    let mut order = std::vec::Vec::new();
    while let Some(PartyStep::Go(guest)) = party.step() {
        party.count(Go { points: points[guest], felled: 1, mark: GoMark::Plain });
        order.push(guest);
    }
    assert_eq!(party.step(), Some(PartyStep::Table));
    party.move_on();
    order
}

fn toss(party: &mut Party, lies: &[TossLie]) {
    assert_eq!((party.step(), party.stunt()), (Some(PartyStep::Briefing), Stunt::TOSS));
    party.move_on();
    assert_eq!(party.to_throw().len(), lies.len());
    lies.iter().for_each(|&lie| party.count_toss(lie));
}

#[test]
fn the_leader_throws_first_until_the_last_round_in_which_the_king_can_lift_anyone_to_first() {
    let (mut party, _) = started(7);
    assert_eq!(play_round(&mut party, &[1, 9, 3, -2, 3, 0, 8]), [0, 1, 2, 3, 4, 5, 6]);
    assert_eq!(play_round(&mut party, &[0, 9, 0, -2, 0, 0, 0]), [1, 6, 2, 4, 0, 5, 3]);
    assert_eq!((party.ransom(), party.needed_by(3), party.needed_by(1)), (32, 23, -9));
    assert_eq!(play_round(&mut party, &[0, 0, 0, 32, 0, 0, 0]), [3, 5, 0, 4, 2, 6, 1]);
    assert_eq!(party.step(), Some(PartyStep::Won(3)));
    let (table, honours) = (party.standings(3), party.honours());
    assert_eq!([2, 4, 0].map(|guest| table.place(guest)), [4, 4, 6]);
    assert_eq!(
        [3, 1, 5].map(|it| honours[it]),
        [Honour::Winner, Honour::Robbed, Honour::WoodenSpoon]
    );
}

#[test]
fn those_who_are_level_at_the_top_toss_until_one_is_nearest() {
    use TossLie::{Centimetres, Void};
    let (mut party, _) = started(4);
    (0..party.rounds()).for_each(|_| _ = play_round(&mut party, &[2, 1, 2, 2]));
    toss(&mut party, &[Void, Void, Void]);
    toss(&mut party, &[Centimetres(40), Centimetres(12), Centimetres(12)]);
    toss(&mut party, &[Void, Centimetres(300)]);
    assert_eq!(party.step(), Some(PartyStep::Won(3)));
    assert_eq!([0, 1, 2, 3].map(|guest| party.standings(5).place(guest)), [2, 4, 2, 1]);
}

#[test]
fn no_set_up_comes_twice_in_a_party_or_in_the_next() {
    for guests in FEWEST_GUESTS..=MOST_GUESTS {
        let (mut party, people) = started(guests);
        for seed in 0..20 {
            let before = party.stunts.clone();
            party.start(&people, seed);
            let ids: BTreeSet<_> = party.stunts.iter().chain(&before).collect();
            assert_eq!(ids.len(), 2 * Party::rounds_for(guests));
        }
    }
}

#[test]
fn a_table_outlives_its_people() {
    let (mut party, mut people) = started(3);
    play_round(&mut party, &[1, 2, 3]);
    people.delete(people.named("P1").unwrap().id());
    people.rename(PersonId::OWNER, "BO").unwrap();
    party.follow(&people);
    assert_eq!(stored::round_trip(&party).unwrap(), party);
    let names: BTreeSet<_> = party.guests().iter().map(|it| it.member.name.as_str()).collect();
    assert_eq!((names, party.invited.len()), (["BO", "P1", "P2"].into(), 2));
    assert_eq!(play_round(&mut party, &[0; 3]), [2, 1, 0]);
}

#[test]
fn every_stunt_has_its_drill_or_puzzle_and_a_name_of_its_own() {
    let (mut lawn, stakes) = (Try::new(), Stakes { ransom: 10, is_forgiven: false });
    for stunt in Stunt::ALL {
        stunt.lay_out(&mut lawn);
        assert!(!stunt.name().is_empty() && stunt.finished(&lawn, stakes).is_none(), "{stunt:?}");
        assert!(stunt.id.len() <= Puzzle::LONGEST_ID && Stunt::with_id(stunt.id) == Some(stunt));
    }
}
