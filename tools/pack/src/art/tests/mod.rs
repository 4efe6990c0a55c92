mod errors;
mod formats;
mod fuzz;
mod masters;

use crate::Compiled;
use crate::bitmap::{Bitmap, Shade};
use std::fs;

const MANIFEST: &str = r#"
[fonts.label]
file = "label.txt"
capital_height = 2
letters = "H "

[pictures.chips]
file = "chips.png"
size = [4, 2]
pivot = "bottom-centre"
frames = ["first", "second"]

[pictures.board]
file = "board.svg"
size = [4, 2]
"#;
const FONT: &str = "tracking 1\nkern H H -1\nglyph space advance 2\nglyph H\n#.#\n###\n";

/// A small valid project in a scratch folder.
struct Project(tempfile::TempDir);

impl Project {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
            .with("assets/art.toml", MANIFEST)
            .with("assets/label.txt", FONT)
            .with("assets/chips.png", png(&["#o..oooo", "....####"]))
            .with("assets/board.svg", board(r#"<rect width="2" height="1"/>"#))
    }

    fn with(self, path: &str, bytes: impl AsRef<[u8]>) -> Self {
        let file = self.0.path().join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, bytes).unwrap();
        self
    }

    fn without(self, path: &str) -> Self {
        fs::remove_file(self.0.path().join(path)).unwrap();
        self
    }

    fn art(&self) -> anyhow::Result<Compiled> {
        super::compile(self.0.path())
    }
}

/// `#` is black, `o` white and `.` clear.
fn picture(rows: &[&str]) -> Bitmap {
    Bitmap::from_fn(rows[0].len(), rows.len(), |x, y| match rows[y].as_bytes()[x] {
        b'#' => Shade::Black,
        b'o' => Shade::White,
        _ => Shade::Clear,
    })
}

fn png(rows: &[&str]) -> Vec<u8> {
    picture(rows).to_png().unwrap()
}

fn board(shapes: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 2">{shapes}</svg>"#)
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(outcome: anyhow::Result<T>, file: &str, cause: &str) {
    let message = format!("{:#}", outcome.unwrap_err());
    assert!(message.starts_with(file) && message.contains(cause), "{file}, {cause}: {message}");
}

#[test]
fn sprites_are_words_of_opaque_and_white_bits() {
    let rust = Project::new().art().unwrap().rust;
    let (left_two, second) = (0b11u32 << 30, 0b01u32 << 30);
    let first =
        format!("height: 2, pivot: (2, 1), white: &[{second}, 0], mask: Some(&[{left_two}, 0])");
    assert!(rust.contains(&first), "{rust}");
    assert!(rust.contains("pub static CHIPS: [Sprite<'static>; 2]"));
    assert!(rust.contains(&format!("pivot: (0, 0), white: &[0, 0], mask: Some(&[{left_two}, 0])")));
}

#[test]
fn glyphs_are_sorted_and_advance_by_width_and_tracking() {
    let rust = Project::new().art().unwrap().rust;
    let space = rust.find("letter: ' ', advance: 2").unwrap();
    assert!(space < rust.find("letter: 'H', advance: 4").unwrap());
    let ink = [0b101u32 << 29, 0b111 << 29];
    assert!(rust.contains(&format!("kerning: &[('H', 'H', -1)], ink: &{ink:?}")), "{rust}");
}

#[test]
fn frames_count_row_by_row_and_spare_cells_are_ignored() {
    let grid = png(&["#o..oooo", "....####", "########", "########"]);
    let column = png(&["#o..", "....", "oooo", "####"]);
    for sheet in [grid, column] {
        let rust = Project::new().with("assets/chips.png", sheet).art().unwrap().rust;
        assert_eq!(rust, Project::new().art().unwrap().rust);
    }
}

#[test]
fn a_replaced_sheet_changes_only_its_own_static() {
    let before = Project::new().art().unwrap().rust;
    let replaced = Project::new().with("assets/chips.png", png(&["########", "oooooooo"]));
    let after = replaced.art().unwrap().rust;
    let changed: Vec<_> = before.lines().zip(after.lines()).filter(|(a, b)| a != b).collect();
    assert!(matches!(changed[..], [(line, _)] if line.starts_with("pub static CHIPS")));
}

#[test]
fn an_absent_file_falls_back_with_a_warning() {
    assert!(Project::new().art().unwrap().warnings.is_empty());
    let compiled = Project::new().without("assets/chips.png").art().unwrap();
    assert_eq!(compiled.warnings, ["assets/chips.png is missing: its fallback is drawn"]);
}

#[test]
fn text_saved_on_windows_reads_the_same() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', " \r\n"));
    let project = Project::new()
        .with("assets/art.toml", windows(MANIFEST))
        .with("assets/label.txt", windows(FONT));
    assert_eq!(project.art().unwrap().rust, Project::new().art().unwrap().rust);
}

#[test]
fn proofs_show_each_frame() {
    let proofs = super::proofs(Project::new().0.path()).unwrap().files;
    let paths: Vec<_> = proofs.iter().map(|(path, _)| path).collect();
    assert_eq!(paths, ["board.png", "chips/0.png", "chips/1.png"]);
    assert_eq!(Bitmap::from_png(&proofs[2].1).unwrap(), picture(&["oooo", "####"]));
}

#[test]
fn each_name_gets_a_picture_of_its_own_and_trimming_keeps_the_pivot_in_place() {
    let listed =
        "[pictures.bird]\neach = [\"hen\"]\nfile = \"{name}.png\"\nsize = [4, 2]\ntrim = true";
    let project = Project::new()
        .with("assets/art.toml", format!("{MANIFEST}{listed}"))
        .with("assets/hen.png", png(&["....", ".#o."]));
    let rust = super::compile(project.0.path()).unwrap().rust;
    let hen = "BIRD_HEN: Sprite<'static> = Sprite { width: 2, height: 1, pivot: (-1, -1)";
    assert!(rust.contains(hen) && !rust.contains("static BIRD:"), "{rust}");
}
