//! Sound on Windows and macOS, where cpal needs no headers.

use anyhow::{Context, Result};
use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::{SharedMixer, report_silence};

/// Plays until it is dropped.
pub struct CpalOutput {
    _stream: cpal::Stream,
}

impl CpalOutput {
    pub(super) fn open(mixer: SharedMixer) -> Result<Self> {
        let device = cpal::default_host().default_output_device().context("no sound device")?;
        let config: cpal::StreamConfig = device.default_output_config()?.into();
        let (rate, channels) = (config.sample_rate as f32, usize::from(config.channels));
        let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            let mut mixer = mixer.lock();
            samples.chunks_mut(channels).for_each(|frame| frame.fill(mixer.sample(rate)));
        };
        let report = |error: cpal::Error| match error.kind() {
            ErrorKind::DeviceChanged | ErrorKind::Xrun | ErrorKind::RealtimeDenied => {}
            _ => report_silence(&error.into()),
        };
        let stream = device.build_output_stream(config, fill, report, None)?;
        stream.play()?;
        Ok(Self { _stream: stream })
    }
}
