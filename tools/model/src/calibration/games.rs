//! Whole games between computer players, through the rules and the physics.

use kubb::physics::{Conditions, Launch, Simulation};
use kubb::pieces::Piece;
use kubb::pitch::Side;
use kubb::probe::opponent::{Opponent, Skill};
use kubb::probe::rules::{Ending, Game, Legality, Options, Phase, Target};

/// A game still going after this many turns is won by nobody.
const MOST_TURNS: u16 = 200;

/// Something tried, and what came of it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    gained: usize,
    tries: usize,
}

impl Mean {
    fn add(&mut self, gained: impl Into<usize>) {
        self.gained += gained.into();
        self.tries += 1;
    }

    /// NaN if it was never tried.
    pub fn mean(self) -> f32 {
        self.gained as f32 / self.tries as f32
    }
}

/// One player's figures over a run of games.
#[derive(Clone, Copy, Debug, Default)]
pub struct Figures {
    pub wins: Mean,
    /// Of both players, for each game.
    pub turns: Mean,
    pub early_kings: Mean,
    pub eight_metres: Mean,
    pub field_kubbs: Mean,
    pub kings: Mean,
    /// Second throws for each first throw.
    pub second_throws: Mean,
}

/// Plays tournament games. The players take turns to throw first.
pub fn play(players: [Skill; 2], games: usize, conditions: Conditions) -> [Figures; 2] {
    let (mut simulation, mut game) = (Box::<Simulation>::default(), Game::new());
    let mut figures = [Figures::default(); 2];
    let mut players = [0, 1].map(|seat| Opponent::new(players[seat], seat as u32 + 1));
    for number in 0..games {
        game.start(Options::TOURNAMENT, Some(Side::BOTH[number % 2]));
        while game.winner().is_none() && game.turn() <= MOST_TURNS {
            let seat = game.attacker() as usize;
            match game.piece_to_throw() {
                Some(piece) => {
                    let player = (&mut players[seat], &mut figures[seat]);
                    throw(&mut game, piece, player, &mut simulation, conditions);
                }
                None => tend(&mut game),
            }
        }
        for (side, figures) in Side::BOTH.into_iter().zip(&mut figures) {
            figures.wins.add(game.winner() == Some(side));
            figures.turns.add(game.turn());
            let early = Phase::Over { winner: side.other(), ending: Ending::EarlyKing };
            figures.early_kings.add(game.phase() == early);
        }
    }
    figures
}

fn throw(
    game: &mut Game,
    piece: Piece,
    (player, figures): (&mut Opponent, &mut Figures),
    simulation: &mut Simulation,
    conditions: Conditions,
) {
    let (phase, from_baseline) = (game.phase(), game.advantage_line().is_none());
    let targets = game.targets();
    let throw = player.throw(game, conditions).expect("a throw is due");
    simulation.start(game.layout(), piece, &Launch::of(&throw.delivery), conditions);
    simulation.finish();
    let legality = if throw.helicopter { Legality::Helicopter } else { Legality::Legal };
    let verdict = game.judge(simulation.outcome(), legality).expect("a throw is due");
    let felled = verdict.counted.intersection(targets).len();
    match phase {
        Phase::ThrowIn { second_throw: false, .. } => figures.second_throws.tries += 1,
        Phase::ThrowIn { .. } => figures.second_throws.gained += 1,
        Phase::Baton { target: Target::Field, .. } => figures.field_kubbs.add(felled),
        Phase::Baton { target: Target::King, .. } => figures.kings.add(felled),
        Phase::Baton { .. } if from_baseline => figures.eight_metres.add(felled > 0),
        _ => {}
    }
}

/// Does whatever comes between throws.
pub fn tend(game: &mut Game) {
    let done = match game.phase() {
        Phase::Raise => {
            let (kubb, end) = game.suggest_raising().expect("a kubb is waiting to be raised");
            game.raise(kubb, end)
        }
        Phase::Punish { .. } => game.place(game.suggest_spot()),
        _ => game.next_turn(),
    };
    done.expect("the rules accept their own suggestions");
}

#[cfg(test)]
mod tests {
    use kubb::pitch::Surface;
    use kubb::probe::opponent::Level;
    use kubb::space::Offset;

    use super::*;

    #[test]
    fn the_champion_beats_the_beginner_in_wind_on_every_surface() {
        for surface in Surface::ALL {
            let players = [Level::Beginner, Level::Champion].map(Level::skill);
            let [_, champion] =
                play(players, 4, Conditions { surface, wind: Offset::new(3.0, 2.0) });
            assert_eq!(champion.wins.mean(), 1.0, "{surface:?}");
            assert!(champion.turns.mean() < 12.0, "{surface:?}");
        }
    }
}
