//! What each key does.

use kubb_script::Button;
use minifb::Key;

pub const HELP: &str = "\
Keys:
  Arrows          D-pad
  X or Enter      A
  Z or Backspace  B
  D               Dock or undock the crank
  Esc             System Menu

The crank:        Wind back   Ease off        Throw
  Keys            hold S      hold W          Space
  Mouse           drag down   drag up slowly  sweep up, past where you began
  Wheel           roll down   one notch up    spin up";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Button(Button),
    WindBack,
    WindForward,
    Swing,
    Dock,
    Menu,
}

impl Control {
    pub fn of(key: Key) -> Option<Self> {
        Some(match key {
            Key::Left => Self::Button(Button::Left),
            Key::Right => Self::Button(Button::Right),
            Key::Up => Self::Button(Button::Up),
            Key::Down => Self::Button(Button::Down),
            Key::X | Key::Enter | Key::NumPadEnter => Self::Button(Button::A),
            Key::Z | Key::Backspace => Self::Button(Button::B),
            Key::S => Self::WindBack,
            Key::W => Self::WindForward,
            Key::Space => Self::Swing,
            Key::D => Self::Dock,
            Key::Escape => Self::Menu,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Down(Control),
    Up(Control),
}

/// Turns key events into changes of controls, dropping the keyboard's own repeats.
#[derive(Default)]
pub struct Keyboard {
    held: Vec<Key>,
    changes: Vec<Change>,
}

impl Keyboard {
    pub fn set(&mut self, key: Key, is_down: bool) {
        let Some(control) = Control::of(key) else { return };
        let was_held = self.holds(control);
        self.held.retain(|&other| other != key);
        self.held.extend(is_down.then_some(key));
        match (was_held, self.holds(control)) {
            (false, true) => self.changes.push(Change::Down(control)),
            (true, false) => self.changes.push(Change::Up(control)),
            _ => {}
        }
    }

    pub fn release_all(&mut self) {
        while let Some(&key) = self.held.last() {
            self.set(key, false);
        }
    }

    pub fn holds(&self, control: Control) -> bool {
        self.held.iter().any(|&key| Control::of(key) == Some(control))
    }

    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_and_a_second_key_do_not_press_a_button_again() {
        let mut keyboard = Keyboard::default();
        for (key, is_down) in [(Key::X, true), (Key::X, true), (Key::Enter, true), (Key::X, false)]
        {
            keyboard.set(key, is_down);
        }
        let a = Control::Button(Button::A);
        assert_eq!(keyboard.take_changes(), [Change::Down(a)]);
        keyboard.release_all();
        assert_eq!(keyboard.take_changes(), [Change::Up(a)]);
    }
}
