//! The small formats: `.pk1`, `.pk2`, `.pk3` and the packed progress.
#![no_main]

use libfuzzer_sys::fuzz_target;
use pokemon::{Language, Pk3};
use rules::Progress;

const CHECKSUM: usize = 28;
const SUMMED: usize = 32;

fuzz_target!(|bytes: &[u8]| {
    for language in Language::WESTERN {
        if let Some(old) = save::gen2::read_pk2(bytes, language) {
            frontier_fuzz::examine_old(&old);
        }
        if let Some(old) = save::gen1::read_pk1(bytes, language) {
            frontier_fuzz::examine_old(&old.time_capsule());
        }
    }
    if let Some(mut record) = bytes.first_chunk::<{ Pk3::SIZE }>().copied() {
        let halves = record[SUMMED..].as_chunks().0.iter();
        let sum = halves.fold(0, |sum: u16, half| {
            sum.wrapping_add(u16::from_le_bytes(*half))
        });
        record[CHECKSUM..CHECKSUM + 2].copy_from_slice(&sum.to_le_bytes());
        if let Ok(new) = Pk3::from_file(&record) {
            frontier_fuzz::examine_new(&new);
            assert_eq!(Pk3::from_stored(&new.to_stored()), Ok(new));
        }
    }
    if let Ok(progress) = Progress::decode(bytes) {
        let mut packed = [0; Progress::MAX_LEN];
        let length = progress.encode(&mut packed);
        assert_eq!(Progress::decode(&packed[..length]), Ok(progress));
    }
});
