//! Each setting does what its row says.

use anyhow::Result;
use kubb::platform::Sound;
use kubb_model::{Hand, Player};
use kubb_script::{Button, Command, Screen};

/// What is heard from a launch to the end of a throw, and the view before it.
fn play_without(setting: Option<&str>) -> Result<(Vec<Sound>, Screen)> {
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
    Ok((player.runner.host.console.cues().map(|cue| cue.sound).collect(), view))
}

#[test]
fn sound_music_and_the_band_each_switch_off_alone() -> Result<()> {
    let (all, view) = play_without(None)?;
    let but = |left_out: Sound| all.iter().copied().filter(move |&sound| sound != left_out);
    assert!(all.contains(&Sound::TitleTune) && all.contains(&Sound::BandTick));
    assert_eq!(play_without(Some("SOUND"))?.0, [Sound::TitleTune]);
    assert!(play_without(Some("MUSIC"))?.0.into_iter().eq(but(Sound::TitleTune)));
    let (heard, bare) = play_without(Some("BAND"))?;
    assert!(!heard.contains(&Sound::BandTick) && heard.contains(&Sound::Whoosh));
    let rows: Vec<_> = bare.rows_unlike(&view).collect();
    let (has_arc, has_band) = (rows[0] < 150, rows[rows.len() - 1] > 190);
    assert!(has_arc && has_band, "{rows:?}");
    Ok(())
}

#[test]
fn the_readout_follows_the_crank_and_leaves_no_trace() -> Result<()> {
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    player.start_pass_and_play()?;
    player.press(Button::Left)?;
    let mut after = |command| {
        player.step(command).and_then(|()| player.wait(10))?;
        anyhow::Ok(player.runner.host.console.screen().clone())
    };
    let plain = after(Command::Wait(1))?;
    let shown = after(Command::Menu { index: 1, value: None })?;
    let turned = after(Command::Crank { degrees: -20.0, frames: 1 })?;
    assert!(plain != shown && shown != turned);
    assert!(after(Command::Menu { index: 1, value: None })? == plain);
    Ok(())
}
