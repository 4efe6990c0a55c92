//! Whose throw it is, and who must hold the device.

use super::bench::SeatId;
use super::session::Session;
use crate::rules::{Phase, PlayerNumber, Rota};
use crate::world::pitch::Side;

impl Session {
    /// How the attackers share this turn's batons.
    pub fn rota(&self) -> Rota {
        let (game, side) = (self.game(), self.game().attacker());
        let (players, lead) = (self.bench(side).size(), self.series.game_number() - 1);
        let rota = Rota::in_turn(game.options(), side, game.turn(), players, lead);
        let log = game.turn_so_far();
        match game.phase() {
            Phase::ThrowIn { .. } => rota.with_thrower_in(self.thrower_in(side)),
            _ if log.throw_in.kubbs > 0 => rota.with_thrower_in(log.thrower_in()),
            _ => rota,
        }
    }

    /// Whom this side has chosen to throw its kubbs in.
    pub fn thrower_in(&self, side: Side) -> PlayerNumber {
        self.throws_in[self.series.team(side) as usize] % self.bench(side).size().max(1)
    }

    /// Whoever throws next, or threw last in a turn that is over.
    pub fn thrower(&self) -> SeatId {
        let (game, side) = (self.game(), self.game().attacker());
        let number = match game.phase() {
            Phase::Toss { .. } | Phase::ChooseAfterToss { .. } => 0,
            Phase::ThrowIn { .. } | Phase::Raise | Phase::Punish { .. } => self.thrower_in(side),
            Phase::Baton { .. } => self.rota().thrower(game.tally().batons_thrown()),
            Phase::TurnOver | Phase::Over { .. } => {
                let log = game.turn_so_far();
                let last = log.batons().last().map_or(log.thrower_in(), |(player, _)| player);
                last % self.bench(side).size().max(1)
            }
        };
        SeatId { team: self.series.team(side), number }
    }

    /// Who raises, places and picks for a side: whichever of its people has the device, or else the
    /// one who throws in. `None` if it has no people.
    pub fn deputy(&self, side: Side) -> Option<SeatId> {
        let team = self.series.team(side);
        let people = self.bench(side).people().map(|(number, _)| SeatId { team, number });
        people.min_by_key(|&id| (Some(id) != self.holder, id.number != self.thrower_in(side)))
    }

    /// The person who must have the device for what comes next, if anyone must.
    pub fn needed(&self) -> Option<SeatId> {
        let game = self.game();
        match game.phase() {
            Phase::Toss { .. } | Phase::ThrowIn { .. } | Phase::Baton { .. } => {
                Some(self.thrower()).filter(|&id| !self.seat(id).is_computer())
            }
            Phase::ChooseAfterToss { chooser, .. } => self.deputy(chooser),
            Phase::Raise | Phase::Punish { .. } => self.raiser(),
            Phase::TurnOver | Phase::Over { .. } => None,
        }
    }

    /// The person who raises and places the defender's kubbs. With none, the game does. The device
    /// is not passed for kubbs that can each go up only one way.
    pub fn raiser(&self) -> Option<SeatId> {
        let game = self.game();
        let deputy = self.deputy(game.defender()).filter(|_| self.setup.raise_by_hand)?;
        let is_wanted = self.holder.is_none_or(|holder| holder == deputy)
            || game.phase() != Phase::Raise
            || game.has_choice_of_ends();
        is_wanted.then_some(deputy)
    }

    /// Whether more than one person plays, so that the device goes from hand to hand.
    pub fn is_shared(&self) -> bool {
        self.benches.iter().flat_map(|bench| bench.people()).nth(1).is_some()
    }
}
