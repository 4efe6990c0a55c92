//! Where the pieces lay before a throw, to the bit and in few bytes.
//!
//! A pose is seven floats. Each piece has its index, a byte with a bit for each float that differs
//! from the last piece's, and then those floats. Kubbs on a baseline differ in one.

use heapless::Vec;

use crate::base::space::{self, Point};
use crate::base::stored::{self, Blank, Decoder, Encoder, Loaded, Malformed, Stored, Written};
use crate::world::pieces::{Layout, PIECES, Piece, Pose};

const FLOATS: usize = 7;
/// Every piece but the one thrown, with nothing alike.
pub const LONGEST_LAY: usize = (PIECES - 1) * (2 + 4 * FLOATS);
/// No piece gets this many metres from the pitch.
const FARTHEST: f32 = 200.0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lay(Vec<u8, LONGEST_LAY>);

impl Lay {
    /// Of all but the `thrown` piece.
    pub fn set(&mut self, layout: &Layout, thrown: Piece) {
        self.0.clear();
        let mut last = [0; FLOATS];
        for (piece, Pose { centre, rotation }) in layout.placed().filter(|it| it.0 != thrown) {
            let floats =
                [centre.x, centre.y, centre.z, rotation.i, rotation.j, rotation.k, rotation.r];
            let now = floats.map(f32::to_bits);
            let changed = (0..FLOATS).filter(|&float| now[float] != last[float]);
            let mask = changed.clone().fold(0, |mask, float| mask | 1 << float);
            self.0.extend([piece.index() as u8, mask]);
            self.0.extend(changed.flat_map(|float| now[float].to_le_bytes()));
            last = now;
        }
    }

    pub fn bytes(&self) -> usize {
        self.0.len()
    }

    /// Empties `layout`, and puts the pieces on it.
    pub fn lay_out(&self, layout: &mut Layout) {
        *layout = Layout::EMPTY;
        // Bytes that do not read were refused when they were loaded.
        _ = self.read(&mut |piece, pose| layout[piece] = Some(pose));
    }

    fn read(&self, place: &mut dyn FnMut(Piece, Pose)) -> Loaded {
        let (mut rest, mut floats) = (self.0.as_slice(), [0.0; FLOATS]);
        while let [index, mask, after @ ..] = rest {
            rest = after;
            for float in (0..FLOATS).filter(|float| mask >> float & 1 == 1) {
                let (bytes, after) = rest.split_first_chunk().ok_or(Malformed)?;
                (floats[float], rest) = (f32::from_le_bytes(*bytes), after);
            }
            let [x, y, z, i, j, k, r] = floats;
            let pose =
                Pose { centre: Point::new(x, y, z), rotation: space::quaternion(i, j, k, r) };
            stored::require([x, y, z].iter().all(|metres| metres.abs() <= FARTHEST))?;
            stored::require((pose.rotation.square_norm() - 1.0).abs() < 0.01)?;
            place(Piece::from_index(usize::from(*index)).ok_or(Malformed)?, pose);
        }
        stored::require(rest.is_empty())
    }
}

impl Blank for Lay {
    const BLANK: Self = Self(Vec::new());
}

/// As a string of bytes, which costs a save no more than a copy.
impl Stored for Lay {
    fn store(&self, out: &mut Encoder) -> Written {
        Ok(out.bytes(&self.0).map(drop)?)
    }

    fn load(&mut self, from: &mut Decoder) -> Loaded {
        self.0.clear();
        self.0.extend_from_slice(from.bytes()?).or(Err(Malformed))?;
        self.read(&mut |_, _| {})
    }
}
