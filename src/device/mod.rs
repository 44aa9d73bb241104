//! The drivers. All of the ROM's `unsafe` is in here.

#![allow(unsafe_code)]

pub mod art;
pub mod audio;
pub mod blit;
pub mod buttons;
pub mod clock;
pub mod fade;
pub mod flash;
pub mod log;
pub mod multiboot;
pub mod objects;
mod register;
pub mod serial;
pub mod slot;
pub mod start;
pub mod vblank;
pub mod video;
