//! One cached part of the HUD.

use super::Values;
use crate::gfx::{Canvas, Damage, Font, Layer, Rect, Tone};

pub trait Part: Clone + PartialEq {
    /// Whether it stays up when the plaques are cleared.
    const STAYS: bool = false;

    /// Whether another part has taken its place.
    fn gives_way(_values: &Values) -> bool {
        false
    }

    /// Draws the part in its place on the screen, and gives all that it covers.
    fn draw(&self, canvas: &mut Canvas, font: &Font) -> Rect;

    fn copy(&self, canvas: &mut Canvas, layer: &Layer, area: Rect) {
        canvas.copy(layer, area);
    }

    /// All that differs from `old`, if the part covers the same area and the difference is small.
    fn change_from(&self, _old: &Self) -> Option<Rect> {
        None
    }
}

/// A plaque with a border, and a white edge that parts it from the pitch. Gives all it covers.
pub fn plaque(canvas: &mut Canvas, area: Rect, tone: Tone) -> Rect {
    let edged = area.inflate(1, 1);
    canvas.fill(edged, Tone::White);
    canvas.frame(area, if area.height() > 20 { 2 } else { 1 }, Tone::Black);
    if tone != Tone::White {
        canvas.fill(area, tone);
    }
    edged
}

pub struct Slot<P> {
    shown: Option<P>,
    area: Rect,
}

impl<P: Part> Slot<P> {
    pub const EMPTY: Self = Self { shown: None, area: crate::gfx::rect(0, 0, 0, 0) };

    #[inline]
    pub fn set(
        &mut self,
        value: Option<&P>,
        canvas: &mut Canvas,
        font: &Font,
        damage: &mut Damage,
    ) {
        if (value.is_some() || self.shown.is_some()) && self.differs_from(value) {
            self.redraw(value, canvas, font, damage);
        }
    }

    /// Apart, so that the code to compare a hidden part never enters the cache.
    #[inline(never)]
    fn differs_from(&self, value: Option<&P>) -> bool {
        self.shown.as_ref() != value
    }

    #[inline(never)]
    fn redraw(&mut self, value: Option<&P>, canvas: &mut Canvas, font: &Font, damage: &mut Damage) {
        let change = value.zip(self.shown.as_ref()).and_then(|(new, old)| new.change_from(old));
        if let Some((part, change)) = value.zip(change) {
            canvas.within(change, |canvas| _ = part.draw(canvas, font));
            damage.add(change);
        } else {
            damage.add(self.area);
            self.area = value.map_or(Rect::zero(), |part| part.draw(canvas, font));
            damage.add(self.area);
        }
        self.shown = value.cloned();
    }

    pub fn show(&self, canvas: &mut Canvas, layer: &Layer) {
        if let Some(part) = &self.shown
            && canvas.reaches(self.area)
        {
            part.copy(canvas, layer, self.area);
        }
    }
}

/// Makes [`Values`], and the `Slots` that cache them, from the table of parts. `in` exports a part
/// from its module. The `mod` line stays outside, since rustfmt does not follow one in a macro.
macro_rules! parts {
    ($($(#[$doc:meta])* $name:ident: $part:ident $(in $module:ident)?,)*) => {
        $($(pub use $module::$part;)?)*

        /// What the HUD shows. `None` hides a part.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Values {
            $($(#[$doc])* pub $name: Option<$part>,)*
        }

        impl Values {
            pub const HIDDEN: Self = Self { $($name: None,)* };

            /// Hides all but the parts that stay.
            pub fn clear_plaques(&mut self) {
                $(if !<$part>::STAYS {
                    self.$name = None;
                })*
            }
        }

        struct PartSlots {
            $($name: Slot<$part>,)*
        }

        impl PartSlots {
            const EMPTY: Self = Self { $($name: Slot::EMPTY,)* };

            fn forget(&mut self) {
                $(self.$name = Slot::EMPTY;)*
            }

            #[inline(always)]
            fn set(&mut self, values: &Values, canvas: &mut Canvas, font: &Font, damage: &mut Damage) {
                $(
                    let value = values.$name.as_ref().filter(|_| !<$part>::gives_way(values));
                    self.$name.set(value, canvas, font, damage);
                )*
            }

            fn show(&self, canvas: &mut Canvas, layer: &Layer) {
                $(self.$name.show(canvas, layer);)*
            }
        }
    };
}
pub(super) use parts;
