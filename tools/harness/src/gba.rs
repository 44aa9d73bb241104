//! The console: power, time, the slot, the link port and memory.

use std::{cell::RefCell, ops::Range, rc::Rc};

use cable::stand_in::GameBoy;
use tinyrand::{Rand, Seeded, Wyrand};

use crate::{
    Audio, Cartridge, Keys, Picture, Sprite,
    calls::Calls,
    mgba::{Core, Step},
    presses::Stopwatch,
    sprite,
};

const EWRAM: Range<u32> = 0x0200_0000..0x0204_0000;
/// Without its last 512 bytes, which the BIOS always clears.
const IWRAM: Range<u32> = 0x0300_0000..0x0300_7E00;
const VIDEO_MEMORY: [Range<u32>; 2] = [0x0500_0000..0x0500_0400, 0x0600_0000..0x0601_0000];

/// The other end of the link cable.
pub trait Cable {
    /// Swaps one byte, in a transfer that ends `micros` after the GBA was switched on.
    fn exchange(&mut self, sent: u8, micros: u64) -> u8;
}

impl<F: FnMut(u8, u64) -> u8> Cable for F {
    fn exchange(&mut self, sent: u8, micros: u64) -> u8 {
        self(sent, micros)
    }
}

impl Cable for GameBoy {
    fn exchange(&mut self, sent: u8, micros: u64) -> u8 {
        GameBoy::exchange(self, sent, micros)
    }
}

/// One line from the ROM's debug port, with its time since power-on.
#[derive(Clone, Debug)]
pub struct LogLine {
    pub frame: u32,
    pub cycle: u64,
    pub text: String,
}

/// An emulated Game Boy Advance.
pub struct Gba {
    pub(crate) core: Core,
    pub(crate) cartridge: Option<Cartridge>,
    multiboot: Option<Vec<u8>>,
    log: Vec<LogLine>,
    /// Searches for text start at this line of the log.
    pub(crate) text_start: usize,
    pub(crate) screen: String,
    recording: Option<Audio>,
    pub(crate) calls: Option<Calls>,
    held: Keys,
    pub(crate) stopwatch: Option<Stopwatch>,
}

impl Gba {
    /// Switches on with the shipped ROM and a blank flash chip.
    pub fn boot() -> Self {
        Self::with_cartridge(Cartridge::shipped())
    }

    /// Switches on with the shipped ROM and `save` in its flash.
    pub fn boot_with_save(save: &[u8]) -> Self {
        Self::with_cartridge(Cartridge::shipped().with_save(save))
    }

    pub fn with_cartridge(cartridge: Cartridge) -> Self {
        Self::power_on(Some(cartridge), None)
    }

    /// Starts `image` from RAM, as if it had been sent over a cable.
    pub fn with_multiboot(image: &[u8], cartridge: Option<Cartridge>) -> Self {
        Self::power_on(cartridge, Some(image.to_vec()))
    }

    fn power_on(cartridge: Option<Cartridge>, multiboot: Option<Vec<u8>>) -> Self {
        Self {
            core: Core::new(cartridge.as_ref(), multiboot.as_deref()),
            cartridge,
            multiboot,
            log: Vec::new(),
            text_start: 0,
            screen: String::new(),
            recording: None,
            calls: None,
            held: Keys::NONE,
            stopwatch: None,
        }
    }

    /// Cuts the power and restores it. Only the flash survives, and the cable is unplugged.
    pub fn power_cycle(&mut self) {
        *self = Self::power_on(self.cartridge_now(), self.multiboot.take());
    }

    /// Fills RAM as a flash cart's quick boot leaves it. Call it before the first frame.
    pub fn fill_ram_with_junk(&mut self, seed: u64) {
        let mut random = Wyrand::seed(seed);
        let image_size = self.multiboot.as_ref().map_or(0, Vec::len);
        let video = VIDEO_MEMORY.into_iter().flatten();
        for address in EWRAM.skip(image_size).chain(IWRAM).chain(video) {
            self.core.write(address, random.next_u16() as u8);
        }
    }

    /// Changes cartridges under the running program. Returns the old one, with its save as it is.
    pub fn swap_cartridge(&mut self, new: Option<Cartridge>) -> Option<Cartridge> {
        let old = self.cartridge_now();
        self.core.insert(new.as_ref());
        self.core.wiring().highest_rom_read = None;
        self.cartridge = new;
        if let Some(stopwatch) = &mut self.stopwatch {
            stopwatch.twins = None;
        }
        old
    }

    fn cartridge_now(&mut self) -> Option<Cartridge> {
        let save = self.flash();
        Some(self.cartridge.take()?.with_save(&save))
    }

    /// The highest ROM offset that the CPU or DMA has read or jumped to since the last swap.
    pub fn highest_rom_read(&mut self) -> Option<u32> {
        self.core.wiring().highest_rom_read
    }

    /// The save chip's contents.
    pub fn flash(&mut self) -> Vec<u8> {
        match (self.core.save(), &self.cartridge) {
            (Some(save), _) => save.to_vec(),
            (None, Some(cartridge)) => cartridge.save.clone(),
            (None, None) => Vec::new(),
        }
    }

    /// Overwrites the start of the save chip behind the program's back.
    pub fn replace_flash(&mut self, contents: &[u8]) {
        let chip = self.core.save().expect("the cartridge has a save chip");
        chip[..contents.len()].copy_from_slice(contents);
    }

    /// Bytes written to the save chip since power-on, commands included.
    pub fn flash_writes(&mut self) -> u64 {
        self.core.wiring().chip_writes
    }

    /// Makes the chip ignore all but the next `writes` bytes, until the next power cycle: a failing
    /// chip or, with a power cycle after it, a power cut at an exact byte.
    pub fn fail_flash_after(&mut self, writes: u64) {
        let wiring = self.core.wiring();
        wiring.chip_deaf_after = Some(wiring.chip_writes + writes);
    }

    /// Connects the link port, and returns a handle to the other end.
    pub fn plug<C: Cable + 'static>(&mut self, cable: C) -> Rc<RefCell<C>> {
        let cable = Rc::new(RefCell::new(cable));
        self.core.wiring().cable = Some(cable.clone());
        cable
    }

    pub fn unplug(&mut self) {
        self.core.wiring().cable = None;
    }

    /// Holds exactly these buttons from now on.
    pub fn hold(&mut self, keys: Keys) {
        if std::mem::replace(&mut self.held, keys) == Keys::NONE && keys != Keys::NONE {
            self.time_press(keys);
        }
        self.core.set_keys(keys.0);
    }

    #[track_caller]
    pub fn run(&mut self, frames: u32) {
        for _ in 0..frames {
            if self.calls.is_some() {
                self.step_through_frame();
            } else {
                self.core.run_frame();
            }
            self.collect_audio();
            self.collect_log();
        }
    }

    pub(crate) fn step(&mut self) -> Step {
        let step = self.core.step();
        if !matches!(step, Step::Instruction { .. }) {
            self.collect_audio();
        }
        self.collect_log();
        step
    }

    fn collect_audio(&mut self) {
        if let Some(audio) = &mut self.recording {
            audio.samples.extend(self.core.take_audio());
        }
    }

    #[track_caller]
    pub(crate) fn collect_log(&mut self) {
        let wiring = self.core.wiring();
        for line in wiring.log.drain(..) {
            if let Some(name) = line.text.strip_prefix("screen ") {
                self.screen = name.to_owned();
                self.text_start = self.log.len();
            }
            self.log.push(line);
        }
        if let Some(fault) = wiring.fault.take() {
            self.fail(&format!("the ROM failed: {fault}"));
        }
    }

    /// Frames since power-on.
    pub fn frame(&self) -> u32 {
        self.core.frame()
    }

    /// CPU cycles since power-on.
    pub fn cycles(&self) -> u64 {
        self.core.cycles()
    }

    /// Everything logged since power-on.
    pub fn log(&self) -> &[LogLine] {
        &self.log
    }

    /// Nearly doubles the speed, until the next power cycle.
    pub fn stop_drawing(&mut self) {
        self.core.stop_drawing();
    }

    /// The last frame. After [`Self::stop_drawing`] it is the next whole one, drawn by a copy of the console.
    pub fn screenshot(&self) -> Picture {
        if self.core.is_drawing() {
            return Picture::from_screen(self.core.pixels());
        }
        let mut copy = Core::new(self.cartridge.as_ref(), self.multiboot.as_deref());
        copy.restore(&self.core.state());
        // The first may have begun already.
        copy.run_frame();
        copy.run_frame();
        Picture::from_screen(copy.pixels())
    }

    pub fn read(&self, address: u32, length: u32) -> Vec<u8> {
        (address..address + length)
            .map(|at| self.core.read(at))
            .collect()
    }

    pub fn read_u16(&self, address: u32) -> u16 {
        u16::from_le_bytes([self.core.read(address), self.core.read(address + 1)])
    }

    pub fn read_u32(&self, address: u32) -> u32 {
        u32::from(self.read_u16(address)) | u32::from(self.read_u16(address + 2)) << 16
    }

    /// Writes to RAM.
    pub fn write(&mut self, address: u32, bytes: &[u8]) {
        for (at, &byte) in (address..).zip(bytes) {
            self.core.write(at, byte);
        }
    }

    /// The sprites that are switched on, in OAM order.
    pub fn sprites(&self) -> Vec<Sprite> {
        let entries = (sprite::OAM..).step_by(8).take(128);
        entries
            .filter_map(|entry| Sprite::decode([0, 2, 4].map(|at| self.read_u16(entry + at))))
            .collect()
    }

    /// The sound that the console makes while `play` runs.
    pub fn record_audio(&mut self, play: impl FnOnce(&mut Self)) -> Audio {
        self.core.take_audio();
        self.recording = Some(Audio::default());
        play(self);
        self.recording
            .take()
            .expect("the power stays on while recording")
    }
}
