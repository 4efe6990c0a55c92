//! Scripts that play matches.

use anyhow::{Context, Result, ensure};
use kubb::physics::Cut;
use kubb::platform::MenuItem;
use kubb::probe::rules::{Ending, Phase, Target};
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
        self.pick_from_system_menu("leave")
    }

    /// The item whose title starts with these letters.
    pub fn pick_from_system_menu(&mut self, start: &str) -> Result<()> {
        let is_it = |item: &MenuItem| matches!(item, MenuItem::Action { title } if title.to_bytes().starts_with(start.as_bytes()));
        let index = self.runner.host.console.menu_items().iter().position(is_it);
        let index = index.with_context(|| format!("the System Menu has no `{start}`"))? as u8;
        self.step(Command::Menu { index, value: None })?;
        self.wait(2)
    }

    fn is_at_match_point(&self) -> bool {
        self.screen() == "match point"
    }

    fn ensure_proper_win(&self) -> Result<()> {
        let phase = self.game()?.phase();
        ensure!(matches!(phase, Phase::Over { ending: Ending::King, .. }), "an early king");
        Ok(())
    }

    /// The side that is attacking goes on to win.
    fn win(&mut self) -> Result<()> {
        self.arrange(|player| {
            player.play_one_sided(|player| player.screen() == "winner")?;
            player.ensure_proper_win()
        })
    }
}

pub const FIRST_THROW: Recording = Recording {
    name: "first-throw",
    about: "From launch to a toppled kubb.",
    act: |player| {
        player.start_pass_and_play()?;
        player.arrange(|player| {
            let aim = player.plan()?.aim;
            player.line_up(&aim)?;
            player.still_shot("aim")?;
            player.swing_with_shot(Cut::Straight, "wind-up")?;
            player.shot_after(0.45, "flight")?;
            player.watch_throw()?;
            player.ensure_felled(1)
        })?;
        player.play_to("aiming")?;
        player.still_shot("toppled")
    },
};

pub const FULL_GAME: Recording = Recording {
    name: "full-game",
    about: "Two people play from the title screen to the winner card.",
    act: |player| {
        player.start_pass_and_play()?;
        player.arrange(|player| {
            player.play_to("rule")?;
            player.still_shot("rule-in-play")?;
            player.play_until(|player| player.screen() == "hand-off" && player.is_in_turn(3))?;
            player.still_shot("hand-off")?;
            player.play_until(|player| player.target().is_some())?;
            ensure!(player.target() == Some(Target::Field), "the second turn felled nothing");
            player.still_shot("mid-game")
        })?;
        player.think()?;
        player.win()?;
        player.still_shot("end")
    },
};

pub const BURSTS: Recording = Recording {
    name: "bursts",
    about: "A clean hit, a double and the king.",
    act: |player| {
        player.set_options(&[("OPENING", "SIX"), ("RAISING", "AUTOMATIC")])?;
        player.start_pass_and_play()?;
        player.fell_watched(1, |player| player.burst_shot("tok", "tok"))?;
        (0..3).try_for_each(|_| player.fell(1))?;
        player.play_sparing(|_| true, |player| player.is_in_turn(2))?;
        player.arrange(|player| {
            player.play_until(|player| player.target().is_some())?;
            player.throw()?;
            player.burst_shot("klak", "klak")
        })?;
        player.arrange(|player| {
            player.play_one_sided(Player::is_at_match_point)?;
            player.shot_after(0.2, "match-point")?;
            player.play_one_sided(|player| player.observe().burst == Some("king"))?;
            player.shot_after(0.2, "king")?;
            player.watch_throw()?;
            player.ensure_proper_win()
        })
    },
};

pub const DOCKED: Recording = Recording {
    name: "docked",
    about: "A whole game on buttons, with the crank docked.",
    act: |player| {
        player.step(Command::Dock)?;
        player.start_pass_and_play()?;
        player.still_shot("docked")?;
        player.impatient = true;
        player.play_until(|player| player.is_in_turn(3))?;
        player.win()
    },
};

pub const VS_PLAYDATE: Recording = Recording {
    name: "vs-playdate",
    about: "A game against the computer, whose first turn is watched and whose others are skipped.",
    act: |player| {
        player.open("FRIENDLY")?;
        player.choose("CLUB")?;
        player.play_to("aiming")?;
        player.still_shot("rival-waits")?;
        player.throw()?;
        player.wait_until(|player| player.observe().remark.is_some())?;
        player.still_shot("rival-remarks")?;
        player.play_to("computer")?;
        player.shot_after(0.5, "rival-steps-up")?;
        player.shot_after(0.75, "computer")?;
        player.shot_after(0.3, "rival-throws")?;
        player.play_to("aiming")?;
        player.impatient = true;
        player.arrange(|player| {
            player.play_to("winner")?;
            player.ensure_proper_win()
        })?;
        player.still_shot("win")
    },
};

pub const REMATCH: Recording = Recording {
    name: "rematch",
    about: "Loses to the computer, and takes the rematch.",
    act: |player| {
        player.open("FRIENDLY")?;
        player.choose("CHAMPION")?;
        player.impatient = true;
        player.play_sparing(|_| true, |player| player.screen() == "winner")?;
        player.still_shot("loss")?;
        player.read_result()?;
        player.press(Button::A)?;
        ensure!(player.is_in_turn(1), "no new game began");
        player.still_shot("first-turn")
    },
};

pub const REPLAY: Recording = Recording {
    name: "replay",
    about: "A hit, wound back and forth with the crank and seen from all round.",
    act: |player| {
        player.start_pass_and_play()?;
        player.arrange(|player| player.throw().and_then(|()| player.watch_hit()))?;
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
        // It stands with the baton in the air, and then with all at rest.
        player.wait_for(1.0)?;
        player.press(Button::A)?;
        player.wait_for(8.0)?;
        player.press(Button::B)?;
        player.settle()
    },
};
