use super::*;

const PATH: &str = "assets/puzzles/1-one/01-perch.txt";
const PERCH: &str = "name Owl's Perch\nbatons 3\nstump 0 5.5\nkubb 0 5.5 on top stack 2\n\
                     kubb -1.5 6 as far kubb\nstar fell all\nstar within 2\nstar last far kubb\n";

fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn parse(text: &str) -> Result<PuzzleFile> {
    PuzzleFile::parse(PATH, "perch", text, &Lettering::of(&checkout())?)
}

/// Compiles a chapter of these files.
fn compile_files(files: &[(&str, &[u8])]) -> Result<String> {
    let root = tempfile::tempdir()?;
    let chapter = root.path().join("assets/puzzles/1-one");
    fs::create_dir_all(&chapter)?;
    fs::copy(checkout().join("assets/art.toml"), root.path().join("assets/art.toml"))?;
    fs::write(chapter.join(CHAPTER_FILE), "name One\nidea Throw.\nground orchard")?;
    files.iter().try_for_each(|(name, bytes)| fs::write(chapter.join(name), bytes))?;
    compile(root.path())
}

#[test]
fn things_stand_on_what_is_under_them() {
    let more = "table 1.5 6\nkubb 1.5 6 stack 2\nkubb -0.06 7 to 0.06 7 count 2 turn 0\nkubb 0 7 lying on top";
    let file = parse(&format!("{PERCH}{more}")).unwrap();
    let lifts: Vec<_> = file.pieces().map(|thing| (thing.lift * 100.0).round()).collect();
    assert_eq!(lifts, [25.0, 40.0, 0.0, 0.0, 15.0, 0.0, 0.0, 15.0]);
    assert_eq!(file.goals[2].detail, GoalDetail::Piece(2));
}

#[test]
fn planks_bridge_two_stumps_and_can_be_passed_under() {
    let bridge = "stump -0.65 4\nstump 0.65 4\nplanks 0 4 on top";
    let file = parse(&format!("{}{bridge}", PERCH.replace("within 2", "under planks"))).unwrap();
    assert_eq!(file.fixtures().last().map(|planks| planks.lift), Some(0.25));
    assert_eq!(file.goals[1].detail, GoalDetail::Fixtures(vec![3]));
}

#[test]
fn what_stands_under_a_loose_plank_is_written_before_it() {
    let (shelf, pot) = ("log 1 4\ndomino 1 4 lying on top\n", "pot 1.18 4\n");
    let error = format!("{:#}", parse(&format!("{PERCH}{shelf}{pot}")).unwrap_err());
    assert!(error.contains(":11: the pot is under the domino of line 10"), "{error}");
    assert!(parse(&format!("{PERCH}{pot}{shelf}")).is_ok());
    assert!(parse(&format!("{PERCH}table 1 4\nkubb 1 4 on top\npot 1 4")).is_ok());
}

#[test]
fn a_row_of_dominoes_faces_along_itself() {
    let file = parse(&format!("{PERCH}domino 1 4 to 2 5 count 3")).unwrap();
    let row = file.props().map(|it| (it.number, it.spot, it.turn.to_degrees().round()));
    let row: Vec<_> = row.collect();
    assert_eq!(row, [(9, [1.0, 4.0], -45.0), (8, [1.5, 4.5], -45.0), (7, [2.0, 5.0], -45.0)]);
}

#[test]
fn a_mistake_names_its_file_line_and_cause() {
    let added = [
        ("stomp 1 5", "unknown word `stomp`: write name, batons"),
        ("kubb 1 5 high 2", "unknown word `high`: write turn, lying"),
        ("kubb 4 5", "4 5 is off the pitch"),
        ("kubb 1", "y is missing"),
        ("kubb 1,5 5", "write decimals with a point"),
        ("kubb nan 5", "no number"),
        ("kubb 0.1 5.5", "the kubb overlaps the stump of line 3"),
        ("kubb -1.45 6", "the kubb overlaps the kubb of line 5 by 2 cm"),
        ("stump 0 5.5", "the stump overlaps the stump of line 3"),
        ("kubb 0.3 5.5 on top", "the kubb stands on nothing"),
        ("kubb 1 4 to 2 4 count 8", "too many kubbs and props"),
        ("king 1 4 stack 2", "too many kings"),
        ("kubb 1 4 as apple spared", "put `as` last"),
        ("wall 1 4 as low wall turn 30", "put `as` last"),
        ("batons 2", "batons is given twice"),
        ("star no-miss", "too many `star` lines"),
        ("idea at 0 2", "beyond the aim"),
        ("wind 1 2 3", "should end before `3`"),
    ];
    let changed = [
        ("Owl's Perch", "The Longest Name of All", 1, "too long: 23 letters, of 16"),
        ("Owl's Perch", "Señor", 1, "missing glyph 'Ñ'"),
        ("within 2", "within 4", 7, "must be from 1 to 3"),
        ("within 2", "fell all", 7, "given twice"),
        ("within 2", "through stump", 7, "no opening"),
        ("within 2", "spare far kubb", 7, "is a target"),
        ("last far kubb", "last kubb", 8, "`kubb` means 3 things"),
        ("last far kubb", "bank wall", 8, "unknown word `wall`: write stump"),
        ("star last far kubb", "#", 8, "2 `star` lines"),
        ("batons 3", "", 8, "no `batons` line"),
    ];
    let added = added.map(|(line, cause)| (format!("{PERCH}{line}"), 9, cause));
    let changed = changed.map(|(old, new, line, cause)| (PERCH.replace(old, new), line, cause));
    for (text, line, cause) in added.into_iter().chain(changed) {
        let error = format!("{:#}", parse(&text).expect_err(cause));
        assert!(error.starts_with(&format!("{PATH}:{line}: ")) && error.contains(cause), "{error}");
    }
}

#[test]
fn a_file_means_the_same_however_it_is_saved() {
    let plain = compile_files(&[("01-perch.txt", PERCH.as_bytes())]).unwrap();
    let utf16 = format!("\u{feff}{PERCH}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}{PERCH}"),
        PERCH.replace('\n', "\r\n"),
        PERCH.replace('\n', " # so\r"),
        PERCH.replace(' ', "\t "),
        PERCH.replace(' ', "\u{a0}").replace('-', "−"),
        PERCH.replace("Owl's Perch", "“Owl’s Perch”").replace("kubb", "Kubb"),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(compile_files(&[("1-Perch.TXT", &bytes), (".DS_Store", b"")]).unwrap(), plain);
    }
}

#[test]
fn a_file_in_another_encoding_is_refused_at_its_line() {
    let bytes = [PERCH.as_bytes(), b"# caf\xe9"].concat();
    let error = format!("{:#}", compile_files(&[("01-perch.txt", &bytes)]).unwrap_err());
    assert!(error.starts_with(&format!("{PATH}:9: not UTF-8")), "{error}");
}

#[test]
fn an_id_is_plain_and_its_own() {
    for (name, cause) in [
        ("2-perch.txt", "duplicate id: assets/puzzles/1-one/1-perch.txt"),
        ("2-blasting.txt", "the id of a drill"),
        ("2-my puzzle.txt", "only a to z"),
        ("2-perch.toml", "NUMBER-ID.txt"),
    ] {
        let files = ["1-perch.txt", name].map(|name| (name, PERCH.as_bytes()));
        let error = format!("{:#}", compile_files(&files).unwrap_err());
        assert!(error.starts_with(&format!("assets/puzzles/1-one/{name}: ")), "{error}");
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_new_solution_replaces_the_old_and_nothing_else() {
    let throw = |x| WrittenThrow { from: Some(x), at: [x, 5.5], loft: Some(WrittenLoft::High) };
    let text = with_solution(&with_solution(PERCH, &[throw(1.0); 2]), &[throw(-0.5)]);
    assert_eq!(text, format!("{PERCH}\nthrow from -0.50 at -0.50 5.50 loft high\n"));
    assert_eq!(parse(&text).unwrap().solution, [throw(-0.5)]);
}
