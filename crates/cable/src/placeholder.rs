//! What we send in the blocks. The game trusts it blindly, and crashes on an unterminated list.

use crate::{
    Layout,
    party::{RECORD_SIZE, SLOTS},
    wire::{END, NAME_END, PATCH_LEAD},
};

/// "GBA".
const NAME: [u8; 3] = [0x86, 0x81, 0x80];
/// Level 5, knowing Splash.
const MAGIKARP: [u8; RECORD_SIZE] = [
    0x81, 0x00, 0x96, 0x00, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x9C, 0x00, 0x00, 0x00, 0x00, 0x00,
    0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x28, 0x00, 0x00, 0x00, 0x46, 0x00, 0x00, 0x00, 0x05,
    0x00, 0x00, 0x00, 0x11, 0x00, 0x11, 0x00, 0x06, 0x00, 0x0A, 0x00, 0x0D, 0x00, 0x06, 0x00, 0x07,
];

static INTERNATIONAL: [u8; Layout::International.party_size()] = build(Layout::International);
static JAPANESE: [u8; Layout::Japanese.party_size()] = build(Layout::Japanese);

const fn build<const SIZE: usize>(layout: Layout) -> [u8; SIZE] {
    let mut party = [0; SIZE];
    let (name_size, patched) = (layout.name_size(), layout.patched());
    let mut at = 0;
    while at < 2 * SLOTS * name_size {
        let letter = at % name_size;
        party[letter] = if letter < NAME.len() {
            NAME[letter]
        } else {
            NAME_END
        };
        party[patched.end + at] = party[letter];
        at += 1;
    }
    party[name_size] = 1;
    party[layout.species_list()] = MAGIKARP[0];
    party[layout.species_list() + 1] = END;
    party[patched.start + 1] = 1;
    at = 0;
    while at < RECORD_SIZE {
        party[patched.start + 2 + at] = MAGIKARP[at];
        at += 1;
    }
    party
}

/// Zero past the end of the party, which is the padding.
pub fn party_byte(layout: Layout, at: usize) -> u8 {
    let party: &[u8] = match layout {
        Layout::International => &INTERNATIONAL,
        Layout::Japanese => &JAPANESE,
    };
    party.get(at).copied().unwrap_or(0)
}

/// Two empty lists.
pub fn patch_byte(at: usize) -> u8 {
    if at == PATCH_LEAD || at == PATCH_LEAD + 1 {
        END
    } else {
        0
    }
}

pub fn mail_byte(layout: Layout, at: usize) -> u8 {
    if at == layout.mail_patch_list() {
        END
    } else {
        0
    }
}
