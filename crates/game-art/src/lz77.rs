//! The GBA BIOS's LZ77, as GBATEK describes it.

use crate::{Error, Part};
use alloc::vec::Vec;

const DAMAGED: Error = Error::Damaged(Part::Pictures);

/// Unpacks the stream that `bytes` start with, which must give one of these sizes.
pub fn decompress(bytes: &[u8], sizes: &[usize]) -> Result<Vec<u8>, Error> {
    let mut bytes = bytes.iter().map(|&byte| usize::from(byte));
    let mut next = || bytes.next().ok_or(Error::CutOff);
    let (kind, size) = (next()?, next()? | next()? << 8 | next()? << 16);
    if kind != 0x10 || !sizes.contains(&size) {
        return Err(DAMAGED);
    }
    let mut out = Vec::with_capacity(size);
    let (mut flags, mut flag) = (0, 0);
    while out.len() < size {
        if flag == 0 {
            (flags, flag) = (next()?, 0x80);
        }
        if flags & flag == 0 {
            out.push(next()? as u8);
        } else {
            let copy = next()? << 8 | next()?;
            let from = out.len().checked_sub((copy & 0xFFF) + 1).ok_or(DAMAGED)?;
            for at in from..from + (copy >> 12) + 3 {
                out.push(out[at]);
            }
        }
        flag >>= 1;
    }
    (out.len() == size).then_some(out).ok_or(DAMAGED)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_may_overlap_what_it_writes() {
        let stream = [0x10, 8, 0, 0, 0b0010_0000, 1, 2, 0x20, 1, 9];
        assert_eq!(decompress(&stream, &[8]).unwrap(), [1, 2, 1, 2, 1, 2, 1, 9]);
        assert_eq!(decompress(&stream[..9], &[8]), Err(Error::CutOff));
        for (at, wrong) in [(0, 0x11), (1, 9), (7, 0x40), (8, 2)] {
            let mut stream = stream;
            stream[at] = wrong;
            assert_eq!(decompress(&stream, &[8]), Err(DAMAGED), "byte {at}");
        }
    }
}
