//! Format 1's bytes, as plain values or as CBOR. `None` means that they are malformed.

use minicbor::encode::write::Cursor;

use super::OldPart;
use super::shapes::{self, Shape};

const MOST_TURNS_KEPT: u16 = 200;

type Cbor<'a> = minicbor::Encoder<Cursor<&'a mut [u8]>>;

pub struct Reader<'a> {
    rest: &'a [u8],
    room: &'a mut [u8],
}

impl<'a> Reader<'a> {
    /// Parts are written into `room`, which should be three times as long as `contents`.
    pub const fn new(contents: &'a [u8], room: &'a mut [u8]) -> Self {
        Self { rest: contents, room }
    }

    pub const fn is_finished(&self) -> bool {
        self.rest.is_empty()
    }

    pub(super) fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.rest.split_off(..count)
    }

    pub(super) fn u8(&mut self) -> Option<u8> {
        self.rest.split_off_first().copied()
    }

    pub(super) fn u16(&mut self) -> Option<u16> {
        self.array(Self::u8).map(u16::from_le_bytes)
    }

    pub(super) fn u32(&mut self) -> Option<u32> {
        self.array(Self::u8).map(u32::from_le_bytes)
    }

    pub(super) fn bool(&mut self) -> Option<bool> {
        self.u8()?.try_into().ok()
    }

    pub(super) fn text(&mut self) -> Option<&'a str> {
        let length = self.u8()?;
        str::from_utf8(self.bytes(length.into())?).ok()
    }

    pub(super) fn option<T>(&mut self, read: fn(&mut Self) -> Option<T>) -> Option<Option<T>> {
        if self.bool()? { read(self).map(Some) } else { Some(None) }
    }

    pub(super) fn array<T: Copy + Default, const N: usize>(
        &mut self,
        read: fn(&mut Self) -> Option<T>,
    ) -> Option<[T; N]> {
        let mut items = [T::default(); N];
        items.iter_mut().try_for_each(|item| read(self).map(|value| *item = value))?;
        Some(items)
    }

    pub(super) fn list<T, const N: usize>(
        &mut self,
        read: fn(&mut Self) -> Option<T>,
    ) -> Option<heapless::Vec<T, N>> {
        let mut items = heapless::Vec::new();
        (0..self.u8()?).try_for_each(|_| items.push(read(self)?).ok())?;
        Some(items)
    }

    /// Reads a value that has its length in front, so that a malformed one can be stepped over.
    pub(super) fn within_length<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Option<T>,
    ) -> Option<Option<T>> {
        let length = self.u16()?;
        let (within, after) = self.rest.split_at_checked(length.into())?;
        self.rest = within;
        let value = read(self).filter(|_| self.is_finished());
        self.rest = after;
        Some(value)
    }

    #[inline(never)]
    pub(super) fn part(&mut self, shape: &Shape) -> Option<OldPart<'a>> {
        let mut out = Cbor::new(Cursor::new(core::mem::take(&mut self.room)));
        let copied = self.copy(shape, &mut out);
        let written = out.into_writer();
        let length = written.position();
        let part;
        (part, self.room) = written.into_inner().split_at_mut(length);
        copied.and(Some(part))
    }

    fn copy(&mut self, shape: &Shape, out: &mut Cbor) -> Option<()> {
        let written = match *shape {
            Shape::Bool => out.bool(self.bool()?),
            Shape::U8 => out.u8(self.u8()?),
            Shape::U16 => out.u16(self.u16()?),
            Shape::U32 => out.u32(self.u32()?),
            Shape::F32 => out.f32(f32::from_bits(self.u32()?)),
            Shape::Maybe(value) if self.bool()? => return self.copy(value, out),
            Shape::Maybe(_) => out.null(),
            Shape::Struct(fields) => {
                out.map(fields.len() as u64).ok()?;
                let mut numbered = (0..).zip(fields);
                return numbered.try_for_each(|(at, field)| self.copy(field, out.u8(at).ok()?));
            }
            Shape::Tuple(items) => {
                out.array(items.len() as u64).ok()?;
                return items.iter().try_for_each(|item| self.copy(item, out));
            }
            Shape::Array(count, item) => return self.copy_items(count.into(), item, out),
            Shape::List(item) => {
                let count = self.u8()?;
                return self.copy_items(count.into(), item, out);
            }
            Shape::Enum(variants) => {
                let number = self.u8()?;
                let fields = *variants.get(usize::from(number))?;
                out.array(1 + fields.len() as u64).ok()?.u8(number).ok()?;
                return fields.iter().try_for_each(|field| self.copy(field, out));
            }
            Shape::Record => return self.copy_record(out),
        };
        written.ok().map(drop)
    }

    fn copy_items(&mut self, count: u16, item: &Shape, out: &mut Cbor) -> Option<()> {
        out.array(count.into()).ok()?;
        (0..count).try_for_each(|_| self.copy(item, out))
    }

    fn copy_record(&mut self, out: &mut Cbor) -> Option<()> {
        self.copy(&shapes::OPTIONS, out.map(5).ok()?.u8(0).ok()?)?;
        self.copy(&shapes::SIDE, out.u8(1).ok()?)?;
        let played = self.u16()?;
        out.u8(2).ok()?.u16(played).ok()?;
        self.copy(&Shape::Maybe(&shapes::SIDE), out.u8(3).ok()?)?;
        self.copy_items(played.min(MOST_TURNS_KEPT), &shapes::TURN, out.u8(4).ok()?)
    }
}
