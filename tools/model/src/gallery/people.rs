//! A family's pages in the clubhouse.

use anyhow::{Result, anyhow};
use kubb::probe::saves::Profile;
use kubb_script::Button;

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
    gallery.add_shots(&player)
}
