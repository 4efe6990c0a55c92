use super::*;

const EIGHTH: TuneTicks = WHOLE_NOTE / 8;

fn notes(metre: &str, key: &str, body: &str) -> Vec<Note> {
    parse(&format!("X:1\nM:{metre}\nQ:1/4=100\nK:{key}\n{body}")).unwrap().parts.remove(0)
}

fn pitches(key: &str, body: &str) -> Vec<Semitones> {
    notes("none", key, body).into_iter().flat_map(|note| note.pitches).collect()
}

#[test]
fn a_key_and_the_accidentals_of_a_bar_set_the_pitch() {
    assert_eq!(pitches("D", "G, F c c'"), [55.0, 66.0, 73.0, 85.0]);
    assert_eq!(pitches("Gm", "B e ^f f F | f"), [70.0, 75.0, 78.0, 78.0, 65.0, 77.0]);
    assert_eq!(pitches("Ador", "f =f ^/c [Ae]"), [78.0, 77.0, 72.5, 76.0, 69.0]);
    let above: Vec<_> = notes("none", "Dm", "A e ^c d").iter().map(|it| it.neighbour).collect();
    assert_eq!(above, [70.0, 77.0, 74.0, 76.0]);
}

#[test]
fn lengths_dots_and_triplets_are_counted() {
    let written = notes("none", "C", "A3 A/ z3/2 A>A A<A (3AAA [A2e2] [Ae]2");
    let sixths: Vec<_> = written.iter().map(|note| note.length * 6 / EIGHTH).collect();
    assert_eq!(sixths, [18, 3, 9, 9, 3, 3, 9, 4, 4, 4, 12, 12]);
}

#[test]
fn repeats_take_the_first_ending_and_then_the_second() {
    let played = pitches("C", "C |: D |1 E :|2 F |: G :: A :|");
    assert_eq!(played, pitches("C", "C D E D F G G A A"));
}

#[test]
fn marks_belong_to_the_next_note_and_dynamics_last() {
    let written = notes("3/4", "C", "!p! ({B}A TB) .c- c \"^pizz.\" d e |");
    let slurred: Vec<_> = written.iter().map(|note| note.is_slurred).collect();
    assert_eq!(slurred, [false, true, false, true, false, false]);
    assert_eq!((&written[0].graces, written[1].ornament), (&vec![71.0], Some(Ornament::Trill)));
    assert!(written[2].is_staccato && !written[3].is_staccato && !written[3].is_plucked);
    assert!(written[5].is_plucked && written[5].decibels < 0.0);
}

#[test]
fn a_file_from_windows_reads_the_same() {
    let text = "X:1\nM:2/4\nQ:1/4=100\n%%room 2\nK:D\nAB cd | % a remark\n";
    let windows = format!("\u{feff}{}", text.replace('\n', " \r\n"));
    assert_eq!(parse(&windows).unwrap().parts, parse(text).unwrap().parts);
}

#[test]
fn a_slip_is_refused_with_its_place_and_cause() {
    for (body, cause) in [
        ("A4 | A3 |", "voice 1: bar 2 is 3 long, but a full bar is 4"),
        ("A2 H2", "line 4: at `H2`: this is not a note"),
        ("A2 Å2", "this is not a note"),
        ("A0", "a length is from 1 to 255"),
        ("A/7", "too fine to count"),
        ("F,4", "a fiddle reaches only"),
        ("(A4", "a slur is never closed"),
        ("[DAd]4", "one string or two"),
        ("{AB A4", "the `}` is missing"),
        ("!ff! A4", "`!ff!` is not a mark"),
        ("V:1\nA4 :|\nV:2\nA4 |", "voice 2: its bars and repeats do not match"),
        ("A4\nQ:1/4=90", "one metre and tempo"),
        ("M:3/0", "write a metre as 3/4"),
        ("K:H", "`H` is not a key"),
        ("%%stamp 3\nA4", "a beat that the metre lacks"),
        ("%%beets 1", "`%%beets` is none of"),
        ("%%room nan", "`room` is NaN"),
        ("z4", "there are no notes"),
    ] {
        let error = format!("{:#}", parse(&format!("M:2/4\nQ:1/4=99\nK:C\n{body}")).unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}
