//! The rail and the plaques. Each is drawn into a layer when its value changes, and copied from
//! there, so a normal frame sets no type.

mod banner;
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
mod remark;
mod scoreboard;
mod scrubber;
mod vane;

pub use banner::Banner;
pub use callout::{Callout, Notice};
pub use chip::PowerChip;
pub use coach::{BigGauge, Tip};
pub use crank_prompt::CrankPrompt;
pub use flag::{Flag, Readout};
pub use gauge::Gauge;
pub use hints::{Hint, HintBar, Key, draw_hints};
pub use loft::LoftPlaque;
pub use minimap::Minimap;
pub use rail::{Pips, Rail};
pub use remark::Remark;
pub use scoreboard::{Scoreboard, TeamScore};
pub use scrubber::Scrubber;
pub use vane::Vane;

use crate::base::text;
use crate::gfx::{Canvas, Damage, Font, Layer};
use loft::PowerBar;
use part::{Part, Slot, parts};

parts! {
    rail: Rail,
    crank_prompt: CrankPrompt,
    minimap: Minimap,
    prompt: Flag,
    cut: Flag,
    result: Flag,
    gauge: Gauge,
    loft: LoftPlaque,
    chip: PowerChip,
    callout: Callout,
    remark: Remark,
    notice: Notice,
    banner: Banner,
    scrubber: Scrubber,
    hints: HintBar,
    tip: Tip,
    big_gauge: BigGauge,
    readout: Readout,
}

impl Values {
    /// Puts a sentence under the rail.
    pub fn say(&mut self, keys: &'static [Key], sentence: &str) {
        self.tip =
            Some(Tip { keys, sentence: text!("{sentence}"), lowered: self.readout.is_some() });
    }
}

/// Parts that overlap on the screen never show together, so one layer holds them all.
pub struct Hud {
    layer: Layer,
    slots: PartSlots,
    /// No screen sets it: it follows the gauge, and shows as part of the loft plaque.
    bar: Slot<PowerBar>,
}

impl Hud {
    pub const fn new() -> Self {
        Self { layer: Layer::new(), slots: PartSlots::EMPTY, bar: Slot::EMPTY }
    }

    /// Has the next update draw every part again.
    pub fn forget(&mut self) {
        self.slots.forget();
        self.bar = Slot::EMPTY;
    }

    /// Redraws the parts whose values changed, and adds what they covered or cover to `damage`.
    #[inline(never)]
    pub fn update(&mut self, values: &Values, font: &Font, damage: &mut Damage) {
        let canvas = &mut self.layer.canvas();
        self.slots.set(values, canvas, font, damage);
        let loft = values.loft.filter(|_| !LoftPlaque::gives_way(values));
        let bar = loft.zip(values.gauge).map(|(plaque, gauge)| PowerBar::on(plaque, &gauge));
        self.bar.set(bar.as_ref(), canvas, font, damage);
    }

    #[inline(never)]
    pub fn show(&self, canvas: &mut Canvas) {
        self.slots.show(canvas, &self.layer);
    }
}

#[cfg(test)]
mod tests;
