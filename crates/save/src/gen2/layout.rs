//! Where each kind of Generation 2 save keeps things, from pret's disassemblies and PKHeX.

use super::{Game, Region};

/// The summed bytes start here, with the trainer's id and name.
pub const DATA: usize = 0x2009;
pub const TRAINER_NAME: usize = 0x200B;
/// Every save has these bytes before the data and after each checksum.
pub const OPENING_MARK: u8 = 99;
pub const CLOSING_MARK: u8 = 127;

/// One bit for each of the 251 species.
pub const POKEDEX_SIZE: usize = 32;

/// From the current box's number to the boxes' names.
pub const BOX_NAMES_DISTANCE: usize = 3;

const BOX_BANKS: [usize; 2] = [0x4000, 0x6000];

pub struct Layout {
    pub game: Game,
    pub region: Region,
    pub last_summed: usize,
    pub checksum: usize,
    pub party: usize,
    pub current_box: usize,
    /// The caught flags, then the seen flags.
    pub pokedex: usize,
    pub gender: Option<usize>,
    pub backup: Backup,
}

pub struct Backup {
    /// The offset and length of each piece of the summed bytes, in order.
    pub pieces: &'static [(usize, usize)],
    pub checksum: usize,
}

pub static LAYOUTS: [Layout; 5] = [
    Layout {
        game: Game::GoldSilver,
        region: Region::Western,
        last_summed: 0x2D68,
        checksum: 0x2D69,
        party: 0x288A,
        current_box: 0x2724,
        pokedex: 0x2A4C,
        gender: None,
        backup: Backup {
            pieces: &[
                (0x15C7, 0x226),
                (0x3D96, 0x1AA),
                (0x0C6B, 0x47D),
                (0x7E39, 0x34),
                (0x10E8, 0x4DF),
            ],
            checksum: 0x7E6D,
        },
    },
    Layout {
        game: Game::Crystal,
        region: Region::Western,
        last_summed: 0x2B82,
        checksum: 0x2D0D,
        party: 0x2865,
        current_box: 0x2700,
        pokedex: 0x2A27,
        gender: Some(0x3E3D),
        backup: Backup {
            pieces: &[(0x1209, 0xB7A)],
            checksum: 0x1F0D,
        },
    },
    Layout {
        game: Game::GoldSilver,
        region: Region::Japanese,
        last_summed: 0x2C8B,
        checksum: 0x2D0D,
        party: 0x283E,
        current_box: 0x2705,
        pokedex: 0x29CE,
        gender: None,
        backup: Backup {
            pieces: &[(0x7209, 0xC83)],
            checksum: 0x7F0D,
        },
    },
    Layout {
        game: Game::Crystal,
        region: Region::Japanese,
        last_summed: 0x2AE2,
        checksum: 0x2D0D,
        party: 0x281A,
        current_box: 0x26E2,
        pokedex: 0x29AA,
        gender: Some(0x8000),
        backup: Backup {
            pieces: &[(0x7209, 0xADA)],
            checksum: 0x7F0D,
        },
    },
    Layout {
        game: Game::GoldSilver,
        region: Region::Korean,
        last_summed: 0x2DAA,
        checksum: 0x2DAB,
        party: 0x28CC,
        current_box: 0x26FC,
        pokedex: 0x2A8E,
        gender: None,
        backup: Backup {
            pieces: &[
                (0x1A13, 0x226),
                (0x3DD8, 0x1A2),
                (0x106B, 0x4C9),
                (0x7E39, 0x32),
                (0x1534, 0x4DF),
            ],
            checksum: 0x7E6B,
        },
    },
];

impl Region {
    pub const fn box_count(self) -> usize {
        if matches!(self, Self::Japanese) {
            9
        } else {
            14
        }
    }

    pub(crate) const fn box_size(self) -> usize {
        if matches!(self, Self::Japanese) {
            30
        } else {
            20
        }
    }

    pub(crate) const fn name_size(self) -> usize {
        if matches!(self, Self::Japanese) {
            6
        } else {
            11
        }
    }

    pub(super) const fn box_name_size(self) -> usize {
        if matches!(self, Self::Korean) { 17 } else { 9 }
    }

    pub(super) const fn box_offset(self, index: usize) -> usize {
        let (stride, per_bank) = if matches!(self, Self::Japanese) {
            (0x54A, 6)
        } else {
            (0x450, 7)
        };
        BOX_BANKS[index / per_bank] + index % per_bank * stride
    }
}
