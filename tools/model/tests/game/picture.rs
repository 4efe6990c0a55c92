//! What reaches the display.

use anyhow::Result;
use kubb::art::fonts::LABEL;
use kubb::probe::FrameKind;
use kubb_desktop::{Headless, SystemFont};
use kubb_model::{Hand, Player};
use kubb_script::{Button, Command, DataFolder, Runner, Script};

/// The first turns of a match, with drills, raising and rulings in them.
fn some_play(runner: Runner<Headless>) -> Result<Player> {
    let mut player = Player::at(runner, Hand::PRACTISED, 1)?;
    player.set_options(&[("OPENING", "SIX"), ("EARLY KING", "RISES")])?;
    player.start_pass_and_play()?;
    player.play_until(|player| {
        player.game().is_ok_and(|game| game.turn() == 4 || game.winner().is_some())
    })?;
    Ok(player)
}

fn frame_by_frame(script: &Script) -> impl Iterator<Item = Command> {
    script.lines().flat_map(|(_, command)| match *command {
        Command::Wait(frames) => vec![Command::Wait(1); frames as usize],
        Command::Crank { degrees, frames } => {
            vec![Command::Crank { degrees, frames: 1 }; frames as usize]
        }
        _ => vec![command.clone()],
    })
}

/// The whole lesson, then a drill.
fn some_practice(runner: Runner<Headless>) -> Result<Player> {
    let mut player = Player::at(runner, Hand::NOVICE, 1)?;
    ["CLUBHOUSE", "LESSON"].iter().try_for_each(|row| player.choose(row))?;
    player.press(Button::A)?;
    player.play_to("lesson done")?;
    player.press(Button::A)?;
    player.open("PRACTICE")?;
    player.choose("IN THE RED")?;
    player.finish_drill()?;
    Ok(player)
}

#[test]
fn a_cached_frame_equals_one_drawn_from_scratch() -> Result<()> {
    compare_caching(some_play(Headless::start()?)?.runner.recording())
}

#[test]
fn the_lesson_and_the_drills_cache_as_truly_and_fit_a_wider_font() -> Result<()> {
    let mut host = Headless::new(DataFolder::in_memory());
    host.console.system_font = Some(SystemFont::wider_than(&LABEL, 1));
    compare_caching(some_practice(Runner::launch(host)?)?.runner.recording())
}

fn compare_caching(script: &Script) -> Result<()> {
    let (mut cached, mut fresh) = (Headless::start()?, Headless::start()?);
    fresh.host.app.set_caching(false);
    let mut wind_ups = 0;
    for command in frame_by_frame(script) {
        cached.step(command.clone())?;
        fresh.step(command)?;
        let screens = [&cached, &fresh].map(|game| game.host.console.screen());
        let rows: Vec<usize> = screens[0].rows_unlike(screens[1]).collect();
        assert!(rows.is_empty(), "frame {} differs in rows {rows:?}", cached.frames());
        match cached.host.app.frame_kind() {
            FrameKind::Still => assert_eq!(cached.host.rows_sent(), 0),
            FrameKind::WindUp => wind_ups += usize::from(cached.host.rows_sent() <= 200),
            _ => {}
        }
    }
    assert!(wind_ups > 500);
    Ok(())
}

/// Drawing a label that overflows its place panics.
#[test]
fn labels_fit_in_a_system_font_wider_than_ours() -> Result<()> {
    let mut host = Headless::new(DataFolder::in_memory());
    host.console.system_font = Some(SystemFont::wider_than(&LABEL, 1));
    let (wider, own) = (some_play(Runner::launch(host)?)?, some_play(Headless::start()?)?);
    assert_eq!(wider.game()?, own.game()?);
    assert_ne!(wider.runner.host.console.screen(), own.runner.host.console.screen());
    Ok(())
}
