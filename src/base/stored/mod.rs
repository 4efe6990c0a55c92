//! Values as CBOR, loaded in place. docs/saves.md gives the layout.
//!
//! minicbor reads and writes the bytes. Its derive is not used, because it returns each value on
//! the stack, and a profile or a match is larger than the device's whole stack.

mod basics;
#[cfg(test)]
pub mod legend;
pub(super) mod macros;

pub use minicbor::Decoder;
use minicbor::encode::write::{Cursor, EndOfSlice};

pub type Encoder<'a> = minicbor::Encoder<Cursor<&'a mut [u8]>>;

/// [`stored!`](macros::stored) implements it.
pub trait Stored {
    fn store(&self, out: &mut Encoder) -> Written;

    /// What the bytes leave out stays as it is. After an error `self` must not be played.
    fn load(&mut self, from: &mut Decoder) -> Loaded;
}

pub trait Blank {
    /// What is loaded into, and so the value of whatever an older save lacks.
    const BLANK: Self;
}

/// An enum, whose variants keep their numbers for good.
pub trait Variants {
    fn number(&self) -> u8;
}

/// The bytes ran out, or hold something that the game cannot have stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Malformed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom;

pub type Loaded = Result<(), Malformed>;
pub type Written = Result<(), NoRoom>;

impl From<minicbor::decode::Error> for Malformed {
    fn from(_: minicbor::decode::Error) -> Self {
        Self
    }
}

impl From<minicbor::encode::Error<EndOfSlice>> for NoRoom {
    fn from(_: minicbor::encode::Error<EndOfSlice>) -> Self {
        Self
    }
}

pub const fn require(sound: bool) -> Loaded {
    if sound { Ok(()) } else { Err(Malformed) }
}

/// Gives the count of bytes written.
pub fn to_bytes(value: &dyn Stored, buffer: &mut [u8]) -> Result<usize, NoRoom> {
    let mut out = Encoder::new(Cursor::new(buffer));
    value.store(&mut out)?;
    Ok(out.writer().position())
}

/// Refuses bytes that are left over.
pub fn from_bytes(bytes: &[u8], value: &mut dyn Stored) -> Loaded {
    let mut from = Decoder::new(bytes);
    value.load(&mut from)?;
    require(from.position() == bytes.len())
}

/// A map from numbers to values.
pub fn store_fields(out: &mut Encoder, fields: &[(u8, &dyn Stored)]) -> Written {
    out.map(fields.len() as u64)?;
    fields.iter().try_for_each(|(number, value)| value.store(out.u8(*number)?))
}

/// Skips a field that is not among these.
pub fn load_fields(from: &mut Decoder, fields: &mut [(u8, &mut dyn Stored)]) -> Loaded {
    for _ in 0..from.map()?.ok_or(Malformed)? {
        let number = from.u8()?;
        match fields.iter_mut().find(|field| field.0 == number) {
            Some((_, value)) => value.load(from)?,
            None => from.skip()?,
        }
    }
    Ok(())
}

/// The length of the array that comes next.
pub fn length(from: &mut Decoder) -> Result<usize, Malformed> {
    from.array()?.and_then(|length| length.try_into().ok()).ok_or(Malformed)
}

/// Loads `count` values into these places in turn, and skips any more.
pub fn load_items<T: Stored + ?Sized>(
    from: &mut Decoder,
    count: usize,
    places: impl IntoIterator<Item: core::ops::DerefMut<Target = T>>,
) -> Loaded {
    let mut places = places.into_iter();
    (0..count).try_for_each(|_| match places.next() {
        Some(mut place) => place.load(from),
        None => Ok(from.skip()?),
    })
}

/// The number alone, or an array of the number and the fields.
pub fn store_variant(out: &mut Encoder, number: u8, fields: &[&dyn Stored]) -> Written {
    if !fields.is_empty() {
        out.array(1 + fields.len() as u64)?;
    }
    out.u8(number)?;
    fields.iter().try_for_each(|field| field.store(out))
}

/// A variant's number, and how many fields follow.
pub fn open_variant(from: &mut Decoder) -> Result<(u8, usize), Malformed> {
    let fields = match from.datatype()? {
        minicbor::data::Type::Array => length(from)?.checked_sub(1).ok_or(Malformed)?,
        _ => 0,
    };
    Ok((from.u8()?, fields))
}

pub const fn are_distinct(numbers: &[u8]) -> bool {
    let (mut seen, mut rest) = ([false; 256], numbers);
    while let [number, others @ ..] = rest {
        if core::mem::replace(&mut seen[*number as usize], true) {
            return false;
        }
        rest = others;
    }
    true
}

/// What comes back from storing a value and loading it.
#[cfg(test)]
pub fn round_trip<T: Stored + Blank>(value: &T) -> Result<T, Malformed> {
    let (mut buffer, mut loaded) = (vec![0; 1 << 17], T::BLANK);
    let length = to_bytes(value, &mut buffer).or(Err(Malformed))?;
    from_bytes(&buffer[..length], &mut loaded).and(Ok(loaded))
}

#[cfg(test)]
mod tests;
