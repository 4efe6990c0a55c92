//! A stand-in for the Playdate's System Menu.

use kubb::platform::MenuItem;
use kubb_script::{Button, Command, Screen, SystemEvent};

use crate::Console;
use crate::picture::{Ink, Screenful};

/// As on the device, the menu covers the right half.
const LEFT: usize = 200;
const TEXT_LEFT: usize = LEFT + 16;
const HEADING_HEIGHT: usize = 28;
const ROW_HEIGHT: usize = 24;
const TEXT_DROP: usize = 7;
const BOX_LEFT: usize = 372;
const BOX_SIZE: usize = 14;
const KEYS_TOP: usize = 166;
const KEYS_PITCH: usize = 14;
const KEYS_SECOND_COLUMN: usize = LEFT + 112;
const KEYS: [(&str, &str); 5] = [
    ("A and B", "X and Z"),
    ("Wind back", "S"),
    ("Ease off", "W"),
    ("Throw", "Space"),
    ("Dock", "D"),
];

/// What the game is played in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Housing {
    /// The menu can close it, and lists the keys.
    Window,
    /// A web page, which cannot close itself and shows its own controls.
    Page,
}

pub struct StandInMenu {
    housing: Housing,
    backdrop: Screenful,
    rows: Vec<StandInRow>,
    selected: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum StandInRow {
    Resume,
    Game { index: u8, item: MenuItem, is_changed: bool },
    Quit,
}

#[derive(Debug, PartialEq)]
pub struct MenuClosed {
    /// What the game must now be told.
    pub commands: Vec<Command>,
    pub quits: bool,
}

impl StandInMenu {
    /// Call it after the pause event, in which the game may set its items and its image.
    pub fn open(console: &Console, housing: Housing) -> Self {
        let backdrop = Screenful::of(console.pause_image().unwrap_or(console.screen()));
        let items = (0..).zip(console.menu_items());
        let items = items.map(|(index, &item)| StandInRow::Game { index, item, is_changed: false });
        let quit = (housing == Housing::Window).then_some(StandInRow::Quit);
        let rows = [StandInRow::Resume].into_iter().chain(items).chain(quit).collect();
        Self { housing, backdrop, rows, selected: 0 }
    }

    pub fn press(&mut self, button: Button) -> Option<MenuClosed> {
        let count = self.rows.len();
        match (button, &mut self.rows[self.selected]) {
            (Button::Up, _) => self.selected = (self.selected + count - 1) % count,
            (Button::Down, _) => self.selected = (self.selected + 1) % count,
            (Button::Left | Button::Right, _) => {}
            (Button::B, _) => return Some(self.close(StandInRow::Resume)),
            (
                Button::A,
                StandInRow::Game { item: MenuItem::Checkmark { checked, .. }, is_changed, .. },
            ) => {
                *checked = !*checked;
                *is_changed = !*is_changed;
            }
            (Button::A, &mut chosen) => return Some(self.close(chosen)),
        }
        None
    }

    /// As on the device, a checkmark reaches the game only when the menu closes.
    fn close(&self, chosen: StandInRow) -> MenuClosed {
        let changes = self.rows.iter().filter_map(|row| match *row {
            StandInRow::Game {
                index,
                item: MenuItem::Checkmark { checked, .. },
                is_changed: true,
            } => Some(Command::Menu { index, value: Some(checked.into()) }),
            _ => None,
        });
        // Each of these commands ends with a resume.
        let mut commands: Vec<_> = changes.collect();
        match chosen {
            StandInRow::Game { index, .. } => commands.push(Command::Menu { index, value: None }),
            StandInRow::Resume if commands.is_empty() => {
                commands.push(Command::Event(SystemEvent::RESUME))
            }
            _ => {}
        }
        MenuClosed { commands, quits: chosen == StandInRow::Quit }
    }

    pub fn picture(&self) -> Screenful {
        let mut picture = self.backdrop.clone();
        let inside = LEFT + 2..Screen::WIDTH;
        picture.fill(LEFT..Screen::WIDTH, 0..Screen::HEIGHT, Ink::Black);
        let (keys, bottom) = match self.housing {
            Housing::Window => (&KEYS[..], KEYS_TOP - 8),
            Housing::Page => (&[][..], HEADING_HEIGHT + 10 + self.rows.len() * ROW_HEIGHT),
        };
        picture.fill(inside.clone(), HEADING_HEIGHT..bottom, Ink::White);
        picture.text("System Menu", (TEXT_LEFT, 9), Ink::White);
        for (number, row) in self.rows.iter().enumerate() {
            let top = HEADING_HEIGHT + 5 + number * ROW_HEIGHT;
            let (paper, ink) = match number == self.selected {
                true => (Ink::Black, Ink::White),
                false => (Ink::White, Ink::Black),
            };
            picture.fill(inside.start + 5..inside.end - 5, top..top + ROW_HEIGHT, paper);
            let title = match row {
                StandInRow::Resume => c"Resume",
                StandInRow::Quit => c"Close window",
                StandInRow::Game { item: MenuItem::Action { title }, .. } => title,
                StandInRow::Game { item: MenuItem::Checkmark { title, checked }, .. } => {
                    let squares = [(0, ink), (2, paper), (4, if *checked { ink } else { paper })];
                    for (inset, ink) in squares {
                        let span = |start| start + inset..start + BOX_SIZE - inset;
                        picture.fill(span(BOX_LEFT), span(top + (ROW_HEIGHT - BOX_SIZE) / 2), ink);
                    }
                    title
                }
            };
            picture.text(&title.to_string_lossy(), (TEXT_LEFT, top + TEXT_DROP), ink);
        }
        for (top, (action, keys)) in (KEYS_TOP..).step_by(KEYS_PITCH).zip(keys) {
            picture.text(action, (TEXT_LEFT, top), Ink::White);
            picture.text(keys, (KEYS_SECOND_COLUMN, top), Ink::White);
        }
        picture
    }
}

#[cfg(test)]
mod tests {
    use Button::{A, B, Down, Up};
    use kubb::platform::Platform;
    use kubb_script::DataFolder;

    use super::*;

    fn menu() -> StandInMenu {
        let mut console = Console::new(DataFolder::in_memory());
        console.set_menu(&[
            MenuItem::Checkmark { title: c"readout", checked: false },
            MenuItem::Action { title: c"quit match" },
        ]);
        console.set_pause_image(&[u32::MAX; _]);
        StandInMenu::open(&console, Housing::Window)
    }

    fn closed_by(buttons: &[Button]) -> (Vec<String>, bool) {
        let mut menu = menu();
        let (last, earlier) = buttons.split_last().unwrap();
        assert!(earlier.iter().all(|&button| menu.press(button).is_none()));
        let closed = menu.press(*last).unwrap();
        (closed.commands.iter().map(Command::to_string).collect(), closed.quits)
    }

    #[test]
    fn the_game_hears_of_changes_when_the_menu_closes() {
        assert_eq!(closed_by(&[A]).0, ["event resume"]);
        assert_eq!(closed_by(&[Down, A, A, B]).0, ["event resume"]);
        assert_eq!(closed_by(&[Down, A, B]).0, ["menu 0 1"]);
        assert_eq!(closed_by(&[Down, A, Down, A]).0, ["menu 0 1", "menu 1"]);
        assert_eq!(closed_by(&[Up, A]), (vec![], true));
    }

    #[test]
    fn the_left_half_is_the_pause_image_and_a_checkmark_shows() {
        let mut menu = menu();
        menu.press(Down);
        let unchecked = menu.picture();
        assert!(unchecked.rows().iter().all(|row| row[..LEFT] == [Ink::White; LEFT]));
        menu.press(A);
        assert!(menu.picture() != unchecked);
    }
}
