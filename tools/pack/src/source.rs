//! `Source/`: files laid into the bundle path for path, converted as the SDK's compiler would.

use crate::{bitmap::Bitmap, pdi};
use anyhow::{Context, Result, bail, ensure};
use std::{fs, io::Cursor, path::Path};

pub(crate) fn compile(project_root: &Path) -> Result<Vec<(String, Vec<u8>)>> {
    let mut files = Vec::new();
    let source = project_root.join("Source");
    if source.is_dir() {
        add_folder(&source, "", &mut files)?;
    }
    Ok(files)
}

fn add_folder(folder: &Path, prefix: &str, files: &mut Vec<(String, Vec<u8>)>) -> Result<()> {
    for entry in fs::read_dir(folder).with_context(|| format!("Source/{prefix}"))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        // What file managers leave behind.
        if name.starts_with('.') || name == "Thumbs.db" || name == "desktop.ini" {
            continue;
        }
        let path = format!("{prefix}{name}");
        if entry.path().is_dir() {
            add_folder(&entry.path(), &format!("{path}/"), files)?;
        } else {
            files.push(convert(&path, &entry.path()).with_context(|| format!("Source/{path}"))?);
        }
    }
    Ok(())
}

fn convert(path: &str, file: &Path) -> Result<(String, Vec<u8>)> {
    let bytes = fs::read(file)?;
    let (stem, extension) = path.rsplit_once('.').unwrap_or((path, ""));
    Ok(match extension.to_ascii_lowercase().as_str() {
        "png" if !stem.contains("-table-") => {
            (format!("{stem}.pdi"), pdi::encode(&Bitmap::from_png(&bytes)?)?)
        }
        "wav" => (format!("{stem}.pda"), wav_to_pda(&bytes)?),
        "png" | "gif" | "fnt" | "aif" | "aiff" | "lua" => {
            bail!("only the SDK compiles this kind of file: use a plain PNG or WAV")
        }
        _ => (path.to_owned(), bytes),
    })
}

fn wav_to_pda(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut wav = hound::WavReader::new(Cursor::new(bytes)).context("not a PCM WAV")?;
    let hound::WavSpec { channels, sample_rate, bits_per_sample, sample_format } = wav.spec();
    ensure!(matches!(channels, 1 | 2), "{channels} channels: use mono or stereo");
    ensure!(sample_rate < 1 << 24, "a sample rate of {sample_rate} is too high");
    ensure!(
        sample_format == hound::SampleFormat::Int && matches!(bits_per_sample, 8 | 16),
        "{bits_per_sample}-bit samples: use 8 or 16 bits"
    );
    let mut pda = b"Playdate AUD".to_vec();
    pda.extend(&sample_rate.to_le_bytes()[..3]);
    pda.push(u8::from(bits_per_sample == 16) * 2 + u8::from(channels == 2));
    for sample in wav.samples::<i16>() {
        match bits_per_sample {
            8 => pda.push((sample? + 128) as u8),
            _ => pda.extend(sample?.to_le_bytes()),
        }
    }
    Ok(pda)
}
