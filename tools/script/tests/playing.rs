//! What a game sees of the stand-in device while a script plays.

use anyhow::{Result, ensure};
use kubb_script::{DataFolder, Device, FRAME_BYTES, Host, Runner, Screen, Script, SystemEvent};

/// Logs what it is told, and reads the device in each frame.
struct Probe {
    device: Device,
    log: Vec<String>,
    reading: fn(&mut Device) -> String,
}

impl Host for Probe {
    fn device(&mut self) -> &mut Device {
        &mut self.device
    }

    fn launch(&mut self) -> Result<()> {
        self.log.push("launch".into());
        Ok(())
    }

    fn update(&mut self) -> Result<()> {
        self.log.push((self.reading)(&mut self.device));
        Ok(())
    }

    fn event(&mut self, event: SystemEvent) -> Result<()> {
        self.log.push(event.to_string());
        Ok(())
    }

    fn menu(&mut self, index: u8, value: Option<u8>) -> Result<()> {
        ensure!(index == 0, "no such item");
        self.log.push(format!("item {value:?}"));
        Ok(())
    }
}

/// Commands are separated by commas.
fn play(commands: &str, reading: fn(&mut Device) -> String) -> Result<Runner<Probe>> {
    let device = Device::new(DataFolder::in_memory());
    let mut runner = Runner::launch(Probe { device, log: Vec::new(), reading })?;
    runner.play(&Script::parse(commands.replace(',', "\n"))?)?;
    Ok(runner)
}

fn log(commands: &str, reading: fn(&mut Device) -> String) -> String {
    play(commands, reading).unwrap().host.log[1..].join(", ")
}

#[test]
fn buttons_are_pushed_held_and_released() {
    let script = "press a, hold up, wait 1, hold up, wait 1, release up, hold b, release b, wait 2";
    let seen = log(script, |device| {
        let buttons = device.buttons();
        format!("{} {} {}", buttons.held, buttons.pushed, buttons.released)
    });
    assert_eq!(seen, "32 32 0, 0 0 32, 4 4 0, 4 0 0, 0 16 20, 0 0 0");
}

#[test]
fn the_crank_wraps_and_outlasts_a_restart() {
    let seen = log("crank 90 2, crank -1e-6, crank -10, dock, restart, wait 1", |device| {
        format!("{} {} {}", device.crank_angle(), device.take_crank_change(), device.is_docked())
    });
    let before = "270 90 false, 0 90 false, 0 -0.000001 false, 350 -10 false";
    assert_eq!(seen, format!("{before}, terminate, launch, 350 0 true"));
}

#[test]
fn the_clock_follows_the_refresh_rate_and_the_date_runs_through_a_restart() {
    let seen = log("wait 5", |device| {
        if device.millis() > 90 {
            device.set_refresh_rate(50.0);
        }
        device.millis().to_string()
    });
    assert_eq!(seen, "0, 33, 66, 99, 119");
    let mut runner = play("wait 31, restart", |_| String::new()).unwrap();
    assert_eq!((runner.host.device().millis(), runner.host.device().date()), (0, 820_540_801));
}

#[test]
fn a_menu_command_pauses_calls_and_resumes() {
    assert_eq!(log("menu 0 1", |_| String::new()), "pause, item Some(1), resume");
    let error = play("wait 1, menu 1", |_| String::new()).err().unwrap();
    assert_eq!(format!("{error:#}"), "line 2: `menu 1`: no such item");
}

#[test]
fn a_recording_joins_what_one_line_can_say() {
    let runner = play("wait 1, wait 2, crank 2, crank 2 3, crank 1, wait 1", |_| String::new());
    assert_eq!(runner.unwrap().recording().to_string(), "wait 3\ncrank 2 4\ncrank 1\nwait 1\n");
}

#[test]
fn only_marked_rows_reach_the_screen() {
    let mut device = Device::new(DataFolder::in_memory());
    let junk = device.screen().clone();
    device.mark_rows(238, 239).unwrap();
    assert_eq!([0, 1].map(|_| device.send_rows(&[0xff; FRAME_BYTES])), [2, 0]);
    assert_eq!(device.screen().rows_unlike(&junk).collect::<Vec<_>>(), [238, 239]);
    for (first, last) in [(-1, 0), (5, 4), (0, 240)] {
        assert!(device.mark_rows(first, last).is_err());
    }
}

#[test]
fn a_png_holds_the_visible_pixels() {
    let mut frame = [0; FRAME_BYTES];
    frame[50..53].copy_from_slice(&[0xff, 0xff, 0x40]);
    let screen = Screen::from_frame(&frame);
    assert!(screen.is_white(1, 1) && !screen.is_white(0, 1));
    let mut reader = png::Decoder::new(std::io::Cursor::new(screen.png())).read_info().unwrap();
    let mut rows = vec![0; 50 * 240];
    let info = reader.next_frame(&mut rows).unwrap();
    assert_eq!((info.width, info.height, info.bit_depth), (400, 240, png::BitDepth::One));
    assert_eq!((rows[50], rows.iter().filter(|&&byte| byte != 0).count()), (0x40, 1));
}
