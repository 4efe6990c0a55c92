//! The layout of format 1, in which nothing is tagged and numbers are little-endian.

use Shape::{Array, Bool, Enum, F32, List, Maybe, Struct, Tuple, U8, U16, U32};

pub enum Shape {
    Bool,
    U8,
    U16,
    U32,
    F32,
    /// 0, or 1 and the value.
    Maybe(&'static Shape),
    Struct(&'static [Shape]),
    Tuple(&'static [Shape]),
    Array(u8, &'static Shape),
    /// A count in one byte, and the items.
    List(&'static Shape),
    /// The variant's number in one byte, and its fields.
    Enum(&'static [&'static [Shape]]),
    /// [`OPTIONS`], the first side, the turns played, the winner, and the first 200 turns.
    Record,
}

/// An enum with no fields.
pub const CHOICE: Shape = U8;
pub const SIDE: Shape = CHOICE;
pub const SPOT: Shape = Array(2, &F32);
const PER_SIDE: Shape = Array(2, &U8);

pub const CHOSEN_DIFFICULTY: Shape = Maybe(&CHOICE);
pub const SETUP: Shape =
    Struct(&[CHOICE, CHOICE, CHOICE, CHOICE, CHOICE, Bool, Bool, Bool, Bool, U8, CHOICE]);

const SCORE: Shape = Struct(&[U16, U16]);
const RATE: Shape = Struct(&[U32, U32]);
const STATS: Shape = Struct(&[RATE; 6]);
const RIVALRY: Shape = Struct(&[SCORE, STATS]);
pub const TOUR: Shape = Struct(&[RIVALRY; 8]);
pub const RECORDS: Shape = Struct(&[Array(4, &SCORE), STATS, List(&Struct(&[Bool, RATE, RATE]))]);

pub const OPTIONS: Shape = Struct(&[CHOICE, Bool, Bool, PER_SIDE, PER_SIDE]);
pub const TURN: Shape = Struct(&[Struct(&[U8, U8, U8, U8, Bool]), Bool, Array(6, &U8)]);
const RESULT: Shape = Maybe(&Tuple(&[SIDE, CHOICE]));
const TALLY: Shape = Struct(&[OPTIONS, U16, SIDE, PER_SIDE, PER_SIDE, U8, U8, U8, U8, RESULT]);
const LAYOUT: Shape = Array(17, &Maybe(&Struct(&[Array(3, &F32), Array(4, &F32)])));
const ROLES: Shape = Array(10, &Enum(&[&[SIDE], &[SIDE], &[], &[], &[], &[], &[]]));
const THROWS: Shape = Array(10, &U8);
const RAISE_BEGUN: Shape = Maybe(&Tuple(&[U8, CHOICE]));
const TOSS: Shape =
    Maybe(&Enum(&[&[Maybe(&Struct(&[Bool, Bool, Bool]))], &[SIDE, Maybe(&CHOICE)]]));
const GAME: Shape =
    Struct(&[TALLY, LAYOUT, ROLES, THROWS, U8, U32, U32, RAISE_BEGUN, TOSS, SIDE, Bool, TURN]);
pub const MATCH: Shape = Struct(&[GAME, CHOICE, CHOICE, PER_SIDE]);

pub const PURPOSE: Shape = Enum(&[&[], &[], &[CHOICE]]);
const STANCE: Shape = Struct(&[F32, SPOT, CHOICE, Bool]);
pub const STANCES: Shape = Struct(&[STANCE; 2]);
const DELIVERY: Shape = Struct(&[SPOT, SPOT, F32, Enum(&[&[F32], &[CHOICE]])]);
pub const IN_FLIGHT: Shape = Maybe(&Struct(&[DELIVERY, Bool, F32, F32, Maybe(&CHOICE)]));
pub const HOLDER: Shape = Maybe(&Tuple(&[SIDE, U16]));
pub const LANDING: Shape = Maybe(&Tuple(&[CHOICE, SPOT]));
