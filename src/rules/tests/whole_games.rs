//! Seeded games through the physics, over all the options. `KUBB_GAMES` sets how many.

use std::collections::BTreeMap;

use crate::base::random::Random;
use crate::base::space::Offset;
use crate::physics::{Conditions, Cut, Delivery, Launch, Loft, Simulation, Style};
use crate::world::pitch::Surface;

use super::table::*;
use super::{invariants, sheet_positions, sheets};

const QUICK_SHARE: u32 = 16;
/// A game this long has got stuck.
const MOST_TURNS: u16 = 1000;

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len() as u32) as usize]
}

fn options(random: &mut Random) -> Options {
    let mut options = Options {
        opening: pick(random, &[Opening::TwoFourSix, Opening::Six]),
        resurrection_king: random.below(3) == 0,
        short_game: random.below(3) == 0,
        ..Options::TOURNAMENT
    };
    if random.below(3) == 0 {
        options.base_kubbs = PerSide([(); 2].map(|()| 1 + random.below(5) as u8));
        options.batons = PerSide([(); 2].map(|()| 1 + random.below(6) as u8));
    }
    options
}

struct Playing<'a> {
    table: Table,
    random: Random,
    simulation: &'a mut Simulation,
    conditions: Conditions,
    /// The scatter of a throw, as a share of its length.
    scatter: f32,
    throws_this_turn: [u8; 10],
    /// The counts at the end of each turn.
    tallies: Vec<Tally>,
    seen: &'a mut BTreeMap<Reason, u32>,
}

impl Playing<'_> {
    fn play(&mut self) {
        loop {
            let (game, random) = (&mut self.table.game, &mut self.random);
            let bases = Side::BOTH.map(|side| game.with_role(PieceRole::Base(side)));
            match game.phase() {
                Phase::Toss { .. } | Phase::ThrowIn { .. } | Phase::Baton { .. } => self.throw(),
                Phase::ChooseAfterToss { pick: open, .. } => {
                    game.choose(pick(random, open.choices())).unwrap();
                    continue;
                }
                Phase::Raise if random.below(2) == 0 => {
                    let (kubb, end) = game.suggest_raising().unwrap();
                    game.raise(kubb, end).unwrap();
                }
                Phase::Raise => {
                    let kubb = pick(random, &game.to_raise().iter().collect::<Vec<_>>());
                    let end = pick(random, &End::BOTH);
                    game.raise(kubb, end).or_else(|_| game.raise(kubb, end.other())).unwrap();
                }
                Phase::Punish { .. } => {
                    let anywhere = Spot::new(random.between(-3.0, 3.0), random.between(-1.0, 9.0));
                    let spots = [game.suggest_spot(), game.nearest_legal(anywhere)];
                    game.place(pick(random, &spots)).unwrap();
                }
                Phase::TurnOver => self.next_turn(),
                Phase::Over { .. } => return self.tallies.push(*game.tally()),
            }
            let game = &self.table.game;
            invariants::hold(game);
            self.table.record.note(game);
            for (side, before) in Side::BOTH.into_iter().zip(bases) {
                assert!(game.with_role(PieceRole::Base(side)).without(before).is_empty());
            }
        }
    }

    fn next_turn(&mut self) {
        let game = &mut self.table.game;
        let spots = || game.layout().placed().map(|(_, pose)| pose.spot()).collect::<Vec<_>>();
        assert!(game.turn() < MOST_TURNS, "stuck at {:?} with {:?}", game.tally(), spots());
        let due = self.tallies.last().map_or(0, Tally::felled);
        assert_eq!(game.turn_so_far().throw_in.kubbs, due);
        self.tallies.push(*game.tally());
        self.throws_this_turn = [0; 10];
        game.next_turn().unwrap();
        if !game.options().short_game {
            let kubbs: u8 = game.options().base_kubbs.0.iter().sum();
            assert_eq!(10 - game.with_role(PieceRole::OutOfPlay).len(), kubbs.into());
        }
    }

    fn throw(&mut self) {
        let piece = self.table.game.piece_to_throw().unwrap();
        if let Some(throws) = self.throws_this_turn.get_mut(piece.index()) {
            *throws += 1;
            assert!(*throws <= 2, "{piece:?} is thrown a third time");
        }
        let legality = match self.random.below(100) {
            0..3 => Legality::Helicopter,
            3 => Legality::Foul,
            _ => Legality::Legal,
        };
        let delivery = self.delivery(piece, legality);
        let (launch, Table { game, survey, .. }) = (Launch::of(&delivery), &mut self.table);
        self.simulation.start(game.layout(), piece, &launch, self.conditions);
        self.simulation.finish();
        let verdict =
            survey.judge(game, delivery.from, self.simulation.outcome(), legality).unwrap();
        invariants::explained(&verdict);
        for reason in Piece::all().filter_map(|piece| verdict.reasons[piece]) {
            *self.seen.entry(reason).or_default() += 1;
        }
    }

    fn delivery(&mut self, piece: Piece, legality: Legality) -> Delivery {
        let (game, random) = (&self.table.game, &mut self.random);
        let side = game.attacker();
        let (aim, style, scatter) = match game.phase() {
            Phase::ThrowIn { .. } => {
                // The same spot all turn, to make heaps: by a stake, the king, a line, a base kubb.
                let spots = [(2.3, 4.25), (-2.3, 4.25), (-1.2, 4.2), (0.4, 4.5), (1.0, 7.6)];
                let spot = spots[usize::from(game.turn() / 4) % spots.len()];
                let cut = pick(random, &[Cut::Left, Cut::Straight, Cut::Right]);
                (side.view(spot.into()), Style::Kubb { cut }, 2.5 * self.scatter)
            }
            phase => {
                let spots =
                    game.targets().iter().map(|target| game.layout()[target].unwrap().spot());
                let nearest =
                    spots.min_by(|a, b| side.view(*a).y.total_cmp(&side.view(*b).y)).unwrap();
                let short = if let Phase::Toss { .. } = phase { 0.9 } else { 0.0 };
                let tilt =
                    if legality == Legality::Helicopter { 50.0 } else { 5.0 * random.normal() };
                (nearest - side.forward() * short, Style::Baton { tilt }, self.scatter)
            }
        };
        // An advantage line can be a hand's breadth from the target, too near to throw from.
        let line = side.view(Spot::new(0.0, game.throwing_line())).y;
        let line = line.min(side.view(aim).y - 1.5);
        let across = (side.view(aim).x + random.between(-0.3, 0.3)).clamp(-2.4, 2.4);
        let from = side.view(Spot::new(across, line));
        let error =
            Offset::new(random.normal(), 1.5 * random.normal()) * scatter * (aim - from).length();
        let loft = pick(random, &Loft::ALL).degrees(piece.kind());
        Delivery { from, to: aim + error, loft, style }
    }
}

/// Names the game if it fails.
struct Seed(u32);

impl Drop for Seed {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("in the game with seed {}", self.0);
        }
    }
}

#[test]
fn whole_games_keep_the_invariants_and_replay_from_their_sheets() {
    let games = std::env::var("KUBB_GAMES").map_or(QUICK_SHARE, |games| games.parse().unwrap());
    let mut simulation = Box::new(Simulation::new());
    let (mut seen, mut turns) = (BTreeMap::new(), Vec::new());
    for seed in (0..games).map(Seed) {
        let mut random = Random::new(seed.0);
        let first = pick(&mut random, &[None, Some(A), Some(B)]);
        let mut playing = Playing {
            table: Table::start(options(&mut random), first),
            conditions: Conditions::still(pick(&mut random, &Surface::ALL)),
            scatter: random.between(0.006, 0.018),
            random,
            simulation: &mut simulation,
            throws_this_turn: [0; 10],
            tallies: Vec::new(),
            seen: &mut seen,
        };
        playing.play();
        let rows = sheets::replays_as_recorded(&playing.table.record);
        assert!(sheet_positions::agree_with_their_turns(&playing.table) > 0);
        let played = playing.tallies.iter();
        assert!(rows.iter().map(|row| &row.tally).eq(played));
        turns.push(playing.tallies.len());
    }
    turns.sort();
    println!(
        "turns: median {}, most {:?}; rulings: {seen:?}",
        turns[turns.len() / 2],
        turns.last()
    );
    for common in [Reason::SecondThrow, Reason::Punishment, Reason::Helicopter] {
        assert!(games < QUICK_SHARE || seen.contains_key(&common), "no game had {common:?}");
    }
}
