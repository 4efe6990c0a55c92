//! A 1-bit picture with a mask, and its PNG form.

use anyhow::{Context, Result, bail, ensure};
use std::io::Cursor;

/// The longest side of any picture, which bounds what a bad file can make us allocate.
pub(crate) const LONGEST_SIDE: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shade {
    Clear,
    Black,
    White,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bitmap {
    pub width: usize,
    pub height: usize,
    tones: Vec<Shade>,
}

impl Bitmap {
    pub fn from_fn(width: usize, height: usize, tone: impl Fn(usize, usize) -> Shade) -> Self {
        let tones = (0..width * height).map(|at| tone(at % width, at / width)).collect();
        Self { width, height, tones }
    }

    /// Everything outside the picture is clear.
    pub fn tone(&self, x: usize, y: usize) -> Shade {
        if x < self.width && y < self.height {
            self.tones[y * self.width + x]
        } else {
            Shade::Clear
        }
    }

    pub fn crop(&self, left: usize, top: usize, width: usize, height: usize) -> Self {
        Self::from_fn(width, height, |x, y| self.tone(left + x, top + y))
    }

    /// The picture without its clear border, and where that part's top left corner was.
    pub fn trimmed(&self) -> ([usize; 2], Self) {
        let drawn = || (0..self.tones.len()).filter(|&at| self.tones[at] != Shade::Clear);
        let columns = || drawn().map(|at| at % self.width);
        let rows = || drawn().map(|at| at / self.width);
        let [left, top, right, bottom] =
            [columns().min(), rows().min(), columns().max(), rows().max()]
                .map(|it| it.unwrap_or(0));
        ([left, top], self.crop(left, top, right + 1 - left, bottom + 1 - top))
    }

    pub fn is_opaque(&self) -> bool {
        !self.tones.contains(&Shade::Clear)
    }

    /// Up to 32 pixels from `(left, y)` as bits, the leftmost highest.
    pub fn bits(&self, left: usize, y: usize, count: usize, is_set: fn(Shade) -> bool) -> u32 {
        (left..left + count).fold(0, |bits, x| bits << 1 | u32::from(is_set(self.tone(x, y))))
    }

    /// Reads a PNG of any colour type, depth and interlacing.
    pub fn from_png(bytes: &[u8]) -> Result<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info().context("not a readable PNG")?;
        let (width, height) = (reader.info().width as usize, reader.info().height as usize);
        ensure!(
            width.max(height) <= LONGEST_SIDE,
            "wrong size: {width} x {height} has a side over {LONGEST_SIDE}"
        );
        let mut samples = vec![0; reader.output_buffer_size().context("too large")?];
        let frame = reader.next_frame(&mut samples).context("not a readable PNG")?;
        let pixels = samples.chunks_exact(frame.color_type.samples()).take(width * height);
        let tones = pixels.enumerate().map(|(at, pixel)| {
            let rgba = match *pixel {
                [grey] => [grey, grey, grey, 255],
                [grey, alpha] => [grey, grey, grey, alpha],
                [red, green, blue] => [red, green, blue, 255],
                _ => [pixel[0], pixel[1], pixel[2], pixel[3]],
            };
            Shade::of(rgba).with_context(|| format!("at x {}, y {}", at % width, at / width))
        });
        Ok(Self { width, height, tones: tones.collect::<Result<_>>()? })
    }

    pub fn to_png(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::GrayscaleAlpha);
        let samples = self.tones.iter().flat_map(|tone| match tone {
            Shade::Clear => [0, 0],
            Shade::Black => [0, 255],
            Shade::White => [255, 255],
        });
        encoder.write_header()?.write_image_data(&samples.collect::<Vec<u8>>())?;
        Ok(bytes)
    }
}

impl Shade {
    /// Colour profiles leave black and white a few levels off, so near enough counts.
    pub fn of([red, green, blue, alpha]: [u8; 4]) -> Result<Self> {
        const SLACK: u8 = 8;
        let (darkest, lightest) = (red.min(green).min(blue), red.max(green).max(blue));
        let solid = alpha >= 255 - SLACK;
        Ok(match () {
            () if alpha <= SLACK => Self::Clear,
            () if solid && lightest <= SLACK => Self::Black,
            () if solid && darkest >= 255 - SLACK => Self::White,
            () => bail!(
                "stray grey #{red:02x}{green:02x}{blue:02x}{alpha:02x}: use black, white or clear"
            ),
        })
    }
}
