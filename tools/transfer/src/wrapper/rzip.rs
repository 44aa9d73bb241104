//! RetroArch's SaveRAM Compression: a header, then zlib streams, each after its length.

use anyhow::{Context, Result};
use miniz_oxide::deflate::{CompressionLevel, compress_to_vec_zlib};
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::{require_small, take_counted};

const MARK: &[u8] = b"#RZIPv\x01#";
/// What RetroArch puts in one stream.
const CHUNK_SIZE: u32 = 128 << 10;
const DAMAGED: &str = "This compressed RetroArch save is damaged or cut short. Copy it again, or save again in RetroArch.";

/// `None` if it is another kind of file.
pub fn unpack(file: &[u8]) -> Result<Option<Vec<u8>>> {
    let Some(rest) = file.strip_prefix(MARK) else {
        return Ok(None);
    };
    let after_chunk_size = rest.get(size_of_val(&CHUNK_SIZE)..).context(DAMAGED)?;
    let (length, mut streams) = after_chunk_size.split_first_chunk().context(DAMAGED)?;
    let length = require_small(u64::from_le_bytes(*length))?;
    let mut contents = Vec::new();
    while contents.len() < length {
        let stream = take_counted(&mut streams).context(DAMAGED)?;
        let chunk = decompress_to_vec_zlib_with_limit(stream, length - contents.len());
        let chunk = chunk.ok().filter(|chunk| !chunk.is_empty());
        contents.extend(chunk.context(DAMAGED)?);
    }
    Ok(Some(contents))
}

pub fn pack(contents: &[u8]) -> Vec<u8> {
    let length = contents.len() as u64;
    let mut file = [MARK, &CHUNK_SIZE.to_le_bytes(), &length.to_le_bytes()].concat();
    for chunk in contents.chunks(CHUNK_SIZE as usize) {
        let stream = compress_to_vec_zlib(chunk, CompressionLevel::DefaultLevel as u8);
        file.extend((stream.len() as u32).to_le_bytes());
        file.extend(stream);
    }
    file
}
