//! The model child, with a child's help, in whole games against the practised hand.

use kubb::physics::{Conditions, Cut, Launch, Simulation};
use kubb::pieces::Kind;
use kubb::pitch::Side;
use kubb::probe::opponent::{Level, Planner};
use kubb::probe::rules::{Game, Options, Phase, Target};
use kubb::probe::throw::{Attempt, Difficulty, Habit, Stances, Throw};
use kubb::probe::{Guide, Situation};

use super::games::tend;
use super::{Criterion, Measure, Table, Unit, share};
use crate::hand::{Control, Hand, HandMemory};

/// Throws asked for, for each game played.
const THROWS_A_GAME: usize = 4;
const CHILDS_END: Side = Side::A;

struct ModelThrower {
    chance: HandMemory,
    habit: Habit,
    control: Control,
}

impl ModelThrower {
    /// Takes the aim that the game offers.
    fn as_child(&mut self, game: &Game) -> Option<Throw> {
        let mut lineup = game.lineup()?;
        let (kind, guide) =
            (lineup.piece.kind(), Guide::begin(game, &mut lineup, Conditions::CALM));
        let mut stance = *Stances::OPENING.of(kind);
        guide.line_up(&lineup, game.layout(), &mut stance);
        let attempt = Attempt { aim: stance.aim(&lineup), kind, difficulty: Difficulty::Child };
        self.chance.throw(&Hand::CHILD, &attempt, Cut::Straight, self.control, &mut self.habit)
    }

    fn as_practised(&mut self, game: &Game) -> Option<Throw> {
        let skill = Hand::PRACTISED.skill(Level::Tournament.skill().tactics);
        let plan = Planner::plan(game, &skill, Conditions::CALM)?;
        let attempt = Attempt::plain(plan.aim, plan.kind);
        self.chance.throw(&Hand::PRACTISED, &attempt, plan.cut, self.control, &mut self.habit)
    }
}

/// Shares, of every throw of a baton by the child unless named otherwise.
struct ChildsFigures {
    base_kubbs: f32,
    batons: f32,
    /// Leaves out the throws that were handed back.
    batons_on_sheet: f32,
    grown_ups_batons: f32,
    games: f32,
}

/// The two take turns to start.
fn play(control: Control, games: usize) -> ChildsFigures {
    let thrower = |seed, control| ModelThrower {
        chance: HandMemory::new(seed),
        habit: Habit::SETTLED,
        control,
    };
    let (mut child, mut grown_up) = (thrower(1, control), thrower(2, Control::Crank));
    let (mut simulation, mut game) = (Box::<Simulation>::default(), Game::new());
    let (mut hits, mut base_hits, mut sheet_hits) =
        ([Vec::new(), Vec::new()], Vec::new(), Vec::new());
    let wins = share((0..games).map(|number| {
        game.start(Options::TOURNAMENT, Some(Side::BOTH[number % 2]));
        while game.winner().is_none() {
            let Some(piece) = game.piece_to_throw() else {
                tend(&mut game);
                continue;
            };
            let is_child = game.attacker() == CHILDS_END;
            let throw = if is_child { child.as_child(&game) } else { grown_up.as_practised(&game) };
            // A swing that lets the arm down costs only time.
            let Some(throw) = throw else { continue };
            simulation.start(game.layout(), piece, &Launch::of(&throw.delivery), Conditions::CALM);
            simulation.finish();
            game.favour_child(is_child);
            let at_base = matches!(game.phase(), Phase::Baton { target: Target::Base, .. });
            let verdict = game.judge(simulation.outcome(), throw.legality());
            let mark = verdict.expect("a throw is due").mark;
            // A baton that is handed back has no mark, and is a miss all the same.
            let hit = (piece.kind() == Kind::Baton).then(|| mark.is_some_and(|it| it.is_hit()));
            sheet_hits.extend(mark.filter(|_| is_child).map(|mark| mark.is_hit()));
            hits[usize::from(is_child)].extend(hit);
            base_hits.extend(hit.filter(|_| is_child && at_base));
        }
        game.winner() == Some(CHILDS_END)
    }));
    let [grown_ups_batons, batons] = hits.map(share);
    ChildsFigures {
        base_kubbs: share(base_hits),
        batons,
        batons_on_sheet: share(sheet_hits),
        grown_ups_batons,
        games: wins,
    }
}

pub fn table(throws: usize) -> Table {
    let mut rows = Vec::new();
    for (how, control) in [("crank", Control::Crank), ("docked", Control::Docked)] {
        let figures = play(control, throws.div_ceil(THROWS_A_GAME));
        let row = |name, figure, target| {
            Measure::new(format!("{name}, {how}"), figure, Unit::Share, target)
        };
        rows.push(row("All baton throws that hit", figures.batons, Criterion::Between(0.4, 0.6)));
        rows.push(row("Those at base kubbs", figures.base_kubbs, Criterion::Between(0.4, 0.6)));
        rows.push(row("Batons on the sheet that hit", figures.batons_on_sheet, Criterion::None));
        rows.push(row(
            "The same for the practised hand",
            figures.grown_ups_batons,
            Criterion::None,
        ));
        rows.push(row("Games won", figures.games, Criterion::Between(0.35, 0.65)));
    }
    Table { title: "The model child against the practised hand", rows }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Too few games to hold the targets, which `calibrate` does.
    #[test]
    fn the_model_child_hits_and_misses_and_wins_and_loses() {
        let figures = play(Control::Crank, 16);
        assert!((0.3..=0.7).contains(&figures.base_kubbs), "{}", figures.base_kubbs);
        assert!((0.3..=0.7).contains(&figures.batons), "{}", figures.batons);
        assert!((0.2..=0.8).contains(&figures.games), "{}", figures.games);
    }
}
