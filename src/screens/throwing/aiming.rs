//! Lining a throw up and swinging it.

use super::Pad;
use crate::base::platform::{Button, Input};
use crate::base::sound::{Cue, Sound};
use crate::base::space::{Degrees, Magnitude, Metres, Offset, Spot};
use crate::hud::{CrankPrompt, Flag, Gauge, LoftPlaque};
use crate::layout::{CUT_FLAG, PROMPT_FLAG};
use crate::physics::{Cut, Loft};
use crate::rules::Team;
use crate::screens::Context;
use crate::throw::{
    self, Aim, Arm, ArmStage, Band, Difficulty, Lineup, Stance, Stances, Swing, Throw,
};
use crate::view::{Camera, Sight, framing};
use crate::world::pieces::{Kind, Piece};
use crate::world::pitch;

/// Metres a frame: a tap is about a pixel at the far baseline.
const AIM_FINE: Offset = Offset::new(0.012, 0.04);
const AIM_FAST: Offset = Offset::new(0.07, 0.16);
const WALK_FINE: Offset = Offset::new(0.04, 0.0);
const WALK_FAST: Offset = Offset::new(0.12, 0.0);
/// The aim point stops at the far baseline, so holding up finds the base kubbs' range.
const AIM_NEAREST: Spot = Spot::new(-pitch::HALF_WIDTH - 0.1, pitch::CENTRE_LINE - 0.5);
const AIM_FARTHEST: Spot = Spot::new(pitch::HALF_WIDTH + 0.1, pitch::LENGTH);
const WALK_LIMIT: Metres = pitch::HALF_WIDTH - 0.1;
const KING_DANGER: Metres = 0.35;
/// A baton skids on this far past where it lands, in a lane that reaches this far either side.
const SKID: Offset = Offset::new(0.2, 1.1);
const RATCHET_TOOTH: Degrees = 12.0;
/// Frames for which somebody who has never cranked a throw is left to find out how.
const PROMPT_DELAY: u16 = 75;
const CAMERA_EASE: f32 = 0.32;

#[derive(Clone, Copy, Debug)]
pub struct Aiming {
    pub lineup: Lineup,
    pub arm: Arm,
    pad: Pad,
    /// B is down, and has been used for nothing yet.
    b_is_tap: bool,
    camera: Camera,
    idle_frames: u16,
}

impl Aiming {
    pub fn begin(cx: &mut Context, lineup: Lineup, stance: &Stance) -> Self {
        let mut aiming = Self {
            lineup,
            arm: Arm::new(),
            pad: Pad::default(),
            b_is_tap: false,
            camera: Camera::UNSET,
            idle_frames: 0,
        };
        aiming.frame(cx, &stance.aim(&lineup), stance.close_look);
        cx.stage.clear();
        cx.stage.side = lineup.side;
        aiming
    }

    /// Cuts to the aim view, rather than gliding there.
    pub fn cut(&self, cx: &mut Context) {
        cx.stage.scene.camera = self.camera;
    }

    pub fn frame(&mut self, cx: &Context, aim: &Aim, close_look: bool) {
        let Lineup { side, piece, targets, .. } = self.lineup;
        self.camera = match piece.kind() {
            _ if close_look => framing::close_look(side, aim.from, &cx.stage.scene.layout, aim.to),
            Kind::Kubb => framing::throw_in(side, aim.from, &cx.stage.scene.layout, aim.to),
            _ => framing::aim(side, aim.from, &cx.stage.scene.layout, targets, aim.to),
        };
    }

    /// Plays a frame of a person's aiming, and gives the throw and its aim once the piece is away.
    #[inline(never)]
    pub fn update(
        &mut self,
        cx: &mut Context,
        stances: &mut Stances,
        team: Team,
        difficulty: Difficulty,
    ) -> Option<(Throw, Aim)> {
        let kind = self.lineup.piece.kind();
        let swing = self.follow(cx, stances.of_mut(kind));
        self.prompt_for_crank(cx, team);
        let (aim, tempo) = (stances.aim(&self.lineup), &mut cx.profile.tempos[team as usize]);
        Some((Throw::new(&aim, kind, &swing?, tempo, difficulty), aim))
    }

    /// The same, but it gives the bare swing and leaves the tempo alone.
    pub fn follow(&mut self, cx: &mut Context, stance: &mut Stance) -> Option<Swing> {
        let before = *stance;
        self.line_up(cx, stance);
        let aim = stance.aim(&self.lineup);
        let aim_moved = stance.aim != before.aim;
        if (stance.across, stance.close_look) != (before.across, before.close_look)
            || aim_moved && (stance.close_look || !framing::holds(&self.camera, aim.to))
        {
            self.frame(cx, &aim, stance.close_look);
        }

        let (angle, power) = (self.arm.angle(), self.arm.power());
        let swing = self.arm.update(&cx.input, cx.now, cx.profile.settings.grip);
        let band = cx.profile.settings.band.then(|| throw::band(&aim, self.lineup.piece.kind()));
        if self.arm.stage() == ArmStage::Winding {
            let tooth = |angle: Degrees| (angle / RATCHET_TOOTH) as i32;
            if band.is_some_and(|band| band.contains(self.arm.power()) && !band.contains(power)) {
                cx.sound(Sound::BandTick);
            } else if tooth(self.arm.angle()) > tooth(angle) {
                cx.play(Cue { rate: 0.9 + 0.4 * power, ..Cue::of(Sound::Ratchet) });
            }
        }
        if self.arm.stage() != ArmStage::Resting {
            cx.swinging();
        }

        self.show(cx, &aim, self.arm.angle(), band);
        cx.stage.values.prompt = Some(self.prompt(cx, &aim, band));
        cx.stage.values.cut = match (self.lineup.piece.kind(), throw::held_cut(&cx.input)) {
            (Kind::Kubb, Cut::Left) if self.b_is_tap || self.arm.stage() != ArmStage::Resting => {
                Some("← CUT")
            }
            (Kind::Kubb, Cut::Right)
                if !cx.input.docked || self.arm.stage() != ArmStage::Resting =>
            {
                Some("CUT →")
            }
            _ => None,
        }
        .map(|label| Flag::new(&CUT_FLAG, label));
        swing
    }

    /// Shows an aim and an arm, the player's or the computer's.
    pub fn show(&self, cx: &mut Context, aim: &Aim, arm: Degrees, band: Option<Band>) {
        let stage = &mut *cx.stage;
        stage.scene.camera.ease_to(&self.camera, CAMERA_EASE);
        stage.sight = Some(Sight { from: Some(aim.from), at: aim.to });
        stage.values.gauge = Some(Gauge::new(arm, band.map(|band| (band.low, band.high))));
        stage.values.loft = Some(LoftPlaque(aim.loft));
    }

    fn line_up(&mut self, cx: &mut Context, stance: &mut Stance) {
        let Input { held, pushed, released, docked, .. } = cx.input;
        let resting = self.arm.stage() == ArmStage::Resting;
        self.b_is_tap = (self.b_is_tap || pushed.has(Button::B)) && resting;
        if released.has(Button::B) && core::mem::take(&mut self.b_is_tap) {
            stance.close_look = !stance.close_look;
            cx.sound(Sound::MenuMove);
        }
        // In a docked swing, left and right are the cut.
        if self.arm.stage() == ArmStage::Swinging || docked && !resting {
            return;
        }
        if !held.has(Button::B) {
            let care = if stance.close_look { 0.5 } else { 1.0 };
            let step = self.pad.step(&cx.input, AIM_FINE * care, AIM_FAST * care);
            stance.aim = (stance.aim + step).clamp(AIM_NEAREST, AIM_FARTHEST);
            return;
        }

        let walk = self.pad.step(&cx.input, WALK_FINE, WALK_FAST).x;
        stance.across = (stance.across + walk).clamp(-WALK_LIMIT, WALK_LIMIT);
        let loft = match (pushed.has(Button::Up), pushed.has(Button::Down), stance.loft) {
            (true, false, Loft::Low) | (false, true, Loft::High) => Some(Loft::Middle),
            (true, false, _) => Some(Loft::High),
            (false, true, _) => Some(Loft::Low),
            _ => None,
        };
        if let Some(loft) = loft {
            cx.sound(if loft == stance.loft { Sound::MenuRefuse } else { Sound::MenuMove });
            stance.loft = loft;
        }
        self.b_is_tap &= walk == 0.0 && loft.is_none();
    }

    fn prompt_for_crank(&mut self, cx: &mut Context, team: Team) {
        let idle =
            !cx.input.held.any() && !cx.input.docked && self.arm.stage() == ArmStage::Resting;
        self.idle_frames = if idle { self.idle_frames.wrapping_add(1) } else { 0 };
        let shown_for = self
            .idle_frames
            .checked_sub(PROMPT_DELAY)
            .filter(|_| cx.profile.tempos[team as usize].usual().is_none());
        cx.stage.values.crank_prompt = shown_for.map(|frames| {
            CrankPrompt::after(u32::from(frames) * 100 / 3, cx.preferences.upside_down)
        });
    }

    fn prompt(&self, cx: &Context, aim: &Aim, band: Option<Band>) -> Flag {
        let flag = |label| Flag::new(&PROMPT_FLAG, label);
        let (docked, power) = (cx.input.docked, self.arm.power());
        let band = band.unwrap_or(Band { low: 0.4, high: 1.0 });
        let near_king = cx.stage.scene.layout[Piece::KING]
            .is_some_and(|king| endangers(aim, self.lineup.piece.kind(), king.spot()));
        match self.arm.stage() {
            ArmStage::Resting if near_king && !self.lineup.targets.contains(Piece::KING) => {
                flag("MIND KING").urgent()
            }
            ArmStage::Swinging => flag(if docked { "TAP A" } else { "FLICK" }).urgent(),
            ArmStage::Winding if band.contains(power) => {
                flag(if docked { "LET GO" } else { "FLICK" }).urgent()
            }
            ArmStage::Winding if power > band.high => {
                flag(if docked { "TOO FAR" } else { "EASE OFF" })
            }
            _ => flag(if docked { "HOLD A" } else { "WIND BACK" }),
        }
    }
}

fn endangers(aim: &Aim, kind: Kind, king: Spot) -> bool {
    let (ahead, heading) = (king - aim.to, (aim.to - aim.from).unit_or(Offset::zero()));
    let in_skid =
        heading.cross(ahead).abs() < SKID.x && (0.0..SKID.y).contains(&heading.dot(ahead));
    ahead.magnitude() < KING_DANGER || kind == Kind::Baton && in_skid
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_king_is_in_danger_from_a_baton_that_lands_short_of_him_and_on_line() {
        let warns = |kind, x, y| {
            let aim = Aim { from: Spot::zero(), to: Spot::new(x, y), loft: Loft::Middle };
            endangers(&aim, kind, pitch::CENTRE)
        };
        assert!(warns(Kind::Baton, 0.0, 3.5) && warns(Kind::Kubb, 0.2, 4.2));
        assert!(!warns(Kind::Baton, 0.4, 3.5) && !warns(Kind::Baton, 0.0, 8.0));
    }
}
