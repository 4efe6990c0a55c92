//! What each rival says round their return match.

use super::stops::Talk;
use crate::opponent::Rival;

pub struct ReturnTalk {
    /// What is different this time.
    pub twist: &'static str,
    pub greeting: Talk,
    pub beaten: Talk,
    pub victorious: Talk,
}

impl ReturnTalk {
    pub const fn of(rival: Rival) -> &'static Self {
        &TALK[rival as usize]
    }
}

static TALK: [ReturnTalk; Rival::ALL.len()] = [
    ReturnTalk {
        twist: "She starts, and with all six batons.",
        greeting: ["I am ten now. Sigrid coaches me.", "And it is MY turn first."],
        beaten: ["Fine. FINE.", "Just wait until I am eleven."],
        victorious: ["I beat the champion!", "So now I am the champion."],
    },
    ReturnTalk {
        twist: "You must fell five kubbs, and he only four.",
        greeting: ["I have found my other glasses.", "One kubb off, for pensioners."],
        beaten: ["Jaja. You have her elbow.", "Does she still like waltzes?"],
        victorious: ["So that is what they look like.", "Square, would you believe."],
    },
    ReturnTalk {
        twist: "The whole congregation, and she starts.",
        greeting: ["The last shall be first.", "I was last, so I shall start."],
        beaten: ["Seventy times seven, it says.", "That makes two."],
        victorious: ["Pride goeth before a kubb.", "I may use that on Sunday."],
    },
    ReturnTalk {
        twist: "A gale off the sea, and he is used to it.",
        greeting: ["Red flag. Nobody goes in.", "So I have all day for you."],
        beaten: ["That is spray on my face.", "Salt spray. From the sea."],
        victorious: ["Blown away, as we say.", "The moustache never moved."],
    },
    ReturnTalk {
        twist: "You have five batons to his six.",
        greeting: ["Cold winter.", "Burnt one of your batons."],
        beaten: ["Hm.", "Will carve you a new one."],
        victorious: ["It burnt well.", "If that helps."],
    },
    ReturnTalk {
        twist: "Wind across the ice, and first to two games.",
        greeting: ["Last time I had a pulse.", "I have seen to that."],
        beaten: ["Here. The other mitten.", "You have earned both hands."],
        victorious: ["A mild day's work.", "You may thaw in my sauna."],
    },
    ReturnTalk {
        twist: "No wind to blame, and a toss to begin.",
        greeting: ["One result proves nothing.", "We repeat it, in still air."],
        beaten: ["It replicates. Good heavens.", "I shall name a law after you."],
        victorious: ["A fluke, as I suspected.", "Kindly return the compass."],
    },
    ReturnTalk {
        twist: "Her best kubb, in the wind off the Baltic.",
        greeting: ["We have come for our wreath.", "We have not slept since August."],
        beaten: ["Keep it, then. And call me Siggan.", "Nobody else may."],
        victorious: ["The Restoration.", "You may keep the earwigs."],
    },
];
