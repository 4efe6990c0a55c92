//! What the game relies on in the masters that it ships.

use super::super::{Art, Sheet, load::load, rust};
use super::*;
use std::{path::PathBuf, sync::LazyLock};

static ART: LazyLock<Art> = LazyLock::new(|| load(&root()).unwrap());

pub(super) fn root() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn frames(name: &str) -> &'static [Bitmap] {
    let mut sheets = ART.pictures.iter().chain(&ART.bundle);
    &sheets.find(|(found, _)| found == name).expect(name).1.frames
}

#[test]
fn with_every_optional_file_removed_the_same_statics_are_written() {
    let copy = |project: Project, path| project.with(path, fs::read(root().join(path)).unwrap());
    let bare =
        ["assets/art.toml", "assets/fonts/label_01.txt"].into_iter().fold(Project::new(), copy);
    let bare = load(bare.0.path()).unwrap();
    let declarations = |art: &Art| -> Vec<String> {
        let rust = rust::write(art).unwrap();
        let statics = rust.lines().filter(|line| line.starts_with("pub static"));
        statics.map(|line| line.split(" = ").next().unwrap().to_owned()).collect()
    };
    assert_eq!(declarations(&bare), declarations(&ART));
    assert_eq!(ART.warnings, [""; 0]);
    for ((name, plain), (_, cut)) in bare.fonts.iter().zip(&ART.fonts) {
        assert!(plain.glyphs.keys().eq(cut.glyphs.keys()), "{name}");
    }
    for (name, sheet) in &bare.pictures {
        let blank =
            Bitmap::from_fn(sheet.frames[0].width, sheet.frames[0].height, |_, _| Shade::Clear);
        assert!(!sheet.frames.contains(&blank), "{name}");
    }
}

#[test]
fn boards_are_opaque_and_leave_their_text_areas_plain() {
    assert!(frames("title")[0].is_opaque());
    for (name, [x, y, width, height], paper) in [
        ("backdrop", [14, 38, 372, 180], Shade::White),
        ("backdrop", [76, 0, 248, 34], Shade::Black),
        ("backdrop", [0, 222, 400, 18], Shade::Black),
        ("handoff", [160, 24, 224, 192], Shade::Black),
        ("winner", [160, 24, 224, 192], Shade::Black),
        ("loss", [160, 24, 224, 192], Shade::Black),
        ("early_king", [160, 24, 224, 192], Shade::Black),
        ("parting", [160, 24, 224, 192], Shade::Black),
        ("home", [0, 178, 400, 62], Shade::Black),
    ] {
        let board = &frames(name)[0];
        assert!(board.is_opaque(), "{name}");
        let plain = Bitmap::from_fn(width, height, |_, _| paper);
        assert!(board.crop(x, y, width, height) == plain, "{name} at {x}, {y}");
    }
}

#[test]
fn bursts_reach_their_pivot_and_have_a_white_edge() {
    for (name, Sheet { frames, pivot, .. }) in
        ART.pictures.iter().filter(|it| it.0.starts_with("burst"))
    {
        for (at, frame) in frames.iter().enumerate() {
            let is_break_up = at == frames.len() - 1;
            assert!(is_break_up || frame.tone(pivot[0], pivot[1]) != Shade::Clear, "{name} {at}");
            for (x, y) in (0..frame.height).flat_map(|y| (0..frame.width).map(move |x| (x, y))) {
                let around =
                    [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
                let exposed = around.iter().any(|&(x, y)| frame.tone(x, y) == Shade::Clear);
                assert!(!exposed || frame.tone(x, y) != Shade::Black, "{name} {at} at {x}, {y}");
            }
        }
    }
}

#[test]
fn panoramas_change_no_more_at_the_seam_than_between_other_columns() {
    let panoramas = ART.pictures.iter().filter(|(_, sheet)| sheet.frames[0].width == 1280);
    assert_eq!(panoramas.clone().count(), 10);
    for (name, sheet) in panoramas {
        let strip = &sheet.frames[0];
        let is_ink = |x: usize, y| strip.tone(x % strip.width, y) == Shade::Black;
        let change = |x| (0..strip.height).filter(|&y| is_ink(x, y) != is_ink(x + 1, y)).count();
        let mut changes: Vec<_> = (0..strip.width).map(change).collect();
        let seam = changes[strip.width - 1];
        changes.sort_unstable();
        assert!(seam <= changes[strip.width * 3 / 4], "{name}: {seam} rows");
    }
}

#[test]
fn the_wrapping_paper_repeats_in_tiles_that_divide_it() {
    let paper = &frames("launcher/wrapping-pattern")[0];
    assert!(Bitmap::from_fn(400, 240, |x, y| paper.tone(x % 80, y % 80)) == *paper);
}

#[test]
fn tufts_have_three_variations_and_grass_rough_is_one_dash() {
    for sheet in ART.themes.iter().flat_map(|theme| &theme.tufts) {
        assert!(matches!(&sheet.frames[..], [a, b, c] if a != b && b != c && a != c));
    }
    assert!(rust::write(&ART).unwrap().contains("rough: [192, 0, 0, 0, 0, 0, 0, 0]"));
}

#[test]
fn the_launcher_opens_on_the_title_and_its_card_moves_only_the_last_letter() {
    assert!(frames("launcher/launchImage") == frames("title"));
    let (card, tipping) = (&frames("launcher/card")[0], frames("launcher/card-highlighted"));
    assert!(tipping[0] == *card);
    for pair in tipping.windows(2) {
        assert!(pair[0] != pair[1]);
        assert!(pair[0].crop(0, 0, 245, 155) == pair[1].crop(0, 0, 245, 155));
    }
}
