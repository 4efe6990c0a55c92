//! Numbers, containers and geometry.

use core::marker::PhantomData;

use euclid::{Point2D, Point3D, Rotation3D, Vector2D};
use heapless::{String, Vec};
use minicbor::data::Type;

use super::{
    Blank, Decoder, Encoder, Loaded, Malformed, Stored, Written, length, load_items, require,
};

/// Nothing the game stores is larger, and products of a few such numbers stay finite.
const LARGEST_FLOAT: f32 = 1e6;
/// No piece gets this many metres from the pitch.
const FARTHEST: f32 = 200.0;

macro_rules! scalars {
    ($($type:ident = $blank:literal $(if $check:expr)?),*) => {$(
        impl Blank for $type {
            const BLANK: Self = $blank;
        }

        impl Stored for $type {
            fn store(&self, out: &mut Encoder) -> Written {
                Ok(out.$type(*self).map(drop)?)
            }

            fn load(&mut self, from: &mut Decoder) -> Loaded {
                *self = from.$type()?;
                crate::base::stored!(@check self $($check)?)
            }
        }
    )*};
}

scalars!(
    bool = false, u8 = 0, i8 = 0, u16 = 0, i16 = 0, u32 = 0, i32 = 0,
    f32 = 0.0 if |number| number.abs() <= LARGEST_FLOAT
);

impl<T> Blank for Option<T> {
    const BLANK: Self = None;
}

impl<T: Stored + Blank> Stored for Option<T> {
    fn store(&self, out: &mut Encoder) -> Written {
        match self {
            Some(value) => value.store(out),
            None => Ok(out.null().map(drop)?),
        }
    }

    fn load(&mut self, from: &mut Decoder) -> Loaded {
        if from.datatype()? != Type::Null {
            return self.insert(T::BLANK).load(from);
        }
        *self = None;
        Ok(from.null()?)
    }
}

impl<A: Blank, B: Blank> Blank for (A, B) {
    const BLANK: Self = (A::BLANK, B::BLANK);
}

impl<A: Stored, B: Stored> Stored for (A, B) {
    fn store(&self, out: &mut Encoder) -> Written {
        self.0.store(out.array(2)?)?;
        self.1.store(out)
    }

    fn load(&mut self, from: &mut Decoder) -> Loaded {
        let count = length(from)?;
        load_items(from, count, [&mut self.0 as &mut dyn Stored, &mut self.1])
    }
}

fn store_all<T: Stored>(items: &[T], out: &mut Encoder) -> Written {
    out.array(items.len() as u64)?;
    items.iter().try_for_each(|item| item.store(out))
}

impl<T: Blank, const N: usize> Blank for [T; N] {
    const BLANK: Self = [T::BLANK; N];
}

impl<T: Stored, const N: usize> Stored for [T; N] {
    fn store(&self, out: &mut Encoder) -> Written {
        store_all(self, out)
    }

    fn load(&mut self, from: &mut Decoder) -> Loaded {
        let count = length(from)?;
        load_items(from, count, self)
    }
}

impl<T, const N: usize> Blank for Vec<T, N> {
    const BLANK: Self = Self::new();
}

impl<T: Stored + Blank, const N: usize> Stored for Vec<T, N> {
    fn store(&self, out: &mut Encoder) -> Written {
        store_all(self, out)
    }

    fn load(&mut self, from: &mut Decoder) -> Loaded {
        self.clear();
        (0..length(from)?).try_for_each(|index| {
            self.push(T::BLANK).or(Err(Malformed))?;
            self[index].load(from)
        })
    }
}

impl<const N: usize> Blank for String<N> {
    const BLANK: Self = Self::new();
}

impl<const N: usize> Stored for String<N> {
    fn store(&self, out: &mut Encoder) -> Written {
        Ok(out.str(self).map(drop)?)
    }

    fn load(&mut self, from: &mut Decoder) -> Loaded {
        self.clear();
        self.push_str(from.str()?).or(Err(Malformed))
    }
}

macro_rules! coordinates {
    ($($type:ident { $($axis:ident),* })*) => {$(
        impl<U> Blank for $type<f32, U> {
            const BLANK: Self = Self { $($axis: 0.0,)* _unit: PhantomData };
        }

        impl<U> Stored for $type<f32, U> {
            fn store(&self, out: &mut Encoder) -> Written {
                store_all(&[$(self.$axis),*], out)
            }

            fn load(&mut self, from: &mut Decoder) -> Loaded {
                let count = length(from)?;
                load_items(from, count, [$(&mut self.$axis),*])?;
                require($(self.$axis.abs() <= FARTHEST)&&*)
            }
        }
    )*};
}

coordinates!(Point2D { x, y } Vector2D { x, y } Point3D { x, y, z });

impl<U> Blank for Rotation3D<f32, U, U> {
    const BLANK: Self = Self { i: 0.0, j: 0.0, k: 0.0, r: 1.0, _unit: PhantomData };
}

impl<U> Stored for Rotation3D<f32, U, U> {
    fn store(&self, out: &mut Encoder) -> Written {
        store_all(&[self.i, self.j, self.k, self.r], out)
    }

    fn load(&mut self, from: &mut Decoder) -> Loaded {
        let count = length(from)?;
        load_items(from, count, [&mut self.i, &mut self.j, &mut self.k, &mut self.r])?;
        require((self.square_norm() - 1.0).abs() < 0.01)
    }
}
