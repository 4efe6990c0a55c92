//! Scripts that play matches.

use anyhow::{Result, ensure};
use kubb::physics::Cut;
use kubb::probe::rules::{Ending, Phase, Role, Target};
use kubb::probe::throw::{Aim, Hand};
use kubb::space::{Offset, Spot};
use kubb_script::{Button, Command};

use super::Recording;
use crate::Player;

impl Player {
    /// From the title screen to the first aim.
    pub fn start_pass_and_play(&mut self) -> Result<()> {
        self.choose("PASS & PLAY")?;
        self.choose("START")?;
        self.play_to("aiming")
    }

    /// Through the System Menu, to the title screen.
    pub fn leave_pitch(&mut self) -> Result<()> {
        let index = self.runner.host.console.menu_items().len() as u8 - 2;
        self.step(Command::Menu { index, value: None })?;
        self.wait(2)
    }

    fn watch_throw(&mut self) -> Result<()> {
        self.wait_until(|player| player.screen() != "flight")
    }

    fn phase(&self) -> Option<Phase> {
        self.observe().game.map(kubb::probe::rules::Game::phase)
    }

    fn is_aiming_at(&self, wanted: Target) -> bool {
        self.screen() == "aiming"
            && matches!(self.phase(), Some(Phase::Baton { target, .. }) if target == wanted)
    }

    fn play_to_a_proper_win(&mut self) -> Result<()> {
        self.play_to("winner")?;
        ensure!(
            matches!(self.phase(), Some(Phase::Over { ending: Ending::King, .. })),
            "an early king"
        );
        self.wait(2)
    }
}

pub const FIRST_THROW: Recording = Recording {
    name: "first-throw",
    about: "From launch to a toppled kubb.",
    hand: Hand::EXPERT,
    act: |player| {
        player.start_pass_and_play()?;
        let aim = Aim { from: Spot::zero(), to: Spot::new(1.0, 8.0), ..player.plan()?.aim };
        player.line_up(&aim)?;
        player.wait_until_still()?;
        player.shot("aim")?;
        let mut frames = 0;
        player.swing_watched(Cut::Straight, |player| {
            frames += 1;
            if frames == 34 { player.shot("wind-up") } else { Ok(()) }
        })?;
        player.wait(14)?;
        player.shot("flight")?;
        player.watch_throw()?;
        ensure!(player.game()?.with_role(Role::Felled).len() == 1, "a miss");
        player.wait_until_still()?;
        player.shot("toppled")
    },
};

pub const FULL_GAME: Recording = Recording {
    name: "full-game",
    about: "Two people play from the title screen to the winner card.",
    hand: Hand::EXPERT,
    act: |player| {
        player.start_pass_and_play()?;
        player.play_until(|player| {
            player.screen() == "hand-off" && player.game().is_ok_and(|game| game.turn() == 3)
        })?;
        player.shot("hand-off")?;
        player.play_until(|player| player.is_aiming_at(Target::Field))?;
        player.wait_until_still()?;
        player.shot("mid-game")?;
        player.play_to_a_proper_win()?;
        ensure!(player.game()?.turn() <= 6, "too long a game");
        player.shot("end")
    },
};

pub const BURSTS: Recording = Recording {
    name: "bursts",
    about: "A clean hit, a double and the king.",
    hand: Hand::EXPERT,
    act: |player| {
        player.set_options(&[("OPENING", "SIX"), ("RAISING", "AUTOMATIC")])?;
        player.start_pass_and_play()?;
        for word in ["tok", "klak", "king"] {
            player.play_until(|player| player.observe().burst == Some(word))?;
            player.wait(5)?;
            player.shot(word)?;
        }
        ensure!(player.game()?.turn() <= 3, "too long a game");
        player.watch_throw()
    },
};

/// Plays until this many kubbs are to be thrown in.
fn grow_field(player: &mut Player, kubbs: u8) -> Result<()> {
    player.set_options(&[("OPENING", "SIX"), ("DIFFICULTY", "EASY")])?;
    player.start_pass_and_play()?;
    player.impatient = true;
    loop {
        player.play_to("aiming")?;
        if player.game()?.kubbs().total >= kubbs {
            return Ok(());
        }
        // Nobody takes the king, so the field grows.
        let plan = player.plan()?;
        let spare = player.is_aiming_at(Target::King);
        player.line_up(&Aim {
            to: if spare { Spot::new(1.5, 4.0) } else { plan.aim.to },
            ..plan.aim
        })?;
        player.swing(plan.cut)?;
        ensure!(player.game()?.turn() <= 7, "the field stayed small");
    }
}

pub const PILEUP: Recording = Recording {
    name: "pileup",
    about: "Drills, raises by hand, places a punishment kubb, and blasts a group of eight or more.",
    hand: Hand::FLAWLESS,
    act: |player| {
        grow_field(player, 9)?;
        player.impatient = false;

        while player.game()?.kubbs().thrown + 1 < player.game()?.kubbs().total {
            let sixth = player.game()?.kubbs().thrown == 5;
            let plan = player.plan()?;
            player.line_up(&plan.aim)?;
            let mut frames = 0;
            player.swing_watched(plan.cut, |player| {
                frames += 1;
                if sixth && frames == 38 { player.shot("drill") } else { Ok(()) }
            })?;
            if sixth {
                player.play_to("report")?;
                player.shot("callout")?;
            }
            player.play_to("aiming")?;
        }
        // The last kubb goes short twice.
        for _ in 0..2 {
            let aim = player.plan()?.aim;
            player.line_up(&Aim {
                to: player.game()?.attacker().view(Spot::new(-1.5, 3.5)),
                ..aim
            })?;
            player.swing(Cut::Straight)?;
            player.play_to("report")?;
            player.wait(50)?;
            player.shot("ruling")?;
            player.wait_until(|player| player.screen() != "report")?;
        }

        player.play_until(|player| player.screen() != "rule")?;
        ensure!(player.screen() == "raising", "another kubb was out");
        player.wait(30)?;
        player.shot("raising-start")?;
        player.wait(35)?;
        player.press(Button::Right)?;
        player.step(Command::Crank { degrees: 6.0, frames: 8 })?;
        player.shot("raising")?;
        player.step(Command::Crank { degrees: 6.0, frames: 11 })?;
        player.play_to("punishing")?;
        player.step(Command::Hold(Button::Right))?;
        player.wait(14)?;
        player.step(Command::Release(Button::Right))?;
        player.wait(20)?;
        player.shot("punishment")?;
        player.play_to("aiming")?;
        player.wait_until_still()?;
        player.shot("group")?;
        player.throw()?;
        player
            .wait_until(|player| player.observe().burst.is_some() || player.screen() != "flight")?;
        player.wait(8)?;
        player.shot("blast")?;
        player.watch_throw()?;
        ensure!(player.game()?.with_role(Role::Felled).len() >= 3, "a poor blast");
        player.play_until(|player| player.screen() == "hand-off" || player.screen() == "winner")
    },
};

pub const HEAP: Recording = Recording {
    name: "heap",
    about: "The dearest frames: all ten kubbs in one group, blasted among spent batons.",
    hand: Hand::FLAWLESS,
    act: |player| {
        grow_field(player, 10)?;
        player.play_until(|player| {
            player.is_aiming_at(Target::Field) && player.screen() == "aiming"
        })?;
        player.impatient = false;
        let game = player.game()?;
        let spots = game.targets().iter().filter_map(|kubb| Some(game.layout()[kubb]?.spot()));
        let middle = spots.clone().fold(Spot::zero(), |sum, spot| sum + spot.to_vector() / 10.0);
        let grouped = spots.filter(|&spot| (spot - middle).square_length() < 0.25).count();
        ensure!(grouped == 10, "a loose group");
        let forward = game.attacker().forward();
        for _ in 0..3 {
            let aim = player.plan()?.aim;
            let beside = Offset::new(-0.5 * middle.x.signum(), 0.0) - forward * 0.5;
            player.line_up(&Aim { to: middle + beside, ..aim })?;
            player.swing(Cut::Straight)?;
            player.play_to("aiming")?;
        }
        player.throw()?;
        player
            .wait_until(|player| player.observe().burst.is_some() || player.screen() != "flight")?;
        player.wait(10)?;
        ensure!(player.observe().burst == Some("klak"), "a poor blast");
        player.shot("heap")?;
        player.play_until(|player| player.screen() == "hand-off" || player.screen() == "winner")
    },
};

pub const DOCKED: Recording = Recording {
    name: "docked",
    about: "A whole game on buttons, with the crank docked.",
    hand: Hand::EXPERT,
    act: |player| {
        player.step(Command::Dock)?;
        player.start_pass_and_play()?;
        player.wait_until_still()?;
        player.shot("docked")?;
        player.impatient = true;
        player.play_to_a_proper_win()?;
        ensure!(player.game()?.turn() <= 6, "too long a game");
        Ok(())
    },
};

pub const VS_PLAYDATE: Recording = Recording {
    name: "vs-playdate",
    about: "A game against the computer, whose first turn is watched and whose others are skipped.",
    hand: Hand::EXPERT,
    act: |player| {
        player.choose("VS PLAYDATE")?;
        player.choose("CLUB")?;
        player.play_to("computer")?;
        player.wait(14)?;
        player.shot("computer")?;
        player.play_to("hand-off")?;
        player.impatient = true;
        player.play_to_a_proper_win()?;
        ensure!(player.game()?.turn() <= 7, "too long a game");
        Ok(())
    },
};

pub const REPLAY: Recording = Recording {
    name: "replay",
    about: "A hit, wound back and forth with the crank and seen from all round.",
    hand: Hand::EXPERT,
    act: |player| {
        player.start_pass_and_play()?;
        player.throw()?;
        player
            .wait_until(|player| player.observe().burst.is_some() || player.screen() != "flight")?;
        ensure!(player.screen() == "flight", "a miss");
        player.press(Button::B)?;
        player.wait_until(|player| player.screen() == "replay")?;
        player.step(Command::Crank { degrees: -10.0, frames: 30 })?;
        player.step(Command::Hold(Button::Right))?;
        player.step(Command::Crank { degrees: 6.0, frames: 17 })?;
        player.shot("replay")?;
        player.step(Command::Hold(Button::Up))?;
        player.step(Command::Crank { degrees: 12.0, frames: 60 })?;
        player.step(Command::Release(Button::Up))?;
        player.step(Command::Release(Button::Right))?;
        player.press(Button::A)?;
        player.wait(90)?;
        player.press(Button::B)?;
        player.wait_until_still()
    },
};
