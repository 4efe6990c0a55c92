//! How a team shares its batons.
//!
//! They are shared as evenly as they go. So with three players or more nobody throws more than two,
//! and the opening's two and four batons take two and at least three players.

use super::options::Options;
use crate::world::pitch::Side;

/// A place in a team, counted from 0.
pub type PlayerNumber = u8;

pub const MOST_PLAYERS: usize = 6;

/// Who throws which baton in one turn. A player's batons follow one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rota {
    players: u8,
    batons: u8,
    first: PlayerNumber,
    throws_in: Option<PlayerNumber>,
}

impl Rota {
    /// The first baton moves on from turn to turn, so that spare batons and king shots go round.
    /// `lead` has the team's first baton of the game.
    pub fn in_turn(options: &Options, side: Side, turn: u16, players: u8, lead: u8) -> Self {
        let players = players.max(1);
        let step = |turn| u16::from((options.batons_in_turn(turn, side) % players).max(1));
        // Only a team's first turn can be short.
        let moved = match turn.saturating_sub(1) / 2 {
            0 => 0,
            earlier => step(2 - turn % 2) + (earlier - 1) % u16::from(players) * step(turn),
        };
        let first = ((u16::from(lead) + moved) % u16::from(players)) as u8;
        Self { players, batons: options.batons_in_turn(turn, side).max(1), first, throws_in: None }
    }

    /// Whoever throws kubbs in must throw a baton too, and takes the last if they have no other.
    pub const fn with_thrower_in(self, player: PlayerNumber) -> Self {
        Self { throws_in: Some(player), ..self }
    }

    /// Of this baton, counted from 0.
    pub fn thrower(&self, baton: u8) -> PlayerNumber {
        let Self { players, batons, first, .. } = *self;
        let has_none = |&player: &u8| (player + players - first) % players >= batons;
        if let Some(player) = self.throws_in.filter(|it| baton + 1 == batons && has_none(it)) {
            return player;
        }
        let (share, spare) = (batons / players, batons % players);
        let in_order = match baton.checked_sub(spare * (share + 1)) {
            None => baton / (share + 1),
            Some(later) => spare + later / share.max(1),
        };
        (first + in_order) % players
    }

    /// For each baton in turn.
    pub fn throwers(&self) -> impl Iterator<Item = PlayerNumber> + Clone {
        (0..self.batons).map(|baton| self.thrower(baton))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::PerSide;

    fn rota(players: u8, turn: u16) -> Rota {
        Rota::in_turn(&Options::TOURNAMENT, Side::A, turn, players, 0)
    }

    fn order(rota: Rota) -> String {
        rota.throwers().map(|player| char::from(b'a' + player)).collect()
    }

    #[test]
    fn batons_are_shared_by_the_rules() {
        let turn = |turn| [1, 2, 3, 4, 5, 6].map(|players| order(rota(players, turn)));
        assert_eq!(turn(1), ["aa", "ab", "ab", "ab", "ab", "ab"]);
        assert_eq!(turn(2), ["aaaa", "aabb", "aabc", "abcd", "abcd", "abcd"]);
        assert_eq!(turn(3), ["aaaaaa", "bbbaaa", "ccaabb", "ccddab", "ccdeab", "cdefab"]);
        assert_eq!(turn(5), ["aaaaaa", "aaabbb", "aabbcc", "aabbcd", "ddeabc", "defabc"]);
    }

    #[test]
    fn nobody_ever_falls_two_batons_behind_whatever_the_handicap() {
        for (players, batons) in (1..=6).flat_map(|players| (1..=6).map(move |it| (players, it))) {
            let options = Options { batons: PerSide::both(batons), ..Options::TOURNAMENT };
            for first_turn in [1, 2] {
                let mut thrown = vec![0; players.into()];
                for turn in (first_turn..=500).step_by(2) {
                    let rota = Rota::in_turn(&options, Side::A, turn, players, 2);
                    rota.throwers().for_each(|player| thrown[usize::from(player)] += 1);
                    let gap = thrown.iter().max().unwrap() - thrown.iter().min().unwrap();
                    assert!(gap < 2, "{players} players, {batons} batons: {thrown:?}");
                }
            }
        }
    }

    #[test]
    fn whoever_throws_in_has_a_baton() {
        assert_eq!(order(rota(6, 2).with_thrower_in(5)), "abcf");
        assert_eq!(order(rota(6, 2).with_thrower_in(1)), "abcd");
    }
}
