//! As much of the Thumb-2 encoding as it takes to count instructions and to spot doubles.

/// One instruction. `second` is the other half of a 32-bit one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    pub offset: usize,
    first: u16,
    second: Option<u16>,
}

pub fn instructions(code: &[u8]) -> impl Iterator<Item = Instruction> {
    let mut halves = code.as_chunks().0.iter().map(|&half| u16::from_le_bytes(half)).enumerate();
    std::iter::from_fn(move || {
        let (index, first) = halves.next()?;
        let second = if first >= 0xe800 { Some(halves.next()?.1) } else { None };
        Some(Instruction { offset: 2 * index, first, second })
    })
}

impl Instruction {
    /// Loads, stores and moves to core registers of a double work on every FPU; arithmetic does not.
    pub fn needs_double_precision(self) -> bool {
        let Some(second) = self.second else { return false };
        let works_on_doubles = self.first & 0xef00 == 0xee00 && second & 0x0f10 == 0x0b00;
        let widens_a_single = self.first & 0xffbf == 0xeeb7 && second & 0x0fd0 == 0x0ac0;
        works_on_doubles || widens_a_single
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_arithmetic_on_doubles_is_spotted() {
        for (name, halves, is_double) in [
            ("vadd.f64", [0xee30u16, 0x0b01], true),
            ("vcvt.f64.f32", [0xeeb7, 0x0ac0], true),
            ("vcvt.f32.f64", [0xeeb7, 0x0bc0], true),
            ("vmaxnm.f64", [0xfe80, 0x0b01], true),
            ("vadd.f32", [0xee30, 0x0a20], false),
            ("vmov.f32 #1.0", [0xeeb7, 0x0a00], false),
            ("vpush {d8}", [0xed2d, 0x8b02], false),
            ("vmov r0, r1, d0", [0xec51, 0x0b10], false),
        ] {
            // After a 16-bit `nop`.
            let code = [0xbf00, halves[0], halves[1]].map(u16::to_le_bytes).concat();
            let found: Vec<_> =
                instructions(&code).map(|it| (it.offset, it.needs_double_precision())).collect();
            assert_eq!(found, [(0, false), (2, is_double)], "{name}");
        }
    }
}
