//! RetroArch's mark and any length, then streams of any bytes.
#![no_main]

use libfuzzer_sys::fuzz_target;

fuzz_target!(|input: (u32, Vec<Vec<u8>>)| {
    let (length, streams) = input;
    let mut file = b"#RZIPv\x01#\0\0\x02\0".to_vec();
    file.extend(u64::from(length).to_le_bytes());
    for stream in streams {
        file.extend((stream.len() as u32).to_le_bytes());
        file.extend(stream);
    }
    frontier_fuzz::examine_file(&file, None);
});
