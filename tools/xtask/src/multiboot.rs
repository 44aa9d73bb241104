//! Lays out the multiboot image: what stays in EWRAM, then the sections that `src/device/start.s` unpacks elsewhere.

use std::ops::Range;

use anyhow::{Context, Result, ensure};
use elf::{ElfBytes, abi::SHF_ALLOC, endian::LittleEndian};

use crate::lz77;

const EWRAM: Range<u64> = 0x0200_0000..0x0204_0000;
/// The image must end before the parcel of Pokémon that lies at the end of EWRAM.
const LARGEST_IMAGE: usize = 248 * 1024;

/// The image of a program that was linked by `gba-mb.ld`, with its header still blank.
pub fn image(elf: &[u8]) -> Result<Vec<u8>> {
    let elf = ElfBytes::<LittleEndian>::minimal_parse(elf)?;
    let (mut image, mut packed) = (Vec::new(), Vec::new());
    for section in elf.section_headers().context("no sections")? {
        if section.sh_flags & u64::from(SHF_ALLOC) == 0 {
            continue;
        }
        let (bytes, _) = elf.section_data(&section)?;
        if EWRAM.contains(&section.sh_addr) {
            image.resize(usize::try_from(section.sh_addr - EWRAM.start)?, 0);
            image.extend(bytes);
        } else if !bytes.is_empty() {
            let stream = lz77::pack(bytes);
            packed.extend(u32::try_from(section.sh_addr)?.to_le_bytes());
            packed.extend(u32::try_from(stream.len())?.to_le_bytes());
            packed.extend(stream);
        }
    }
    image.extend(packed);
    image.extend([0; 4]);
    // The BIOS takes an image in blocks of 16 bytes.
    image.resize(image.len().next_multiple_of(16), 0);
    ensure!(image.len() <= LARGEST_IMAGE, "the image is too large");
    Ok(image)
}

/// How much the program may still grow before its heap has too little room.
pub fn free_bytes(elf: &[u8]) -> Result<u64> {
    let elf = ElfBytes::<LittleEndian>::minimal_parse(elf)?;
    let (symbols, names) = elf.symbol_table()?.context("no symbols")?;
    let mut symbols = symbols.into_iter();
    let free = symbols.find(|symbol| matches!(names.get(symbol.st_name as _), Ok("__free_bytes")));
    Ok(free.context("gba-mb.ld names no __free_bytes")?.st_value)
}
