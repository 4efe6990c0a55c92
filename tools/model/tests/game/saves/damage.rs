use kubb::probe::random::Random;
use kubb_model::monkey::Monkey;
use kubb_script::{Fault, SystemEvent};

use super::*;

#[test]
fn a_power_cut_at_any_byte_leaves_the_old_state_or_the_new() -> Result<()> {
    let mut player = game_under_way(1)?;
    let (before, game) = (data(&mut player).clone(), player.game()?.clone());
    let move_aim_and_quit = |fault| {
        let mut player = launch(&before)?;
        resume(&mut player)?;
        player.press(Button::Left)?;
        data(&mut player).set_fault(fault);
        player.step(Command::Event(SystemEvent::TERMINATE))?;
        anyhow::Ok(player)
    };
    let mut whole = move_aim_and_quit(None)?;
    let length = data(&mut whole).bytes_written() - before.bytes_written();
    let (old, new) = (player.observe().aim, whole.observe().aim);
    assert!(length > 1000 && new != old);
    for after in 0..=length {
        let mut cut = move_aim_and_quit(Some(Fault::PowerCut { after }))?;
        data(&mut cut).set_fault(None);
        let mut next = launch(data(&mut cut))?;
        assert_eq!(resume(&mut next)?, game, "byte {after}");
        assert_eq!(next.observe().aim, if after < length { old } else { new }, "byte {after}");
    }
    Ok(())
}

#[test]
fn a_failed_write_is_told_once_and_play_goes_on() -> Result<()> {
    for fault in [Fault::DiskFull { after: 100 }, Fault::ShortWrite { after: 100 }] {
        let mut player = game_under_way(2)?;
        let saved = player.game()?.clone();
        data(&mut player).set_fault(Some(fault));
        player.play_to("NOT SAVED")?;
        if matches!(fault, Fault::DiskFull { .. }) {
            let mut meanwhile = launch(data(&mut player))?;
            assert_eq!(resume(&mut meanwhile)?, saved);
        }
        look_at(&player, "not-saved")?;
        dismiss(&mut player, Button::A)?;

        player.play_until(|player| {
            assert_ne!(player.screen(), "NOT SAVED");
            player.game().is_ok_and(|game| game.turn() == 3)
        })?;
        data(&mut player).set_fault(None);
        let expected = player.game()?.clone();
        restart(&mut player)?;
        assert_eq!(resume(&mut player)?, expected);
    }
    Ok(())
}

#[test]
fn a_launch_on_a_full_disk_says_not_saved_once_and_damages_nothing() -> Result<()> {
    // Release 0.1.0 left an empty slot on such a disk.
    for mut folder in [DataFolder::in_memory(), folder_with(SLOTS[0], b"")?] {
        folder.set_fault(Some(Fault::DiskFull { after: 0 }));
        for _ in 0..2 {
            let mut player = launch(&folder)?;
            assert_eq!(player.screen(), "lesson offer");
            player.press(Button::B)?;
            player.wait_until(|player| player.screen() == "NOT SAVED")?;
            dismiss(&mut player, Button::A)?;
            player.set_options(&[("SURFACE", "SAND")])?;
            assert_eq!(player.screen(), "title");
            folder = data(&mut player).clone();
            assert!(folder.list("")?.iter().all(|name| !name.starts_with("kept")));
        }
    }
    Ok(())
}

#[test]
fn damaged_and_newer_saves_are_kept_aside_and_told_of() -> Result<()> {
    let (_, good) = newest(data(&mut game_under_way(3)?))?;
    let mut flipped = good.clone();
    flipped[200] ^= 1;
    let mut newer = good.clone();
    newer[8] = 3;
    reseal(&mut newer);
    let files = [
        (flipped, "DAMAGED"),
        (good[..good.len() - 1].to_vec(), "DAMAGED"),
        ([&good[..], b"\n"].concat(), "DAMAGED"),
        (vec![0xff; 1 << 20], "DAMAGED"),
        ([&newer[..], &[0; 1 << 20]].concat(), "TOO NEW"),
        (newer, "TOO NEW"),
    ];
    let mut folder = DataFolder::in_memory();
    for (bytes, message) in &files {
        folder.write(SLOTS[0], bytes)?;
        let mut player = launch(&folder)?;
        assert_eq!(player.screen(), *message);
        look_at(&player, message)?;
        dismiss(&mut player, Button::A)?;
        restart(&mut player)?;
        assert_ne!(player.screen(), *message);
        folder = data(&mut player).clone();
    }
    for (number, (bytes, _)) in (1..).zip(&files) {
        assert!(folder.read(&format!("kept-{number:05}.dat"))? == *bytes, "file {number}");
    }
    Ok(())
}

#[test]
fn a_save_that_will_not_read_is_left_alone_until_the_player_says() -> Result<()> {
    let mut folder = data(&mut game_under_way(4)?).clone();
    let files = SLOTS.map(|slot| folder.read(slot));
    folder.set_fault(Some(Fault::Unreadable));
    let mut player = launch(&folder)?;
    assert_eq!(player.screen(), "NOT OPEN");
    look_at(&player, "unreadable")?;
    dismiss(&mut player, Button::A)?;
    player.press(Button::A)?;
    player.step(Command::Event(SystemEvent::TERMINATE))?;
    data(&mut player).set_fault(None);
    assert_eq!(SLOTS.map(|slot| data(&mut player).read(slot)), files);

    let mut player = launch(&folder)?;
    dismiss(&mut player, Button::B)?;
    player.wait_until_saved()?;
    data(&mut player).set_fault(None);
    assert_eq!(
        ["kept-00001.dat", "kept-00002.dat"].map(|kept| data(&mut player).read(kept)),
        files
    );
    newest(data(&mut player)).map(drop)
}

#[test]
fn a_match_that_cannot_be_true_costs_only_itself() -> Result<()> {
    let mut player = game_under_way(5)?;
    let older = player.game()?.clone();
    restart(&mut player)?;
    player.choose("QUICK GAME")?;
    player.wait_until_saved()?;
    let (slot, mut file) = newest(data(&mut player))?;
    // The last field becomes CBOR's `undefined`, which no field can be.
    *file.last_mut().context("no bytes")? = 0xf7;
    reseal(&mut file);
    let mut player = launch(&folder_with(slot, &file)?)?;
    assert_eq!(player.screen(), "DAMAGED");
    assert_eq!(data(&mut player).read("kept-00001.dat")?, file);
    assert_eq!(resume(&mut launch(data(&mut player))?)?, older);
    Ok(())
}

/// `KUBB_FUZZ=50000` tries that many files.
#[test]
fn whatever_loads_can_be_played_on() -> Result<()> {
    let mut originals = Vec::new();
    let mut player = player(6)?;
    player.set_options(&[("KING TOSS", "ON")])?;
    player.open("FRIENDLY")?;
    player.press(Button::A)?;
    for step in ["flight", "toss choice", "computer", "raising", "flight", "aiming", "winner"] {
        player.play_until(|player| [step, "winner"].contains(&player.screen()))?;
        player.step(Command::Event(SystemEvent::LOCK))?;
        originals.push(newest(data(&mut player))?.1);
    }
    let count: u32 = std::env::var("KUBB_FUZZ").map_or(Ok(400), |count| count.parse())?;
    let (mut loaded, mut faults) = (0, Vec::new());
    for seed in 0..count {
        let random = &mut Random::new(seed);
        let mut file = originals[seed as usize % originals.len()].clone();
        for _ in 0..=random.below(2) {
            let at = 14 + random.below(file.len() as u32 - 18) as usize;
            match random.below(8) {
                0..3 => file[at] = random.below(8) as u8,
                3 => file[at] ^= 1 << random.below(8),
                4 => file[at] = random.bits() as u8,
                5 => file[at..at + 4].fill(0xff),
                6 => file[at..at + 4].copy_from_slice(&random.between(-200.0, 200.0).to_be_bytes()),
                _ => file[at..at + 4].copy_from_slice(&random.between(-9.0, 9.0).to_be_bytes()),
            }
        }
        reseal(&mut file);
        let mut player = launch(&folder_with(SLOTS[0], &file)?)?;
        if row(&player) == "RESUME" {
            loaded += 1;
            player.step(Command::Hold(Button::A))?;
            // A calm monkey, on a sound disk.
            let outing = Monkey::new(player.runner, seed * 4).roam(150);
            faults.extend(outing.err().map(|fault| format!("file {seed}: {fault:#}")));
        } else {
            assert!(["DAMAGED", "title", "lesson offer"].contains(&player.screen()), "file {seed}");
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
    assert!((count / 5..count * 4 / 5).contains(&loaded), "{loaded} of {count} loaded");
    Ok(())
}
