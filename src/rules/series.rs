//! A match: two teams, which change ends between games.

use super::game::Game;
use super::options::Options;
use super::verdict::Refusal;
use crate::base::stored;
use crate::world::pitch::Side;

/// Who is playing, whichever end they throw from. `One` starts the match at [`Side::A`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Team {
    One,
    Two,
}

impl Team {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchLength {
    OneGame,
    BestOfThree,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    game: Game,
    length: MatchLength,
    /// As this game was set up, before any choice of ends.
    team_at_a: Team,
    earlier_wins: [u8; 2],
}

impl Match {
    /// For a `static`. Call [`start`](Self::start) before play.
    pub const fn new() -> Self {
        Self {
            game: Game::new(),
            length: MatchLength::OneGame,
            team_at_a: Team::One,
            earlier_wins: [0; 2],
        }
    }

    /// Sets up a new match in place. Side A's handicaps in `options` are team one's, and follow it.
    /// With no team to throw `first`, it opens with the king toss.
    pub fn start(&mut self, options: Options, length: MatchLength, first: Option<Team>) {
        self.length = length;
        self.team_at_a = Team::One;
        self.earlier_wins = [0; 2];
        self.game.start(options, first.map(|team| Side::BOTH[team as usize]));
    }

    pub const fn game(&self) -> &Game {
        &self.game
    }

    pub const fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// As [`start`](Self::start) takes them, whichever ends the teams have now.
    pub fn options(&self) -> Options {
        let options = *self.game.options();
        if self.side(Team::One) == Side::A { options } else { options.with_ends_swapped() }
    }

    pub const fn length(&self) -> MatchLength {
        self.length
    }

    /// Counted from 1.
    pub const fn game_number(&self) -> u8 {
        self.earlier_wins[0] + self.earlier_wins[1] + 1
    }

    pub fn team(&self, side: Side) -> Team {
        if (side == Side::A) != self.game.ends_swapped {
            self.team_at_a
        } else {
            self.team_at_a.other()
        }
    }

    pub fn side(&self, team: Team) -> Side {
        if self.team(Side::A) == team { Side::A } else { Side::B }
    }

    /// Games won, this one included once it is over.
    pub fn wins(&self, team: Team) -> u8 {
        self.earlier_wins[team as usize] + u8::from(self.game.winner() == Some(self.side(team)))
    }

    pub fn winner(&self) -> Option<Team> {
        let needed = match self.length {
            MatchLength::OneGame => 1,
            MatchLength::BestOfThree => 2,
        };
        Team::BOTH.into_iter().find(|&team| self.wins(team) >= needed)
    }

    /// The teams swap ends and throwing order, with no new toss.
    pub fn next_game(&mut self) -> Result<(), Refusal> {
        if self.game.winner().is_none() || self.winner().is_some() {
            return Err(Refusal::WrongPhase);
        }
        self.earlier_wins = Team::BOTH.map(|team| self.wins(team));
        self.team_at_a = self.team(Side::B);
        // With both swapped, the same end throws first again.
        self.game.start(self.game.options().with_ends_swapped(), Some(self.game.first()));
        Ok(())
    }
}

impl Default for Match {
    fn default() -> Self {
        Self::new()
    }
}

stored!(enum Team { 0 => One, 1 => Two });
stored!(enum MatchLength { 0 => OneGame, 1 => BestOfThree });
stored!(struct Match { 0: game, 1: length, 2: team_at_a, 3: earlier_wins } if |series| {
    let most = u8::from(series.length == MatchLength::BestOfThree);
    series.earlier_wins.iter().all(|&wins| wins <= most)
});
