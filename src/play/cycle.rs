//! The steps of a throw, in order. Between them the screen has its say.

use super::computer::ComputerThrow;
use super::flight::{Flight, Landed};
use super::news::News;
use super::people::PitchPeople;
use super::position::{self, set_stage};
use super::punishing::Punishing;
use super::raising::Raising;
use super::replay::{Leaving, Replay};
use super::report::{self, Report};
use super::{
    Aiming, Arena, Contest, Guide, Happening, Rest, Situation, Thrower, Tick, follow_through,
};
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::{Metres, Spot};
use crate::base::text;
use crate::base::time::Millis;
use crate::hud::{Notice, Pips, Rail};
use crate::physics::{Delivery, Loft};
use crate::rules::{Game, Lie, Phase};
use crate::stage::FrameKind;
use crate::throw::{Aim, ArmStage, Lineup, Recoil, Throw};
use crate::view::{Marking, framing};
use crate::world::pieces::{Kind, PieceSet};
use crate::world::pitch::Side;

/// A press this soon in a pause was meant for the flight.
const DEAF_IN_PAUSE: Millis = 200;
const PAUSE_CAMERA_HALF_LIFE: Millis = 104;

/// A throw, once the rules have judged it.
#[derive(Clone, Copy, Debug)]
pub struct Judged {
    pub throw: Throw,
    pub felled: PieceSet,
    /// Of a thrown kubb.
    pub lie: Option<Lie>,
}

/// When the screen has its say.
#[derive(Clone, Copy, Debug)]
pub enum Beat {
    /// A player's piece is away. The cycle goes on by itself.
    Swung(Throw),
    /// Any ruling is about to be told. The cycle goes on by itself.
    Judged(Judged),
    /// All is told, and the cycle waits to be given its next step.
    Told { replayed: bool },
    /// A pause, a replay or a raising has ended, and the cycle waits likewise.
    Ready,
}

/// There is no heap to box the larger steps on.
#[allow(clippy::large_enum_variant)]
enum CycleStep {
    Aiming(Aiming),
    Computer(ComputerThrow),
    /// After a computer's throw, in place of a report.
    Held {
        left: Millis,
    },
    Flight(Flight),
    Report(Report),
    Replay {
        replay: Replay,
        then: Beat,
    },
    Pause {
        left: Millis,
    },
    Raising(Raising),
    Punishing(Punishing),
}

/// How the game stood at the throw that is in the pose buffer.
#[derive(Clone, Copy)]
struct LastThrow {
    side: Side,
    advantage_line: Option<Metres>,
}

impl LastThrow {
    fn of(situation: &dyn Situation) -> Self {
        Self { side: situation.side(), advantage_line: situation.advantage_line() }
    }
}

pub struct Cycle {
    step: CycleStep,
    last: Option<LastThrow>,
    /// Since the cycle last took something up.
    age: Millis,
    people: PitchPeople,
    recoil: Option<Recoil>,
    /// A press cut the last flight short, so the next view comes at once.
    is_hurried: bool,
    /// Of the person who is aiming.
    prefers_buttons: bool,
    /// Where the last piece came down. It is marked while another of its kind is aimed.
    pub landing: Option<(Kind, Spot)>,
}

impl Cycle {
    pub const fn new() -> Self {
        Self {
            step: CycleStep::Pause { left: 0 },
            last: None,
            age: 0,
            people: PitchPeople::new(),
            recoil: None,
            is_hurried: false,
            prefers_buttons: false,
            landing: None,
        }
    }

    /// Forgets all but where the last piece came down.
    pub const fn start_again(&mut self) {
        (self.step, self.last, self.people) =
            (CycleStep::Pause { left: 0 }, None, PitchPeople::new());
    }

    /// While a player is lining up or swinging.
    pub const fn aiming(&self) -> Option<&Aiming> {
        if let CycleStep::Aiming(aiming) = &self.step { Some(aiming) } else { None }
    }

    pub const fn has_thrown(&self) -> bool {
        self.last.is_some()
    }

    /// A piece has left the hand, and is not yet judged.
    pub const fn is_in_flight(&self) -> bool {
        self.throw_in_air().is_some()
    }

    pub const fn step_name(&self) -> &'static str {
        match self.step {
            CycleStep::Aiming(_) => "aiming",
            CycleStep::Computer(_) | CycleStep::Held { .. } => "computer",
            CycleStep::Flight(_) => "flight",
            CycleStep::Report(_) | CycleStep::Pause { .. } => "report",
            CycleStep::Replay { .. } => "replay",
            CycleStep::Raising(_) => "raising",
            CycleStep::Punishing(_) => "punishing",
        }
    }

    /// Takes up the throw, raising or punishment that the rules want next.
    #[inline(never)]
    pub fn proceed(&mut self, tick: &mut Tick, arena: &mut Arena, contest: &mut dyn Contest) {
        self.take_up(tick, arena, contest);
        if core::mem::take(&mut self.is_hurried) {
            self.cut(tick, arena);
        }
    }

    /// The same, with a cut to the aim view rather than a glide.
    pub fn cut_in(&mut self, tick: &mut Tick, arena: &mut Arena, contest: &mut dyn Contest) {
        self.is_hurried = true;
        self.proceed(tick, arena, contest);
    }

    fn take_up(&mut self, tick: &mut Tick, arena: &mut Arena, contest: &mut dyn Contest) {
        set_stage(&mut arena.stage, contest);
        (self.age, self.recoil) = (0, None);
        if !self.has_thrown() {
            arena.stage.traces.clear();
        }
        tick.frame_kind(FrameKind::Change);
        if let Some(throw) = self.people.take_places(tick, &mut arena.stage, contest) {
            throw.show(tick, &mut arena.stage);
            self.step = CycleStep::Computer(throw);
            return;
        }
        self.step = match (contest.game().map(Game::phase), contest.situation().lineup()) {
            (_, Some(lineup)) => self.line_up(tick, arena, contest, lineup),
            (Some(Phase::Raise), _) => CycleStep::Raising(Raising::begin(contest)),
            (Some(Phase::Punish { kubb }), _) => Punishing::begin(&mut arena.stage, contest, kubb)
                .map_or(CycleStep::Pause { left: 0 }, CycleStep::Punishing),
            _ => CycleStep::Pause { left: 0 },
        };
    }

    fn cut(&self, tick: &mut Tick, arena: &mut Arena) {
        match &self.step {
            CycleStep::Aiming(aiming) => aiming.cut(&mut arena.stage),
            CycleStep::Computer(computer) => arena.stage.scene.camera = computer.camera,
            _ => return,
        }
        tick.rest(Rest::Now);
    }

    /// Sends off a throw that nobody swings for: a fixed one, or one that was left in the air.
    pub fn throw(
        &mut self,
        tick: &mut Tick,
        arena: &mut Arena,
        contest: &mut dyn Contest,
        throw: &Throw,
    ) {
        tick.effects.rest = None;
        if let CycleStep::Computer(computer) = &mut self.step {
            return computer.launch(tick, arena, contest, throw);
        }
        let Delivery { from, to, .. } = throw.delivery;
        let aim = self.aiming().map_or(Aim { from, to, loft: Loft::Middle }, |aiming| aiming.aim);
        self.release(tick, arena, contest, throw, &aim);
    }

    /// Ends a flight as soon as the physics has, with the same outcome.
    pub fn hurry_flight(&mut self) {
        if let CycleStep::Flight(flight) = &mut self.step {
            flight.skip();
        }
        self.people.skip_turn();
    }

    /// Judges the throw in the air, whose physics must be finished, with no more of it shown.
    pub fn land_now(&mut self, arena: &mut Arena, contest: &mut dyn Contest) {
        if let Some(throw) = self.throw_in_air().copied() {
            self.judge(arena, contest, Landed::Skipped, &throw);
        }
    }

    pub const fn throw_in_air(&self) -> Option<&Throw> {
        match &self.step {
            CycleStep::Flight(flight) => Some(&flight.throw),
            CycleStep::Computer(computer) => computer.throw.as_ref(),
            _ => None,
        }
    }

    /// The screen is taking this long over something of its own, which a computer makes up for.
    pub const fn hold_up(&mut self, time: Millis) {
        self.people.hold_up_turn(time);
    }

    /// Lets the arm down.
    fn cancel_swing(&mut self) {
        if let CycleStep::Aiming(aiming) = &mut self.step {
            aiming.arm.cancel();
        }
    }

    /// Holds the picture for a time, or until a press. B replays the throw.
    pub const fn pause(&mut self, tick: &mut Tick, time: Millis) {
        tick.ignore_presses_for(DEAF_IN_PAUSE);
        self.step = CycleStep::Pause { left: time };
    }

    /// A pause with a notice in it.
    pub fn announce(&mut self, tick: &mut Tick, arena: &mut Arena, notice: Notice, time: Millis) {
        arena.stage.clear();
        arena.stage.values.notice = Some(notice);
        tick.sound(Sound::MenuConfirm);
        self.pause(tick, time);
    }

    /// Shows the last throw again until B is pressed.
    pub fn replay(&mut self, arena: &mut Arena, contest: &dyn Contest) {
        self.begin_replay(arena, contest, Leaving::ByB, Beat::Ready);
    }

    /// Shows it once through, unless the player takes it in hand.
    pub fn replay_unasked(&mut self, arena: &mut Arena, contest: &dyn Contest) {
        self.begin_replay(arena, contest, Leaving::Unasked, Beat::Ready);
    }

    #[inline(never)]
    pub fn update(
        &mut self,
        tick: &mut Tick,
        arena: &mut Arena,
        contest: &mut dyn Contest,
    ) -> Option<Beat> {
        if tick.interrupted {
            self.cancel_swing();
        }
        match &mut self.step {
            CycleStep::Aiming(_) => self.aim(tick, arena, contest),
            CycleStep::Computer(computer) => {
                let throw = self.people.play(tick, arena, contest, computer)?;
                self.last = Some(LastThrow::of(contest.situation()));
                tick.changed();
                // The computer would throw the same again, so a reset loses little here.
                tick.rest(Rest::IfOverdue);
                Some(Beat::Judged(self.judge(arena, contest, Landed::Skipped, &throw)))
            }
            CycleStep::Held { left } => {
                *left = if tick.input.pushed.any() { 0 } else { left.saturating_sub(tick.elapsed) };
                self.people.hold(tick, &mut arena.stage);
                (*left == 0).then_some(Beat::Told { replayed: false })
            }
            CycleStep::Flight(flight) => {
                if let Some(recoil) = &mut self.recoil
                    && let Thrower::Human(player) = contest.thrower()
                {
                    recoil.follow(tick.input.crank_change, tick.elapsed, player.habit);
                }
                let landed = flight.update(tick, arena, contest.situation());
                self.people.watch(tick, &mut arena.stage);
                let (throw, landed) = (flight.throw, landed?);
                let judged = self.judge(arena, contest, landed, &throw);
                tick.changed();
                self.is_hurried = landed != Landed::Watched;
                if !self.is_hurried {
                    tick.rest(Rest::Now);
                }
                // A notice may come next, and must not lie over a baton that hangs in the air.
                if landed == Landed::Skipped {
                    position::show_pieces(&mut arena.stage.scene, contest);
                }
                Some(Beat::Judged(judged))
            }
            CycleStep::Report(report) => {
                self.people.hold(tick, &mut arena.stage);
                if report.update(tick, arena, contest)? != Landed::ReplayWanted {
                    return Some(Beat::Told { replayed: false });
                }
                self.begin_replay(arena, contest, Leaving::ByB, Beat::Told { replayed: true });
                None
            }
            CycleStep::Replay { replay, then } => {
                let is_over = replay.update(tick, arena, contest.cranks_reversed());
                // People stop when the throw does.
                if !arena.stage.is_scene_held() {
                    self.people.watch(tick, &mut arena.stage);
                }
                is_over.then(|| set_stage(&mut arena.stage, contest)).and(Some(*then))
            }
            CycleStep::Pause { left } => {
                *left = left.saturating_sub(tick.elapsed);
                let is_over = *left == 0 || tick.input.pushed.any();
                self.keep_landing_in_view(tick, arena);
                if tick.input.pushed.has(Button::B) {
                    self.replay(arena, contest);
                    return None;
                }
                is_over.then_some(Beat::Ready)
            }
            CycleStep::Raising(raising) => {
                let by_hand = raising.by_hand;
                let raise = |tick: &mut Tick| raising.update(tick, &mut arena.stage, contest);
                self.people.chore(tick, by_hand, raise).then_some(Beat::Ready)
            }
            CycleStep::Punishing(punishing) => {
                let by_hand = contest.raiser().is_some();
                let place = |tick: &mut Tick| punishing.update(tick, &mut arena.stage, contest);
                self.people.chore(tick, by_hand, place).then_some(Beat::Ready)
            }
        }
    }

    fn line_up(
        &mut self,
        tick: &Tick,
        arena: &mut Arena,
        contest: &mut dyn Contest,
        mut lineup: Lineup,
    ) -> CycleStep {
        let (stage, piece, walk) = (&mut arena.stage, lineup.piece, contest.situation().walk());
        lineup.line += contest.venue().head_start;
        if let Some((_, spot)) = self.landing.filter(|(kind, _)| *kind == piece.kind()) {
            stage.scene.marking = Marking::Landing(spot);
        }
        self.prefers_buttons = contest.prefers_buttons();
        let guide = (contest.thrower().is_child())
            .then(|| Guide::begin(contest.situation(), &mut lineup, contest.venue().conditions()));
        let Thrower::Human(player) = contest.thrower() else {
            return CycleStep::Pause { left: 0 };
        };
        let stance = player.stances.of_mut(piece.kind());
        if let Some(guide) = &guide {
            guide.line_up(&lineup, &stage.scene.layout, stance);
        }
        let mut aiming = Aiming::begin(stage, lineup, stance);
        aiming.take_up(tick, stage, walk, guide);
        aiming.arm.begin_at(tick.now, tick.input.docked || self.prefers_buttons);
        self.people.face(stage, &aiming);
        CycleStep::Aiming(aiming)
    }

    #[inline(never)]
    fn aim(
        &mut self,
        tick: &mut Tick,
        arena: &mut Arena,
        contest: &mut dyn Contest,
    ) -> Option<Beat> {
        let stage = &mut arena.stage;
        let CycleStep::Aiming(aiming) = &mut self.step else { return None };
        let conditions = contest.venue().conditions();
        tick.input.docked |= self.prefers_buttons;
        let Thrower::Human(player) = contest.thrower() else { return None };
        let released = aiming.update(tick, stage, player, conditions);
        self.people.await_throw(tick, stage, contest, aiming);
        // A remark lies where the arm does, so the arm comes up after it.
        self.age =
            if stage.values.remark.is_some() { 0 } else { self.age.saturating_add(tick.elapsed) };
        let wind = if released.is_some() { 0.0 } else { aiming.arm.angle() };
        follow_through::hold(stage, aiming.lineup.piece.kind(), wind, self.age);
        if aiming.arm.stage() != ArmStage::Resting && stage.is_at_rest() {
            arena.prepare(aiming.lineup.piece, conditions);
        }
        let (throw, aim) = (released?, aiming.aim);
        self.recoil = aiming.arm.recoil();
        self.release(tick, arena, contest, &throw, &aim);
        if let CycleStep::Flight(flight) = &mut self.step {
            flight.leave_hand();
        }
        Some(Beat::Swung(throw))
    }

    #[inline(never)]
    fn release(
        &mut self,
        tick: &mut Tick,
        arena: &mut Arena,
        contest: &mut dyn Contest,
        throw: &Throw,
        aim: &Aim,
    ) {
        let situation = contest.situation();
        let Some(Lineup { piece, .. }) = situation.lineup() else { return };
        let (target, conditions) = (position::meant(situation, aim), contest.venue().conditions());
        self.last = Some(LastThrow::of(situation));
        self.people.see_off(contest);
        self.step = CycleStep::Flight(Flight::begin(tick, arena, piece, throw, target, conditions));
        contest.release(throw);
        tick.note(Happening::Throw { by_computer: false });
    }

    #[inline(never)]
    fn judge(
        &mut self,
        arena: &mut Arena,
        contest: &mut dyn Contest,
        landed: Landed,
        throw: &Throw,
    ) -> Judged {
        let (simulation, game) = (&arena.simulation, contest.game());
        let (outcome, thrown) = (simulation.outcome(), simulation.thrown());
        let lie = game
            .filter(|_| thrown.kind() == Kind::Kubb)
            .map(|game| game.lie(thrown, &outcome.rest));
        let callout = game.and_then(|game| report::callout(game, simulation));
        if let (Some(_), Thrower::Human(player)) = (lie, contest.thrower()) {
            player.stances.follow_throw_ins();
        }
        let by_child = contest.thrower().is_child();
        let verdict = contest.judge(simulation, throw.legality());
        self.landing = simulation.landing().map(|landing| (thrown.kind(), landing.point.xy()));
        let stage = &mut arena.stage;
        self.step = match self.people.hear(stage, contest, News::of(&verdict, lie), &verdict) {
            Some(left) => CycleStep::Held { left },
            None => CycleStep::Report(Report::new(stage, landed, callout, &verdict, by_child)),
        };
        Judged { throw: *throw, felled: verdict.counted, lie }
    }

    /// The rules may have moved on from whose throw it was, so the stage is set back.
    fn begin_replay(
        &mut self,
        arena: &mut Arena,
        contest: &dyn Contest,
        leaving: Leaving,
        then: Beat,
    ) {
        let Some((last, replay)) =
            self.last.and_then(|it| Some((it, Replay::begin(arena, leaving)?)))
        else {
            self.step = CycleStep::Pause { left: 0 };
            return;
        };
        let (stage, rail) = (&mut arena.stage, contest.rail_of_replay(last.side));
        (stage.side, stage.scene.advantage_line) = (last.side, last.advantage_line);
        let pips = Pips { thrown: 0, total: 0, ..rail.pips };
        stage.values.rail = Some(Rail { pips, count: text!("REPLAY"), wind: None, ..rail });
        self.step = CycleStep::Replay { replay, then };
    }

    fn keep_landing_in_view(&self, tick: &Tick, arena: &mut Arena) {
        if let Some((_, spot)) = self.landing.filter(|_| arena.stage.values.notice.is_some()) {
            let camera = &mut arena.stage.scene.camera;
            camera.chase(
                &framing::above_notice(camera, spot),
                tick.elapsed,
                PAUSE_CAMERA_HALF_LIFE,
            );
        }
    }
}
