/// Implements [`Stored`](super::Stored). Leaving out a field or a variant does not compile.
///
/// ```text
/// stored!(struct Grip { reverse, sensitivity });                  fields, in the order of the bytes
/// stored!(struct Best { score in 0..=100, day });                 a field outside its range is refused
/// stored!(struct Rate { hits, tries } if |rate| rate.hits <= rate.tries);
/// stored!(struct Arm { reach; swing = None });                    after `;`, what is not stored
/// stored!(struct Taught(bits));
/// stored!(enum Role { 0 => Felled, 1 => Base(side), 2 => Field { half } });
/// ```
///
/// A released order of fields, and a released number of a variant, are part of the save format.
macro_rules! stored {
    (
        struct $type:ident {
            $($field:ident $(in $range:expr)?),* $(,)?
            $(; $($fresh:ident = $start:expr),* $(,)?)?
        }
        $(if $check:expr)?
    ) => {
        impl $crate::base::codec::Stored for $type {
            const BLANK: Self =
                Self { $($field: $crate::base::codec::Stored::BLANK,)* $($($fresh: $start,)*)? };

            fn store(&self, out: &mut $crate::base::codec::Writer) {
                $($crate::base::codec::Stored::store(&self.$field, out);)*
            }

            fn load(&mut self, from: &mut $crate::base::codec::Reader) -> $crate::base::codec::Loaded {
                $(
                    $crate::base::codec::Stored::load(&mut self.$field, from)?;
                    $($crate::base::codec::require(($range).contains(&self.$field))?;)?
                )*
                $($(self.$fresh = $start;)*)?
                $(
                    let check: fn(&Self) -> bool = $check;
                    $crate::base::codec::require(check(self))?;
                )?
                Ok(())
            }
        }
    };
    (struct $type:ident($inner:ident $(in $range:expr)?) $(if $check:expr)?) => {
        impl $crate::base::codec::Stored for $type {
            const BLANK: Self = Self($crate::base::codec::Stored::BLANK);

            fn store(&self, out: &mut $crate::base::codec::Writer) {
                $crate::base::codec::Stored::store(&self.0, out);
            }

            fn load(&mut self, from: &mut $crate::base::codec::Reader) -> $crate::base::codec::Loaded {
                $crate::base::codec::Stored::load(&mut self.0, from)?;
                $($crate::base::codec::require(($range).contains(&self.0))?;)?
                $(
                    let check: fn(&Self) -> bool = $check;
                    $crate::base::codec::require(check(self))?;
                )?
                Ok(())
            }
        }
    };
    (
        enum $type:ident {
            $($number:literal => $variant:ident $(($($item:ident),*))? $({ $($field:ident),* })?),*
            $(,)?
        }
    ) => {
        impl $crate::base::codec::Stored for $type {
            const BLANK: Self = [$(
                Self::$variant
                    $(($({ let $item = $crate::base::codec::Stored::BLANK; $item }),*))?
                    $({ $($field: $crate::base::codec::Stored::BLANK),* })?
            ),*][0];

            fn store(&self, out: &mut $crate::base::codec::Writer) {
                match self {$(
                    Self::$variant $(($($item),*))? $({ $($field),* })? => {
                        out.bytes(&[$number]);
                        $($($crate::base::codec::Stored::store($item, out);)*)?
                        $($($crate::base::codec::Stored::store($field, out);)*)?
                    }
                )*}
            }

            fn load(&mut self, from: &mut $crate::base::codec::Reader) -> $crate::base::codec::Loaded {
                *self = match from.value::<u8>()? {
                    $(
                        $number => Self::$variant
                            $(($({ let $item = from.value()?; $item }),*))?
                            $({ $($field: from.value()?),* })?,
                    )*
                    _ => return Err($crate::base::codec::Malformed),
                };
                Ok(())
            }
        }
    };
}

pub(crate) use stored;
