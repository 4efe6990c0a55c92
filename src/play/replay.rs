//! The last throw again: the crank runs it either way, and the d-pad walks round it.

use super::{Arena, Tick, playback, yard_camera};
use crate::base::math;
use crate::base::platform::Button;
use crate::base::sound::Sound;
use crate::base::space::{Magnitude, Metres, Offset, Radians, Seconds, Spot};
use crate::hud::{Hint, HintBar, Key, Scrubber};
use crate::stage::FrameKind;
use crate::throw::Slack;
use crate::view::{Marking, framing};
use crate::world::pieces::{Kind, PieceSet};

const SECONDS_A_DEGREE: Seconds = 0.6 / 360.0;
/// Left to itself it plays at this share of life's speed, from this long before the landing.
const PACE: f32 = 1.0 / 3.0;
const RUN_UP: Seconds = 0.3;
const TURN_A_SECOND: Radians = 1.8;
const RISE_A_SECOND: Metres = 1.8;
const CRANK: Hint = (Key::Crank, "REWIND");
const PAD: Hint = (Key::Pad, "TURN");
const RISE: (Metres, Metres) = (-0.2, 2.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    ByB,
    /// Nobody asked for it, so it ends by itself, or on A or B, until the player takes it in hand.
    Unasked,
}

#[derive(Clone, Copy, Debug)]
pub struct Replay {
    leaving: Leaving,
    slack: Slack,
    time: Seconds,
    playing: bool,
    turn: Radians,
    rise: Metres,
    heading: Offset,
    shown: Option<ReplayPicture>,
}

/// All that a frame of it is drawn from.
#[derive(Clone, Copy, Debug, PartialEq)]
struct ReplayPicture {
    time: Seconds,
    turn: Radians,
    rise: Metres,
    hints: HintBar,
}

impl Replay {
    /// `None` if there is no finished throw in the pose buffer.
    pub fn begin(arena: &mut Arena, leaving: Leaving) -> Option<Self> {
        let simulation = &arena.simulation;
        let landing = simulation.landing().filter(|_| simulation.is_finished())?;
        let release = simulation.pose(simulation.thrown(), 0.0)?.spot();
        arena.stage.clear();
        arena.stage.scene.down = PieceSet::EMPTY;
        arena.stage.scene.marking = Marking::None;
        Some(Self {
            leaving,
            slack: Slack::default(),
            time: (landing.time - RUN_UP).max(0.0),
            playing: true,
            turn: 0.0,
            rise: 0.0,
            heading: (landing.point.xy() - release).unit_or(Offset::new(0.0, 1.0)),
            shown: None,
        })
    }

    /// From the release, rather than from just before the landing.
    pub const fn rewound(self) -> Self {
        Self { time: 0.0, ..self }
    }

    /// Plays a frame, and says whether it is over.
    #[inline(never)]
    pub fn update(&mut self, tick: &mut Tick, arena: &mut Arena, reversed: bool) -> bool {
        let (input, end) = (tick.input, arena.simulation.recorded());
        let landing = arena.simulation.landing().map_or(end, |landing| landing.time);
        let cranked = self.slack.turn(input.crank_change, tick.elapsed);
        if cranked != 0.0 {
            self.leaving = Leaving::ByB;
        }
        let unasked = self.leaving == Leaving::Unasked;
        if input.pushed.has(Button::A) && !unasked {
            self.playing = !self.playing || self.time >= end;
            if self.time >= end {
                self.time = 0.0;
            }
        }
        let before = self.time;
        if cranked != 0.0 {
            // The way of the throw is forward.
            let way = if reversed { 1.0 } else { -1.0 };
            self.time += way * cranked * SECONDS_A_DEGREE;
            self.playing = false;
        } else if self.playing {
            // What happens long before or after the landing needs no slow motion.
            let dull = math::ease(((self.time - landing - 0.2).abs() - 0.5) * 2.0);
            self.time += tick.seconds() * PACE * math::lerp(1.0, 3.0, dull);
        }
        self.time = self.time.clamp(0.0, end);
        let axis =
            |less, more| f32::from(i8::from(input.held.has(more)) - i8::from(input.held.has(less)));
        self.turn = (self.turn
            + axis(Button::Left, Button::Right) * TURN_A_SECOND * tick.seconds())
            % core::f32::consts::TAU;
        self.rise = (self.rise + axis(Button::Down, Button::Up) * RISE_A_SECOND * tick.seconds())
            .clamp(RISE.0, RISE.1);

        let hints: &[Hint] = match (unasked, self.playing && self.time < end) {
            (true, _) => &[CRANK, PAD, (Key::A, "DONE")],
            (false, true) => &[CRANK, PAD, (Key::A, "STOP"), (Key::B, "DONE")],
            (false, false) => &[CRANK, PAD, (Key::A, "PLAY"), (Key::B, "DONE")],
        };
        let hints = HintBar(&hints[usize::from(input.docked)..]);
        let picture = ReplayPicture { time: self.time, turn: self.turn, rise: self.rise, hints };
        let left = input.pushed.has(Button::B) || unasked && input.pushed.has(Button::A);
        if left {
            tick.sound(Sound::MenuBack);
        }
        let is_over = left || unasked && self.time >= end;
        if self.shown.replace(picture) == Some(picture) && !is_over {
            arena.stage.hold_scene();
        } else {
            playback::show(arena, self.time);
            playback::sound(tick, arena, before, self.time);
            self.move_camera(arena, landing);
            arena.stage.values.hints = Some(hints);
            arena.stage.values.scrubber = Some(Scrubber::new(self.time / end, landing / end));
            tick.flying();
        }
        tick.frame_kind(FrameKind::Replay);
        is_over
    }

    /// It rides along with the piece, and stops where that lands.
    fn move_camera(&self, arena: &mut Arena, landing: Seconds) {
        let thrown = arena.simulation.thrown();
        let centre = |time| arena.simulation.pose(thrown, time).map(|pose| pose.centre);
        let Some((piece, landed)) = centre(self.time.min(landing)).zip(centre(landing)) else {
            return;
        };
        let ahead: Spot = landed.xy() + self.heading * 0.25;
        let away = math::ease((landing - self.time) / 0.22);
        let hit = yard_camera::first_hit(&arena.simulation);
        if let Some(vantage) = yard_camera::vantage(&arena.simulation, hit, self.heading) {
            let camera = vantage.camera(yard_camera::ridden(&arena.simulation, self.time));
            arena.stage.scene.camera = framing::orbit(&camera, self.turn, self.rise);
            return;
        }
        let mut camera = framing::impact(Kind::Baton, ahead.lerp(piece.xy(), away), self.heading);
        camera.focus.z = (piece.z - 0.2).max(0.0) * away;
        camera.eye.z += camera.focus.z;
        arena.stage.scene.camera = framing::orbit(&camera, self.turn, self.rise);
    }
}
