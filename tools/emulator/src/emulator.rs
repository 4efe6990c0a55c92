//! The ARM binary as a [`Host`] for scripts.

use anyhow::{Context, Result, ensure};
use kubb::platform::Preferences;
use kubb::probe::FrameKind;
use kubb_desktop::SystemFont;
use kubb_script::{DataFolder, Device, FRAME_BYTES, Host, Screen, SystemEvent};

use crate::cpu::{Cpu, Halt};
use crate::firmware::{self, Call, Firmware, MenuEntry, PLAYDATE, Played};
use crate::{Bundle, CostProfile, Revision, SystemWork};

const INIT: SystemEvent = SystemEvent(0);
/// The device has under 10 KB, and its own calls need some.
const STACK_LIMIT: u32 = 6 << 10;
/// For code, statics and heap, without sound.
const MEMORY_LIMIT: u32 = 4 << 20;

#[derive(Clone, Debug, Default)]
pub struct Rig {
    /// Decides the load address.
    pub revision: Revision,
    /// Counts cache misses, for both revisions at once. It runs several times slower.
    pub models_caches: bool,
    /// Turns off the game's caches of the aim view and the HUD.
    pub is_baseline: bool,
    pub system_font: Option<SystemFont>,
    pub preferences: Preferences,
    /// Seconds by which local time is ahead of Greenwich.
    pub zone_offset: i32,
    /// What the data folder holds at first, if anything.
    pub data: Option<DataFolder>,
    /// Hands the game a frame buffer that it must refuse.
    pub misaligns_frame: bool,
}

impl Rig {
    pub(crate) fn data_folder(&self) -> DataFolder {
        self.data.clone().unwrap_or_else(DataFolder::in_memory)
    }
}

/// The most that any launch has needed, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub stack: u32,
    /// Code, statics and heap, without sound.
    pub memory: u32,
    pub allocations_after_launch: u32,
}

impl Usage {
    pub(crate) fn max(self, other: Self) -> Self {
        Self {
            stack: self.stack.max(other.stack),
            memory: self.memory.max(other.memory),
            allocations_after_launch: (self.allocations_after_launch)
                .max(other.allocations_after_launch),
        }
    }

    pub fn check(&self) -> Result<()> {
        let Self { stack, memory, allocations_after_launch: late } = *self;
        ensure!(stack <= STACK_LIMIT, "{stack} bytes of stack, over the limit of {STACK_LIMIT}");
        ensure!(
            memory <= MEMORY_LIMIT,
            "{memory} bytes of memory, over the limit of {MEMORY_LIMIT}"
        );
        ensure!(late == 0, "{late} allocations after start-up");
        Ok(())
    }
}

impl std::fmt::Display for Usage {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { stack, memory, allocations_after_launch: late } = self;
        let memory = memory.div_ceil(1024);
        write!(f, "stack {stack} bytes, memory {memory} KB, {late} allocations after start-up")
    }
}

pub struct Emulator<'a> {
    bundle: &'a Bundle,
    rig: Rig,
    device: Device,
    cpu: Cpu<'a>,
    firmware: Firmware,
    usage: Usage,
}

impl<'a> Emulator<'a> {
    /// Not yet launched: hand it to `Runner::launch`.
    pub fn new(bundle: &'a Bundle, rig: Rig) -> Result<Self> {
        let mut device = Device::new(rig.data_folder());
        device.set_zone_offset(rig.zone_offset);
        Ok(Self {
            cpu: Self::power_up(bundle, &rig)?,
            bundle,
            rig,
            device,
            firmware: Firmware::default(),
            usage: Usage::default(),
        })
    }

    fn power_up(bundle: &'a Bundle, rig: &Rig) -> Result<Cpu<'a>> {
        let mut cpu = Cpu::new(bundle, rig.revision, rig.models_caches)?;
        firmware::write_tables(&mut cpu)?;
        cpu.write(crate::cpu::FRAME, &Device::junk_frame())?;
        cpu.write(cpu.base + bundle.uncached_at, &[rig.is_baseline.into()])?;
        Ok(cpu)
    }

    pub fn usage(&self) -> Usage {
        self.usage
    }

    /// What the last launch, update, event or menu item cost.
    pub fn profile(&self) -> &CostProfile {
        &self.cpu.meter().profile
    }

    /// What the system did for it.
    pub fn system_work(&self) -> SystemWork {
        self.firmware.work
    }

    /// What the game says that the last update was.
    pub fn frame_kind(&self) -> Result<FrameKind> {
        let number = self.cpu.read(self.cpu.base + self.bundle.frame_kind_at, 1)?[0];
        FrameKind::ALL.get(usize::from(number)).copied().context("an unknown kind of frame")
    }

    /// The sounds played since this was last called.
    pub fn take_sounds(&mut self) -> Vec<Played> {
        std::mem::take(&mut self.firmware.mixer.played)
    }

    /// What is streaming now.
    pub fn streams(&self) -> Vec<Played> {
        self.firmware.file_players.streaming()
    }

    pub fn menu_entries(&self) -> Vec<MenuEntry> {
        self.firmware.system.menu.iter().map(|slot| slot.entry.clone()).collect()
    }

    pub fn pause_image(&self) -> Option<&Screen> {
        self.firmware.system.pause_image.as_ref()
    }

    fn api(&mut self) -> Call<'_, 'a> {
        let Self { cpu, firmware, device, rig, bundle, .. } = self;
        Call { cpu, firmware, device, rig, bundle }
    }

    fn call(&mut self, function: u32, arguments: &[u32]) -> Result<u32> {
        self.cpu.meter_mut().profile.clear();
        self.firmware.work = SystemWork::default();
        let allocations = self.firmware.heap.allocations;
        let is_launched = self.firmware.system.update.is_some();
        let mut stop = self.cpu.call(function, arguments)?;
        let result = loop {
            match stop {
                Halt::Returned(result) => break result,
                Halt::Trap(trap) => {
                    let answer = self.api().answer(trap)?;
                    stop = self.cpu.resume(answer)?;
                }
            }
        };
        ensure!(self.firmware.files.are_all_closed(), "the game left a file open");
        let (usage, heap) = (&mut self.usage, &self.firmware.heap);
        usage.stack = usage.stack.max(self.cpu.deepest_stack);
        usage.memory = usage.memory.max(self.bundle.memory_size() + heap.used);
        if is_launched {
            usage.allocations_after_launch += heap.allocations - allocations;
        }
        Ok(result)
    }
}

impl Host for Emulator<'_> {
    fn device(&mut self) -> &mut Device {
        &mut self.device
    }

    fn launch(&mut self) -> Result<()> {
        self.cpu = Self::power_up(self.bundle, &self.rig)?;
        let played = self.take_sounds();
        self.firmware = Firmware::default();
        self.firmware.mixer.played = played;
        self.event(INIT)
    }

    fn update(&mut self) -> Result<()> {
        let update = self.firmware.system.update.context("the game set no update callback")?;
        if self.call(update.function, &[update.argument])? != 0 {
            let address = self.api().frame_address();
            self.firmware.work.rows_sent =
                self.device.send_rows(&self.cpu.read(address, FRAME_BYTES as u32)?);
        }
        Ok(())
    }

    fn event(&mut self, event: SystemEvent) -> Result<()> {
        self.call(self.cpu.base + self.bundle.program.entry, &[PLAYDATE, event.0, 0]).map(drop)
    }

    fn menu(&mut self, index: u8, value: Option<u8>) -> Result<()> {
        let slot = self.firmware.system.menu.get_mut(usize::from(index));
        let slot = slot.with_context(|| format!("the System Menu has no item {index} here"))?;
        if let Some(checked) = &mut slot.entry.checked {
            ensure!(value <= Some(1), "item {index} is a checkmark, whose value is 0 or 1");
            *checked = value.map_or(!*checked, |value| value == 1);
        }
        let callback = slot.callback;
        self.firmware.system.is_calling_menu = true;
        let result = self.call(callback.function, &[callback.argument]);
        self.firmware.system.is_calling_menu = false;
        result.map(drop)
    }
}
