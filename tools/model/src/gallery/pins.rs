//! Holds the game to the pictures that were last saved.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use image::{GenericImageView, GrayImage, Rgb, RgbImage};
use kubb_script::Screen;

use super::{Gallery, PAGE};

const WIDTH: u32 = Screen::WIDTH as u32;
const HEIGHT: u32 = Screen::HEIGHT as u32;
const GUTTER: u32 = 8;

impl Gallery {
    /// A line for each way in which the folder `pinned` differs. For each picture that does, one
    /// is written to the folder `differences`.
    pub fn compare(&self, pinned: &Path, differences: &Path) -> Result<Vec<String>> {
        if differences.exists() {
            fs::remove_dir_all(differences)?;
        }
        let mut faults = Vec::new();
        for (file, screen) in &self.pictures {
            // Decoding is slow, and only needed if the picture or the encoder has changed.
            if fs::read(pinned.join(file)).is_ok_and(|bytes| bytes == screen.png()) {
                continue;
            }
            match image::open(pinned.join(file)) {
                Ok(old) if old.dimensions() == (WIDTH, HEIGHT) => {
                    let (old, path) = (old.into_luma8(), differences.join(file));
                    let pixels = old.enumerate_pixels().map(|(x, y, _)| whites(&old, screen, x, y));
                    let changed = pixels.filter(|[was, is]| was != is).count();
                    if changed > 0 {
                        fs::create_dir_all(differences)?;
                        let saved = difference(&old, screen).save(&path);
                        saved.with_context(|| format!("cannot write {}", path.display()))?;
                        faults.push(format!("{changed} pixels differ: see {}", path.display()));
                    }
                }
                Ok(_) => faults.push(format!("{file} is not the size of the screen")),
                Err(error) => faults.push(format!("{file} is not pinned: {error}")),
            }
        }
        faults.extend(self.strays(pinned)?.iter().map(|file| format!("{file} is no longer drawn")));
        if !fs::read_to_string(pinned.join(PAGE))
            .is_ok_and(|page| page.lines().eq(self.page.lines()))
        {
            faults.push(format!("{PAGE} is out of date"));
        }
        Ok(faults)
    }
}

/// Whether a pixel was white, and whether it is.
fn whites(old: &GrayImage, new: &Screen, x: u32, y: u32) -> [bool; 2] {
    [old[(x, y)].0[0] > 127, new.is_white(x as usize, y as usize)]
}

/// Side by side: as pinned, as now, and with lost ink in red and new ink in blue.
fn difference(old: &GrayImage, new: &Screen) -> RgbImage {
    let plain = |is_white: bool| [255 * u8::from(is_white); 3];
    RgbImage::from_fn(3 * WIDTH + 2 * GUTTER, HEIGHT, |x, y| {
        let (panel, x) = (x / (WIDTH + GUTTER), x % (WIDTH + GUTTER));
        if x >= WIDTH {
            return Rgb([128; 3]);
        }
        Rgb(match (panel, whites(old, new, x, y)) {
            (0, [was, _]) => plain(was),
            (1, [_, is]) => plain(is),
            (_, [false, true]) => [230, 30, 30],
            (_, [true, false]) => [20, 80, 240],
            (_, [false, false]) => [205; 3],
            (_, [true, true]) => [255; 3],
        })
    })
}

#[cfg(test)]
mod tests {
    use kubb_script::FRAME_BYTES;

    use super::*;

    fn gallery(pictures: &[(&str, u8)]) -> Result<Gallery> {
        let mut gallery =
            Gallery { pictures: Vec::new(), page: String::new(), subjects: [].into() };
        for &(name, first_byte) in pictures {
            let mut frame = [0xff; FRAME_BYTES];
            frame[0] = first_byte;
            gallery.add(name, &Screen::from_frame(&frame))?;
        }
        Ok(gallery)
    }

    #[test]
    fn a_changed_a_new_and_a_lost_picture_are_each_named_and_the_change_is_shown() -> Result<()> {
        let folder = tempfile::tempdir()?;
        let [pinned, differences] = ["pinned", "differences"].map(|name| folder.path().join(name));
        let before = gallery(&[("same", 0), ("changed", 0x7f), ("lost", 0)])?;
        before.save(&pinned)?;

        let faults = gallery(&[("same", 0), ("changed", 0xbf), ("new", 0)])?
            .compare(&pinned, &differences)?;
        let starts = ["2 pixels differ", "new.png is not pinned", "lost.png is no longer", PAGE];
        assert_eq!(faults.len(), starts.len(), "{faults:?}");
        assert!(
            faults.iter().zip(starts).all(|(fault, start)| fault.starts_with(start)),
            "{faults:?}"
        );
        let shown = image::open(differences.join("changed.png"))?.into_rgb8();
        let [lost, new] = [0, 1].map(|x| shown[(2 * (WIDTH + GUTTER) + x, 0)].0);
        assert!(lost[0] > lost[2] && new[2] > new[0]);

        assert_eq!(before.compare(&pinned, &differences)?, [""; 0]);
        assert!(!differences.exists());
        Ok(())
    }
}
