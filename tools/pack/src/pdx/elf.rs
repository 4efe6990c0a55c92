//! From the linker's ELF to a [`Program`], refusing what would only fail on the device.

use anyhow::{Context, Result, bail, ensure};
use object::elf::{R_ARM_ABS32, R_ARM_TARGET1};
use object::read::elf::ElfFile32;
use object::{
    Architecture, LittleEndian, Object, ObjectSection, ObjectSegment, ObjectSymbol,
    RelocationFlags, RelocationTarget, SymbolKind,
};

use super::{Program, thumb};

type Elf<'a> = ElfFile32<'a, LittleEndian>;

/// Relocation types that hold a distance or nothing, and so stay right wherever the image lands:
/// NONE, REL32, THM_CALL, THM_PC8, THM_JUMP24, V4BX, PREL31, THM_MOVW_PREL_NC, THM_MOVT_PREL,
/// THM_JUMP19, THM_ALU_PREL_11_0, THM_PC12, THM_JUMP11 and THM_JUMP8.
const RELATIVE: [u32; 14] = [0, 3, 10, 11, 30, 40, 42, 49, 50, 51, 53, 54, 102, 103];

impl Program {
    pub fn from_elf(file: &[u8]) -> Result<Self> {
        let elf = Elf::parse(file).context("not a 32-bit ELF file")?;
        ensure!(elf.architecture() == Architecture::Arm, "not built for ARM");
        let [segment] = &elf.segments().collect::<Vec<_>>()[..] else {
            bail!("the device loads exactly one segment")
        };
        ensure!(segment.address() == 0, "not linked at address 0");
        ensure!(elf.entry() & 1 == 1, "its entry is not a Thumb function");
        let image = segment.data()?.to_vec();
        refuse_doubles(&elf, &image)?;
        let relocations = relocations(&elf)?;
        Ok(Self {
            image,
            memory_size: segment.size() as u32,
            entry: elf.entry() as u32,
            relocations,
        })
    }
}

fn relocations(elf: &Elf) -> Result<Vec<u32>> {
    let (mut offsets, mut seen_any) = (Vec::new(), false);
    let is_loaded = |section: &object::read::elf::ElfSection32<LittleEndian>| {
        section.elf_section_header().sh_flags.get(LittleEndian) & object::elf::SHF_ALLOC != 0
    };
    for section in elf.sections().filter(is_loaded) {
        for (offset, relocation) in section.relocations() {
            seen_any = true;
            let RelocationFlags::Elf { r_type } = relocation.flags() else { unreachable!() };
            let moves = match relocation.target() {
                RelocationTarget::Symbol(index) => elf.symbol_by_index(index)?.section_index(),
                _ => None,
            };
            if needs_patching(r_type, moves.is_some()).with_context(|| place(elf, offset))? {
                offsets.push(offset as u32);
            }
        }
    }
    ensure!(seen_any, "it has no relocation records: link with --emit-relocs, and do not strip");
    offsets.sort_unstable();
    Ok(offsets)
}

fn needs_patching(r_type: u32, target_moves: bool) -> Result<bool> {
    match r_type {
        R_ARM_ABS32 | R_ARM_TARGET1 => Ok(target_moves),
        _ if RELATIVE.contains(&r_type) => Ok(false),
        _ => bail!(
            "a relocation of type {r_type}, which the device's loader cannot patch: \
             the code was not compiled as position-independent"
        ),
    }
}

/// Code is told from the constants among it by the mapping symbols `$t` and `$d`.
fn refuse_doubles(elf: &Elf, image: &[u8]) -> Result<()> {
    let text = elf.section_by_name(".text").context("it has no .text section")?;
    let mut marks: Vec<(usize, bool)> = (elf.symbols())
        .filter(|symbol| symbol.section_index() == Some(text.index()))
        .filter_map(|symbol| match symbol.name().ok()?.split('.').next()? {
            "$t" => Some((symbol.address() as usize, true)),
            "$d" => Some((symbol.address() as usize, false)),
            _ => None,
        })
        .collect();
    ensure!(!marks.is_empty(), "it has no mapping symbols, so its code cannot be checked");
    marks.push(((text.address() + text.size()) as usize, false));
    marks.sort_unstable();
    for (&(start, is_code), &(end, _)) in marks.iter().zip(&marks[1..]) {
        let code = image.get(start..end).context("its code lies outside its segment")?;
        let double = thumb::instructions(code).find(|it| is_code && it.needs_double_precision());
        if let Some(double) = double {
            let place = place(elf, (start + double.offset) as u64);
            bail!("{place}: a double-precision instruction, which the Playdate's FPU lacks");
        }
    }
    Ok(())
}

fn place(elf: &Elf, address: u64) -> String {
    let owner = elf.symbols().find(|symbol| {
        let start = symbol.address() & !1;
        matches!(symbol.kind(), SymbolKind::Text | SymbolKind::Data)
            && (start..start + symbol.size()).contains(&address)
    });
    let name = owner.and_then(|symbol| symbol.name().ok()).unwrap_or("no symbol");
    format!("at {address:#x}, in {name}")
}
