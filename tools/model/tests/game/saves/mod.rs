//! Saves, through the real screens and a disk that fails.

mod archive;
mod career;
mod children;
mod damage;
mod device;
mod fixture;
mod gatherings;
mod people;
mod results;
mod resuming;
mod teams;
mod timing;

use anyhow::{Context, Result};
use kubb::probe::rules::Game;
use kubb_desktop::Headless;
use kubb_model::{Hand, Player, released_folder};
use kubb_script::{Button, Command, DataFolder, Runner};
use serde_json::{Value, json};

const SLOTS: [&str; 2] = ["save-a.dat", "save-b.dat"];

fn player(seed: u32) -> Result<Player> {
    let mut player = Player::new(Hand::EXPERT, seed)?;
    player.impatient = true;
    Ok(player)
}

fn data(player: &mut Player) -> &mut DataFolder {
    &mut player.runner.host.console.device.data
}

fn launch(data: &DataFolder) -> Result<Player> {
    let mut player = Player::seated(Runner::launch(Headless::new(data.clone()))?, Hand::EXPERT, 1);
    player.impatient = true;
    player.wait(1)?;
    Ok(player)
}

fn restart(player: &mut Player) -> Result<()> {
    Button::ALL.into_iter().try_for_each(|button| player.step(Command::Release(button)))?;
    player.step(Command::Restart)?;
    player.wait(1)
}

fn row(player: &Player) -> String {
    player.observe().row.map(|(label, _)| label.to_string()).unwrap_or_default()
}

/// Puts a message away, which takes no press in its first half second.
fn dismiss(player: &mut Player, button: Button) -> Result<()> {
    player.wait(15)?;
    player.press(button)
}

/// One frame of A on the title's first row.
fn resume(player: &mut Player) -> Result<Game> {
    assert_eq!((player.screen(), row(player).as_str()), ("title", "RESUME"));
    player.step(Command::Hold(Button::A))?;
    player.wait(1)?;
    player.step(Command::Release(Button::A))?;
    player.game().cloned()
}

fn throw_once(player: &mut Player) -> Result<()> {
    player.play_to("flight")?;
    player.play_until(|player| !["flight", "report"].contains(&player.screen()))
}

/// A quick game, one baton in.
fn game_under_way(seed: u32) -> Result<Player> {
    let mut player = player(seed)?;
    player.choose("QUICK GAME")?;
    throw_once(&mut player)?;
    player.play_to("aiming")?;
    player.wait_until_saved()?;
    Ok(player)
}

/// The slot with the higher serial number, and its bytes.
fn newest(data: &DataFolder) -> Result<(&'static str, Vec<u8>)> {
    let slots = SLOTS.into_iter().filter_map(|slot| Some((slot, data.read(slot).ok()?)));
    let serial = |bytes: &[u8]| bytes[10..14].try_into().map(u32::from_le_bytes).ok();
    slots.max_by_key(|(_, bytes)| serial(bytes)).context("no save")
}

fn reseal(file: &mut [u8]) {
    let checksum = crc32fast::hash(&file[8..]);
    file[4..8].copy_from_slice(&checksum.to_le_bytes());
}

fn folder_with(path: &str, bytes: &[u8]) -> Result<DataFolder> {
    let mut data = DataFolder::in_memory();
    data.write(path, bytes)?;
    Ok(data)
}

/// What `kubb saves` says, which is what a launch would find if the game were killed now.
fn report(data: &DataFolder) -> Result<Value> {
    kubb_desktop::saves::report(data.clone())
}

fn sheet(player: &mut Player, number: u32) -> Result<String> {
    player.wait_until_saved()?;
    Ok(String::from_utf8(data(player).read(&format!("games/{number:05}.txt"))?)?)
}

/// Leaves a picture in `target/shots` of a screen that only a failing disk or a long history shows.
fn look_at(player: &Player, name: &str) -> Result<()> {
    let path = format!("target/shots/{}.png", name.to_lowercase().replace(' ', "-"));
    player.runner.host.console.screen().save_png(&kubb_model::project_path(&path))
}
