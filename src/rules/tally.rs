//! The counting core: whose turn it is, how many kubbs stand where, and who has won.

use core::fmt;

use super::options::{Options, PerSide};
use crate::base::stored;
use crate::world::pitch::Side;

/// What the next baton must fell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Field,
    Base,
    King,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The winner felled the king in its turn.
    King,
    /// The loser felled the king too soon.
    EarlyKing,
    /// Given up or awarded on a score sheet, or called after the last turn allowed.
    Awarded,
    /// The loser gave the game up.
    Resigned,
}

/// What one baton counted for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Kubbs felled, perhaps none.
    Kubbs {
        field: u8,
        base: u8,
    },
    /// The king felled too soon, and the kubbs that went with it.
    EarlyKing {
        field: u8,
        base: u8,
    },
    King,
    KingMissed,
    Illegal,
}

impl Mark {
    pub const MISS: Self = Self::Kubbs { field: 0, base: 0 };

    /// Whether it felled anything to the thrower's good.
    pub const fn is_hit(self) -> bool {
        matches!(self, Self::King | Self::Kubbs { field: 1.., .. } | Self::Kubbs { base: 1.., .. })
    }

    /// The field kubbs and the base kubbs felled.
    pub const fn kubbs(self) -> (u8, u8) {
        match self {
            Self::Kubbs { field, base } | Self::EarlyKing { field, base } => (field, base),
            Self::King | Self::KingMissed | Self::Illegal => (0, 0),
        }
    }
}

/// Why a count cannot be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contradiction {
    GameOver,
    ThrowIn { thrown: u8, due: u8 },
    TooManyBatons { allowed: u8 },
    FieldKubbs { felled: u8, standing: u8 },
    BaseKubbs { felled: u8, standing: u8 },
    BaseBeforeField { standing: u8 },
    KingShotTooSoon { standing: u8 },
    KingNotEarly,
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let plural = |count: u8| if count == 1 { "" } else { "s" };
        match *self {
            Self::GameOver => write!(f, "play goes on after the game is over"),
            Self::ThrowIn { thrown, due } => {
                write!(f, "{thrown} kubb{} thrown in, {due} due", plural(thrown))
            }
            Self::TooManyBatons { allowed } => {
                write!(f, "more than the {allowed} baton{} allowed", plural(allowed))
            }
            Self::FieldKubbs { felled, standing } => {
                write!(f, "{felled} field kubb{} felled, {standing} standing", plural(felled))
            }
            Self::BaseKubbs { felled, standing } => {
                write!(f, "{felled} base kubb{} felled, {standing} standing", plural(felled))
            }
            Self::BaseBeforeField { standing } => {
                let s = plural(standing);
                write!(f, "a base kubb counted with {standing} field kubb{s} standing")
            }
            Self::KingShotTooSoon { standing } => {
                write!(f, "a king shot with {standing} kubb{} standing", plural(standing))
            }
            Self::KingNotEarly => write!(f, "an early king with no kubb standing; a win is K"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    options: Options,
    turn: u16,
    attacker: Side,
    base: PerSide<u8>,
    field: PerSide<u8>,
    due: u8,
    felled: u8,
    batons: u8,
    batons_thrown: u8,
    result: Option<(Side, Ending)>,
}

impl Tally {
    pub(super) const fn new(options: Options, first: Side) -> Self {
        Self::of_any_size(options.in_range(), first)
    }

    /// A score sheet's game may have more kubbs and batons than our pitch.
    pub(super) const fn of_any_size(options: Options, first: Side) -> Self {
        Self {
            options,
            turn: 1,
            attacker: first,
            base: options.base_kubbs,
            field: PerSide::both(0),
            due: 0,
            felled: 0,
            batons: options.batons_in_turn(1, first),
            batons_thrown: 0,
            result: None,
        }
    }

    /// The same game, taken up in the middle.
    pub(super) const fn arranged(
        self,
        base: PerSide<u8>,
        field: PerSide<u8>,
        due: u8,
        batons: u8,
    ) -> Self {
        Self { base, field, due, batons, ..self }
    }

    pub const fn options(&self) -> &Options {
        &self.options
    }

    /// Counted from 1.
    pub const fn turn(&self) -> u16 {
        self.turn
    }

    pub const fn attacker(&self) -> Side {
        self.attacker
    }

    /// The base kubbs standing on a side's baseline.
    pub fn base_kubbs(&self, side: Side) -> u8 {
        self.base[side]
    }

    /// The field kubbs in a side's half.
    pub fn field_kubbs(&self, half: Side) -> u8 {
        self.field[half]
    }

    /// The kubbs still waiting for their first throw in this turn.
    pub const fn due(&self) -> u8 {
        self.due
    }

    /// The kubbs felled in this turn that the other side will throw in.
    pub const fn felled(&self) -> u8 {
        self.felled
    }

    pub const fn batons_thrown(&self) -> u8 {
        self.batons_thrown
    }

    pub const fn batons_left(&self) -> u8 {
        self.batons - self.batons_thrown
    }

    pub fn has_advantage(&self) -> bool {
        self.field[self.attacker] > 0
    }

    pub fn target(&self) -> Target {
        let half = self.attacker.other();
        match (self.field[half] + self.due, self.base[half]) {
            (0, 0) => Target::King,
            (0, _) => Target::Base,
            _ => Target::Field,
        }
    }

    /// The winner and how it won.
    pub const fn result(&self) -> Option<(Side, Ending)> {
        self.result
    }

    /// For a score sheet, whose opening may be any. Call it before the turn's first baton.
    pub(super) const fn allow_batons(&mut self, batons: u8) {
        self.batons = batons;
    }

    pub(super) fn throw_in(&mut self, thrown: u8) -> Result<(), Contradiction> {
        self.in_play()?;
        let due = self.due;
        self.due = due.checked_sub(thrown).ok_or(Contradiction::ThrowIn { thrown, due })?;
        self.field[self.attacker.other()] += thrown;
        Ok(())
    }

    /// Counts one baton, or changes nothing.
    pub(super) fn baton(&mut self, mark: Mark) -> Result<(), Contradiction> {
        self.check(mark)?;
        let (field, base) = mark.kubbs();
        let half = self.attacker.other();
        self.field[half] -= field;
        self.base[half] -= base;
        self.felled += if self.options.short_game { base } else { field + base };
        self.batons_thrown += 1;
        match mark {
            Mark::King => self.result = Some((self.attacker, Ending::King)),
            Mark::EarlyKing { .. } => self.early_king(),
            _ => {}
        }
        Ok(())
    }

    fn check(&self, mark: Mark) -> Result<(), Contradiction> {
        self.in_play()?;
        let half = self.attacker.other();
        let (field_up, base_up) = (self.field[half], self.base[half]);
        let (field, base) = mark.kubbs();
        let standing = field_up + base_up;
        Err(match mark {
            _ if self.batons_left() == 0 => Contradiction::TooManyBatons { allowed: self.batons },
            _ if field > field_up => {
                Contradiction::FieldKubbs { felled: field, standing: field_up }
            }
            _ if base > base_up => Contradiction::BaseKubbs { felled: base, standing: base_up },
            _ if base > 0 && field < field_up => {
                Contradiction::BaseBeforeField { standing: field_up - field }
            }
            Mark::King | Mark::KingMissed if standing > 0 => {
                Contradiction::KingShotTooSoon { standing }
            }
            Mark::EarlyKing { .. } if standing == 0 => Contradiction::KingNotEarly,
            _ => return Ok(()),
        })
    }

    pub(super) fn early_king(&mut self) {
        if self.options.resurrection_king {
            self.batons = self.batons_thrown;
        } else {
            self.result = Some((self.attacker.other(), Ending::EarlyKing));
        }
    }

    pub(super) fn award(&mut self, winner: Side) -> Result<(), Contradiction> {
        self.in_play()?;
        self.result = Some((winner, Ending::Awarded));
        Ok(())
    }

    pub(super) fn resign(&mut self, loser: Side) -> Result<(), Contradiction> {
        self.in_play()?;
        self.result = Some((loser.other(), Ending::Resigned));
        Ok(())
    }

    pub(super) fn next_turn(&mut self) -> Result<(), Contradiction> {
        self.in_play()?;
        self.turn = self.turn.saturating_add(1);
        self.attacker = self.attacker.other();
        self.due = core::mem::take(&mut self.felled);
        self.batons = self.options.batons_in_turn(self.turn, self.attacker);
        self.batons_thrown = 0;
        Ok(())
    }

    fn in_play(&self) -> Result<(), Contradiction> {
        if self.result.is_some() { Err(Contradiction::GameOver) } else { Ok(()) }
    }
}

stored!(enum Ending { 0 => King, 1 => EarlyKing, 2 => Awarded, 3 => Resigned });
stored!(struct Tally {
    0: options, 1: turn in 1..=u16::MAX, 2: attacker, 3: base, 4: field, 5: due, 6: felled,
    7: batons in 0..=Options::MOST_BATONS, 8: batons_thrown, 9: result,
} if |tally| tally.batons_thrown <= tally.batons);
