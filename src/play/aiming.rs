//! Lining a throw up and swinging it.

use super::pad::{Pad, PadSpeed};
use super::{Player, Tick};
use crate::base::platform::{Button, Input};
use crate::base::sound::{Cue, Sound};
use crate::base::space::{Degrees, Magnitude, Metres, Offset, Spot};
use crate::base::time::Millis;
use crate::hud::{CrankPrompt, Flag, Gauge, LoftPlaque};
use crate::layout::{CUT_FLAG, PROMPT_FLAG};
use crate::physics::{Cut, Loft};
use crate::stage::Stage;

use crate::throw::{self, Aim, Arm, ArmStage, Band, Grip, Lineup, Stance, Swing, Tempo, Throw};
use crate::view::{Camera, Sight, framing};
use crate::world::pieces::{Kind, Piece};
use crate::world::pitch;

/// A tap is about a pixel at the far baseline.
const AIM: PadSpeed =
    PadSpeed { tap: Offset::new(0.012, 0.04), most_a_second: Offset::new(2.1, 4.8) };
const WALK: PadSpeed =
    PadSpeed { tap: Offset::new(0.04, 0.0), most_a_second: Offset::new(3.6, 0.0) };
/// The aim point stops at the far baseline, so holding up finds the base kubbs' range.
const AIM_NEAREST: Spot = Spot::new(-pitch::HALF_WIDTH - 0.1, pitch::CENTRE_LINE - 0.5);
const AIM_FARTHEST: Spot = Spot::new(pitch::HALF_WIDTH + 0.1, pitch::LENGTH);
const WALK_LIMIT: Metres = pitch::HALF_WIDTH - 0.1;
const KING_DANGER: Metres = 0.35;
/// A baton skids on this far past where it lands, in a lane that reaches this far either side.
const SKID: Offset = Offset::new(0.2, 1.1);
const RATCHET_TOOTH: Degrees = 12.0;
/// Somebody who has never cranked a throw is left this long to find out how.
const PROMPT_DELAY: Millis = 2500;
const CAMERA_HALF_LIFE: Millis = 60;

#[derive(Clone, Copy, Debug)]
pub struct Aiming {
    pub lineup: Lineup,
    pub aim: Aim,
    pub arm: Arm,
    pad: Pad,
    /// B is down, and has been used for nothing yet.
    b_is_tap: bool,
    camera: Camera,
    idle_for: Millis,
}

impl Aiming {
    pub(super) fn begin(stage: &Stage, lineup: Lineup, stance: &Stance) -> Self {
        let mut aiming = Self {
            lineup,
            aim: stance.aim(&lineup),
            arm: Arm::new(),
            pad: Pad::default(),
            b_is_tap: false,
            camera: Camera::UNSET,
            idle_for: 0,
        };
        aiming.frame(stage, stance.close_look);
        aiming
    }

    /// Cuts to the aim view, rather than gliding there.
    pub(super) fn cut(&self, stage: &mut Stage) {
        stage.scene.camera = self.camera;
    }

    pub(super) fn frame(&mut self, stage: &Stage, close_look: bool) {
        let (Lineup { side, piece, targets, .. }, aim) = (self.lineup, self.aim);
        self.camera = match piece.kind() {
            _ if close_look => framing::close_look(side, aim.from, &stage.scene.layout, aim.to),
            Kind::Kubb => framing::throw_in(side, aim.from, &stage.scene.layout, aim.to),
            _ => framing::aim(side, aim.from, &stage.scene.layout, targets, aim.to),
        };
    }

    /// Plays a frame of a person's aiming, and gives the throw once the piece is away.
    #[inline(never)]
    pub(super) fn update(
        &mut self,
        tick: &mut Tick,
        stage: &mut Stage,
        mut player: Player,
        grip: Grip,
    ) -> Option<(Throw, Swing)> {
        let swing = self.follow(tick, stage, &mut player, grip);
        self.prompt_for_crank(tick, stage, player.tempo);
        let (swing, kind) = (swing?, self.lineup.piece.kind());
        Some((Throw::new(&self.aim, kind, &swing, player.tempo, player.difficulty), swing))
    }

    fn follow(
        &mut self,
        tick: &mut Tick,
        stage: &mut Stage,
        player: &mut Player,
        grip: Grip,
    ) -> Option<Swing> {
        let stance = player.stances.of_mut(self.lineup.piece.kind());
        let before = *stance;
        self.line_up(tick, stance);
        let aim = stance.aim(&self.lineup);
        self.aim = aim;
        let aim_moved = stance.aim != before.aim;
        if (stance.across, stance.close_look) != (before.across, before.close_look)
            || aim_moved && (stance.close_look || !framing::holds(&self.camera, aim.to))
        {
            self.frame(stage, stance.close_look);
        }

        let (angle, power) = (self.arm.angle(), self.arm.power());
        let swing = self.arm.update(&tick.input, tick.now, grip);
        let band = player.sees_band.then(|| throw::band(&aim, self.lineup.piece.kind()));
        if self.arm.stage() == ArmStage::Winding {
            let tooth = |angle: Degrees| (angle / RATCHET_TOOTH) as i32;
            if band.is_some_and(|band| band.contains(self.arm.power()) && !band.contains(power)) {
                tick.sound(Sound::BandTick);
            } else if tooth(self.arm.angle()) > tooth(angle) {
                tick.play(Cue { rate: 0.9 + 0.4 * power, ..Cue::of(Sound::Ratchet) });
            }
        }
        if self.arm.stage() != ArmStage::Resting {
            tick.swinging();
        }

        self.show(tick, stage, self.arm.angle(), band);
        stage.values.prompt = Some(self.prompt(tick, stage, band));
        stage.values.cut = match (self.lineup.piece.kind(), throw::held_cut(&tick.input)) {
            (Kind::Kubb, Cut::Left) if self.b_is_tap || self.arm.stage() != ArmStage::Resting => {
                Some("← CUT")
            }
            (Kind::Kubb, Cut::Right)
                if !tick.input.docked || self.arm.stage() != ArmStage::Resting =>
            {
                Some("CUT →")
            }
            _ => None,
        }
        .map(|label| Flag::new(&CUT_FLAG, label));
        swing
    }

    /// Shows an aim and an arm, the player's or the computer's.
    pub(super) fn show(&self, tick: &Tick, stage: &mut Stage, arm: Degrees, band: Option<Band>) {
        let aim = &self.aim;
        stage.scene.camera.chase(&self.camera, tick.elapsed, CAMERA_HALF_LIFE);
        stage.sight = Some(Sight { from: Some(aim.from), at: aim.to });
        stage.values.gauge = Some(Gauge::new(arm, band.map(|band| (band.low, band.high))));
        stage.values.loft = Some(LoftPlaque(aim.loft));
    }

    fn line_up(&mut self, tick: &mut Tick, stance: &mut Stance) {
        let Input { held, pushed, released, docked, .. } = tick.input;
        let resting = self.arm.stage() == ArmStage::Resting;
        self.b_is_tap = (self.b_is_tap || pushed.has(Button::B)) && resting;
        if released.has(Button::B) && core::mem::take(&mut self.b_is_tap) {
            stance.close_look = !stance.close_look;
            tick.sound(Sound::MenuMove);
        }
        // In a docked swing, left and right are the cut.
        if self.arm.stage() == ArmStage::Swinging || docked && !resting {
            return;
        }
        if !held.has(Button::B) {
            let care = if stance.close_look { 0.5 } else { 1.0 };
            let step = self.pad.step(&tick.input, tick.elapsed, AIM.scaled(care));
            stance.aim = (stance.aim + step).clamp(AIM_NEAREST, AIM_FARTHEST);
            return;
        }

        let walk = self.pad.step(&tick.input, tick.elapsed, WALK).x;
        stance.across = (stance.across + walk).clamp(-WALK_LIMIT, WALK_LIMIT);
        let loft = match (pushed.has(Button::Up), pushed.has(Button::Down), stance.loft) {
            (true, false, Loft::Low) | (false, true, Loft::High) => Some(Loft::Middle),
            (true, false, _) => Some(Loft::High),
            (false, true, _) => Some(Loft::Low),
            _ => None,
        };
        if let Some(loft) = loft {
            tick.sound(if loft == stance.loft { Sound::MenuRefuse } else { Sound::MenuMove });
            stance.loft = loft;
        }
        self.b_is_tap &= walk == 0.0 && loft.is_none();
    }

    fn prompt_for_crank(&mut self, tick: &Tick, stage: &mut Stage, tempo: &Tempo) {
        let Input { held, docked, .. } = tick.input;
        let idle = !held.any() && !docked && self.arm.stage() == ArmStage::Resting;
        self.idle_for = if idle { self.idle_for.wrapping_add(tick.elapsed) } else { 0 };
        let shown_for = self.idle_for.checked_sub(PROMPT_DELAY).filter(|_| tempo.usual().is_none());
        stage.values.crank_prompt =
            shown_for.map(|time| CrankPrompt::after(time, tick.preferences.upside_down));
    }

    fn prompt(&self, tick: &Tick, stage: &Stage, band: Option<Band>) -> Flag {
        let flag = |label| Flag::new(&PROMPT_FLAG, label);
        let (docked, power) = (tick.input.docked, self.arm.power());
        let band = band.unwrap_or(Band { low: 0.4, high: 1.0 });
        let near_king = stage.scene.layout[Piece::KING]
            .is_some_and(|king| endangers(&self.aim, self.lineup.piece.kind(), king.spot()));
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
