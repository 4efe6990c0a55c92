//! One Mach-O file for both kinds of Mac, as Apple's `lipo` writes it.

const MAGIC: u32 = 0xcafe_babe;
/// Each library starts on a page, and Apple silicon's are 16 KB.
const PAGE_BITS: u32 = 14;

pub fn join(libraries: &[Vec<u8>]) -> Vec<u8> {
    if let [only] = libraries {
        return only.clone();
    }
    let mut header = vec![MAGIC, libraries.len() as u32];
    let mut file = vec![0; 1 << PAGE_BITS];
    for library in libraries {
        file.resize(file.len().next_multiple_of(1 << PAGE_BITS), 0);
        // The CPU's type and subtype follow a library's own magic number.
        let cpu = library.as_chunks().0.iter().skip(1).take(2);
        header.extend(cpu.map(|&word| u32::from_le_bytes(word)));
        header.extend([file.len() as u32, library.len() as u32, PAGE_BITS]);
        file.extend(library);
    }
    let header: Vec<_> = header.into_iter().flat_map(u32::to_be_bytes).collect();
    file[..header.len()].copy_from_slice(&header);
    file
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_library_is_listed_by_its_cpu_and_starts_on_a_page() {
        let library = |cpu: u32, subtype: u32, size| {
            let mut bytes = [0xfeed_facf, cpu, subtype].map(u32::to_le_bytes).concat();
            bytes.resize(size, 7);
            bytes
        };
        let libraries = [library(0x0100_0007, 3, 0x4001), library(0x0100_000c, 0, 20)];
        let file = join(&libraries);
        let words: Vec<_> = file.as_chunks().0.iter().map(|&it| u32::from_be_bytes(it)).collect();
        assert_eq!(words[..2], [0xcafe_babe, 2]);
        assert_eq!(words[2..7], [0x0100_0007, 3, 0x4000, 0x4001, 14]);
        assert_eq!(words[7..12], [0x0100_000c, 0, 0xc000, 20, 14]);
        assert!(file[0x4000..0x8001] == libraries[0] && file[0xc000..] == libraries[1]);
    }
}
