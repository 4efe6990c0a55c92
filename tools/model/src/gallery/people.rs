//! A family's pages in the clubhouse, and a game with its child.

use std::mem;

use anyhow::{Result, anyhow};
use kubb::physics::Loft;
use kubb::pitch::CENTRE;
use kubb::probe::rules::Phase;
use kubb::probe::saves::Profile;
use kubb::probe::throw::Aim;
use kubb::space::Spot;
use kubb_script::{Button, Command};

use super::Gallery;
use crate::{Hand, Player};

/// Each one's name, and the owner's games won and lost against them.
const FAMILY: [(&str, u8, u8); 4] =
    [("MORMOR", 7, 12), ("GÖSTA", 3, 3), ("MAXIMILIAN", 0, 0), ("TUVA", 2, 1)];

pub(super) fn draw(gallery: &mut Gallery) -> Result<()> {
    let mut profile = Box::new(Profile::new());
    let (owner, people) = (profile.people.owner().id(), &mut profile.people);
    for (name, won, lost) in FAMILY {
        let guest = people.add(name).map_err(|refusal| anyhow!("{name}: {refusal:?}"))?;
        (0..won).for_each(|_| people.add_win(owner, guest));
        (0..lost).for_each(|_| people.add_win(guest, owner));
    }
    let mut player = Player::with_profile(&profile, Hand::FLAWLESS)?;
    player.open("PEOPLE")?;
    player.choose("ASH")?;
    player.choose("HEAD TO HEAD")?;
    player.still_shot("head-to-head")?;
    player.press(Button::B)?;
    player.choose("FACE")?;
    for (likeness, shot) in [("CURLS", "face-taken"), ("CAP", "face")] {
        player.set("FACE", likeness)?;
        player.still_shot(shot)?;
    }
    player.press(Button::A)?;
    player.still_shot("face-picked")?;
    player.back_to("PEOPLE")?;
    player.choose("TUVA")?;
    player.set("CHILD", "YES")?;
    player.set("THROWS BY", "CRANK")?;
    player.still_shot("child")?;
    play_with_child(&mut player)?;
    fell_king_in_toss(&mut player)?;
    player.leave_pitch()?;
    player.wait_until(|player| player.screen() == "title")?;
    player.still_shot("title-after-friends")?;
    miss_as_child(&mut player)?;
    gallery.add_shots(&player)
}

fn miss_as_child(player: &mut Player) -> Result<()> {
    player.set_options(&[("TOSS", "OFF")])?;
    player.open("PASS & PLAY")?;
    player.start_seeded("START", 1)?;
    player.hand = Hand::CHILD;
    player.play_until(|player| player.game().is_ok_and(|game| game.is_second_go()))?;
    player.shot_after(0.5, "child-another-go")
}

fn fell_king_in_toss(player: &mut Player) -> Result<()> {
    player.decline_rematch()?;
    player.set_options(&[("TOSS", "ON")])?;
    player.open("PASS & PLAY")?;
    player.start_seeded("START", 1)?;
    player.play_to("aiming")?;
    player.hand = Hand::FLAWLESS;
    player.line_up(&Aim { from: Spot::zero(), to: CENTRE, loft: Loft::Middle })?;
    player.throw_as_child()?;
    player.play_to("report")?;
    player.shot_after(1.0, "child-ruling")
}

/// Tuva starts, with a flawless hand, against a novice.
fn play_with_child(player: &mut Player) -> Result<()> {
    player.pick_teams(&["TUVA"], &["MORMOR"])?;
    player.step(Command::Dock)?;
    player.start_seeded("START", 1)?;
    player.still_shot("child-card")?;
    player.step(Command::Undock)?;
    player.play_to("aiming")?;
    player.still_shot("child-aim")?;
    player.shot_after(3.3, "child-waits")?;
    let (childs_end, mut has_thrown_in) = (player.game()?.attacker(), false);
    while player.screen() != "winner" {
        let is_child = player.game()?.attacker() == childs_end;
        let throws_in = matches!(player.game()?.phase(), Phase::ThrowIn { .. });
        player.hand = if is_child { Hand::FLAWLESS } else { Hand::NOVICE };
        if is_child && throws_in && player.is_on_call() && !mem::replace(&mut has_thrown_in, true) {
            player.still_shot("child-throws-in")?;
        }
        if is_child && player.screen() == "aiming" {
            player.throw_as_child()?
        } else {
            player.act()?
        }
    }
    player.still_shot("child-wins")
}
