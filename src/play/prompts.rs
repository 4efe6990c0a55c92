//! What the arm tells a player, in words and in sounds.

use crate::base::sound::{Cue, Sound};
use crate::hud::{Flag, Key, Sign};
use crate::layout::PROMPT_FLAG;
use crate::rules::Reason;
use crate::throw::{Arm, ArmCue, ArmStage, Band, Dud};

/// With the band hidden, the prompt gives no length away.
const ANY_THROW: Band = Band { low: 0.4, high: f32::MAX };

/// What to do next. A threat to the king outranks everything.
pub fn flag(arm: &Arm, band: Option<Band>, docked: bool, threatens_king: bool) -> Flag {
    let flag = |label| Flag::new(&PROMPT_FLAG, label);
    let (band, power) = (band.unwrap_or(ANY_THROW), arm.power());
    match (arm.stage(), arm.dud()) {
        _ if threatens_king => flag("MIND KING").urgent(),
        (_, Some(dud)) => flag(words(dud).0),
        (ArmStage::Swinging, _) if docked => flag("TAP A").urgent(),
        _ if band.contains(power) => flag(if docked { "LET GO" } else { "FLICK" }).urgent(),
        _ if power > band.high => flag(if docked { "TOO FAR" } else { "EASE OFF" }),
        _ => flag(if docked { "HOLD A" } else { "WIND BACK" }),
    }
}

/// For a child: the crank or the button, and one word. A dud only asks for another go.
pub fn childs_flag(arm: &Arm, band: Band, docked: bool) -> Flag {
    let key = if docked { Key::A } else { Key::Crank };
    let flag = |label| Flag::new(&PROMPT_FLAG, label).with_key(key);
    match arm.stage() {
        ArmStage::Swinging if docked => flag("TAP").urgent(),
        _ if arm.power() >= band.low => flag(if docked { "LET GO" } else { "GO!" }).urgent(),
        _ => flag(if docked { "HOLD" } else { "PULL" }),
    }
}

/// A ruling, in pictures.
pub const fn signs(reason: Reason) -> &'static [Sign] {
    use {Reason::*, Sign::*};
    match reason {
        KingSpared | KingRises => &[FallenKing, Then, King],
        EarlyKing | TossKing => &[FallenKing, No],
        TossAgain | AnotherGo => &[Baton, Again],
        TouchedOwnHalf | Helicopter | Foul => &[Throw, No],
        SecondThrow | Rescue => &[Out, Then, Again],
        Punishment => &[Out, Out, No],
        FieldKubbsFirst => &[NearFirst, FallenKubb, Then, Kubb],
        BatonsOnly | OwnKubb | NotByAThrow | ShovedOut | StillStanding => &[FallenKubb, Then, Kubb],
        Leaner | WentOver | KnockedOff | FelledTwice => &[FallenKubb, Yes],
    }
}

/// A label for the flag, and a sentence.
pub const fn words(dud: Dud) -> (&'static str, &'static str) {
    match dud {
        Dud::Unwound => ("WIND FIRST", "Wind back first, then flick."),
        Dud::BarelyWound => ("WIND MORE", "Wind further back before you flick."),
        Dud::Knock => ("TOO QUICK", "Only a knock: wind back less sharply."),
        Dud::TooSlow => ("TOO SLOW", "Too slow to throw: flick it."),
        Dud::StoppedShort => ("FLICK LONGER", "Flick all the way to the bottom."),
        Dud::Spun => ("TOO FAR", "Too far round: a quarter turn will do."),
        Dud::WrongWay => ("WRONG WAY?", "Other way round? Once more to switch."),
        Dud::Reversed => ("SWITCHED", "The crank now works your way round."),
        Dud::StillTurning => ("STOP FIRST", "A new throw: stop the crank first."),
        Dud::Interrupted => ("WIND AGAIN", "Interrupted: wind back again."),
        Dud::BarelyHeld => ("HOLD LONGER", "Hold A for longer, then let go."),
        Dud::TappedTooSoon => ("TOO SOON", "Too soon: tap A at the bottom."),
        Dud::NoTap => ("NO TAP", "After letting go, tap A to throw."),
    }
}

pub fn sound(arm: &Arm, sees_band: bool) -> Option<Cue> {
    let at_rate = |sound, rate| Cue { rate, ..Cue::of(sound) };
    Some(match arm.cue()? {
        ArmCue::Ratchet => at_rate(Sound::Ratchet, 0.9 + 0.4 * arm.power().min(1.0)),
        ArmCue::EnteredBand if !sees_band => return None,
        ArmCue::EnteredBand => Cue::of(Sound::BandTick),
        ArmCue::SwayTurned => Cue::of(Sound::SwayTurn),
        ArmCue::SwayCentred => Cue::of(Sound::SwayBeat),
        ArmCue::Dud(Dud::Reversed) => Cue::of(Sound::MenuConfirm),
        ArmCue::Dud(_) => Cue::of(Sound::Dud),
    })
}
