//! `playdate->file`, over the device's data folder.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use kubb_script::DataError;

use super::{Call, FAILED, NULL, unknown};

const READ_DATA: u8 = 2;
const WRITE: u8 = 4;
/// The manual lets `read` give less than was asked for, so the stand-in does.
const LONGEST_READ: usize = 512;

enum Open {
    /// What is left to read, or `None` on a disk that cannot.
    Reading(Option<Vec<u8>>),
    Writing {
        path: String,
        unflushed: u32,
    },
}

#[derive(Default)]
pub(crate) struct OpenFiles {
    open: BTreeMap<u32, Open>,
}

impl OpenFiles {
    pub fn are_all_closed(&self) -> bool {
        self.open.is_empty()
    }

    fn get(&mut self, handle: u32) -> Result<&mut Open> {
        self.open.get_mut(&handle).context("no such open file")
    }
}

fn status(result: Result<(), DataError>) -> u32 {
    result.map_or(FAILED, |()| 0)
}

impl Call<'_, '_> {
    pub(super) fn file(&mut self, slot: u32) -> Result<u32> {
        let [first, second, third] = self.cpu.arguments()?;
        // All that takes a path looks it up on the disk.
        self.firmware.work.files_opened += u32::from(slot <= 6);
        match slot {
            1 => self.list(&self.cpu.text(first)?, second, third),
            2 => self.stat(&self.cpu.text(first)?, second),
            3 => Ok(self.mkdir(&self.cpu.text(first)?)),
            // rename
            5 => {
                Ok(status(self.device.data.rename(&self.cpu.text(first)?, &self.cpu.text(second)?)))
            }
            6 => self.open(self.cpu.text(first)?, second as u8),
            // close
            7 => self.firmware.files.open.remove(&first).map(|_| 0).context("no such open file"),
            8 => self.read(first, second, third),
            9 => self.write(first, second, third),
            10 => self.flush(first),
            _ => unknown(),
        }
    }

    /// The manual promises no order, so the names come backwards.
    fn list(&mut self, folder: &str, callback: u32, userdata: u32) -> Result<u32> {
        let Ok(names) = self.device.data.list(folder) else { return Ok(FAILED) };
        for name in names.iter().rev() {
            let address = self.cpu.heap.end - name.len() as u32 - 1;
            self.cpu.write(address, format!("{name}\0").as_bytes())?;
            self.cpu.call_back(callback, [address, userdata])?;
        }
        Ok(0)
    }

    fn stat(&mut self, path: &str, result: u32) -> Result<u32> {
        let data = &self.device.data;
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        if !data.list(folder).is_ok_and(|names| names.iter().any(|it| it == name)) {
            return Ok(FAILED);
        }
        let size = data.read(path).map_or(0, |bytes| bytes.len() as u32);
        let stat = [data.is_folder(path).into(), size, 2026, 1, 1, 0, 0, 0];
        self.cpu.write(result, stat.map(u32::to_le_bytes).as_flattened()).map(|()| 0)
    }

    /// The manual is silent on a folder that is already there, so take the harsher reading.
    fn mkdir(&mut self, path: &str) -> u32 {
        let data = &mut self.device.data;
        if data.is_folder(path) { FAILED } else { status(data.make_folder(path)) }
    }

    fn open(&mut self, path: String, mode: u8) -> Result<u32> {
        let data = &mut self.device.data;
        let file = match mode {
            READ_DATA => match data.read(&path) {
                Err(DataError::Missing) => return Ok(NULL),
                bytes => Open::Reading(bytes.ok()),
            },
            WRITE if data.create(&path).is_err() => return Ok(NULL),
            WRITE => {
                // The measured time of a write includes opening the file.
                self.firmware.work.files_opened -= 1;
                self.firmware.work.files_written += 1;
                Open::Writing { path, unflushed: 0 }
            }
            _ => bail!("the stand-in does not open files in mode {mode}"),
        };
        let handle = self.new_handle();
        self.firmware.files.open.insert(handle, file);
        Ok(handle)
    }

    fn read(&mut self, handle: u32, buffer: u32, length: u32) -> Result<u32> {
        let Open::Reading(rest) = self.firmware.files.get(handle)? else {
            bail!("not for reading")
        };
        let Some(rest) = rest else { return Ok(FAILED) };
        let count = rest.len().min(length as usize).min(LONGEST_READ);
        self.firmware.work.bytes_read += count;
        self.cpu.write(buffer, rest.drain(..count).as_slice()).map(|()| count as u32)
    }

    fn write(&mut self, handle: u32, buffer: u32, length: u32) -> Result<u32> {
        let Open::Writing { path, unflushed } = self.firmware.files.get(handle)? else {
            bail!("not for writing")
        };
        let Ok(count) = self.device.data.append(path, &self.cpu.read(buffer, length)?) else {
            return Ok(FAILED);
        };
        *unflushed += count as u32;
        Ok(count as u32)
    }

    fn flush(&mut self, handle: u32) -> Result<u32> {
        match self.firmware.files.get(handle)? {
            Open::Writing { unflushed, .. } => Ok(std::mem::take(unflushed)),
            Open::Reading(_) => bail!("not for writing"),
        }
    }
}
