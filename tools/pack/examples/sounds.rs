//! Writes every sound, tune and loop to `target/sounds/` as a WAV file with the game's own samples.

use std::{fs, path::Path};

use anyhow::Result;

fn main() -> Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folder = root.join("target/sounds");
    for (path, pda) in kubb_pack::sound::compile(&root)? {
        let (header, data) = pda.split_at(16);
        let is_wide = header[15] == 2;
        let spec = hound::WavSpec {
            channels: 1,
            sample_rate: u32::from_le_bytes([header[12], header[13], header[14], 0]),
            bits_per_sample: if is_wide { 16 } else { 8 },
            sample_format: hound::SampleFormat::Int,
        };
        let file = folder.join(path).with_extension("wav");
        fs::create_dir_all(file.parent().unwrap_or(&folder))?;
        let mut wav = hound::WavWriter::create(file, spec)?;
        if is_wide {
            data.as_chunks()
                .0
                .iter()
                .try_for_each(|&it| wav.write_sample(i16::from_le_bytes(it)))?;
        } else {
            data.iter().try_for_each(|&byte| wav.write_sample(i16::from(byte) - 128))?;
        }
        wav.finalize()?;
    }
    println!("Wrote target/sounds/");
    Ok(())
}
