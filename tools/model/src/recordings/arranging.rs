//! How a model player gets the throws that a story needs, by buttons and crank alone.

use anyhow::{Context, Result, ensure};
use kubb::physics::Cut;
use kubb::pitch::Side;
use kubb::probe::rules::{Game, Phase, PieceRole, Target};
use kubb::probe::throw::Aim;
use kubb::space::{Metres, Offset, Spot};
use kubb_desktop::Headless;

use crate::Player;

/// How far the aim moves between tries. A step of the d-pad is about this long.
const NUDGE: Metres = 0.02;
/// In nudges, nearest first. Length is more forgiving than line.
const ACROSS: [f32; 3] = [0.0, 1.0, -1.0];
const ALONG: [f32; 7] = [0.0, -3.0, 3.0, -6.0, 6.0, -10.0, -15.0];

impl Player {
    /// Plays `scene`. If it fails, goes back to where it began and plays it with the aim moved a
    /// little. Only the try that worked stays in the recording.
    pub fn arrange(&mut self, mut scene: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        let before = self.runner.recording().clone();
        let (usual, impatient) = (self.nudge, self.impatient);
        let mut result = Ok(());
        for nudge in ALONG.iter().flat_map(|&along| ACROSS.map(|x| Offset::new(x, along))) {
            if result.is_err() {
                self.runner = Headless::start()?;
                self.runner.play(&before)?;
            }
            (self.nudge, self.impatient) = (usual + nudge * NUDGE, impatient);
            result = scene(self);
            if result.is_ok() {
                break;
            }
        }
        self.nudge = usual;
        result.context("no aim near the planned one would do")
    }

    /// Throws a baton that fells at least this many kubbs. `watch` follows the release.
    pub(super) fn fell_watched(
        &mut self,
        kubbs: usize,
        mut watch: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        self.play_to("aiming")?;
        let wanted = self.felled()? + kubbs;
        self.arrange(|player| {
            player.throw()?;
            watch(player)?;
            player.watch_throw()?;
            player.ensure_felled(wanted)
        })
    }

    pub(super) fn fell(&mut self, kubbs: usize) -> Result<()> {
        self.fell_watched(kubbs, |_| Ok(()))
    }

    fn felled(&self) -> Result<usize> {
        Ok(self.game()?.with_role(PieceRole::Felled).len())
    }

    pub(super) fn ensure_felled(&self, wanted: usize) -> Result<()> {
        let felled = self.felled()?;
        ensure!(felled >= wanted, "{felled} kubbs are down, and the story needs {wanted}");
        Ok(())
    }

    /// Throws short, and to the side that the target is not on.
    pub fn throw_away(&mut self) -> Result<()> {
        self.wait(1)?;
        let aim = self.plan()?.aim;
        let to = Spot::new(-1.5 * aim.to.x.signum(), aim.from.lerp(aim.to, 0.5).y);
        self.line_up(&Aim { to, ..aim })?;
        self.swing(Cut::Straight)
    }

    /// Plays on, and throws away every baton that is aimed when `spares` holds.
    pub(super) fn play_sparing(
        &mut self,
        spares: impl Fn(&Self) -> bool,
        done: impl Fn(&Self) -> bool,
    ) -> Result<()> {
        const MOST_SPARED: usize = 100;
        for _ in 0..MOST_SPARED {
            self.play_until(|player| done(player) || player.target().is_some() && spares(player))?;
            if done(self) {
                return Ok(());
            }
            self.throw_away()?;
        }
        anyhow::bail!("the game goes on for ever, at `{}`", self.screen())
    }

    /// Only the side that is attacking now hits anything from here on.
    pub(super) fn play_one_sided(&mut self, done: impl Fn(&Self) -> bool) -> Result<()> {
        let favourite = self.attacker();
        self.play_sparing(|player| player.attacker() != favourite, done)
    }

    fn attacker(&self) -> Option<Side> {
        self.observe().game.map(Game::attacker)
    }

    /// What the baton in hand must hit, while a person aims it.
    pub(super) fn target(&self) -> Option<Target> {
        let seen = self.observe();
        match seen.aim.and(seen.game)?.phase() {
            Phase::Baton { target, .. } => Some(target),
            _ => None,
        }
    }

    pub(crate) fn is_in_turn(&self, turn: u16) -> bool {
        self.game().is_ok_and(|game| game.turn() == turn)
    }
}
