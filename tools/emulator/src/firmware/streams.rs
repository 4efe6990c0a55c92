//! `playdate->sound->fileplayer`: what streams from the bundle.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::sound::{Played, length_in_seconds};
use super::{Call, NOTHING, unknown};

struct FilePlayer {
    file: Option<String>,
    volume: f32,
    is_playing: bool,
}

#[derive(Default)]
pub(crate) struct SystemFilePlayers(BTreeMap<u32, FilePlayer>);

impl SystemFilePlayers {
    /// In the order in which the players were made.
    pub fn streaming(&self) -> Vec<Played> {
        let playing = self.0.values().filter(|player| player.is_playing);
        playing
            .filter_map(|it| Some(Played { path: it.file.clone()?, volume: it.volume, rate: 1.0 }))
            .collect()
    }
}

impl Call<'_, '_> {
    pub(super) fn file_player(&mut self, slot: u32) -> Result<u32> {
        const NEW_PLAYER: u32 = 0;
        if slot == NEW_PLAYER {
            self.firmware.heap.allocations += 1;
            let handle = self.new_handle();
            let player = FilePlayer { file: None, volume: 1.0, is_playing: false };
            self.firmware.file_players.0.insert(handle, player);
            return Ok(handle);
        }
        let [handle, argument] = self.cpu.arguments()?;
        let floats = self.cpu.float_arguments();
        let player = self.firmware.file_players.0.get_mut(&handle).context("no such player")?;
        match slot {
            // loadIntoPlayer. The device would give 0, but a file left out of the bundle is a fault.
            2 => {
                ensure!(!player.is_playing, "the player is still playing another file");
                let file = self.cpu.text(argument)?;
                let bytes = self.bundle.files.get(&file);
                length_in_seconds(bytes.with_context(|| format!("the bundle lacks {file}"))?)
                    .with_context(|| file.clone())?;
                player.file = Some(file);
                self.firmware.work.open(0);
                return Ok(1);
            }
            // setBufferLength
            3 => {
                let [seconds, _] = floats;
                ensure!(!player.is_playing, "the buffer is in use");
                ensure!(seconds > 0.0 && seconds.is_finite(), "a buffer of {seconds} s");
            }
            // play
            4 => {
                ensure!(argument == 0, "a repeat of {argument}, which does not loop for ever");
                ensure!(player.file.is_some(), "the player has no file");
                player.is_playing = true;
                return Ok(1);
            }
            // stop
            7 => player.is_playing = false,
            // setVolume
            8 => {
                ensure!(floats.iter().all(|it| (0.0..=1.0).contains(it)), "volumes of {floats:?}");
                player.volume = floats[0].max(floats[1]);
            }
            _ => return unknown(),
        }
        Ok(NOTHING)
    }
}
