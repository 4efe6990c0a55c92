//! The tour's story: Mormor's batons travel to Rone and home again, and gather keepsakes.

use crate::opponent::Rival;

/// One sentence to a line.
pub type Passage = [&'static str; 3];

/// The ride and the keepsake of each are frames of `art::RIDES` and `art::KEEPSAKES`.
pub struct Leg {
    pub arrival: Passage,
    pub parting: Passage,
}

impl Leg {
    pub const fn to(rival: Rival) -> &'static Self {
        &LEGS[rival.ground() as usize]
    }
}

pub const LETTER: Passage =
    ["I lost the final at Rone.", "That was twelve years ago.", "Take my batons back there."];

pub const HOMECOMING: [[&str; 2]; 2] = [
    ["Mormor puts the cup under a geranium.", "She wants the story of each thing on the shelf."],
    ["Then she counts her batons. All six.", "\"Good. Now, best of three?\""],
];

static LEGS: [Leg; 8] = [
    Leg {
        arrival: [
            "Mormor's batons rattle on the carrier.",
            "The whole road smells of apples.",
            "Somebody small is blocking the gate.",
        ],
        parting: [
            "Lillemor gives you an apple.",
            "It is the best on the tree.",
            "She has checked.",
        ],
    },
    Leg {
        arrival: [
            "The bus stops at every milk churn.",
            "An old man looks hard at your batons.",
            "\"I turned those. Is she keeping well?\"",
        ],
        parting: [
            "Åke's bun is still warm.",
            "\"Tell her I asked after her.\"",
            "He has gone quite pink.",
        ],
    },
    Leg {
        arrival: [
            "A farmer takes you along Lake Vättern.",
            "The abbey bell rings for evensong.",
            "The pastor makes it a short one.",
        ],
        parting: [
            "Märta hands you a candle.",
            "\"I lit one for your mormor.",
            "This one is bigger.\"",
        ],
    },
    Leg {
        arrival: [
            "You borrow a car and drive to the sea.",
            "The wind takes your cap, then the map.",
            "A whistle blows. You have parked on the pitch.",
        ],
        parting: [
            "Sixten parts with his whistle.",
            "\"In case you get in too deep.\"",
            "The beach is very quiet.",
        ],
    },
    Leg {
        arrival: [
            "A timber lorry is going your way.",
            "The driver says nothing for four hours.",
            "Then he gets out and sets up the kubbs.",
        ],
        parting: [
            "Björn has carved a horse.",
            "This morning it was a king.",
            "\"For luck,\" he says, at length.",
        ],
    },
    Leg {
        arrival: [
            "The road ends, and a reindeer takes over.",
            "One of the old batons cracks in the cold.",
            "A stranger binds it, and picks up her own.",
        ],
        parting: [
            "Ylva knits you one mitten.",
            "\"The other hand throws.\"",
            "The cracked baton holds.",
        ],
    },
    Leg {
        arrival: [
            "The night train carries you south to spring.",
            "Your name has got there first.",
            "Somebody has written a paper about your arm.",
        ],
        parting: [
            "Ek lends you a compass.",
            "\"Your mormor missed by 4 cm.",
            "Aim a little to the left.\"",
        ],
    },
    Leg {
        arrival: [
            "Seven old rivals are on the Gotland ferry.",
            "Each of them just happened to be passing.",
            "On the quay, Sigrid knows the batons at once.",
        ],
        parting: [
            "Sigrid takes off the wreath.",
            "\"It was nearly hers, you know.",
            "Take it home to her.\"",
        ],
    },
];
