//! Builds the tests again when the real saves come or go.

fn main() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/saves");
    println!("cargo::rerun-if-changed={folder}");
    println!("cargo::rustc-env=SHARED_SAVES={folder}");
}
