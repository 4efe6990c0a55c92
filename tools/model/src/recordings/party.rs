//! A script of a party's first round, and of a knock-out's draw.

use kubb_script::{Button, Command};

use super::Recording;

pub const PARTY: Recording = Recording {
    name: "party",
    about: "Three guests throw a party's first round, with a quit in it, and draw a knock-out.",
    act: |player| {
        player.open("PARTY")?;
        while player.observe().row.is_some_and(|(row, _)| row != "ROWAN") {
            player.choose("QUICK GUEST")?;
            player.press(Button::Up)?;
            player.press(Button::Up)?;
        }
        player.still_shot("party-guests")?;
        player.choose("START")?;
        player.still_shot("party-round")?;
        player.take_card()?;
        player.still_shot("party-pass")?;
        player.take_card()?;
        player.still_shot("party-aim")?;
        player.party_to("party pass")?;
        player.step(Command::Restart)?;
        player.wait(1)?;
        player.choose("RESUME")?;
        player.take_card()?;
        player.impatient = true;
        player.party_to("party pass")?;
        player.take_card()?;
        while player.screen() == "aiming" {
            player.throw_at_spot((0.9, 3.5).into())?;
            player.watch_throw()?;
            player.wait(3)?;
        }
        player.shot_after(0.3, "party-quip")?;
        player.party_to("party table")?;
        player.shot_after(1.55, "party-table-sorting")?;
        player.shot_after(0.5, "party-table")?;
        player.leave_pitch()?;
        player.open("PARTY")?;
        player.still_shot("party-unfinished")?;
        player.open("KNOCK-OUT")?;
        player.still_shot("knock-out-entries")?;
        player.choose("START")?;
        player.still_shot("knock-out-bye")?;
        player.wait_for(0.4)?;
        player.open("KNOCK-OUT")?;
        player.still_shot("knock-out-unfinished")
    },
};
