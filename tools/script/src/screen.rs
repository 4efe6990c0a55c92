//! What the display shows, and its PNG.

use std::fmt;
use std::path::Path;

use anyhow::Context;

/// A row of the frame buffer has two bytes more than show.
const FRAME_STRIDE: usize = 52;
/// The size of the device's frame buffer.
pub const FRAME_BYTES: usize = FRAME_STRIDE * Screen::HEIGHT;
const ROW_BYTES: usize = Screen::WIDTH / 8;

/// 400 x 240 pixels.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Screen {
    rows: Vec<[u8; ROW_BYTES]>,
}

impl Screen {
    pub const WIDTH: usize = 400;
    pub const HEIGHT: usize = 240;

    /// The visible part of a frame buffer of [`FRAME_BYTES`] bytes.
    pub fn from_frame(frame: &[u8]) -> Self {
        let mut screen = Self { rows: vec![[0; ROW_BYTES]; Self::HEIGHT] };
        (0..Self::HEIGHT).for_each(|y| screen.copy_row(frame, y));
        screen
    }

    pub(crate) fn copy_row(&mut self, frame: &[u8], y: usize) {
        self.rows[y].copy_from_slice(&frame[y * FRAME_STRIDE..][..ROW_BYTES]);
    }

    pub fn is_white(&self, x: usize, y: usize) -> bool {
        self.rows[y][x / 8] & (0x80 >> (x % 8)) != 0
    }

    /// 50 bytes a row. The leftmost pixel is bit 0x80, and 1 is white.
    pub fn bytes(&self) -> &[u8] {
        self.rows.as_flattened()
    }

    /// The rows in which two screens differ, from the top.
    pub fn rows_unlike<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = usize> + 'a {
        (0..Self::HEIGHT).filter(|&y| self.rows[y] != other.rows[y])
    }

    /// A 1-bit greyscale PNG.
    pub fn png(&self) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, Self::WIDTH as u32, Self::HEIGHT as u32);
        encoder.set_color(png::ColorType::Grayscale);
        encoder.set_depth(png::BitDepth::One);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(self.bytes()))
            .expect("the rows fit the header, and memory takes any write");
        file
    }

    /// Makes the file's folder if it is missing.
    pub fn save_png(&self, path: &Path) -> anyhow::Result<()> {
        path.parent()
            .map_or(Ok(()), std::fs::create_dir_all)
            .and_then(|()| std::fs::write(path, self.png()))
            .with_context(|| format!("cannot write {}", path.display()))
    }
}

/// Short, so that a failed comparison does not print 12,000 numbers.
impl fmt::Debug for Screen {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let black: u32 = self.bytes().iter().map(|byte| byte.count_zeros()).sum();
        write!(f, "Screen({black} black pixels)")
    }
}
