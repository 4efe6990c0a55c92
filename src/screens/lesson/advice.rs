//! The one sentence that the lesson says at any moment.

use super::chapters::{Chapter, Progress};
use crate::base::space::Metres;
use crate::hud::{Gauge, Key};
use crate::play::{self, Judged};
use crate::rules::{Game, Lie, Phase};
use crate::throw::{Aim, ArmStage, Fault, Lineup};
use crate::world::pieces::Kind;

/// The buttons to show, and the sentence.
pub type Advice = (&'static [Key], &'static str);

/// The aim counts as on a kubb within this far across, and this far along.
const ON_TARGET: (Metres, Metres) = (0.06, 0.25);
/// The needle counts as in the middle within this share of its reach.
const EVEN: f32 = 0.25;

pub const REVERSED: Advice = (&[Key::Crank], "Crank reversed to suit you: try again.");

/// For a wind-up that threw nothing.
pub const fn let_down(docked: bool) -> Advice {
    if docked {
        (&[Key::A], "Hold, let go, then tap once more.")
    } else {
        (&[Key::Crank], "Wind again, and swing a little faster.")
    }
}

/// Each part of the motion in turn, as the arm gets there.
pub fn swinging(stage: ArmStage, gauge: &Gauge, docked: bool) -> Advice {
    let (low, high) = gauge.band.unwrap_or_default();
    let key: &[Key] = if docked { &[Key::A] } else { &[Key::Crank] };
    let sentence = match (docked, stage) {
        (true, ArmStage::Swinging) => "Tap A at the bottom!",
        (true, _) if gauge.arm > high => "Too far: B starts again.",
        (true, _) if gauge.arm >= low => "Let go!",
        (true, _) => "Hold A until the grey band.",
        (false, ArmStage::Swinging) => "Now swing forward!",
        (false, _) if gauge.arm > high => "Too far: ease slowly forward.",
        (false, _) if gauge.arm >= low => "Now swing forward!",
        (false, _) => "Wind back to the grey band.",
    };
    (key, sentence)
}

/// What to do before the swing. `None` when only the swing is left.
pub fn aiming(
    chapter: Chapter,
    done: &Progress,
    game: &Game,
    lineup: &Lineup,
    aim: &Aim,
    docked: bool,
) -> Option<Advice> {
    let (pad, both): (&[Key], &[Key]) = (&[Key::Pad], &[Key::B, Key::Pad]);
    if lineup.piece.kind() == Kind::Kubb {
        return Some(match game.phase() {
            Phase::ThrowIn { second_throw: true, .. } => (pad, "Aim well inside the far half."),
            _ if game.kubbs().thrown == 0 => (&[], "Felled kubbs are thrown back in: try one."),
            _ => (&[], "Land this one beside the first."),
        });
    }
    let off = play::meant(game, aim) - aim.to;
    let wide = off.x.abs() > ON_TARGET.0 || off.y.abs() > ON_TARGET.1;
    Some(match chapter {
        Chapter::LineUp if !done.walked => (both, "Hold B and press right to walk."),
        Chapter::LineUp if !done.lofted => (both, "Hold B and press down to throw lower."),
        Chapter::LineUp if !done.looked => (&[Key::B], "Tap B for a closer look."),
        Chapter::ThrowIn if done.batons == 0 => (pad, "Fell these before any base kubb."),
        Chapter::King if wide => (pad, "Move the ring onto the king."),
        Chapter::King => (&[], "With every kubb down, fell the king."),
        Chapter::Tempo if !wide => match (done.batons, docked) {
            (0, false) => (&[], "Swing three times at the same pace."),
            (0, true) => (&[], "Tap A right at the bottom, three times."),
            (1, _) => (&[], "Again, and watch the needle."),
            _ => (&[], "Once more, just the same."),
        },
        _ if wide => (pad, "Move the ring onto a kubb."),
        Chapter::LineUp => (&[], "Line the two up, and throw."),
        _ => return None,
    })
}

/// What to make of a throw, if anything.
pub fn after(chapter: Chapter, judged: &Judged, docked: bool) -> Option<&'static str> {
    let needle = judged.throw.needle;
    if let Some(lie) = judged.lie {
        return (lie == Lie::Out).then_some("It must stop in the far half.");
    }
    let fault = match chapter {
        Chapter::Tempo if needle.abs() <= EVEN => {
            return Some("Needle in the middle: dead straight.");
        }
        Chapter::Tempo if needle < 0.0 => Fault::Pulled,
        Chapter::Tempo => Fault::Pushed,
        Chapter::Swing if !judged.felled.is_empty() => {
            let off_band = matches!(judged.throw.fault, Some(Fault::Short | Fault::Long));
            return off_band.then_some("Lucky! From afar, stop in the grey band.");
        }
        _ if !judged.felled.is_empty() => return None,
        _ => match judged.throw.fault {
            Some(fault) => fault,
            None => return Some("A good swing: check the aim and go again."),
        },
    };
    Some(match (fault, docked) {
        (Fault::Short, _) => "Short: wind back a little further.",
        (Fault::Long, _) => "Long: stop inside the grey band.",
        (Fault::Wobble, _) => "A wobble: swing in one smooth go.",
        (Fault::Pulled, false) => "Quicker than usual pulls it left.",
        (Fault::Pushed, false) => "Slower than usual pushes it right.",
        (Fault::Pulled, true) => "An early tap pulls it left.",
        (Fault::Pushed, true) => "A late tap pushes it right.",
    })
}
