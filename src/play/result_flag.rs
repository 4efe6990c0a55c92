//! The word or two that sum a throw up, once there is something to say.

use crate::base::space::Spot;
use crate::throw::{Throw, ThrowFault};

/// For the kubbs that have gone down so far.
pub const fn hit_label(kubbs: usize) -> Option<&'static str> {
    match kubbs {
        0 => None,
        1 => Some("HIT"),
        2 => Some("DOUBLE"),
        3 => Some("TRIPLE"),
        _ => Some("CLEAN-UP"),
    }
}

/// It is short, to leave room for the callout.
pub fn throw_in_label(throw: &Throw) -> &'static str {
    throw.fault.map_or("TRUE", fault_label)
}

pub fn miss_label(throw: &Throw, target: Spot) -> &'static str {
    fault_label(throw.cause_of_miss(target))
}

const fn fault_label(fault: ThrowFault) -> &'static str {
    match fault {
        ThrowFault::Short => "SHORT",
        ThrowFault::Long => "LONG",
        ThrowFault::Early => "EARLY",
        ThrowFault::Late => "LATE",
        ThrowFault::WideAim => "WIDE AIM",
        ThrowFault::Wobble => "WOBBLE",
    }
}
