//! The window: pixels out, keys and mouse in.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use anyhow::{Context, Result, anyhow};
use kubb_host::{Controls, Ink, KeyboardKey, Screenful};
use kubb_script::Screen;
use minifb::{InputCallback, MouseButton, MouseMode, ScaleMode, WindowOptions};

/// Close to the device's display in daylight.
const BLACK: u32 = 0x31_2f_28;
const WHITE: u32 = 0xc9_c6_bd;
/// What minifb reports for one notch of the wheel. On X11 it counts the press and the release.
const SCROLL_PER_NOTCH: f32 = cfg_select! {
    windows => 12.0,
    target_os = "macos" => 1.0,
    _ => 2.0,
};

pub struct Window {
    window: minifb::Window,
    controls: Rc<RefCell<Controls>>,
    had_focus: bool,
    /// Where the mouse was, if its button was down.
    dragged_to: Option<f32>,
    shown: Option<(Screenful, usize)>,
    pixels: Vec<u32>,
}

/// Polling would lose a tap that starts and ends within one frame.
struct KeyListener(Rc<RefCell<Controls>>);

impl InputCallback for KeyListener {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        use minifb::Key::*;
        let key = match key {
            Left => KeyboardKey::Left,
            Right => KeyboardKey::Right,
            Up => KeyboardKey::Up,
            Down => KeyboardKey::Down,
            X => KeyboardKey::X,
            Enter | NumPadEnter => KeyboardKey::Enter,
            Z => KeyboardKey::Z,
            Backspace => KeyboardKey::Backspace,
            S => KeyboardKey::S,
            W => KeyboardKey::W,
            Space => KeyboardKey::Space,
            D => KeyboardKey::D,
            Escape => KeyboardKey::Escape,
            _ => return,
        };
        self.0.borrow_mut().set_key(key, is_down);
    }
}

impl Window {
    pub fn open(scale: usize) -> Result<Self> {
        let options =
            WindowOptions { resize: true, scale_mode: ScaleMode::Center, ..Default::default() };
        let (width, height) = (Screen::WIDTH * scale, Screen::HEIGHT * scale);
        let mut window = minifb::Window::new("Kubb: Throwing Wood", width, height, options)
            .map_err(|error| {
                anyhow!(
                    "there is no display to open a window on ({error}).\n\
                     To play with no window, use --script FILE [--shots DIR]."
                )
            })?;
        let [_, red, green, blue] = BLACK.to_be_bytes();
        window.set_background_color(red, green, blue);
        // Our own loop keeps the time.
        window.set_target_fps(0);
        let controls = Rc::default();
        window.set_input_callback(Box::new(KeyListener(Rc::clone(&controls))));
        let pixels = Vec::new();
        Ok(Self { window, controls, had_focus: false, dragged_to: None, shown: None, pixels })
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    /// Shows the picture as large as whole pixels allow.
    pub fn show(&mut self, picture: Screenful) -> Result<()> {
        let scale = self.scale();
        let wanted = (picture, scale);
        if self.shown.as_ref() != Some(&wanted) {
            enlarge(&wanted.0, scale, &mut self.pixels);
            self.shown = Some(wanted);
        }
        self.window
            .update_with_buffer(&self.pixels, Screen::WIDTH * scale, Screen::HEIGHT * scale)
            .context("cannot draw in the window")?;
        self.count_notches();
        Ok(())
    }

    /// The input since the last read.
    pub fn read(&mut self) -> RefMut<'_, Controls> {
        self.window.update();
        self.count_notches();
        let drag = self.drag();
        let mut controls = self.controls.borrow_mut();
        controls.drag(drag);
        let has_focus = self.window.is_active();
        if std::mem::replace(&mut self.had_focus, has_focus) && !has_focus {
            controls.release_all();
        }
        controls
    }

    /// minifb forgets the wheel at each update.
    fn count_notches(&mut self) {
        let up = self.window.get_scroll_wheel().map_or(0.0, |(_, up)| up);
        self.controls.borrow_mut().roll(-up / SCROLL_PER_NOTCH);
    }

    fn drag(&mut self) -> f32 {
        let place = self.window.get_mouse_pos(MouseMode::Pass).map(|(_, y)| y);
        let place = place.filter(|_| self.window.get_mouse_down(MouseButton::Left));
        let before = std::mem::replace(&mut self.dragged_to, place);
        place.zip(before).map_or(0.0, |(now, before)| (now - before) / self.scale() as f32)
    }

    fn scale(&self) -> usize {
        let (width, height) = self.window.get_size();
        (width / Screen::WIDTH).min(height / Screen::HEIGHT).max(1)
    }
}

fn enlarge(picture: &Screenful, scale: usize, pixels: &mut Vec<u32>) {
    pixels.clear();
    for row in picture.rows() {
        let start = pixels.len();
        for &ink in row {
            pixels.resize(pixels.len() + scale, if ink == Ink::White { WHITE } else { BLACK });
        }
        let line = start..pixels.len();
        (1..scale).for_each(|_| pixels.extend_from_within(line.clone()));
    }
}
