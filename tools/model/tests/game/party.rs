//! The party and the knock-out, at the real screens.

use anyhow::{Context, Result};
use kubb::physics::Cut;
use kubb::probe::party::{Go, GoMark};
use kubb::probe::throw::Difficulty;
use kubb_model::{Hand, Player, profile_in};
use kubb_script::{Button, Command};

fn holder(player: &Player) -> Result<String> {
    Ok(player.observe().row.context("nobody is named")?.0.to_string())
}

#[test]
fn nothing_done_while_passing_throws_and_each_guest_cranks_their_own_way() -> Result<()> {
    let mut profile = Player::profile_at_party(3, 1)?;
    profile.people.owner_mut().habit.reversed = true;
    let mut player = Player::resuming(&profile, Hand::FLAWLESS)?;
    for _ in 0..3 {
        player.party_to("party pass")?;
        let name = holder(&player)?;
        for degrees in [30.0, -40.0, 0.0, 0.0] {
            player.step(Command::Crank { degrees, frames: 4 })?;
            Button::ALL.into_iter().try_for_each(|button| player.press(button))?;
        }
        assert_eq!((player.screen(), holder(&player)?), ("party pass", name.clone()));
        player.take_card()?;
        player.cranks_reversed = name == "ASH";
        player.wait(1)?;
        player.swing(Cut::Straight)?;
        assert_eq!(player.screen(), "flight", "{name}");
        player.party_until(|it| it.screen().starts_with("party"))?;
        assert!(player.screen() == "party table" || holder(&player)? != name);
    }
    assert_eq!(player.screen(), "party table");
    Ok(())
}

#[test]
fn the_same_poor_swing_lands_nearer_for_a_guest_on_easy() -> Result<()> {
    let miss = |difficulty| {
        let mut profile = Player::profile_at_party(2, 1)?;
        profile.people.iter_mut().for_each(|person| person.difficulty = Some(difficulty));
        let mut player = Player::resuming(&profile, Hand::NOVICE)?;
        player.party_to("aiming")?;
        let aim = player.observe().aim.context("no aim")?;
        player.party_to("flight")?;
        player.step(Command::Restart)?;
        let mut saved = profile_in(player.runner.host.console.device.data.clone());
        let (mut lawn, party) = (Default::default(), &mut saved.party);
        party.stunt().lay_out(&mut lawn);
        let mut stance = lawn.arrangement().stance;
        let throw = party.bookmark.restore(&mut lawn, &mut stance).context("no throw")?;
        anyhow::Ok((throw.delivery.to - aim.to).length())
    };
    assert!(miss(Difficulty::Easy)? < miss(Difficulty::Hard)?);
    Ok(())
}

#[test]
fn a_child_throws_from_nearer_and_keeps_the_line_up_of_a_trick_shot() -> Result<()> {
    let opening_aim = |is_child, round| {
        let mut profile = Player::profile_at_party(2, 3)?;
        profile.people.iter_mut().for_each(|person| person.is_child = is_child);
        while profile.party.round() < round {
            profile.party.move_on();
            (0..2).for_each(|_| {
                profile.party.count(Go { points: 0, felled: 0, mark: GoMark::Plain })
            });
        }
        let mut player = Player::resuming(&profile, Hand::FLAWLESS)?;
        player.party_to("aiming")?;
        let seen = player.observe();
        let is_pitch = seen.lawn.context("no lawn")?.layout().yard.is_pitch();
        anyhow::Ok((seen.aim.context("no aim")?, is_pitch))
    };
    let mut kinds = [false; 2];
    for round in 0..6 {
        let ((child, is_pitch), (grown_up, _)) =
            (opening_aim(true, round)?, opening_aim(false, round)?);
        assert!(
            if is_pitch { child.from.y > grown_up.from.y } else { child == grown_up },
            "{round}"
        );
        kinds[usize::from(is_pitch)] = true;
    }
    assert_eq!(kinds, [true; 2]);
    Ok(())
}

#[test]
fn a_party_follows_a_new_name_and_outlasts_a_guest() -> Result<()> {
    let mut profile = Player::profile_at_party(2, 2)?;
    let ids: Vec<_> = profile.people.iter().map(|person| person.id()).collect();
    profile.people.rename(ids[0], "BO").ok().context("not renamed")?;
    profile.people.delete(ids[1]);
    let mut player = Player::resuming(&profile, Hand::NOVICE)?;
    player.impatient = true;
    player.party_to("party honours")?;
    let party = profile_in(player.runner.host.console.device.data.clone()).party;
    let goes =
        |name| party.guests().iter().find(|it| it.member.name == name).map(|it| it.goes().len());
    assert_eq!(["BO", "MORMOR"].map(goes), [Some(party.rounds()); 2]);
    player.take_card()?;
    player.choose("START")?;
    assert_eq!(player.screen(), "PARTY", "one guest is too few");
    Ok(())
}

#[test]
fn three_teams_play_for_the_horse_though_one_player_is_deleted() -> Result<()> {
    let mut profile = Player::profile_of(4)?;
    let knock_out = &mut profile.knock_out;
    profile.people.iter().for_each(|person| _ = knock_out.enter(person.id(), &profile.people));
    knock_out.deal(3, &profile.people, 1);
    knock_out.start(profile.setup, 1);
    let gone = profile.people.named("BO").context("no BO")?.id();
    profile.people.delete(gone);
    let mut player = Player::resuming(&profile, Hand::FLAWLESS)?;
    player.impatient = true;

    player.take_card()?;
    player.play_to("flight")?;
    player.leave_pitch()?;
    player.open("KNOCK-OUT")?;
    player.choose("CARRY ON")?;
    assert_eq!(holder(&player)?, "RESUME");
    player.play_tie()?;
    player.step(Command::Restart)?;
    player.wait(1)?;
    player.choose("RESUME")?;
    player.play_tie()?;
    player.take_card()?;
    assert_eq!(player.screen(), "knock-out champion");
    player.take_card()?;
    assert_eq!(player.screen(), "KNOCK-OUT");
    assert!(player.find("BO").is_err());
    Ok(())
}
