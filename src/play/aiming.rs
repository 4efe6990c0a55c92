//! Lining a throw up and swinging it.

use super::next_target::{self, Targets};
use super::pad::{Pad, PadSpeed};
use super::situation::WHOLE_LINE;
use super::{Guide, HumanThrower, Tick, king_danger, prompts};
use crate::base::math;
use crate::base::platform::{Button, Input};
use crate::base::sound::Sound;
use crate::base::space::{Degrees, Magnitude, Metres, Offset, Spot};
use crate::base::time::Millis;
use crate::hud::{CrankPrompt, Flag, Gauge, Key, LoftPlaque};
use crate::layout::{CUT_FLAG, NEXT_FLAG};
use crate::physics::{Conditions, Cut, Loft};
use crate::stage::{Role, Stage};
use crate::throw::{self, Aim, Arm, ArmStage, Attempt, Band, Dud, Habit, Lineup, Stance, Throw};
use crate::view::{self, AimArc, Camera, Pointer, Sight, framing};
use crate::world::pieces::{Kind, Piece};
use crate::world::pitch;

/// A tap is about two pixels at the far baseline, and half as far in the close look.
const AIM: PadSpeed =
    PadSpeed { tap: Offset::new(0.02, 0.06), most_a_second: Offset::new(2.1, 4.8) };
/// A kubb tumbles some 20 cm from where it lands, so a finer tap would only take longer.
const AIM_KUBB: PadSpeed = PadSpeed { tap: Offset::new(0.04, 0.06), ..AIM };
const WALK: PadSpeed =
    PadSpeed { tap: Offset::new(0.1, 0.0), most_a_second: Offset::new(4.5, 0.0) };
/// The aim point stops at the far baseline, so holding up finds the base kubbs' range.
const AIM_NEAREST: Spot = Spot::new(-pitch::HALF_WIDTH - 0.1, pitch::CENTRE_LINE - 0.5);
const AIM_FARTHEST: Spot = Spot::new(pitch::HALF_WIDTH + 0.1, pitch::LENGTH);
/// A press of A this soon was meant to hurry what came before.
const DEAF_TO_JUMPS: Millis = 250;
/// Somebody who has never cranked a throw is left this long to find out how.
const PROMPT_DELAY: Millis = 2500;
const CAMERA_HALF_LIFE: Millis = 60;

#[derive(Clone, Copy, Debug)]
pub struct Aiming {
    pub lineup: Lineup,
    pub aim: Aim,
    pub arm: Arm,
    pad: Pad,
    /// The stretch of the line on which the thrower may stand.
    walk: [Metres; 2],
    /// For a child.
    guide: Option<Guide>,
    /// B is down, and has been used for nothing yet.
    b_is_tap: bool,
    a_is_tap: bool,
    camera: Camera,
    age: Millis,
    idle_for: Millis,
    outlook: Option<Outlook>,
    shown: Option<AimPicture>,
    is_settled: bool,
}

/// All that the aim view is drawn from, once the camera has arrived.
#[derive(Clone, Copy, Debug, PartialEq)]
struct AimPicture {
    aim: Aim,
    angle: i32,
    heading_for: Option<Spot>,
    dud: Option<Dud>,
    docked: bool,
    button_flag: Option<ButtonFlag>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum ButtonFlag {
    CutLeft,
    CutRight,
    Next,
}

/// What follows from an aim. It is worked out only when the aim moves.
#[derive(Clone, Copy, Debug)]
struct Outlook {
    aim: Aim,
    band: Band,
    /// The height that the ring has climbed to.
    lift: Metres,
    arc: AimArc,
    threatens_king: bool,
    /// The ring is on empty grass, and there is a target to jump to.
    offers_jump: bool,
}

impl Aiming {
    pub(super) fn begin(stage: &Stage, lineup: Lineup, stance: &Stance) -> Self {
        let mut aiming = Self {
            lineup,
            aim: stance.aim(&lineup),
            arm: Arm::new(),
            pad: Pad::default(),
            walk: WHOLE_LINE,
            guide: None,
            b_is_tap: false,
            a_is_tap: false,
            camera: Camera::UNSET,
            age: 0,
            idle_for: 0,
            outlook: None,
            shown: None,
            is_settled: false,
        };
        aiming.frame(stage, stance.close_look);
        aiming
    }

    /// Puts the piece in a person's hand.
    pub(super) fn take_up(
        &mut self,
        tick: &Tick,
        stage: &mut Stage,
        walk: [Metres; 2],
        guide: Option<Guide>,
    ) {
        (self.walk, self.guide) = (walk, guide);
        if tick.crank_is_turning {
            self.arm = Arm::after_turning();
        }
        self.show(tick, stage, 0.0, None);
    }

    /// Why the last motion threw nothing, while that is on show.
    pub fn advice(&self) -> Option<&'static str> {
        self.arm.dud().filter(|_| !self.is_childs()).map(|dud| prompts::words(dud).1)
    }

    pub const fn is_childs(&self) -> bool {
        self.guide.is_some()
    }

    /// Cuts to the aim view, rather than gliding there.
    pub(super) fn cut(&self, stage: &mut Stage) {
        stage.scene.camera = self.camera;
    }

    /// The view that the picture is at, or on its way to.
    pub(super) const fn camera(&self) -> &Camera {
        &self.camera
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
        player: HumanThrower,
        conditions: Conditions,
    ) -> Option<Throw> {
        let kind = self.lineup.piece.kind();
        tick.age(&mut self.age);
        let Input { held, pushed, released, .. } = tick.input;
        if held.any() || pushed.any() || released.any() || !self.is_settled {
            self.move_aim(tick, stage, player.stances.of_mut(kind));
        }
        let is_new = self.outlook.is_none();
        let attempt = Attempt { aim: self.aim, kind, difficulty: player.difficulty };
        let outlook = match self.outlook {
            Some(outlook) if outlook.aim == self.aim => outlook,
            _ => self.look_out(stage, attempt.band(), conditions),
        };

        let throw = self.arm.update(&tick.input, tick.now, &attempt, player.habit);
        if let Some(cue) = prompts::sound(&self.arm, player.sees_band) {
            tick.play(cue);
        }
        if self.arm.stage() != ArmStage::Resting {
            tick.swinging();
        }

        let picture = AimPicture {
            aim: self.aim,
            angle: math::round(self.arm.angle()),
            heading_for: self.arm.heading_for(),
            dud: self.arm.dud(),
            docked: tick.input.docked,
            button_flag: self.button_flag(&tick.input, &outlook),
        };
        // A release changes the scene, even from an arm that looks as it did.
        self.is_settled = throw.is_none()
            && !is_new
            && self.shown == Some(picture)
            && stage.scene.camera == self.camera;
        if self.is_settled {
            stage.hold_scene();
        } else {
            self.describe(tick, stage, picture, &outlook, player.sees_band);
        }
        self.prompt_for_crank(tick, stage, player.habit);
        throw.map(|throw| Throw { lift: self.lift(), ..throw })
    }

    /// Whether the last frame had nothing new to show.
    pub const fn is_settled(&self) -> bool {
        self.is_settled
    }

    #[inline(never)]
    fn describe(
        &mut self,
        tick: &Tick,
        stage: &mut Stage,
        picture: AimPicture,
        outlook: &Outlook,
        sees_band: bool,
    ) {
        let was_advising = self.shown.replace(picture).is_some_and(|shown| shown.dud.is_some());
        let band = sees_band.then_some(outlook.band);
        self.show(tick, stage, self.arm.angle(), band);

        self.show_pointer(stage, band);
        // The arc gives way to the pointer, which then needs the eye.
        if sees_band && self.arm.stage() == ArmStage::Resting {
            stage.cast.show(Role::AimArc, outlook.arc);
        } else {
            stage.cast.hide(Role::AimArc);
        }
        let values = &mut stage.values;
        values.prompt = Some(match self.is_childs() {
            true => prompts::childs_flag(&self.arm, outlook.band, tick.input.docked),
            false => prompts::flag(&self.arm, band, tick.input.docked, outlook.threatens_king),
        });
        values.cut = picture.button_flag.map(|flag| match flag {
            ButtonFlag::CutLeft => Flag::new(&CUT_FLAG, "← CUT"),
            ButtonFlag::CutRight => Flag::new(&CUT_FLAG, "CUT →"),
            ButtonFlag::Next => Flag::new(&NEXT_FLAG, "NEXT").with_key(Key::A),
        });
        match self.advice() {
            Some(advice) => values.say(&[], advice),
            None if was_advising => values.tip = None,
            None => {}
        }
    }

    #[inline(never)]
    fn move_aim(&mut self, tick: &mut Tick, stage: &mut Stage, stance: &mut Stance) {
        let before = *stance;
        if self.guide.is_some_and(|guide| guide.steers(&self.lineup, &stage.scene.layout)) {
            self.hop(tick, stage, stance);
        } else {
            self.jump(tick, stage, stance);
            self.line_up(tick, stance);
        }
        self.aim = stance.aim(&self.lineup);
        let walked = (stance.across, stance.close_look) != (before.across, before.close_look);
        if !walked && stance.aim == before.aim {
            return;
        }
        let camera = self.camera;
        self.frame(stage, stance.close_look);
        if walked || stance.close_look || framing::is_outdone(&camera, &self.camera, self.aim.to) {
            self.outlook = None;
        } else {
            self.camera = camera;
        }
    }

    #[inline(never)]
    fn look_out(&mut self, stage: &mut Stage, band: Band, conditions: Conditions) -> Outlook {
        let (Lineup { side, piece, targets, .. }, aim) = (self.lineup, self.aim);
        let (kind, layout) = (piece.kind(), &stage.scene.layout);
        let king =
            layout[Piece::KING].filter(|_| !targets.union(stage.scene.down).contains(Piece::KING));
        let (ring, seen) = (side.view(aim.to), Targets { lineup: &self.lineup, layout });
        let lift = layout.aim_height(aim.to);
        let outlook = Outlook {
            aim,
            band,
            lift,
            arc: AimArc {
                from: aim.from,
                to: aim.to,
                lift,
                rise: aim.rise(kind),
                drift: aim.drift(kind, conditions.wind) + aim.gust_drift(kind, layout.yard),
            },
            threatens_king: king
                .is_some_and(|king| king_danger::threatens(&aim, kind, conditions, king.spot())),
            offers_jump: kind == Kind::Baton
                && !seen.has_one_at(ring)
                && seen.after(ring).is_some(),
        };
        if self.outlook.is_none() {
            stage.scene.hidden = view::hidden_targets(&self.camera.lens(), layout, targets);
        }
        *self.outlook.insert(outlook)
    }

    /// With the band hidden it shows the line alone.
    fn show_pointer(&self, stage: &mut Stage, band: Option<Band>) {
        let Some(spot) = self.arm.heading_for() else { return stage.cast.hide(Role::Pointer) };
        let from = self.aim.with_room().from;
        let line = (spot - from).unit_or(Offset::zero()) * (self.aim.to - from).magnitude();
        let at = if band.is_some() { spot } else { from + line };
        let solid = band.is_none_or(|band| band.contains(self.arm.power()));
        stage.cast.show(Role::Pointer, Pointer { at, lift: self.lift(), solid });
    }

    fn lift(&self) -> Metres {
        self.outlook.map_or(0.0, |outlook| outlook.lift)
    }

    /// Shows an aim and an arm, the player's or the computer's.
    pub(super) fn show(&self, tick: &Tick, stage: &mut Stage, arm: Degrees, band: Option<Band>) {
        let aim = &self.aim;
        stage.scene.camera.chase(&self.camera, tick.elapsed, CAMERA_HALF_LIFE);
        stage.sight = Some(Sight { from: Some(aim.from), at: aim.to, lift: self.lift() });
        stage.values.gauge = Some(Gauge::new(arm, band.map(|band| (band.low, band.high))));
        stage.values.loft = Some(LoftPlaque(aim.loft));
    }

    /// A child has no fine aim: left and right go from one target to the next.
    fn hop(&mut self, tick: &mut Tick, stage: &Stage, stance: &mut Stance) {
        let (pushed, layout) = (tick.input.pushed, &stage.scene.layout);
        let is_asked = pushed.has(Button::Left) != pushed.has(Button::Right)
            && self.arm.stage() != ArmStage::Swinging;
        if let Some(guide) = self.guide.as_mut().filter(|_| is_asked) {
            let has_moved = guide.hop(&self.lineup, layout, pushed.has(Button::Right));
            guide.line_up(&self.lineup, layout, stance);
            tick.sound(if has_moved { Sound::MenuMove } else { Sound::MenuRefuse });
        }
    }

    /// A tap of A walks the thrower over to face a target, and leaves the fine aim to them.
    fn jump(&mut self, tick: &mut Tick, stage: &Stage, stance: &mut Stance) {
        let Input { pushed, released, docked, .. } = tick.input;
        let is_free = self.age > DEAF_TO_JUMPS
            && self.lineup.piece.kind() == Kind::Baton
            && self.arm.stage() != ArmStage::Swinging
            && !(docked && self.arm.dud().is_some());
        // Docked, a longer press is a wind-up.
        self.a_is_tap = (self.a_is_tap || pushed.has(Button::A) && is_free) && self.arm.is_tapped();
        let tapped = match docked {
            true => released.has(Button::A) && core::mem::take(&mut self.a_is_tap),
            false => pushed.has(Button::A),
        };
        if !(tapped && is_free) {
            return;
        }
        let targets = Targets { lineup: &self.lineup, layout: &stage.scene.layout };
        let facing = |stance: &Stance| stance.aim.x.max(self.walk[0]).min(self.walk[1]);
        if !targets.is_askew(stance) || facing(stance) == stance.across {
            let Some(target) = targets.after(stance.aim) else {
                return tick.sound(Sound::MenuRefuse);
            };
            stance.aim = next_target::beside(target, stance.aim).clamp(AIM_NEAREST, AIM_FARTHEST);
        }
        stance.across = facing(stance);
        tick.sound(Sound::MenuMove);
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
            let speed = if self.lineup.piece.kind() == Kind::Kubb { AIM_KUBB } else { AIM };
            let step = self.pad.step(&tick.input, tick.elapsed, speed.scaled(care));
            stance.aim = (stance.aim + step).clamp(AIM_NEAREST, AIM_FARTHEST);
            return;
        }

        let walk = self.pad.step(&tick.input, tick.elapsed, WALK).x;
        let across = (stance.across + walk).max(self.walk[0]).min(self.walk[1]);
        if across == stance.across && (pushed.has(Button::Left) || pushed.has(Button::Right)) {
            tick.sound(Sound::MenuRefuse);
        }
        stance.across = across;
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

    fn prompt_for_crank(&mut self, tick: &Tick, stage: &mut Stage, habit: &Habit) {
        let Input { held, docked, .. } = tick.input;
        let idle = !held.any() && !docked && self.arm.stage() == ArmStage::Resting;
        self.idle_for = if idle { self.idle_for.wrapping_add(tick.elapsed) } else { 0 };
        // The picture cranks the usual way.
        let needs_showing = (!habit.has_cranked() || self.is_childs()) && !habit.reversed;
        // A child is shown what anyone else would be told.
        if idle && self.is_childs() && self.arm.dud().is_some() {
            self.idle_for = self.idle_for.max(PROMPT_DELAY);
        }
        let shown_for = self.idle_for.checked_sub(PROMPT_DELAY).filter(|_| needs_showing);
        let prompt = shown_for.map(|time| CrankPrompt::after(time, tick.preferences.upside_down));
        stage.values.keep(|values| &mut values.crank_prompt, prompt);
    }

    /// What A and B would do.
    fn button_flag(&self, input: &Input, outlook: &Outlook) -> Option<ButtonFlag> {
        let raised = self.arm.stage() != ArmStage::Resting;
        match (self.lineup.piece.kind(), throw::held_cut(input)) {
            _ if self.is_childs() => None,
            (Kind::Kubb, Cut::Left) if self.b_is_tap || raised => Some(ButtonFlag::CutLeft),
            (Kind::Kubb, Cut::Right) if !input.docked || raised => Some(ButtonFlag::CutRight),
            _ => (outlook.offers_jump && !raised).then_some(ButtonFlag::Next),
        }
    }
}
