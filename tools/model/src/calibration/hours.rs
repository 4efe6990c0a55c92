//! How long each hand takes to finish each part of the game. See docs/calibration.md.

use kubb::probe::career::{GOALS_A_RIVAL, GoalTicks, Purpose, RivalGoal};
use kubb::probe::opponent::Rival;

use super::gauntlets::seconds_a_baton;
use super::meetings::{Deputy, Meeting, Meetings};
use super::pace::MatchPace;
use super::{Criterion, Measure, Table, Unit, median, share};
use crate::hand::Hand;
use crate::puzzles::{AuthoredPuzzle, Solution, TrialLawn};

const HANDS: [(&str, Hand); 3] =
    [("Novice", Hand::NOVICE), ("Practised", Hand::PRACTISED), ("Expert", Hand::EXPERT)];

/// To read a try's result, and start the next.
const SECONDS_A_TRY: f32 = 3.0;

/// The time that a hand needs for some things, and how many of them it never did.
#[derive(Clone, Copy, Default)]
struct Toil {
    hours: f32,
    never_done: usize,
}

impl Toil {
    /// What was never done in the sample is charged the whole sample's time, which is too little.
    fn add(&mut self, sample_hours: f32, times_done: usize) {
        self.hours += sample_hours / times_done.max(1) as f32;
        self.never_done += usize::from(times_done == 0);
    }

    fn row(self, hand: &str, what: &str) -> Measure {
        let name = match self.never_done {
            0 => format!("{hand}: {what}"),
            count => format!("{hand}: {what}, at least ({count} never done)"),
        };
        Measure::new(name, self.hours, Unit::Number, Criterion::None)
    }
}

fn hours_of(pace: &MatchPace, meeting: &Meeting) -> f32 {
    pace.seconds(meeting.own_throws, meeting.computer_turns) / 3600.0
}

/// To win once against each rival.
fn wins(hand: Hand, pace: &MatchPace, purpose: fn(Rival) -> Purpose, matches: usize) -> Toil {
    let (mut meetings, mut toil) = (Meetings::new(Deputy::Hand(hand), 1), Toil::default());
    for rival in Rival::ALL {
        let played: Vec<_> = (0..matches).map(|_| meetings.play(purpose(rival))).collect();
        let hours = played.iter().map(|meeting| hours_of(pace, meeting)).sum();
        toil.add(hours, played.iter().filter(|meeting| meeting.won).count());
    }
    toil
}

/// The goals met in each of some matches, with the hand chasing the three in turn.
fn chase(hand: Hand, rival: Rival, matches: usize) -> Vec<(GoalTicks, Meeting)> {
    let mut meetings = Meetings::new(Deputy::Hand(hand), 2);
    let goals = RivalGoal::set_by(rival).iter().cycle().take(matches);
    let played = goals.map(|goal| {
        meetings.chasing = goal.name;
        meetings.profile.tour.rivalries[rival as usize].goals = GoalTicks::default();
        let meeting = meetings.play(Purpose::Tour(rival));
        (meetings.profile.tour.with(rival).goals, meeting)
    });
    played.collect()
}

/// The wait for the last of three things is, by inclusion and exclusion, a sum of waits for the
/// first of each set of them.
fn all_goals(hand: Hand, pace: &MatchPace, matches: usize) -> Toil {
    let mut toil = Toil::default();
    for rival in Rival::ALL {
        let played = chase(hand, rival, matches);
        let hours: f32 = played.iter().map(|(_, meeting)| hours_of(pace, meeting)).sum();
        for set in 1..1u8 << GOALS_A_RIVAL {
            let meets =
                |ticks: &GoalTicks| (0..).zip(ticks).any(|(at, &met)| met && set >> at & 1 == 1);
            let times = played.iter().filter(|(ticks, _)| meets(ticks)).count();
            match set.count_ones() {
                1 => toil.add(hours, times),
                2 => toil.hours -= hours / times.max(1) as f32,
                _ => toil.hours += hours / times.max(1) as f32,
            }
        }
    }
    toil
}

fn seasons(name: &str, hand: Hand, pace: &MatchPace, count: u32) -> [Measure; 3] {
    let (mut meetings, mut hours) = (Meetings::new(Deputy::Hand(hand), 3), Vec::new());
    for seed in 0..count {
        meetings.profile.season.begin(seed);
        while let Some(purpose) = meetings.profile.season.next_match() {
            hours.push(hours_of(pace, &meetings.play(purpose)));
        }
    }
    let (total, mut shield) = (hours.iter().sum::<f32>(), Toil::default());
    shield.add(total, meetings.profile.season.shields().into());
    let minutes = median(hours.iter().map(|hours| hours * 60.0));
    [
        Toil { hours: total / count as f32, never_done: 0 }.row(name, "one season"),
        shield.row(name, "seasons until the shield is won"),
        Measure::new(
            format!("{name}: a season's match, median, in minutes"),
            minutes,
            Unit::Number,
            Criterion::AtMost(6.0),
        ),
    ]
}

/// To earn one star at every puzzle, and three. The hand knows each idea, so this has no thinking.
fn trick_shots(hand: Hand, seconds_a_baton: f32, tries: usize) -> [Toil; 2] {
    let (mut lawn, mut toils) = (TrialLawn::default(), [Toil::default(); 2]);
    for AuthoredPuzzle { puzzle, throws, .. } in AuthoredPuzzle::all().expect("the puzzles load") {
        let solution = Solution::rehearse(&mut lawn, puzzle, &throws).expect("it has a solution");
        let played: Vec<_> =
            (0..tries as u32).map(|seed| solution.follow(&mut lawn, &hand, seed)).collect();
        let batons: f32 = played.iter().map(|it| f32::from(it.lawn().batons_thrown())).sum();
        let hours = (batons * seconds_a_baton + tries as f32 * SECONDS_A_TRY) / 3600.0;
        for (toil, stars) in toils.iter_mut().zip([1, 3]) {
            toil.add(hours, played.iter().filter(|it| it.stars() >= stars).count());
        }
    }
    toils
}

/// At the usual 500 throws, 50 tries at each puzzle.
pub fn puzzles(throws: usize) -> Table {
    let pace = seconds_a_baton().expect("a daily is played to its end");
    let rows = HANDS.into_iter().flat_map(|(name, hand)| {
        let [one, three] = trick_shots(hand, pace, throws.div_ceil(10));
        [one.row(name, "a star at every trick shot"), three.row(name, "every star")]
    });
    Table { title: "Hours to finish the trick shots", rows: rows.collect() }
}

/// At the usual 500 throws, 30 matches with each rival for each figure, and 8 seasons.
pub fn table(throws: usize) -> Table {
    let pace = MatchPace::measure().expect("a quick game is played to its end");
    let (matches, mut rows) = ((throws * 3).div_ceil(50), Vec::new());
    for (name, hand) in HANDS {
        rows.push(wins(hand, &pace, Purpose::Tour, matches).row(name, "the tour"));
        rows.push(all_goals(hand, &pace, matches).row(name, "all 24 goals"));
        rows.push(wins(hand, &pace, Purpose::Return, matches).row(name, "all return matches"));
        rows.extend(seasons(name, hand, &pace, throws.div_ceil(63) as u32));
    }
    Table { title: "Hours to finish", rows }
}

/// Each goal must be within the practised hand's reach: 60 matches a rival at the usual 500 throws.
pub fn goals(throws: usize) -> Table {
    let mut rows = Vec::new();
    for rival in Rival::ALL {
        let played = chase(Hand::PRACTISED, rival, (throws * 3).div_ceil(25));
        for (place, goal) in RivalGoal::set_by(rival).iter().enumerate() {
            let met = share(played.iter().map(|(ticks, _)| ticks[place]));
            let name = format!("{}: {}", rival.name(), goal.task.trim_end_matches('.'));
            rows.push(Measure::new(name, met, Unit::Share, Criterion::AtLeast(0.05)));
        }
    }
    Table { title: "Matches in which the practised hand meets a goal", rows }
}
