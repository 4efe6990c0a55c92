//! Goals, return matches, the season and ratings count once, from the moment of the verdict.

use anyhow::{Context, Result};
use kubb::probe::career::TieResult;
use kubb::probe::opponent::Rival;
use kubb::probe::rules::Team;
use kubb::probe::saves::{Profile, Saves};
use kubb::probe::throw::Difficulty;
use kubb_desktop::Console;
use kubb_model::{Hand, Player};
use kubb_script::{Button, Command};

use super::{data, launch, player, restart, resume, row, throw_once};

/// What a launch would find if the power failed now.
/// Once the game has had its still frame.
fn loaded(player: &mut Player) -> (Box<Profile>, Box<Saves>) {
    player.wait_until_saved().unwrap();
    let (mut saves, mut profile) = (Box::new(Saves::new()), Box::new(Profile::new()));
    saves.load(&mut Console::new(data(player).clone()), &mut profile);
    (profile, saves)
}

fn on_disk(player: &mut Player) -> (Box<Profile>, usize) {
    let (profile, saves) = loaded(player);
    (profile, saves.matches())
}

fn start_season_match(player: &mut Player) -> Result<()> {
    player.open("SEASON")?;
    player.press_until(Button::A, |player| player.observe().game.is_some())
}

fn delete_saved_game(player: &mut Player) -> Result<()> {
    player.open("SAVED GAMES")?;
    player.press(Button::Right)?;
    player.choose("DELETE IT")
}

#[test]
fn a_lost_round_stays_lost_whatever_becomes_of_its_match() -> Result<()> {
    let mut player = player(1)?;
    start_season_match(&mut player)?;
    player.fell_king_early()?;
    let (judged, _) = on_disk(&mut player);
    assert_eq!((judged.season.round(), judged.season.table(1)[7].wins()), (1, 0));
    assert!(judged.people.owner().rating.points() < 1000);

    let cut = data(&mut player).clone();
    let (mut resumed, mut deleted) = (launch(&cut)?, launch(&cut)?);
    resume(&mut resumed)?;
    resumed.play_to("winner")?;
    resumed.read_result()?;
    resumed.press(Button::B)?;
    assert_eq!((resumed.screen(), row(&resumed).as_str()), ("winner", "NEXT"));
    resumed.press(Button::A)?;
    assert_eq!(resumed.screen(), "season table");
    delete_saved_game(&mut deleted)?;
    for player in [&mut resumed, &mut deleted] {
        let (now, matches) = on_disk(player);
        assert_eq!((&now.season, matches), (&judged.season, 0));
        assert_eq!(now.people.owner().rating, judged.people.owner().rating);
    }
    Ok(())
}

#[test]
fn a_round_has_one_match_which_resumes_and_can_be_played_again_if_deleted() -> Result<()> {
    let mut player = player(2)?;
    for _ in 0..2 {
        start_season_match(&mut player)?;
        player.leave_pitch()?;
    }
    assert_eq!(on_disk(&mut player).1, 1);
    start_season_match(&mut player)?;
    throw_once(&mut player)?;
    let left = player.game()?.clone();
    restart(&mut player)?;
    player.open("SEASON")?;
    assert_eq!(row(&player), "RESUME");
    player.press(Button::A)?;
    assert_eq!(player.game()?, &left);

    player.leave_pitch()?;
    delete_saved_game(&mut player)?;
    start_season_match(&mut player)?;
    player.fell_king_early()?;
    assert_eq!(on_disk(&mut player).0.season.round(), 1);
    Ok(())
}

#[test]
fn the_final_is_won_docked_and_another_season_follows() -> Result<()> {
    let mut profile = Box::new(Profile::new());
    profile.season.begin(1);
    for _ in 0..8 {
        let due = profile.season.next_match().context("no match")?;
        profile.season.count(due, TieResult { first_won: true, kubbs: [5, 0] });
    }
    let mut player = Player::with_profile(&profile, Hand::FLAWLESS)?;
    player.impatient = true;
    player.step(Command::Dock)?;
    start_season_match(&mut player)?;
    player.play_to("season bracket")?;
    assert_eq!(on_disk(&mut player).0.season.shields(), 1);
    for page in ["season champion", "season opening", "season match"] {
        player.press(Button::A)?;
        assert_eq!(player.screen(), page);
    }
    let season = on_disk(&mut player).0.season;
    assert_eq!((season.number(), season.round(), season.roll().len()), (2, 0, 1));
    Ok(())
}

#[test]
fn a_goal_is_on_the_disk_after_its_verdict_and_is_told_once() -> Result<()> {
    let mut player = Player::new(Hand::FLAWLESS, 0)?;
    player.impatient = true;
    player.open("THE TOUR")?;
    player.play_to("goals")?;
    player.play_to("flight")?;
    player.wait_until(|player| player.game().is_ok_and(|game| game.batons().thrown == 1))?;
    let goals = |player: &mut Player| on_disk(player).0.tour.with(Rival::Lillemor).goals;
    assert_eq!(goals(&mut player), [true, false, false]);
    player.play_until(|player| ["goal met", "aiming"].contains(&player.screen()))?;
    assert_eq!(player.screen(), "goal met");

    player.leave_pitch()?;
    delete_saved_game(&mut player)?;
    player.open("THE TOUR")?;
    player.play_to("flight")?;
    player.play_until(|player| ["goal met", "aiming"].contains(&player.screen()))?;
    assert_eq!((player.screen(), goals(&mut player)), ("aiming", [true, false, false]));
    Ok(())
}

#[test]
fn the_cup_opens_a_return_match_with_its_own_terms_and_its_own_score() -> Result<()> {
    let mut profile = Box::new(Profile::new());
    profile.tour.rivalries[..7].iter_mut().for_each(|rivalry| rivalry.score.add(true));
    let visit = |profile: &Profile| -> Result<Player> {
        let mut player = Player::with_profile(profile, Hand::FLAWLESS)?;
        player.impatient = true;
        player.open("THE TOUR")?;
        player.choose("ORSA")?;
        player.press(Button::Right)?;
        player.press(Button::Left)?;
        Ok(player)
    };
    assert_eq!(visit(&profile)?.screen(), "rival");
    profile.tour.rivalries[7].score.add(true);
    let mut player = visit(&profile)?;
    assert_eq!(player.screen(), "rival returning");
    player.play_to("aiming")?;
    assert_eq!(player.game()?.options().batons.0, [5, 6]);
    player.beat_rival()?;
    let tour = on_disk(&mut player).0.tour;
    assert_eq!((tour.returns_won(), tour.with(Rival::Bjorn).score.played()), (1, 1));
    assert!(tour.has_won_return(Rival::Bjorn));
    player.press(Button::A)?;
    assert_eq!(player.screen(), "THE TOUR");
    Ok(())
}

#[test]
fn an_even_game_between_people_moves_both_ratings_and_a_handicap_neither() -> Result<()> {
    for (batons, expected) in [("6", [940, 1060]), ("4", [1000, 1000])] {
        let mut player = player(3)?;
        player.open("PASS & PLAY")?;
        player.set_handicap(Team::One, "BATONS", batons)?;
        player.choose("START")?;
        player.fell_king_early()?;
        restart(&mut player)?;
        resume(&mut player)?;
        player.play_to("title")?;
        let people = on_disk(&mut player).0.people;
        assert!(people.iter().map(|person| person.rating.points()).eq(expected));
    }
    Ok(())
}

#[test]
fn a_goal_of_one_turn_counts_before_the_turn_is_over() -> Result<()> {
    let mut profile = Box::new(Profile::new());
    profile.tour.rivalries.iter_mut().take(3).for_each(|rivalry| rivalry.score.add(true));
    let felled = |player: &Player| {
        let turn = player.game().ok().filter(|_| player.observe().aim.is_some())?.turn_so_far();
        Some(turn.marks().map(|mark| mark.kubbs().1).sum::<u8>())
    };
    let with_a_baton_to_spare = |delay| {
        let mut player = Player::with_profile(&profile, Hand::FLAWLESS)?;
        player.impatient = true;
        player.wait(delay)?;
        player.open("THE TOUR")?;
        // The opening's two batons fall short, which leaves three to fell.
        for _ in 0..2 {
            player.play_to("aiming")?;
            for (degrees, frames) in [(0.0, 5), (4.0, 10), (-12.0, 6)] {
                player.step(Command::Crank { degrees, frames })?;
            }
        }
        player.play_until(|player| felled(player) >= Some(3)).and(Ok(player))
    };
    let mut player =
        (1..20).find_map(|delay| with_a_baton_to_spare(delay).ok()).context("no such turn")?;
    assert!(on_disk(&mut player).0.tour.with(Rival::Sixten).goals[0], "BIG WAVE");
    Ok(())
}

#[test]
fn a_persons_own_difficulty_is_for_company_and_the_option_for_the_computer() -> Result<()> {
    let owners_difficulty = |player: &mut Player| {
        let (profile, mut saves) = loaded(player);
        saves.look_at(0).context("no match")?;
        let mut seats = saves.preview().benches.iter().flat_map(|bench| bench.seats());
        let owner = seats.find(|seat| seat.person() == profile.people.owner().id());
        anyhow::Ok(owner.context("no owner")?.difficulty)
    };
    let set_child = |player: &mut Player, answer| {
        player.open("PEOPLE")?;
        player.choose("ASH")?;
        player.set("CHILD", answer)?;
        player.open("RESUME")
    };
    let mut player = player(1)?;
    player.open("PEOPLE")?;
    player.choose("ASH")?;
    player.set("DIFFICULTY", "HARD")?;
    player.open("OPTIONS")?;
    player.set("DIFFICULTY", "EASY")?;
    for (way, expected) in [("QUICK GAME", Difficulty::Easy), ("PASS & PLAY", Difficulty::Hard)] {
        player.open(way)?;
        if way == "PASS & PLAY" {
            player.choose("START")?;
        }
        assert_eq!(owners_difficulty(&mut player)?, expected, "{way}");
        for (answer, expected) in [("YES", Difficulty::Child), ("NO", expected)] {
            player.leave_pitch()?;
            set_child(&mut player, answer)?;
            assert_eq!(owners_difficulty(&mut player)?, expected, "{way}, child: {answer}");
        }
        player.leave_pitch()?;
    }
    Ok(())
}

#[test]
fn a_match_that_is_turned_away_leaves_resume_on_the_party() -> Result<()> {
    let mut player = Player::among(2, Hand::FLAWLESS)?;
    for _ in 0..4 {
        player.open("QUICK GAME")?;
        throw_once(&mut player)?;
        restart(&mut player)?;
    }
    player.open("PARTY")?;
    player.start_seeded("START", 1)?;
    restart(&mut player)?;
    player.choose("QUICK GAME")?;
    assert_eq!(player.screen(), "MAKE ROOM");
    player.press(Button::B)?;
    player.choose("RESUME")?;
    assert!(player.is_at_party(), "{}", player.screen());
    Ok(())
}
