//! Packs data for the BIOS's LZ77UnCompVram. The format is from GBATEK.

use std::ops::RangeInclusive;

const LENGTHS: RangeInclusive<usize> = 3..=18;
/// Video memory is written in halfwords, so the byte just before is not there to be copied yet.
const DISTANCES: RangeInclusive<usize> = 2..=4096;

/// The stream, with its header, padded to whole words.
pub fn pack(data: &[u8]) -> Vec<u8> {
    let mut stream = ((data.len() as u32) << 8 | 0x10).to_le_bytes().to_vec();
    let mut at = 0;
    while at < data.len() {
        let flags = stream.len();
        stream.push(0);
        for bit in (0..8).rev() {
            if let Some((length, distance)) = longest_match(data, at) {
                let code = (length - LENGTHS.start()) << 12 | (distance - 1);
                stream[flags] |= 1 << bit;
                stream.extend((code as u16).to_be_bytes());
                at += length;
            } else if let Some(&byte) = data.get(at) {
                stream.push(byte);
                at += 1;
            }
        }
    }
    stream.resize(stream.len().next_multiple_of(4), 0);
    stream
}

/// As a length and a distance.
fn longest_match(data: &[u8], at: usize) -> Option<(usize, usize)> {
    let length = |distance: usize| {
        let pairs = data[at..].iter().zip(&data[at - distance..]);
        pairs
            .take(*LENGTHS.end())
            .take_while(|(a, b)| a == b)
            .count()
    };
    DISTANCES
        .take_while(|&distance| distance <= at)
        .map(|distance| (length(distance), distance))
        .filter(|(length, _)| LENGTHS.contains(length))
        .max()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_never_copies_the_byte_just_before() {
        let stream = [0x10, 8, 0, 0, 0b0010_0000, 7, 7, 0x30, 0x01, 0, 0, 0];
        assert_eq!(pack(&[7; 8]), stream);
    }
}
