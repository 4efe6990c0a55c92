//! What each goal makes of real throws.

use kubb::physics::{Conditions, Cut, Launch, Loft, Simulation};
use kubb::pieces::{Kind, Outcome, Piece, PieceSet, Pose};
use kubb::probe::puzzle::StarGoal::{self, *};
use kubb::probe::puzzle::{Arrangement, Called, GoalState, Placed, Puzzle, PuzzleTry};
use kubb::probe::rules::Legality;
use kubb::probe::throw::{Aim, Throw};
use kubb::probe::yard::{Fixture, FixtureKind, FixtureSet, Yard};
use kubb::space::Spot;

const LEFT: Piece = Piece::kubb(0);
const RIGHT: Piece = Piece::kubb(1);
const AT_LEFT: Spot = Spot::new(-0.8, 4.5);
const AT_RIGHT: Spot = Spot::new(0.8, 4.5);
const GRASS: Spot = Spot::new(0.0, 4.0);
const PAIR: &[Placed] = &[Placed::target(LEFT, AT_LEFT), Placed::target(RIGHT, AT_RIGHT)];
const THE_FIXTURE: Called<FixtureSet> = Called(FixtureSet::of(&[0]), "it");

fn start(fixtures: Vec<Fixture>, pieces: &'static [Placed], goals: [StarGoal; 3]) -> PuzzleTry {
    let yard = Box::leak(Box::new(Yard::new(fixtures.leak(), &[], &[])));
    let arrangement = Arrangement { yard, pieces, batons: 4, ..Arrangement::BARE };
    let mut attempt = PuzzleTry::new();
    let first_throw = arrangement.stance;
    attempt.start(Box::leak(Box::new(Puzzle {
        id: "",
        name: "",
        chapter: 0,
        arrangement,
        goals,
        first_throw,
    })));
    attempt
}

/// From straight in front.
fn throw(attempt: &mut PuzzleTry, to: Spot, loft: Loft, legality: Legality) {
    let aim = Aim { from: Spot::new(to.x, 0.0), to, loft };
    let (layout, mut simulation) = (attempt.lawn().layout(), Box::new(Simulation::new()));
    let delivery = Throw::new(&aim, Kind::Baton, Cut::Straight, Default::default()).delivery;
    let launch = Launch::onto(&delivery, layout.aim_height(to));
    simulation.start(layout, attempt.lineup().unwrap().piece, &launch, Conditions::CALM);
    simulation.finish();
    let foreseen = attempt.foresee(&simulation, loft, legality);
    attempt.judge(&simulation, loft, legality);
    assert_eq!(attempt.earned(), foreseen);
}

fn play(mut attempt: PuzzleTry, throws: &[Spot]) -> PuzzleTry {
    throws.iter().for_each(|&to| throw(&mut attempt, to, Loft::Middle, Legality::Legal));
    attempt
}

#[test]
fn a_goal_is_met_by_one_way_of_clearing_and_not_by_another() {
    let (in_order, backwards) = (&[AT_LEFT, AT_RIGHT][..], &[AT_RIGHT, AT_LEFT][..]);
    let with_miss = &[AT_LEFT, GRASS, AT_RIGHT][..];
    for (goal, wrong) in [
        (Within(2), with_miss),
        (NoMiss, with_miss),
        (First(Called(LEFT, "")), backwards),
        (Last(Called(RIGHT, "")), backwards),
        (InOrder(Called(&[LEFT, RIGHT], "")), backwards),
    ] {
        let goals = [FellAll, goal, Lofted(Loft::Low)];
        let earned =
            [in_order, wrong].map(|throws| play(start(vec![], PAIR, goals), throws).earned());
        assert_eq!(earned, [[true, true, false], [true, false, false]], "{goal:?}");
    }
}

#[test]
fn a_try_goes_on_while_there_is_a_star_to_gain_and_loses_none() {
    let attempt = play(start(vec![], PAIR, [FellSome(1), FellAll, NoMiss]), &[AT_LEFT]);
    assert_eq!((attempt.earned(), attempt.is_over()), ([true, false, true], false));
    let attempt = play(attempt, &[GRASS]);
    assert_eq!((attempt.earned(), attempt.is_over()), ([true, false, true], true));
}

#[test]
fn a_try_ends_as_soon_as_it_is_hopeless() {
    const ONE_SPARED: &[Placed] = &[PAIR[0], Placed { is_target: false, ..PAIR[1] }];
    let spare = Spare(Called(PieceSet::of(&[RIGHT]), ""));
    let untouched = Untouched(Called(PieceSet::of(&[RIGHT]), ""));
    for (pieces, goal) in [(ONE_SPARED, spare), (PAIR, AtOnce(2)), (PAIR, untouched)] {
        let attempt = play(start(vec![], pieces, [goal, FellAll, NoMiss]), &[AT_RIGHT]);
        assert_eq!((attempt.stars(), attempt.is_over()), (0, true), "{goal:?}");
    }
}

#[test]
fn a_helicopter_is_spent_and_fells_nothing() {
    let mut attempt = start(vec![], PAIR, [FellAll, NoMiss, Within(2)]);
    let before = *attempt.lawn().layout();
    throw(&mut attempt, AT_LEFT, Loft::Middle, Legality::Helicopter);
    assert_eq!((attempt.lawn().layout(), attempt.lawn().batons_left()), (&before, 3));
    assert_eq!(attempt.states(), [GoalState::Open, GoalState::Lost, GoalState::Open]);
}

#[test]
fn a_fixture_counts_for_what_the_baton_did_there() {
    let on_the_way = Spot::new(AT_LEFT.x, 3.0);
    let goals = [Through(THE_FIXTURE), Over(THE_FIXTURE), Unbroken(THE_FIXTURE)];
    for (fixture, wanted) in [
        (Fixture::new(FixtureKind::GATE, on_the_way).high(1.8), [true, false, true]),
        (Fixture::new(FixtureKind::FENCE, on_the_way).high(0.1), [false, true, true]),
        (Fixture::new(FixtureKind::GATE, AT_RIGHT), [false, false, true]),
    ] {
        let states = play(start(vec![fixture], &PAIR[..1], goals), &[AT_LEFT]).states();
        assert_eq!(states.map(|state| state != GoalState::Lost), wanted, "{fixture:?}");
    }
    let pane = Fixture::new(FixtureKind::PANE, on_the_way).high(1.8);
    let goals = [Unbroken(THE_FIXTURE), Avoid(THE_FIXTURE), Strike(THE_FIXTURE)];
    let states = play(start(vec![pane], PAIR, goals), &[AT_LEFT]).states();
    assert_eq!(states, [GoalState::Lost, GoalState::Lost, GoalState::Met]);
}

#[test]
fn a_wall_that_is_hit_after_the_kubb_is_no_bank() {
    let wall = Fixture::new(FixtureKind::PLANK_WALL, Spot::new(AT_LEFT.x, AT_LEFT.y + 0.2));
    let goals = [FellAll, Bank(THE_FIXTURE), Strike(THE_FIXTURE)];
    // Some of these glance off the kubb and carry on to the wall.
    let earned = Vec::from_iter((0..8).map(|step| {
        let mut attempt = start(vec![wall], &PAIR[..1], goals);
        let to = Spot::new(AT_LEFT.x + 0.01 * step as f32, AT_LEFT.y);
        throw(&mut attempt, to, Loft::Low, Legality::Legal);
        attempt.earned()
    }));
    assert!(earned.contains(&[true, false, true]), "{earned:?}");
    assert!(earned.iter().all(|[_, banked, _]| !banked), "{earned:?}");
}

#[test]
fn a_kubb_that_leaves_its_perch_is_down_even_if_it_lands_upright() {
    let stump = Fixture::new(FixtureKind::STUMP, AT_LEFT);
    let mut lawn = start(vec![stump], PAIR, [FellAll; 3]).lawn().clone();
    let mut outcome = Outcome { rest: *lawn.layout(), ..Outcome::NOTHING };
    outcome.rest[LEFT] = Some(Pose::standing(Kind::Kubb, GRASS, 0.0));
    assert_eq!(lawn.judge(&outcome, Legality::Legal).counted, PieceSet::of(&[LEFT]));
    assert_eq!((lawn.left(), lawn.layout()[LEFT]), (PieceSet::of(&[RIGHT]), None));
}
