//! What a flash cart, a multiboot sender or another emulator may do differently from mGBA.

use crate::Gba;

/// Addresses and halfwords, in the order of writing.
const BUSY_REGISTERS: [(u32, u16); 17] = [
    // The display: a bitmap mode behind a window, in mosaic, with every interrupt.
    (0x000, 0x64C3),
    (0x004, 0x0038),
    (0x04C, 0xFFFF),
    // A tone.
    (0x084, 0x0080),
    (0x080, 0xFF77),
    (0x062, 0xF080),
    (0x064, 0x8400),
    // DMA 3 scribbles on the heap at each VBlank.
    (0x0D6, 0x0800),
    (0x0DA, 0x0203),
    (0x0DC, 0x4000),
    (0x0DE, 0x9260),
    // Timers, and the buttons, that interrupt.
    (0x10A, 0x00C0),
    (0x10E, 0x00C0),
    (0x132, 0x43FF),
    // The link port drives its lines.
    (0x134, 0x80F0),
    // The save chip at the shortest waits, and every interrupt enabled.
    (0x204, 0x0002),
    (0x200, 0x3FFF),
];

impl Gba {
    /// Has the program begin with this CPSR, no stack, and the hardware busy. Call it before the first frame.
    pub fn start_unprepared(&mut self, cpsr: u32) {
        while self.core.register(15) < 0x0200_0000 {
            self.step();
        }
        self.core.set_register(c"cpsr", cpsr);
        self.core.set_register(c"sp", 0);
        for (offset, value) in BUSY_REGISTERS {
            self.write(0x0400_0000 + offset, &value.to_le_bytes());
        }
    }

    /// Leaves mGBA's debug handshake unanswered, as a console does. Nothing is logged from then on.
    pub fn hide_debug_port(&mut self) {
        self.core.wiring().hides_debug_port = true;
    }

    /// Makes the cartridge's data read wrongly at the speed of retail games.
    pub fn slow_rom_down(&mut self) {
        self.core.wiring().has_slow_rom = true;
    }
}
