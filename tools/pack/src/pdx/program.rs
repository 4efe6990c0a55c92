//! `pdex.bin`: the game's code and data as the device loads them.

use std::io::{Read, Write};

use anyhow::{Context, Result, ensure};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};

/// With the flags, which are 0.
const MAGIC: &[u8; 16] = b"Playdate PDX\0\0\0\0";

/// Linked at address 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Program {
    pub image: Vec<u8>,
    /// The image and the zeroed statics after it.
    pub memory_size: u32,
    pub entry: u32,
    /// The offsets of the words to which the loader adds the load address.
    pub relocations: Vec<u32>,
}

impl Program {
    pub fn encode(&self) -> Result<Vec<u8>> {
        let sizes = [self.image.len() as u32, self.memory_size, self.entry];
        let mut header = [*MAGIC, md5::compute(&self.image).0].concat();
        header.extend(sizes.into_iter().flat_map(u32::to_le_bytes));
        header.extend((self.relocations.len() as u32).to_le_bytes());
        let mut file = ZlibEncoder::new(header, Compression::best());
        file.write_all(&self.image)?;
        self.relocations.iter().try_for_each(|offset| file.write_all(&offset.to_le_bytes()))?;
        Ok(file.finish()?)
    }

    pub fn decode(file: &[u8]) -> Result<Self> {
        let rest = file.strip_prefix(MAGIC).context("it does not start as a pdex.bin does")?;
        let (header, stream) = rest.split_at_checked(32).context("its header is cut short")?;
        let (digest, sizes) = header.split_at(16);
        let [image_size, memory_size, entry, count] = words(sizes)[..] else { unreachable!() };
        let mut image = Vec::new();
        ZlibDecoder::new(stream).read_to_end(&mut image).context("its body is damaged")?;
        ensure!(
            image.len() as u64 == u64::from(image_size) + 4 * u64::from(count)
                && image_size <= memory_size,
            "its sizes do not match its body"
        );
        let relocations = words(&image.split_off(image_size as usize));
        ensure!(md5::compute(&image).0 == digest, "its checksum is wrong");
        ensure!(
            relocations.iter().all(|&offset| offset as usize + 4 <= image.len()),
            "a relocation lies outside its image"
        );
        Ok(Self { image, memory_size, entry, relocations })
    }

    /// Its memory once loaded at `address`.
    pub fn load_at(&self, address: u32) -> Vec<u8> {
        let mut memory = self.image.clone();
        for &offset in &self.relocations {
            let word = &mut memory[offset as usize..][..4];
            word.copy_from_slice(&words(word)[0].wrapping_add(address).to_le_bytes());
        }
        memory.resize(self.memory_size as usize, 0);
        memory
    }
}

fn words(bytes: &[u8]) -> Vec<u32> {
    bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn program() -> Program {
        let image = vec![1, 2, 3, 4, 8, 0, 0, 0];
        Program { image, memory_size: 10, entry: 1, relocations: vec![4] }
    }

    #[test]
    fn the_header_is_laid_out_as_the_loader_reads_it() {
        let file = program().encode().unwrap();
        assert_eq!(words(&file[32..48]), [8, 10, 1, 1]);
        let loaded = Program::decode(&file).unwrap().load_at(0x6000_0000);
        assert_eq!(loaded, [1, 2, 3, 4, 8, 0, 0, 0x60, 0, 0]);
    }

    #[test]
    fn a_cut_or_changed_file_is_refused() {
        let mut file = program().encode().unwrap();
        assert!((0..52).all(|length| Program::decode(&file[..length]).is_err()));
        file[20] ^= 1;
        assert_eq!(Program::decode(&file).unwrap_err().to_string(), "its checksum is wrong");
    }
}
