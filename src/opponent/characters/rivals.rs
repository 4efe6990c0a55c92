//! The people of the tour.

use super::Face::{Calm, Cross, Glad, Glum, Shocked};
use super::Occasion::*;
use super::{Character, Line};
use crate::art::people;
use crate::base::space::Spot;
use crate::base::stored;
use crate::opponent::{Skill, Tactics};
use crate::physics::Loft;
use crate::world::ground::Ground;

macro_rules! rivals {
    ($($number:literal => $rival:ident is $row:ident of $ground:ident,)*) => {
        /// The opponents of the tour, weakest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Rival {
            $($rival,)*
        }

        impl Rival {
            pub const ALL: [Self; [$($number),*].len()] = [$(Self::$rival),*];

            pub const fn character(self) -> &'static Character {
                [$(&$row),*][self as usize]
            }

            pub const fn ground(self) -> Ground {
                [$(Ground::$ground),*][self as usize]
            }
        }

        stored!(enum Rival { $($number => $rival),* });
    };
}

// Saves know a rival by the number, which never changes.
rivals! {
    0 => Lillemor is LILLEMOR of Orchard,
    1 => FarfarAke is AKE of Cottage,
    2 => PastorMarta is MARTA of Abbey,
    3 => Sixten is SIXTEN of Beach,
    4 => Bjorn is BJORN of Clearing,
    5 => Ylva is YLVA of FrozenLake,
    6 => DoktorEk is EK of College,
    7 => DrottningSigrid is SIGRID of Final,
}

impl Rival {
    pub const fn name(self) -> &'static str {
        self.character().name
    }

    pub const fn skill(self) -> Skill {
        self.character().skill
    }
}

/// A girl of nine: fearless, and wild beyond five metres.
static LILLEMOR: Character = Character {
    name: "Lillemor",
    short_name: "LILLEMOR",
    looks: &people::LILLEMOR,
    skill: Skill {
        spread: 3.2,
        hitches: 0.06,
        tactics: Tactics {
            baton_loft: Loft::Middle,
            throw_in_loft: Loft::Low,
            throw_in_spot: Spot::new(-1.3, 4.6),
            cuts: false,
            throw_in: 0.8,
            short_range: 0.7,
            nerves: 0.7,
        },
    },
    rating: 700,
    lines: &[
        Line::new(Turn, Glad, "My go! Everybody look at me!"),
        Line::new(Turn, Calm, "I can do this with my eyes shut."),
        Line::new(Turn, Cross, "Stand back. I had three buns."),
        Line::new(YourHit, Cross, "I was going to knock that one!"),
        Line::new(YourHit, Cross, "Big people have longer arms. Unfair."),
        Line::new(YourDouble, Shocked, "TWO? I'm telling Farfar."),
        Line::new(YourDouble, Glum, "Those two were best friends!"),
        Line::new(YourMiss, Glad, "You hit Sweden! Well done!"),
        Line::new(YourMiss, Calm, "Do you want to stand closer?"),
        Line::new(YourBlunder, Glad, "Ha! Do that again, I'll get Mamma!"),
        Line::new(OwnHit, Glad, "Did you see? DID YOU SEE?"),
        Line::new(OwnHit, Calm, "I wasn't even aiming at that one."),
        Line::new(OwnDouble, Shocked, "Two! That's nearly ten!"),
        Line::new(OwnMiss, Cross, "That was a practice one."),
        Line::new(OwnMiss, Glum, "A wasp looked at me."),
        Line::new(OwnBlunder, Shocked, "It was like that when I came."),
        Line::new(Threatened, Shocked, "I think I hear dinner. Let's stop."),
        Line::new(Won, Glad, "Now you owe me your Saturday sweets."),
        Line::new(Lost, Glum, "I'm not crying. It's pollen."),
    ],
};

/// An old hand who lobs everything.
static AKE: Character = Character {
    name: "Farfar Åke",
    short_name: "ÅKE",
    looks: &people::AKE,
    skill: Skill {
        spread: 2.0,
        hitches: 0.02,
        tactics: Tactics {
            baton_loft: Loft::High,
            throw_in_loft: Loft::High,
            throw_in_spot: Spot::new(-1.7, 4.35),
            cuts: false,
            throw_in: 0.7,
            short_range: 0.6,
            nerves: 1.0,
        },
    },
    rating: 900,
    lines: &[
        Line::new(Turn, Calm, "Hold my pipe. No, give it back."),
        Line::new(Turn, Calm, "Mind the swallows, up there."),
        Line::new(Turn, Glad, "The knee says rain. The arm says go."),
        Line::new(YourHit, Calm, "Jaha. There it went."),
        Line::new(YourHit, Cross, "I whittled that one in 1974."),
        Line::new(YourDouble, Shocked, "Oj oj oj. I spilt my coffee."),
        Line::new(YourDouble, Glum, "One at a time was enough, in my day."),
        Line::new(YourMiss, Calm, "Good for the lawn. Lets the air in."),
        Line::new(YourMiss, Glad, "No hurry. I only have the summer."),
        Line::new(YourBlunder, Glad, "My brother did that. He emigrated."),
        Line::new(OwnHit, Glad, "They never think to look up."),
        Line::new(OwnHit, Calm, "Lagom hard. That is the secret."),
        Line::new(OwnDouble, Glad, "Like lingonberries. They come in bunches."),
        Line::new(OwnMiss, Calm, "There was a kubb there in 1982."),
        Line::new(OwnMiss, Cross, "These are my reading arms."),
        Line::new(OwnBlunder, Shocked, "We won't mention this to Farmor."),
        Line::new(Threatened, Calm, "Coffee first? There are seven biscuits."),
        Line::new(Won, Glad, "Slow and high, like the pension age."),
        Line::new(Lost, Glum, "Jaja. So it can go."),
    ],
};

/// Calm and careful: she throws in deep and safe, and seldom misses the king.
static MARTA: Character = Character {
    name: "Pastor Märta",
    short_name: "MÄRTA",
    looks: &people::MARTA,
    skill: Skill {
        spread: 2.0,
        hitches: 0.0,
        tactics: Tactics {
            baton_loft: Loft::Middle,
            throw_in_loft: Loft::Middle,
            throw_in_spot: Spot::new(1.6, 4.6),
            cuts: true,
            throw_in: 0.7,
            short_range: 0.75,
            nerves: 0.6,
        },
    },
    rating: 1050,
    lines: &[
        Line::new(Turn, Calm, "Please be seated. You too, kubbs."),
        Line::new(Turn, Calm, "Let her without sin cast first."),
        Line::new(Turn, Glad, "Today's text is: Thou shalt duck."),
        Line::new(YourHit, Glum, "It was a good kubb, and upright."),
        Line::new(YourHit, Calm, "I turn the other kubb."),
        Line::new(YourDouble, Shocked, "Two by two, just like the ark."),
        Line::new(YourDouble, Cross, "I am thinking a very short word."),
        Line::new(YourMiss, Calm, "We all stray. You, by a metre."),
        Line::new(YourMiss, Glad, "How kind of you to spare it."),
        Line::new(YourBlunder, Calm, "My door is open, if you need to talk."),
        Line::new(OwnHit, Glad, "Ashes to ashes, birch to birch."),
        Line::new(OwnHit, Calm, "I had a little help."),
        Line::new(OwnDouble, Glad, "And there was a great falling down."),
        Line::new(OwnMiss, Glum, "Mysterious ways, that baton."),
        Line::new(OwnMiss, Cross, "Oh, herring. Pardon me."),
        Line::new(OwnBlunder, Shocked, "I hope nobody up there was looking."),
        Line::new(Threatened, Calm, "Blessed are the merciful. Just saying."),
        Line::new(Won, Glad, "Amen. Coffee is in the parish hall."),
        Line::new(Lost, Glum, "Hymn 249, I think. All the verses."),
    ],
};

/// A lifeguard who throws flat and fast.
static SIXTEN: Character = Character {
    name: "Sixten",
    short_name: "SIXTEN",
    looks: &people::SIXTEN,
    skill: Skill {
        spread: 1.72,
        hitches: 0.03,
        tactics: Tactics {
            baton_loft: Loft::Low,
            throw_in_loft: Loft::Low,
            throw_in_spot: Spot::new(-2.1, 4.26),
            cuts: true,
            throw_in: 0.9,
            short_range: 0.82,
            nerves: 1.1,
        },
    },
    rating: 1150,
    lines: &[
        Line::new(Turn, Calm, "Clear the water. Sixten is up."),
        Line::new(Turn, Glad, "Get my good side. Either one."),
        Line::new(Turn, Calm, "No running, no diving, no blinking."),
        Line::new(YourHit, Shocked, "Kubb down! Nobody panic!"),
        Line::new(YourHit, Cross, "That one was swimming past the buoys."),
        Line::new(YourDouble, Shocked, "I can only rescue one at a time!"),
        Line::new(YourDouble, Glum, "I'll be under the towel."),
        Line::new(YourMiss, Glad, "Nice splash. Two out of ten."),
        Line::new(YourMiss, Calm, "Want to borrow some armbands?"),
        Line::new(YourBlunder, Cross, "That's a whistle. Out of the pool."),
        Line::new(OwnHit, Glad, "Flat, fast and evenly tanned."),
        Line::new(OwnHit, Calm, "The moustache does the aiming."),
        Line::new(OwnDouble, Glad, "One for each biceps."),
        Line::new(OwnMiss, Cross, "Sun cream on the fingers."),
        Line::new(OwnMiss, Glum, "Saw my reflection. Lost focus."),
        Line::new(OwnBlunder, Shocked, "That one's on its way to Norway."),
        Line::new(Threatened, Shocked, "Red flag! The beach is closed!"),
        Line::new(Won, Glad, "And the water is a balmy fourteen."),
        Line::new(Lost, Glum, "Tell the moustache I tried."),
    ],
};

/// A lumberjack who blasts groups and is poor from 8 m.
static BJORN: Character = Character {
    name: "Björn",
    short_name: "BJÖRN",
    looks: &people::BJORN,
    skill: Skill {
        spread: 2.2,
        hitches: 0.01,
        tactics: Tactics {
            baton_loft: Loft::Low,
            throw_in_loft: Loft::Middle,
            throw_in_spot: Spot::new(2.25, 4.08),
            cuts: true,
            throw_in: 0.22,
            short_range: 0.28,
            nerves: 2.2,
        },
    },
    rating: 1050,
    lines: &[
        Line::new(Turn, Calm, "Work."),
        Line::new(Turn, Calm, "Small trees, these."),
        Line::new(Turn, Cross, "Stand behind something."),
        Line::new(YourHit, Calm, "Hm."),
        Line::new(YourHit, Cross, "You did not shout timber."),
        Line::new(YourDouble, Shocked, "Hm!"),
        Line::new(YourDouble, Calm, "Need a summer job?"),
        Line::new(YourMiss, Calm, "Tree is that way."),
        Line::new(YourMiss, Glad, "The moss felt that."),
        Line::new(YourBlunder, Glad, "Ho. Ho. That is all."),
        Line::new(OwnHit, Calm, "Firewood."),
        Line::new(OwnHit, Glum, "Sorry, little one."),
        Line::new(OwnDouble, Glad, "Clear-cut."),
        Line::new(OwnMiss, Cross, "Too far. Trees stand closer."),
        Line::new(OwnMiss, Glum, "I miss my axe."),
        Line::new(OwnBlunder, Shocked, "Was that an elk?"),
        Line::new(Threatened, Cross, "That one is old growth. Protected."),
        Line::new(Won, Glad, "Good talk."),
        Line::new(Lost, Glum, "Going to the forest. Until May."),
    ],
};

/// A skier: a sniper from 8 m, and loose at throwing in.
static YLVA: Character = Character {
    name: "Ylva",
    short_name: "YLVA",
    looks: &people::YLVA,
    skill: Skill {
        spread: 0.7,
        hitches: 0.0,
        tactics: Tactics {
            baton_loft: Loft::Middle,
            throw_in_loft: Loft::Low,
            throw_in_spot: Spot::new(-1.6, 4.4),
            cuts: true,
            throw_in: 3.0,
            short_range: 2.0,
            nerves: 0.8,
        },
    },
    rating: 1450,
    lines: &[
        Line::new(Turn, Calm, "Pulse, thirty-one. Let us begin."),
        Line::new(Turn, Calm, "Quick, now. The sun sets at one."),
        Line::new(Turn, Glad, "Eight metres? I ski further for post."),
        Line::new(YourHit, Calm, "Not bad, for a southerner."),
        Line::new(YourHit, Cross, "Shhhp. That means yes, up here."),
        Line::new(YourDouble, Shocked, "I nearly raised an eyebrow."),
        Line::new(YourDouble, Cross, "Careful. You will crack the lake."),
        Line::new(YourMiss, Calm, "That is one penalty loop."),
        Line::new(YourMiss, Glad, "We will find it in June."),
        Line::new(YourBlunder, Glad, "Even the reindeer looked away."),
        Line::new(OwnHit, Calm, "Breathe out. Tok. Breathe in."),
        Line::new(OwnHit, Calm, "It blinked first."),
        Line::new(OwnDouble, Glad, "Saves wood. Long winter."),
        Line::new(OwnMiss, Cross, "Too warm. It is nearly minus ten."),
        Line::new(OwnMiss, Glum, "I felt a heartbeat. Sloppy."),
        Line::new(OwnBlunder, Shocked, "I am no good with crowds of kubbs."),
        Line::new(Threatened, Calm, "Cold hands? Think about them."),
        Line::new(Won, Glad, "Clean sheet. Sauna."),
        Line::new(Lost, Glum, "I shall go and sit in the lake."),
    ],
};

/// A surveyor with perfect throw-ins, nervous at the king.
static EK: Character = Character {
    name: "Doktor Ek",
    short_name: "DOKTOR EK",
    looks: &people::EK,
    skill: Skill {
        spread: 1.0,
        hitches: 0.0,
        tactics: Tactics {
            baton_loft: Loft::Low,
            throw_in_loft: Loft::High,
            throw_in_spot: Spot::new(2.2, 4.12),
            cuts: true,
            throw_in: 0.25,
            short_range: 0.7,
            nerves: 3.2,
        },
    },
    rating: 1450,
    lines: &[
        Line::new(Turn, Calm, "Observe. There will be questions."),
        Line::new(Turn, Calm, "Allowing for the curve of the Earth..."),
        Line::new(Turn, Glad, "Figure one: a parabola."),
        Line::new(YourHit, Cross, "Anecdotal. Can you reproduce it?"),
        Line::new(YourHit, Glum, "That kubb was my control group."),
        Line::new(YourDouble, Shocked, "My monocle! My hypothesis!"),
        Line::new(YourDouble, Cross, "An outlier. I shall omit it."),
        Line::new(YourMiss, Glad, "A most valuable negative result."),
        Line::new(YourMiss, Calm, "Right method. Wrong county."),
        Line::new(YourBlunder, Glad, "May I use that in a lecture?"),
        Line::new(OwnHit, Calm, "Quod erat knockandum."),
        Line::new(OwnHit, Cross, "Two millimetres left. Shameful."),
        Line::new(OwnDouble, Glad, "Two findings! I shall publish twice."),
        Line::new(OwnMiss, Cross, "The throw was right. The lawn is wrong."),
        Line::new(OwnMiss, Glum, "I forgot to carry the one."),
        Line::new(OwnBlunder, Shocked, "There goes my funding."),
        Line::new(Threatened, Shocked, "I cannot look. Describe it to me."),
        Line::new(Won, Glad, "I shall thank you in a footnote."),
        Line::new(Lost, Glum, "Further research is needed."),
    ],
};

/// The champion.
static SIGRID: Character = Character {
    name: "Drottning Sigrid",
    short_name: "SIGRID",
    looks: &people::SIGRID,
    skill: Skill {
        spread: 0.7,
        hitches: 0.0,
        tactics: Tactics {
            baton_loft: Loft::Low,
            throw_in_loft: Loft::Middle,
            throw_in_spot: Spot::new(-2.2, 4.1),
            cuts: true,
            throw_in: 0.6,
            short_range: 0.7,
            nerves: 1.0,
        },
    },
    rating: 1550,
    lines: &[
        Line::new(Turn, Calm, "You may watch."),
        Line::new(Turn, Calm, "Kneel, little kubbs."),
        Line::new(Turn, Glad, "We shall be brief."),
        Line::new(YourHit, Calm, "We had others."),
        Line::new(YourHit, Cross, "You have our attention. Pity."),
        Line::new(YourDouble, Shocked, "Who taught you that? Was it Åke?"),
        Line::new(YourDouble, Cross, "We are not amused. Twice."),
        Line::new(YourMiss, Calm, "A gift? How thoughtful."),
        Line::new(YourMiss, Glad, "The mainland style, is it?"),
        Line::new(YourBlunder, Glad, "We have an opening for a jester."),
        Line::new(OwnHit, Calm, "Dismissed."),
        Line::new(OwnHit, Calm, "It knew its place."),
        Line::new(OwnDouble, Glad, "They bow in pairs, on Gotland."),
        Line::new(OwnMiss, Calm, "That one is pardoned."),
        Line::new(OwnMiss, Cross, "A warning shot."),
        Line::new(OwnBlunder, Shocked, "Nobody saw that. By decree."),
        Line::new(Threatened, Cross, "Go on, then. I never liked him."),
        Line::new(Won, Glad, "Do come again. We enjoyed the exercise."),
        Line::new(Lost, Glum, "Mind the wreath. It has earwigs."),
    ],
};
