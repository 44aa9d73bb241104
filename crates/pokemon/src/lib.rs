//! PK1, PK2 and PK3 records, their character sets and the conversion that `docs/conversion.md` describes.

#![no_std]

extern crate alloc;

mod convert;
mod dvs;
pub mod homeward;
mod item;
mod language;
mod lineage;
mod method;
pub mod native;
mod pk1;
mod pk2;
mod pk3;
mod species_names;
mod text;

pub use convert::{Converted, Notice, Notices, Refusal, convert};
pub use dvs::Dvs;
pub use item::Gen2Item;
pub use language::Language;
pub use method::Method;
pub use pk1::Pk1;
pub use pk2::Pk2;
pub use pk3::{Damage, Identity, Origin, Pk3};
pub use text::{Name, NameChange, encode_gen3};
