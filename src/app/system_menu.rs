//! The game's items in the System Menu.

use heapless::Vec;

use crate::base::platform::{MenuItem, Platform};
use crate::play::MenuAction;

/// The System Menu's items: the screen's actions, and then the readout's switch.
pub struct MenuOffer {
    actions: Option<&'static [MenuAction]>,
    /// The action that was picked. The screen gets it in its next update.
    pub chosen: Option<MenuAction>,
    pub readout: bool,
}

impl MenuOffer {
    pub const fn new() -> Self {
        Self { actions: None, chosen: None, readout: false }
    }

    pub fn offer(&mut self, actions: &'static [MenuAction], platform: &mut dyn Platform) {
        if self.actions.replace(actions) != Some(actions) {
            let readout = MenuItem::Checkmark { title: c"readout", checked: self.readout };
            let items: Vec<MenuItem, 3> =
                actions.iter().map(|action| action.item()).chain([readout]).collect();
            platform.set_menu(&items);
        }
    }

    pub fn pick(&mut self, index: usize, value: u8) {
        let actions = self.actions.unwrap_or_default();
        self.chosen = actions.get(index).copied().or(self.chosen);
        if index == actions.len() {
            self.readout = value != 0;
        }
    }
}
