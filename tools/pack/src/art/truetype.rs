//! A font as a TrueType file, so that the web page's text is set in the game's own faces.
//!
//! An em is two capitals high: at that size in CSS, a pixel of the master is one of the page.

use super::font::{FontMaster, GlyphMaster};
use crate::bitmap::Shade;

/// Font units to a pixel.
const UNIT: i32 = 32;

/// Left, bottom, right and top, in font units from the pen on the baseline.
type InkBox = [i32; 4];

/// Nearly every field of the format is a big-endian word, or a pair of them.
fn words(values: impl IntoIterator<Item = i32>) -> Vec<u8> {
    values.into_iter().flat_map(|value| (value as u16).to_be_bytes()).collect()
}

pub(super) fn encode(name: &str, font: &FontMaster) -> Vec<u8> {
    let capital = i32::from(font.capital_height) * UNIT;
    let (em, ascent, descent) = (2 * capital, capital * 3 / 2, capital / 2);
    let glyphs = font.glyphs.iter().filter(|&(&letter, _)| letter < '\u{ffff}');
    let letters: Vec<i32> = glyphs.clone().map(|(&letter, _)| letter as i32).collect();

    // Glyph 0 stands for a missing letter, and is blank.
    let (mut glyf, mut loca, mut hmtx) = (Vec::new(), vec![0; 8], words([capital, 0]));
    let (mut all, mut most_boxes, mut widest) = (Vec::new(), 0, capital);
    for (_, glyph) in glyphs {
        let (boxes, advance) = (ink_boxes(glyph, capital), i32::from(glyph.advance) * UNIT);
        glyf.extend(outline(&boxes));
        loca.extend((glyf.len() as u32).to_be_bytes());
        hmtx.extend(words([advance, bounds(&boxes)[0]]));
        (most_boxes, widest) = (most_boxes.max(boxes.len() as i32), widest.max(advance));
        all.extend(boxes);
    }
    let ([left, bottom, right, top], count) = (bounds(&all), letters.len() as i32 + 1);

    let head =
        [&[1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, em][..], &[0; 8], &[left, bottom, right, top]];
    let head = [&head.concat()[..], &[0, 8, 2, 1, 0]].concat();
    let hhea = [1, 0, ascent, -descent, 0, widest, left, 0, right, 1, 0, 0, 0, 0, 0, 0, 0, count];
    let maxp = [&[1, 0, count, 4 * most_boxes, most_boxes, 0, 0, 2][..], &[0; 8]].concat();
    let range = [letters.first(), letters.last()].map(|letter| letter.copied().unwrap_or(0));
    let heights = [ascent, -descent, 0, ascent, descent];
    let os2 = [&[1, capital, 400, 5][..], &[0; 27], &[0x40], &range, &heights, &[0, 1, 0, 0]];
    assemble(&[
        (b"OS/2", words(os2.concat())),
        (b"cmap", character_map(&letters)),
        (b"glyf", glyf),
        (b"head", words(head)),
        (b"hhea", words(hhea)),
        (b"hmtx", hmtx),
        (b"loca", loca),
        (b"maxp", words(maxp)),
        (b"name", names(&format!("Kubb-{name}"))),
        (b"post", words([3].into_iter().chain([0; 15]))),
    ])
}

/// One for each run of ink in a row.
fn ink_boxes(glyph: &GlyphMaster, capital: i32) -> Vec<InkBox> {
    let mut boxes: Vec<InkBox> = Vec::new();
    for y in 0..glyph.ink.height {
        let top = capital - (i32::from(glyph.top) + y as i32) * UNIT;
        for x in (0..glyph.ink.width).filter(|&x| glyph.ink.tone(x, y) == Shade::Black) {
            let left = (i32::from(glyph.left) + x as i32) * UNIT;
            match boxes.last_mut() {
                Some(run) if run[2..] == [left, top] => run[2] += UNIT,
                _ => boxes.push([left, top - UNIT, left + UNIT, top]),
            }
        }
    }
    boxes
}

fn bounds(boxes: &[InkBox]) -> InkBox {
    let join =
        |a: InkBox, b: InkBox| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])];
    boxes.iter().copied().reduce(join).unwrap_or_default()
}

fn outline(boxes: &[InkBox]) -> Vec<u8> {
    const ON_CURVE: u8 = 1;
    if boxes.is_empty() {
        return Vec::new();
    }
    let count = boxes.len() as i32;
    let last_points = (1..=count).map(|number| 4 * number - 1);
    let mut bytes = words([count].into_iter().chain(bounds(boxes)).chain(last_points).chain([0]));
    bytes.extend(vec![ON_CURVE; 4 * boxes.len()]);
    // Clockwise from the bottom left, as steps: all those across, then all those up.
    for sides in [[0, 0, 2, 2], [1, 3, 3, 1]] {
        let places = boxes.iter().flat_map(|ink| sides.map(|side| ink[side]));
        bytes.extend(words(places.scan(0, |last, at| Some(at - std::mem::replace(last, at)))));
    }
    bytes
}

/// Format 4, with a segment for each letter, and the closing one that the format demands.
fn character_map(letters: &[i32]) -> Vec<u8> {
    let codes = [letters, &[0xffff]].concat();
    let glyphs = (1..=letters.len() as i32).chain([0]);
    let shifts: Vec<_> = glyphs.zip(&codes).map(|(glyph, code)| glyph - code).collect();
    let count = codes.len() as i32;
    let header = [0, 1, 3, 1, 0, 12, 4, 16 + 8 * count, 0, 2 * count];
    let search = search_hints(count, 2);
    words([&header[..], &search, &codes, &[0], &codes, &shifts, &vec![0; codes.len()]].concat())
}

fn search_hints(count: i32, entry_size: i32) -> [i32; 3] {
    let power = count.ilog2();
    [entry_size << power, power as i32, entry_size * (count - (1 << power))]
}

/// One string serves as the family, the style, the identifier, the full and the PostScript name.
fn names(name: &str) -> Vec<u8> {
    let text = words(name.encode_utf16().map(i32::from));
    let records = [1, 2, 3, 4, 6].map(|id| [3, 1, 0x409, id, text.len() as i32, 0]).concat();
    [words([0, 5, 6 + 5 * 12]), words(records), text].concat()
}

/// The tables are in the order of their tags.
fn assemble(tables: &[(&[u8; 4], Vec<u8>)]) -> Vec<u8> {
    let count = tables.len() as i32;
    let mut directory = words([1, 0, count].into_iter().chain(search_hints(count, 16)));
    let mut body = Vec::new();
    for (tag, table) in tables {
        let start = body.len();
        body.extend(table);
        body.resize(body.len().next_multiple_of(4), 0);
        let longs = body[start..].as_chunks().0.iter().map(|&long| u32::from_be_bytes(long));
        let offset = 12 + 16 * tables.len() + start;
        let entry = [longs.fold(0, u32::wrapping_add), offset as u32, table.len() as u32];
        directory.extend(*tag);
        directory.extend(entry.into_iter().flat_map(u32::to_be_bytes));
    }
    [directory, body].concat()
}
