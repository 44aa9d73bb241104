//! A quick way into mGBA's log, for the text that every screen draws. `agb::println!` would take a
//! sixth of a full page's time.

use super::register::Register;

// SAFETY: mGBA's two debug registers. A console has nothing there.
const HANDSHAKE: Register<u16> = unsafe { Register::at(0x04FF_F780) };
// SAFETY: as above.
const SEND: Register<u16> = unsafe { Register::at(0x04FF_F700) };
const AS_INFO: u16 = 0x103;

const BUFFER: *mut u8 = 0x04FF_F600 as *mut u8;
const CAPACITY: usize = 256;

/// Does nothing on a console.
pub fn text(text: &str) {
    const PREFIX: &[u8] = b"text ";
    if PREFIX.len() + text.len() > CAPACITY {
        return agb::println!("text {text}");
    }
    HANDSHAKE.write(0xC0DE);
    if HANDSHAKE.read() != 0x1DEA {
        return;
    }
    let mut next = BUFFER;
    for part in [PREFIX, text.as_bytes()] {
        for &byte in part {
            // SAFETY: mGBA has answered, so its buffer is there, and the line fits in it.
            unsafe {
                next.write_volatile(byte);
                next = next.add(1);
            }
        }
    }
    SEND.write(AS_INFO);
}
