//! Times the disk on the check's own file.

use crate::base::platform::Platform;
use crate::base::time::Millis;
use crate::play::Tick;
use crate::save::Saves;

/// The clock counts whole milliseconds, so it takes many reads of each size to time one.
const READS: usize = 24;
/// The first shows what opening a file costs, and the second what the bytes add.
const SIZES: [usize; 2] = [1, 16 * 1024];

/// One read a frame.
#[derive(Clone, Copy, Default)]
pub struct DiskTiming {
    reads: usize,
    /// For each size, the bytes of one read and the time of them all.
    found: [(usize, Millis); SIZES.len()],
}

impl DiskTiming {
    /// Plays a frame. Once all is done, says whether the file is written.
    #[inline(never)]
    pub fn update(
        &mut self,
        tick: &mut Tick,
        saves: &mut Saves,
        disk: &mut dyn Platform,
    ) -> Option<bool> {
        let Some(written) = saves.check_file.written() else {
            tick.earned();
            return None;
        };
        let Ok((length, took)) = written else { return Some(false) };
        if self.reads == READS * SIZES.len() {
            return Some(true);
        }
        let size = self.reads % SIZES.len();
        let (count, time) = saves.time_a_read(disk, SIZES[size]);
        self.found[size] = (count, self.found[size].1.saturating_add(time));
        self.reads += 1;
        if self.reads == READS * SIZES.len() {
            let file = &mut saves.check_file;
            file.note(format_args!("Write: {length} bytes in {took} ms"));
            for (count, time) in self.found {
                file.note(format_args!("Read: {count} bytes, {READS} times, in {time} ms"));
            }
        }
        None
    }
}
