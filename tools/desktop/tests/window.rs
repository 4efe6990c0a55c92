//! The window, driven by real key and mouse events on an X server of its own.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use kubb_desktop::Headless;
use kubb_script::{Command as Step, DataFolder, Runner, Script};
use tempfile::TempDir;

/// The X screen is exactly as large as the window at its first size.
const WIDTH: usize = 800;
const HEIGHT: usize = 480;

/// Ends its process if a test fails.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Desktop {
    game: Process,
    _server: Process,
    display: String,
    home: TempDir,
}

impl Desktop {
    /// ALSA is given no device, so that a test makes no noise.
    fn open(arguments: &[&str]) -> Self {
        let home = tempfile::tempdir().unwrap();
        let server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir"])
            .arg(home.path())
            .args(["-screen", "0", &format!("{WIDTH}x{HEIGHT}x24")])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Process(server.expect("Xvfb is installed"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim().parse::<u32>().expect("Xvfb has started"));

        fs::write(home.path().join("alsa.conf"), "").unwrap();
        let game = Command::new(env!("CARGO_BIN_EXE_kubb"))
            .args(arguments)
            .current_dir(home.path())
            .env("DISPLAY", &display)
            .env("HOME", home.path())
            .env("ALSA_CONFIG_PATH", home.path().join("alsa.conf"))
            .env_remove("XDG_DATA_HOME")
            .stdout(fs::File::create(home.path().join("stdout")).unwrap())
            .stderr(fs::File::create(home.path().join("stderr")).unwrap())
            .spawn();
        let desktop = Self { game: Process(game.unwrap()), _server: server, display, home };
        until("the first picture", || desktop.picture().iter().all(|&pixel| pixel != 0));
        desktop.xdotool("search --name Kubb windowfocus --sync mousemove 400 100");
        desktop
    }

    fn xdotool(&self, commands: &str) {
        let mut xdotool = Command::new("xdotool");
        let status = xdotool.env("DISPLAY", &self.display).args(commands.split(' ')).status();
        assert!(status.expect("xdotool is installed").success(), "{commands}");
    }

    /// Xvfb keeps its screen in an XWD file, which ends with the pixels.
    fn picture(&self) -> Vec<u32> {
        let file = fs::read(self.path("Xvfb_screen0")).unwrap();
        let (pixels, _) = file[file.len() - WIDTH * HEIGHT * 4..].as_chunks();
        pixels.iter().map(|&pixel| u32::from_ne_bytes(pixel) & 0xff_ffff).collect()
    }

    /// The pause stops the game, so the picture that follows is still.
    fn open_menu(&self) -> Vec<u32> {
        self.xdotool("key Escape");
        let is_menu = |picture: &[u32]| {
            let (heading, paper) = (&picture[400..WIDTH], &picture[WIDTH * 58..][410..WIDTH]);
            let is_plain = |line: &[u32]| line.iter().all(|&pixel| pixel == line[0]);
            let foot = &picture[WIDTH * (HEIGHT - 1)..][400..];
            is_plain(paper) && is_plain(heading) && heading == foot && heading[0] < paper[0]
        };
        until("the System Menu", || is_menu(&self.picture()));
        self.picture()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `INT` is Ctrl-C.
    fn end_by(&mut self, signals: &[&str]) {
        let kill = |signal| format!("kill -{signal} {};", self.game.0.id());
        let commands: String = signals.iter().map(kill).collect();
        assert!(Command::new("sh").args(["-c", &commands]).status().unwrap().success());
        self.wait_for_exit();
    }

    fn wait_for_exit(&mut self) {
        until("the game's exit", || self.game.0.try_wait().unwrap().is_some());
        assert!(self.game.0.wait().unwrap().success(), "{}", self.read("stderr"));
    }
}

fn until(what: &str, mut has_happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !has_happened() {
        assert!(start.elapsed() < Duration::from_secs(30), "gave up waiting for {what}");
        sleep(Duration::from_millis(30));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn keys_mouse_and_wheel_reach_the_game_and_the_window_shows_its_pixels() {
    let mut desktop = Desktop::open(&["--record", "session.play"]);
    let title = desktop.picture();
    desktop.xdotool("key Down sleep 0.3 key x");
    until("a key to change the picture", || desktop.picture() != title);
    // Each D marks the end of one way of turning the crank.
    for gesture in [
        "key z key Left key Right key Up keydown s sleep 0.6 keyup s key space",
        "mousedown 1 sleep 0.5 mousemove 400 260 sleep 0.5 mouseup 1 sleep 0.5 mousemove 400 0",
        "click 5 sleep 1 click 4",
    ] {
        desktop.xdotool(&format!("{gesture} sleep 1 key d key d"));
    }
    let menu = desktop.open_menu();
    desktop.xdotool("key Up");
    until("the menu's selection to move", || desktop.picture() != menu);
    desktop.xdotool("key Return");
    desktop.wait_for_exit();

    let text = desktop.read("session.play");
    for button in ["a", "b", "up", "down", "left", "right"] {
        assert_eq!(text.matches(&format!("hold {button}\n")).count(), 1, "{text}");
        assert_eq!(text.matches(&format!("release {button}\n")).count(), 1, "{text}");
    }
    assert!(text.ends_with("event pause\nevent terminate\n"), "{text}");
    let turns: Vec<_> = text.split("undock\n").map(back_and_forward).collect();
    let [keys, drag, wheel, _] = turns[..] else { panic!("{text}") };
    assert!(keys.0 > 10.0 && keys.1 > keys.0, "{keys:?}");
    assert_eq!(drag, (60.0, 0.0));
    assert!((wheel.0 - 2.5).abs() < 0.1 && wheel.1 > 1.0, "{wheel:?}");

    let mut replay = Headless::start().unwrap();
    replay.play(&Script::parse(text.trim_end_matches("event terminate\n")).unwrap()).unwrap();
    let image = replay.host.console.pause_image().unwrap();
    let paper = *menu.iter().max().unwrap();
    for (x, y) in (0..HEIGHT).flat_map(|y| (0..WIDTH / 2).map(move |x| (x, y))) {
        let is_white = image.is_white(x / 2, y / 2);
        assert_eq!(menu[y * WIDTH + x] == paper, is_white, "at {x}, {y}");
    }
}

fn back_and_forward(script: &str) -> (f32, f32) {
    let script = Script::parse(script).unwrap();
    script.lines().fold((0.0, 0.0), |(back, forward), (_, step)| match *step {
        Step::Crank { degrees, frames } => {
            let turn = degrees * frames as f32;
            (back + turn.max(0.0), forward - turn.min(0.0))
        }
        _ => (back, forward),
    })
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn it_prints_its_keys_notes_the_silence_once_and_ends_cleanly_on_a_signal() {
    let mut desktop = Desktop::open(&[]);
    let menu = desktop.open_menu();
    desktop.xdotool("key Escape");
    until("the menu to close", || desktop.picture() != menu);
    desktop.end_by(&["INT"]);

    assert!(desktop.read("stdout").contains("System Menu"));
    assert!(desktop.path(".local/share/dev.kubbrs.throwingwood").is_dir());
    let errors = desktop.read("stderr");
    assert!(errors.starts_with("kubb: playing with no sound: "), "{errors}");
    assert_eq!(errors.lines().count(), 1, "{errors}");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn closing_the_terminal_saves_the_recording_and_an_aim_that_nothing_else_has() -> anyhow::Result<()>
{
    let folder = tempfile::tempdir()?;
    // Presses on to the aim view of the match in the folder, or of a new one.
    let aim = |first: &str| {
        let mut game = Runner::launch(Headless::new(DataFolder::on_disk(folder.path())?))?;
        game.play(&Script::parse(first)?)?;
        let next = Script::parse("press a\nwait 10")?;
        let aim = (0..5).find_map(|_| game.play(&next).ok().and(game.host.app.observe().aim));
        anyhow::Ok(aim.expect("an aim view"))
    };
    let before = aim("wait 2\npress b\nwait 2")?;

    let mut desktop =
        Desktop::open(&["--record", "aim.play", "--data", &folder.path().to_string_lossy()]);
    let title = desktop.picture();
    desktop.xdotool("key x");
    until("the match to resume", || desktop.picture() != title);
    desktop.xdotool("keydown Right sleep 2 keyup Right");
    // A closing terminal hangs up twice: once through the shell and once through the kernel.
    desktop.end_by(&["HUP", "HUP", "TERM"]);
    assert!(desktop.read("aim.play").ends_with("event terminate\n"));
    assert!(aim("wait 2")?.to.x > before.to.x);
    Ok(())
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn it_opens_where_it_is_asked_and_its_recording_replays_to_the_same_log() {
    let flags = ["--open", "open-pitch", "--log"];
    let mut desktop = Desktop::open(&[&flags[..], &["live", "--record", "a.play"]].concat());
    desktop.xdotool("keydown s sleep 1 keyup s key space");
    until("a throw in the log", || desktop.read("live").contains(r#""by":"player""#));
    desktop.end_by(&["INT"]);
    let mut replay = Command::new(env!("CARGO_BIN_EXE_kubb"));
    replay.current_dir(&desktop.home).args(flags).args(["replayed", "--script", "a.play"]);
    assert!(replay.status().unwrap().success());
    assert_eq!(desktop.read("replayed"), desktop.read("live"));
}
