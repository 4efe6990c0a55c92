//! Keys and mouse reach the game as script commands.

use kubb_host::{Controls, Headless, KeyboardKey, LivePlay};

/// Plays a frame for each of the deeds.
fn played(deeds: &[&dyn Fn(&mut Controls)]) -> LivePlay {
    let (mut play, mut controls) = (LivePlay::new(Headless::start().unwrap()), Controls::default());
    for deed in deeds {
        deed(&mut controls);
        play.advance(&mut controls).unwrap();
    }
    play
}

fn tap(key: KeyboardKey) -> impl Fn(&mut Controls) {
    move |controls| [true, false].into_iter().for_each(|is_down| controls.set_key(key, is_down))
}

#[test]
fn a_tap_within_a_frame_is_kept_and_a_docked_crank_does_not_turn() {
    let drag = |controls: &mut Controls| controls.drag(8.0);
    let play = played(&[&tap(KeyboardKey::Down), &drag, &tap(KeyboardKey::D), &drag]);
    assert_eq!(
        play.game.recording().to_string(),
        "hold down\nrelease down\nwait 1\ncrank 6\ndock\nwait 2\n"
    );
}

#[test]
fn no_frame_passes_in_the_system_menu_and_its_last_row_quits() {
    let play = played(&[&|_| {}, &tap(KeyboardKey::Escape), &tap(KeyboardKey::Up)]);
    assert!(play.is_paused() && !play.is_over());
    let mut play = played(&[
        &|_| {},
        &tap(KeyboardKey::Escape),
        &tap(KeyboardKey::Up),
        &tap(KeyboardKey::Enter),
    ]);
    assert!(play.is_over());
    play.end().unwrap();
    assert_eq!(play.game.recording().to_string(), "wait 1\nevent pause\nevent terminate\n");
}
