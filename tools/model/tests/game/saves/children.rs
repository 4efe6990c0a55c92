//! Quitting neither gives a child another go nor takes one away.

use kubb::probe::rules::Phase;
use kubb::probe::rules::sheet::SheetReader;

use super::*;

#[test]
fn a_childs_miss_comes_back_once_across_a_quit_and_is_not_on_the_sheet() -> Result<()> {
    assert!((1..=3).map(second_misses_in_game).sum::<Result<usize>>()? > 0);
    Ok(())
}

/// Plays a child against a grown-up, and quits in and after the child's batons.
fn second_misses_in_game(seed: u32) -> Result<usize> {
    let runner = Player::with_guests(&["BO", "CY"], Hand::CHILD)?.runner;
    let mut player = Player::seated(runner, Hand::CHILD, seed);
    player.impatient = true;
    player.pick_teams(&["BO"], &["ASH"])?;
    player.open("PEOPLE")?;
    player.choose("BO")?;
    player.set("CHILD", "YES")?;
    player.open("PASS & PLAY")?;
    player.start_seeded("START", seed)?;
    let (childs_end, mut second_misses) = (player.game()?.attacker(), 0);
    while player.game()?.winner().is_none() {
        let before = player.game()?.clone();
        if before.attacker() != childs_end {
            assert!(!before.is_second_go());
            player.hand = Hand::NOVICE;
            player.act()?;
        } else if player.screen() == "aiming" {
            player.hand = Hand::CHILD;
            player.throw_as_child()?;
            if player.screen() != "flight" || !matches!(before.phase(), Phase::Baton { .. }) {
                continue;
            }
            restart(&mut player)?;
            resume(&mut player)?;
            player.wait_until(|player| player.screen() != "flight")?;
            let after = player.game()?.clone();
            if after.is_second_go() {
                assert!(!before.is_second_go() && after.batons() == before.batons());
                player.wait_for(0.5)?;
                look_at(&player, "another go")?;
                restart(&mut player)?;
                assert_eq!(resume(&mut player)?, after);
            } else if before.is_second_go() && after.turn() == before.turn() {
                assert_eq!(after.batons().thrown, before.batons().thrown + 1);
                second_misses +=
                    usize::from(after.down() == before.down() && after.winner().is_none());
            }
        } else {
            player.act()?;
        }
    }
    let game = player.game()?.clone();
    player.play_to("title")?;
    let text = sheet(&mut player, 1)?;
    let mut sheet = SheetReader::new(&text).unwrap();
    assert!(sheet.by_ref().all(|turn| turn.is_ok_and(|it| it.warnings.is_empty())), "{text}");
    assert_eq!(sheet.tally(), game.tally(), "{text}");
    Ok(second_misses)
}
