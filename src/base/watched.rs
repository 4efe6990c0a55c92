//! A value that knows whether it may have changed, which spares a still frame the comparison.

use core::ops::{Deref, DerefMut};

/// Any mutable use counts as a change, except through [`Self::keep`].
pub struct Watched<T> {
    value: T,
    is_touched: bool,
}

impl<T> Watched<T> {
    pub const fn new(value: T) -> Self {
        Self { value, is_touched: true }
    }

    /// For a field that is set in every frame: it counts only if it differs.
    pub fn keep<F: PartialEq>(&mut self, field: impl FnOnce(&mut T) -> &mut F, new: F) {
        let field = field(&mut self.value);
        if *field != new {
            (*field, self.is_touched) = (new, true);
        }
    }

    /// Whether it was touched since this was last asked.
    pub const fn take_touched(&mut self) -> bool {
        core::mem::replace(&mut self.is_touched, false)
    }
}

impl<T> Deref for Watched<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Watched<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.is_touched = true;
        &mut self.value
    }
}
