//! The word or two that sum a throw up, once there is something to say.

use crate::base::space::Spot;
use crate::throw::{Fault, Throw};

/// A needle within this of the middle moves a throw from 8 m by under 3 cm.
const STRAIGHT: f32 = 0.1;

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
    throw.fault.map_or("SMOOTH", fault_label)
}

/// The arm is not blamed for a line that it kept to, or erred against.
pub fn miss_label(throw: &Throw, target: Spot) -> &'static str {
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
