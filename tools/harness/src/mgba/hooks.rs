//! What libmgba calls back: the log, the link port and the cartridge bus.

use std::{
    cell::{Cell, RefCell},
    ffi::{CStr, c_char, c_int, c_void},
    mem, ptr,
    rc::Rc,
    sync::Once,
};

use super::{chip, sys};
use crate::{Cable, Chip, LogLine, SECOND_CYCLES};

const SIOCNT: u32 = 0x128;
const SIODATA8: u32 = 0x12A;
const WAITCNT: usize = 0x204;
const FAST_ROM: u16 = 0x1C;
const DEBUG_SWITCH: u32 = 0x04FF_F780;
const OWN_CLOCK: u16 = 1;
const FAST_CLOCK: u16 = 1 << 1;
const START: u16 = 1 << 7;
const WORD_LENGTH: u16 = 1 << 12;
const INTERRUPT: u16 = 1 << 14;
/// Eight bits at 256 kHz.
const TRANSFER_CYCLES: i32 = 512;

/// Log lines that no correct ROM prints: a panic, text that does not fit its place, and a sprite
/// for which there is no room.
const FAULTS: [&str; 3] = ["panic", "overflow", "unshown"];

/// What the callbacks share with the rest of the harness.
#[derive(Default)]
pub struct Wiring {
    pub log: Vec<LogLine>,
    /// The first thing that no correct ROM does.
    pub fault: Option<String>,
    pub cable: Option<Rc<RefCell<dyn Cable>>>,
    /// The highest offset of the cartridge's ROM that was read or jumped to.
    pub highest_rom_read: Option<u32>,
    pub chip: Option<Chip>,
    /// Bytes written to the save chip, commands included.
    pub chip_writes: u64,
    /// The chip hears nothing once `chip_writes` has reached this.
    pub chip_deaf_after: Option<u64>,
    pub hides_debug_port: bool,
    /// Data read from the ROM is wrong at any but the longest waits.
    pub has_slow_rom: bool,
}

pub struct Hooks {
    pub wiring: Wiring,
    gba: *mut sys::GBA,
    driver: sys::GBASIODriver,
    transfer_end: sys::mTimingEvent,
    bus: sys::ARMMemory,
}

thread_local! {
    /// The console that this thread is running: the logger and the bus take no context pointer.
    static RUNNING: Cell<*mut Hooks> = const { Cell::new(ptr::null_mut()) };
}

/// Runs the core with its callbacks in place. Outside this, the harness's own reads go unnoticed.
pub fn while_running<T>(hooks: *mut Hooks, run: impl FnOnce() -> T) -> T {
    RUNNING.set(hooks);
    // SAFETY: `Core` keeps `hooks` and its console alive, and the core is stopped.
    let bus = unsafe { &raw mut (*(*(*hooks).gba).cpu).memory };
    // SAFETY: as above; only function pointers are replaced, by ones of the same type.
    unsafe {
        (*bus).load8 = Some(load::<1>);
        (*bus).load16 = Some(load::<2>);
        (*bus).load32 = Some(load::<4>);
        (*bus).loadMultiple = Some(load_multiple);
        (*bus).store8 = Some(store8);
        (*bus).setActiveRegion = Some(jump);
    }
    let result = run();
    // SAFETY: as above.
    unsafe {
        let original = &(*hooks).bus;
        (*bus).load8 = original.load8;
        (*bus).load16 = original.load16;
        (*bus).load32 = original.load32;
        (*bus).loadMultiple = original.loadMultiple;
        (*bus).store8 = original.store8;
        (*bus).setActiveRegion = original.setActiveRegion;
    }
    RUNNING.set(ptr::null_mut());
    result
}

/// Attaches the link port. The caller frees the box, after the console.
///
/// # Safety
/// `gba` must be an initialised console.
pub unsafe fn attach(gba: *mut sys::GBA) -> *mut Hooks {
    // SAFETY: both C structs are valid when zeroed, and the box keeps them in place.
    unsafe {
        let hooks = Box::into_raw(Box::new(Hooks {
            wiring: Wiring::default(),
            gba,
            driver: mem::zeroed(),
            transfer_end: mem::zeroed(),
            bus: (*(*gba).cpu).memory,
        }));
        (*hooks).driver.writeRegister = Some(write_serial);
        (*hooks).transfer_end.callback = Some(end_transfer);
        (*hooks).transfer_end.name = c"Link transfer".as_ptr();
        sys::GBASIOSetDriver(
            &raw mut (*gba).sio,
            &raw mut (*hooks).driver,
            sys::SIO_NORMAL_8,
        );
        hooks
    }
}

pub fn install_logger() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let logger = sys::mLogger {
            log: Some(log),
            filter: ptr::null_mut(),
        };
        // SAFETY: the logger is leaked, so it lives as long as the library.
        unsafe { sys::mLogSetDefaultLogger(Box::into_raw(Box::new(logger))) }
    });
}

#[cfg(target_arch = "x86_64")]
type Arguments = *mut sys::__va_list_tag;
#[cfg(not(target_arch = "x86_64"))]
type Arguments = sys::va_list;

unsafe extern "C" fn log(
    _: *mut sys::mLogger,
    category: c_int,
    level: sys::mLogLevel,
    format: *const c_char,
    arguments: Arguments,
) {
    // SAFETY: libmgba passes a format with its arguments; `RUNNING` is null or live.
    unsafe {
        let Some(hooks) = RUNNING.get().as_mut() else {
            return;
        };
        let category = sys::mLogCategoryId(category);
        let from_rom = !category.is_null() && CStr::from_ptr(category) == c"gba.debug";
        if !from_rom && level != sys::mLOG_FATAL {
            return;
        }
        let mut buffer = [0 as c_char; 512];
        sys::vsnprintf(buffer.as_mut_ptr(), buffer.len() as _, format, arguments);
        let text = CStr::from_ptr(buffer.as_ptr())
            .to_string_lossy()
            .into_owned();
        if level == sys::mLOG_FATAL || FAULTS.iter().any(|fault| text.starts_with(fault)) {
            hooks.wiring.fault.get_or_insert_with(|| text.clone());
        }
        hooks.wiring.log.push(LogLine {
            frame: (*hooks.gba).video.frameCounter as _,
            cycle: sys::mTimingGlobalTime(&raw const (*hooks.gba).timing),
            text,
        });
    }
}

unsafe extern "C" fn write_serial(_: *mut sys::GBASIODriver, address: u32, value: u16) -> u16 {
    // SAFETY: `RUNNING` is null or live, and its event stays in place while it is scheduled.
    unsafe {
        let hooks = RUNNING.get();
        if hooks.is_null() || address != SIOCNT {
            return value;
        }
        let timing = &raw mut (*(*hooks).gba).timing;
        let event = &raw mut (*hooks).transfer_end;
        sys::mTimingDeschedule(timing, event);
        if value & (START | OWN_CLOCK) == START | OWN_CLOCK {
            if value & (FAST_CLOCK | WORD_LENGTH) != 0 {
                (*hooks).wiring.fault = Some("a 2 MHz or 32-bit transfer began".into());
            }
            sys::mTimingSchedule(timing, event, TRANSFER_CYCLES);
        }
        value
    }
}

unsafe extern "C" fn end_transfer(timing: *mut sys::mTiming, _: *mut c_void, late: u32) {
    // SAFETY: events fire only inside `while_running`.
    unsafe {
        let hooks = &*RUNNING.get();
        let gba = hooks.gba;
        let io = &mut (*gba).memory.io;
        let sent = io[SIODATA8 as usize / 2] as u8;
        let micros = sys::mTimingGlobalTime(timing) * 1_000_000 / SECOND_CYCLES;
        // An open input reads high.
        let cable = hooks.wiring.cable.as_ref();
        let received = cable.map_or(0xFF, |cable| cable.borrow_mut().exchange(sent, micros));
        io[SIODATA8 as usize / 2] = received.into();
        // The core keeps two copies of the control register.
        io[SIOCNT as usize / 2] &= !START;
        (*gba).sio.siocnt &= !START;
        if (*gba).sio.siocnt & INTERRUPT != 0 {
            sys::GBARaiseIRQ(gba, sys::GBA_IRQ_SIO, late);
        }
    }
}

/// Notes a read and returns the core's own bus.
///
/// # Safety
/// Only inside `while_running`.
unsafe fn note_read<'a>(address: u32) -> &'a sys::ARMMemory {
    // SAFETY: the caller's promise.
    let hooks = unsafe { &mut *RUNNING.get() };
    if (0x0800_0000..0x0E00_0000).contains(&address) {
        let highest = &mut hooks.wiring.highest_rom_read;
        *highest = (*highest).max(Some(address & 0x01FF_FFFF));
    }
    &hooks.bus
}

unsafe extern "C" fn load<const BYTES: u8>(
    cpu: *mut sys::ARMCore,
    address: u32,
    cycles: *mut c_int,
) -> u32 {
    // SAFETY: installed by `while_running`; the arguments are passed on unchanged.
    unsafe {
        let bus = note_read(address);
        let load = match BYTES {
            1 => bus.load8,
            2 => bus.load16,
            _ => bus.load32,
        };
        let value = load.map_or(0, |load| load(cpu, address, cycles));
        let Hooks { wiring, gba, .. } = &*RUNNING.get();
        let memory = &(**gba).memory;
        match address >> 24 {
            0x04 if address == DEBUG_SWITCH && wiring.hides_debug_port => 0,
            0x08 if wiring.has_slow_rom && memory.io[WAITCNT / 2] & FAST_ROM != 0 => value ^ 4,
            0x0E => {
                let now = sys::mTimingCurrentTime(&raw const (**gba).timing);
                chip::read(wiring.chip, &memory.savedata, value, now as u32)
            }
            _ => value,
        }
    }
}

unsafe extern "C" fn load_multiple(
    cpu: *mut sys::ARMCore,
    address: u32,
    mask: c_int,
    direction: sys::LSMDirection,
    cycles: *mut c_int,
) -> u32 {
    // SAFETY: installed by `while_running`; the arguments are passed on unchanged.
    unsafe {
        let load = note_read(address).loadMultiple;
        load.map_or(0, |load| load(cpu, address, mask, direction, cycles))
    }
}

unsafe extern "C" fn jump(cpu: *mut sys::ARMCore, address: u32) {
    // SAFETY: installed by `while_running`; the arguments are passed on unchanged.
    unsafe {
        if let Some(jump) = note_read(address).setActiveRegion {
            jump(cpu, address);
        }
    }
}

unsafe extern "C" fn store8(cpu: *mut sys::ARMCore, address: u32, value: i8, cycles: *mut c_int) {
    // SAFETY: installed by `while_running`; the arguments are passed on unchanged.
    unsafe {
        let hooks = RUNNING.get();
        let (gba, mut delay) = ((*hooks).gba, None);
        if address >> 24 == 0x0E {
            let wiring = &mut (*hooks).wiring;
            if wiring
                .chip_deaf_after
                .is_some_and(|limit| wiring.chip_writes >= limit)
            {
                return;
            }
            wiring.chip_writes += 1;
            let flash = &mut (*gba).memory.savedata;
            if chip::swallows(wiring.chip, flash, value as u8) {
                return;
            }
            delay = chip::delay(wiring.chip, flash, address, value as u8);
        }
        if let Some(store) = (*hooks).bus.store8 {
            store(cpu, address, value, cycles);
        }
        if let Some(delay) = delay {
            // That sector reads as busy until this event of its own has fired.
            (*gba).memory.savedata.settling = address >> 12 & 0xF;
            let settled = &raw mut (*gba).memory.savedata.dust;
            sys::mTimingDeschedule(&raw mut (*gba).timing, settled);
            sys::mTimingSchedule(&raw mut (*gba).timing, settled, delay);
        }
    }
}
