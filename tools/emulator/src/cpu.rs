//! A Cortex-M7 with the game loaded, and the memory around it.

use anyhow::{Context, Result, anyhow, bail, ensure};
use unicorn_engine::{Arch, ArmCpuModel, HookType, Mode, Prot, RegisterARM, Unicorn, uc_error};

use crate::meter::Meter;
use crate::{Bundle, Revision};

const PAGE: u32 = 4096;
/// Each halfword here is a trap, which stops the processor. The first is where a call returns.
const TRAPS: u32 = 0x0800_0000;
const SVC: [u8; 2] = [0x00, 0xdf];
const SVC_EXCEPTION: u32 = 2;
const THUMB_OUTSIDE_IT_BLOCK: u64 = 1 << 24;
/// Read-only room for the API's tables.
pub(crate) const TABLES: u32 = 0x0801_0000;
pub(crate) const TABLES_BYTES: u32 = 2 * PAGE;
/// More than the device has, so that an overrun can be measured.
const STACK_BYTES: u32 = 64 << 10;
const STACK_TOP: u32 = 0x2000_0000 + STACK_BYTES;
const DEVICE_STACK_BYTES: u32 = 9_912;
/// Like the stack, it is in fast memory and costs no misses.
pub(crate) const FRAME: u32 = 0x2004_0000;
const FRAME_ROOM: u32 = 4 * PAGE;
const HEAP_BYTES: u32 = 8 << 20;
/// The device ends a game that has not returned in 10 s.
const WATCHDOG_INSTRUCTIONS: u64 = 1_120_000_000;
pub(crate) const JUNK: u8 = 0xa5;

const ARGUMENTS: [RegisterARM; 4] =
    [RegisterARM::R0, RegisterARM::R1, RegisterARM::R2, RegisterARM::R3];

pub(crate) struct Watch<'a> {
    pub meter: Meter<'a>,
    exception: Option<u32>,
    bad_address: Option<u64>,
}

pub(crate) enum Halt {
    Returned(u32),
    /// The game called the address that [`trap`] gave for this number.
    Trap(u32),
}

pub(crate) struct Cpu<'a> {
    engine: Unicorn<'a, Watch<'a>>,
    bundle: &'a Bundle,
    pub base: u32,
    pub heap: std::ops::Range<u32>,
    pub deepest_stack: u32,
}

/// The address of a function that stops the processor with this number.
pub(crate) const fn trap(number: u32) -> u32 {
    (TRAPS + 2 * (number + 1)) | 1
}

fn engine_error(error: uc_error) -> anyhow::Error {
    anyhow!("the emulator failed: {error:?}")
}

impl<'a> Cpu<'a> {
    pub fn new(bundle: &'a Bundle, revision: Revision, models_caches: bool) -> Result<Self> {
        let meter = Meter::new(bundle, models_caches);
        let watch = Watch { meter, exception: None, bad_address: None };
        let engine = Unicorn::new_with_data(Arch::ARM, Mode::THUMB, watch).map_err(engine_error)?;
        let base = revision.load_address();
        let heap_start = base + bundle.memory_size().next_multiple_of(PAGE);
        let heap = heap_start..heap_start + HEAP_BYTES;
        let mut cpu = Self { engine, bundle, base, heap, deepest_stack: 0 };
        cpu.map_memory().and_then(|()| cpu.add_hooks(models_caches)).map_err(engine_error)?;
        Ok(cpu)
    }

    fn map_memory(&mut self) -> Result<(), uc_error> {
        self.engine.ctl_set_cpu_model(ArmCpuModel::CORTEX_M7 as i32)?;
        let (code, data) = (Prot::READ | Prot::EXEC, Prot::READ | Prot::WRITE);
        // Code and statics share one page.
        let shared = self.base + self.bundle.code_size / PAGE * PAGE;
        for (range, access) in [
            (TRAPS..TRAPS + PAGE, code),
            (TABLES..TABLES + TABLES_BYTES, Prot::READ),
            (STACK_TOP - STACK_BYTES..STACK_TOP, data),
            (FRAME..FRAME + FRAME_ROOM, data),
            (self.base..shared, code),
            (shared..shared + PAGE, Prot::ALL),
            (shared + PAGE..self.heap.end, data),
        ] {
            if !range.is_empty() {
                self.engine.mem_map(range.start.into(), range.len() as u64, access)?;
                self.engine.mem_write(range.start.into(), &vec![JUNK; range.len()])?;
            }
        }
        self.engine.mem_write(TRAPS.into(), &SVC.repeat(PAGE as usize / 2))?;
        self.engine.mem_write(self.base.into(), &self.bundle.program.load_at(self.base))
    }

    fn add_hooks(&mut self, models_caches: bool) -> Result<(), uc_error> {
        let base = u64::from(self.base);
        let last_code = base + u64::from(self.bundle.code_size) - 1;
        self.engine.add_block_hook(base, last_code, move |engine, address, bytes| {
            let meter = &mut engine.get_data_mut().meter;
            meter.run_block((address - base) as u32, bytes);
            if meter.instructions_in_call > WATCHDOG_INSTRUCTIONS {
                _ = engine.emu_stop();
            }
        })?;
        self.engine.add_intr_hook(|engine, exception| {
            engine.get_data_mut().exception = Some(exception);
            _ = engine.emu_stop();
        })?;
        self.engine.add_mem_hook(HookType::MEM_INVALID, 1, 0, |engine, _, address, _, _| {
            engine.get_data_mut().bad_address = Some(address);
            false
        })?;
        if models_caches {
            let (accesses, last) = (HookType::MEM_READ | HookType::MEM_WRITE, self.heap.end - 1);
            self.engine.add_mem_hook(
                accesses,
                base,
                last.into(),
                move |engine, _, at, bytes, _| {
                    engine.get_data_mut().meter.touch_data((at - base) as u32, bytes as u32);
                    // Before a hook Unicorn stores the state of any IT block, and leaves it there to make
                    // the next block conditional.
                    _ = engine.reg_write(RegisterARM::EPSR, THUMB_OUTSIDE_IT_BLOCK);
                    true
                },
            )?;
        }
        Ok(())
    }

    pub fn meter(&self) -> &Meter<'a> {
        &self.engine.get_data().meter
    }

    pub fn meter_mut(&mut self) -> &mut Meter<'a> {
        &mut self.engine.get_data_mut().meter
    }

    /// The name of the function that ran last.
    pub fn function(&self) -> &'a str {
        &self.bundle.functions[self.meter().function].name
    }

    pub fn call(&mut self, function: u32, arguments: &[u32]) -> Result<Halt> {
        self.meter_mut().instructions_in_call = 0;
        for (&register, &argument) in ARGUMENTS.iter().zip(arguments) {
            self.set(register, argument);
        }
        self.set(RegisterARM::SP, STACK_TOP);
        self.set(RegisterARM::LR, TRAPS | 1);
        self.run(function)
    }

    /// From within a trap, calls a function of the game that itself calls nothing of the API.
    pub fn call_back(&mut self, function: u32, arguments: [u32; 2]) -> Result<()> {
        let way_back = self.get(RegisterARM::LR);
        ARGUMENTS.into_iter().zip(arguments).for_each(|(at, argument)| self.set(at, argument));
        self.set(RegisterARM::LR, TRAPS | 1);
        ensure!(matches!(self.run(function)?, Halt::Returned(_)), "a callback called the API");
        self.set(RegisterARM::LR, way_back);
        Ok(())
    }

    /// Returns from a trap.
    pub fn resume(&mut self, result: u32) -> Result<Halt> {
        self.set(RegisterARM::R0, result);
        self.run(self.get(RegisterARM::LR))
    }

    fn run(&mut self, address: u32) -> Result<Halt> {
        ensure!(address & 1 == 1, "a call to {address:#x}, which is not Thumb code");
        let result = self.engine.emu_start(address.into(), 0, 0, 0);
        let watch = self.engine.get_data_mut();
        let (exception, bad_address) = (watch.exception.take(), watch.bad_address.take());
        let (function, pc) = (self.function(), self.get(RegisterARM::PC));
        if let Err(error) = result {
            let address = bad_address.unwrap_or(pc.into());
            bail!("the game crashed in {function}: {error:?} at {address:#x}");
        }
        match exception {
            None => bail!("the game hung in {function}: the device's watchdog would end it"),
            Some(SVC_EXCEPTION) if pc == TRAPS + 2 => {
                self.measure_stack()?;
                Ok(Halt::Returned(self.get(RegisterARM::R0)))
            }
            Some(SVC_EXCEPTION) if (TRAPS..=TRAPS + PAGE).contains(&pc) => {
                self.deepest_stack = self.deepest_stack.max(STACK_TOP - self.get(RegisterARM::SP));
                Ok(Halt::Trap((pc - TRAPS) / 2 - 2))
            }
            Some(number) => bail!("the game crashed in {function}: exception {number}"),
        }
    }

    /// The stack has reached as deep as its junk has been overwritten.
    fn measure_stack(&mut self) -> Result<()> {
        let unused = self.read(STACK_TOP - STACK_BYTES, STACK_BYTES - self.deepest_stack)?;
        static UNTOUCHED: [u8; STACK_BYTES as usize] = [JUNK; _];
        if !UNTOUCHED.starts_with(&unused) {
            let untouched = unused.iter().take_while(|&&byte| byte == JUNK).count() as u32;
            self.deepest_stack = (STACK_BYTES - untouched).next_multiple_of(4);
        }
        let depth = self.deepest_stack;
        ensure!(
            depth <= DEVICE_STACK_BYTES,
            "{depth} bytes of stack, which is more than the device has"
        );
        Ok(())
    }

    fn get(&self, register: RegisterARM) -> u32 {
        self.engine.reg_read(register).expect("the M7 has this register") as u32
    }

    fn set(&mut self, register: RegisterARM, value: u32) {
        self.engine.reg_write(register, value.into()).expect("the M7 has this register");
    }

    /// The trapped call's integers and pointers. Those after the fourth are on the stack.
    pub fn arguments<const COUNT: usize>(&self) -> Result<[u32; COUNT]> {
        let mut values = [0; COUNT];
        for (index, value) in values.iter_mut().enumerate() {
            *value = match ARGUMENTS.get(index) {
                Some(&register) => self.get(register),
                None => {
                    let bytes = self.read(self.get(RegisterARM::SP) + 4 * (index as u32 - 4), 4)?;
                    u32::from_le_bytes(bytes[..].try_into()?)
                }
            };
        }
        Ok(values)
    }

    pub fn float_arguments(&self) -> [f32; 2] {
        [RegisterARM::S0, RegisterARM::S1].map(|register| f32::from_bits(self.get(register)))
    }

    /// Gives what to leave in the integer result, which is junk.
    pub fn return_float(&mut self, value: f32) -> u32 {
        self.set(RegisterARM::S0, value.to_bits());
        u32::from_le_bytes([JUNK; 4])
    }

    pub fn read(&self, address: u32, bytes: u32) -> Result<Vec<u8>> {
        ensure!(bytes <= HEAP_BYTES, "{bytes} bytes is more than memory holds");
        let read = self.engine.mem_read_as_vec(address.into(), bytes as usize).ok();
        read.with_context(|| format!("no memory at {address:#x}"))
    }

    pub fn write(&mut self, address: u32, bytes: &[u8]) -> Result<()> {
        let written = self.engine.mem_write(address.into(), bytes).ok();
        written.with_context(|| format!("no memory at {address:#x}"))
    }

    /// Writes a result through a pointer, unless that is null.
    pub fn write_out(&mut self, pointer: u32, word: u32) -> Result<()> {
        if pointer == 0 { Ok(()) } else { self.write(pointer, &word.to_le_bytes()) }
    }

    pub fn text(&self, address: u32) -> Result<String> {
        let mut bytes = Vec::new();
        for address in address.. {
            match self.read(address, 1)?[0] {
                0 => break,
                byte => bytes.push(byte),
            }
        }
        String::from_utf8(bytes).context("text that is not UTF-8")
    }
}
