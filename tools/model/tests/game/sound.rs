//! What streams where, and how loudly.

use anyhow::Result;
use kubb::platform::{Channel, Sound, Stream};
use kubb_desktop::{SoundCall, Streaming};
use kubb_model::{Hand, Player};
use kubb_script::{Button, Command, SystemEvent};

const TUNE: usize = Channel::Tune as usize;
const GROUND: usize = Channel::Ground as usize;

fn streaming(player: &Player) -> [Option<Streaming>; 2] {
    Channel::ALL.map(|channel| player.runner.host.console.streaming(channel))
}

fn audible(player: &Player) -> Vec<Stream> {
    streaming(player).iter().flatten().filter(|it| it.volume > 0.0).map(|it| it.stream).collect()
}

/// Once any fade is over.
fn settled(player: &mut Player) -> Result<Vec<Stream>> {
    player.wait(45)?;
    Ok(audible(player))
}

fn starts(player: &Player) -> Vec<Stream> {
    let started = |call: &SoundCall| match *call {
        SoundCall::Stream(_, stream) => stream,
        _ => None,
    };
    player.runner.host.console.sounds.iter().filter_map(started).collect()
}

fn at_title() -> Result<Player> {
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    player.runner.host.console.sounds.clear();
    player.step(Command::Restart)?;
    Ok(player)
}

/// In decibels of full scale: the loudest tenth of a second of a file in the bundle.
fn loudest_moment(path: &str, volume: f32) -> f32 {
    let (_, file) = kubb::probe::BUNDLE.iter().find(|(name, _)| name.starts_with(path)).unwrap();
    let (header, data) = file.split_at(16);
    let samples: Vec<f32> = match header[15] {
        0 => data.iter().map(|&byte| f32::from(byte) / 128.0 - 1.0).collect(),
        _ => data
            .as_chunks()
            .0
            .iter()
            .map(|&it| f32::from(i16::from_le_bytes(it)) / 32768.0)
            .collect(),
    };
    let tenth = usize::from(u16::from_le_bytes([header[12], header[13]])) / 10;
    let power = |part: &[f32]| part.iter().map(|it| it * it).sum::<f32>() / tenth as f32;
    10.0 * (samples.chunks(tenth).map(power).fold(0.0, f32::max) * volume * volume).log10()
}

#[test]
fn each_part_of_the_game_has_its_tune_and_a_menu_carries_it_on() -> Result<()> {
    let mut player = at_title()?;
    assert_eq!(settled(&mut player)?, [Stream::Polska]);
    player.choose("CLUBHOUSE")?;
    assert_eq!(settled(&mut player)?, [Stream::Vals]);
    player.choose("SETTINGS")?;
    assert_eq!(settled(&mut player)?, [Stream::Vals]);
    player.back_to("title")?;
    player.open("THE TOUR")?;
    assert_eq!(settled(&mut player)?, [Stream::Ganglat]);
    player.press_until(Button::A, |player| player.screen() == "rival")?;
    assert_eq!(settled(&mut player)?, [Stream::Schottis, Stream::Orchard]);
    player.press_until(Button::A, |player| player.screen() == "aiming")?;
    assert_eq!(settled(&mut player)?, [Stream::Orchard]);
    let times = |stream| starts(&player).iter().filter(|&&it| it == stream).count();
    assert_eq!([Stream::Vals, Stream::Schottis, Stream::Orchard].map(times), [1; 3]);
    Ok(())
}

#[test]
fn a_match_starts_its_tune_once_keeps_it_out_of_the_aim_and_lets_the_sting_through() -> Result<()> {
    let mut player = at_title()?;
    player.start_pass_and_play()?;
    player.play_to("hand-off")?;
    assert_eq!(settled(&mut player)?, [Stream::Ganglat, Stream::HomeLawn]);
    player.runner.host.console.sounds.clear();
    player.play_to("aiming")?;
    assert_eq!(settled(&mut player)?, [Stream::HomeLawn]);
    player.play_to("winner")?;
    assert_eq!(settled(&mut player)?, [Stream::HomeLawn]);
    assert!(player.runner.host.console.cues().any(|cue| cue.sound == Sound::Win));
    assert_eq!(settled(&mut player)?, [Stream::Ganglat, Stream::HomeLawn]);
    assert_eq!(starts(&player), []);
    Ok(())
}

#[test]
fn every_ground_at_its_loudest_is_under_the_sounds_of_a_swing() -> Result<()> {
    let mut player = at_title()?;
    player.start_pass_and_play()?;
    player.wait(45)?;
    let volume = streaming(&player)[GROUND].unwrap().volume;
    let [whoosh, tick] = ["sounds/whoosh", "sounds/band_tick"].map(|it| loudest_moment(it, 1.0));
    let files = Stream::ALL.iter().map(|stream| stream.file().to_str().unwrap());
    for file in files.filter(|file| file.starts_with("grounds/")) {
        let ground = loudest_moment(file, volume);
        assert!(ground < whoosh - 6.0 && ground < tick - 3.0, "{file}: {ground} dB");
    }
    Ok(())
}

#[test]
fn a_pause_or_a_lock_silences_the_tune_and_it_comes_back_without_starting_again() -> Result<()> {
    let mut player = at_title()?;
    player.wait(45)?;
    let before = streaming(&player)[TUNE];
    for (away, back) in
        [(SystemEvent::PAUSE, SystemEvent::RESUME), (SystemEvent::LOCK, SystemEvent::UNLOCK)]
    {
        player.step(Command::Event(away))?;
        assert_eq!(audible(&player), []);
        player.step(Command::Event(back))?;
        player.wait(45)?;
        assert_eq!((streaming(&player)[TUNE], starts(&player)), (before, vec![Stream::Polska]));
    }
    Ok(())
}

#[test]
fn the_music_setting_is_obeyed_as_it_is_turned() -> Result<()> {
    let mut player = at_title()?;
    player.choose("CLUBHOUSE")?;
    player.choose("SETTINGS")?;
    player.set("MUSIC", "OFF")?;
    player.wait(10)?;
    assert_eq!(streaming(&player), [None; 2]);
    player.set("MUSIC", "ON")?;
    assert_eq!(settled(&mut player)?, [Stream::Vals]);
    Ok(())
}

#[test]
fn however_fast_the_menus_are_flicked_a_stream_changes_only_in_silence() -> Result<()> {
    let mut player = at_title()?;
    for frames in 0..12 {
        player.choose("CLUBHOUSE")?;
        player.wait(frames)?;
        player.press(Button::B)?;
        player.wait(11 - frames)?;
    }
    let mut volume = 0.0;
    for &call in &player.runner.host.console.sounds {
        match call {
            SoundCall::Stream(Channel::Tune, _) => assert_eq!(volume, 0.0),
            SoundCall::StreamVolume(Channel::Tune, next) => volume = next,
            _ => {}
        }
    }
    assert!(starts(&player).len() > 4);
    assert_eq!(settled(&mut player)?, [Stream::Polska]);
    Ok(())
}
