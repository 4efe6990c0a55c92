//! The Simulator library as a [`Host`], loaded by `simulator_host.c` in a process of its own.

use std::env::consts::DLL_SUFFIX;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, ensure};
use kubb_script::{DataFolder, Device, FRAME_BYTES, Host, Screen, SystemEvent};
use tempfile::TempDir;

use crate::wine::MINGW;
use crate::{Bundle, Wine};

/// As in the C host.
#[derive(Clone, Copy)]
enum HostRequest {
    Event,
    Update,
    Menu,
}

pub(crate) struct Simulator<'a> {
    /// For the Windows library.
    wine: Option<&'a Wine>,
    library: PathBuf,
    /// Holds the compiled host and the data folder.
    folder: TempDir,
    device: Device,
    process: Option<Child>,
}

impl<'a> Simulator<'a> {
    pub fn new(bundle: &Bundle, wine: Option<&'a Wine>) -> Result<Self> {
        let (compiler, linked, suffix) = match wine {
            Some(_) => (MINGW, None, ".dll"),
            None => ("cc", Some("-ldl"), DLL_SUFFIX),
        };
        let folder = tempfile::tempdir()?;
        std::fs::write(folder.path().join("host.c"), include_str!("simulator_host.c"))?;
        let compiled = Command::new(compiler)
            .args(["-O1", "-Wall", "-Werror", "host.c", "-o", "host"])
            .args(linked)
            .current_dir(&folder)
            .status();
        let compiled = compiled.with_context(|| format!("cannot start `{compiler}`"))?;
        ensure!(compiled.success(), "the C host did not compile");
        let device = Device::new(DataFolder::on_disk(folder.path().join("data"))?);
        let library = std::path::absolute(bundle.folder.join(format!("pdex{suffix}")))?;
        Ok(Self { wine, library, folder, device, process: None })
    }

    fn stop(&mut self) {
        // Waiting closes its input, at which it ends.
        _ = self.process.take().map(|mut process| process.wait());
    }

    fn ask(&mut self, request: HostRequest, arguments: [u32; 2], extra: &[u8]) -> Result<()> {
        let device = &mut self.device;
        let buttons = device.buttons();
        let words = [
            request as u32,
            arguments[0],
            arguments[1],
            buttons.held.into(),
            buttons.pushed.into(),
            buttons.released.into(),
            device.is_docked().into(),
            device.millis(),
            device.date(),
            device.zone_offset().cast_unsigned(),
            device.crank_angle().to_bits(),
            device.take_crank_change().to_bits(),
        ];
        let process = self.process.as_mut().context("not launched")?;
        let (input, output) =
            process.stdin.as_mut().zip(process.stdout.as_mut()).context("no pipes")?;
        let mut reply = vec![0; 8 + Screen::HEIGHT + FRAME_BYTES];
        (input.write_all(&[extra, words.map(u32::to_ne_bytes).as_flattened()].concat()))
            .and_then(|()| output.read_exact(&mut reply))
            .context("the C host stopped")?;

        let (header, rest) = reply.split_at(8);
        let (marked, frame) = rest.split_at(Screen::HEIGHT);
        device.set_refresh_rate(f32::from_ne_bytes(header[..4].try_into()?));
        for (row, _) in (0..).zip(marked).filter(|&(_, &is_marked)| is_marked != 0) {
            device.mark_rows(row, row)?;
        }
        if header[4..] != [0; 4] {
            device.send_rows(frame);
        }
        Ok(())
    }
}

impl Host for Simulator<'_> {
    fn device(&mut self) -> &mut Device {
        &mut self.device
    }

    fn launch(&mut self) -> Result<()> {
        self.stop();
        let mut host = match self.wine {
            Some(wine) => wine.command(&self.folder.path().join("host.exe")),
            None => Command::new(self.folder.path().join("host")),
        };
        host.arg(&self.library).current_dir(self.folder.path().join("data"));
        self.process = Some(host.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?);
        self.ask(HostRequest::Event, [0, 0], &Device::junk_frame())
    }

    fn update(&mut self) -> Result<()> {
        self.ask(HostRequest::Update, [0, 0], &[])
    }

    fn event(&mut self, event: SystemEvent) -> Result<()> {
        // The library takes a second Init for a new run, which only a launch should be.
        if event.0 == 0 { Ok(()) } else { self.ask(HostRequest::Event, [event.0, 0], &[]) }
    }

    fn menu(&mut self, index: u8, value: Option<u8>) -> Result<()> {
        self.ask(HostRequest::Menu, [index.into(), value.map_or(u32::MAX, u32::from)], &[])
    }
}

impl Drop for Simulator<'_> {
    fn drop(&mut self) {
        self.stop();
    }
}
