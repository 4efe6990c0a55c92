//! What each key does, and what the player has done with keys and mouse since the last frame.

use kubb::space::Degrees;
use kubb_script::Button;

use crate::crank::CrankGesture;

/// For each of the game's pixels, so that a full wind is two thirds of the picture's height.
const DRAG_TURN: Degrees = 0.75;

pub const KEYS_HELP: &str = "\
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

/// The keys that do something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyboardKey {
    Left,
    Right,
    Up,
    Down,
    X,
    Enter,
    Z,
    Backspace,
    S,
    W,
    Space,
    D,
    Escape,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    Button(Button),
    WindBack,
    WindForward,
    Swing,
    Dock,
    Menu,
}

impl Binding {
    fn of(key: KeyboardKey) -> Self {
        match key {
            KeyboardKey::Left => Self::Button(Button::Left),
            KeyboardKey::Right => Self::Button(Button::Right),
            KeyboardKey::Up => Self::Button(Button::Up),
            KeyboardKey::Down => Self::Button(Button::Down),
            KeyboardKey::X | KeyboardKey::Enter => Self::Button(Button::A),
            KeyboardKey::Z | KeyboardKey::Backspace => Self::Button(Button::B),
            KeyboardKey::S => Self::WindBack,
            KeyboardKey::W => Self::WindForward,
            KeyboardKey::Space => Self::Swing,
            KeyboardKey::D => Self::Dock,
            KeyboardKey::Escape => Self::Menu,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyChange {
    Down(Binding),
    Up(Binding),
}

/// Gathers the events of keys, mouse and wheel between two frames.
#[derive(Default)]
pub struct Controls {
    held: Vec<KeyboardKey>,
    changes: Vec<KeyChange>,
    turn: Degrees,
    notches: f32,
}

impl Controls {
    /// The keyboard's own repeats are dropped.
    pub fn set_key(&mut self, key: KeyboardKey, is_down: bool) {
        let binding = Binding::of(key);
        let was_held = self.holds(binding);
        self.held.retain(|&other| other != key);
        self.held.extend(is_down.then_some(key));
        match (was_held, self.holds(binding)) {
            (false, true) => self.changes.push(KeyChange::Down(binding)),
            (true, false) => self.changes.push(KeyChange::Up(binding)),
            _ => {}
        }
    }

    /// For a loss of focus, after which a key that comes up is never reported.
    pub fn release_all(&mut self) {
        while let Some(&key) = self.held.last() {
            self.set_key(key, false);
        }
    }

    /// The mouse moved down by so many of the game's pixels, with its button held.
    pub fn drag(&mut self, pixels: f32) {
        self.turn(pixels * DRAG_TURN);
    }

    /// A hand turned the crank itself. Back is positive.
    pub fn turn(&mut self, degrees: Degrees) {
        self.turn += degrees;
    }

    /// The wheel rolled down, towards the player.
    pub fn roll(&mut self, notches: f32) {
        self.notches += notches;
    }

    fn holds(&self, binding: Binding) -> bool {
        self.held.iter().any(|&key| Binding::of(key) == binding)
    }

    pub(crate) fn take(&mut self) -> (Vec<KeyChange>, CrankGesture) {
        let changes = std::mem::take(&mut self.changes);
        let went_down = |binding| changes.contains(&KeyChange::Down(binding));
        let pushes = |binding| f32::from(self.holds(binding) || went_down(binding));
        let gesture = CrankGesture {
            key: pushes(Binding::WindBack) - pushes(Binding::WindForward),
            swing: went_down(Binding::Swing),
            turn: std::mem::take(&mut self.turn),
            notches: std::mem::take(&mut self.notches),
        };
        (changes, gesture)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_and_a_second_key_do_not_press_a_button_again() {
        let mut controls = Controls::default();
        for (key, is_down) in [
            (KeyboardKey::X, true),
            (KeyboardKey::X, true),
            (KeyboardKey::Enter, true),
            (KeyboardKey::X, false),
        ] {
            controls.set_key(key, is_down);
        }
        let a = Binding::Button(Button::A);
        assert_eq!(controls.take().0, [KeyChange::Down(a)]);
        controls.release_all();
        assert_eq!(controls.take().0, [KeyChange::Up(a)]);
    }
}
