//! From the release until all is still: the cameras, the slow motion and the bursts.

use super::highlight::{self, Highlight};
use super::{Arena, Situation, Tick, follow_through, playback, result_flag, yard_camera};
use crate::base::math;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::{Magnitude, Metres, Offset, Seconds, Spot};
use crate::base::time::Millis;
use crate::hud::{Flag, Key, PowerChip};
use crate::layout::{REPLAY_FLAG, RESULT_FLAG};
use crate::physics::{Conditions, Launch, Simulation};
use crate::stage::FrameKind;
use crate::throw::Throw;
use crate::view::{Burst, Camera, Hit, Marking, framing};
use crate::world::pieces::{Kind, Piece, PieceSet};

const SLOW: f32 = 0.17;
/// Time slows over this long before a hit, and picks up over this long after its burst.
const SLOWING: Seconds = 0.14;
const QUICKENING: Millis = 400;
/// This long after the landing or the hit, what still rolls is hurried along.
const INTEREST: Seconds = 0.7;
const HURRY: f32 = 2.5;
/// A piece that wobbles is watched at this pace, through stops of this length, for at most so long.
const WOBBLE_PACE: f32 = 0.6;
const WOBBLE_REST: Seconds = 0.15;
const LONGEST_WOBBLE: Seconds = 0.9;
/// A baton has missed once it is this far past its target, or has been down this long.
const MISSED: (Metres, Seconds) = (0.2, 0.5);
/// The result stays up this long once all is still, and then while the game is saved.
const LINGER: Millis = 220;
/// The camera goes no further than this after a piece that is knocked away.
const CHASE: Metres = 1.3;
const CHASE_HALF_LIFE: Millis = 180;
/// Time slows when the physics is less than this far ahead.
const EASY_LEAD: Seconds = 0.25;
/// The same before the landing is known, when only a pile that has lost its support can slow it.
const LEAD_IN_THE_AIR: Seconds = 0.06;
const EFFORT_AT_RELEASE: u32 = 3500;
/// The thumb that made the throw may still be pressing.
const DEAF_AFTER_RELEASE: Seconds = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landed {
    Watched,
    Skipped,
    ReplayWanted,
}

#[derive(Clone, Copy, Debug)]
struct Wobble {
    piece: Piece,
    began: Seconds,
    last_moved: Seconds,
}

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub throw: Throw,
    /// What a miss is measured from.
    target: Spot,
    aim_camera: Camera,
    /// In the pose buffer.
    time: Seconds,
    /// When the camera set off, which is once the physics has found the landing.
    set_off: Seconds,
    coming: Option<Highlight>,
    /// The latest burst, and how long ago it began.
    shown: Option<(Highlight, Millis)>,
    wobble: Option<Wobble>,
    /// Since the piece left the arm on the stage, if it did.
    since_release: Option<Millis>,
    has_begun: bool,
    still_for: Millis,
    cut_short: Option<Landed>,
}

impl Flight {
    /// Throws `piece` into the stage's layout.
    #[inline(never)]
    pub fn begin(
        tick: &mut Tick,
        Arena { stage, simulation }: &mut Arena,
        piece: Piece,
        throw: &Throw,
        target: Spot,
        conditions: Conditions,
    ) -> Self {
        let launch = Launch::onto(&throw.delivery, throw.lift);
        simulation.start(&stage.scene.layout, piece, &launch, conditions);
        // This frame repaints little, so the physics gets a start.
        if stage.is_at_rest() {
            simulation.advance(EFFORT_AT_RELEASE);
        }
        tick.sound(Sound::Whoosh);
        tick.flying();
        Self {
            throw: *throw,
            target,
            aim_camera: stage.scene.camera,
            time: 0.0,
            set_off: 0.0,
            coming: None,
            shown: None,
            wobble: None,
            since_release: None,
            has_begun: false,
            still_for: 0,
            cut_short: None,
        }
    }

    /// Has the piece start from the arm on the stage.
    pub const fn leave_hand(&mut self) {
        self.since_release = Some(0);
    }

    /// Ends it as soon as the physics has, with the same outcome.
    pub fn skip(&mut self) {
        self.cut_short.get_or_insert(Landed::Skipped);
    }

    #[inline(never)]
    pub fn update(
        &mut self,
        tick: &mut Tick,
        arena: &mut Arena,
        situation: &dyn Situation,
    ) -> Option<Landed> {
        if !core::mem::replace(&mut self.has_begun, true) {
            arena.stage.clear();
            arena.stage.scene.marking = Marking::None;
            arena.stage.values.chip = Some(PowerChip::new(self.throw.power, None));
        }
        arena.run_ahead();
        if tick.input.pushed.any() && self.time > DEAF_AFTER_RELEASE {
            let replay = tick.input.pushed.has(Button::B);
            self.cut_short = Some(if replay { Landed::ReplayWanted } else { Landed::Skipped });
        }
        let falling = situation.falling(self.throw.legality(), &arena.simulation);
        self.look_ahead(&arena.simulation, situation, falling);

        let before = self.time;
        let stalled = self.advance_time(tick, &arena.simulation);
        if arena.simulation.landing().is_none() {
            self.set_off = self.time;
        }
        playback::show(arena, self.time);
        playback::sound(tick, arena, before, self.time);
        self.move_camera(tick, arena);
        if let Some(age) = &mut self.since_release {
            follow_through::let_go(arena, self.time, tick.age(age));
        }
        self.show_burst(tick, arena, situation, falling);
        self.show_result(arena, situation, falling);
        // The bursts are drawn for 30 frames a second, and the slow motion round them matches.
        if self.calm() >= 1.0 {
            tick.flying();
        }
        if stalled {
            tick.frame_kind(FrameKind::Stalled);
        }

        let finished = arena.simulation.is_finished();
        if finished && self.time >= arena.simulation.recorded() && arena.stage.burst.is_none() {
            tick.age(&mut self.still_for);
        }
        let over = self.cut_short.or((self.still_for > LINGER).then_some(Landed::Watched));
        over.filter(|_| finished)
    }

    fn is_bursting(&self) -> bool {
        self.shown.is_some_and(|(_, age)| age < Burst::DURATION)
    }

    fn is_wobbling(&self) -> bool {
        self.wobble.is_some_and(|Wobble { began, last_moved, .. }| {
            self.time < (last_moved + WOBBLE_REST).min(began + LONGEST_WOBBLE)
        })
    }

    #[inline(never)]
    fn look_ahead(
        &mut self,
        simulation: &Simulation,
        situation: &dyn Situation,
        falling: PieceSet,
    ) {
        if self.is_bursting() {
            return;
        }
        self.coming =
            highlight::next(simulation, situation, falling, self.shown.map(|(it, _)| it.hit));
        let at_stake = situation.targets().union(situation.forbidden());
        if let Some(piece) = highlight::wobbling(simulation, at_stake, self.time) {
            let began = self.wobble.map_or(self.time, |wobble| wobble.began);
            self.wobble = Some(Wobble { piece, began, last_moved: self.time });
        }
    }

    /// From 0 in the slow motion at a hit, to 1 and more away from any.
    fn calm(&self) -> f32 {
        let before = self.coming.map_or(1.0, |coming| (coming.time - self.time) / SLOWING);
        let since = |age: Millis| age.saturating_sub(Burst::DURATION) as f32 / QUICKENING as f32;
        before.min(self.shown.map_or(1.0, |(_, age)| since(age)))
    }

    /// How fast the picture runs, where 1 is life.
    fn pace(&self, simulation: &Simulation) -> f32 {
        let last_news = match (self.coming.or(self.shown.map(|(it, _)| it)), simulation.landing()) {
            (Some(highlight), _) => highlight.time,
            (_, landing) => landing.map_or(f32::MAX, |landing| landing.time),
        };
        let dullness = math::ease((self.time - last_news - INTEREST) / INTEREST);
        let usual = if self.is_wobbling() { WOBBLE_PACE } else { math::lerp(1.0, HURRY, dullness) };
        let pace = math::lerp(SLOW, usual, math::ease(self.calm()));
        // A tower, a heap or a run of dominoes can take longer to work out than to fall. It is shown
        // in slow motion rather than in jerks.
        let lead = simulation.recorded() - self.time;
        match simulation.landing() {
            _ if simulation.is_finished() || lead <= 0.0 => pace,
            Some(_) => pace.min(lead / EASY_LEAD),
            None => pace.min(lead / LEAD_IN_THE_AIR),
        }
    }

    /// Says whether the physics held it back.
    fn advance_time(&mut self, tick: &Tick, simulation: &Simulation) -> bool {
        let wanted = self.time + self.pace(simulation) * tick.seconds();
        let next = wanted.min(simulation.recorded());
        if let Some((_, age)) = &mut self.shown {
            tick.age(age);
        }
        self.time = match self.coming.take_if(|coming| next >= coming.time) {
            // One frame shows the very contact.
            Some(highlight) => {
                self.shown = Some((highlight, 0));
                highlight.time.max(self.time)
            }
            None => next,
        };
        next < wanted && !simulation.is_finished()
    }

    fn move_camera(&self, tick: &mut Tick, arena: &mut Arena) {
        let highlight = self.coming.or(self.shown.map(|(shown, _)| shown));
        if !arena.simulation.yard().is_pitch() {
            let start = (&self.aim_camera, self.heading());
            return yard_camera::follow(tick, arena, start, highlight, self.set_off..self.time);
        }
        let (simulation, scene) = (&arena.simulation, &mut arena.stage.scene);
        let thrown = simulation.thrown();
        let Some(pose) = scene.layout[thrown] else { return };
        let (landing, heading) = (simulation.landing(), self.heading());
        let first_stop = landing.map_or(self.throw.delivery.to, |landing| landing.point.xy());
        let watched = first_stop.lerp(highlight.map_or(first_stop, |it| it.point.xy()), 0.7);
        let arrival = landing.map_or(f32::MAX, |landing| landing.time);
        if self.time < arrival {
            let impact = framing::impact(thrown.kind(), watched, heading);
            let share = (self.time - self.set_off) / (arrival - self.set_off);
            scene.camera = framing::following(&self.aim_camera, &impact, share, pose.centre);
            return tick.frame_kind(FrameKind::Flight);
        }
        // Then it drifts after whatever the eye follows: the piece that was struck, or thrown.
        let struck = highlight.map(|it| it.piece).or(self.wobble.map(|wobble| wobble.piece));
        let (followed, share) = match (struck.and_then(|piece| scene.layout[piece]), thrown.kind())
        {
            (Some(struck), _) => (struck, 0.7),
            (None, Kind::Kubb) => (pose, 1.0),
            (None, _) => (pose, 0.35),
        };
        let away = (followed.spot() - watched) * share;
        let goal = watched + away.unit_or(away) * away.magnitude().min(CHASE);
        let camera = framing::impact(thrown.kind(), goal, heading);
        scene.camera.chase(&camera, tick.elapsed, CHASE_HALF_LIFE);
        tick.frame_kind(FrameKind::Impact);
    }

    fn heading(&self) -> Offset {
        (self.throw.delivery.to - self.throw.delivery.from).unit_or(Offset::new(0.0, 1.0))
    }

    fn show_burst(
        &self,
        tick: &mut Tick,
        arena: &mut Arena,
        situation: &dyn Situation,
        falling: PieceSet,
    ) {
        arena.stage.burst = self.shown.filter(|_| self.is_bursting()).map(|(highlight, age)| {
            let has_word = (Burst::WORD_AT..Burst::WORD_AT + tick.elapsed).contains(&age);
            if has_word && matches!(highlight.hit, Hit::Double { .. }) {
                tick.sound(Sound::Double);
            }
            let down = highlight::count_down(&arena.simulation, falling, self.time);
            highlight.burst(tick, situation, down, age)
        });
    }

    /// Each word waits for what it reports.
    fn show_result(
        &self,
        Arena { stage, simulation }: &mut Arena,
        situation: &dyn Situation,
        falling: PieceSet,
    ) {
        let Some(landing) = simulation.landing().filter(|it| self.time >= it.time) else { return };
        let down = |pieces| highlight::count_down(simulation, pieces, self.time);
        let label = match simulation.thrown().kind() {
            _ if down(falling.intersection(situation.forbidden())) > 0 => Some(situation.blunder()),
            _ if down(falling.intersection(PieceSet::of(&[Piece::KING]))) > 0 => Some("KING DOWN"),
            Kind::Kubb => Some(result_flag::throw_in_label(&self.throw)),
            _ if !falling.is_empty() => result_flag::hit_label(down(falling)),
            _ if !self.has_missed(simulation, landing.time) => None,
            _ if self.wobble.is_some() && self.throw.fault.is_none() => Some("STILL UP"),
            _ => Some(result_flag::miss_label(&self.throw, self.target)),
        };
        let Some(flag) = label.map(|label| Flag::new(&RESULT_FLAG, label)) else { return };
        let chip = PowerChip::new(self.throw.power, Some(self.throw.needle));
        let result = if falling.is_empty() { flag } else { flag.urgent() };
        let replay = Flag::new(&REPLAY_FLAG, "REPLAY").with_key(Key::B);
        stage.values.keep(|values| &mut values.chip, Some(chip));
        stage.values.keep(|values| &mut values.result, Some(result));
        stage.values.keep(|values| &mut values.cut, Some(replay));
    }

    /// Whether the player can see that nothing more will fall.
    fn has_missed(&self, simulation: &Simulation, landing: Seconds) -> bool {
        let baton = simulation.pose(simulation.thrown(), self.time);
        let is_past =
            baton.is_some_and(|it| (it.spot() - self.target).dot(self.heading()) > MISSED.0);
        let is_spent = is_past || self.time > landing + MISSED.1;
        simulation.is_finished()
            && (self.time >= simulation.recorded() || is_spent && !self.is_wobbling())
    }
}
