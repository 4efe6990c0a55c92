//! Each setting does what its row says.

use anyhow::Result;
use kubb::platform::{Sound, Stream};
use kubb_desktop::SoundCall;
use kubb_model::{Hand, Player};
use kubb_script::{Button, Command, Screen};

/// What is heard from a launch to the end of a throw, and the view before it.
fn play_without(setting: Option<&str>) -> Result<(Vec<Sound>, Screen, Vec<Stream>)> {
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    player.choose("CLUBHOUSE")?;
    player.choose("SETTINGS")?;
    setting.map_or(Ok(()), |setting| player.set(setting, "OFF"))?;
    player.step(Command::Restart)?;
    player.runner.host.console.sounds.clear();
    player.wait(2)?;
    player.start_pass_and_play()?;
    player.wait_until_still()?;
    let view = player.runner.host.console.screen().clone();
    player.throw()?;
    player.play_to("aiming")?;
    let console = &player.runner.host.console;
    let streams = console.sounds.iter().filter_map(|call| match *call {
        SoundCall::Stream(_, stream) => stream,
        _ => None,
    });
    Ok((console.cues().map(|cue| cue.sound).collect(), view, streams.collect()))
}

#[test]
fn sound_music_and_the_band_each_switch_off_alone() -> Result<()> {
    let (all, view, streams) = play_without(None)?;
    assert!(all.contains(&Sound::BandTick));
    assert!(streams.contains(&Stream::Polska) && streams.contains(&Stream::HomeLawn));
    let (heard, _, streams) = play_without(Some("SOUND"))?;
    assert!(heard.is_empty() && streams.contains(&Stream::Polska));
    assert!(!streams.contains(&Stream::HomeLawn));
    let (heard, _, streams) = play_without(Some("MUSIC"))?;
    assert_eq!((heard, streams), (all, vec![Stream::HomeLawn]));
    let (heard, bare, _) = play_without(Some("BAND"))?;
    assert!(!heard.contains(&Sound::BandTick) && heard.contains(&Sound::Whoosh));
    let rows: Vec<_> = bare.rows_unlike(&view).collect();
    let (has_arc, has_band) = (rows[0] < 150, rows[rows.len() - 1] > 190);
    assert!(has_arc && has_band, "{rows:?}");
    Ok(())
}

#[test]
fn the_readout_follows_the_crank_and_leaves_no_trace() -> Result<()> {
    // The scenery moves, so each picture is held against the same moment of another game.
    let play = |with_readout: bool, degrees| {
        let mut player = Player::new(Hand::FLAWLESS, 0)?;
        player.start_pass_and_play()?;
        player.press(Button::Left)?;
        let mut toggle_and_turn = |degrees| {
            if with_readout {
                player.step(Command::Menu { index: 1, value: None })?;
            }
            player.step(Command::Crank { degrees, frames: 1 })?;
            player.wait(10)?;
            anyhow::Ok(player.runner.host.console.screen().clone())
        };
        anyhow::Ok([toggle_and_turn(degrees)?, toggle_and_turn(0.0)?])
    };
    let ([plain, plain_later], [shown, _]) = (play(false, 0.0)?, play(true, 0.0)?);
    let [turned, hidden_again] = play(true, -20.0)?;
    assert!(plain != shown && shown != turned);
    assert!(hidden_again == plain_later);
    Ok(())
}
