//! `playdate->system` and `playdate->display`.

use anyhow::{Context, Result, bail, ensure};
use kubb_script::Screen;

use super::{Call, NOTHING, NULL, unknown};

/// The manual promises no particular start, so the stand-in's clock soon wraps.
const CLOCK_AT_LAUNCH: u32 = u32::MAX - 2000;
const MENU_SLOTS: usize = 3;

#[derive(Clone, Copy)]
pub(crate) struct GameCallback {
    pub function: u32,
    pub argument: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MenuEntry {
    pub title: String,
    /// `None` for an action.
    pub checked: Option<bool>,
}

pub(crate) struct MenuSlot {
    pub entry: MenuEntry,
    pub callback: GameCallback,
    handle: u32,
}

#[derive(Default)]
pub(crate) struct System {
    pub update: Option<GameCallback>,
    pub menu: Vec<MenuSlot>,
    pub is_calling_menu: bool,
    pub pause_image: Option<Screen>,
}

/// What `printf` makes of a format that comes with no arguments.
fn printed(format: &str) -> Result<String> {
    ensure!(!format.replace("%%", "").contains('%'), "a stray % in the format {format:?}");
    Ok(format.replace("%%", "%"))
}

impl Call<'_, '_> {
    pub(super) fn system(&mut self, slot: u32) -> Result<u32> {
        let [first, second, third, fourth] = self.cpu.arguments()?;
        let callback = |function, argument| GameCallback { function, argument };
        Ok(match slot {
            0 => self.realloc(first, second)?,
            // error
            3 => bail!("the game stopped with \"{}\"", printed(&self.cpu.text(first)?)?),
            // getCurrentTimeMilliseconds
            5 => self.device.millis().wrapping_add(CLOCK_AT_LAUNCH),
            // getSecondsSinceEpoch
            6 => self.cpu.write_out(first, 0).map(|()| self.device.date())?,
            // setUpdateCallback
            8 => {
                self.firmware.system.update = Some(callback(first, second));
                NOTHING
            }
            9 => self.get_button_state([first, second, third])?,
            // getCrankChange
            12 => self.cpu.return_float(self.device.take_crank_change()),
            // getCrankAngle
            13 => self.cpu.return_float(self.device.crank_angle()),
            // isCrankDocked
            14 => self.device.is_docked().into(),
            // getFlipped
            16 => self.rig.preferences.upside_down.into(),
            18 => self.set_menu_image(first, second)?,
            19 => self.add_menu_item(first, None, callback(second, third))?,
            // addCheckmarkMenuItem
            20 => self.add_menu_item(first, Some(second != 0), callback(third, fourth))?,
            22 => self.remove_all_menu_items()?,
            24 => self.get_menu_item_value(first)?,
            // getReduceFlashing
            30 => self.rig.preferences.reduce_flashing.into(),
            // getTimezoneOffset
            35 => self.device.zone_offset().cast_unsigned(),
            _ => unknown()?,
        })
    }

    pub(super) fn display(&mut self, slot: u32) -> Result<u32> {
        const SET_REFRESH_RATE: u32 = 2;
        if slot != SET_REFRESH_RATE {
            return unknown();
        }
        let [rate, _] = self.cpu.float_arguments();
        ensure!((0.0..=50.0).contains(&rate), "a refresh rate of {rate}");
        self.device.set_refresh_rate(rate);
        Ok(NOTHING)
    }

    fn realloc(&mut self, old: u32, size: u32) -> Result<u32> {
        let mut kept = Vec::new();
        if old != NULL {
            let old_size = self.firmware.heap.blocks.remove(&old).context("no such block")?;
            kept = self.cpu.read(old, old_size.min(size))?;
        }
        if size == 0 {
            return Ok(NULL);
        }
        let new = self.allocate(size)?;
        self.firmware.heap.blocks.insert(new, size);
        self.cpu.write(new, &kept).map(|()| new)
    }

    fn get_button_state(&mut self, pointers: [u32; 3]) -> Result<u32> {
        let state = self.device.buttons();
        for (pointer, bits) in pointers.into_iter().zip([state.held, state.pushed, state.released])
        {
            // On the device an enum is one byte.
            self.cpu.write(pointer, &[bits])?;
        }
        Ok(NOTHING)
    }

    fn set_menu_image(&mut self, bitmap: u32, offset: u32) -> Result<u32> {
        ensure!(offset <= 200, "an offset of {offset}");
        self.firmware.system.pause_image = Some(self.screen_of(bitmap)?);
        Ok(NOTHING)
    }

    fn add_menu_item(
        &mut self,
        title: u32,
        checked: Option<bool>,
        callback: GameCallback,
    ) -> Result<u32> {
        ensure!(self.firmware.system.menu.len() < MENU_SLOTS, "a fourth item in the System Menu");
        let entry = MenuEntry { title: self.cpu.text(title)?, checked };
        let handle = self.new_handle();
        self.firmware.system.menu.push(MenuSlot { entry, callback, handle });
        Ok(handle)
    }

    fn remove_all_menu_items(&mut self) -> Result<u32> {
        ensure!(!self.firmware.system.is_calling_menu, "an item was freed during its own callback");
        self.firmware.system.menu.clear();
        Ok(NOTHING)
    }

    fn get_menu_item_value(&self, handle: u32) -> Result<u32> {
        let slot = self.firmware.system.menu.iter().find(|slot| slot.handle == handle);
        Ok(slot.context("no such item")?.entry.checked.context("an action has no value")?.into())
    }
}
