//! The tour, names and handicaps, the wind, past games, and the pace of a game against the computer.

use anyhow::Result;
use kubb::art::fonts::LABEL;
use kubb::physics::Cut;
use kubb::pitch::Side;
use kubb::probe::rules::{PerSide, PieceRole, Team};
use kubb::probe::throw::Aim;
use kubb::space::{Offset, Spot};
use kubb_desktop::{Headless, SystemFont};
use kubb_model::{Hand, Player};
use kubb_script::{Button, Command, DataFolder, Runner};

fn row(player: &Player) -> (String, String) {
    let (label, value) = player.observe().row.expect("a menu");
    (label.to_string(), value.to_string())
}

fn restart(player: &mut Player) -> Result<()> {
    player.step(Command::Restart)?;
    player.wait(2)
}

#[test]
fn the_expert_hand_finishes_the_tour_and_may_play_a_rival_again() -> Result<()> {
    let mut player = Player::new(Hand::EXPERT, 1)?;
    player.impatient = true;
    player.open("THE TOUR")?;
    player.choose("RONE")?;
    assert_eq!(player.screen(), "THE TOUR", "the final is locked");
    player.find("KIVIK")?;
    for town in "KIVIK VÄXJÖ VADSTENA STRÖMSTAD ORSA JOKKMOKK UPPSALA RONE".split(' ') {
        assert_eq!(row(&player).0, town);
        player.press(Button::A)?;
        player.beat_rival()?;
        player.press(Button::A)?;
        assert_eq!(player.screen(), "parting");
        player.press(Button::A)?;
    }
    assert_eq!(player.screen(), "cup");
    for _ in 0..8 {
        player.press(Button::A)?;
        assert_eq!(player.screen(), "farewell");
    }
    restart(&mut player)?;
    player.open("THE TOUR")?;
    player.find("THE CUP")?;
    player.choose("KIVIK")?;
    player.beat_rival()
}

#[test]
fn a_resumed_match_still_counts_for_the_tour_and_a_loss_opens_nothing() -> Result<()> {
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    player.impatient = true;
    player.open("THE TOUR")?;
    player.choose("KIVIK")?;
    player.press(Button::A)?;
    player.play_to("aiming")?;
    let at_king = Aim { from: Spot::zero(), to: Spot::new(0.0, 4.0), ..player.plan()?.aim };
    player.line_up(&at_king)?;
    player.swing(Cut::Straight)?;
    player.play_to("rival victorious")?;
    player.press(Button::B)?;
    player.choose("VÄXJÖ")?;
    assert_eq!(player.screen(), "THE TOUR");

    player.choose("KIVIK")?;
    player.press(Button::A)?;
    player.play_to("computer")?;
    restart(&mut player)?;
    player.choose("RESUME")?;
    player.play_to("rival beaten")?;
    player.press_until(Button::A, |player| player.screen() == "THE TOUR")?;
    assert_eq!(row(&player).0, "VÄXJÖ");
    Ok(())
}

#[test]
fn names_and_handicaps_reach_the_match_and_outlast_a_restart() -> Result<()> {
    let mut player = Player::new(Hand::EXPERT, 0)?;
    player.choose("PASS & PLAY")?;
    assert_eq!(row(&player).0, "START");
    player.rename("ASH", "ÅSA 2")?;
    player.set_handicap(Team::One, "BATONS", "3")?;
    player.step(Command::Dock)?;
    player.rename("BIRCH", "BO")?;
    player.choose("TEAMS")?;
    player.pick_side("BO", None)?;
    player.add_person("ÉMILE")?;
    player.press(Button::B)?;
    player.set_handicap(Team::Two, "TO FELL", "2")?;
    restart(&mut player)?;

    player.choose("PASS & PLAY")?;
    player.choose("TEAMS")?;
    for (name, place) in [("ÅSA 2", "LEFT"), ("BO", "OUT"), ("ÉMILE", "RIGHT")] {
        player.find(name)?;
        assert_eq!(row(&player).1, place);
    }
    player.pick_teams(&["ÅSA 2"], &["BO"])?;
    player.choose("START")?;
    let options = player.game()?.options();
    assert_eq!((options.batons, options.base_kubbs), (PerSide([3, 6]), PerSide([2, 5])));
    Ok(())
}

/// Drawing a label that overflows its place panics.
#[test]
fn the_widest_names_fit_everywhere_in_a_wider_system_font() -> Result<()> {
    let mut host = Headless::new(DataFolder::in_memory());
    host.console.system_font = Some(SystemFont::wider_than(&LABEL, 1));
    let mut player = Player::at(Runner::launch(host)?, Hand::EXPERT, 0)?;
    player.set_options(&[("WIND", "STRONG"), ("KING TOSS", "ON")])?;
    player.choose("PASS & PLAY")?;
    player.rename("ASH", "WWWWWWWWWW")?;
    player.rename("BIRCH", "MWMHHHHHHHHH")?;
    player.choose("TEAMS")?;
    player.find("MWM")?;
    assert_eq!(row(&player).0, "MWMHHHHHHH");
    player.press(Button::B)?;
    player.choose("START")?;
    player.play_to("title")?;
    player.choose("CLUBHOUSE")?;
    for (door, screen) in
        [("RECORDS", "RECORDS"), ("PEOPLE", "RECORDS"), ("PAST GAMES", "score sheet")]
    {
        player.choose(door)?;
        for button in [Button::A, Button::A] {
            player.press(button)?;
        }
        assert_eq!(player.screen(), screen);
        while player.screen() != "CLUBHOUSE" {
            player.press(Button::B)?;
        }
    }
    player.press(Button::B)?;
    player.open("THE TOUR")?;
    player.choose("KIVIK")
}

#[test]
fn sheets_that_were_edited_or_damaged_can_be_browsed() -> Result<()> {
    let sheet = include_str!("../../../../tests/fixtures/sheets/midsummer.txt");
    let sheets = [
        sheet.into(),
        sheet.replace("Björkarna", "wwwwwwwwww ☃").replace("Event", "Start"),
        sheet.replace("m:3F", "m:9F"),
        sheet.replace("[Win \"Team B\"]", "").replace('\n', "\r\n"),
        sheet.replace("[Opening", &format!("[Note \"{}\"]\n[Opening", "long ".repeat(100))),
        "[Notation \"2\"]".into(),
        "[not a sheet".into(),
        String::new(),
    ];
    let mut data = DataFolder::in_memory();
    data.make_folder("games")?;
    for (number, sheet) in (1..).zip(&sheets) {
        data.write(&format!("games/{number:05}.txt"), sheet.as_bytes())?;
    }
    let mut player = Player::at(Runner::launch(Headless::new(data))?, Hand::EXPERT, 0)?;
    player.choose("CLUBHOUSE")?;
    player.choose("PAST GAMES")?;
    let mut lengths = Vec::new();
    for number in 1..=sheets.len() {
        player.choose(&format!("GAME {number}"))?;
        if player.screen() == "score sheet" {
            player.wait_until_still()?;
            player.press(Button::Up)?;
            lengths.push(row(&player).0);
            (0..6).try_for_each(|_| player.press(Button::Up))?;
            player.press(Button::B)?;
        }
    }
    assert_eq!(lengths[..5], ["TURN 6", "TURN 6", "TURN 5", "TURN 6", "TURN 6"]);
    Ok(())
}

#[test]
fn a_strong_wind_carries_a_perfect_throw_wide_unless_it_is_allowed_for() -> Result<()> {
    let hits = |wind: &str, aims_off: bool| -> Result<bool> {
        let mut player = Player::new(Hand::FLAWLESS, 0)?;
        player.set_options(&[("WIND", wind)])?;
        player.open("PASS & PLAY")?;
        player.start_seeded("START", 0)?;
        player.play_to("aiming")?;
        assert_eq!(player.observe().conditions.wind == Offset::zero(), wind == "OFF");
        let planned = player.plan()?.aim;
        let straight = Aim { from: Spot::new(1.0, 0.0), to: Spot::new(1.0, 8.0), ..planned };
        player.line_up(if aims_off { &planned } else { &straight })?;
        player.swing(Cut::Straight)?;
        player.play_to("aiming")?;
        Ok(!player.game()?.with_role(PieceRole::Felled).is_empty())
    };
    assert!(hits("OFF", false)?);
    assert!(!hits("STRONG", false)?);
    assert!(hits("STRONG", true)?);
    Ok(())
}

fn against_the_computer(seed: u32, impatient: bool) -> Result<Player> {
    let mut player = Player::new(Hand::PRACTISED, seed)?;
    player.impatient = impatient;
    player.wait(seed + 1)?;
    player.open("FRIENDLY")?;
    player.press(Button::A)?;
    Ok(player)
}

#[test]
fn a_game_against_the_computer_ends_the_same_watched_or_skipped() -> Result<()> {
    for seed in 0..2 {
        let [mut watched, mut skipped] =
            [against_the_computer(seed, false)?, against_the_computer(seed, false)?];
        for (player, skips) in [(&mut watched, false), (&mut skipped, true)] {
            while player.screen() != "winner" {
                // Raising by hand is the player's own choice, and no part of the wait.
                player.impatient = skips && player.screen() != "raising";
                if player.observe().aim.is_some() {
                    // The same presses make the same throw only in frames of the same length.
                    player.wait(10)?;
                    let device = &mut player.runner.host.console.device;
                    device.set_millis(device.millis());
                }
                player.act()?;
            }
        }
        assert_eq!(watched.game()?, skipped.game()?);
        assert!(skipped.seconds() < watched.seconds() * 0.8);
    }
    Ok(())
}

/// Whenever the player has no throw to make, pressing moves the game on.
#[test]
fn a_player_never_waits_four_seconds_with_nothing_to_press() -> Result<()> {
    let (mut longest, mut computers_throws) = (0.0_f32, 0);
    for seed in 3..6 {
        let mut player = against_the_computer(seed, true)?;
        while player.screen() != "winner" && computers_throws <= 20 {
            let (screen, since) = (player.screen(), player.seconds());
            let throws = |player: &Player| player.game().ok().map(|it| (it.kubbs(), it.batons()));
            let before = throws(&player);
            player.play_until(|player| player.screen() != screen || throws(player) != before)?;
            if screen != "aiming" {
                longest = longest.max(player.seconds() - since);
            }
            computers_throws +=
                usize::from(screen == "computer" && player.game()?.attacker() == Side::B);
        }
    }
    assert!(computers_throws > 10);
    assert!(longest <= 4.0, "{longest} s");
    Ok(())
}

#[test]
fn a_rivals_card_takes_up_the_match_that_was_left() -> Result<()> {
    let mut player = Player::new(Hand::PRACTISED, 0)?;
    let mut games = Vec::new();
    for _ in 0..2 {
        player.open("THE TOUR")?;
        player.choose("KIVIK")?;
        player.press_until(Button::A, |player| player.observe().game.is_some())?;
        games.push(player.game()?.clone());
        player.play_to("computer")?;
        games.push(player.game()?.clone());
        player.leave_pitch()?;
    }
    assert!(games[0] != games[1] && games[1] == games[2]);
    Ok(())
}

#[test]
fn no_game_opens_with_the_aim_that_the_toss_or_the_last_game_left() -> Result<()> {
    let mut player = Player::new(Hand::EXPERT, 0)?;
    player.impatient = true;
    player.set_options(&[("KING TOSS", "ON"), ("MATCH", "BEST OF THREE")])?;
    player.start_pass_and_play()?;
    let range = |player: &Player| player.observe().aim.map(|aim| aim.distance());
    assert!(range(&player).is_some_and(|metres| (3.0..4.0).contains(&metres)));
    for screen in ["toss choice", "winner"] {
        player.play_to(screen)?;
        player.play_to("aiming")?;
        assert_eq!(range(&player), Some(8.0), "after {screen}");
    }
    Ok(())
}
