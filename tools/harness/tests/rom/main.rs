//! Tests of the shipped ROM in the emulator. `cargo xtask test` builds the ROM and runs them.

mod arcade;
mod art;
mod battles;
mod bot;
mod boxes;
mod career;
mod collection;
mod console;
mod dome;
mod dome_watch;
mod flash;
mod flash_carts;
mod game_pak;
mod game_pak_refusals;
mod link_trouble;
mod mednafen;
mod migration;
mod native;
mod panic_screen;
mod self_test;
mod shop;
mod sound;
mod teams;
mod tour;
mod trade;
mod two_players;

use harness::saves;
