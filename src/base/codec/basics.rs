//! Numbers, containers and geometry.

use core::marker::PhantomData;

use euclid::{Point2D, Point3D, Rotation3D, Vector2D};
use heapless::{String, Vec};

use super::{Loaded, Malformed, Reader, Stored, Writer, require};

/// Nothing the game stores is larger, and products of a few such numbers stay finite.
const LARGEST_FLOAT: f32 = 1e6;
/// No piece gets this many metres from the pitch.
const FARTHEST: f32 = 200.0;

macro_rules! integers {
    ($($type:ty),*) => {$(
        impl Stored for $type {
            const BLANK: Self = 0;

            fn store(&self, out: &mut Writer) {
                out.bytes(&self.to_le_bytes());
            }

            fn load(&mut self, from: &mut Reader) -> Loaded {
                let bytes = from.bytes(size_of::<Self>())?;
                *self = Self::from_le_bytes(bytes.try_into().or(Err(Malformed))?);
                Ok(())
            }
        }
    )*};
}

integers!(u8, i8, u16, i16, u32, i32);

impl Stored for bool {
    const BLANK: Self = false;

    fn store(&self, out: &mut Writer) {
        u8::from(*self).store(out);
    }

    fn load(&mut self, from: &mut Reader) -> Loaded {
        let byte: u8 = from.value()?;
        *self = byte == 1;
        require(byte <= 1)
    }
}

impl Stored for f32 {
    const BLANK: Self = 0.0;

    fn store(&self, out: &mut Writer) {
        self.to_bits().store(out);
    }

    fn load(&mut self, from: &mut Reader) -> Loaded {
        *self = Self::from_bits(from.value()?);
        require(self.abs() <= LARGEST_FLOAT)
    }
}

impl<T: Stored> Stored for Option<T> {
    const BLANK: Self = None;

    fn store(&self, out: &mut Writer) {
        self.is_some().store(out);
        if let Some(value) = self {
            value.store(out);
        }
    }

    fn load(&mut self, from: &mut Reader) -> Loaded {
        if from.value()? {
            return self.insert(T::BLANK).load(from);
        }
        *self = None;
        Ok(())
    }
}

impl<A: Stored, B: Stored> Stored for (A, B) {
    const BLANK: Self = (A::BLANK, B::BLANK);

    fn store(&self, out: &mut Writer) {
        self.0.store(out);
        self.1.store(out);
    }

    fn load(&mut self, from: &mut Reader) -> Loaded {
        self.0.load(from)?;
        self.1.load(from)
    }
}

impl<T: Stored, const N: usize> Stored for [T; N] {
    const BLANK: Self = [T::BLANK; N];

    fn store(&self, out: &mut Writer) {
        self.iter().for_each(|item| item.store(out));
    }

    fn load(&mut self, from: &mut Reader) -> Loaded {
        self.iter_mut().try_for_each(|item| item.load(from))
    }
}

impl<T: Stored, const N: usize> Stored for Vec<T, N> {
    const BLANK: Self = Self::new();

    fn store(&self, out: &mut Writer) {
        const { assert!(N <= u8::MAX as usize) };
        (self.len() as u8).store(out);
        self.iter().for_each(|item| item.store(out));
    }

    fn load(&mut self, from: &mut Reader) -> Loaded {
        self.clear();
        (0..from.value::<u8>()?).try_for_each(|_| self.push(from.value()?).or(Err(Malformed)))
    }
}

impl<const N: usize> Stored for String<N> {
    const BLANK: Self = Self::new();

    fn store(&self, out: &mut Writer) {
        const { assert!(N <= u8::MAX as usize) };
        (self.len() as u8).store(out);
        out.bytes(self.as_bytes());
    }

    fn load(&mut self, from: &mut Reader) -> Loaded {
        let length: u8 = from.value()?;
        let text = str::from_utf8(from.bytes(length.into())?).or(Err(Malformed))?;
        self.clear();
        self.push_str(text).or(Err(Malformed))?;
        require(!text.contains(char::is_control))
    }
}

macro_rules! coordinates {
    ($($type:ident { $($axis:ident),* })*) => {$(
        impl<U> Stored for $type<f32, U> {
            const BLANK: Self = Self { $($axis: 0.0,)* _unit: PhantomData };

            fn store(&self, out: &mut Writer) {
                [$(self.$axis),*].store(out);
            }

            fn load(&mut self, from: &mut Reader) -> Loaded {
                $(self.$axis.load(from)?;)*
                require($(self.$axis.abs() <= FARTHEST)&&*)
            }
        }
    )*};
}

coordinates!(Point2D { x, y } Vector2D { x, y } Point3D { x, y, z });

impl<U> Stored for Rotation3D<f32, U, U> {
    const BLANK: Self = Self { i: 0.0, j: 0.0, k: 0.0, r: 1.0, _unit: PhantomData };

    fn store(&self, out: &mut Writer) {
        [self.i, self.j, self.k, self.r].store(out);
    }

    fn load(&mut self, from: &mut Reader) -> Loaded {
        [self.i, self.j, self.k, self.r] = from.value()?;
        require((self.square_norm() - 1.0).abs() < 0.01)
    }
}
