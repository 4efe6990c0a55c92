//! What no script can show: the pause images, and the cards about a failing disk.

use anyhow::{Context, Result};
use kubb_desktop::Headless;
use kubb_script::{Button, Command, DataFolder, Fault, Runner, SystemEvent};

use super::Gallery;
use crate::monkey::{SLOTS, newer_save};
use crate::{Hand, Player};

pub(super) fn draw(gallery: &mut Gallery) -> Result<()> {
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    pause(gallery, &mut player, "pause-menus")?;
    player.open("PRACTICE")?;
    player.choose("BLASTING")?;
    player.play_to("aiming")?;
    pause(gallery, &mut player, "pause-drill")?;
    player.leave_pitch()?;
    player.back_to("title")?;
    player.choose("QUICK GAME")?;
    player.play_until(|player| player.is_in_turn(2))?;
    pause(gallery, &mut player, "pause")?;

    let good = player.runner.host.console.device.data.clone();
    player.runner.host.console.device.data.set_fault(Some(Fault::DiskFull { after: 0 }));
    player.play_to("NOT SAVED")?;
    player.still_shot("not-saved")?;
    gallery.add_shots(&player)?;

    let mut tester = Player::new(Hand::FLAWLESS, 0)?;
    tester.open("SETTINGS")?;
    tester.choose("DEVICE CHECK")?;
    tester.press(Button::A)?;
    tester.wait_until(|player| player.screen() == "check flicks")?;
    tester.wait_until_saved()?;
    tester.runner.host.console.device.data.set_fault(Some(Fault::DiskFull { after: 0 }));
    tester.pick_from_system_menu("skip this part")?;
    tester.wait_until(|player| player.screen() == "check not saved")?;
    tester.still_shot("device-check-not-saved")?;
    gallery.add_shots(&tester)?;

    let [mut damaged, mut newer, mut unreadable] = [(); 3].map(|()| good.clone());
    damaged.write(SLOTS[0], b"KUBB")?;
    newer.write(SLOTS[0], &newer_save())?;
    unreadable.set_fault(Some(Fault::Unreadable));
    launch(gallery, damaged, "save-damaged")?;
    launch(gallery, newer, "save-too-new")?;
    launch(gallery, unreadable, "save-not-open")
}

pub(super) fn pause(gallery: &mut Gallery, player: &mut Player, name: &str) -> Result<()> {
    player.step(Command::Event(SystemEvent::PAUSE))?;
    gallery.add(name, player.runner.host.console.pause_image().context("no pause image")?)?;
    player.step(Command::Event(SystemEvent::RESUME))
}

fn launch(gallery: &mut Gallery, data: DataFolder, name: &str) -> Result<()> {
    let mut player = Player::seated(Runner::launch(Headless::new(data))?, Hand::FLAWLESS, 0);
    player.still_shot(name)?;
    gallery.add_shots(&player)
}
