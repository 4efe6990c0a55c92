//! Match point, the rematch, and raising that asks only when there is a choice.

use anyhow::Result;
use kubb::probe::rules::{Phase, Target, Team};
use kubb_model::{Hand, Player};
use kubb_script::{Button, Command};

#[test]
fn match_point_is_called_before_the_king_and_one_press_rematches_on_the_same_terms() -> Result<()> {
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    player.impatient = true;
    player.choose("PASS & PLAY")?;
    player.set_handicap(Team::One, "TO FELL", "1")?;
    player.choose("START")?;
    let opening = player.game()?.clone();

    player.play_to("match point")?;
    assert!(matches!(player.game()?.phase(), Phase::Baton { target: Target::King, .. }));
    player.wait_for(1.7)?;
    assert_eq!(player.screen(), "aiming");

    player.play_to("winner")?;
    // The card does not count the frames that are held for its save.
    player.wait_for(0.2)?;
    player.read_result()?;
    player.press(Button::Left)?;
    assert_eq!(player.screen(), "replay");
    player.play_to("winner")?;
    player.read_result()?;
    player.press(Button::A)?;
    assert_eq!((player.screen(), player.game()?), ("hand-off", &opening));
    Ok(())
}

#[test]
fn raising_waits_only_where_both_ends_are_legal() -> Result<()> {
    let mut player = Player::new(Hand::EXPERT, 0)?;
    player.start_pass_and_play()?;
    let mut forced = 0;
    while forced == 0 {
        player.impatient = true;
        player.play_to("raising")?;
        while let Some((kubb, _)) = player.game()?.suggest_raising() {
            let ends = player.game()?.footprints(kubb).expect("it is lying");
            let has_choice = ends.iter().all(|end| end.allowed.is_ok());
            let is_up =
                |player: &Player| player.game().is_ok_and(|it| !it.to_raise().contains(kubb));
            let deadline = player.seconds() + 0.6;
            player.wait_until(|player| is_up(player) || player.seconds() > deadline)?;
            assert_eq!(is_up(&player), !has_choice);
            if has_choice {
                player.press(Button::A)?;
                player.wait_until(is_up)?;
            }
            forced += usize::from(!has_choice);
        }
        player.play_to("aiming")?;
    }
    Ok(())
}

fn first_tour_win() -> Result<Player> {
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    player.impatient = true;
    player.open("THE TOUR")?;
    player.press_until(Button::A, |player| player.observe().game.is_some())?;
    player.play_to("winner")?;
    player.read_result()?;
    Ok(player)
}

#[test]
fn after_a_tour_win_the_pad_replays_and_a_rematch_only_puts_the_parting_off() -> Result<()> {
    let mut player = first_tour_win()?;
    player.press(Button::Down)?;
    assert_eq!(player.screen(), "replay");
    player.play_to("winner")?;
    player.read_result()?;
    player.press(Button::B)?;
    assert_eq!(player.game()?.winner(), None);
    for first_page in ["parting", "THE TOUR"] {
        player.step(Command::Restart)?;
        player.wait(2)?;
        player.open("THE TOUR")?;
        assert_eq!(player.screen(), first_page);
        player.press(Button::A)?;
    }
    Ok(())
}

#[test]
fn a_result_stays_up_until_the_mashing_stops() -> Result<()> {
    for (rows, card) in
        [(&["QUICK GAME"][..], "winner"), (&["PRACTICE", "KING SHOTS"], "drill result")]
    {
        let mut player = Player::new(Hand::FLAWLESS, 0)?;
        player.impatient = true;
        player.open(rows[0])?;
        rows[1..].iter().try_for_each(|row| player.choose(row))?;
        player.play_to(card)?;
        for gap in [1, 3, 6].repeat(5) {
            player.press(Button::A)?;
            player.wait(gap)?;
            assert_eq!(player.screen(), card);
        }
        player.read_result()?;
        player.press(Button::A)?;
        assert_ne!(player.screen(), card);
    }
    Ok(())
}
