//! A picture at every whole degree of a range, since turning one costs the device too much.

use anyhow::{Result, ensure};
use serde::Deserialize;

use super::Sheet;
use crate::bitmap::{Bitmap, Shade};

/// Pixels of the master to one of the screen, so that edges stay clean at any angle.
const FINENESS: f64 = 2.0;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Turns {
    /// Clockwise, both included.
    from: i16,
    to: i16,
    /// The rows kept below the pivot.
    below: u8,
}

impl Turns {
    /// Each frame becomes a run of frames, turned about the pivot.
    pub fn of(self, sheet: &Sheet) -> Result<Sheet> {
        let Self { from, to, below } = self;
        ensure!(
            -180 <= from && from <= to && to <= 180,
            "turns must rise within -180 to 180 degrees, not from {from} to {to}"
        );
        let (size, [x, y]) = (&sheet.frames[0], sheet.pivot);
        let reach = x.max(y).max(size.width.abs_diff(x)).max(size.height.abs_diff(y));
        let radius = (reach as f64 * 1.1 / FINENESS) as usize;
        let turned = |master: &Bitmap, degrees: i16| {
            // libm's sine may differ in its last bit from host to host; this rounding hides it.
            let exact = |value: f64| (value * 65536.0).round() / 65536.0 * FINENESS;
            let (sin, cos) = f64::from(degrees).to_radians().sin_cos();
            let (sin, cos) = (exact(sin), exact(cos));
            Bitmap::from_fn(2 * radius, radius + usize::from(below), |across, down| {
                let [across, down] = [across, down].map(|at| at as f64 - radius as f64);
                let column = x as f64 + across * cos + down * sin;
                let row = y as f64 - across * sin + down * cos;
                let is_inside = column >= 0.0 && row >= 0.0;
                if is_inside { master.tone(column as usize, row as usize) } else { Shade::Clear }
            })
        };
        let runs = sheet.frames.iter().flat_map(|master| (from..=to).map(|by| turned(master, by)));
        let frames: Vec<_> = runs.collect();
        let frame_names = Some((0..frames.len()).map(|number| number.to_string()).collect());
        Ok(Sheet { frames, frame_names, pivot: [radius; 2], trim: true })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bar_is_halved_and_points_the_way_it_is_turned() {
        let bar = Bitmap::from_fn(20, 80, |_, _| Shade::Black);
        let sheet = Sheet { frames: vec![bar], frame_names: None, pivot: [10, 80], trim: false };
        let turned = Turns { from: 0, to: 90, below: 20 }.of(&sheet).unwrap();
        let shape = |degrees: usize| {
            let ([left, top], bar) = turned.frames[degrees].trimmed();
            (
                left as i32 - turned.pivot[0] as i32,
                top as i32 - turned.pivot[1] as i32,
                bar.width,
                bar.height,
            )
        };
        assert_eq!([shape(0), shape(90)], [(-5, -40, 10, 40), (1, -5, 40, 10)]);
        assert!(Turns { from: 9, to: 0, below: 0 }.of(&sheet).is_err());
    }
}
