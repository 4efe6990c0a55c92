//! The game's items in the System Menu.

use heapless::Vec;

use crate::base::platform::{MenuItem, Platform};
use crate::play::MenuAction;

/// The system allows no more.
const MOST_ITEMS: usize = 3;

/// The System Menu's items: the screen's actions, and the readout's switch if there is room.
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
            let items: Vec<MenuItem, MOST_ITEMS> =
                entries(actions).map(|entry| entry.map_or(readout, MenuAction::item)).collect();
            platform.set_menu(&items);
        }
    }

    pub fn pick(&mut self, index: usize, value: u8) {
        match entries(self.actions.unwrap_or_default()).nth(index) {
            Some(Some(action)) => self.chosen = Some(action),
            Some(None) => self.readout = value != 0,
            None => {}
        }
    }
}

/// `None` is the readout's switch. Resigning comes last, so that it moves no other item.
fn entries(actions: &[MenuAction]) -> impl Iterator<Item = Option<MenuAction>> {
    let resigns = usize::from(actions.last() == Some(&MenuAction::Resign));
    let (first, last) = actions.split_at(actions.len() - resigns);
    let readout = (actions.len() < MOST_ITEMS).then_some(None);
    first.iter().copied().map(Some).chain(readout).chain(last.iter().copied().map(Some))
}
