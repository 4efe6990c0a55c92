/// Implements [`Stored`](super::Stored) and [`Blank`](super::Blank). Leaving out a field or a
/// variant does not compile. A released number never changes its meaning, and is never used again.
///
/// ```text
/// stored!(struct Habit { 0: beats, 1: taps });
/// stored!(struct Stance { 0: across in -2.5..=2.5 });     a value outside its range is refused
/// stored!(struct Rate { 0: hits, 1: tries } if |rate| rate.hits <= rate.tries);
/// stored!(struct Arm { 0: reach; swing = None });         after `;`, what is not stored
/// stored!(struct Setup from (Self::STANDARD) { .. });     missing fields are this one's, not zero
/// stored!(struct Seat { .. } then (Self::take_up));       works out what is not stored
/// stored!(struct Taught(bits));
/// stored!(enum Role { 0 => Felled, 1 => Base(side), 2 => Field { half } });
/// ```
macro_rules! stored {
    (
        struct $type:ident $(from ($blank:expr))? {
            $($number:literal : $field:ident $(in $range:expr)?),* $(,)?
            $(; $($unsaved:ident = $start:expr),* $(,)?)?
        }
        $(then ($finish:expr))?
        $(if $check:expr)?
    ) => {
        const _: () = {
            use $crate::base::stored::{self, Blank, Decoder, Encoder, Loaded, Stored, Written};

            assert!(stored::are_distinct(&[$($number),*]), "two fields share a number");

            impl Blank for $type {
                const BLANK: Self = $crate::base::stored!(
                    @first $(($blank))?
                    (Self { $($field: Blank::BLANK,)* $($($unsaved: $start,)*)? })
                );
            }

            impl Stored for $type {
                fn store(&self, out: &mut Encoder) -> Written {
                    let Self { $($field: _,)* $($($unsaved: _,)*)? } = self;
                    #[cfg(test)]
                    stored::legend::note(out, stored::legend::StoredShape::Struct {
                        name: stringify!($type),
                        fields: &[$(stringify!($field)),*],
                        blank: stored::legend::blank_bytes::<Self>,
                    });
                    stored::store_fields(out, &[$(($number, &self.$field)),*])
                }

                fn load(&mut self, from: &mut Decoder) -> Loaded {
                    stored::load_fields(from, &mut [$(($number, &mut self.$field)),*])?;
                    $($(stored::require(($range).contains(&self.$field))?;)?)*
                    $($(self.$unsaved = $start;)*)?
                    $($finish(self);)?
                    $crate::base::stored!(@check self $($check)?)
                }
            }
        };
    };
    (struct $type:ident($inner:ident $(in $range:expr)?) $(if $check:expr)?) => {
        const _: () = {
            use $crate::base::stored::{Blank, Decoder, Encoder, Loaded, Stored, Written};

            impl Blank for $type {
                const BLANK: Self = Self(Blank::BLANK);
            }

            impl Stored for $type {
                fn store(&self, out: &mut Encoder) -> Written {
                    self.0.store(out)
                }

                fn load(&mut self, from: &mut Decoder) -> Loaded {
                    self.0.load(from)?;
                    $($crate::base::stored::require(($range).contains(&self.0))?;)?
                    $crate::base::stored!(@check self $($check)?)
                }
            }
        };
    };
    (
        enum $type:ident {
            $($number:literal => $variant:ident $(($($item:ident),*))? $({ $($field:ident),* })?),*
            $(,)?
        }
    ) => {
        const _: () = {
            use $crate::base::stored::{self, Blank, Decoder, Encoder, Loaded, Stored, Written};

            impl Blank for $type {
                const BLANK: Self = $crate::base::stored!(@first $((
                    Self::$variant
                        $(($({ let $item = Blank::BLANK; $item }),*))?
                        $({ $($field: Blank::BLANK),* })?
                ))*);
            }

            impl stored::Variants for $type {
                fn number(&self) -> u8 {
                    match self {
                        $(Self::$variant { .. } => $number,)*
                    }
                }
            }

            impl Stored for $type {
                fn store(&self, out: &mut Encoder) -> Written {
                    #[cfg(test)]
                    stored::legend::note(out, stored::legend::StoredShape::Variant {
                        name: stringify!($type),
                        variant: match self { $(Self::$variant { .. } => stringify!($variant)),* },
                        all: &[$(stringify!($variant)),*],
                    });
                    match self {$(
                        Self::$variant $(($($item),*))? $({ $($field),* })? => {
                            stored::store_variant(out, $number, &[$($($item),*)? $($($field),*)?])
                        }
                    )*}
                }

                fn load(&mut self, from: &mut Decoder) -> Loaded {
                    let (number, count) = stored::open_variant(from)?;
                    *self = match number {
                        $($number => {
                            $($(let mut $item = Blank::BLANK;)*)?
                            $($(let mut $field = Blank::BLANK;)*)?
                            let places: [&mut dyn Stored; _] =
                                [$($(&mut $item),*)? $($(&mut $field),*)?];
                            stored::load_items(from, count, places)?;
                            Self::$variant $(($($item),*))? $({ $($field),* })?
                        })*
                        _ => return Err(stored::Malformed),
                    };
                    Ok(())
                }
            }
        };
    };
    (@first ($first:expr) $($others:tt)*) => { $first };
    (@check $value:ident) => { Ok(()) };
    (@check $value:ident $check:expr) => {{
        let check: fn(&Self) -> bool = $check;
        $crate::base::stored::require(check($value))
    }};
}

pub(crate) use stored;
