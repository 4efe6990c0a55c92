//! One game: its state, what may be asked of it, and the passing of turns.

use super::options::{Options, PerSide};
use super::position::base_spots;
use super::raising::End;
use super::rota::PlayerNumber;
use super::tally::{Ending, Tally, Target};
use super::toss::{Pick, Toss};
use super::turn::Turn;
use super::verdict::{Legality, Refusal, Verdict};
use crate::base::space::Metres;
use crate::world::pieces::{KUBBS, Kind, Layout, Outcome, Piece, PieceSet, Pose};
use crate::world::pitch::{self, Side};

/// What must happen next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// [`Game::attacker`] throws a baton towards the king: [`Game::judge`].
    Toss {
        baton: Piece,
    },
    /// [`Game::choose`].
    ChooseAfterToss {
        chooser: Side,
        pick: Pick,
    },
    /// The attacker throws a kubb: [`Game::judge`].
    ThrowIn {
        kubb: Piece,
        second_throw: bool,
    },
    /// The defender raises [`Game::to_raise`]: [`Game::raise`].
    Raise,
    /// The defender stands a kubb where it likes: [`Game::place`].
    Punish {
        kubb: Piece,
    },
    /// The attacker throws a baton: [`Game::judge`].
    Baton {
        baton: Piece,
        target: Target,
    },
    /// [`Game::next_turn`].
    TurnOver,
    Over {
        winner: Side,
        ending: Ending,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PieceRole {
    /// On this side's baseline, and never yet felled.
    Base(Side),
    /// In this side's half, or thrown at it and not yet ruled out.
    Field(Side),
    /// Down in this turn, for the other side to throw in.
    Felled,
    /// To be thrown in this round of the throw-in.
    InHand,
    /// Ruled out as it was thrown, and waiting for the round to end.
    RuledOut,
    /// Waiting for the defender to place it.
    Punishment,
    /// Not in this game, or felled twice in a short one. It lies there until the turn ends.
    OutOfPlay,
}

impl PieceRole {
    pub(super) const fn half(self) -> Option<Side> {
        match self {
            Self::Base(side) | Self::Field(side) => Some(side),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Count {
    pub thrown: u8,
    pub total: u8,
}

/// Plain data. The phase is worked out from it, so the two cannot disagree.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(super) tally: Tally,
    pub(super) layout: Layout,
    pub(super) roles: [PieceRole; KUBBS],
    /// How often each kubb has been thrown in this turn.
    pub(super) throws: [u8; KUBBS],
    /// The kubbs thrown in this round of the throw-in.
    pub(super) round_thrown: u8,
    pub(super) rescued: PieceSet,
    pub(super) to_raise: PieceSet,
    pub(super) begun: Option<(Piece, End)>,
    pub(super) toss: Option<Toss>,
    pub(super) first: Side,
    pub(super) ends_swapped: bool,
    pub(super) log: Turn,
    /// For the throw that is due, and no other.
    pub(super) is_childs_throw: bool,
    /// The baton that is due has been handed back once.
    pub(super) is_second_go: bool,
}

impl Game {
    /// A game still undecided after this turn is awarded to the leader. Real ones take about ten.
    pub const MOST_TURNS: u16 = 500;

    /// An empty pitch, for a `static`. Call [`start`](Self::start) before play.
    pub const fn new() -> Self {
        let none = PerSide::both(0);
        Self {
            tally: Tally::new(Options::TOURNAMENT, Side::A).arranged(none, none, 0, 0),
            layout: Layout::EMPTY,
            roles: [PieceRole::OutOfPlay; KUBBS],
            throws: [0; KUBBS],
            round_thrown: 0,
            rescued: PieceSet::EMPTY,
            to_raise: PieceSet::EMPTY,
            begun: None,
            toss: None,
            first: Side::A,
            ends_swapped: false,
            log: Turn::new(false),
            is_childs_throw: false,
            is_second_go: false,
        }
    }

    /// Sets up a new game in place. With no side to throw `first`, it opens with the king toss.
    pub fn start(&mut self, options: Options, first: Option<Side>) {
        *self = const { Self::new() };
        self.toss = first.is_none().then_some(Toss::START);
        self.first = first.unwrap_or(Side::A);
        self.tally = Tally::new(options, self.first);
        self.set_up(self.options().base_kubbs);
    }

    /// Clears the pitch, and stands the king and the base kubbs. A's are kubbs 0 to 4, B's 5 to 9,
    /// each from the lowest x.
    pub(super) fn set_up(&mut self, base_kubbs: PerSide<u8>) {
        Piece::all().for_each(|piece| self.layout[piece] = None);
        self.roles = [PieceRole::OutOfPlay; KUBBS];
        self.layout[Piece::KING] = Some(Pose::standing(Kind::King, pitch::CENTRE, 0.0));
        for side in Side::BOTH {
            let kubbs = Piece::kubbs().skip(side as usize * KUBBS / 2);
            for (spot, kubb) in base_spots(side, base_kubbs[side]).zip(kubbs) {
                self.layout[kubb] = Some(Pose::standing(Kind::Kubb, spot, 0.0));
                self.roles[kubb.index()] = PieceRole::Base(side);
            }
        }
    }

    pub fn phase(&self) -> Phase {
        if let Some(toss) = &self.toss {
            toss.phase()
        } else if let Some((winner, ending)) = self.tally.result() {
            Phase::Over { winner, ending }
        } else if let Some(kubb) = self.next_in_hand() {
            Phase::ThrowIn { kubb, second_throw: self.throws[kubb.index()] > 0 }
        } else if !self.to_raise.is_empty() {
            Phase::Raise
        } else if let Some(kubb) = self.with_role(PieceRole::Punishment).iter().next() {
            Phase::Punish { kubb }
        } else if self.tally.batons_left() > 0 {
            let baton = Piece::baton(self.tally.batons_thrown().into());
            Phase::Baton { baton, target: self.tally.target() }
        } else {
            Phase::TurnOver
        }
    }

    /// The piece to be thrown now, if a throw comes next.
    pub fn piece_to_throw(&self) -> Option<Piece> {
        match self.phase() {
            Phase::Toss { baton } | Phase::Baton { baton, .. } => Some(baton),
            Phase::ThrowIn { kubb, .. } => Some(kubb),
            _ => None,
        }
    }

    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The counts of kubbs and batons.
    pub const fn tally(&self) -> &Tally {
        &self.tally
    }

    pub const fn options(&self) -> &Options {
        self.tally.options()
    }

    /// The side whose turn it is; in the toss, the side that throws or chooses next.
    pub fn attacker(&self) -> Side {
        self.toss.as_ref().map_or(self.tally.attacker(), Toss::actor)
    }

    pub fn defender(&self) -> Side {
        self.attacker().other()
    }

    /// The side that threw in turn 1.
    pub const fn first(&self) -> Side {
        self.first
    }

    /// Counted from 1.
    pub const fn turn(&self) -> u16 {
        self.tally.turn()
    }

    pub const fn turn_so_far(&self) -> &Turn {
        &self.log
    }

    pub fn winner(&self) -> Option<Side> {
        self.tally.result().map(|(winner, _)| winner)
    }

    /// `None` for a baton or the king.
    pub fn role(&self, kubb: Piece) -> Option<PieceRole> {
        self.roles.get(kubb.index()).copied()
    }

    pub fn with_role(&self, role: PieceRole) -> PieceSet {
        Piece::kubbs().filter(|kubb| self.roles[kubb.index()] == role).collect()
    }

    /// The kubbs that have been counted, and lie where they fell.
    pub fn down(&self) -> PieceSet {
        self.with_role(PieceRole::Felled).union(self.with_role(PieceRole::OutOfPlay))
    }

    /// The king, and the base and field kubbs.
    pub(super) fn in_play(&self) -> PieceSet {
        let kubbs = Piece::kubbs().filter(|kubb| self.roles[kubb.index()].half().is_some());
        kubbs.chain([Piece::KING]).collect()
    }

    /// What the baton in hand may fell first, or in the toss come near. Empty in other phases.
    pub fn targets(&self) -> PieceSet {
        match self.phase() {
            Phase::Baton { target: Target::Field, .. } => {
                self.with_role(PieceRole::Field(self.defender()))
            }
            Phase::Baton { target: Target::Base, .. } => {
                self.with_role(PieceRole::Base(self.defender()))
            }
            Phase::Baton { .. } | Phase::Toss { .. } => [Piece::KING].into_iter().collect(),
            _ => PieceSet::EMPTY,
        }
    }

    /// The y of the foremost field kubb in the attacker's own half.
    pub fn advantage_line(&self) -> Option<Metres> {
        let kubbs = self.with_role(PieceRole::Field(self.attacker())).iter();
        let from_centre = |y: &Metres| (y - pitch::CENTRE_LINE).abs();
        kubbs
            .filter_map(|kubb| Some(self.layout[kubb]?.centre.y))
            .min_by(|a, b| from_centre(a).total_cmp(&from_centre(b)))
    }

    /// The y that the next throw must be made from behind. An advantage line can be centimetres from
    /// the target, so let the thrower stand farther back, as the rules allow.
    pub fn throwing_line(&self) -> Metres {
        let at_kubbs =
            matches!(self.phase(), Phase::Baton { target: Target::Field | Target::Base, .. });
        self.advantage_line().filter(|_| at_kubbs).unwrap_or(self.attacker().baseline())
    }

    /// This turn's batons.
    pub fn batons(&self) -> Count {
        if self.toss.is_some() {
            return Count { thrown: 0, total: 1 };
        }
        let thrown = self.tally.batons_thrown();
        Count { thrown, total: thrown + self.tally.batons_left() }
    }

    /// The kubbs of this round of the throw-in: first throws are one round, second throws the next.
    pub fn kubbs(&self) -> Count {
        let thrown = self.round_thrown;
        Count { thrown, total: thrown + self.with_role(PieceRole::InHand).len() as u8 }
    }

    /// What [`judge`](Self::judge) will say of the throw itself, with nothing changed. Rulings
    /// that wait for the end of the toss or of a round of the throw-in are not in it.
    pub fn preview(&self, outcome: &Outcome, legality: Legality) -> Result<Verdict, Refusal> {
        match self.phase() {
            Phase::Toss { baton } => Ok(self.rule_on_toss(baton, outcome, legality)),
            Phase::ThrowIn { kubb, .. } => Ok(self.rule_on_kubb(kubb, outcome, legality)),
            Phase::Baton { baton, .. } => Ok(self.rule_on_baton(baton, outcome, legality)),
            _ => Err(Refusal::WrongPhase),
        }
    }

    /// Counts the throw of [`piece_to_throw`](Self::piece_to_throw), and tidies the pitch.
    pub fn judge(&mut self, outcome: &Outcome, legality: Legality) -> Result<Verdict, Refusal> {
        let mut verdict = self.preview(outcome, legality)?;
        self.is_childs_throw = false;
        match self.phase() {
            Phase::Toss { baton } => self.apply_toss(baton, outcome, legality, &mut verdict),
            Phase::ThrowIn { kubb, .. } => self.apply_kubb(kubb, outcome, &mut verdict)?,
            Phase::Baton { baton, .. } if verdict.picked_up.contains(baton) => {
                self.hand_back(baton, outcome, &verdict);
            }
            Phase::Baton { baton, .. } => self.apply_baton(baton, outcome, &verdict)?,
            _ => {}
        }
        if self.turn() >= Self::MOST_TURNS && self.phase() == Phase::TurnOver {
            self.tally.award(self.leader()).or(Err(Refusal::WrongPhase))?;
        }
        Ok(verdict)
    }

    /// Says who makes the throw that is due, for the record. Unless told, it is the first player.
    pub fn name_thrower(&mut self, player: PlayerNumber) {
        match self.phase() {
            Phase::ThrowIn { .. } => self.log.name_thrower_in(player),
            Phase::Baton { .. } => self.log.name_thrower(player),
            _ => {}
        }
    }

    /// Says whether the throw that is due is a child's. If so, a king who falls too soon is stood
    /// back at no cost, and a baton that fells nothing is handed back once.
    pub const fn favour_child(&mut self, is_childs_throw: bool) {
        self.is_childs_throw = is_childs_throw;
    }

    /// Whether the baton that is due has been handed back, and so counts whatever it does.
    pub const fn is_second_go(&self) -> bool {
        self.is_second_go
    }

    /// Either side may give the game up at any time, even in the toss.
    pub fn resign(&mut self, loser: Side) -> Result<(), Refusal> {
        self.tally.resign(loser).or(Err(Refusal::WrongPhase))?;
        self.toss = None;
        Ok(())
    }

    /// The side with fewer base kubbs left to fell, or else the one that threw second.
    fn leader(&self) -> Side {
        let (first, second) = (self.first, self.first.other());
        if self.tally.base_kubbs(second) < self.tally.base_kubbs(first) { first } else { second }
    }

    /// Gathers the loose wood and hands it to the other side.
    pub fn next_turn(&mut self) -> Result<(), Refusal> {
        if self.phase() != Phase::TurnOver {
            return Err(Refusal::WrongPhase);
        }
        self.tally.next_turn().or(Err(Refusal::WrongPhase))?;
        for piece in self.on_ground().without(self.in_play()).iter() {
            self.layout[piece] = None;
        }
        for kubb in self.with_role(PieceRole::Felled).iter() {
            self.roles[kubb.index()] = PieceRole::InHand;
        }
        self.straighten(self.in_play());
        self.throws = [0; KUBBS];
        self.round_thrown = 0;
        self.rescued = PieceSet::EMPTY;
        self.log = Turn::new(self.tally.has_advantage());
        Ok(())
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}
