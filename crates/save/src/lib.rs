//! The save files of Generations 1, 2 and 3.

#![no_std]

extern crate alloc;

pub mod game_pak;
pub mod gen1;
pub mod gen2;
pub mod gen3;
