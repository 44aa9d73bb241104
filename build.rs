//! Chooses the linker script for each binary.

fn main() {
    let root = std::env::var("CARGO_MANIFEST_DIR").expect("cargo sets CARGO_MANIFEST_DIR");
    for (binary, script) in [
        ("frontier-link", "gba.ld"),
        ("frontier-link-mb", "gba-mb.ld"),
        ("battle-bench", "gba.ld"),
    ] {
        println!("cargo:rerun-if-changed={script}");
        println!("cargo:rustc-link-arg-bin={binary}=-T{root}/{script}");
    }
    // Lets gba-mb.ld fill small memories to the brim.
    println!("cargo:rustc-link-arg-bin=frontier-link-mb=--enable-non-contiguous-regions");
}
