//! The people who play the five levels.

use super::Face::{Calm, Cross, Glad, Glum, Shocked};
use super::Occasion::*;
use super::{Character, Line};
use crate::art::people;
use crate::base::space::Spot;
use crate::base::stored;
use crate::opponent::{Skill, Tactics};
use crate::physics::Loft;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Beginner,
    #[default]
    Garden,
    Club,
    Tournament,
    Champion,
}

impl Level {
    pub const ALL: [Self; 5] =
        [Self::Beginner, Self::Garden, Self::Club, Self::Tournament, Self::Champion];

    pub const fn name(self) -> &'static str {
        ["BEGINNER", "GARDEN", "CLUB", "TOURNAMENT", "CHAMPION"][self as usize]
    }

    pub const fn character(self) -> &'static Character {
        [&NISSE, &GUN, &BOSSE, &LEILA, &TORE][self as usize]
    }

    pub const fn skill(self) -> Skill {
        self.character().skill
    }
}

stored!(enum Level { 0 => Beginner, 1 => Garden, 2 => Club, 3 => Tournament, 4 => Champion });

/// The levels share their tactics, and differ only in these values.
const fn skill(spread: f32, hitches: f32, baton_loft: Loft, throw_in_spot: Spot) -> Skill {
    let (throw_in, short_range, nerves) = (0.58, 0.76, 0.85);
    let tactics =
        Tactics { baton_loft, throw_in_spot, throw_in, short_range, nerves, ..Tactics::PLAIN };
    Skill { spread, hitches, tactics }
}

static NISSE: Character = Character {
    name: "Nisse",
    short_name: "NISSE",
    looks: &people::NISSE,
    skill: skill(3.15, 0.04, Loft::Middle, Spot::new(1.7, 4.35)),
    rating: 700,
    lines: &[
        Line::new(Turn, Glad, "Is it me? Which way do I face?"),
        Line::new(Turn, Calm, "I watched half a video about this."),
        Line::new(Turn, Shocked, "Again? I only just had a go!"),
        Line::new(YourHit, Glad, "Hooray! Wait. Is that bad for me?"),
        Line::new(YourHit, Shocked, "Oh no, you knocked one over."),
        Line::new(YourDouble, Shocked, "You're allowed to hit TWO?"),
        Line::new(YourDouble, Glad, "Are you a professional?"),
        Line::new(YourMiss, Glad, "That's how I do it too!"),
        Line::new(YourMiss, Calm, "So close! I think. Was it?"),
        Line::new(YourBlunder, Calm, "Ooh. How many points is that?"),
        Line::new(OwnHit, Shocked, "Sorry! I'll pay for it!"),
        Line::new(OwnHit, Glad, "I'm ringing Mamma."),
        Line::new(OwnDouble, Shocked, "I was only trying to put it down."),
        Line::new(OwnMiss, Calm, "Maybe it's the other end you hold."),
        Line::new(OwnMiss, Glad, "It went forwards!"),
        Line::new(OwnBlunder, Glum, "Whose Volvo is that?"),
        Line::new(Threatened, Calm, "What does the one with the hat do?"),
        Line::new(Won, Shocked, "Is it over? Who won?"),
        Line::new(Lost, Glad, "Second place! My best ever!"),
    ],
};

static GUN: Character = Character {
    name: "Moster Gun",
    short_name: "MOSTER GUN",
    looks: &people::GUN,
    skill: skill(2.2, 0.02, Loft::Middle, Spot::new(2.0, 4.17)),
    rating: 1000,
    lines: &[
        Line::new(Turn, Calm, "No, no, I can hold the cup."),
        Line::new(Turn, Glad, "Just a little one, then."),
        Line::new(Turn, Calm, "Quickly, the potatoes are on."),
        Line::new(YourHit, Glad, "Haven't you grown!"),
        Line::new(YourHit, Cross, "And after I fed you."),
        Line::new(YourDouble, Shocked, "Heavens! Was it the herring?"),
        Line::new(YourDouble, Cross, "No strawberries for show-offs."),
        Line::new(YourMiss, Calm, "You're too thin. Have a bun."),
        Line::new(YourMiss, Calm, "Your cousin hits those. He's a dentist."),
        Line::new(YourBlunder, Shocked, "Mind my dahlias!"),
        Line::new(OwnHit, Glad, "And not a drop spilt."),
        Line::new(OwnHit, Calm, "I pretend they are slugs."),
        Line::new(OwnDouble, Glad, "Oh my. That calls for a song."),
        Line::new(OwnMiss, Glum, "That's the elderflower talking."),
        Line::new(OwnMiss, Cross, "Who put the lawn there?"),
        Line::new(OwnBlunder, Shocked, "The neighbours will write a note."),
        Line::new(Threatened, Calm, "Remember who knits your socks."),
        Line::new(Won, Glad, "Loser does the washing-up, dear."),
        Line::new(Lost, Glum, "I'll just sit here. In the draught."),
    ],
};

static BOSSE: Character = Character {
    name: "Bosse",
    short_name: "BOSSE",
    looks: &people::BOSSE,
    skill: skill(1.76, 0.01, Loft::Low, Spot::new(2.3, 4.04)),
    rating: 1200,
    lines: &[
        Line::new(Turn, Calm, "Item four: my turn."),
        Line::new(Turn, Glad, "Third in the district, 2009. Watch."),
        Line::new(Turn, Calm, "Somebody mind the sausages."),
        Line::new(YourHit, Calm, "Noted in the minutes."),
        Line::new(YourHit, Cross, "Have you paid your membership?"),
        Line::new(YourDouble, Shocked, "We need you on Tuesdays!"),
        Line::new(YourDouble, Cross, "I shall be raising this with the board."),
        Line::new(YourMiss, Calm, "We run a course for that."),
        Line::new(YourMiss, Glad, "Never mind. Buy a raffle ticket."),
        Line::new(YourBlunder, Cross, "Paragraph nine, my friend."),
        Line::new(OwnHit, Glad, "Motion carried!"),
        Line::new(OwnHit, Calm, "It's all in the tracksuit."),
        Line::new(OwnDouble, Glad, "That's going in the newsletter."),
        Line::new(OwnMiss, Glum, "It's the shoulder. Old bingo injury."),
        Line::new(OwnMiss, Cross, "Who mowed this? Oh. I did."),
        Line::new(OwnBlunder, Shocked, "Strike that from the minutes."),
        Line::new(Threatened, Shocked, "I move that we adjourn!"),
        Line::new(Won, Glad, "Meeting closed. Stack your chair."),
        Line::new(Lost, Glum, "I resign. Until the next meeting."),
    ],
};

static LEILA: Character = Character {
    name: "Leila",
    short_name: "LEILA",
    looks: &people::LEILA,
    skill: skill(1.33, 0.0, Loft::Low, Spot::new(2.3, 4.04)),
    rating: 1380,
    lines: &[
        Line::new(Turn, Calm, "Six batons. Six reps. Go."),
        Line::new(Turn, Cross, "I was up at five for this."),
        Line::new(Turn, Calm, "I have visualised this. You cried."),
        Line::new(YourHit, Calm, "Good. I hate an easy game."),
        Line::new(YourHit, Cross, "Fine. Reset. Breathe. FINE."),
        Line::new(YourDouble, Shocked, "Who is your coach?"),
        Line::new(YourDouble, Cross, "I'll be watching that back all night."),
        Line::new(YourMiss, Calm, "Elbow. I'm only saying."),
        Line::new(YourMiss, Glad, "Rest day, is it?"),
        Line::new(YourBlunder, Glad, "Can I film that for the juniors?"),
        Line::new(OwnHit, Glad, "KOM IGEN!"),
        Line::new(OwnHit, Calm, "Ten thousand hours, in a car park."),
        Line::new(OwnDouble, Glad, "That is why I skip fika."),
        Line::new(OwnMiss, Cross, "Twenty press-ups. Later."),
        Line::new(OwnMiss, Glum, "The headband slipped."),
        Line::new(OwnBlunder, Shocked, "There goes my sponsor."),
        Line::new(Threatened, Calm, "No pressure. Only everything."),
        Line::new(Won, Glad, "Good warm-up. When do we start?"),
        Line::new(Lost, Cross, "Again. Now. Best of fifty."),
    ],
};

static TORE: Character = Character {
    name: "Tyste Tore",
    short_name: "TYSTE TORE",
    looks: &people::TORE,
    skill: skill(0.93, 0.0, Loft::Low, Spot::new(2.3, 4.04)),
    rating: 1520,
    lines: &[
        Line::new(Turn, Calm, "Jo."),
        Line::new(Turn, Calm, "South-west, five. Good visibility."),
        Line::new(Turn, Calm, "(The gull picks a kubb.)"),
        Line::new(YourHit, Calm, "Nå."),
        Line::new(YourHit, Cross, "(The gull remembers your face.)"),
        Line::new(YourDouble, Shocked, "Have not seen that since the storm."),
        Line::new(YourDouble, Glum, "(The gull looks for a new hat.)"),
        Line::new(YourMiss, Calm, "Fog, was it?"),
        Line::new(YourMiss, Glad, "(The gull laughs. Tore does not.)"),
        Line::new(YourBlunder, Calm, "Aground."),
        Line::new(OwnHit, Calm, "Sunk."),
        Line::new(OwnHit, Calm, "Forty years in a lighthouse. One hobby."),
        Line::new(OwnDouble, Glad, "(He very nearly smiles.)"),
        Line::new(OwnMiss, Cross, "Tide."),
        Line::new(OwnMiss, Glum, "(The gull pretends not to know him.)"),
        Line::new(OwnBlunder, Shocked, "Mayday."),
        Line::new(Threatened, Calm, "Gale warning."),
        Line::new(Won, Glad, "Jo, jo. Forgive me, I am babbling."),
        Line::new(Lost, Glum, "(The gull moves to your head.)"),
    ],
};
