//! A cable between consoles. The GBA cable is libmgba's own lockstep, which asks its front end to
//! put consoles to sleep and wake them. Here one thread runs whichever is awake.

use std::{ffi::c_int, mem, ptr};

use super::{Core, sys};

const MOST: usize = 4;
const SIOCNT: u32 = 0x128;

/// Invariant: it stays in its box, and is unplugged before it or a console is dropped.
#[repr(C)]
pub struct Lockstep {
    /// First, so that the callbacks can find the rest from it.
    shared: sys::GBASIOLockstep,
    nodes: [sys::GBASIOLockstepNode; MOST],
    crossed: [CrossedEnd; 2],
    asleep: [bool; MOST],
    /// The cycles that each child may run before it waits for the parent.
    credit: [i32; MOST],
    /// A bit for each child that the parent waits for.
    awaited: u32,
}

/// One end of a Game Boy cable, which libmgba does not emulate: it only joins each console's input
/// line to the other's output.
#[repr(C)]
struct CrossedEnd {
    driver: sys::GBASIODriver,
    other: *const sys::GBASIO,
}

impl Lockstep {
    /// The first console has the parent's plug.
    pub fn gba_cable(cores: &mut [&mut Core]) -> Box<Self> {
        // SAFETY: every field is valid when zeroed. The box keeps them in place for libmgba.
        unsafe {
            let mut this: Box<Self> = Box::new(mem::zeroed());
            let shared = &raw mut this.shared;
            sys::mLockstepInit(&raw mut (*shared).d);
            sys::GBASIOLockstepInit(shared);
            let front = &mut (*shared).d;
            front.signal = Some(signal);
            front.wait = Some(wait);
            front.unload = Some(unload);
            front.addCycles = Some(add_cycles);
            front.useCycles = Some(use_cycles);
            front.unusedCycles = Some(unused_cycles);
            for node in &mut this.nodes[..cores.len()] {
                sys::GBASIOLockstepNodeCreate(node);
                sys::GBASIOLockstepAttachNode(shared, node);
            }
            for (node, core) in this.nodes.iter_mut().zip(cores) {
                plug(core, &raw mut node.d);
            }
            this
        }
    }

    pub fn game_boy_cable(cores: [&mut Core; 2]) -> Box<Self> {
        // SAFETY: as above, and the consoles outlive the cable.
        unsafe {
            let mut this: Box<Self> = Box::new(mem::zeroed());
            for (end, crossed) in this.crossed.iter_mut().enumerate() {
                crossed.other = &raw const (*cores[1 - end].gba).sio;
                crossed.driver.writeRegister = Some(read_crossed_line);
                plug(cores[end], &raw mut crossed.driver);
            }
            this
        }
    }

    pub fn unplug(self: Box<Self>, cores: &mut [&mut Core]) {
        for core in cores {
            // SAFETY: the core is stopped, and the old driver lives until the end of this call.
            unsafe { plug(core, ptr::null_mut()) };
        }
    }

    pub fn is_asleep(&self, console: usize) -> bool {
        // SAFETY: a plain read of a field that the callbacks write behind the compiler's back.
        unsafe { (&raw const self.asleep[console]).read_volatile() }
    }

    fn is_in_multi_mode(&self, console: usize) -> bool {
        // SAFETY: `plug` has pointed the node at its console's port, which outlives the cable.
        let port = unsafe { self.nodes[console].d.p.as_ref() };
        port.is_some_and(|port| port.mode == sys::SIO_MULTI)
    }

    fn release_parent(&mut self, children: u32) -> bool {
        self.awaited &= !children;
        self.awaited == 0 && mem::take(&mut self.asleep[0])
    }

    fn release_children(&mut self, cycles: i32) {
        for child in 1..self.shared.d.attached as usize {
            // A child in another mode runs freely, and would spend this later, deaf to the parent.
            if self.is_in_multi_mode(child) {
                self.credit[child] += cycles;
            }
            if mem::take(&mut self.asleep[child]) {
                self.nodes[child].nextEvent += self.credit[child];
            }
        }
    }
}

/// As `GBASIOSetDriver`, which would also load the driver in modes that are not its own.
///
/// # Safety
/// `driver` is null, or stays in place until it is replaced.
unsafe fn plug(core: &mut Core, driver: *mut sys::GBASIODriver) {
    // SAFETY: the caller's promise, and the core's invariant.
    unsafe {
        let sio = &raw mut (*core.gba).sio;
        if (*sio).mode == sys::SIO_MULTI {
            return sys::GBASIOSetDriver(sio, driver, sys::SIO_MULTI);
        }
        (*sio).drivers.multiplayer = driver;
        if !driver.is_null() {
            (*driver).p = sio;
            (*driver).init.map(|init| init(driver));
        }
    }
}

/// Runs a callback on the cable that holds `front`.
fn with<T>(front: *mut sys::mLockstep, act: impl FnOnce(&mut Lockstep) -> T) -> T {
    // SAFETY: libmgba passes back the first field of a live `Lockstep`, on the one thread.
    act(unsafe { &mut *front.cast() })
}

extern "C" fn signal(front: *mut sys::mLockstep, children: u32) -> bool {
    with(front, |cable| cable.release_parent(children))
}

extern "C" fn wait(front: *mut sys::mLockstep, children: u32) -> bool {
    with(front, |cable| {
        cable.awaited |= children;
        !mem::replace(&mut cable.asleep[0], true)
    })
}

extern "C" fn add_cycles(front: *mut sys::mLockstep, id: c_int, cycles: i32) {
    with(front, |cable| match id {
        0 => cable.release_children(cycles),
        child => cable.credit[child as usize] += cycles,
    });
}

extern "C" fn use_cycles(front: *mut sys::mLockstep, id: c_int, cycles: i32) -> i32 {
    with(front, |cable| {
        let credit = &mut cable.credit[id as usize];
        *credit -= cycles;
        cable.asleep[id as usize] |= *credit <= 0;
        *credit
    })
}

extern "C" fn unused_cycles(front: *mut sys::mLockstep, id: c_int) -> i32 {
    with(front, |cable| cable.credit[id as usize])
}

extern "C" fn unload(front: *mut sys::mLockstep, id: c_int) {
    with(front, |cable| match id {
        0 => cable.release_children(cable.nodes[0].eventDiff),
        child => {
            cable.credit[child as usize] = 0;
            cable.release_parent(1 << child);
        }
    });
}

unsafe extern "C" fn read_crossed_line(
    driver: *mut sys::GBASIODriver,
    address: u32,
    value: u16,
) -> u16 {
    const STATUS: u16 = 0xFC;
    const INPUT_HIGH: u16 = 1 << 2;
    const DRIVEN_LOW: u16 = 0x8080;
    if address != SIOCNT {
        return value;
    }
    // SAFETY: the driver is the first field of a `CrossedEnd`, whose other console is alive.
    let others_port = unsafe { (*(*driver.cast::<CrossedEnd>()).other).rcnt };
    value & !STATUS
        | if others_port & DRIVEN_LOW == DRIVEN_LOW {
            0
        } else {
            INPUT_HIGH
        }
}
