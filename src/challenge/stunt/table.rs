//! The table of stunts. `cargo xtask calibrate stunts` says how each is scored by the model hands.

use super::{Stunt, StuntSource};
use crate::base::space::{Metres, Spot};
use crate::throw::Stance;

const fn trick(id: &'static str, each: u8, tip: &'static str) -> Stunt {
    Stunt { id, source: StuntSource::Puzzle, tip, each }
}

/// Where the thrower stands, and the aim point.
const fn lined_up(across: Metres, x: Metres, y: Metres) -> Stance {
    Stance { across, ..Stance::aimed_at(Spot::new(x, y)) }
}

const fn drill(drill: &'static str, round: u8, stance: Stance) -> StuntSource {
    StuntSource::Drill { drill, round, stance, minds_king: false }
}

const RANSOM_TIP: &str = "Play safe with the kubbs, or try for the king.";

pub(super) const ALL: &[Stunt] = &[
    Stunt {
        id: "blast-five",
        source: drill("blasting", 1, lined_up(-1.5, -1.5, 4.3)),
        tip: "Five in a huddle. Scatter them.",
        each: 1,
    },
    Stunt {
        id: "blast-seven",
        source: drill("blasting", 2, lined_up(1.5, 1.52, 4.3)),
        tip: "Seven in a huddle. Make some noise.",
        each: 1,
    },
    Stunt {
        id: "double",
        source: drill("doubles", 4, lined_up(1.7, 1.7, 5.2)),
        tip: "One behind the other. One baton could do.",
        each: 2,
    },
    Stunt {
        id: "eight-in-a-wall",
        source: drill("wall", 0, lined_up(-1.0, 1.2, 4.06)),
        tip: "Eight bricks. Bring down all that you can.",
        each: 1,
    },
    Stunt {
        id: "down-the-aisle",
        source: drill("aisle", 0, lined_up(2.2, 2.2, 4.1)),
        tip: "Each is further off than the last.",
        each: 3,
    },
    Stunt {
        id: "mind-the-king",
        source: StuntSource::Drill {
            drill: "punishment",
            round: 0,
            stance: lined_up(1.3, 0.0, 4.45),
            minds_king: true,
        },
        tip: "One hides behind the king. Do not fell him.",
        each: 4,
    },
    trick("shake-the-tree", 1, "Take the foot, and the tower comes down."),
    trick("the-bough-breaks", 2, "Take the leg from under the plank."),
    trick("bad-apple", 4, "Fell the bad one. Spare the good ones."),
    trick("william-tell", 5, "The apple, please. Not the king."),
    trick("apple-cart", 1, "Upset it. You know that you want to."),
    trick("good-neighbours", 4, "Lob it over the fence."),
    trick("cat-flap", 4, "Slide it in under the door."),
    trick("gatekeeper", 1, "Clear the gateway, and then the king."),
    trick("rolling-pin", 2, "Roll the log at them."),
    trick("humpty-dumpty", 3, "He is due a great fall. So is the king."),
    trick("nun-shall-pass", 4, "Bank it off the planks. Mind the glass."),
    trick("backslider", 4, "Throw past it, and hit it on the way back."),
    trick("holy-orders", 1, "Off the planks, and down the procession."),
    trick("whisper-gallery", 2, "Send it all the way round the wall."),
    trick("timber", 3, "Start the run, and stand well back."),
    trick("woodhenge", 1, "It all rests on the middle post."),
    trick("deadfall", 1, "Knock the log off its trestle."),
    trick("lumberjack", 4, "Hit the tree high, and shout."),
    trick("icebreaker", 3, "Land on the ice, and let it slide."),
    trick("cold-feet", 4, "Whip out the plank. The king must stay up."),
    Stunt {
        id: "ransom-huddle",
        source: StuntSource::Ransom {
            drill: "blasting",
            round: 1,
            stance: lined_up(-1.5, -1.5, 4.3),
            king: (0.0, 8.0),
        },
        tip: RANSOM_TIP,
        each: 2,
    },
    Stunt {
        id: "ransom-wall",
        source: StuntSource::Ransom {
            drill: "wall",
            round: 1,
            stance: lined_up(0.7, 0.65, 4.06),
            king: (0.0, 8.0),
        },
        tip: RANSOM_TIP,
        each: 2,
    },
    Stunt {
        id: "ransom-three",
        source: StuntSource::Ransom {
            drill: "blasting",
            round: 0,
            stance: lined_up(1.5, 1.52, 4.3),
            king: (-0.6, 8.0),
        },
        tip: RANSOM_TIP,
        each: 3,
    },
];

pub(super) const TOSS: Stunt = Stunt {
    id: "toss",
    source: StuntSource::Toss,
    tip: "One baton. Get close, but leave him standing.",
    each: 0,
};
