//! PNG in, and the Playdate's formats out.

use super::*;
use flate2::{Compression, Crc, read::ZlibDecoder, write::ZlibEncoder};
use std::io::{Cursor, Read, Write};

/// Left, top and the two steps of each interlacing pass.
const ADAM7: [[usize; 4]; 7] = [
    [0, 0, 8, 8],
    [4, 0, 8, 8],
    [0, 4, 4, 8],
    [2, 0, 4, 4],
    [0, 2, 2, 4],
    [1, 0, 2, 2],
    [0, 1, 1, 2],
];

/// The png crate cannot write interlaced files.
pub(super) fn write_png(
    colour_type: u8,
    depth: u8,
    interlaced: bool,
    extra_chunks: &[(&str, &[u8])],
    (width, height): (usize, usize),
    samples: impl Fn(usize, usize) -> Vec<u16>,
) -> Vec<u8> {
    let mut rows = ZlibEncoder::new(Vec::new(), Compression::fast());
    for &[left, top, across, down] in if interlaced { &ADAM7[..] } else { &[[0, 0, 1, 1]] } {
        for y in (top..height).step_by(down) {
            let row = (left..width).step_by(across).flat_map(|x| samples(x, y));
            let bits: Vec<u8> =
                row.flat_map(|it| (0..depth).rev().map(move |bit| (it >> bit & 1) as u8)).collect();
            let bytes = bits
                .chunks(8)
                .map(|byte| byte.iter().zip((0..8).rev()).map(|(b, at)| b << at).sum());
            rows.write_all(&[0].into_iter().chain(bytes).collect::<Vec<u8>>()).unwrap();
        }
    }
    let mut header = [width as u32, height as u32].map(u32::to_be_bytes).concat();
    header.extend([depth, colour_type, 0, 0, interlaced.into()]);
    let rows = rows.finish().unwrap();
    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    for (name, data) in
        [&[("IHDR", &header[..])], extra_chunks, &[("IDAT", &rows), ("IEND", &[])]].concat()
    {
        let body = [name.as_bytes(), data].concat();
        let mut crc = Crc::new();
        crc.update(&body);
        file.extend(
            [&(data.len() as u32).to_be_bytes()[..], &body, &crc.sum().to_be_bytes()].concat(),
        );
    }
    file
}

#[test]
fn every_kind_of_png_gives_the_same_bits() {
    let kinds: [(u8, &[u8]); 5] =
        [(0, &[1, 2, 4, 8, 16]), (2, &[8, 16]), (3, &[1, 2, 4, 8]), (4, &[8, 16]), (6, &[8, 16])];
    let cases = kinds.iter().flat_map(|(kind, depths)| depths.iter().map(|depth| (*kind, *depth)));
    for (kind, depth) in cases {
        for (interlaced, masked) in [(false, false), (true, false), (false, true), (true, true)] {
            // One bit has no value to spare for clear.
            let tones =
                &[Shade::Black, Shade::White, Shade::Clear][..2 + usize::from(masked && depth > 1)];
            let expected =
                Bitmap::from_fn(13, 9, |x, y| tones[(x * x / 3 + x * y + y) % tones.len()]);
            let full = u16::MAX >> (16 - depth);
            let mut chunks: Vec<(&str, &[u8])> = Vec::new();
            if kind == 3 {
                chunks.push(("PLTE", &[255, 255, 255, 0, 0, 0, 255, 0, 255][..tones.len() * 3]));
            }
            match kind {
                _ if tones.len() == 2 => {}
                0 => chunks.push(("tRNS", &[0, 1])),
                2 => chunks.push(("tRNS", &[0, 1, 0, 1, 0, 1])),
                3 => chunks.push(("tRNS", &[255, 255, 0])),
                _ => {}
            }
            let file = write_png(kind, depth, interlaced, &chunks, (13, 9), |x, y| {
                let (index, level, alpha) = match expected.tone(x, y) {
                    Shade::White => (0, full, full),
                    Shade::Black => (1, 0, full),
                    Shade::Clear => (2, 1, 0),
                };
                match kind {
                    0 => vec![level],
                    2 => vec![level; 3],
                    3 => vec![index],
                    4 => vec![level, alpha],
                    _ => vec![level, level, level, alpha],
                }
            });
            let case =
                format!("type {kind}, {depth} bits, interlaced {interlaced}, masked {masked}");
            assert_eq!(Bitmap::from_png(&file).expect(&case), expected, "{case}");
        }
    }
}

#[test]
fn a_pdi_is_a_header_and_a_deflated_cell() {
    let opaque: &[u8] = &[9, 0, 1, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0b1010_0000, 0x80];
    let masked: &[u8] = &[3, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 7, 0, 0x80, 0b1010_0000];
    for (row, planes, padding) in [("o#o#####o", opaque, 2), ("o.#", masked, 3)] {
        let expected = [planes, &[0; 3][..padding]].concat();
        let file = crate::pdi::encode(&picture(&[row])).unwrap();
        let fields = [0x8000_0000, 18 + padding as u32, row.len() as u32, 1, 0]
            .map(u32::to_le_bytes)
            .concat();
        assert_eq!(file[..32], [b"Playdate IMG", &fields[..]].concat());
        let mut cell = Vec::new();
        ZlibDecoder::new(&file[32..]).read_to_end(&mut cell).unwrap();
        assert_eq!(cell, expected);
    }
}

#[test]
fn source_is_laid_in_path_for_path() {
    let wav = |channels, bits_per_sample| {
        let sample_format = hound::SampleFormat::Int;
        let spec = hound::WavSpec { channels, sample_rate: 22_050, bits_per_sample, sample_format };
        let mut file = Cursor::new(Vec::new());
        let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
        [1i16, -2].into_iter().for_each(|sample| writer.write_sample(sample).unwrap());
        writer.finalize().unwrap();
        file.into_inner()
    };
    let project = Project::new()
        .with("Source/.DS_Store", "junk")
        .with("Source/a/notes.txt", "as is")
        .with("Source/b.PNG", png(&["o#"]))
        .with("Source/c.wav", wav(1, 16))
        .with("Source/d.wav", wav(2, 8));
    let mut files = crate::source::compile(project.0.path()).unwrap();
    files.sort();
    let expected = [
        ("a/notes.txt", b"as is".to_vec()),
        ("b.pdi", crate::pdi::encode(&picture(&["o#"])).unwrap()),
        ("c.pda", b"Playdate AUD\x22\x56\x00\x02\x01\x00\xfe\xff".to_vec()),
        ("d.pda", b"Playdate AUD\x22\x56\x00\x01\x81\x7e".to_vec()),
    ];
    assert_eq!(files, expected.map(|(path, bytes)| (path.to_owned(), bytes)));
}
