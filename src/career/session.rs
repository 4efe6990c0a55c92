//! A match in progress: everything needed to carry it on, and nothing about the picture.

use crate::base::space::{Offset, Spot};
use crate::base::stored;
use crate::career::bench::{Bench, SeatId};
use crate::career::goals::GoalTicks;
use crate::career::people::{People, PersonId};
use crate::career::profile::{Profile, Setup};
pub use crate::career::purpose::Purpose;
use crate::career::seat::{DifficultyRule, Occupant, Seat};
use crate::career::squad::{Member, Squad};
use crate::opponent::{Character, Line, Occasion, Opponent, Said};
use crate::physics::Style;
use crate::rules::{
    Game, Legality, Match, Options, PerSide, Phase, PlayerNumber, Record, Survey, Team, Verdict,
};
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
    pub survey: Survey,
    /// By team.
    pub benches: [Bench; 2],
    /// Whom each team has chosen to throw its kubbs in.
    pub throws_in: [PlayerNumber; 2],
    /// In this turn.
    pub wind: Offset,
    pub wind_seed: u32,
    /// A throw that has left the hand and is not yet judged.
    pub in_flight: Option<Throw>,
    /// The side and turn whose card was last passed, so that it is not shown twice.
    pub briefed: Option<(Side, u16)>,
    /// The person who last took the device.
    pub holder: Option<SeatId>,
    /// The computer has thrown since then, so whoever throws next is called by a card.
    pub is_resting: bool,
    /// Of the throw that can be replayed.
    pub last_thrower: Option<SeatId>,
    /// Where the last throw of this kind in this turn came down.
    pub landing: Option<(Kind, Spot)>,
    /// What the computer players have said in this game.
    pub said: Said,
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
            survey: Survey::NONE,
            benches: [Bench::EMPTY; 2],
            throws_in: [0; 2],
            wind: Offset::new(0.0, 0.0),
            wind_seed: 0,
            in_flight: None,
            briefed: None,
            holder: None,
            is_resting: false,
            last_thrower: None,
            landing: None,
            said: Said::NOTHING,
            goals_to_tell: [false; _],
            shelved: false,
        }
    }

    /// Between the roster's two entrants, with their handicaps.
    pub fn start_pass_and_play(&mut self, profile: &Profile, seed: u32) {
        let (setup, [one, two]) = (profile.setup, &profile.roster.entrants);
        let rules = Options {
            base_kubbs: PerSide([two.targets, one.targets]),
            batons: PerSide([one.batons, two.batons]),
            ..setup.rules()
        };
        let rule = DifficultyRule::OwnOr(setup.difficulty);
        self.take_seats([one.squad.members(), two.squad.members()], rule, &profile.people);
        self.begin(Purpose::Friendly, setup, rules, seed);
    }

    /// The owner against the purpose's rival, or else against the level in `setup`.
    #[inline(never)]
    pub fn start_against_computer(
        &mut self,
        purpose: Purpose,
        setup: Setup,
        people: &People,
        seed: u32,
    ) {
        let [one, two] = [Occupant::Person(PersonId::OWNER), purpose.computer(&setup)]
            .map(|occupant| [Member::of(occupant, people)]);
        self.take_seats([&one, &two], DifficultyRule::Options(setup.difficulty), people);
        self.begin(purpose, setup, purpose.terms().handicap(setup.rules()), seed);
    }

    /// On the purpose's terms. The first squad is [`Team::One`].
    pub fn start_between(
        &mut self,
        purpose: Purpose,
        setup: Setup,
        squads: [&Squad; 2],
        people: &People,
        seed: u32,
    ) {
        self.take_seats(
            squads.map(Squad::members),
            DifficultyRule::OwnOr(setup.difficulty),
            people,
        );
        self.begin(purpose, setup, purpose.terms().handicap(setup.rules()), seed);
    }

    /// The same players on the same terms, whatever the options have become since.
    pub fn start_again(&mut self, seed: u32) {
        self.begin(self.purpose, self.setup, self.series.options(), seed);
    }

    /// Says whether the match has another game.
    pub fn start_next_game(&mut self) -> bool {
        let has_another = self.series.next_game().is_ok();
        if has_another {
            self.briefed = None;
            self.line_up_afresh();
        }
        has_another
    }

    fn take_seats(&mut self, teams: [&[Member]; 2], rule: DifficultyRule, people: &People) {
        for (bench, members) in self.benches.iter_mut().zip(teams) {
            bench.fill(members, people, rule);
        }
        self.throws_in = [0; 2];
    }

    fn begin(&mut self, purpose: Purpose, setup: Setup, rules: Options, seed: u32) {
        (self.setup, self.purpose, self.wind_seed) = (setup, purpose, seed);
        self.series.start(rules, setup.length, (!setup.king_toss).then_some(purpose.terms().first));
        self.record.note(self.series.game());
        self.survey.clear();
        (self.in_flight, self.briefed, self.holder, self.shelved) = (None, None, None, false);
        self.goals_to_tell = [false; _];
        self.seats_mut().for_each(|seat| seat.rated = None);
        for (number, seat) in (0..).zip(self.seats_mut().filter(|seat| seat.is_computer())) {
            seat.reseed(seed.wrapping_add(number));
        }
        self.line_up_afresh();
        self.shift_wind();
    }

    /// Resets the aims, for a new game or after the toss. An aim left on the king would lose the
    /// game.
    pub fn line_up_afresh(&mut self) {
        let tosses = matches!(self.game().phase(), Phase::Toss { .. });
        let batons = if tosses { Stance::FOR_TOSS } else { Stance::FOR_BATONS };
        for seat in self.seats_mut() {
            seat.stances.batons = batons;
            seat.opponent.iter_mut().for_each(Opponent::drop_plan);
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
            || game.is_second_go()
            || self.record.turn(1).is_some()
            || self.series.game_number() > 1
            || self.setup.king_toss && !awaits_toss
    }

    /// Updates the seats after a change to a person.
    pub fn follow_names(&mut self, people: &People) {
        let rule = match self.benches.iter().flat_map(Bench::people).count() {
            ..=1 => DifficultyRule::Options(self.setup.difficulty),
            _ => DifficultyRule::OwnOr(self.setup.difficulty),
        };
        self.seats_mut().for_each(|seat| seat.follow(people, rule));
    }

    /// Whether both teams have players, and the throw in the air, if any, is of the piece that is
    /// due.
    pub fn is_sound(&self) -> bool {
        let size = |team| self.benches[team as usize].size();
        Team::BOTH.into_iter().all(|team| size(team) > 0)
            && self.holder.is_none_or(|holder| holder.number < size(holder.team))
            && self.is_due_throw_in_air()
    }

    fn is_due_throw_in_air(&self) -> bool {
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

    /// The computer player who speaks: the one who is throwing, or else the first of a team that
    /// has no people.
    pub fn character(&self) -> Option<&'static Character> {
        self.seat(self.thrower()).occupant.character().or_else(|| self.rivals_leader())
    }

    pub fn rivals_leader(&self) -> Option<&'static Character> {
        let rivals = self.benches.iter().find(|bench| !bench.has_people())?;
        rivals.seats().first()?.occupant.character()
    }

    /// A line that the computer player has not yet said in this game. One who plays beside people
    /// does not needle them.
    pub fn take_line(&mut self, occasion: Occasion) -> Option<&'static Line> {
        let is_mate =
            self.seat(self.thrower()).is_computer() && !self.is_computer(self.game().attacker());
        if is_mate && !occasion.is_own_throw() {
            return None;
        }
        let seed = self.wind_seed.wrapping_add(self.game().turn().into());
        self.said.take(self.character()?, occasion, seed)
    }

    /// Whether a side has only computer players.
    pub fn is_computer(&self, side: Side) -> bool {
        !self.bench(side).has_people()
    }

    pub const fn game(&self) -> &Game {
        self.series.game()
    }

    pub fn bench(&self, side: Side) -> &Bench {
        &self.benches[self.series.team(side) as usize]
    }

    pub fn seat(&self, id: SeatId) -> &Seat {
        static NOBODY: Seat = Seat::EMPTY;
        self.benches[id.team as usize].seats().get(usize::from(id.number)).unwrap_or(&NOBODY)
    }

    pub fn seat_mut(&mut self, id: SeatId) -> Option<&mut Seat> {
        self.benches[id.team as usize].seats_mut().get_mut(usize::from(id.number))
    }

    pub fn seats_mut(&mut self) -> impl Iterator<Item = &mut Seat> {
        self.benches.iter_mut().flat_map(Bench::seats_mut)
    }

    pub fn legality(&self) -> Legality {
        self.in_flight.as_ref().map_or(Legality::Legal, Throw::legality)
    }

    /// Tells the rules whether the throw that is due is a child's.
    pub fn favour_child(&mut self) {
        let is_child = self.seat(self.thrower()).is_child();
        self.series.game_mut().favour_child(is_child);
    }

    /// Counts the throw that was in flight.
    pub fn judge(&mut self, outcome: &Outcome) -> Verdict {
        let (legality, thrower) = (self.legality(), self.thrower());
        self.series.game_mut().name_thrower(thrower.number);
        self.favour_child();
        self.last_thrower = Some(thrower);
        self.pass_on_aim(thrower);
        let from = self.in_flight.as_ref().map_or(Spot::zero(), |throw| throw.delivery.from);
        let verdict = self
            .survey
            .judge(self.series.game_mut(), from, outcome, legality)
            .unwrap_or(Verdict::NOTHING);
        self.record.note(self.series.game());
        self.in_flight = None;

        verdict
    }
}

stored!(struct Session from (Self::new(Setup::STANDARD)) {
    0: setup,
    1: series,
    2: record,
    3: benches,
    4: wind,
    5: wind_seed,
    6: purpose,
    7: in_flight,
    8: briefed,
    9: landing,
    10: said,
    11: survey,
    14: holder,
    15: throws_in,
    16: is_resting;
    last_thrower = None,
    goals_to_tell = [false; _],
    shelved = false,
} if Self::is_sound);
