//! The only code that touches libmgba, and so the harness's only `unsafe`.
#![allow(unsafe_code)]

mod chip;
mod hooks;
mod lockstep;

#[allow(warnings, clippy::all, clippy::undocumented_unsafe_blocks)]
mod sys {
    include!(concat!(env!("OUT_DIR"), "/mgba.rs"));
}

use std::{ffi::CStr, ptr, slice};

pub use hooks::Wiring;
pub use lockstep::Lockstep;

use crate::{Audio, Cartridge, Chip, SECOND_CYCLES};

pub const WIDTH: usize = 240;
pub const HEIGHT: usize = 160;

/// Calls an entry of the `mCore` function table.
macro_rules! call {
    ($core:expr, $function:ident $(, $argument:expr)*) => {
        (*$core).$function.expect("the GBA core fills its table")($core $(, $argument)*)
    };
}

/// What one call of [`Core::step`] spent its time on.
pub enum Step {
    Instruction {
        address: u32,
        thumb: bool,
    },
    /// DMA and other hardware events.
    Hardware,
    Halted,
}

/// One emulated console, from power-on to power-off.
///
/// Invariant: every pointer is live until `drop`, and is used from one thread.
pub struct Core {
    core: *mut sys::mCore,
    gba: *mut sys::GBA,
    cpu: *mut sys::ARMCore,
    hooks: *mut hooks::Hooks,
    pixels: *mut [u32; WIDTH * HEIGHT],
}

impl Core {
    /// Powers on. A `multiboot` image is put in RAM and started in place of the cartridge.
    pub fn new(cartridge: Option<&Cartridge>, multiboot: Option<&[u8]>) -> Self {
        hooks::install_logger();
        let pixels = Box::into_raw(Box::new([0; WIDTH * HEIGHT]));
        // SAFETY: this is libmgba's start-up order, and `pixels` outlives the core.
        let mut this = unsafe {
            let core = sys::mCoreCreate(sys::mPLATFORM_GBA);
            assert!(
                !core.is_null() && call!(core, init),
                "libmgba did not start"
            );
            sys::mCoreInitConfig(core, ptr::null());
            call!(core, setVideoBuffer, pixels.cast(), WIDTH);
            let gba: *mut sys::GBA = (*core).board.cast();
            (*gba).idleOptimization = sys::IDLE_LOOP_IGNORE;
            if let Some(image) = multiboot {
                assert!(
                    sys::GBALoadMB(gba, memory_file(image)),
                    "bad multiboot image"
                );
            }
            Self {
                core,
                gba,
                cpu: (*core).cpu.cast(),
                hooks: hooks::attach(gba),
                pixels,
            }
        };
        // The core starts from RAM only while the slot is empty.
        if multiboot.is_none() {
            this.insert(cartridge);
        }
        // SAFETY: the type's invariant.
        unsafe { call!(this.core, reset) };
        if multiboot.is_some() {
            this.insert(cartridge);
        }
        this
    }

    /// Changes what is in the slot, without a reset.
    pub fn insert(&mut self, cartridge: Option<&Cartridge>) {
        self.wiring().chip = cartridge.map(|cartridge| cartridge.chip);
        // SAFETY: the type's invariant. The core takes ownership of both files.
        unsafe {
            let savedata = &raw mut (*self.gba).memory.savedata;
            let Some(cartridge) = cartridge else {
                sys::GBAYankROM(self.gba);
                sys::GBASavedataForceType(savedata, sys::SAVEDATA_FORCE_NONE);
                return;
            };
            assert!(
                call!(self.core, loadROM, memory_file(&cartridge.rom)),
                "bad ROM"
            );
            let mut save = cartridge.save.clone();
            if cartridge.chip != Chip::Autodetected {
                save.resize(128 * 1024, 0xFF);
            }
            call!(self.core, loadSave, memory_file(&save));
            let kind = match cartridge.chip {
                Chip::Flash128K
                | Chip::UnknownFlash
                | Chip::ReadOnlyFlash
                | Chip::SlowFlash
                | Chip::SettlingFlash => sys::SAVEDATA_FLASH1M,
                Chip::Flash64K => sys::SAVEDATA_FLASH512,
                Chip::Sram => sys::SAVEDATA_SRAM,
                Chip::Missing => sys::SAVEDATA_FORCE_NONE,
                Chip::Autodetected => sys::SAVEDATA_AUTODETECT,
            };
            sys::GBASavedataForceType(savedata, kind);
            // A CPU that was running from the slot still points into the ROM that was just freed.
            (*self.gba).memory.activeRegion = -1;
            let jump = (*self.cpu)
                .memory
                .setActiveRegion
                .expect("the GBA core sets it");
            jump(self.cpu, self.fetch_address());
        }
    }

    pub fn wiring(&mut self) -> &mut Wiring {
        // SAFETY: the callbacks use it only while the core runs, which also takes `&mut self`.
        unsafe { &mut (*self.hooks).wiring }
    }

    pub fn run_frame(&mut self) {
        // SAFETY: the type's invariant.
        hooks::while_running(self.hooks, || unsafe { call!(self.core, runFrame) });
    }

    /// Runs up to the next hardware event.
    pub fn run_briefly(&mut self) {
        // SAFETY: the type's invariant.
        hooks::while_running(self.hooks, || unsafe { call!(self.core, runLoop) });
    }

    /// Runs the hardware events that are due, or else one instruction.
    pub fn step(&mut self) -> Step {
        // SAFETY: the type's invariant.
        hooks::while_running(self.hooks, || unsafe {
            let cpu = self.cpu;
            if (*cpu).cycles >= (*cpu).nextEvent {
                let halted = (*cpu).halted != 0;
                (*cpu).irqh.processEvents.expect("the GBA core sets it")(cpu);
                return if halted { Step::Halted } else { Step::Hardware };
            }
            let thumb = (*cpu).executionMode == sys::MODE_THUMB;
            let address = self.fetch_address().wrapping_sub(if thumb { 2 } else { 4 });
            call!(self.core, step);
            Step::Instruction { address, thumb }
        })
    }

    fn fetch_address(&self) -> u32 {
        self.register(15)
    }

    /// Register `number` of the CPU's present mode.
    pub fn register(&self, number: usize) -> u32 {
        // SAFETY: the type's invariant. Both views of the register union have one layout.
        unsafe { (*self.cpu).__bindgen_anon_1.regs.__bindgen_anon_1.gprs[number] as u32 }
    }

    /// Sets a register by its name in the debugger, such as `sp` or `cpsr`.
    pub fn set_register(&mut self, name: &CStr, value: u32) {
        let value = (&raw const value).cast();
        // SAFETY: the type's invariant. The core reads one word.
        assert!(unsafe { call!(self.core, writeRegister, name.as_ptr(), value) });
    }

    /// Stops drawing, which the program cannot notice.
    pub fn stop_drawing(&mut self) {
        // SAFETY: the type's invariant.
        unsafe { (*self.gba).video.frameskipCounter = i32::MAX }
    }

    pub fn is_drawing(&self) -> bool {
        // SAFETY: the type's invariant.
        unsafe { (*self.gba).video.frameskipCounter <= 0 }
    }

    /// Everything but the cartridge's ROM and the contents of its chip.
    pub fn state(&self) -> Vec<u64> {
        // SAFETY: the buffer has the size that the core asks for, and is aligned for any of its fields.
        unsafe {
            let mut state = vec![0; call!(self.core, stateSize).div_ceil(8)];
            assert!(call!(self.core, saveState, state.as_mut_ptr().cast()));
            state
        }
    }

    /// `state` is of a console with the same cartridge.
    pub fn restore(&mut self, state: &[u64]) {
        // SAFETY: the core reads no more than the size that is checked here.
        unsafe {
            assert!(size_of_val(state) >= call!(self.core, stateSize));
            assert!(
                call!(self.core, loadState, state.as_ptr().cast()),
                "libmgba refused a state"
            );
        }
    }

    pub fn set_keys(&mut self, keys: u32) {
        // SAFETY: the type's invariant.
        unsafe { call!(self.core, setKeys, keys) }
    }

    pub fn cycles(&self) -> u64 {
        // SAFETY: the type's invariant.
        unsafe { sys::mTimingGlobalTime((*self.core).timing) }
    }

    pub fn frame(&self) -> u32 {
        // SAFETY: the type's invariant.
        unsafe { call!(self.core, frameCounter) }
    }

    /// The last frame, a pixel a word, with red in the low byte.
    pub fn pixels(&self) -> &[u32] {
        // SAFETY: the core draws only while it runs, which takes `&mut self`.
        unsafe { &*self.pixels }
    }

    pub fn read(&self, address: u32) -> u8 {
        // SAFETY: the type's invariant. The core checks the address.
        unsafe { call!(self.core, rawRead8, address, -1) as u8 }
    }

    pub fn write(&mut self, address: u32, value: u8) {
        // SAFETY: the type's invariant. The core checks the address.
        unsafe { call!(self.core, busWrite8, address, value) }
    }

    /// The save chip's contents; `None` with no chip, or before mGBA has detected one.
    pub fn save(&mut self) -> Option<&mut [u8]> {
        // SAFETY: `data` is null or maps the chip's whole size, and the core is stopped.
        unsafe {
            let savedata = &raw const (*self.gba).memory.savedata;
            let data = (*savedata).data;
            (!data.is_null())
                .then(|| slice::from_raw_parts_mut(data, sys::GBASavedataSize(savedata)))
        }
    }

    /// The stereo samples made since the last call. The core holds about three frames of them.
    pub fn take_audio(&mut self) -> Vec<[i16; 2]> {
        // SAFETY: each channel writes at most `count` samples, to every second `i16`.
        unsafe {
            let channels = [0, 1].map(|side| call!(self.core, getAudioChannel, side));
            let count = sys::blip_samples_avail(channels[0]);
            let mut samples = vec![[0; 2]; count as usize + 1];
            for (side, channel) in channels.into_iter().enumerate() {
                let first = samples.as_mut_ptr().cast::<i16>().add(side);
                sys::blip_read_samples(channel, first, count, 1);
                sys::blip_set_rates(channel, SECOND_CYCLES as f64, Audio::RATE.into());
            }
            samples.pop();
            samples
        }
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        // SAFETY: the core goes first, so nothing points into the boxes when they are freed.
        unsafe {
            sys::mCoreConfigDeinit(&raw mut (*self.core).config);
            call!(self.core, deinit);
            drop(Box::from_raw(self.hooks));
            drop(Box::from_raw(self.pixels));
        }
    }
}

fn memory_file(bytes: &[u8]) -> *mut sys::VFile {
    // SAFETY: it copies exactly these bytes.
    unsafe { sys::VFileMemChunk(bytes.as_ptr().cast(), bytes.len()) }
}
