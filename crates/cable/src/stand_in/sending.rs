//! The game's side of the blocks.

use alloc::{vec, vec::Vec};

use crate::{
    Generation, Party,
    shape::Shape,
    wire::{
        END, FILLER, MAIL_PREAMBLE, MAIL_PREAMBLE_SIZE, NAME_END, PATCH_LEAD, PATCH_PART,
        PATCH_SIZE, PREAMBLE,
    },
};

/// With values that mean something elsewhere.
const RANDOM_NUMBERS: [u8; 10] = [0x00, 0x20, 0x61, 0x72, 0x75, 0x76, 0x7F, 0xD2, 0x02, 0xFC];
const MAIL: usize = 3;

#[derive(Clone)]
pub struct Sending {
    shape: Shape,
    /// What follows in each block once the game has heard a preamble byte.
    blocks: Vec<Vec<u8>>,
    /// What the game kept of ours.
    received: [Vec<u8>; 4],
    block: usize,
    synchronised: bool,
    transfers: usize,
}

impl Sending {
    pub fn new(party: &Party, mail_preamble: u8) -> Self {
        let (shape, mut party) = (party.shape, party.bytes().to_vec());
        let mut patches = vec![0; PATCH_LEAD];
        for part in party[shape.patched()].chunks_mut(PATCH_PART) {
            for (entry, byte) in (1..=u8::MAX).zip(part).filter(|(_, byte)| **byte == FILLER) {
                *byte = END;
                patches.push(entry);
            }
            patches.push(END);
        }
        patches.resize(PATCH_SIZE, 0);
        match shape.generation {
            Generation::One => party.extend([PREAMBLE, FILLER, END]),
            Generation::Two => party.resize(party.len() + shape.padding(), 0),
        }
        let mut blocks = vec![
            [&[PREAMBLE; 8][..], &RANDOM_NUMBERS].concat(),
            [&[PREAMBLE; 7][..], &party].concat(),
            [&[PREAMBLE; 4][..], &patches].concat(),
        ];
        if shape.generation == Generation::Two {
            // Spaces, which are `7F`, and one zero more than the block holds.
            let mut mail = vec![0x7F; 32];
            mail.resize(shape.mail_size() + 1, 0);
            mail[shape.mail_patch_list()] = END;
            blocks.push([&[mail_preamble; MAIL_PREAMBLE_SIZE][..], &mail].concat());
        }
        Self {
            shape,
            blocks,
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

    /// What was received in a block, from its first byte that is not one of `skipped`.
    fn body(&self, block: usize, skipped: &[u8]) -> &[u8] {
        let bytes = &self.received[block];
        let start = bytes.iter().position(|byte| !skipped.contains(byte));
        &bytes[start.unwrap_or(bytes.len())..]
    }

    /// The other side's party as the games rebuild it: each `FE` is dropped, and the patch lists
    /// are followed wherever they point.
    pub fn received_party(&self) -> Party {
        let mut party = Party {
            shape: self.shape,
            ..Party::EMPTY
        };
        let body = self.body(1, &[PREAMBLE, FILLER, 0]);
        let kept = body.iter().filter(|&&byte| byte != FILLER);
        let size = self.shape.party_size();
        party.bytes[..size]
            .iter_mut()
            .zip(kept)
            .for_each(|(to, &byte)| *to = byte);
        let lists = self.received[2].split(|&byte| byte == END).take(2);
        for (part, list) in lists.enumerate() {
            let start = self.shape.patched().start + part * PATCH_PART;
            for &entry in list.iter().filter(|entry| (1..PREAMBLE).contains(entry)) {
                if let Some(byte) = party.bytes[..size].get_mut(start + usize::from(entry) - 1) {
                    *byte = FILLER;
                }
            }
        }
        party
    }

    /// Whether every list and name that the game will walk has its end.
    pub fn received_sound_blocks(&self) -> bool {
        let (shape, party) = (self.shape, self.received_party());
        let mut names = party.bytes()[shape.names()..]
            .chunks(shape.name_size())
            .chain([party.trainer_name()]);
        let list_ends = self.received[2].iter().filter(|&&byte| byte == END);
        let mail_ends = self.received[MAIL].contains(&MAIL_PREAMBLE)
            && self.body(MAIL, &[MAIL_PREAMBLE, 0]).starts_with(&[END]);
        names.all(|name| name.contains(&NAME_END))
            && party.is_consistent()
            && list_ends.count() == 2
            && (mail_ends || shape.generation == Generation::One)
    }
}
