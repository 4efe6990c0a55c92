//! Each value of the folders that release 0.1.0 wrote, once it has been through format 2.

use super::*;
use crate::base::space::{Offset, Spot};
use crate::base::stored::{Variants, round_trip};
use crate::career::bests::Best;
use crate::career::people::{MOST_PEOPLE, Person, PersonId};
use crate::career::profile::Setup;
use crate::career::records::{Mode, Score, Showing};
use crate::career::season::TieResult;
use crate::career::seat::{Occupant, Seat};
use crate::career::squad::Squad;
use crate::challenge::puzzle::Try;
use crate::challenge::twist::{Gauntlet, Haul, RoundClose};
use crate::challenge::{Challenge, DailyRun, Day, EndlessRun, Medal};
use crate::opponent::{Level, Rival};
use crate::physics::{Cut, Delivery, Loft, Style};
use crate::rules::{Game, MatchLength, Opening, Phase, Rate, Stats, Target, Team};
use crate::throw::{Difficulty, Habit, Sensitivity};
use crate::world::pieces::{Kind, Outcome, Piece};
use crate::world::pitch::{Side, Surface};
use crate::world::wind::Wind;

const FULL: &[u8] = include_bytes!("../../tests/fixtures/saves/0.1.0/full/save-b.dat");
const LONG_GAME: &[u8] = include_bytes!("../../tests/fixtures/saves/0.1.0/long-game/save-a.dat");

fn upgraded(file: &[u8]) -> (Profile, Box<Saves>) {
    let (mut profile, mut saves) = (Profile::new(), Box::new(Saves::new()));
    let Saves { archive, shelf, preview, buffer, .. } = &mut *saves;
    let from = &mut format1::Reader::new(&file[HEADER..], buffer);
    assert_eq!(upgrade::read(from, (&mut profile, archive, shelf), preview), Ok(true));
    (round_trip(&profile).unwrap(), saves)
}

fn old_match(file: &[u8], index: usize) -> (Session, Date) {
    let mut saves = upgraded(file).1;
    let played = saves.look_at(index).unwrap();
    (saves.preview().clone(), played)
}

/// The formula that made the fixture's figures.
fn stats(base: u32) -> Stats {
    let rate = |place| Rate { hits: base + place, tries: 2 * base + 10 + place };
    let [eight_metres, from_advantage, field, kubbs_a_baton, king, thrown_in] =
        [1, 2, 3, 4, 5, 6].map(rate);
    Stats { eight_metres, from_advantage, field, kubbs_a_baton, king, thrown_in }
}

fn turns(session: &Session) -> Vec<String> {
    session.record.turns().map(|turn| turn.to_string()).collect()
}

#[test]
fn a_cleared_profile_is_a_new_one() {
    let (mut profile, _) = upgraded(FULL);
    profile.clear();
    assert!(profile == Profile::new());
}

#[test]
fn settings_and_options_carry_over() {
    let (profile, saves) = upgraded(FULL);
    let settings = profile.settings;
    assert_eq!((settings.band, settings.sound, settings.music), (false, true, false));
    let setup = Setup {
        surface: Surface::Snow,
        opening: Opening::Six,
        length: MatchLength::BestOfThree,
        difficulty: Difficulty::Hard,
        level: Level::Tournament,
        king_toss: true,
        raise_by_hand: false,
        resurrection_king: true,
        base_kubbs: 4,
        wind: Wind::Breeze,
        ..Setup::STANDARD
    };
    assert_eq!(profile.setup, setup);
    assert_eq!((profile.rules_taught, profile.lesson_offered), (0b10_1101_0111, true));
    assert_eq!((saves.archive.last_number(), saves.matches()), (4, 4));
}

#[test]
fn the_owner_the_guest_and_the_recent_names_become_people() {
    let Profile { people, roster, .. } = upgraded(FULL).0;
    let names = ["ÅSA", "GÖRAN", "OLLE", "ÉLODIE", "MAJA 2", "NILS"];
    assert!(people.iter().map(Person::name).eq(names));
    let habit = |swings, taps| {
        let mut habit = Habit::from_swing_times(swings, taps);
        (habit.reversed, habit.sensitivity) = (true, Sensitivity::High);
        habit
    };
    assert!(people.iter().skip(2).all(|person| person.habit == habit([0; 9], 0)));

    let [owner, guest] =
        Team::BOTH.map(|team| people.at(roster.squad(team).members()[0].occupant.person()));
    assert_eq!([owner.name(), guest.name()], names[..2]);
    assert_eq!(roster.entrants.map(|side| (side.targets, side.batons)), [(4, 5), (3, 6)]);
    assert_eq!(
        [owner.difficulty, guest.difficulty],
        [Difficulty::Normal, Difficulty::Easy].map(Some)
    );
    assert_eq!(owner.habit, habit([201, 204, 207, 210, 213, 216, 219, 222, 225], 7));
    assert_eq!(guest.habit, habit([311, 314, 317, 320, 323, 0, 0, 0, 0], 3));
}

#[test]
fn records_and_the_tour_carry_over() {
    let profile = upgraded(FULL).0;
    let records = &profile.people.owner().records;
    let scores = [Mode::Quick, Mode::VsPlaydate, Mode::Tour, Mode::PassAndPlay]
        .map(|mode| records.scores[mode as usize]);
    assert_eq!(scores.map(|score| (score.won, score.lost)), [(21, 3), (22, 5), (28, 9), (24, 13)]);
    assert_eq!(records.throwing, stats(70_000));
    assert!(records.recent.iter().copied().eq((0..16).map(|game| Showing {
        won: game % 3 == 0,
        eight_metres: Rate { hits: game, tries: 20 + game },
        kubbs_a_baton: Rate { hits: 40 + game, tries: 60 + game },
    })));
    let places = Rival::ALL.map(|rival| (u16::from(rival.number()) + 1, rival));
    // That release had eight rivals.
    for (place, rival) in places.into_iter().filter(|&(place, _)| place <= 8) {
        let rivalry = profile.tour.with(rival);
        assert_eq!(rivalry.score, Score { won: place % 8, lost: 10 + place });
        assert_eq!(rivalry.throwing, stats(100 * u32::from(place)));
    }
}

#[test]
fn bests_carry_over_with_the_medals_that_they_won_then() {
    use Medal::{Bronze, Gold, Silver};
    let bests = upgraded(FULL).0.bests;
    assert!(bests.all().map(|(id, best)| (id, best.score, best.medal)).eq([
        ("open-pitch", 41, None),
        ("daily", 12, Some(Silver)),
        ("eight-metres", 10, Some(Gold)),
        ("blasting", 21, Some(Bronze)),
        ("inkasting", 8, None),
        ("king-shots", 36, Some(Gold)),
        ("kast-and-blast", 6, Some(Silver)),
        ("aisle", 37, Some(Silver)),
        ("in-the-red", 2, Some(Bronze)),
        ("punishment", 5, Some(Silver)),
    ]));
    assert!(bests.all().all(|(id, _)| id == DailyRun::ID || Challenge::with_id(id).is_some()));
    let silver = Best { score: 12, medal: Some(Silver) };
    assert_eq!([9497, 9498].map(|day| bests.calendar.on(Day(day))), [Some(silver), None]);
    assert_eq!(bests.calendar.streak(Day(9498)), 1);
}

/// Format 1 has one player a side.
fn seats(session: &Session) -> [&Seat; 2] {
    assert!(session.benches.iter().all(|bench| bench.size() == 1));
    session.benches.each_ref().map(|bench| &bench.seats()[0])
}

#[test]
fn a_baton_in_the_air_carries_over() {
    let (session, played) = old_match(FULL, 0);
    assert_eq!((session.purpose, played), (Purpose::Quick, Date(820_541_056)));
    let occupants = seats(&session).map(|seat| seat.occupant);
    assert_eq!(occupants, [Occupant::Person(PersonId::OWNER), Occupant::Level(Level::Club)]);
    let game = session.game();
    assert_eq!(game.phase(), Phase::Baton { baton: Piece::baton(3), target: Target::King });
    assert_eq!(turns(&session), ["0I - B - - B -", "2I F F B - - B", "2I F F B"]);
    assert_eq!(game.layout().placed().count(), 8);
    assert_eq!(game.layout()[Piece::kubb(0)].unwrap().spot(), Spot::new(2.4637764, 4.3354926));
    let throw = session.in_flight.unwrap();
    let delivery = Delivery {
        from: Spot::new(0.008360989, 0.0),
        to: Spot::new(0.025745291, 3.8125029),
        loft: 2.0700083,
        style: Style::Baton { tilt: 0.0 },
    };
    assert_eq!((throw.delivery, throw.helicopter, throw.power), (delivery, false, 0.53775007));
    assert_eq!(session.landing, Some((Kind::Baton, Spot::new(0.005597109, 7.7777896))));
    assert_eq!(session.briefed, Some((Side::A, 3)));
}

#[test]
fn the_computers_kubb_in_the_wind_carries_over() {
    let session = old_match(FULL, 1).0;
    assert_eq!((session.setup.surface, session.setup.wind), (Surface::Snow, Wind::Strong));
    assert_eq!((session.wind, session.wind_seed), (Offset::new(-5.0, 0.0), 927_364_668));
    assert_eq!((session.game().kubbs().total, session.game().attacker()), (4, Side::B));
    assert_eq!(session.in_flight.unwrap().delivery.style, Style::Kubb { cut: Cut::Right });
    let seat = seats(&session)[1];
    let mut unseeded = seat.clone();
    unseeded.reseed(0);
    assert_ne!(seat.opponent, unseeded.opponent);
}

#[test]
fn a_second_game_between_two_people_carries_over() {
    let (people, session) = (upgraded(FULL).0.people, old_match(FULL, 2).0);
    let seats = seats(&session);
    assert_eq!(seats.map(|seat| people.at(seat.person()).name()), ["ÅSA", "GÖRAN"]);
    assert_eq!(seats.map(|seat| seat.difficulty), [Difficulty::Normal, Difficulty::Easy]);
    assert_eq!(Team::BOTH.map(|team| session.series.wins(team)), [1, 0]);
    let (game, stance) = (session.game(), seats[1].stances.batons);
    assert_eq!((game.phase(), game.to_raise().len()), (Phase::Raise, 3));
    assert_eq!((game.options().base_kubbs.0, game.options().batons.0), ([4, 3], [6, 5]));
    assert_eq!(stance.aim, Spot::new(2.0317764, 4.2091923));
    assert_eq!((stance.across, stance.loft), (0.989546, Loft::Low));
}

#[test]
fn the_finals_toss_carries_over_and_can_be_taken_up() {
    let (session, final_match) = (old_match(FULL, 3).0, Purpose::Tour(Rival::DrottningSigrid));
    assert!(matches!(session.game().phase(), Phase::ChooseAfterToss { chooser: Side::A, .. }));
    assert_eq!(seats(&session)[1].occupant, Occupant::Rival(Rival::DrottningSigrid));
    assert_eq!(upgraded(FULL).1.unfinished(final_match), Some(3));
}

#[test]
fn a_long_game_keeps_the_turns_that_it_had() {
    let session = old_match(LONG_GAME, 0).0;
    assert_eq!(session.game().turn(), 286);
    assert_eq!((session.record.turns().len(), session.record.turns_lost()), (200, 85));
}

#[test]
fn the_largest_profile_and_the_longest_match_fit() {
    let (mut profile, mut saves) = upgraded(FULL);
    let rate = Rate { hits: 9999, tries: 9999 };
    let game = Stats { eight_metres: rate, kubbs_a_baton: rate, ..stats(70_000) };
    (0..MOST_PEOPLE).for_each(|number| _ = profile.people.add(&format!("ÅÅÅÅÅÅÅÅ{number}")));
    for person in profile.people.iter_mut() {
        person.pick_likeness(person.likeness());
        person.habit = Habit::from_swing_times([999; 9], 99);
        (0..300).for_each(|_| person.records.add_game(Mode::Tour, true, &game));
        (0..300).for_each(|_| _ = person.rating.add_game(2000, true));
    }
    let ids: Vec<_> = profile.people.iter().map(Person::id).collect();
    for (winner, loser) in ids.iter().flat_map(|one| ids.iter().map(move |other| (one, other))) {
        (0..256).for_each(|_| profile.people.add_win(*winner, *loser));
    }
    for seed in 0..300 {
        profile.season.begin(seed);
        while let Some(purpose) = profile.season.next_match() {
            profile.season.count(purpose, TieResult { first_won: true, kubbs: [5, 4] });
        }
    }
    (0..200).for_each(|number| _ = profile.stars.keep(&format!("{number:24}"), [true; 3]));
    for day in 9000..11_000 {
        let best = Best { score: u8::MAX, medal: Some(Medal::Gold) };
        profile.bests.keep(&format!("{day:24}"), Some(Day(day)), best);
    }
    fill_the_daily_and_endless(&mut profile);
    fill_the_party_and_the_knock_out(&mut profile);
    assert_eq!(saves.profile.take(&profile, &mut saves.buffer), Ok(true));

    let mut session = Session::BLANK;
    let everyone = || profile.people.iter().map(|person| Occupant::Person(person.id()));
    let squads = [10, 20].map(|first| Squad::of(everyone().skip(first), &profile.people));
    session.start_between(Purpose::Friendly, profile.setup, squads.each_ref(), &profile.people, 0);
    session.series.start(profile.setup.rules(), MatchLength::OneGame, Some(Team::One));
    while session.game().winner().is_none() {
        _ = session.series.game_mut().next_turn();
        session.judge(&Outcome { rest: *session.game().layout(), ..Outcome::NOTHING });
    }
    // A mark other than a miss may take a byte more.
    let spare = usize::from(Game::MOST_TURNS) * 6;
    assert!(stored::to_bytes(&session, &mut saves.buffer).unwrap() + spare < LONGEST_MATCH);
    assert_eq!(saves.archive.enqueue(&session, None, Date(0)), Ok(()));
    assert!(saves.archive.queue.find("\n\n").unwrap() + 100 < open_sheet::OPENING_BYTES);
}

fn fill_the_party_and_the_knock_out(profile: &mut Profile) {
    use crate::challenge::stunt::{Go, GoMark};
    let Profile { party, knock_out, people, endless, setup, .. } = profile;
    people.iter().for_each(|person| assert!(knock_out.enter(person.id(), people)));
    knock_out.start(*setup, 0);
    party.invited.extend(people.iter().skip(MOST_PEOPLE - 8).map(|person| person.id()));
    party.start(people, u32::MAX);
    while party.round() < party.rounds() {
        party.move_on();
        (0..8).for_each(|_| party.count(Go { points: 999, felled: 10, mark: GoMark::Ransomed }));
    }
    party.bookmark.clone_from(&endless.bookmark);
}

fn fill_the_daily_and_endless(profile: &mut Profile) {
    let haul = Haul { kubbs: 9, by_knack: 9, close: Some(RoundClose::Spent) };
    let Profile { dailies, endless, bests, people, .. } = profile;
    endless.thrower = people.iter().last().unwrap().id();
    for day in 11_000..11_100 {
        let (mut daily, mut run) = (DailyRun::on(Day(day)), EndlessRun::new(u32::MAX));
        for _ in 0..DailyRun::ROUNDS {
            (0..4).for_each(|_| daily.count(Haul { close: None, ..haul }));
            daily.count(haul);
        }
        dailies.keep(&daily, bests);
        (0..50).for_each(|_| run.count(haul));
        run.give_up();
        endless.keep(&run, people);
    }
    let mut lawn = Try::new();
    for piece in crate::world::pieces::Piece::all() {
        lawn.place(&crate::challenge::puzzle::Placed::target(piece, (0.1, 5.1).into()));
    }
    for bookmark in [&mut dailies.bookmark, &mut endless.bookmark] {
        bookmark.set(&lawn, crate::throw::Stance::FOR_BATONS, Some(Blank::BLANK));
    }
}
