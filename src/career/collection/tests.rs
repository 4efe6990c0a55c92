//! Each feat, earned and narrowly missed.

use super::*;
use crate::base::space::Offset;
use crate::career::bests::Best;
use crate::career::facts::{BatonFact, Fact, GameFact, KubbFact, TurnFact};
use crate::career::people::PersonId;
use crate::career::records::Mode;
use crate::career::season::TieResult;
use crate::challenge::twist::{Gauntlet, Haul, RoundClose};
use crate::challenge::{Challenge, DailyRun, Day, EndlessRun, Medal};
use crate::opponent::Rival;
use crate::physics::Cut;
use crate::rules::{Ending, Lie, Mark, Rate, Stats, Target};
use crate::world::livery::{BatonPaint, KingDress};
use crate::world::pitch::Surface;
use crate::world::wind::Wind;

const NONE: Rate = Rate { hits: 0, tries: 0 };
const ROUND: Haul = Haul { kubbs: 2, by_knack: 0, close: Some(RoundClose::Spent) };
const DEED: Deed = Deed {
    fact: Fact::TossWon,
    against: None,
    is_full_set: true,
    surface: Surface::Grass,
    wind: Wind::Off,
    is_punished: false,
};
const MISS: BatonFact = BatonFact {
    target: Target::Field,
    mark: Mark::Kubbs { field: 0, base: 0 },
    is_lob: false,
    is_helicopter: false,
    reach: Offset::new(0.0, 5.0),
    from_advantage: false,
    number: 9,
    streak: 0,
    is_last: false,
};
const TURN: TurnFact = TurnFact {
    hits: Rate { hits: 2, tries: 6 },
    field_felled: 0,
    base_felled: 0,
    cleared_in: None,
    thrown_in: 0,
    second_throws: 0,
};
const KUBB: KubbFact = KubbFact { lie: Lie::Tight, cut: Cut::Straight, depth: 0.5, pile: 1 };
const WIN: GameFact = GameFact {
    won: true,
    ending: Ending::King,
    turns: 9,
    hits: NONE,
    eight_metres: NONE,
    their_eight_metres: NONE,
    king: NONE,
    their_king: NONE,
    thrown_in: NONE,
    base_lost: 2,
    worst_deficit: 0,
    gave_advantage: false,
    final_score: None,
};

fn named(name: &str) -> &'static Prize {
    PRIZES.iter().find(|prize| prize.name == name).unwrap_or_else(|| panic!("no {name}"))
}

/// A prize, a deed that earns it, and some that nearly do.
fn deeds() -> Vec<(&'static str, Deed, Vec<Deed>)> {
    let baton = |fact| Deed { fact: Fact::Baton(fact), ..DEED };
    let marked = |mark| baton(BatonFact { mark, ..MISS });
    let felled = |field, base| marked(Mark::Kubbs { field, base });
    let streak = |streak| baton(BatonFact { streak, ..MISS });
    let last = |mark| baton(BatonFact { mark, is_last: true, ..MISS });
    let turn = |fact| Deed { fact: Fact::Turn(fact), ..DEED };
    let hits = |hits, tries| turn(TurnFact { hits: Rate { hits, tries }, ..TURN });
    let base = |base_felled| turn(TurnFact { base_felled, ..TURN });
    let kubb = |pile, lie| Deed { fact: Fact::Kubb(KubbFact { pile, lie, ..KUBB }), ..DEED };
    let game = |fact| Deed { fact: Fact::Game(fact), ..DEED };
    let behind = |worst_deficit| game(GameFact { worst_deficit, ..WIN });
    let lost = |base_lost, ending| game(GameFact { base_lost, ending, ..WIN });
    let turns = |turns, ending| game(GameFact { turns, ending, ..WIN });
    let short = |deed| Deed { is_full_set: false, ..deed };
    let (win, loss) = (game(WIN), game(GameFact { won: false, ..WIN }));
    let (king, early) = (Ending::King, Ending::EarlyKing);
    let too_soon = marked(Mark::EarlyKing { field: 1, base: 0 });
    let (owner, strong, snow) = (Some(PersonId::OWNER), Wind::Strong, Surface::Snow);
    vec![
        ("WILD STRAWBERRIES", felled(0, 1), vec![felled(0, 0), too_soon]),
        ("CLOG", felled(1, 1), vec![felled(1, 0)]),
        ("THREE CROWNS", felled(3, 0), vec![felled(2, 0)]),
        ("SCYTHE", felled(4, 0), vec![felled(3, 0)]),
        ("POLKAGRIS", streak(3), vec![streak(2)]),
        ("PRINCESS CAKE", hits(6, 6), vec![hits(5, 6), hits(4, 4)]),
        ("TIN OF HERRING", kubb(4, Lie::Tight), vec![kubb(3, Lie::Tight), kubb(4, Lie::Out)]),
        ("CHEESE SLICER", base(3), vec![base(2)]),
        ("LIFEBUOY", behind(3), vec![behind(2), short(behind(3))]),
        ("RUG BEATER", lost(0, king), vec![lost(1, king), lost(0, early), short(lost(0, king))]),
        ("MOPED", turns(5, king), vec![turns(6, king), turns(2, early), short(turns(3, king))]),
        ("HAMMOCK", turns(16, early), vec![turns(15, king)]),
        ("LAST MATCH", last(Mark::King), vec![marked(Mark::King), last(Mark::KingMissed)]),
        (
            "WEATHERCOCK",
            Deed { wind: strong, ..win },
            vec![Deed { wind: Wind::Breeze, ..win }, Deed { wind: strong, ..loss }],
        ),
        ("KICKSLED", Deed { surface: snow, ..win }, vec![Deed { surface: snow, ..loss }, win]),
        ("FALSE MOUSTACHE", too_soon, vec![marked(Mark::King)]),
        (
            "MOSQUITO",
            baton(BatonFact { mark: Mark::Illegal, is_helicopter: true, ..MISS }),
            vec![felled(0, 0), marked(Mark::Illegal)],
        ),
        ("SURSTRÖMMING", hits(0, 6), vec![hits(1, 6), hits(0, 4)]),
        ("PRIVY", Deed { is_punished: true, ..kubb(1, Lie::Out) }, vec![kubb(1, Lie::Out)]),
        ("JOLLY ROGER", Deed { against: owner, ..win }, vec![Deed { against: owner, ..loss }, win]),
    ]
}

/// Adds one more of something to the records. It is told how many there are already.
type Step = fn(&mut Profile, usize);

fn medal(profile: &mut Profile, drill: usize, medal: Medal) {
    let mut drills = Challenge::ALL.iter().filter(|it| it.has_medals());
    profile.bests.keep(drills.nth(drill).unwrap().id, None, Best { score: 0, medal: Some(medal) });
}

/// A prize, a step towards it, and how many of those earn it.
fn totals() -> Vec<(&'static str, Step, usize)> {
    let hit: Step = |profile, _| {
        let throwing = &mut profile.people.owner_mut().records.throwing;
        throwing.field.hits = 1;
        throwing.kubbs_a_baton.hits += 1;
    };
    let loss_then_win: Step = |profile, played| {
        profile.people.owner_mut().records.add_game(Mode::Quick, played > 0, &Stats::NONE);
    };
    let friendly: Step = |profile, _| {
        profile.people.owner_mut().records.add_game(Mode::PassAndPlay, false, &Stats::NONE);
    };
    let guest: Step = |profile, number| {
        let id = profile.people.add(&number.to_string()).unwrap();
        profile.people.at_mut(id).records.add_game(Mode::PassAndPlay, false, &Stats::NONE);
    };
    let rival: Step = |profile, beaten| profile.tour.rivalries[beaten].score.add(true);
    let bronze: Step = |profile, drill| medal(profile, drill, Medal::Bronze);
    let silver_then_gold: Step = |profile, step| {
        medal(profile, step % 8, if step < 8 { Medal::Silver } else { Medal::Gold })
    };
    let star: Step = |profile, stars| {
        profile.stars.keep(&(stars / 3).to_string(), [0, 1, 2].map(|goal| goal <= stars % 3));
    };
    let solve: Step = |profile, it| _ = profile.stars.keep(&it.to_string(), [true, false, false]);
    let goal: Step = |profile, met| profile.tour.rivalries[met / 3].goals[met % 3] = true;
    let return_match: Step = |profile, won| profile.tour.rivalries[won].returns.add(true);
    let lost_then_won_season: Step = |profile, played| {
        let first_won = played > 0;
        profile.season.begin(1);
        while let Some(purpose) = profile.season.next_match() {
            profile.season.count(purpose, TieResult { first_won, kubbs: [3, 3] });
        }
    };
    // From 1000, the first four make 1444.
    let upset: Step = |profile, _| _ = profile.people.owner_mut().rating.add_game(2999, true);
    let day_off_then_daily: Step = |profile, played| {
        let mut run = DailyRun::on(Day(9000 + played as u16 + u16::from(played > 0)));
        while !run.is_over() {
            run.count(ROUND);
        }
        profile.dailies.keep(&run, &mut profile.bests);
    };
    let round: Step = |profile, before| {
        let mut run = EndlessRun::new(0);
        (0..=before).for_each(|_| run.count(ROUND));
        profile.endless.keep(&run, &profile.people);
    };
    let snow = Rival::ALL.iter().position(|it| it.ground().surface() == Surface::Snow).unwrap();
    vec![
        ("WILD STRAWBERRIES", hit, 1),
        ("CLOG", hit, 2),
        ("COFFEE POT", loss_then_win, 2),
        ("KICKSLED", rival, snow + 1),
        ("THERMOS", friendly, 1),
        ("ACCORDION", guest, 4),
        ("CRAYFISH", friendly, 10),
        ("SUITCASE", rival, 1),
        ("ELK SIGN", rival, 5),
        ("VIKING HELMET", rival, 8),
        ("LETTERBOX", goal, 6),
        ("RUNE STONE", goal, 24),
        ("STRAW GOAT", return_match, 1),
        ("SAUNA BUCKET", return_match, 8),
        ("CARAVAN", lost_then_won_season, 1),
        ("CLUB SCARF", lost_then_won_season, 2),
        ("BAROMETER", upset, 5),
        ("MILK CHURN", day_off_then_daily, 1),
        ("FLAGPOLE", day_off_then_daily, 4),
        ("SEVEN FLOWERS", day_off_then_daily, 8),
        ("SOFT ICE", round, 4),
        ("SAILOR'S JERSEY", round, 9),
        ("TAR POT", round, 14),
        ("FOLDING RULE", bronze, 1),
        ("BIRCH LOG", bronze, 5),
        ("CHANTERELLE", silver_then_gold, 16),
        ("ALLEN KEY", star, 1),
        ("HEDGEHOG", star, 30),
        ("ADDER", star, 45),
        ("MAYPOLE", solve, 60),
        ("PAPER MOON", star, 150),
    ]
}

#[test]
fn each_deed_earns_its_prize_and_a_near_miss_does_not() {
    for (name, deed, misses) in deeds() {
        let mut collection = Collection::EMPTY;
        misses.iter().for_each(|miss| collection.hear(miss));
        assert!(!collection.has(named(name)), "{name} came too easily");
        collection.hear(&deed);
        assert!(collection.has(named(name)), "{name}");
    }
}

#[test]
fn each_total_earns_its_prize_with_its_last_step() {
    for (name, step, steps) in totals() {
        let mut profile = Box::new(Profile::new());
        for taken in 0..steps {
            profile.review_feats();
            assert!(!profile.collection.has(named(name)), "{name} came after {taken}");
            step(&mut profile, taken);
        }
        profile.review_feats();
        assert!(profile.collection.has(named(name)), "{name}");
    }
}

#[test]
fn every_prize_is_tested_and_has_an_id_and_a_woodcut_of_its_own() {
    let tested: Vec<_> =
        deeds().iter().map(|it| it.0).chain(totals().iter().map(|it| it.0)).collect();
    assert!(PRIZES.iter().all(|prize| tested.contains(&prize.name)));
    assert!(stored::are_distinct(&PRIZES.iter().map(|prize| prize.id).collect::<Vec<_>>()));
    assert!(PRIZES.iter().all(|prize| usize::from(prize.id) < crate::art::PRIZES.len()));
    assert_eq!(PRIZES.len(), crate::art::PRIZES.len(), "a woodcut has no prize");
}

#[test]
fn a_prize_is_news_once_and_only_one_earned_trim_of_a_kind_is_in_use() {
    let [candy, bark, horns, clog] = ["POLKAGRIS", "BIRCH LOG", "VIKING HELMET", "CLOG"].map(named);
    let mut collection = Collection::EMPTY;
    assert!(!collection.toggle(candy));
    [candy, bark, horns, clog].into_iter().for_each(|prize| collection.grant(prize));
    collection.untold = PrizeSet::EMPTY;
    collection.grant(clog);
    assert!(collection.untold.is_empty());

    assert_eq!(
        [candy, horns, bark, clog].map(|it| collection.toggle(it)),
        [true, true, true, false]
    );
    let livery =
        Livery { batons: Some(BatonPaint::Bark), king: Some(KingDress::Horns), pennant: None };
    assert_eq!(stored::round_trip(&collection).unwrap().livery(), livery);
    collection.toggle(bark);
    assert_eq!(collection.livery(), livery.for_others());
}
