//! What `cargo pdx` wrote: the bundle, and the names in its ELF file.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use kubb_pack::pdx::{self, Files, Program};
use object::{Object, ObjectSection, ObjectSymbol, SymbolKind};

pub struct Bundle {
    pub(crate) files: Files,
    /// From the shipped `pdex.bin`. The ELF file lends only names and addresses.
    pub(crate) program: Program,
    pub(crate) code_size: u32,
    /// Sorted by offset.
    pub(crate) functions: Vec<Function>,
    pub(crate) frame_kind_at: u32,
    pub(crate) uncached_at: u32,
    pub(crate) folder: PathBuf,
}

pub(crate) struct Function {
    pub offset: u32,
    pub name: String,
}

impl Bundle {
    /// The folder in `KUBB_PDX`, or else `target/pdx`.
    pub fn output_folder() -> PathBuf {
        env::var_os("KUBB_PDX").map_or(crate::project_root().join("target/pdx"), Into::into)
    }

    pub fn last_built() -> Result<Self> {
        Self::open(&Self::output_folder()).context("cannot open the bundle that `cargo pdx` builds")
    }

    fn open(folder: &Path) -> Result<Self> {
        let root = folder.join("Kubb.pdx");
        let files = pdx::read_folder(&root)?;
        let program = Program::decode(files.get("pdex.bin").context("it has no pdex.bin")?)
            .context("pdex.bin")?;
        let elf = fs::read(folder.join("pdex.elf")).context("pdex.elf")?;
        ensure!(Program::from_elf(&elf)?.image == program.image, "pdex.elf is from another build");

        let elf = object::File::parse(&elf[..])?;
        let mut functions: Vec<_> = (elf.symbols())
            .filter(|symbol| symbol.kind() == SymbolKind::Text)
            .map(|symbol| Function { offset: symbol.address() as u32 & !1, name: name_of(&symbol) })
            .collect();
        functions.sort_by_key(|function| function.offset);
        let address_of = |name: &str| {
            let symbol = elf
                .symbols()
                .find(|symbol| name_of(symbol) == name)
                .with_context(|| format!("pdex.elf lacks {name}"));
            symbol.map(|symbol| symbol.address() as u32)
        };
        Ok(Self {
            code_size: elf.section_by_name(".text").context("no .text")?.size() as u32,
            frame_kind_at: address_of("kubb::playdate::FRAME_KIND")?,
            uncached_at: address_of("kubb::playdate::UNCACHED")?,
            folder: root,
            files,
            program,
            functions,
        })
    }

    /// The bytes that its code and statics take once loaded.
    pub fn memory_size(&self) -> u32 {
        self.program.memory_size
    }

    /// The index of the function that holds this offset into the code.
    pub(crate) fn function_at(&self, offset: u32) -> usize {
        self.functions.partition_point(|function| function.offset <= offset).saturating_sub(1)
    }
}

fn name_of(symbol: &object::Symbol) -> String {
    format!("{:#}", rustc_demangle::demangle(symbol.name().unwrap_or("?")))
}
