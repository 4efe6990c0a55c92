use super::*;

const WIN: TieResult = TieResult { first_won: true, kubbs: [5, 0] };
const LOSS: TieResult = WIN.reversed();

fn begun(seed: u32) -> Season {
    let mut season = Season::NONE;
    season.begin(seed);
    season
}

/// Plays it out, and gives the rounds in which the owner played.
fn play_out(season: &mut Season, mut wins: impl FnMut(usize) -> bool) -> std::vec::Vec<usize> {
    let mut rounds = std::vec::Vec::new();
    while let Some(purpose) = season.next_match() {
        rounds.push(season.round());
        season.count(purpose, if wins(season.round()) { WIN } else { LOSS });
        assert_eq!(stored::round_trip(&*season).as_ref(), Ok(&*season));
    }
    rounds
}

#[test]
fn everyone_meets_everyone_once_in_the_league() {
    let season = begun(1);
    let ties: std::vec::Vec<_> = (0..LEAGUE_ROUNDS).flat_map(|round| season.ties(round)).collect();
    for (place, &one) in season.draw.iter().enumerate() {
        for &other in &season.draw[..place] {
            let meet = |tie: &&Tie| [one, other].iter().all(|&it| tie.sides.contains(&Some(it)));
            assert_eq!(ties.iter().filter(meet).count(), 1, "{one:?} and {other:?}");
        }
    }
}

#[test]
fn the_league_leader_skips_the_play_offs_and_the_last_goes_home() {
    let finish = |wins: fn(usize) -> bool| {
        let mut season = begun(2);
        let rounds = play_out(&mut season, wins);
        let ending = *season.ending().unwrap();
        (rounds[LEAGUE_ROUNDS..].to_vec(), ending.finish, ending.place, season.shields())
    };
    assert_eq!(finish(|_| true), (vec![8, 9], Finish::Champion, 1, 1));
    assert_eq!(finish(|round| round < 9), (vec![8, 9], Finish::Final, 1, 0));
    assert_eq!(finish(|round| round < 8), (vec![8], Finish::SemiFinal, 1, 0));
    assert_eq!(finish(|_| false), (vec![], Finish::League, 8, 0));
}

#[test]
fn a_match_counts_once_and_for_no_other_round_or_season() {
    let mut season = begun(3);
    let first = season.next_match().unwrap();
    season.count(first, LOSS);
    let after = season.clone();
    season.count(first, WIN);
    season.begin(4);
    assert_eq!(season, after);
    play_out(&mut season, |_| true);
    season.begin(3);
    let Purpose::Season(rival, _) = season.next_match().unwrap() else { panic!() };
    season.count(Purpose::Season(rival, SeasonRound { season: 1, round: 0 }), WIN);
    assert_eq!(season.round(), 0);
}

#[test]
fn seasons_follow_one_another_with_every_referee_and_every_finish() {
    let (mut season, mut luck) = (Season::NONE, Random::new(1));
    let (mut referees, mut finishes) = (std::vec::Vec::new(), std::vec::Vec::new());
    for number in 1..=60 {
        season.begin(number.into());
        referees.extend(season.referee());
        play_out(&mut season, |_| luck.below(2) == 0);
        let table = season.table(LEAGUE_ROUNDS);
        assert_eq!(table.iter().map(TableRow::wins).sum::<u8>(), 28);
        assert_eq!(table.iter().map(|row| row.margin).sum::<i8>(), 0);
        assert!(table.is_sorted_by(|above, below| above.wins() >= below.wins()));
        let ending = season.ending().unwrap();
        assert_eq!(ending.finish == Finish::League, usize::from(ending.place) > QUALIFIERS);
        finishes.push(ending.finish);
        assert_eq!((season.finished(), season.roll().len()), (number, ROLL.min(number.into())));
    }
    assert_eq!(referees[0], Rival::DrottningSigrid);
    assert!(Rival::ALL.iter().all(|rival| referees[..8].contains(rival)));
    assert!(finishes.contains(&Finish::PlayOff) && finishes.contains(&Finish::Champion));
}

#[test]
fn rivals_win_among_themselves_as_their_ratings_say() {
    let (rivals, mut random) = ([Rival::Sixten, Rival::Ylva], Random::new(1));
    let wins = (0..2000).filter(|_| modelled_game(rivals, &mut random).first_won).count();
    let [sixten, ylva] = rivals.map(|rival| rival.character().rating);
    assert!((wins as f32 / 2000.0 - chance_of_winning(sixten, ylva)).abs() < 0.03);
}

#[test]
fn a_season_that_could_not_go_on_is_refused() {
    let spoilers: [fn(&mut Season); 3] = [
        |season| season.draw[1] = season.draw[2],
        |season| _ = season.results.push(WIN),
        |season| season.results.extend([WIN; TIES]),
    ];
    for spoil in spoilers {
        let mut season = begun(1);
        spoil(&mut season);
        assert!(stored::round_trip(&season).is_err());
    }
}
