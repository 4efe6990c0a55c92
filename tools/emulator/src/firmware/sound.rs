//! `playdate->sound`: samples from the bundle, and a list of those played.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

use super::{Call, NOTHING, unknown};

#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    /// In the bundle, as the game named it.
    pub path: String,
    pub volume: f32,
    pub rate: f32,
}

struct LoadedSample {
    path: String,
    seconds: f32,
}

struct OpenPlayer {
    sample: Option<u32>,
    volume: f32,
}

#[derive(Default)]
pub(crate) struct SystemMixer {
    samples: BTreeMap<u32, LoadedSample>,
    players: BTreeMap<u32, OpenPlayer>,
    pub played: Vec<Played>,
}

impl Call<'_, '_> {
    pub(super) fn sample(&mut self, slot: u32) -> Result<u32> {
        let [argument] = self.cpu.arguments()?;
        match slot {
            2 => self.load_sample(self.cpu.text(argument)?),
            // getLength
            6 => {
                let sample =
                    self.firmware.mixer.samples.get(&argument).context("no such sample")?;
                Ok(self.cpu.return_float(sample.seconds))
            }
            _ => unknown(),
        }
    }

    /// The device would give null and stay silent, but a sound left out of the bundle is a fault.
    fn load_sample(&mut self, path: String) -> Result<u32> {
        let file = format!("{path}.pda");
        let bytes =
            self.bundle.files.get(&file).with_context(|| format!("the bundle lacks {file}"))?;
        let seconds = length_in_seconds(bytes).context(file)?;
        self.firmware.work.open(bytes.len());
        self.firmware.heap.allocations += 1;
        let handle = self.new_handle();
        self.firmware.mixer.samples.insert(handle, LoadedSample { path, seconds });
        Ok(handle)
    }

    pub(super) fn sample_player(&mut self, slot: u32) -> Result<u32> {
        const NEW_PLAYER: u32 = 0;
        if slot == NEW_PLAYER {
            self.firmware.heap.allocations += 1;
            let handle = self.new_handle();
            self.firmware.mixer.players.insert(handle, OpenPlayer { sample: None, volume: 1.0 });
            return Ok(handle);
        }
        let [handle, argument] = self.cpu.arguments()?;
        let floats = self.cpu.float_arguments();
        let SystemMixer { samples, players, played } = &mut self.firmware.mixer;
        let player = players.get_mut(&handle).context("no such player")?;
        match slot {
            // setSample
            2 => {
                ensure!(samples.contains_key(&argument), "no such sample");
                player.sample = Some(argument);
            }
            // play
            3 => {
                let [rate, _] = floats;
                ensure!(argument == 1, "a repeat of {argument}, which does not play once");
                ensure!(rate > 0.0 && rate.is_finite(), "a rate of {rate}");
                let path =
                    samples[&player.sample.context("the player has no sample")?].path.clone();
                played.push(Played { path, volume: player.volume, rate });
                return Ok(1);
            }
            // stop
            5 => {}
            // setVolume
            6 => {
                ensure!(floats.iter().all(|it| (0.0..=1.0).contains(it)), "volumes of {floats:?}");
                player.volume = floats[0].max(floats[1]);
            }
            _ => return unknown(),
        }
        Ok(NOTHING)
    }
}

pub(super) fn length_in_seconds(pda: &[u8]) -> Result<f32> {
    let Some([low, middle, high, format, data @ ..]) = pda.strip_prefix(b"Playdate AUD") else {
        bail!("it does not start as a .pda does")
    };
    let rate = u32::from_le_bytes([*low, *middle, *high, 0]);
    let bits_per_frame = [8, 16, 16, 32, 4, 8].get(usize::from(*format));
    let bits_per_frame = bits_per_frame.with_context(|| format!("a format of {format}"))?;
    ensure!(rate > 0, "a sample rate of 0");
    Ok((data.len() * 8 / bits_per_frame) as f32 / rate as f32)
}
