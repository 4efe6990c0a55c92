use kubb_script::SystemEvent;

use super::*;

#[test]
fn the_pause_image_follows_the_match_the_drill_and_the_menus() -> Result<()> {
    let pause = |player: &mut Player| {
        player.step(Command::Event(SystemEvent::PAUSE))?;
        player.step(Command::Event(SystemEvent::RESUME))?;
        anyhow::Ok(player.runner.host.console.pause_image().cloned())
    };
    let mut player = game_under_way(1)?;
    let early = pause(&mut player)?.context("no image")?;
    assert!((0..240).all(|y| (200..400).all(|x| !early.is_white(x, y))));
    player.play_until(|player| player.game().is_ok_and(|game| game.turn() == 3))?;
    let later = pause(&mut player)?.context("no image")?;
    assert!(later != early);
    later.save_png(&kubb_model::project_path("target/shots/pause-image.png"))?;
    player.leave_pitch()?;
    let menus = pause(&mut player)?.context("no image")?;
    player.open("PRACTICE")?;
    player.choose("BLASTING")?;
    player.wait_until_still()?;
    let drill = pause(&mut player)?.context("no image")?;
    drill.save_png(&kubb_model::project_path("target/shots/pause-drill.png"))?;
    assert!(menus != later && drill != later && drill != menus);
    Ok(())
}

#[test]
fn a_resume_redraws_every_row() -> Result<()> {
    for mut player in [player(1)?, game_under_way(1)?] {
        for event in [SystemEvent::RESUME, SystemEvent::UNLOCK] {
            player.wait_until_still()?;
            player.step(Command::Event(event))?;
            player.wait(1)?;
            assert_eq!(player.runner.host.rows_sent(), 240);
        }
    }
    Ok(())
}

#[test]
fn a_jumping_clock_changes_no_throw_in_flight() -> Result<()> {
    let outcome = |jumps: &[u32]| {
        let mut player = game_under_way(2)?;
        player.play_to("flight")?;
        for &millis in jumps {
            player.runner.host.console.device.set_millis(millis);
            player.wait(3)?;
        }
        player.wait_until(|player| player.screen() != "flight")?;
        anyhow::Ok((player.game()?.clone(), player.runner.frames()))
    };
    assert_eq!(outcome(&[u32::MAX - 40, 5000, 1 << 31])?, outcome(&[])?);
    Ok(())
}

/// Windows gives a program's main thread 1 MB.
#[test]
fn the_game_launches_and_restarts_on_a_small_stack() -> Result<()> {
    let thread = std::thread::Builder::new().stack_size(256 * 1024);
    let played = thread.spawn(|| restart(&mut game_under_way(1)?))?;
    played.join().ok().context("it panicked")?
}
