//! What the game gets from the stand-in platform.

use kubb::art::fonts::LABEL;
use kubb::platform::{Cue, Sound};
use kubb::platform::{FileError, MenuItem, Platform};
use kubb_host::{Console, Headless, SystemFont};
use kubb_script::{Command, DataFolder, Fault, Host};

#[test]
fn files_fail_as_the_platform_promises() {
    let mut console = Console::new(DataFolder::in_memory());
    let mut buffer = [0; 4];
    assert_eq!(console.read_file(c"save", &mut buffer), Err(FileError::Missing));
    console.write_file(c"save", b"kubbar").unwrap();
    assert_eq!((console.read_file(c"save", &mut buffer), &buffer), (Ok(4), b"kubb"));
    console.device.data.set_fault(Some(Fault::ShortWrite { after: 2 }));
    assert_eq!(console.write_file(c"save", b"kung"), Err(FileError::Failed));
    assert_eq!(console.read_file(c"save", &mut buffer), Ok(2));
}

#[test]
fn the_date_is_local_and_never_wraps() {
    let mut console = Console::new(DataFolder::in_memory());
    assert_eq!(console.date(), 820_540_800);
    console.device.set_zone_offset(-8 * 3600);
    assert_eq!(console.date(), 820_512_000);
    console.device.set_date(60);
    assert_eq!(console.date(), 0);
}

#[test]
fn the_stand_in_font_is_wider_and_has_only_ascii() {
    let mut console = Console::new(DataFolder::in_memory());
    assert_eq!(console.system_glyph('H'), None);
    console.system_font = Some(SystemFont::wider_than(&LABEL, 1));
    let (ours, theirs) = (LABEL.glyphs.iter().find(|g| g.letter == 'H'), console.system_glyph('H'));
    let (ours, theirs) = (ours.unwrap(), theirs.unwrap());
    let tracking = 1;
    assert_eq!(theirs.advance + tracking, ours.advance + 1);
    assert!((0..16).all(|row| (theirs.rows[row] != 0) == (2..12).contains(&row)));
    assert_eq!(console.system_glyph('Å'), None);
}

#[test]
fn what_the_device_forbids_fails_the_next_step() {
    let misuses: [fn(&mut Console); 3] = [
        |console| console.mark_rows(0, 240),
        |console| console.set_menu(&[MenuItem::Action { title: c"item" }; 4]),
        |console| console.play(Cue { volume: f32::NAN, ..Cue::of(Sound::Win) }),
    ];
    for (misuse, cause) in misuses.into_iter().zip(["rows 0 to 240", "not 4", "out of range"]) {
        let mut game = Headless::start().unwrap();
        misuse(&mut game.host.console);
        let error = format!("{:#}", game.step(Command::Wait(1)).unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_menu_item_must_exist_and_take_the_value() {
    let mut host = Headless::start().unwrap().host;
    host.console.set_menu(&[MenuItem::Checkmark { title: c"item", checked: false }]);
    assert!(host.menu(1, None).unwrap_err().to_string().contains("no item 1"));
    assert!(host.menu(0, Some(2)).unwrap_err().to_string().contains("0 or 1"));
}
