use super::*;
use crate::base::space::{Rotation, Spot};
use crate::base::stored;

#[derive(Clone, Copy, Debug, PartialEq)]
enum TestFigure {
    Dot,
    Line(u16),
    Ring { filled: bool },
}

#[derive(Debug, PartialEq)]
struct TestValue {
    count: u8,
    figures: heapless::Vec<TestFigure, 3>,
    name: heapless::String<4>,
    size: Option<f32>,
    scratch: u8,
}

/// [`TestValue`] as a later release might define it.
#[derive(Debug, PartialEq)]
struct LaterSample {
    count: u8,
    marks: [u8; 2],
}

stored!(enum TestFigure { 0 => Dot, 1 => Line(length), 7 => Ring { filled } });
stored!(struct TestValue { 0: count in 1..=5, 1: figures, 2: name, 3: size; scratch = 9 }
    if |sample| sample.figures.len() <= sample.count.into());
stored!(struct LaterSample from (Self { count: 1, marks: [4, 5] }) { 0: count, 4: marks });

/// `{0: 3, 1: [0, [1, 258], [7, true]], 2: "ÅK", 3: 1.5}`
const SAMPLE: [u8; 25] = [
    0xa4, 0, 3, 1, 0x83, 0, 0x82, 1, 0x19, 1, 2, 0x82, 7, 0xf5, 2, 0x63, 0xc3, 0x85, b'K', 3, 0xfa,
    0x3f, 0xc0, 0, 0,
];

fn load<T: Stored + Blank>(bytes: &[u8]) -> Result<T, Malformed> {
    let mut value = T::BLANK;
    from_bytes(bytes, &mut value).and(Ok(value))
}

#[test]
fn the_layout_is_the_documented_one() {
    let sample: TestValue = load(&SAMPLE).unwrap();
    assert_eq!(
        sample.figures,
        [TestFigure::Dot, TestFigure::Line(258), TestFigure::Ring { filled: true }]
    );
    assert_eq!((sample.name.as_str(), sample.size, sample.scratch), ("ÅK", Some(1.5), 9));
    let mut buffer = [0; SAMPLE.len()];
    assert_eq!((to_bytes(&sample, &mut buffer), buffer), (Ok(SAMPLE.len()), SAMPLE));
    assert_eq!(to_bytes(&sample, &mut buffer[1..]), Err(NoRoom));
}

#[test]
fn a_type_can_gain_and_lose_fields_and_items() {
    assert_eq!(load(&SAMPLE), Ok(LaterSample { count: 3, marks: [4, 5] }));
    assert_eq!(load(&[0xa1, 4, 0x81, 8]), Ok(LaterSample { count: 1, marks: [8, 5] }));
    assert_eq!(load(&[0xa1, 4, 0x83, 1, 2, 3]), Ok(LaterSample { count: 1, marks: [1, 2] }));
    assert_eq!(load(&[1]), Ok(TestFigure::Line(0)));
    assert_eq!(load(&[0x82, 0, 0xf5]), Ok(TestFigure::Dot));
}

#[test]
fn impossible_values_are_refused() {
    let faults = [
        (2, 6, "a field out of range"),
        (2, 2, "a failed check"),
        (1, 9, "a missing field whose blank is out of range"),
        (4, 0x84, "too many items"),
        (5, 2, "an unknown variant"),
        (13, 1, "a number for a bool"),
        (17, b'A', "bad UTF-8"),
        (21, 0x7f, "NaN"),
        (21, 0x7e, "a huge number"),
    ];
    for (at, byte, fault) in faults {
        let mut bytes = SAMPLE;
        bytes[at] = byte;
        assert_eq!(load::<TestValue>(&bytes), Err(Malformed), "{fault}");
    }
    assert!((0..SAMPLE.len()).all(|length| load::<TestValue>(&SAMPLE[..length]).is_err()));
    assert!(load::<u8>(&[1, 2]).is_err());
    assert!(round_trip(&crate::base::space::quaternion(0.0, 0.0, 0.0, 0.0) as &Rotation).is_err());
    assert!(round_trip(&Spot::splat(1e4)).is_err());
}
