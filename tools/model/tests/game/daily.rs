//! The daily, from the title to its code.

use anyhow::{Context, Result};
use kubb::pieces::Layout;
use kubb::probe::challenge::{Day, Medal};
use kubb::probe::twist::Twist;
use kubb_desktop::{Headless, SystemFont};
use kubb_model::calibration::can_be_cleared;
use kubb_model::{Hand, Player, Scout, released_folder};
use kubb_script::{Button, Command, DataFolder, Runner, SystemEvent};

/// On which every script begins.
const NEW_YEAR: Day = Day(9497);
const TOMORROW: Day = Day(NEW_YEAR.0 + 1);
/// Its first baton is sure to score, and cannot clear the round.
const SKITTLES_DAY: Day = Day(NEW_YEAR.0 + 8);

fn on_the_pitch(hand: Hand) -> Result<Player> {
    on_the_pitch_on(NEW_YEAR, hand)
}

fn on_the_pitch_on(day: Day, hand: Hand) -> Result<Player> {
    let mut player = Player::new(hand, 1)?;
    player.wake_on(day)?;
    player.impatient = true;
    player.open("DAILY")?;
    player.press(Button::A)?;
    Ok(player)
}

fn row(player: &Player) -> (String, String) {
    player
        .observe()
        .row
        .map(|(label, value)| (label.to_string(), value.to_string()))
        .unwrap_or_default()
}

fn title_says(player: &mut Player) -> Result<String> {
    player.wait_for(0.5)?;
    player.back_to("title")?;
    player.find("DAILY")?;
    Ok(row(player).1)
}

fn lawn(player: &Player) -> Result<(Layout, Option<u16>)> {
    Ok((*player.observe().lawn.context("no lawn")?.layout(), player.score_shown()))
}

fn to_next_aim(player: &mut Player) -> Result<()> {
    player.wait_until(|player| player.screen() == "aiming")
}

/// By a decoder that shares no code with the game's encoder.
fn read_qr_code(player: &Player) -> Result<String> {
    let bytes = player.runner.host.console.screen().bytes();
    let is_white = |x: usize, y: usize| bytes[y * 50 + x / 8] & 0x80 >> (x % 8) != 0;
    // As a camera would frame it: the ticket, and some of the black round it.
    let mut picture =
        rqrr::PreparedImage::prepare_from_bitmap(170, 200, |x, y| !is_white(230 + x, y));
    let grids = picture.detect_grids();
    Ok(grids.first().context("no QR code on the screen")?.decode()?.1)
}

#[test]
fn the_first_run_counts_docked_or_not_and_its_code_can_be_scanned() -> Result<()> {
    let (mut player, scout) = (on_the_pitch(Hand::NOVICE)?, &mut Scout::hasty());
    player.step(Command::Dock)?;
    player.finish_rounds(scout)?;
    let (code, score) = row(&player);
    assert!(code.starts_with(&format!("1JAN26-{score}")), "{code}");
    assert_eq!(read_qr_code(&player)?, code);

    player.step(Command::Undock)?;
    player.hand = Hand::FLAWLESS;
    player.press_until(Button::A, |player| player.screen() == "aiming")?;
    assert_eq!(row(&player).0, "PRACTICE 1/3");
    player.finish_rounds(scout)?;
    assert_ne!(row(&player).1, score);
    assert_eq!(read_qr_code(&player)?, code);
    player.wake_on(NEW_YEAR)?;
    assert_eq!(title_says(&mut player)?, "DONE, 1");
    player.press(Button::A)?;
    assert_eq!(row(&player), (code, score));
    Ok(())
}

#[test]
fn quitting_in_any_step_neither_loses_a_throw_nor_gives_it_again() -> Result<()> {
    let play = |quits_after: Option<u32>| -> Result<_> {
        let mut player = on_the_pitch_on(SKITTLES_DAY, Hand::FLAWLESS)?;
        player.throw_as_scouted(&mut Scout::hasty())?;
        if let Some(frames) = quits_after {
            player.wait(frames)?;
            player.wake_on(SKITTLES_DAY)?;
            (0..2).try_for_each(|_| player.press(Button::A))?;
        }
        to_next_aim(&mut player)?;
        lawn(&player)
    };
    let unbroken = play(None)?;
    assert!(unbroken.1 > Some(0));
    for frames in [0, 20, 50, 150] {
        assert_eq!(play(Some(frames))?, unbroken, "after {frames} frames");
    }
    Ok(())
}

#[test]
fn a_power_cut_or_leaving_the_pitch_keeps_the_run_too() -> Result<()> {
    let mut player = on_the_pitch_on(SKITTLES_DAY, Hand::FLAWLESS)?;
    player.throw_as_scouted(&mut Scout::hasty())?;
    player.leave_pitch()?;
    player.wait_until(|player| player.screen() == "daily")?;
    let score = player.score_shown();
    player.wait_until_saved()?;
    player.runner.power_cycle()?;
    assert_eq!(title_says(&mut player)?, "DUE, 1");
    (0..2).try_for_each(|_| player.press(Button::A))?;
    assert!(score > Some(0) && player.score_shown() == score);
    assert_eq!(row(&player).0, "DAILY 1/3");
    Ok(())
}

#[test]
fn a_run_belongs_to_the_day_that_it_began_on_and_a_clock_set_back_gives_no_second() -> Result<()> {
    let (mut player, scout) = (on_the_pitch(Hand::FLAWLESS)?, &mut Scout::hasty());
    player.throw_as_scouted(scout)?;
    player.wake_on(TOMORROW)?;
    assert_eq!(title_says(&mut player)?, "DUE, 1");
    for button in [Button::A, Button::Down, Button::Left, Button::A, Button::A] {
        player.press(button)?;
    }
    assert_eq!(player.observe().deal.map(|deal| deal.twist), Some(NEW_YEAR.twist()));
    player.finish_rounds(scout)?;
    let first = row(&player);
    assert!(first.0.starts_with("1JAN26"), "{first:?}");
    assert_eq!(title_says(&mut player)?, "DUE, 1");

    player.wake_on(NEW_YEAR)?;
    player.open("DAILY")?;
    assert_eq!(row(&player), first);
    player.press(Button::A)?;
    assert_eq!(row(&player).0, "PRACTICE 1/3");
    Ok(())
}

#[test]
fn a_card_left_open_past_midnight_turns_over_and_a_missed_day_stays_shut() -> Result<()> {
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    player.wake_on(TOMORROW)?;
    player.open("DAILY")?;
    let device = &mut player.runner.host.console.device;
    device.set_date(device.date() + 86_400);
    player.press(Button::A)?;
    assert_eq!(
        (player.screen(), row(&player).0.as_str()),
        ("daily", Day(TOMORROW.0 + 1).twist().name())
    );
    for buttons in [&[Button::Down, Button::Left][..], &[Button::Right, Button::Right]] {
        buttons.iter().chain([&Button::A]).try_for_each(|&button| player.press(button))?;
        assert_eq!(player.screen(), "calendar");
    }
    Ok(())
}

#[test]
fn a_regular_is_on_the_pitch_in_two_presses_with_or_without_a_match_to_resume() -> Result<()> {
    let mut player = on_the_pitch(Hand::FLAWLESS)?;
    player.throw_as_scouted(&mut Scout::hasty())?;
    for first_press in [Button::A, Button::Left] {
        player.wake_on(TOMORROW)?;
        [first_press, Button::A].into_iter().try_for_each(|button| player.press(button))?;
        assert_eq!(player.observe().deal.map(|deal| deal.twist), Some(TOMORROW.twist()));
        player.leave_pitch()?;
        player.open("QUICK GAME")?;
        player.play_to("aiming")?;
        player.step(Command::Event(SystemEvent::LOCK))?;
    }
    player.wake_on(Day(TOMORROW.0 + 1))?;
    assert_eq!(row(&player).0, "RESUME");
    assert_eq!(title_says(&mut player)?, "DUE, 0");
    Ok(())
}

#[test]
fn the_first_releases_daily_is_on_the_calendar_and_begins_a_streak() -> Result<()> {
    let mut player =
        Player::at(Runner::launch(Headless::new(released_folder("full")?))?, Hand::NOVICE, 0)?;
    assert_eq!(title_says(&mut player)?, "DONE, 1");
    player.press_until(Button::A, |player| player.screen() == "daily result")?;
    assert_eq!(read_qr_code(&player)?, format!("1JAN26-12{}", &Medal::Silver.name()[..1]));
    player.wake_on(TOMORROW)?;
    assert_eq!(title_says(&mut player)?, "DUE, 1");
    Ok(())
}

/// Drawing a label that overflows its place panics.
#[test]
fn every_twist_month_and_weekday_fits_a_wider_font() -> Result<()> {
    let mut host = Headless::new(DataFolder::in_memory());
    host.console.system_font = Some(SystemFont::wider_than(&kubb::art::fonts::LABEL, 1));
    let mut player = Player::at(Runner::launch(host)?, Hand::FLAWLESS, 0)?;
    let days = (0..Twist::COUNT.into()).map(|number: u16| Day(NEW_YEAR.0 + number * 33));
    for day in days.chain([Day(0), Day(Day::LAST.0 - 1)]) {
        player.wake_on(day)?;
        player.open("DAILY")?;
        player.press(Button::A)?;
        player.throw_at_first_target()?;
        player.wake_on(day)?;
        player.open("DAILY")?;
        player.wake_on(Day(day.0 + 1))?;
        player.open("DAILY")?;
        player.press(Button::A)?;
        player.throw_at_first_target()?;
        player.wake_on(day)?;
        player.open("DAILY")?;
        assert_eq!(player.screen(), "daily result");
        [Button::Down, Button::Up, Button::Down, Button::Down]
            .into_iter()
            .try_for_each(|it| player.press(it))?;
    }
    Ok(())
}

/// `cargo xtask calibrate days` plays ten years.
#[test]
fn true_throws_clear_every_twist() {
    let days = (NEW_YEAR.0..).take(2 * usize::from(Twist::COUNT)).map(Day);
    assert_eq!(days.filter(|&day| !can_be_cleared(day)).collect::<Vec<_>>(), []);
}
