//! The system's function tables, and crankstart's start-up.

use crankstart::graphics::PDRect;
use crankstart_sys::{
    LCDSprite, PlaydateAPI, playdate_file, playdate_graphics, playdate_sound_fileplayer,
    playdate_sound_sample, playdate_sound_sampleplayer, playdate_sys,
};

/// Calls a function of a table. One that the system lacks is a panic at the caller's line.
macro_rules! call {
    ($table:expr, $function:ident($($argument:expr),* $(,)?)) => {
        $table.$function.unwrap()($($argument),*)
    };
}
pub(super) use call;

/// The same for one of crankstart's calls, whose only error is a function that the system lacks.
#[track_caller]
pub fn answer<T>(result: anyhow::Result<T>) -> T {
    let Ok(answer) = result else { panic!("the system lacks a function") };
    answer
}

#[derive(Clone, Copy)]
pub struct Api {
    pub system: &'static playdate_sys,
    pub file: &'static playdate_file,
    pub graphics: &'static playdate_graphics,
    pub file_player: &'static playdate_sound_fileplayer,
    pub sample: &'static playdate_sound_sample,
    pub player: &'static playdate_sound_sampleplayer,
}

impl Api {
    /// # Safety
    /// `playdate` and its tables must stay valid for as long as the game runs.
    pub unsafe fn connect(playdate: *const PlaydateAPI) -> Self {
        // SAFETY: the caller's promise.
        unsafe {
            let playdate = &*playdate;
            super::panic::report_to(&*playdate.system);
            start_crankstart(playdate);
            let sound = &*playdate.sound;
            Self {
                system: &*playdate.system,
                file: &*playdate.file,
                graphics: &*playdate.graphics,
                file_player: &*sound.fileplayer,
                sample: &*sound.sample,
                player: &*sound.sampleplayer,
            }
        }
    }
}

/// Gives crankstart's allocator and calls their tables.
///
/// # Safety
/// As [`Api::connect`].
unsafe fn start_crankstart(playdate: &PlaydateAPI) {
    extern "C" fn update_no_sprite(_: *mut LCDSprite) {}
    extern "C" fn draw_no_sprite(_: *mut LCDSprite, _: PDRect, _: PDRect) {}

    let started = crankstart::Playdate::new(playdate, update_no_sprite, draw_no_sprite);
    assert!(started.is_ok(), "the system has no sound tables");
}
