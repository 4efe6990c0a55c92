//! The game's items in the System Menu.

use core::ffi::{CStr, c_void};
use core::ptr::{self, null_mut};

use crankstart_sys::{PDMenuItem, playdate_sys};

use super::api::call;
use crate::base::platform::{Event, MenuItem};

const SLOTS: usize = 3;

/// The pointer's value is the number of the item's slot.
pub type Callback = extern "C" fn(*mut c_void);

/// Removing an item frees it, perhaps while the system is calling the items one by one. So changes
/// wait for [`SystemMenu::show`], which no item's callback calls.
pub struct SystemMenu {
    system: &'static playdate_sys,
    callback: Callback,
    wanted: [Option<MenuItem>; SLOTS],
    shown: [Option<MenuItem>; SLOTS],
    /// Null where the system refused an item.
    handles: [*mut PDMenuItem; SLOTS],
    was_set: bool,
}

impl SystemMenu {
    pub fn new(system: &'static playdate_sys, callback: Callback) -> Self {
        let (wanted, shown) = ([None; SLOTS], [None; SLOTS]);
        Self { system, callback, wanted, shown, handles: [null_mut(); SLOTS], was_set: false }
    }

    pub fn set(&mut self, items: &[MenuItem]) {
        self.wanted = core::array::from_fn(|slot| items.get(slot).copied());
        self.was_set = true;
    }

    pub fn show(&mut self) {
        if core::mem::take(&mut self.was_set) && self.wanted != self.shown {
            self.replace_items();
        }
    }

    #[cold]
    fn replace_items(&mut self) {
        // SAFETY: every handle is replaced below.
        unsafe { call!(self.system, removeAllMenuItems()) };
        self.shown = self.wanted;
        let (system, callback) = (self.system, Some(self.callback as _));
        for (slot, item) in self.shown.iter().enumerate() {
            let slot_tag = ptr::without_provenance_mut(slot);
            // SAFETY: the titles are static, in case the system keeps the pointers.
            self.handles[slot] = unsafe {
                match *item {
                    None => null_mut(),
                    Some(MenuItem::Action { title }) => {
                        call!(system, addMenuItem(title.as_ptr().cast(), callback, slot_tag))
                    }
                    Some(MenuItem::Checkmark { title, checked }) => call!(
                        system,
                        addCheckmarkMenuItem(
                            title.as_ptr().cast(),
                            checked.into(),
                            callback,
                            slot_tag
                        )
                    ),
                }
            };
        }
    }

    /// The event for a slot's callback, unless the game has since dropped that item.
    pub fn chosen(&mut self, slot: usize) -> Option<Event> {
        let item = self.shown.get_mut(slot)?.as_mut()?;
        let mut value = 0;
        if let MenuItem::Checkmark { checked, .. } = item {
            // SAFETY: the system is calling this item, so it was added and is still there.
            *checked = unsafe { call!(self.system, getMenuItemValue(self.handles[slot])) } != 0;
            value = u8::from(*checked);
        }
        let is_it = |wanted: &Option<MenuItem>| wanted.map(title) == Some(title(*item));
        let index = self.wanted.iter().position(is_it)?;
        self.wanted[index] = Some(*item);
        Some(Event::Menu { index: index as u8, value })
    }
}

fn title(item: MenuItem) -> &'static CStr {
    let (MenuItem::Action { title } | MenuItem::Checkmark { title, .. }) = item;
    title
}
