//! The rail and the plaques. Each is drawn into a layer when its value changes, and copied from
//! there, so a normal frame sets no type.

mod banner;
mod callout;
mod cameo;
mod chip;
mod coach;
mod crank_prompt;
mod flag;
mod gauge;
mod goal_call;
mod goals;
mod hints;
mod loft;
mod minimap;
mod part;
mod rail;
mod remark;
mod scoreboard;
mod scrubber;
mod signs;
mod streak;
mod vane;
mod yard_map;

pub use goals::StarMark;
pub use hints::{Hint, Key, draw_hints};
pub use rail::Pips;
pub use scoreboard::{Scoreboard, TeamScore};
pub use signs::{Sign, draw_signs};
pub use vane::Vane;

use crate::base::text;
use crate::base::watched::Watched;
use crate::gfx::{Canvas, Damage, Font, Layer};
use loft::PowerBar;
use part::{Part, Slot, parts};

parts! {
    rail: Rail in rail,
    crank_prompt: CrankPrompt in crank_prompt,
    minimap: Minimap in minimap,
    prompt: Flag in flag,
    cut: Flag,
    result: Flag,
    gauge: Gauge in gauge,
    loft: LoftPlaque in loft,
    chip: PowerChip in chip,
    callout: Callout in callout,
    remark: Remark in remark,
    notice: Notice in callout,
    cameo: Cameo in cameo,
    banner: Banner in banner,
    goal: GoalCall in goal_call,
    scrubber: Scrubber in scrubber,
    hints: HintBar in hints,
    goals: GoalTab in goals,
    streak: StreakTab in streak,
    tip: Tip in coach,
    big_gauge: BigGauge in coach,
    readout: Readout in flag,
}

impl Values {
    /// Puts a sentence under the rail.
    pub fn say(&mut self, keys: &'static [Key], sentence: &str) {
        self.tip =
            Some(Tip { keys, sentence: text!("{sentence}"), lowered: self.readout.is_some() });
    }
}

impl Watched<Values> {
    /// For a sentence that is said in every frame.
    pub fn keep_saying(&mut self, sentence: &str) {
        let is_up = |tip: &Tip| tip.sentence == sentence && tip.lowered == self.readout.is_some();
        if !self.tip.as_ref().is_some_and(is_up) {
            self.say(&[], sentence);
        }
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
