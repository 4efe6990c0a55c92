//! The panic handler. `cargo pdx` switches off crankstart's, which drops the message.

use core::cell::RefCell;
use core::ffi::CStr;
use core::panic::PanicInfo;

use crankstart_sys::playdate_sys;

use super::GameThread;
use crate::base::panic_text::PanicText;

/// Should `error` return, a fault here marks the entry in `crashlog.txt` as a panic.
const PANIC_ADDRESS: usize = 0xdead_beef;

static SYSTEM: GameThread<Option<&playdate_sys>> = GameThread(RefCell::new(None));
/// Not on the stack, which may be all but full.
static TEXT: GameThread<PanicText> = GameThread(RefCell::new(PanicText::new()));

pub fn report_to(system: &'static playdate_sys) {
    SYSTEM.0.replace(Some(system));
}

#[cfg_attr(own_panic_handler, panic_handler)]
#[cfg_attr(not(own_panic_handler), expect(dead_code, reason = "a plain `cargo check`"))]
fn stop(panic: &PanicInfo) -> ! {
    match TEXT.0.try_borrow_mut() {
        Ok(mut text) => report(text.describe(panic.message(), panic.location())),
        Err(_) => report(c"panic: the message of a panic could not be formatted"),
    }
    loop {
        // SAFETY: nothing is at this address, so the write traps.
        unsafe { core::ptr::without_provenance_mut::<u8>(PANIC_ADDRESS).write_volatile(0) };
    }
}

/// The system logs it, and stops the game on it.
fn report(format: &CStr) {
    let system = SYSTEM.0.try_borrow().ok().and_then(|system| *system);
    if let Some(error) = system.and_then(|system| system.error) {
        // SAFETY: the format asks for no arguments.
        unsafe { error(format.as_ptr().cast()) };
    }
}
