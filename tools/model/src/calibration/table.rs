//! Measured figures, their targets, and how they print: as a Markdown table.

use std::fmt;

#[derive(Clone, Copy, Debug)]
pub enum Unit {
    /// From 0 to 1, printed as a percentage.
    Share,
    Metres,
    Seconds,
    /// A mean or a ratio.
    Number,
    Count,
}

impl Unit {
    fn digits(self, value: f32) -> String {
        match self {
            Self::Share => format!("{:.0}", value * 100.0),
            Self::Count => format!("{value:.0}"),
            Self::Metres | Self::Seconds | Self::Number => format!("{value:.2}"),
        }
    }

    fn show(self, value: f32) -> String {
        let suffix = match self {
            Self::Share => "%",
            Self::Metres => " m",
            Self::Seconds => " s",
            Self::Number | Self::Count => "",
        };
        self.digits(value) + suffix
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Criterion {
    /// The figure is there for comparison.
    None,
    AtLeast(f32),
    AtMost(f32),
    Between(f32, f32),
}

#[derive(Clone, Debug)]
pub struct Measure {
    name: String,
    real: &'static str,
    ours: f32,
    unit: Unit,
    target: Criterion,
}

impl Measure {
    pub fn new(name: impl Into<String>, ours: f32, unit: Unit, target: Criterion) -> Self {
        Self { name: name.into(), real: "", ours, unit, target }
    }

    /// Adds what was measured in real play.
    pub fn real(self, real: &'static str) -> Self {
        Self { real, ..self }
    }

    /// A figure with no samples behind it is NaN, and meets no target.
    pub fn is_met(&self) -> bool {
        match self.target {
            Criterion::None => !self.ours.is_nan(),
            Criterion::AtLeast(low) => self.ours >= low,
            Criterion::AtMost(high) => self.ours <= high,
            Criterion::Between(low, high) => (low..=high).contains(&self.ours),
        }
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, real, ours, unit, target } = self;
        let target = match *target {
            Criterion::None => String::new(),
            Criterion::AtLeast(low) => format!("{} or more", unit.show(low)),
            Criterion::AtMost(0.0) => unit.show(0.0),
            Criterion::AtMost(high) => format!("{} or less", unit.show(high)),
            Criterion::Between(low, high) => format!("{} to {}", unit.digits(low), unit.show(high)),
        };
        let verdict = if self.is_met() { "" } else { " **missed**" };
        write!(out, "| {name} | {real} | {target} | {}{verdict} |", unit.show(*ours))
    }
}

#[derive(Clone, Debug)]
pub struct Table {
    pub title: &'static str,
    pub rows: Vec<Measure>,
}

impl Table {
    pub fn is_met(&self) -> bool {
        self.rows.iter().all(Measure::is_met)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "| {} | Real | Target | Ours |\n|---|---|---|---|", self.title)?;
        self.rows.iter().try_for_each(|row| writeln!(out, "{row}"))
    }
}

/// The value that `rank`, from 0 to 1, of the samples lie below; NaN if there are none.
pub fn percentile(samples: impl IntoIterator<Item = f32>, rank: f32) -> f32 {
    let mut samples: Vec<f32> = samples.into_iter().collect();
    samples.sort_by(f32::total_cmp);
    let index = (samples.len().saturating_sub(1) as f32 * rank).round() as usize;
    samples.get(index).copied().unwrap_or(f32::NAN)
}

pub fn median(samples: impl IntoIterator<Item = f32>) -> f32 {
    percentile(samples, 0.5)
}

/// The share of the trials that came true; NaN if there were none.
pub fn share(trials: impl IntoIterator<Item = bool>) -> f32 {
    let (hits, count) =
        trials.into_iter().fold((0, 0), |(hits, count), hit| (hits + u32::from(hit), count + 1));
    hits as f32 / count as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_prints_its_target_and_says_when_it_is_missed() {
        let row = |ours| Measure::new("Falls", ours, Unit::Share, Criterion::Between(0.45, 0.75));
        assert_eq!(row(0.6).real("60%").to_string(), "| Falls | 60% | 45 to 75% | 60% |");
        assert_eq!(row(0.8).to_string(), "| Falls |  | 45 to 75% | 80% **missed** |");
        assert!(!row(share([])).is_met() && !row(median([])).is_met());
    }
}
