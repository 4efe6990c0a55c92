//! Whose throw it is, and who must hold the device.

use super::bench::SeatId;
use super::seat::Seat;
use super::session::Session;
use crate::physics::Style;
use crate::rules::{Count, Mark, Phase, PlayerNumber, Rota, Summary, Team};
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

    /// Moves the attackers' choice on, or back.
    pub fn pick_thrower_in(&mut self, by: i8) {
        let side = self.game().attacker();
        let (now, size) = (self.thrower_in(side) as i8, self.bench(side).size().max(1) as i8);
        self.throws_in[self.series.team(side) as usize] = (now + by).rem_euclid(size) as u8;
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

    /// How many batons in a row the next thrower has.
    pub fn batons_in_hand(&self) -> u8 {
        let (rota, Count { thrown, total }) = (self.rota(), self.game().batons());
        (thrown..total).take_while(|&baton| rota.thrower(baton) == rota.thrower(thrown)).count()
            as u8
    }

    /// Who raises, places and picks for a side: whichever of its people has the device, or else the
    /// one who throws in, and a grown-up before a child. `None` if it has no people.
    pub fn deputy(&self, side: Side) -> Option<SeatId> {
        let team = self.series.team(side);
        let people = self.bench(side).people().map(|(number, _)| SeatId { team, number });
        people.min_by_key(|&id| {
            (self.seat(id).is_child(), Some(id) != self.holder, id.number != self.thrower_in(side))
        })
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
        let deputy = self
            .deputy(game.defender())
            .filter(|&id| self.setup.raise_by_hand && !self.seat(id).is_child())?;
        let is_wanted =
            self.is_held_by(deputy) || game.phase() != Phase::Raise || game.has_choice_of_ends();
        is_wanted.then_some(deputy)
    }

    pub fn is_held_by(&self, person: SeatId) -> bool {
        self.holder == Some(person) || !self.is_shared()
    }

    /// The next of a team steps up to where the last one aimed, and keeps their own loft. An aim
    /// from an earlier turn could be on the king.
    pub(super) fn pass_on_aim(&mut self, thrower: SeatId) {
        let (side, seat) = (self.game().attacker(), self.seat(thrower));
        let mut latest = seat.stances;
        match self.in_flight.map(|throw| throw.delivery) {
            _ if !seat.is_computer() => {}
            Some(delivery) if matches!(delivery.style, Style::Kubb { .. }) => {
                latest.batons.aim = side.view(delivery.to);
            }
            _ => return,
        }
        for Seat { stances, .. } in self.benches[thrower.team as usize].seats_mut() {
            stances.batons.aim = latest.batons.aim;
            stances.batons.across = latest.batons.across;
        }
    }

    /// Whoever felled the most for each baton. A baton is added to everyone's, so that one lucky
    /// throw does not beat five hits in six. Of two equals it is the winner's, and it is never one
    /// who felled the king too soon.
    #[inline(never)]
    pub fn best_thrower(&self) -> Option<SeatId> {
        let numbers = |team| (0..self.benches[team as usize].size()).map(move |it| (team, it));
        let merits = Team::BOTH.into_iter().flat_map(numbers).filter_map(|(team, number)| {
            let side = self.series.side(team);
            let has = |test: fn(Mark) -> bool| self.record.marks_by(side, number).any(test);
            let Summary { kubbs_felled, hits, .. } = Summary::by(&self.record, side, number);
            let felled = u32::from(kubbs_felled) + u32::from(has(|mark| mark == Mark::King));
            let merit = (felled * 1000 / (hits.tries + 1), self.game().winner() == Some(side));
            (felled > 0 && !has(|mark| matches!(mark, Mark::EarlyKing { .. })))
                .then_some((merit, SeatId { team, number }))
        });
        merits.max_by_key(|&(merit, _)| merit).map(|(_, id)| id)
    }

    /// Whether either side has more than one player.
    pub fn has_teams(&self) -> bool {
        self.benches.iter().any(|bench| bench.size() > 1)
    }

    pub fn has_child(&self) -> bool {
        self.benches.iter().flat_map(|bench| bench.seats()).any(Seat::is_child)
    }

    /// Whether more than one person plays, so that the device goes from hand to hand.
    pub fn is_shared(&self) -> bool {
        self.benches.iter().flat_map(|bench| bench.people()).nth(1).is_some()
    }
}
