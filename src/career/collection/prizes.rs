//! The table of prizes, in the order of the shelves.

use super::feat::Feat::{self, *};
use super::total::Total::*;
use crate::career::facts::Fact;
use crate::career::people::PersonId;
use crate::challenge::Medal;
use crate::rules::{Ending, Lie, Mark};
use crate::world::livery::{BatonPaint, KingDress, Pennant, Trim};
use crate::world::pitch::Surface;
use crate::world::wind::Wind;

pub struct Prize {
    /// Its bit in a save, and its frame in the art. It never changes, and is under 64.
    pub id: u8,
    pub name: &'static str,
    /// Shown once it is earned.
    pub line: &'static str,
    /// The feat, in words.
    pub task: &'static str,
    pub feat: Feat,
    pub trim: Option<Trim>,
}

const fn prize(
    id: u8,
    name: &'static str,
    line: &'static str,
    task: &'static str,
    feat: Feat,
) -> Prize {
    Prize { id, name, line, task, feat, trim: None }
}

impl Prize {
    const fn with(self, trim: Trim) -> Self {
        Self { trim: Some(trim), ..self }
    }
}

#[rustfmt::skip]
pub static PRIZES: &[Prize] = &[
    prize(0, "WILD STRAWBERRIES", "Small, and the first of the summer.",
        "Fell a kubb in a match.", Provable(&Baton(|baton| baton.kubbs() >= 1), BatonsThatHit)),
    prize(1, "CLOG", "The other one went flying too.",
        "Fell two kubbs with one baton.",
        Provable(&Baton(|baton| baton.kubbs() >= 2), ExtraKubbs)),
    prize(2, "THREE CROWNS", "One for each of them.",
        "Fell three with one baton.", Baton(|baton| baton.kubbs() >= 3))
        .with(Trim::Pennant(Pennant::Crowns)),
    prize(3, "SCYTHE", "One stroke, and the hay is down.",
        "Fell four kubbs with one baton.", Baton(|baton| baton.kubbs() >= 4)),
    prize(4, "POLKAGRIS", "From Gränna, one stripe at a time.",
        "Hit with three batons in a row.", Baton(|baton| baton.streak >= 3))
        .with(Trim::Batons(BatonPaint::Candy)),
    prize(5, "PRINCESS CAKE", "Not a crumb out of place.",
        "Hit with all six batons of a turn.", Turn(|turn| turn.hits.hits >= 6)),
    prize(6, "TIN OF HERRING", "There is always room for one more.",
        "Throw a fourth kubb into one tight pile.",
        Other(|deed| matches!(deed.fact, Fact::Kubb(kubb) if kubb.pile >= 4
            && kubb.lie != Lie::Out))),
    prize(7, "CHEESE SLICER", "Thin, even, and right to the rind.",
        "Fell three base kubbs in one turn.", Turn(|turn| turn.base_felled >= 3)),
    prize(8, "COFFEE POT", "The winner gets the first cup.",
        "Win a game.", Total(GamesWon, 1)),
    prize(9, "LIFEBUOY", "You had gone under twice.",
        "Win from three base kubbs behind.",
        Win(|game, deed| deed.is_full_set && game.worst_deficit >= 3)),
    prize(10, "RUG BEATER", "That was a thorough beating.",
        "Win a five-kubb game and lose none.",
        Win(|game, deed| deed.is_full_set && game.base_lost == 0
            && game.ending == Ending::King)),
    prize(11, "MOPED", "Tuned. Do not tell the constable.",
        "Win a five-kubb game by turn 5.",
        Win(|game, deed| deed.is_full_set && game.turns <= 5
            && game.ending == Ending::King)),
    prize(12, "HAMMOCK", "Wake us when somebody wins.",
        "Play a game of 16 turns or more.",
        Other(|deed| matches!(deed.fact, Fact::Game(game) if game.turns >= 16))),
    prize(13, "LAST MATCH", "It lit. It had to.",
        "Fell the king with a turn's last baton.",
        Baton(|baton| baton.mark == Mark::King && baton.is_last)),
    prize(14, "WEATHERCOCK", "Last seen heading for Finland.",
        "Win a game in a strong wind.", Win(|_, deed| deed.wind == Wind::Strong)),
    prize(15, "KICKSLED", "The season is as long as you make it.",
        "Win a game on snow.",
        Provable(&Win(|_, deed| deed.surface == Surface::Snow), RivalsBeatenOnSnow)),
    prize(16, "FALSE MOUSTACHE", "For leaving the lawn unnoticed.",
        "Fell the king too soon.", Baton(|baton| matches!(baton.mark, Mark::EarlyKing { .. })))
        .with(Trim::King(KingDress::Moustache)),
    prize(17, "MOSQUITO", "It whirs, and nobody wants it here.",
        "Throw a helicopter in a match.", Baton(|baton| baton.is_helicopter)),
    prize(18, "SURSTRÖMMING", "That turn could be smelt in Norway.",
        "Miss with all six batons of a turn.",
        Turn(|turn| turn.hits.hits == 0 && turn.hits.tries >= 6)),
    prize(19, "PRIVY", "Out, and then out again.",
        "Throw one kubb out of bounds twice.",
        Other(|deed| matches!(deed.fact, Fact::Kubb(_)) && deed.is_punished)),
    prize(20, "THERMOS", "It comes with two cups.",
        "Finish a game against a friend.", Total(GamesWithFriends, 1)),
    prize(21, "ACCORDION", "Four is enough for a dance.",
        "Have four people finish a game.", Total(PeopleWhoHavePlayed, 4)),
    prize(22, "JOLLY ROGER", "Mutiny, and on your own lawn.",
        "Have a guest beat the owner.", Win(|_, deed| deed.against == Some(PersonId::OWNER)))
        .with(Trim::Pennant(Pennant::Pirate)),
    prize(23, "CRAYFISH", "Nobody eats just one, or alone.",
        "Play ten games against friends.", Total(GamesWithFriends, 10)),
    prize(24, "SUITCASE", "Six batons and a clean shirt.",
        "Beat the tour's first rival.", Total(RivalsBeaten, 1)),
    prize(25, "ELK SIGN", "Bought, not stolen. Honestly.",
        "Beat five of the tour's rivals.", Total(RivalsBeaten, 5))
        .with(Trim::Pennant(Pennant::Elk)),
    prize(26, "VIKING HELMET", "No Viking ever wore one.",
        "Beat all eight, and win the cup.", Total(RivalsBeaten, 8))
        .with(Trim::King(KingDress::Horns)),
    prize(27, "LETTERBOX", "They all write, with new ideas.",
        "Meet six of the rivals' goals.", Total(GoalsMet, 6)),
    prize(28, "RUNE STONE", "Raised for one who did it all.",
        "Meet all 24 of the rivals' goals.", Total(GoalsMet, 24)),
    prize(29, "STRAW GOAT", "Burnt down, and back again next year.",
        "Win a return match.", Total(ReturnsWon, 1)),
    prize(30, "SAUNA BUCKET", "It was hotter the second time.",
        "Win all eight return matches.", Total(ReturnsWon, 8)),
    prize(31, "CARAVAN", "Home, from May to September.",
        "Play a season to its end.", Total(SeasonsPlayed, 1)),
    prize(32, "CLUB SCARF", "Worn in July, and with pride.",
        "Win a season's final.", Total(SeasonsWon, 1))
        .with(Trim::King(KingDress::Scarf)),
    prize(33, "BAROMETER", "Set fair, and still rising.",
        "Reach a rating of 1500.", Total(BestRating, 1500)),
    prize(34, "FOLDING RULE", "Eight metres is four of these.",
        "Win a medal in a drill.", Total(Drills(Medal::Bronze), 1)),
    prize(35, "BIRCH LOG", "Every baton began like this.",
        "Win a medal in five drills.", Total(Drills(Medal::Bronze), 5))
        .with(Trim::Batons(BatonPaint::Bark)),
    prize(36, "CHANTERELLE", "The forest's gold. Tell nobody where.",
        "Win gold in eight drills.", Total(Drills(Medal::Gold), 8)),
    prize(37, "MILK CHURN", "Out by the road every morning.",
        "Play a daily.", Total(DailiesPlayed, 1)),
    prize(38, "FLAGPOLE", "Up at eight, and down at sunset.",
        "Play the daily three days running.", Total(LongestStreak, 3))
        .with(Trim::Pennant(Pennant::Cross)),
    prize(39, "SEVEN FLOWERS", "Under the pillow, to dream of kubb.",
        "Play the daily seven days running.", Total(LongestStreak, 7)),
    prize(40, "ALLEN KEY", "Solved, with one screw left over.",
        "Earn a star for a trick shot.", Total(Stars, 1)),
    prize(41, "HEDGEHOG", "All points.",
        "Earn 30 stars for trick shots.", Total(Stars, 30)),
    prize(42, "ADDER", "It never goes the straight way.",
        "Earn three stars on 15 trick shots.", Total(PuzzlesMastered, 15))
        .with(Trim::Batons(BatonPaint::Adder)),
    prize(43, "MAYPOLE", "You have danced all the way round.",
        "Solve 60 trick shots.", Total(PuzzlesSolved, 60)),
    prize(44, "PAPER MOON", "It outshines them all.",
        "Earn 150 stars for trick shots.", Total(Stars, 150)),
    prize(45, "SOFT ICE", "It seemed that it would never stop.",
        "Reach round 5 in endless.", Total(FurthestRound, 5)),
    prize(46, "SAILOR'S JERSEY", "For a long way out from land.",
        "Reach round 10 in endless.", Total(FurthestRound, 10))
        .with(Trim::King(KingDress::Jersey)),
    prize(47, "TAR POT", "Tarred wood lasts for ever.",
        "Reach round 15 in endless.", Total(FurthestRound, 15))
        .with(Trim::Batons(BatonPaint::Tar)),
];
