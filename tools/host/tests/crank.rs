//! Keys, wheel and mouse throw at the real screens, under every setting of the crank.

use kubb::probe::Start;
use kubb::probe::throw::FULL_WIND;
use kubb_host::{Controls, Headless, KeyboardKey, LivePlay};
use kubb_script::Script;

/// From the title screen to the setting for the crank's direction, with the sensitivity below it.
const TO_SETTINGS: [&str; 2] = ["CLUBHOUSE", "SETTINGS"];

struct Desk {
    play: LivePlay,
    controls: Controls,
}

impl Desk {
    /// At the open pitch, after this many presses on the direction and on the sensitivity.
    fn with_settings(reverse: usize, sensitivity: usize) -> Self {
        let play = LivePlay::new(Headless::start().unwrap());
        let mut desk = Self { play, controls: Controls::default() };
        desk.script("wait 2\npress b\n");
        for row in TO_SETTINGS {
            desk.find(row);
            desk.script("press a\n");
        }
        for (row, presses) in [("CRANK", reverse), ("SENSITIVITY", sensitivity)] {
            desk.find(row);
            desk.script(&"press right\n".repeat(presses));
        }
        desk.script("restart\n");
        let start = Start::all().find(|start| start.name() == "open-pitch").unwrap();
        desk.play.game.host.app.start_at(start);
        desk.frames(20, |_| {});
        desk
    }

    fn script(&mut self, text: &str) {
        self.play.game.play(&Script::parse(text).unwrap()).unwrap();
    }

    fn find(&mut self, label: &str) {
        let is_there =
            |desk: &Self| desk.play.game.host.app.observe().row.is_some_and(|it| it.0 == label);
        let found = (0..20).any(|_| {
            is_there(self) || {
                self.script("press down\n");
                false
            }
        });
        assert!(found, "{label}");
    }

    fn frames(&mut self, count: usize, deed: impl Fn(&mut Controls)) {
        for _ in 0..count {
            deed(&mut self.controls);
            self.play.advance(&mut self.controls).unwrap();
        }
    }

    fn hold(&mut self, key: KeyboardKey, frames: usize) {
        self.frames(frames, |controls| controls.set_key(key, true));
        self.frames(1, |controls| controls.set_key(key, false));
    }

    fn roll(&mut self, notches: f32, every: usize, times: usize) {
        for _ in 0..times {
            self.frames(1, |controls| controls.roll(notches));
            self.frames(every - 1, |_| {});
        }
    }

    fn wind_back(&self) -> f32 {
        self.play.game.host.app.observe().arm.expect("aiming").power() * FULL_WIND
    }

    /// Waits for the next aim.
    #[track_caller]
    fn assert_thrown(&mut self) {
        self.frames(6, |_| {});
        assert_eq!(self.play.game.host.app.observe().screen, "flight");
        self.frames(250, |_| {});
    }
}

#[test]
fn keys_wheel_and_mouse_all_throw_under_every_setting() {
    for (reverse, sensitivity) in (0..2).flat_map(|reverse| (0..3).map(move |it| (reverse, it))) {
        let mut desk = Desk::with_settings(reverse, sensitivity);
        let down = if reverse == 0 { 4.0 } else { -4.0 };
        desk.frames(30, |controls| controls.drag(down));
        desk.frames(14, |controls| controls.drag(-3.0 * down));
        desk.assert_thrown();

        desk.hold(KeyboardKey::S, 45);
        assert!((80.0..95.0).contains(&desk.wind_back()), "{}", desk.wind_back());
        desk.hold(KeyboardKey::Space, 1);
        desk.assert_thrown();

        desk.roll(1.0, 3, 12);
        desk.frames(20, |_| {});
        desk.roll(-1.0, 2, 5);
        desk.assert_thrown();
    }
}

#[test]
fn space_throws_where_the_pointer_is() {
    let mut desk = Desk::with_settings(0, 0);
    desk.hold(KeyboardKey::S, 48);
    let sway = |desk: &Desk| desk.play.game.host.app.observe().arm.and_then(|arm| arm.sway());
    for _ in 0..70 {
        if sway(&desk).is_some_and(|side| side.abs() > 0.05) {
            desk.frames(1, |_| {});
        }
    }
    desk.hold(KeyboardKey::Space, 1);
    assert!(sway(&desk).is_some_and(|side| side.abs() < 0.25), "{:?}", sway(&desk));
    desk.assert_thrown();
}

#[test]
fn the_forward_key_and_a_lone_notch_take_power_off_and_never_throw() {
    let mut desk = Desk::with_settings(0, 0);
    desk.hold(KeyboardKey::S, 50);
    let wound = desk.wind_back();
    desk.roll(-1.0, 12, 3);
    assert!((4.0..12.0).contains(&(wound - desk.wind_back())));
    desk.hold(KeyboardKey::W, 300);
    assert_eq!(desk.wind_back(), 0.0);
}
