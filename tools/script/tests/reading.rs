//! Scripts as people type and save them, and as a fuzzer mangles them.

use kubb_script::{Button, Command, Script, SystemEvent};

const EVERY_COMMAND: &str = "wait 12\npress a\nhold left\nrelease left\ncrank -12.5\ncrank 3 4\n\
    dock\nundock\nevent lowpower\nevent 11\nmenu 0\nmenu 2 1\nrestart\nshot mid-game\n";

fn rewritten(text: impl AsRef<[u8]>) -> String {
    Script::parse(text).unwrap().to_string()
}

#[test]
fn every_command_is_written_as_it_was_read() {
    assert_eq!(rewritten(EVERY_COMMAND), EVERY_COMMAND);
    assert_eq!("press b".parse(), Ok(Command::Press(Button::B)));
    assert_eq!("event pause".parse(), Ok(Command::Event(SystemEvent(4))));
    assert_eq!("crank +7".parse(), Ok(Command::Crank { degrees: 7.0, frames: 1 }));
}

#[test]
fn the_way_a_file_was_saved_makes_no_difference() {
    let text = EVERY_COMMAND;
    let marked = format!("\u{feff}{text}");
    let variants: [Vec<u8>; _] = [
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        text.replace('\n', "  # why\n\n\t").into(),
        text.replace(' ', "\t \u{a0}").into(),
        text.replace("-12", "\u{2212}12").into(),
        text.to_uppercase().replace("MID-GAME", "mid-game").into(),
        text.trim_end().into(),
        [b"# G\xf6ran's throw, in Latin-1\n", text.as_bytes()].concat(),
    ];
    for variant in variants {
        assert_eq!(rewritten(&variant), text, "{variant:?}");
    }
    let unmarked: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(Script::parse(unmarked).unwrap_err().cause.ends_with("save it as UTF-8"));
}

#[test]
fn a_bad_line_is_refused_with_its_number_and_cause() {
    for (line, cause) in [
        ("jump", "`jump` is not a command"),
        ("wait", "`wait` needs a number of frames"),
        ("wait -1", "`-1` is not a number of frames"),
        ("wait 1.5", "use a whole number from 0 to 1000000"),
        ("wait 1000001", "use a whole number from 0 to 1000000"),
        ("press c", "`c` is not a button"),
        ("press a b", "unexpected `b` after `press a`"),
        ("crank nan", "`nan` is not a turn of the crank"),
        ("crank 1e39", "is not a turn of the crank"),
        ("crank 1,5", "such as -12.5"),
        ("event nap", "`nap` is not an event"),
        ("menu 3", "from 0 to 2"),
        ("menu 0 256", "from 0 to 255"),
        ("shot ../up", "is not a name for a shot"),
        ("shot a/b", "is not a name for a shot"),
        ("shot c:d", "is not a name for a shot"),
        ("shot NUL", "cannot name a file on Windows"),
        ("\u{1b}[2J", "`\\u{1b}[2J` is not a command"),
    ] {
        let error = Script::parse(format!("# fine\r\n\r\nwait 1\r\n{line}\r\n")).unwrap_err();
        assert!(error.line == 4 && error.cause.contains(cause), "{line}: {error}");
    }
}

#[test]
fn an_endless_or_huge_script_is_refused() {
    assert_eq!(Script::parse("wait 1000000\n".repeat(20)).unwrap_err().line, 11);
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(17 << 20).unwrap();
    assert!(Script::load(file.path()).unwrap_err().to_string().contains("over 16 MB"));
}

struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) as usize % count
    }
}

#[test]
fn a_mangled_script_is_refused_briefly_or_survives_rewriting() {
    const SCRAPS: [&str; 14] = [
        "\n",
        "\r",
        " ",
        "#",
        "-",
        ".",
        "/",
        "e9",
        "e-44",
        "4294967296",
        "\0",
        "\u{feff}",
        "å",
        "İ",
    ];
    let mut dice = Dice(1);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let mut bytes = EVERY_COMMAND.as_bytes().to_vec();
        for _ in 0..=dice.below(3) {
            let start = dice.below(bytes.len() + 1);
            let end = (start + dice.below(4)).min(bytes.len());
            let scrap = match dice.below(3) {
                0 => vec![dice.below(256) as u8],
                1 => SCRAPS[dice.below(SCRAPS.len())].repeat(1 + dice.below(2) * 99).into(),
                _ => Vec::new(),
            };
            bytes.splice(start..end, scrap);
        }
        match Script::parse(&bytes) {
            Ok(script) => {
                accepted += 1;
                let again = Script::parse(script.to_string()).unwrap();
                assert!(script.lines().map(|line| line.1).eq(again.lines().map(|line| line.1)));
            }
            Err(error) => {
                assert!((1..=bytes.len()).contains(&error.line), "{bytes:?}");
                assert!(error.cause.len() < 500 && !error.cause.contains(char::is_control));
            }
        }
    }
    assert!((500..19_500).contains(&accepted), "{accepted}");
}
