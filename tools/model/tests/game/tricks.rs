//! Trick shots at the real screens.

use anyhow::Result;
use kubb::probe::Start;
use kubb::probe::puzzle::{Puzzle, PuzzleChapter};
use kubb_desktop::{Headless, saves};
use kubb_model::{Hand, Player};
use kubb_script::{Button, Command, DataFolder, Runner, SystemEvent};

fn at_first_puzzle() -> Result<Player> {
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    player.open("TRICK SHOTS")?;
    player.press(Button::A)?;
    player.press(Button::A)?;
    Ok(player)
}

fn opened_at(puzzle: &'static Puzzle) -> Result<Player> {
    let mut host = Headless::new(DataFolder::in_memory());
    host.opens_at = Some(Start::Puzzle(puzzle));
    let mut player = Player::seated(Runner::launch(host)?, Hand::FLAWLESS, 0);
    player.wait(2)?;
    Ok(player)
}

fn first() -> &'static Puzzle {
    &PuzzleChapter::all()[0].puzzles[0]
}

/// What a power cut would leave of the first puzzle's stars.
fn stars_on_disk(player: &Player) -> Result<Option<u64>> {
    let report = saves::report(player.runner.host.console.device.data.clone())?;
    Ok(report["stars"][first().id].as_u64())
}

fn batons_thrown(player: &Player) -> Option<u8> {
    player.observe().lawn.map(|lawn| lawn.batons_thrown())
}

fn clear(player: &mut Player) -> Result<()> {
    player.throw_at_first_target()?;
    player.wait_until(|player| player.screen() == "puzzle result")?;
    player.wait_for(0.5)
}

#[test]
fn stars_are_won_by_crank_or_docked_and_a_worse_try_takes_none_away() -> Result<()> {
    for crank in [Command::Undock, Command::Dock] {
        let mut player = at_first_puzzle()?;
        player.step(crank)?;
        clear(&mut player)?;
        assert_eq!((player.stars_shown(), stars_on_disk(&player)?), (Some(3), Some(3)));
        player.press(Button::Left)?;
        player.waste_baton()?;
        clear(&mut player)?;
        assert_eq!((player.stars_shown(), stars_on_disk(&player)?), (Some(2), Some(3)));
    }
    Ok(())
}

#[test]
fn a_released_throw_counts_however_the_pitch_is_left() -> Result<()> {
    let ways: [fn(&mut Player) -> Result<()>; 4] = [
        |player| player.step(Command::Restart),
        |player| player.step(Command::Event(SystemEvent::PAUSE)),
        |player| player.step(Command::Menu { index: 1, value: None }).and(player.wait_for(0.4)),
        |player| player.press_both().and(player.wait_for(0.4)),
    ];
    for leave in ways {
        let mut player = at_first_puzzle()?;
        player.throw_at_first_target()?;
        assert_eq!((player.screen(), stars_on_disk(&player)?), ("flight", None));
        leave(&mut player)?;
        assert_eq!(stars_on_disk(&player)?, Some(3));
    }
    Ok(())
}

#[test]
fn a_retry_is_one_press_and_keeps_the_aim() -> Result<()> {
    let mut player = at_first_puzzle()?;
    player.waste_baton()?;
    let aim = player.observe().aim;
    assert_eq!(batons_thrown(&player), Some(1));
    player.press_both()?;
    assert_eq!((batons_thrown(&player), player.observe().aim), (Some(0), aim));
    while player.screen() == "aiming" {
        player.waste_baton()?;
    }
    assert_eq!(player.screen(), "puzzle failed");
    player.wait_for(0.2)?;
    player.press(Button::A)?;
    assert_eq!((batons_thrown(&player), player.observe().aim), (Some(0), aim));
    Ok(())
}

#[test]
fn one_press_goes_on_and_the_game_comes_back_to_that_puzzle() -> Result<()> {
    let mut player = at_first_puzzle()?;
    clear(&mut player)?;
    player.step(Command::Menu { index: 0, value: None })?;
    player.wait(2)?;
    assert_eq!(player.screen(), "replay");
    player.press(Button::B)?;
    player.wait_for(0.5)?;
    player.press(Button::A)?;
    let second = PuzzleChapter::all()[0].puzzles[1].name.to_uppercase();
    let place = |player: &Player| (player.screen(), player.observe().row.unwrap().0.to_string());
    assert_eq!(place(&player), ("aiming", second.clone()));
    player.step(Command::Restart)?;
    player.wait(2)?;
    player.open("TRICK SHOTS")?;
    assert_eq!(place(&player), ("puzzles", second));
    Ok(())
}

#[test]
fn only_the_first_chapter_is_open_at_first() -> Result<()> {
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    player.open("TRICK SHOTS")?;
    for _ in 1..PuzzleChapter::all().len() {
        player.press(Button::Right)?;
        player.press(Button::A)?;
        assert_eq!(player.screen(), "TRICK SHOTS");
    }
    player.press(Button::Right)?;
    player.press(Button::A)?;
    assert_eq!(player.screen(), "puzzles");
    Ok(())
}

/// Drawing a label that overflows its place panics.
#[test]
fn every_puzzle_opens_and_its_words_fit() -> Result<()> {
    for puzzle in Puzzle::all() {
        let mut player = opened_at(puzzle)?;
        assert_eq!(player.observe().lawn.map(|lawn| lawn.left()), Some(puzzle.targets()));
        player.step(Command::Menu { index: 1, value: None })?;
        player.wait(1)?;
        assert_eq!(player.screen(), if puzzle.chapter == 0 { "puzzles" } else { "TRICK SHOTS" });
    }
    Ok(())
}

#[test]
fn the_thrower_keeps_to_a_puzzles_stretch_of_the_line() -> Result<()> {
    let mut puzzle = Puzzle { id: "not-in-the-table", ..*first() };
    puzzle.arrangement.walk = [-0.3, 0.5];
    let mut player = opened_at(Box::leak(Box::new(puzzle)))?;
    player.step(Command::Hold(Button::B))?;
    for (way, end) in [(Button::Right, 0.5), (Button::Left, -0.3)] {
        player.step(Command::Hold(way))?;
        player.wait_for(1.0)?;
        player.step(Command::Release(way))?;
        assert_eq!(player.observe().aim.map(|aim| aim.from.x), Some(end));
    }
    Ok(())
}
