//! Generates bindings from the installed libmgba, whose struct layouts depend on its build flags.

use std::{env, path::PathBuf};

/// `mgba/flags.h` must come first: no other header includes it, and layouts differ without it.
const HEADERS: &[&str] = &[
    "mgba/flags.h",
    "mgba/core/core.h",
    "mgba/core/blip_buf.h",
    "mgba/internal/arm/arm.h",
    "mgba/internal/gba/gba.h",
    "mgba/internal/gba/sio/lockstep.h",
    "mgba-util/vfs.h",
];

const ITEMS: &str = "mCore(Create|InitConfig|ConfigDeinit)|mLogSetDefaultLogger|mLogCategoryId\
    |mTiming(Schedule|Deschedule|GlobalTime|CurrentTime)|blip_.*|VFileMemChunk|vsnprintf|ARMCore\
    |mLockstepInit|GBASIOLockstep.*\
    |GBA(RaiseIRQ|SIOSetDriver|SavedataForceType|SavedataSize|YankROM|LoadMB)";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-link-lib=mgba");
    let includes: Vec<String> = HEADERS.iter().map(|h| format!("#include <{h}>")).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    bindgen::builder()
        .header_contents("mgba.h", &includes.join("\n"))
        .allowlist_item(ITEMS)
        .prepend_enum_name(false)
        .generate_comments(false)
        .layout_tests(false)
        .derive_debug(false)
        .generate()
        .expect("the mGBA 0.10 headers are missing; `cargo xtask test` installs them")
        .write_to_file(out.join("mgba.rs"))
        .expect("the build directory is writable");
}
