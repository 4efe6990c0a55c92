//! A model player at the real game. It sees through [`Observation`], and acts by buttons and crank alone.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};
use kubb::physics::{Cut, Loft};
use kubb::pieces::{Kind, Piece};
use kubb::pitch::Side;
use kubb::probe::opponent::{Level, Plan, Planner, Tactics};
use kubb::probe::rules::{Game, PieceRole};
use kubb::probe::throw::{Aim, band};
use kubb::probe::{FrameKind, Observation};
use kubb::space::{Metres, Offset, Spot};
use kubb_desktop::Headless;
use kubb_script::{Button, Command, Runner};

use crate::hand::{Control, Hand, HandMemory};

/// No step of a game takes this many frames.
const PATIENCE: usize = 3000;
/// No run of cards takes this many presses.
const MOST_PRESSES: usize = 64;
/// The frames before it reacts to a new aim view.
const NOTICING: u32 = 9;
/// A jump would bring the ring no nearer than this.
const NEAR: Metres = 0.35;
const SHORT_WALK: Metres = 0.7;
/// No game takes this many decisions.
const MOST_DECISIONS: usize = 20_000;

/// Gives a command to the game in the player's stead.
type Driver = Box<dyn FnMut(&mut Runner<Headless>, Command) -> Result<()>>;

pub struct Player {
    pub runner: Runner<Headless>,
    pub hand: Hand,
    pub tactics: Tactics,
    /// Whether it presses a button to skip what follows a throw.
    pub impatient: bool,
    /// Whether it taps A to get near a target.
    pub jumps: bool,
    /// Whether it winds forward and flicks back.
    pub cranks_reversed: bool,
    /// Added to every planned aim point, by [`Player::arrange`].
    pub(crate) nudge: Offset,
    /// For each shot, the screen and the step within it.
    pub(crate) shot_subjects: BTreeMap<String, [&'static str; 2]>,
    pub(crate) driver: Option<Driver>,
    thrower: HandMemory,
}

impl Player {
    /// At the title screen of a first launch, having declined the lesson.
    pub fn new(hand: Hand, seed: u32) -> Result<Self> {
        Self::at(Headless::start()?, hand, seed)
    }

    /// At the first screen of a first launch, which offers the lesson.
    pub fn newcomer(hand: Hand, seed: u32) -> Result<Self> {
        Self::arriving(Headless::start()?, hand, seed)
    }

    /// The same hand, back at the very start.
    pub(crate) fn relaunched(&self) -> Result<Self> {
        Ok(Self { thrower: self.thrower, ..Self::newcomer(self.hand, 0)? })
    }

    /// Declines the lesson, if that is on offer.
    pub fn at(runner: Runner<Headless>, hand: Hand, seed: u32) -> Result<Self> {
        let mut player = Self::arriving(runner, hand, seed)?;
        if player.screen() == "lesson offer" {
            player.press(Button::B)?;
        }
        Ok(player)
    }

    fn arriving(runner: Runner<Headless>, hand: Hand, seed: u32) -> Result<Self> {
        let mut player = Self::seated(runner, hand, seed);
        player.wait(2)?;
        Ok(player)
    }

    /// Lets no frame pass.
    pub fn seated(mut runner: Runner<Headless>, hand: Hand, seed: u32) -> Self {
        runner.host.write_watch.get_or_insert_default();
        kubb::probe::demand_fitting_text();
        Self {
            runner,
            hand,
            tactics: Level::Tournament.skill().tactics,
            impatient: false,
            jumps: true,
            cranks_reversed: false,
            nudge: Offset::zero(),
            shot_subjects: BTreeMap::new(),
            driver: None,
            thrower: HandMemory::new(seed),
        }
    }

    pub fn observe(&self) -> Observation<'_> {
        self.runner.host.app.observe()
    }

    pub fn screen(&self) -> &'static str {
        self.observe().screen
    }

    pub fn game(&self) -> Result<&Game> {
        self.observe().game.with_context(|| format!("no game on the screen `{}`", self.screen()))
    }

    /// On the device's clock, since launch.
    pub fn seconds(&self) -> f32 {
        self.runner.host.console.device.millis() as f32 / 1000.0
    }

    /// From now on, every command goes through `driver`.
    pub fn drive(
        &mut self,
        driver: impl FnMut(&mut Runner<Headless>, Command) -> Result<()> + 'static,
    ) {
        self.driver = Some(Box::new(driver));
    }

    pub fn step(&mut self, command: Command) -> Result<()> {
        match &mut self.driver {
            Some(driver) => driver(&mut self.runner, command),
            None => self.runner.step(command),
        }
    }

    pub fn wait(&mut self, frames: u32) -> Result<()> {
        self.step(Command::Wait(frames))
    }

    pub fn press(&mut self, button: Button) -> Result<()> {
        self.step(Command::Press(button))
    }

    pub fn shot(&mut self, name: &str) -> Result<()> {
        let (screens, screen) = self.runner.host.app.screens();
        self.shot_subjects.insert(name.to_owned(), [screens[screen], self.screen()]);
        self.step(Command::Shot(name.parse().map_err(anyhow::Error::msg)?))
    }

    pub fn wait_until(&mut self, done: impl Fn(&Self) -> bool) -> Result<()> {
        for _ in 0..PATIENCE {
            if done(self) {
                return Ok(());
            }
            self.wait(1)?;
        }
        bail!("waited in vain on the screen `{}`", self.screen())
    }

    pub fn wait_until_still(&mut self) -> Result<()> {
        self.wait(1)?;
        self.wait_until(|player| player.runner.host.app.frame_kind() == FrameKind::Still)
    }

    /// Presses a button through however many cards and animations there are.
    pub fn press_until(&mut self, button: Button, done: impl Fn(&Self) -> bool) -> Result<()> {
        for _ in 0..MOST_PRESSES {
            if done(self) {
                return Ok(());
            }
            self.read_result()?;
            self.press(button)?;
        }
        bail!("pressed {button:?} in vain on the screen `{}`", self.screen())
    }

    pub fn back_to(&mut self, screen: &str) -> Result<()> {
        self.press_until(Button::B, |player| player.screen() == screen)
    }

    /// Moves a menu's bar to the row whose label contains `label`.
    pub fn find(&mut self, label: &str) -> Result<()> {
        for _ in 0..64 {
            if self.observe().row.is_some_and(|(row, _)| row.contains(label)) {
                return Ok(());
            }
            self.press(Button::Down)?;
        }
        bail!("no row `{label}` on the screen `{}`", self.screen())
    }

    pub fn choose(&mut self, label: &str) -> Result<()> {
        self.find(label)?;
        self.press(Button::A)
    }

    /// Turns a menu's setting until it reads `value`.
    pub fn set(&mut self, label: &str, value: &str) -> Result<()> {
        self.find(label)?;
        for _ in 0..16 {
            if self.observe().row.is_some_and(|(_, now)| now == value) {
                return Ok(());
            }
            self.press(Button::Right)?;
        }
        bail!("`{label}` is never `{value}`")
    }

    /// From the title screen and back to it.
    pub fn set_options(&mut self, options: &[(&str, &str)]) -> Result<()> {
        self.open("OPTIONS")?;
        options.iter().try_for_each(|(label, value)| self.set(label, value))?;
        self.back_to("title")
    }

    fn aim(&self) -> Result<Aim> {
        self.observe().aim.with_context(|| format!("not aiming on the screen `{}`", self.screen()))
    }

    /// Holds a button while `gap` is wide, and taps while that narrows it.
    fn close(&mut self, [less, more]: [Button; 2], gap: impl Fn(&Aim) -> Metres) -> Result<()> {
        let button = |gap: Metres| if gap > 0.0 { more } else { less };
        let mut left = gap(&self.aim()?);
        let way = button(left);
        if left.abs() > 0.2 {
            self.step(Command::Hold(way))?;
            for frame in 0..200 {
                self.wait(1)?;
                let moved = (left - gap(&self.aim()?)).abs();
                left = gap(&self.aim()?);
                if left.abs() <= moved * 0.6 || button(left) != way || frame > 8 && moved == 0.0 {
                    break;
                }
            }
            self.step(Command::Release(way))?;
            self.wait(1)?;
        }
        for _ in 0..32 {
            if left.abs() < 0.007 {
                break;
            }
            self.press(button(left))?;
            let moved = (left - gap(&self.aim()?)).abs();
            left = gap(&self.aim()?);
            if moved == 0.0 || left.abs() <= moved / 2.0 {
                break;
            }
        }
        Ok(())
    }

    /// Taps A until the ring is near the wanted target, and the walk is short.
    fn jump_towards(&mut self, wanted: &Aim) -> Result<()> {
        let (Some(game), to) = (self.observe().game, wanted.to) else { return Ok(()) };
        let is_near = |spot: Spot| (spot - to).length() < NEAR;
        let targets: Vec<_> = game.targets().iter().filter_map(|it| game.layout()[it]).collect();
        let has_baton = game.piece_to_throw().is_some_and(|piece| piece.kind() == Kind::Baton);
        let is_target = has_baton && targets.iter().any(|target| is_near(target.spot()));
        let walk = |from: Spot| (from.x - wanted.from.x).abs();
        let is_there = |aim: Aim| is_near(aim.to) && walk(aim.from) < walk(to) + SHORT_WALK;
        if !(self.jumps && is_target) || is_there(self.aim()?) {
            return Ok(());
        }
        self.wait(NOTICING)?;
        for _ in 0..targets.len() {
            if !is_there(self.aim()?) {
                self.press(Button::A)?;
            }
        }
        Ok(())
    }

    /// Jumps, walks, sets the loft and moves the aim point, each as near as the d-pad allows.
    pub fn line_up(&mut self, wanted: &Aim) -> Result<()> {
        self.jump_towards(wanted)?;
        let (side, now) = (self.observe().game.map_or(Side::A, Game::attacker), self.aim()?);
        let lofts = |aim: &Aim| Loft::ALL.iter().position(|&loft| loft == aim.loft).unwrap_or(0);
        let walks = (now.from.x - wanted.from.x).abs() > 0.05;
        if walks || now.loft != wanted.loft {
            self.step(Command::Hold(Button::B))?;
            for _ in 0..lofts(&now).abs_diff(lofts(wanted)) {
                self.press(if lofts(wanted) > lofts(&now) { Button::Up } else { Button::Down })?;
            }
            self.close([Button::Left, Button::Right], |aim| {
                side.view(wanted.from).x - side.view(aim.from).x
            })?;
            self.step(Command::Release(Button::B))?;
            self.wait(1)?;
        }
        self.close([Button::Down, Button::Up], |aim| side.view(wanted.to).y - side.view(aim.to).y)?;
        self.close([Button::Left, Button::Right], |aim| {
            side.view(wanted.to).x - side.view(aim.to).x
        })
    }

    /// The throw that a good player would try, as this hand sights it.
    pub fn plan(&mut self) -> Result<Plan> {
        let profile = self.hand.skill(joining_the_group(self.game()?, self.tactics));
        let (game, mut planner) = (self.game()?, Planner::new());
        let plan = (0..Planner::MOST_CALLS)
            .find_map(|_| planner.think(game, &profile, self.observe().conditions));
        let plan = plan.context("nothing to throw")?;
        let meant = Aim { to: plan.aim.to + self.nudge, ..plan.aim };
        Ok(Plan { aim: self.thrower.sight(&self.hand, &meant), ..plan })
    }

    /// Swings for the middle of the band. `watch` is called after each frame. Too feeble a swing
    /// throws nothing.
    pub fn swing_watched(
        &mut self,
        cut: Cut,
        mut watch: impl FnMut(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let kind =
            self.observe().game.and_then(Game::piece_to_throw).map_or(Kind::Baton, Piece::kind);
        let docked = self.runner.host.console.device.is_docked();
        let control = if docked { Control::Docked } else { Control::Crank };
        let mut motion =
            self.thrower.motion(&self.hand, band(&self.aim()?, kind).middle(), cut, control);
        while let Some(input) =
            motion.next((self.runner.host.console.device.frame_micros() / 1000) as u32)
        {
            for button in Button::ALL {
                if input.pushed.0 & button as u8 != 0 {
                    self.step(Command::Hold(button))?;
                } else if input.released.0 & button as u8 != 0 {
                    self.step(Command::Release(button))?;
                }
            }
            self.step(match input.crank_change {
                0.0 => Command::Wait(1),
                degrees if self.cranks_reversed => Command::Crank { degrees: -degrees, frames: 1 },
                degrees => Command::Crank { degrees, frames: 1 },
            })?;
            watch(self)?;
        }
        Ok(())
    }

    pub fn swing(&mut self, cut: Cut) -> Result<()> {
        self.swing_watched(cut, |_| Ok(()))
    }

    /// Plans, lines up and swings.
    pub fn throw(&mut self) -> Result<()> {
        // The arm takes no reading in its first frame, which no person is quick enough to use.
        self.wait(1)?;
        let plan = self.plan()?;
        self.line_up(&plan.aim)?;
        self.swing(plan.cut)
    }

    /// Swings with the aim that the game has made.
    pub fn throw_as_child(&mut self) -> Result<()> {
        self.wait(1)?;
        self.swing(Cut::Straight)
    }

    /// Does the next sensible thing in a game, which may be to watch for a frame.
    pub fn act(&mut self) -> Result<()> {
        match self.screen() {
            _ if self.observe().aim.is_some() => self.throw(),
            "computer" if self.impatient => self.press(Button::B),
            "flight" | "report" | "match point" | "goal met" if self.impatient => {
                self.press(Button::A)
            }
            "flight" | "report" | "computer" | "match point" | "goal met" => self.wait(1),
            "replay" if self.impatient => self.press(Button::B),
            "replay" => self.wait(1),
            "winner" => self.decline_rematch(),
            "hand-off" | "hand-over" => self.read_result().and_then(|()| self.press(Button::A)),
            "raising" if self.impatient => self.press(Button::B),
            _ => self.wait(4).and_then(|()| self.press(Button::A)),
        }
    }

    /// Leaves the buttons alone on a card that follows play, so that it takes a press.
    pub fn read_result(&mut self) -> Result<()> {
        let is_result = matches!(
            self.screen(),
            "winner"
                | "drill result"
                | "daily result"
                | "endless result"
                | "hand-off"
                | "hand-over"
        );
        if is_result { self.wait_for(0.5) } else { Ok(()) }
    }

    /// Presses whichever button goes on from the card that ends a game.
    pub fn decline_rematch(&mut self) -> Result<()> {
        self.read_result()?;
        let offers_one = self.observe().row.is_some_and(|(offer, _)| offer == "REMATCH");
        self.press(if offers_one { Button::B } else { Button::A })
    }

    pub fn play_until(&mut self, done: impl Fn(&Self) -> bool) -> Result<()> {
        let mut has_begun = false;
        for decision in 0..MOST_DECISIONS {
            if done(self) {
                return Ok(());
            }
            // Cards and questions may come before the game does.
            let is_on = self.observe().game.is_some();
            has_begun |= is_on || decision > MOST_PRESSES;
            ensure!(is_on || !has_begun, "the game ended too soon, at `{}`", self.screen());
            self.act()?;
        }
        bail!("the game goes on for ever, at `{}`", self.screen())
    }

    pub fn play_to(&mut self, screen: &str) -> Result<()> {
        self.play_until(|player| player.screen() == screen)
    }
}

/// With no batons to follow, a throw-in is for the kubbs that already stand, wherever they are.
pub(crate) fn joining_the_group(game: &Game, tactics: Tactics) -> Tactics {
    let group = game.with_role(PieceRole::Field(game.defender()));
    let first = group.iter().find_map(|kubb| game.layout()[kubb]);
    match first.filter(|_| game.batons().total == 0) {
        Some(kubb) => Tactics { throw_in_spot: game.attacker().view(kubb.spot()), ..tactics },
        None => tactics,
    }
}
