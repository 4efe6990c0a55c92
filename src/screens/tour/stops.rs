//! The stops: where each rival plays, and what they have to say.

use crate::opponent::Rival;

/// Two lines of a speech bubble.
pub type Talk = [&'static str; 2];

pub struct Stop {
    pub town: &'static str,
    pub ground: &'static str,
    pub style: &'static str,
    pub greeting: Talk,
    pub beaten: Talk,
    pub victorious: Talk,
    /// What became of them, for the ending.
    pub farewell: &'static str,
}

impl Stop {
    pub const fn of(rival: Rival) -> &'static Self {
        &STOPS[rival as usize]
    }
}

static STOPS: [Stop; Rival::ALL.len()] = [
    Stop {
        town: "KIVIK",
        ground: "THE ORCHARD",
        style: "Fears no king. Wild from 8 metres.",
        greeting: ["I am nine and three quarters.", "Loser picks up the apples."],
        beaten: ["That one didn't count.", "Go and try my farfar, then!"],
        victorious: ["I won! I won! I won!", "The baskets are over there."],
        farewell: "Lillemor says she taught you everything.",
    },
    Stop {
        town: "VÄXJÖ",
        ground: "THE COTTAGE",
        style: "Lobs everything. Steady up close.",
        greeting: ["What goes up comes down.", "There is time for coffee between."],
        beaten: ["Sixty years, and still I learn.", "Take a bun for the road."],
        victorious: ["You hurry, my friend.", "The kubbs are going nowhere."],
        farewell: "Åke's last lob is expected down by autumn.",
    },
    Stop {
        town: "VADSTENA",
        ground: "THE ABBEY LAWN",
        style: "Throws in safely. Sure of the king.",
        greeting: ["Here the fallen rise again,", "and again, and again."],
        beaten: ["I forgive you.", "It may take until Sunday."],
        victorious: ["The meek shall inherit", "the advantage line."],
        farewell: "Märta got three sermons out of your final.",
    },
    Stop {
        town: "STRÖMSTAD",
        ground: "THE BEACH",
        style: "Flat and fast. His kubbs often go out.",
        greeting: ["Sea breeze today. Watch the", "wind, not the moustache."],
        beaten: ["The sun was in my eyes.", "Yes, through the glasses."],
        victorious: ["Out of your depth, friend.", "Lucky I was on duty."],
        farewell: "Sixten is still looking for a baton at sea.",
    },
    Stop {
        town: "ORSA",
        ground: "THE CLEARING",
        style: "Blasts whole groups. Poor from 8 metres.",
        greeting: ["If it is wood and it stands,", "I fell it."],
        beaten: ["Hm.", "Good arm."],
        victorious: ["Timber.", "Sorry. Habit."],
        farewell: "Björn carved your name in a pine. Gently.",
    },
    Stop {
        town: "JOKKMOKK",
        ground: "THE FROZEN LAKE",
        style: "A sniper from 8 metres. Groups loosely.",
        greeting: ["Only minus twenty. Lovely.", "Mind, everything slides."],
        beaten: ["You have ice in your belly.", "Up here, that is praise."],
        victorious: ["Five targets, one breath.", "Come back when you thaw."],
        farewell: "Ylva skied home. It is only 1,000 km.",
    },
    Stop {
        town: "UPPSALA",
        ground: "THE COLLEGE PARK",
        style: "Groups to a hair. Trembles at the king.",
        greeting: ["I have surveyed this lawn.", "You lose in eleven turns."],
        beaten: ["A rounding error, surely.", "Sigrid awaits you on Gotland."],
        victorious: ["As calculated. Do excuse me,", "my knees are still shaking."],
        farewell: "Doktor Ek has proved that you lost.",
    },
    Stop {
        town: "RONE",
        ground: "THE FINAL",
        style: "The champion. No known weakness.",
        greeting: ["Twelve summers I have reigned.", "Kings fall. Queens do not."],
        beaten: ["So that is how it feels.", "The wreath is yours. Wear it."],
        victorious: ["Thirteen summers, then.", "But you made me count."],
        farewell: "Sigrid is out at dawn, practising. For you.",
    },
];
