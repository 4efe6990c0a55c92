use super::*;
use crate::base::space::{Rotation, Spot};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    Dot,
    Line(u16),
    Ring { filled: bool },
}

#[derive(Debug, PartialEq)]
struct Sample {
    count: u8,
    shapes: heapless::Vec<Shape, 3>,
    name: heapless::String<4>,
    size: Option<f32>,
    scratch: u8,
}

stored!(enum Shape { 0 => Dot, 1 => Line(length), 7 => Ring { filled } });
stored!(struct Sample { count in 1..=5, shapes, name, size; scratch = 9 }
    if |sample| sample.shapes.len() <= sample.count.into());

const SAMPLE: [u8; 17] = [3, 3, 0, 1, 2, 1, 7, 1, 3, 0xc3, 0x85, b'K', 1, 0, 0, 0xc0, 0x3f];

fn load<T: Stored>(bytes: &[u8]) -> Result<T, Malformed> {
    let mut from = Reader::new(bytes);
    let value = from.value()?;
    from.finish().and(Ok(value))
}

#[test]
fn the_layout_is_the_documented_one() {
    let sample: Sample = load(&SAMPLE).unwrap();
    assert_eq!(sample.shapes, [Shape::Dot, Shape::Line(258), Shape::Ring { filled: true }]);
    assert_eq!((sample.name.as_str(), sample.size, sample.scratch), ("ÅK", Some(1.5), 9));
    for (room, written) in [(17, Some(17)), (16, None)] {
        let mut buffer = vec![0; room];
        let mut out = Writer::new(&mut buffer);
        sample.store(&mut out);
        assert_eq!(out.finish(), written);
        assert_eq!(buffer == SAMPLE, written.is_some());
    }
}

#[test]
fn impossible_values_are_refused() {
    let faults = [
        (0, 6, "a field out of range"),
        (0, 2, "a failed check"),
        (1, 4, "too many items"),
        (2, 2, "an unknown variant"),
        (7, 2, "a bool of 2"),
        (10, b'A', "bad UTF-8"),
        (11, b'\n', "a control character"),
        (16, 0x7f, "NaN"),
        (16, 0x7e, "a huge number"),
    ];
    for (at, byte, fault) in faults {
        let mut bytes = SAMPLE;
        bytes[at] = byte;
        assert_eq!(load::<Sample>(&bytes), Err(Malformed), "{fault}");
    }
    assert!((0..SAMPLE.len()).all(|length| load::<Sample>(&SAMPLE[..length]).is_err()));
    assert!(load::<u8>(&[1, 2]).is_err());
    assert!(load::<Rotation>(&[0; 16]).is_err());
    assert!(load::<Spot>(&[1e4f32.to_le_bytes(); 2].concat()).is_err());
}
