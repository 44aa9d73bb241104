//! The game's side of the four blocks.

use super::alloc::{vec, vec::Vec};
use crate::{
    Layout,
    wire::{
        END, FILLER, MAIL_PREAMBLE, MAIL_PREAMBLE_SIZE, NAME_END, PATCH_LEAD, PATCH_PART,
        PATCH_SIZE, PREAMBLE,
    },
};

/// With values that mean something elsewhere.
const RANDOM_NUMBERS: [u8; 10] = [0x00, 0x20, 0x61, 0x72, 0x75, 0x76, 0x7F, 0xD2, 0x02, 0xFC];
const MAIL: usize = 3;

pub struct Sending {
    layout: Layout,
    /// What follows in each block once the game has heard a preamble byte.
    blocks: [Vec<u8>; 4],
    /// What the game kept of ours.
    received: [Vec<u8>; 4],
    block: usize,
    synchronised: bool,
    transfers: usize,
}

impl Sending {
    pub fn new(layout: Layout, party: &[u8], mail_preamble: u8) -> Self {
        let mut party = party.to_vec();
        let mut patches = vec![0; PATCH_LEAD];
        for part in party[layout.patched()].chunks_mut(PATCH_PART) {
            for (entry, byte) in (1..=u8::MAX).zip(part).filter(|(_, byte)| **byte == FILLER) {
                *byte = END;
                patches.push(entry);
            }
            patches.push(END);
        }
        patches.resize(PATCH_SIZE, 0);
        party.resize(party.len() + layout.padding(), 0);
        // Spaces, which are `7F`, and one zero more than the block holds.
        let mut mail = vec![0x7F; 32];
        mail.resize(layout.mail_size() + 1, 0);
        mail[layout.mail_patch_list()] = END;
        Self {
            layout,
            blocks: [
                [&[PREAMBLE; 8][..], &RANDOM_NUMBERS].concat(),
                [&[PREAMBLE; 7][..], &party].concat(),
                [&[PREAMBLE; 4][..], &patches].concat(),
                [&[mail_preamble; MAIL_PREAMBLE_SIZE][..], &mail].concat(),
            ],
            received: Default::default(),
            block: 0,
            synchronised: false,
            transfers: 0,
        }
    }

    pub fn transfers(&self) -> usize {
        self.transfers
    }

    pub fn is_finished(&self) -> bool {
        self.block == self.blocks.len()
    }

    pub fn exchange(&mut self, heard: u8) -> u8 {
        self.transfers += 1;
        let Some(block) = self.blocks.get(self.block) else {
            return FILLER;
        };
        if !self.synchronised && self.block != MAIL {
            self.synchronised = heard == PREAMBLE;
            return PREAMBLE;
        }
        let received = &mut self.received[self.block];
        let byte = block[received.len()];
        received.push(heard);
        if received.len() == block.len() {
            self.block += 1;
            self.synchronised = false;
        }
        byte
    }

    /// Whether every list and name that the game will walk has its end.
    pub fn received_sound_blocks(&self) -> bool {
        let layout = self.layout;
        let body = |block: usize, skipped: &[u8]| {
            let bytes = &self.received[block];
            let start = bytes.iter().position(|byte| !skipped.contains(byte));
            &bytes[start.unwrap_or(bytes.len())..]
        };
        let party = body(1, &[PREAMBLE, FILLER, 0]);
        let Some(names) = party.get(layout.patched().end..layout.party_size()) else {
            return false;
        };
        let mut names = names
            .chunks(layout.name_size())
            .chain([&party[..layout.name_size()]]);
        let count = usize::from(party[layout.name_size()]);
        let mail = &self.received[MAIL];
        names.all(|name| name.contains(&NAME_END))
            && (1..=6).contains(&count)
            && party[layout.species_list() + count] == END
            && body(2, &[PREAMBLE, 0]).starts_with(&[END, END])
            && mail.contains(&MAIL_PREAMBLE)
            && body(MAIL, &[MAIL_PREAMBLE, 0]).starts_with(&[END])
    }
}
