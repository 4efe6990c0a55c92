//! Holds the game to its promise about writes, by what the device sees and nothing else: never
//! while anything moves, and never between a press and its answer.

use anyhow::{Result, ensure};
use kubb_script::Device;

/// A picture that steps no faster than this, in microseconds, is idle scenery.
const IDLE_STEP: u64 = 140_000;
/// A crank at rest reads less than this, in degrees.
const TREMOR: f32 = 1.0;

/// What a frame began with.
#[derive(Clone, Copy, Default)]
struct FrameStart {
    is_pressed: bool,
    is_cranked: bool,
    /// By any input or event.
    is_stirred: bool,
    changes: usize,
    files: usize,
}

#[derive(Default)]
pub struct WriteWatch {
    start: FrameStart,
    was_docked: bool,
    had_event: bool,
    since_rows: u64,
    /// Of a press that no row has followed.
    since_unanswered_press: Option<u64>,
    /// How many frames ago the disk was changed, if no row or input has come since.
    since_write: Option<u32>,
}

impl WriteWatch {
    pub(crate) fn note_event(&mut self) {
        self.had_event = true;
    }

    pub(crate) fn begin_frame(&mut self, device: &Device) {
        let (buttons, turn) = (device.buttons(), device.crank_change());
        let has_docked = std::mem::replace(&mut self.was_docked, device.is_docked());
        let is_stirred = std::mem::take(&mut self.had_event)
            || has_docked != device.is_docked()
            || buttons.pushed | buttons.released != 0
            || turn != 0.0;
        self.start = FrameStart {
            is_pressed: buttons.pushed != 0,
            is_cranked: turn.abs() >= TREMOR,
            is_stirred,
            changes: device.data.changes(),
            files: device.data.files_begun(),
        };
    }

    pub(crate) fn end_frame(&mut self, device: &Device, rows: usize) -> Result<()> {
        let FrameStart { is_pressed, is_cranked, is_stirred, changes, files } = self.start;
        self.since_write = self.since_write.filter(|_| !is_stirred).map(|frames| frames + 1);
        if device.data.changes() != changes {
            let files = device.data.files_begun() - files;
            ensure!(files <= 1, "{files} files were written in one frame");
            ensure!(rows == 0, "a file was written in a frame that sends {rows} rows");
            ensure!(!is_pressed, "a file was written in the frame of a press");
            ensure!(!is_cranked, "a file was written while the crank turned");
            self.since_write = Some(0);
        }
        if is_pressed {
            self.since_unanswered_press = Some(0);
        }
        if rows > 0 {
            let press = self.since_unanswered_press.take().filter(|&ago| ago < IDLE_STEP);
            let (write, gap) = (self.since_write.take(), std::mem::take(&mut self.since_rows));
            ensure!(
                write.is_none() || gap >= IDLE_STEP,
                "a file was written between two pictures that are {} ms apart",
                gap / 1000
            );
            ensure!(
                write != Some(1) || press.is_none(),
                "a file was written between a press and its answer"
            );
        }
        self.since_rows += device.frame_micros();
        self.since_unanswered_press.iter_mut().for_each(|ago| *ago += device.frame_micros());
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use kubb_script::{Button, DataFolder};

    use super::*;

    /// A word is a frame, with `r` for rows, `w` for a write, `p` for a press and `c` for the crank.
    fn watch(frames: &str) -> Result<()> {
        let (mut watch, mut device) = (WriteWatch::default(), Device::new(DataFolder::in_memory()));
        for frame in frames.split(' ') {
            if frame.contains('p') {
                device.hold(Button::A);
                device.release(Button::A);
            }
            device.turn_crank(if frame.contains('c') { 3.0 } else { 0.0 });
            watch.begin_frame(&device);
            device.take_crank_change();
            frame.matches('w').try_for_each(|_| device.data.write("file", b"kubb"))?;
            watch.end_frame(&device, frame.matches('r').count())?;
            device.end_frame();
        }
        Ok(())
    }

    #[test]
    fn a_write_passes_only_in_a_still_picture() {
        for frames in ["r - - - w r", "r w w - - r", "pr w pr", "r - - - - p w - r"] {
            assert!(watch(frames).is_ok(), "{frames}");
        }
        for (frames, fault) in [
            ("r - - - ww", "2 files"),
            ("r - - - wr", "sends 1 rows"),
            ("r - - - pw", "frame of a press"),
            ("r - - - cw", "crank"),
            ("r w r", "66 ms apart"),
            ("r - - w r", "133 ms apart"),
            ("r - - - - p w r", "its answer"),
        ] {
            assert!(watch(frames).is_err_and(|it| it.to_string().contains(fault)), "{frames}");
        }
    }
}
