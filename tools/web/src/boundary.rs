//! The functions that `site/game.js` calls, and the two that it provides.
//!
//! Only numbers cross. The page fills an [`argument`] for each run of bytes before a call, and
//! reads the reply after it. A call that gives false, or panics, replies with the cause.

#![expect(unsafe_code, reason = "naming an export or an import is unsafe; no code here is")]

use std::cell::RefCell;

use anyhow::{Context, Result, bail, ensure};
use kubb::platform::FileError;
use kubb_host::{KeyboardKey, Mirror};

use crate::game::{DataFile, PageFacts, PageGame};
use crate::takeaway;

thread_local! {
    static GAME: RefCell<PageGame> = RefCell::new(PageGame::new());
    static ARGUMENTS: RefCell<Vec<Vec<u8>>> = RefCell::default();
    static REPLY: RefCell<Vec<u8>> = RefCell::default();
}

// The page only reads through these pointers.
#[link(wasm_import_module = "storage")]
unsafe extern "C" {
    safe fn put(path: *const u8, path_length: usize, bytes: *const u8, length: usize) -> bool;
    safe fn remove(path: *const u8, path_length: usize);
}

struct BrowserStorage;

impl Mirror for BrowserStorage {
    fn put(&mut self, path: &str, bytes: &[u8]) -> Result<(), FileError> {
        let is_kept = put(path.as_ptr(), path.len(), bytes.as_ptr(), bytes.len());
        if is_kept { Ok(()) } else { Err(FileError::Failed) }
    }

    fn remove(&mut self, path: &str) {
        remove(path.as_ptr(), path.len());
    }
}

/// The arguments of one call, the first first.
struct Parcels(std::vec::IntoIter<Vec<u8>>);

impl Parcels {
    fn bytes(&mut self) -> Result<Vec<u8>> {
        self.0.next().context("an argument is missing")
    }

    fn text(&mut self) -> Result<String> {
        Ok(String::from_utf8(self.bytes()?)?)
    }

    /// All that are left, as a path and its bytes in turn.
    fn files(&mut self) -> Result<Vec<DataFile>> {
        (0..self.0.len() / 2).map(|_| Ok((self.text()?, self.bytes()?))).collect()
    }
}

fn ask(question: impl FnOnce(&mut PageGame, &mut Parcels) -> Result<Vec<u8>>) -> bool {
    REPLY.take();
    let mut arguments = Parcels(ARGUMENTS.take().into_iter());
    let answer = GAME.with_borrow_mut(|game| question(game, &mut arguments));
    let is_ok = answer.is_ok();
    REPLY.set(answer.unwrap_or_else(|error| format!("{error:#}").into()));
    is_ok
}

fn tell(order: impl FnOnce(&mut PageGame, &mut Parcels) -> Result<()>) -> bool {
    ask(|game, arguments| order(game, arguments).map(|()| Vec::new()))
}

/// Makes room for the next call's next run of bytes.
#[unsafe(no_mangle)]
extern "C" fn argument(length: usize) -> *mut u8 {
    ARGUMENTS.with_borrow_mut(|arguments| arguments.push_mut(vec![0; length]).as_mut_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn reply_start() -> *const u8 {
    REPLY.with_borrow(|reply| reply.as_ptr())
}

#[unsafe(no_mangle)]
extern "C" fn reply_length() -> usize {
    REPLY.with_borrow(Vec::len)
}

/// Takes the data folder's files.
#[unsafe(no_mangle)]
extern "C" fn launch(reduces_flashing: bool) -> bool {
    std::panic::set_hook(Box::new(|panic| REPLY.set(panic.to_string().into())));
    tell(|game, arguments| game.launch(&arguments.files()?, BrowserStorage, reduces_flashing))
}

/// Takes a path.
#[unsafe(no_mangle)]
extern "C" fn forget_file() -> bool {
    tell(|game, arguments| game.forget_file(&arguments.text()?))
}

/// Takes a name.
#[unsafe(no_mangle)]
extern "C" fn open_at() -> bool {
    tell(|game, arguments| game.open(&arguments.text()?))
}

/// Takes a script.
#[unsafe(no_mangle)]
extern "C" fn run_script() -> bool {
    tell(|game, arguments| game.run_script(&arguments.bytes()?))
}

/// Takes the key's name.
#[unsafe(no_mangle)]
extern "C" fn set_key(is_down: bool) -> bool {
    tell(|game, arguments| {
        let key = match arguments.text()?.as_str() {
            "arrowleft" => KeyboardKey::Left,
            "arrowright" => KeyboardKey::Right,
            "arrowup" => KeyboardKey::Up,
            "arrowdown" => KeyboardKey::Down,
            "x" => KeyboardKey::X,
            "enter" => KeyboardKey::Enter,
            "z" => KeyboardKey::Z,
            "backspace" => KeyboardKey::Backspace,
            "s" => KeyboardKey::S,
            "w" => KeyboardKey::W,
            " " => KeyboardKey::Space,
            "d" => KeyboardKey::D,
            "escape" => KeyboardKey::Escape,
            other => bail!("there is no key {other:?}"),
        };
        game.controls.set_key(key, is_down);
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn move_crank(degrees: f32, pixels: f32, notches: f32) -> bool {
    tell(|game, _| {
        game.controls.turn(degrees);
        game.controls.drag(pixels);
        game.controls.roll(notches);
        Ok(())
    })
}

/// Plays a frame, and replies with the status as JSON.
#[unsafe(no_mangle)]
extern "C" fn advance(
    unix_seconds: f64,
    zone_offset: i32,
    reduces_flashing: bool,
    is_heard: bool,
) -> bool {
    ask(|game, _| {
        game.advance(PageFacts { unix_seconds, zone_offset, reduces_flashing, is_heard })?;
        Ok(game.status()?.to_string().into())
    })
}

#[unsafe(no_mangle)]
extern "C" fn new_picture() -> bool {
    ask(|game, _| game.new_picture())
}

/// Replies with so many samples, each an `f32`.
#[unsafe(no_mangle)]
extern "C" fn mix(count: usize, rate: f32) -> bool {
    ask(|game, _| Ok((0..count).flat_map(|_| game.mixer.sample(rate).to_le_bytes()).collect()))
}

/// Replies with their paths as JSON.
#[unsafe(no_mangle)]
extern "C" fn missing_sounds() -> bool {
    ask(|game, _| Ok(serde_json::to_vec(&game.mixer.missing_files().collect::<Vec<_>>())?))
}

/// Takes a path and its bytes, which are kept for as long as the page is open.
#[unsafe(no_mangle)]
extern "C" fn add_sound() -> bool {
    tell(|game, arguments| {
        let path = arguments.text()?;
        ensure!(game.mixer.add_file(&path, arguments.bytes()?.leak()), "{path} is not a sound.");
        Ok(())
    })
}

/// Takes a score sheet, and replies with its heading as JSON.
#[unsafe(no_mangle)]
extern "C" fn sheet_heading() -> bool {
    ask(|_, arguments| Ok(takeaway::heading(&arguments.bytes()?).to_string().into()))
}

/// Takes files, and replies with a zip of them.
#[unsafe(no_mangle)]
extern "C" fn zip() -> bool {
    ask(|_, arguments| takeaway::zip(&arguments.files()?))
}
