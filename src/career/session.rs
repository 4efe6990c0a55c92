//! A match in progress: everything needed to carry it on, and nothing about the picture.

use crate::base::space::{Offset, Spot};
use crate::base::stored;
use crate::career::goals::GoalTicks;
use crate::career::people::People;
use crate::career::profile::{Profile, Setup};
pub use crate::career::purpose::Purpose;
use crate::career::rating::RatingChange;
use crate::career::seat::Seat;
use crate::opponent::{Character, Line, Occasion, Said};
use crate::physics::Style;
use crate::rules::{Game, Legality, Match, Options, PerSide, Phase, Record, Verdict};
use crate::throw::{Stance, Throw};
use crate::world::ground::Ground;
use crate::world::pieces::{Kind, Outcome};
use crate::world::pitch::Side;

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
    /// The side and turn for which the hand-off card was last passed, so that it is not shown
    /// twice.
    pub holder: Option<(Side, u16)>,
    /// Where the last throw of this kind in this turn came down.
    pub landing: Option<(Kind, Spot)>,
    /// What the computer player has said in this game.
    pub said: Said,
    /// What the last game to end did to each team's rating.
    pub rated: [Option<RatingChange>; 2],
    /// The rival's goals that have just been met, until the player is told.
    pub goals_to_tell: GoalTicks,
    /// Whether this match has a place among the saved games.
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
            said: Said::NOTHING,
            rated: [None; 2],
            goals_to_tell: [false; _],
            shelved: false,
        }
    }

    /// Between the roster's two entrants, with their handicaps.
    pub fn start_pass_and_play(&mut self, profile: &Profile, seed: u32) {
        let (setup, [one, two]) = (profile.setup, profile.roster.entrants);
        let rules = Options {
            base_kubbs: PerSide([two.targets, one.targets]),
            batons: PerSide([one.batons, two.batons]),
            ..setup.rules()
        };
        for (seat, entrant) in self.seats.iter_mut().zip([one, two]) {
            let person = profile.people.at(entrant.person);
            *seat = Seat::for_person(person, person.difficulty_or(setup.difficulty));
        }
        self.begin(Purpose::Friendly, setup, rules, seed);
    }

    /// The owner against the purpose's rival, or else against the level in `setup`.
    pub fn start_against_computer(
        &mut self,
        purpose: Purpose,
        setup: Setup,
        people: &People,
        seed: u32,
    ) {
        self.seats[0] = Seat::for_person(people.owner(), setup.difficulty);
        self.seats[1] = Seat::for_computer(purpose.computer(&setup), seed);
        self.begin(purpose, setup, purpose.terms().handicap(setup.rules()), seed);
    }

    /// The same players on the same terms, whatever the options have become since.
    pub fn start_again(&mut self, seed: u32) {
        for seat in self.seats.iter_mut().filter(|seat| seat.opponent.is_some()) {
            *seat = Seat::for_computer(seat.occupant, seed);
        }
        self.begin(self.purpose, self.setup, self.series.options(), seed);
    }

    fn begin(&mut self, purpose: Purpose, setup: Setup, rules: Options, seed: u32) {
        (self.setup, self.purpose, self.wind_seed) = (setup, purpose, seed);
        self.series.start(rules, setup.length, (!setup.king_toss).then_some(purpose.terms().first));
        self.record.note(self.series.game());
        (self.in_flight, self.holder, self.shelved) = (None, None, false);
        (self.rated, self.goals_to_tell) = ([None; 2], [false; _]);
        self.line_up_afresh();
        self.shift_wind();
    }

    /// Resets the aims, for a new game or after the toss. An aim left on the king would lose the
    /// game.
    pub fn line_up_afresh(&mut self) {
        let tosses = matches!(self.game().phase(), Phase::Toss { .. });
        let batons = if tosses { Stance::FOR_TOSS } else { Stance::FOR_BATONS };
        for seat in &mut self.seats {
            seat.stances.batons = batons;
        }
        (self.landing, self.said) = (None, Said::NOTHING);
    }

    /// Brings the wind up to the turn being played.
    pub fn shift_wind(&mut self) {
        self.wind = self.setup.wind.in_turn(self.wind_seed, self.game().turn());
    }

    /// Whether any throw of the match has been made, be it only in the toss.
    pub fn has_begun(&self) -> bool {
        let game = self.game();
        let awaits_toss = matches!(game.phase(), Phase::Toss { .. }) && game.attacker() == Side::A;
        self.in_flight.is_some()
            || !self.record.turns().is_empty()
            || self.series.game_number() > 1
            || self.setup.king_toss && !awaits_toss
    }

    /// Updates the seats' names after a person has been renamed.
    pub fn follow_names(&mut self, people: &People) {
        for seat in &mut self.seats {
            if let Some(person) = people.get(seat.person()) {
                seat.name = crate::base::text!("{}", person.name());
            }
        }
    }

    /// Whether the throw in the air, if any, is of the piece that is due.
    pub fn is_sound(&self) -> bool {
        self.in_flight.is_none_or(|throw| {
            let thrown_in = matches!(throw.delivery.style, Style::Kubb { .. });
            let due = self.game().piece_to_throw();
            due.is_some_and(|piece| (piece.kind() == Kind::Kubb) == thrown_in)
        })
    }

    pub const fn ground(&self) -> Ground {
        match self.purpose.rival() {
            Some(rival) => rival.ground(),
            None => Ground::for_friendly(self.setup.surface),
        }
    }

    /// The computer player, if one takes part.
    pub fn character(&self) -> Option<&'static Character> {
        self.seats.iter().find_map(|seat| seat.occupant.character())
    }

    /// A line that the computer player has not yet said in this game.
    pub fn take_line(&mut self, occasion: Occasion) -> Option<&'static Line> {
        let seed = self.wind_seed.wrapping_add(self.game().turn().into());
        self.said.take(self.character()?, occasion, seed)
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

stored!(struct Session from (Self::new(Setup::STANDARD)) {
    0: setup,
    1: series,
    2: record,
    3: seats,
    4: wind,
    5: wind_seed,
    6: purpose,
    7: in_flight,
    8: holder,
    9: landing,
    10: said,
    11: rated;
    goals_to_tell = [false; _],
    shelved = false,
} if Self::is_sound);
