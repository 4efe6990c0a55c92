//! The rail and the plaques. Each is drawn into a layer when its value changes, and copied from
//! there, so a normal frame sets no type.

mod callout;
mod chip;
mod coach;
mod crank_prompt;
mod flag;
mod gauge;
mod hints;
mod loft;
mod minimap;
mod part;
mod rail;
mod scrubber;
mod vane;

pub use callout::{Callout, Notice};
pub use chip::PowerChip;
pub use coach::{BigGauge, Tip};
pub use crank_prompt::CrankPrompt;
pub use flag::{Flag, Readout};
pub use gauge::Gauge;
pub use hints::{Hint, HintBar, Key, draw_hints};
pub use loft::LoftPlaque;
pub use minimap::Minimap;
pub use part::Damage;
pub use rail::{Pips, Rail};
pub use scrubber::Scrubber;
pub use vane::Vane;

use crate::base::text;
use crate::gfx::{Canvas, Font, Layer};
use loft::PowerBar;
use part::Slot;

/// What the HUD shows. `None` hides a part.
#[derive(Clone, Debug, PartialEq)]
pub struct Values {
    pub rail: Option<Rail>,
    pub minimap: Option<Minimap>,
    pub prompt: Option<Flag>,
    pub gauge: Option<Gauge>,
    pub crank_prompt: Option<CrankPrompt>,
    pub loft: Option<LoftPlaque>,
    pub cut: Option<Flag>,
    pub chip: Option<PowerChip>,
    pub result: Option<Flag>,
    pub callout: Option<Callout>,
    pub notice: Option<Notice>,
    pub scrubber: Option<Scrubber>,
    pub hints: Option<HintBar>,
    pub tip: Option<Tip>,
    pub big_gauge: Option<BigGauge>,
    pub readout: Option<Readout>,
}

impl Values {
    pub const HIDDEN: Self = Self {
        rail: None,
        minimap: None,
        prompt: None,
        gauge: None,
        crank_prompt: None,
        loft: None,
        cut: None,
        chip: None,
        result: None,
        callout: None,
        notice: None,
        scrubber: None,
        hints: None,
        tip: None,
        big_gauge: None,
        readout: None,
    };

    /// Hides all but the parts that always show.
    pub fn clear_plaques(&mut self) {
        (self.prompt, self.gauge, self.loft, self.cut) = (None, None, None, None);
        (self.chip, self.result, self.callout, self.notice) = (None, None, None, None);
        (self.scrubber, self.crank_prompt, self.tip, self.big_gauge) = (None, None, None, None);
        self.hints = None;
    }

    /// Puts a sentence under the rail.
    pub fn say(&mut self, keys: &'static [Key], sentence: &str) {
        self.tip =
            Some(Tip { keys, sentence: text!("{sentence}"), lowered: self.readout.is_some() });
    }
}

/// Parts that overlap on the screen never show together, so one layer holds them all.
pub struct Hud {
    layer: Layer,
    rail: Slot<Rail>,
    minimap: Slot<Minimap>,
    flags: [Slot<Flag>; 3],
    gauge: Slot<Gauge>,
    crank_prompt: Slot<CrankPrompt>,
    loft: Slot<LoftPlaque>,
    bar: Slot<PowerBar>,
    chip: Slot<PowerChip>,
    callout: Slot<Callout>,
    notice: Slot<Notice>,
    scrubber: Slot<Scrubber>,
    hints: Slot<HintBar>,
    tip: Slot<Tip>,
    big_gauge: Slot<BigGauge>,
    readout: Slot<Readout>,
}

impl Hud {
    pub const fn new() -> Self {
        Self {
            layer: Layer::new(),
            rail: Slot::EMPTY,
            minimap: Slot::EMPTY,
            flags: [Slot::EMPTY; 3],
            gauge: Slot::EMPTY,
            crank_prompt: Slot::EMPTY,
            loft: Slot::EMPTY,
            bar: Slot::EMPTY,
            chip: Slot::EMPTY,
            callout: Slot::EMPTY,
            notice: Slot::EMPTY,
            scrubber: Slot::EMPTY,
            hints: Slot::EMPTY,
            tip: Slot::EMPTY,
            big_gauge: Slot::EMPTY,
            readout: Slot::EMPTY,
        }
    }

    /// Has the next update draw every part again.
    pub fn forget(&mut self) {
        (self.rail, self.minimap, self.flags) = (Slot::EMPTY, Slot::EMPTY, [Slot::EMPTY; 3]);
        (self.gauge, self.loft, self.chip) = (Slot::EMPTY, Slot::EMPTY, Slot::EMPTY);
        (self.tip, self.big_gauge) = (Slot::EMPTY, Slot::EMPTY);
        (self.callout, self.notice, self.readout) = (Slot::EMPTY, Slot::EMPTY, Slot::EMPTY);
        (self.scrubber, self.hints, self.crank_prompt) = (Slot::EMPTY, Slot::EMPTY, Slot::EMPTY);
    }

    /// Redraws the parts whose values changed, and adds what they covered or cover to `damage`.
    #[inline(never)]
    pub fn update(&mut self, values: &Values, font: &Font, damage: &mut Damage) {
        let canvas = &mut self.layer.canvas();
        self.rail.set(values.rail.as_ref(), canvas, font, damage);
        let prompt_on_left = values.crank_prompt.map(|prompt| prompt.upside_down);
        self.crank_prompt.set(values.crank_prompt.as_ref(), canvas, font, damage);
        self.minimap.set(
            values.minimap.as_ref().filter(|_| prompt_on_left != Some(true)),
            canvas,
            font,
            damage,
        );
        for (slot, flag) in self.flags.iter_mut().zip([&values.prompt, &values.cut, &values.result])
        {
            slot.set(flag.as_ref(), canvas, font, damage);
        }
        self.gauge.set(
            values.gauge.as_ref().filter(|_| prompt_on_left != Some(false)),
            canvas,
            font,
            damage,
        );
        if self.loft.set(values.loft.as_ref(), canvas, font, damage) {
            self.bar = Slot::EMPTY;
        }
        let bar = values.loft.and(values.gauge.as_ref()).map(PowerBar::of);
        self.bar.set(bar.as_ref(), canvas, font, damage);
        self.chip.set(values.chip.as_ref(), canvas, font, damage);
        self.callout.set(values.callout.as_ref(), canvas, font, damage);
        self.notice.set(values.notice.as_ref(), canvas, font, damage);
        self.scrubber.set(values.scrubber.as_ref(), canvas, font, damage);
        self.hints.set(values.hints.as_ref(), canvas, font, damage);
        self.tip.set(values.tip.as_ref(), canvas, font, damage);
        self.big_gauge.set(values.big_gauge.as_ref(), canvas, font, damage);
        self.readout.set(values.readout.as_ref(), canvas, font, damage);
    }

    #[inline(never)]
    pub fn show(&self, canvas: &mut Canvas) {
        let layer = &self.layer;
        self.rail.show(canvas, layer);
        self.minimap.show(canvas, layer);
        self.flags.iter().for_each(|flag| flag.show(canvas, layer));
        self.loft.show(canvas, layer);
        self.gauge.show(canvas, layer);
        self.crank_prompt.show(canvas, layer);
        self.chip.show(canvas, layer);
        self.callout.show(canvas, layer);
        self.notice.show(canvas, layer);
        self.scrubber.show(canvas, layer);
        self.hints.show(canvas, layer);
        self.tip.show(canvas, layer);
        self.big_gauge.show(canvas, layer);
        self.readout.show(canvas, layer);
    }
}

#[cfg(test)]
mod tests;
