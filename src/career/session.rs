//! A match in progress: everything needed to carry it on, and nothing about the picture.

use crate::base::codec::stored;
use crate::base::space::{Offset, Spot};
use crate::career::profile::{Profile, Setup};
use crate::career::records::Mode;
use crate::career::roster::{self, Name, Roster};
use crate::opponent::{Opponent, Rival};
use crate::physics::Style;
use crate::rules::{Game, Legality, Match, Options, PerSide, Phase, Record, Team, Verdict};
use crate::throw::{Difficulty, Stance, Stances, Throw};
use crate::world::ground::Ground;
use crate::world::pieces::{Kind, Outcome};
use crate::world::pitch::Side;

/// What a match is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Friendly,
    Quick,
    Tour(Rival),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    pub name: Name,
    /// `None` for a person.
    pub opponent: Option<Opponent>,
    pub difficulty: Difficulty,
    pub stances: Stances,
}

impl Seat {
    const EMPTY: Self = Self {
        name: Name::new(),
        opponent: None,
        difficulty: Difficulty::Normal,
        stances: Stances::OPENING,
    };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub purpose: Purpose,
    pub setup: Setup,
    pub series: Match,
    pub record: Record,
    /// By team.
    pub seats: [Seat; 2],
    /// In this turn.
    pub wind: Offset,
    pub wind_seed: u32,
    /// A throw that has left the hand and is not yet judged.
    pub in_flight: Option<Throw>,
    /// Who has the device, in which turn, and has seen the hand-off card.
    pub holder: Option<(Side, u16)>,
    /// Where the last throw of this kind in this turn came down.
    pub landing: Option<(Kind, Spot)>,
    /// It has a place among the saved games.
    pub shelved: bool,
}

impl Session {
    pub const fn new(setup: Setup) -> Self {
        Self {
            purpose: Purpose::Friendly,
            setup,
            series: Match::new(),
            record: Record::new(),
            seats: [Seat::EMPTY; 2],
            wind: Offset::new(0.0, 0.0),
            wind_seed: 0,
            in_flight: None,
            holder: None,
            landing: None,
            shelved: false,
        }
    }

    /// A friendly between two people on level terms.
    pub fn start(&mut self, setup: Setup, names: [&str; 2], seed: u32) {
        self.begin(setup, setup.rules(), names, seed);
    }

    /// Between the roster's two entrants, with their handicaps.
    pub fn start_pass_and_play(&mut self, setup: Setup, roster: &Roster, seed: u32) {
        let [one, two] = &roster.entrants;
        let rules = Options {
            base_kubbs: PerSide([two.targets, one.targets]),
            batons: PerSide([one.batons, two.batons]),
            ..setup.rules()
        };
        self.begin(setup, rules, Team::BOTH.map(|team| roster.name(team)), seed);
        for (seat, entrant) in self.seats.iter_mut().zip(&roster.entrants) {
            seat.difficulty = entrant.difficulty.unwrap_or(setup.difficulty);
        }
    }

    /// The owner against the tour's rival, or else against the level in `setup`.
    pub fn start_against_computer(
        &mut self,
        purpose: Purpose,
        setup: Setup,
        roster: &Roster,
        seed: u32,
    ) {
        let (name, skill) = match purpose {
            Purpose::Tour(rival) => (rival.short_name(), rival.skill()),
            Purpose::Friendly | Purpose::Quick => ("PLAYDATE", setup.level.skill()),
        };
        self.start(setup, [roster.name(Team::One), name], seed);
        self.purpose = purpose;
        self.seats[Team::Two as usize].opponent = Some(Opponent::new(skill, seed));
    }

    fn begin(&mut self, setup: Setup, rules: Options, names: [&str; 2], seed: u32) {
        (self.setup, self.purpose, self.wind_seed) = (setup, Purpose::Friendly, seed);
        self.series.start(rules, setup.length, (!setup.king_toss).then_some(Team::One));
        self.record.note(self.series.game());
        for (seat, name) in self.seats.iter_mut().zip(names) {
            *seat = Seat {
                name: crate::base::text!("{name}"),
                difficulty: setup.difficulty,
                ..Seat::EMPTY
            };
        }
        (self.in_flight, self.holder, self.shelved) = (None, None, false);
        self.line_up_afresh();
        self.shift_wind();
    }

    /// For a new game, or the end of the toss. An aim left on the king would lose the game.
    pub fn line_up_afresh(&mut self) {
        let tosses = matches!(self.game().phase(), Phase::Toss { .. });
        let batons = if tosses { Stance::FOR_TOSS } else { Stance::FOR_BATONS };
        for seat in &mut self.seats {
            seat.stances.batons = batons;
        }
        self.landing = None;
    }

    /// Brings the wind up to the turn being played.
    pub fn shift_wind(&mut self) {
        self.wind = self.setup.wind.in_turn(self.wind_seed, self.game().turn());
    }

    /// Adds a game that has just ended to the owner's records and tour. Call it once.
    #[inline(never)]
    pub fn credit(&self, profile: &mut Profile) {
        let Some(winner) = self.game().winner() else { return };
        let (owner, stats) = (self.series.side(Team::One), self.record.stats());
        let mode = match self.purpose {
            Purpose::Friendly if self.is_computer(owner.other()) => Mode::VsPlaydate,
            Purpose::Friendly => Mode::PassAndPlay,
            Purpose::Quick => Mode::Quick,
            Purpose::Tour(_) => Mode::Tour,
        };
        profile.records.add_game(mode, winner == owner, &stats[owner]);
        if let Purpose::Tour(rival) = self.purpose {
            let rivalry = &mut profile.tour.rivalries[rival as usize];
            rivalry.throwing += stats[owner.other()];
            if let Some(team) = self.series.winner() {
                rivalry.score.add(team == Team::One);
            }
        }
    }

    /// Whether a throw has been made, apart from the toss.
    pub fn has_begun(&self) -> bool {
        self.in_flight.is_some() || !self.record.turns().is_empty()
    }

    pub const fn ground(&self) -> Ground {
        match self.purpose {
            Purpose::Tour(rival) => Ground::ALL[rival as usize],
            Purpose::Friendly | Purpose::Quick => Ground::for_friendly(self.setup.surface),
        }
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

    pub fn legality(&self) -> Legality {
        self.in_flight.as_ref().map_or(Legality::Legal, Throw::legality)
    }

    /// Counts the throw that was in flight.
    pub fn judge(&mut self, outcome: &Outcome) -> Verdict {
        let legality = self.legality();
        let verdict = self.series.game_mut().judge(outcome, legality).unwrap_or(Verdict::NOTHING);
        self.record.note(self.series.game());
        self.in_flight = None;

        verdict
    }
}

stored!(struct Seat { name, opponent, difficulty, stances } if |seat| roster::is_name(&seat.name));
stored!(enum Purpose { 0 => Friendly, 1 => Quick, 2 => Tour(rival) });
stored!(struct Session {
    setup,
    series,
    record,
    seats,
    wind,
    wind_seed,
    purpose,
    in_flight,
    holder,
    landing;
    shelved = false,
} if |session| session.in_flight.is_none_or(|throw| {
    let thrown_in = matches!(throw.delivery.style, Style::Kubb { .. });
    session.game().piece_to_throw().is_some_and(|piece| (piece.kind() == Kind::Kubb) == thrown_in)
}));
