//! One module for each screen, or family of screens.

pub mod arcade;
pub mod battle;
pub mod boxes;
pub mod dome;
pub mod facility;
pub mod free_battle;
pub mod friend;
pub mod game_pak;
pub mod link;
pub mod meeting;
pub mod menu;
pub mod migrate;
pub mod native;
pub mod options;
pub mod records;
pub mod self_test;
pub mod shop;
pub mod summary;
pub mod team;
pub mod title;
pub mod trade;
