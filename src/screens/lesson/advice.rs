//! The one sentence that the lesson says at any moment.

use super::chapters::{Chapter, Progress};
use crate::base::space::{Magnitude, Metres};
use crate::hud::Key;
use crate::play::{self, Judged};
use crate::rules::{Game, Lie, Phase};
use crate::throw::{Aim, Arm, ArmStage, Band, Lineup, ThrowFault};
use crate::world::pieces::Kind;

/// The buttons to show, and the sentence.
pub type Advice = (&'static [Key], &'static str);

/// The aim counts as on a kubb within this far across, and this far along.
const ON_TARGET: (Metres, Metres) = (0.06, 0.25);
/// From further than this, a jump is quicker than the d-pad.
const FAR_OFF: Metres = 0.3;

/// Each part of the motion in turn, as the arm gets there.
pub fn swinging(chapter: Chapter, arm: &Arm, band: Band, docked: bool) -> Advice {
    let key: &[Key] = if docked { &[Key::A] } else { &[Key::Crank] };
    let (too_far, far_enough) = (arm.power() > band.high, arm.power() >= band.low);
    let sentence = match docked {
        true if arm.stage() == ArmStage::Swinging => "Tap A as the pointer crosses!",
        true if too_far => "Too far: B starts again.",
        true if far_enough => "Let go!",
        true => "Hold A until the grey band.",
        false if too_far => "Too far: ease slowly forward.",
        false if far_enough && chapter < Chapter::Timing => "Now flick forward!",
        false if far_enough => "Flick as the pointer crosses the ring.",
        false => "Wind back to the grey band.",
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
        Chapter::Timing if !wide => (&[], "Wind back, and watch the pointer sway."),
        _ if off.magnitude() > FAR_OFF => (&[Key::A], "Tap A to jump beside a kubb."),
        _ if wide => (pad, "Move the ring onto a kubb."),
        Chapter::LineUp => (&[], "Line the two up, and throw."),
        _ => return None,
    })
}

/// What to make of a throw, if anything.
pub fn after(chapter: Chapter, judged: &Judged, docked: bool) -> Option<&'static str> {
    if let Some(lie) = judged.lie {
        return (lie == Lie::Out).then_some("It must stop in the far half.");
    }
    let fault = match chapter {
        Chapter::Flick if !judged.felled.is_empty() => {
            let off_band = matches!(judged.throw.fault, Some(ThrowFault::Short | ThrowFault::Long));
            return off_band.then_some("Lucky! From afar, stop in the grey band.");
        }
        _ if !judged.felled.is_empty() => return None,
        _ => judged.throw.fault.unwrap_or(ThrowFault::WideAim),
    };
    Some(match (fault, docked) {
        (ThrowFault::Short, _) => "Short: wind back a little further.",
        (ThrowFault::Long, _) => "Long: stop inside the grey band.",
        (ThrowFault::Wobble, _) => "A wobble: flick in one go.",
        (ThrowFault::Early, false) => "Early: flick on the high tick.",
        (ThrowFault::Late, false) => "Late: start the flick just before the tick.",
        (ThrowFault::Early, true) => "Early: tap A on the high tick.",
        (ThrowFault::Late, true) => "Late: tap A on the high tick.",
        (ThrowFault::WideAim, _) => "A good throw: check the aim and go again.",
    })
}
