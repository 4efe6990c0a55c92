//! The record of what must be painted again.

use heapless::Vec;

use super::Rect;

/// Areas of the screen that are out of date.
#[derive(Default)]
pub struct Damage(Vec<Rect, 8>);

impl Damage {
    pub fn add(&mut self, area: Rect) {
        if area.is_empty() || self.0.iter().any(|known| known.contains_box(&area)) {
            return;
        }
        self.0.retain(|known| !area.contains_box(known));
        if self.0.push(area).is_err() {
            self.add(self.0.iter().fold(area, |all, known| all.union(known)));
        }
    }

    pub fn areas(&self) -> &[Rect] {
        &self.0
    }
}
