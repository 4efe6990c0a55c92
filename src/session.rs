//! A match in progress: everything needed to carry it on, and nothing about the picture.

use crate::codec::stored;
use crate::opponent::Opponent;
use crate::physics::Style;
use crate::pieces::{Kind, Outcome, Piece};
use crate::pitch::{self, Side};
use crate::profile::Setup;
use crate::rules::{Game, Legality, Match, Options, PerSide, Record, Team, Verdict};
use crate::space::{Offset, Spot};
use crate::throw::{Stance, Throw};

/// Ten capitals; an accented one takes two bytes.
pub type Name = heapless::String<20>;

#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub name: Name,
    /// `None` for a person.
    pub opponent: Option<Opponent>,
    pub batons: Stance,
    pub drills: Stance,
}

impl Seat {
    const EMPTY: Self = Self {
        name: Name::new(),
        opponent: None,
        batons: Stance::aimed_at(Spot::new(0.0, pitch::LENGTH)),
        // Players build their group near a corner of the centre line and a sideline.
        drills: Stance::aimed_at(Spot::new(1.4, pitch::CENTRE_LINE + 0.6)),
    };

    pub const fn stance(&mut self, kind: Kind) -> &mut Stance {
        if matches!(kind, Kind::Kubb) { &mut self.drills } else { &mut self.batons }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub setup: Setup,
    pub series: Match,
    pub record: Record,
    /// By team.
    pub seats: [Seat; 2],
    pub wind: Offset,
    /// A throw that has left the hand and is not yet judged.
    pub in_flight: Option<Throw>,
}

impl Session {
    pub const fn new(setup: Setup) -> Self {
        Self {
            setup,
            series: Match::new(),
            record: Record::new(),
            seats: [Seat::EMPTY; 2],
            wind: Offset::new(0.0, 0.0),
            in_flight: None,
        }
    }

    pub fn start(&mut self, setup: Setup, names: [&str; 2]) {
        let Setup { opening, resurrection_king, short_game, .. } = setup;
        let base_kubbs = PerSide::both(setup.base_kubbs);
        let options =
            Options { opening, resurrection_king, short_game, base_kubbs, ..Options::TOURNAMENT };
        self.setup = setup;
        self.series.start(options, setup.length, (!setup.king_toss).then_some(Team::One));
        self.record.note(self.series.game());
        self.seats = names.map(|name| Seat { name: crate::text!("{name}"), ..Seat::EMPTY });
        self.in_flight = None;
    }

    pub fn start_against_computer(&mut self, setup: Setup, seed: u32) {
        self.start(setup, ["ASH", "PLAYDATE"]);
        self.seats[Team::Two as usize].opponent = Some(Opponent::new(setup.level.profile(), seed));
    }

    pub fn is_computer(&self, side: Side) -> bool {
        self.seat(side).opponent.is_some()
    }

    /// Whether the game, and not a person, raises and places the defender's kubbs.
    pub fn defends_itself(&self) -> bool {
        !self.setup.raise_by_hand || self.is_computer(self.game().defender())
    }

    pub const fn game(&self) -> &Game {
        self.series.game()
    }

    pub fn seat(&self, side: Side) -> &Seat {
        &self.seats[self.series.team(side) as usize]
    }

    pub fn seat_mut(&mut self, side: Side) -> &mut Seat {
        &mut self.seats[self.series.team(side) as usize]
    }

    pub fn legality(&self) -> Legality {
        if self.in_flight.is_some_and(|throw| throw.helicopter) {
            Legality::Helicopter
        } else {
            Legality::Legal
        }
    }

    /// Counts the throw that was in flight.
    pub fn judge(&mut self, outcome: &Outcome) -> Verdict {
        let (side, legality) = (self.game().attacker(), self.legality());
        let drilled = self.game().piece_to_throw().map(Piece::kind) == Some(Kind::Kubb);
        let verdict = self.series.game_mut().judge(outcome, legality).unwrap_or(Verdict::NOTHING);
        self.record.note(self.series.game());
        self.in_flight = None;
        if drilled {
            // The batons go where the kubbs were sent.
            let seat = self.seat_mut(side);
            seat.batons.aim = seat.drills.aim;
        }
        verdict
    }
}

stored!(struct Seat { name, opponent, batons, drills });
stored!(struct Session {
    setup,
    series,
    record,
    seats,
    wind,
    in_flight,
} if |session| session.in_flight.is_none_or(|throw| {
    let drilled = matches!(throw.delivery.style, Style::Kubb { .. });
    session.game().piece_to_throw().is_some_and(|piece| (piece.kind() == Kind::Kubb) == drilled)
}));
