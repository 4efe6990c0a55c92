//! Counts what the processor does, block by block and function by function.

use kubb_pack::pdx::thumb;

use crate::Bundle;
use crate::model::{Caches, Cost};

/// A run of instructions with no branch, as last seen at its address.
#[derive(Clone, Copy, Default)]
struct Block {
    bytes: u16,
    instructions: u16,
    function: u32,
}

pub(crate) struct Meter<'a> {
    bundle: &'a Bundle,
    /// By halfword of the code.
    blocks: Vec<Block>,
    caches: Option<(Caches<2>, Caches<4>)>,
    /// The index of the function that is running.
    pub function: usize,
    pub profile: CostProfile,
    pub instructions_in_call: u64,
}

impl<'a> Meter<'a> {
    pub fn new(bundle: &'a Bundle, models_caches: bool) -> Self {
        Self {
            bundle,
            blocks: vec![Block::default(); bundle.code_size as usize / 2],
            caches: models_caches.then(|| (Caches::new(), Caches::new())),
            function: 0,
            profile: CostProfile(vec![Cost::default(); bundle.functions.len()]),
            instructions_in_call: 0,
        }
    }

    pub fn run_block(&mut self, offset: u32, bytes: u32) {
        let block = &mut self.blocks[offset as usize / 2];
        if u32::from(block.bytes) != bytes {
            let code = &self.bundle.program.image[offset as usize..][..bytes as usize];
            *block = Block {
                bytes: bytes as u16,
                instructions: thumb::instructions(code).count() as u16,
                function: self.bundle.function_at(offset) as u32,
            };
        }
        self.function = block.function as usize;
        let cost = &mut self.profile.0[self.function];
        cost.instructions += u64::from(block.instructions);
        self.instructions_in_call += u64::from(block.instructions);
        if let Some((code_caches, _)) = &mut self.caches {
            code_caches.touch(offset, bytes, &mut cost.code_misses);
        }
    }

    pub fn touch_data(&mut self, offset: u32, bytes: u32) {
        if let Some((_, data_caches)) = &mut self.caches {
            data_caches.touch(offset, bytes, &mut self.profile.0[self.function].data_misses);
        }
    }
}

/// The cost of each function of a bundle, not counting those it calls.
#[derive(Clone, Debug, Default)]
pub struct CostProfile(Vec<Cost>);

impl CostProfile {
    pub fn total(&self) -> Cost {
        let mut total = Cost::default();
        self.0.iter().for_each(|&cost| total += cost);
        total
    }

    pub fn add(&mut self, other: &Self) {
        self.0.resize(self.0.len().max(other.0.len()), Cost::default());
        self.0.iter_mut().zip(&other.0).for_each(|(cost, &other)| *cost += other);
    }

    pub(crate) fn clear(&mut self) {
        self.0.fill(Cost::default());
    }

    /// The functions that ran, in the order of their addresses.
    pub fn by_name<'a>(&self, bundle: &'a Bundle) -> Vec<(&'a str, Cost)> {
        let names = bundle.functions.iter().map(|function| function.name.as_str());
        names.zip(self.0.iter().copied()).filter(|(_, cost)| cost.instructions > 0).collect()
    }
}
