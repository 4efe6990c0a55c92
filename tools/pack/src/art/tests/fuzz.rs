//! Seeded mutations of valid masters: each is read or refused, and none panics.

use super::super::{font::FontMaster, manifest::Manifest};
use super::*;

const SCRAPS: [&str; 14] = [
    "0",
    "-1",
    "127",
    "4096",
    "99999999999999999999",
    "\"",
    "[",
    "]",
    "\n",
    ".",
    "#",
    "Å",
    "=",
    " ",
];

fn mutations(text: &str, count: usize) -> impl Iterator<Item = String> {
    let mut state = 0x6b75_6262_u64;
    let mut below = move |limit: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (state >> 33) as usize % limit
    };
    (0..count).map(move |_| {
        let mut letters: Vec<char> = text.chars().collect();
        for _ in 0..=below(3) {
            let start = below(letters.len());
            let end = (start + below(4)).min(letters.len());
            letters.splice(start..end, SCRAPS[below(SCRAPS.len())].chars());
        }
        letters.into_iter().collect()
    })
}

#[test]
fn the_manifest_reader_accepts_only_pictures_that_can_be_drawn() {
    let shipped = fs::read_to_string(masters::root().join("assets/art.toml")).unwrap();
    let texts = mutations(MANIFEST, 4000).chain(mutations(&shipped, 300));
    let accepted: Vec<_> = texts.filter_map(|text| Manifest::parse(&text).ok()).collect();
    assert!((100..4000).contains(&accepted.len()), "{}", accepted.len());
    for picture in accepted.iter().flat_map(|manifest| manifest.pictures.values()) {
        let ([x, y], [width, height]) = (picture.pivot(), picture.size);
        assert!(x < width && y < height && picture.frame_count() > 0, "{picture:?}");
    }
}

#[test]
fn the_font_reader_accepts_only_fonts_that_can_be_scaled() {
    let accepted: Vec<_> =
        mutations(FONT, 20_000).filter_map(|text| FontMaster::parse(&text, 2).ok()).collect();
    assert!((100..4000).contains(&accepted.len()), "{}", accepted.len());
    for font in accepted.iter().filter(|font| font.require("H").is_ok()) {
        assert_eq!(font.scaled(6, "Hh").glyphs[&'h'].ink.height, 6);
    }
}
