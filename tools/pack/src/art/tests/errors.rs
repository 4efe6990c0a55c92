//! Bad art is refused by file and cause.

use super::*;

#[test]
fn bad_manifests() {
    let theme = |rough: &str, frames: &str| {
        let nine: Vec<String> = (0..9).map(|frame| frame.to_string()).collect();
        let tufts = format!("{{ size = [3, 3], frames = {frames} }}");
        format!(
            "[[themes]]\nname = 'ice'\nnear = {tufts}\nmiddle = {tufts}\nfar = {tufts}\n\
             rough = {{ size = {rough} }}\nswathes = {{ size = [8, 8], frames = {nine:?} }}\n\
             [pictures.board]"
        )
    };
    for (from, to, cause) in [
        ("size = [4, 2]", "size = [4, 2", "line 10"),
        ("pivot =", "pivet =", "unknown field `pivet`"),
        ("\"bottom-centre\"", "\"middle\"", "a pivot is [x, y]"),
        ("\"bottom-centre\"", "[4, 0]", "pictures.chips: pivot 4, 0 is outside"),
        ("[4, 2]", "[0, 2]", "pictures.chips: wrong size"),
        ("[4, 2]", "[4096, 4096]", "frames do not fit"),
        ("\"second\"", "\"first\"", "two frames are named \"first\""),
        ("[\"first\", \"second\"]", "[]", "frames must have 1 to"),
        ("pictures.chips", "pictures.wood-chips", "\"wood-chips\" is not a name"),
        ("pictures.chips", "pictures.themes", "that name is taken"),
        ("fonts.label", "fonts.other", "fonts.label is missing"),
        ("height = 2", "height = 0", "capital_height must be"),
        ("chips.png", "../chips.png", "stays in its folder"),
        ("pictures.board", "bundle.'/board'", "must be a relative path"),
        ("[pictures.board]", &theme("[8, 8]", "['a']"), "theme ice: near needs 3 frames"),
        ("[pictures.board]", &theme("[4, 4]", "['a', 'b', 'c']"), "the tile is 8 x 8"),
    ] {
        let project = Project::new().with("assets/art.toml", MANIFEST.replacen(from, to, 1));
        assert_refused(project.art(), "assets/art.toml", cause);
    }
    let utf16: Vec<u8> = MANIFEST.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_refused(Project::new().with("assets/art.toml", utf16).art(), "assets/art.toml", "UTF-8");
    assert_refused(Project::new().without("assets/art.toml").art(), "assets/art.toml", "missing");
}

#[test]
fn bad_sheets() {
    let grey = |pixel: [u16; 2]| {
        formats::write_png(4, 8, false, &[], (8, 2), |x, y| {
            if (x, y) == (5, 1) { pixel.to_vec() } else { vec![0, 255] }
        })
    };
    for (bytes, cause) in [
        (png(&["#######", "#######"]), "wrong size: 7 x 2 is not a whole number of 4 x 2"),
        (png(&["####", "####"]), "frame 1 (second) is out of range"),
        (png(&[&"#".repeat(4100)]), "a side over 4096"),
        (grey([128, 255]), "at x 5, y 1: stray grey #808080ff"),
        (grey([0, 128]), "at x 5, y 1: stray grey #00000080"),
        (b"GIF89a".to_vec(), "not a readable PNG"),
        (grey([0, 255])[..45].to_vec(), "not a readable PNG"),
    ] {
        let project = Project::new().with("assets/chips.png", bytes);
        assert_refused(project.art(), "assets/chips.png", cause);
    }
    let project = Project::new()
        .with("assets/art.toml", MANIFEST.replace("chips.png", "chips.gif"))
        .with("assets/chips.gif", "GIF89a");
    assert_refused(project.art(), "assets/chips.gif", ".png or an .svg");
}

#[test]
fn bad_boards() {
    let square = |style: &str| board(&format!(r#"<rect x="1" width="2" height="2" {style}/>"#));
    let gradient = r#"<linearGradient id="g"><stop/><stop offset="1" stop-color="white"/>
        </linearGradient><rect width="2" height="2" fill="url(#g)"/>"#;
    for (text, cause) in [
        (square("fill='gray'"), "the shape at x 1, y 0: stray grey #808080ff"),
        (square("stroke='red'"), "stray grey #ff0000ff"),
        (square("fill-opacity='0.5'"), "stray grey #00000080"),
        (square("opacity='0.5'"), "has opacity"),
        (board(gradient), "a gradient"),
        (board("\n<text>TOK</text>"), "line 2: <text> is not drawn"),
        (board("").replace("0 0 4 2", "0 0 8 2"), "wrong size: 8 x 2 is not 4 x 2"),
        (board("").replace("0 0 4 2", "0 0 9000 2"), "a side over 4096"),
        (board("<g>"), "not a readable SVG"),
    ] {
        let project = Project::new().with("assets/board.svg", text);
        assert_refused(project.art(), "assets/board.svg", cause);
    }
}

#[test]
fn bad_fonts() {
    for (from, to, cause) in [
        ("glyph space advance 2\n", "", "missing glyph ' '"),
        ("kern H H", "kern H V", "missing glyph 'V', which is kerned"),
        ("###", "##", "line 4: glyph H: row 2 is 2 wide, not 3"),
        ("###", "#x#", "row 2 may hold only # and ."),
        ("###", "###\n#.#", "H is 3 rows, and capital_height is 2"),
        ("glyph space", "glyph H", "line 4: glyph H: it is drawn twice"),
        ("glyph space", "glyph blank", "one character, or space"),
        ("advance 2", "advance", "expected left, top or advance"),
        ("advance 2", "advance -2", "advance must be 0 to 255"),
        ("tracking 1", "tracking wide", "line 1: \"wide\" is not a number"),
        ("tracking 1", "leading 1", "line 1: expected glyph"),
    ] {
        let project = Project::new().with("assets/label.txt", FONT.replacen(from, to, 1));
        assert_refused(project.art(), "assets/label.txt", cause);
    }
    let project = Project::new().without("assets/label.txt");
    assert_refused(project.art(), "assets/label.txt", "the others fall back to it");
}

#[test]
fn bad_source_files() {
    for (path, cause) in [
        ("Source/images/logo.png", "not a readable PNG"),
        ("Source/knock.wav", "not a PCM WAV"),
        ("Source/walk-table-8-8.png", "only the SDK"),
        ("Source/face.fnt", "only the SDK"),
    ] {
        let project = Project::new().with(path, "junk");
        assert_refused(crate::source::compile(project.0.path()), path, cause);
    }
}

#[test]
fn two_files_with_one_bundle_path() {
    let files = ["launcher/Card.pdi", "launcher/card.pdi"].map(|path| (path.to_owned(), vec![]));
    assert_refused(crate::refuse_clashes(&files), "two files", "launcher/card.pdi");
}
