//! One throw of the computer's, watched over its shoulder with the camera still.
//!
//! The piece is thrown as soon as it is planned, so the physics runs ahead during the wind-up.

mod path;
mod turn;

pub use turn::{ComputerTurn, DEAF};

use super::highlight::{self, Highlight};
use super::news::News;
use super::{Arena, Contest, Happening, Situation, Thrower, Tick, playback, situation};
use crate::art::Looks;
use crate::base::platform::{Button, Input};
use crate::base::sound::Sound;
use crate::base::space::{Seconds, Spot};
use crate::base::time::Millis;
use crate::gfx::{Step, Tween};
use crate::hud::{Flag, Key};
use crate::layout::characters::{HURRY_FLAG, SKIP_FLAG, THROWERS_ENTRANCE, THROWERS_FEET};
use crate::physics::Launch;
use crate::rules::Game;
use crate::stage::{FrameKind, Role, Stage};
use crate::throw::Throw;
use crate::view::{Burst, Camera, Hit, NearPose, Overlay, Sight, framing};
use crate::world::pieces::{Kind, Piece};

const CAMERA_HALF_LIFE: Millis = 60;
/// The figure comes in from the side, and stands a moment to be seen.
const ENTRANCE: Tween = Tween::between(0, 330);
const INTRODUCTION: Millis = 800;
const LOOSE_TIME: Millis = 90;
/// After the landing, the picture runs at least this much faster than life.
const ROLLING_PACE: f32 = 1.2;
/// A burst is cut to this share of its time.
const BURST_SHARE: f32 = 0.75;

/// Whether the player wants the game's own raising or placing over with.
pub fn hurried(input: &Input) -> bool {
    input.held.has(Button::A) || input.pushed.has(Button::A)
}

/// How long each part of a throw is shown, at leisure.
struct ThrowTiming {
    /// The reaction to the throw before is still held.
    pause: Millis,
    sight: Millis,
    wound: Millis,
    flight: Millis,
    roll: Millis,
}

impl ThrowTiming {
    const fn of(kind: Kind) -> &'static Self {
        match kind {
            Kind::Kubb => &Self { pause: 130, sight: 130, wound: 200, flight: 520, roll: 340 },
            _ => &Self { pause: 280, sight: 220, wound: 330, flight: 620, roll: 520 },
        }
    }

    const fn release(&self) -> Millis {
        self.pause + self.sight + self.wound
    }

    const fn whole(&self) -> Millis {
        self.release() + self.flight + self.roll
    }
}

pub struct ComputerThrow {
    piece: Piece,
    looks: &'static Looks,
    pub camera: Camera,
    /// Once it is planned, and so in the air as far as the rules know.
    pub throw: Option<Throw>,
    aim: Option<Spot>,
    pose: NearPose,
    /// How far the introduction has come, in the first throw of a turn.
    entered: Millis,
    /// By [`ThrowTiming`].
    clock: Millis,
    /// In the pose buffer.
    time: Seconds,
    burst: Option<(Highlight, Millis)>,
    news: Option<News>,
}

impl ComputerThrow {
    /// `last` is the computer's own throw before this, if the turn has had one.
    pub fn begin(
        stage: &Stage,
        game: &Game,
        piece: Piece,
        looks: &'static Looks,
        last: Option<News>,
    ) -> Self {
        let ready = NearPose::Ready.holding(piece.kind());
        Self {
            piece,
            looks,
            // Where the next kubb of a group goes is not known until it is planned.
            camera: match (piece.kind(), last) {
                (Kind::Kubb, Some(_)) => stage.scene.camera,
                _ => view(game, piece, None),
            },
            throw: None,
            aim: None,
            pose: last.and_then(reaction).unwrap_or(ready),
            entered: if last.is_some() { INTRODUCTION } else { 0 },
            clock: 0,
            time: 0.0,
            burst: None,
            news: None,
        }
    }

    /// Sends the piece off, unseen until the figure lets go of it.
    #[inline(never)]
    pub fn launch(
        &mut self,
        tick: &mut Tick,
        Arena { stage, simulation }: &mut Arena,
        contest: &mut dyn Contest,
        throw: &Throw,
    ) {
        let conditions = contest.venue().conditions();
        simulation.start(&stage.scene.layout, self.piece, &Launch::of(&throw.delivery), conditions);
        if let Some(game) = contest.game() {
            self.camera = view(game, self.piece, self.aim.or(Some(throw.delivery.to)));
        }
        self.throw = Some(*throw);
        contest.release(throw);
        tick.note(Happening::Throw { by_computer: true });
    }

    /// Plays a frame, and gives the throw once all of it has been shown.
    #[inline(never)]
    pub fn update(
        &mut self,
        tick: &mut Tick,
        arena: &mut Arena,
        contest: &mut dyn Contest,
        turn: &mut ComputerTurn,
    ) -> Option<Throw> {
        let (timing, elapsed) = (ThrowTiming::of(self.piece.kind()), turn.advance(tick));
        tick.frame_kind(if self.throw.is_some() { FrameKind::Flight } else { FrameKind::Thinking });
        match self.throw {
            None => self.think(tick, arena, contest),
            Some(_) => arena.run_ahead_from_afar(),
        }
        let before = self.clock;
        if self.entered < INTRODUCTION {
            self.entered += elapsed;
        } else {
            self.clock += elapsed;
        }
        // The arm stays back until the physics has found the landing.
        let simulation = &arena.simulation;
        let landing = simulation.landing().map(|landing| landing.time);
        let landing = landing.or(simulation.is_finished().then(|| simulation.recorded()));
        let mut is_over = false;
        match self.throw.zip(landing).filter(|_| self.clock >= timing.release()) {
            None => self.wind_up(&mut arena.stage, timing),
            Some((throw, landing)) => {
                if before < timing.release() && !turn.is_skipping() {
                    tick.sound(Sound::Whoosh);
                }
                let since = self.time;
                is_over = self.fly(arena, timing, landing);
                if !turn.is_skipping() {
                    playback::sound(tick, arena, since, self.time);
                }
                let game = contest.game()?;
                is_over &= self.show_hits(tick, arena, game, &throw, elapsed);
                self.react(arena, game, &throw, timing);
            }
        }
        if self.throw.is_some() && arena.stage.burst.is_none() {
            tick.flying();
        }
        self.show(tick, &mut arena.stage);
        self.throw.filter(|_| is_over)
    }

    /// Puts up the figure, and the ways to hurry it.
    pub fn show(&self, tick: &Tick, stage: &mut Stage) {
        stage.scene.camera.chase(&self.camera, tick.elapsed, CAMERA_HALF_LIFE);
        let to_come = THROWERS_ENTRANCE as f32 * (1.0 - ENTRANCE.eased(self.entered));
        let at = THROWERS_FEET - Step::new(to_come as i32, 0);
        stage.cast.show(Role::Thrower, Overlay { cel: self.pose.of(self.looks), at });
        stage.values.result = Some(Flag::new(&HURRY_FLAG, "HURRY").with_key(Key::A));
        stage.values.prompt = Some(Flag::new(&SKIP_FLAG, "SKIP").with_key(Key::B));
    }

    #[inline(never)]
    fn think(&mut self, tick: &mut Tick, arena: &mut Arena, contest: &mut dyn Contest) {
        let conditions = contest.venue().conditions();
        let Thrower::Computer(opponent, game) = contest.thrower() else { return };
        self.aim = opponent.think(game, conditions).map(|plan| plan.aim.to);
        if let Some(throw) = self.aim.and_then(|_| opponent.throw(game, conditions)) {
            self.launch(tick, arena, contest, &throw);
        }
    }

    fn wind_up(&mut self, stage: &mut Stage, timing: &ThrowTiming) {
        self.clock = self.clock.min(timing.release() - 1);
        if let Some(age) = self.clock.checked_sub(timing.pause) {
            let pose = if age < timing.sight { NearPose::Sight } else { NearPose::Wound };
            self.pose = pose.holding(self.piece.kind());
            stage.sight = self.aim.map(|at| Sight::on_ground(None, at));
        }
    }

    /// Says whether the pieces are shown at rest.
    fn fly(&mut self, arena: &mut Arena, timing: &ThrowTiming, landing: Seconds) -> bool {
        let age = self.clock - timing.release();
        let (end, is_finished) = (arena.simulation.recorded(), arena.simulation.is_finished());
        let share = age as f32 / timing.flight as f32;
        let wanted = match age.checked_sub(timing.flight) {
            None => landing * share,
            // What rolls on for long is caught up with at the end.
            Some(rolled) => {
                let late = rolled as f32 / timing.roll as f32;
                let steady = rolled as f32 * 0.001 * ROLLING_PACE;
                landing + steady.max((end - landing) * late * late * late)
            }
        };
        self.time = wanted.min(end).max(self.time);
        playback::show(arena, self.time);
        if share < 1.0 {
            path::show(arena, share, landing);
            self.pose = if age < LOOSE_TIME { NearPose::Loose } else { NearPose::Follow };
        }
        arena.stage.sight = None;
        is_finished && self.time >= end && self.clock >= timing.whole()
    }

    /// Says whether the bursts are over.
    #[inline(never)]
    fn show_hits(
        &mut self,
        tick: &mut Tick,
        Arena { stage, simulation }: &mut Arena,
        game: &Game,
        throw: &Throw,
        elapsed: Millis,
    ) -> bool {
        if let Some((_, age)) = &mut self.burst {
            *age += (elapsed as f32 / BURST_SHARE) as Millis;
        }
        let falling = game.falling(throw.legality(), simulation);
        let next = highlight::next(simulation, game, falling, self.burst.map(|(it, _)| it.hit));
        if let Some(highlight) = next.filter(|next| next.time <= self.time) {
            self.burst = Some((highlight, 0));
            if matches!(highlight.hit, Hit::Double { .. }) {
                tick.sound(Sound::Double);
            }
        }
        stage.burst = self.burst.filter(|&(_, age)| age < Burst::DURATION).map(|(it, age)| {
            it.burst(tick, game, highlight::count_down(simulation, falling, self.time), age)
        });
        stage.burst.is_none()
    }

    /// The figure knows no more than the picture shows.
    #[inline(never)]
    fn react(&mut self, arena: &Arena, game: &Game, throw: &Throw, timing: &ThrowTiming) {
        let simulation = &arena.simulation;
        let is_plain = self.clock + timing.roll / 3 >= timing.whole();
        if self.news.is_none() && is_plain && simulation.is_finished() {
            let outcome = simulation.outcome();
            let lie =
                (self.piece.kind() == Kind::Kubb).then(|| game.lie(self.piece, &outcome.rest));
            let verdict = game.preview(outcome, throw.legality()).ok();
            self.news = verdict.map(|verdict| News::of(&verdict, lie));
        }
        let seen = match (self.news, self.burst.map(|(it, _)| it.hit)) {
            (Some(News::Hit | News::Double) | None, Some(Hit::Clean)) => Some(News::Hit),
            (None, Some(Hit::Double { .. })) => Some(News::Double),
            (Some(News::Hit | News::Double | News::Win | News::Disaster), None) => None,
            (news, _) => news,
        };
        self.pose = seen.and_then(reaction).unwrap_or(self.pose);
    }
}

const fn reaction(news: News) -> Option<NearPose> {
    match news {
        News::Routine => None,
        News::Hit | News::Tight => Some(NearPose::Pleased),
        News::Miss | News::Out => Some(NearPose::Vexed),
        News::Double | News::Win => Some(NearPose::Elated),
        News::Blunder | News::Disaster => Some(NearPose::Aghast),
    }
}

/// From the middle of the line, so that the view holds still while the computer walks along it.
fn view(game: &Game, piece: Piece, aim: Option<Spot>) -> Camera {
    let (side, layout) = (game.attacker(), game.layout());
    let stance = Spot::new(0.0, game.throwing_line());
    let lineup = situation::lineup(game, piece);
    let usual = crate::throw::Stances::OPENING.of(piece.kind()).aim(&lineup).to;
    if piece.kind() == Kind::Kubb {
        return framing::throw_in(side, stance, layout, aim.unwrap_or(usual));
    }
    let target = lineup.targets.iter().find_map(|target| Some(layout[target]?.spot()));
    framing::aim(side, stance, layout, lineup.targets, target.or(aim).unwrap_or(usual))
}
