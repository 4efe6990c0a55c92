//! Where the window's date comes from.

use jiff::ZonedDateTime;
use kubb_script::Device;

/// From 1970 to 2000, where the Playdate's calendar starts.
const PLAYDATE_EPOCH: i64 = 946_684_800;

#[derive(Clone, Copy)]
pub enum WallClock {
    /// The computer's clock and time zone.
    Real,
    /// The scripts' date, which only frames advance, so that a recording replays.
    Scripted,
}

impl WallClock {
    /// Call it before every frame: no frames pass while the computer sleeps or the game is paused.
    pub fn set(self, device: &mut Device) {
        if let Self::Real = self {
            set_to(&ZonedDateTime::now(), device);
        }
    }
}

fn set_to(now: &ZonedDateTime, device: &mut Device) {
    let seconds = now.timestamp().as_second() - PLAYDATE_EPOCH;
    device.set_date(seconds.clamp(0, u32::MAX.into()) as u32);
    device.set_zone_offset(now.offset().seconds());
}

#[cfg(test)]
mod tests {
    use kubb::platform::Platform;
    use kubb_desktop::Console;
    use kubb_script::DataFolder;

    use super::*;

    #[test]
    fn an_evening_in_california_is_still_that_day() {
        let mut console = Console::new(DataFolder::in_memory());
        set_to(&"2000-01-02T18:00-08:00[-08:00]".parse().unwrap(), &mut console.device);
        assert_eq!(console.date(), (24 + 18) * 3600);
    }

    #[test]
    fn the_real_date_catches_up_though_no_frame_has_passed() {
        let mut device = Device::new(DataFolder::in_memory());
        device.set_date(0);
        WallClock::Scripted.set(&mut device);
        assert_eq!(device.date(), 0);
        let before = ZonedDateTime::now().timestamp().as_second();
        WallClock::Real.set(&mut device);
        assert!(i64::from(device.date()) + PLAYDATE_EPOCH >= before);
    }
}
