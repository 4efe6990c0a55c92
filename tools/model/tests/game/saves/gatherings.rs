//! A party and a knock-out outlast quitting and power cuts.

use kubb::pieces::Piece;
use kubb::probe::party::Party;
use kubb_model::profile_in;
use kubb_script::Fault;

use super::*;

fn saved_party(player: &mut Player) -> Party {
    profile_in(data(player).clone()).party
}

/// What is left by a power cut at each of a spread of bytes, from the first that `deed` writes to
/// the last.
fn after_cuts(
    before: &DataFolder,
    deed: impl Fn(&mut Player) -> Result<()>,
) -> Result<Vec<DataFolder>> {
    let left_by = |fault| {
        let mut player = launch(before)?;
        data(&mut player).set_fault(fault);
        deed(&mut player)?;
        player.wait_until_saved()?;
        data(&mut player).set_fault(None);
        anyhow::Ok(data(&mut player).clone())
    };
    let length = left_by(None)?.bytes_written() - before.bytes_written();
    (0..=16).map(|part| left_by(Some(Fault::PowerCut { after: length * part / 16 }))).collect()
}

#[test]
fn a_party_that_is_quit_at_every_step_ends_as_it_would_have() -> Result<()> {
    let profile = Player::profile_at_party(2, 5)?;
    let ending = |quits: bool| {
        let mut player = Player::resuming(&profile, Hand::PRACTISED)?;
        player.step(Command::Dock)?;
        for steps in 0.. {
            assert!(steps < 500, "the party goes on for ever");
            if player.screen() == "party winner" {
                break;
            }
            let before = player.screen();
            player.party_until(|player| player.screen() != before)?;
            let left = player.screen();
            if quits {
                restart(&mut player)?;
                player.choose("RESUME")?;
                if ["aiming", "flight"].contains(&left) {
                    player.take_card()?;
                }
                assert!(left == "report" || player.screen() == left, "{left}");
            }
        }
        anyhow::Ok(saved_party(&mut player))
    };
    let party = ending(true)?;
    assert_eq!(party.guests(), ending(false)?.guests());
    assert!(party.guests().iter().all(|guest| guest.total(party.rounds()) > 0));
    Ok(())
}

#[test]
fn a_power_cut_as_a_baton_is_counted_leaves_the_party_before_it_or_after() -> Result<()> {
    let mut player = Player::resuming(&*Player::profile_at_party(8, 1)?, Hand::FLAWLESS)?;
    player.party_to("flight")?;
    restart(&mut player)?;
    let (before, old) = (data(&mut player).clone(), saved_party(&mut player));
    let cuts = after_cuts(&before, |player| {
        player.choose("RESUME")?;
        player.take_card()?;
        player.party_until(|player| player.screen() != "flight")
    })?;
    let parties: Vec<_> = cuts.into_iter().map(|data| profile_in(data).party).collect();
    let new = parties.last().context("no cut")?;
    assert!(*new != old && parties[0] == old);
    assert!(parties.iter().all(|party| party == new || *party == old));
    Ok(())
}

#[test]
fn a_power_cut_as_a_tie_is_won_leaves_it_to_play_or_counted() -> Result<()> {
    let mut player = Player::among(2, Hand::FLAWLESS)?;
    player.impatient = true;
    player.open("KNOCK-OUT")?;
    player.choose("START")?;
    player.take_card()?;
    let is_at_king = |game: &Game| game.targets().contains(Piece::KING);
    player.play_until(|it| it.screen() == "aiming" && it.game().is_ok_and(is_at_king))?;
    restart(&mut player)?;
    let cuts = after_cuts(data(&mut player), |player| {
        player.hand = Hand::FLAWLESS;
        player.choose("RESUME")?;
        player.play_until(|it| it.screen() == "NOT SAVED" || it.screen() == "winner")
    })?;
    let mut counted = Vec::new();
    for data in cuts {
        let is_open = report(&data)?["matches"] == 1;
        counted.push(profile_in(data).knock_out.champion().is_some());
        assert_eq!(counted.last(), Some(&!is_open));
    }
    assert!(counted.is_sorted() && counted.first() != counted.last());
    Ok(())
}
