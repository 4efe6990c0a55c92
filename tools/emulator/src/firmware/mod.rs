//! A strict stand-in for the Playdate's C API: only what the shell calls, and only as the manual
//! allows it.

mod file;
mod graphics;
mod sound;
mod streams;
mod system;

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use kubb_script::Device;

use crate::cpu::{self, Cpu, TABLES, TABLES_BYTES};
use crate::{Bundle, Rig, SystemWork};
pub use sound::Played;
pub use system::MenuEntry;

const NULL: u32 = 0;
const FAILED: u32 = -1i32 as u32;
/// What a function with no result leaves in its place.
const NOTHING: u32 = u32::from_le_bytes([cpu::JUNK; 4]);

#[derive(Clone, Copy, Debug)]
enum FunctionTable {
    Playdate,
    System,
    File,
    Graphics,
    Display,
    Sound,
    FilePlayer,
    Sample,
    SamplePlayer,
    /// Stands for every table that the game has no business with.
    Unused,
}

impl FunctionTable {
    const ALL: [Self; 10] = {
        use FunctionTable::*;
        [Playdate, System, File, Graphics, Display, Sound, FilePlayer, Sample, SamplePlayer, Unused]
    };
    const SLOTS: u32 = 128;

    const fn address(self) -> u32 {
        TABLES + self as u32 * Self::SLOTS * 4
    }

    /// The table that a slot points to, if it holds no function.
    fn link(self, slot: u32) -> Option<Self> {
        Some(match (self, slot) {
            (Self::Playdate, 0) => Self::System,
            (Self::Playdate, 1) => Self::File,
            (Self::Playdate, 2) => Self::Graphics,
            (Self::Playdate, 4) => Self::Display,
            (Self::Playdate, 5) => Self::Sound,
            (Self::Sound, 1) => Self::FilePlayer,
            (Self::Sound, 2) => Self::Sample,
            (Self::Sound, 3) => Self::SamplePlayer,
            (Self::Playdate, _) | (Self::Sound, ..=12) | (Self::Graphics, 0) => Self::Unused,
            _ => return None,
        })
    }
}

const _: () =
    assert!(FunctionTable::Unused.address() + FunctionTable::SLOTS * 4 <= TABLES + TABLES_BYTES);
pub(crate) const PLAYDATE: u32 = FunctionTable::Playdate.address();

/// The system's state during one launch of the game.
#[derive(Default)]
pub(crate) struct Firmware {
    pub system: system::System,
    pub graphics: graphics::Graphics,
    pub files: file::OpenFiles,
    pub mixer: sound::SystemMixer,
    pub file_players: streams::SystemFilePlayers,
    pub heap: Heap,
    /// Since the game was last called.
    pub work: SystemWork,
}

/// One call into the API, with all that it may touch.
pub(crate) struct Call<'a, 'b> {
    pub cpu: &'a mut Cpu<'b>,
    pub firmware: &'a mut Firmware,
    pub device: &'a mut Device,
    pub rig: &'a Rig,
    pub bundle: &'a Bundle,
}

pub(crate) fn write_tables(cpu: &mut Cpu) -> Result<()> {
    for table in FunctionTable::ALL {
        for slot in 0..FunctionTable::SLOTS {
            let function = cpu::trap(table as u32 * FunctionTable::SLOTS + slot);
            cpu.write_out(
                table.address() + 4 * slot,
                table.link(slot).map_or(function, FunctionTable::address),
            )?;
        }
    }
    Ok(())
}

impl Call<'_, '_> {
    /// Carries out a trapped call, and gives its result.
    pub fn answer(&mut self, trap: u32) -> Result<u32> {
        let (table, slot) = (
            FunctionTable::ALL.get((trap / FunctionTable::SLOTS) as usize),
            trap % FunctionTable::SLOTS,
        );
        let table = table.context("a jump to no function of the API")?;
        match table {
            FunctionTable::System => self.system(slot),
            FunctionTable::File => self.file(slot),
            FunctionTable::Graphics => self.graphics(slot),
            FunctionTable::Display => self.display(slot),
            FunctionTable::FilePlayer => self.file_player(slot),
            FunctionTable::Sample => self.sample(slot),
            FunctionTable::SamplePlayer => self.sample_player(slot),
            FunctionTable::Playdate | FunctionTable::Sound | FunctionTable::Unused => unknown(),
        }
        .with_context(|| {
            format!("{} called slot {slot} of the {table:?} table", self.cpu.function())
        })
    }

    /// The memory starts as junk.
    fn allocate(&mut self, bytes: u32) -> Result<u32> {
        let heap = &mut self.firmware.heap;
        heap.allocations += 1;
        let address = self.cpu.heap.start + heap.used;
        ensure!(bytes < self.cpu.heap.end - address, "no room for {bytes} more bytes");
        heap.used += bytes.max(1).next_multiple_of(8);
        Ok(address)
    }

    /// A pointer to something that the game may only hand back. Nothing is mapped there.
    fn new_handle(&mut self) -> u32 {
        self.firmware.heap.handles += 1;
        0x4000_0000 + 4 * self.firmware.heap.handles
    }
}

/// Nothing is used twice, so a stale pointer never finds good data.
#[derive(Default)]
pub(crate) struct Heap {
    pub allocations: u32,
    /// Sounds are not in it.
    pub used: u32,
    handles: u32,
    /// The sizes of the blocks from `realloc`.
    blocks: BTreeMap<u32, u32>,
}

fn unknown() -> Result<u32> {
    bail!("the stand-in does not know this function")
}
