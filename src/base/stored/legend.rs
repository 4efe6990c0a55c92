//! Puts the code's names to stored bytes, so that tests can hold released saves to their meaning.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use minicbor::data::Type;

use super::{Blank, Decoder, Encoder, Stored, length, to_bytes};

/// What [`stored!`](super::macros::stored) says of the value that it is about to store.
#[derive(Clone, Copy)]
pub enum StoredShape {
    Struct { name: &'static str, fields: &'static [&'static str], blank: fn() -> Vec<u8> },
    Variant { name: &'static str, variant: &'static str, all: &'static [&'static str] },
}

thread_local! {
    /// By position in the bytes, while a value is being described.
    static SHAPES: RefCell<Option<BTreeMap<usize, StoredShape>>> = const { RefCell::new(None) };
}

pub fn note(out: &Encoder, shape: StoredShape) {
    let at = out.writer().position();
    SHAPES.with_borrow_mut(|shapes| shapes.as_mut().map(|shapes| shapes.insert(at, shape)));
}

pub fn blank_bytes<T: Stored + Blank>() -> Vec<u8> {
    bytes_of(&T::BLANK)
}

pub fn bytes_of(value: &dyn Stored) -> Vec<u8> {
    let mut bytes = vec![0; 1 << 17];
    let length = to_bytes(value, &mut bytes).unwrap();
    bytes[..length].to_vec()
}

/// Values by name, and how much of the format they put to the test.
#[derive(Default)]
pub struct Legend {
    /// For each struct's path, the values of those fields that hold no struct themselves.
    pub values: Vec<(String, Vec<(String, String)>)>,
    /// Of the types met: each variant, each field other than blank, and each pair of fields unlike.
    pub cases: BTreeSet<String>,
    pub cases_met: BTreeSet<String>,
    pub types: BTreeSet<&'static str>,
    blanks: BTreeMap<&'static str, Vec<Vec<u8>>>,
    shapes: BTreeMap<usize, StoredShape>,
}

impl Legend {
    pub fn add(&mut self, path: &str, value: &dyn Stored) {
        SHAPES.set(Some(BTreeMap::new()));
        let bytes = bytes_of(value);
        self.shapes = SHAPES.take().unwrap();
        if let Some(text) = self.read(path, &mut Decoder::new(&bytes)) {
            self.say(path, "is", text);
        }
    }

    pub fn say(&mut self, path: &str, name: &str, value: impl ToString) {
        self.values.push((path.into(), vec![(name.into(), value.to_string())]));
    }

    fn case(&mut self, case: String, is_met: bool) {
        if is_met {
            self.cases_met.insert(case.clone());
        }
        self.cases.insert(case);
    }

    /// Gives the value in words, unless it holds a struct, which gets a path of its own.
    fn read(&mut self, path: &str, from: &mut Decoder) -> Option<String> {
        match (self.shapes.get(&from.position()).copied(), from.datatype().unwrap()) {
            (Some(StoredShape::Struct { name, fields, blank }), _) => {
                self.weigh_fields(name, fields, blank, &field_bytes(from.clone()));
                self.read_map(path, fields, from)
            }
            (Some(StoredShape::Variant { name, variant, all }), _) => {
                self.types.insert(name);
                all.iter().for_each(|it| self.case(format!("{name}::{it}"), *it == variant));
                let count = super::open_variant(from).unwrap().1;
                let items = self.read_items(&format!("{path}.{variant}"), count, from);
                if count > 0 {
                    let is_blank = ["0", "0e0", "null"].map(Some).contains(&items.as_deref());
                    self.case(format!("{name}::{variant}'s fields"), !is_blank);
                }
                Some(match items {
                    Some(items) if count > 0 => format!("{variant}({items})"),
                    _ => variant.into(),
                })
            }
            (None, Type::Map) => self.read_map(path, &[], from),
            (None, Type::Array) => {
                let count = length(from).unwrap();
                self.read_items(path, count, from).map(|items| format!("[{items}]"))
            }
            (None, Type::Null) => from.null().map(|()| "null".into()).ok(),
            (None, Type::Bool) => Some(from.bool().unwrap().to_string()),
            (None, Type::F32) => Some(format!("{:e}", from.f32().unwrap())),
            (None, Type::String) => Some(format!("{:?}", from.str().unwrap())),
            (None, Type::Bytes) => {
                Some(from.bytes().unwrap().iter().map(|byte| format!("{byte:02x}")).collect())
            }
            (None, _) => Some(from.i64().unwrap().to_string()),
        }
    }

    fn read_items(&mut self, path: &str, count: usize, from: &mut Decoder) -> Option<String> {
        let items: Vec<_> = (0..count).map(|at| self.read(&format!("{path}.{at}"), from)).collect();
        if items.iter().all(Option::is_some) {
            return Some(items.into_iter().flatten().collect::<Vec<_>>().join(" "));
        }
        let plain =
            items.into_iter().enumerate().filter_map(|(at, it)| Some((at.to_string(), it?)));
        self.values.push((path.into(), plain.collect()));
        None
    }

    /// A field with no name goes by its number.
    fn read_map(&mut self, path: &str, names: &[&str], from: &mut Decoder) -> Option<String> {
        let place = self.values.len();
        self.values.push((path.into(), Vec::new()));
        for at in 0..from.map().unwrap().unwrap() as usize {
            let number = from.u8().unwrap();
            let name = names.get(at).map_or(number.to_string(), |name| name.to_string());
            if let Some(text) = self.read(&format!("{path}.{name}"), from) {
                self.values[place].1.push((name, text));
            }
        }
        None
    }

    fn weigh_fields(
        &mut self,
        name: &'static str,
        fields: &[&str],
        blank: fn() -> Vec<u8>,
        bytes: &[Vec<u8>],
    ) {
        self.types.insert(name);
        let blanks = self.blanks.entry(name).or_insert_with(|| field_bytes(Decoder::new(&blank())));
        let is_set: Vec<_> = bytes.iter().zip(&*blanks).map(|(now, blank)| now != blank).collect();
        for (at, field) in fields.iter().enumerate() {
            self.case(format!("{name}.{field}"), is_set[at]);
            // Otherwise the two could swap numbers unnoticed.
            for (other, its_bytes) in fields[..at].iter().zip(bytes) {
                self.case(format!("{name}.{other} unlike {field}"), *its_bytes != bytes[at]);
            }
        }
    }
}

/// Of the map that comes next.
fn field_bytes(mut from: Decoder) -> Vec<Vec<u8>> {
    let count = from.map().unwrap().unwrap();
    let mut next = || {
        let start = from.u8().map(|_| from.position()).unwrap();
        // A blank place has no bytes at all for its match.
        _ = from.skip();
        from.input()[start..from.position()].to_vec()
    };
    (0..count).map(|_| next()).collect()
}
