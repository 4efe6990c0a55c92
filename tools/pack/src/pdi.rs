//! The Playdate's image format.

use crate::bitmap::{Bitmap, Shade};
use anyhow::Result;
use flate2::{Compression, write::ZlibEncoder};
use std::io::Write;

const COMPRESSED: u32 = 0x8000_0000;
const OPAQUE_CELL: usize = 4;
const MASKED_CELL: usize = 7;

/// A header, then one deflated cell. Clear margins are stored, not clipped away.
pub(crate) fn encode(image: &Bitmap) -> Result<Vec<u8>> {
    let stride = image.width.div_ceil(8);
    let flags = if image.is_opaque() { OPAQUE_CELL } else { MASKED_CELL };
    let fields = [image.width, image.height, stride, 0, 0, 0, 0, flags];
    let mut cell: Vec<u8> = fields.iter().flat_map(|&field| (field as u16).to_le_bytes()).collect();
    let mut add_plane = |is_set: fn(Shade) -> bool| {
        for y in 0..image.height {
            cell.extend((0..stride).map(|byte| image.bits(byte * 8, y, 8, is_set) as u8));
        }
    };
    add_plane(|tone| tone == Shade::White);
    if flags == MASKED_CELL {
        add_plane(|tone| tone != Shade::Clear);
    }
    // As `pdc` does: once, and by the stride rather than the length.
    cell.resize(cell.len() + stride.next_multiple_of(4) - stride, 0);

    let mut file = b"Playdate IMG".to_vec();
    let header = [COMPRESSED, cell.len() as u32, image.width as u32, image.height as u32, 0];
    file.extend(header.iter().flat_map(|field| field.to_le_bytes()));
    let mut deflater = ZlibEncoder::new(file, Compression::best());
    deflater.write_all(&cell)?;
    Ok(deflater.finish()?)
}
