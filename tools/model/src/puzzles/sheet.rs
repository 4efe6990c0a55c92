//! Screens side by side in one picture.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result};
use kubb_script::Screen;

const ROW_BYTES: usize = Screen::WIDTH / 8;
/// Eight pixels of a black rule in a white margin.
const RULE: u8 = 0b1100_0011;

/// A 1-bit PNG with a row for each strip.
pub fn save_sheet<const N: usize>(strips: &[[Screen; N]], path: &Path) -> Result<()> {
    let stride = N * (ROW_BYTES + 1);
    let mut bits = Vec::new();
    for strip in strips {
        for y in 0..Screen::HEIGHT {
            for screen in strip {
                bits.extend(&screen.bytes()[y * ROW_BYTES..][..ROW_BYTES]);
                bits.push(RULE);
            }
        }
        bits.extend([u8::MAX].repeat(4 * stride));
    }
    let write = || -> Result<()> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let (width, height) = (8 * stride as u32, (bits.len() / stride) as u32);
        let mut encoder = png::Encoder::new(File::create(path)?, width, height);
        encoder.set_depth(png::BitDepth::One);
        encoder.set_compression(png::Compression::Fastest);
        Ok(encoder.write_header()?.write_image_data(&bits)?)
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}
