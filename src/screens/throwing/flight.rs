//! From the release until all is still: the cameras, the slow motion and the bursts.

use super::playback;
use crate::base::math;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::{Magnitude, Metres, Offset, Seconds, Spot};
use crate::hud::{Flag, Key, PowerChip};
use crate::layout::{REPLAY_FLAG, RESULT_FLAG};
use crate::physics::{Conditions, FRAME_EFFORT, Impact, Launch};
use crate::screens::Context;
use crate::stage::FrameKind;
use crate::throw::{Fault, Throw};
use crate::view::{Burst, Camera, Hit, Marking, framing};
use crate::world::pieces::{Kind, Outcome, Piece, PieceSet};

const FRAME: Seconds = 1.0 / 30.0;
const BURST_FRAMES: u8 = (Burst::DURATION / 33) as u8;
const WORD_FRAME: u8 = (Burst::WORD_AT / 33) as u8;
const SLOW: f32 = 0.17;
/// Time slows over this long before a hit, and picks up over these frames after the burst.
const SLOWING: Seconds = 0.14;
const QUICKENING_FRAMES: f32 = 12.0;
/// This long after the landing or the hit, what still rolls is hurried along.
const INTEREST: Seconds = 0.7;
const HURRY: f32 = 2.5;
/// Frames for which the result stays up once all is still.
const LINGER: u8 = 10;
/// The camera goes no further than this after a piece that is knocked away.
const CHASE: Metres = 1.3;
/// A needle within this of the middle moves a throw from 8 m by under 3 cm.
const STRAIGHT: f32 = 0.1;
/// The thumb that made the throw may still be pressing.
const DEAF_AFTER_RELEASE: Seconds = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landed {
    Watched,
    Skipped,
    ReplayWanted,
}

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    throw: Throw,
    /// What a miss is measured from.
    target: Spot,
    aim_camera: Camera,
    time: Seconds,
    hit: Option<(Hit, Impact)>,
    /// Since the hit showed.
    hit_frames: Option<u8>,
    still_frames: u8,
    cut_short: Option<Landed>,
}

impl Flight {
    /// Throws `piece` into the stage's layout.
    #[inline(never)]
    pub fn begin(
        cx: &mut Context,
        piece: Piece,
        throw: &Throw,
        target: Spot,
        wind: Offset,
    ) -> Self {
        let stage = &mut *cx.stage;
        let conditions = Conditions { surface: stage.scene.ground.surface(), wind };
        cx.simulation.start(&stage.scene.layout, piece, &Launch::of(&throw.delivery), conditions);
        // This frame has little to draw, and a heap of leaners takes a slice to try.
        cx.simulation.advance(FRAME_EFFORT);
        stage.clear();
        stage.scene.marking = Marking::None;
        stage.values.chip = Some(PowerChip::new(throw.power, throw.needle));
        stage.values.result = Some(Flag::new(&RESULT_FLAG, swing_label(throw, piece.kind())));
        let aim_camera = stage.scene.camera;
        cx.sound(Sound::Whoosh);
        Self {
            throw: *throw,
            target,
            aim_camera,
            time: 0.0,
            hit: None,
            hit_frames: None,
            still_frames: 0,
            cut_short: None,
        }
    }

    /// Ends it as soon as the physics has, with the same outcome.
    pub fn skip(&mut self) {
        self.cut_short.get_or_insert(Landed::Skipped);
    }

    /// Plays a frame. `falling` says which pieces an outcome fells, and so what earns a burst.
    #[inline(never)]
    pub fn update(
        &mut self,
        cx: &mut Context,
        falling: &dyn Fn(&Context, &Outcome) -> PieceSet,
    ) -> Option<Landed> {
        if !cx.simulation.is_finished() {
            cx.simulation.advance(FRAME_EFFORT);
        }
        if self.hit_frames.is_none_or(|frames| frames < WORD_FRAME) {
            self.hit = playback::decisive_hit(cx.simulation, falling(cx, cx.simulation.outcome()));
        }
        if cx.input.pushed.any() && self.time > DEAF_AFTER_RELEASE {
            let replay = cx.input.pushed.has(Button::B);
            self.cut_short = Some(if replay { Landed::ReplayWanted } else { Landed::Skipped });
        }

        let before = self.time;
        let stalled = self.advance_time(cx);
        playback::show(cx.stage, cx.simulation, self.time);
        playback::sound(cx, before, self.time);
        self.move_camera(cx);
        self.show_result(cx);
        if stalled {
            cx.frame_kind(FrameKind::Stalled);
        }

        let finished = cx.simulation.is_finished();
        self.still_frames +=
            u8::from(finished && self.time >= cx.simulation.recorded() && cx.stage.burst.is_none());
        let over = self.cut_short.or((self.still_frames > LINGER).then_some(Landed::Watched));
        over.filter(|_| finished)
    }

    /// Says whether the physics held it back.
    fn advance_time(&mut self, cx: &Context) -> bool {
        let landing = cx.simulation.landing().map_or(f32::MAX, |landing| landing.time);
        let hit = self.hit.map(|(_, impact)| impact.time);
        let pace = match (hit, self.hit_frames) {
            (_, Some(frames)) => (f32::from(frames) - f32::from(BURST_FRAMES)) / QUICKENING_FRAMES,
            (Some(hit), None) => (hit - self.time) / SLOWING,
            (None, None) => 1.0,
        };
        let stale = self.time - hit.unwrap_or(landing) - INTEREST;
        let rate = math::lerp(SLOW, 1.0, math::ease(pace))
            * math::lerp(1.0, HURRY, math::ease(stale / INTEREST));
        let wanted = self.time + rate * FRAME;
        let next = wanted.min(cx.simulation.recorded());
        self.time = match (hit, &mut self.hit_frames) {
            (_, Some(frames)) => {
                *frames = frames.saturating_add(1);
                next
            }
            // One frame shows the very contact.
            (Some(hit), None) if next >= hit => {
                self.hit_frames = Some(0);
                hit.max(self.time)
            }
            _ => next,
        };
        next < wanted && !cx.simulation.is_finished()
    }

    fn move_camera(&mut self, cx: &mut Context) {
        let (simulation, scene) = (&*cx.simulation, &mut cx.stage.scene);
        let thrown = simulation.thrown();
        let Some(pose) = scene.layout[thrown] else { return };
        let delivery = &self.throw.delivery;
        let heading = (delivery.to - delivery.from).unit_or(Offset::new(0.0, 1.0));
        let landing = simulation.landing();
        let first_stop = landing.map_or(delivery.to, |landing| landing.point.xy());
        let centre = self.hit.map_or(first_stop, |(_, impact)| impact.point.xy());
        let arrival = landing.map_or(f32::MAX, |landing| landing.time);
        let watched = first_stop.lerp(centre, 0.7);
        if self.time < arrival {
            let impact = framing::impact(thrown.kind(), watched, heading);
            scene.camera =
                framing::following(&self.aim_camera, &impact, self.time / arrival, pose.centre);
            cx.frame_kind(FrameKind::Flight);
            return;
        }

        // Then it drifts after whatever the eye follows: the piece that was struck, or thrown.
        let struck =
            self.hit.and_then(|(_, impact)| scene.layout[playback::struck(&impact, thrown)]);
        let (followed, share) = match (struck, thrown.kind()) {
            (Some(struck), _) => (struck, 0.7),
            (None, Kind::Kubb) => (pose, 1.0),
            (None, _) => (pose, 0.35),
        };
        let away = (followed.spot() - watched) * share;
        let goal = watched + away.unit_or(away) * away.magnitude().min(CHASE);
        scene.camera.ease_to(&framing::impact(thrown.kind(), goal, heading), 0.12);
        cx.frame_kind(FrameKind::Impact);
    }

    fn show_result(&self, cx: &mut Context) {
        let reduce_flashing = cx.preferences.reduce_flashing;
        cx.stage.burst = self.hit.zip(self.hit_frames.filter(|&frames| frames < BURST_FRAMES)).map(
            |((hit, impact), frame)| Burst {
                hit,
                contact: impact.point,
                age: u32::from(frame) * 100 / 3,
                reduce_flashing,
            },
        );
        if let Some(Burst { hit: Hit::Double { .. }, age: Burst::WORD_AT, .. }) = cx.stage.burst {
            cx.sound(Sound::Double);
        }

        if cx.simulation.landing().is_none_or(|landing| self.time < landing.time) {
            return;
        }
        let label = match (self.hit, self.hit_frames, cx.simulation.thrown().kind()) {
            (_, _, Kind::Kubb) => swing_label(&self.throw, Kind::Kubb),
            (Some(_), None, _) => return,
            (Some((Hit::King, _)), ..) => "KING DOWN",
            (Some((Hit::Clean, _)), ..) => "HIT",
            (Some((Hit::Double { extra }, _)), ..) => {
                ["DOUBLE", "TRIPLE", "CLEAN-UP"][usize::from(extra).min(2)]
            }
            (None, ..) if !cx.simulation.is_finished() => return,
            (None, ..) => miss_label(&self.throw, self.target),
        };
        let flag = Flag::new(&RESULT_FLAG, label);
        cx.stage.values.result = Some(if self.hit.is_some() { flag.urgent() } else { flag });
        cx.stage.values.cut = Some(Flag::new(&REPLAY_FLAG, "REPLAY").with_key(Key::B));
    }
}

/// A kubb's is short, to leave room for the callout.
fn swing_label(throw: &Throw, kind: Kind) -> &'static str {
    throw.fault.map_or(if kind == Kind::Kubb { "SMOOTH" } else { "IN THE BAND" }, fault_label)
}

/// The arm is not blamed for a line that it kept to, or erred against.
fn miss_label(throw: &Throw, target: Spot) -> &'static str {
    match throw.cause_of_miss(target) {
        Fault::Pulled if throw.needle > -STRAIGHT => "WIDE AIM",
        Fault::Pushed if throw.needle < STRAIGHT => "WIDE AIM",
        fault => fault_label(fault),
    }
}

const fn fault_label(fault: Fault) -> &'static str {
    match fault {
        Fault::Short => "SHORT",
        Fault::Long => "LONG",
        Fault::Pulled => "PULLED",
        Fault::Pushed => "PUSHED",
        Fault::Wobble => "WOBBLE",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::physics::{Delivery, Style};

    #[test]
    fn a_miss_is_laid_on_the_aim_unless_the_swing_erred_that_way() {
        let (from, to, style) = (Spot::zero(), Spot::new(0.0, 8.0), Style::Baton { tilt: 0.0 });
        let delivery = Delivery { from, to, loft: 15.0, style };
        let labels = [-0.5, 0.0, 0.5].map(|needle| {
            let throw = Throw { delivery, helicopter: false, power: 0.8, needle, fault: None };
            miss_label(&throw, Spot::new(0.3, 8.0))
        });
        assert_eq!(labels, ["PULLED", "WIDE AIM", "WIDE AIM"]);
    }
}
