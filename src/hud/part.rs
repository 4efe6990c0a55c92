//! One cached part of the HUD, and the record of what must be painted again.

use heapless::Vec;

use crate::gfx::{Canvas, Font, Layer, Rect, SCREEN, Tone};

pub trait Part: Clone + PartialEq {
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
            self.add(SCREEN);
        }
    }

    pub fn areas(&self) -> &[Rect] {
        &self.0
    }
}

pub struct Slot<P> {
    shown: Option<P>,
    area: Rect,
}

impl<P: Part> Slot<P> {
    pub const EMPTY: Self = Self { shown: None, area: crate::gfx::rect(0, 0, 0, 0) };

    /// Says whether the value changed.
    #[inline]
    pub fn set(
        &mut self,
        value: Option<&P>,
        canvas: &mut Canvas,
        font: &Font,
        damage: &mut Damage,
    ) -> bool {
        let changed = self.shown.as_ref() != value;
        if changed {
            self.redraw(value, canvas, font, damage);
        }
        changed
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
