//! A file player for each channel, made at launch.

use core::ffi::c_int;

use crankstart_sys::{FilePlayer, playdate_sound_fileplayer};

use super::api::{Api, call};
use crate::base::sound::{Channel, Stream};

const FOR_EVER: c_int = 0;
/// Several times as long as a save keeps the disk busy.
const BUFFER_SECONDS: f32 = 0.5;

pub struct FilePlayers {
    api: &'static playdate_sound_fileplayer,
    /// Null where the system had no memory for one.
    players: [*mut FilePlayer; Channel::ALL.len()],
}

impl FilePlayers {
    pub fn open(api: &Api) -> Self {
        // SAFETY: it takes no arguments.
        let players = Channel::ALL.map(|_| unsafe { call!(api.file_player, newPlayer()) });
        Self { api: api.file_player, players }
    }

    /// A file that the bundle lacks leaves the channel silent.
    pub fn stream(&mut self, channel: Channel, stream: Option<Stream>) {
        let Some(player) = self.player(channel) else { return };
        // SAFETY: the player is not null, or ever freed, and the path ends in a NUL.
        unsafe {
            call!(self.api, stop(player));
            if let Some(stream) = stream
                && call!(self.api, loadIntoPlayer(player, stream.file().as_ptr().cast())) != 0
            {
                call!(self.api, setBufferLength(player, BUFFER_SECONDS));
                call!(self.api, setVolume(player, 0.0, 0.0));
                call!(self.api, play(player, FOR_EVER));
            }
        }
    }

    pub fn set_volume(&mut self, channel: Channel, volume: f32) {
        let Some(player) = self.player(channel) else { return };
        // SAFETY: the player is not null, or ever freed.
        unsafe { call!(self.api, setVolume(player, volume, volume)) };
    }

    fn player(&self, channel: Channel) -> Option<*mut FilePlayer> {
        Some(self.players[channel as usize]).filter(|player| !player.is_null())
    }
}
