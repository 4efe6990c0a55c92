//! The shell: the entry points that a Playdate or its Simulator calls, and [`Platform`] over the
//! C API.
//!
//! [`Platform`]: crate::base::platform::Platform
#![allow(unsafe_code)]

mod api;
mod bitmap;
mod files;
mod font;
mod menu;
mod panic;
mod shell;
mod speaker;
mod streams;

use core::cell::RefCell;
use core::ffi::{c_int, c_void};
use core::hint::black_box;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use crankstart_sys::PlaydateAPI;

use crate::app::App;
use crate::base::platform::Event;
use api::{Api, call};
use shell::Shell;

const INIT: u32 = 0;

/// State that only the game's own thread reaches. The system calls us from no other.
struct GameThread<T>(RefCell<T>);

// SAFETY: we register no audio callback, so every entry point runs on one thread.
unsafe impl<T> Sync for GameThread<T> {}

static APP: GameThread<App> = GameThread(RefCell::new(App::new()));
static SHELL: GameThread<Option<Shell>> = GameThread(RefCell::new(None));

/// The emulator finds these two statics by name, and reads this one after each frame. Exporting
/// them would need a GOT, so `black_box` keeps them from being optimised away instead.
static FRAME_KIND: AtomicU8 = AtomicU8::new(0);
/// Set before launch, it asks for the benchmark's baseline.
static UNCACHED: AtomicU8 = AtomicU8::new(0);

/// Does nothing before launch, or if the system calls in while we are calling out.
fn with_game<T>(action: impl FnOnce(&mut App, &mut Shell) -> T) -> Option<T> {
    let mut app = APP.0.try_borrow_mut().ok()?;
    let mut shell = SHELL.0.try_borrow_mut().ok()?;
    Some(action(&mut app, shell.as_mut()?))
}

/// The event is a number, because the system sends some that `PDSystemEvent` lacks.
///
/// # Safety
/// `playdate` and its tables must be the system's, valid for as long as the game runs.
#[unsafe(export_name = "eventHandler")]
unsafe extern "C" fn event_handler(playdate: *const PlaydateAPI, event: u32, _key: u32) -> c_int {
    if event == INIT {
        // SAFETY: the caller's promise.
        unsafe { launch(playdate) };
    } else if let Some(event) = Event::from_code(event) {
        with_game(|app, shell| {
            app.handle(event, shell);
            shell.menu.show();
        });
    }
    0
}

/// The name that the Simulator looks for first.
///
/// # Safety
/// As [`event_handler`].
#[cfg(not(target_os = "none"))]
#[unsafe(export_name = "eventHandlerShim")]
unsafe extern "C" fn event_handler_shim(
    playdate: *const PlaydateAPI,
    event: u32,
    key: u32,
) -> c_int {
    // SAFETY: the caller's promise.
    unsafe { event_handler(playdate, event, key) }
}

/// The precompiled `alloc` refers to this symbol, though nothing unwinds, and a host written in C
/// does not provide it.
#[cfg(target_os = "linux")]
#[unsafe(export_name = "_Unwind_Resume")]
extern "C" fn unwind_resume() -> ! {
    unreachable!()
}

/// # Safety
/// As [`event_handler`].
unsafe fn launch(playdate: *const PlaydateAPI) {
    if SHELL.0.try_borrow().is_ok_and(|shell| shell.is_some()) {
        // The device loads the game afresh for each launch, so a second launch event is ignored.
        #[cfg(target_os = "none")]
        return;
        // The Simulator may keep the library, and so its statics, from the last run.
        #[cfg(not(target_os = "none"))]
        with_game(|app, _| renew(app));
    }
    // SAFETY: the caller's promise.
    let api = unsafe { Api::connect(playdate) };
    // SAFETY: `update` has the callback's type and ignores its argument.
    unsafe { call!(api.system, setUpdateCallback(Some(update), core::ptr::null_mut())) };
    open_shell(api);
    with_game(|app, shell| {
        app.launch(shell);
        if black_box(&UNCACHED).load(Relaxed) != 0 {
            app.set_caching(false);
        }
        shell.menu.show();
    });
}

/// `*app = App::new()` would build it on the stack, and overflow a small one.
#[cfg(not(target_os = "none"))]
fn renew(app: &mut App) {
    static NEW: GameThread<App> = GameThread(RefCell::new(App::new()));
    // SAFETY: `NEW` is a constant's value and is never used, so a copy of it is as good.
    unsafe { core::ptr::copy_nonoverlapping(NEW.0.as_ptr(), app, 1) };
}

/// A separate function, so that the new shell is off the stack before the game launches.
#[inline(never)]
fn open_shell(api: Api) {
    SHELL.0.replace(Some(Shell::open(api, menu_item_chosen)));
}

extern "C" fn update(_: *mut c_void) -> c_int {
    let marked = with_game(|app, shell| {
        let marked = app.update(shell);
        shell.menu.show();
        black_box(&FRAME_KIND).store(app.frame_kind() as u8, Relaxed);
        marked
    });
    c_int::from(marked == Some(true))
}

extern "C" fn menu_item_chosen(slot: *mut c_void) {
    with_game(|app, shell| {
        if let Some(event) = shell.menu.chosen(slot.addr()) {
            app.handle(event, shell);
        }
    });
}
